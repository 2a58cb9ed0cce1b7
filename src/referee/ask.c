/* A question, from a request. */
#include "engine/wording/nearest.h"
#include "engine/wording/translate.h"
#include "referee/answer.h"
#include "referee/call.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct AskRequest {
    char ask[NAME_SIZE];
    const Node *facts, *rules, *seed, *dice;
} AskRequest;

static const Key REQUEST_KEYS[] = {
    {"ask", KEY_TEXT, offsetof(AskRequest, ask), .size = NAME_SIZE, .required = true},
    {TREE_KEY(AskRequest, facts)},
    {TREE_KEY(AskRequest, rules)},
    {TREE_KEY(AskRequest, seed)},
    {TREE_KEY(AskRequest, dice)},
    {0},
};

const Question *question_find(const char *name, Objection *objection)
{
    for (int index = 0; question_at(index); index++)
        if (strcasecmp(question_at(index)->name, name) == 0)
            return question_at(index);
    Nearest nearest = nearest_to(name);
    for (int index = 0; question_at(index); index++)
        nearest_offer(&nearest, question_at(index)->name);
    char *given = allocated(strndup(name, NAME_SIZE));
    Text text;
    fprintf(text_open(&text), _("There is no question '%s'."), given);
    free(given);
    nearest_suggest(text.out, &nearest);
    objection->sentence = text_close(&text);
    return NULL;
}

static bool read_faces(const Node *dice, Arena *arena, Query *query, Objection *objection)
{
    static const Key FACE = {"die", KEY_INTEGER, .max = 1000};
    if (dice->kind != NODE_LIST)
        return object_with(objection, _("'dice' must be a list of numbers."));
    int32_t *faces = arena_borrow(arena, node_count(dice) * sizeof *faces);
    query->faces = faces;
    query->dice = TABLE_DICE;
    for_each_child (die, dice)
        if (!bind_value(die, &FACE, &faces[query->face_count++], &objection->fault))
            return false;
    return true;
}

bool query_read(const Node *tree, Arena *arena, Query *query, Objection *objection)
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
        return !request.dice || read_faces(request.dice, arena, query, objection);
    Seed seed;
    bool is_seed = seed_from_node(request.seed, &seed, objection);
    query->dice = ROLLED;
    query->seed = seed.value;
    return is_seed;
}

/* So that a message says 'unit.morale', as the form does, and not 'facts.unit.morale'. */
static void make_root(Node *node)
{
    node->key = (Spelling){0};
    node->parent = NULL;
}

char *call_ask(Node *request, BookFinder *find_book, Arena *arena, Objection *objection)
{
    Query query;
    if (!query_read(request, arena, &query, objection))
        return NULL;
    if (query.facts)
        make_root((Node *)query.facts);
    Answer *answer = answer_new(&query, find_book, false, objection);
    if (!answer)
        return NULL;
    char *reply = answer_json(answer);
    answer_free(answer);
    return reply;
}
