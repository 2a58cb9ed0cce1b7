/* Numbers for people, with the decimal mark of the reader's language. What programs read has base/decimal.h.
 * A numeral is a value, so it can stand in a call: fprintf(out, _("%s points"), decimal_numeral(score).text). */
#pragma once

#include "engine/base/basics.h"

typedef struct Numeral {
    char text[NAME_SIZE];
} Numeral;

/* Formats numbers and their signs, as in "%+.1f%%". Words belong in the message that shows it. */
Numeral numeral(const char *format, ...) __attribute__((format(printf, 1, 2)));
Numeral decimal_numeral(int64_t thousandths);
/* With its measure. */
Numeral length_numeral(int64_t thousandths, bool centimetres);
