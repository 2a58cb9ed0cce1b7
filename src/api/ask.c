/* Questions from a real table: one answer, a study of many, or a call from the browser. */
#include "api/bridge.h"
#include "engine/wording/say_key.h"
#include "engine/wording/translate.h"
#include "formats/rulebook.h"
#include "formats/yaml.h"
#include "render/catalogue.h"
#include "render/study/findings.h"

#include <hetman/ask.h>
#include <hetman/referee.h>

struct hm_query {
    Query query;
    Document *document;
    Node *facts, *rules;
    int32_t *faces;
    Source *source;
};

char *hm_questions_describe(hm_format format)
{
    return format == HM_JSON ? json_finish(questions_json()) : questions_text();
}

char *hm_question_describe(const char *question, hm_format format, hm_error **error)
{
    const Question *found = question_named(question, as_gerror(error));
    if (!found)
        return NULL;
    return format == HM_JSON ? json_finish(question_help_json(found)) : question_help_text(found);
}

hm_query *hm_query_new(const char *question, hm_error **error)
{
    const Question *found = question_named(question, as_gerror(error));
    if (!found)
        return NULL;
    hm_query *query = g_new0(hm_query, 1);
    query->document = document_new();
    query->facts = document_node(query->document, NODE_MAP, NOWHERE);
    query->rules = document_node(query->document, NODE_MAP, NOWHERE);
    query->query = (Query){.question = found, .facts = query->facts, .rules = query->rules};
    return query;
}

void hm_query_free(hm_query *query)
{
    if (!query)
        return;
    document_free(query->document);
    source_free(query->source);
    g_free(query->faces);
    g_free(query);
}

/* Turns `unit: Spearmen` into a map, so that a later `unit.models=12` adds to it and does not replace it. */
static void open_unit_names(hm_query *query)
{
    for_each_child (fact, query->facts) {
        if (fact->kind != NODE_SCALAR || !is_unit_fact(query->query.question, fact->key.folded))
            continue;
        Node *unit = document_node(query->document, NODE_MAP, fact->value.place);
        document_put(query->document, unit, LISTED_AS, document_copy(query->document, fact));
        document_put(query->document, query->facts, fact->key.text, unit);
    }
}

bool hm_query_load_facts(hm_query *query, const char *path, hm_error **error)
{
    Node *facts = yaml_read_file(query->document, path, as_gerror(error));
    if (!facts)
        return false;
    if (facts->kind != NODE_MAP)
        return refuse_fault(as_gerror(error), &(Fault){.kind = FAULT_NOT_A_MAP, .node = facts});
    query->query.facts = query->facts = facts;
    open_unit_names(query);
    return true;
}

bool hm_query_load_units(hm_query *query, const char *path, hm_error **error)
{
    source_free(query->source);
    query->source = source_read(path, as_gerror(error));
    return query->source != NULL;
}

const char *hm_query_warning(const hm_query *query, size_t index)
{
    return query->source ? source_warning(query->source, index) : NULL;
}

bool hm_query_set_fact(hm_query *query, const char *assignment, hm_error **error)
{
    g_autofree char *name = g_utf8_make_valid(assignment, (gssize)strcspn(assignment, "="));
    g_autofree char *folded = fold_name(name);
    const char *value = strchr(assignment, '=');
    g_autofree char *naming =
        value && is_unit_fact(query->query.question, folded) ? g_strconcat(name, "." LISTED_AS, value, NULL) : NULL;
    return document_assign(query->document, query->facts, naming ? naming : assignment, as_gerror(error));
}

bool hm_query_set_rule(hm_query *query, const char *assignment, hm_error **error)
{
    return document_assign(query->document, query->rules, assignment, as_gerror(error));
}

void hm_query_roll(hm_query *query, uint64_t seed)
{
    query->query.dice = ROLLED;
    query->query.seed = seed;
}

void hm_query_use_dice(hm_query *query, const int32_t *faces, size_t count)
{
    g_free(query->faces);
    query->query.faces = query->faces = g_memdup2(faces, count * sizeof *faces);
    query->query.face_count = (int32_t)count;
    query->query.dice = TABLE_DICE;
}

void hm_query_draw_spreads(hm_query *query)
{
    query->query.draws_spreads = true;
}

static char *written_answer(const Query *query, hm_format format, GError **error)
{
    g_autoptr(Answer) answer = answer_query(query, format == HM_JSON, error);
    if (!answer)
        return NULL;
    return format == HM_JSON ? answer_json(answer) : answer_text(answer);
}

/* The query as it is to be answered, with the units that it names written out in `document`. */
static bool query_fill(const hm_query *query, Document *document, Query *filled, hm_error **error)
{
    *filled = query->query;
    return require_seed(filled->seed, error) && source_apply(query->source, document, filled, as_gerror(error));
}

char *hm_query_answer(const hm_query *query, hm_format format, hm_error **error)
{
    g_autoptr(Document) document = document_new();
    Query filled;
    return query_fill(query, document, &filled, error) ? written_answer(&filled, format, as_gerror(error)) : NULL;
}

/* Calls that take JSON and give JSON. */

static Node *request_read(Document *document, const char *request, size_t length, GError **error)
{
    enum { MAX_REQUEST_MIB = 1 };
    if (length > (size_t)MAX_REQUEST_MIB << 20) {
        refuse_at(error, NOWHERE, _("A request is longer than %d MiB, which is the limit."), MAX_REQUEST_MIB);
        return NULL;
    }
    if (!json_fits(request, length, MAX_JSON_VALUES, NOWHERE, error))
        return NULL;
    json_error_t syntax;
    g_autoptr(Json) json = json_loadb(request, length, JSON_REJECT_DUPLICATES, &syntax);
    if (!json) {
        refuse_at(error, NOWHERE, _("This is not valid JSON: %s, at column %d."), syntax.text, syntax.column);
        return NULL;
    }
    return json_to_node(document, json);
}

static char *request_refusal(const GError *error)
{
    return json_finish(json_pack("{ss}", "error", error->message));
}

static char *answer_request(Document *document, const Node *request, GError **error)
{
    Objection objection = {0};
    Query query;
    bool ready = query_read(document, request, &query, &objection) || refuse_objection(error, &objection);
    return ready ? written_answer(&query, HM_JSON, error) : NULL;
}

char *hm_ask_json(const char *request, size_t length, bool *refused)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(GError) error = NULL;
    const Node *tree = request_read(document, request, length, &error);
    char *answer = tree ? answer_request(document, tree, &error) : NULL;
    if (refused)
        *refused = !answer;
    return answer ? answer : request_refusal(error);
}

char *hm_referee_catalogue(void)
{
    return json_finish(catalogue_json());
}

static json_t *path_json(const Node *node)
{
    json_t *path = node->parent ? path_json(node->parent) : json_array();
    if (node->key.text)
        json_array_append_new(path, json_string(node->key.text));
    return path;
}

/* It may quote the start of a long value, which may end inside a character. */
static char *objection_json(const Objection *objection)
{
    Text text;
    FILE *out = text_open(&text);
    if (objection->sentence)
        fputs(objection->sentence, out);
    else
        say_fault(out, &objection->fault);
    g_autofree char *sentence = text_close(&text);
    json_t *json = json_pack("{soso*}", "error", json_of_text(g_utf8_make_valid(sentence, -1)), "at",
                             objection->sentence ? NULL : path_json(objection->fault.node));
    if (objection->needs.purpose)
        json_object_set_new(json, "needs",
                            json_pack("{sisiss}", "count", objection->needs.count, "sides", objection->needs.sides,
                                      "purpose", objection->needs.purpose));
    return json_finish(json);
}

/* Each check is one sentence. NULL with an objection. */
static char *answer_form(Document *document, const Node *request, Objection *objection)
{
    Query query;
    if (!query_read(document, request, &query, objection))
        return NULL;
    /* So that a message says 'unit.morale', as the form does, and not 'facts.unit.morale'. */
    Node *facts = (Node *)query.facts;
    if (facts) {
        facts->key = (Spelling){0};
        facts->parent = NULL;
    }
    g_autoptr(Answer) answer = answer_new(&query, false, objection);
    return answer ? answer_json(answer) : NULL;
}

char *hm_referee_call(const char *call, const char *request, size_t length, bool *refused)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(GError) error = NULL;
    g_auto(Objection) objection = {0};
    const Node *tree = g_str_equal(call, "ask") ? request_read(document, request, length, &error)
                                                : refuse_null(&error, NOWHERE, _("The referee has no such call."));
    char *answer = tree ? answer_form(document, tree, &objection) : NULL;
    if (refused)
        *refused = !answer;
    return answer ? answer : tree ? objection_json(&objection) : request_refusal(error);
}

/* Questions answered as studies. */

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
