#include <hetman/import.h>

#include "api/output.h"
#include "formats/army.h"
#include "formats/file.h"
#include "formats/import/dialect.h"
#include "formats/yaml_write.h"
#include "wording/translate.h"

struct hm_import {
    json_t *army;
    GPtrArray *warnings;
    char *source; /* its path, if it came from a file */
};

static json_t *army_to_json(const Node *army, GError **error)
{
    const Node *units = node_entry(army, "units");
    json_t *list = units_to_json(army, error);
    if (!list)
        return NULL;
    int64_t points = total_points(units);
    if (points == 0)
        read_decimal(entry_text(army, "points"), &points);
    const Node *traits = node_entry(army, "traits");
    return json_pack("{ss so so* so}", "name", node_entry(army, "name") ? entry_text(army, "name") : "Army", "points",
                     json_of_decimal(points), "traits", traits ? json_of_node(traits) : NULL, "units", list);
}

static hm_import *import_bytes(GBytes *bytes, const char *name, const char *encoding, GError **error)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    const Node *army = army_take(&(Intake){document, name, warnings, error}, bytes, encoding);
    json_t *json = army ? army_to_json(army, error) : NULL;
    if (!json)
        return NULL;
    hm_import *import = g_new(hm_import, 1);
    *import = (hm_import){json, g_steal_pointer(&warnings)};
    return import;
}

static GBytes *bytes_of(const hm_import_source *source, GError **error)
{
    if (!source->data)
        return file_read(source->name, error);
    return file_fits(source->name, source->size, error) ? g_bytes_new_static(source->data, source->size) : NULL;
}

hm_import *hm_import_read(const hm_import_source *army, const hm_import_options *options, hm_error **error)
{
    g_autoptr(GBytes) bytes = bytes_of(army, as_gerror(error));
    hm_import *import =
        bytes ? import_bytes(bytes, army->name, options ? options->encoding : NULL, as_gerror(error)) : NULL;
    if (import && !army->data)
        import->source = g_canonicalize_filename(army->name, NULL);
    return import;
}

hm_import *hm_import_file(const char *path, const char *encoding, hm_error **error)
{
    return hm_import_read(&(hm_import_source){path}, &(hm_import_options){encoding}, error);
}

hm_import *hm_import_data(const void *data, size_t size, const char *name, const char *encoding, hm_error **error)
{
    return hm_import_read(&(hm_import_source){name, data ? data : "", size}, &(hm_import_options){encoding}, error);
}

void hm_import_free(hm_import *import)
{
    if (!import)
        return;
    json_decref(import->army);
    g_ptr_array_unref(import->warnings);
    g_free(import->source);
    g_free(import);
}

const char *hm_import_warning(const hm_import *import, size_t index)
{
    return index < import->warnings->len ? import->warnings->pdata[index] : NULL;
}

char *hm_import_describe(const hm_import *import, hm_format format)
{
    /* The army, its list of units, and each unit. */
    enum { BLOCK_DEPTH = 3 };
    if (format != HM_JSON)
        return yaml_write(import->army, BLOCK_DEPTH);
    json_t *warnings = json_array();
    for (size_t index = 0; hm_import_warning(import, index); index++)
        json_array_append_new(warnings, json_string(hm_import_warning(import, index)));
    json_t *json = json_copy(import->army);
    json_object_set_new(json, "warnings", warnings);
    return json_finish(json);
}

bool hm_import_save(const hm_import *import, const char *path, hm_format format, hm_error **error)
{
    if (import->source && file_is_same(import->source, path))
        return refuse_at(as_gerror(error), (Place){.file = path},
                         _("This is the file being imported. Give the army file another name."));
    g_autofree char *text = hm_import_describe(import, format);
    return output_write(path, text, strlen(text), error);
}
