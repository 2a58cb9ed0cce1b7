/* What a seat may see, and then what it may do. */
#include "hosts/server/call.h"

#include <hetman/play.h>

static void scene(HttpCall *call)
{
    int64_t epoch = query_number(call, "epoch", -1);
    int64_t from = query_number(call, "from", 0);
    reply_text(call, TYPE_JSON, hm_game_scene(call->held->game, call->seat, epoch, (size_t)MAX(from, 0), &call->error));
}

static void revision(HttpCall *call)
{
    reply_json(call, json_pack("{sI}", "revision", (json_int_t)hm_game_seat_revision(call->held->game, call->seat)));
}

static void events(HttpCall *call)
{
    EventStream *stream = stream_open(call);
    if (stream)
        call->reply = (HttpReply){STATUS_OK, "text/event-stream", .stream = stream};
    else
        refuse(call, STATUS_TOO_MANY, _("Too many people are watching. Try again later."));
}

/* No seat is given the link of one that knows more, or commands other units. */
static void links(HttpCall *call)
{
    SeatToken tokens[SEATS] = {0};
    for (hm_seat seat = HM_SEAT_FIRST; seat < HM_SEAT_LIMIT; seat++)
        if (call->seat == HM_SEAT_UMPIRE || seat == call->seat || seat == HM_SEAT_SPECTATOR)
            tokens[seat] = call->held->tokens[seat];
    reply_json(call, json_pack("{so}", "seats", seats_json(call->held->game, tokens)));
}

static void reach(HttpCall *call)
{
    const char *unit = query_text(call, "unit");
    if (unit)
        reply_text(call, TYPE_JSON, hm_game_reach(call->held->game, seat_side(call), unit, &call->error));
    else
        refuse(call, STATUS_BAD_REQUEST, _("The request needs '%s'."), "unit");
}

static void try_order(HttpCall *call)
{
    const char *order = needed_text(call, "order");
    reply_text(call, TYPE_JSON, hm_game_try(call->held->game, seat_side(call), order, &call->error));
}

static void odds(HttpCall *call)
{
    const char *order = needed_text(call, "order");
    reply_text(call, TYPE_JSON, hm_game_odds(call->held->game, seat_side(call), order, HM_JSON, &call->error));
}

static void hint(HttpCall *call)
{
    const char *level = query_text(call, "level");
    reply_text(call, TYPE_JSON, hm_game_hint(call->held->game, seat_side(call), level, HM_JSON, &call->error));
}

static void luck(HttpCall *call)
{
    reply_text(call, TYPE_JSON,
               hm_game_show(call->held->game, seat_side(call), HM_GAME_LUCK, HM_STYLE_JSON, &call->error));
}

static void export(HttpCall *call)
{
    reply_download(call, TYPE_JSON, "game.json", hm_game_export(call->held->game, seat_side(call), &call->error));
}

static void whole_export(HttpCall *call)
{
    reply_download(call, TYPE_JSON, "game.json", hm_game_export(call->held->game, NULL, &call->error));
}

static void orders(HttpCall *call)
{
    const char *text = needed_text(call, "orders");
    const char *side = call->seat == HM_SEAT_UMPIRE ? optional_text(call, "side") : seat_side(call);
    if (call->seat != HM_SEAT_UMPIRE && has_field(call, "side"))
        refuse(call, STATUS_FORBIDDEN, _("Only the umpire may do that."));
    if (begin_orders(call))
        end_move(call, hm_game_order(call->held->game, side, text, &call->error), NULL);
}

static bool may_roll(HttpCall *call)
{
    g_autoptr(hm_error) error = NULL;
    return hm_game_may_roll(call->held->game, seat_side(call), &error) ||
           refuse(call, STATUS_FORBIDDEN, "%s", hm_error_message(error));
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
    if (begin_orders(call))
        end_move(call, hm_play_delegate(call->held->game, seat_side(call), &call->error), NULL);
}

static void overrule(HttpCall *call)
{
    const char *commands = needed_text(call, "commands");
    if (begin_move(call))
        end_move(call, hm_game_overrule_as(call->held->game, seat_side(call), commands, &call->error), NULL);
}

const HttpRoute seats_routes[] = {
    {"GET", "/api/seats/*", FOR_SEATS, scene},
    {"GET", "/api/seats/*/revision", FOR_SEATS, revision},
    {"GET", "/api/seats/*/events", FOR_SEATS, events},
    {"GET", "/api/seats/*/links", FOR_SEATS, links},
    {"GET", "/api/seats/*/reach", FOR_PLAYERS, reach},
    {"POST", "/api/seats/*/try", FOR_PLAYERS, try_order, .fields = "order revision"},
    {"POST", "/api/seats/*/odds", FOR_PLAYERS, odds, .fields = "order revision"},
    {"GET", "/api/seats/*/hint", FOR_PLAYERS, hint, .is_long = true},
    {"GET", "/api/seats/*/luck", FOR_PLAYERS, luck},
    {"GET", "/api/seats/*/export", FOR_PLAYERS, export},
    {"GET", "/api/seats/*/export/whole", FOR_KEEPER, whole_export},
    {"POST", "/api/seats/*/orders", FOR_PLAYERS, orders, MOVE("orders side")},
    {"POST", "/api/seats/*/dice", FOR_PLAYERS, dice, MOVE("faces result roll")},
    {"POST", "/api/seats/*/undo", FOR_PLAYERS, undo, MOVE("")},
    {"POST", "/api/seats/*/delegate", FOR_PLAYERS, delegate, MOVE("")},
    {"POST", "/api/seats/*/umpire", FOR_KEEPER, overrule, MOVE("commands")},
    {0},
};
