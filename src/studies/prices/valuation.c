#include "studies/prices/valuation.h"

#include "engine/battle/price.h"
#include "engine/wording/translate.h"
#include "formats/army.h"
#include "formats/import/importer.h"
#include "formats/scenario.h"

/* Listed points are far off when they or the price is half as much again as the other, and it matters. */
#define FAR_RATIO 1.5
enum { LEAST_GAP = 5 };
/* An army has a scale of its own if that is so far from ours, so many of its units fit it, and so many more than fit
 * ours. */
#define OTHER_SCALE 1.3
enum { FEWEST_TO_FIT = 3, LEAST_LEAD = 2 };

static bool within_ratio(double one, double other, double ratio)
{
    return one <= other * ratio && other <= one * ratio;
}

static int by_size(const void *one, const void *other)
{
    return (*(const double *)one > *(const double *)other) - (*(const double *)one < *(const double *)other);
}

static double scale_of(const ValuedArmy *army)
{
    g_autofree double *ratios = g_new(double, army->units->len + 1);
    size_t count = 0;
    for_each_valued(unit, army) if (unit->identity.points > 0 && unit->price > 0) ratios[count++] =
        (double)unit->identity.points / unit->price;
    if (count == 0)
        return 1;
    qsort(ratios, count, sizeof *ratios, by_size);
    double median = (ratios[(count - 1) / 2] + ratios[count / 2]) / 2;
    if (within_ratio(median, 1, OTHER_SCALE))
        return 1;
    int32_t fit_theirs = 0;
    int32_t fit_ours = 0;
    for (size_t index = 0; index < count; index++) {
        fit_theirs += within_ratio(ratios[index], median, FAR_RATIO);
        fit_ours += within_ratio(ratios[index], 1, FAR_RATIO);
    }
    return fit_theirs >= FEWEST_TO_FIT && fit_theirs >= fit_ours + LEAST_LEAD ? median : 1;
}

static void judge_listed_points(ValuedArmy *army)
{
    army->scale = scale_of(army);
    for_each_valued(unit, army)
    {
        unit->fair_points = rounded_points(unit->price * army->scale);
        double listed = unit->identity.points / army->scale;
        if (!unit->fault && unit->identity.has_points && !within_ratio(listed, unit->price, FAR_RATIO) &&
            ABS(listed - unit->price) >= WHOLE(LEAST_GAP))
            unit->far_off = listed < unit->price ? FAR_TOO_LOW : FAR_TOO_HIGH;
    }
}

static void clear_unit(void *memory)
{
    ValuedUnit *unit = memory;
    g_free(unit->fault);
    g_clear_pointer(&unit->parts, g_array_unref);
}

static ValuedArmy *add_army(Valuation *valuation, const char *name)
{
    ValuedArmy *army = &valuation->armies[valuation->army_count++];
    g_strlcpy(army->name, name, sizeof army->name);
    army->units = g_array_sized_new(false, false, sizeof(ValuedUnit), 1);
    g_array_set_clear_func(army->units, clear_unit);
    return army;
}

static ValuedUnit *add_unit(ValuedArmy *army, const Pricer *pricer, const Node *node)
{
    g_auto(LoneUnit) lone = {0};
    g_autoptr(GError) fault = NULL;
    ValuedUnit unit = {0};
    if (muster_alone(pricer, node, &lone, &fault)) {
        unit.identity = lone.listing.posting.identity;
        unit.price = unit_price(&lone.battle, 0);
        unit.fielded_points = lone.battle.units[0].points;
        unit.parts = price_parts(pricer, &lone, unit.price);
    } else {
        unit.fault = g_strdup(fault->message);
    }
    if (fault || !node_scalar(node, "name"))
        g_snprintf(unit.identity.name, NAME_SIZE, _("Unit %u"), army->units->len + 1);
    g_array_append_val(army->units, unit);
    return &g_array_index(army->units, ValuedUnit, army->units->len - 1);
}

static Valuation *valuation_new(void)
{
    Valuation *valuation = g_new0(Valuation, 1);
    valuation->warnings = g_ptr_array_new_with_free_func(g_free);
    return valuation;
}

void valuation_free(Valuation *valuation)
{
    if (!valuation)
        return;
    for (int32_t index = 0; index < valuation->army_count; index++)
        g_array_unref(valuation->armies[index].units);
    g_ptr_array_unref(valuation->warnings);
    g_free(valuation);
}

static bool go_by(Valuation *valuation, const Ruleset *ruleset, GError **error)
{
    valuation->rules = ruleset_name(ruleset);
    return has_prices(ruleset) ||
           refuse_at(error, NOWHERE, _("The ruleset '%s' has no prices, since its games are not scored in points."),
                     valuation->rules);
}

static bool value_scenario(Valuation *valuation, ScenarioSource *source, const Ruleset *asked, GError **error)
{
    g_autoptr(LoadedScenario) loaded = scenario_read(source, error);
    if (!loaded || !go_by(valuation, loaded->scenario.ruleset, error))
        return false;
    if (asked && strcmp(ruleset_name(asked), valuation->rules) != 0)
        return refuse_at(error, NOWHERE, _("This is a scenario, which has its own ruleset: '%s'."), valuation->rules);
    for (guint index = 0; index < loaded->warnings->len; index++)
        g_ptr_array_add(valuation->warnings, g_strdup(loaded->warnings->pdata[index]));
    g_autoptr(Pricer) pricer = pricer_of_scenario(&loaded->scenario);
    for (int32_t side = 0; side < SIDES; side++) {
        if (is_unlisted(&loaded->scenario, side))
            continue;
        ValuedArmy *army = add_army(valuation, loaded->scenario.sides[side].name);
        for_each_of_side (id, &loaded->opening, side)
            memcpy(add_unit(army, pricer, loaded->unit_nodes->pdata[id])->identity.name, loaded->opening.units[id].name,
                   NAME_SIZE);
        judge_listed_points(army);
    }
    return true;
}

static bool value_army(Valuation *valuation, const char *path, const Ruleset *asked, const char *const *assignments,
                       GError **error)
{
    g_autoptr(Document) document = document_new();
    const Node *file = army_read(document, path, valuation->warnings, error);
    const Ruleset *ruleset = file && !asked ? ruleset_of_army(file) : asked;
    if (!file || !go_by(valuation, ruleset, error))
        return false;
    g_autoptr(Pricer) pricer = pricer_new(ruleset, NULL, assignments, error);
    if (!pricer || !pricer_add_traits(pricer, node_entry(file, "traits"), error))
        return false;
    ValuedArmy *army = add_army(valuation, node_scalar(file, "name") ? entry_text(file, "name") : _("Army"));
    for_each_child (node, entry_list(file, "units")) {
        const char *fault = add_unit(army, pricer, node)->fault;
        if (fault) {
            refuse_at(error, NOWHERE, "%s", fault);
            name_the_unit(node, error);
            return false;
        }
    }
    judge_listed_points(army);
    return true;
}

static const Ruleset *ruleset_asked_for(const char *name, GError **error)
{
    g_autoptr(Document) document = document_new();
    g_autofree char *assignment = g_strconcat("rules=", name, NULL);
    const Node *root = assignments_read(document, (const char *const[]){assignment, NULL}, error);
    return root ? read_ruleset(root, error) : NULL;
}

Valuation *value_file(const char *path, const char *ruleset, const char *const *assignments, GError **error)
{
    g_autoptr(Valuation) valuation = valuation_new();
    const Ruleset *asked = ruleset ? ruleset_asked_for(ruleset, error) : NULL;
    if (ruleset && !asked)
        return NULL;
    /* A file that is no scenario is taken for an army, whose reader knows more formats and reports any fault. */
    g_auto(ScenarioSource) source = {.house_rules = g_strdupv((char **)assignments)};
    bool is_file = g_file_test(path, G_FILE_TEST_IS_REGULAR);
    bool opened = scenario_source_open(&source, path, is_file ? NULL : error);
    bool done = opened && node_entry(source.root, "sides")
                    ? value_scenario(valuation, &source, asked, error)
                    : (opened || is_file) && value_army(valuation, path, asked, assignments, error);
    return done ? g_steal_pointer(&valuation) : NULL;
}

typedef struct UnfinishedArmy {
    const Node *rules, *house_rules, *units;
} UnfinishedArmy;

static const Key UNFINISHED_KEYS[] = {
    {"rules", KEY_NODE, offsetof(UnfinishedArmy, rules)},
    {"house_rules", KEY_NODE, offsetof(UnfinishedArmy, house_rules)},
    {"units", KEY_NODE, offsetof(UnfinishedArmy, units), .required = true},
    {0},
};

Valuation *value_unfinished(const Node *army, GError **error)
{
    g_autoptr(Valuation) valuation = valuation_new();
    UnfinishedArmy given = {0};
    const Ruleset *ruleset = read_record(army, UNFINISHED_KEYS, &given, error) ? read_ruleset(army, error) : NULL;
    if (!ruleset || !go_by(valuation, ruleset, error) || !expect_list(given.units, MAX_LISTED_UNITS, error))
        return NULL;
    g_autoptr(Pricer) pricer = pricer_new(ruleset, given.house_rules, NULL, error);
    if (!pricer)
        return NULL;
    ValuedArmy *valued = add_army(valuation, _("Army"));
    for_each_child (node, given.units)
        add_unit(valued, pricer, node);
    judge_listed_points(valued);
    return g_steal_pointer(&valuation);
}
