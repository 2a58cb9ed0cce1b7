/* The lists that are built in, each at RULESET/lists/ID.yaml. */
#include "formats/army_list.h"

#include "engine/wording/translate.h"
#include "formats/builtin.h"
#include "formats/yaml.h"

#include <string.h>

#define FOLDER "/lists/"

/* NULL unless the file is one of the ruleset's lists. The caller frees it. */
static char *id_of(const BuiltinFile *file, const Ruleset *ruleset)
{
    g_autofree char *start = g_strconcat(ruleset ? ruleset_name(ruleset) : "", FOLDER, NULL);
    const char *found = strstr(file->path, start);
    if (!found || (ruleset && found != file->path))
        return NULL;
    const char *name = found + strlen(start);
    return g_strndup(name, strcspn(name, "."));
}

GStrv army_list_ids(const Ruleset *ruleset)
{
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (const BuiltinFile *file = BUILTIN_FILES; file->path; file++) {
        g_autofree char *id = id_of(file, ruleset);
        if (id)
            g_strv_builder_add(ids, id);
    }
    return g_strv_builder_end(ids);
}

GBytes *army_list_file(const char *id)
{
    for (const BuiltinFile *file = BUILTIN_FILES; file->path; file++) {
        g_autofree char *own = id_of(file, NULL);
        if (g_strcmp0(own, id) == 0)
            return builtin_read(file->path);
    }
    return NULL;
}

static const Node *bundled_tree(Document *document, const char *id)
{
    g_autoptr(GBytes) bytes = army_list_file(id);
    return yaml_read(document, bytes, id, NULL);
}

json_t *army_list_catalogue(const Ruleset *ruleset)
{
    g_autoptr(Document) document = document_new();
    g_auto(GStrv) ids = army_list_ids(ruleset);
    json_t *lists = json_array();
    for (char **id = ids; *id; id++) {
        const Node *root = bundled_tree(document, *id);
        json_array_append_new(lists, json_pack("{ss ss ss ss}", "id", *id, "name",
                                               translate_in("list", entry_text(root, "name")), "rules",
                                               entry_text(root, "rules"), "about",
                                               translate_in("list", entry_text(root, "about"))));
    }
    return lists;
}

/* Its letters alone, with no accents and no article. The caller frees it. */
static char *bare_name(const char *name)
{
    g_autofree char *folded = fold_name(name);
    const char *start = folded + (g_str_has_prefix(folded, "the_") ? strlen("the_") : 0);
    g_autofree char *decomposed = g_utf8_normalize(start, -1, G_NORMALIZE_NFD);
    GString *bare = g_string_new(NULL);
    for (const char *at = decomposed; *at; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_unichar(bare, g_utf8_get_char(at) == U'ł' ? 'l' : g_utf8_get_char(at));
    return g_string_free(bare, false);
}

static bool reads_as(const char *name, const char *bare)
{
    g_autofree char *own = bare_name(name);
    return g_str_equal(own, bare);
}

static bool is_called(const Node *root, const char *bare)
{
    bool called = false;
    for_each_child (other, entry_list(root, "also_called"))
        called |= reads_as(other->value.text, bare);
    Language spoken = language_spoken();
    for_each_language (language) {
        speak(language);
        called |= reads_as(translate_in("list", entry_text(root, "name")), bare);
    }
    speak(spoken);
    return called;
}

char *army_list_called(const char *name)
{
    if (!g_utf8_validate(name, -1, NULL) || strlen(name) >= NAME_SIZE || strchr(name, '/'))
        return NULL;
    g_autofree char *bare = bare_name(name);
    g_auto(GStrv) ids = army_list_ids(NULL);
    for (char **id = ids; *id; id++)
        if (reads_as(*id, bare))
            return g_strdup(*id);
    g_autoptr(Document) document = document_new();
    for (char **id = ids; *id; id++)
        if (is_called(bundled_tree(document, *id), bare))
            return g_strdup(*id);
    return NULL;
}

bool refuse_unknown_list(const char *name, Place place, GError **error)
{
    g_auto(GStrv) ids = army_list_ids(NULL);
    g_autofree char *all = g_strjoinv(", ", ids);
    return refuse_at(error, place, _("There is no army list '%.100s'. The bundled ones are: %s."), name, all);
}
