/* Questions answered as studies. */
#include "api/query.h"
#include "api/study.h"
#include "render/study/odds.h"

static void describe_facts(GString *text, const Node *node, const char *path)
{
    if (node->kind == NODE_SCALAR && node->parent->kind == NODE_LIST && node != node->parent->first)
        g_string_append_printf(text, ",%s", node->value.text);
    else if (node->kind == NODE_SCALAR)
        g_string_append_printf(text, "%s%s=%s", text->len ? "   " : "", path, node->value.text);
    for_each_child (child, node) {
        bool named = node->kind == NODE_MAP && !g_str_equal(child->key.folded, LISTED_AS);
        g_autofree char *deeper = g_strconcat(path, named && *path ? "." : "", named ? child->key.text : "", NULL);
        describe_facts(text, child, deeper);
    }
}

/* As they would be typed. */
static char *facts_text(const hm_query *query)
{
    GString *text = g_string_new("");
    describe_facts(text, query->facts, "");
    describe_facts(text, query->rules, "");
    return g_string_free(text, false);
}

hm_study *hm_query_study(const hm_query *query, hm_error **error)
{
    g_autoptr(Document) document = document_new();
    Query filled;
    if (!query_fill(query, document, &filled, error))
        return NULL;
    g_autoptr(Answer) told = answer_query(&filled, false, as_gerror(error));
    g_autoptr(Answer) itemised = told ? answer_query(&filled, true, as_gerror(error)) : NULL;
    g_autofree char *facts = facts_text(query);
    return itemised ? as_study(answer_findings(told, itemised, facts)) : NULL;
}

static bool answer_cell(const hm_query *query, const Grid *grid, int32_t cell, Odds *odds, hm_error **error)
{
    static const char RULE[] = "house_rules.";
    g_autoptr(Document) document = document_new();
    hm_query varied = {.document = document,
                       .facts = document_copy(document, query->facts),
                       .rules = document_copy(document, query->rules)};
    varied.query = (Query){query->query.question, varied.facts, varied.rules};
    for (int32_t axis = 0; axis < grid->axis_count; axis++) {
        g_autofree char *setting = g_strjoin("=", grid->axes[axis].key, grid_value(grid, cell, axis), NULL);
        if (!(g_str_has_prefix(setting, RULE) ? hm_query_set_rule(&varied, setting + strlen(RULE), error)
                                              : hm_query_set_fact(&varied, setting, error)))
            return false;
    }
    g_autoptr(Answer) answer = source_apply(query->source, document, &varied.query, as_gerror(error))
                                   ? answer_query(&varied.query, false, as_gerror(error))
                                   : NULL;
    if (!answer)
        return blame_cell(grid, cell, as_gerror(error));
    *odds = answer->odds;
    odds->spread_count = 0;
    return true;
}

hm_study *hm_query_vary(const hm_query *query, const char *const *facts, const char *shown, hm_error **error)
{
    g_auto(Grid) grid = {0};
    if (!axes_read(&grid, facts, 2, as_gerror(error)))
        return NULL;
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(Odds));
    for (int32_t cell = 0; cell < grid.cell_count; cell++) {
        Odds odds;
        if (!answer_cell(query, &grid, cell, &odds, error))
            return NULL;
        g_array_append_val(cells, odds);
    }
    g_autofree char *fixed = facts_text(query);
    return as_study(
        odds_grid_findings(query->query.question, fixed, &grid, (const Odds *)cells->data, shown, as_gerror(error)));
}
