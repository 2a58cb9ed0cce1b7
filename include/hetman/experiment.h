/* A simulation or a sweep whose battles the caller shares out, among workers that cannot wait for each other.
 *
 * The owner deals batches. Each worker has a twin, an experiment made from the same arguments by the same release, with
 * which it plays a batch into bytes. The owner takes those back in any order. The result is that of hm_simulate() or
 * hm_sweep(), which are these calls in a loop. */
#ifndef HETMAN_EXPERIMENT_H
#define HETMAN_EXPERIMENT_H

#include <hetman/balance.h>

HM_BEGIN_DECLS

typedef struct hm_experiment hm_experiment;

/* Both copy the plan, but never call its `progress`. Free the first before its scenario. */
hm_experiment *hm_experiment_new(const hm_scenario *scenario, const hm_plan *plan, hm_error **error);
hm_experiment *hm_experiment_new_sweep(const hm_subject *subject, const char *const *keys, const hm_plan *plan,
                                       hm_error **error);
void hm_experiment_free(hm_experiment *experiment);

/* `count` battles from number `first` on, all at one point of a sweep. A simulation has only point 0. */
typedef struct hm_batch {
    uint32_t point, first, count;
} hm_batch;

/* The next batch, sized by the latest ones to take a fifth of a second. It is empty while no more are wanted: ask again
 * when one comes back, or at once if none is out, since a sweep first checks its points, a few in each call. */
bool hm_experiment_deal(hm_experiment *experiment, hm_batch *batch, hm_error **error);
/* Plays a batch or any part of one, on the plan's threads. Release the bytes with hm_free(). One thread may be in this
 * function while another calls the rest, so an owner can also be its own worker. */
void *hm_experiment_play(hm_experiment *experiment, hm_batch batch, size_t *size, hm_error **error);
/* Has that function fail from now on, within one order or roll if it is under way. The figures so far remain. */
void hm_experiment_abandon(hm_experiment *experiment);
/* A battle that comes twice counts once. Bytes that are damaged, were not dealt, or have another seed, sweep or
 * deployment are refused as bad input, and change nothing. */
bool hm_experiment_take(hm_experiment *experiment, const void *bytes, size_t size, hm_error **error);

/* From 0 to 1. It is 0 only while there are no figures. */
double hm_experiment_progress(const hm_experiment *experiment);
bool hm_experiment_is_over(const hm_experiment *experiment);
/* The figures of all battles before the first that is missing, as a stopped study unless it is over. NULL if there are
 * none, as a new battle has until it is over. */
hm_study *hm_experiment_study(const hm_experiment *experiment);

HM_END_DECLS

#endif
