#include "systems/pool/clash.h"

#include <string.h>

enum { MAX_ASSET = 3, MAX_VALUE = 10, MAX_CHARMS = 5, MAX_ABILITY = 20 };

static const Key ADVANTAGE_KEYS[] = {
    {"category", KEY_WORD, offsetof(Advantage, category), .size = WORD_SIZE},
    {"level", KEY_INTEGER, offsetof(Advantage, level), .min = 1, .max = MAX_ASSET},
    {0},
};

const Key CIRCUMSTANCE_KEYS[] = {
    {"position", KEY_INTEGER, offsetof(PoolCircumstances, position), .max = MAX_ASSET, .scope = SCOPE_CONDITION,
     .help = N_("Good ground, which only one side may have (P5)")},
    {"under_fire", KEY_INTEGER, offsetof(PoolCircumstances, under_fire), .max = MAX_VALUE, .scope = SCOPE_CONDITION,
     .help = N_("The value of the shooters whose fire it came through (P5)")},
    {"charms", KEY_INTEGER, offsetof(PoolCircumstances, charms), .min = -MAX_CHARMS, .max = MAX_CHARMS,
     .scope = SCOPE_CONDITION, .help = N_("Tactical charms, for it or against it (P5)")},
    {0},
};

const Key HERO_NAME_KEY = {"name", KEY_TEXT, .size = NAME_SIZE};

#define NUMBER(field, least, most) KEY_INTEGER, offsetof(Detachment, field), .min = (least), .max = (most)

const Key DETACHMENT_KEYS[] = {
    {"category", KEY_WORD, offsetof(Detachment, category), .size = WORD_SIZE,
     .help = N_("What troops they are, in any words. Heroes alone are 'heroes' by default (P1)")},
    {"units", NUMBER(units, 0, MAX_POOL_DICE), .is_size = true, .help = N_("Its blocks of troops (P1)")},
    {"heroes", NUMBER(heroes, 0, MAX_POOL_DICE), .help = N_("Its heroes, each worth a block (P1)")},
    {"hero_names", HERO_NAMES_AT(Detachment, named), .help = N_("The names of some or all of its heroes (P10)")},
    {"value", NUMBER(value, 1, MAX_VALUE), .help = N_("Training, kit, morale and power in one figure (P4)")},
    {"command", NUMBER(command, LOWEST_RATING, HIGHEST_RATING),
     .help = N_("The commander's final rating, in place of war and wits (P2)")},
    {"war", NUMBER(war, 1, MAX_ABILITY), .help = N_("The commander's skill (P2, P3)")},
    {"wits", NUMBER(wits, 0, MAX_ABILITY), .help = N_("The commander's wits (P2)")},
    {"nature", KEY_CHOICE, offsetof(Detachment, nature),
     .choices = (const char *const[]){"mortal", "exalt", "celestial", NULL},
     .help = N_("What the commander is (P2, P3)")},
    {"ignores_span", KEY_FLAG, offsetof(Detachment, ignores_span),
     .help = N_("A charm lets him lead any number of blocks (P3)")},
    {"attack", NUMBER(attack, 0, MAX_ASSET), .help = N_("Added when it attacks (P5)")},
    {"defence", NUMBER(defence, 0, MAX_ASSET), .help = N_("Added when it defends (P5)")},
    {"advantage", KEY_MAP, offsetof(Detachment, advantages), .max = MAX_ADVANTAGES, .keys = ADVANTAGE_KEYS,
     .size = sizeof(Advantage), .count_at = offsetof(Detachment, advantage_count),
     .help = N_("Added against a category, as in advantage.cavalry=3 (P5)")},
    {"wear", NUMBER(wear, 0, MAX_WEAR), .scope = SCOPE_CONDITION, .help = N_("Fatigue from its last clash (P5, P7)")},
    {"", KEY_GROUP, offsetof(Detachment, circumstances), .keys = CIRCUMSTANCE_KEYS},
    {0},
};

Note detachment_refusal(const Detachment *detachment, UnitId unit)
{
    if (detachment_blocks(detachment) == 0)
        return NOTE(P1_NO_BLOCKS, unit, NO_UNIT);
    if (detachment->heroes > 0 && detachment->heroes < detachment->named.count)
        return NOTE(P1_TOO_MANY_NAMES, unit, NO_UNIT, detachment->named.count, detachment->heroes);
    if (detachment->value == 0)
        return NOTE(P4_NO_VALUE, unit, NO_UNIT);
    if (detachment->command == 0 && detachment->war == 0)
        return NOTE(P2_NO_COMMANDER, unit, NO_UNIT);
    return NOTHING_TO_NOTE;
}

int32_t detachment_heroes(const Detachment *detachment)
{
    return greater(detachment->heroes, detachment->named.count);
}

int32_t detachment_blocks(const Detachment *detachment)
{
    return detachment->units + detachment_heroes(detachment);
}

/* P1 */
static const char *detachment_category(const Detachment *detachment)
{
    return detachment->units == 0 && !detachment->category[0] ? "heroes" : detachment->category;
}

static int32_t advantage_against(const Detachment *detachment, const Detachment *enemy)
{
    const char *category = detachment_category(enemy);
    for (int32_t index = 0; index < detachment->advantage_count; index++)
        if (strcmp(detachment->advantages[index].category, category) == 0)
            return detachment->advantages[index].level;
    return 0;
}

/* P6, P10: heroes fall last, the named last of all, and the last named first. P1: the category goes with the troops. */
void lose_blocks(PoolSheet *sheet, int32_t blocks)
{
    Detachment *detachment = &sheet->detachment;
    int32_t troops = lesser(blocks, detachment->units);
    detachment->units -= troops;
    detachment->heroes = greater(0, detachment_heroes(detachment) - (blocks - troops));
    while (detachment->named.count > detachment->heroes)
        move_hero_name(&detachment->named, detachment->named.count - 1, &sheet->fallen);
    if (troops > 0 && detachment->units == 0)
        memset(detachment->category, 0, sizeof detachment->category);
}

void move_hero_name(HeroNames *from, int32_t index, HeroNames *to)
{
    memcpy(to->names[to->count++], from->names[index], NAME_SIZE);
    for (from->count--; index < from->count; index++)
        memcpy(from->names[index], from->names[index + 1], NAME_SIZE);
    memset(from->names[from->count], 0, NAME_SIZE);
}

#define RULE(field) KEY_INTEGER, offsetof(PoolRules, field), .min = 1, .max = 100

static const Key KEYS[] = {
    {"tens", KEY_CHOICE, offsetof(PoolRules, tens), .choices = (const char *const[]){"single", "double", NULL},
     .help = N_("Whether a 10 is one success or two (P2)")},
    {"broken", KEY_CHOICE, offsetof(PoolRules, broken), .choices = (const char *const[]){"stays", "out", NULL},
     .help = N_("Whether a broken detachment can be rallied (P8)")},
    {"span", RULE(span), .help = N_("Blocks that a commander handles for each point of war (P3)")},
    {"celestial_span", RULE(celestial_span), .help = N_("The same for a celestial (P3)")},
    {"blocks_per_penalty", RULE(blocks_per_penalty), .help = N_("Blocks too many that cost a point of war (P3)")},
    {"loss_divisor", RULE(loss_divisor), .help = N_("Successes that destroy a block (P6)")},
    {"quick_divisor", RULE(quick_divisor), .help = N_("What quick play divides the dice by (P9)")},
    PRICES_KEY(offsetof(PoolRules, prices), POOL_PRICE_TERMS),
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
int32_t blocks_too_many(const PoolRules *rules, const Detachment *own)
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
