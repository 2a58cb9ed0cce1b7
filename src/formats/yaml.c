#include "formats/yaml.h"

#include "engine/wording/translate.h"
#include "formats/builtin.h"
#include "formats/file.h"

#include <string.h>
#include <yaml.h>

/* libyaml says what it expected, and often lines after the slip. These say what the writer did, and where. */

static Place place_of_mark(const char *name, yaml_mark_t mark)
{
    return (Place){name, (int32_t)mark.line + 1, (int32_t)mark.column + 1};
}

typedef enum SlipPlace {
    AT_PROBLEM,
    AT_LINE_START, /* the same, but only if nothing comes before it on its line */
    AT_OPENING,    /* where what was being read began */
} SlipPlace;

typedef struct Slip {
    const char *problem; /* a pattern for libyaml's words */
    SlipPlace spot;
    const char *message;
} Slip;

static const Slip SLIPS[] = {
    {"could not find expected ':'", AT_OPENING,
     N_("This needs a colon and a space after its key, as in 'turns: 6', or a hyphen and a space before it if it is "
        "an item of a list.")},
    {"mapping values are not allowed", AT_PROBLEM,
     N_("This colon is out of place. Check this line's indentation, and that the line above has a colon and a space "
        "after its key. Text that holds a colon needs quotation marks.")},
    {"found unexpected end of stream", AT_OPENING,
     N_("This quotation mark is never closed. If it is part of a name, put the name in the other kind.")},
    {"did not find expected ',' or", AT_OPENING,
     N_("This bracket is never closed, or a comma is missing inside it. Text that holds a bracket or '#' needs "
        "quotation marks.")},
    {"did not find expected (key|'-')", AT_LINE_START,
     N_("This line is out of step with those above. Indent it like its fellows, and start each item of a list with a "
        "hyphen and a space.")},
    {"did not find expected (key|'-')", AT_PROBLEM,
     N_("This comes after the end of a value. Remove a stray bracket or comma, or put the whole text in quotation "
        "marks.")},
    {"did not find expected alphabetic", AT_OPENING,
     N_("A value cannot start with '*' or '&'. Give a number, or put the text in quotation marks.")},
    {"found character that cannot start", AT_PROBLEM, N_("Text that starts with this sign needs quotation marks.")},
    {"block sequence entries are not allowed", AT_PROBLEM,
     N_("A hyphen starts an item of a list, on a line of its own. For nothing, write 'none'.")},
    {"unknown escape|expected hex", AT_PROBLEM,
     N_("A backslash cannot stand between double quotation marks. Use single ones, or '/' in a path.")},
};

/* The start of a line, if the text is UTF-8. The caller frees it. */
static char *line_at(GBytes *bytes, size_t line)
{
    size_t size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    const char *end = text + size;
    for (const char *next = NULL; line > 0 && (next = memchr(text, '\n', (size_t)(end - text))); line--)
        text = next + 1;
    char *start = g_strndup(text, MIN((size_t)(end - text), NAME_SIZE));
    start[strcspn(start, "\n")] = '\0';
    return start;
}

/* These lead to many different complaints, on their own line or the next. */
static const char *slip_on_line(GBytes *bytes, size_t line)
{
    g_autofree char *start = line_at(bytes, line);
    const char *first = start + strspn(start, " ");
    if (*first == '\t')
        return _("This line is indented with a tab. YAML needs spaces.");
    if (g_str_has_prefix(first, "\u00A0"))
        return _("This line is indented with no-break spaces. YAML needs plain ones.");
    if (g_str_has_prefix(start, "```"))
        return _("This line is a Markdown fence. Remove it.");
    if (g_str_has_prefix(first, "//"))
        return _("A comment starts with '#', and not with '//'.");
    return strstr(start, ":\u00A0")
               ? _("A no-break space follows a colon here or on the line above. YAML needs a plain one.")
               : NULL;
}

/* Sets the error for a parser that has failed on these bytes, and returns false. */
static bool refuse_yaml(const yaml_parser_t *parser, GBytes *bytes, const char *name, GError **error)
{
    if (parser->error == YAML_READER_ERROR)
        return refuse_at(error, (Place){.file = name},
                         _("This is not UTF-8 or UTF-16 text: %s at byte %zu. Save it as UTF-8."),
                         translate(parser->problem), parser->problem_offset);
    Place place = place_of_mark(name, parser->problem_mark);
    for (size_t back = 0; back <= MIN(parser->problem_mark.line, 1); back++) {
        const char *message = slip_on_line(bytes, parser->problem_mark.line - back);
        if (message)
            return refuse_at(error, back ? (Place){name, place.line - 1, 0} : place, "%s", message);
    }
    g_autofree char *line = line_at(bytes, parser->problem_mark.line);
    bool starts_line = parser->problem_mark.column <= strspn(line, " ");
    for (const Slip *slip = SLIPS; slip < SLIPS + COUNT_OF(SLIPS); slip++)
        if (g_regex_match_simple(slip->problem, parser->problem, 0, 0) && (slip->spot != AT_LINE_START || starts_line))
            return refuse_at(error, slip->spot == AT_OPENING ? place_of_mark(name, parser->context_mark) : place, "%s",
                             translate(slip->message));
    return refuse_at(error, place, _("This is not valid YAML: %s."), translate(parser->problem));
}

/* libyaml's loader has no limits, so the tree is built from its events. */
typedef struct YamlReader {
    Document *document;
    const char *name;
    GBytes *bytes;
    yaml_parser_t parser;
    yaml_event_t event;
    GHashTable *anchors;
    int32_t first_node;
    size_t aliased_bytes;
    GError **error;
} YamlReader;

static Place here(const YamlReader *reader)
{
    return place_of_mark(reader->name, reader->event.start_mark);
}

static bool advance(YamlReader *reader)
{
    yaml_event_delete(&reader->event);
    return yaml_parser_parse(&reader->parser, &reader->event) ||
           refuse_yaml(&reader->parser, reader->bytes, reader->name, reader->error);
}

static Node *read_scalar(YamlReader *reader)
{
    static const char *const NULL_WORDS[] = {"", "~", "null", "Null", "NULL", NULL};
    const char *text = (const char *)reader->event.data.scalar.value;
    if (strlen(text) != reader->event.data.scalar.length)
        return refuse_null(reader->error, here(reader), _("Text cannot hold a NUL character."));
    /* YAML would take the first word of "!Kung Hunters" for a type, and drop it. */
    const char *tag = (const char *)reader->event.data.scalar.tag;
    if (tag && tag[0] == '!' && tag[1])
        return refuse_null(reader->error, here(reader), _("Text that starts with this sign needs quotation marks."));
    if (reader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE && choice_index(NULL_WORDS, text) >= 0)
        return document_node(reader->document, NODE_EMPTY, here(reader));
    return document_scalar(reader->document, text, here(reader));
}

static int32_t height_of(const Node *node)
{
    int32_t height = 0;
    for_each_child (child, node)
        height = greater(height, height_of(child) + 1);
    return height;
}

static size_t bytes_of(const Node *node)
{
    size_t bytes = node->kind == NODE_SCALAR ? strlen(node->value.text) : 0;
    for_each_child (child, node)
        bytes += bytes_of(child) + (child->key.text ? strlen(child->key.text) : 0);
    return bytes;
}

static bool within_limits(YamlReader *reader, int32_t depth)
{
    if (depth > MAX_NESTING)
        return refuse_at(reader->error, here(reader), _("This is nested more than %d deep, which is the limit."),
                         MAX_NESTING);
    return document_node_count(reader->document) - reader->first_node <= MAX_NODES ||
           refuse_at(reader->error, here(reader),
                     _("There are more than %d values, aliases counted, which is the limit."), MAX_NODES);
}

static Node *read_alias(YamlReader *reader, int32_t depth)
{
    const char *name = (const char *)reader->event.data.alias.anchor;
    const Node *original = g_hash_table_lookup(reader->anchors, name);
    if (!original)
        return refuse_null(reader->error, here(reader), _("The alias '*%s' has no anchor before it."), name);
    reader->aliased_bytes += bytes_of(original);
    if (reader->aliased_bytes > (size_t)MAX_FILE_MIB << 20)
        return refuse_null(reader->error, here(reader),
                           _("Aliases repeat more than %d MiB of text, which is the limit."), MAX_FILE_MIB);
    return within_limits(reader, depth + height_of(original)) ? document_copy(reader->document, original) : NULL;
}

static Node *read_node(YamlReader *reader, int32_t depth);

static Node *read_list(YamlReader *reader, int32_t depth)
{
    Node *list = document_node(reader->document, NODE_LIST, here(reader));
    while (advance(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT)
            return list;
        Node *item = read_node(reader, depth + 1);
        if (!item)
            break;
        node_append(list, item);
    }
    return NULL;
}

static bool map_has_room(YamlReader *reader, int32_t entries)
{
    return entries < MAX_MAP_ENTRIES ||
           refuse_at(reader->error, here(reader), _("A map has more than %d keys, which is the limit."),
                     MAX_MAP_ENTRIES);
}

/* YAML's "<<": the entries of other maps, where this one does not give its own. */
static bool merge_into(YamlReader *reader, Node *map, GHashTable *keys, const Node *source)
{
    if (source->kind != NODE_MAP && source->kind != NODE_LIST)
        return refuse_at(reader->error, source->value.place, _("'<<' needs a map, or a list of maps."));
    for_each_child (child, source) {
        if (source->kind == NODE_LIST) {
            if (!merge_into(reader, map, keys, child))
                return false;
        } else if (g_hash_table_add(keys, (char *)child->key.folded)) {
            if (!map_has_room(reader, (int32_t)g_hash_table_size(keys) - 1))
                return false;
            document_append_copy(reader->document, map, child);
        }
    }
    return true;
}

static bool merge(YamlReader *reader, Node *map, const Node *source)
{
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    for_each_child (entry, map)
        g_hash_table_add(keys, (char *)entry->key.folded);
    return merge_into(reader, map, keys, source) && within_limits(reader, 0);
}

/* Between braces, YAML takes a piece with no colon for a key. The 5 of "{points: 112,5}" is given back to the number
 * `before` it. Anything else, such as all of "{points:100}", is refused. */
static bool rejoin(YamlReader *reader, Node *before, const Node *piece)
{
    Place at = piece->value.place;
    if (before && before->kind == NODE_SCALAR && before->value.place.line == at.line &&
        before->value.place.column + (int32_t)strlen(before->value.text) + 1 == at.column) {
        g_autofree char *number = g_strjoin(",", before->value.text, piece->value.text, NULL);
        if (g_regex_match_simple("^[-+]?[0-9]+,[0-9]+$", number, 0, 0)) {
            before->value = document_spell(reader->document, number, before->value.place);
            return true;
        }
    }
    return refuse_at(reader->error, at,
                     _("'%s' is not 'key: value'. Between braces a colon needs a space after it, a list needs "
                       "[brackets], and text with a comma needs quotation marks."),
                     piece->value.text);
}

static Node *read_entries(YamlReader *reader, int32_t depth)
{
    Node *map = document_node(reader->document, NODE_MAP, here(reader));
    const Node *merged = NULL;
    Node *value = NULL;
    for (int32_t entries = 0; advance(reader); entries++) {
        if (reader->event.type == YAML_MAPPING_END_EVENT)
            return !merged || merge(reader, map, merged) ? map : NULL;
        const Node *key = map_has_room(reader, entries) ? read_node(reader, depth + 1) : NULL;
        if (key && key->kind != NODE_SCALAR)
            return refuse_null(reader->error, key->value.place, _("A key must be a name."));
        size_t key_end = reader->event.end_mark.index;
        if (!key || !advance(reader))
            break;
        if (reader->event.start_mark.index <= key_end) {
            if (!rejoin(reader, value, key))
                break;
            continue;
        }
        value = read_node(reader, depth + 1);
        if (!value)
            break;
        value->key = key->value;
        if (strcmp(key->value.text, "<<") == 0 && !merged)
            merged = value;
        else
            node_append(map, value);
    }
    return NULL;
}

static Node *read_node(YamlReader *reader, int32_t depth)
{
    const yaml_event_t *event = &reader->event;
    if (!within_limits(reader, depth))
        return NULL;
    if (event->type == YAML_ALIAS_EVENT)
        return read_alias(reader, depth);

    bool is_scalar = event->type == YAML_SCALAR_EVENT;
    bool is_list = event->type == YAML_SEQUENCE_START_EVENT;
    const yaml_char_t *anchor = is_scalar ? event->data.scalar.anchor
                                : is_list ? event->data.sequence_start.anchor
                                          : event->data.mapping_start.anchor;
    const char *name = anchor ? document_keep(reader->document, (const char *)anchor) : NULL;
    Node *node = is_scalar ? read_scalar(reader) : is_list ? read_list(reader, depth) : read_entries(reader, depth);
    if (node && name)
        g_hash_table_insert(reader->anchors, (char *)name, node);
    return node;
}

/* An empty document, as a stray "---" makes, is passed over. A second full one would be lost, so it is refused. */
static Node *read_stream(YamlReader *reader)
{
    Node *root = document_node(reader->document, NODE_EMPTY, (Place){reader->name, 1, 1});
    while (advance(reader)) {
        if (reader->event.type == YAML_STREAM_END_EVENT)
            return root;
        if (reader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        Node *content = advance(reader) ? read_node(reader, 0) : NULL;
        if (!content)
            break;
        if (content->kind != NODE_EMPTY && root->kind != NODE_EMPTY)
            return refuse_null(reader->error, content->value.place,
                               _("A second document starts here. A file may hold one."));
        root = content->kind == NODE_EMPTY ? root : content;
    }
    return NULL;
}

/* The UTF-16 code unit that "\uXXXX" stands for, or 0. */
static gunichar2 escaped_unit(const char *text)
{
    int unit = 0;
    for (int index = 2; index < 6; index++) {
        if (text[0] != '\\' || text[1] != 'u' || !g_ascii_isxdigit(text[index]))
            return 0;
        unit = unit * 16 + g_ascii_xdigit_value(text[index]);
    }
    return (gunichar2)unit;
}

/* libyaml refuses two things that JSON allows: an emoji escaped as two surrogates, and a bare U+FFFE or U+FFFF. */
static GString *json_as_yaml(const char *text, size_t size)
{
    enum { ESCAPE = 6, PAIR = 12 };
    GString *joined = g_string_sized_new(size);
    bool escaped = false;
    for (size_t at = 0; at < size; at++) {
        bool may_be_pair = !escaped && at + PAIR <= size && (escaped_unit(text + at) & 0xFC00) == 0xD800;
        gunichar2 low = may_be_pair ? escaped_unit(text + at + ESCAPE) : 0;
        if ((low & 0xFC00) == 0xDC00) {
            g_string_append_unichar(joined, 0x10000 + ((escaped_unit(text + at) & 0x3FFU) << 10) + (low & 0x3FFU));
            at += PAIR - 1;
        } else if (at + 3 <= size && memcmp(text + at, "\xEF\xBF", 2) == 0 && (text[at + 2] & 0xFE) == 0xBE) {
            g_string_append(joined, text[at + 2] & 1 ? "\\uFFFF" : "\\uFFFE");
            at += 2;
        } else {
            g_string_append_c(joined, text[at]);
            escaped = !escaped && text[at] == '\\';
        }
    }
    return joined;
}

/* libyaml takes quadratic time over "%TAG" directives. NULs are passed over, for the sake of UTF-16. */
static bool has_few_directives(const unsigned char *data, size_t size, const char *name, GError **error)
{
    enum { MAX_DIRECTIVES = 100, DIRECTIVE = '%' << 24 | 'T' << 16 | 'A' << 8 | 'G' };
    uint32_t last_four = 0;
    int32_t count = 0;
    for (size_t at = 0; at < size; at++) {
        last_four = data[at] ? last_four << 8 | data[at] : last_four;
        count += data[at] && last_four == DIRECTIVE;
    }
    return count <= MAX_DIRECTIVES ||
           refuse_at(error, (Place){.file = name}, _("There are more than %d %%TAG directives, which is the limit."),
                     MAX_DIRECTIVES);
}

Node *yaml_read(Document *document, GBytes *bytes, const char *name, GError **error)
{
    g_autoptr(GHashTable) anchors = g_hash_table_new(g_str_hash, g_str_equal);
    YamlReader reader = {.document = document,
                         .name = document_keep(document, name),
                         .bytes = bytes,
                         .anchors = anchors,
                         .first_node = document_node_count(document),
                         .error = error};
    size_t size = 0;
    const unsigned char *data = g_bytes_get_data(bytes, &size);
    if (!has_few_directives(data, size, name, error))
        return NULL;
    g_autoptr(GString) json = size > 0 && data[0] == '{' ? json_as_yaml((const char *)data, size) : NULL;
    if (json) {
        data = (const unsigned char *)json->str;
        size = json->len;
    }
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, data ? data : (const unsigned char *)"", size);
    Node *root = read_stream(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return root;
}

Node *yaml_read_file(Document *document, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = file_read(path, error);
    return bytes ? yaml_read(document, bytes, path, error) : NULL;
}

const Node *yaml_read_builtin(Document *document, const char *path)
{
    g_autoptr(GBytes) bytes = builtin_read(path);
    GError *error = NULL;
    const Node *root = bytes ? yaml_read(document, bytes, path, &error) : NULL;
    if (error)
        g_error("%s", error->message);
    return root;
}
