/* The umpire's commands. He may overrule anything, and the log says that he did. */
#include "engine/wording/translate.h"
#include "session/game/commanders.h"
#include "session/game/log.h"
#include "session/game/typed_orders.h"
#include "session/miniatures/table.h"

#include <string.h>

/* The umpire's commands that name one unit: each is read, and then carried out. */

enum { USUAL_STRENGTH = 3 };

/* A command that has been read, and not yet carried out. */
typedef struct UmpireCommand {
    UnitId unit;
    int32_t amount, strength; /* `amount` may be the index of a test, or a host */
    Point at;
    Angle facing;
    bool settles; /* as in a Ruling */
    char word[NOTE_TYPE_SIZE];
} UmpireCommand;

static void take_rest_as_word(Span rest, UmpireCommand *command)
{
    static const char *const WITH_ALIASES[] = {"hit",  "wound",  "armour", "break",   "panic",     "rally",
                                               "fear", "terror", "flight", "pursuit", "composure", "enthusiasm"};
    g_autofree char *text = span_text(rest);
    g_autofree char *folded = fold_name(text);
    g_autofree char *cut = g_utf8_substring(folded, 0, MIN(g_utf8_strlen(folded, -1), NOTE_TYPE_SIZE - 1));
    const char *word = g_str_is_ascii(cut) ? cut : "?";
    for (int index = 0; index < COUNT_OF(WITH_ALIASES); index++)
        word = is_alias(text, WITH_ALIASES[index]) ? WITH_ALIASES[index] : word;
    g_strlcpy(command->word, word, sizeof command->word);
}

static bool read_place(Reader *reader, Span rest, UmpireCommand *command)
{
    command->facing = reader->view.battle->units[command->unit].box.facing;
    take_word(&rest, "at|to");
    if (!take_point(reader, &rest, &command->at))
        return false;
    if (take_word(&rest, "facing|face") && !take_bearing(&rest, &command->facing))
        return complain(reader, AT_ARGUMENTS, _("A facing is a point of the compass, or degrees."));
    return nothing_follows(reader, rest);
}

static bool read_count(Reader *reader, Span *rest, int32_t most, int32_t *count)
{
    return (take_integer(rest, count) && *count >= 1 && *count <= most) ||
           complain(reader, AT_ARGUMENTS, _("A number from 1 to %d is needed."), most);
}

static bool read_losses(Reader *reader, Span rest, UmpireCommand *command)
{
    command->amount = reader->view.battle->units[command->unit].models;
    return (take_word(&rest, "all") || read_count(reader, &rest, command->amount, &command->amount)) &&
           nothing_follows(reader, rest);
}

static bool read_hits(Reader *reader, Span rest, UmpireCommand *command)
{
    command->strength = USUAL_STRENGTH;
    return read_count(reader, &rest, MOST_HITS, &command->amount) &&
           (!take_word(&rest, "at strength|strength") ||
            read_count(reader, &rest, MOST_STRENGTH, &command->strength)) &&
           nothing_follows(reader, rest);
}

static bool read_test(Reader *reader, Span rest, UmpireCommand *command)
{
    const char *const *names = reader->view.battle->ruleset->test_names;
    if (!names)
        return complain(reader, AT_MEANING, _("These rules have no test to call."));
    take_word(&rest, "for");
    take_rest_as_word(rest, command);
    command->amount = choice_index(names, command->word);
    g_autoptr(GString) list = g_string_new(NULL);
    for (int index = 0; names[index]; index++)
        g_string_append_printf(list, index > 0 ? ", %s" : "%s", translate_name(names[index]));
    return command->amount >= 0 || complain(reader, AT_ARGUMENTS, _("The tests are: %s."), list->str);
}

static bool names_a_roll(const char *subject)
{
    char type[NOTE_TYPE_SIZE];
    for (NoteId id = 1; id < UMPIRE_NOTES; id++)
        if (phrase_of(id) && strstr(note_type(id, type), subject))
            return true;
    return false;
}

static bool read_subject(Reader *reader, Span rest, UmpireCommand *command)
{
    command->word[0] = '\0';
    if (!take_word(&rest, "on|for"))
        return nothing_follows(reader, rest);
    take_rest_as_word(rest, command);
    g_autofree char *typed = span_text(rest);
    return names_a_roll(command->word) || complain(reader, AT_MEANING, _("No roll is called '%s'."), typed);
}

static bool read_modifier(Reader *reader, Span rest, UmpireCommand *command)
{
    return take_integer(&rest, &command->amount) && is_a_modifier(command->amount)
               ? read_subject(reader, rest, command)
               : complain(reader, AT_ARGUMENTS, _("A modifier is a number such as +1 or -2."));
}

static bool read_result(Reader *reader, Span rest, UmpireCommand *command)
{
    command->settles = true;
    command->amount = take_word(&rest, "pass|passes|passed") ? INT32_MAX : 0;
    return command->amount > 0 || take_word(&rest, "fail|fails|failed") || take_integer(&rest, &command->amount)
               ? read_subject(reader, rest, command)
               : complain(reader, AT_ARGUMENTS, _("A result is 'pass', 'fail' or a number."));
}

/* Refuses a game that waits for dice, or for one unit's answer. */
static bool is_between_orders(const Game *game, GError **error)
{
    const State *state = game->battle.state;
    return (state->waiting == WAITING_FOR_ORDER && prompt_is_phase(state->prompt.kind)) ||
           refuse_at(error, NOWHERE, _("That must wait until the dice or the answer now due have been given."));
}

static bool do_place(Game *game, const UmpireCommand *command, GError **error)
{
    if (!has_field(game))
        return refuse_at(error, NOWHERE, _("This game has no field."));
    return is_between_orders(game, error) && umpire_place(game, command->unit, command->at, command->facing, error);
}

static bool may_call(const Game *game, UnitId id, bool provided, GError **error)
{
    if (!provided)
        return refuse_at(error, NOWHERE, _("These rules do not provide for that."));
    if (!is_on_field(&game->battle.units[id]))
        return refuse_at(error, NOWHERE, _("%s is not on the field."), game->battle.units[id].name);
    return is_between_orders(game, error);
}

static bool do_losses(Game *game, const UmpireCommand *command, GError **error)
{
    if (!may_call(game, command->unit, game->battle.ruleset->take_losses, error))
        return false;
    tell(&game->battle, NOTE(UMPIRE_TOOK_LOSSES, command->unit, NO_UNIT, command->amount));
    input_umpire_act(game, (UmpireAct){ACT_LOSSES, command->unit, command->amount});
    return true;
}

static bool do_hits(Game *game, const UmpireCommand *command, GError **error)
{
    if (!may_call(game, command->unit, game->battle.ruleset->take_hits, error))
        return false;
    tell(&game->battle, NOTE(UMPIRE_INFLICTED_HITS, command->unit, NO_UNIT, command->amount, command->strength));
    input_umpire_act(game, (UmpireAct){ACT_HITS, command->unit, command->amount, command->strength});
    return true;
}

static bool do_test(Game *game, const UmpireCommand *command, GError **error)
{
    if (!may_call(game, command->unit, game->battle.ruleset->call_test, error))
        return false;
    log_say_of(game, command->unit, "umpire_called_test", _("The umpire called on %s for a test of %s."),
               game->battle.units[command->unit].name, translate_name(command->word));
    input_umpire_act(game, (UmpireAct){ACT_TEST, command->unit, command->amount});
    return true;
}

static bool read_parting(Reader *reader, Span rest, UmpireCommand *command)
{
    command->amount = NO_UNIT;
    return nothing_follows(reader, rest);
}

static bool read_host(Reader *reader, Span rest, UmpireCommand *command)
{
    take_word(&rest, "to|with");
    return find_name(reader, rest, AMONG_ALL, AT_ARGUMENTS, &command->amount);
}

static bool do_regroup(Game *game, const UmpireCommand *command, GError **error)
{
    return may_call(game, command->unit, at_table(game), error) &&
           table_regroup(game, command->unit, command->amount, error);
}

static bool do_ruling(Game *game, const UmpireCommand *command, G_GNUC_UNUSED GError **error)
{
    Ruling ruling = {command->unit, command->settles, command->amount};
    g_strlcpy(ruling.subject, command->word, sizeof ruling.subject);
    g_array_append_val(game->rulings, ruling);
    log_say_of(game, command->unit, "umpire_ruled", _("The umpire made a ruling on a coming roll of %s."),
               game->battle.units[command->unit].name);
    return true;
}

typedef struct UmpirePower {
    const char *words;
    bool (*read)(Reader *reader, Span rest, UmpireCommand *command);
    bool (*use)(Game *game, const UmpireCommand *command, GError **error);
} UmpirePower;

static const UmpirePower POWERS[] = {
    {"place|put|move", read_place, do_place}, {"losses|kill", read_losses, do_losses},
    {"hits|hit", read_hits, do_hits},         {"test", read_test, do_test},
    {"modifier", read_modifier, do_ruling},   {"result", read_result, do_ruling},
    {"part", read_parting, do_regroup},       {"join", read_host, do_regroup},
};

/* The longest name that leaves sense after it, so that "losses Archers 2 3" is three of Archers 2. */
static bool use_power(Game *game, const UmpirePower *power, Span rest, GError **error)
{
    g_auto(Reader) reader = reader_new(game, overruler(game));
    UmpireCommand command = {0};
    for (int length = rest.count; length > 0; length--)
        if (find_name(&reader, span_before(rest, length), AMONG_ALL, AT_UNIT, &command.unit) &&
            power->read(&reader, span_from(rest, length), &command))
            return power->use(game, &command, error);
    return refuse_at(error, NOWHERE, "%s", reader.complaint ? reader.complaint : _("A name is missing."));
}

static int32_t side_in(const Game *game, Span name, GError **error)
{
    for (int32_t side = 0; side < SIDES; side++)
        if (names_side(game, name, side))
            return side;
    g_autofree char *text = span_text(name);
    return side_named(game->battle.scenario, text, NOWHERE, error);
}

/* A group goes by its own name, or by that of any of its units. */
static bool assign_to_group(Game *game, Span name, const char *keys, GError **error)
{
    g_auto(Reader) reader = reader_new(game, overruler(game));
    g_autofree char *text = span_text(name);
    UnitId member = miniatures_of(&game->battle)->find(&game->battle, text, same_name);
    if (member == NO_UNIT && !find_name(&reader, name, AMONG_ALL, AT_UNIT, &member))
        return refuse_at(error, NOWHERE, "%s", reader.complaint);
    return umpire_set_group(game, member, keys, error);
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
    if (sets_a_group(game, keys))
        return assign_to_group(game, name, keys, error);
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
    for (const UmpirePower *power = POWERS; power < POWERS + COUNT_OF(POWERS); power++)
        if (take_word(&rest, power->words))
            return use_power(game, power, rest, error);
    return refuse_at(error, NOWHERE,
                     _("The umpire's commands are: place, part, join, losses, hits, test, modifier, result, set, add, "
                       "winner, say."));
}

static bool obey_lines(Game *game, const char *text, GError **error)
{
    g_auto(GStrv) lines = typed_lines(text, error);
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

bool game_overrule(Game *game, Seat seat, const char *text, GError **error)
{
    if (seat.side != NO_SIDE && !is_solo_player(game, seat))
        return refuse_at(error, NOWHERE, _("Only the umpire may do that."));
    return game_begin(game, seat, error) && game_end(game, obey_lines(game, text, error), error);
}
