#include <hetman/army_list.h>

#include "api/bridge.h"
#include "engine/wording/translate.h"
#include "formats/army.h"
#include "formats/file.h"
#include "formats/import/importer.h"
#include "formats/yaml.h"
#include "render/army_list.h"

_Static_assert(HM_MOST_ARMY_POINTS == MAX_ARMY_POINTS, "The header gives the limit");

struct hm_builder {
    ArmyInHand army;
    GPtrArray *warnings;
};

char *hm_army_lists(const char *rules, hm_format format, hm_error **error)
{
    g_autoptr(Document) document = document_new();
    Node *asked = document_node(document, NODE_MAP, NOWHERE);
    g_autofree char *name = rules ? g_utf8_make_valid(rules, -1) : NULL;
    if (name)
        put_text(document, asked, "rules", name);
    const Ruleset *ruleset = name ? read_ruleset(asked, as_gerror(error)) : NULL;
    if (name && !ruleset)
        return NULL;
    return in_format(json_pack("{so}", "lists", army_list_catalogue(ruleset)), format, army_catalogue_text);
}

char *hm_army_list_text(const char *name, hm_error **error)
{
    g_autofree char *id = army_list_called(name);
    if (!id) {
        refuse_unknown_list(name, NOWHERE, as_gerror(error));
        return NULL;
    }
    g_autoptr(GBytes) bytes = army_list_file(id);
    return g_strdup(g_bytes_get_data(bytes, NULL));
}

static const Node *read_army(hm_builder *builder, Document *document, const hm_import_source *source, GError **error)
{
    if (!source->data)
        return army_read(document, source->name, builder->warnings, error);
    g_autoptr(GBytes) bytes = g_bytes_new_static(source->data, source->size);
    Importer importer = {document, source->name, builder->warnings, error};
    return file_fits(source->name, source->size, error) ? army_take(&importer, bytes, NULL) : NULL;
}

static ArmyList *open_list(const hm_builder_options *options, Document *document, const Node *army, GError **error)
{
    const Node *house_rules = assignments_read(document, options->house_rules, error);
    const hm_import_source *source = options->list;
    if (!house_rules)
        return NULL;
    if (options->bundled) {
        g_autofree char *name = g_utf8_make_valid(options->bundled, -1);
        return army_list_recall(document_scalar(document, name, NOWHERE), house_rules, error);
    }
    if (source && !source->data)
        return army_list_open(source->name, house_rules, error);
    if (source) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(source->data, source->size);
        return file_fits(source->name, source->size, error) ? army_list_parse(bytes, source->name, house_rules, error)
                                                            : NULL;
    }
    if (node_entry(army, "list"))
        return army_list_recall(node_entry(army, "list"), house_rules, error);
    return refuse_null(error, (Place){.file = options->army->name},
                       _("This army does not say which list it is from. Name the list, or give the file a line "
                         "'list: NAME'."));
}

static bool read_name(ArmyInHand *army, Document *document, const char *name, GError **error)
{
    static const Key NAME_KEY = {"name", KEY_TEXT, offsetof(ArmyInHand, name), .size = NAME_SIZE};
    if (!g_utf8_validate(name, -1, NULL))
        return refuse_at(error, NOWHERE, _("'%s' is not UTF-8 text."), name);
    Node *given = document_node(document, NODE_MAP, NOWHERE);
    put_text(document, given, "name", *name ? name : army->list->name);
    return read_key(given->first, &NAME_KEY, army, error);
}

static bool begin_army(hm_builder *builder, const hm_builder_options *options, GError **error)
{
    ArmyInHand *army = &builder->army;
    g_autoptr(Document) document = document_new();
    const Node *file =
        options->army ? read_army(builder, document, options->army, error) : document_node(document, NODE_MAP, NOWHERE);
    army->list = file ? open_list(options, document, file, error) : NULL;
    if (!army->list || !recognise_army(army->list, file, army->picks, army->misfits, error))
        return false;
    for (guint index = 0; index < army->list->warnings->len; index++)
        g_ptr_array_add(builder->warnings, g_strdup(army->list->warnings->pdata[index]));
    army->points_limit = options->points ? options->points : entry_number(file, "points_limit");
    if (army->points_limit == 0)
        army->points_limit = army->picks->len > 0 ? picks_price(army->list, army->picks) : QUOTA_POINTS;
    return expect_army_points(army->points_limit, error) &&
           read_name(army, document, options->name ? options->name : entry_text(file, "name"), error);
}

hm_builder *hm_builder_new(const hm_builder_options *options, hm_error **error)
{
    if (!require_unreserved(options, error) ||
        !require_argument(options->bundled || options->list || options->army, "options", error))
        return NULL;
    hm_builder *builder = g_new(hm_builder, 1);
    *builder = (hm_builder){{.picks = picks_new(), .misfits = g_ptr_array_new_with_free_func(g_free)},
                            g_ptr_array_new_with_free_func(g_free)};
    if (!begin_army(builder, options, as_gerror(error)))
        g_clear_pointer(&builder, hm_builder_free);
    return builder;
}

void hm_builder_free(hm_builder *builder)
{
    if (!builder)
        return;
    army_list_free(builder->army.list);
    g_array_unref(builder->army.picks);
    g_ptr_array_unref(builder->army.misfits);
    g_ptr_array_unref(builder->warnings);
    g_free(builder);
}

const char *hm_builder_warning(const hm_builder *builder, size_t index)
{
    return warning_at(builder->warnings, index);
}

bool hm_builder_pick(hm_builder *builder, const char *picks, hm_error **error)
{
    g_autoptr(Document) document = document_new();
    if (!hm_check_json_size(picks, strlen(picks), error))
        return false;
    g_autoptr(Json) json = json_loads(picks, 0, NULL);
    if (!require_argument(json, "picks", error))
        return false;
    Node *request = document_node(document, NODE_MAP, NOWHERE);
    document_put(document, request, "picks", json_to_node(document, json));
    guint had = builder->army.picks->len;
    if (picks_read(builder->army.list, request->first, builder->army.picks, as_gerror(error)))
        return true;
    g_array_set_size(builder->army.picks, had);
    return false;
}

bool hm_builder_fill(hm_builder *builder, uint64_t seed, hm_error **error)
{
    ArmyInHand *army = &builder->army;
    if (army->misfits->len > 0)
        return refuse_at(as_gerror(error), NOWHERE, _("The army cannot be filled until it is as the list has it. %s"),
                         (const char *)army->misfits->pdata[0]);
    if (!require_seed(seed, error) ||
        !army_list_fill(army->list, army->picks, army->points_limit, seed, as_gerror(error)))
        return false;
    army->is_filled = true;
    army->seed = seed;
    return true;
}

bool hm_builder_is_legal(const hm_builder *builder)
{
    g_autoptr(GPtrArray) problems = army_problems(&builder->army);
    return problems->len == 0;
}

char *hm_builder_list(const hm_builder *builder, hm_format format)
{
    return format == HM_JSON ? json_finish(army_review_json(&builder->army)) : army_list_text(&builder->army);
}

char *hm_builder_verdict(const hm_builder *builder, hm_format format)
{
    return format == HM_JSON ? json_finish(army_review_json(&builder->army)) : army_verdict_text(&builder->army);
}

char *hm_builder_army(const hm_builder *builder, hm_format format)
{
    return format == HM_JSON ? json_finish(army_file_json(&builder->army)) : army_file_text(&builder->army);
}

bool hm_builder_save(const hm_builder *builder, const char *path, hm_format format, hm_error **error)
{
    g_autofree char *text = hm_builder_army(builder, format);
    return output_write(path, text, strlen(text), error);
}
