#include "hosts/cli/play/table.h"
#include "hosts/cli/scenario.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

typedef struct Choices {
    char *side, *seed, *save;
    GStrv players;
    gboolean own_dice;
} Choices;

static void choices_clear(Choices *choices)
{
    g_free(choices->side);
    g_free(choices->seed);
    g_free(choices->save);
    g_strfreev(choices->players);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Choices, choices_clear)

static void table_clear(Table *table)
{
    hm_game_close(table->game);
    g_free(table->side);
    g_free(table->path);
    g_free(table->proposed);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, table_clear)

/* A game that is given no file still has one, so that no accident can lose it. */
static char *unnamed_path(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "hetman", NULL);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *date = g_date_time_format(now, "%Y-%m-%d-%H%M%S");
    if (g_mkdir_with_parents(folder, S_IRWXU) == 0)
        return g_strdup_printf("%s/%s-%ld.game", folder, date, (long)getpid());
    usage_error(_("%s cannot be made: %s. Name a file for the game with --save."), folder, _(g_strerror(errno)));
    return NULL;
}

static int start(Table *table, const Invocation *call, const Choices *choices)
{
    uint64_t seed = 0;
    if (!read_seed(choices->seed, &seed))
        return EXIT_BAD_INPUT;
    g_autoptr(hm_scenario) scenario = open_scenario(call, NULL, &table->error);
    if (!scenario)
        return report_error(table->error);
    table->unnamed = !choices->save;
    table->path = choices->save ? g_strdup(choices->save) : unnamed_path();
    if (!table->path)
        return EXIT_BAD_INPUT;
    hm_game_options options = {(const char *const *)choices->players, choices->seed ? &seed : NULL, choices->own_dice};
    table->game = hm_play_new(scenario, choices->side, table->path, &options, &table->error);
    return table->game ? EXIT_DONE : report_error(table->error);
}

static int resume(Table *table, const Invocation *call, const Choices *choices)
{
    if (choices->seed || choices->players || choices->own_dice || call->house_rules)
        return usage_error(_("A saved game keeps its own seed, players, dice and rules."));
    table->game = hm_game_open(call->operands[0], &table->error);
    table->path = g_strdup(choices->save ? choices->save : call->operands[0]);
    if (table->game && !g_str_equal(table->path, call->operands[0])) {
        hm_game *original = table->game;
        table->game = hm_play_copy(original, table->path, &table->error);
        hm_game_close(original);
    }
    return table->game ? EXIT_DONE : report_error(table->error);
}

/* Only a side that a person commands: anything else would show him his enemy's secrets. */
static int take_seat(Table *table, const char *side)
{
    bool first = hm_game_side_is_human(table->game, 0);
    if (first == hm_game_side_is_human(table->game, 1) && !side)
        return usage_error(_("People command both sides of %s. Say which is yours with --side."), table->path);
    table->side = g_strdup(side ? side : hm_game_side(table->game, !first));
    return hm_play_commands(table->game, table->side, &table->error) ? EXIT_DONE : report_error(table->error);
}

static void take_leave(Table *table)
{
    g_autofree char *quoted = g_shell_quote(table->path);
    if (table->proposed)
        table_say(table, "%s", _("The order was not given."));
    if (table->unnamed && !table->played)
        g_remove(table->path);
    else if (hm_game_waits_for(table->game) == HM_WAIT_NOTHING)
        table_say(table, _("The game is saved in %s."), table->path);
    else
        table_say(table, _("The game is saved. To go on: hetman play %s"), quoted);
}

static int run(const Command *command, char **arguments)
{
    g_auto(Choices) choices = {0};
    const GOptionEntry options[] = {
        {"side", 0, 0, G_OPTION_ARG_FILENAME, &choices.side, N_("Your side; by default, the first"), "SIDE"},
        {"player", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &choices.players, N_("Who commands the enemy"), "[SIDE=]PLAYER"},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &choices.seed, N_("Make the dice repeatable, and so no secret"), "N"},
        {"save", 0, 0, G_OPTION_ARG_FILENAME, &choices.save, N_("Keep the game in this new file"), "FILE"},
        {"own-dice", 0, 0, G_OPTION_ARG_NONE, &choices.own_dice, N_("Roll the dice yourself"), NULL},
        {0},
    };
    g_auto(Invocation) call = {0};
    if (!invocation_read(&call, command, arguments, (Syntax){options, 1, 1, .takes_house_rules = true}))
        return call.status;
    bool typing = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && call.format == HM_TEXT;
    g_auto(Table) table = {.style = call.format == HM_JSON ? HM_STYLE_JSON : HM_STYLE_TEXT,
                           .typing = typing,
                           .confirms = typing,
                           .stage_shown = INT32_MIN};
    bool saved = hm_play_is_saved(call.operands[0]) || g_str_has_suffix(call.operands[0], ".game");
    int status = (saved ? resume : start)(&table, &call, &choices);
    if (status != EXIT_DONE || (status = take_seat(&table, choices.side)) != EXIT_DONE)
        return status;
    table_say(&table, _("Every move is saved in %s."), table.path);
    table_show(&table, HM_GAME_REPORT);
    table.stage_shown = hm_game_waits_for(table.game) == HM_WAIT_DICE ? INT32_MIN : table_stage(&table);
    table_say(&table, "%s", _("Type an order, 'auto' to leave it to the cards, 'end' when you are done, or 'help'."));
    table_converse(&table);
    take_leave(&table);
    return table.status;
}

const Command play_command = {"play", "SCENARIO|GAME", N_("Command one side yourself, at a prompt"),
                              "hetman play river-crossing --side 2 --save evening.game", run};
