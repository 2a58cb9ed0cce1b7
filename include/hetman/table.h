/* A game played with real miniatures: one from a scenario with `field: none`, or of rules that have no field.
 * The players move and measure. The game keeps the turn, the losses and the states, and deals the enemy's cards.
 * Changes are saved and undone as in game.h. docs/miniatures.md describes the facts and the JSON. */
#ifndef HETMAN_TABLE_H
#define HETMAN_TABLE_H

#include <hetman/game.h>

HM_BEGIN_DECLS

/* The dice for one move: the player's faces in the order thrown, or with `faces` NULL, the game's own. */
typedef struct hm_dice {
    const int32_t *faces;
    size_t count;
} hm_dice;

/* Whether it can be played in this way. */
bool hm_game_is_for_miniatures(const hm_game *game);

/* `facts` ends with NULL: "unit=Spearmen,Knights", "lost=3". The game fills in all that it knows of the units named.
 * With `dice` the result is applied; with NULL it gives the odds, and changes nothing. */
char *hm_game_ask(hm_game *game, const char *question, const char *const *facts, const hm_dice *dice, hm_format format,
                  hm_error **error);
/* Rolls, with the game's own dice, all that it is waiting for. */
bool hm_game_roll(hm_game *game, hm_error **error);

/* Deals to a side, or with NULL to those that no person commands, and lists the cards and wards. */
char *hm_game_deal(hm_game *game, const char *side, hm_format format, hm_error **error);
/* The next yes-or-no question about a unit, given the answers so far. Once `settled`, which may be NULL, its order. */
char *hm_game_card_order(hm_game *game, const char *unit, const bool *answers, size_t count, bool *settled,
                         hm_format format, hm_error **error);

/* Ends the present side's turn or phase. `dice`, which may be NULL, are for any test that the next one opens with. */
bool hm_game_next(hm_game *game, const hm_dice *dice, hm_error **error);
/* `winner` is a side, "draw", or NULL to go by the scores. `scores` is NULL, or "SIDE=POINTS" ending with NULL; a side
 * left out scores for the enemy's losses. It may also correct a game that is over. */
bool hm_game_end(hm_game *game, const char *winner, const char *const *scores, hm_error **error);

HM_END_DECLS

#endif
