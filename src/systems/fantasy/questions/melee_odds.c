/* The exact odds of a melee. A state is the wounds that each side has left. Wounds only fall, so one sweep from full
 * strength downward visits every state after all that lead to it, carrying its chance for each count of rounds. */
#include "systems/fantasy/questions/melee_tables.h"

#include "engine/dice/counts.h"

static double *chances_at(const Sweep *sweep, const int32_t left[2])
{
    size_t state =
        (size_t)left[THE_UNIT] * (size_t)(sweep->first.duel.full_wounds[THE_ENEMY] + 1) + (size_t)left[THE_ENEMY];
    return &sweep->fighting[state * (size_t)(sweep->rounds + 1)];
}

/* The chance that the fight goes on after such a round; `outcome` is how it ends otherwise. */
static inline double goes_on(const Sweep *sweep, const RoundTables *round, const int32_t left[2],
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
typedef struct Bout {
    RoundTables *round;
    const int32_t *left;
    const double *before;
    int32_t count, earliest;
    bool skip_stalemate; /* the round in which nobody is hurt has already been carried forward */
    double present;      /* the sum of `before` */
} Bout;

/* Books one way that the round can go, and returns the chance that the melee ends so. */
static inline __attribute__((always_inline)) double conclude(Sweep *sweep, Bout bout, const int32_t after[2],
                                                             double chance, bool simple)
{
    int outcome = UNDECIDED;
    double lasting = chance * goes_on(sweep, bout.round, bout.left, after, simple, &outcome);
    double ends = bout.present * (chance - lasting);
    sweep->outcomes[outcome] += ends;
    sweep->ended[THE_UNIT][after[THE_UNIT]] += ends;
    sweep->ended[THE_ENEMY][after[THE_ENEMY]] += ends;
    bool carried =
        bout.skip_stalemate && after[THE_UNIT] == bout.left[THE_UNIT] && after[THE_ENEMY] == bout.left[THE_ENEMY];
    if (lasting > 0 && !carried)
        add_scaled(chances_at(sweep, after) + bout.earliest + 1, bout.before, lasting, bout.count);
    return chance - lasting;
}

static double fight_simply(Sweep *sweep, Bout bout)
{
    const int32_t left[2] = {bout.left[THE_UNIT], bout.left[THE_ENEMY]};
    int32_t lead_by =
        bout.round->duel.priorities[THE_ENEMY][STRIKER_RIDER] - bout.round->duel.priorities[THE_UNIT][STRIKER_RIDER];
    UnitId lead = lead_by > 0;
    const SideTables *first = &bout.round->sides[lead];
    const SideTables *second = &bout.round->sides[!lead];
    double ending = 0;
    for (int32_t dealt = 0; dealt <= first->reach[left[lead]]; dealt++) {
        int32_t struck = greater(left[!lead] - dealt, 0);
        int32_t standing = lead_by == 0 ? left[!lead] : struck;
        double chance = first->deals[first->row[left[lead]] + dealt];
        const double *answers = &second->deals[second->row[standing]];
        for (int32_t answered = 0; answered <= second->reach[standing]; answered++) {
            int32_t striker = greater(left[lead] - answered, 0);
            const int32_t after[2] = {lead ? struck : striker, lead ? striker : struck};
            ending += conclude(sweep, bout, after, chance * answers[answered], true);
        }
    }
    return ending;
}

/* The round's Exchange must hold the odds from this state. */
static double fight_by_exchange(Sweep *sweep, Bout bout)
{
    const Exchange *exchange = &bout.round->exchange;
    double ending = 0;
    for (int32_t dealt = 0; dealt <= lesser(exchange->most[THE_UNIT], bout.left[THE_ENEMY]); dealt++) {
        for (int32_t lost = 0; lost <= lesser(exchange->most[THE_ENEMY], bout.left[THE_UNIT]); lost++) {
            const int32_t after[2] = {bout.left[THE_UNIT] - lost, bout.left[THE_ENEMY] - dealt};
            ending += conclude(sweep, bout, after, exchange->dealt[exchange_cell(exchange, dealt, lost)], false);
        }
    }
    return ending;
}

static void fight_round(Sweep *sweep, Bout bout)
{
    for (int32_t index = 0; index < bout.count; index++)
        bout.present += bout.before[index];
    if (bout.present > 0)
        add_scaled(sweep->lengths + bout.earliest + 1, bout.before,
                   bout.round->simple ? fight_simply(sweep, bout) : fight_by_exchange(sweep, bout), bout.count);
}

/* Readies a round from a state, and returns the chance that nobody is hurt in it. */
static double open_round(RoundTables *round, const int32_t left[2])
{
    const SideTables *sides = round->sides;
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
        for (int32_t fought = earliest; fought < sweep->rounds; fought++)
            chances[fought + 1] += chances[fought] * stalemate;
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
        fight_round(sweep, (Bout){&sweep->later, left, chances + earliest, sweep->rounds - earliest, earliest,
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
    fight_round(&sweep, (Bout){&sweep.first, duel->full_wounds, &(double){1}, 1});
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
