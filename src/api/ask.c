#include <hetman/ask.h>

#include "api/query.h"
#include "api/request.h"
#include "formats/yaml.h"
#include "render/question_help.h"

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

bool query_fill(const hm_query *query, Document *document, Query *filled, hm_error **error)
{
    *filled = query->query;
    return require_seed(filled->seed, error) && source_apply(query->source, document, filled, as_gerror(error));
}

char *hm_query_answer(const hm_query *query, hm_format format, hm_error **error)
{
    g_autoptr(Document) document = document_new();
    Query filled;
    if (!query_fill(query, document, &filled, error))
        return NULL;
    return written_answer(&filled, format, as_gerror(error));
}

static char *answer_request(const Node *request, GError **error)
{
    Arena arena = {0};
    Objection objection = {0};
    Query query;
    bool ready = query_read(request, &arena, &query, &objection) || refuse_objection(error, &objection);
    char *answer = ready ? written_answer(&query, HM_JSON, error) : NULL;
    arena_release(&arena);
    return answer;
}

char *hm_ask_json(const char *request, size_t length, bool *refused)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(GError) error = NULL;
    const Node *tree = request_read(document, request, length, &error);
    char *answer = tree ? answer_request(tree, &error) : NULL;
    if (refused)
        *refused = !answer;
    return answer ? answer : request_refusal(error);
}
