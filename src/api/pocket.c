/* The games of 0.2.0's offline page. */
#include "session/pocket/pocket.h"
#include "api/bridge.h"
#include "formats/file.h"

#include <hetman/pocket.h>

static Pocket *as_pocket(const hm_pocket *pocket)
{
    return (Pocket *)pocket;
}

bool hm_is_pocket_file(const char *path)
{
    return is_pocket_file(path);
}

hm_pocket *hm_pocket_open(const char *path, hm_error **error)
{
    g_autoptr(GBytes) bytes = file_read(path, as_gerror(error));
    return bytes ? (hm_pocket *)pocket_read(bytes, path, as_gerror(error)) : NULL;
}

hm_pocket *hm_pocket_parse(const char *text, hm_error **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return (hm_pocket *)pocket_read(bytes, NULL, as_gerror(error));
}

void hm_pocket_close(hm_pocket *pocket)
{
    pocket_free(as_pocket(pocket));
}

static const OldGame *game_at(const hm_pocket *pocket, size_t index)
{
    const GArray *games = as_pocket(pocket)->games;
    return index < games->len ? &g_array_index(games, OldGame, index) : NULL;
}

const char *hm_pocket_name(const hm_pocket *pocket, size_t index)
{
    return game_at(pocket, index) ? game_at(pocket, index)->name : NULL;
}

const char *hm_pocket_key(const hm_pocket *pocket, size_t index)
{
    return game_at(pocket, index) ? game_at(pocket, index)->key : NULL;
}

hm_game *hm_pocket_game(const hm_pocket *pocket, size_t index, const char *path, hm_error **error)
{
    if (!require_argument(game_at(pocket, index), "index", error))
        return NULL;
    return (hm_game *)old_game_make(as_pocket(pocket), game_at(pocket, index), path, as_gerror(error));
}
