#include "systems/pool/clash.h"

#define NUMBER(field) KEY_INTEGER, offsetof(PoolRules, field), .min = 1, .max = 100

static const Key KEYS[] = {
    {"tens", KEY_CHOICE, offsetof(PoolRules, tens), .choices = (const char *const[]){"single", "double", NULL},
     .help = N_("Whether a 10 is one success or two (P2)")},
    {"broken", KEY_CHOICE, offsetof(PoolRules, broken), .choices = (const char *const[]){"stays", "out", NULL},
     .help = N_("Whether a broken detachment can be rallied (P8)")},
    {"span", NUMBER(span), .help = N_("Blocks that a commander handles for each point of war (P3)")},
    {"celestial_span", NUMBER(celestial_span), .help = N_("The same for a celestial (P3)")},
    {"blocks_per_penalty", NUMBER(blocks_per_penalty), .help = N_("Blocks too many that cost a point of war (P3)")},
    {"loss_divisor", NUMBER(loss_divisor), .help = N_("Successes that destroy a block (P6)")},
    {"quick_divisor", NUMBER(quick_divisor), .help = N_("What quick play divides the dice by (P9)")},
    {0},
};

const Rulebook pool_rulebook = {"pool", KEYS, sizeof(PoolRules)};

enum { D10 = 10 };

/* P4, P5 */
static Check block_worth(const Detachment *own, const Detachment *enemy, int side)
{
    const PoolCircumstances *circumstances = &own->circumstances;
    Check worth = check_total(P5_WORTH, (Dice){0, D10});
    check_modify(&worth, own->value, P4_VALUE);
    check_modify(&worth, advantage_against(own, enemy), P5_ADVANTAGE);
    check_modify(&worth, side == ATTACKER ? own->attack : own->defence, side == ATTACKER ? P5_ATTACK : P5_DEFENCE);
    check_modify(&worth, circumstances->position, P5_POSITION);
    if (circumstances->under_fire > 0)
        check_add_term(&worth, (Term){P5_UNDER_FIRE, -(circumstances->under_fire / 2), {circumstances->under_fire}});
    check_modify(&worth, -own->wear, P5_WEAR);
    check_modify(&worth, circumstances->charms, P5_CHARMS);
    check_modify(&worth, greater(0, 1 - worth.modifier), P4_AT_LEAST_ONE);
    return worth;
}

/* P3 */
static int32_t blocks_too_many(const PoolRules *rules, const Detachment *own)
{
    return greater(0, own->units - own->war * (own->nature == CELESTIAL ? rules->celestial_span : rules->span));
}

static Check rated_roll(int32_t dice, int32_t rating)
{
    Check roll = check_at_least(P2_POOL_ROLL, (Dice){dice, D10}, D10 + 1 - rating, P2_COMMAND);
    check_detail(&roll, roll.base, rating);
    return roll;
}

/* P2, for a commander who is described by war and wits. */
static Check commanded_roll(const PoolRules *rules, const Detachment *own, int32_t dice)
{
    int32_t excess = blocks_too_many(rules, own);
    int32_t penalty = lesser(excess / rules->blocks_per_penalty, own->war);
    int32_t war = own->ignores_span ? own->war : own->war - penalty;
    bool rounds_up = own->nature != MORTAL;
    int32_t average = (war + own->wits + rounds_up) / 2;
    int32_t rating = clamped(average, LOWEST_RATING, HIGHEST_RATING);

    Check roll = rated_roll(dice, rating);
    check_add_term(&roll, (Term){.note = rounds_up ? P2_ROUNDED_UP : P2_ROUNDED_DOWN, .values = {war, own->wits}});
    if (penalty > 0)
        check_add_term(
            &roll, (Term){.note = own->ignores_span ? P3_IGNORES_SPAN : P3_OVERSTRETCHED, .values = {penalty, excess}});
    if (rating != average)
        check_add_term(&roll, (Term){.note = P2_RATING_LIMIT, .values = {LOWEST_RATING, HIGHEST_RATING}});
    return roll;
}

/* P9 */
static int32_t quick_dice(const PoolRules *rules, int32_t dice)
{
    return greater(1, (2 * dice + rules->quick_divisor) / (2 * rules->quick_divisor));
}

static Pool pool_of(const PoolRules *rules, const Detachment *own, const Detachment *enemy, int side, bool quick)
{
    Pool pool = {.worth = block_worth(own, enemy, side), .blocks = detachment_blocks(own)};
    pool.full_dice = pool.blocks * pool.worth.modifier;
    int32_t dice = quick ? quick_dice(rules, pool.full_dice) : pool.full_dice;
    pool.roll = own->command ? rated_roll(dice, own->command) : commanded_roll(rules, own, dice);
    pool.roll.top_counts_twice = rules->tens == TENS_DOUBLE;
    if (pool.roll.top_counts_twice)
        check_remark(&pool.roll, P2_DOUBLE_TENS);
    return pool;
}

Clash clash_between(const PoolRules *rules, const Detachment *attacker, const Detachment *defender, bool quick)
{
    return (Clash){
        .pools = {pool_of(rules, attacker, defender, ATTACKER, quick),
                  pool_of(rules, defender, attacker, DEFENDER, quick)},
        .loss_divisor = quick ? greater(1, rules->loss_divisor / rules->quick_divisor) : rules->loss_divisor,
    };
}

Note clash_refusal(const PoolRules *rules, const Detachment *attacker, const Detachment *defender,
                   const UnitId units[CLASH_SIDES])
{
    const Detachment *sides[] = {attacker, defender};
    if (attacker->circumstances.position > 0 && defender->circumstances.position > 0)
        return NOTE(P5_BOTH_HAVE_POSITION, units[ATTACKER], units[DEFENDER]);
    for (int side = 0; side < CLASH_SIDES; side++) {
        Note refusal = detachment_refusal(sides[side], units[side]);
        if (refusal.id != NO_NOTE)
            return refusal;
        int32_t dice = pool_of(rules, sides[side], sides[!side], side, false).full_dice;
        if (dice > MAX_POOL_DICE)
            return NOTE(P4_TOO_MANY_DICE, units[side], NO_UNIT, dice, MAX_POOL_DICE);
    }
    return NOTHING_TO_NOTE;
}

Note successes_refusal(const Pool *pool, int32_t successes, UnitId unit)
{
    int32_t most = check_greatest_result(&pool->roll);
    if (successes > most)
        return NOTE(P2_TOO_MANY_SUCCESSES, unit, NO_UNIT, successes, pool->roll.dice.count, most);
    return NOTHING_TO_NOTE;
}

/* P7: by the nearest of even, twice and three times the enemy's dice, and none beyond that. */
int32_t wear_if_wins(const Clash *clash, int side)
{
    int32_t dice = clash->pools[side].full_dice;
    int32_t enemy_dice = clash->pools[!side].full_dice;
    if (2 * dice <= 3 * enemy_dice)
        return 3;
    if (2 * dice <= 5 * enemy_dice)
        return 2;
    return dice <= 3 * enemy_dice ? 1 : 0;
}

/* P6. The winner takes the margin off the enemy's successes and the loser adds it, which is the same sum. */
int32_t clash_losses(const Clash *clash, int side, int32_t successes, int32_t enemy_successes)
{
    return clamped((2 * enemy_successes - successes) / clash->loss_divisor, 0, clash->pools[side].blocks);
}

/* P6 to P8 */
ClashResult clash_result(const Clash *clash, const int32_t successes[CLASH_SIDES])
{
    int32_t margin = successes[ATTACKER] - successes[DEFENDER];
    ClashResult result = {.verdict = margin > 0 ? ATTACKER_WINS : margin < 0 ? DEFENDER_WINS : CLASH_TIED};
    for (int side = 0; side < CLASH_SIDES; side++) {
        result.losses[side] = clash_losses(clash, side, successes[side], successes[!side]);
        result.wear[side] = successes[side] > successes[!side] ? wear_if_wins(clash, side) : MAX_WEAR;
        result.broken[side] = successes[side] < successes[!side];
    }
    return result;
}

/* P6 to P8 */
Status carry_from_clash(const PoolRules *rules, const ClashResult *result, int side, PoolSheet *sheet)
{
    lose_blocks(sheet, result->losses[side]);
    sheet->detachment.wear = result->wear[side];
    if (detachment_blocks(&sheet->detachment) == 0)
        return STATUS_DESTROYED;
    return !result->broken[side] ? STATUS_STEADY : rules->broken == BROKEN_OUT ? STATUS_FLED : STATUS_FLEEING;
}
