/* The exact odds of a melee. A state is the wounds that each side has left. Wounds only fall, so one sweep from full
 * strength downward visits every state after all that lead to it, carrying its chance for each count of rounds. */
#include "questions/fantasy/duel.h"

#include "dice/distribution.h"

/* What the rules say of one side in one kind of round, asked once and kept. */
typedef struct SideTables {
    int32_t most;   /* wounds that it can deal in a round */
    double *deals;  /* [models][0..most] */
    int32_t *reach; /* [wounds left]: the most that it can then deal */
    int32_t *row;   /* [wounds left]: where its chances start in `deals` */
    int32_t *bonus; /* [wounds left] */
    double *holds;  /* [enemy's result less its own], from -widest_gap */
} SideTables;

typedef struct RoundTables {
    Duel duel;
    SideTables sides[2];
} RoundTables;

typedef struct Sweep {
    RoundTables first, later;
    int32_t rounds, widest_gap;
    double *fighting; /* [state][0..rounds] */
    double *scratch, *losses[2], *lengths;
    double outcomes[UNDECIDED + 1];
    double *ended[2]; /* [wounds left] */
} Sweep;

/* Hands out the workspace, or with no memory only adds up its size. */
typedef struct Space {
    char *memory;
    size_t used;
} Space;

static void *take(Space *space, size_t count)
{
    space->used += count * sizeof(double);
    return space->memory ? space->memory + space->used - count * sizeof(double) : NULL;
}

static void lay_out_round(RoundTables *round, Space *space, int32_t widest_gap)
{
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        SideTables *tables = &round->sides[side];
        size_t states = (size_t)round->duel.full_wounds[side] + 1;
        tables->deals = take(space, (size_t)(round->duel.fighters[side].models + 1) * (size_t)(tables->most + 1));
        tables->reach = take(space, states);
        tables->row = take(space, states);
        tables->bonus = take(space, states);
        tables->holds = take(space, 2 * (size_t)widest_gap + 1);
    }
}

static Sweep lay_out(const FantasyRules *rules, const MeleeFacts *facts, Space *space)
{
    Sweep sweep = {.first.duel = duel_round(rules, facts, true),
                   .later.duel = duel_round(rules, facts, false),
                   .rounds = facts->rounds};
    const int32_t *full = sweep.first.duel.full_wounds;
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        int32_t most = lesser(duel_hit_roll(&sweep.later.duel, side, full[side], false).dice.count, full[!side]);
        sweep.first.sides[side].most = sweep.later.sides[side].most = most;
        sweep.widest_gap =
            greater(sweep.widest_gap, most + bonus_total(duel_bonuses(&sweep.first.duel, side, full[side])));
        sweep.ended[side] = take(space, (size_t)full[side] + 1);
        sweep.losses[side] = take(space, (size_t)sweep.first.duel.fighters[side].models + 1);
    }
    lay_out_round(&sweep.first, space, sweep.widest_gap);
    lay_out_round(&sweep.later, space, sweep.widest_gap);
    sweep.scratch = take(space, (size_t)sweep.widest_gap + 1);
    sweep.lengths = take(space, (size_t)sweep.rounds + 1);
    sweep.fighting =
        take(space, (size_t)(full[THE_UNIT] + 1) * (size_t)(full[THE_ENEMY] + 1) * (size_t)(sweep.rounds + 1));
    return sweep;
}

size_t melee_odds_workspace(const void *rules, const void *facts)
{
    Space space = {0};
    lay_out(rules, facts, &space);
    return space.used;
}

bool melee_odds_within_limits(const FantasyRules *rules, const MeleeFacts *facts)
{
    const double most_bytes = 128e6;
    const double most_steps = 4e9;
    Sweep sweep = lay_out(rules, facts, &(Space){0});
    const int32_t *full = sweep.first.duel.full_wounds;
    const SideTables *sides = sweep.first.sides;
    double states = (full[THE_UNIT] + 1.0) * (full[THE_ENEMY] + 1.0);
    double steps = states * (sides[THE_UNIT].most + 1) * (sides[THE_ENEMY].most + 1) * (facts->rounds + 12);
    return steps <= most_steps && states * (facts->rounds + 1) * sizeof(double) <= most_bytes;
}

static void fill_blows(const Sweep *sweep, const RoundTables *round, UnitId side, int32_t wounds_left, double *deals)
{
    const Duel *duel = &round->duel;
    int32_t most = round->sides[side].most;
    Check nerve = duel_fear_test(duel, side);
    double harm = harm_chance(duel->fighters[side].profile->strength, &duel->fighters[!side]);
    for (int frightened = 0; frightened <= !check_is_waived(&nerve); frightened++) {
        Check hit = duel_hit_roll(duel, side, wounds_left, frightened);
        double weight = frightened ? 1 - check_chance(&nerve) : check_chance(&nerve);
        binomial_capped(hit.dice.count, check_chance(&hit) * harm, most, sweep->scratch);
        for (int32_t wounds = 0; wounds <= most; wounds++)
            deals[wounds] += weight * sweep->scratch[wounds];
    }
}

static void fill_tables(const Sweep *sweep, const RoundTables *round, UnitId side)
{
    const Duel *duel = &round->duel;
    const SideTables *tables = &round->sides[side];
    int32_t attacks = -1;
    int32_t row = -(tables->most + 1);
    for (int32_t left = 0; left <= duel->full_wounds[side]; left++) {
        int32_t attacks_now = duel_hit_roll(duel, side, left, false).dice.count;
        if (attacks_now != attacks) {
            attacks = attacks_now;
            row += tables->most + 1;
            fill_blows(sweep, round, side, left, &tables->deals[row]);
        }
        tables->row[left] = row;
        tables->reach[left] = lesser(attacks, tables->most);
        tables->bonus[left] = bonus_total(duel_bonuses(duel, side, left));
    }
    for (int32_t gap = -sweep->widest_gap; gap <= sweep->widest_gap; gap++) {
        Check test =
            break_test(duel->rules, &duel->fighters[side], &duel->fighters[!side], (Round){.enemy_result = gap});
        tables->holds[sweep->widest_gap + gap] = check_chance(&test);
    }
}

static double *chances_at(const Sweep *sweep, const int32_t left[2])
{
    size_t state =
        (size_t)left[THE_UNIT] * (size_t)(sweep->first.duel.full_wounds[THE_ENEMY] + 1) + (size_t)left[THE_ENEMY];
    return &sweep->fighting[state * (size_t)(sweep->rounds + 1)];
}

/* The chance that the fight goes on after such a round; `outcome` is how it ends otherwise. */
static inline double goes_on(const Sweep *sweep, const RoundTables *round, const int32_t left[2],
                             const int32_t after[2], int *outcome)
{
    if (after[THE_UNIT] == 0 || after[THE_ENEMY] == 0) {
        *outcome = duel_deaths(after[THE_UNIT], after[THE_ENEMY]);
        return 0;
    }
    int32_t dealt = left[THE_ENEMY] - after[THE_ENEMY];
    int32_t lost = left[THE_UNIT] - after[THE_UNIT];
    int32_t result = dealt + round->sides[THE_UNIT].bonus[after[THE_UNIT]];
    int32_t enemy_result = lost + round->sides[THE_ENEMY].bonus[after[THE_ENEMY]];
    *outcome = UNIT_FLEES;
    if (loses_round(round->duel.rules, (Round){dealt, lost, result, enemy_result}))
        return round->sides[THE_UNIT].holds[sweep->widest_gap + enemy_result - result];
    *outcome = ENEMY_FLEES;
    if (loses_round(round->duel.rules, (Round){lost, dealt, enemy_result, result}))
        return round->sides[THE_ENEMY].holds[sweep->widest_gap + result - enemy_result];
    return 1;
}

static inline void add_scaled(double *restrict to, const double *restrict from, double factor, int32_t count)
{
    for (int32_t index = 0; index < count; index++)
        to[index] += factor * from[index];
}

/* Fights one round from a state. `before[n]` is the chance of being there after n rounds, for n below `count`.
 * With `skip_stalemate`, the round in which nobody is hurt has already been carried forward. */
static void fight_round(Sweep *sweep, const RoundTables *round, const int32_t left[2], const double *before,
                        int32_t count, bool skip_stalemate)
{
    double present = 0;
    for (int32_t index = 0; index < count; index++)
        present += before[index];
    if (present == 0)
        return;

    const int32_t *priorities = round->duel.priorities;
    UnitId lead = priorities[THE_ENEMY] > priorities[THE_UNIT];
    const SideTables *first = &round->sides[lead];
    const SideTables *second = &round->sides[!lead];
    double ending = 0;
    int32_t after[2];
    for (int32_t dealt = 0; dealt <= first->reach[left[lead]]; dealt++) {
        after[!lead] = greater(left[!lead] - dealt, 0);
        int32_t standing = priorities[THE_UNIT] == priorities[THE_ENEMY] ? left[!lead] : after[!lead];
        for (int32_t answered = 0; answered <= second->reach[standing]; answered++) {
            after[lead] = greater(left[lead] - answered, 0);
            double chance =
                first->deals[first->row[left[lead]] + dealt] * second->deals[second->row[standing] + answered];
            int outcome = UNDECIDED;
            double lasting = chance * goes_on(sweep, round, left, after, &outcome);
            double ends = present * (chance - lasting);
            sweep->outcomes[outcome] += ends;
            sweep->ended[THE_UNIT][after[THE_UNIT]] += ends;
            sweep->ended[THE_ENEMY][after[THE_ENEMY]] += ends;
            ending += chance - lasting;
            if (lasting > 0 && (dealt + answered > 0 || !skip_stalemate))
                add_scaled(chances_at(sweep, after) + 1, before, lasting, count);
        }
    }
    add_scaled(sweep->lengths + 1, before, ending, count);
}

static void visit_state(Sweep *sweep, const int32_t left[2])
{
    const SideTables *sides = sweep->later.sides;
    double *chances = chances_at(sweep, left);
    int outcome = UNDECIDED;
    double stalemate = goes_on(sweep, &sweep->later, left, left, &outcome);
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++)
        stalemate *= sides[side].deals[sides[side].row[left[side]]];
    for (int32_t fought = 1; fought < sweep->rounds; fought++)
        chances[fought + 1] += chances[fought] * stalemate;
    fight_round(sweep, &sweep->later, left, chances, sweep->rounds, true);

    double undecided = chances[sweep->rounds];
    sweep->outcomes[UNDECIDED] += undecided;
    sweep->lengths[sweep->rounds] += undecided;
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++)
        sweep->ended[side][left[side]] += undecided;
}

static void report_spread(Inquiry *inquiry, const char *name, const double *chances, int32_t count)
{
    double mean = 0;
    for (int32_t index = 0; index < count; index++)
        mean += index * chances[index];
    inquiry_value(inquiry, name, mean);
    inquiry_spread(inquiry, name, chances, count);
}

void melee_odds(Inquiry *inquiry, const void *rules, const void *facts, void *workspace)
{
    Sweep sweep = lay_out(rules, facts, &(Space){.memory = workspace});
    const Duel *duel = &sweep.first.duel;
    duel_explain(inquiry, duel);
    if (sweep.rounds > 1)
        duel_explain(inquiry, &sweep.later.duel);
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        fill_tables(&sweep, &sweep.first, side);
        fill_tables(&sweep, &sweep.later, side);
    }

    fight_round(&sweep, &sweep.first, duel->full_wounds, &(double){1}, 1, false);
    int32_t left[2];
    for (left[THE_UNIT] = duel->full_wounds[THE_UNIT]; left[THE_UNIT] > 0; left[THE_UNIT]--)
        for (left[THE_ENEMY] = duel->full_wounds[THE_ENEMY]; left[THE_ENEMY] > 0; left[THE_ENEMY]--)
            visit_state(&sweep, left);

    for (int outcome = 0; outcome <= UNDECIDED; outcome++)
        inquiry_chance(inquiry, outcome, sweep.outcomes[outcome]);
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        int32_t models = duel->fighters[side].models;
        for (int32_t wounds = 0; wounds <= duel->full_wounds[side]; wounds++)
            sweep.losses[side][models - duellist(duel, side, wounds).models] += sweep.ended[side][wounds];
        report_spread(inquiry, side == THE_UNIT ? "unit_losses" : "enemy_losses", sweep.losses[side], models + 1);
    }
    report_spread(inquiry, "rounds", sweep.lengths, sweep.rounds + 1);
}
