#include "formats/import/intake.h"

#include "engine/base/decimal.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"

#include <stdlib.h>
#include <string.h>

void intake_warn(Intake *intake, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(intake->warnings, placed_message(NOWHERE, message));
}

static Place place_of_byte(const Intake *intake, const char *text, const char *byte)
{
    Place place = {intake->path, 1, 0};
    for (; text < byte; text++)
        place.line += *text == '\n';
    return place;
}

char *intake_text(Intake *intake, GBytes *bytes, const char *encoding)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *text = data ? data : "";
    g_autoptr(GError) cause = NULL;
    g_autofree char *converted =
        encoding ? g_convert(text, (gssize)size, "UTF-8", encoding, NULL, &size, &cause) : NULL;
    if (cause) {
        refuse_at(intake->error, whole_file(intake), _("The file cannot be read as '%s': %s."), encoding,
                  cause->message);
        return NULL;
    }
    text = converted ? converted : text;
    const char *end = NULL;
    if (!g_utf8_validate_len(text, size, &end)) {
        refuse_at(intake->error, place_of_byte(intake, text, end),
                  _("This is not UTF-8 text. Save it as UTF-8, or name its encoding to 'hetman import', as in "
                    "--encoding windows-1250, windows-1251 or utf-16."));
        return NULL;
    }
    size_t mark = size > 0 && g_utf8_get_char(text) == 0xFEFF ? strlen("\uFEFF") : 0;
    return g_strndup(text + mark, size - mark);
}

bool intake_add_unit(Intake *intake, Node *units, int32_t count, Node *unit)
{
    if (count >= MAX_ARMY_UNITS)
        return refuse_at(intake->error, unit->value.place, _("The army has more than %d units, which is the limit."),
                         MAX_ARMY_UNITS);
    node_append(units, unit);
    return true;
}

void intake_number_unit(Intake *intake, Node *unit)
{
    const char *written = entry_text(unit, "name");
    g_autofree char *folded = fold_name(written);
    int32_t count = GPOINTER_TO_INT(g_hash_table_lookup(intake->names, folded));
    /* A name with no room for its number is left to the scenario, which shortens it. */
    if (!*written || strlen(written) + strlen(" 9999") >= NAME_SIZE)
        return;
    g_autofree char *name = g_strdup(written);
    g_autofree char *key = g_strdup(folded);
    for (count = greater(count, 1); g_hash_table_contains(intake->names, key);) {
        g_free(name);
        g_free(key);
        name = g_strdup_printf("%s %d", written, ++count);
        key = fold_name(name);
    }
    g_hash_table_insert(intake->names, g_steal_pointer(&key), GINT_TO_POINTER(1));
    g_hash_table_insert(intake->names, g_steal_pointer(&folded), GINT_TO_POINTER(count));
    if (count > 1)
        put_text(intake->document, unit, "name", name);
}

void intake_define_trait(Intake *intake, const char *name, const Node *effects)
{
    if (!intake->traits)
        intake->traits = document_node(intake->document, NODE_MAP, whole_file(intake));
    if (!node_entry(intake->traits, name))
        document_put(intake->document, intake->traits, name, document_copy(intake->document, effects));
}

void intake_check_total(Intake *intake, const Node *units, int64_t stated)
{
    if (total_points(units) != stated)
        intake_warn(intake, _("The units come to %s points, but the list gives its total as %s."),
                    decimal_numeral(total_points(units)).text, decimal_numeral(stated).text);
}

const char *entry_text(const Node *map, const char *key)
{
    const Node *entry = node_entry(map, key);
    return entry && entry->kind == NODE_SCALAR ? entry->value.text : "";
}

const Node *entry_list(const Node *map, const char *key)
{
    static const Node EMPTY = {.kind = NODE_LIST};
    const Node *entry = node_entry(map, key);
    return entry ? entry : &EMPTY;
}

void put_text(Document *document, Node *map, const char *key, const char *text)
{
    document_put(document, map, key, document_scalar(document, text, map->value.place));
}

void put_decimal(Document *document, Node *map, const char *key, int64_t thousandths)
{
    char text[DECIMAL_TEXT_SIZE];
    put_text(document, map, key, decimal_write(thousandths, text));
}

Node *put_branch(Document *document, Node *map, const char *key, NodeKind kind)
{
    Node *branch = (Node *)node_entry(map, key);
    if (!branch || branch->kind != kind) {
        branch = document_node(document, kind, map->value.place);
        document_put(document, map, key, branch);
    }
    return branch;
}

bool has_member(const Node *map, const char *key, const char *word)
{
    for_each_child (item, entry_list(map, key))
        if (item->kind == NODE_SCALAR && strcmp(item->value.folded, word) == 0)
            return true;
    return false;
}

void put_member(Document *document, Node *map, const char *key, const char *word)
{
    if (!has_member(map, key, word))
        node_append(put_branch(document, map, key, NODE_LIST), document_scalar(document, word, map->value.place));
}

void fill_gaps(Document *document, Node *map, const Node *other)
{
    for_each_child (entry, other) {
        Node *own = (Node *)node_entry(map, entry->key.folded);
        if (!own)
            document_put(document, map, entry->key.text, document_copy(document, entry));
        else if (own->kind == NODE_MAP && entry->kind == NODE_MAP)
            fill_gaps(document, own, entry);
        else if (own->kind == NODE_LIST && entry->first && entry->first->kind == NODE_SCALAR)
            for_each_child (item, entry)
                put_member(document, map, entry->key.folded, item->value.folded);
    }
}

static void move_to_place(Node *node, Place place)
{
    node->key.place = node->value.place = place;
    for_each_child (child, node)
        move_to_place((Node *)child, place);
}

Node *copy_to_place(Document *document, const Node *node, Place place)
{
    Node *copy = document_copy(document, node);
    move_to_place(copy, place);
    return copy;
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
