/* The exact odds of a melee. First the chances of one round are worked out for each number of wounds left. */
#include "systems/fantasy/questions/sweep.h"

#include "engine/dice/distribution.h"
#include "systems/fantasy/attack.h"

static void lay_out_round(RoundChances *round, Scratch *space, int32_t widest_gap)
{
    round->simple = duel_is_simple(&round->duel);
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        SideChances *own = &round->sides[side];
        size_t states = (size_t)round->duel.full_wounds[side] + 1;
        own->deals = take(space, (size_t)(round->duel.fighters[side].models + 1) * (size_t)(own->most + 1));
        own->reach = take(space, states);
        own->row = take(space, states);
        own->bonus = take(space, states);
        own->holds = take(space, (round->simple ? 1 : PAIRS_OF_HALVES) * (2 * (size_t)widest_gap + 1));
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
static double round_work(const RoundChances *round, int32_t rounds)
{
    const int32_t most[2] = {round->sides[THE_UNIT].most, round->sides[THE_ENEMY].most};
    return (most[THE_UNIT] + 1.0) * (most[THE_ENEMY] + 1) * (rounds + 12) +
           (round->simple ? 0 : exchange_work(&round->duel, most));
}

/* The same for filling a round's chances, which is slight unless attacks are dice. */
static double filling_work(const RoundChances *round, UnitId side)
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
        steps += filling_work(&sweep.first, side) + filling_work(&sweep.later, side);
    }
    return steps <= most_steps && space.used <= most_bytes;
}

/* A simple duel's blows differ only in their number, so one attack serves for every row. */
static void add_blows(const Sweep *sweep, const RoundChances *round, UnitId side, bool frightened, double weight)
{
    const Duel *duel = &round->duel;
    const SideChances *own = &round->sides[side];
    Attack attack = duel_attack(duel, side, STRIKER_RIDER, duel->full_wounds, frightened);
    Amount each = attacks_amount(&duel->riders[side]);
    for (int32_t models = duel_striking_models(duel, side, STRIKER_RIDER, duel->full_wounds[side]); models >= 0;
         models--) {
        attack.attempts = amount_times(each, models);
        attack_unsaved(&attack, own->most, sweep->scratch, sweep->scratch + own->most + 1);
        for (int32_t wounds = 0; wounds <= own->most; wounds++)
            own->deals[models * (own->most + 1) + wounds] += weight * sweep->scratch[wounds];
    }
}

static void fill_blows(const Sweep *sweep, const RoundChances *round, UnitId side)
{
    const Duel *duel = &round->duel;
    const SideChances *own = &round->sides[side];
    Check nerve = duel_fear_test(duel, side, duel->full_wounds);
    add_blows(sweep, round, side, false, check_chance(&nerve));
    if (!check_is_waived(&nerve))
        add_blows(sweep, round, side, true, 1 - check_chance(&nerve));

    int32_t each = amount_most(attacks_amount(&duel->riders[side]));
    for (int32_t left = 0; left <= duel->full_wounds[side]; left++) {
        int32_t models = duel_striking_models(duel, side, STRIKER_RIDER, left);
        own->row[left] = models * (own->most + 1);
        own->reach[left] = lesser(models * each, own->most);
    }
}

static void fill_morale(const Sweep *sweep, RoundChances *round, UnitId side)
{
    const Duel *duel = &round->duel;
    SideChances *own = &round->sides[side];
    for (int32_t left = 0; left <= duel->full_wounds[side]; left++)
        own->bonus[left] = bonus_total(duel_bonuses(duel, side, left));
    for (int halves = 0; halves < (round->simple ? 1 : PAIRS_OF_HALVES); halves++) {
        Fighter unit = duellist(duel, side, (halves / 2 ? duel->reserve : duel->full_wounds)[side]);
        Fighter enemy = duellist(duel, !side, (halves % 2 ? duel->reserve : duel->full_wounds)[!side]);
        own->ignores_losses[halves] = has_trait(&unit, COLD_BLOODED);
        for (int32_t gap = -sweep->widest_gap; gap <= sweep->widest_gap; gap++) {
            Round beaten = gap > 0 ? (Round){.lost = gap, .enemy_result = gap} : (Round){.result = -gap};
            Check test = break_test(duel->rules, &unit, &enemy, beaten);
            own->holds[holds_at(sweep, halves) + gap] = check_chance(&test);
        }
    }
}

static void fill_round(const Sweep *sweep, RoundChances *round)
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

/* The exact odds of a melee. A state is the wounds that each side has left. Wounds only fall, so one sweep from full
 * strength downward visits every state after all that lead to it, carrying its chance for each count of rounds. */

static double *chances_at(const Sweep *sweep, const int32_t left[2])
{
    size_t state =
        (size_t)left[THE_UNIT] * (size_t)(sweep->first.duel.full_wounds[THE_ENEMY] + 1) + (size_t)left[THE_ENEMY];
    return &sweep->fighting[state * (size_t)(sweep->rounds + 1)];
}

/* The chance that the fight goes on after such a round; `outcome` is how it ends otherwise. */
static inline double goes_on(const Sweep *sweep, const RoundChances *round, const int32_t left[2],
                             const int32_t after[2], bool simple, int *outcome)
{
    if (after[THE_UNIT] == 0 || after[THE_ENEMY] == 0) {
        *outcome = duel_deaths(after[THE_UNIT], after[THE_ENEMY]);
        return 0;
    }
    int32_t dealt = left[THE_ENEMY] - after[THE_ENEMY];
    int32_t lost = left[THE_UNIT] - after[THE_UNIT];
    int32_t result = dealt + round->sides[THE_UNIT].bonus[after[THE_UNIT]];
    int32_t enemy_result = lost + round->sides[THE_ENEMY].bonus[after[THE_ENEMY]];
    bool halved = !simple && duel_is_halved(&round->duel, THE_UNIT, after[THE_UNIT]);
    bool foe_halved = !simple && duel_is_halved(&round->duel, THE_ENEMY, after[THE_ENEMY]);
    Round own = {dealt, lost, result, enemy_result};
    Round enemy = {lost, dealt, enemy_result, result};
    *outcome = UNIT_FLEES;
    if (loses_round(round->duel.rules, own))
        return chance_to_hold(sweep, &round->sides[THE_UNIT], halved, foe_halved, own);
    *outcome = ENEMY_FLEES;
    if (loses_round(round->duel.rules, enemy))
        return chance_to_hold(sweep, &round->sides[THE_ENEMY], foe_halved, halved, enemy);
    return 1;
}

static inline void add_scaled(double *restrict to, const double *restrict from, double factor, int32_t count)
{
    for (int32_t index = 0; index < count; index++)
        to[index] += factor * from[index];
}

/* One round from one state. `before[n]` is the chance of being there after `earliest` + n rounds, for n below `count`.
 */
typedef struct OpenRound {
    RoundChances *round;
    const int32_t *left;
    const double *before;
    int32_t count, earliest;
    bool skip_stalemate; /* the round in which nobody is hurt has already been carried forward */
    double present;      /* the sum of `before` */
} OpenRound;

/* Books one way that the round can go, and returns the chance that the melee ends so. */
static inline __attribute__((always_inline)) double conclude(Sweep *sweep, OpenRound open, const int32_t after[2],
                                                             double chance, bool simple)
{
    int outcome = UNDECIDED;
    double lasting = chance * goes_on(sweep, open.round, open.left, after, simple, &outcome);
    double ends = open.present * (chance - lasting);
    sweep->outcomes[outcome] += ends;
    sweep->ended[THE_UNIT][after[THE_UNIT]] += ends;
    sweep->ended[THE_ENEMY][after[THE_ENEMY]] += ends;
    bool carried =
        open.skip_stalemate && after[THE_UNIT] == open.left[THE_UNIT] && after[THE_ENEMY] == open.left[THE_ENEMY];
    if (lasting > 0 && !carried)
        add_scaled(chances_at(sweep, after) + open.earliest + 1, open.before, lasting, open.count);
    return chance - lasting;
}

static double fight_simply(Sweep *sweep, OpenRound open)
{
    const int32_t left[2] = {open.left[THE_UNIT], open.left[THE_ENEMY]};
    int32_t lead_by =
        open.round->duel.priorities[THE_ENEMY][STRIKER_RIDER] - open.round->duel.priorities[THE_UNIT][STRIKER_RIDER];
    UnitId lead = lead_by > 0;
    const SideChances *first = &open.round->sides[lead];
    const SideChances *second = &open.round->sides[!lead];
    double ending = 0;
    for (int32_t dealt = 0; dealt <= first->reach[left[lead]]; dealt++) {
        int32_t struck = greater(left[!lead] - dealt, 0);
        int32_t standing = lead_by == 0 ? left[!lead] : struck;
        double chance = first->deals[first->row[left[lead]] + dealt];
        const double *answers = &second->deals[second->row[standing]];
        for (int32_t answered = 0; answered <= second->reach[standing]; answered++) {
            int32_t striker = greater(left[lead] - answered, 0);
            const int32_t after[2] = {lead ? struck : striker, lead ? striker : struck};
            ending += conclude(sweep, open, after, chance * answers[answered], true);
        }
    }
    return ending;
}

/* The round's Exchange must hold the odds from this state. */
static double fight_by_exchange(Sweep *sweep, OpenRound open)
{
    const Exchange *exchange = &open.round->exchange;
    double ending = 0;
    for (int32_t dealt = 0; dealt <= lesser(exchange->most[THE_UNIT], open.left[THE_ENEMY]); dealt++) {
        for (int32_t lost = 0; lost <= lesser(exchange->most[THE_ENEMY], open.left[THE_UNIT]); lost++) {
            const int32_t after[2] = {open.left[THE_UNIT] - lost, open.left[THE_ENEMY] - dealt};
            ending += conclude(sweep, open, after, exchange->dealt[exchange_cell(exchange, dealt, lost)], false);
        }
    }
    return ending;
}

static void fight_round(Sweep *sweep, OpenRound open)
{
    for (int32_t index = 0; index < open.count; index++)
        open.present += open.before[index];
    if (open.present > 0)
        add_scaled(sweep->lengths + open.earliest + 1, open.before,
                   open.round->simple ? fight_simply(sweep, open) : fight_by_exchange(sweep, open), open.count);
}

/* Readies a round from a state, and returns the chance that nobody is hurt in it. */
static double open_round(RoundChances *round, const int32_t left[2])
{
    const SideChances *sides = round->sides;
    if (round->simple)
        return sides[THE_UNIT].deals[sides[THE_UNIT].row[left[THE_UNIT]]] *
               sides[THE_ENEMY].deals[sides[THE_ENEMY].row[left[THE_ENEMY]]];
    exchange_odds(&round->exchange, &round->duel, left);
    return round->exchange.dealt[0];
}

static void end_at(Sweep *sweep, const int32_t left[2], int outcome, int32_t rounds, double chance)
{
    sweep->outcomes[outcome] += chance;
    sweep->lengths[rounds] += chance;
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++)
        sweep->ended[side][left[side]] += chance;
}

/* Carries those who have come to a state through the rounds in which nobody is hurt. F31: after enough of those they
 * part. Only a first round with no wound leads to the state at full strength, so there they have had one already. */
static void fight_bloodless_rounds(Sweep *sweep, const int32_t left[2], int32_t earliest, double stalemate)
{
    double *chances = chances_at(sweep, left);
    if (!sweep->parting) {
        double chance = chances[earliest];
        for (int32_t fought = earliest + 1; fought <= sweep->rounds; fought++)
            chance = chances[fought] += chance * stalemate;
        return;
    }
    const Duel *duel = &sweep->first.duel;
    bool unhurt = left[THE_UNIT] == duel->full_wounds[THE_UNIT] && left[THE_ENEMY] == duel->full_wounds[THE_ENEMY];
    for (int32_t came = sweep->rounds; came >= earliest; came--) {
        int32_t parts = came + duel->rules->bloodless_rounds - unhurt;
        double chance = chances[came];
        chances[came] = 0;
        for (int32_t fought = came; fought < parts && fought <= sweep->rounds; fought++) {
            chances[fought] += chance;
            chance *= stalemate;
        }
        if (parts <= sweep->rounds)
            end_at(sweep, left, PARTED, parts, chance);
    }
}

static void visit_state(Sweep *sweep, const int32_t left[2])
{
    double *chances = chances_at(sweep, left);
    int32_t earliest = 1;
    while (earliest < sweep->rounds && chances[earliest] == 0)
        earliest++;
    bool fights = earliest < sweep->rounds;
    int outcome = UNDECIDED;
    double stalemate =
        fights ? open_round(&sweep->later, left) * goes_on(sweep, &sweep->later, left, left, false, &outcome) : 0;
    fight_bloodless_rounds(sweep, left, earliest, stalemate);
    if (fights)
        fight_round(sweep, (OpenRound){&sweep->later, left, chances + earliest, sweep->rounds - earliest, earliest,
                                       .skip_stalemate = true});
    end_at(sweep, left, UNDECIDED, sweep->rounds, chances[sweep->rounds]);
}

static void report_spread(Inquiry *inquiry, const char *name, const double *chances, int32_t count)
{
    inquiry_value(inquiry, name, counts_mean(chances, count - 1));
    inquiry_spread(inquiry, name, chances, count);
}

void melee_odds(Inquiry *inquiry, const void *rules, const void *facts, void *workspace)
{
    Sweep sweep = sweep_lay_out(rules, facts, &(Scratch){.memory = workspace});
    const Duel *duel = &sweep.first.duel;
    duel_explain(inquiry, duel);
    if (sweep.rounds > 1)
        duel_explain(inquiry, &sweep.later.duel);
    sweep_fill(&sweep);

    open_round(&sweep.first, duel->full_wounds);
    fight_round(&sweep, (OpenRound){&sweep.first, duel->full_wounds, &(double){1}, 1});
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
