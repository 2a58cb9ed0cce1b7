/* The commands for prices: price and fit. */
#include "hosts/cli/study.h"

#include <hetman/price.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_prices, hm_prices_free)

static struct {
    char *ruleset, *battles, *seed, *threads;
    gboolean test;
} given;

static const GOptionEntry PRICE_OPTIONS[] = {
    {"ruleset", 0, 0, G_OPTION_ARG_FILENAME, &given.ruleset, N_("The army's ruleset, if its keys do not show which"),
     "NAME"},
    {0},
};

static const GOptionEntry FIT_OPTIONS[] = {
    {"test", 0, 0, G_OPTION_ARG_NONE, &given.test, N_("Only measure how even armies of equal price are"), NULL},
    {"ruleset", 0, 0, G_OPTION_ARG_FILENAME, &given.ruleset, N_("The ruleset, if no scenario names one"), "NAME"},
    {"battles", 0, 0, G_OPTION_ARG_FILENAME, &given.battles, N_("How many battles in all (40000)"), "N"},
    {"seed", 0, 0, G_OPTION_ARG_FILENAME, &given.seed, N_("The seed; without it, one is drawn"), "N"},
    {"threads", 0, 0, G_OPTION_ARG_FILENAME, &given.threads, N_("How many threads (one a core)"), "N"},
    {0},
};

static int price(Invocation *call)
{
    g_autoptr(hm_prices) prices =
        hm_price(call->operands[0], given.ruleset, (const char *const *)call->house_rules, &call->error);
    if (!prices)
        return report_error(call);
    for (size_t index = 0; hm_prices_warning(prices, index); index++)
        print_warning(hm_prices_warning(prices, index));
    return finish(call, hm_prices_describe(prices, call->format));
}

static int fit(Invocation *call)
{
    hm_plan plan = {0};
    if (!read_plan_options(given.seed, given.battles, given.threads, &plan))
        return EXIT_BAD_INPUT;
    (given.test ? begin_study : begin_making)(&plan);
    hm_fitting fitting = {call->operand_count > 0 ? call->operands[0] : NULL, given.ruleset,
                          .house_rules = (const char *const *)call->house_rules, .only_tests = given.test};
    return end_study(call, hm_fit_prices(&fitting, &plan, &call->error));
}

const Command price_commands[] = {
    {"price", "ARMY", N_("Price each unit of an army or scenario, and show what its parts cost"),
     "hetman price dragon-raid", price, 1, 1, PRICE_OPTIONS, .takes_house_rules = true},
    {"fit", "[SCENARIO]", N_("Fit prices to your house rules, by simulating battles between invented armies"),
     "hetman fit --rule break_trigger=result --battles 2000", fit, 0, 1, FIT_OPTIONS, .takes_house_rules = true},
    {0},
};
