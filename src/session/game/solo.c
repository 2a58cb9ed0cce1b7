/* Seats one person against another player, and lets the usual player stand in for him. */
#include "session/game/solo.h"

#include "engine/wording/translate.h"
#include "session/game/log.h"
#include "session/miniatures/table.h"

#include <string.h>

/* NO_SIDE if it names no side: then it is the enemy's player, or a mistake for game_create() to report. */
static int32_t assigned_side(const LoadedScenario *scenario, const char *assignment, bool *human)
{
    const char *sign = strrchr(assignment, '=');
    g_autofree char *name = sign ? g_strndup(assignment, (size_t)(sign - assignment)) : NULL;
    *human = sign && g_ascii_strcasecmp(sign + 1, "human") == 0;
    return name ? side_named(&scenario->scenario, name, NOWHERE, NULL) : NO_SIDE;
}

static int32_t likely_side(const LoadedScenario *scenario, const char *const *players)
{
    int32_t side = !scenario->human[0] && scenario->human[1];
    for (bool human = false; players && *players; players++) {
        int32_t named = assigned_side(scenario, *players, &human);
        if (human && named != NO_SIDE)
            return named;
        side = named == NO_SIDE ? side : !named;
    }
    return side;
}

bool suits_the_prompt(const Scenario *scenario, GError **error)
{
    return !uses_miniatures(scenario->ruleset) ||
           refuse_at(error, NOWHERE, _("A game with 'field: none' is played with miniatures. 'hetman game' keeps it."));
}

Game *solo_create(const LoadedScenario *scenario, const char *side, GameOptions options, const char *path,
                  GError **error)
{
    int32_t own = side ? side_named(&scenario->scenario, side, NOWHERE, error) : likely_side(scenario, options.players);
    if (own == NO_SIDE || !suits_the_prompt(&scenario->scenario, error))
        return NULL;
    int32_t enemy = !own;
    g_autoptr(GPtrArray) players = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(players, g_strdup_printf("%d=human", own + 1));
    g_ptr_array_add(players, g_strdup_printf("%d=%s", enemy + 1, PLAYER_NAMES[scenario->players[enemy]]));
    for (const char *const *given = options.players; given && *given; given++) {
        bool human = false;
        if (assigned_side(scenario, *given, &human) == own && !human) {
            refuse_at(error, NOWHERE, _("You command %s, so it cannot have another player."),
                      scenario->scenario.sides[own].name);
            return NULL;
        }
        g_ptr_array_add(players, strchr(*given, '=') ? g_strdup(*given) : g_strdup_printf("%d=%s", enemy + 1, *given));
    }
    g_ptr_array_add(players, NULL);
    options.players = (const char *const *)players->pdata;
    return game_create(scenario, options, path, error);
}

static bool is_asked(const Game *game, int32_t side, int32_t turn)
{
    const State *state = game->battle.state;
    return state->waiting == WAITING_FOR_ORDER && state->prompt.side == side && state->turn == turn;
}

static bool stand_in(Game *game, int32_t side, GError **error)
{
    int32_t turn = game->battle.state->turn;
    if (!is_asked(game, side, turn))
        return refuse_at(error, NOWHERE, _("The game is not waiting for orders from %s."), side_name(game, side));
    log_say(game, BIT(side), "order", _("%s left its orders to the cards."), side_name(game, side));
    while (is_asked(game, side, turn)) {
        Order order = player_choose(&game->players[side], (View){&game->battle, side});
        if (input_order(game, &order).id != NO_NOTE)
            return refuse_at(error, NOWHERE, _("The cards have no order to give here."));
        if (!game_run(game, error))
            return false;
    }
    return true;
}

bool solo_delegate(Game *game, int32_t side, GError **error)
{
    return game_begin(game, side, error) && game_end(game, stand_in(game, side, error), error);
}
