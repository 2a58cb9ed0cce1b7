/* `hetman campaign` and its actions. */
#include "hosts/cli/command.h"

static char *side;

static const GOptionEntry SIDE_OPTIONS[] = {{"side", 0, 0, G_OPTION_ARG_FILENAME, &side, N_("Only this army"), "SIDE"},
                                            {0}};

static int open_campaign(Invocation *call)
{
    call->campaign = hm_campaign_open(call->operands[0], &call->error);
    return call->campaign ? EXIT_DONE : report_error(call);
}

static int tell_news(Invocation *call, bool changed)
{
    return finish(call, changed ? hm_campaign_news(call->campaign, call->format) : NULL);
}

static int create(Invocation *call)
{
    g_autoptr(hm_scenario) scenario = open_scenario(call, NULL);
    call->campaign = scenario ? hm_campaign_new(scenario, call->operands[1], &call->error) : NULL;
    return finish(call, call->campaign ? hm_campaign_show(call->campaign, NULL, call->format, &call->error) : NULL);
}

static int apply(Invocation *call)
{
    call->game = hm_game_open(call->operands[1], &call->error);
    return tell_news(call, call->game && hm_campaign_apply(call->campaign, call->game, &call->error));
}

static int show(Invocation *call)
{
    return finish(call, hm_campaign_show(call->campaign, side, call->format, &call->error));
}

static int history(Invocation *call)
{
    return finish(call, hm_campaign_history(call->campaign, side, call->operands[1], call->format, &call->error));
}

static bool is_all(const char *word)
{
    return !word || g_ascii_strcasecmp(word, "all") == 0;
}

static int decree(Invocation *call, hm_decree kind)
{
    const char *unit = call->operands[1];
    const char *number = call->operands[2];
    uint64_t models = 0;
    if (!is_all(number) && !read_count(_("The number"), number, 0, INT32_MAX, &models))
        return EXIT_BAD_INPUT;
    return tell_news(call, hm_campaign_decree(call->campaign, kind, side, is_all(unit) ? NULL : unit,
                                              is_all(number) ? HM_ALL_MODELS : (int32_t)models, &call->error));
}

static int replace(Invocation *call)
{
    return decree(call, HM_DECREE_REPLACE);
}

static int losses(Invocation *call)
{
    return decree(call, HM_DECREE_LOSSES);
}

static int bring_back(Invocation *call)
{
    return decree(call, HM_DECREE_RETURN);
}

static int undo(Invocation *call)
{
    return tell_news(call, hm_campaign_undo(call->campaign, &call->error));
}

static int write_file(Invocation *call, char *text)
{
    for (size_t index = 0; hm_campaign_warning(call->campaign, index); index++)
        print_warning(hm_campaign_warning(call->campaign, index));
    return finish(call, text);
}

static int scenario(Invocation *call)
{
    return write_file(call, hm_campaign_scenario(call->campaign, call->operands[1], call->format, &call->error));
}

static int army(Invocation *call)
{
    return write_file(call, hm_campaign_army(call->campaign, call->operands[1], call->format, &call->error));
}

static const Command ACTIONS[] = {
    {"campaign new", "SCENARIO FILE", N_("Begin with a scenario's armies"),
     "hetman campaign new wagon-fort war.campaign", create, 2, 2, .takes_house_rules = true},
    {"campaign apply", "FILE GAME", N_("Take in the result of a finished game"),
     "hetman campaign apply war.campaign first.game", apply, 2, 2, NULL, open_campaign},
    {"campaign show", "FILE", N_("Show the battles, and how the armies stand"), "hetman campaign show war.campaign",
     show, 1, 1, SIDE_OPTIONS, open_campaign},
    {"campaign history", "FILE [UNIT]", N_("Tell what a unit, or every unit, has been through"),
     "hetman campaign history war.campaign flailmen", history, 1, 2, SIDE_OPTIONS, open_campaign},
    {"campaign return", "FILE UNIT|all [N]", N_("Bring back a unit that fled or surrendered, or N of it"),
     "hetman campaign return war.campaign levy 12", bring_back, 2, 3, SIDE_OPTIONS, open_campaign},
    {"campaign replace", "FILE UNIT|all [N]", N_("Send N replacements, or enough for full strength"),
     "hetman campaign replace war.campaign all 3 --side Brethren", replace, 2, 3, SIDE_OPTIONS, open_campaign},
    {"campaign losses", "FILE UNIT N|all", N_("Take models from a unit"),
     "hetman campaign losses war.campaign pilgrims 5", losses, 3, 3, SIDE_OPTIONS, open_campaign},
    {"campaign scenario", "FILE [SCENARIO]", N_("Write the next battle, with the armies as they stand"),
     "hetman campaign scenario war.campaign > second.yaml", scenario, 1, 2, NULL, open_campaign},
    {"campaign army", "FILE SIDE", N_("Write one army as an army file"),
     "hetman campaign army war.campaign Brethren > brethren.yaml", army, 2, 2, NULL, open_campaign},
    {"campaign undo", "FILE", N_("Take back the last change"), "hetman campaign undo war.campaign", undo, 1, 1, NULL,
     open_campaign},
    {0},
};

static const ActionList ACTION_LIST = {ACTIONS, 9, N_("Usage:\n  hetman campaign %s [--json]\n\n%s\n\n"),
                                       N_("\n'hetman campaign ACTION --help' says more.\n\nExample:\n  %s\n"),
                                       N_("There is no command 'campaign %s'. 'hetman campaign --help' lists them.")};

const Command campaign_commands[] = {
    {"campaign", "ACTION FILE", N_("Keep armies from one battle to the next"),
     "hetman campaign new wagon-fort war.campaign", .actions = &ACTION_LIST},
    {0},
};
