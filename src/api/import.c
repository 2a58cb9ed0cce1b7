#include <hetman/import.h>

#include "api/bridge.h"
#include "engine/wording/translate.h"
#include "formats/army.h"
#include "formats/file.h"
#include "formats/import/importer.h"
#include "formats/import/mapping.h"
#include "formats/pricing.h"
#include "formats/yaml.h"

enum { MAX_MAPPINGS = 8 };

struct hm_import {
    json_t *army, *inventories;
    GPtrArray *warnings;
    GPtrArray *sources; /* the paths of the files that were read */
};

/* A unit with no points counts at its price, unless the army's total is all that the list gives. */
static int64_t points_of_army(const Ruleset *ruleset, const Node *army)
{
    const Node *units = node_entry(army, "units");
    int64_t points = total_points(units);
    if (points == 0 && entry_decimal(army, "points") > 0)
        return entry_decimal(army, "points");
    g_autoptr(Pricer) pricer = pricer_new(ruleset, NULL, NULL, NULL);
    pricer_add_traits(pricer, node_entry(army, "traits"), NULL);
    for_each_child (unit, units) {
        Decimal price = 0;
        if (!node_scalar(unit, "points") && price_of_node(pricer, unit, &price, NULL))
            points += price;
    }
    return points;
}

static json_t *army_to_json(const Node *army, GError **error)
{
    const Ruleset *ruleset = ruleset_of_army(army);
    json_t *list = units_under(ruleset, army, error);
    if (!list)
        return NULL;
    int64_t points = points_of_army(ruleset, army);
    const Node *traits = node_entry(army, "traits");
    const Node *remembered = node_entry(army, "list");
    int32_t limit = entry_number(army, "points_limit");
    return json_pack("{ss so so* so* so* so}", "name", node_entry(army, "name") ? entry_text(army, "name") : "Army",
                     "points", json_of_decimal(points), "list", remembered ? json_of_node_as_written(remembered) : NULL,
                     "points_limit", limit > 0 ? json_integer(limit) : NULL, "traits",
                     traits ? json_of_node(traits) : NULL, "units", list);
}

static GBytes *bytes_of(hm_import *import, const hm_import_source *source, GError **error)
{
    if (source->data)
        return file_fits(source->name, source->size, error) ? g_bytes_new_static(source->data, source->size) : NULL;
    g_ptr_array_add(import->sources, g_canonicalize_filename(source->name, NULL));
    return file_read(source->name, error);
}

static bool read_mappings(hm_import *import, const hm_import_options *options, Mapping *mapping, GError **error)
{
    if (options->mapping_count > MAX_MAPPINGS)
        return refuse_at(error, NOWHERE, _("There are more than %d mapping files, which is the limit."), MAX_MAPPINGS);
    for (size_t index = 0; index < options->mapping_count; index++) {
        g_autoptr(GBytes) bytes = bytes_of(import, &options->mappings[index], error);
        if (!bytes || !mapping_add(mapping, bytes, options->mappings[index].name, error))
            return false;
    }
    return true;
}

/* Its own warnings are not passed on, since most of its units are not used. */
static const Node *read_lender(hm_import *import, const hm_import_source *source, const Importer *borrower)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    Importer importer = {borrower->document, source->name, warnings, borrower->error, borrower->mapping};
    g_autoptr(GBytes) bytes =
        require_roster_ruleset(whole_file(&importer), importer.error) ? bytes_of(import, source, importer.error) : NULL;
    const Node *army = bytes ? army_take(&importer, bytes, NULL) : NULL;
    g_autoptr(Json) units = army ? units_under(roster_ruleset(), army, importer.error) : NULL;
    return units ? army : NULL;
}

static bool read_army(hm_import *import, const hm_import_source *source, const hm_import_options *options,
                      GError **error)
{
    g_autoptr(Mapping) mapping = mapping_new();
    g_autoptr(Document) document = document_new();
    Importer importer = {document, source->name, import->warnings,        error,
                         mapping,  NULL,         options->stock_profiles, import->inventories};
    if (!read_mappings(import, options, mapping, error))
        return false;
    importer.lender = options->profiles ? read_lender(import, options->profiles, &importer) : NULL;
    if (options->profiles && !importer.lender)
        return false;
    g_autoptr(GBytes) bytes = bytes_of(import, source, error);
    const Node *army = bytes ? army_take(&importer, bytes, options->encoding) : NULL;
    if (options->lacks_profiles)
        *options->lacks_profiles = importer.lacks_profiles;
    import->army = army ? army_to_json(army, error) : NULL;
    return import->army != NULL;
}

hm_import *hm_import_read(const hm_import_source *army, const hm_import_options *options, hm_error **error)
{
    static const hm_import_options NO_OPTIONS = {0};
    if (options && !require_unreserved(options, error))
        return NULL;
    hm_import *import = g_new(hm_import, 1);
    *import =
        (hm_import){NULL, json_array(), g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)};
    if (!read_army(import, army, options ? options : &NO_OPTIONS, as_gerror(error)))
        g_clear_pointer(&import, hm_import_free);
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
    json_decref(import->inventories);
    g_ptr_array_unref(import->sources);
    g_free(import);
}

const char *hm_import_warning(const hm_import *import, size_t index)
{
    return warning_at(import->warnings, index);
}

/* An army file of our own has nothing to account for. */
static json_t *ledger_to_json(const hm_import *import)
{
    json_t *ledger = json_array();
    for_each_json (unit, json_object_get(import->army, "units")) {
        json_t *items = json_array_get(import->inventories, json_array_size(ledger));
        json_array_append_new(ledger, json_pack("{sO? so}", "unit", json_object_get(unit, "name"), "items",
                                                items ? json_incref(items) : json_array()));
    }
    return ledger;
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
    json_object_set_new(json, "ledger", ledger_to_json(import));
    return json_finish(json);
}

bool hm_import_save(const hm_import *import, const char *path, hm_format format, hm_error **error)
{
    for (guint index = 0; index < import->sources->len; index++)
        if (file_is_same(import->sources->pdata[index], path))
            return refuse_at(as_gerror(error), (Place){.file = path},
                             _("This is the file being imported. Give the army file another name."));
    g_autofree char *text = hm_import_describe(import, format);
    return output_write(path, text, strlen(text), error);
}
