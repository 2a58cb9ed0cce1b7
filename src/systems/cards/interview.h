/* Follows a unit's list (K2) at a real table, where each fact that a line needs is a yes or a no from the player. */
#pragma once

#include "systems/cards/lists.h"

/* Whether the fact holds of the enemy that the line has in mind; for a distance, whether it is within `limit`. */
typedef struct Poll {
    Fact fact;
    Aim aim;
    Length limit;
} Poll;

/* The line that applies, unless `pending` must be answered first. */
typedef struct InterviewProgress {
    const Line *line;
    bool is_pending;
    Poll pending;
} InterviewProgress;

enum { MAX_ANSWERS = 2 * FACT_COUNT };

/* `answers` are to the polls that earlier calls returned, in order. */
InterviewProgress interview_unit(const CardRules *rules, const Personality *personality, bool shoots,
                                 const bool *answers, int32_t answer_count);
/* The question to put. `inch` is an inch in the ruleset's own measure. */
Note poll_note(const CardRules *rules, Poll poll, Decimal inch);
