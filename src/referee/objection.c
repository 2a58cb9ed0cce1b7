#include "referee/objection.h"

#include "referee/arena.h"
#include "referee/reply.h"
#include "wording/say_key.h"

#include <stdlib.h>
#include <string.h>

bool object_with(Objection *objection, const char *sentence)
{
    objection->sentence = allocated(strdup(sentence));
    return false;
}

bool object_by_note(Objection *objection, const Voice *voice, Note note)
{
    objection->sentence = account_text(voice, &(Account){.note = note});
    return false;
}

static void add_path(Reply *reply, const Node *node)
{
    if (node->parent)
        add_path(reply, node->parent);
    if (node->key.text)
        reply_text(reply, NULL, node->key.text);
}

static void add_fault(Reply *reply, const Fault *fault)
{
    Text text;
    say_fault(text_open(&text), fault);
    reply_written(reply, "error", &text);
    reply_open(reply, "at", '[');
    add_path(reply, fault->node);
    reply_close(reply, ']');
}

char *objection_json(const Objection *objection)
{
    Reply reply;
    reply_start(&reply);
    if (objection->sentence)
        reply_text(&reply, "error", objection->sentence);
    else
        add_fault(&reply, &objection->fault);
    if (objection->needs.purpose) {
        reply_open(&reply, "needs", '{');
        reply_number(&reply, "count", objection->needs.count);
        reply_number(&reply, "sides", objection->needs.sides);
        reply_text(&reply, "purpose", objection->needs.purpose);
        reply_close(&reply, '}');
    }
    return reply_finish(&reply);
}

void objection_clear(Objection *objection)
{
    free(objection->sentence);
    free(objection->needs.purpose);
}
