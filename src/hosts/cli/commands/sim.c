#include "hosts/cli/scenario.h"
#include "hosts/cli/study.h"

static int run(const Command *command, char **arguments)
{
    g_auto(StudyOptions) options = {0};
    const GOptionEntry entries[] = {STUDY_OPTIONS(options), SWAP_OPTION(options), {0}};
    g_auto(Invocation) call = {0};
    if (!invocation_read(&call, command, arguments, (Syntax){entries, 1, 1, .takes_house_rules = true}))
        return call.status;
    hm_plan plan;
    if (!begin_study(&options, &call, &plan))
        return EXIT_BAD_INPUT;

    hm_error *error = NULL;
    g_autoptr(hm_scenario) scenario = open_scenario(&call, options.players, &error);
    return end_study(scenario ? hm_simulate(scenario, &plan, &error) : NULL, &options, &call, &plan, &error);
}

const Command sim_command = {"sim", "SCENARIO", N_("Play many battles and give the odds"),
                             "hetman sim river-crossing --until 1% --swap --chart odds.png", run};
