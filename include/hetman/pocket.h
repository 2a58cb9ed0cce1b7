/* The games that the offline page of 0.2.0 kept in a browser, and wrote into its export: JSON with "format":
 * "hetman-pocket" and "version": 1. Each becomes an ordinary saved game. */
#ifndef HETMAN_POCKET_H
#define HETMAN_POCKET_H

#include <hetman/game.h>

HM_BEGIN_DECLS

typedef struct hm_pocket hm_pocket;

/* Whether the file says that it is such an export. */
bool hm_is_pocket_file(const char *path);
hm_pocket *hm_pocket_open(const char *path, hm_error **error);
hm_pocket *hm_pocket_parse(const char *text, hm_error **error);
void hm_pocket_close(hm_pocket *pocket);

/* These two give NULL past the last game, and their text lasts as long as `pocket`. A key is letters and digits, and is
 * the same for the same game in the same state, whichever export holds it. */
const char *hm_pocket_name(const hm_pocket *pocket, size_t index);
const char *hm_pocket_key(const hm_pocket *pocket, size_t index);

/* Makes that game as it stood, under the export's house rules. Its log has its past, and anything in it that a game
 * cannot hold. Never overwrites. With no `path` the game lives in memory. */
hm_game *hm_pocket_game(const hm_pocket *pocket, size_t index, const char *path, hm_error **error);

HM_END_DECLS

#endif
