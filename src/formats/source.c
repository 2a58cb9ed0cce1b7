#include "formats/source.h"

#include "engine/wording/translate.h"
#include "formats/army.h"
#include "formats/file.h"
#include "formats/yaml.h"

static void list_units(Source *source, const Node *holder, const Node *side)
{
    const Spelling *side_name = node_scalar(side, "name");
    for_each_child (unit, entry_list(holder, "units")) {
        const Spelling *name = node_scalar(unit, "name");
        if (!name)
            continue;
        g_autofree char *full_name =
            side_name ? g_strjoin("/", side_name->text, name->text, NULL) : g_strdup(name->text);
        SourceUnit listing = {unit, side, *name, document_spell(source->document, full_name, NOWHERE)};
        g_array_append_val(source->listings, listing);
    }
}

/* `side` is NULL for an army that stands alone. */
static bool list_army(Source *source, const char *path, const Node *side, GError **error)
{
    const Node *army = army_read(source->document, path, source->warnings, error);
    if (!army)
        return false;
    if (!side)
        source->root = army;
    if (node_entry(army, "traits"))
        g_ptr_array_add(source->traits, (Node *)node_entry(army, "traits"));
    list_units(source, army, side ? side : army);
    return true;
}

static bool list_sides(Source *source, const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    for_each_child (side, node_entry(source->root, "sides")) {
        g_autofree char *army = node_scalar(side, "army") ? file_beside(folder, entry_text(side, "army")) : NULL;
        list_units(source, side, side);
        if (army && !list_army(source, army, side, error))
            return false;
    }
    return true;
}

Source *source_read(const char *path, GError **error)
{
    g_autoptr(Source) source = g_new(Source, 1);
    *source = (Source){document_new(),
                       NULL,
                       g_array_new(false, false, sizeof(SourceUnit)),
                       g_ptr_array_new_with_free_func(g_free),
                       g_ptr_array_new(),
                       g_strdup(path)};
    g_autoptr(GBytes) bundled = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? NULL : example_read(path);
    source->root =
        bundled ? yaml_read(source->document, bundled, path, NULL) : yaml_read_file(source->document, path, NULL);
    /* What is no scenario is taken for an army, whose reader knows more formats and reports any fault. */
    bool is_scenario = source->root && node_entry(source->root, "sides");
    if (!(is_scenario ? list_sides(source, path, error) : list_army(source, path, NULL, error)))
        return NULL;
    return source->listings->len > 0 ? g_steal_pointer(&source)
                                     : refuse_null(error, NOWHERE, _("'%s' has no named units."), path);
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
            return refuse_null(error, listing->name.place, _("Two units of one side are called '%s'. Rename one."),
                               listing->name.text);
        if (found)
            return refuse_null(error, name->place, _("'%s' is ambiguous. Did you mean '%s' or '%s'?"), name->text,
                               found->full_name.text, listing->full_name.text);
        found = listing;
    }
    if (!found)
        refuse_unknown(error, name->place, _("The file has no unit '%s'."), &nearest);
    return found;
}
