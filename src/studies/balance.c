#include "studies/balance.h"

#include "engine/wording/translate.h"

#include <math.h>

/* Finds where a share that is measured with noise, and rises with some amount, reaches a half. */
typedef struct EvenSearch {
    int32_t guess, least, most;
    bool (*measure)(void *context, Probe *probe, GError **error); /* at its amount */
    void *context;
    const Series *series; /* the search ends if this is stopped */
} EvenSearch;

/* A search measures about USUAL_PROBES amounts. */
enum { USUAL_PROBES = 9, MOST_PROBES = 40, FINEST_FRACTION = 20, FOUND = -1 };
#define EVEN 0.5

static const Probe *probe_at(const GArray *probes, guint index)
{
    return &g_array_index(probes, Probe, index);
}

/* Halves the widest gap that the interval reaches into, while that is worth doing. */
static int32_t between_probes(const GArray *probes)
{
    int32_t widest = 0;
    int32_t middle = FOUND;
    for (guint index = 1; index < probes->len; index++) {
        const Probe *left = probe_at(probes, index - 1);
        const Probe *right = probe_at(probes, index);
        int32_t gap = right->amount - left->amount;
        bool in_doubt = left->share.low <= EVEN && right->share.high >= EVEN;
        /* Where noise outweighs the rise across a gap, a probe within it would add nothing. */
        bool is_steep = right->share.value - left->share.value > (left->share.high - left->share.low) / 2;
        if (in_doubt && is_steep && gap > greater(1, right->amount / FINEST_FRACTION) && gap > widest) {
            widest = gap;
            middle = left->amount + gap / 2;
        }
    }
    return middle;
}

static int32_t next_amount(const EvenSearch *search, const GArray *probes)
{
    if (probes->len == 0)
        return clamped(search->guess, search->least, search->most);
    const Probe *lowest = probe_at(probes, 0);
    const Probe *highest = probe_at(probes, probes->len - 1);
    if (highest->share.low <= EVEN && highest->amount < search->most)
        return lesser(highest->amount + divide_up(highest->amount, 2), search->most);
    if (lowest->share.high >= EVEN && lowest->amount > search->least)
        return greater(lowest->amount * 2 / 3, search->least);
    return between_probes(probes);
}

static int by_amount(const void *one, const void *other)
{
    return ((const Probe *)one)->amount - ((const Probe *)other)->amount;
}

/* Its Probes, by rising amount. */
static GArray *search_even_point(const EvenSearch *search, GError **error)
{
    g_autoptr(GArray) probes = g_array_new(false, false, sizeof(Probe));
    while (probes->len < MOST_PROBES && !search->series->stopped) {
        Probe probe = {next_amount(search, probes)};
        if (probe.amount == FOUND)
            break;
        if (!search->measure(search->context, &probe, error))
            return NULL;
        g_array_append_val(probes, probe);
        g_array_sort(probes, by_amount);
    }
    return g_steal_pointer(&probes);
}

/* NaN unless the share rises through a half in this gap. */
static double rise_through_even(const Probe *left, const Probe *right, double from, double to)
{
    return from < EVEN && to >= EVEN ? left->amount + (right->amount - left->amount) * (EVEN - from) / (to - from)
                                     : NAN;
}

Estimate even_point_of(const GArray *probes)
{
    Estimate even_point = {NAN, NAN, NAN};
    double last = NAN;
    for (guint index = 1; index < probes->len; index++) {
        const Probe *left = probe_at(probes, index - 1);
        const Probe *right = probe_at(probes, index);
        double centre = rise_through_even(left, right, left->share.value, right->share.value);
        even_point.value = fmin(even_point.value, centre);
        last = fmax(last, centre);
        even_point.low = fmin(even_point.low, rise_through_even(left, right, left->share.high, right->share.high));
        even_point.high = fmax(even_point.high, rise_through_even(left, right, left->share.low, right->share.low));
    }
    /* Noise may carry the line across more than once, and an end is open while the outermost probe is in doubt. */
    return (Estimate){(even_point.value + last) / 2, probe_at(probes, 0)->share.high < EVEN ? even_point.low : NAN,
                      probe_at(probes, probes->len - 1)->share.low > EVEN ? even_point.high : NAN};
}

/* A copy of a unit with no place, card, points or ties, under the name that it has in the baseline. */
static Node *detached_unit(Document *document, const Baseline *baseline, UnitId id)
{
    const Node *listed = baseline->loaded->unit_nodes->pdata[id];
    Node *unit = document_node(document, NODE_MAP, listed->value.place);
    for_each_child (entry, listed) {
        KeyScope scope = scope_of(unit_key(baseline->loaded->scenario.ruleset, entry->key.folded));
        if (scope == SCOPE_LASTING || scope == SCOPE_CONDITION)
            document_append_copy(document, unit, entry);
    }
    node_remove(unit, "points");
    node_remove(unit, "mustered");
    put_text(document, unit, "name", baseline->loaded->opening.units[id].name);
    return unit;
}

/* What its ruleset calls a unit's size. */
static const Key *baseline_size_key(const Baseline *baseline)
{
    return size_key(baseline->loaded->scenario.ruleset->unit_keys);
}

static bool require_sizes(const Baseline *baseline, GError **error)
{
    return baseline_size_key(baseline) ||
           refuse_at(error, NOWHERE, _("Units have no size in these rules, and fight no battles."));
}

/* In inches. */
enum { FIELD_SIZE = 48, APART = 20, MATCH_UP_TURNS = 12, AS_LISTED = 0 };

/* One unit against another, alone on open ground. */
typedef struct MatchUp {
    const Baseline *baseline;
    UnitId units[SIDES];
    Series *series;
} MatchUp;

static void post_opposite(Document *document, Node *node, const Battle *opening, UnitId id, int32_t side)
{
    int32_t inch = opening->ruleset->field->inch;
    g_autofree char *place =
        g_strdup_printf("%d,%d", FIELD_SIZE / 2 * inch / ONE, (FIELD_SIZE + (side ? APART : -APART)) / 2 * inch / ONE);
    put_text(document, node, "at", place);
    /* K20 shoots unless it expects to win a charge; K19 goes straight in. */
    put_text(document, node, "card", opening->units[id].build.range > 0 ? "8D" : "2D");
}

static Node *match_up_side(Document *document, const MatchUp *match_up, int32_t side, int32_t size)
{
    const LoadedScenario *loaded = match_up->baseline->loaded;
    UnitId id = match_up->units[side];
    Node *unit = detached_unit(document, match_up->baseline, id);
    if (size != AS_LISTED)
        put_decimal(document, unit, baseline_size_key(match_up->baseline)->name, WHOLE(size));
    /* One that is listed as worth nothing could not lose on points, and so takes its price. */
    g_autoptr(Pricer) pricer = pricer_of_scenario(&loaded->scenario);
    if (loaded->opening.units[id].points > 0)
        scale_listed_points((BaselineUnit){match_up->baseline, id}, pricer, document, unit);
    if (loaded->scenario.field_rules)
        post_opposite(document, unit, &loaded->opening, id, side);
    Node *node = document_node(document, NODE_MAP, NOWHERE);
    put_text(document, node, "player", PLAYER_NAMES[loaded->staffs[loaded->opening.units[id].side].kinds[NO_WING]]);
    put_item(document, node, "units", unit);
    return node;
}

static bool fight(const MatchUp *match_up, int32_t size, Summary *summary, GError **error)
{
    static const char *const KEPT[] = {"rules", "house_rules"};
    const FieldRuleset *field_rules = match_up->baseline->loaded->scenario.ruleset->field;
    Document *document = document_new();
    Node *root = document_node(document, NODE_MAP, NOWHERE);
    for (int index = 0; index < COUNT_OF(KEPT); index++)
        if (node_entry(match_up->baseline->root, KEPT[index]))
            put_copy(document, root, KEPT[index], node_entry(match_up->baseline->root, KEPT[index]));
    if (field_rules) {
        Node *field = put_branch(document, root, "field", NODE_MAP);
        put_decimal(document, field, "width", FIELD_SIZE * field_rules->inch);
        put_decimal(document, field, "depth", FIELD_SIZE * field_rules->inch);
        put_decimal(document, root, "turns", WHOLE(MATCH_UP_TURNS));
    }
    for (int32_t side = 0; side < SIDES; side++)
        put_item(document, root, "sides", match_up_side(document, match_up, side, side == 0 ? size : AS_LISTED));
    g_auto(ScenarioSource) source = {document, root};
    match_up->series->plan.swap = false; /* the ground is bare, and the first turn is rolled for */
    return series_play(match_up->series, &source, summary, error);
}

static Decimal points_at_size(const MatchUp *match_up, int32_t size)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(Pricer) pricer = pricer_of_scenario(&match_up->baseline->loaded->scenario);
    g_auto(LoneUnit) lone = {0};
    const Node *unit = node_entry(match_up_side(document, match_up, 0, size), "units")->first;
    return muster_alone(pricer, unit, &lone, NULL) ? lone.battle.units[0].points : 0;
}

static bool measure_size(void *match_up, Probe *probe, GError **error)
{
    Summary summary = {0};
    bool fought = fight(match_up, probe->amount, &summary, error);
    probe->share = summary.merit;
    probe->points = points_at_size(match_up, probe->amount);
    return fought;
}

GArray *even_size(const Baseline *baseline, UnitId unit, UnitId enemy, Series *series, GError **error)
{
    if (!require_sizes(baseline, error))
        return NULL;
    MatchUp match_up = {baseline, {unit, enemy}, series};
    series->plan.runs = USUAL_PROBES;
    return search_even_point(&(EvenSearch){baseline->loaded->opening.units[unit].mustered, 1,
                                           baseline_size_key(baseline)->max, measure_size, &match_up, series},
                             error);
}

GArray *match_ups(const Baseline *baseline, Series *series, GError **error)
{
    if (!require_sizes(baseline, error))
        return NULL;
    const Scenario *scenario = &baseline->loaded->scenario;
    int32_t enemies = scenario->listing_count - scenario->first_side_count;
    g_autoptr(GArray) summaries = g_array_new(false, false, sizeof(Summary));
    series->plan.runs = scenario->first_side_count * enemies;
    for (int32_t pair = 0; pair < scenario->first_side_count * enemies && !series->stopped; pair++) {
        MatchUp match_up = {baseline, {pair / enemies, scenario->first_side_count + pair % enemies}, series};
        Summary summary;
        if (!fight(&match_up, AS_LISTED, &summary, error))
            return NULL;
        g_array_append_val(summaries, summary);
    }
    return g_steal_pointer(&summaries);
}

enum { MOST_REGIMENTS = 30, MOST_POINTS = 1000000 };
#define LOPSIDED 0.95

/* A unit is worth the points of troops that would serve an army as well in its place. */
typedef struct Costing {
    BaselineUnit unit;
    const GArray *references;
    Series *series;
} Costing;

static bool has_worth(BaselineUnit pick)
{
    return unit_of(pick)->points > 0;
}

/* Troops that list their points give an answer in the army's own scale. */
static int32_t plainness(BaselineUnit pick)
{
    const Node *node = pick.baseline->loaded->unit_nodes->pdata[pick.id];
    const Unit *unit = unit_of(pick);
    return 16 * (unit->mustered > 1) + 8 * identity_of(pick)->has_points + 4 * !node_entry(node, "traits") +
           2 * (unit->build.range == 0) + (unit->build.figure == FIGURE_FOOT);
}

static bool choose_troops(Reference *reference, GError **error)
{
    const Battle *opening = &reference->baseline->loaded->opening;
    for_each_of_side (id, opening, reference->side) {
        BaselineUnit pick = {reference->baseline, id};
        if (has_worth(pick) && (!reference->troops.baseline || plainness(pick) > plainness(reference->troops)))
            reference->troops = pick;
    }
    return reference->troops.baseline || refuse_at(error, NOWHERE, _("%s has no unit with 'points' to measure by."),
                                                   opening->scenario->sides[reference->side].name);
}

GArray *references_of(const GPtrArray *baselines, const Baseline *home, const char *troops, GError **error)
{
    g_autoptr(GArray) references = g_array_new(false, false, sizeof(Reference));
    if (!require_sizes(home, error))
        return NULL;
    BaselineUnit named = troops ? (BaselineUnit){home, baseline_find_unit(home, troops, error)} : (BaselineUnit){0};
    if (troops && named.id == NO_UNIT)
        return NULL;
    if (troops && !has_worth(named))
        return refuse_null(error, NOWHERE, _("%s has no 'points' to measure by."), unit_of(named)->name);
    for (guint index = 0; index < baselines->len * SIDES; index++) {
        Reference reference = {baselines->pdata[index / SIDES], (int32_t)(index % SIDES), named};
        if (reference.baseline->loaded->scenario.ruleset != home->loaded->scenario.ruleset)
            return refuse_null(error, NOWHERE, _("The unit and the reference armies must all use one ruleset."));
        if (!troops && !choose_troops(&reference, error))
            return NULL;
        g_array_append_val(references, reference);
    }
    return g_steal_pointer(&references);
}

/* Takes from a unit whichever of its traits make it a general. */
static void relieve_of_command(const Pricer *pricer, Document *document, Node *unit)
{
    g_auto(LoneUnit) whole = {0};
    if (!muster_alone(pricer, unit, &whole, NULL) || !whole.battle.units[0].build.general)
        return;
    json_t *keys = json_object();
    json_add_record(keys, pricer_ruleset(pricer)->unit_keys, whole.listing.sheet);
    const Node *traits = entry_list(json_to_node(document, keys), "traits");
    json_decref(keys);
    Node *kept = document_node(document, NODE_LIST, NOWHERE);
    for_each_child (trait, traits) {
        g_auto(LoneUnit) lone = {0};
        put_copy(document, unit, "traits", trait);
        if (!muster_alone(pricer, unit, &lone, NULL) || !lone.battle.units[0].build.general)
            node_append(kept, document_copy(document, trait));
    }
    document_put(document, unit, "traits", kept);
}

/* A general is tried in place of the army's own, who serves as an ordinary unit in both trials. So do added troops. */
static void settle_command(const Costing *costing, const Reference *reference, ScenarioSource *source,
                           const Node *on_trial)
{
    const Scenario *scenario = &reference->baseline->loaded->scenario;
    g_autoptr(Pricer) pricer = pricer_new(scenario->ruleset, node_entry(source->root, "house_rules"), NULL, NULL);
    int32_t listed =
        reference->side == 0 ? scenario->first_side_count : scenario->listing_count - scenario->first_side_count;
    int32_t index = 0;
    for_each_child (unit, node_entry(side_node(source->root, reference->side), "units")) {
        bool is_added = index++ >= listed;
        if (pricer && unit != on_trial && (is_added || unit_of(costing->unit)->build.general))
            relieve_of_command(pricer, source->document, (Node *)unit);
    }
}

/* It comes under the same command as the army's last unit, and its player finds it a wing and deploys it. */
static Node *reinforce(ScenarioSource *source, int32_t side, BaselineUnit pick, int64_t points)
{
    Node *units = (Node *)node_entry(side_node(source->root, side), "units");
    Node *unit = detached_unit(source->document, pick.baseline, pick.id);
    const Node *last = units->first;
    while (last->next)
        last = last->next;
    for_each_child (entry, last) {
        const Key *key = unit_key(pick.baseline->loaded->scenario.ruleset, entry->key.folded);
        if (scope_of(key) == SCOPE_ARMY && !key_refers_to(key, "units") && !key_refers_to(key, "wings"))
            document_append_copy(source->document, unit, entry);
    }
    g_autofree char *name = g_strdup_printf("+%d", side * MAX_UNITS + node_count(units));
    put_text(source->document, unit, "name", name);
    put_decimal(source->document, unit, "points", points);
    adopt_traits(source->document, source->root, entry_list(entry_list(pick.baseline->root, "house_rules"), "traits"));
    node_append(units, unit);
    return unit;
}

/* In equal regiments, as near as can be to their listed size. */
static void add_troops(ScenarioSource *source, const Reference *reference, int32_t points)
{
    const Unit *troops = unit_of(reference->troops);
    double lots = (double)WHOLE(points) / troops->points;
    int32_t models = (int32_t)lround(lots * troops->mustered);
    int32_t regiments = lesser(models, greater(1, (int32_t)lround(lots)));
    for (int32_t index = 0; index < regiments; index++) {
        int32_t size = (models + index) / regiments;
        Node *unit =
            reinforce(source, reference->side, reference->troops, (int64_t)troops->points * size / troops->mustered);
        put_decimal(source->document, unit, baseline_size_key(reference->baseline)->name, WHOLE(size));
    }
}

/* The unit bears the points on trial, since the enemy scores it when it falls. */
static bool play_reinforced(const Costing *costing, const Reference *reference, int32_t points, bool with_troops,
                            Estimate *merit, GError **error)
{
    g_auto(ScenarioSource) source = baseline_copy(reference->baseline);
    const Ruleset *ruleset = reference->baseline->loaded->scenario.ruleset;
    /* A newcomer would have no part in a script. */
    for_each_child (entry, reference->baseline->root)
        if (scope_of(key_spelt(ruleset->setting_keys, entry->key.folded)) == SCOPE_SCRIPT)
            node_remove(source.root, entry->key.folded);
    Summary summary;
    const Node *on_trial = with_troops ? NULL : reinforce(&source, reference->side, costing->unit, WHOLE(points));
    if (with_troops)
        add_troops(&source, reference, points);
    settle_command(costing, reference, &source, on_trial);
    if (!series_play(costing->series, &source, &summary, error))
        return false;
    *merit = summary.merit;
    if (reference->side == 1)
        *merit = (Estimate){1 - merit->value, 1 - merit->high, 1 - merit->low};
    return true;
}

/* The errors are added as if independent. Common seeds can only be expected to make the true one smaller. */
static bool measure_points(void *context, Probe *probe, GError **error)
{
    const Costing *costing = context;
    guint count = costing->references->len;
    double lead = 0;
    double squares = 0;
    for (guint index = 0; index < 2 * count; index++) {
        bool with_troops = index % 2;
        Estimate merit;
        if (!play_reinforced(costing, &g_array_index(costing->references, Reference, index / 2), probe->amount,
                             with_troops, &merit, error))
            return false;
        if (!with_troops && (merit.low > LOPSIDED || merit.high < 1 - LOPSIDED))
            warn_once(costing->series->warnings, _("With the unit, a reference battle is all but decided, and tells "
                                                   "little. Use larger or more even armies."));
        lead += (with_troops ? merit.value : -merit.value) / count;
        squares += pow((merit.high - merit.low) / 2 / count, 2);
    }
    probe->share = (Estimate){0.5 + lead, 0.5 + lead - sqrt(squares), 0.5 + lead + sqrt(squares)};
    return true;
}

GArray *cost_of_unit(BaselineUnit unit, const GArray *references, Series *series, GError **error)
{
    Costing costing = {unit, references, series};
    EvenSearch search = {unit_of(unit)->points / ONE, 1, MOST_POINTS, measure_points, &costing, series};
    for (guint index = 0; index < references->len; index++) {
        const Unit *troops = unit_of(g_array_index(references, Reference, index).troops);
        search.least = greater(search.least, troops->points / ONE / troops->mustered);
        search.most = lesser(search.most, divide_up(troops->points, ONE) * MOST_REGIMENTS);
    }
    series->plan.runs = USUAL_PROBES * 2 * (int32_t)references->len;
    return search_even_point(&search, error);
}
