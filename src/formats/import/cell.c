#include "formats/import/cell.h"

#include "formats/import/lexicon.h"
#include "formats/yaml.h"
#include "wording/translate.h"

#include <string.h>

/* The cells, and all that they are read into. */
enum { MAX_SHEET_VALUES = 3 * MAX_CELLS };

static const char DIGITS[] = "0123456789";

GStrv cell_items(const char *text)
{
    g_autofree char *marked = g_strdup(text);
    int32_t brackets = 0;
    for (char *at = marked; *at; at++) {
        brackets += (*at == '(') - (*at == ')');
        if (brackets <= 0 && strchr(",;/|", *at))
            *at = '\n';
    }
    GStrv items = g_strsplit(marked, "\n", -1);
    for (char **item = items; *item; item++)
        g_strstrip(*item);
    return items;
}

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
    g_auto(GStrv) items = cell_items(whole ? whole : cell->value.text);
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
    if (type != KEY_INTEGER && type != KEY_DECIMAL)
        return word_node(intake, header, text, cell->value.place, path);
    text = cell_number(intake, header, cell);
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

bool cell_put(Intake *intake, const Header *header, const Node *cell, Node *unit)
{
    const char *path = header->paths[cell->value.place.column];
    const Key *key = dialect_key(header->dialect, path);
    bool is_name = cell->value.place.column == header->name_column;
    bool is_none = !is_name && (is_dash(cell->value.text) || (key->type != KEY_CHOICE && key->type != KEY_FLAG &&
                                                              lexicon_value("nothing", cell->value.text)));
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
