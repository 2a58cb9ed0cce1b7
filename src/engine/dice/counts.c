#include "engine/dice/counts.h"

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
