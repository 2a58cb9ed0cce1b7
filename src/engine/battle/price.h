/* What a unit is worth (H7). Its ruleset measures it against standard troops, by the rules in force. Its price is a sum
 * of terms, and each term a product of powers of those measures. The powers, or weights, are fitted to simulated
 * battles (studies/fit/). */
#pragma once

#include "engine/battle/ruleset.h"

enum { MAX_PRICE_TERMS = 8, MAX_MEASURES = 36 };

/* The first two terms are for ways of fighting that exclude each other, such as melee and shooting. They count as the
 * cube root of the sum of their cubes, so the lesser adds little. */
enum { RIVAL_TERMS = 2 };

/* What an objective is worth unless it says, and a unit on a field whose rules have no prices. */
#define NOMINAL_POINTS WHOLE(100)

/* Every ruleset's first measure. It is always 10, so its weight sets the size of a term. */
enum { MEASURE_BASE };

/* The house rule `prices`. */
typedef struct PriceWeights {
    Decimal terms[MAX_PRICE_TERMS][MAX_MEASURES];
} PriceWeights;

/* A ruleset's formula is a list of keys: a PRICE_TERM for each term, which lists a FACTOR for each of its measures.
 * More of a measure is never worth less, except in a SIGNED_FACTOR. */
#define PRICES_KEY(offset, terms) \
    { \
        "prices", KEY_RECORD, (offset), .keys = (terms), \
                                        .help = N_("The weights of the formula for prices, as fitted to battles") \
    }
#define PRICE_TERM(name, index, ...) \
    { \
        name, KEY_RECORD, (index) * sizeof(Decimal[MAX_MEASURES]), .keys = (const Key[]) \
        { \
            SIGNED_FACTOR("base", MEASURE_BASE), __VA_ARGS__, \
            { \
                0 \
            } \
        } \
    }
#define FACTOR(name, measure) \
    { \
        name, KEY_DECIMAL, (measure) * sizeof(Decimal), .max = WHOLE(4) \
    }
#define SIGNED_FACTOR(name, measure) \
    { \
        name, KEY_DECIMAL, (measure) * sizeof(Decimal), .min = WHOLE(-9), .max = WHOLE(9) \
    }

static inline int32_t term_index(const Key *term)
{
    return (int32_t)(term->offset / sizeof(Decimal[MAX_MEASURES]));
}

static inline int32_t measure_weighed_by(const Key *weight)
{
    return (int32_t)(weight->offset / sizeof(Decimal));
}

/* None is negative. A term with a measure of 0, such as the volley of the unarmed, is 0. */
typedef struct Measures {
    double of[MAX_MEASURES];
} Measures;

/* For what a unit either has or lacks. */
static inline double measure_of_flag(bool flag)
{
    return flag ? 2 : 1;
}

/* Nearly the amount while it is small, and never as much as `limit`. */
static inline double useful_part(double amount, double limit)
{
    return amount * limit / (amount + limit);
}

static inline double pass_chance(Check test)
{
    return check_chance(&test);
}

static inline bool has_prices(const Ruleset *ruleset)
{
    return ruleset->measure_unit != NULL;
}

/* `terms` has MAX_PRICE_TERMS. */
double rival_terms_worth(const double *terms);
/* The key of its house rule `prices`, or NULL if the ruleset has none. */
const Key *prices_key(const Ruleset *ruleset);
Measures unit_measures(const Battle *battle, UnitId id);
/* In points, for the unit as it stands and whoever else is there. 0 if its ruleset has no prices. */
double exact_price(const Battle *battle, UnitId id);
/* The same, rounded to whole points and at least one. */
Decimal unit_price(const Battle *battle, UnitId id);
