#include "referee/objection.h"

#include "engine/wording/say_key.h"
#include "referee/arena.h"
#include "referee/writer.h"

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

static void add_path(Writer *writer, const Node *node)
{
    if (node->parent)
        add_path(writer, node->parent);
    if (node->key.text)
        writer_text(writer, NULL, node->key.text);
}

static void add_fault(Writer *writer, const Fault *fault)
{
    Text text;
    say_fault(text_open(&text), fault);
    writer_take_text(writer, "error", &text);
    writer_open(writer, "at", '[');
    add_path(writer, fault->node);
    writer_close(writer, ']');
}

char *objection_json(const Objection *objection)
{
    Writer writer;
    writer_start(&writer);
    if (objection->sentence)
        writer_text(&writer, "error", objection->sentence);
    else
        add_fault(&writer, &objection->fault);
    if (objection->needs.purpose) {
        writer_open(&writer, "needs", '{');
        writer_number(&writer, "count", objection->needs.count);
        writer_number(&writer, "sides", objection->needs.sides);
        writer_text(&writer, "purpose", objection->needs.purpose);
        writer_close(&writer, '}');
    }
    return writer_finish(&writer);
}

void objection_clear(Objection *objection)
{
    free(objection->sentence);
    free(objection->needs.purpose);
}
