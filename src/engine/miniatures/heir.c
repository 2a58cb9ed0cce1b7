#include "engine/miniatures/heir.h"

#include <string.h>

bool is_old_map(const Node *node, const void *record, Fault *fault)
{
    (void)record;
    return node->kind == NODE_MAP || fault_refuse(fault, node, N_("It must be keys and values."));
}

bool is_old_list(const Node *node, const Key *keys, void *item, Fault *fault)
{
    if (node->kind != NODE_LIST)
        return fault_refuse(fault, node, N_("It must be a list."));
    for_each_child (child, node)
        if (!bind_record(child, keys, item, fault))
            return false;
    return true;
}

void read_old_item(const Node *node, const Key *keys, void *item)
{
    if (node)
        bind_record(node, keys, item, &(Fault){0});
}

typedef struct OldSentence {
    const Node *rule, *text;
} OldSentence;

bool is_old_text(const Node *node, const void *record, Fault *fault)
{
    (void)record;
    return node->kind == NODE_SCALAR || fault_refuse(fault, node, N_("It must be text."));
}

static const Key SENTENCE_KEYS[] = {
    {"rule", OLD_TEXT(offsetof(OldSentence, rule)), .required = true},
    {"text", OLD_TEXT(offsetof(OldSentence, text)), .required = true},
    {0},
};

bool is_old_story(const Node *node, const void *record, Fault *fault)
{
    (void)record;
    return is_old_list(node, SENTENCE_KEYS, &(OldSentence){0}, fault);
}

void retell_story(Scribe *scribe, const Node *story, uint32_t hidden_from)
{
    for_each_child (node, story) {
        OldSentence said = {0};
        read_old_item(node, SENTENCE_KEYS, &said);
        scribe->recall(scribe, NO_UNIT,
                       (Recollection){NULL, {said.text->value.text}, said.rule->value.text, hidden_from});
    }
}

UnitId unit_with_old_id(const Battle *battle, const Node *const *units, const Node *id)
{
    for_each_unit (unit, battle) {
        const Spelling *own = id && units[unit] ? node_scalar(units[unit], "id") : NULL;
        if (own && strcmp(own->text, id->value.text) == 0)
            return unit;
    }
    return NO_UNIT;
}
