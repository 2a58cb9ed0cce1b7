/* Games and battles as JSON for a screen to draw. web/src/api/scene.ts gives the shape of each answer.
 *
 * A seat is given only what it knows. A piece's id stands for its name in any order or umpire's command. */
#ifndef HETMAN_SCENE_H
#define HETMAN_SCENE_H

#include <hetman/battle.h>
#include <hetman/game.h>

HM_BEGIN_DECLS

/* Grows with every change, undo included, and is the same for whoever opens the file. It also grows if the file is
 * replaced, as by a backup, but only in the handles that were open then. */
int64_t hm_game_revision(const hm_game *game);
/* Makes a handle count revisions as another of the same file does. */
void hm_game_count_like(hm_game *game, const hm_game *other);
/* That of the seat's Scene: it grows only with a change that the seat can notice. -1 if there is no such seat. */
int64_t hm_game_seat_revision(const hm_game *game, hm_seat seat);
/* Whether orders that were written at that revision are still good: since then only the seat's allies have acted. */
bool hm_game_orders_are_recent(const hm_game *game, hm_seat seat, int64_t revision);
/* A Scene. Its log begins at the seat's entry `log_from`, or at the first if `log_epoch` is not the present one. */
char *hm_game_scene(const hm_game *game, hm_seat seat, int64_t log_epoch, size_t log_from, hm_error **error);
/* A Scene without its position, sheets and log, which costs the same however long the game has been. */
char *hm_game_outline(const hm_game *game, hm_seat seat, hm_error **error);

/* In these two, a NULL `side` is the one whose orders are awaited. */
/* A Reach: where one of the side's units can go in the rest of its turn, and what it bears on. */
char *hm_game_reach(const hm_game *game, const char *side, const char *unit, hm_error **error);
/* A Trial of one order. An order that would be refused is no error: the Trial says why. */
char *hm_game_try(const hm_game *game, const char *side, const char *order, hm_error **error);

/* A Replay of all that has happened so far. */
char *hm_game_replay(const hm_game *game, hm_seat seat, hm_error **error);
char *hm_battle_replay(const hm_battle *battle, const char *side, hm_error **error);
/* One self-contained HTML page that steps through a Replay. It fails in a build with no browser pages. */
char *hm_replay_page(const char *replay, hm_error **error);
/* These write that page to a file, whose name ends in .html. With a NULL `side` it shows everything. */
bool hm_game_write_page(const hm_game *game, const char *side, const char *path, hm_error **error);
bool hm_battle_write_page(const hm_battle *battle, const char *side, const char *path, hm_error **error);

/* A Setting with a `position`, in which even a unit that has yet to deploy has a place, for its size. */
char *hm_scenario_scene(const hm_scenario *scenario, hm_error **error);
/* A Preview: what a side or the umpire would know as the battle begins. Any other seat is given the spectators', which
 * is safe for someone who may yet take either side. */
char *hm_scenario_preview(const hm_scenario *scenario, hm_seat seat);

HM_END_DECLS

#endif
