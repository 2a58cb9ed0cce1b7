/* A roll as it is typed at a table. */
#include "session/game/solo.h"

#include "engine/base/decimal.h"
#include "engine/wording/say.h"
#include "engine/wording/translate.h"
#include "session/game/dice.h"
#include "session/game/words.h"

#include <string.h>

#define FACES "^\\d{1,9}([ ,+]+\\d{1,9})*$|^\\d+$"
#define COUNTED "^(?|(?:=|hits?|total) *(-?\\d{1,9}(?:[.,]\\d{1,2})?)|(\\d{1,9}) *(?:hits?|successes))$"
#define VERDICT "^(pass|fail)(ed)?$"
#define HANDED_BACK "^roll$"

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static char *in_english(const char *typed)
{
    static const char *const WORDS[] = {"passed", "failed", "roll", "total", "successes"};
    g_auto(GStrv) words = g_strsplit(typed, " ", 3);
    for (char **word = words; *word; word++) {
        for (int index = 0; index < COUNT_OF(WORDS); index++) {
            if (is_alias(*word, WORDS[index])) {
                g_free(*word);
                *word = g_strdup(WORDS[index]);
            }
        }
    }
    return g_strjoinv(" ", words);
}

bool is_typed_roll(const char *typed)
{
    g_autofree char *text = in_english(typed);
    return matches(FACES, text) || matches(COUNTED, text) || matches(VERDICT, text) || matches(HANDED_BACK, text);
}

static bool is_test(const Check *check)
{
    return check->form == CHECK_AT_MOST || check->form == CHECK_REACH;
}

static bool roll_for_the_table(Game *game, GError **error)
{
    if (!awaits_dice(game, error))
        return false;
    if (game->faces->len > 0)
        return refuse_at(error, NOWHERE, _("Part of this roll is already entered. Give the rest, or undo."));
    return input_secret_roll(game).id == NO_NOTE ||
           refuse_at(error, NOWHERE, _("The rules refused a roll of their own. This is a fault in Hetman."));
}

/* Faces may run together, as in "451", if there is one for each die and they cannot be a count or a total. */
static bool runs_together(const char *text, Dice wanted)
{
    return wanted.sides <= 9 && wanted.count > 1 && strlen(text) == (size_t)wanted.count &&
           strspn(text, "0123456789") == strlen(text) &&
           (wanted.count > 2 || g_ascii_strtoll(text, NULL, 10) > 2 * wanted.sides);
}

static GArray *read_faces(const char *text, Dice wanted)
{
    GArray *faces = g_array_new(false, false, sizeof(int32_t));
    bool together = runs_together(text, wanted);
    for (const char *at = text; *at; at += strspn(at, " ,+")) {
        int32_t face = together ? *at - '0' : (int32_t)MIN(g_ascii_strtoll(at, NULL, 10), INT32_MAX);
        g_array_append_val(faces, face);
        at += together ? 1 : strspn(at, "0123456789");
    }
    return faces;
}

/* One number for several dice is their hits. It is never taken for the first of them, nor for their sum. */
static bool enter_numbers(Game *game, const char *text, GError **error)
{
    const Check *check = &game->battle.state->check;
    Dice wanted = dice_wanted(game);
    g_autoptr(GArray) faces = read_faces(text, wanted);
    const int32_t *numbers = (const int32_t *)faces->data;
    if (faces->len > 1 || (wanted.count == 1 && numbers[0] > 0))
        return game_enter_faces(game, numbers, faces->len, error);
    if (check->form == CHECK_AT_LEAST && game->faces->len == 0)
        return game_enter_result(game, numbers[0], error);
    return refuse_at(error, NOWHERE, _("Give the face of each die, with spaces between: %dD%d."), wanted.count,
                     wanted.sides);
}

bool enter_typed_roll(Game *game, const char *typed, GError **error)
{
    g_autofree char *text = in_english(typed);
    const State *state = game->battle.state;
    if (!awaits_dice(game, error))
        return false;
    if (matches(HANDED_BACK, text))
        return game_begin(game, NO_SIDE, error) && game_end(game, roll_for_the_table(game, error), error);
    if (matches(FACES, text))
        return enter_numbers(game, text, error);
    bool one_try = state->check.form == CHECK_AT_LEAST && state->check.dice.count == 1;
    if (matches(VERDICT, text) && (is_test(&state->check) || one_try))
        return game_enter_result(game, g_ascii_tolower(*text) == 'p', error);
    int64_t count = 0;
    if (matches(COUNTED, text) && !is_test(&state->check) && decimal_read(strpbrk(text, "-0123456789"), &count)) {
        count -= check_fraction(&state->check);
        if (count % ONE == 0)
            return game_enter_result(game, (int32_t)(count / ONE), error);
    }
    return refuse_at(error, NOWHERE, "%s",
                     is_test(&state->check) ? _("Give the faces, as in '4 3', or 'pass', 'fail' or 'roll'.")
                     : state->check.form == CHECK_TOTAL
                         ? _("Give the faces, as in '4 3', or the sum with its modifiers, as in 'total 7', or 'roll'.")
                         : _("Give the faces, as in '4 3 6', or the hits, as in '2 hits', or 'roll'."));
}
