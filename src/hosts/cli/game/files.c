/* The subcommands that make a game, or carry one in and out. */
#include "hosts/cli/game/game.h"

#include <hetman/scene.h>

static int announce(hm_game *game, hm_format format, hm_error **error)
{
    hm_style style = format == HM_JSON ? HM_STYLE_JSON : HM_STYLE_TEXT;
    hm_game_part part = format == HM_JSON ? HM_GAME_REPORT : HM_GAME_NEWS;
    return finish(game ? hm_game_show(game, solo_side(game), part, style, error) : NULL, error);
}

static int run_new(const Command *command, char **arguments)
{
    g_auto(GStrv) players = NULL;
    g_autofree char *seed_text = NULL;
    gboolean own_dice = false;
    const GOptionEntry options[] = {
        {"player", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &players,
         N_("Who commands a side; by default, people command both"), "SIDE=PLAYER"},
        {"own-dice", 0, 0, G_OPTION_ARG_NONE, &own_dice, N_("Wait for each roll to be entered"), NULL},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, N_("Make the dice repeatable, and so no secret"), "N"},
        {0},
    };
    g_auto(Invocation) call = {0};
    uint64_t seed = 0;
    if (!invocation_read(&call, command, arguments, (Syntax){options, 2, 2, .takes_house_rules = true}))
        return call.status;
    if (!read_seed(seed_text, &seed))
        return EXIT_BAD_INPUT;
    hm_error *error = NULL;
    hm_game_options chosen = {(const char *const *)players, seed_text ? &seed : NULL, own_dice};
    g_autoptr(hm_scenario) scenario = open_scenario(&call, NULL, &error);
    g_autoptr(hm_game) game = scenario ? hm_game_new(scenario, call.operands[1], &chosen, &error) : NULL;
    return announce(game, call.format, &error);
}

static int run_import(const Command *command, char **arguments)
{
    g_auto(Invocation) call = {0};
    if (!invocation_read(&call, command, arguments, (Syntax){NULL, 2, 2}))
        return call.status;
    hm_error *error = NULL;
    g_autoptr(hm_game) game = hm_game_import(call.operands[0], call.operands[1], &error);
    return announce(game, call.format, &error);
}

static int run_export(const Command *command, char **arguments)
{
    g_auto(Sitting) sitting = {0};
    g_autofree char *report = NULL;
    const GOptionEntry options[] = {
        VIEW_OPTION(sitting),
        {"report", 0, 0, G_OPTION_ARG_FILENAME, &report, N_("Write a page that replays it, in place of the JSON"),
         "FILE.html"},
        {0},
    };
    if (!sitting_open(&sitting, command, arguments, (Syntax){options, 1, 1}))
        return sitting.call.status;
    if (report && !hm_game_write_page(sitting.game, sitting.side, report, &sitting.error))
        return report_error(g_steal_pointer(&sitting.error));
    if (report && sitting.call.format != HM_JSON)
        return EXIT_SUCCESS;
    return finish(hm_game_export(sitting.game, sitting.side, &sitting.error), &sitting.error);
}

static int run_verify(const Command *command, char **arguments)
{
    g_autofree char *hash = NULL;
    const GOptionEntry options[] = {
        {"hash", 0, 0, G_OPTION_ARG_FILENAME, &hash, N_("The hash that was published at the start"), "HASH"}, {0}};
    g_auto(Invocation) call = {0};
    if (!invocation_read(&call, command, arguments, (Syntax){options, 1, 1}))
        return call.status;
    hm_error *error = NULL;
    return finish(hm_game_verify(call.operands[0], hash, call.format, &error), &error);
}

const Command game_new_command = {"game new", "SCENARIO FILE", N_("Start a game in a new file"),
                                  "hetman game new river-crossing war.game --player Marchwardens=human", run_new};
const Command game_import_command = {"game import", "EXPORT FILE", N_("Make a new file from the umpire's export"),
                                     "hetman game import war.json war.game", run_import};
const Command game_export_command = {"game export", "FILE", N_("Print the game as readable JSON"),
                                     "hetman game export war.game > war.json", run_export};
const Command game_verify_command = {"game verify", "EXPORT", N_("Check every roll of an export against its secret"),
                                     "hetman game verify war.json", run_verify};
