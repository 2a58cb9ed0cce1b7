/* Chooses which candidates to simulate, until one has the odds that were asked for or the work allowed is done. */
#pragma once

#include "studies/cells.h"
#include "studies/generate/forecast.h"
#include "studies/generate/mission.h"

/* The first few proposals share their mission and kind of country, so that each is as likely as the next to be kept. */
enum { PROPOSALS = 12, ALIKE_PROPOSALS = 5, TILTS = 2 * MOST_TILT + 1, CANDIDATES = PROPOSALS * TILTS };

static inline uint32_t cell_of(Candidate candidate)
{
    return (uint32_t)(candidate.proposal * TILTS + candidate.tilt + MOST_TILT);
}

static inline Candidate candidate_in(uint32_t cell)
{
    return (Candidate){(int32_t)cell / TILTS, (int32_t)cell % TILTS - MOST_TILT};
}

typedef struct EveningTask {
    int32_t share;   /* of the wins, in a hundred, for the first side */
    Candidate start; /* which can be made */
    bool only_measures;
    /* The units of a candidate's battle, or 0 if it cannot be made. */
    int32_t (*count_units)(void *context, Candidate candidate);
    void *context;
} EveningTask;

typedef struct Evening Evening;

/* The caller frees it. */
Evening *evening_new(const EveningTask *task);
/* As Cells' plan_tour. */
void evening_plan(Evening *evening, const GArray *summaries, Tour *tour);
/* These two are for when it has planned an empty tour. The odds are of the seed's first battles. */
Candidate evening_choice(const Evening *evening);
const Summary *evening_odds(const Evening *evening, const GArray *summaries);
