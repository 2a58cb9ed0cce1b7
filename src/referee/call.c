#include "referee/call.h"

#include "engine/wording/translate.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    char *(*answer)(Call *call);
} CALLS[] = {
    {"ask", call_ask},
    {"carry", call_carry},
    {"deal", call_deal},
    {"order", call_order},
    {"enlist_fantasy", call_enlist_fantasy},
    {"enlist_medieval", call_enlist_medieval},
};

static char *answer_call(const char *name, Call *call)
{
    for (int index = 0; index < COUNT_OF(CALLS); index++)
        if (strcmp(CALLS[index].name, name) == 0)
            return CALLS[index].answer(call);
    object_with(&call->objection, _("The referee has no such call."));
    return NULL;
}

char *referee_call(const char *name, Node *request, BookFinder *find_book, bool *refused)
{
    Call call = {request, find_book};
    char *reply = answer_call(name, &call);
    if (!reply && refused)
        *refused = true;
    if (!reply)
        reply = objection_json(&call.objection);
    objection_clear(&call.objection);
    arena_release(&call.arena);
    free(call.rules);
    return reply;
}

void *call_read(Call *call, const Key *keys, size_t size)
{
    void *record = arena_borrow(&call->arena, size);
    keys_initialise(keys, record);
    return bind_record(call->request, keys, record, &call->objection.fault) ? record : NULL;
}

const void *call_rules(Call *call, const Rulebook *rulebook, const Node *house_rules)
{
    call->rules = settings_copy(rulebook, call->find_book(rulebook).defaults);
    return !house_rules || bind_record(house_rules, rulebook->keys, call->rules, &call->objection.fault) ? call->rules
                                                                                                         : NULL;
}

bool seed_from_node(const Node *node, Seed *seed, Objection *objection)
{
    const uint64_t limit = UINT64_C(1) << 53;
    const char *text = node->kind == NODE_SCALAR ? node->value.text : "";
    *seed = (Seed){strtoull(text, NULL, 10)};
    return (*text && !text[strspn(text, "0123456789")] && seed->value < limit) ||
           object_with(objection, _("'seed' must be a whole number below 2^53."));
}
