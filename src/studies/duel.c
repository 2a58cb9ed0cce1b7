#include "studies/duel.h"

#include "engine/battle/ruleset.h"

/* In inches. Both units have one price, so that the winner is the one that did the more harm. */
enum { FIELD_SIZE = 48, APART = 20, DUEL_TURNS = 12, COMMON_PRICE = 100, AS_LISTED = 0 };

typedef struct MatchUp {
    const Draft *draft;
    UnitId units[SIDES];
    Series *series;
} MatchUp;

static void post_duellist(Document *document, Node *node, const Battle *opening, UnitId id, int32_t side)
{
    int32_t inch = opening->ruleset->field->inch;
    g_autofree char *place =
        g_strdup_printf("%d,%d", FIELD_SIZE / 2 * inch / ONE, (FIELD_SIZE + (side ? APART : -APART)) / 2 * inch / ONE);
    put_text(document, node, "at", place);
    /* K20 shoots unless it expects to win a charge; K19 goes straight in. */
    put_text(document, node, "card", opening->units[id].build.range > 0 ? "8D" : "2D");
}

static Node *duellist_side(Document *document, const MatchUp *duel, int32_t side, int32_t size)
{
    const LoadedScenario *loaded = duel->draft->loaded;
    UnitId id = duel->units[side];
    Node *unit = loose_unit(document, duel->draft, id);
    put_decimal(document, unit, "points", WHOLE(COMMON_PRICE));
    if (size != AS_LISTED)
        put_decimal(document, unit, draft_size_key(duel->draft)->name, WHOLE(size));
    if (loaded->scenario.field_rules)
        post_duellist(document, unit, &loaded->opening, id, side);
    Node *node = document_node(document, NODE_MAP, NOWHERE);
    put_text(document, node, "player", PLAYER_NAMES[loaded->players[loaded->opening.units[id].side]]);
    node_append(put_branch(document, node, "units", NODE_LIST), unit);
    return node;
}

static ScenarioSource duel_source(const MatchUp *duel, int32_t size)
{
    static const char *const KEPT[] = {"rules", "house_rules"};
    const FieldRuleset *field_rules = duel->draft->loaded->scenario.ruleset->field;
    Document *document = document_new();
    Node *root = document_node(document, NODE_MAP, NOWHERE);
    for (int index = 0; index < COUNT_OF(KEPT); index++)
        if (node_entry(duel->draft->root, KEPT[index]))
            document_put(document, root, KEPT[index],
                         document_copy(document, node_entry(duel->draft->root, KEPT[index])));
    if (field_rules) {
        Node *field = put_branch(document, root, "field", NODE_MAP);
        put_decimal(document, field, "width", FIELD_SIZE * field_rules->inch);
        put_decimal(document, field, "depth", FIELD_SIZE * field_rules->inch);
        put_decimal(document, root, "turns", WHOLE(DUEL_TURNS));
    }
    for (int32_t side = 0; side < SIDES; side++)
        node_append(put_branch(document, root, "sides", NODE_LIST),
                    duellist_side(document, duel, side, side == 0 ? size : AS_LISTED));
    return (ScenarioSource){document, root};
}

static bool fight(const MatchUp *duel, int32_t size, Summary *summary, GError **error)
{
    g_auto(ScenarioSource) source = duel_source(duel, size);
    duel->series->plan.swap = false; /* the ground is bare, and the first turn is rolled for */
    return series_play(duel->series, &source, summary, error);
}

static bool measure_size(void *duel, int32_t size, Estimate *share, GError **error)
{
    Summary summary = {0};
    bool fought = fight(duel, size, &summary, error);
    *share = summary.merit;
    return fought;
}

GArray *even_size(const Draft *draft, UnitId unit, UnitId enemy, Series *series, GError **error)
{
    if (!require_sizes(draft, error))
        return NULL;
    MatchUp duel = {draft, {unit, enemy}, series};
    series->plan.runs = USUAL_PROBES;
    return search_crossing(&(CrossingSearch){draft->loaded->opening.units[unit].mustered, 1, draft_size_key(draft)->max,
                                             measure_size, &duel, series},
                           error);
}

GArray *match_ups(const Draft *draft, Series *series, GError **error)
{
    if (!require_sizes(draft, error))
        return NULL;
    const Scenario *scenario = &draft->loaded->scenario;
    int32_t enemies = scenario->listing_count - scenario->first_side_count;
    g_autoptr(GArray) summaries = g_array_new(false, false, sizeof(Summary));
    series->plan.runs = scenario->first_side_count * enemies;
    for (int32_t pair = 0; pair < scenario->first_side_count * enemies && !series->stopped; pair++) {
        MatchUp duel = {draft, {pair / enemies, scenario->first_side_count + pair % enemies}, series};
        Summary summary;
        if (!fight(&duel, AS_LISTED, &summary, error))
            return NULL;
        g_array_append_val(summaries, summary);
    }
    return g_steal_pointer(&summaries);
}
