/* Builds a string through a stream. Wording uses libc alone, so that it can go wherever the core goes. */
#pragma once

#include "engine/base/basics.h"

#include <stdio.h>

typedef struct Text {
    FILE *out;
    char *data;
    size_t size;
} Text;

FILE *text_open(Text *text);
/* The string, which the caller frees. */
char *text_close(Text *text);

/* Writes what a user typed with any control character made visible, so that it cannot drive a terminal. */
void write_defused(FILE *out, const char *text);
/* An identifier as the reader's words, with spaces for underscores. The caller frees the second. */
void write_name(FILE *out, const char *name);
char *name_in_words(const char *name);
/* "42%", with decimals only where a whole number would read as never or always. */
void write_percent(FILE *out, double chance);
/* The same as a string, which the caller frees. */
char *percent_text(double chance);

/* Numbers for people, with the decimal mark of the reader's language. What programs read has base/decimal.h.
 * A numeral is a value, so it can stand in a call: fprintf(out, _("%s points"), decimal_numeral(score).text). */

typedef struct Numeral {
    char text[NAME_SIZE];
} Numeral;

/* Formats numbers and their signs, as in "%+.1f%%". Words belong in the message that shows it. */
Numeral numeral(const char *format, ...) __attribute__((format(printf, 1, 2)));
Numeral decimal_numeral(int64_t thousandths);
/* With its measure. */
Numeral length_numeral(int64_t thousandths, bool centimetres);

/* Finds the valid name that a user most likely meant. */
typedef struct Nearest {
    const char *given, *best;
    int32_t edits;
} Nearest;

static inline Nearest nearest_to(const char *given)
{
    return (Nearest){.given = given, .edits = INT32_MAX};
}

void nearest_offer(Nearest *nearest, const char *name);
/* Writes " Did you mean ...?" for a likely slip, or else names the nearest; nothing if none was offered. */
void nearest_suggest(FILE *out, const Nearest *nearest);
