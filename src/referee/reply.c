#include "referee/reply.h"

#include "engine/wording/say_key.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

FILE *reply_item(Reply *reply, const char *name)
{
    JsonReply *json = (JsonReply *)reply;
    FILE *out = json->text.out;
    if (json->follows)
        putc_unlocked(',', out);
    if (name) {
        putc_unlocked('"', out);
        fputs(name, out);
        fputs("\":", out);
    }
    json->follows = true;
    return out;
}

static void put_open(Reply *reply, const char *name, char bracket)
{
    putc_unlocked(bracket, reply_item(reply, name));
    ((JsonReply *)reply)->follows = false;
}

static void put_close(Reply *reply, char bracket)
{
    putc_unlocked(bracket, ((JsonReply *)reply)->text.out);
    ((JsonReply *)reply)->follows = true;
}

static void put_text(Reply *reply, const char *name, const char *text)
{
    FILE *out = reply_item(reply, name);
    putc_unlocked('"', out);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at == '"' || *at == '\\' || *at < ' ' || *at == 0x7F)
            fprintf(out, "\\u%04x", *at);
        else
            putc_unlocked(*at, out);
    }
    putc_unlocked('"', out);
}

/* The locale may have its own decimal mark, which JSON does not know. */
static void write_fraction(FILE *out, double value)
{
    char text[NAME_SIZE];
    snprintf(text, sizeof text, "%.15g", value);
    size_t whole = strspn(text, "0123456789e+-");
    fwrite(text, 1, whole, out);
    if (text[whole]) {
        putc_unlocked('.', out);
        fputs(text + whole + strcspn(text + whole, "0123456789"), out);
    }
}

static void put_number(Reply *reply, const char *name, double value)
{
    if (value == floor(value))
        fprintf(reply_item(reply, name), "%" PRId64, (int64_t)value);
    else
        write_fraction(reply_item(reply, name), value);
}

static void put_flag(Reply *reply, const char *name, bool value)
{
    fputs(value ? "true" : "false", reply_item(reply, name));
}

static void put_note(Reply *reply, const char *name, Note note, NotePart part)
{
    char rule[RULE_NUMBER_SIZE];
    Text text;
    FILE *out = text_open(&text);
    if (part == NOTE_RULE)
        fputs(note_rule(note.id, rule), out);
    else
        (part == NOTE_WORDS ? say_note : say_cited)(out, ((JsonReply *)reply)->voice, note);
    put_text(reply, name, text_close(&text));
    free(text.data);
}

Reply *reply_start(JsonReply *json, const Voice *voice)
{
    *json = (JsonReply){{put_open, put_close, put_flag, put_number, put_text, put_note}, voice};
    putc_unlocked('{', text_open(&json->text));
    return &json->reply;
}

char *reply_finish(JsonReply *json)
{
    fputs("}\n", json->text.out);
    return text_close(&json->text);
}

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
        reply->text(reply, NULL, node->key.text);
}

static void add_fault(Reply *reply, const Fault *fault)
{
    Text text;
    say_fault(text_open(&text), fault);
    reply->text(reply, "error", text_close(&text));
    free(text.data);
    reply->open(reply, "at", '[');
    add_path(reply, fault->node);
    reply->close(reply, ']');
}

char *objection_json(const Objection *objection)
{
    JsonReply json;
    Reply *reply = reply_start(&json, NULL);
    if (objection->sentence)
        reply->text(reply, "error", objection->sentence);
    else
        add_fault(reply, &objection->fault);
    if (objection->needs.purpose) {
        reply->open(reply, "needs", '{');
        reply->number(reply, "count", objection->needs.count);
        reply->number(reply, "sides", objection->needs.sides);
        reply->text(reply, "purpose", objection->needs.purpose);
        reply->close(reply, '}');
    }
    return reply_finish(&json);
}

void objection_clear(Objection *objection)
{
    free(objection->sentence);
    free(objection->needs.purpose);
}
