/* Exact chances of whole-number results, in the caller's memory. */
#pragma once

#include "engine/dice/check.h"

/* Fills chances[0..cap] for the successes in `tries`; the last entry takes all from `cap` up. */
void binomial_capped(int32_t tries, double chance, int32_t cap, double *chances);

/* The chance that a CHECK_TOTAL comes to exactly `total`. */
double total_chance(const Check *check, int32_t total);
