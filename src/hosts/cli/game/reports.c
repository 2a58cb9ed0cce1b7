/* The subcommands that only look. */
#include "hosts/cli/game/game.h"

static int run_show(const Command *command, char **arguments)
{
    g_auto(Sitting) sitting = {0};
    g_autofree char *map = NULL;
    const GOptionEntry options[] = {
        VIEW_OPTION(sitting),
        FORMAT_OPTION(sitting),
        {"map", 0, 0, G_OPTION_ARG_FILENAME, &map, N_("Also draw the field, as PNG, SVG or PDF"), "IMAGE"},
        {0},
    };
    if (!sitting_open(&sitting, command, arguments, (Syntax){options, 1, 1}))
        return sitting.call.status;
    return sitting_finish(&sitting, !map || hm_game_draw(sitting.game, sitting.side, map, &sitting.error),
                          HM_GAME_REPORT);
}

static int run_part(const Command *command, char **arguments)
{
    g_auto(Sitting) sitting = {0};
    const GOptionEntry options[] = {VIEW_OPTION(sitting), FORMAT_OPTION(sitting), {0}};
    if (!sitting_open(&sitting, command, arguments, (Syntax){options, 1, 1}))
        return sitting.call.status;
    return sitting_finish(&sitting, true, command == &game_log_command ? HM_GAME_LOG : HM_GAME_LUCK);
}

const Command game_show_command = {"game show", "FILE",
                                   N_("Report the latest events, the map, the armies and what may be done"),
                                   "hetman game show war.game --side Marchwardens --format bbcode", run_show};
const Command game_log_command = {"game log", "FILE", N_("Print all that has happened"),
                                  "hetman game log war.game --side Marchwardens", run_part};
const Command game_luck_command = {"game luck", "FILE", N_("Compare each side's rolls with expectation"),
                                   "hetman game luck war.game", run_part};
