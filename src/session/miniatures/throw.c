/* The dice of one move: the player's faces in order, and the game's own for the rest if he asks. */
#include "session/miniatures/case.h"

#include "engine/wording/translate.h"
#include "session/game/dice.h"
#include "session/game/log.h"

typedef struct QuestionDice {
    Game *game;
    const Case *asked;
    const Throw *thrown;
    TableDice dice;
    int32_t rolls, used; /* those that were complete, and their faces */
} QuestionDice;

static bool is_rolled(const Account *account)
{
    return account->roll && check_needs_dice(account->check);
}

static void count_rolls(void *listener, const Account *account)
{
    QuestionDice *thrower = listener;
    if (is_rolled(account) && thrower->thrown->stopped_at.id == NO_NOTE) {
        thrower->rolls++;
        thrower->used = thrower->dice.used;
    }
}

static Note about_named_units(const Case *asked, Note note)
{
    note.unit = note.unit == NO_UNIT ? NO_UNIT : named_unit(asked, note.unit);
    note.other = note.other == NO_UNIT ? NO_UNIT : named_unit(asked, note.other);
    return note;
}

static void log_account(void *listener, const Account *account)
{
    const QuestionDice *thrower = listener;
    const Battle *battle = &thrower->game->battle;
    Account told = {about_named_units(thrower->asked, account->note), account->check,
                    is_rolled(account) ? account->roll : NULL};
    battle_emit(battle, told, BOTH_SIDES);
    battle->state->rolls += told.roll != NULL;
}

static bool throw_once(QuestionDice *thrower, Answer *answer, const GArray *faces,
                       void (*hear)(void *, const Account *))
{
    Asking asking = {answer->query->question, answer->rules, answer->facts, hear, thrower, answer->workspace};
    thrower->dice = (TableDice){(const int32_t *)faces->data, (int32_t)faces->len};
    thrower->rolls = thrower->used = 0;
    return ask_with_dice(&asking, &thrower->dice, &answer->thrown);
}

json_t *first_roll_json(Answer *answer)
{
    QuestionDice thrower = {.thrown = &answer->thrown};
    g_autoptr(GArray) none = g_array_new(false, false, sizeof(int32_t));
    if (throw_once(&thrower, answer, none, count_rolls))
        return NULL;
    return json_pack("{sisi}", "count", thrower.dice.missing.count, "sides", thrower.dice.missing.sides);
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

/* A question cannot pause for dice, so it is thrown again with more until it has enough. */
bool throw_question(Game *game, const Case *asked, Answer *answer, Hand *hand, GError **error)
{
    QuestionDice thrower = {game, asked, &answer->thrown};
    g_autoptr(GArray) faces = g_array_new(false, false, sizeof(int32_t));
    g_array_append_vals(faces, hand->dice.faces, (guint)hand->dice.count);
    while (!throw_once(&thrower, answer, faces, count_rolls)) {
        if (!hand->roll)
            return refuse_dice(game, &thrower.dice, about_named_units(asked, answer->thrown.stopped_at), error);
        int32_t number = (int32_t)game->battle.state->rolls + thrower.rolls + 1;
        for (int32_t left = thrower.dice.missing.count; left > 0; left--) {
            int32_t die = (int32_t)faces->len - thrower.used + 1;
            int32_t face = die_by_secret(game->secret, number, die, thrower.dice.missing.sides);
            g_array_append_val(faces, face);
        }
    }
    game->source = hand->roll ? DICE_SECRET : DICE_TABLE;
    game->latest.sealed = true;
    throw_once(&thrower, answer, faces, log_account);
    hand->dice.used = hand->roll ? 0 : thrower.dice.used;
    return true;
}

/* In a game that waits for people's dice, faces that run out midway are kept until the rest come. */
static bool throw_from_hand(Game *game, TableDice *dice, bool *settled, GError **error)
{
    const State *state = game->battle.state;
    int32_t first = dice->used;
    Roll roll;
    *settled = roll_from_table(&state->check, dice, &roll);
    if (*settled)
        return allowed(game, input_roll(game, &roll, DICE_TABLE), error);
    if (dice->bad_sides || !game->own_dice)
        return refuse_dice(game, dice, account_of_check(state->roller, state->opponent, &state->check, NULL).note,
                           error);
    if (first < dice->count)
        g_array_append_vals(game->faces, dice->faces + first, (guint)(dice->count - first));
    dice->used = dice->count;
    return true;
}

bool throw_awaited(Game *game, Hand *hand, GError **error)
{
    for (bool settled = true; settled && game->battle.state->waiting == WAITING_FOR_ROLL;)
        if (!roll_by_ruling(game) && !(hand->roll ? allowed(game, input_secret_roll(game), error)
                                                  : throw_from_hand(game, &hand->dice, &settled, error)))
            return false;
    return hand->dice.used == hand->dice.count ||
           refuse_at(error, NOWHERE, _("Too many dice: the rules use %d of the %d given."), hand->dice.used,
                     hand->dice.count);
}
