/* Chooses which candidates to simulate, until a head start would give one the odds that were asked for, or the work
 * allowed is done. That one is then measured on fresh dice, since it was chosen for how it looked on the others. */
#pragma once

#include "studies/cells.h"
#include "studies/generate/forecast.h"
#include "studies/generate/head_start.h"
#include "studies/generate/mission.h"

enum { PROPOSALS = 24 };
enum { TILTS = 2 * MOST_TILT + 1, HEAD_STARTS = 2 * MOST_HEAD_START + 1, CELLS = PROPOSALS * TILTS * HEAD_STARTS };

static inline uint32_t cell_of(Candidate candidate)
{
    return (uint32_t)((candidate.proposal * TILTS + candidate.tilt + MOST_TILT) * HEAD_STARTS + candidate.head_start +
                      MOST_HEAD_START);
}

static inline Candidate candidate_in(uint32_t cell)
{
    int32_t rest = (int32_t)cell / HEAD_STARTS;
    return (Candidate){rest / TILTS, rest % TILTS - MOST_TILT, (int32_t)cell % HEAD_STARTS - MOST_HEAD_START};
}

typedef struct EveningTask {
    int32_t share;   /* of the wins, in a hundred, for the first side */
    Candidate start; /* which can be made */
    bool only_measures;
    /* False if the candidate cannot be made. */
    bool (*size_up)(void *context, Candidate candidate, Stakes *stakes);
    void *context;
} EveningTask;

typedef struct Evening Evening;

Evening *evening_new(const EveningTask *task);
void evening_free(Evening *evening);
/* As Cells' plan_tour. The last visit is the measuring, and has the seed's first battles. */
void evening_plan(Evening *evening, Tour *tour);
/* These two are for when it has planned an empty tour. The second is share_above() of all the choice's battles. */
Candidate evening_choice(const Evening *evening);
double evening_miss(const Evening *evening);
