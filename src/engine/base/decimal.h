/* Decimal numbers to and from text, whatever the locale. */
#pragma once

#include "engine/base/basics.h"

enum { DECIMAL_TEXT_SIZE = 24 };

/* Reads a number in thousandths, rounded, and returns what follows it; NULL if the text starts with no number.
 * Its mark is a point, or a comma that cannot be parting thousands. A number too large to hold comes out above any
 * int32_t. */
const char *decimal_read(const char *text, int64_t *thousandths);
/* Whether it starts like "1,500", which is 1.5 to some people and 1500 to others. */
bool decimal_may_be_thousands(const char *text);

/* Writes it for programs, with a point and no needless zeros, and returns `text`. */
const char *decimal_write(int64_t thousandths, char text[DECIMAL_TEXT_SIZE]);
