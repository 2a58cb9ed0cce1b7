#include "formats/query.h"

#include "engine/system.h"
#include "engine/wording/say_key.h"
#include "engine/wording/translate.h"

#include <stdlib.h>
#include <string.h>

void objection_clear(Objection *objection)
{
    g_free(objection->sentence);
    g_free(objection->needs.purpose);
    *objection = (Objection){0};
}

bool refuse_objection(GError **error, Objection *objection)
{
    if (objection->sentence)
        refuse_at(error, NOWHERE, "%s", objection->sentence);
    else
        refuse_fault(error, &objection->fault);
    objection_clear(objection);
    return false;
}

static bool object_with(Objection *objection, const char *sentence)
{
    objection->sentence = g_strdup(sentence);
    return false;
}

static bool read_seed(const Node *node, uint64_t *seed, Objection *objection)
{
    const uint64_t limit = UINT64_C(1) << 53;
    const char *text = node->kind == NODE_SCALAR ? node->value.text : "";
    *seed = strtoull(text, NULL, 10);
    return (*text && !text[strspn(text, "0123456789")] && *seed < limit) ||
           object_with(objection, _("'seed' must be a whole number below 2^53."));
}

typedef struct AskRequest {
    char ask[NAME_SIZE];
    const Node *facts, *rules, *seed, *dice;
} AskRequest;

static const Key REQUEST_KEYS[] = {
    {"ask", KEY_TEXT, offsetof(AskRequest, ask), .size = NAME_SIZE, .required = true},
    {"facts", KEY_NODE, .offset = offsetof(AskRequest, facts)},
    {"rules", KEY_NODE, .offset = offsetof(AskRequest, rules)},
    {"seed", KEY_NODE, .offset = offsetof(AskRequest, seed)},
    {"dice", KEY_NODE, .offset = offsetof(AskRequest, dice)},
    {0},
};

static const Question *question_find(const char *name, Objection *objection)
{
    for (int index = 0; question_at(index); index++)
        if (g_ascii_strcasecmp(question_at(index)->name, name) == 0)
            return question_at(index);
    Nearest nearest = nearest_to(name);
    for (int index = 0; question_at(index); index++)
        nearest_offer(&nearest, question_at(index)->name);
    g_autofree char *given = g_strndup(name, NAME_SIZE);
    Text text;
    fprintf(text_open(&text), _("There is no question '%s'."), given);
    nearest_suggest(text.out, &nearest);
    objection->sentence = text_close(&text);
    return NULL;
}

const Question *question_named(const char *name, GError **error)
{
    Objection objection = {0};
    const Question *question = question_find(name, &objection);
    if (!question)
        refuse_objection(error, &objection);
    return question;
}

static bool read_faces(Document *document, const Node *dice, Query *query, Objection *objection)
{
    static const Key FACE = {"die", KEY_INTEGER, .max = 1000};
    if (dice->kind != NODE_LIST)
        return object_with(objection, _("'dice' must be a list of numbers."));
    int32_t *faces = document_alloc(document, node_count(dice) * sizeof *faces);
    query->faces = faces;
    query->dice = TABLE_DICE;
    for_each_child (die, dice)
        if (!bind_value(die, &FACE, &faces[query->face_count++], &objection->fault))
            return false;
    return true;
}

bool query_read(Document *document, const Node *tree, Query *query, Objection *objection)
{
    AskRequest request = {0};
    if (!bind_record(tree, REQUEST_KEYS, &request, &objection->fault))
        return false;
    *query = (Query){question_find(request.ask, objection), request.facts, request.rules, ODDS_ONLY};
    if (!query->question)
        return false;
    if (request.seed && request.dice)
        return object_with(objection, _("Give 'seed' or 'dice', not both."));
    if (!request.seed)
        return !request.dice || read_faces(document, request.dice, query, objection);
    query->dice = ROLLED;
    return read_seed(request.seed, &query->seed, objection);
}
