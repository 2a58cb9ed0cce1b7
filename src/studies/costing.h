/* A unit is worth the points of priced troops that would serve an army as well in its place. */
#pragma once

#include "studies/crossing.h"
#include "studies/draft.h"

/* A unit of a draft. */
typedef struct Pick {
    const Draft *draft;
    UnitId id;
} Pick;

static inline const Unit *picked(Pick pick)
{
    return &pick.draft->loaded->opening.units[pick.id];
}

/* One side of a reference scenario, and the troops that are the measure there. */
typedef struct Reference {
    const Draft *draft;
    int32_t side;
    Pick troops;
} Reference;

/* Both sides of each draft. `troops` names a unit of `home`; with NULL each army is measured in its own plainest. */
GArray *references_of(const GPtrArray *drafts, const Draft *home, const char *troops, GError **error);

/* Probes by points. Each share is a half, plus what the armies win with the troops, less what they win with the unit.
 */
GArray *cost_unit(Pick unit, const GArray *references, Series *series, GError **error);
