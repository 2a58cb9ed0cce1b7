/* `hetman game` and its actions. */
#include "hosts/cli/command.h"
#include "hosts/cli/pocket.h"

#include <errno.h>
#include <hetman/pocket.h>
#include <hetman/scene.h>
#include <hetman/table.h>
#include <string.h>
#include <unistd.h>

static struct {
    char *side, *format, *seed, *report, *hash, *map, *path, *level, *result, *dice, *winner;
    GStrv players, scores;
    gboolean own_dice, partial, check, roll, apply;
} given;

static hm_style style;

#define SIDE_OPTION(help) \
    { \
        "side", 0, 0, G_OPTION_ARG_FILENAME, &given.side, (help), "SIDE[/WING]" \
    }
#define VIEW_OPTION SIDE_OPTION(N_("Show only what this side knows"))
#define FORMAT_OPTION \
    { \
        "format", 0, 0, G_OPTION_ARG_FILENAME, &given.format, N_("text, markdown or bbcode"), "FORMAT" \
    }

#define FILE_OPTION \
    { \
        "file", 'f', 0, G_OPTION_ARG_FILENAME, &given.path, N_("Read the lines from this file"), "TEXT" \
    }

static bool read_style(const Invocation *call)
{
    static const char *const STYLES[] = {"text", "json", "markdown", "bbcode"};
    const char *wanted = call->format == HM_JSON ? "json" : given.format ? given.format : "text";
    for (style = HM_STYLE_TEXT; style <= HM_STYLE_BBCODE; style++)
        if (g_ascii_strcasecmp(wanted, STYLES[style]) == 0)
            return true;
    return !usage_error(_("--format cannot be '%s'. It must be text, markdown or bbcode."), wanted);
}

static int open_game(Invocation *call)
{
    if (!read_style(call))
        return EXIT_BAD_INPUT;
    call->game = hm_game_open(call->operands[0], &call->error);
    return call->game ? EXIT_DONE : report_error(call);
}

/* Prints a part of the game if all is `well`, and otherwise the error. */
static int show_part(Invocation *call, bool well, hm_game_part part)
{
    return finish(call, well ? hm_game_show(call->game, given.side, part, style, &call->error) : NULL);
}

/* Where only one side has people, it is theirs unless another is given. */
static void take_peoples_side(const hm_game *game)
{
    bool second = hm_game_side_is_human(game, 1);
    if (!given.side && hm_game_side_is_human(game, 0) != second)
        given.side = g_strdup(hm_game_side(game, second));
}

/* The actions that make a game, look at one, or carry one in and out. */

static int announce(Invocation *call)
{
    if (!call->game)
        return report_error(call);
    style = call->format == HM_JSON ? HM_STYLE_JSON : HM_STYLE_TEXT;
    take_peoples_side(call->game);
    return show_part(call, true, call->format == HM_JSON ? HM_GAME_REPORT : HM_GAME_NEWS);
}

static const GOptionEntry NEW_OPTIONS[] = {
    {"player", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.players,
     N_("Who commands a side or a wing; by default, people command both"), "SIDE[/WING]=PLAYER"},
    {"own-dice", 0, 0, G_OPTION_ARG_NONE, &given.own_dice, N_("Wait for each roll to be entered"), NULL},
    {"seed", 0, 0, G_OPTION_ARG_FILENAME, &given.seed, N_("Fix the dice. Anyone who knows N can predict them"), "N"},
    {0},
};

static int run_new(Invocation *call)
{
    uint64_t seed = 0;
    if (!read_seed(given.seed, &seed))
        return EXIT_BAD_INPUT;
    hm_game_options chosen = {(const char *const *)given.players, given.seed ? &seed : NULL, given.own_dice};
    g_autoptr(hm_scenario) scenario = open_scenario(call, NULL);
    call->game = scenario ? hm_game_new(scenario, call->operands[1], &chosen, &call->error) : NULL;
    return announce(call);
}

static int run_import(Invocation *call)
{
    call->game = hm_game_import(call->operands[0], call->operands[1], &call->error);
    if (call->game || !hm_is_pocket_file(call->operands[0]))
        return announce(call);
    g_clear_pointer(&call->error, hm_error_free);
    return import_pocket(call, call->operands[0], call->operands[1]);
}

static const GOptionEntry EXPORT_OPTIONS[] = {
    VIEW_OPTION,
    {"report", 0, 0, G_OPTION_ARG_FILENAME, &given.report, N_("Write a page that replays it, in place of the JSON"),
     "FILE.html"},
    {0},
};

static int run_export(Invocation *call)
{
    if (given.report && !hm_game_write_page(call->game, given.side, given.report, &call->error))
        return report_error(call);
    if (given.report && call->format != HM_JSON)
        return EXIT_DONE;
    return finish(call, hm_game_export(call->game, given.side, &call->error));
}

static const GOptionEntry VERIFY_OPTIONS[] = {
    {"hash", 0, 0, G_OPTION_ARG_FILENAME, &given.hash, N_("The hash that was published at the start"), "HASH"}, {0}};

static int run_verify(Invocation *call)
{
    return finish(call, hm_game_verify(call->operands[0], given.hash, call->format, &call->error));
}

static const GOptionEntry SHOW_OPTIONS[] = {
    VIEW_OPTION,
    FORMAT_OPTION,
    {"map", 0, 0, G_OPTION_ARG_FILENAME, &given.map, N_("Also draw the field, as PNG, SVG or PDF"), "IMAGE"},
    {0},
};

static int run_show(Invocation *call)
{
    return show_part(call, !given.map || hm_game_draw(call->game, given.side, given.map, &call->error), HM_GAME_REPORT);
}

static const GOptionEntry PART_OPTIONS[] = {VIEW_OPTION, FORMAT_OPTION, {0}};

static int run_log(Invocation *call)
{
    return show_part(call, true, HM_GAME_LOG);
}

static int run_luck(Invocation *call)
{
    return show_part(call, true, HM_GAME_LUCK);
}

/* The actions that take orders, dice and rulings. */

/* More than the library takes, so that it is the one to refuse. */
enum { MOST_READ = 1 << 20 };

/* The operands after the game are a line each. With none, the lines come from `path` or standard input. */
static char *read_lines(const Invocation *call, const char *path)
{
    if (call->operand_count > 1 && path) {
        usage_error(_("Give the lines either as arguments or with --file."));
        return NULL;
    }
    if (call->operand_count > 1)
        return g_strjoinv("\n", call->operands + 1);
    FILE *file = path ? fopen(path, "rb") : stdin;
    g_autoptr(GString) text = g_string_sized_new(MOST_READ);
    g_string_set_size(text, file ? fread(text->str, 1, MOST_READ, file) : 0);
    int failure = !file || ferror(file) ? errno : 0;
    if (file && path)
        fclose(file);
    if (failure)
        usage_error(_("%s cannot be read: %s."), path ? path : "stdin", _(g_strerror(failure)));
    else if (strlen(text->str) != text->len)
        usage_error(_("Orders must be UTF-8 text."));
    else
        return g_string_free(g_steal_pointer(&text), false);
    return NULL;
}

/* Lines of one word each that were refused were probably one line, typed without its quotes. */
static int finish_lines(Invocation *call, bool accepted)
{
    int status = show_part(call, accepted, HM_GAME_NEWS);
    g_autofree char *lines = g_strjoinv("", call->operands + 1);
    if (status == EXIT_BAD_INPUT && call->operand_count > 2 && !strchr(lines, ' '))
        usage_error(_("Each argument is a whole line, so it needs quotes. For example: %s"), call->command->example);
    return status;
}

static const GOptionEntry ORDERS_OPTIONS[] = {
    SIDE_OPTION(N_("Whose orders these are; by default, the side whose turn it is")),
    FILE_OPTION,
    {"partial", 0, 0, G_OPTION_ARG_NONE, &given.partial, N_("Leave the turn open for more orders"), NULL},
    {"check", 0, 0, G_OPTION_ARG_NONE, &given.check, N_("Only say whether they would be accepted"), NULL},
    FORMAT_OPTION,
    {0},
};

/* What comes of an order is shown as its own side sees it. Among allies, a guess could end another's turn. */
static bool take_awaited_commander(const hm_game *game)
{
    hm_commander commander;
    for (hm_seat seat = HM_SEAT_FIRST; seat < HM_SEAT_LIMIT; seat++) {
        if (!hm_game_commander(game, seat, &commander) || !commander.awaited)
            continue;
        if (given.side)
            return !usage_error(_("The game waits for both '%s' and '%s'. Say whose orders these are with --side."),
                                given.side, commander.name);
        given.side = g_strdup(commander.name);
    }
    return true;
}

static int run_orders(Invocation *call)
{
    g_autofree char *orders = read_lines(call, given.path);
    if (!orders)
        return EXIT_BAD_INPUT;
    if (!given.side && hm_game_waits_for(call->game) == HM_WAIT_ORDERS && !take_awaited_commander(call->game))
        return EXIT_BAD_INPUT;
    if (given.check && hm_game_check(call->game, given.side, orders, &call->error))
        return finish(
            call, g_strdup(style == HM_STYLE_JSON ? "{\"accepted\":true}\n" : _("The orders would be accepted.\n")));
    bool accepted =
        !given.check && (given.partial ? hm_game_order : hm_game_post)(call->game, given.side, orders, &call->error);
    return finish_lines(call, accepted);
}

static const GOptionEntry ODDS_OPTIONS[] = {SIDE_OPTION(N_("Whose order it is")), {0}};

static int run_odds(Invocation *call)
{
    g_autofree char *order = g_strjoinv(" ", call->operands + 1);
    return finish(call, hm_game_odds(call->game, given.side, order, call->format, &call->error));
}

static const GOptionEntry HINT_OPTIONS[] = {
    SIDE_OPTION(N_("Whom to advise")),
    {"level", 0, 0, G_OPTION_ARG_FILENAME, &given.level,
     N_("How long to think: search_quick, search_medium or search (the default)"), "LEVEL"},
    {0},
};

static int run_hint(Invocation *call)
{
    return finish(call, hm_game_hint(call->game, given.side, given.level, call->format, &call->error));
}

static bool read_result(const char *text, int32_t *result)
{
    gint64 number = g_str_equal(text, "pass");
    bool read =
        number || g_str_equal(text, "fail") || g_ascii_string_to_signed(text, 10, INT32_MIN, INT32_MAX, &number, NULL);
    *result = (int32_t)number;
    return read || !usage_error(_("--result cannot be '%s'. It must be a number, 'pass' or 'fail'."), text);
}

static const GOptionEntry DICE_OPTIONS[] = {
    {"result", 0, 0, G_OPTION_ARG_FILENAME, &given.result, N_("Give only the hits, the total, 'pass' or 'fail'"), "N"},
    {"roll", 0, 0, G_OPTION_ARG_NONE, &given.roll, N_("Let the game roll all that is due"), NULL},
    VIEW_OPTION,
    FORMAT_OPTION,
    {0}};

static int run_dice(Invocation *call)
{
    g_autoptr(GArray) faces = g_array_new(false, false, sizeof(int32_t));
    int32_t result = 0;
    if (!read_faces(call->operands + 1, UINT8_MAX, faces) || (given.result && !read_result(given.result, &result)))
        return EXIT_BAD_INPUT;
    if ((faces->len > 0) + (given.result != NULL) + given.roll != 1)
        return usage_error(_("Give either the faces or --result, or else --roll. For example: %s"),
                           call->command->example);
    if (!may_enter_dice(call->game, given.side, &call->error))
        return report_error(call);
    take_peoples_side(call->game);
    bool entered =
        hm_game_has_side(call->game, given.side, &call->error) &&
        (given.roll     ? hm_game_roll(call->game, &call->error)
         : given.result ? hm_game_enter_result(call->game, result, &call->error)
                        : hm_game_enter_dice(call->game, (const int32_t *)faces->data, faces->len, &call->error));
    return show_part(call, entered, HM_GAME_NEWS);
}

static const GOptionEntry UMPIRE_OPTIONS[] = {
    SIDE_OPTION(N_("A solo player's side, so that nothing hidden is named or shown")),
    FILE_OPTION,
    FORMAT_OPTION,
    {0},
};

static int run_umpire(Invocation *call)
{
    g_autofree char *commands = read_lines(call, given.path);
    if (!commands)
        return EXIT_BAD_INPUT;
    return finish_lines(call, hm_game_overrule_as(call->game, given.side, commands, &call->error));
}

static const GOptionEntry UNDO_OPTIONS[] = {SIDE_OPTION(N_("Who asks; by default, the umpire")), {0}};

static int run_undo(Invocation *call)
{
    if (!given.side)
        given.side = g_strdup(hm_game_solo_player(call->game));
    return show_part(call, hm_game_undo(call->game, given.side, &call->error), HM_GAME_NEWS);
}

/* The actions for a game with real miniatures. */

#define TABLE_DICE_OPTIONS \
    {"dice", 0, 0, G_OPTION_ARG_FILENAME, &given.dice, N_("Use your own dice, in the order thrown"), "3,4"}, \
    { \
        "roll", 0, 0, G_OPTION_ARG_NONE, &given.roll, N_("Use the game's dice"), NULL \
    }

/* Fills `dice`, which borrows from `faces`. */
static bool read_dice(GArray *faces, hm_dice *dice)
{
    if ((given.dice || given.apply) && given.roll)
        return !usage_error(_("Use either your own dice or --roll."));
    if (given.dice && !read_faces((char *[]){given.dice, NULL}, UINT8_MAX, faces))
        return false;
    *dice = (hm_dice){given.roll ? NULL : (const int32_t *)faces->data, faces->len};
    return true;
}

static bool has_dice(void)
{
    return given.dice || given.roll || given.apply;
}

static const GOptionEntry ASK_OPTIONS[] = {
    TABLE_DICE_OPTIONS,
    {"apply", 0, 0, G_OPTION_ARG_NONE, &given.apply, N_("Settle it, and ask for each roll as it comes"), NULL},
    {0},
};

static int run_ask(Invocation *call)
{
    g_autoptr(GArray) faces = g_array_sized_new(false, false, sizeof(int32_t), 1);
    hm_dice dice;
    if (!read_dice(faces, &dice))
        return EXIT_BAD_INPUT;
    char **operands = call->operands;
    return finish(call, hm_game_ask(call->game, operands[1], (const char *const *)operands + 2,
                                    has_dice() ? &dice : NULL, call->format, &call->error));
}

/* -1 for anything but a yes or a no. */
static int answer_in(const char *word)
{
    static const char *const WORDS[] = {"no", "yes", "n", "y"};
    for (int index = 0; index < (int)G_N_ELEMENTS(WORDS); index++)
        if (g_ascii_strcasecmp(word, WORDS[index]) == 0 || hm_is_alias(word, WORDS[index]))
            return index % 2;
    return -1;
}

/* -1 at the end of the input. */
static int hear_answer(const char *question)
{
    g_autofree char *line = NULL;
    size_t room = 0;
    int answer = -1;
    do {
        printf(_("%s [y/n] "), question);
        fflush(stdout);
    } while (getline(&line, &room, stdin) >= 0 && (answer = answer_in(g_strstrip(line))) < 0);
    return answer;
}

static int converse(Invocation *call, const char *unit, GArray *answers)
{
    bool at_terminal = call->format == HM_TEXT && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    for (bool settled = false;;) {
        g_autofree char *text = hm_game_card_order(call->game, unit, (const bool *)answers->data, answers->len,
                                                   &settled, call->format, &call->error);
        if (!text || settled || !at_terminal)
            return finish(call, g_steal_pointer(&text));
        int answer = hear_answer(g_strchomp(text));
        if (answer < 0)
            return finish(call, g_strdup("\n"));
        g_array_append_vals(answers, &(bool){answer}, 1);
    }
}

static const GOptionEntry DEAL_OPTIONS[] = {SIDE_OPTION(N_("With no unit: whose cards to deal and list")), {0}};

static int run_game_cards(Invocation *call)
{
    char **operands = call->operands;
    if (!operands[1])
        return finish(call, hm_game_deal(call->game, given.side, call->format, &call->error));
    if (given.side)
        return usage_error(_("Name a unit or a side, not both."));
    g_autoptr(GArray) answers = g_array_new(false, false, sizeof(bool));
    for (char **word = operands + 2; *word; word++) {
        if (answer_in(*word) < 0)
            return usage_error(_("'%s' is not yes or no. Put quotes round a name of several words."), *word);
        g_array_append_vals(answers, &(bool){answer_in(*word)}, 1);
    }
    return converse(call, operands[1], answers);
}

static const GOptionEntry NEXT_OPTIONS[] = {TABLE_DICE_OPTIONS, {0}};

static int run_next(Invocation *call)
{
    g_autoptr(GArray) faces = g_array_sized_new(false, false, sizeof(int32_t), 1);
    hm_dice dice;
    if (!read_dice(faces, &dice))
        return EXIT_BAD_INPUT;
    return show_part(call, hm_game_next(call->game, has_dice() ? &dice : NULL, &call->error), HM_GAME_NEWS);
}

static const GOptionEntry END_OPTIONS[] = {
    {"winner", 0, 0, G_OPTION_ARG_FILENAME, &given.winner, N_("A side, or 'draw'; by default the scores decide"),
     "SIDE"},
    {"score", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.scores, N_("A side's score; by default, the enemy's losses"),
     "SIDE=POINTS"},
    {0},
};

static int run_end(Invocation *call)
{
    return show_part(call, hm_game_end(call->game, given.winner, (const char *const *)given.scores, &call->error),
                     HM_GAME_NEWS);
}

static const Command ACTIONS[] = {
    {"game new", "SCENARIO FILE", N_("Start a game in a new file"),
     "hetman game new river-crossing war.game --player Marchwardens=human", run_new, 2, 2, NEW_OPTIONS,
     .takes_house_rules = true},
    {"game orders", "FILE [ORDER...]", N_("Play a side's whole turn, from the arguments or standard input"),
     "hetman game orders war.game 'charge knights ogres' 'Pikes: run to 30,20 face north'", run_orders, 1, G_MAXINT,
     ORDERS_OPTIONS, open_game},
    {"game show", "FILE", N_("Report the latest events, the map, the armies and what may be done"),
     "hetman game show war.game --side Marchwardens --format bbcode", run_show, 1, 1, SHOW_OPTIONS, open_game},
    {"game log", "FILE", N_("Print all that has happened"), "hetman game log war.game --side Marchwardens", run_log, 1,
     1, PART_OPTIONS, open_game},
    {"game odds", "FILE ORDER", N_("Show what is likely to come of an order"),
     "hetman game odds war.game charge knights ogres", run_odds, 2, G_MAXINT, ODDS_OPTIONS, open_game},
    {"game hint", "FILE", N_("Suggest orders for this turn, each with its reason"),
     "hetman game hint war.game --side Marchwardens", run_hint, 1, 1, HINT_OPTIONS, open_game},
    {"game dice", "FILE [FACE...]", N_("Enter the roll that the game is waiting for"), "hetman game dice war.game 4 5",
     run_dice, 1, G_MAXINT, DICE_OPTIONS, open_game},
    {"game umpire", "FILE [COMMAND...]",
     N_("Overrule: place, losses, hits, test, modifier, result, set, add, winner, say"),
     "hetman game umpire war.game 'hits ogres 6 strength 4' 'test thralls panic'", run_umpire, 1, G_MAXINT,
     UMPIRE_OPTIONS, open_game},
    {"game undo", "FILE", N_("Take back the last move, dice and all"), "hetman game undo war.game", run_undo, 1, 1,
     UNDO_OPTIONS, open_game},
    {"game ask", "FILE QUESTION [FACT=VALUE...]",
     N_("With miniatures: ask about units by name, and apply what the dice decide"),
     "hetman game ask night.game fantasy.break unit=Spearmen enemy=Ogres lost=3 --dice 3,4", run_ask, 2, G_MAXINT,
     ASK_OPTIONS, open_game},
    {"game cards", "FILE [UNIT [yes|no...]]", N_("With miniatures: deal the enemy's cards, or find a unit's order"),
     "hetman game cards night.game Ogres yes no", run_game_cards, 1, G_MAXINT, DEAL_OPTIONS, open_game},
    {"game next", "FILE", N_("With miniatures: go on to the next side's turn"), "hetman game next night.game", run_next,
     1, 1, NEXT_OPTIONS, open_game},
    {"game end", "FILE", N_("With miniatures: end the game, with a winner and scores"),
     "hetman game end night.game --winner Crown --score Crown=620 --score Horde=310", run_end, 1, 1, END_OPTIONS,
     open_game},
    {"game luck", "FILE", N_("Compare each side's rolls with expectation"), "hetman game luck war.game", run_luck, 1, 1,
     PART_OPTIONS, open_game},
    {"game export", "FILE", N_("Print the game as readable JSON"), "hetman game export war.game > war.json", run_export,
     1, 1, EXPORT_OPTIONS, open_game},
    {"game import", "EXPORT FILE", N_("Make a new file from the umpire's export"),
     "hetman game import war.json war.game", run_import, 2, 2},
    {"game verify", "EXPORT", N_("Check every roll of an export against its secret"), "hetman game verify war.json",
     run_verify, 1, 1, VERIFY_OPTIONS},
    {0},
};

static const ActionList ACTION_LIST = {ACTIONS, 7, N_("Usage:\n  hetman game %s [--json]\n\n%s\n\n"),
                                       N_("\n'hetman game ACTION --help' says more.\n\nExample:\n  %s\n"),
                                       N_("There is no command 'game %s'. 'hetman game --help' lists them.")};

const Command game_commands[] = {
    {"game", "ACTION FILE", N_("Keep a game in a file, and play it a turn at a time"),
     "hetman game new river-crossing war.game", .actions = &ACTION_LIST},
    {0},
};
