#include "engine/battle/price.h"

#include "engine/base/powers.h"

enum { DEAREST = 1000000, GREATEST_EXPONENT = 100 };

const Key *prices_key(const Ruleset *ruleset)
{
    return has_prices(ruleset) ? key_named(ruleset->rulebooks[0]->keys, "prices") : NULL;
}

Measures unit_measures(const Battle *battle, UnitId id)
{
    Measures measures = {{[MEASURE_BASE] = 10}};
    battle->ruleset->measure_unit(battle, id, &measures);
    return measures;
}

static double term_worth(const Key *weights, const void *record, const Measures *measures)
{
    double exponent = 0;
    for_each_key (weight, weights) {
        double measure = measures->of[measure_weighed_by(weight)];
        if (measure <= 0)
            return 0;
        exponent += natural_log(measure) * key_number(weight, record) / ONE;
    }
    return exponent < -GREATEST_EXPONENT ? 0 : exponent > GREATEST_EXPONENT ? DEAREST : natural_power(exponent);
}

double rival_terms_worth(const double *terms)
{
    double cubes = terms[0] * terms[0] * terms[0] + terms[1] * terms[1] * terms[1];
    return cubes > 0 ? natural_power(natural_log(cubes) / 3) : 0;
}

double exact_price(const Battle *battle, UnitId id)
{
    const Key *prices = prices_key(battle->ruleset);
    if (!prices)
        return 0;
    const char *weights = (const char *)battle->scenario->rules[0] + prices->offset;
    Measures measures = unit_measures(battle, id);
    double terms[MAX_PRICE_TERMS] = {0};
    for_each_key (term, prices->keys)
        terms[term_index(term)] = term_worth(term->keys, weights + term->offset, &measures);
    double price = rival_terms_worth(terms);
    for (int32_t term = RIVAL_TERMS; term < MAX_PRICE_TERMS; term++)
        price += terms[term];
    return price < DEAREST ? price : DEAREST;
}

Decimal unit_price(const Battle *battle, UnitId id)
{
    return has_prices(battle->ruleset) ? greater((int32_t)(exact_price(battle, id) + 0.5), 1) * ONE : 0;
}
