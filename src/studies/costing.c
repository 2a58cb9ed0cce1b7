#include "studies/costing.h"

#include "engine/battle/ruleset.h"
#include "engine/wording/translate.h"
#include "formats/scenario_keys.h"

#include <math.h>

enum { MOST_REGIMENTS = 30, MOST_POINTS = 1000000 };
#define LOPSIDED 0.95

typedef struct Costing {
    Pick unit;
    const GArray *references;
    Series *series;
} Costing;

static bool is_priced(Pick pick)
{
    /* On a field, a unit with no `points` has only a nominal price. */
    const Scenario *scenario = &pick.draft->loaded->scenario;
    return (scenario->listings[pick.id].posting.identity.has_points || !scenario->field_rules) &&
           picked(pick)->points > 0;
}

static int32_t plainness(Pick pick)
{
    const Node *node = pick.draft->loaded->unit_nodes->pdata[pick.id];
    const Unit *unit = picked(pick);
    return 8 * (unit->mustered > 1) + 4 * !node_entry(node, "traits") + 2 * (unit->build.range == 0) +
           (unit->build.figure == FIGURE_FOOT);
}

static bool choose_troops(Reference *reference, GError **error)
{
    const Battle *opening = &reference->draft->loaded->opening;
    for_each_of_side (id, opening, reference->side) {
        Pick pick = {reference->draft, id};
        if (is_priced(pick) && (!reference->troops.draft || plainness(pick) > plainness(reference->troops)))
            reference->troops = pick;
    }
    return reference->troops.draft || refuse_at(error, NOWHERE, _("%s has no unit with 'points' to measure by."),
                                                opening->scenario->sides[reference->side].name);
}

static bool find_troops(const Draft *home, const char *name, Pick *troops, GError **error)
{
    *troops = (Pick){home, draft_find_unit(home, name, error)};
    return troops->id != NO_UNIT &&
           (is_priced(*troops) ||
            refuse_at(error, NOWHERE, _("%s has no 'points' to measure by."), picked(*troops)->name));
}

GArray *references_of(const GPtrArray *drafts, const Draft *home, const char *troops, GError **error)
{
    g_autoptr(GArray) references = g_array_new(false, false, sizeof(Reference));
    Pick named = {0};
    if (!require_sizes(home, error) || (troops && !find_troops(home, troops, &named, error)))
        return NULL;
    for (guint index = 0; index < drafts->len * SIDES; index++) {
        Reference reference = {drafts->pdata[index / SIDES], (int32_t)(index % SIDES), named};
        if (reference.draft->loaded->scenario.ruleset != home->loaded->scenario.ruleset) {
            refuse_at(error, NOWHERE, _("The unit and the reference armies must all use one ruleset."));
            return NULL;
        }
        if (!troops && !choose_troops(&reference, error))
            return NULL;
        g_array_append_val(references, reference);
    }
    return g_steal_pointer(&references);
}

/* Without any script, which a newcomer would have no part in. */
static ScenarioSource reference_source(const Reference *reference)
{
    ScenarioSource source = draft_copy(reference->draft);
    for_each_child (entry, reference->draft->root)
        if (scope_of(key_spelt(reference->draft->loaded->scenario.ruleset->setting_keys, entry->key.folded)) ==
            SCOPE_SCRIPT)
            node_remove(source.root, entry->key.folded);
    return source;
}

/* It comes under the same command as the army's last unit, and its player deploys it. */
static Node *reinforce(ScenarioSource *source, int32_t side, Pick pick, int64_t price)
{
    Node *units = (Node *)node_entry(side_node(source->root, side), "units");
    Node *unit = loose_unit(source->document, pick.draft, pick.id);
    const Node *last = units->first;
    while (last->next)
        last = last->next;
    for_each_child (entry, last) {
        const Key *key = unit_key(pick.draft->loaded->scenario.ruleset, entry->key.folded);
        if (scope_of(key) == SCOPE_ARMY && !key_refers_to(key, "units"))
            document_append_copy(source->document, unit, entry);
    }
    g_autofree char *name = g_strdup_printf("+%d", side * MAX_UNITS + node_count(units));
    put_text(source->document, unit, "name", name);
    put_decimal(source->document, unit, "points", price);
    const Node *house_rules = node_entry(pick.draft->root, "house_rules");
    adopt_traits(source->document, source->root, house_rules ? node_entry(house_rules, "traits") : NULL);
    node_append(units, unit);
    return unit;
}

/* In equal regiments, as near as can be to their listed size. */
static void add_troops(ScenarioSource *source, const Reference *reference, int32_t points)
{
    const Unit *troops = picked(reference->troops);
    double lots = (double)WHOLE(points) / troops->points;
    int32_t models = (int32_t)lround(lots * troops->mustered);
    int32_t regiments = lesser(models, greater(1, (int32_t)lround(lots)));
    for (int32_t index = 0; index < regiments; index++) {
        int32_t size = (models + index) / regiments;
        Node *unit =
            reinforce(source, reference->side, reference->troops, (int64_t)troops->points * size / troops->mustered);
        put_decimal(source->document, unit, draft_size_key(reference->draft)->name, WHOLE(size));
    }
}

/* The unit bears the price on trial, since the enemy scores it when it falls. */
static bool play_reinforced(const Costing *costing, const Reference *reference, int32_t points, bool with_troops,
                            Estimate *merit, GError **error)
{
    g_auto(ScenarioSource) source = reference_source(reference);
    Summary summary;
    if (with_troops)
        add_troops(&source, reference, points);
    else
        reinforce(&source, reference->side, costing->unit, WHOLE(points));
    if (!series_play(costing->series, &source, &summary, error))
        return false;
    *merit = summary.merit;
    if (reference->side == 1)
        *merit = (Estimate){1 - merit->value, 1 - merit->high, 1 - merit->low};
    return true;
}

/* The errors are added as if independent. Common seeds can only be expected to make the true one smaller. */
static bool measure_points(void *context, int32_t points, Estimate *share, GError **error)
{
    const Costing *costing = context;
    guint count = costing->references->len;
    double lead = 0;
    double squares = 0;
    for (guint index = 0; index < 2 * count; index++) {
        bool with_troops = index % 2;
        Estimate merit;
        if (!play_reinforced(costing, &g_array_index(costing->references, Reference, index / 2), points, with_troops,
                             &merit, error))
            return false;
        if (!with_troops && (merit.low > LOPSIDED || merit.high < 1 - LOPSIDED))
            warn_once(costing->series->warnings, _("With the unit, a reference battle is all but decided, and tells "
                                                   "little. Use larger or more even armies."));
        lead += (with_troops ? merit.value : -merit.value) / count;
        squares += pow((merit.high - merit.low) / 2 / count, 2);
    }
    *share = (Estimate){0.5 + lead, 0.5 + lead - sqrt(squares), 0.5 + lead + sqrt(squares)};
    return true;
}

GArray *cost_unit(Pick unit, const GArray *references, Series *series, GError **error)
{
    Costing costing = {unit, references, series};
    CrossingSearch search = {picked(unit)->points / ONE, 1, MOST_POINTS, measure_points, &costing, series};
    for (guint index = 0; index < references->len; index++) {
        const Unit *troops = picked(g_array_index(references, Reference, index).troops);
        search.least = greater(search.least, troops->points / ONE / troops->mustered);
        search.most = lesser(search.most, divide_up(troops->points, ONE) * MOST_REGIMENTS);
    }
    series->plan.runs = USUAL_PROBES * 2 * (int32_t)references->len;
    return search_crossing(&search, error);
}
