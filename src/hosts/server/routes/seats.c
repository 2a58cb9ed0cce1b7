/* What a seat may see. None of these changes the game. */
#include "hosts/server/call.h"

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

/* No seat is given the link of one that knows more. */
static void links(HttpCall *call)
{
    SeatToken tokens[SEATS] = {0};
    for (hm_seat seat = HM_SEAT_FIRST; seat <= HM_SEAT_SPECTATOR; seat++)
        if (call->seat == HM_SEAT_UMPIRE || seat == call->seat || seat == HM_SEAT_SPECTATOR)
            tokens[seat] = call->held->tokens[seat];
    reply_json(call, json_pack("{so}", "seats", seats_json(tokens)));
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
    {0},
};
