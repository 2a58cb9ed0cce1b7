/* Simulations, worked one at a time at the lowest priority, and on all cores but one. */
#pragma once

#include "hosts/server/folder.h"
#include "hosts/server/server.h"

#include <hetman/simulation.h>

typedef struct Work {
    /* Runs on the queue's thread, in the language of whoever added it. */
    hm_study *(*run)(void *context, const hm_plan *plan, hm_error **error);
    void *context;
    GDestroyNotify release;
    hm_plan plan;
} Work;

typedef struct JobQueue JobQueue;

JobQueue *queue_new(const Limits *limits);
void queue_stop_all(JobQueue *queue);
void queue_free(JobQueue *queue);

/* Takes the work's context. False if too many jobs are unfinished. */
bool queue_add(JobQueue *queue, Work work, SeatToken *token);
/* {state, done, result?, warnings?, error?}, or NULL if there is no such job. `csv` gets the result's, if any. */
json_t *queue_report(JobQueue *queue, const char *token, char **csv);
void queue_stop(JobQueue *queue, const char *token);
