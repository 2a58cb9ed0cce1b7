#include "hosts/cli/study.h"

#include <hetman/generate.h>
#include <hetman/paper.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_study, hm_study_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

static struct {
    char *rules, *points, *armies, *ground, *mission, *attacker, *field, *handicap, *seed, *threads, *output;
    char *paper, *paper_size;
} given;

static const GOptionEntry OPTIONS[] = {
    {"rules", 0, 0, G_OPTION_ARG_FILENAME, &given.rules, N_("The ruleset, if the armies do not settle it"), "NAME"},
    {"points", 0, 0, G_OPTION_ARG_FILENAME, &given.points, N_("The points of each army that is filled from a list"),
     "N"},
    {"armies", 0, 0, G_OPTION_ARG_FILENAME, &given.armies,
     N_("Army lists, army files, spreadsheets or rosters; either may be left out"), "A,B"},
    {"ground", 0, 0, G_OPTION_ARG_FILENAME, &given.ground, N_("The kind of country"), "NAME"},
    {"mission", 0, 0, G_OPTION_ARG_FILENAME, &given.mission, N_("What the battle is fought for"), "NAME"},
    {"attacker", 0, 0, G_OPTION_ARG_FILENAME, &given.attacker, N_("Who attacks: an army's name, or 1 or 2"), "SIDE"},
    {"field", 0, 0, G_OPTION_ARG_FILENAME, &given.field, N_("Your table's width and depth, in the ruleset's measure"),
     "72x48"},
    {"handicap", 0, 0, G_OPTION_ARG_FILENAME, &given.handicap, N_("The first side's share of the wins, if not half"),
     "65%"},
    {"seed", 0, 0, G_OPTION_ARG_FILENAME, &given.seed, N_("The seed; without it, one is drawn"), "N"},
    {"threads", 0, 0, G_OPTION_ARG_FILENAME, &given.threads, N_("How many threads (one a core)"), "N"},
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &given.output, N_("Write the scenario to a new file"), "FILE"},
    {"paper", 0, 0, G_OPTION_ARG_FILENAME, &given.paper, N_("Also make a PDF for the table, as 'hetman paper' does"),
     "FILE.pdf"},
    {"paper-size", 0, 0, G_OPTION_ARG_FILENAME, &given.paper_size, N_("The size of the paper; by default a4"),
     "a4|letter"},
    {0}};

/* 0 if the group did not match. */
static double number_in(const GMatchInfo *match, int group)
{
    g_autofree char *digits = g_match_info_fetch(match, group);
    return digits ? g_ascii_strtod(digits, NULL) : 0;
}

/* By a pattern with two groups. */
static bool read_numbers(const char *pattern, const char *text, double *first, double *second)
{
    g_autofree char *valid = g_strdelimit(g_utf8_make_valid(text, -1), ",", '.');
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, valid, 0, &match))
        return false;
    *first = number_in(match, 1);
    *second = number_in(match, 2);
    return true;
}

static bool read_field(const char *text, hm_request *request)
{
    static const char SIZE[] = "^ *([0-9]+(?:\\.[0-9]+)?) *(?:[x×х*]|by) *([0-9]+(?:\\.[0-9]+)?) *$";
    return (read_numbers(SIZE, text, &request->width, &request->depth) && request->width > 0) ||
           !usage_error(_("--field cannot be '%s'. Give a width and a depth, as in 72x48."), text);
}

/* As 65, 65% or 65:35. */
static bool read_handicap(const char *text, hm_request *request)
{
    static const char ODDS[] = "^ *([1-9][0-9]{0,2}) *%? *(?:[:/] *([1-9][0-9]{0,2}) *%? *)?$";
    double first = 0;
    double second = 0;
    if (!read_numbers(ODDS, text, &first, &second))
        return !usage_error(_("--handicap cannot be '%s'. Give the first side's share of the wins, as in 65%% or 2:1."),
                            text);
    request->handicap = MAX((int)(second > 0 ? 100 * first / (first + second) + 0.5 : first), 1);
    return true;
}

static bool write_paper(Invocation *call, const hm_study *study)
{
    g_autofree char *text = hm_study_report(study, HM_TEXT);
    g_autoptr(hm_scenario) scenario = hm_scenario_parse(text, "scenario", NULL, &call->error);
    return scenario && hm_scenario_write_paper(scenario, &(hm_paper_options){.size = given.paper_size}, given.paper,
                                               &call->error) > 0;
}

/* With a file to hold the scenario, standard output has room for a word about it. */
static int hand_over(Invocation *call, const hm_study *study, const char *path)
{
    print_study_warnings(study);
    if ((path && !hm_study_save_scenario(study, path, &call->error)) || (given.paper && !write_paper(call, study)))
        return report_error(call);
    if (!path || call->format == HM_JSON)
        return finish(call, hm_study_report(study, call->format));
    g_autofree char *report = hm_study_report(study, HM_JSON);
    g_autoptr(json_t) battle = json_loads(report, 0, NULL);
    printf("%s\n%s\n", json_string_value(json_object_get(battle, "name")),
           json_string_value(json_object_get(battle, "verdict")));
    return EXIT_DONE;
}

static int run(Invocation *call)
{
    hm_request request = {given.rules, given.ground, given.mission, .attacker = given.attacker,
                          .house_rules = (const char *const *)call->house_rules};
    hm_plan plan = {0};
    uint64_t points = 0;
    g_auto(GStrv) armies = NULL;
    const char *path = g_strcmp0(given.output, "-") == 0 ? NULL : given.output;
    if (!read_plan_options(given.seed, NULL, given.threads, &plan) ||
        !read_count("--points", given.points, HM_LEAST_POINTS, HM_MOST_POINTS, &points) ||
        (given.armies && !read_armies(given.armies, &armies, &request)) ||
        (given.field && !read_field(given.field, &request)) ||
        (given.handicap && !read_handicap(given.handicap, &request)))
        return EXIT_BAD_INPUT;
    if (given.paper_size && !given.paper)
        return usage_error(_("--paper-size needs --paper."));
    if ((path && !hm_check_new_file(path, &call->error)) ||
        (given.paper && !hm_check_paper(&(hm_paper_options){.size = given.paper_size}, given.paper, &call->error)))
        return report_error(call);
    request.points = (int)points;

    begin_making(&plan);
    g_autoptr(hm_study) study = hm_generate(&request, &plan, &call->error);
    if (!end_work(study != NULL))
        return EXIT_DONE;
    if (!study)
        return report_error(call);
    if (!given.seed)
        fprintf(stderr, _("hetman: The seed is %ju.\n"), (uintmax_t)plan.seed);
    return hand_over(call, study, path);
}

const Command new_commands[] = {
    {"new", "", N_("Generate a fair battle; what you leave out is drawn"),
     "hetman new --armies poles,horde --points 1000 --mission ambush --output tonight.yaml", run, 0, 0, OPTIONS,
     .takes_house_rules = true},
    {0},
};
