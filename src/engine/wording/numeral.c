#include "engine/wording/numeral.h"

#include "engine/base/decimal.h"
#include "engine/wording/translate.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Numeral numeral(const char *format, ...)
{
    Numeral written;
    va_list values;
    va_start(values, format);
    vsnprintf(written.text, sizeof written.text, format, values);
    va_end(values);
    /* printf's own mark is a comma if the program that uses the library has such a locale. */
    for (char *mark = written.text; (mark = strpbrk(mark, ".,")); mark++)
        /* TRANSLATORS: between a number's whole part and its fraction: a point or a comma. */
        *mark = *translate_in("decimal mark", ".");
    return written;
}

Numeral decimal_numeral(int64_t thousandths)
{
    char text[DECIMAL_TEXT_SIZE];
    return numeral("%s", decimal_write(thousandths, text));
}

Numeral length_numeral(int64_t thousandths, bool centimetres)
{
    Numeral length;
    /* TRANSLATORS: a length in centimetres, or in inches. */
    snprintf(length.text, sizeof length.text, centimetres ? _("%s cm") : _("%s\""), decimal_numeral(thousandths).text);
    return length;
}
