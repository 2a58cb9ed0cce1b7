/* What units cost, and what each part of them costs. docs/prices.md describes the JSON. */
#ifndef HETMAN_PRICE_H
#define HETMAN_PRICE_H

#include <hetman/experiment.h>

HM_BEGIN_DECLS

typedef struct hm_prices hm_prices;

/* Prices an army file, spreadsheet or roster, or both sides of a scenario or bundled example. With `ruleset` NULL, an
 * army has the one that takes its keys. `house_rules` are "NAME=VALUE", and end with NULL. */
hm_prices *hm_price(const char *path, const char *ruleset, const char *const *house_rules, hm_error **error);
void hm_prices_free(hm_prices *prices);
char *hm_prices_describe(const hm_prices *prices, hm_format format);
/* What was doubtful in the file. NULL past the last. */
const char *hm_prices_warning(const hm_prices *prices, size_t index);

/* For editors. Takes {"rules", "house_rules", "units"} as a scenario would have them, of which only the last is
 * required, and gives the same JSON. A unit that cannot be read is {"error"}, and the rest are still priced. */
char *hm_price_units(const char *json, size_t size, hm_error **error);

/* The rules to fit prices to. Every field is optional. */
typedef struct hm_fitting {
    const char *path;               /* a scenario or army file, for its ruleset, house rules and traits */
    const char *ruleset;            /* if no scenario names one */
    const char *settings;           /* with no file: house rules as a scenario writes them, in YAML or JSON */
    const char *const *house_rules; /* "NAME=VALUE", on top of those; they end with NULL */
    bool only_tests;                /* measure how even armies of equal price are, and fit nothing */
    uint64_t reserved[8];
} hm_fitting;

/* Has invented armies fight, 40,000 battles by default, and fits the house rule `prices` to the results. The report is
 * that house rule. A fit that is stopped has no result. Both ignore the plan's `swap` and `precision`. */
hm_study *hm_fit_prices(const hm_fitting *fitting, const hm_plan *plan, hm_error **error);
hm_experiment *hm_experiment_new_fit(const hm_fitting *fitting, const hm_plan *plan, hm_error **error);

HM_END_DECLS

#endif
