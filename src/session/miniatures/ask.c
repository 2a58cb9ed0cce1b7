/* A question about a game's units is asked for its odds, or thrown with the player's faces or the game's own dice. */
#include "session/miniatures/asking.h"

#include "engine/wording/translate.h"
#include "session/game/dice.h"
#include "session/game/log.h"

#include <string.h>

void table_reply_clear(TableReply *reply)
{
    json_decref(reply->json);
    g_free(reply->text);
}

static bool refuse_dice(const Game *game, const TableDice *dice, Note subject, GError **error)
{
    g_autofree char *text = note_text(game, subject);
    if (dice->bad_sides)
        return refuse_at(error, NOWHERE, _("A D%d cannot show %d. It was for: %s."), dice->bad_sides, dice->bad_face,
                         text);
    return refuse_at(error, NOWHERE, _("Too few dice. Roll %dD%d more and add them, for: %s."), dice->missing.count,
                     dice->missing.sides, text);
}

static bool used_all(const TableDice *dice, GError **error)
{
    return dice->used == dice->count ||
           refuse_at(error, NOWHERE, _("Too many dice: the rules use %d of the %d given."), dice->used, dice->count);
}

bool throw_awaited(Game *game, Hand *hand, bool may_wait, GError **error)
{
    const State *state = game->battle.state;
    TableDice *dice = &hand->dice;
    while (state->waiting == WAITING_FOR_ROLL) {
        int32_t first = dice->used;
        Roll roll;
        if (roll_by_ruling(game))
            continue;
        if (hand->roll || roll_from_table(&state->check, dice, &roll)) {
            if (!allowed(game, hand->roll ? input_secret_roll(game) : input_roll(game, &roll, DICE_TABLE), error))
                return false;
            continue;
        }
        if (dice->bad_sides || !may_wait || !game->own_dice)
            return refuse_dice(game, dice, account_of_check(state->roller, state->opponent, &state->check, NULL).note,
                               error);
        /* Faces that ran out midway are kept until the rest come. */
        if (first < dice->count)
            g_array_append_vals(game->faces, dice->faces + first, (guint)(dice->count - first));
        return true;
    }
    return used_all(dice, error);
}

static bool throw_steps(Game *game, TableQuery *query, Hand *hand, Throw *thrown, GError **error)
{
    Battle *battle = &game->battle;
    const Staging *staging = &query->staging;
    if (!allowed(game, table_query_stage(query, battle), error))
        return false;
    /* What is lent to a unit must be taken back before the game is saved. */
    bool lent = query->system->take_back && (staging->restated[THE_UNIT] || staging->restated[THE_ENEMY]);
    bool may_wait = staging->waits && !lent && (hand->dice.count == 0 || !query->asked->counts_faces);
    input_steps(game);
    if (!throw_awaited(game, hand, may_wait, error))
        return false;
    if (battle->state->waiting != WAITING_FOR_ROLL)
        thrown->outcome = table_query_outcome(query, battle, &thrown->measures);
    if (lent)
        query->system->take_back(battle, staging);
    return true;
}

/* A throw of a question that changes nothing, whose dice go only into the log. */
typedef struct LoggedThrow {
    Game *game;
    const Staging *staging;
    Hand *hand;
} LoggedThrow;

static Note about_named_units(const Staging *staging, Note note)
{
    note.unit = note.unit == NO_UNIT ? NO_UNIT : named_unit(staging, note.unit);
    note.other = note.other == NO_UNIT ? NO_UNIT : named_unit(staging, note.other);
    return note;
}

static bool roll_from_hand(void *context, const Check *check, Roll *roll)
{
    const LoggedThrow *throw = context;
    Game *game = throw->game;
    game->source = throw->hand->roll ? DICE_SECRET : DICE_TABLE;
    if (!throw->hand->roll)
        return roll_from_table(check, &throw->hand->dice, roll);
    roll_by_secret(game->secret, (int32_t)game->battle.state->rolls + 1, check, roll);
    return true;
}

static void log_account(void *context, const Account *account)
{
    const LoggedThrow *throw = context;
    const Battle *battle = &throw->game->battle;
    bool rolled = account->roll && check_needs_dice(account->check);
    battle_emit(
        battle,
        (Account){about_named_units(throw->staging, account->note), account->check, rolled ? account->roll : NULL},
        BOTH_SIDES);
    battle->state->rolls += rolled;
}

static bool throw_into_log(Game *game, const TableQuery *query, Hand *hand, Throw *thrown, GError **error)
{
    LoggedThrow throw = {game, &query->staging, hand};
    Asking asking = {query->query.question, query->answer.rules, query->answer.facts, log_account, &throw};
    game->latest.sealed = true;
    if (!ask_with_roller(&asking, roll_from_hand, &throw, thrown))
        return refuse_dice(game, &hand->dice, about_named_units(&query->staging, thrown->stopped_at), error);
    return used_all(&hand->dice, error);
}

static void log_outcome(Game *game, const TableQuery *query, const char *outcome)
{
    json_t *entry = log_add(game, BOTH_SIDES, "question_settled");
    in_each_language (own) {
        g_autofree char *words = name_in_words(translate_outcome(outcome));
        g_autofree char *question = name_in_words(strchr(query->query.question->name, '.') + 1);
        /* TRANSLATORS: a question's name, such as "panic"; a unit; and the outcome. */
        log_word(entry, _("The result of %s for %s: %s."), question,
                 game->battle.units[named_unit(&query->staging, THE_UNIT)].name, words);
    }
}

static bool settle(Game *game, TableQuery *query, Hand *hand, TableReply *reply, GError **error)
{
    Throw thrown = {UNSETTLED};
    if (reply->json && !table_query_odds(query, reply, error))
        return false;
    if (query->is_staged ? !throw_steps(game, query, hand, &thrown, error)
                         : !throw_into_log(game, query, hand, &thrown, error))
        return false;
    if (thrown.outcome == UNSETTLED)
        return true;
    const char *outcome = query->query.question->outcomes[thrown.outcome];
    log_outcome(game, query, outcome);
    if (reply->json)
        json_object_set_new(reply->json, "result", json_string(outcome));
    return true;
}

bool table_odds(const Game *game, const char *question, const char *const *facts, TableReply *reply, GError **error)
{
    g_auto(TableQuery) query = {0};
    return table_query_read(&query, game, question, facts, false, error) && table_query_odds(&query, reply, error);
}

bool table_ask(Game *game, const char *question, const char *const *facts, Hand *hand, TableReply *reply,
               GError **error)
{
    reply->changed = hand != NULL;
    if (!hand)
        return game_refresh(game, error) && table_odds(game, question, facts, reply, error);
    if (!game_begin(game, NO_SIDE, error))
        return false;
    g_auto(TableQuery) query = {0};
    bool read = table_query_read(&query, game, question, facts, true, error);
    return game_end(game, read && settle(game, &query, hand, reply, error), error);
}
