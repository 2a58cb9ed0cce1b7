#include "engine/wording/text.h"

#include "engine/base/decimal.h"
#include "engine/wording/translate.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

FILE *text_open(Text *text)
{
    text->out = open_memstream(&text->data, &text->size);
    if (!text->out)
        abort();
    return text->out;
}

char *text_close(Text *text)
{
    if (fclose(text->out) != 0)
        abort();
    return text->data;
}

void write_defused(FILE *out, const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0)
            fprintf(out, "\\x%02X", *++at);
        else if (*at < 0x20 || *at == 0x7F)
            fprintf(out, "\\x%02X", *at);
        else
            fputc(*at, out);
    }
}

void write_name(FILE *out, const char *name)
{
    for (name = translate_name(name); *name; name++)
        fputc(*name == '_' ? ' ' : *name, out);
}

char *name_in_words(const char *name)
{
    Text text;
    write_name(text_open(&text), name);
    return text_close(&text);
}

void write_percent(FILE *out, double chance)
{
    const double rounding_noise = 1e-12;
    int tenths = (int)(chance * 1000 + 0.5);
    if (chance > 0 && tenths == 0)
        fputs(numeral("<0.1%%").text, out);
    else if (chance < 1 - rounding_noise && tenths == 1000)
        fputs(numeral(">99.9%%").text, out);
    else if (tenths % 1000 != 0 && (tenths < 10 || tenths > 990))
        fputs(numeral("%.1f%%", tenths / 10.0).text, out);
    else
        fprintf(out, "%d%%", (int)(chance * 100 + 0.5));
}

char *percent_text(double chance)
{
    Text text;
    write_percent(text_open(&text), chance);
    return text_close(&text);
}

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

static bool alike(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Insertions, deletions, substitutions and swaps of neighbours, over the first NAME_SIZE bytes. */
static int32_t edit_distance(const char *a, const char *b)
{
    int32_t a_length = (int32_t)strnlen(a, NAME_SIZE);
    int32_t b_length = (int32_t)strnlen(b, NAME_SIZE);
    int32_t rows[3][NAME_SIZE + 1] = {0};
    for (int32_t i = 0; i <= a_length; i++) {
        int32_t *row = rows[i % 3];
        const int32_t *above = rows[(i + 2) % 3];
        for (int32_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            row[j] = lesser(lesser(above[j], row[j - 1]) + 1, above[j - 1] + !alike(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
                row[j] = lesser(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void nearest_offer(Nearest *nearest, const char *name)
{
    int32_t edits = edit_distance(nearest->given, name);
    /* A question's name without its system is many edits but one slip. */
    if (edits > 2 && strlen(nearest->given) > 3 && strstr(name, nearest->given))
        edits = 2;
    if (edits < nearest->edits) {
        nearest->best = name;
        nearest->edits = edits;
    }
}

void nearest_suggest(FILE *out, const Nearest *nearest)
{
    if (!nearest->best)
        return;
    bool likely = nearest->edits <= greater(2, (int32_t)strlen(nearest->best) / 3);
    fputc(' ', out);
    fprintf(out, likely ? _("Did you mean '%s'?") : _("The nearest is '%s'."), nearest->best);
}
