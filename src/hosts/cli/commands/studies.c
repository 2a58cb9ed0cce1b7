/* The commands that play many battles: sim, sweep and balance. */
#include "hosts/cli/study.h"

#include <hetman/balance.h>

static struct {
    char *battles, *until, *seed, *threads;
    gboolean swap;
    GStrv players, keys;
    char *unit, *enemy, *troops, *from, *ruleset;
} given;

#define STUDY_OPTIONS \
    {"battles", 0, 0, G_OPTION_ARG_FILENAME, &given.battles, N_("How many battles a simulation has"), "N"}, \
        {"until", 0, 0, G_OPTION_ARG_FILENAME, &given.until, N_("Stop once the odds are known to within this much"), \
         "0.5%"}, \
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &given.seed, N_("The seed; without it, one is drawn"), "N"}, \
        {"threads", 0, 0, G_OPTION_ARG_FILENAME, &given.threads, N_("How many threads (one a core)"), "N"}, \
        PLAYER_OPTION(given.players), OUTPUT_OPTIONS, \
    { \
        "swap", 0, 0, G_OPTION_ARG_NONE, &given.swap, N_("Play from both edges and with both first turns"), NULL \
    }

static const GOptionEntry SIM_OPTIONS[] = {STUDY_OPTIONS, {0}};

static const GOptionEntry SWEEP_OPTIONS[] = {
    {"vary", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.keys,
     N_("A key and its values: turns=4..8, UNIT.models=10..30:5 or HOUSE_RULE=A,B"), "KEY=VALUES"},
    STUDY_OPTIONS,
    {0},
};

static const GOptionEntry BALANCE_OPTIONS[] = {
    {"unit", 0, 0, G_OPTION_ARG_FILENAME, &given.unit, N_("The unit whose even size or fair cost you want"), "NAME"},
    {"enemy", 0, 0, G_OPTION_ARG_FILENAME, &given.enemy, N_("The enemy that it must match"), "NAME"},
    {"troops", 0, 0, G_OPTION_ARG_FILENAME, &given.troops, N_("The ordinary troops, with points, to compare it with"),
     "NAME"},
    {"from", 0, 0, G_OPTION_ARG_FILENAME, &given.from, N_("Where the unit to cost is listed"), "FILE"},
    {"ruleset", 0, 0, G_OPTION_ARG_FILENAME, &given.ruleset, N_("The ruleset of army files, if not the usual one"),
     "NAME"},
    STUDY_OPTIONS,
    {0},
};

/* The sign is required: a bare 0.05 might mean either 5% or 0.05%. */
static bool read_precision(const char *text, double *precision)
{
    g_autofree char *number = g_strdelimit(g_strdup(text), ",", '.');
    char *end = NULL;
    double percent = g_ascii_strtod(number, &end);
    *precision = percent / 100;
    return (g_str_equal(g_strstrip(end), "%") && percent >= 0.01 && percent <= 50) ||
           !usage_error(_("--until cannot be '%s'. It must be from 0.01%% to 50%%, with the percent sign."), text);
}

typedef hm_study *StudyMaker(Invocation *call, const hm_plan *plan);

static int run_study(Invocation *call, StudyMaker *make)
{
    hm_plan plan = {.swap = given.swap};
    if (!read_plan_options(given.seed, given.battles, given.threads, &plan) ||
        (given.until && !read_precision(given.until, &plan.precision)) || !check_outputs(call))
        return EXIT_BAD_INPUT;
    begin_study(&plan);
    return end_study(call, make(call, &plan));
}

static hm_subject subject_at(const Invocation *call, const char *path, const char *second_army)
{
    return (hm_subject){path, .second_army = second_army, .ruleset = given.ruleset,
                        .house_rules = (const char *const *)call->house_rules,
                        .players = (const char *const *)given.players};
}

static hm_study *simulate(Invocation *call, const hm_plan *plan)
{
    g_autoptr(hm_scenario) scenario = open_scenario(call, given.players);
    return scenario ? hm_simulate(scenario, plan, &call->error) : NULL;
}

static int run_sim(Invocation *call)
{
    return run_study(call, simulate);
}

static hm_study *sweep(Invocation *call, const hm_plan *plan)
{
    hm_subject subject = subject_at(call, call->operands[0], NULL);
    return hm_sweep(&subject, (const char *const *)given.keys, plan, &call->error);
}

static int run_sweep(Invocation *call)
{
    return given.keys ? run_study(call, sweep)
                      : usage_error(_("Say what to --vary. For example: %s"), call->command->example);
}

static hm_study *find_size(Invocation *call, const hm_plan *plan)
{
    hm_subject subject = subject_at(call, call->operands[1], call->operands[2]);
    return hm_even_size(&subject, given.unit, given.enemy, plan, &call->error);
}

static hm_study *match_up(Invocation *call, const hm_plan *plan)
{
    hm_subject subject = subject_at(call, call->operands[1], call->operands[2]);
    return hm_match_ups(&subject, plan, &call->error);
}

static hm_study *find_cost(Invocation *call, const hm_plan *plan)
{
    size_t count = (size_t)call->operand_count - 1;
    g_autofree hm_subject *references = g_new(hm_subject, count);
    for (size_t index = 0; index < count; index++)
        references[index] = subject_at(call, call->operands[index + 1], NULL);
    hm_subject home = {given.from, .house_rules = (const char *const *)call->house_rules};
    return hm_cost(&(hm_costing){given.unit, given.troops, given.from ? &home : NULL, references, count}, plan,
                   &call->error);
}

typedef struct BalanceTask {
    const char *name, *usage;
    bool needs_unit, needs_enemy, is_costing;
    StudyMaker *make;
} BalanceTask;

static const BalanceTask TASKS[] = {
    {"size", "hetman balance size FILE [FILE] --unit NAME --enemy NAME", true, true, false, find_size},
    {"matchups", "hetman balance matchups FILE [FILE]", false, false, false, match_up},
    {"cost", "hetman balance cost FILE... --unit NAME [--from FILE] [--troops NAME] [--swap]", true, false, true,
     find_cost},
};

static bool suits(const BalanceTask *task, const Invocation *call)
{
    bool as_for_costing = given.troops || given.from || given.swap || call->operand_count > 3;
    return task->needs_unit == (given.unit != NULL) && task->needs_enemy == (given.enemy != NULL) &&
           (task->is_costing || !as_for_costing);
}

static int run_balance(Invocation *call)
{
    if (call->operand_count < 2)
        return usage_error(_("Say what to find, and in which file. For example: %s"), TASKS[0].usage);
    for (const BalanceTask *task = TASKS; task < TASKS + G_N_ELEMENTS(TASKS); task++)
        if (g_str_equal(call->operands[0], task->name))
            return suits(task, call) ? run_study(call, task->make) : usage_error(_("Write it as: %s"), task->usage);
    return usage_error(_("'balance' finds 'size', 'matchups' or 'cost', and not '%s'."), call->operands[0]);
}

const Command studies_commands[] = {
    {"sim", "SCENARIO", N_("Play many battles and give the odds"),
     "hetman sim river-crossing --until 1% --swap --chart odds.png", run_sim, 1, 1, SIM_OPTIONS,
     .takes_house_rules = true},
    {"sweep", "SCENARIO --vary KEY=VALUES", N_("See how the odds change with any key or house rule"),
     "hetman sweep river-crossing --vary 'Cinder Ogres.models=3..8' --chart ogres.png", run_sweep, 1, 1, SWEEP_OPTIONS,
     .takes_house_rules = true},
    {"balance", "size|matchups|cost FILE...", N_("Find even sizes, match-ups and a unit's cost"),
     "hetman balance size river-crossing --unit Thralls --enemy 'Castle Pikes'\n"
     "  hetman balance matchups crown.csv horde.csv --chart matchups.png\n"
     "  hetman balance cost river-crossing --unit 'Cinder Ogres'",
     run_balance, 0, G_MAXINT, BALANCE_OPTIONS, .takes_house_rules = true},
    {0},
};
