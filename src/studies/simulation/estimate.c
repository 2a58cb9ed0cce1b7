#include "studies/simulation/estimate.h"

#include <math.h>

Estimate estimate_share(double share, double trials)
{
    double pull = Z_95 * Z_95 / trials;
    double centre = (share + pull / 2) / (1 + pull);
    double reach = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return (Estimate){share, share > 0 ? centre - reach : 0, share < 1 ? centre + reach : 1};
}

double moments_mean(const Moments *moments)
{
    return moments->sum / moments->count;
}

static double variance_of(const Moments *moments)
{
    double scatter = moments->squares - moments->sum * moments_mean(moments);
    return fmax(scatter, 0) / (moments->count - 1);
}

Estimate estimate_mean(const Moments *moments)
{
    double mean = moments_mean(moments);
    double reach = moments->count > 1 ? Z_95 * sqrt(variance_of(moments) / moments->count) : NAN;
    return (Estimate){mean, mean - reach, mean + reach};
}
