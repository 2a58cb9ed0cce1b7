#include "engine/wording/nearest.h"

#include "engine/wording/translate.h"

#include <ctype.h>
#include <string.h>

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
    /* "break" for "fantasy.break" is many edits but one slip. */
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
