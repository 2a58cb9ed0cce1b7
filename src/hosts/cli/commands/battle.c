#include "hosts/cli/scenario.h"

#include <hetman/scene.h>

static int run(const Command *command, char **arguments)
{
    g_auto(BattleChoice) choice = {0};
    g_autofree char *map = NULL;
    g_autofree char *report = NULL;
    const GOptionEntry options[] = {
        BATTLE_CHOICE_OPTIONS(choice),
        {"map", 0, 0, G_OPTION_ARG_FILENAME, &map, N_("Draw the field at the end, as PNG, SVG or PDF"), "FILE"},
        {"report", 0, 0, G_OPTION_ARG_FILENAME, &report, N_("Write a page that replays it step by step"), "FILE.html"},
        {0},
    };
    g_auto(Invocation) call = {0};
    if (!invocation_read(&call, command, arguments, (Syntax){options, 1, 1, .takes_house_rules = true}))
        return call.status;
    uint64_t seed = 0;
    uint32_t number = 0;
    if (!read_battle_choice(&choice, &seed, &number))
        return EXIT_BAD_INPUT;

    hm_error *error = NULL;
    g_autoptr(hm_scenario) scenario = open_chosen_scenario(&call, &choice, &error);
    g_autoptr(hm_battle) battle = scenario ? open_battle(scenario, choice.swap, seed, number, &error) : NULL;
    if (!battle || !hm_battle_play(battle, &error) || (map && !hm_battle_draw(battle, choice.side, map, &error)) ||
        (report && !hm_battle_write_page(battle, choice.side, report, &error)))
        return report_error(error);
    return finish(hm_battle_report(battle, choice.side, call.format, &error), &error);
}

const Command battle_command = {"battle", "SCENARIO", N_("Play a whole battle and explain it"),
                                "hetman battle river-crossing --seed 1 --map end.png", run};
