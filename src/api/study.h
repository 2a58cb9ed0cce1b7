/* What stands behind a study's handle. */
#pragma once

#include "api/bridge.h"
#include "report/study/findings.h"

#include <hetman/study.h>

static inline hm_study *as_study(Findings *findings)
{
    return (hm_study *)findings;
}
