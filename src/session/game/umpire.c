/* The umpire's commands. He may overrule anything, and the log says that he did. */
#include "session/game/umpire.h"

#include "engine/battle/notes.h"
#include "engine/wording/translate.h"
#include "session/game/log.h"
#include "session/game/post.h"

#include <string.h>

static int32_t side_in(const Game *game, Span name, GError **error)
{
    g_autofree char *text = span_text(name);
    for (int32_t side = 0; side < SIDES; side++) {
        g_autoptr(GArray) words = words_of(side_name(game, side));
        g_autofree char *bare = span_text(span_of(words));
        if (same_name(bare, text))
            return side;
    }
    return side_named(game->battle.scenario, text, NOWHERE, error);
}

/* "set NAME KEY=VALUE..." and "add SIDE KEY=VALUE..." */
static bool assign(Game *game, const char *line, bool adds, GError **error)
{
    const char *keys = strchr(line, '=');
    while (keys && keys > line && !g_ascii_isspace(keys[-1]))
        keys--;
    if (!keys || keys == line)
        return refuse_at(error, NOWHERE, _("Write KEY=VALUE, with double quotes round a value of several words."));
    g_autofree char *head = g_strndup(line, (size_t)(keys - line));
    g_autoptr(GArray) words = words_of(head);
    g_auto(Reader) reader = reader_new(game, overruler(game));
    Span name = span_from(span_of(words), words->len > 0);
    Span whole = name;
    int32_t found = NO_UNIT;
    if (!is_between_orders(game, error))
        return false;
    if (adds)
        return (found = side_in(game, name, error)) != NO_SIDE && umpire_add(game, found, keys, error);
    if (!(take_word(&whole, "game") && whole.count == 0) && !find_name(&reader, name, AMONG_ALL, AT_UNIT, &found))
        return refuse_at(error, NOWHERE, "%s", reader.complaint);
    return umpire_set(game, found, keys, error);
}

static bool end_game(Game *game, Span rest, GError **error)
{
    Span none = rest;
    bool drawn = take_word(&none, "none|draw") && none.count == 0;
    int32_t winner = drawn ? NO_SIDE : side_in(game, rest, error);
    if (!drawn && winner == NO_SIDE)
        return false;
    tell(&game->battle, NOTE(UMPIRE_ENDED_BATTLE, NO_UNIT, NO_UNIT));
    tell(&game->battle, NOTE(drawn ? H7_DRAW : H7_VICTORY, NO_UNIT, NO_UNIT, winner));
    battle_finish(&game->battle, winner);
    return true;
}

static bool obey_line(Game *game, const char *line, GError **error)
{
    g_autoptr(GArray) words = words_of(line);
    Span rest = span_of(words);
    if (take_word(&rest, "say") && rest.count > 0) {
        log_say(game, BOTH_SIDES, "umpire_said", _("The umpire said: %s"),
                line + strcspn(line, " ") + !!strchr(line, ' '));
        return true;
    }
    if (take_word(&rest, "winner"))
        return end_game(game, rest, error);
    if (game_is_over(game))
        return refuse_at(error, NOWHERE, _("The game is over."));
    if (words->len > MAX_LINE_WORDS)
        return refuse_at(error, NOWHERE, _("A line may have at most %d words."), MAX_LINE_WORDS);
    if (take_word(&rest, "set|add"))
        return assign(game, line, is_word(rest.at - 1, "add"), error);
    const UmpirePower *power = take_power(&rest);
    if (power)
        return use_power(game, power, rest, error);
    return refuse_at(error, NOWHERE,
                     _("The umpire's commands are: place, part, join, losses, hits, test, modifier, result, set, add, "
                       "winner, say."));
}

static bool obey_lines(Game *game, const char *text, GError **error)
{
    g_auto(GStrv) lines = post_lines(text, error);
    bool any = false;
    for (int index = 0; lines && lines[index]; index++) {
        any |= lines[index][0] != '\0';
        if (lines[index][0] && (!obey_line(game, lines[index], error) || !game_run(game, error))) {
            if (lines[1])
                g_prefix_error(error, _("Line %d: "), index + 1);
            return false;
        }
    }
    return lines && (any || refuse_at(error, NOWHERE, _("There are no commands.")));
}

bool game_overrule(Game *game, int32_t side, const char *text, GError **error)
{
    if (side != NO_SIDE && (!game->human[side] || game->human[!side]))
        return refuse_at(error, NOWHERE, _("Only the umpire may do that."));
    return game_begin(game, side, error) && game_end(game, obey_lines(game, text, error), error);
}
