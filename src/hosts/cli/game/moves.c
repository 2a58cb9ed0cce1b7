/* The subcommands that take orders, dice and rulings. */
#include "hosts/cli/game/game.h"

#include <errno.h>
#include <hetman/table.h>
#include <stdio.h>
#include <string.h>

/* More than the library takes, so that it is the one to refuse. */
enum { MOST_READ = 1 << 20 };

#define FILE_OPTION(path) \
    { \
        "file", 'f', 0, G_OPTION_ARG_FILENAME, &(path), N_("Read the lines from this file"), "TEXT" \
    }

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
static int finish_lines(Sitting *sitting, const Command *command, bool accepted)
{
    int status = sitting_finish(sitting, accepted, HM_GAME_NEWS);
    g_autofree char *lines = g_strjoinv("", sitting->call.operands + 1);
    if (status == EXIT_BAD_INPUT && sitting->call.operand_count > 2 && !strchr(lines, ' '))
        usage_error(_("Each argument is a whole line, so it needs quotes. For example: %s"), command->example);
    return status;
}

/* What comes of an order is shown as its own side sees it. */
static void take_awaited_side(Sitting *sitting)
{
    if (!sitting->side && hm_game_waits_for(sitting->game) == HM_WAIT_ORDERS)
        sitting->side = g_strdup(hm_game_awaited_side(sitting->game));
}

static void take_solo_side(Sitting *sitting)
{
    if (!sitting->side)
        sitting->side = g_strdup(solo_side(sitting->game));
}

static int run_orders(const Command *command, char **arguments)
{
    g_auto(Sitting) sitting = {0};
    g_autofree char *path = NULL;
    gboolean partial = false;
    gboolean check = false;
    const GOptionEntry options[] = {
        SIDE_OPTION(sitting, N_("Whose orders these are; by default, the side whose turn it is")),
        FILE_OPTION(path),
        {"partial", 0, 0, G_OPTION_ARG_NONE, &partial, N_("Leave the turn open for more orders"), NULL},
        {"check", 0, 0, G_OPTION_ARG_NONE, &check, N_("Only say whether they would be accepted"), NULL},
        FORMAT_OPTION(sitting),
        {0},
    };
    if (!sitting_open(&sitting, command, arguments, (Syntax){options, 1, G_MAXINT}))
        return sitting.call.status;
    g_autofree char *orders = read_lines(&sitting.call, path);
    if (!orders)
        return EXIT_BAD_INPUT;
    take_awaited_side(&sitting);
    if (check && hm_game_check(sitting.game, sitting.side, orders, &sitting.error))
        return finish(
            g_strdup(sitting.style == HM_STYLE_JSON ? "{\"accepted\":true}\n" : _("The orders would be accepted.\n")),
            NULL);
    bool given = !check && (partial ? hm_game_order : hm_game_post)(sitting.game, sitting.side, orders, &sitting.error);
    return finish_lines(&sitting, command, given);
}

static int run_odds(const Command *command, char **arguments)
{
    g_auto(Sitting) sitting = {0};
    const GOptionEntry options[] = {SIDE_OPTION(sitting, N_("Whose order it is")), {0}};
    if (!sitting_open(&sitting, command, arguments, (Syntax){options, 2, G_MAXINT}))
        return sitting.call.status;
    g_autofree char *order = g_strjoinv(" ", sitting.call.operands + 1);
    return finish(hm_game_odds(sitting.game, sitting.side, order, sitting.call.format, &sitting.error), &sitting.error);
}

static int run_hint(const Command *command, char **arguments)
{
    g_auto(Sitting) sitting = {0};
    g_autofree char *level = NULL;
    const GOptionEntry options[] = {
        SIDE_OPTION(sitting, N_("Whom to advise")),
        {"level", 0, 0, G_OPTION_ARG_FILENAME, &level,
         N_("How long to think: search_quick, search_medium or search (the default)"), "LEVEL"},
        {0},
    };
    if (!sitting_open(&sitting, command, arguments, (Syntax){options, 1, 1}))
        return sitting.call.status;
    return finish(hm_game_hint(sitting.game, sitting.side, level, sitting.call.format, &sitting.error), &sitting.error);
}

static bool read_result(const char *text, int32_t *result)
{
    gint64 number = g_str_equal(text, "pass");
    bool read =
        number || g_str_equal(text, "fail") || g_ascii_string_to_signed(text, 10, INT32_MIN, INT32_MAX, &number, NULL);
    *result = (int32_t)number;
    if (!read)
        usage_error(_("--result cannot be '%s'. It must be a number, 'pass' or 'fail'."), text);
    return read;
}

static int run_dice(const Command *command, char **arguments)
{
    g_auto(Sitting) sitting = {0};
    g_autofree char *result_text = NULL;
    gboolean roll = false;
    const GOptionEntry options[] = {
        {"result", 0, 0, G_OPTION_ARG_FILENAME, &result_text, N_("Give only the hits, the total, 'pass' or 'fail'"),
         "N"},
        {"roll", 0, 0, G_OPTION_ARG_NONE, &roll, N_("Let the game roll all that is due"), NULL},
        VIEW_OPTION(sitting),
        FORMAT_OPTION(sitting),
        {0}};
    if (!sitting_open(&sitting, command, arguments, (Syntax){options, 1, G_MAXINT}))
        return sitting.call.status;
    g_autoptr(GArray) faces = g_array_new(false, false, sizeof(int32_t));
    int32_t result = 0;
    if (!read_faces(sitting.call.operands + 1, UINT8_MAX, faces) || (result_text && !read_result(result_text, &result)))
        return EXIT_BAD_INPUT;
    if ((faces->len > 0) + (result_text != NULL) + roll != 1)
        return usage_error(_("Give either the faces or --result, or else --roll. For example: %s"), command->example);
    take_solo_side(&sitting);
    bool entered =
        hm_game_has_side(sitting.game, sitting.side, &sitting.error) &&
        (roll          ? hm_game_roll(sitting.game, &sitting.error)
         : result_text ? hm_game_enter_result(sitting.game, result, &sitting.error)
                       : hm_game_enter_dice(sitting.game, (const int32_t *)faces->data, faces->len, &sitting.error));
    return sitting_finish(&sitting, entered, HM_GAME_NEWS);
}

static int run_umpire(const Command *command, char **arguments)
{
    g_auto(Sitting) sitting = {0};
    g_autofree char *path = NULL;
    const GOptionEntry options[] = {
        SIDE_OPTION(sitting, N_("A solo player's side, so that nothing hidden is named or shown")),
        FILE_OPTION(path),
        FORMAT_OPTION(sitting),
        {0},
    };
    if (!sitting_open(&sitting, command, arguments, (Syntax){options, 1, G_MAXINT}))
        return sitting.call.status;
    g_autofree char *commands = read_lines(&sitting.call, path);
    if (!commands)
        return EXIT_BAD_INPUT;
    return finish_lines(&sitting, command, hm_game_overrule_as(sitting.game, sitting.side, commands, &sitting.error));
}

static int run_undo(const Command *command, char **arguments)
{
    g_auto(Sitting) sitting = {0};
    const GOptionEntry options[] = {SIDE_OPTION(sitting, N_("Who asks; by default, the umpire")), {0}};
    if (!sitting_open(&sitting, command, arguments, (Syntax){options, 1, 1}))
        return sitting.call.status;
    take_solo_side(&sitting);
    return sitting_finish(&sitting, hm_game_undo(sitting.game, sitting.side, &sitting.error), HM_GAME_NEWS);
}

const Command game_orders_command = {
    "game orders", "FILE [ORDER...]", N_("Play a side's whole turn, from the arguments or standard input"),
    "hetman game orders war.game 'charge knights ogres' 'Pikes: run to 30,20 face north'", run_orders};
const Command game_odds_command = {"game odds", "FILE ORDER", N_("Show what is likely to come of an order"),
                                   "hetman game odds war.game charge knights ogres", run_odds};
const Command game_hint_command = {"game hint", "FILE", N_("Suggest orders for this turn, each with its reason"),
                                   "hetman game hint war.game --side Marchwardens", run_hint};
const Command game_dice_command = {"game dice", "FILE [FACE...]", N_("Enter the roll that the game is waiting for"),
                                   "hetman game dice war.game 4 5", run_dice};
const Command game_umpire_command = {"game umpire", "FILE [COMMAND...]",
                                     N_("Overrule: place, losses, hits, test, modifier, result, set, add, winner, say"),
                                     "hetman game umpire war.game 'hits ogres 6 strength 4' 'test thralls panic'",
                                     run_umpire};
const Command game_undo_command = {"game undo", "FILE", N_("Take back the last move, dice and all"),
                                   "hetman game undo war.game", run_undo};
