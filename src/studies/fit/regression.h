/* Finds the weights by which prices best foretell simulated battles. An army's log-odds of winning are taken to be in
 * proportion to the log of its price over its enemy's. */
#pragma once

#include "engine/battle/price.h"

#include <glib.h>

/* Pairs of armies, as their units were measured, and how each pair came out. */
typedef struct Evidence Evidence;

/* `prices` is the ruleset's prices_key(). */
Evidence *evidence_new(const Key *prices);
void evidence_free(Evidence *evidence);
/* A pair's units are added first, and then the first side's share of its battles. */
void evidence_add_unit(Evidence *evidence, int32_t side, const Measures *measures);
void evidence_close_pair(Evidence *evidence, double merit);
int32_t evidence_pair_count(const Evidence *evidence);

typedef struct PriceModel {
    PriceWeights weights;
    double slope; /* of the log-odds */
} PriceModel;

/* The best slope for these weights. */
PriceModel model_of_weights(const Evidence *evidence, const PriceWeights *weights);
/* A weight that the evidence says little about stays near the model's. `standard` is to cost `points`. */
PriceModel model_refitted(const Evidence *evidence, const PriceModel *model, const Measures *standard, double points);
/* By how much it is wrong about the first side's share, on average. */
double model_miss(const PriceModel *model, const Evidence *evidence);
