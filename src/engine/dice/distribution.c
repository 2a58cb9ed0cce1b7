#include "engine/dice/distribution.h"

#include "engine/dice/counts.h"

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
