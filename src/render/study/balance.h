/* What `hetman sweep` and `hetman balance` found. */
#pragma once

#include "render/study/findings.h"
#include "studies/balance.h"
#include "studies/sweep.h"

Findings *sweep_findings(const Scenario *scenario, const Grid *grid, const GArray *summaries, const Series *series);

Findings *size_findings(BaselineUnit unit, BaselineUnit enemy, const GArray *probes, const Series *series);
Findings *cost_findings(BaselineUnit unit, const GArray *references, const GArray *probes, const Series *series);
Findings *match_up_findings(const Battle *opening, const GArray *summaries, const Series *series);
