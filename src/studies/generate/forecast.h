/* What the battles played so far say of every candidate, played or not. A candidate's log-odds are taken to be a line
 * in its tilt plus a random walk, partly shared among proposals: a Gaussian process. */
#pragma once

#include "engine/base/basics.h"

/* A proposal is one drawing of all that a request leaves open. A candidate is a proposal at some tilt. */
typedef struct Candidate {
    int32_t proposal, tilt;
    int32_t head_start; /* which a forecast knows nothing of: its samples have none */
} Candidate;

/* The battles that each side has won with a candidate. */
typedef struct Sample {
    Candidate candidate;
    int64_t wins[2];
} Sample;

enum { MAX_SAMPLES = 64 };

typedef struct Forecast {
    int32_t count;
    Candidate sampled[MAX_SAMPLES];
    double factor[MAX_SAMPLES][MAX_SAMPLES]; /* Cholesky's, of the samples' covariance */
    double surprises[MAX_SAMPLES];           /* each sample's, given those before it, in standard deviations */
} Forecast;

/* Of the first side's log-odds. */
typedef struct Belief {
    double mean, variance;
} Belief;

/* A forecast begins zeroed. */
void forecast_add(Forecast *forecast, const Sample *sample);
Belief forecast_of(const Forecast *forecast, Candidate candidate);

/* These use no function of libm but sqrt, whose results alone are the same everywhere. */
double log_odds(double wins, double losses);
double chance_within(Belief belief, double target, double tolerance);
