#include "formats/import/cell.h"

#include "engine/wording/translate.h"
#include "formats/import/lexicon.h"
#include "formats/yaml.h"

#include <string.h>

/* The cells, and all that they are read into. */
enum { MAX_SHEET_VALUES = 3 * MAX_CELLS };

static const char DIGITS[] = "0123456789";

const char *cell_number(Intake *intake, const Header *header, const Node *cell)
{
    const char *text = cell->value.text;
    size_t sign = *text == '-';
    size_t mark = sign + strspn(text + sign, DIGITS);
    if (mark == sign || !text[mark])
        return text;
    bool could_group = mark - sign <= 3 && text[sign] != '0' && strspn(text + mark + 1, DIGITS) == 3;
    /* Sheets are saved with semicolons where the comma is the decimal mark, and there a point may part thousands. */
    if (could_group && (text[mark] == ',' || (text[mark] == '.' && header->delimiter == ';'))) {
        refuse_at(intake->error, cell->value.place,
                  _("'%s' could be thousands or a fraction. Write it with no separator, or with fewer decimals."),
                  text);
        return NULL;
    }
    g_autoptr(GString) number = g_string_new(text);
    if (could_group && text[mark] == ' ')
        g_string_erase(number, (gssize)mark, 1);
    g_strdelimit(number->str, ",", '.');
    return read_decimal(number->str, &(int64_t){0}) ? document_keep(intake->document, number->str) : text;
}

static Node *word_node(Intake *intake, const Header *header, const char *text, Place place, const char *path)
{
    const char *section = dialect_key(header->dialect, path)->type == KEY_FLAG ? "flag" : path;
    const char *alias = lexicon_value(section, text);
    return document_scalar(intake->document, alias ? alias : text, place);
}

static Node *list_node(Intake *intake, const Header *header, const Node *cell, const char *path)
{
    Node *list = document_node(intake->document, NODE_LIST, cell->value.place);
    const char *whole = lexicon_value(path, cell->value.text);
    g_autofree char *text =
        strcmp(path, "command") == 0 ? commas_for_joints(cell_lines(cell)) : g_strdup(cell_lines(cell));
    g_auto(GStrv) items = list_items(whole ? whole : text);
    for (char **item = items; *item; item++)
        if (**item && !lexicon_value("nothing", *item))
            node_append(list, word_node(intake, header, *item, cell->value.place, path));
    return list;
}

/* As an army file would have it; the braces round keys and values may be left off. */
static Node *yaml_node(Intake *intake, const Node *cell)
{
    const char *text = cell->value.text;
    g_autofree char *braced = strchr("{[", *text) ? g_strdup(text) : g_strconcat("{", text, "}", NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_static(braced, strlen(braced));
    Node *node = strchr(text, '*') ? NULL : yaml_read(intake->document, bytes, intake->path, NULL);
    if (node)
        return copy_to_place(intake->document, node, cell->value.place);
    refuse_at(intake->error, cell->value.place, _("'%s' cannot be read. Write it as 'key: value, key: value'."), text);
    return NULL;
}

/* Without what it counts, as in "140 pts" or "x20". */
static const Node *bare_number(Document *document, const Node *cell, const char *path)
{
    const char *text = cell->value.text;
    size_t start = strcspn(text, DIGITS);
    size_t end = start + strspn(text + start, "0123456789,. ");
    g_autofree char *measure = start > 0 && !text[end] ? g_strndup(text, start) : g_strdup(start ? "" : text + end);
    if (!text[start] || strchr(measure, '-') || g_strcmp0(lexicon_value("measure", measure), path) != 0)
        return cell;
    g_autofree char *number = g_strndup(text + start, end - start);
    return document_scalar(document, number, cell->value.place);
}

static Node *value_node(Intake *intake, const Header *header, const Node *cell, const char *path)
{
    const char *text = cell->value.text;
    KeyType type = dialect_key(header->dialect, path)->type;
    bool is_list = type == KEY_SET || type == KEY_LIST || type == KEY_POINT;
    bool is_map = type == KEY_RECORD || type == KEY_TABLE;
    if (is_map || ((is_list || type == KEY_NODE) && strchr("{[", *text)))
        return yaml_node(intake, cell);
    if (is_list)
        return list_node(intake, header, cell, path);
    if (strcmp(path, "ward") == 0 && strcmp(text + 1, "++") == 0)
        return document_scalar(intake->document, (char[]){text[0], text[1], '\0'}, cell->value.place);
    if (type != KEY_INTEGER && type != KEY_DECIMAL)
        return word_node(intake, header, text, cell->value.place, path);
    text = cell_number(intake, header, bare_number(intake->document, cell, path));
    return text ? document_scalar(intake->document, text, cell->value.place) : NULL;
}

static void put_at_path(Document *document, Node *map, const char *path, Node *value)
{
    g_auto(GStrv) steps = g_strsplit(path, ".", 2);
    const Node *earlier = node_entry(map, steps[0]);
    if (steps[1]) {
        document_put(document, put_branch(document, map, steps[0], NODE_MAP), steps[1], value);
    } else if (earlier && value->kind == NODE_MAP) {
        for_each_child (entry, value)
            document_put(document, (Node *)earlier, entry->key.text, document_copy(document, entry));
    } else {
        document_put(document, map, path, value);
    }
}

/* A sheet that does sums needs a number for no save, or for no missile weapon. */
static bool is_out_of_play(const Key *key, const char *path, const char *text)
{
    static const char *const NO_ROLL[] = {"0", "7", "7+", NULL};
    if (key->type == KEY_ROLL)
        return choice_index(NO_ROLL, text) >= 0;
    return g_str_has_prefix(path, "weapon.") && strcmp(text, "0") == 0;
}

bool cell_put(Intake *intake, const Header *header, const Node *cell, const char *path, Node *unit)
{
    const Key *key = dialect_key(header->dialect, path);
    bool is_name = cell->value.place.column == header->name_column;
    bool is_word = key->type == KEY_CHOICE || key->type == KEY_FLAG;
    bool is_none = !is_name && (is_word ? is_dash(cell->value.text) : means_none(cell->value.text));
    is_none |= is_out_of_play(key, path, cell->value.text);
    /* A dash for a rating is a zero, where leaving it out would give the default. */
    bool is_zero = is_none && key->initial > 0 && !strchr(path, '.') && dialect_accepts(header->dialect, path, "0");
    if (is_none && !is_zero)
        return true;

    /* A bare word for a weapon or mount is its first key: the kind of the one, the name of the other. */
    bool is_bare = key->type == KEY_RECORD && !strchr(cell->value.text, ':');
    g_autofree char *full = is_bare ? g_strjoin(".", path, key->keys[0].name, NULL) : g_strdup(path);
    Node *value =
        is_zero ? document_scalar(intake->document, "0", cell->value.place) : value_node(intake, header, cell, full);
    if (!value)
        return false;
    put_at_path(intake->document, unit, full, value);
    return document_node_count(intake->document) - header->first_node <= MAX_SHEET_VALUES ||
           refuse_at(intake->error, cell->value.place, _("There are more than %d values, which is the limit."),
                     MAX_SHEET_VALUES);
}
