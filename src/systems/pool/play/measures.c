/* What a detachment's price is made of: the successes that it rolls against standard troops, and the blocks that it can
 * lose. The circumstances of one clash are no part of it. */
#include "engine/battle/price.h"
#include "systems/pool/play/play.h"

enum { ATTACK = MEASURE_BASE + 1, DEFENCE, BLOCKS, VALUE, ADVANTAGES };

const Key POOL_PRICE_TERMS[] = {
    PRICE_TERM("clash", 0, FACTOR("attack", ATTACK), FACTOR("defence", DEFENCE), FACTOR("blocks", BLOCKS),
               FACTOR("value", VALUE), FACTOR("advantages", ADVANTAGES)),
    {0},
};

static double likely_successes(const Pool *pool)
{
    enum { FACES = 10 };
    return pool->roll.dice.count * (check_chance(&pool->roll) + (pool->roll.top_counts_twice ? 1.0 / FACES : 0));
}

void measure_detachment(const Battle *battle, UnitId id, Measures *measures)
{
    static const Detachment STANDARD = {.units = 10, .value = 5, .command = 5};
    const PoolRules *rules = battle->scenario->rules[0];
    Detachment fresh = *detachment_of(battle, id);
    fresh.wear = 0;
    fresh.circumstances = (PoolCircumstances){0};
    if (detachment_refusal(&fresh, id).id != NO_NOTE)
        return;
    Clash attack = clash_between(rules, &fresh, &STANDARD, false);
    Clash defence = clash_between(rules, &STANDARD, &fresh, false);
    measures->of[ATTACK] = likely_successes(&attack.pools[ATTACKER]);
    measures->of[DEFENCE] = likely_successes(&defence.pools[DEFENDER]);
    measures->of[BLOCKS] = detachment_blocks(&fresh);
    measures->of[VALUE] = fresh.value;
    measures->of[ADVANTAGES] = 1;
    for (int32_t index = 0; index < fresh.advantage_count; index++)
        measures->of[ADVANTAGES] += (double)fresh.advantages[index].level / fresh.value;
}
