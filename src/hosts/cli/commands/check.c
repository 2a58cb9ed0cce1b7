#include "hosts/cli/scenario.h"

static int run(const Command *command, char **arguments)
{
    g_auto(Invocation) call = {0};
    if (!invocation_read(&call, command, arguments, (Syntax){NULL, 1, 1, .takes_house_rules = true}))
        return call.status;
    hm_error *error = NULL;
    g_autoptr(hm_scenario) scenario = open_scenario(&call, NULL, &error);
    return finish(scenario ? hm_scenario_describe(scenario, call.format) : NULL, &error);
}

const Command check_command = {"check", "SCENARIO", N_("Check a scenario, and show its armies as read"),
                               "hetman check river-crossing", run};
