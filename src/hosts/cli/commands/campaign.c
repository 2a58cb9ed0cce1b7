#include "hosts/cli/scenario.h"

#include <hetman/campaign.h>
#include <stdio.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_campaign, hm_campaign_close)

/* One run of an action. */
typedef struct CampaignRun {
    const Invocation *call;
    const char *side;
    hm_campaign *campaign;
    hm_error *error;
} CampaignRun;

typedef struct CampaignAction {
    Command command;
    int (*act)(CampaignRun *run);
    int fewest_operands, most_operands;
    bool takes_side;
} CampaignAction;

static const char *operand(const CampaignRun *run, int index)
{
    return index < run->call->operand_count ? run->call->operands[index] : NULL;
}

static int tell_news(CampaignRun *run, bool changed)
{
    return finish(changed ? hm_campaign_news(run->campaign, run->call->format) : NULL, &run->error);
}

static int found(CampaignRun *run)
{
    g_autoptr(hm_scenario) scenario = open_scenario(run->call, NULL, &run->error);
    g_autoptr(hm_campaign) campaign = scenario ? hm_campaign_new(scenario, operand(run, 1), &run->error) : NULL;
    return finish(campaign ? hm_campaign_show(campaign, NULL, run->call->format, &run->error) : NULL, &run->error);
}

static int apply(CampaignRun *run)
{
    hm_game *game = hm_game_open(operand(run, 1), &run->error);
    bool applied = game && hm_campaign_apply(run->campaign, game, &run->error);
    hm_game_close(game);
    return tell_news(run, applied);
}

static int show(CampaignRun *run)
{
    return finish(hm_campaign_show(run->campaign, run->side, run->call->format, &run->error), &run->error);
}

static int history(CampaignRun *run)
{
    return finish(hm_campaign_history(run->campaign, run->side, operand(run, 1), run->call->format, &run->error),
                  &run->error);
}

static bool is_all(const char *word)
{
    return !word || g_ascii_strcasecmp(word, "all") == 0;
}

static int decree(CampaignRun *run, hm_decree kind)
{
    const char *unit = operand(run, 1);
    const char *number = operand(run, 2);
    uint64_t models = 0;
    if (!is_all(number) && !read_count(_("The number"), number, 0, INT32_MAX, &models))
        return EXIT_BAD_INPUT;
    return tell_news(run, hm_campaign_decree(run->campaign, kind, run->side, is_all(unit) ? NULL : unit,
                                             is_all(number) ? HM_ALL_MODELS : (int32_t)models, &run->error));
}

static int replace(CampaignRun *run)
{
    return decree(run, HM_DECREE_REPLACE);
}

static int losses(CampaignRun *run)
{
    return decree(run, HM_DECREE_LOSSES);
}

static int bring_back(CampaignRun *run)
{
    return decree(run, HM_DECREE_RETURN);
}

static int undo(CampaignRun *run)
{
    return tell_news(run, hm_campaign_undo(run->campaign, &run->error));
}

static int write_file(CampaignRun *run, char *text)
{
    for (size_t index = 0; hm_campaign_warning(run->campaign, index); index++)
        print_warning(hm_campaign_warning(run->campaign, index));
    return finish(text, &run->error);
}

static int scenario(CampaignRun *run)
{
    return write_file(run, hm_campaign_scenario(run->campaign, operand(run, 1), run->call->format, &run->error));
}

static int army(CampaignRun *run)
{
    return write_file(run, hm_campaign_army(run->campaign, operand(run, 1), run->call->format, &run->error));
}

static const CampaignAction ACTIONS[] = {
    {{"campaign new", "SCENARIO FILE", N_("Begin with a scenario's armies"),
      "hetman campaign new wagon-fort war.campaign"},
     found,
     2,
     2},
    {{"campaign apply", "FILE GAME", N_("Take in the result of a finished game"),
      "hetman campaign apply war.campaign first.game"},
     apply,
     2,
     2},
    {{"campaign show", "FILE", N_("Show the battles, and how the armies stand"), "hetman campaign show war.campaign"},
     show,
     1,
     1,
     true},
    {{"campaign history", "FILE [UNIT]", N_("Tell what a unit, or every unit, has been through"),
      "hetman campaign history war.campaign flailmen"},
     history,
     1,
     2,
     true},
    {{"campaign return", "FILE UNIT|all [N]", N_("Bring back a unit that fled or surrendered, or N of it"),
      "hetman campaign return war.campaign levy 12"},
     bring_back,
     2,
     3,
     true},
    {{"campaign replace", "FILE UNIT|all [N]", N_("Send N replacements, or enough for full strength"),
      "hetman campaign replace war.campaign all 3 --side Brethren"},
     replace,
     2,
     3,
     true},
    {{"campaign losses", "FILE UNIT N|all", N_("Take models from a unit"),
      "hetman campaign losses war.campaign pilgrims 5"},
     losses,
     3,
     3,
     true},
    {{"campaign scenario", "FILE [SCENARIO]", N_("Write the next battle, with the armies as they stand"),
      "hetman campaign scenario war.campaign > second.yaml"},
     scenario,
     1,
     2},
    {{"campaign army", "FILE SIDE", N_("Write one army as an army file"),
      "hetman campaign army war.campaign Brethren > brethren.yaml"},
     army,
     2,
     2},
    {{"campaign undo", "FILE", N_("Take back the last change"), "hetman campaign undo war.campaign"}, undo, 1, 1},
};

static const char *short_name(const CampaignAction *action)
{
    return strchr(action->command.name, ' ') + 1;
}

static int run_action(const CampaignAction *action, char **arguments)
{
    g_autofree char *side = NULL;
    const GOptionEntry options[] = {{"side", 0, 0, G_OPTION_ARG_FILENAME, &side, N_("Only this army"), "SIDE"}, {0}};
    bool founds = action->act == found;
    Syntax syntax = {action->takes_side ? options : NULL, action->fewest_operands, action->most_operands, founds};
    g_auto(Invocation) call = {0};
    if (!invocation_read(&call, &action->command, arguments, syntax))
        return call.status;
    CampaignRun run = {&call, side};
    g_autoptr(hm_campaign) campaign = founds ? NULL : hm_campaign_open(call.operands[0], &run.error);
    run.campaign = campaign;
    return founds || campaign ? action->act(&run) : report_error(run.error);
}

static int run(const Command *command, char **arguments)
{
    const char *word = arguments[1];
    for (const CampaignAction *action = ACTIONS; word && action < ACTIONS + G_N_ELEMENTS(ACTIONS); action++)
        if (g_str_equal(word, short_name(action)))
            return run_action(action, arguments + 1);
    if (word && !g_str_equal(word, "--help") && !g_str_equal(word, "-h"))
        return usage_error(_("There is no command 'campaign %s'. 'hetman campaign --help' lists them."), word);
    FILE *out = word ? stdout : stderr;
    fprintf(out, _("Usage:\n  hetman campaign %s [--json]\n\n%s\n\n"), command->operands, _(command->summary));
    for (const CampaignAction *action = ACTIONS; action < ACTIONS + G_N_ELEMENTS(ACTIONS); action++)
        fprintf(out, "  %-9s %s\n", short_name(action), _(action->command.summary));
    fprintf(out, _("\n'hetman campaign ACTION --help' says more.\n\nExample:\n  %s\n"), command->example);
    return word ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command campaign_command = {"campaign", "ACTION FILE", N_("Keep armies from one battle to the next"),
                                  "hetman campaign new wagon-fort war.campaign", run};
