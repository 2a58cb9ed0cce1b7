#include "systems/fantasy/questions/melee_tables.h"

#include "engine/extras/attack_odds.h"

static void lay_out_round(RoundTables *round, Scratch *space, int32_t widest_gap)
{
    round->simple = duel_is_simple(&round->duel);
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        SideTables *tables = &round->sides[side];
        size_t states = (size_t)round->duel.full_wounds[side] + 1;
        tables->deals = take(space, (size_t)(round->duel.fighters[side].models + 1) * (size_t)(tables->most + 1));
        tables->reach = take(space, states);
        tables->row = take(space, states);
        tables->bonus = take(space, states);
        tables->holds = take(space, (round->simple ? 1 : PAIRS_OF_HALVES) * (2 * (size_t)widest_gap + 1));
    }
    if (!round->simple)
        exchange_lay_out(&round->exchange, &round->duel,
                         (int32_t[]){round->sides[THE_UNIT].most, round->sides[THE_ENEMY].most}, space);
}

static int32_t most_attacks(const Duel *duel, UnitId side)
{
    int32_t most = 0;
    for (Striker striker = STRIKER_IMPACT; striker < STRIKERS; striker++)
        most += duel_most_attacks(duel, side, striker);
    return most;
}

static int32_t most_bonus(const Duel *duel, UnitId side)
{
    return greater(bonus_total(duel_bonuses(duel, side, duel->full_wounds[side])),
                   bonus_total(duel_bonuses(duel, side, duel->reserve[side])));
}

Sweep sweep_lay_out(const FantasyRules *rules, const MeleeFacts *facts, Scratch *space)
{
    Sweep sweep = {.first.duel = duel_round(rules, facts, true),
                   .later.duel = duel_round(rules, facts, false),
                   .rounds = facts->rounds,
                   .parting = facts->parting};
    const int32_t *full = sweep.first.duel.full_wounds;
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        int32_t first = sweep.first.sides[side].most = lesser(most_attacks(&sweep.first.duel, side), full[!side]);
        int32_t later = sweep.later.sides[side].most = lesser(most_attacks(&sweep.later.duel, side), full[!side]);
        sweep.widest_gap = greater(sweep.widest_gap, greater(first, later) + most_bonus(&sweep.first.duel, side));
        sweep.ended[side] = take(space, (size_t)full[side] + 1);
        sweep.losses[side] = take(space, (size_t)sweep.first.duel.fighters[side].models + 1);
    }
    lay_out_round(&sweep.first, space, sweep.widest_gap);
    lay_out_round(&sweep.later, space, sweep.widest_gap);
    sweep.scratch = take(space, (1 + ATTACK_SCRATCH) * ((size_t)sweep.widest_gap + 1));
    sweep.lengths = take(space, (size_t)sweep.rounds + 1);
    sweep.fighting =
        take(space, (size_t)(full[THE_UNIT] + 1) * (size_t)(full[THE_ENEMY] + 1) * (size_t)(sweep.rounds + 1));
    return sweep;
}

size_t melee_odds_workspace(const void *rules, const void *facts)
{
    Scratch space = {0};
    sweep_lay_out(rules, facts, &space);
    return space.used;
}

/* A bound on the steps of one round from one state. */
static double round_work(const RoundTables *round, int32_t rounds)
{
    const int32_t most[2] = {round->sides[THE_UNIT].most, round->sides[THE_ENEMY].most};
    return (most[THE_UNIT] + 1.0) * (most[THE_ENEMY] + 1) * (rounds + 12) +
           (round->simple ? 0 : exchange_work(&round->duel, most));
}

/* The same for filling a round's tables, which is slight unless attacks are dice. */
static double table_work(const RoundTables *round, UnitId side)
{
    const Profile *profile = round->duel.fighters[side].profile;
    bool diced = profile->attack_dice.count + profile->mount.attacks.dice.count > 0;
    return diced ? (double)most_attacks(&round->duel, side) * round->sides[side].most * profile->models : 0;
}

bool melee_odds_within_limits(const FantasyRules *rules, const MeleeFacts *facts)
{
    const size_t most_bytes = 160000000;
    const double most_steps = 4e9;
    Scratch space = {0};
    Sweep sweep = sweep_lay_out(rules, facts, &space);
    const int32_t *full = sweep.first.duel.full_wounds;
    double states = (full[THE_UNIT] + 1.0) * (full[THE_ENEMY] + 1.0);
    double steps = round_work(&sweep.first, 1) + states * round_work(&sweep.later, facts->rounds);
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        if (greater(most_attacks(&sweep.first.duel, side), most_attacks(&sweep.later.duel, side)) > MAX_HANDFUL)
            return false;
        steps += table_work(&sweep.first, side) + table_work(&sweep.later, side);
    }
    return steps <= most_steps && space.used <= most_bytes;
}

/* A simple duel's blows differ only in their number, so one attack serves for every row. */
static void add_blows(const Sweep *sweep, const RoundTables *round, UnitId side, bool frightened, double weight)
{
    const Duel *duel = &round->duel;
    const SideTables *tables = &round->sides[side];
    Attack attack = duel_attack(duel, side, STRIKER_RIDER, duel->full_wounds, frightened);
    Amount each = attacks_amount(&duel->riders[side]);
    for (int32_t models = duel_striking_models(duel, side, STRIKER_RIDER, duel->full_wounds[side]); models >= 0;
         models--) {
        attack.attempts = amount_times(each, models);
        attack_unsaved(&attack, tables->most, sweep->scratch, sweep->scratch + tables->most + 1);
        for (int32_t wounds = 0; wounds <= tables->most; wounds++)
            tables->deals[models * (tables->most + 1) + wounds] += weight * sweep->scratch[wounds];
    }
}

static void fill_blows(const Sweep *sweep, const RoundTables *round, UnitId side)
{
    const Duel *duel = &round->duel;
    const SideTables *tables = &round->sides[side];
    Check nerve = duel_fear_test(duel, side, duel->full_wounds);
    add_blows(sweep, round, side, false, check_chance(&nerve));
    if (!check_is_waived(&nerve))
        add_blows(sweep, round, side, true, 1 - check_chance(&nerve));

    int32_t each = amount_most(attacks_amount(&duel->riders[side]));
    for (int32_t left = 0; left <= duel->full_wounds[side]; left++) {
        int32_t models = duel_striking_models(duel, side, STRIKER_RIDER, left);
        tables->row[left] = models * (tables->most + 1);
        tables->reach[left] = lesser(models * each, tables->most);
    }
}

static void fill_morale(const Sweep *sweep, RoundTables *round, UnitId side)
{
    const Duel *duel = &round->duel;
    SideTables *tables = &round->sides[side];
    for (int32_t left = 0; left <= duel->full_wounds[side]; left++)
        tables->bonus[left] = bonus_total(duel_bonuses(duel, side, left));
    for (int halves = 0; halves < (round->simple ? 1 : PAIRS_OF_HALVES); halves++) {
        Fighter unit = duellist(duel, side, (halves / 2 ? duel->reserve : duel->full_wounds)[side]);
        Fighter enemy = duellist(duel, !side, (halves % 2 ? duel->reserve : duel->full_wounds)[!side]);
        tables->ignores_losses[halves] = has_trait(&unit, COLD_BLOODED);
        for (int32_t gap = -sweep->widest_gap; gap <= sweep->widest_gap; gap++) {
            Round beaten = gap > 0 ? (Round){.lost = gap, .enemy_result = gap} : (Round){.result = -gap};
            Check test = break_test(duel->rules, &unit, &enemy, beaten);
            tables->holds[holds_at(sweep, halves) + gap] = check_chance(&test);
        }
    }
}

static void fill_round(const Sweep *sweep, RoundTables *round)
{
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        fill_morale(sweep, round, side);
        if (round->simple)
            fill_blows(sweep, round, side);
    }
    if (!round->simple)
        exchange_prepare(&round->exchange, &round->duel);
}

void sweep_fill(Sweep *sweep)
{
    fill_round(sweep, &sweep->first);
    fill_round(sweep, &sweep->later);
}
