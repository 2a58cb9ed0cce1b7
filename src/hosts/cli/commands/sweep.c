#include "hosts/cli/study.h"

#include <hetman/balance.h>

static int run(const Command *command, char **arguments)
{
    g_auto(StudyOptions) options = {0};
    g_auto(GStrv) keys = NULL;
    const GOptionEntry entries[] = {
        {"vary", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &keys,
         N_("A key and its values: turns=4..8, UNIT.models=10..30:5 or HOUSE_RULE=A,B"), "KEY=VALUES"},
        STUDY_OPTIONS(options),
        SWAP_OPTION(options),
        {0},
    };
    g_auto(Invocation) call = {0};
    if (!invocation_read(&call, command, arguments, (Syntax){entries, 1, 1, .takes_house_rules = true}))
        return call.status;
    if (!keys)
        return usage_error(_("Say what to --vary. For example: %s"), command->example);
    hm_plan plan;
    if (!begin_study(&options, &call, &plan))
        return EXIT_BAD_INPUT;

    hm_error *error = NULL;
    hm_subject subject = subject_at(call.operands[0], &options, &call);
    return end_study(hm_sweep(&subject, (const char *const *)keys, &plan, &error), &options, &call, &plan, &error);
}

const Command sweep_command = {"sweep", "SCENARIO --vary KEY=VALUES",
                               N_("See how the odds change with any key or house rule"),
                               "hetman sweep river-crossing --vary 'Cinder Ogres.models=3..8' --chart ogres.png", run};
