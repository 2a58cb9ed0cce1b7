#include "referee/writer.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

FILE *writer_item(Writer *writer, const char *name)
{
    FILE *out = writer->text.out;
    if (writer->follows)
        putc_unlocked(',', out);
    if (name) {
        putc_unlocked('"', out);
        fputs(name, out);
        fputs("\":", out);
    }
    writer->follows = true;
    return out;
}

void writer_open(Writer *writer, const char *name, char bracket)
{
    putc_unlocked(bracket, writer_item(writer, name));
    writer->follows = false;
}

void writer_close(Writer *writer, char bracket)
{
    putc_unlocked(bracket, writer->text.out);
    writer->follows = true;
}

void writer_start(Writer *writer)
{
    text_open(&writer->text);
    writer->follows = false;
    writer_open(writer, NULL, '{');
}

char *writer_finish(Writer *writer)
{
    fputs("}\n", writer->text.out);
    return text_close(&writer->text);
}

void writer_text(Writer *writer, const char *name, const char *text)
{
    FILE *out = writer_item(writer, name);
    putc_unlocked('"', out);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at == '"' || *at == '\\' || *at < ' ' || *at == 0x7F)
            fprintf(out, "\\u%04x", *at);
        else
            putc_unlocked(*at, out);
    }
    putc_unlocked('"', out);
}

void writer_take_text(Writer *writer, const char *name, Text *text)
{
    char *written = text_close(text);
    writer_text(writer, name, written);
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

void writer_number(Writer *writer, const char *name, double value)
{
    if (value == floor(value))
        fprintf(writer_item(writer, name), "%" PRId64, (int64_t)value);
    else
        write_fraction(writer_item(writer, name), value);
}

void writer_flag(Writer *writer, const char *name, bool value)
{
    fputs(value ? "true" : "false", writer_item(writer, name));
}

void writer_reason(Writer *writer, NoteId cited, const char *text)
{
    char rule[RULE_NUMBER_SIZE];
    writer_open(writer, NULL, '{');
    writer_text(writer, "rule", note_rule(cited, rule));
    writer_text(writer, "text", text);
    writer_close(writer, '}');
}
