#include "hosts/cli/study.h"

typedef struct BalanceOptions {
    StudyOptions study;
    char *unit, *enemy, *troops, *from, *ruleset;
} BalanceOptions;

static void options_clear(BalanceOptions *options)
{
    study_options_clear(&options->study);
    g_free(options->unit);
    g_free(options->enemy);
    g_free(options->troops);
    g_free(options->from);
    g_free(options->ruleset);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BalanceOptions, options_clear)

static hm_subject subject_of(const BalanceOptions *options, const Invocation *call, const char *path,
                             const char *second_army)
{
    hm_subject subject = subject_at(path, &options->study, call);
    subject.second_army = second_army;
    subject.ruleset = options->ruleset;
    return subject;
}

static hm_study *find_size(const BalanceOptions *options, const Invocation *call, const hm_plan *plan, hm_error **error)
{
    hm_subject subject = subject_of(options, call, call->operands[1], call->operands[2]);
    return hm_even_size(&subject, options->unit, options->enemy, plan, error);
}

static hm_study *match_up(const BalanceOptions *options, const Invocation *call, const hm_plan *plan, hm_error **error)
{
    hm_subject subject = subject_of(options, call, call->operands[1], call->operands[2]);
    return hm_match_ups(&subject, plan, error);
}

static hm_study *find_cost(const BalanceOptions *options, const Invocation *call, const hm_plan *plan, hm_error **error)
{
    size_t count = (size_t)call->operand_count - 1;
    hm_subject *references = g_new(hm_subject, count);
    for (size_t index = 0; index < count; index++)
        references[index] = subject_of(options, call, call->operands[index + 1], NULL);
    hm_subject home = {options->from, .house_rules = (const char *const *)call->house_rules};
    hm_study *study = hm_cost(
        &(hm_costing){options->unit, options->troops, options->from ? &home : NULL, references, count}, plan, error);
    g_free(references);
    return study;
}

typedef struct BalanceTask {
    const char *name, *usage;
    bool needs_unit, needs_enemy, is_costing;
    hm_study *(*study)(const BalanceOptions *options, const Invocation *call, const hm_plan *plan, hm_error **error);
} BalanceTask;

static const BalanceTask TASKS[] = {
    {"size", "hetman balance size FILE [FILE] --unit NAME --enemy NAME", true, true, false, find_size},
    {"matchups", "hetman balance matchups FILE [FILE]", false, false, false, match_up},
    {"cost", "hetman balance cost FILE... --unit NAME [--from FILE] [--troops NAME] [--swap]", true, false, true,
     find_cost},
};

static bool suits(const BalanceTask *task, const BalanceOptions *options, const Invocation *call)
{
    bool as_for_costing = options->troops || options->from || options->study.swap || call->operand_count > 3;
    return task->needs_unit == (options->unit != NULL) && task->needs_enemy == (options->enemy != NULL) &&
           (task->is_costing || !as_for_costing);
}

static int perform(const BalanceTask *task, const BalanceOptions *options, const Invocation *call)
{
    if (!suits(task, options, call))
        return usage_error(_("Write it as: %s"), task->usage);
    hm_plan plan;
    if (!begin_study(&options->study, call, &plan))
        return EXIT_BAD_INPUT;
    hm_error *error = NULL;
    return end_study(task->study(options, call, &plan, &error), &options->study, call, &plan, &error);
}

static int run(const Command *command, char **arguments)
{
    g_auto(BalanceOptions) options = {0};
    const GOptionEntry entries[] = {
        {"unit", 0, 0, G_OPTION_ARG_FILENAME, &options.unit, N_("The unit whose even size or fair cost you want"),
         "NAME"},
        {"enemy", 0, 0, G_OPTION_ARG_FILENAME, &options.enemy, N_("The enemy that it must match"), "NAME"},
        {"troops", 0, 0, G_OPTION_ARG_FILENAME, &options.troops,
         N_("The ordinary troops, with points, to compare it with"), "NAME"},
        {"from", 0, 0, G_OPTION_ARG_FILENAME, &options.from, N_("Where the unit to cost is listed"), "FILE"},
        {"ruleset", 0, 0, G_OPTION_ARG_FILENAME, &options.ruleset, N_("The ruleset of army files (fantasy)"), "NAME"},
        STUDY_OPTIONS(options.study),
        SWAP_OPTION(options.study),
        {0},
    };
    g_auto(Invocation) call = {0};
    if (!invocation_read(&call, command, arguments, (Syntax){entries, 0, G_MAXINT, .takes_house_rules = true}))
        return call.status;
    if (call.operand_count < 2)
        return usage_error(_("Say what to find, and in which file. For example: %s"), TASKS[0].usage);
    for (size_t index = 0; index < G_N_ELEMENTS(TASKS); index++)
        if (g_str_equal(call.operands[0], TASKS[index].name))
            return perform(&TASKS[index], &options, &call);
    return usage_error(_("'balance' finds 'size', 'matchups' or 'cost', and not '%s'."), call.operands[0]);
}

const Command balance_command = {"balance", "size|matchups|cost FILE...",
                                 N_("Find even sizes, match-ups and a unit's cost"),
                                 "hetman balance size river-crossing --unit Thralls --enemy 'Castle Pikes'\n"
                                 "  hetman balance matchups crown.csv horde.csv --chart matchups.png\n"
                                 "  hetman balance cost river-crossing --unit 'Cinder Ogres'",
                                 run};
