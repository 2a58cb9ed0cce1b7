#include "referee/reply.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

FILE *reply_item(Reply *reply, const char *name)
{
    FILE *out = reply->text.out;
    if (reply->follows)
        putc_unlocked(',', out);
    if (name) {
        putc_unlocked('"', out);
        fputs(name, out);
        fputs("\":", out);
    }
    reply->follows = true;
    return out;
}

void reply_open(Reply *reply, const char *name, char bracket)
{
    putc_unlocked(bracket, reply_item(reply, name));
    reply->follows = false;
}

void reply_close(Reply *reply, char bracket)
{
    putc_unlocked(bracket, reply->text.out);
    reply->follows = true;
}

void reply_start(Reply *reply)
{
    text_open(&reply->text);
    reply->follows = false;
    reply_open(reply, NULL, '{');
}

char *reply_finish(Reply *reply)
{
    fputs("}\n", reply->text.out);
    return text_close(&reply->text);
}

void reply_text(Reply *reply, const char *name, const char *text)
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

void reply_written(Reply *reply, const char *name, Text *text)
{
    char *written = text_close(text);
    reply_text(reply, name, written);
    free(written);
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

void reply_number(Reply *reply, const char *name, double value)
{
    if (value == floor(value))
        fprintf(reply_item(reply, name), "%" PRId64, (int64_t)value);
    else
        write_fraction(reply_item(reply, name), value);
}

void reply_flag(Reply *reply, const char *name, bool value)
{
    fputs(value ? "true" : "false", reply_item(reply, name));
}

void reply_reason(Reply *reply, NoteId cited, const char *text)
{
    char rule[RULE_NUMBER_SIZE];
    reply_open(reply, NULL, '{');
    reply_text(reply, "rule", note_rule(cited, rule));
    reply_text(reply, "text", text);
    reply_close(reply, '}');
}
