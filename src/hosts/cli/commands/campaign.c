#include "hosts/cli/scenario.h"

#include <hetman/campaign.h>
#include <stdio.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_campaign, hm_campaign_close)

/* One run of an action. */
typedef struct Errand {
    const Invocation *call;
    const char *side;
    hm_campaign *campaign;
    hm_error *error;
} Errand;

typedef struct Action {
    Command command;
    int (*act)(Errand *errand);
    int fewest_operands, most_operands;
    bool takes_side;
} Action;

static const char *operand(const Errand *errand, int index)
{
    return index < errand->call->operand_count ? errand->call->operands[index] : NULL;
}

static int tell_news(Errand *errand, bool changed)
{
    return finish(changed ? hm_campaign_news(errand->campaign, errand->call->format) : NULL, &errand->error);
}

static int found(Errand *errand)
{
    g_autoptr(hm_scenario) scenario = open_scenario(errand->call, NULL, &errand->error);
    g_autoptr(hm_campaign) campaign = scenario ? hm_campaign_new(scenario, operand(errand, 1), &errand->error) : NULL;
    return finish(campaign ? hm_campaign_show(campaign, NULL, errand->call->format, &errand->error) : NULL,
                  &errand->error);
}

static int apply(Errand *errand)
{
    hm_game *game = hm_game_open(operand(errand, 1), &errand->error);
    bool applied = game && hm_campaign_apply(errand->campaign, game, &errand->error);
    hm_game_close(game);
    return tell_news(errand, applied);
}

static int show(Errand *errand)
{
    return finish(hm_campaign_show(errand->campaign, errand->side, errand->call->format, &errand->error),
                  &errand->error);
}

static int history(Errand *errand)
{
    return finish(
        hm_campaign_history(errand->campaign, errand->side, operand(errand, 1), errand->call->format, &errand->error),
        &errand->error);
}

static bool is_all(const char *word)
{
    return !word || g_ascii_strcasecmp(word, "all") == 0;
}

static int decree(Errand *errand, hm_decree kind)
{
    const char *unit = operand(errand, 1);
    const char *number = operand(errand, 2);
    uint64_t models = 0;
    if (!is_all(number) && !read_count(_("The number"), number, 0, INT32_MAX, &models))
        return EXIT_BAD_INPUT;
    return tell_news(errand, hm_campaign_decree(errand->campaign, kind, errand->side, is_all(unit) ? NULL : unit,
                                                is_all(number) ? HM_ALL_MODELS : (int32_t)models, &errand->error));
}

static int replace(Errand *errand)
{
    return decree(errand, HM_DECREE_REPLACE);
}

static int losses(Errand *errand)
{
    return decree(errand, HM_DECREE_LOSSES);
}

static int bring_back(Errand *errand)
{
    return decree(errand, HM_DECREE_RETURN);
}

static int undo(Errand *errand)
{
    return tell_news(errand, hm_campaign_undo(errand->campaign, &errand->error));
}

static int write_file(Errand *errand, char *text)
{
    for (size_t index = 0; hm_campaign_warning(errand->campaign, index); index++)
        print_warning(hm_campaign_warning(errand->campaign, index));
    return finish(text, &errand->error);
}

static int scenario(Errand *errand)
{
    return write_file(errand,
                      hm_campaign_scenario(errand->campaign, operand(errand, 1), errand->call->format, &errand->error));
}

static int army(Errand *errand)
{
    return write_file(errand,
                      hm_campaign_army(errand->campaign, operand(errand, 1), errand->call->format, &errand->error));
}

static const Action ACTIONS[] = {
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

static const char *short_name(const Action *action)
{
    return strchr(action->command.name, ' ') + 1;
}

static int run_action(const Action *action, char **arguments)
{
    g_autofree char *side = NULL;
    const GOptionEntry options[] = {{"side", 0, 0, G_OPTION_ARG_FILENAME, &side, N_("Only this army"), "SIDE"}, {0}};
    bool founds = action->act == found;
    Syntax syntax = {action->takes_side ? options : NULL, action->fewest_operands, action->most_operands, founds};
    g_auto(Invocation) call = {0};
    if (!invocation_read(&call, &action->command, arguments, syntax))
        return call.status;
    Errand errand = {&call, side};
    g_autoptr(hm_campaign) campaign = founds ? NULL : hm_campaign_open(call.operands[0], &errand.error);
    errand.campaign = campaign;
    return founds || campaign ? action->act(&errand) : report_error(errand.error);
}

static int run(const Command *command, char **arguments)
{
    const char *word = arguments[1];
    for (const Action *action = ACTIONS; word && action < ACTIONS + G_N_ELEMENTS(ACTIONS); action++)
        if (g_str_equal(word, short_name(action)))
            return run_action(action, arguments + 1);
    if (word && !g_str_equal(word, "--help") && !g_str_equal(word, "-h"))
        return usage_error(_("There is no command 'campaign %s'. 'hetman campaign --help' lists them."), word);
    FILE *out = word ? stdout : stderr;
    fprintf(out, _("Usage:\n  hetman campaign %s [--json]\n\n%s\n\n"), command->operands, _(command->summary));
    for (const Action *action = ACTIONS; action < ACTIONS + G_N_ELEMENTS(ACTIONS); action++)
        fprintf(out, "  %-9s %s\n", short_name(action), _(action->command.summary));
    fprintf(out, _("\n'hetman campaign ACTION --help' says more.\n\nExample:\n  %s\n"), command->example);
    return word ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command campaign_command = {"campaign", "ACTION FILE", N_("Keep armies from one battle to the next"),
                                  "hetman campaign new wagon-fort war.campaign", run};
