/* A simulation for every combination of some keys' values. */
#pragma once

#include "studies/axis.h"
#include "studies/draft.h"
#include "studies/study.h"

/* A Summary for each cell, or for those reached before a stop. Every cell is checked before any is played. */
GArray *sweep_play(const Draft *draft, const Grid *grid, Series *series, GError **error);
/* The scenario that one cell plays. Each of `settings` is KEY=VALUE. */
LoadedScenario *sweep_point(const Draft *draft, const char *const *settings, GError **error);
