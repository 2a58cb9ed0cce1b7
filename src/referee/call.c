#include "referee/call.h"

#include "engine/wording/translate.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct ArenaBlock {
    struct ArenaBlock *earlier;
    max_align_t memory[];
} ArenaBlock;

void *arena_borrow(Arena *arena, size_t size)
{
    ArenaBlock *block = allocated(calloc(1, sizeof *block + size));
    block->earlier = arena->latest;
    arena->latest = block;
    return block->memory;
}

void arena_release(Arena *arena)
{
    while (arena->latest) {
        ArenaBlock *earlier = arena->latest->earlier;
        free(arena->latest);
        arena->latest = earlier;
    }
}

/* A question, from a request. */

static bool seed_from_node(const Node *node, Seed *seed, Objection *objection)
{
    const uint64_t limit = UINT64_C(1) << 53;
    const char *text = node->kind == NODE_SCALAR ? node->value.text : "";
    *seed = (Seed){strtoull(text, NULL, 10)};
    return (*text && !text[strspn(text, "0123456789")] && seed->value < limit) ||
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

/* A question's odds, with each check as one sentence; and with `seed` or `dice`, one throw. NULL with an objection. */
static char *call_ask(Node *request, BookFinder *find_book, Arena *arena, Objection *objection)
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

/* The calls that the systems bring. */

typedef struct CallInHand {
    const Call *call;
    const void *request;
} CallInHand;

static const char *unit_name(const void *context, Named what, int32_t unit)
{
    (void)what;
    const CallInHand *in_hand = context;
    return in_hand->call->unit_name(in_hand->request, unit);
}

static char *write_reply(const Call *call, CallInput input, Objection *objection)
{
    Voice voice = {unit_name, &(CallInHand){call, input.request}};
    JsonReply json;
    Note refusal = call->answer(input, reply_start(&json, &voice));
    char *reply = reply_finish(&json);
    if (refusal.id == NO_NOTE)
        return reply;
    free(reply);
    object_by_note(objection, &voice, refusal);
    return NULL;
}

static char *answer_call(const Call *call, const Node *request, BookFinder *find_book, Arena *arena,
                         Objection *objection)
{
    static const Key RULES_KEYS[] = {{.name = "rules", KEY_NODE}, {0}};
    static const Key SEED_KEYS[] = {{"seed", KEY_NODE, .required = true}, {0}};
    CallInput input = {arena_borrow(arena, call->size)};
    const Node *house_rules = NULL;
    const Node *seed = NULL;
    Binding bindings[MAX_BINDINGS] = {{call->keys, input.request}};
    int count = 1;
    if (call->rulebook)
        bindings[count++] = (Binding){RULES_KEYS, (void *)&house_rules};
    if (call->needs_seed)
        bindings[count++] = (Binding){SEED_KEYS, (void *)&seed};
    keys_initialise(call->keys, input.request);
    if (!bind_map(request, bindings, count, &objection->fault) ||
        (seed && !seed_from_node(seed, &input.seed, objection)))
        return NULL;

    void *rules = call->rulebook ? settings_copy(call->rulebook, find_book(call->rulebook).defaults) : NULL;
    input.rules = rules;
    bool read = !rules || !house_rules || bind_record(house_rules, call->rulebook->keys, rules, &objection->fault);
    char *reply = read ? write_reply(call, input, objection) : NULL;
    free(rules);
    return reply;
}

static const Call *find_call(const char *name)
{
    for (int index = 0; system_at(index); index++)
        for (const Call *call = system_at(index)->calls; call && call->name; call++)
            if (strcmp(call->name, name) == 0)
                return call;
    return NULL;
}

char *referee_call(const char *name, Node *request, BookFinder *find_book, bool *refused)
{
    Arena arena = {0};
    Objection objection = {0};
    const Call *call = find_call(name);
    char *reply = NULL;
    if (call)
        reply = answer_call(call, request, find_book, &arena, &objection);
    else if (strcmp(name, "ask") == 0)
        reply = call_ask(request, find_book, &arena, &objection);
    else
        object_with(&objection, _("The referee has no such call."));
    if (!reply && refused)
        *refused = true;
    if (!reply)
        reply = objection_json(&objection);
    objection_clear(&objection);
    arena_release(&arena);
    return reply;
}
