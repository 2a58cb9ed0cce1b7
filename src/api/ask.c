#include <hetman/ask.h>

#include "api/query.h"
#include "formats/yaml.h"
#include "report/question_help.h"
#include "wording/translate.h"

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
    if (facts->kind != NODE_MAP && facts->kind != NODE_EMPTY)
        return refuse_fault(as_gerror(error), &(Fault){.kind = FAULT_NOT_A_MAP, .node = facts});
    facts->kind = NODE_MAP;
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

char *hm_query_answer(const hm_query *query, hm_format format, hm_error **error)
{
    g_autoptr(Document) document = document_new();
    Query filled = query->query;
    if (!source_apply(query->source, document, &filled, as_gerror(error)))
        return NULL;
    return written_answer(&filled, format, as_gerror(error));
}

typedef struct Request {
    char ask[NAME_SIZE];
    const Node *facts, *rules, *seed, *dice;
} Request;

static const Key REQUEST_KEYS[] = {
    {"ask", KEY_TEXT, offsetof(Request, ask), .size = NAME_SIZE, .required = true},
    {"facts", KEY_NODE, .offset = offsetof(Request, facts)},
    {"rules", KEY_NODE, .offset = offsetof(Request, rules)},
    {"seed", KEY_NODE, .offset = offsetof(Request, seed)},
    {"dice", KEY_NODE, .offset = offsetof(Request, dice)},
    {0},
};

static bool read_request_dice(hm_query *query, const Request *request, GError **error)
{
    static const Key FACE = {"die", KEY_INTEGER, .min = 0, .max = 1000};
    guint64 seed = 0;
    if (request->seed && request->dice)
        return refuse_at(error, NOWHERE, _("Give 'seed' or 'dice', not both."));
    if (request->seed &&
        (request->seed->kind != NODE_SCALAR ||
         !g_ascii_string_to_unsigned(request->seed->value.text, 10, 0, HM_SEED_LIMIT - 1, &seed, NULL)))
        return refuse_at(error, NOWHERE, _("'seed' must be a whole number below 2^53."));
    if (request->seed)
        hm_query_roll(query, seed);
    if (!request->dice)
        return true;
    if (request->dice->kind != NODE_LIST)
        return refuse_at(error, NOWHERE, _("'dice' must be a list of numbers."));

    int32_t *faces = g_new(int32_t, node_count(request->dice) + 1);
    query->query.faces = query->faces = faces;
    query->query.dice = TABLE_DICE;
    Fault fault;
    for_each_child (die, request->dice)
        if (!bind_value(die, &FACE, &faces[query->query.face_count++], &fault))
            return refuse_fault(error, &fault);
    return true;
}

static char *answer_request(const json_t *json, GError **error)
{
    g_autoptr(Document) document = document_new();
    Request request = {0};
    if (!read_record(json_to_node(document, json), REQUEST_KEYS, &request, error))
        return NULL;
    hm_query query = {.query = {question_named(request.ask, error), request.facts, request.rules, .dice = ODDS_ONLY}};
    bool ready = query.query.question && read_request_dice(&query, &request, error);
    char *answer = ready ? written_answer(&query.query, HM_JSON, error) : NULL;
    g_free(query.faces);
    return answer;
}

char *hm_ask_json(const char *request, size_t length, bool *refused)
{
    enum { MAX_REQUEST_MIB = 1 };
    g_autoptr(GError) error = NULL;
    json_error_t syntax;
    bool too_long = length > (size_t)MAX_REQUEST_MIB << 20;
    json_t *json = too_long ? NULL : json_loadb(request, length, JSON_REJECT_DUPLICATES, &syntax);
    if (too_long)
        refuse_at(&error, NOWHERE, _("A request is longer than %d MiB, which is the limit."), MAX_REQUEST_MIB);
    else if (!json)
        refuse_at(&error, NOWHERE, _("This is not valid JSON: %s, at column %d."), syntax.text, syntax.column);
    char *answer = json ? answer_request(json, &error) : NULL;
    json_decref(json);
    if (!answer && refused)
        *refused = true;
    return answer ? answer : json_finish(json_pack("{ss}", "error", error->message));
}
