/* One unit against another, alone on open ground. */
#pragma once

#include "studies/crossing.h"
#include "studies/draft.h"

/* Probes of the unit's merit against the enemy, by its size. */
GArray *even_size(const Draft *draft, UnitId unit, UnitId enemy, Series *series, GError **error);
/* A Summary for each unit of the first side against each of the second, as far as was reached before a stop. */
GArray *match_ups(const Draft *draft, Series *series, GError **error);
