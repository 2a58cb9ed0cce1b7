/* Reads an export of the offline page, and finds its games. */
#include "session/pocket/pocket.h"

#include "engine/wording/translate.h"
#include "formats/file.h"

enum { POCKET_VERSION = 1, MOST_OLD_GAMES = 1000 };

bool is_pocket_export(const json_t *json)
{
    return g_str_equal(text_at(json, "format"), "hetman-pocket");
}

static json_t *parse(GBytes *bytes, const char *file, GError **error)
{
    size_t size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    if (!json_fits(text, size, MAX_SAVED_VALUES, (Place){file}, error))
        return NULL;
    /* An editor on Windows may have added a byte-order mark. */
    size_t mark = size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    json_error_t fault;
    json_t *json = json_loadb(size > 0 ? text + mark : "", size - mark, JSON_REJECT_DUPLICATES, &fault);
    if (!json)
        refuse_at(error, (Place){file, fault.line, fault.column}, _("This is not valid JSON: %s."), fault.text);
    return json;
}

bool is_pocket_file(const char *path)
{
    /* Looking into a pipe would use it up. */
    g_autoptr(GBytes) bytes = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? file_read(path, NULL) : NULL;
    g_autoptr(Json) json = bytes ? parse(bytes, path, NULL) : NULL;
    return is_pocket_export(json);
}

static const System *system_inheriting(const char *part)
{
    for (int index = 0; system_at(index); index++)
        if (system_at(index)->heir && g_str_equal(system_at(index)->heir->part, part))
            return system_at(index);
    return NULL;
}

static void add_game(Pocket *pocket, const char *part, const json_t *json)
{
    if (pocket->games->len > MOST_OLD_GAMES)
        return;
    Node *node = json_to_node(pocket->document, json);
    node->key = document_spell(pocket->document, part, NOWHERE);
    OldGame game = {system_inheriting(part), node};
    const Spelling *name = node_scalar(node, "name");
    game.name = mended_name(pocket->document, name ? name->text : "");
    if (!*game.name)
        game.name = game.system ? _(game.system->heir->title) : mended_name(pocket->document, part);

    g_autofree char *content = json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, content, -1);
    g_strlcpy(game.key, hash, sizeof game.key);
    g_array_append_val(pocket->games, game);
}

/* The page wrote a game of each kind from the start, with every list in it empty. */
static bool was_never_played(const json_t *game)
{
    bool has_lists = false;
    for_each_json_key (name, game) {
        const json_t *value = json_object_get(game, name);
        if (json_array_size(value) > 0)
            return false;
        has_lists |= json_is_array(value);
    }
    return has_lists;
}

static void find_games(Pocket *pocket, const json_t *json)
{
    static const char *const OTHER_PARTS[] = {"format", "version", "armies", "houseRules", "questions", NULL};
    for_each_json_key (part, json) {
        const json_t *value = json_object_get(json, part);
        if (g_strv_contains(OTHER_PARTS, part))
            continue;
        for_each_json (game, value)
            add_game(pocket, part, game);
        if (!json_is_array(value) && !was_never_played(value))
            add_game(pocket, part, value);
    }
}

static bool is_readable(const json_t *json, Place place, GError **error)
{
    if (!is_pocket_export(json))
        return refuse_at(error, place, _("This is not an export of Hetman's offline page."));
    return real_at(json, "version") == POCKET_VERSION ||
           refuse_at(error, place, _("Only version %d of the offline page's export holds games."), POCKET_VERSION);
}

Pocket *pocket_read(GBytes *bytes, const char *file, GError **error)
{
    g_autoptr(Json) json = parse(bytes, file, error);
    if (!json || !is_readable(json, (Place){file}, error))
        return NULL;
    Pocket *pocket = g_new(Pocket, 1);
    Document *document = document_new();
    const json_t *house_rules = json_object_get(json, "houseRules");
    *pocket = (Pocket){document, json_is_object(house_rules) ? json_to_node(document, house_rules) : NULL,
                       g_array_new(false, false, sizeof(OldGame))};
    find_games(pocket, json);
    if (pocket->games->len <= MOST_OLD_GAMES)
        return pocket;
    pocket_free(pocket);
    return refuse_null(error, (Place){file}, _("It holds too many games. The limit is %d."), MOST_OLD_GAMES);
}

void pocket_free(Pocket *pocket)
{
    if (!pocket)
        return;
    g_array_unref(pocket->games);
    document_free(pocket->document);
    g_free(pocket);
}
