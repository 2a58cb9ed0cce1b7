/* What stands behind a study's handle. */
#pragma once

#include "api/bridge.h"
#include "report/study/findings.h"

#include <hetman/simulation.h>

static inline hm_study *as_study(Findings *findings)
{
    return (hm_study *)findings;
}

bool read_plan(const hm_plan *given, Plan *plan, hm_error **error);
