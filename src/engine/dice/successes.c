/* A die scores 0, 1 or 2, so n dice have the generating function P = f^n, with f = none + one x + two x^2. From
 * P'f = n f'P, each chance follows from the two before it. Every term is positive up to a count of n, so no digits are
 * lost; counts above n are reached in the same way from the top. */
#include "engine/dice/successes.h"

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
