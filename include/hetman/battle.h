/* A battle between the scenario's players. The same scenario, seed and number give the same battle anywhere. */
#ifndef HETMAN_BATTLE_H
#define HETMAN_BATTLE_H

#include <hetman/scenario.h>

HM_BEGIN_DECLS

typedef struct hm_battle hm_battle;

/* `number` picks one of the seed's battles, from 0. The scenario must outlast the battle. This cannot fail: a seed out
 * of range is refused when the battle is played. */
hm_battle *hm_battle_new(const hm_scenario *scenario, uint64_t seed, uint32_t number);
/* That battle of a swapped simulation. Four in a row share their dice: the first two are on the scenario's own edges
 * and the others on its ground turned about, and the first side moves first in the even ones. */
hm_battle *hm_battle_new_swapped(const hm_scenario *scenario, uint64_t seed, uint32_t number, hm_error **error);
void hm_battle_free(hm_battle *battle);

/* Plays to the end. */
bool hm_battle_play(hm_battle *battle, hm_error **error);
/* Plays until that turn is over; with 0, until the armies have deployed. */
bool hm_battle_play_through(hm_battle *battle, int32_t turn, hm_error **error);

bool hm_battle_is_over(const hm_battle *battle);
/* The winning side's name; NULL for a draw, or before the end. */
const char *hm_battle_winner(const hm_battle *battle);

/* In these two, `side` limits the result to what that side knows. With NULL it shows everything. */
char *hm_battle_report(const hm_battle *battle, const char *side, hm_format format, hm_error **error);
/* `path` ends in .png, .svg or .pdf. */
bool hm_battle_draw(const hm_battle *battle, const char *side, const char *path, hm_error **error);

HM_END_DECLS

#endif
