/* Plays a run of battles on every core and rank, into bytes that depend on neither. */
#pragma once

#include "studies/simulation/tally.h"

#include <glib.h>

/* Processes that all make the same calls, and share the battles. */
typedef struct Team {
    int32_t rank, size;
    /* Leaves every rank with the bitwise OR of all ranks' bytes. */
    void (*merge)(void *context, void *bytes, size_t size);
    void *context;
} Team;

typedef struct RunPlan {
    uint64_t seed;
    int64_t battles;  /* rounded up to whole sets */
    double precision; /* to stop early at, or 0 */
    int32_t threads;  /* 0 for every core */
    bool swap;
    /* Optional. Hears how much is done, from 0 to 1, and returns false to stop. */
    bool (*progress)(void *context, double done);
    void *context;
    Team team; /* zeroed, to work alone */
    /* Which of a study's runs this is, so that progress is that of the whole. */
    int32_t run, runs;
} RunPlan;

/* Leaves every rank with the bitwise OR of all ranks' bytes. */
void plan_merge(const RunPlan *plan, void *bytes, size_t size);
/* The fewest battles that keep every thread of every rank busy, as the first rank reckons it. */
int64_t plan_fewest_battles(const RunPlan *plan);

/* Battles in a row, all of one cell of a sweep. A simulation has only cell 0. */
typedef struct Batch {
    uint32_t cell, first, count;
} Batch;

typedef struct PlayedBatch {
    Digest seal; /* of all that follows, and of the study that it is for */
    Batch batch;
    int32_t end_count;    /* in each trial */
    int64_t microseconds; /* that it took, by the first rank's clock */
    char trials[];
} PlayedBatch;

static inline Trial *batch_trial(const PlayedBatch *played, int64_t index)
{
    return (Trial *)(played->trials + (size_t)index * trial_size(played->end_count));
}

size_t batch_size(const PlayedBatch *played);
/* There is an opening for each arrangement if the plan swaps, and otherwise one. The caller seals and frees it. */
PlayedBatch *batch_play(const Battle *openings, const Staff staffs[SIDES], const RunPlan *plan, Batch batch,
                        int32_t end_count, const atomic_bool *abandoned);

/* `stamp` tells one study from another. */
void batch_seal(PlayedBatch *played, Digest stamp);
/* A copy for the caller to free, or NULL unless the bytes are a whole batch that was sealed with this stamp. */
PlayedBatch *batch_read(const void *bytes, size_t size, int32_t end_count, Digest stamp);
