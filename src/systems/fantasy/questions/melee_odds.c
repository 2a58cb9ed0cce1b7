/* The fast, exact odds of a melee of two units. They are only an optimisation, and are tested against the battle.
 * First the chances of one round are worked out for each number of wounds left, and then they are followed. */
#include "systems/fantasy/questions/duel.h"

#include "engine/dice/distribution.h"

/* Traits may turn on the kind of round and on which halves are left (X4), but on nothing else that a melee changes. */
enum { PAIRS_OF_HALVES = 4 };

/* One side in one kind of round. The first three arrays serve a simple duel, and the Exchange any other. */
typedef struct SideChances {
    int32_t most;   /* wounds that it can deal in a round */
    double *deals;  /* [models][0..most] */
    int32_t *reach; /* [wounds left]: the most that it can then deal */
    int32_t *row;   /* [wounds left]: where its chances start in `deals` */
    int32_t *bonus; /* [wounds left] */
    double *holds;  /* see chance_to_hold() */
    bool ignores_losses[PAIRS_OF_HALVES];
} SideChances;

typedef struct RoundChances {
    Duel duel;
    Exchange exchange;
    SideChances sides[2];
} RoundChances;

typedef struct MeleeOdds {
    RoundChances first, later;
    int32_t rounds, widest_gap;
    bool parting;
    double *fighting; /* [state][0..rounds] */
    double *scratch, *losses[2], *lengths;
    double outcomes[UNDECIDED + 1];
    double *ended[2]; /* [wounds left] */
} MeleeOdds;

/* Where in `holds` to find a break test that the round has left unaltered. Each place after it is 1 harder. */
static int32_t holds_at(const MeleeOdds *odds, int halves)
{
    return halves * (2 * odds->widest_gap + 1) + odds->widest_gap;
}

static void lay_out_round(RoundChances *round, Scratch *space, int32_t widest_gap)
{
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        SideChances *own = &round->sides[side];
        size_t states = (size_t)round->duel.full_wounds[side] + 1;
        own->deals = take(space, (size_t)(round->duel.fighters[side].models + 1) * (size_t)(own->most + 1));
        own->reach = take(space, states);
        own->row = take(space, states);
        own->bonus = take(space, states);
        own->holds = take(space, (round->duel.simple ? 1 : PAIRS_OF_HALVES) * (2 * (size_t)widest_gap + 1));
    }
    if (!round->duel.simple)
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

static MeleeOdds lay_out(const FantasyRules *rules, const MeleeFacts *facts, Scratch *space)
{
    MeleeOdds odds = {.first.duel = duel_round(rules, facts, true),
                      .later.duel = duel_round(rules, facts, false),
                      .rounds = facts->rounds,
                      .parting = facts->parting};
    const int32_t *full = odds.first.duel.full_wounds;
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        int32_t first = odds.first.sides[side].most = lesser(most_attacks(&odds.first.duel, side), full[!side]);
        int32_t later = odds.later.sides[side].most = lesser(most_attacks(&odds.later.duel, side), full[!side]);
        odds.widest_gap = greater(odds.widest_gap, greater(first, later) + most_bonus(&odds.first.duel, side));
        odds.ended[side] = take(space, (size_t)full[side] + 1);
        odds.losses[side] = take(space, (size_t)odds.first.duel.fighters[side].models + 1);
    }
    lay_out_round(&odds.first, space, odds.widest_gap);
    lay_out_round(&odds.later, space, odds.widest_gap);
    odds.scratch = take(space, (1 + ATTACK_SCRATCH) * ((size_t)odds.widest_gap + 1));
    odds.lengths = take(space, (size_t)odds.rounds + 1);
    odds.fighting =
        take(space, (size_t)(full[THE_UNIT] + 1) * (size_t)(full[THE_ENEMY] + 1) * (size_t)(odds.rounds + 1));
    return odds;
}

size_t melee_odds_workspace(const void *rules, const void *facts)
{
    Scratch space = {0};
    lay_out(rules, facts, &space);
    return space.used;
}

/* A bound on the steps of one round from one state. */
static double round_work(const RoundChances *round, int32_t rounds)
{
    const int32_t most[2] = {round->sides[THE_UNIT].most, round->sides[THE_ENEMY].most};
    return (most[THE_UNIT] + 1.0) * (most[THE_ENEMY] + 1) * (rounds + 12) +
           (round->duel.simple ? 0 : exchange_work(&round->duel, most));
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
    MeleeOdds odds = lay_out(rules, facts, &space);
    const int32_t *full = odds.first.duel.full_wounds;
    double states = (full[THE_UNIT] + 1.0) * (full[THE_ENEMY] + 1.0);
    double steps = round_work(&odds.first, 1) + states * round_work(&odds.later, facts->rounds);
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        if (greater(most_attacks(&odds.first.duel, side), most_attacks(&odds.later.duel, side)) > MAX_HANDFUL)
            return false;
        steps += filling_work(&odds.first, side) + filling_work(&odds.later, side);
    }
    return steps <= most_steps && space.used <= most_bytes;
}

/* A simple duel's blows differ only in their number, so one attack serves for every row. */
static void add_blows(const MeleeOdds *odds, const RoundChances *round, UnitId side, bool frightened, double weight)
{
    const Duel *duel = &round->duel;
    const SideChances *own = &round->sides[side];
    Attack attack = duel_attack(duel, side, STRIKER_RIDER, duel->full_wounds, frightened);
    Amount each = attacks_amount(&duel->riders[side]);
    for (int32_t models = duel_striking_models(duel, side, STRIKER_RIDER, duel->full_wounds[side]); models >= 0;
         models--) {
        attack.attempts = amount_times(each, models);
        attack_unsaved(&attack, own->most, odds->scratch, odds->scratch + own->most + 1);
        for (int32_t wounds = 0; wounds <= own->most; wounds++)
            own->deals[models * (own->most + 1) + wounds] += weight * odds->scratch[wounds];
    }
}

static void fill_blows(const MeleeOdds *odds, const RoundChances *round, UnitId side)
{
    const Duel *duel = &round->duel;
    const SideChances *own = &round->sides[side];
    Check nerve = duel_fear_test(duel, side, duel->full_wounds);
    add_blows(odds, round, side, false, check_chance(&nerve));
    if (!check_is_waived(&nerve))
        add_blows(odds, round, side, true, 1 - check_chance(&nerve));

    int32_t each = amount_most(attacks_amount(&duel->riders[side]));
    for (int32_t left = 0; left <= duel->full_wounds[side]; left++) {
        int32_t models = duel_striking_models(duel, side, STRIKER_RIDER, left);
        own->row[left] = models * (own->most + 1);
        own->reach[left] = lesser(models * each, own->most);
    }
}

static void fill_morale(const MeleeOdds *odds, RoundChances *round, UnitId side)
{
    const Duel *duel = &round->duel;
    SideChances *own = &round->sides[side];
    for (int32_t left = 0; left <= duel->full_wounds[side]; left++)
        own->bonus[left] = bonus_total(duel_bonuses(duel, side, left));
    for (int halves = 0; halves < (round->duel.simple ? 1 : PAIRS_OF_HALVES); halves++) {
        Fighter unit = duellist(duel, side, (halves / 2 ? duel->reserve : duel->full_wounds)[side]);
        Fighter enemy = duellist(duel, !side, (halves % 2 ? duel->reserve : duel->full_wounds)[!side]);
        own->ignores_losses[halves] = has_trait(&unit, COLD_BLOODED);
        for (int32_t gap = -odds->widest_gap; gap <= odds->widest_gap; gap++) {
            Round beaten = gap > 0 ? (Round){.lost = gap, .enemy_result = gap} : (Round){.result = -gap};
            Check test = break_test(duel->rules, &unit, &enemy, beaten);
            own->holds[holds_at(odds, halves) + gap] = check_chance(&test);
        }
    }
}

static void fill_round(const MeleeOdds *odds, RoundChances *round)
{
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        fill_morale(odds, round, side);
        if (round->duel.simple)
            fill_blows(odds, round, side);
    }
    if (!round->duel.simple)
        exchange_prepare(&round->exchange, &round->duel);
}

/* A state is the wounds that each side has left. Wounds only fall, so one pass from full
 * strength downward visits every state after all that lead to it, carrying its chance for each count of rounds. */

static double *chances_at(const MeleeOdds *odds, const int32_t left[2])
{
    size_t state =
        (size_t)left[THE_UNIT] * (size_t)(odds->first.duel.full_wounds[THE_ENEMY] + 1) + (size_t)left[THE_ENEMY];
    return &odds->fighting[state * (size_t)(odds->rounds + 1)];
}

/* Of a side that has lost the round. */
static inline double chance_to_hold(const MeleeOdds *odds, const SideChances *side, bool halved, bool enemy_halved,
                                    Round round)
{
    const FantasyRules *rules = odds->first.duel.rules;
    int halves = 2 * halved + enemy_halved;
    int32_t penalty = side->ignores_losses[halves] ? 0 : defeat_penalty(rules, round);
    return side->holds[holds_at(odds, halves) + penalty - defeat_relief(rules, round)];
}

/* The chance that the fight goes on after such a round; `outcome` is how it ends otherwise. */
static inline double goes_on(const MeleeOdds *odds, const RoundChances *round, const int32_t left[2],
                             const int32_t after[2], bool simple, int *outcome)
{
    if (after[THE_UNIT] == 0 || after[THE_ENEMY] == 0) {
        *outcome = after[THE_UNIT] > 0 ? ENEMY_DESTROYED : after[THE_ENEMY] > 0 ? UNIT_DESTROYED : BOTH_DESTROYED;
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
        return chance_to_hold(odds, &round->sides[THE_UNIT], halved, foe_halved, own);
    *outcome = ENEMY_FLEES;
    if (loses_round(round->duel.rules, enemy))
        return chance_to_hold(odds, &round->sides[THE_ENEMY], foe_halved, halved, enemy);
    return 1;
}

static inline void add_scaled(double *restrict to, const double *restrict from, double factor, int32_t count)
{
    for (int32_t index = 0; index < count; index++)
        to[index] += factor * from[index];
}

/* One round from one state. `before[n]` is the chance of being there after `earliest` + n rounds, n < `count`. */
typedef struct OpenRound {
    RoundChances *round;
    const int32_t *left;
    const double *before;
    int32_t count, earliest;
    bool skip_stalemate; /* the round in which nobody is hurt has already been carried forward */
    double present;      /* the sum of `before` */
} OpenRound;

/* Books one way that the round can go, and returns the chance that the melee ends so. */
static inline __attribute__((always_inline)) double conclude(MeleeOdds *odds, OpenRound open, const int32_t after[2],
                                                             double chance, bool simple)
{
    int outcome = UNDECIDED;
    double lasting = chance * goes_on(odds, open.round, open.left, after, simple, &outcome);
    double ends = open.present * (chance - lasting);
    odds->outcomes[outcome] += ends;
    odds->ended[THE_UNIT][after[THE_UNIT]] += ends;
    odds->ended[THE_ENEMY][after[THE_ENEMY]] += ends;
    bool carried =
        open.skip_stalemate && after[THE_UNIT] == open.left[THE_UNIT] && after[THE_ENEMY] == open.left[THE_ENEMY];
    if (lasting > 0 && !carried)
        add_scaled(chances_at(odds, after) + open.earliest + 1, open.before, lasting, open.count);
    return chance - lasting;
}

/* `lead` strikes first, unless they strike `together`. */
static inline __attribute__((always_inline)) double fight_simply(MeleeOdds *odds, OpenRound open, UnitId lead,
                                                                 bool together)
{
    const int32_t left[2] = {open.left[THE_UNIT], open.left[THE_ENEMY]};
    const SideChances *first = &open.round->sides[lead];
    const SideChances *second = &open.round->sides[!lead];
    double ending = 0;
    for (int32_t dealt = 0; dealt <= first->reach[left[lead]]; dealt++) {
        int32_t struck = greater(left[!lead] - dealt, 0);
        int32_t standing = together ? left[!lead] : struck;
        double chance = first->deals[first->row[left[lead]] + dealt];
        const double *answers = &second->deals[second->row[standing]];
        for (int32_t answered = 0; answered <= second->reach[standing]; answered++) {
            int32_t striker = greater(left[lead] - answered, 0);
            const int32_t after[2] = {lead ? struck : striker, lead ? striker : struck};
            ending += conclude(odds, open, after, chance * answers[answered], true);
        }
    }
    return ending;
}

/* The round's Exchange must hold the odds from this state. */
static double fight_by_exchange(MeleeOdds *odds, OpenRound open)
{
    const Exchange *exchange = &open.round->exchange;
    double ending = 0;
    for (int32_t dealt = 0; dealt <= lesser(exchange->most[THE_UNIT], open.left[THE_ENEMY]); dealt++) {
        for (int32_t lost = 0; lost <= lesser(exchange->most[THE_ENEMY], open.left[THE_UNIT]); lost++) {
            const int32_t after[2] = {open.left[THE_UNIT] - lost, open.left[THE_ENEMY] - dealt};
            ending += conclude(odds, open, after, exchange->dealt[exchange_cell(exchange, dealt, lost)], false);
        }
    }
    return ending;
}

static void fight_round(MeleeOdds *odds, OpenRound open)
{
    for (int32_t index = 0; index < open.count; index++)
        open.present += open.before[index];
    if (open.present == 0)
        return;
    const Duel *duel = &open.round->duel;
    int32_t lead_by = duel->priorities[THE_UNIT][STRIKER_RIDER] - duel->priorities[THE_ENEMY][STRIKER_RIDER];
    /* Each order of striking gets its own copy of the loop, which is most of the work. */
    double ending = !duel->simple ? fight_by_exchange(odds, open)
                    : lead_by < 0 ? fight_simply(odds, open, THE_ENEMY, false)
                                  : fight_simply(odds, open, THE_UNIT, lead_by == 0);
    add_scaled(odds->lengths + open.earliest + 1, open.before, ending, open.count);
}

/* Readies a round from a state, and returns the chance that nobody is hurt in it. */
static double open_round(RoundChances *round, const int32_t left[2])
{
    const SideChances *sides = round->sides;
    if (round->duel.simple)
        return sides[THE_UNIT].deals[sides[THE_UNIT].row[left[THE_UNIT]]] *
               sides[THE_ENEMY].deals[sides[THE_ENEMY].row[left[THE_ENEMY]]];
    exchange_odds(&round->exchange, &round->duel, left);
    return round->exchange.dealt[0];
}

static void end_at(MeleeOdds *odds, const int32_t left[2], int outcome, int32_t rounds, double chance)
{
    odds->outcomes[outcome] += chance;
    odds->lengths[rounds] += chance;
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++)
        odds->ended[side][left[side]] += chance;
}

/* Carries those who have come to a state through the rounds in which nobody is hurt. F31: after enough of those they
 * part. Only a first round with no wound leads to the state at full strength, so there they have had one already. */
static void fight_bloodless_rounds(MeleeOdds *odds, const int32_t left[2], int32_t earliest, double stalemate)
{
    double *chances = chances_at(odds, left);
    if (!odds->parting) {
        double chance = chances[earliest];
        for (int32_t fought = earliest + 1; fought <= odds->rounds; fought++)
            chance = chances[fought] += chance * stalemate;
        return;
    }
    const Duel *duel = &odds->first.duel;
    bool unhurt = left[THE_UNIT] == duel->full_wounds[THE_UNIT] && left[THE_ENEMY] == duel->full_wounds[THE_ENEMY];
    for (int32_t came = odds->rounds; came >= earliest; came--) {
        int32_t parts = came + duel->rules->bloodless_rounds - unhurt;
        double chance = chances[came];
        chances[came] = 0;
        for (int32_t fought = came; fought < parts && fought <= odds->rounds; fought++) {
            chances[fought] += chance;
            chance *= stalemate;
        }
        if (parts <= odds->rounds)
            end_at(odds, left, PARTED, parts, chance);
    }
}

static void visit_state(MeleeOdds *odds, const int32_t left[2])
{
    double *chances = chances_at(odds, left);
    int32_t earliest = 1;
    while (earliest < odds->rounds && chances[earliest] == 0)
        earliest++;
    bool fights = earliest < odds->rounds;
    int outcome = UNDECIDED;
    double stalemate =
        fights ? open_round(&odds->later, left) * goes_on(odds, &odds->later, left, left, false, &outcome) : 0;
    fight_bloodless_rounds(odds, left, earliest, stalemate);
    if (fights)
        fight_round(odds, (OpenRound){&odds->later, left, chances + earliest, odds->rounds - earliest, earliest,
                                      .skip_stalemate = true});
    end_at(odds, left, UNDECIDED, odds->rounds, chances[odds->rounds]);
}

static void report_spread(Inquiry *inquiry, const char *name, const double *chances, int32_t count)
{
    inquiry_value(inquiry, name, counts_mean(chances, count - 1));
    inquiry_spread(inquiry, name, chances, count);
}

void melee_odds(Inquiry *inquiry, const void *rules, const void *facts, void *workspace)
{
    MeleeOdds odds = lay_out(rules, facts, &(Scratch){.memory = workspace});
    const Duel *duel = &odds.first.duel;
    duel_explain(inquiry, duel);
    if (odds.rounds > 1)
        duel_explain(inquiry, &odds.later.duel);
    fill_round(&odds, &odds.first);
    fill_round(&odds, &odds.later);

    open_round(&odds.first, duel->full_wounds);
    fight_round(&odds, (OpenRound){&odds.first, duel->full_wounds, &(double){1}, 1});
    int32_t left[2];
    for (left[THE_UNIT] = duel->full_wounds[THE_UNIT]; left[THE_UNIT] > 0; left[THE_UNIT]--)
        for (left[THE_ENEMY] = duel->full_wounds[THE_ENEMY]; left[THE_ENEMY] > 0; left[THE_ENEMY]--)
            visit_state(&odds, left);

    for (int outcome = 0; outcome <= UNDECIDED; outcome++)
        inquiry_chance(inquiry, outcome, odds.outcomes[outcome]);
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        int32_t models = duel->fighters[side].models;
        for (int32_t wounds = 0; wounds <= duel->full_wounds[side]; wounds++)
            odds.losses[side][models - duellist(duel, side, wounds).models] += odds.ended[side][wounds];
        report_spread(inquiry, side == THE_UNIT ? "unit_losses" : "enemy_losses", odds.losses[side], models + 1);
    }
    report_spread(inquiry, "rounds", odds.lengths, odds.rounds + 1);
}
