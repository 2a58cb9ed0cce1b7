#include "hosts/cli/study.h"

#include <hetman/ask.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct AskOptions {
    char *facts, *from, *dice, *seed, *shown;
    GStrv varied;
    Outputs outputs;
    gboolean roll, spread, batch;
} AskOptions;

static void options_clear(AskOptions *options)
{
    g_free(options->facts);
    g_free(options->from);
    g_free(options->dice);
    g_free(options->seed);
    g_free(options->shown);
    g_strfreev(options->varied);
    outputs_clear(&options->outputs);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AskOptions, options_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_query, hm_query_free)

/* Each answer is flushed, so that another program can hold a conversation through a pipe. */
static int answer_lines(void)
{
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    g_autofree char *line = NULL;
    size_t room = 0;
    bool any_refused = false;
    for (ssize_t length = 0; (length = getline(&line, &room, stdin)) >= 0;) {
        size_t start = g_str_has_prefix(line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
        if (start + strspn(line + start, " \t\r\n") == (size_t)length)
            continue;
        bool refused = false;
        finish(hm_ask_json(line + start, (size_t)length - start, &refused), NULL);
        any_refused |= refused;
        fflush(stdout);
    }
    return any_refused ? EXIT_BAD_INPUT : EXIT_DONE;
}

static bool use_dice(hm_query *query, char *text)
{
    g_autoptr(GArray) faces = g_array_new(false, false, sizeof(int32_t));
    if (!read_faces((char *[]){text, NULL}, 1000, faces))
        return false;
    hm_query_use_dice(query, (const int32_t *)faces->data, faces->len);
    return true;
}

static bool state_case(hm_query *query, const Invocation *call, const AskOptions *options, hm_error **error)
{
    if (options->from && !hm_query_load_units(query, options->from, error))
        return false;
    for (size_t index = 0; hm_query_warning(query, index); index++)
        fprintf(stderr, _("Warning: %s\n"), hm_query_warning(query, index));
    if (options->facts && !hm_query_load_facts(query, options->facts, error))
        return false;
    for (char **fact = call->operands + 1; *fact; fact++)
        if (!hm_query_set_fact(query, *fact, error))
            return false;
    for (char **rule = call->house_rules; rule && *rule; rule++)
        if (!hm_query_set_rule(query, *rule, error))
            return false;
    return true;
}

static int answer_one(const Invocation *call, const AskOptions *options)
{
    if (options->dice && (options->roll || options->seed))
        return usage_error(_("--dice gives your own dice, so it cannot go with --roll or --seed."));
    if (options->varied && (options->dice || options->roll || options->seed || options->spread))
        return usage_error(_("--vary gives many odds at once, so it cannot go with dice or --spread."));
    if (options->shown && !options->varied)
        return usage_error(_("--show chooses what --vary shows, and needs it."));
    const Outputs *outputs = &options->outputs;
    if (!check_outputs(outputs, call))
        return EXIT_BAD_INPUT;
    hm_error *error = NULL;
    g_autoptr(hm_query) query = hm_query_new(call->operands[0], &error);
    if (!query || !state_case(query, call, options, &error))
        return report_error(error);

    uint64_t seed = 0;
    if (!read_seed(options->seed, &seed) || (options->dice && !use_dice(query, options->dice)))
        return EXIT_BAD_INPUT;
    if (options->roll || options->seed)
        hm_query_roll(query, seed);
    if (options->spread)
        hm_query_draw_spreads(query);
    if (options->varied)
        return deliver(hm_query_vary(query, (const char *const *)options->varied, options->shown, &error), outputs,
                       call->format, &error);
    if (outputs->csv || outputs->chart)
        return deliver(hm_query_study(query, &error), outputs, call->format, &error);
    return finish(hm_query_answer(query, call->format, &error), &error);
}

static int run(const Command *command, char **arguments)
{
    g_auto(AskOptions) options = {0};
    const GOptionEntry entries[] = {
        {"facts", 0, 0, G_OPTION_ARG_FILENAME, &options.facts, N_("Read facts from a YAML or JSON file"), "FILE"},
        {"from", 0, 0, G_OPTION_ARG_FILENAME, &options.from,
         N_("Take units by name, as in unit=Spearmen, from a scenario or army"), "FILE"},
        {"spread", 0, 0, G_OPTION_ARG_NONE, &options.spread, N_("Chart the spread of losses"), NULL},
        {"vary", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.varied,
         N_("Tabulate a fact, as in lost=1..6; give it twice for a grid"), "FACT=VALUES"},
        {"show", 0, 0, G_OPTION_ARG_FILENAME, &options.shown, N_("The value, or the outcomes, to tabulate"), "NAME"},
        OUTPUT_OPTIONS(options.outputs),
        {"roll", 0, 0, G_OPTION_ARG_NONE, &options.roll, N_("Roll the dice and say what happened"), NULL},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &options.seed, N_("Roll with this seed"), "N"},
        {"dice", 0, 0, G_OPTION_ARG_FILENAME, &options.dice, N_("Use your own dice, in the order thrown"), "3,4"},
        {"batch", 0, 0, G_OPTION_ARG_NONE, &options.batch, N_("Answer one JSON request a line from standard input"),
         NULL},
        {0},
    };
    g_auto(Invocation) call = {0};
    Syntax syntax = {entries, 0, G_MAXINT, .takes_house_rules = true, .handles_help = true};
    if (!invocation_read(&call, command, arguments, syntax))
        return call.status;

    hm_error *error = NULL;
    bool has_details = options.facts || options.from || options.spread || options.dice || options.seed ||
                       options.roll || options.varied || options.shown || options.outputs.csv ||
                       options.outputs.chart || call.house_rules;
    if (call.help && call.operand_count == 0)
        return finish(g_strdup(call.help), NULL);
    if (call.help)
        return finish(hm_question_describe(call.operands[0], call.format, &error), &error);
    if (options.batch && (has_details || call.operand_count > 0))
        return usage_error(_("With --batch, each line gives its own question, facts, rules and dice."));
    if (options.batch)
        return answer_lines();
    if (call.operand_count > 0)
        return answer_one(&call, &options);
    return has_details ? usage_error(_("Name a question. 'hetman ask' lists them."))
                       : finish(hm_questions_describe(call.format), NULL);
}

const Command ask_command = {"ask", "[QUESTION [FACT=VALUE...]]", N_("Settle one question from a real table"),
                             "hetman ask fantasy.break unit.morale=8 lost=5 dealt=2 --roll", run};
