#include "studies/generate/forecast.h"

#include "engine/base/powers.h"

#include <math.h>
#include <stdlib.h>

/* What is expected of log-odds before any battle: their rise for a step of tilt, and then standard deviations. */
static const double USUAL_SLOPE = 0.025;
static const double SHARED_OFFSET = 0.9, OWN_OFFSET = 1.3;
static const double SHARED_SLOPE = 0.008, OWN_SLOPE = 0.01;
static const double WALK_A_STEP = 0.15;

static double squared(double value)
{
    return value * value;
}

static double covariance(Candidate one, Candidate other)
{
    double tilts = one.tilt * other.tilt;
    double shared = squared(SHARED_OFFSET) + squared(SHARED_SLOPE) * tilts;
    if (one.proposal != other.proposal)
        return shared;
    int32_t common_steps = tilts > 0 ? lesser(abs(one.tilt), abs(other.tilt)) : 0;
    return shared + squared(OWN_OFFSET) + squared(OWN_SLOPE) * tilts + squared(WALK_A_STEP) * common_steps;
}

/* `weights` gets how much each sample's surprise bears on the candidate. */
static Belief weigh(const Forecast *forecast, Candidate candidate, double weights[MAX_SAMPLES])
{
    Belief belief = {USUAL_SLOPE * candidate.tilt, covariance(candidate, candidate)};
    for (int32_t index = 0; index < forecast->count; index++) {
        double rest = covariance(candidate, forecast->sampled[index]);
        for (int32_t earlier = 0; earlier < index; earlier++)
            rest -= weights[earlier] * forecast->factor[index][earlier];
        weights[index] = rest / forecast->factor[index][index];
        belief.mean += weights[index] * forecast->surprises[index];
        belief.variance -= squared(weights[index]);
    }
    return belief;
}

void forecast_add(Forecast *forecast, const Sample *sample)
{
    /* Half a win each keeps a clean sweep finite. */
    double wins = (double)sample->wins[0] + 0.5;
    double losses = (double)sample->wins[1] + 0.5;
    int32_t index = forecast->count;
    Belief expected = weigh(forecast, sample->candidate, forecast->factor[index]);
    double spread = sqrt(expected.variance + 1 / wins + 1 / losses);
    forecast->factor[index][index] = spread;
    double surprise = log_odds(wins, losses) - expected.mean;
    /* A clean sweep shows only that the odds are at least so long. */
    bool is_as_foreseen = (sample->wins[1] == 0 && surprise < 0) || (sample->wins[0] == 0 && surprise > 0);
    forecast->surprises[index] = is_as_foreseen ? 0 : surprise / spread;
    forecast->sampled[forecast->count++] = sample->candidate;
}

Belief forecast_of(const Forecast *forecast, Candidate candidate)
{
    double weights[MAX_SAMPLES];
    return weigh(forecast, candidate, weights);
}

double log_odds(double wins, double losses)
{
    return natural_log(wins / losses);
}

/* The logistic curve, stretched to lie within 0.01 of the normal one. */
static double chance_beyond(double deviations)
{
    enum { GREATEST_EXPONENT = 700 };
    static const double STRETCH = 1.702;
    double decay = natural_power(-fmin(fabs(deviations) * STRETCH, GREATEST_EXPONENT));
    return (deviations > 0 ? decay : 1) / (1 + decay);
}

double chance_within(Belief belief, double target, double tolerance)
{
    double miss = fabs(belief.mean - target);
    double spread = sqrt(belief.variance);
    return chance_beyond((miss - tolerance) / spread) - chance_beyond((miss + tolerance) / spread);
}
