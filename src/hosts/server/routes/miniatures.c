/* Questions from a real table, and a game on one. A game's routes act for both sides and answer as to the umpire, so
 * one person keeps the game. */
#include "hosts/server/call.h"

#include <hetman/referee.h>
#include <hetman/table.h>

static void catalogue(HttpCall *call)
{
    reply_text(call, TYPE_JSON, hm_referee_catalogue());
}

static void referee(HttpCall *call)
{
    bool refused = false;
    reply_text(call, TYPE_JSON, hm_referee_call(call->word, call->request->body, call->request->size, &refused));
    if (refused)
        call->reply.status = STATUS_BAD_REQUEST;
}

/* Fills `dice`, which borrows from `faces`, and returns it if the request has any. An empty list has the game wait for
 * each roll as it comes. */
static const hm_dice *read_dice(HttpCall *call, const GArray *faces, hm_dice *dice)
{
    bool roll = optional_flag(call, "roll");
    if (roll && has_field(call, "dice"))
        refuse(call, STATUS_BAD_REQUEST, _("Give either 'dice' or 'roll'."));
    *dice = (hm_dice){roll ? NULL : (const int32_t *)faces->data, faces->len};
    return roll || has_field(call, "dice") ? dice : NULL;
}

static void end_with_answer(HttpCall *call, char *answer)
{
    bool made = answer != NULL;
    end_move(call, made, parsed(answer));
}

static void ask(HttpCall *call)
{
    const char *question = needed_text(call, "question");
    g_auto(GStrv) facts = optional_texts(call, "facts");
    g_autoptr(GArray) faces = optional_faces(call, "dice");
    const hm_dice *dice = read_dice(call, faces, &(hm_dice){0});
    if (begin_move(call))
        end_with_answer(
            call, hm_game_ask(call->held->game, question, (const char *const *)facts, dice, HM_JSON, &call->error));
}

static void deal(HttpCall *call)
{
    const char *side = optional_text(call, "side");
    if (begin_move(call))
        end_with_answer(call, hm_game_deal(call->held->game, side, HM_JSON, &call->error));
}

static void card(HttpCall *call)
{
    const char *unit = needed_text(call, "unit");
    g_autoptr(GArray) answers = optional_flags(call, "answers");
    if (begin_move(call))
        end_with_answer(call, hm_game_card_order(call->held->game, unit, (const bool *)answers->data, answers->len,
                                                 NULL, HM_JSON, &call->error));
}

static void next(HttpCall *call)
{
    g_autoptr(GArray) faces = optional_faces(call, "dice");
    const hm_dice *dice = read_dice(call, faces, &(hm_dice){0});
    if (begin_move(call))
        end_move(call, hm_game_next(call->held->game, dice, &call->error), NULL);
}

static void end(HttpCall *call)
{
    const char *winner = optional_text(call, "winner");
    g_auto(GStrv) scores = optional_texts(call, "scores");
    if (begin_move(call))
        end_move(call, hm_game_end(call->held->game, winner, (const char *const *)scores, &call->error), NULL);
}

const HttpRoute miniatures_routes[] = {
    {"GET", "/api/catalogue", FOR_ANYONE, catalogue},
    {"POST", "/api/referee/*", FOR_GUESTS, referee, BODY_FILE},
    {"POST", "/api/seats/*/table/ask", FOR_KEEPER, ask, MOVE("question facts dice roll")},
    {"POST", "/api/seats/*/table/deal", FOR_KEEPER, deal, MOVE("side")},
    {"POST", "/api/seats/*/table/card", FOR_KEEPER, card, MOVE("unit answers")},
    {"POST", "/api/seats/*/table/next", FOR_KEEPER, next, MOVE("dice roll")},
    {"POST", "/api/seats/*/table/end", FOR_KEEPER, end, MOVE("winner scores")},
    {0},
};
