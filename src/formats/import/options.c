/* The special rules, equipment and command that hang on a roster's unit. */
#include "formats/import/roster.h"

#include "engine/wording/translate.h"
#include "formats/import/words.h"

#include <string.h>

static const char *name_of(const Node *node)
{
    return entry_text(node, "name");
}

/* What a roster's own figures and text state of a weapon, armour or item is put in the form of a mapping's entry.
 * The Meaning has no `rule` if they state nothing of the kind. */

/* What a text may state. Each has its figure in one group. */
static const char SAVE[] =
    "(?|^([1-6])\\+|armou?r (?:value|save)[ :]{0,5}(?:of )?([1-6])\\+|([1-6])\\+ (?:armou?r |scaly skin )save)";
static const char SUIT[] = "\\b((?:light|heavy|full plate) armou?r)";
static const char PIPS[] = "(?|^[-+]([1-3])\\b|armou?r (?:value|save) by \\+?([1-3])|\\+([1-3]) (?:to )?armou?r)";
/* A ward against only some attacks is no ward. */
static const char WARD[] = "(?|([3-6])\\+ ?(?:ward|WS\\b)|(?:ward(?: save)?|aegis)(?: of | ?\\()([3-6])\\+)"
                           "(?![^.]{0,20}\\b(?:against|vs|versus)\\b(?! any| all))(?![^.]{0,100}flaming)";
static const char SHOTS[] =
    "(?|multi(?:ple)?[ -]?shots? ?[(:]? ?[x×]? ?(\\d?D?\\d)|(\\d?D?\\d) ?[x×]? ?(?:multi(?:ple)?[ -]?)?shots?)";
static const char STRONGER[] = "\\+ ?([1-4]) ?(?:S|Str|Strength)\\b";
static const char QUICKER[] = "(?|\\+ ?([1-3]) ?(?:A|Att|Attacks?)\\b|extra at+acks? \\(\\+?([1-3]))";
static const char ON_CHARGE[] = "\\b(charg)";

/* From its name, or else its first figure that has the pattern. NULL if none does. The caller frees it. */
static char *stated(const Node *profile, const char *pattern)
{
    char *found = first_group(pattern, name_of(profile));
    for (const Node *figure = entry_list(profile, "figures")->first; figure && !found; figure = figure->next)
        found = first_group(pattern, figure->value.text);
    return found;
}

static int32_t stated_number(const Node *profile, const char *pattern)
{
    g_autofree char *found = stated(profile, pattern);
    return whole_number(found);
}

static Node *new_entry(const UnitBuilder *builder, const Node *likeness)
{
    static const Node BLANK = {.kind = NODE_MAP};
    return copy_to_place(builder->importer->document, likeness ? likeness : &BLANK, builder->unit->value.place);
}

/* Our figures for a war machine are not for a gun that each model carries, though it be called a cannon. */
static const Node *usual_weapon(const UnitBuilder *builder, const Meaning *named, const char *range)
{
    enum { SHORTEST_MACHINE = 30 };
    const Node *weapon = meaning_entry(named, "weapon");
    bool is_machine = builder->serves_machine || (!named->is_likeness && whole_number(range) >= SHORTEST_MACHINE);
    return weapon && (is_machine || strcmp(entry_text(weapon, "kind"), "machine") != 0) ? weapon : NULL;
}

/* The mapping knows what kind of weapon it is, and the roster its range and strength in this game. */
static Meaning stated_missile(const UnitBuilder *builder, const Node *profile)
{
    Document *document = builder->importer->document;
    const char *written = figure_of(profile, "weapon.range");
    g_autofree char *range = first_group("^(?:[\\d\"” ]+[-–/] ?)?([1-9]\\d{0,2})(?![\\dD])", written);
    if (!is_of_type(profile, "weapon") || !range)
        return (Meaning){0};
    Meaning named = mapping_nearest(builder->importer->mapping, name_of(profile));
    const Node *usual = usual_weapon(builder, &named, range);
    Node *rule = new_entry(builder, NULL);
    Node *weapon = new_entry(builder, usual);
    document_put(document, rule, "weapon", weapon);
    if (!usual)
        put_text(document, weapon, "kind", "other");
    put_text(document, weapon, "range", range);

    const char *strength = figure_of(profile, "strength");
    bool exact = put_if_accepted(document, weapon, "weapon.", "strength",
                                 our_value("strength", strength) ? entry_text(builder->unit, "strength") : strength);
    if (!exact && rating_estimate(strength) > 0)
        put_decimal(document, weapon, "strength", WHOLE(lesser(rating_estimate(strength), 10)));
    g_autofree char *shots = stated(profile, SHOTS);
    if (!put_if_accepted(document, weapon, "weapon.", "shots", shots) && strcmp(figure_of(profile, "shots"), "1") != 0)
        put_if_accepted(document, weapon, "weapon.", "shots", figure_of(profile, "shots"));
    exact &= read_decimal(written, &(int64_t){0}) && strlen(figure_of(profile, "special_rules")) <= 1 &&
             whole_number(figure_of(profile, "piercing")) == 0 && !(usual && node_entry(named.rule, "rough"));
    return (Meaning){rule, .is_likeness = !exact, .is_stated = true};
}

static Node *read_blade(const UnitBuilder *builder, const Node *profile)
{
    enum { MAGIC_FIRST = 8, ORDINARY_STRENGTH = 3 };
    Document *document = builder->importer->document;
    Node *rule = new_entry(builder, NULL);
    const char *plus = strchr(figure_of(profile, "strength"), '+');
    int32_t strength = plus ? clamped(whole_number(plus + 1), 0, 4) : stated_number(profile, STRONGER);
    g_autofree char *on_charge = stated(profile, ON_CHARGE);
    if (strength > 0 && on_charge)
        put_member(document, rule, "blows", strength > 1 ? "lance" : "fierce_charge");
    else if (strength > 0)
        put_decimal(document, put_branch(document, rule, "adds", NODE_MAP), "strength", WHOLE(strength));
    if (stated_number(profile, QUICKER) > 0 && !on_charge)
        put_decimal(document, put_branch(document, rule, "adds", NODE_MAP), "attacks",
                    WHOLE(stated_number(profile, QUICKER)));
    /* Here strength above 3 pierces armour by itself. */
    int32_t pierced = strength + greater(entry_number(builder->striker, "strength") - ORDINARY_STRENGTH, 0);
    if (magnitude(whole_number(figure_of(profile, "piercing"))) > pierced)
        put_member(document, rule, "blows", "armour_piercing");
    g_auto(GStrv) names = list_items(figure_of(profile, "special_rules"));
    for (char **name = names; *name; name++) {
        const Node *known = mapping_known(builder->importer->mapping, *name).rule;
        for (const Node *trait = known ? entry_list(known, "blows")->first : NULL; trait; trait = trait->next)
            put_member(document, rule, "blows", trait->value.folded);
    }
    if (node_entry(profile, "magic"))
        put_member(document, rule, "blows", "magical");
    if (rule->first)
        put_decimal(document, rule, "wielded", WHOLE(MAGIC_FIRST));
    return rule;
}

static Node *read_armour(const UnitBuilder *builder, const Node *profile)
{
    g_autofree char *suit = stated(profile, SUIT);
    int32_t save = stated_number(profile, SAVE);
    int32_t pips = stated_number(profile, PIPS);
    Node *rule = new_entry(builder, suit ? mapping_known(builder->importer->mapping, suit).rule : NULL);
    if (save > 0)
        put_decimal(builder->importer->document, rule, "save", WHOLE(save));
    else if (pips > 0)
        put_decimal(builder->importer->document, rule, "hide", WHOLE(pips));
    return rule;
}

/* A weapon in hand or a piece of armour whose name the mapping lacks. */
static Meaning stated_equipment(const UnitBuilder *builder, const Node *profile)
{
    Meaning likeness = mapping_nearest(builder->importer->mapping, name_of(profile));
    if (likeness.rule && !node_entry(likeness.rule, "wizard"))
        return likeness;
    Node *rule = is_of_type(profile, "weapon") ? read_blade(builder, profile) : read_armour(builder, profile);
    return (Meaning){rule->first ? rule : NULL, .is_likeness = true};
}

typedef struct OptionReader {
    const Composition *composition;
    UnitBuilder *rider;
    GHashTable *bearers; /* how many models have each option, by its name */
} OptionReader;

static bool is_equipment(const Node *profile)
{
    return is_of_type(profile, "weapon") || is_of_type(profile, "armour");
}

static Item *profile_item(Inventory *inventory, const Node *profile)
{
    bool is_model = is_of_type(profile, "model") || is_of_type(profile, "joined") || is_of_type(profile, "troop") ||
                    our_value("split", entry_text(profile, "type"));
    return inventory_item(inventory, name_of(profile),
                          is_model                       ? ITEM_PROFILE
                          : node_entry(profile, "magic") ? ITEM_MAGIC_ITEM
                          : is_of_type(profile, "spell") ? ITEM_SPELL
                          : is_of_type(profile, "rule")  ? ITEM_RULE
                          : is_equipment(profile)        ? ITEM_EQUIPMENT
                                                         : ITEM_OPTION);
}

Item *selection_item(Inventory *inventory, const Node *selection)
{
    const Node *holder = selection->parent ? selection->parent->parent : NULL;
    bool is_magic = holder && g_strcmp0(our_value("group", name_of(holder)), "magic") == 0;
    return inventory_item(inventory, name_of(selection),
                          !is_option(selection) || first_statline(selection, &(Statline){0}) ? ITEM_PROFILE
                          : is_magic                                                         ? ITEM_MAGIC_ITEM
                                                                                             : ITEM_OPTION);
}

void options_enter(Inventory *inventory, const Node *selection)
{
    /* Of a model's figures, these are read besides its ratings. */
    static const char *const READ[] = {"kind", "save", "ward", "pips", "special_rules", NULL};
    for_each_child (rule, entry_list(selection, "rules"))
        inventory_item(inventory, name_of(rule), ITEM_RULE);
    for_each_child (profile, entry_list(selection, "profiles")) {
        Item *item = profile_item(inventory, profile);
        item->warns_once |= is_of_type(profile, "troop") && !*figure_of(profile, "kind");
        for_each_child (figure, entry_list(profile, "figures"))
            if (is_of_type(profile, "model") && choice_index(STAT_KEYS, figure->key.folded) < 0 &&
                choice_index(READ, figure->key.folded) < 0)
                inventory_item(inventory, figure->key.text, ITEM_VALUE)->warns_once = true;
    }
    selection_item(inventory, selection);
    for_each_child (child, entry_list(selection, "selections"))
        options_enter(inventory, child);
}

/* A roster's own figure for a ward stands beside ours, since editions differ. It may be in a rule's description. */
static void take_ward(UnitBuilder *builder, Item *item, const Node *described, bool is_known)
{
    int32_t ward = is_of_type(described, "spell") ? 0 : stated_number(described, WARD);
    Meaning known = mapping_known(builder->importer->mapping, item->name);
    if (ward <= 0 || (is_known && !meaning_entry(&known, "magic")))
        return;
    Node *rule = new_entry(builder, NULL);
    put_decimal(builder->importer->document, rule, "ward", WHOLE(ward));
    builder_apply(builder, item, &(Meaning){rule, .is_likeness = true});
}

/* Returns whether it was a missile weapon. */
static bool take_profile(UnitBuilder *builder, const Node *profile)
{
    Item *item = profile_item(builder->inventory, profile);
    if (is_of_type(profile, "joined") || (is_of_type(profile, "troop") && *figure_of(profile, "kind")))
        item_use(item);
    if (!is_equipment(profile) && !is_of_type(profile, "rule") && !is_of_type(profile, ""))
        return false;
    Meaning missile = stated_missile(builder, profile);
    if (missile.rule) {
        builder_apply(builder, item, &missile);
        return true;
    }
    bool is_known = builder_take_known(builder, item);
    Meaning unknown = is_known || !is_equipment(profile) ? (Meaning){0} : stated_equipment(builder, profile);
    if (unknown.rule)
        builder_apply(builder, item, &unknown);
    take_ward(builder, item, profile, is_known);
    return false;
}

static bool has_role(const Composition *composition, const Statline *line)
{
    return line && (line == composition->body || line == composition->mount || line == composition->crew);
}

/* An option that only holds others, or a model of the unit, is nothing to understand in itself. */
static bool names_equipment(const OptionReader *reader, const Node *selection)
{
    const Composition *composition = reader->composition;
    return is_option(selection) && selection != composition->troops && !our_value("group", name_of(selection)) &&
           !has_role(composition, composition_statline_of(composition, selection));
}

/* Models may be named with their equipment, as "Guard with Halberd" or "Guards (shields)". The rest is only a name. */
static void take_equipment_in_name(UnitBuilder *builder, const char *name)
{
    if (strlen(name) >= NAME_SIZE)
        return;
    g_autofree char *tail = first_group("(?: with | w/ ?| \\()([^()]+)\\)?$", name);
    g_autofree char *list = commas_for_joints(tail ? tail : "");
    g_auto(GStrv) parts = list_items(list);
    for (char **part = parts; *part; part++)
        if (mapping_known(builder->importer->mapping, *part).rule)
            builder_take_known(builder, inventory_item(builder->inventory, *part, ITEM_EQUIPMENT));
}

/* An option is often called one thing and its profile another, as "Great Axe" and "Great Weapon". */
static void take_name(const OptionReader *reader, UnitBuilder *builder, const Node *selection, const Node *missile)
{
    const Composition *composition = reader->composition;
    Item *item = selection_item(builder->inventory, selection);
    if (!names_equipment(reader, selection)) {
        if (is_option(selection) && strlen(name_of(selection)) < NAME_SIZE && strstr(name_of(selection), " with "))
            builder_take_known(builder, item);
        else if (!is_of_type(selection, "model") || 2 * number_of(selection) >= composition->models)
            take_equipment_in_name(builder, name_of(selection));
        item_use(item);
        return;
    }
    const Node *equipment = missile;
    for_each_child (profile, entry_list(selection, "profiles"))
        equipment = equipment || (!is_equipment(profile) && !node_entry(profile, "magic")) ? equipment : profile;
    if (missile)
        builder_take_aim(builder, name_of(selection));
    if (equipment)
        item_follow(item, profile_item(builder->inventory, equipment));
    Meaning known = mapping_known(builder->importer->mapping, name_of(selection));
    if (!missile || !meaning_entry(&known, "weapon"))
        (equipment ? builder_take_known : builder_take)(builder, item);
}

static void take_own(const OptionReader *reader, UnitBuilder *builder, const Node *selection)
{
    const Node *missile = NULL;
    for_each_child (profile, entry_list(selection, "profiles"))
        missile = take_profile(builder, profile) ? profile : missile;
    take_name(reader, builder, selection, missile);
    for_each_child (rule, entry_list(selection, "rules")) {
        Item *item = inventory_item(builder->inventory, name_of(rule), ITEM_RULE);
        bool is_known = builder_take_known(builder, item);
        Meaning likeness = mapping_nearest(builder->importer->mapping, name_of(rule));
        /* A war machine's rule is how it shoots. */
        if (!is_known && builder->is_hull && meaning_entry(&likeness, "weapon"))
            builder_apply(builder, item, &likeness);
        take_ward(builder, item, rule, is_known);
    }
}

/* One model added to the unit with a profile of its own, such as an overseer. */
static bool is_attendant(const OptionReader *reader, const Node *selection)
{
    const Statline *line = composition_statline_of(reader->composition, selection);
    return line && !has_role(reader->composition, line) &&
           (names_equipment(reader, selection) || is_of_type(selection, "crew"));
}

/* An option with a number of 1 is for all the `holders` of what it stands under. */
static void count_bearers(OptionReader *reader, const Node *selection, int32_t holders)
{
    for_each_child (child, entry_list(selection, "selections")) {
        int32_t number = is_of_type(child, "unit") ? greater(most_alike(child), number_of(child)) : number_of(child);
        int32_t bearers = number == 1 && !is_troop(child) ? holders : number;
        char *name = (char *)name_of(child);
        int32_t earlier = GPOINTER_TO_INT(g_hash_table_lookup(reader->bearers, name));
        g_hash_table_insert(reader->bearers, name,
                            GINT_TO_POINTER(lesser(earlier + bearers, reader->composition->models)));
        count_bearers(reader, child, bearers);
    }
}

/* A unit has one profile, so it gets only what at least half of its models have. */
static bool is_rare(const OptionReader *reader, const Node *selection)
{
    int32_t bearers = GPOINTER_TO_INT(g_hash_table_lookup(reader->bearers, name_of(selection)));
    if (!names_equipment(reader, selection) || 2 * bearers >= reader->composition->models)
        return false;
    g_autofree char *share = g_strdup_printf("%d/%d", bearers, reader->composition->models);
    item_give_reason(selection_item(reader->rider->inventory, selection), share);
    return true;
}

/* What one officer carries cannot be given to all, except for a magic standard. */
static void take_officers_own(UnitBuilder *builder, const Node *selection, bool is_standard)
{
    for_each_child (profile, entry_list(selection, "profiles"))
        if (is_of_type(profile, "command"))
            item_use(profile_item(builder->inventory, profile));
    for_each_child (child, entry_list(selection, "selections")) {
        Meaning meaning = mapping_known(builder->importer->mapping, name_of(child));
        bool is_arms = meaning_entry(&meaning, "wielded") || meaning_entry(&meaning, "save") ||
                       meaning_entry(&meaning, "shield") || meaning_entry(&meaning, "weapon");
        if (our_value("group", name_of(child)))
            item_use(selection_item(builder->inventory, child));
        else if (is_standard && meaning.rule && !is_arms)
            builder_apply(builder, selection_item(builder->inventory, child), &meaning);
        take_officers_own(builder, child, is_standard);
    }
}

static void take_officer(const OptionReader *reader, const Node *selection, const char *officer)
{
    UnitBuilder *builder = reader->rider;
    const Statline *line = composition_statline_of(reader->composition, selection);
    Item *item = selection_item(builder->inventory, selection);
    builder_appoint(builder, officer);
    if (line && line != reader->composition->body) {
        item_approximate(item, officer);
        item_follow(profile_item(builder->inventory, line->profile), item);
    } else {
        item_use(item);
    }
    take_officers_own(builder, selection, strstr(officer, "standard") != NULL);
}

static void take_selection(const OptionReader *reader, UnitBuilder *builder, const Node *selection)
{
    const Composition *composition = reader->composition;
    take_own(reader, builder, selection);
    for_each_child (child, entry_list(selection, "selections")) {
        const char *officer = composition_officer(composition, child);
        bool is_mount = composition->mount && child == composition->mount->owner && child != composition->body->owner;
        if (officer)
            take_officer(reader, child, officer);
        else if (!is_attendant(reader, child) && !is_rare(reader, child))
            take_selection(reader, is_mount ? reader->rider->steed : builder, child);
    }
}

static void take_if_taught(UnitBuilder *builder, Item *item)
{
    Meaning meaning = item_is_lost(item) ? mapping_known(builder->importer->mapping, item->name) : (Meaning){0};
    if (meaning.rule && holds_for_any_bearer(meaning.rule))
        builder_apply(builder, item, &meaning);
}

/* What was passed over because few carry it is given to all, if the user's own mapping names it. */
static void take_taught(UnitBuilder *builder, const Node *selection)
{
    take_if_taught(builder, selection_item(builder->inventory, selection));
    for_each_child (rule, entry_list(selection, "rules"))
        take_if_taught(builder, inventory_item(builder->inventory, name_of(rule), ITEM_RULE));
    for_each_child (profile, entry_list(selection, "profiles"))
        take_if_taught(builder, profile_item(builder->inventory, profile));
    for_each_child (child, entry_list(selection, "selections"))
        take_taught(builder, child);
}

void options_take(const Composition *composition, const Node *unit, UnitBuilder *rider)
{
    g_autoptr(GHashTable) bearers = g_hash_table_new(g_str_hash, g_str_equal);
    OptionReader reader = {composition, rider, bearers};
    count_bearers(&reader, unit, composition->models);
    item_use(selection_item(rider->inventory, unit));
    for (const Statline *line = composition_statlines(composition); line->profile; line++)
        if (has_role(composition, line))
            item_use(profile_item(rider->inventory, line->profile));
    take_selection(&reader, rider, unit);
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
