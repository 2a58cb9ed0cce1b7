/* The state of an import, and the reading of numbers and text that all its formats share. */
#include "formats/import/importer.h"

#include "engine/base/decimal.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"

#include <stdlib.h>
#include <string.h>

void importer_warn(Importer *importer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(importer->warnings, placed_message(NOWHERE, message));
}

static Place place_of_byte(const Importer *importer, const char *text, const char *byte)
{
    Place place = {importer->path, 1, 0};
    for (; text < byte; text++)
        place.line += *text == '\n';
    return place;
}

char *importer_text(Importer *importer, GBytes *bytes, const char *encoding)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *text = data ? data : "";
    g_autoptr(GError) cause = NULL;
    g_autofree char *converted =
        encoding ? g_convert(text, (gssize)size, "UTF-8", encoding, NULL, &size, &cause) : NULL;
    if (cause) {
        refuse_at(importer->error, whole_file(importer), _("The file cannot be read as '%s': %s."), encoding,
                  cause->message);
        return NULL;
    }
    text = converted ? converted : text;
    const char *end = NULL;
    if (!g_utf8_validate_len(text, size, &end)) {
        refuse_at(importer->error, place_of_byte(importer, text, end),
                  _("This is not UTF-8 text. Save it as UTF-8, or name its encoding to 'hetman import', as in "
                    "--encoding windows-1250, windows-1251 or utf-16."));
        return NULL;
    }
    size_t mark = size > 0 && g_utf8_get_char(text) == 0xFEFF ? strlen("\uFEFF") : 0;
    return g_strndup(text + mark, size - mark);
}

bool importer_add_unit(Importer *importer, Node *units, int32_t count, Node *unit)
{
    if (count >= MAX_ARMY_UNITS)
        return refuse_at(importer->error, unit->value.place, _("The army has more than %d units, which is the limit."),
                         MAX_ARMY_UNITS);
    node_append(units, unit);
    return true;
}

void importer_number_unit(Importer *importer, Node *unit)
{
    const char *written = entry_text(unit, "name");
    g_autofree char *folded = fold_name(written);
    int32_t count = GPOINTER_TO_INT(g_hash_table_lookup(importer->names, folded));
    /* A name with no room for its number is left to the scenario, which shortens it. */
    if (!*written || strlen(written) + strlen(" 9999") >= NAME_SIZE)
        return;
    g_autofree char *name = g_strdup(written);
    g_autofree char *key = g_strdup(folded);
    for (count = greater(count, 1); g_hash_table_contains(importer->names, key);) {
        g_free(name);
        g_free(key);
        name = g_strdup_printf("%s %d", written, ++count);
        key = fold_name(name);
    }
    g_hash_table_insert(importer->names, g_steal_pointer(&key), GINT_TO_POINTER(1));
    g_hash_table_insert(importer->names, g_steal_pointer(&folded), GINT_TO_POINTER(count));
    if (count > 1)
        put_text(importer->document, unit, "name", name);
}

void importer_define_trait(Importer *importer, const char *name, const Node *effects)
{
    if (!importer->traits)
        importer->traits = document_node(importer->document, NODE_MAP, whole_file(importer));
    if (!node_entry(importer->traits, name))
        document_put(importer->document, importer->traits, name, document_copy(importer->document, effects));
}

void importer_check_total(Importer *importer, const Node *units, int64_t stated)
{
    if (total_points(units) != stated)
        importer_warn(importer, _("The units come to %s points, but the list gives its total as %s."),
                      decimal_numeral(total_points(units)).text, decimal_numeral(stated).text);
}

bool is_dash(const char *text)
{
    static const char *const DASHES[] = {"-", "--", "–", "—", "−", NULL};
    return choice_index(DASHES, text) >= 0 || g_ascii_strcasecmp(text, "n/a") == 0;
}

bool read_decimal(const char *text, int64_t *thousandths)
{
    static const char *const ENDINGS[] = {"", "\"", "”", "″", "''", NULL};
    /* Beyond every key's range, and small enough for a whole file of them to be added up. */
    const int64_t largest = INT64_C(1000000000000);
    int64_t value = 0;
    const char *rest = decimal_read(text, &value);
    if (!rest || choice_index(ENDINGS, rest) < 0)
        return false;
    *thousandths = CLAMP(value, -largest, largest);
    return true;
}

int64_t total_points(const Node *units)
{
    int64_t total = 0;
    for_each_child (unit, units) {
        int64_t points = 0;
        read_decimal(entry_text(unit, "points"), &points);
        total += points;
    }
    return total;
}

char *squeeze_spaces(const char *text)
{
    GString *squeezed = g_string_new(NULL);
    bool gap = false;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        bool space = g_unichar_isspace(character);
        if (!space && gap && squeezed->len > 0)
            g_string_append_c(squeezed, ' ');
        if (!space)
            g_string_append_unichar(squeezed, character);
        gap = space;
    }
    return g_string_free(squeezed, false);
}

const GRegex *kept_pattern(GRegex **kept, const char *pattern)
{
    if (g_once_init_enter(kept))
        g_once_init_leave(kept, g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_DUPNAMES, 0, NULL));
    return *kept;
}

char *first_group(const GRegex *pattern, const char *text)
{
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(pattern, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

int32_t whole_number(const char *text)
{
    enum { LARGEST = 10000 };
    long number = text ? strtol(text, NULL, 10) : 0;
    return (int32_t)CLAMP(number, -LARGEST, LARGEST);
}

const char *const STAT_KEYS[] = {"move",   "melee",      "shooting", "strength", "toughness",
                                 "wounds", "initiative", "attacks",  "morale",   NULL};

int32_t stat_number(const Statline *line, ListedStat stat)
{
    const char *text = line->values[stat];
    return g_ascii_isdigit(*text) && read_decimal(text, &(int64_t){0}) ? whole_number(text) : -1;
}

bool stat_is_blank(const Statline *line, ListedStat stat)
{
    return !*line->values[stat] || is_dash(line->values[stat]);
}

static const char *past_digits(const char *text)
{
    return text + strspn(text, "0123456789");
}

int32_t rating_estimate(const char *text)
{
    int32_t count = g_ascii_isdigit(*text) ? whole_number(text) : -1;
    const char *dice = past_digits(text);
    if (g_ascii_tolower(*dice) != 'd' || !g_ascii_isdigit(dice[1]))
        return count;
    return divide_up(greater(count, 1) * (whole_number(dice + 1) + 1), 2) + whole_number(past_digits(dice + 1));
}

int32_t rating_bonus(const char *text)
{
    text += *text == '(';
    return *text == '+' ? whole_number(text) : 0;
}

bool is_hull(const Statline *line)
{
    bool unskilled = stat_is_blank(line, MELEE) || stat_number(line, MELEE) == 0;
    return unskilled && stat_number(line, TOUGHNESS) > 0 && stat_number(line, WOUNDS) > 1;
}

bool is_leader_of(const Statline *line, const Statline *troops)
{
    return strcmp(line->values[MOVE], troops->values[MOVE]) == 0 &&
           stat_number(line, TOUGHNESS) == stat_number(troops, TOUGHNESS) &&
           (stat_number(line, ATTACKS) > stat_number(troops, ATTACKS) ||
            stat_number(line, SHOOTING) > stat_number(troops, SHOOTING));
}
