/* The exact odds of a clash, and what is said of it. */
#include "systems/pool/clash.h"

/* A side's successes, with their running total: at_most[count] for a count from first to last. */
typedef struct Scores {
    Successes successes;
    const double *at_most;
} Scores;

static size_t score_room(const Pool *pool)
{
    return (size_t)check_greatest_result(&pool->roll) + 1;
}

size_t clash_odds_room(const Clash *clash)
{
    size_t room = 0;
    for (int side = 0; side < CLASH_SIDES; side++)
        room += 3 * score_room(&clash->pools[side]) + (size_t)clash->pools[side].blocks + 1;
    return room;
}

static double *take(double **memory, size_t count)
{
    *memory += count;
    return *memory - count;
}

static Scores scores_of(Successes successes, double *at_most)
{
    double total = 0;
    for (int32_t count = successes.first; count <= successes.last; count++)
        at_most[count] = total += successes.chances[count];
    return (Scores){successes, at_most};
}

static Scores certain_score(int32_t count, double *zeroed)
{
    zeroed[count] = 1;
    return (Scores){{zeroed, count, count}, zeroed};
}

/* The chance that `weight` times the enemy's successes exceed one's own by `lead` or more. */
static double chance_of_lead(const Scores *own, const Scores *enemy, int32_t weight, int32_t lead)
{
    const Successes *theirs = &enemy->successes;
    int32_t from = greater(theirs->first, divide_up(own->successes.first + lead, weight));
    int32_t sure_from = greater(from, divide_up(own->successes.last + lead, weight));
    int32_t until = lesser(sure_from, theirs->last + 1);
    double chance = 0;
    for (int32_t count = from; count < until; count++)
        chance += theirs->chances[count] * own->at_most[weight * count - lead];
    if (sure_from <= theirs->first)
        return 1;
    if (sure_from <= theirs->last)
        chance += enemy->at_most[theirs->last] - enemy->at_most[sure_from - 1];
    return chance < 1 ? chance : 1;
}

static void find_verdicts(const Scores scores[CLASH_SIDES], double verdicts[VERDICT_COUNT])
{
    const Successes *attacker = &scores[ATTACKER].successes;
    const Successes *defender = &scores[DEFENDER].successes;
    verdicts[ATTACKER_WINS] = chance_of_lead(&scores[DEFENDER], &scores[ATTACKER], 1, 1);
    verdicts[DEFENDER_WINS] = chance_of_lead(&scores[ATTACKER], &scores[DEFENDER], 1, 1);
    verdicts[CLASH_TIED] = 0;
    for (int32_t count = greater(attacker->first, defender->first); count <= lesser(attacker->last, defender->last);
         count++)
        verdicts[CLASH_TIED] += attacker->chances[count] * defender->chances[count];
}

/* By clash_losses(), a side loses k blocks or more when twice the enemy's successes lead its own by k divisors. That is
 * one sum for each k, in place of one for each pair of scores. Returns the mean. */
static double find_losses(const Clash *clash, int side, const Scores scores[CLASH_SIDES], double *chances)
{
    const Scores *own = &scores[side];
    const Scores *enemy = &scores[!side];
    int32_t fewest = clash_losses(clash, side, own->successes.last, enemy->successes.first);
    int32_t most = clash_losses(clash, side, own->successes.first, enemy->successes.last);
    double mean = fewest;
    double this_many = 1;
    for (int32_t lost = fewest; lost <= most; lost++) {
        double more = lost < most ? chance_of_lead(own, enemy, 2, (lost + 1) * clash->loss_divisor) : 0;
        chances[lost] = this_many > more ? this_many - more : 0;
        mean += more;
        this_many = more;
    }
    return mean;
}

ClashOdds clash_odds(const Clash *clash, const int32_t rolled[CLASH_SIDES], double *zeroed)
{
    ClashOdds odds;
    Scores priors[CLASH_SIDES];
    Scores scores[CLASH_SIDES];
    for (int side = 0; side < CLASH_SIDES; side++) {
        size_t room = score_room(&clash->pools[side]);
        odds.priors[side] = successes_of(&clash->pools[side].roll, take(&zeroed, room));
        priors[side] = scores_of(odds.priors[side], take(&zeroed, room));
        scores[side] = rolled[side] == NOT_ROLLED ? priors[side] : certain_score(rolled[side], take(&zeroed, room));
    }
    find_verdicts(priors, odds.prior_verdicts);
    find_verdicts(scores, odds.verdicts);
    for (int side = 0; side < CLASH_SIDES; side++) {
        double *losses = take(&zeroed, (size_t)clash->pools[side].blocks + 1);
        odds.mean_losses[side] = find_losses(clash, side, scores, losses);
        odds.losses[side] = losses;
    }
    return odds;
}

/* Rounded to one decimal place, for a note. */
static Decimal in_tenths(double value)
{
    return (Decimal)(value * 10 + 0.5) * (ONE / 10);
}

Note luck_note(const ClashOdds *odds, int side, int32_t successes, UnitId unit)
{
    Successes prior = odds->priors[side];
    Decimal mean = in_tenths(successes_mean(prior));
    bool high = successes >= divide_up(mean, ONE);
    double chance = high ? successes_between(prior, successes, prior.last) : successes_between(prior, 0, successes);
    Decimal percent = in_tenths(100 * chance);
    NoteId id = percent == 0 ? P2_FREAK_ROLL : high ? P2_HIGH_ROLL : P2_LOW_ROLL;
    return NOTE(id, unit, NO_UNIT, successes, mean, percent);
}

static Note verdict_chance_note(const ClashOdds *odds, Verdict verdict)
{
    Decimal percent = in_tenths(100 * odds->prior_verdicts[verdict]);
    NoteId id = percent == 0 ? P6_FREAK_CHANCE : percent == WHOLE(100) ? P6_SAFE_CHANCE : P6_CHANCE;
    return NOTE(id, NO_UNIT, NO_UNIT, percent);
}

void tell_pool(ClashTeller teller, const Clash *clash, int side, const Detachment *detachment, bool quick)
{
    const Pool *pool = &clash->pools[side];
    UnitId unit = teller.units[side];
    if (detachment_heroes(detachment) > 0)
        teller.tell(teller.listener, NOTE(P1_HEROES, unit, NO_UNIT, detachment_heroes(detachment)));
    teller.tell(teller.listener, NOTE(P4_POOL, unit, NO_UNIT, pool->blocks, pool->worth.modifier, pool->full_dice));
    if (quick)
        teller.tell(teller.listener, NOTE(P9_QUICK, unit, NO_UNIT, pool->roll.dice.count));
}

void tell_odds(ClashTeller teller, const ClashOdds *odds)
{
    const double *chances = odds->prior_verdicts;
    const UnitId *units = teller.units;
    teller.tell(teller.listener,
                NOTE(P6_ODDS, units[ATTACKER], units[DEFENDER], in_tenths(100 * chances[ATTACKER_WINS]),
                     in_tenths(100 * chances[DEFENDER_WINS]), in_tenths(100 * chances[CLASH_TIED])));
    teller.tell(teller.listener, NOTE(P6_MEAN_LOSSES, units[ATTACKER], units[DEFENDER],
                                      in_tenths(odds->mean_losses[ATTACKER]), in_tenths(odds->mean_losses[DEFENDER])));
}

void tell_result(ClashTeller teller, const PoolRules *rules, const Clash *clash, const ClashOdds *odds,
                 const int32_t successes[CLASH_SIDES])
{
    const UnitId *units = teller.units;
    ClashResult result = clash_result(clash, successes);
    int first = result.verdict == DEFENDER_WINS ? DEFENDER : ATTACKER;
    teller.tell(teller.listener, NOTE(result.verdict == CLASH_TIED ? P6_TIED : P6_WON, units[first], units[!first],
                                      successes[first], successes[!first]));
    if (odds)
        teller.tell(teller.listener, verdict_chance_note(odds, result.verdict));
    for (int side = 0; side < CLASH_SIDES; side++) {
        NoteId wear = result.wear[side] > 0 ? P7_WEAR : P7_NO_WEAR;
        NoteId fate = !result.broken[side] ? wear : rules->broken == BROKEN_OUT ? P8_OUT : P8_BROKEN;
        teller.tell(teller.listener,
                    NOTE(P6_LOSSES, units[side], NO_UNIT, result.losses[side], clash->pools[side].blocks));
        if (result.losses[side] < clash->pools[side].blocks)
            teller.tell(teller.listener, NOTE(fate, units[side], NO_UNIT, result.wear[side]));
    }
}
