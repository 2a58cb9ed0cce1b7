#include "hosts/cli/pocket.h"

#include <hetman/pocket.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_pocket, hm_pocket_close)

static char *numbered_path(const char *file, size_t index)
{
    const char *suffix = g_str_has_suffix(file, ".game") ? ".game" : "";
    int stem = (int)(strlen(file) - strlen(suffix));
    return index == 0 ? g_strdup(file) : g_strdup_printf("%.*s-%zu%s", stem, file, index + 1, suffix);
}

/* Adds it to `made`, or else says why not. Returns the exit status. */
static int import_one(const hm_pocket *pocket, size_t index, const char *file, json_t *made)
{
    hm_error *error = NULL;
    g_autofree char *path = numbered_path(file, index);
    hm_game *game = hm_pocket_game(pocket, index, path, &error);
    if (!game) {
        int status = report_error(&(Invocation){.error = error});
        hm_error_free(error);
        return status;
    }
    hm_game_close(game);
    g_autofree char *shown = g_utf8_make_valid(path, -1);
    json_array_append_new(made, json_pack("{ssss}", "name", hm_pocket_name(pocket, index), "file", shown));
    return EXIT_DONE;
}

int import_pocket(Invocation *call, const char *export_path, const char *file)
{
    g_autoptr(hm_pocket) pocket = hm_pocket_open(export_path, &call->error);
    if (!pocket)
        return report_error(call);
    if (!hm_pocket_name(pocket, 0))
        return usage_error(_("This export holds no games. Restore it in the browser for its armies and house rules."));
    int status = EXIT_DONE;
    json_t *made = json_array();
    for (size_t index = 0; hm_pocket_name(pocket, index); index++) {
        int own = import_one(pocket, index, file, made);
        status = status == EXIT_DONE ? own : status;
    }
    size_t index = 0;
    json_t *game = NULL;
    if (call->format == HM_JSON)
        print_json(json_pack("{sO}", "games", made));
    else
        json_array_foreach (made, index, game)
            printf("%s: %s\n", json_string_value(json_object_get(game, "file")),
                   json_string_value(json_object_get(game, "name")));
    json_decref(made);
    return status;
}
