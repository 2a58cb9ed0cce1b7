/* Whoever gives a side's orders. A player reads only its view, and draws only on its own stream. */
#pragma once

#include "engine/players/search/plan.h"

typedef enum PlayerKind {
    PLAYER_USUAL,
    PLAYER_RANDOM,
    PLAYER_SEARCH_QUICK,
    PLAYER_SEARCH_MEDIUM,
    PLAYER_SEARCH,
} PlayerKind;
extern const char *const PLAYER_NAMES[];

/* The units still to be considered in the present phase. It is only a place-marker, and is rebuilt if it is lost. */
typedef struct Queue {
    int32_t phase, next, count;
    int16_t units[MAX_UNITS];
} Queue;

typedef struct Player {
    PlayerKind kind;
    Seed seed;
    Queue queue;
    void *workspace;
    BattlePlan plan; /* of the search; it too is made again if it is lost */
} Player;

typedef struct Situation Situation;

/* A ruleset's computer players. Each gives a legal answer to the view's prompt. */
typedef struct Players {
    Order (*usual)(Player *player, View view);
    Order (*random)(Player *player, View view);
    Order (*search)(Player *player, View view); /* with nothing to think about it is NULL, and the usual one plays */
    /* With a field: a unit as the usual player sizes it up (tactics.h), which is where the search starts from. */
    Situation (*situation_of)(View view, UnitId id);
} Players;

/* The bytes that a player may need to think in. They hold nothing between orders, so one workspace serves all the
 * players and battles of a thread, and it need not be zeroed. */
size_t player_workspace_size(const Battle *battle);
/* Only the search needs a workspace; for the others it may be NULL. */
void player_start(Player *player, PlayerKind kind, Seed seed, void *workspace);
/* A legal answer to the view's prompt. */
Order player_choose(Player *player, View view);

/* Gives the battle the one input that it waits for. False if it is over, or if a player's order was refused. */
bool play_one_input(Battle *battle, Player players[SIDES], Seed seed);
/* Plays a battle to its end. */
void play_out(Battle *battle, const PlayerKind kinds[SIDES], Seed seed, void *workspace);

/* For the players themselves. */
/* The side's own stream, for its next order. */
Random player_random(const Player *player, View view);
bool queue_is_current(const Queue *queue, View view);
typedef int32_t Ranking(const Battle *battle, UnitId id); /* lowest first; equals keep their order */
typedef bool UnitChooser(void *context, View view, UnitId id, Order *order);
/* Goes on through the side's units that can act in this phase, until `choose` has an order for a unit. With
 * no unit left, it ends the phase. `rank` may be NULL. */
Order order_each_unit(Queue *queue, View view, Ranking *rank, UnitChooser *choose, void *context);
/* For any ruleset with a field. */
Order random_choose(Player *player, View view);

static inline bool is_legal(View view, const Order *order)
{
    return view_refusal(view, order).id == NO_NOTE;
}
