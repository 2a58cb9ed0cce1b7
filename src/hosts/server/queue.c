#include "hosts/server/queue.h"

typedef enum JobState { JOB_WAITING, JOB_RUNNING, JOB_DONE, JOB_STOPPED, JOB_FAILED } JobState;
static const char *const STATE_NAMES[] = {"waiting", "running", "done", "stopped", "failed"};

/* What only an unfinished job needs. It is counted, since a batch may still be in play when its job is stopped. */
typedef struct Labour {
    Work work;
    hm_experiment *experiment; /* NULL until it is begun */
    int64_t deadline;
    const char *language;
} Labour;

/* Counted too, since it may be forgotten as soon as it is over. */
typedef struct Job {
    SeatToken token;
    /* Held while the experiment deals, takes or reports, but not while it plays. Take it before the queue's lock. */
    GMutex labour_lock;
    Labour *labour; /* NULL once it is over */
    /* Under the queue's lock. */
    JobState state;
    bool cancelled;
    double done;
    json_t *remarks;    /* {warnings} or {error} */
    char *result, *csv; /* as text, since the largest sweep's JSON is ten times the size as a tree */
} Job;

struct JobQueue {
    Limits limits;
    GMutex lock;
    GCond changed;
    GPtrArray *jobs; /* the oldest first */
    bool stopping;
};

static void labour_clear(void *pointer)
{
    Labour *labour = pointer;
    hm_experiment_free(labour->experiment);
    labour->work.release(labour->work.context);
}

static void labour_release(Labour *labour)
{
    g_atomic_rc_box_release_full(labour, labour_clear);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Labour, labour_release)

static void job_clear(void *pointer)
{
    Job *job = pointer;
    g_clear_pointer(&job->labour, labour_release);
    g_mutex_clear(&job->labour_lock);
    json_decref(job->remarks);
    hm_free(job->result);
    hm_free(job->csv);
}

static void job_release(void *job)
{
    g_atomic_rc_box_release_full(job, job_clear);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_release)

#define HOLD(mutex) g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(mutex)

/* The list of jobs. */

JobQueue *queue_new(const Limits *limits)
{
    JobQueue *queue = g_new(JobQueue, 1);
    *queue = (JobQueue){*limits, .jobs = g_ptr_array_new_with_free_func(job_release)};
    g_mutex_init(&queue->lock);
    g_cond_init(&queue->changed);
    return queue;
}

void queue_free(JobQueue *queue)
{
    g_ptr_array_unref(queue->jobs);
    g_mutex_clear(&queue->lock);
    g_cond_clear(&queue->changed);
    g_free(queue);
}

static Job *first_between(const JobQueue *queue, JobState least, JobState most)
{
    for (guint index = 0; index < queue->jobs->len; index++) {
        Job *job = queue->jobs->pdata[index];
        if (job->state >= least && job->state <= most)
            return job;
    }
    return NULL;
}

static int count_unfinished(const JobQueue *queue)
{
    int count = 0;
    for (guint index = 0; index < queue->jobs->len; index++)
        count += ((const Job *)queue->jobs->pdata[index])->state <= JOB_RUNNING;
    return count;
}

bool queue_add(JobQueue *queue, Work work, SeatToken *token)
{
    HOLD(&queue->lock);
    if (count_unfinished(queue) >= queue->limits.jobs_queued) {
        work.release(work.context);
        return false;
    }
    if (queue->jobs->len >= (guint)queue->limits.jobs_kept)
        g_ptr_array_remove(queue->jobs, first_between(queue, JOB_DONE, JOB_FAILED));
    /* One core is left for the games. */
    work.plan.threads = MAX(1, (int)g_get_num_processors() - 1);
    Job *job = g_atomic_rc_box_new0(Job);
    job->token = *token = token_draw();
    job->labour = g_atomic_rc_box_new(Labour);
    *job->labour = (Labour){work, .language = hm_language()};
    g_mutex_init(&job->labour_lock);
    g_ptr_array_add(queue->jobs, job);
    g_cond_signal(&queue->changed);
    return true;
}

/* The caller releases it. */
static Job *job_of(JobQueue *queue, const char *token)
{
    HOLD(&queue->lock);
    for (guint index = 0; index < queue->jobs->len; index++)
        if (token_is(&((Job *)queue->jobs->pdata[index])->token, token))
            return g_atomic_rc_box_acquire(queue->jobs->pdata[index]);
    return NULL;
}

char *queue_report(JobQueue *queue, const char *token, char **csv)
{
    g_autoptr(Job) job = job_of(queue, token);
    if (!job)
        return NULL;
    HOLD(&queue->lock);
    if (csv)
        *csv = g_strdup(job->csv);
    g_autoptr(json_t) report = json_pack("{sssf}", "state", STATE_NAMES[job->state], "done", job->done);
    json_object_update(report, job->remarks);
    g_autofree char *members = json_dumps(report, JSON_COMPACT | JSON_EMBED | JSON_REAL_PRECISION(15));
    return g_strconcat("{", members, job->result ? ",\"result\":" : "", job->result ? job->result : "", "}", NULL);
}

bool queue_await(JobQueue *queue, SeatToken *token)
{
    HOLD(&queue->lock);
    const Job *job = NULL;
    while (!queue->stopping && !(job = first_between(queue, JOB_WAITING, JOB_RUNNING)))
        g_cond_wait(&queue->changed, &queue->lock);
    if (job)
        *token = job->token;
    return job != NULL;
}

/* The labour of one job. fail(), conclude() and resume() are called with its labour_lock held. */

static json_t *warnings_of(const hm_study *study, bool is_late)
{
    json_t *warnings = json_array();
    for (size_t index = 0; hm_study_warning(study, index); index++)
        json_array_append_new(warnings, json_string(hm_study_warning(study, index)));
    if (hm_study_was_stopped(study) && is_late)
        json_array_append_new(warnings,
                              json_string(_("It ran out of time. The figures are of the battles played so far.")));
    return json_pack("{so}", "warnings", warnings);
}

static bool is_late(const Labour *labour)
{
    return g_get_monotonic_time() >= labour->deadline;
}

static void fail(JobQueue *queue, Job *job, const hm_error *error)
{
    g_clear_pointer(&job->labour, labour_release);
    HOLD(&queue->lock);
    job->remarks = json_pack("{ss}", "error", hm_error_message(error));
    job->state = JOB_FAILED;
}

static void conclude(JobQueue *queue, Job *job)
{
    g_autoptr(Labour) labour = g_steal_pointer(&job->labour);
    if (labour->experiment)
        hm_experiment_abandon(labour->experiment);
    hm_study *study = labour->experiment ? hm_experiment_study(labour->experiment) : NULL;
    JobState state = study && !hm_study_was_stopped(study) ? JOB_DONE : JOB_STOPPED;
    json_t *remarks = study ? warnings_of(study, is_late(labour)) : NULL;
    char *result = study ? hm_study_report(study, HM_JSON) : NULL;
    char *csv = study ? hm_study_csv(study) : NULL;
    hm_study_free(study);

    HOLD(&queue->lock);
    job->remarks = remarks;
    job->result = result;
    job->csv = csv;
    job->state = state;
}

/* Whether it has an experiment to go on with. It also has this thread speak the job's language. */
static bool resume(JobQueue *queue, Job *job)
{
    Labour *labour = job->labour;
    if (!labour)
        return false;
    hm_set_language(labour->language);
    g_mutex_lock(&queue->lock);
    bool cancelled = job->cancelled;
    job->state = JOB_RUNNING;
    g_mutex_unlock(&queue->lock);
    /* Whoever cancelled it may be kept from the lock for as long as this thread goes on taking it. */
    if (cancelled) {
        conclude(queue, job);
        return false;
    }
    if (labour->experiment)
        return true;
    g_autoptr(hm_error) error = NULL;
    labour->deadline = g_get_monotonic_time() + queue->limits.job_microseconds;
    labour->experiment = labour->work.begin(labour->work.context, &labour->work.plan, &error);
    if (error)
        fail(queue, job, error);
    return !error;
}

void queue_stop(JobQueue *queue, const char *token)
{
    g_autoptr(Job) job = job_of(queue, token);
    if (!job)
        return;
    g_mutex_lock(&queue->lock);
    job->cancelled = true;
    g_mutex_unlock(&queue->lock);
    HOLD(&job->labour_lock);
    const char *language = hm_language();
    resume(queue, job);
    hm_set_language(language);
}

void queue_stop_all(JobQueue *queue)
{
    g_mutex_lock(&queue->lock);
    queue->stopping = true;
    g_cond_signal(&queue->changed);
    const Job *oldest = first_between(queue, JOB_WAITING, JOB_RUNNING);
    SeatToken token = oldest ? oldest->token : (SeatToken){0};
    g_mutex_unlock(&queue->lock);
    queue_stop(queue, token.text);
}

bool queue_deal(JobQueue *queue, const char *token, hm_batch *batch)
{
    g_autoptr(Job) job = job_of(queue, token);
    if (!job)
        return false;
    HOLD(&job->labour_lock);
    g_autoptr(hm_error) error = NULL;
    if (resume(queue, job) && !hm_experiment_deal(job->labour->experiment, batch, &error))
        fail(queue, job, error);
    return job->labour != NULL;
}

static Labour *labour_to_play(JobQueue *queue, Job *job)
{
    HOLD(&job->labour_lock);
    return resume(queue, job) ? g_atomic_rc_box_acquire(job->labour) : NULL;
}

GBytes *queue_play(JobQueue *queue, const char *token, hm_batch batch)
{
    g_autoptr(Job) job = job_of(queue, token);
    g_autoptr(Labour) labour = job ? labour_to_play(queue, job) : NULL;
    if (!labour)
        return NULL;
    g_autoptr(hm_error) error = NULL;
    size_t size = 0;
    void *bytes = hm_experiment_play(labour->experiment, batch, &size, &error);
    if (bytes)
        return g_bytes_new_with_free_func(bytes, size, hm_free, bytes);
    HOLD(&job->labour_lock);
    if (job->labour)
        fail(queue, job, error);
    return NULL;
}

void queue_take(JobQueue *queue, const char *token, const void *bytes, size_t size)
{
    g_autoptr(Job) job = job_of(queue, token);
    if (!job)
        return;
    HOLD(&job->labour_lock);
    if (!resume(queue, job))
        return;
    g_autoptr(hm_error) error = NULL;
    hm_experiment *experiment = job->labour->experiment;
    if (!hm_experiment_take(experiment, bytes, size, &error)) {
        fail(queue, job, error);
        return;
    }
    double done = hm_experiment_progress(experiment);
    g_mutex_lock(&queue->lock);
    job->done = done;
    g_mutex_unlock(&queue->lock);
    if (hm_experiment_is_over(experiment) || (done > 0 && is_late(job->labour)))
        conclude(queue, job);
}
