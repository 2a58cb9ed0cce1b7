/* What a seat may do. */
#include "hosts/server/call.h"

#include <hetman/play.h>

static void orders(HttpCall *call)
{
    const char *text = needed_text(call, "orders");
    if (begin_move(call))
        end_move(call, hm_game_order(call->held->game, seat_side(call), text, &call->error), NULL);
}

/* A roll that is neither side's is for either to make. */
static bool may_roll(HttpCall *call)
{
    const char *awaited = hm_game_awaited_side(call->held->game);
    return is_keeper(call) || hm_game_waits_for(call->held->game) != HM_WAIT_DICE || !awaited ||
           g_str_equal(awaited, seat_side(call)) ||
           refuse(call, STATUS_FORBIDDEN, _("That roll is for %s to make."), awaited);
}

static void dice(HttpCall *call)
{
    hm_game *game = call->held->game;
    g_autoptr(GArray) faces = optional_faces(call, "faces");
    int32_t result = (int32_t)optional_number(call, "result", -1000000, 1000000, 0);
    bool roll = optional_flag(call, "roll");
    if (has_field(call, "faces") + has_field(call, "result") + roll != 1)
        refuse(call, STATUS_BAD_REQUEST, _("The request needs one of 'faces', 'result' and 'roll'."));
    if (!begin_move(call) || !may_roll(call))
        return;
    if (roll)
        end_move(call, hm_play_roll(game, "roll", &call->error), NULL);
    else if (has_field(call, "result"))
        end_move(call, hm_game_enter_result(game, result, &call->error), NULL);
    else
        end_move(call, hm_game_enter_dice(game, (const int32_t *)faces->data, faces->len, &call->error), NULL);
}

static void undo(HttpCall *call)
{
    if (begin_move(call))
        end_move(call, hm_game_undo(call->held->game, seat_side(call), &call->error), NULL);
}

static void delegate(HttpCall *call)
{
    if (begin_move(call))
        end_move(call, hm_play_delegate(call->held->game, seat_side(call), &call->error), NULL);
}

static void overrule(HttpCall *call)
{
    const char *commands = needed_text(call, "commands");
    if (begin_move(call))
        end_move(call, hm_game_overrule_as(call->held->game, seat_side(call), commands, &call->error), NULL);
}

const HttpRoute moves_routes[] = {
    {"POST", "/api/seats/*/orders", FOR_PLAYERS, orders, MOVE("orders")},
    {"POST", "/api/seats/*/dice", FOR_PLAYERS, dice, MOVE("faces result roll")},
    {"POST", "/api/seats/*/undo", FOR_PLAYERS, undo, MOVE("")},
    {"POST", "/api/seats/*/delegate", FOR_PLAYERS, delegate, MOVE("")},
    {"POST", "/api/seats/*/umpire", FOR_KEEPER, overrule, MOVE("commands")},
    {0},
};
