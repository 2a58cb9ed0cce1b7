#include "engine/players/player.h"

#include "engine/battle/deployment.h"
#include "engine/battle/ruleset.h"
#include "engine/players/search/trial.h"

#include <assert.h>

/* Users know the usual player by one name, whatever the ruleset plays by. */
const char *const PLAYER_NAMES[] = {"cards", "random", "search_quick", "search_medium", "search", NULL};

size_t player_workspace_size(const Battle *battle)
{
    return trials_size(battle);
}

void player_start(Player *player, PlayerKind kind, Seed seed, void *workspace)
{
    assert(workspace || kind < PLAYER_SEARCH_QUICK);
    player->workspace = workspace;
    player->kind = kind;
    player->seed = seed;
    player->queue.phase = -1;
    player->plan.turn = NOT_PLANNED;
    player->plan.unit_count = player->plan.trials = player->plan.percent_ahead = 0;
    player->plan.formation = (Formation){0};
}

Order player_choose(Player *player, View view)
{
    const Players *players = view.battle->ruleset->players;
    if (player->kind >= PLAYER_SEARCH_QUICK && players->search)
        return players->search(player, view);
    return player->kind == PLAYER_RANDOM ? players->random(player, view) : players->usual(player, view);
}

Random player_random(const Player *player, View view)
{
    return random_at(player->seed, view.side == 0 ? STREAM_FIRST_PLAYER : STREAM_SECOND_PLAYER,
                     view.battle->state->sides[view.side].orders);
}

static int32_t phase_number(View view)
{
    enum { KINDS_OF_PROMPT = 64 };
    return view.battle->state->turn * KINDS_OF_PROMPT + (int32_t)view_prompt(view)->kind;
}

bool queue_is_current(const Queue *queue, View view)
{
    return queue->phase == phase_number(view);
}

static bool can_act(const Unit *unit, PromptKind prompt)
{
    if (prompt == PROMPT_DEPLOYMENT)
        return awaits_deployment(unit);
    return prompt == PROMPT_PAIRINGS ? is_on_field(unit) : unit->status == STATUS_STEADY && !is_engaged(unit);
}

static void queue_fill(Queue *queue, View view)
{
    queue->phase = phase_number(view);
    queue->next = queue->count = 0;
    for_each_unit (id, view.battle) {
        const Unit *unit = &view.battle->units[id];
        if (unit->side == view.side && can_act(unit, view_prompt(view)->kind))
            queue->units[queue->count++] = (int16_t)id;
    }
}

static void queue_sort(Queue *queue, const Battle *battle, Ranking *rank)
{
    int32_t ranks[MAX_UNITS];
    for (int32_t index = 0; index < queue->count; index++) {
        int16_t id = queue->units[index];
        int32_t own = rank(battle, id);
        int32_t place = index;
        for (; place > 0 && ranks[place - 1] > own; place--) {
            ranks[place] = ranks[place - 1];
            queue->units[place] = queue->units[place - 1];
        }
        ranks[place] = own;
        queue->units[place] = id;
    }
}

Order order_each_unit(Queue *queue, View view, Ranking *rank, UnitChooser *choose, void *context)
{
    if (!queue_is_current(queue, view)) {
        queue_fill(queue, view);
        if (rank)
            queue_sort(queue, view.battle, rank);
    }
    for (Order order; queue->next < queue->count;)
        if (choose(context, view, queue->units[queue->next++], &order))
            return order;
    return (Order){ORDER_DONE};
}

bool play_one_input(Battle *battle, Player players[SIDES], Seed seed)
{
    const State *state = battle->state;
    if (state->waiting == WAITING_FOR_ORDER) {
        int32_t side = state->prompt.side;
        Order order = player_choose(&players[side], (View){battle, side});
        return battle_order(battle, &order).id == NO_NOTE;
    }
    if (state->waiting == BATTLE_OVER)
        return false;
    if (state->waiting == WAITING_FOR_ROLL)
        battle_roll(battle, seed);
    else
        battle_advance(battle);
    return true;
}

void play_out(Battle *battle, const PlayerKind kinds[SIDES], Seed seed, void *workspace)
{
    Player players[SIDES];
    for (int32_t side = 0; side < SIDES; side++)
        player_start(&players[side], kinds[side], seed, workspace);
    while (play_one_input(battle, players, seed))
        continue;
    assert(battle->state->waiting == BATTLE_OVER);
}
