#pragma once

#include "render/study/findings.h"
#include "studies/sweep.h"

Findings *sweep_findings(const Scenario *scenario, const Grid *grid, const GArray *summaries, const Series *series);
