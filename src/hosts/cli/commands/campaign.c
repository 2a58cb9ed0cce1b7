/* `hetman campaign` and its actions. */
#include "hosts/cli/study.h"

#include <hetman/generate.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_study, hm_study_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

static char *side;
static struct {
    char *name, *armies, *rules, *points, *seed;
    GStrv options;
    gboolean war;
} given;

#define SIDE_OPTION \
    { \
        "side", 0, 0, G_OPTION_ARG_FILENAME, &side, N_("Only this army"), "SIDE" \
    }
#define SEED_OPTION \
    { \
        "seed", 0, 0, G_OPTION_ARG_FILENAME, &given.seed, N_("Fix the war's dice and battles"), "N" \
    }

static const GOptionEntry SIDE_OPTIONS[] = {SIDE_OPTION, {0}};
static const GOptionEntry WAR_OPTIONS[] = {SEED_OPTION, {0}};
static const GOptionEntry RAISE_OPTIONS[] = {
    SIDE_OPTION,
    {"with", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.options, N_("An option that the list gives these troops"),
     "OPTION"},
    {0},
};
static const GOptionEntry NEW_OPTIONS[] = {
    {"name", 0, 0, G_OPTION_ARG_FILENAME, &given.name, N_("What the campaign is called"), "NAME"},
    {"war", 0, 0, G_OPTION_ARG_NONE, &given.war, N_("Fight it as a war: recovery, income, new battles and an end"),
     NULL},
    {"armies", 0, 0, G_OPTION_ARG_FILENAME, &given.armies,
     N_("In place of a scenario: a war between two lists or armies"), "A,B"},
    {"rules", 0, 0, G_OPTION_ARG_FILENAME, &given.rules, N_("The rules of that war"), "RULES"},
    {"points", 0, 0, G_OPTION_ARG_FILENAME, &given.points, N_("The points to which its lists are filled"), "N"},
    SEED_OPTION,
    {0},
};

static int open_campaign(Invocation *call)
{
    call->campaign = hm_campaign_open(call->operands[0], &call->error);
    return call->campaign ? EXIT_DONE : report_error(call);
}

/* As it would be typed. The caller frees it. */
static char *in_a_command(const char *path)
{
    g_autofree char *shown = g_utf8_make_valid(path, -1);
    for (const char *at = shown; *at; at++)
        if (g_ascii_iscntrl(*at))
            return g_strdup("FILE");
    return strpbrk(shown, " '\"\\$`&|;<>()[]{}*?#~!") ? g_shell_quote(shown) : g_steal_pointer(&shown);
}

/* For north.campaign it is north-2, with no suffix. */
static char *battle_file(const char *path, size_t number)
{
    size_t suffix = g_str_has_suffix(path, ".campaign") ? strlen(".campaign") : 0;
    g_autofree char *stem = g_strdup_printf("%.*s-%zu", (int)(strlen(path) - suffix), path, number);
    return in_a_command(stem);
}

static bool has_points_to_spend(const json_t *show)
{
    const json_t *sides = json_object_get(show, "sides");
    for (size_t index = 0; index < json_array_size(sides); index++)
        if (json_is_true(json_object_get(json_array_get(sides, index), "can_spend")))
            return true;
    return false;
}

/* A campaign that is no war says nothing, unless it `offers_war`. */
static void say_what_is_next(const Invocation *call, const char *path, bool offers_war)
{
    g_autofree char *text = call->format == HM_TEXT ? hm_campaign_show(call->campaign, NULL, HM_JSON, NULL) : NULL;
    g_autoptr(json_t) show = text ? json_loads(text, 0, NULL) : NULL;
    const json_t *war = json_object_get(show, "war");
    g_autofree char *battle = battle_file(path, json_array_size(json_object_get(show, "battles")) + 1);
    g_autofree char *file = in_a_command(path);
    bool can_begin_war = json_is_true(json_object_get(show, "can_begin_war"));
    if (!war && !(can_begin_war && offers_war))
        return;
    fflush(stdout);
    if (can_begin_war)
        fprintf(stderr,
                _("\nTo begin a war between these armies, with recovery, income and new battles:\n  hetman campaign "
                  "war %s\n"),
                file);
    else if (has_points_to_spend(show))
        fprintf(stderr,
                _("\nSpend the points as the computer would, or see what they can buy:\n  hetman campaign spend %s\n"
                  "  hetman campaign offers %s\n"),
                file, file);
    else
        fprintf(stderr,
                _("\nFight the next battle:\n  hetman campaign scenario %s > %s.yaml\n"
                  "  hetman play %s.yaml --save %s.game\n  hetman campaign apply %s %s.game\n"),
                file, battle, battle, battle, file, battle);
}

static int tell_news(Invocation *call, bool changed)
{
    int status = finish(call, changed ? hm_campaign_news(call->campaign, call->format) : NULL);
    if (status == EXIT_DONE)
        say_what_is_next(call, call->operands[0], false);
    return status;
}

static int show_standing(Invocation *call, const char *path)
{
    int status =
        finish(call, call->campaign ? hm_campaign_show(call->campaign, side, call->format, &call->error) : NULL);
    if (status == EXIT_DONE)
        say_what_is_next(call, path, true);
    return status;
}

static int found(Invocation *call, const hm_scenario *scenario, const hm_campaign_options *options, const char *path)
{
    call->campaign = scenario ? hm_campaign_begin(scenario, options, path, &call->error) : NULL;
    if (call->campaign && options->is_war && !given.seed)
        fprintf(stderr, _("hetman: The seed is %ju.\n"), (uintmax_t)options->seed);
    return show_standing(call, path);
}

/* Its first battle is a pitched one, for which both armies are filled alike. */
static int found_from_armies(Invocation *call, const hm_campaign_options *options)
{
    uint64_t points = 0;
    g_auto(GStrv) armies = NULL;
    hm_request request = {
        .rules = given.rules, .mission = "pitched-battle", .house_rules = (const char *const *)call->house_rules};
    if (!read_count("--points", given.points, HM_LEAST_POINTS, HM_MOST_POINTS, &points) ||
        (given.armies && !read_armies(given.armies, &armies, &request)))
        return EXIT_BAD_INPUT;
    request.points = (int)points;
    if (!hm_check_new_file(call->operands[0], &call->error))
        return report_error(call);
    hm_plan plan = {.seed = options->seed};
    begin_making(&plan);
    g_autoptr(hm_study) study = hm_generate(&request, &plan, &call->error);
    if (!end_work(study != NULL))
        return EXIT_DONE;
    if (!study)
        return report_error(call);
    print_study_warnings(study);
    g_autofree char *report = hm_study_report(study, HM_JSON);
    g_autoptr(json_t) battle = json_loads(report, 0, NULL);
    fprintf(stderr, "%s\n", json_string_value(json_object_get(battle, "verdict")));
    g_autoptr(hm_scenario) scenario =
        hm_scenario_parse(json_string_value(json_object_get(battle, "text")), call->operands[0], NULL, &call->error);
    return found(call, scenario, options, call->operands[0]);
}

static int create(Invocation *call)
{
    bool draws_armies = given.armies || given.rules || given.points;
    hm_campaign_options options = {.name = given.name, .is_war = given.war || draws_armies};
    if (call->operand_count == 2 && draws_armies)
        return usage_error(_("Give either a scenario, or --armies, --rules and --points."));
    if (call->operand_count == 1 && !options.is_war)
        return usage_error(_("Give a scenario and a new file, or for a war --armies A,B and a new file."));
    if (given.seed && !options.is_war)
        return usage_error(_("Only a war has a seed. Add --war."));
    if (!read_seed(given.seed, &options.seed))
        return EXIT_BAD_INPUT;
    if (call->operand_count == 1)
        return found_from_armies(call, &options);
    g_autoptr(hm_scenario) scenario = open_scenario(call, NULL);
    return found(call, scenario, &options, call->operands[1]);
}

static int declare_war(Invocation *call)
{
    uint64_t seed = 0;
    if (!read_seed(given.seed, &seed))
        return EXIT_BAD_INPUT;
    return tell_news(
        call, hm_campaign_declare_war(call->campaign, seed, (const char *const *)call->house_rules, &call->error));
}

static int rename_campaign(Invocation *call)
{
    g_autofree char *name = g_strjoinv(" ", call->operands + 1);
    return tell_news(call, hm_campaign_rename(call->campaign, name, &call->error));
}

static int apply(Invocation *call)
{
    call->game = hm_game_open(call->operands[1], &call->error);
    return tell_news(call, call->game && hm_campaign_apply(call->campaign, call->game, &call->error));
}

static int show(Invocation *call)
{
    return show_standing(call, call->operands[0]);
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

static int offers(Invocation *call)
{
    return finish(call, hm_campaign_offers(call->campaign, side, call->format, &call->error));
}

static int buy(Invocation *call, hm_purchase purchase)
{
    uint64_t models = 0;
    if (!is_all(call->operands[2]) && !read_count(_("The number"), call->operands[2], 1, INT32_MAX, &models))
        return EXIT_BAD_INPUT;
    purchase.side = side;
    purchase.models = (int32_t)models;
    return tell_news(call, hm_campaign_buy(call->campaign, &purchase, &call->error));
}

static int reinforce(Invocation *call)
{
    if (is_all(call->operands[1]))
        return usage_error(_("Name one unit. 'hetman campaign spend' buys for all of them."));
    return buy(call, (hm_purchase){.unit = call->operands[1]});
}

static int raise_unit(Invocation *call)
{
    return buy(call, (hm_purchase){.troops = call->operands[1], .options = (const char *const *)given.options});
}

static int spend(Invocation *call)
{
    return tell_news(call, hm_campaign_spend(call->campaign, side, &call->error));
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
    if (call->operands[1])
        return write_file(call, hm_campaign_scenario(call->campaign, call->operands[1], call->format, &call->error));
    hm_plan plan = {0};
    begin_making(&plan);
    g_autofree char *text = hm_campaign_next_battle(call->campaign, &plan, call->format, &call->error);
    if (!end_work(text != NULL))
        return EXIT_DONE;
    g_autofree char *odds = hm_campaign_news(call->campaign, HM_TEXT);
    fputs(odds, stderr);
    return write_file(call, g_steal_pointer(&text));
}

static int army(Invocation *call)
{
    return write_file(call, hm_campaign_army(call->campaign, call->operands[1], call->format, &call->error));
}

static const Command ACTIONS[] = {
    {"campaign new", "[SCENARIO] FILE", N_("Begin a war between two armies, or keep a scenario's"),
     "hetman campaign new --armies poles,teutonic-order war.campaign", create, 1, 2, NEW_OPTIONS,
     .takes_house_rules = true},
    {"campaign apply", "FILE GAME", N_("Take in the result of a finished game"),
     "hetman campaign apply war.campaign first.game", apply, 2, 2, NULL, open_campaign},
    {"campaign show", "FILE", N_("Show the battles, and how the armies stand"), "hetman campaign show war.campaign",
     show, 1, 1, SIDE_OPTIONS, open_campaign},
    {"campaign history", "FILE [UNIT]", N_("Tell what a unit, or every unit, has been through"),
     "hetman campaign history war.campaign flailmen", history, 1, 2, SIDE_OPTIONS, open_campaign},
    {"campaign spend", "FILE", N_("Spend a war's income as the computer would"),
     "hetman campaign spend war.campaign --side Poles", spend, 1, 1, SIDE_OPTIONS, open_campaign},
    {"campaign offers", "FILE", N_("Show what 'reinforce' and 'raise' can buy"), "hetman campaign offers war.campaign",
     offers, 1, 1, SIDE_OPTIONS, open_campaign},
    {"campaign reinforce", "FILE UNIT [N]", N_("Buy replacements for a unit, or raise it anew"),
     "hetman campaign reinforce war.campaign crossbowmen 4", reinforce, 2, 3, SIDE_OPTIONS, open_campaign},
    {"campaign raise", "FILE TROOPS [N]", N_("Buy a new unit of N models"),
     "hetman campaign raise war.campaign crossbowmen 12 --side Poles", raise_unit, 2, 3, RAISE_OPTIONS, open_campaign},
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
    {"campaign war", "FILE", N_("Go on as a war, with recovery, income and new battles"),
     "hetman campaign war war.campaign", declare_war, 1, 1, WAR_OPTIONS, open_campaign, .takes_house_rules = true},
    {"campaign rename", "FILE NAME", N_("Give the campaign another name"),
     "hetman campaign rename war.campaign 'The Long Winter'", rename_campaign, 2, G_MAXINT, NULL, open_campaign},
    {"campaign undo", "FILE", N_("Take back the last change"), "hetman campaign undo war.campaign", undo, 1, 1, NULL,
     open_campaign},
    {0},
};

static const ActionList ACTION_LIST = {ACTIONS, 10, N_("Usage:\n  hetman campaign %s [--json]\n\n%s\n\n"),
                                       N_("\n'hetman campaign ACTION --help' says more.\n\nExample:\n  %s\n"),
                                       N_("There is no command 'campaign %s'. 'hetman campaign --help' lists them.")};

const Command campaign_commands[] = {
    {"campaign", "ACTION FILE", N_("Keep armies from one battle to the next"),
     "hetman campaign new --armies poles,teutonic-order war.campaign", .actions = &ACTION_LIST},
    {0},
};
