/* Exact odds as a study: one answer with its whole distributions, or a grid of answers. */
#pragma once

#include "render/answer.h"
#include "render/study/findings.h"
#include "studies/sweep.h"

/* The text is that of `answer`, and the JSON that of `itemised`. */
Findings *answer_findings(const Answer *answer, const Answer *itemised, const char *facts);

/* `cells` have no spreads. `shown` is a value's name, or outcomes to add up with commas between, or NULL. */
Findings *odds_grid_findings(const Question *question, const char *facts, const Grid *grid, const Odds *cells,
                             const char *shown, GError **error);

/* "enemy_flees" as "Enemy flees", which the caller frees. */
char *name_as_title(const char *name);
