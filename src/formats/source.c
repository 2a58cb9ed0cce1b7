#include "formats/source.h"

#include "engine/wording/translate.h"
#include "formats/army.h"
#include "formats/file.h"
#include "formats/yaml.h"

static bool is_scenario(const Node *root)
{
    return root && root->kind == NODE_MAP && node_entry(root, "sides");
}

static void keep_traits(Source *source, const Node *army)
{
    const Node *traits = army->kind == NODE_MAP ? node_entry(army, "traits") : NULL;
    if (traits)
        g_ptr_array_add(source->traits, (Node *)traits);
}

static void list_units(Source *source, const Node *army, const Node *side)
{
    const Node *units = army->kind == NODE_MAP ? node_entry(army, "units") : NULL;
    if (!is_scenario(source->root) || army != side)
        keep_traits(source, army);
    const Spelling *side_name = node_scalar(side, "name");
    for (const Node *unit = units ? units->first : NULL; unit; unit = unit->next) {
        const Spelling *name = node_scalar(unit, "name");
        if (!name)
            continue;
        g_autofree char *full_name =
            side_name ? g_strjoin("/", side_name->text, name->text, NULL) : g_strdup(name->text);
        SourceUnit listing = {unit, side, *name, document_spell(source->document, full_name, NOWHERE)};
        g_array_append_val(source->listings, listing);
    }
}

static bool list_sides(Source *source, const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    for_each_child (side, node_entry(source->root, "sides")) {
        const Spelling *file = node_scalar(side, "army");
        list_units(source, side, side);
        if (!file)
            continue;
        g_autofree char *beside = file_beside(folder, file->text);
        const Node *army = army_read(source->document, beside, source->warnings, error);
        if (!army)
            return false;
        list_units(source, army, side);
    }
    return true;
}

/* What is no scenario is taken for an army, whose reader knows more formats and reports any fault. */
static const Node *read_root(Source *source, const char *path, GError **error)
{
    g_autoptr(GBytes) bundled = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? NULL : example_read(path);
    if (bundled)
        return yaml_read(source->document, bundled, path, error);
    const Node *root = yaml_read_file(source->document, path, NULL);
    return is_scenario(root) ? root : army_read(source->document, path, source->warnings, error);
}

static bool list_source(Source *source, const char *path, GError **error)
{
    source->root = read_root(source, path, error);
    if (!source->root)
        return false;
    if (!is_scenario(source->root))
        list_units(source, source->root, source->root);
    else if (!list_sides(source, path, error))
        return false;
    return source->listings->len > 0 || refuse_at(error, NOWHERE, _("'%s' has no named units."), path);
}

Source *source_read(const char *path, GError **error)
{
    Source *source = g_new(Source, 1);
    *source = (Source){document_new(),
                       NULL,
                       g_array_new(false, false, sizeof(SourceUnit)),
                       g_ptr_array_new_with_free_func(g_free),
                       g_ptr_array_new(),
                       g_strdup(path)};
    if (list_source(source, path, error))
        return source;
    source_free(source);
    return NULL;
}

void source_free(Source *source)
{
    if (!source)
        return;
    document_free(source->document);
    g_array_unref(source->listings);
    g_ptr_array_unref(source->warnings);
    g_ptr_array_unref(source->traits);
    g_free(source->path);
    g_free(source);
}

const char *source_warning(const Source *source, size_t index)
{
    return index < source->warnings->len ? source->warnings->pdata[index] : NULL;
}

const SourceUnit *source_find(const Source *source, const Spelling *name, GError **error)
{
    const SourceUnit *found = NULL;
    Nearest nearest = nearest_to(name->text);
    for (guint index = 0; index < source->listings->len; index++) {
        const SourceUnit *listing = &g_array_index(source->listings, SourceUnit, index);
        nearest_offer(&nearest, listing->name.text);
        nearest_offer(&nearest, listing->full_name.text);
        if (!g_str_equal(listing->name.folded, name->folded) && !g_str_equal(listing->full_name.folded, name->folded))
            continue;
        if (found && found->side == listing->side)
            refuse_at(error, listing->name.place, _("Two units of one side are called '%s'. Rename one."),
                      listing->name.text);
        else if (found)
            refuse_at(error, name->place, _("'%s' is ambiguous. Did you mean '%s' or '%s'?"), name->text,
                      found->full_name.text, listing->full_name.text);
        if (found)
            return NULL;
        found = listing;
    }
    if (!found)
        refuse_unknown(error, name->place, _("The file has no unit '%s'."), &nearest);
    return found;
}
