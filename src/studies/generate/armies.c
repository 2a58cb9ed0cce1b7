#include "studies/generate/armies.h"

#include "engine/wording/translate.h"
#include "formats/army.h"
#include "formats/draft.h"
#include "formats/file.h"
#include "formats/import/importer.h"
#include "formats/pricing.h"
#include "formats/rulebook.h"
#include "studies/generate/mission.h"
#include "studies/study.h"

#define for_each_entrant(entrant, armies) \
    for (Entrant * (entrant) = (Entrant *)(armies)->entrants; (entrant) < (armies)->entrants + SIDES; (entrant)++)

/* The series of LOT_ARMIES. Filling a list has its own seed. */
enum { DRAW_RULES, DRAW_POINTS, DRAW_LISTS };

/* Reading each army. */

/* It leaves room for a word that tells two sides of one name apart. */
static char *side_name(const char *name)
{
    enum { LONGEST = NAME_SIZE - 24 };
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    GString *kept = g_string_new(NULL);
    for (const char *at = valid; *at && kept->len < LONGEST; at = g_utf8_next_char(at))
        g_string_append_unichar(kept, g_unichar_iscntrl(g_utf8_get_char(at)) ? ' ' : g_utf8_get_char(at));
    return g_strstrip(g_string_free(kept, false));
}

static bool read_own_army(Armies *armies, Entrant *entrant, GBytes *bytes, const char *path, GPtrArray *warnings,
                          GError **error)
{
    g_autoptr(GPtrArray) unplaced = g_ptr_array_new_with_free_func(g_free);
    Importer importer = {armies->document, document_keep(armies->document, path), unplaced, error};
    entrant->army = army_take(&importer, bytes, NULL);
    if (!entrant->army)
        return false;
    for (guint index = 0; index < unplaced->len; index++) {
        g_autofree char *warning = placed_message(whole_file(&importer), unplaced->pdata[index]);
        warn_once(warnings, warning);
    }
    g_autofree char *stem = g_strdup(entrant->typed);
    if (strrchr(stem, '.') > stem)
        *strrchr(stem, '.') = '\0';
    entrant->name = side_name(*entry_text(entrant->army, "name") ? entry_text(entrant->army, "name") : stem);
    return true;
}

static bool adopt_list(Entrant *entrant, ArmyList *list, GPtrArray *warnings)
{
    entrant->list = list;
    for (guint index = 0; list && index < list->warnings->len; index++)
        warn_once(warnings, list->warnings->pdata[index]);
    entrant->name = list ? side_name(list->name) : NULL;
    return list != NULL;
}

static bool read_entrant(Armies *armies, const BattleRequest *request, int32_t side, GPtrArray *warnings,
                         GError **error)
{
    const ArmyRequest *asked = &request->armies[side];
    Entrant *entrant = &armies->entrants[side];
    if (asked->side) {
        entrant->own = json_deep_copy(asked->side);
        entrant->army = json_to_node(armies->document, asked->side);
        const char *name = entry_text(entrant->army, "name");
        entrant->name = *name ? g_strdup(name) : g_strdup_printf(_("Side %d"), side + 1);
        return true;
    }
    if (!asked->name)
        return true;
    entrant->typed = g_filename_display_basename(asked->name);
    bool is_file = !asked->bytes && !request->reads_no_file && g_file_test(asked->name, G_FILE_TEST_EXISTS) &&
                   !g_file_test(asked->name, G_FILE_TEST_IS_DIR);
    if (!asked->bytes && !is_file) {
        const Node *named = document_scalar(armies->document, entrant->typed, NOWHERE);
        return adopt_list(entrant,
                          request->reads_no_file ? army_list_recall(named, armies->house_rules, error)
                                                 : army_list_open(asked->name, armies->house_rules, error),
                          warnings);
    }
    g_autoptr(GBytes) bytes = is_file ? file_read(asked->name, error) : g_bytes_ref(asked->bytes);
    if (!bytes || !file_fits(asked->name, g_bytes_get_size(bytes), error))
        return false;
    return is_army_list(bytes)
               ? adopt_list(entrant, army_list_parse(bytes, asked->name, armies->house_rules, error), warnings)
               : read_own_army(armies, entrant, bytes, asked->name, warnings, error);
}

/* Which rules they are for. */

const Ruleset *ruleset_to_generate(int index)
{
    for (int tried = 0; ruleset_to_try(tried); tried++)
        if (has_ground(ruleset_to_try(tried)) && index-- == 0)
            return ruleset_to_try(tried);
    return NULL;
}

static const Ruleset *ruleset_asked(Document *document, const char *name, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    Node *root = document_node(document, NODE_MAP, NOWHERE);
    put_text(document, root, "rules", valid);
    const Ruleset *ruleset = read_ruleset(root, error);
    if (!ruleset || has_ground(ruleset))
        return ruleset;
    g_autoptr(GString) choices = g_string_new(NULL);
    for (int index = 0; ruleset_to_generate(index); index++)
        g_string_append_printf(choices, "%s%s", index ? ", " : "", ruleset_name(ruleset_to_generate(index)));
    return refuse_null(error, NOWHERE, _("The rules '%s' have no field to lay a battle out on. The choices are: %s."),
                       ruleset_name(ruleset), choices->str);
}

static bool add_up(Armies *armies, const Pricer *pricer, const Node *army, GError **error)
{
    int64_t points = 0;
    int64_t price = 0;
    if (node_count(entry_list(army, "units")) > MOST_OWN_UNITS)
        return refuse_at(error, (Place){.file = army->value.place.file},
                         _("A battle can be generated for armies of at most %d units."), MOST_OWN_UNITS);
    for_each_child (unit, entry_list(army, "units")) {
        Decimal own = 0;
        if (!price_of_node(pricer, unit, &own, error))
            return false;
        price += own;
        points += node_entry(unit, "points") ? entry_decimal(unit, "points") : own;
    }
    armies->own_points = greater(armies->own_points, (int32_t)((points + ONE - 1) / ONE));
    armies->own_price = greater(armies->own_price, (int32_t)(price / ONE));
    return true;
}

/* Whether the ruleset takes the house rules and the own armies, which are added up on the way. */
static bool try_ruleset(Armies *armies, const Ruleset *ruleset, GError **error)
{
    armies->ruleset = ruleset;
    armies->own_points = armies->own_price = 0;
    for_each_entrant(entrant, armies)
    {
        g_autoptr(Pricer) pricer = pricer_new(ruleset, armies->house_rules, NULL, error);
        if (!pricer || (entrant->army && (!pricer_add_traits(pricer, node_entry(entrant->army, "traits"), error) ||
                                          !add_up(armies, pricer, entrant->army, error))))
            return false;
    }
    return true;
}

/* If no ruleset will do, the one whose keys the armies have says why. */
static const Ruleset *likeliest_ruleset(const Armies *armies)
{
    const Ruleset *likeliest = NULL;
    int32_t most = -1;
    for (int index = 0; ruleset_to_generate(index); index++) {
        int32_t known = 0;
        for_each_entrant(entrant, armies) known +=
            entrant->army ? keys_known(ruleset_to_generate(index), entry_list(entrant->army, "units")) : 0;
        likeliest = known > most ? ruleset_to_generate(index) : likeliest;
        most = greater(most, known);
    }
    return likeliest;
}

/* They are drawn, unless an own army or a field's size would mean something else in others. */
static bool find_ruleset(Armies *armies, const BattleRequest *request, GError **error)
{
    int32_t count = 0;
    while (ruleset_to_generate(count))
        count++;
    if (count == 0)
        return refuse_at(error, NOWHERE, _("This build has no rules with a field."));
    Random random = random_for(request->seed, LOT_ARMIES, DRAW_RULES);
    bool has_own = armies->entrants[0].army || armies->entrants[1].army;
    int32_t first = has_own || request->width ? 0 : random_between(&random, 0, count - 1);
    for (int32_t tried = 0; tried < count; tried++)
        if (try_ruleset(armies, ruleset_to_generate((first + tried) % count), NULL))
            return true;
    return try_ruleset(armies, likeliest_ruleset(armies), error);
}

static bool settle_ruleset(Armies *armies, const BattleRequest *request, GError **error)
{
    const Ruleset *ruleset = armies->ruleset;
    for_each_entrant(entrant, armies)
    {
        const Node *remembered = entrant->army && !ruleset ? node_entry(entrant->army, "list") : NULL;
        g_autoptr(ArmyList) origin = remembered ? army_list_recall(remembered, NULL, NULL) : NULL;
        const ArmyList *list = entrant->list ? entrant->list : origin;
        if (list && ruleset && list->ruleset != ruleset)
            return refuse_at(error, NOWHERE, _("The list '%s' is for the rules '%s', but this battle's are '%s'."),
                             list->name, ruleset_name(list->ruleset), ruleset_name(ruleset));
        ruleset = list ? list->ruleset : ruleset;
    }
    return ruleset ? try_ruleset(armies, ruleset, error) : find_ruleset(armies, request, error);
}

/* What the scenario will hold of them. */

static void withdraw_everywhere(Armies *armies, const char *trait, GPtrArray *warnings)
{
    for_each_entrant(entrant, armies)
        for_each_child (unit, entrant->army ? entry_list(entrant->army, "units")
                                            : &(Node){0}) if (withdraw_trait(armies->document, unit, trait))
            warn_at(warnings, unit->value.place,
                    _("%s: '%s' is left out, since the game already has %d traits of its own."),
                    entry_text(unit, "name"), trait, MAX_LISTED_TRAITS);
}

/* As a scenario would add those of its `army` files. */
static bool gather_traits(Armies *armies, GPtrArray *warnings, GError **error)
{
    g_autoptr(GPtrArray) maps = g_ptr_array_new();
    for_each_entrant(entrant, armies)
    {
        const Node *traits = entrant->list   ? entrant->list->traits
                             : entrant->army ? node_entry(entrant->army, "traits")
                                             : NULL;
        if (traits)
            g_ptr_array_add(maps, (Node *)traits);
    }
    if (maps->len == 0)
        return true;
    LoadedScenario rules = {.scenario.ruleset = armies->ruleset, .document = armies->document};
    if (!read_house_rules(&rules, armies->house_rules, &(ScenarioSource){0}, error))
        return false;
    TraitBook *book = trait_book_of(armies->ruleset->rulebooks[0], rules.scenario.rules[0]);
    g_autoptr(GPtrArray) crowded_out = g_ptr_array_new();
    const Node *added = army_traits_read(book, armies->document, maps, crowded_out, error);
    if (!added)
        return false;
    for (guint index = 0; index < crowded_out->len; index++)
        withdraw_everywhere(armies, crowded_out->pdata[index], warnings);
    for_each_child (trait, added)
        put_copy(armies->document, put_branch(armies->document, armies->house_rules, "traits", NODE_MAP),
                 trait->key.text, trait);
    return true;
}

static void write_own_side(const Armies *armies, Entrant *entrant, GPtrArray *warnings)
{
    const Node *list = node_entry(entrant->army, "list");
    entrant->own = json_pack("{ss so* so}", "name", entrant->name, "list", list ? json_of_node_as_written(list) : NULL,
                             "units", draft_units(armies->ruleset, armies->document, entrant->army));
    if (drop_places(json_object_get(entrant->own, "units")))
        warn_at(warnings, (Place){.file = entrant->army->value.place.file},
                _("The places that its units were given are left out, since this battle has a new field."));
}

Armies *armies_open(const BattleRequest *request, GPtrArray *warnings, GError **error)
{
    g_autoptr(Armies) armies = g_new0(Armies, 1);
    Document *document = armies->document = document_new();
    armies->opened = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)army_list_free);
    /* An assignment overrides only what has a place. */
    armies->house_rules = request->house_rules ? copy_to_place(document, json_to_node(document, request->house_rules),
                                                               (Place){.file = "house_rules"})
                                               : document_node(document, NODE_MAP, NOWHERE);
    armies->ruleset = request->rules ? ruleset_asked(document, request->rules, error) : NULL;
    if ((request->rules && !armies->ruleset) ||
        !document_assign_all(document, armies->house_rules, request->assignments, error) ||
        !read_entrant(armies, request, 0, warnings, error) || !read_entrant(armies, request, 1, warnings, error) ||
        !settle_ruleset(armies, request, error) || !gather_traits(armies, warnings, error))
        return NULL;
    armies->bundled = army_list_ids(armies->ruleset);
    for_each_entrant(entrant, armies)
    {
        if (entrant->army && !entrant->own)
            write_own_side(armies, entrant, warnings);
        if (!entrant->name && !*armies->bundled)
            return refuse_null(error, NOWHERE, _("The rules '%s' have no bundled lists, so name both armies."),
                               ruleset_name(armies->ruleset));
    }
    return g_steal_pointer(&armies);
}

void armies_free(Armies *armies)
{
    if (!armies)
        return;
    for_each_entrant(entrant, armies)
    {
        army_list_free(entrant->list);
        json_decref(entrant->own);
        g_free(entrant->typed);
        g_free(entrant->name);
    }
    g_hash_table_unref(armies->opened);
    g_strfreev(armies->bundled);
    document_free(armies->document);
    g_free(armies);
}

static bool is_called(const Entrant *entrant, const char *name)
{
    g_autofree char *id = army_list_called(name);
    g_autofree char *file = g_filename_display_basename(name);
    return (entrant->name && same_name(entrant->name, name)) || g_strcmp0(entrant->typed, file) == 0 ||
           (id && entrant->list && g_strcmp0(entrant->list->id, id) == 0);
}

int32_t entrant_named(const Armies *armies, const char *name, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    if (g_str_equal(name, "1") || g_str_equal(name, "2"))
        return name[0] - '1';
    bool is_first = is_called(&armies->entrants[0], valid);
    if (is_first != is_called(&armies->entrants[1], valid))
        return is_first ? 0 : 1;
    refuse_at(error, NOWHERE,
              _("The attacker cannot be '%.64s'. Name one of the armies that you gave, or write 1 or 2."), valid);
    return NO_SIDE;
}

/* Filling the lists. */

int32_t drawn_points(uint64_t seed)
{
    enum { STEP = USUAL_POINTS / 5 };
    Random random = random_for(seed, LOT_ARMIES, DRAW_POINTS);
    return USUAL_POINTS + STEP * random_between(&random, -1, 1);
}

/* One that is drawn is not its enemy's, if there is another. */
static ArmyList *list_for(Armies *armies, int32_t side, const ArmyList *enemy, Random *random, GError **error)
{
    if (armies->entrants[side].list)
        return armies->entrants[side].list;
    int32_t count = (int32_t)g_strv_length(armies->bundled);
    int32_t index = random_between(random, 0, count - 1);
    if (enemy && g_strcmp0(enemy->id, armies->bundled[index]) == 0)
        index = (index + random_between(random, 1, count - 1)) % count;
    char *id = armies->bundled[index];
    ArmyList *list = g_hash_table_lookup(armies->opened, id);
    if (list)
        return list;
    list = army_list_recall(document_scalar(armies->document, id, NOWHERE), armies->house_rules, error);
    if (list)
        g_hash_table_insert(armies->opened, id, list);
    return list;
}

static json_t *fill(ArmyList *list, Allowance allowance, uint64_t seed, json_t *house_rules, GError **error)
{
    enum { STEPS = 4 };
    g_autoptr(Json) army = NULL;
    for (int32_t step = 0; step <= STEPS && !army; step++)
        army = army_list_army(list, allowance.points + (allowance.most - allowance.points) * step / STEPS, seed,
                              step == STEPS ? error : NULL);
    json_t *traits = json_object_get(army, "traits");
    if (traits && json_object_update_missing(json_object_get(house_rules, "traits"), traits) != 0)
        json_object_set(house_rules, "traits", traits);
    return army ? json_pack("{so sO sO}", "name", json_of_text(side_name(list->name)), "list",
                            json_object_get(army, "list"), "units", json_object_get(army, "units"))
                : NULL;
}

static void tell_sides_apart(json_t *sides)
{
    json_t *first = json_array_get(sides, 0);
    json_t *second = json_array_get(sides, 1);
    g_autofree char *name = side_name(json_string_value(json_object_get(first, "name")));
    if (!same_name(json_string_value(json_object_get(first, "name")),
                   json_string_value(json_object_get(second, "name"))))
        return;
    /* TRANSLATORS: two sides of one name, by the edges that they start from. */
    json_object_set_new(first, "name", json_sprintf(_("%s (south)"), name));
    json_object_set_new(second, "name", json_sprintf(_("%s (north)"), name));
}

json_t *armies_filled(Armies *armies, uint64_t seed, const Allowance allowances[SIDES], GError **error)
{
    Random random = random_for(seed, LOT_ARMIES, DRAW_LISTS);
    g_autoptr(Json) house_rules = json_of_node_as_written(armies->house_rules);
    g_autoptr(Json) sides = json_array();
    const ArmyList *enemy = armies->entrants[1].list;
    for (int32_t side = 0; side < SIDES; side++) {
        const Entrant *entrant = &armies->entrants[side];
        if (entrant->own) {
            json_array_append_new(sides, json_deep_copy(entrant->own));
            json_object_set_new(json_array_get(sides, (size_t)side), "name", json_string(entrant->name));
            continue;
        }
        ArmyList *list = list_for(armies, side, enemy, &random, error);
        if (!list ||
            json_array_append_new(sides, fill(list, allowances[side], random_word(&random), house_rules, error)))
            return NULL;
        enemy = list;
    }
    tell_sides_apart(sides);
    return json_pack("{ss sO* sO}", "rules", ruleset_name(armies->ruleset), "house_rules",
                     json_object_size(house_rules) ? house_rules : NULL, "sides", sides);
}
