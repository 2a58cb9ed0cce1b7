#include "engine/dice/distribution.h"

/* Works outward from the likeliest count and scales afterwards, so that no power of a chance can underflow. */
void binomial_capped(int32_t tries, double chance, int32_t cap, double *chances)
{
    for (int32_t count = 0; count <= cap; count++)
        chances[count] = 0;
    if (chance <= 0 || chance >= 1) {
        chances[chance <= 0 ? 0 : lesser(tries, cap)] = 1;
        return;
    }

    const double negligible = 1e-40;
    double odds = chance / (1 - chance);
    int32_t mode = lesser((int32_t)((tries + 1) * chance), tries);
    double total = 0;
    double weight = 1;
    for (int32_t count = mode; count <= tries && weight > negligible; count++) {
        chances[lesser(count, cap)] += weight;
        total += weight;
        weight *= odds * (tries - count) / (count + 1);
    }
    weight = 1;
    for (int32_t count = mode; count > 0 && weight > negligible; count--) {
        weight *= count / (odds * (tries - count + 1));
        chances[lesser(count - 1, cap)] += weight;
        total += weight;
    }
    for (int32_t count = 0; count <= cap; count++)
        chances[count] /= total;
}

static double sum_chance(Dice dice, int32_t sum)
{
    if (sum < dice.count || sum > dice.count * dice.sides)
        return 0;
    if (dice.count == 0)
        return 1;
    double chance = 0;
    for (int32_t face = 1; face <= dice.sides; face++)
        chance += sum_chance((Dice){dice.count - 1, dice.sides}, sum - face);
    return chance / dice.sides;
}

double total_chance(const Check *check, int32_t total)
{
    return sum_chance(check->dice, total - check->modifier);
}

enum { MOST_DICE_LISTED = 5000 };

/* Counts on past the end of the list. */
static void list_result(ResultChance *results, int32_t *count, int32_t result, double chance)
{
    if (chance > 1e-20 && (*count)++ < MOST_RESULTS)
        results[*count - 1] = (ResultChance){result, chance};
}

/* Each number of successes is split by how many of them are on the top face. */
static void list_handful(const Check *check, ResultChance *results, int32_t *count)
{
    double successes[MOST_DICE_LISTED + 1];
    double tops[MOST_DICE_LISTED + 1];
    double top_share = check_top_chance(check) / check_chance(check);
    binomial_capped(check->dice.count, check_chance(check), check->dice.count, successes);
    for (int32_t reached = 0; reached <= check->dice.count; reached++) {
        int32_t most = top_share > 0 && successes[reached] > 0 ? reached : 0;
        binomial_capped(most, top_share, most, tops);
        for (int32_t top = 0; top <= most; top++)
            list_result(results, count, reached + top * (check->tops_apart ? TOP_WEIGHT : 1),
                        successes[reached] * tops[top]);
    }
}

static void list_totals(const Check *check, ResultChance *results, int32_t *count)
{
    double sums[MOST_RESULTS];
    double scratch[3 * MOST_RESULTS];
    int32_t most = check->dice.count * check->dice.sides;
    counts_of_amount(sums, (Amount){.dice = check->dice}, most, scratch);
    for (int32_t sum = 0; sum <= most; sum++)
        list_result(results, count, sum + check->modifier, sums[sum]);
}

int32_t check_results(const Check *check, ResultChance results[MOST_RESULTS])
{
    int32_t count = 0;
    if (check->form == CHECK_AT_MOST || check->form == CHECK_REACH) {
        list_result(results, &count, 0, 1 - check_chance(check));
        list_result(results, &count, 1, check_chance(check));
    } else if (check->form == CHECK_AT_LEAST && check->dice.count <= MOST_DICE_LISTED) {
        list_handful(check, results, &count);
    } else if (check->form == CHECK_TOTAL && check->dice.count * check->dice.sides < MOST_RESULTS) {
        list_totals(check, results, &count);
    }
    return count <= MOST_RESULTS ? count : 0;
}

void counts_set(double *chances, int32_t count, int32_t cap)
{
    for (int32_t index = 0; index <= cap; index++)
        chances[index] = 0;
    chances[lesser(count, cap)] = 1;
}

void counts_risk(double *chances, double chance, int32_t cap)
{
    for (int32_t count = 0; count <= cap; count++)
        chances[count] *= chance;
    chances[0] += 1 - chance;
}

/* Works downward, so that each chance moves only onto counts that are already done. */
void counts_add(double *restrict sum, const double *restrict other, int32_t cap)
{
    const double negligible = 1e-40;
    int32_t highest = cap;
    while (highest > 0 && other[highest] < negligible)
        highest--;
    for (int32_t count = cap; count >= 0; count--) {
        double chance = sum[count];
        sum[count] = 0;
        for (int32_t added = 0; chance >= negligible && added <= highest; added++)
            sum[lesser(count + added, cap)] += chance * other[added];
    }
}

void counts_add_times(double *sum, const double *each, Amount times, int32_t cap, double *scratch)
{
    for (int32_t done = 0; done < times.fixed; done++)
        counts_add(sum, each, cap);
    if (times.dice.count == 0)
        return;

    double *for_face = scratch;
    double *for_die = scratch + cap + 1;
    counts_set(for_face, 0, cap);
    counts_set(for_die, 0, cap);
    for_die[0] = 0;
    for (int32_t face = 1; face <= times.dice.sides; face++) {
        counts_add(for_face, each, cap);
        for (int32_t count = 0; count <= cap; count++)
            for_die[count] += for_face[count] / times.dice.sides;
    }
    for (int32_t done = 0; done < times.dice.count; done++)
        counts_add(sum, for_die, cap);
}

void counts_of_amount(double *chances, Amount amount, int32_t cap, double *scratch)
{
    counts_set(chances, amount.fixed, cap);
    counts_set(scratch, 1, cap);
    counts_add_times(chances, scratch, (Amount){.dice = amount.dice}, cap, scratch + cap + 1);
}

double counts_mean(const double *chances, int32_t cap)
{
    double mean = 0;
    for (int32_t count = 0; count <= cap; count++)
        mean += count * chances[count];
    return mean;
}

/* A die scores 0, 1 or 2, so n dice have the generating function P = f^n, with f = none + one x + two x^2. From
 * P'f = n f'P, each chance follows from the two before it. Every term is positive up to a count of n, so no digits are
 * lost; counts above n are reached in the same way from the top. */

static const double NEGLIGIBLE = 1e-20, TOO_LARGE = 1e100;

typedef struct Die {
    double none, one, two;
} Die;

/* Weights in proportion to the chances, at origin[0], origin[step], origin[2 * step] and on. */
typedef struct Slope {
    double *origin;
    ptrdiff_t step;
    int32_t first, last;
} Slope;

static double *weight_at(const Slope *slope, int32_t count)
{
    return slope->origin + count * slope->step;
}

/* Drops the start that has become negligible beside `peak`, and scales the rest. */
static void rescale(Slope *slope, double peak, double factor)
{
    while (*weight_at(slope, slope->first) < peak * NEGLIGIBLE)
        *weight_at(slope, slope->first++) = 0;
    for (int32_t count = slope->first; count <= slope->last; count++)
        *weight_at(slope, count) *= factor;
}

/* Climbs from a count of 0 to `end`, or until the weights have died away. */
static void climb(Slope *slope, Die die, int32_t dice, int32_t end)
{
    double before = 0;
    double weight = *slope->origin = 1;
    double peak = 1;
    for (int32_t count = 0; count < end && weight + before > peak * NEGLIGIBLE; count++) {
        double share = 1 / (die.none * (count + 1));
        double next = die.one * (dice - count) * share * weight + die.two * (2 * dice - count + 1) * share * before;
        before = weight;
        weight = *weight_at(slope, ++slope->last) = next;
        peak = weight > peak ? weight : peak;
        if (peak > TOO_LARGE) {
            rescale(slope, peak, 1 / peak);
            before /= peak;
            weight /= peak;
            peak = 1;
        }
    }
    rescale(slope, peak, 1);
}

/* The two slopes are matched over two counts, because where only the top face scores every odd count is impossible. */
static int32_t add_upper_slope(double *weights, Die die, int32_t dice)
{
    double seam = weights[dice - 1] + weights[dice];
    Slope upper = {weights + 2 * (ptrdiff_t)dice, -1};
    climb(&upper, (Die){die.two, die.one, die.none}, dice, dice + 1);
    rescale(&upper, 0, seam / (weights[dice - 1] + weights[dice]));
    return 2 * dice - upper.first;
}

Successes successes_of(const Check *check, double *zeroed)
{
    int32_t dice = check->dice.count;
    int32_t misses = check_target(check) - 1;
    int32_t doubles = check->top_counts_twice;
    Die die = {misses, check->dice.sides - misses - doubles, doubles};

    Slope slope = {zeroed, 1};
    climb(&slope, die, dice, dice);
    if (doubles && slope.last == dice)
        slope.last = add_upper_slope(zeroed, die, dice);
    Successes successes = {zeroed, slope.first, slope.last};
    rescale(&slope, 0, 1 / successes_between(successes, slope.first, slope.last));
    return successes;
}

double successes_between(Successes successes, int32_t low, int32_t high)
{
    double chance = 0;
    for (int32_t count = greater(low, successes.first); count <= lesser(high, successes.last); count++)
        chance += successes.chances[count];
    return chance;
}

double successes_mean(Successes successes)
{
    double mean = 0;
    for (int32_t count = successes.first; count <= successes.last; count++)
        mean += count * successes.chances[count];
    return mean;
}
