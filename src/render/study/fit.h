/* Prices that have been fitted or tested. */
#pragma once

#include "render/study/findings.h"
#include "studies/fit/fit.h"

/* The text is YAML, to put under a scenario's `house_rules`. */
Findings *fitted_findings(const Fit *fit, const Series *series);
/* There is a Summary for each pair that has been played. */
Findings *tested_findings(const Fit *fit, const GArray *summaries, const Series *series);
