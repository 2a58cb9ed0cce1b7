/* Simulations and sweeps, worked one at a time. The queue plays no battle unasked: the server's thread deals, plays and
 * takes its batches, and in a browser they are played by other workers. */
#pragma once

#include "hosts/server/folder.h"
#include "hosts/server/server.h"

#include <hetman/experiment.h>

typedef struct Work {
    /* Called when the job's turn comes. The experiment may borrow from the context. */
    hm_experiment *(*begin)(void *context, const hm_plan *plan, hm_error **error);
    void *context;
    GDestroyNotify release;
    hm_plan plan;
} Work;

typedef struct JobQueue JobQueue;

JobQueue *queue_new(const Limits *limits);
void queue_free(JobQueue *queue);

/* Takes the work's context. The job speaks the caller's language. False if too many jobs are unfinished. */
bool queue_add(JobQueue *queue, Work work, SeatToken *token);
/* The JSON {state, done, result?, warnings?, error?}, or NULL if there is no such job. `csv` gets the result's, if any.
 */
char *queue_report(JobQueue *queue, const char *token, char **csv);
/* Ends a job at once, with the figures so far. A batch that is still being played is abandoned. */
void queue_stop(JobQueue *queue, const char *token);

/* For whoever has the battles played. */

/* Waits for an unfinished job, and gives the oldest. False once queue_stop_all() has been called. */
bool queue_await(JobQueue *queue, SeatToken *token);
/* Stops the job that is running, and lets no other begin. */
void queue_stop_all(JobQueue *queue);
/* The batch may be empty, as from hm_experiment_deal(). False if the job is over, as it is after any failure. */
bool queue_deal(JobQueue *queue, const char *token, hm_batch *batch);
/* For one thread at a time. NULL if the job is over. */
GBytes *queue_play(JobQueue *queue, const char *token, hm_batch batch);
void queue_take(JobQueue *queue, const char *token, const void *bytes, size_t size);
