#include "hosts/cli/command.h"

#include <hetman/price.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_prices, hm_prices_free)

static char *ruleset;

static const GOptionEntry OPTIONS[] = {
    {"ruleset", 0, 0, G_OPTION_ARG_FILENAME, &ruleset, N_("The army's ruleset, if its keys do not show which"), "NAME"},
    {0},
};

static int run(Invocation *call)
{
    g_autoptr(hm_prices) prices =
        hm_price(call->operands[0], ruleset, (const char *const *)call->house_rules, &call->error);
    if (!prices)
        return report_error(call);
    for (size_t index = 0; hm_prices_warning(prices, index); index++)
        print_warning(hm_prices_warning(prices, index));
    return finish(call, hm_prices_describe(prices, call->format));
}

const Command price_commands[] = {
    {"price", "ARMY", N_("Price each unit of an army or scenario, and show what its parts cost"),
     "hetman price dragon-raid", run, 1, 1, OPTIONS, .takes_house_rules = true},
    {0},
};
