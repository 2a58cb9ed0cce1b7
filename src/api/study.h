/* What stands behind a study's handle. */
#pragma once

#include "api/bridge.h"
#include "render/study/findings.h"

#include <hetman/simulation.h>

static inline hm_study *as_study(Findings *findings)
{
    return (hm_study *)findings;
}

/* One unit moves the odds of a whole army only a little, so costing it takes more. */
enum { USUAL_BATTLES = 1000, USUAL_COSTING_BATTLES = 4000 };

bool read_plan(const hm_plan *given, int64_t usual_battles, RunPlan *plan, hm_error **error);
