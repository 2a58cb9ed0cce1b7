#include "formats/import/options.h"

#include "engine/wording/translate.h"
#include "formats/import/gear.h"
#include "formats/import/lexicon.h"

#include <string.h>

typedef struct OptionReader {
    const Lineup *lineup;
    Kit *rider;
    GHashTable *bearers; /* how many models have each option, by its name */
} OptionReader;

static const char *name_of(const Node *node)
{
    return entry_text(node, "name");
}

static bool is_gear(const Node *profile)
{
    return is_of_type(profile, "weapon") || is_of_type(profile, "armour");
}

static Item *profile_item(Inventory *inventory, const Node *profile)
{
    bool is_model = is_of_type(profile, "model") || is_of_type(profile, "joined") || is_of_type(profile, "troop") ||
                    lexicon_value("split", entry_text(profile, "type"));
    return inventory_item(inventory, name_of(profile),
                          is_model                       ? SORT_PROFILE
                          : node_entry(profile, "magic") ? SORT_MAGIC_ITEM
                          : is_of_type(profile, "spell") ? SORT_SPELL
                          : is_of_type(profile, "rule")  ? SORT_RULE
                          : is_gear(profile)             ? SORT_EQUIPMENT
                                                         : SORT_OPTION);
}

Item *selection_item(Inventory *inventory, const Node *selection)
{
    const Node *holder = selection->parent ? selection->parent->parent : NULL;
    bool is_magic = holder && g_strcmp0(lexicon_value("group", name_of(holder)), "magic") == 0;
    return inventory_item(inventory, name_of(selection),
                          !is_option(selection) || first_statline(selection, &(Statline){0}) ? SORT_PROFILE
                          : is_magic                                                         ? SORT_MAGIC_ITEM
                                                                                             : SORT_OPTION);
}

/* Of a model's figures, these are the ones that are read. */
static bool is_read(const char *key)
{
    static const char *const OTHERS[] = {"kind", "save", "ward", "pips", "special_rules", NULL};
    return choice_index(STAT_KEYS, key) >= 0 || choice_index(OTHERS, key) >= 0;
}

void options_enter(Inventory *inventory, const Node *selection)
{
    for_each_child (rule, entry_list(selection, "rules"))
        inventory_item(inventory, name_of(rule), SORT_RULE);
    for_each_child (profile, entry_list(selection, "profiles")) {
        Item *item = profile_item(inventory, profile);
        if (is_of_type(profile, "troop") && !*figure_of(profile, "kind"))
            item_hush(item);
        for (const Node *figure = is_of_type(profile, "model") ? entry_list(profile, "figures")->first : NULL; figure;
             figure = figure->next)
            if (!is_read(figure->key.folded))
                item_hush(inventory_item(inventory, figure->key.text, SORT_VALUE));
    }
    selection_item(inventory, selection);
    for_each_child (child, entry_list(selection, "selections"))
        options_enter(inventory, child);
}

/* A roster's own figure for a ward stands beside ours, since editions differ. */
static void take_ward(Kit *kit, Item *item, const Node *described, bool is_known)
{
    Meaning ward = gear_ward(kit, described);
    Meaning known = mapping_known(kit->intake->mapping, item_name(item));
    if (ward.rule && (!is_known || (known.rule && node_entry(known.rule, "magic"))))
        kit_apply(kit, item, &ward);
}

/* Returns whether it was a missile weapon. */
static bool take_profile(Kit *kit, const Node *profile)
{
    Item *item = profile_item(kit->inventory, profile);
    if (is_of_type(profile, "joined") || (is_of_type(profile, "troop") && *figure_of(profile, "kind")))
        item_use(item);
    if (!is_gear(profile) && !is_of_type(profile, "rule") && !is_of_type(profile, ""))
        return false;
    Meaning missile = gear_missile(kit, profile);
    if (missile.rule) {
        kit_apply(kit, item, &missile);
        return true;
    }
    bool is_known = kit_take_known(kit, item);
    Meaning unknown = is_known ? (Meaning){0} : gear_unknown(kit, profile);
    if (unknown.rule)
        kit_apply(kit, item, &unknown);
    take_ward(kit, item, profile, is_known);
    return false;
}

static bool is_cast(const Lineup *lineup, const Statline *line)
{
    return line && (line == lineup->body || line == lineup->mount || line == lineup->crew);
}

/* An option that only holds others, or a model of the unit, is nothing to understand in itself. */
static bool is_equipment(const OptionReader *walk, const Node *selection)
{
    const Lineup *lineup = walk->lineup;
    return is_option(selection) && selection != lineup->troops && !lexicon_value("group", name_of(selection)) &&
           !is_cast(lineup, lineup_statline_of(lineup, selection));
}

/* Models may be named with their kit, as "Guard with Halberd" or "Guards (shields)". Any other words are only a name.
 */
static void take_kit_in_name(Kit *kit, const char *name)
{
    static GRegex *kept;
    if (strlen(name) >= NAME_SIZE)
        return;
    g_autofree char *tail = first_group(kept_pattern(&kept, "(?: with | w/ ?| \\()([^()]+)\\)?$"), name);
    g_autofree char *list = commas_for_joints(tail ? tail : "");
    g_auto(GStrv) parts = list_items(list);
    for (char **part = parts; *part; part++)
        if (mapping_known(kit->intake->mapping, *part).rule)
            kit_take_known(kit, inventory_item(kit->inventory, *part, SORT_EQUIPMENT));
}

/* An option is often called one thing and its profile another, as "Great Axe" and "Great Weapon". */
static void take_name(const OptionReader *walk, Kit *kit, const Node *selection, const Node *missile)
{
    const Lineup *lineup = walk->lineup;
    Item *item = selection_item(kit->inventory, selection);
    if (!is_equipment(walk, selection)) {
        if (is_option(selection) && strlen(name_of(selection)) < NAME_SIZE && strstr(name_of(selection), " with "))
            kit_take_known(kit, item);
        else if (!is_of_type(selection, "model") || 2 * number_of(selection) >= lineup->models)
            take_kit_in_name(kit, name_of(selection));
        item_use(item);
        return;
    }
    const Node *gear = missile;
    for_each_child (profile, entry_list(selection, "profiles"))
        gear = gear || (!is_gear(profile) && !node_entry(profile, "magic")) ? gear : profile;
    if (missile)
        kit_take_aim(kit, name_of(selection));
    if (gear)
        item_follow(item, profile_item(kit->inventory, gear));
    Meaning known = mapping_known(kit->intake->mapping, name_of(selection));
    if (!missile || !known.rule || !node_entry(known.rule, "weapon"))
        (gear ? kit_take_known : kit_take)(kit, item);
}

static void take_own(const OptionReader *walk, Kit *kit, const Node *selection)
{
    const Node *missile = NULL;
    for_each_child (profile, entry_list(selection, "profiles"))
        missile = take_profile(kit, profile) ? profile : missile;
    take_name(walk, kit, selection, missile);
    for_each_child (rule, entry_list(selection, "rules")) {
        Item *item = inventory_item(kit->inventory, name_of(rule), SORT_RULE);
        bool is_known = kit_take_known(kit, item);
        Meaning likeness = mapping_nearest(kit->intake->mapping, name_of(rule));
        /* A war machine's rule is how it shoots. */
        if (!is_known && kit->is_hull && likeness.rule && node_entry(likeness.rule, "weapon"))
            kit_apply(kit, item, &likeness);
        take_ward(kit, item, rule, is_known);
    }
}

/* One model added to the unit with a profile of its own, such as an overseer. */
static bool is_attendant(const OptionReader *walk, const Node *selection)
{
    const Statline *line = lineup_statline_of(walk->lineup, selection);
    return line && !is_cast(walk->lineup, line) && (is_equipment(walk, selection) || is_of_type(selection, "crew"));
}

/* An option with a number of 1 is for all the `holders` of what it stands under. */
static void count_bearers(OptionReader *walk, const Node *selection, int32_t holders)
{
    for_each_child (child, entry_list(selection, "selections")) {
        int32_t number = is_of_type(child, "unit") ? greater(most_alike(child), number_of(child)) : number_of(child);
        int32_t bearers = number == 1 && !is_troop(child) ? holders : number;
        char *name = (char *)name_of(child);
        int32_t earlier = GPOINTER_TO_INT(g_hash_table_lookup(walk->bearers, name));
        g_hash_table_insert(walk->bearers, name, GINT_TO_POINTER(lesser(earlier + bearers, walk->lineup->models)));
        count_bearers(walk, child, bearers);
    }
}

/* A unit has one profile, so it gets only what at least half of its models have. */
static bool is_rare(const OptionReader *walk, const Node *selection)
{
    int32_t bearers = GPOINTER_TO_INT(g_hash_table_lookup(walk->bearers, name_of(selection)));
    if (!is_equipment(walk, selection) || 2 * bearers >= walk->lineup->models)
        return false;
    g_autofree char *share = g_strdup_printf("%d/%d", bearers, walk->lineup->models);
    item_excuse(selection_item(walk->rider->inventory, selection), share);
    return true;
}

/* What one officer carries cannot be given to all, except for a magic standard. */
static void take_officers_own(Kit *kit, const Node *selection, bool is_standard)
{
    for_each_child (profile, entry_list(selection, "profiles"))
        if (is_of_type(profile, "command"))
            item_use(profile_item(kit->inventory, profile));
    for_each_child (child, entry_list(selection, "selections")) {
        Meaning meaning = mapping_known(kit->intake->mapping, name_of(child));
        bool is_arms = meaning.rule && (node_entry(meaning.rule, "wielded") || node_entry(meaning.rule, "save") ||
                                        node_entry(meaning.rule, "shield") || node_entry(meaning.rule, "weapon"));
        if (lexicon_value("group", name_of(child)))
            item_use(selection_item(kit->inventory, child));
        else if (is_standard && meaning.rule && !is_arms)
            kit_apply(kit, selection_item(kit->inventory, child), &meaning);
        take_officers_own(kit, child, is_standard);
    }
}

static void take_officer(const OptionReader *walk, const Node *selection, const char *officer)
{
    Kit *kit = walk->rider;
    const Statline *line = lineup_statline_of(walk->lineup, selection);
    Item *item = selection_item(kit->inventory, selection);
    kit_appoint(kit, officer);
    if (line && line != walk->lineup->body) {
        item_approximate(item, officer);
        item_follow(profile_item(kit->inventory, line->profile), item);
    } else {
        item_use(item);
    }
    take_officers_own(kit, selection, strstr(officer, "standard") != NULL);
}

static void take_selection(const OptionReader *walk, Kit *kit, const Node *selection)
{
    const Lineup *lineup = walk->lineup;
    take_own(walk, kit, selection);
    for_each_child (child, entry_list(selection, "selections")) {
        const char *officer = lineup_officer(lineup, child);
        bool is_mount = lineup->mount && child == lineup->mount->owner && child != lineup->body->owner;
        if (officer)
            take_officer(walk, child, officer);
        else if (!is_attendant(walk, child) && !is_rare(walk, child))
            take_selection(walk, is_mount ? walk->rider->steed : kit, child);
    }
}

static void take_if_taught(Kit *kit, Item *item)
{
    Meaning meaning = item_is_lost(item) ? mapping_known(kit->intake->mapping, item_name(item)) : (Meaning){0};
    if (meaning.rule && holds_for_any_bearer(meaning.rule))
        kit_apply(kit, item, &meaning);
}

/* What was passed over because few carry it is given to all, if the user's own mapping names it. */
static void take_taught(Kit *kit, const Node *selection)
{
    take_if_taught(kit, selection_item(kit->inventory, selection));
    for_each_child (rule, entry_list(selection, "rules"))
        take_if_taught(kit, inventory_item(kit->inventory, name_of(rule), SORT_RULE));
    for_each_child (profile, entry_list(selection, "profiles"))
        take_if_taught(kit, profile_item(kit->inventory, profile));
    for_each_child (child, entry_list(selection, "selections"))
        take_taught(kit, child);
}

void options_take(const Lineup *lineup, const Node *unit, Kit *rider)
{
    g_autoptr(GHashTable) bearers = g_hash_table_new(g_str_hash, g_str_equal);
    OptionReader walk = {lineup, rider, bearers};
    count_bearers(&walk, unit, lineup->models);
    item_use(selection_item(rider->inventory, unit));
    for (const Statline *line = lineup_statlines(lineup); line->profile; line++)
        if (is_cast(lineup, line))
            item_use(profile_item(rider->inventory, line->profile));
    take_selection(&walk, rider, unit);
    take_taught(rider, unit);
}

void options_settle_spells(Inventory *inventory, const Node *selection)
{
    for_each_child (profile, entry_list(selection, "profiles")) {
        if (!is_of_type(profile, "spell"))
            continue;
        item_approximate(profile_item(inventory, profile), _("stock powers"));
        item_follow(selection_item(inventory, selection), profile_item(inventory, profile));
    }
    for_each_child (child, entry_list(selection, "selections"))
        options_settle_spells(inventory, child);
}
