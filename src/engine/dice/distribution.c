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
