#include "formats/import/options.h"

#include "formats/import/dialect.h"
#include "formats/import/lexicon.h"

#include <string.h>

typedef struct Walk {
    const Lineup *lineup;
    Kit *mount;
    GHashTable *bearers; /* how many models have each option, by its name */
} Walk;

/* What a profile's text may state. The first group of each is a digit. */
typedef enum Phrase { SAVE, WARD, SHOTS, PHRASE_COUNT } Phrase;

static const char *const PATTERNS[PHRASE_COUNT] = {
    [SAVE] = "(?:^|armou?r value[ :]{0,5}(?:of )?)([1-6])\\+",
    [WARD] = "([1-6])\\+ ?(?:ward|WS\\b)",
    [SHOTS] = "multiple shots ?\\(?x?([1-9])",
};

/* The digit, or 0. */
static int32_t find_phrase(Phrase phrase, const char *text)
{
    static GRegex *compiled[PHRASE_COUNT];
    if (g_once_init_enter(&compiled[phrase]))
        g_once_init_leave(&compiled[phrase], g_regex_new(PATTERNS[phrase], G_REGEX_CASELESS, 0, NULL));
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    bool found = g_regex_match(compiled[phrase], text, 0, &match) && g_match_info_fetch_pos(match, 1, &start, NULL);
    return found ? text[start] - '0' : 0;
}

static int32_t profile_states(const Node *profile, Phrase phrase)
{
    int32_t digit = find_phrase(phrase, entry_text(profile, "name"));
    for_each_child (characteristic, entry_list(profile, "characteristics"))
        digit = digit ? digit : find_phrase(phrase, characteristic_text(characteristic));
    return digit;
}

static const char *characteristic_for(const Node *profile, const char *key)
{
    for_each_child (characteristic, entry_list(profile, "characteristics"))
        if (g_strcmp0(lexicon_value("characteristic", entry_text(characteristic, "name")), key) == 0)
            return characteristic_text(characteristic);
    return "";
}

static bool is_profile_of(const Node *profile, const char *type)
{
    return g_strcmp0(lexicon_value("profile", profile_type(profile)), type) == 0;
}

/* The table knows what kind of weapon it is, and the roster its range and strength in this game. */
static bool take_missile_weapon(Kit *kit, const Node *profile)
{
    const char *name = entry_text(profile, "name");
    const char *range = characteristic_for(profile, "range");
    const char *dash = strchr(range, '-');
    range = dash ? dash + 1 + strspn(dash + 1, " ") : range;
    if (!is_profile_of(profile, "weapon") || !dialect_accepts(fantasy_dialect(), "weapon.range", range))
        return false;
    const Node *rule = lexicon_rule(name) ? lexicon_rule(name) : lexicon_rule_like(name);
    const Node *usual = rule ? node_entry(rule, "weapon") : NULL;
    Node *weapon = usual ? copy_to_place(kit->document, usual, kit->unit->value.place)
                         : document_node(kit->document, NODE_MAP, kit->unit->value.place);
    if (!usual)
        put_text(kit->document, weapon, "kind", "other");
    put_text(kit->document, weapon, "range", range);

    const char *strength = characteristic_for(profile, "strength");
    const char *used = lexicon_value("strength", strength) ? entry_text(kit->unit, "strength") : strength;
    bool readable = dialect_accepts(fantasy_dialect(), "weapon.strength", used);
    if (readable)
        put_text(kit->document, weapon, "strength", used);
    if (profile_states(profile, SHOTS))
        put_decimal(kit->document, weapon, "shots", WHOLE(profile_states(profile, SHOTS)));
    if (!readable || dash || strlen(characteristic_for(profile, "rules")) > 1) {
        g_autofree char *what = g_strdup_printf("%s (%s, %s, %s)", name, characteristic_for(profile, "range"), strength,
                                                characteristic_for(profile, "rules"));
        remark_approximated(kit->remarks, what, "weapon");
    }
    kit_arm(kit, name, weapon);
    return true;
}

static bool take_suit(Kit *kit, const Node *profile)
{
    const char *name = entry_text(profile, "name");
    const Node *likeness = lexicon_rule_like(name);
    int32_t save = is_profile_of(profile, "armour") ? profile_states(profile, SAVE) : 0;
    if (!save || lexicon_rule(name) || (likeness && node_entry(likeness, "shield")))
        return false;
    char text[] = {(char)('0' + save), '+', '\0'};
    if (!find_phrase(SAVE, name))
        remark_approximated(kit->remarks, name, text);
    kit->protection.suit = greater(kit->protection.suit, pips_of_save(save));
    return true;
}

/* Any conditions in the text are not read, so this is always listed. */
static bool take_ward(Kit *kit, const Node *profile)
{
    int32_t ward = is_profile_of(profile, "spell") ? 0 : profile_states(profile, WARD);
    if (!ward)
        return false;
    const char *held = entry_text(kit->unit, "ward");
    if (!*held || *held - '0' > ward)
        put_decimal(kit->document, kit->unit, "ward", WHOLE(ward));
    g_autofree char *as = g_strdup_printf("ward %d+", ward);
    remark_approximated(kit->remarks, entry_text(profile, "name"), as);
    return true;
}

static bool is_unspoken(const Node *profile)
{
    return is_hidden(profile) || statline_read(profile, NULL, &(Statline){0}) || is_profile_of(profile, "troop") ||
           is_profile_of(profile, "command");
}

/* Returns whether the profile accounts for the selection that it stands on. `taken` says that its name already has. */
static bool take_profile(Kit *kit, const Node *profile, bool taken)
{
    const char *name = entry_text(profile, "name");
    if (is_unspoken(profile) || (taken && !is_profile_of(profile, "rule") && !is_profile_of(profile, "spell") &&
                                 (lexicon_rule(name) || !is_profile_of(profile, "armour"))))
        return false;
    bool warded = take_ward(kit, profile);
    bool is_gear = is_profile_of(profile, "weapon") || is_profile_of(profile, "armour");
    if (take_suit(kit, profile) || (!is_profile_of(profile, "spell") && kit_take_known(kit, name)) ||
        (is_gear && kit_take_likeness(kit, name)) || warded)
        return true;
    remark_left_out(kit->remarks, name);
    return is_gear;
}

static void take_rules(Kit *kit, const Node *selection)
{
    for_each_child (rule, entry_list(selection, "rules")) {
        const char *name = entry_text(rule, "name");
        if (!is_hidden(rule) && g_ascii_strcasecmp(name, entry_text(selection, "name")) != 0 &&
            !kit_take_known(kit, name))
            remark_left_out(kit->remarks, name);
    }
}

/* An option that only holds others, or a model of the unit, is nothing to understand in itself. */
static bool is_equipment(const Walk *walk, const Node *selection)
{
    const Lineup *lineup = walk->lineup;
    bool is_model = selection == lineup->troops || (lineup->body && selection == lineup->body->owner) ||
                    (lineup->mount && selection == lineup->mount->owner) ||
                    (lineup->crew && selection == lineup->crew->owner);
    return is_option(selection) && !is_model && !lexicon_value("group", entry_text(selection, "name"));
}

static void take_own(const Walk *walk, Kit *kit, const Node *selection)
{
    const char *name = entry_text(selection, "name");
    bool shoots = false;
    for_each_child (profile, entry_list(selection, "profiles"))
        shoots |= take_missile_weapon(kit, profile);
    bool taken = is_option(selection) && (shoots || kit_take_known(kit, name));
    bool explained = taken;
    for_each_child (profile, entry_list(selection, "profiles"))
        explained |= take_profile(kit, profile, taken || shoots);
    if (!explained && is_equipment(walk, selection))
        kit_take(kit, name);
    take_rules(kit, selection);
}

/* What one model carries cannot be given to all. */
static void leave_out_children(Kit *kit, const Node *selection)
{
    for_each_child (rule, entry_list(selection, "rules"))
        if (!is_hidden(rule))
            remark_left_out(kit->remarks, entry_text(rule, "name"));
    for_each_child (child, entry_list(selection, "selections")) {
        const char *name = entry_text(child, "name");
        if (!lexicon_value("group", name))
            remark_left_out(kit->remarks, name);
        leave_out_children(kit, child);
    }
}

/* One model added to the unit with a profile of its own, such as an overseer. */
static bool is_attendant(const Walk *walk, const Node *selection)
{
    if (!is_equipment(walk, selection) && !is_of_type(selection, "crew"))
        return false;
    return first_statline(selection, &(Statline){0}) && (!walk->lineup->crew || selection != walk->lineup->crew->owner);
}

/* An option with a number of 1 is for all the `holders` of what it stands under. */
static void count_bearers(Walk *walk, const Node *selection, int32_t holders)
{
    for_each_child (child, entry_list(selection, "selections")) {
        int32_t number = is_of_type(child, "unit") ? greater(most_alike(child), number_of(child)) : number_of(child);
        int32_t bearers = number == 1 && is_option(child) ? holders : number;
        char *name = (char *)entry_text(child, "name");
        int32_t earlier = GPOINTER_TO_INT(g_hash_table_lookup(walk->bearers, name));
        g_hash_table_insert(walk->bearers, name, GINT_TO_POINTER(lesser(earlier + bearers, walk->lineup->models)));
        count_bearers(walk, child, bearers);
    }
}

/* A unit has one profile, so it gets only what at least half of its models have. */
static bool leave_out_if_rare(const Walk *walk, Kit *kit, const Node *selection)
{
    const char *name = entry_text(selection, "name");
    int32_t bearers = GPOINTER_TO_INT(g_hash_table_lookup(walk->bearers, name));
    if (!is_equipment(walk, selection) || 2 * bearers >= walk->lineup->models)
        return false;
    g_autofree char *what = g_strdup_printf("%s (%d/%d)", name, bearers, walk->lineup->models);
    if (bearers > 0)
        remark_left_out(kit->remarks, what);
    return true;
}

static void take_selection(const Walk *walk, Kit *kit, const Node *selection)
{
    const Statline *mount = walk->lineup->mount;
    take_own(walk, kit, selection);
    for_each_child (child, entry_list(selection, "selections")) {
        const char *officer = lineup_officer(walk->lineup, child);
        bool is_mount = mount && child == mount->owner && child != walk->lineup->body->owner;
        if (!officer && !is_attendant(walk, child)) {
            if (!leave_out_if_rare(walk, kit, child))
                take_selection(walk, is_mount ? walk->mount : kit, child);
            continue;
        }
        kit_appoint(kit, officer ? officer : "");
        if (!officer)
            remark_left_out(kit->remarks, entry_text(child, "name"));
        else if (first_statline(child, &(Statline){0}) ||
                 g_hash_table_contains(walk->lineup->by_name, entry_text(child, "name")))
            remark_approximated(kit->remarks, entry_text(child, "name"), officer);
        leave_out_children(kit, child);
    }
}

void options_take(const Lineup *lineup, const Node *unit, Kit *rider, Kit *mount)
{
    g_autoptr(GHashTable) bearers = g_hash_table_new(g_str_hash, g_str_equal);
    Walk walk = {lineup, mount, bearers};
    count_bearers(&walk, unit, lineup->models);
    take_selection(&walk, rider, unit);
}
