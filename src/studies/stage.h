/* A scenario set out again in one of the arrangements of a swapped simulation. */
#pragma once

#include "formats/scenario.h"
#include "studies/simulation/arrangement.h"

typedef struct Variant {
    LoadedScenario loaded; /* it borrows most of this from the original */
    int32_t displaced;     /* units whose listed place is closed to them on this ground, and that deploy themselves */
} Variant;

Variant *stage_new(const LoadedScenario *original, int32_t arrangement, GError **error);
void stage_free(Variant *stage);
