/* The special rules, equipment and command that hang on a roster's unit. */
#include "formats/import/roster.h"

#include "engine/wording/translate.h"
#include "formats/import/words.h"

#include <string.h>

typedef struct OptionReader {
    const Composition *composition;
    UnitBuilder *rider;
    GHashTable *bearers; /* how many models have each option, by its name */
} OptionReader;

static const char *name_of(const Node *node)
{
    return entry_text(node, "name");
}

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

/* Of a model's figures, these are the ones that are read. */
static bool is_read(const char *key)
{
    static const char *const OTHERS[] = {"kind", "save", "ward", "pips", "special_rules", NULL};
    return choice_index(STAT_KEYS, key) >= 0 || choice_index(OTHERS, key) >= 0;
}

void options_enter(Inventory *inventory, const Node *selection)
{
    for_each_child (rule, entry_list(selection, "rules"))
        inventory_item(inventory, name_of(rule), ITEM_RULE);
    for_each_child (profile, entry_list(selection, "profiles")) {
        Item *item = profile_item(inventory, profile);
        if (is_of_type(profile, "troop") && !*figure_of(profile, "kind"))
            item_warn_once(item);
        for (const Node *figure = is_of_type(profile, "model") ? entry_list(profile, "figures")->first : NULL; figure;
             figure = figure->next)
            if (!is_read(figure->key.folded))
                item_warn_once(inventory_item(inventory, figure->key.text, ITEM_VALUE));
    }
    selection_item(inventory, selection);
    for_each_child (child, entry_list(selection, "selections"))
        options_enter(inventory, child);
}

/* A roster's own figure for a ward stands beside ours, since editions differ. */
static void take_ward(UnitBuilder *builder, Item *item, const Node *described, bool is_known)
{
    Meaning ward = stated_ward(builder, described);
    Meaning known = mapping_known(builder->importer->mapping, item_name(item));
    if (ward.rule && (!is_known || (known.rule && node_entry(known.rule, "magic"))))
        builder_apply(builder, item, &ward);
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
    Meaning unknown = is_known ? (Meaning){0} : stated_equipment(builder, profile);
    if (unknown.rule)
        builder_apply(builder, item, &unknown);
    take_ward(builder, item, profile, is_known);
    return false;
}

static bool is_cast(const Composition *composition, const Statline *line)
{
    return line && (line == composition->body || line == composition->mount || line == composition->crew);
}

/* An option that only holds others, or a model of the unit, is nothing to understand in itself. */
static bool names_equipment(const OptionReader *walk, const Node *selection)
{
    const Composition *composition = walk->composition;
    return is_option(selection) && selection != composition->troops && !our_value("group", name_of(selection)) &&
           !is_cast(composition, composition_statline_of(composition, selection));
}

/* Models may be named with their equipment, as "Guard with Halberd" or "Guards (shields)". Any other words are only a
 * name.
 */
static void take_equipment_in_name(UnitBuilder *builder, const char *name)
{
    static GRegex *kept;
    if (strlen(name) >= NAME_SIZE)
        return;
    g_autofree char *tail = first_group(kept_pattern(&kept, "(?: with | w/ ?| \\()([^()]+)\\)?$"), name);
    g_autofree char *list = commas_for_joints(tail ? tail : "");
    g_auto(GStrv) parts = list_items(list);
    for (char **part = parts; *part; part++)
        if (mapping_known(builder->importer->mapping, *part).rule)
            builder_take_known(builder, inventory_item(builder->inventory, *part, ITEM_EQUIPMENT));
}

/* An option is often called one thing and its profile another, as "Great Axe" and "Great Weapon". */
static void take_name(const OptionReader *walk, UnitBuilder *builder, const Node *selection, const Node *missile)
{
    const Composition *composition = walk->composition;
    Item *item = selection_item(builder->inventory, selection);
    if (!names_equipment(walk, selection)) {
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
    if (!missile || !known.rule || !node_entry(known.rule, "weapon"))
        (equipment ? builder_take_known : builder_take)(builder, item);
}

static void take_own(const OptionReader *walk, UnitBuilder *builder, const Node *selection)
{
    const Node *missile = NULL;
    for_each_child (profile, entry_list(selection, "profiles"))
        missile = take_profile(builder, profile) ? profile : missile;
    take_name(walk, builder, selection, missile);
    for_each_child (rule, entry_list(selection, "rules")) {
        Item *item = inventory_item(builder->inventory, name_of(rule), ITEM_RULE);
        bool is_known = builder_take_known(builder, item);
        Meaning likeness = mapping_nearest(builder->importer->mapping, name_of(rule));
        /* A war machine's rule is how it shoots. */
        if (!is_known && builder->is_hull && likeness.rule && node_entry(likeness.rule, "weapon"))
            builder_apply(builder, item, &likeness);
        take_ward(builder, item, rule, is_known);
    }
}

/* One model added to the unit with a profile of its own, such as an overseer. */
static bool is_attendant(const OptionReader *walk, const Node *selection)
{
    const Statline *line = composition_statline_of(walk->composition, selection);
    return line && !is_cast(walk->composition, line) &&
           (names_equipment(walk, selection) || is_of_type(selection, "crew"));
}

/* An option with a number of 1 is for all the `holders` of what it stands under. */
static void count_bearers(OptionReader *walk, const Node *selection, int32_t holders)
{
    for_each_child (child, entry_list(selection, "selections")) {
        int32_t number = is_of_type(child, "unit") ? greater(most_alike(child), number_of(child)) : number_of(child);
        int32_t bearers = number == 1 && !is_troop(child) ? holders : number;
        char *name = (char *)name_of(child);
        int32_t earlier = GPOINTER_TO_INT(g_hash_table_lookup(walk->bearers, name));
        g_hash_table_insert(walk->bearers, name, GINT_TO_POINTER(lesser(earlier + bearers, walk->composition->models)));
        count_bearers(walk, child, bearers);
    }
}

/* A unit has one profile, so it gets only what at least half of its models have. */
static bool is_rare(const OptionReader *walk, const Node *selection)
{
    int32_t bearers = GPOINTER_TO_INT(g_hash_table_lookup(walk->bearers, name_of(selection)));
    if (!names_equipment(walk, selection) || 2 * bearers >= walk->composition->models)
        return false;
    g_autofree char *share = g_strdup_printf("%d/%d", bearers, walk->composition->models);
    item_give_reason(selection_item(walk->rider->inventory, selection), share);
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
        bool is_arms = meaning.rule && (node_entry(meaning.rule, "wielded") || node_entry(meaning.rule, "save") ||
                                        node_entry(meaning.rule, "shield") || node_entry(meaning.rule, "weapon"));
        if (our_value("group", name_of(child)))
            item_use(selection_item(builder->inventory, child));
        else if (is_standard && meaning.rule && !is_arms)
            builder_apply(builder, selection_item(builder->inventory, child), &meaning);
        take_officers_own(builder, child, is_standard);
    }
}

static void take_officer(const OptionReader *walk, const Node *selection, const char *officer)
{
    UnitBuilder *builder = walk->rider;
    const Statline *line = composition_statline_of(walk->composition, selection);
    Item *item = selection_item(builder->inventory, selection);
    builder_appoint(builder, officer);
    if (line && line != walk->composition->body) {
        item_approximate(item, officer);
        item_follow(profile_item(builder->inventory, line->profile), item);
    } else {
        item_use(item);
    }
    take_officers_own(builder, selection, strstr(officer, "standard") != NULL);
}

static void take_selection(const OptionReader *walk, UnitBuilder *builder, const Node *selection)
{
    const Composition *composition = walk->composition;
    take_own(walk, builder, selection);
    for_each_child (child, entry_list(selection, "selections")) {
        const char *officer = composition_officer(composition, child);
        bool is_mount = composition->mount && child == composition->mount->owner && child != composition->body->owner;
        if (officer)
            take_officer(walk, child, officer);
        else if (!is_attendant(walk, child) && !is_rare(walk, child))
            take_selection(walk, is_mount ? walk->rider->steed : builder, child);
    }
}

static void take_if_taught(UnitBuilder *builder, Item *item)
{
    Meaning meaning = item_is_lost(item) ? mapping_known(builder->importer->mapping, item_name(item)) : (Meaning){0};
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
    OptionReader walk = {composition, rider, bearers};
    count_bearers(&walk, unit, composition->models);
    item_use(selection_item(rider->inventory, unit));
    for (const Statline *line = composition_statlines(composition); line->profile; line++)
        if (is_cast(composition, line))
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
