/* The scenarios that an experiment plays, and in what order. A cell is one of them, known by its number. */
#pragma once

#include "studies/study.h"

/* Battles in a row of one cell. Battle K has the same dice in every cell, so `first` chooses between common dice and
 * fresh ones. If the plan swaps, `first` and `battles` are multiples of ARRANGEMENTS. */
typedef struct Visit {
    uint32_t cell, first, battles;
} Visit;

/* Visits that are decided on together, and so can be played at the same time. */
typedef struct Tour {
    GArray *visits;
    const Tally *last; /* of the visit before them, if there was one */
    double done;       /* how much of all the work is over when they are. It is given as 1 */
} Tour;

static inline void tour_add(Tour *tour, Visit visit)
{
    g_array_append_val(tour->visits, visit);
}

typedef struct Cells {
    uint32_t count;
    /* From the number and what never changes in the context, since a twin calls it too, and another thread may be in
     * `plan_tour` meanwhile. NULL on error. */
    LoadedScenario *(*make)(const void *context, uint32_t cell, GError **error);
    /* Optional. It is called first, and whenever a tour has been played, with a Summary for each visit so far. It adds
     * the next visits, or after the first tour none to end the experiment. No battle of a cell may be visited twice.
     * Without it there is one tour of every cell, with the plan's battles. */
    bool (*plan_tour)(void *context, const GArray *summaries, Tour *tour, GError **error);
    void *context;
    Digest stamp;    /* tells these cells from any others */
    bool checks_all; /* every cell is made before any is played, for its errors and warnings */
    bool cost_alike; /* a battle takes about as long in one cell as in another */
} Cells;
