/* A scenario set out for a simulation: as it stands, or in each arrangement of a swapped one. */
#pragma once

#include "formats/scenario.h"
#include "studies/simulation/tally.h"

/* A scenario set out again in one of the arrangements of a swapped simulation. A unit whose listed place is closed to
 * it there loses that place, and deploys itself. */
LoadedScenario *scenario_swapped(const LoadedScenario *original, int32_t arrangement, GError **error);

typedef struct Lineup {
    Battle openings[ARRANGEMENTS]; /* only the first, unless it is swapped */
    const Staff *staffs;
    LoadedScenario *swapped[ARRANGEMENTS];
} Lineup;

/* It borrows the scenario. `warnings` may be NULL. */
Lineup *lineup_new(const LoadedScenario *loaded, bool swap, GPtrArray *warnings, GError **error);
void lineup_free(Lineup *lineup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lineup, lineup_free)
