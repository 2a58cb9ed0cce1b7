#include "formats/import/intake.h"

#include "base/decimal.h"
#include "wording/translate.h"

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

void intake_check_total(Intake *intake, const Node *units, int64_t stated)
{
    char ours[DECIMAL_TEXT_SIZE];
    char theirs[DECIMAL_TEXT_SIZE];
    if (total_points(units) != stated)
        intake_warn(intake, _("The units come to %s points, but the list gives its total as %s."),
                    decimal_write(total_points(units), ours), decimal_write(stated, theirs));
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
        else if (own->kind == NODE_LIST && entry->kind == NODE_LIST)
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
