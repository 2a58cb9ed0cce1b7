/* Opening a saved game, and the subcommands that make one, look at one, or carry one in and out. */
#include "hosts/cli/game/game.h"

#include <hetman/scene.h>

void sitting_clear(Sitting *sitting)
{
    invocation_clear(&sitting->call);
    g_free(sitting->side);
    g_free(sitting->format);
    hm_game_close(sitting->game);
}

static bool read_style(Sitting *sitting)
{
    static const char *const STYLES[] = {"text", "json", "markdown", "bbcode"};
    const char *wanted = sitting->call.format == HM_JSON ? "json" : sitting->format ? sitting->format : "text";
    for (sitting->style = HM_STYLE_TEXT; sitting->style <= HM_STYLE_BBCODE; sitting->style++)
        if (g_ascii_strcasecmp(wanted, STYLES[sitting->style]) == 0)
            return true;
    sitting->call.status = usage_error(_("--format cannot be '%s'. It must be text, markdown or bbcode."), wanted);
    return false;
}

bool sitting_open(Sitting *sitting, const Command *command, char **arguments, Syntax syntax)
{
    if (!invocation_read(&sitting->call, command, arguments, syntax) || !read_style(sitting))
        return false;
    sitting->game = hm_game_open(sitting->call.operands[0], &sitting->error);
    if (!sitting->game)
        sitting->call.status = report_error(sitting->error);
    return sitting->game != NULL;
}

int sitting_finish(Sitting *sitting, bool well, hm_game_part part)
{
    return finish(well ? hm_game_show(sitting->game, sitting->side, part, sitting->style, &sitting->error) : NULL,
                  &sitting->error);
}

const char *solo_side(const hm_game *game)
{
    bool second = hm_game_side_is_human(game, 1);
    return hm_game_side_is_human(game, 0) != second ? hm_game_side(game, second) : NULL;
}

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
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, N_("Fix the dice. Anyone who knows N can predict them"), "N"},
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

/* The subcommands that only look. */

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
