/* Finds the weights by which prices best foretell simulated battles. An army's log-odds of winning are taken to rise
 * with the log of its price over its enemy's, and to fall with the log of the points that it was listed at, which are
 * what the enemy scores. A fit that overlooked the second would overshoot. */
#pragma once

#include "engine/battle/price.h"

#include <glib.h>

/* Pairs of armies, as their units were measured, and how each pair came out. */
typedef struct Evidence Evidence;

/* `prices` is the ruleset's prices_key(). The scale is set by a `standard` unit, which is to cost `points`. */
Evidence *evidence_new(const Key *prices, const Measures *standard, double points);
void evidence_free(Evidence *evidence);
/* A pair's units are added first, each with its listed points, and then the first side's share of its battles. */
void evidence_add_unit(Evidence *evidence, int32_t side, const Measures *measures, double points);
void evidence_close_pair(Evidence *evidence, double merit);
int32_t evidence_pair_count(const Evidence *evidence);

/* A weight that the evidence says little about stays near what it was. */
PriceWeights weights_refitted(const Evidence *evidence, const PriceWeights *before);
