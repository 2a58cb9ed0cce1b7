/* Pairs of armies made up at random, from a system's invented.yaml, to fit prices to and to try them on. */
#pragma once

#include "formats/pricing.h"
#include "formats/scenario.h"

typedef struct Inventor Inventor;

/* `house_rules`, in `document`, is as a scenario writes them, or NULL. Units are given its traits too. NULL on error.
 */
Inventor *inventor_new(const Ruleset *ruleset, Document *document, const Node *house_rules, GError **error);
void inventor_free(Inventor *inventor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Inventor, inventor_free)

const Pricer *inventor_pricer(const Inventor *inventor);
/* The unit that sets the scale of prices, with the `points` that it is to cost. */
const Node *standard_unit(const Inventor *inventor);

/* Of the second army over the first. */
typedef struct Imbalance {
    double price;  /* which is met to within a model or two */
    double markup; /* of the points that its units list, over their prices */
} Imbalance;

/* Such a pair has only regiments: no general, and none of the file's rare sorts and traits. */
static inline bool is_plain_pair(uint32_t number)
{
    return number % 2 == 0;
}

/* The scenario of the pair that `seed.battle` numbers. Half of the pairs meet on generated ground. */
bool invent_pair(const Inventor *inventor, Seed seed, Imbalance imbalance, ScenarioSource *source, GError **error);
