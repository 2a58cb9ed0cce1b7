/* A simulation of one scenario, or of many cells, under way: a state machine that never blocks. It deals batches of
 * battles, which it or any twin of it may play, and takes them back in any order. It tallies them in their own, so
 * neither the result nor the battle at which that is precise enough depends on how they were shared out. */
#pragma once

#include "studies/cells.h"

typedef struct Experiment Experiment;

/* Both copy the plan and the cells, borrow the rest, and add to `warnings` as they go. */
Experiment *experiment_new(const LoadedScenario *loaded, const RunPlan *plan, GPtrArray *warnings, GError **error);
Experiment *experiment_new_cells(const Cells *cells, const RunPlan *plan, GPtrArray *warnings);
void experiment_free(Experiment *experiment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Experiment, experiment_free)

/* The batch is empty if none is wanted yet. Cells that are checked first are checked a few in each call. */
bool experiment_deal(Experiment *experiment, Batch *batch, GError **error);
/* This changes nothing that the other functions read, so one thread may play while another calls those. */
PlayedBatch *experiment_play(Experiment *experiment, Batch batch, GError **error);
/* Playing fails from now on, even in the middle of a battle. */
void experiment_abandon(Experiment *experiment);
bool experiment_take(Experiment *experiment, const void *bytes, size_t size, GError **error);
/* Deals, plays and takes until it is over, or the plan's `progress` asks for a stop and so sets `stopped`. */
bool experiment_play_all(Experiment *experiment, bool *stopped, GError **error);

bool experiment_is_over(const Experiment *experiment);
/* From 0, while no battle has been tallied, to 1. */
double experiment_progress(const Experiment *experiment);
/* Of a simulation. */
const Tally *experiment_tally(const Experiment *experiment);
/* A Summary for each visit that has any battles, in order. The caller frees them. */
GArray *experiment_summaries(const Experiment *experiment);
