#include "formats/long_json.h"

#include "engine/wording/translate.h"

#include <errno.h>
#include <string.h>

#define SPACE " \t\r\n"

enum { MAX_PART_MIB = 16 };
/* An export takes 7 bytes or more for each key or value, and 100 for each item. */
enum { BYTES_A_VALUE = 4, VALUES_AN_ITEM = 8 };

/* An item of a long list, or all that is in none. */
typedef struct JsonPart {
    size_t values, bytes;
} JsonPart;

typedef struct Splitter {
    LongJson *file;
    const char *const *names;
    JsonMeter meter;
    GString *rest; /* with only the newlines of the long lists */
    JsonPart outside, item;
    size_t items, last_string;
    bool in_list;
} Splitter;

static void open_list(Splitter *splitter, size_t at)
{
    const char *key = splitter->file->text->str + splitter->last_string + 1;
    for (const char *const *name = splitter->names; *name; name++) {
        if (strncmp(key, *name, strlen(*name)) != 0 || key[strlen(*name)] != '"')
            continue;
        g_hash_table_insert(splitter->file->starts, (char *)*name, g_memdup2(&(size_t){at + 1}, sizeof at));
        splitter->in_list = true;
        splitter->item = (JsonPart){0};
    }
}

static void split(Splitter *splitter, size_t at)
{
    char byte = splitter->file->text->str[at];
    JsonMeter before = splitter->meter;
    bool is_syntax = json_meter_feed(&splitter->meter, byte);
    size_t depth = splitter->meter.depth;
    splitter->in_list &= depth > 1;
    JsonPart *part = splitter->in_list ? &splitter->item : &splitter->outside;
    part->values += splitter->meter.values - before.values;
    part->bytes++;
    if (!splitter->in_list || byte == '\n')
        g_string_append_c(splitter->rest, byte);
    if (splitter->meter.in_string && !before.in_string)
        splitter->last_string = at;
    if (is_syntax && depth == 2 && byte == '[' && !splitter->in_list)
        open_list(splitter, at);
    if (is_syntax && depth == 2 && byte == ',' && splitter->in_list) {
        splitter->item = (JsonPart){0};
        splitter->items++;
    }
}

static bool is_within_limits(const Splitter *splitter, GError **error)
{
    Place place = {.file = splitter->file->path};
    size_t allowed = MAX_SAVED_VALUES + splitter->file->text->len / BYTES_A_VALUE;
    if (MAX(splitter->outside.values, splitter->item.values) > MAX_SAVED_VALUES ||
        splitter->meter.values + splitter->items * VALUES_AN_ITEM > allowed)
        return refuse_json_values(MAX_SAVED_VALUES, place, error);
    return MAX(splitter->outside.bytes, splitter->item.bytes) <= (size_t)MAX_PART_MIB << 20 ||
           refuse_at(error, place, _("The JSON has a part that is larger than %d MiB, which is the limit."),
                     MAX_PART_MIB);
}

static bool read_and_split(Splitter *splitter, FILE *stream, GError **error)
{
    GString *text = splitter->file->text;
    char block[BUFSIZ];
    for (size_t size = 0; stream && (size = fread(block, 1, sizeof block, stream)) > 0;) {
        g_string_append_len(text, block, (gssize)size);
        for (size_t at = text->len - size; at < text->len; at++)
            split(splitter, at);
        if (!is_within_limits(splitter, error))
            return false;
    }
    return (stream && !ferror(stream)) || refuse_at(error, (Place){.file = splitter->file->path},
                                                    _("The file cannot be read: %s."), _(g_strerror(errno)));
}

bool long_json_read(LongJson *file, const char *path, const char *const *names, const char *syntax, GError **error)
{
    *file = (LongJson){NULL, g_strdup(path), g_string_new(NULL),
                       g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free)};
    g_autoptr(GString) rest = g_string_new(NULL);
    FILE *stream = fopen(path, "rb");
    bool read = read_and_split(&(Splitter){file, names, .rest = rest}, stream, error);
    if (stream)
        fclose(stream);
    if (!read)
        return false;
    /* An editor on Windows may have added a byte-order mark. */
    size_t mark = g_str_has_prefix(rest->str, "\xEF\xBB\xBF") ? 3 : 0;
    json_error_t fault;
    file->json = json_loadb(rest->str + mark, rest->len - mark, JSON_REJECT_DUPLICATES, &fault);
    return file->json || refuse_at(error, (Place){path, fault.line, fault.column}, syntax, fault.text);
}

void long_json_clear(LongJson *file)
{
    json_decref(file->json);
    g_free(file->path);
    if (file->text) {
        g_string_free(file->text, true);
        g_hash_table_unref(file->starts);
    }
}

static bool refuse_item(const LongJson *file, const char *at, int lines_on, const char *cause, GError **error)
{
    Place place = {file->path, 1 + lines_on};
    for (const char *byte = file->text->str; byte < at; byte++)
        place.line += *byte == '\n';
    return refuse_at(error, place, _("This is not valid JSON: %s."), cause);
}

/* Moves `at` past the item. */
static bool visit_item(const LongJson *file, const char **at, ItemVisitor *visit, void *context, GError **error)
{
    size_t left = MIN((size_t)(file->text->str + file->text->len - *at), INT32_MAX);
    json_error_t fault;
    json_t *item = json_loadb(*at, left, JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK | JSON_DECODE_ANY, &fault);
    if (!item)
        return refuse_item(file, *at, fault.line - 1, fault.text, error);
    bool visited = visit(context, item, error);
    json_decref(item);
    *at += fault.position;
    *at += strspn(*at, SPACE);
    return visited;
}

bool long_json_each(const LongJson *file, const char *name, ItemVisitor *visit, void *context, GError **error)
{
    const size_t *start = file->starts ? g_hash_table_lookup(file->starts, name) : NULL;
    size_t index = 0;
    json_t *item = NULL;
    json_array_foreach (json_object_get(file->json, name), index, item)
        if (!visit(context, item, error))
            return false;
    const char *at = start ? file->text->str + *start : "]";
    for (bool more = at[strspn(at, SPACE)] != ']'; more; more = *at++ == ',') {
        if (!visit_item(file, &at, visit, context, error))
            return false;
        if (*at != ',' && *at != ']')
            return refuse_item(file, at, 0, _("a comma is missing"), error);
    }
    return true;
}

static int append(const char *bytes, size_t size, void *text)
{
    g_string_append_len(text, bytes, (gssize)size);
    return 0;
}

static void dump(LongText *writer, json_t *json, size_t flags)
{
    json_dump_callback(json, append, writer->text, flags | JSON_REAL_PRECISION(15));
    json_decref(json);
}

LongText long_text_start(json_t *object, bool readable)
{
    LongText writer = {g_string_new(NULL), readable};
    dump(&writer, object, readable ? JSON_INDENT(1) : JSON_COMPACT);
    g_string_truncate(writer.text, writer.text->len - strlen(readable ? "\n}" : "}"));
    return writer;
}

static void end_list(LongText *writer)
{
    if (writer->in_list)
        g_string_append(writer->text, writer->readable && writer->has_items ? "\n ]" : "]");
}

void long_text_list(LongText *writer, const char *name)
{
    end_list(writer);
    g_string_append_printf(writer->text, writer->readable ? ",\n \"%s\": [" : ",\"%s\":[", name);
    writer->in_list = true;
    writer->has_items = false;
}

void long_text_item(LongText *writer, json_t *item)
{
    g_string_append(writer->text, writer->has_items ? "," : "");
    g_string_append(writer->text, writer->readable ? "\n  " : "");
    dump(writer, item, writer->readable ? 0 : JSON_COMPACT);
    writer->has_items = true;
}

char *long_text_finish(LongText *writer)
{
    end_list(writer);
    return g_string_free(g_string_append(writer->text, writer->readable ? "\n}\n" : "}\n"), false);
}
