/* A game on a real table. These act for both sides and answer as to the umpire, so one person keeps the game. */
#include "hosts/server/call.h"

#include <hetman/referee.h>
#include <hetman/table.h>

/* Questions from a real table. */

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

typedef struct PostedDice {
    GArray *faces;
    hm_dice dice;
    bool given;
} PostedDice;

static void throw_clear(PostedDice *thrown)
{
    g_array_unref(thrown->faces);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PostedDice, throw_clear)

/* An empty list has the game wait for each roll as it comes. */
static PostedDice read_throw(HttpCall *call)
{
    GArray *faces = optional_faces(call, "dice");
    bool roll = optional_flag(call, "roll");
    if (roll && has_field(call, "dice"))
        refuse(call, STATUS_BAD_REQUEST, _("Give either 'dice' or 'roll'."));
    return (PostedDice){
        faces, {roll ? NULL : (const int32_t *)faces->data, faces->len}, roll || has_field(call, "dice")};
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
    g_auto(PostedDice) thrown = read_throw(call);
    if (begin_move(call))
        end_with_answer(call, hm_game_ask(call->held->game, question, (const char *const *)facts,
                                          thrown.given ? &thrown.dice : NULL, HM_JSON, &call->error));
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
    g_auto(PostedDice) thrown = read_throw(call);
    if (begin_move(call))
        end_move(call, hm_game_next(call->held->game, thrown.given ? &thrown.dice : NULL, &call->error), NULL);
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
