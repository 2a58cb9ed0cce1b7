#include "referee/call.h"

#include "engine/questions/call.h"
#include "engine/system.h"
#include "engine/wording/translate.h"
#include "referee/writer.h"

#include <stdlib.h>
#include <string.h>

bool seed_from_node(const Node *node, Seed *seed, Objection *objection)
{
    const uint64_t limit = UINT64_C(1) << 53;
    const char *text = node->kind == NODE_SCALAR ? node->value.text : "";
    *seed = (Seed){strtoull(text, NULL, 10)};
    return (*text && !text[strspn(text, "0123456789")] && seed->value < limit) ||
           object_with(objection, _("'seed' must be a whole number below 2^53."));
}

typedef struct JsonReply {
    Reply reply;
    Writer writer;
    Voice voice;
    const Call *call;
    const void *request;
} JsonReply;

static Writer *writer_of(Reply *reply)
{
    return &((JsonReply *)reply)->writer;
}

static void reply_open(Reply *reply, const char *name, char bracket)
{
    writer_open(writer_of(reply), name, bracket);
}

static void reply_close(Reply *reply, char bracket)
{
    writer_close(writer_of(reply), bracket);
}

static void reply_flag(Reply *reply, const char *name, bool value)
{
    writer_flag(writer_of(reply), name, value);
}

static void reply_number(Reply *reply, const char *name, int32_t value)
{
    writer_number(writer_of(reply), name, value);
}

static void reply_text(Reply *reply, const char *name, const char *text)
{
    writer_text(writer_of(reply), name, text);
}

static void reply_note(Reply *reply, const char *name, Note note, NotePart part)
{
    char rule[RULE_NUMBER_SIZE];
    Text text;
    FILE *out = text_open(&text);
    if (part == NOTE_RULE)
        fputs(note_rule(note.id, rule), out);
    else
        (part == NOTE_WORDS ? say_note : say_cited)(out, &((JsonReply *)reply)->voice, note);
    writer_take_text(writer_of(reply), name, &text);
}

static const char *unit_name(const void *context, Named what, int32_t unit)
{
    (void)what;
    const JsonReply *json = context;
    return json->call->unit_name(json->request, unit);
}

static char *write_reply(const Call *call, CallInput input, Objection *objection)
{
    JsonReply json = {{reply_open, reply_close, reply_flag, reply_number, reply_text, reply_note},
                      .voice = {unit_name, &json},
                      .call = call,
                      .request = input.request};
    writer_start(&json.writer);
    Note refusal = call->answer(input, &json.reply);
    char *reply = writer_finish(&json.writer);
    if (refusal.id == NO_NOTE)
        return reply;
    free(reply);
    object_by_note(objection, &json.voice, refusal);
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
