/* The commands that need no scenario: ask and rules. */
#include "hosts/cli/study.h"

#include <hetman/ask.h>
#include <hetman/rules.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_query, hm_query_free)

static struct {
    char *facts, *from, *dice, *seed, *shown;
    GStrv varied;
    gboolean roll, spread, batch, markdown;
} given;

static const GOptionEntry ASK_OPTIONS[] = {
    {"facts", 0, 0, G_OPTION_ARG_FILENAME, &given.facts, N_("Read facts from a YAML or JSON file"), "FILE"},
    {"from", 0, 0, G_OPTION_ARG_FILENAME, &given.from,
     N_("Take units by name, as in unit=Spearmen, from a scenario or army"), "FILE"},
    {"spread", 0, 0, G_OPTION_ARG_NONE, &given.spread, N_("Chart the spread of losses"), NULL},
    {"vary", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.varied,
     N_("Tabulate a fact, as in lost=1..6; give it twice for a grid"), "FACT=VALUES"},
    {"show", 0, 0, G_OPTION_ARG_FILENAME, &given.shown, N_("The value, or the outcomes, to tabulate"), "NAME"},
    OUTPUT_OPTIONS,
    {"roll", 0, 0, G_OPTION_ARG_NONE, &given.roll, N_("Roll the dice and say what happened"), NULL},
    {"seed", 0, 0, G_OPTION_ARG_FILENAME, &given.seed, N_("Roll with this seed"), "N"},
    {"dice", 0, 0, G_OPTION_ARG_FILENAME, &given.dice, N_("Use your own dice, in the order thrown"), "3,4"},
    {"batch", 0, 0, G_OPTION_ARG_NONE, &given.batch, N_("Answer one JSON request a line from standard input"), NULL},
    {0},
};

static const GOptionEntry RULES_OPTIONS[] = {
    {"markdown", 0, 0, G_OPTION_ARG_NONE, &given.markdown, N_("Print a whole rulebook as Markdown"), NULL}, {0}};

/* Each answer is flushed, so that another program can hold a conversation through a pipe. */
static int answer_lines(const Invocation *call)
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
        finish(call, hm_ask_json(line + start, (size_t)length - start, &refused));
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

static bool set_facts(hm_query *query, Invocation *call)
{
    if (given.from && !hm_query_load_units(query, given.from, &call->error))
        return false;
    for (size_t index = 0; hm_query_warning(query, index); index++)
        fprintf(stderr, _("Warning: %s\n"), hm_query_warning(query, index));
    if (given.facts && !hm_query_load_facts(query, given.facts, &call->error))
        return false;
    for (char **fact = call->operands + 1; *fact; fact++)
        if (!hm_query_set_fact(query, *fact, &call->error))
            return false;
    for (char **rule = call->house_rules; rule && *rule; rule++)
        if (!hm_query_set_rule(query, *rule, &call->error))
            return false;
    return true;
}

static int answer_one(Invocation *call)
{
    if (given.dice && (given.roll || given.seed))
        return usage_error(_("--dice gives your own dice, so it cannot go with --roll or --seed."));
    if (given.varied && (given.dice || given.roll || given.seed || given.spread))
        return usage_error(_("--vary gives many odds at once, so it cannot go with dice or --spread."));
    if (given.shown && !given.varied)
        return usage_error(_("--show chooses what --vary shows, and needs it."));
    if (!check_outputs(call))
        return EXIT_BAD_INPUT;
    g_autoptr(hm_query) query = hm_query_new(call->operands[0], &call->error);
    if (!query || !set_facts(query, call))
        return report_error(call);

    uint64_t seed = 0;
    if (!read_seed(given.seed, &seed) || (given.dice && !use_dice(query, given.dice)))
        return EXIT_BAD_INPUT;
    if (given.roll || given.seed)
        hm_query_roll(query, seed);
    if (given.spread)
        hm_query_draw_spreads(query);
    if (given.varied)
        return deliver(call, hm_query_vary(query, (const char *const *)given.varied, given.shown, &call->error));
    if (outputs.csv || outputs.chart)
        return deliver(call, hm_query_study(query, &call->error));
    return finish(call, hm_query_answer(query, call->format, &call->error));
}

static int run_ask(Invocation *call)
{
    bool has_details = given.facts || given.from || given.spread || given.dice || given.seed || given.roll ||
                       given.varied || given.shown || outputs.csv || outputs.chart || call->house_rules;
    if (call->help && call->operand_count == 0)
        return finish(call, g_strdup(call->help));
    if (call->help)
        return finish(call, hm_question_describe(call->operands[0], call->format, &call->error));
    if (given.batch && (has_details || call->operand_count > 0))
        return usage_error(_("With --batch, each line gives its own question, facts, rules and dice."));
    if (given.batch)
        return answer_lines(call);
    if (call->operand_count > 0)
        return answer_one(call);
    return has_details ? usage_error(_("Name a question. 'hetman ask' lists them."))
                       : finish(call, hm_questions_describe(call->format));
}

static int run_rules(Invocation *call)
{
    const char *topic = call->operand_count > 0 ? call->operands[0] : NULL;
    if (!given.markdown)
        return finish(call,
                      hm_rules_describe(topic, (const char *const *)call->house_rules, call->format, &call->error));
    if (!topic || call->house_rules || call->format == HM_JSON)
        return usage_error(_("--markdown takes a rulebook's name, and no other option."));
    return finish(call, hm_rules_manual(topic, &call->error));
}

const Command ask_commands[] = {
    {"ask", "[QUESTION [FACT=VALUE...]]", N_("Settle one question from a real table"),
     "hetman ask fantasy.break unit.morale=8 lost=5 dealt=2 --roll", run_ask, 0, G_MAXINT, ASK_OPTIONS,
     .takes_house_rules = true, .handles_help = true},
    {"rules", "[RULEBOOK | RULE]", N_("Print a rulebook's numbers and switches, or one rule"), "hetman rules F12",
     run_rules, 0, 1, RULES_OPTIONS, .takes_house_rules = true},
    {0},
};
