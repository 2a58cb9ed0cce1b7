/* Many battles. The result is the same for any number of threads or ranks. */
#ifndef HETMAN_SIMULATION_H
#define HETMAN_SIMULATION_H

#include <hetman/scenario.h>
#include <hetman/study.h>

HM_BEGIN_DECLS

#define HM_BATTLE_LIMIT 2000000000
#define HM_THREAD_LIMIT 1024

/* Processes that make the same calls with the same arguments, and share the battles. Each gets the whole result. */
typedef struct hm_team {
    int rank, size;
    /* Leaves every rank with the bitwise OR of all ranks' bytes. */
    void (*merge)(void *context, void *bytes, size_t size);
    void *context;
    uint64_t reserved[8];
} hm_team;

/* How to play each simulation. Zero is a fair value for every field, and a NULL plan is all zeros. */
typedef struct hm_plan {
    uint64_t seed;
    /* With 0, a thousand, or as many as `precision` takes. Battle K is that of hm_battle_new(scenario, seed, K). */
    uint32_t battles;
    /* Stops once each 95% interval reaches no more than this either way: 0.005 for half a percent. */
    double precision;
    /* Plays each set of dice from both edges and with both first turns, as hm_battle_new_swapped() does. `battles` is
     * rounded up to a multiple of four. */
    bool swap;
    int threads; /* 0 for every core */
    /* Called on the caller's thread several times a second, with how much is done from 0 to 1. False stops the work. */
    bool (*progress)(void *context, double done);
    void *context;
    const hm_team *team;
    uint64_t reserved[8];
} hm_plan;

hm_study *hm_simulate(const hm_scenario *scenario, const hm_plan *plan, hm_error **error);

HM_END_DECLS

#endif
