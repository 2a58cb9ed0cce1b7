/* Reads a scenario's sides and their units, and sets them out. */
#include "formats/scenario.h"

#include "engine/miniatures/table.h"
#include "engine/wording/battle_voice.h"
#include "engine/wording/translate.h"
#include "formats/army.h"
#include "formats/army_list.h"
#include "formats/briefing.h"
#include "formats/file.h"
#include "formats/plain_plans.h"
#include "formats/rulebook.h"
#include "formats/yaml.h"

#include <string.h>

typedef struct SideEntry {
    SideSetup setup;
    const Node *player, *briefing, *units, *army, *list;
} SideEntry;

static const Key SIDE_KEYS[] = {
    {"name", KEY_TEXT, offsetof(SideEntry, setup.name), .size = NAME_SIZE},
    {"player", KEY_NODE, offsetof(SideEntry, player)},
    {"briefing", KEY_NODE, offsetof(SideEntry, briefing), .scope = SCOPE_PLACING,
     .help = N_("What this side alone is told before the battle")},
    {"head_start", KEY_DECIMAL, offsetof(SideEntry, setup.head_start), .max = WHOLE(1000000), .sparse = true,
     .scope = SCOPE_PLACING, .help = N_("The score that this side begins with")},
    {"units", KEY_NODE, offsetof(SideEntry, units)},
    {"army", KEY_NODE, offsetof(SideEntry, army)},
    {"list", KEY_NODE, offsetof(SideEntry, list)},
    {0},
};

const RecordKeys SIDE_RECORD = {SIDE_KEYS, sizeof(SideEntry)};

const Key *key_spelt(const Key *keys, const char *name)
{
    for (const Key *key = keys; key && key->name; key++) {
        bool is_it = strcmp(key->name, name) == 0 || g_strcmp0(key->alias, name) == 0;
        const Key *found = key->type == KEY_GROUP ? key_spelt(key->keys, name) : is_it ? key : NULL;
        if (found)
            return found;
    }
    return NULL;
}

const Key *unit_key(const Ruleset *ruleset, const char *name)
{
    const Key *common = key_spelt(POSTING_KEYS, name);
    return common ? common : key_spelt(ruleset->unit_keys, name);
}

const Key *size_key(const Key *keys)
{
    for_each_key (key, keys) {
        const Key *found = key->type == KEY_GROUP ? size_key(key->keys) : key->is_size ? key : NULL;
        if (found)
            return found;
    }
    return NULL;
}

bool same_name(const char *one, const char *other)
{
    g_autofree char *first = fold_name(one);
    g_autofree char *second = fold_name(other);
    return strcmp(first, second) == 0;
}

int32_t side_named(const Scenario *scenario, const char *name, Place place, GError **error)
{
    Nearest nearest = nearest_to(name);
    for (int32_t side = 0; side < SIDES && g_utf8_validate(name, -1, NULL); side++) {
        if (same_name(scenario->sides[side].name, name))
            return side;
        nearest_offer(&nearest, scenario->sides[side].name);
    }
    if (strcmp(name, "1") == 0 || strcmp(name, "2") == 0)
        return name[0] - '1';
    refuse_unknown(error, place, _("There is no side '%s'."), &nearest);
    return NO_SIDE;
}

static TraitBook *trait_book(const LoadedScenario *loaded)
{
    return trait_book_of(loaded->scenario.ruleset->rulebooks[0], loaded->scenario.rules[0]);
}

static bool add_units(LoadedScenario *loaded, const Node *units, GError **error)
{
    if (!units)
        return true;
    if (!expect_list(units, MAX_LISTED_UNITS, error))
        return false;
    for_each_child (node, units)
        g_ptr_array_add(loaded->unit_nodes, (Node *)node);
    return loaded->unit_nodes->len <= MAX_LISTED_UNITS ||
           refuse_at(error, units->value.place, _("The battle has more than %d units, which is the limit."),
                     MAX_LISTED_UNITS);
}

static bool add_army_traits(LoadedScenario *loaded, const GPtrArray *trait_maps, GError **error)
{
    g_autoptr(GPtrArray) crowded_out = g_ptr_array_new();
    loaded->army_traits = army_traits_read(trait_book(loaded), loaded->document, trait_maps, crowded_out, error);
    for (guint trait = 0; trait < crowded_out->len; trait++) {
        const char *name = crowded_out->pdata[trait];
        for (guint index = 0; index < loaded->unit_nodes->len; index++) {
            const Node *unit = loaded->unit_nodes->pdata[index];
            if (withdraw_trait(loaded->document, unit, name))
                warn_at(loaded->warnings, unit->value.place,
                        _("%s: '%s' is left out, since the game already has %d traits of its own."),
                        entry_text(unit, "name"), name, MAX_LISTED_TRAITS);
        }
    }
    return loaded->army_traits != NULL;
}

static bool add_army(LoadedScenario *loaded, int32_t side, const Node *named, const char *folder, GPtrArray *trait_maps,
                     GError **error)
{
    if (named->kind != NODE_SCALAR)
        return refuse_at(error, named->value.place, _("'army' must be the name of a file."));
    if (!folder)
        return refuse_at(error, named->value.place, _("This scenario cannot name files. List the army under 'units'."));
    g_autofree char *path = file_beside(folder, named->value.text);
    const Node *army = army_read(loaded->document, path, loaded->warnings, error);
    const Node *traits = army ? node_entry(army, "traits") : NULL;
    if (traits && !trait_book(loaded))
        return refuse_at(error, traits->key.place, _("This ruleset has no traits."));
    if (traits)
        g_ptr_array_add(trait_maps, (Node *)traits);
    loaded->army_lists[side] = army ? node_entry(army, "list") : NULL;
    return army && add_units(loaded, node_entry(army, "units"), error);
}

/* Only a war needs the list, so a file that is not there stops no battle. */
static bool add_list(LoadedScenario *loaded, int32_t side, const Node *list, const char *folder, GError **error)
{
    g_autofree char *path = folder && list->kind == NODE_SCALAR ? file_beside(folder, list->value.text) : NULL;
    bool is_file = path && strpbrk(list->value.text, "/.") && g_file_test(path, G_FILE_TEST_IS_REGULAR);
    loaded->army_lists[side] = is_file ? yaml_read_file(loaded->document, path, error) : list;
    return loaded->army_lists[side] != NULL;
}

static Binding fresh_settings(LoadedScenario *loaded, const Key *keys, size_t size)
{
    void *settings = document_alloc(loaded->document, size);
    keys_initialise(keys, settings);
    return (Binding){keys, settings};
}

static bool says_no_units(const SideEntry *entry)
{
    return !entry->army && entry->units && entry->units->kind == NODE_SCALAR &&
           strcmp(entry->units->value.folded, "none") == 0;
}

static bool may_go_unlisted(const LoadedScenario *loaded, int32_t side, Place place, GError **error)
{
    if (has_ground(loaded->scenario.ruleset))
        return refuse_at(error, place, _("Only a game with 'field: none' can have a side with 'units: none'."));
    return side == 0 || loaded->unit_nodes->len > 0 ||
           refuse_at(error, place, _("Only one side can have 'units: none'."));
}

static bool read_side(LoadedScenario *loaded, const Node *node, int32_t side, const char *folder, GPtrArray *trait_maps,
                      GError **error)
{
    const Ruleset *ruleset = loaded->scenario.ruleset;
    SideEntry entry = {0};
    g_snprintf(entry.setup.name, sizeof entry.setup.name, _("Side %d"), side + 1);
    Binding bindings[MAX_BINDINGS] = {{SIDE_KEYS, &entry}};
    int count = 1;
    if (ruleset->side_keys) {
        bindings[count] = fresh_settings(loaded, ruleset->side_keys, ruleset->side_size);
        entry.setup.setting = bindings[count++].record;
    }
    for (int index = 0; index < SYSTEM_COUNT; index++) {
        if (!system_at(index)->side_keys)
            continue;
        g_assert(count < MAX_BINDINGS);
        bindings[count] = fresh_settings(loaded, system_at(index)->side_keys, system_at(index)->side_size);
        entry.setup.system_settings[index] = bindings[count++].record;
    }
    guint first = loaded->unit_nodes->len;
    if ((ruleset->field && !make_dispositions_plain(loaded->document, node, error)) ||
        !read_map(node, bindings, count, error) || !read_wings(&loaded->scenario, &entry.setup, node, error) ||
        !read_briefing(loaded->document, entry.briefing, &entry.setup.briefing, error) ||
        (entry.army && !add_army(loaded, side, entry.army, folder, trait_maps, error)) ||
        (!says_no_units(&entry) && !add_units(loaded, entry.units, error)))
        return false;
    loaded->scenario.sides[side] = entry.setup;
    if (entry.list && !add_list(loaded, side, entry.list, folder, error))
        return false;
    if (side > 0 && same_name(entry.setup.name, loaded->scenario.sides[0].name))
        return refuse_at(error, node->value.place, _("Both sides are called '%s'."), entry.setup.name);
    if (says_no_units(&entry))
        return may_go_unlisted(loaded, side, entry.units->value.place, error);
    if (entry.list && !entry.units && !entry.army)
        return refuse_list_for_army(entry.list->value.place, error);
    return loaded->unit_nodes->len > first ||
           refuse_at(error, node->value.place, _("%s has no units. Give it 'units', or an 'army' file."),
                     entry.setup.name);
}

/* The name of the unit that it is with is made to match exactly, which is all that the rules compare. */
static const Node *with_exact_reference(LoadedScenario *loaded, const Node *unit, guint first, guint end,
                                        GError **error)
{
    const Node *with = unit->kind == NODE_MAP ? unit->first : NULL;
    while (with && !key_refers_to(unit_key(loaded->scenario.ruleset, with->key.folded), "units"))
        with = with->next;
    if (!with || with->kind != NODE_SCALAR)
        return unit;
    Nearest nearest = nearest_to(with->value.text);
    const Spelling *found = NULL;
    for (guint index = first; index < end; index++) {
        const Spelling *name = node_scalar(loaded->unit_nodes->pdata[index], "name");
        if (!name)
            continue;
        nearest_offer(&nearest, name->text);
        if (strcmp(name->folded, with->value.folded) != 0)
            continue;
        if (found)
            return refuse_null(error, with->value.place,
                               _("Two units are called '%s'. Give the one that is meant a name of its own."),
                               with->value.text);
        found = name;
    }
    if (!found) {
        refuse_unknown(error, with->value.place, _("This side has no unit '%s'."), &nearest);
        return NULL;
    }
    Node *copy = document_copy(loaded->document, unit);
    document_put(loaded->document, copy, with->key.folded,
                 document_scalar(loaded->document, found->text, with->value.place));
    return copy;
}

/* Names are made unique within a side, so that the log and orders can tell its units apart. */
static void make_name_unique(LoadedScenario *loaded, const Node *node, char name[NAME_SIZE], GHashTable *taken)
{
    enum { MOST_CHARACTERS = (NAME_SIZE - 8) / 4 };
    g_autofree char *written = g_strdup(name);
    g_autofree char *stem = strlen(name) < NAME_SIZE - 8 ? g_strdup(name) : g_utf8_substring(name, 0, MOST_CHARACTERS);
    for (int number = 2; !g_hash_table_add(taken, fold_name(name)); number++)
        g_snprintf(name, NAME_SIZE, "%s %d", stem, number);
    if (strcmp(written, name) != 0)
        warn_at(loaded->warnings, node->value.place,
                _("Another unit of this side is called '%s', so this one is '%s'."), written, name);
}

static bool read_units(LoadedScenario *loaded, Listing *listings, int32_t side, guint first, guint end, GError **error)
{
    const Ruleset *ruleset = loaded->scenario.ruleset;
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint index = first; index < end; index++) {
        Listing *listing = &listings[index];
        Identity *identity = &listing->posting.identity;
        void *sheet = document_alloc(loaded->document, ruleset->sheet_size);
        *listing = (Listing){.side = side, .sheet = sheet};
        g_snprintf(identity->name, sizeof identity->name, _("Unit %u"), index - first + 1);
        keys_initialise(ruleset->unit_keys, sheet);
        Binding common =
            ruleset->field ? (Binding){POSTING_KEYS, &listing->posting} : (Binding){IDENTITY_KEYS, identity};
        const Node *node = with_exact_reference(loaded, loaded->unit_nodes->pdata[index], first, end, error);
        if (!node || (ruleset->field && !make_plan_plain(node, error)) ||
            !read_map(node, (Binding[]){common, {ruleset->unit_keys, sheet}}, 2, error) ||
            !read_wing_of_unit(&loaded->scenario.sides[side], node, &listing->posting, error))
            return false;
        const char *stranger =
            ruleset->resolve_traits ? ruleset->resolve_traits(loaded->scenario.rules[0], sheet) : NULL;
        if (stranger)
            return refuse_unknown_trait(trait_book(loaded), stranger, node, error);
        make_name_unique(loaded, node, identity->name, taken);
        if (uses_miniatures(ruleset) && listing->posting.has_place) {
            warn_at(loaded->warnings, node_entry(node, "at")->key.place,
                    _("With 'field: none', '%s' is left to the players."), "at");
            listing->posting.has_place = false;
        }
    }
    return true;
}

bool expect_sides(const Node *sides, GError **error)
{
    return (sides->kind == NODE_LIST && node_count(sides) == SIDES) ||
           refuse_at(error, sides->value.place, _("'sides' must be a list of two sides."));
}

bool read_sides(LoadedScenario *loaded, const Node *sides, const char *folder, GError **error)
{
    g_autoptr(GPtrArray) trait_maps = g_ptr_array_new();
    if (!expect_sides(sides, error) || !read_side(loaded, sides->first, 0, folder, trait_maps, error))
        return false;
    guint boundary = loaded->unit_nodes->len;
    if (!read_side(loaded, sides->first->next, 1, folder, trait_maps, error) ||
        !add_army_traits(loaded, trait_maps, error))
        return false;
    Listing *listings = document_alloc(loaded->document, sizeof(Listing) * loaded->unit_nodes->len);
    loaded->scenario.listings = listings;
    loaded->scenario.first_side_count = (int32_t)boundary;
    loaded->scenario.listing_count = (int32_t)loaded->unit_nodes->len;
    loaded->scenario.free_play |= !loaded->scenario.ruleset->field && is_one_sided(&loaded->scenario);
    if (!read_units(loaded, listings, 0, 0, boundary, error) ||
        !read_units(loaded, listings, 1, boundary, loaded->unit_nodes->len, error))
        return false;
    warn_of_empty_wings(loaded, 0, sides->first);
    warn_of_empty_wings(loaded, 1, sides->first->next);
    return true;
}

/* Sets a scenario's armies out, and points the rules' objections at the user's text. */

/* It is worded only once the battle is whole, since it may name any unit. */
typedef struct MusterObjection {
    Note note;
    Place place;
    bool fatal;
} MusterObjection;

typedef struct Review {
    LoadedScenario *loaded;
    GArray *objections;
    GError *misnamed; /* the first name that could not be found */
} Review;

static void object_by_key(void *context, Note note, const char *key, bool fatal)
{
    Review *review = context;
    const LoadedScenario *loaded = review->loaded;
    const Node *node = note.unit == NO_UNIT ? loaded->root : loaded->unit_nodes->pdata[note.unit];
    const Node *entry = key ? node_entry(node, key) : NULL;
    g_array_append_vals(review->objections, &(MusterObjection){note, (entry ? entry : node)->value.place, fatal}, 1);
}

static void object_at_node(void *context, Note note, const Node *node)
{
    g_array_append_vals(((Review *)context)->objections, &(MusterObjection){note, node->value.place, true}, 1);
}

static GError **first_error(Review *review)
{
    return review->misnamed ? NULL : &review->misnamed;
}

static bool is_a_name(Review *review, const Node *name)
{
    return name->kind == NODE_SCALAR || refuse_at(first_error(review), name->value.place, _("A name is needed here."));
}

static UnitId find_unit(void *context, const Node *name, int32_t side)
{
    Review *review = context;
    const Scenario *scenario = &review->loaded->scenario;
    if (!is_a_name(review, name))
        return NO_UNIT;
    Nearest nearest = nearest_to(name->value.text);
    UnitId found = NO_UNIT;
    for (UnitId id = 0; id < scenario->listing_count; id++) {
        const Listing *listing = &scenario->listings[id];
        if (side != NO_SIDE && listing->side != side)
            continue;
        nearest_offer(&nearest, listing->posting.identity.name);
        if (!same_name(listing->posting.identity.name, name->value.text))
            continue;
        if (found != NO_UNIT) {
            refuse_at(first_error(review), name->value.place, _("Both sides have a unit called '%s'. Rename one."),
                      name->value.text);
            return NO_UNIT;
        }
        found = id;
    }
    if (found == NO_UNIT)
        refuse_unknown(first_error(review), name->value.place,
                       side == NO_SIDE ? _("There is no unit '%s'.") : _("That side has no unit '%s'."), &nearest);
    return found;
}

static int32_t find_side(void *context, const Node *name)
{
    Review *review = context;
    return is_a_name(review, name)
               ? side_named(&review->loaded->scenario, name->value.text, name->value.place, first_error(review))
               : NO_SIDE;
}

bool muster_armies(LoadedScenario *loaded, GError **error)
{
    const Scenario *scenario = &loaded->scenario;
    bool by_hand = scenario->free_play || is_one_sided(scenario);
    int32_t capacity = lesser(scenario->listing_count + (by_hand ? SPARE_UNITS_BY_HAND : SPARE_UNITS), MAX_UNITS);
    g_autoptr(GArray) objections = g_array_new(false, false, sizeof(MusterObjection));
    Review review = {loaded, objections};
    void *block = document_alloc(loaded->document, battle_size(scenario->ruleset, capacity));
    loaded->opening =
        battle_muster(scenario, block, capacity,
                      &(Reviewer){object_by_key, object_at_node, find_unit, find_side, same_name, &review});
    if (review.misnamed) {
        g_propagate_error(error, review.misnamed);
        return false;
    }

    BattleVoice voice;
    battle_voice_start(&voice, &loaded->opening, loaded->centimetres);
    for (guint index = 0; index < objections->len; index++) {
        const MusterObjection *objection = &g_array_index(objections, MusterObjection, index);
        g_autofree char *text = account_text(&voice.voice, &(Account){.note = objection->note});
        if (objection->fatal)
            return refuse_at(error, objection->place, "%s", text);
        warn_at(loaded->warnings, objection->place, "%s", text);
    }
    return true;
}
