/* How the API begins a study. */
#pragma once

#include "api/bridge.h"
#include "studies/study.h"

#include <hetman/balance.h>

enum { USUAL_BATTLES = 1000 };

/* The caller clears the series, even after a refusal. */
bool begin_series(Series *series, const hm_plan *plan, int64_t usual_battles, hm_error **error);
/* An army file states no ruleset, and then has `usual_ruleset`, which may be NULL. */
Baseline *open_subject(const hm_subject *subject, const char *usual_ruleset, Series *series, hm_error **error);
