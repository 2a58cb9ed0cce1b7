#include "hosts/cli/scenario.h"

#include <jansson.h>
#include <stdio.h>

static char *receipt(const char *path, uint64_t seed, hm_format format)
{
    g_autofree char *name = g_filename_display_name(path);
    if (format == HM_TEXT)
        return g_strdup_printf(_("Drew %s, with seed %ju.\n"), name, (uintmax_t)seed);
    json_t *json = json_pack("{sssI}", "map", name, "seed", (json_int_t)seed);
    g_autofree char *line = json_dumps(json, JSON_COMPACT);
    json_decref(json);
    return g_strconcat(line, "\n", NULL);
}

static int run(const Command *command, char **arguments)
{
    g_auto(BattleChoice) choice = {0};
    g_autofree char *turn_text = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        BATTLE_CHOICE_OPTIONS(choice),
        {"turn", 0, 0, G_OPTION_ARG_FILENAME, &turn_text, N_("Play through this turn first"), "N"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The same as giving FILE"), "FILE"},
        {0},
    };
    g_auto(Invocation) call = {0};
    if (!invocation_read(&call, command, arguments, (Syntax){options, 1, 2, .takes_house_rules = true}))
        return call.status;
    if ((call.operand_count == 2) == (output != NULL))
        return usage_error(_("Name one file to draw to. For example: %s"), command->example);
    const char *path = output ? output : call.operands[1];
    uint64_t seed = 0;
    uint64_t turn = 0;
    uint32_t number = 0;
    if (!read_battle_choice(&choice, &seed, &number) ||
        (turn_text && !read_count("--turn", turn_text, 0, INT32_MAX, &turn)))
        return EXIT_BAD_INPUT;

    hm_error *error = NULL;
    g_autoptr(hm_scenario) scenario = open_chosen_scenario(&call, &choice, &error);
    g_autoptr(hm_battle) battle = scenario ? open_battle(scenario, choice.swap, seed, number, &error) : NULL;
    if (!battle || !hm_battle_play_through(battle, (int32_t)turn, &error) ||
        !hm_battle_draw(battle, choice.side, path, &error))
        return report_error(error);
    return finish(receipt(path, seed, call.format), NULL);
}

const Command map_command = {"map", "SCENARIO FILE",
                             N_("Draw the field as PNG, SVG or PDF, once the armies have deployed"),
                             "hetman map river-crossing field.png", run};
