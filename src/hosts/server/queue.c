#include "hosts/server/queue.h"

#include <sys/resource.h>

typedef enum JobState { JOB_WAITING, JOB_RUNNING, JOB_DONE, JOB_STOPPED, JOB_FAILED } JobState;
static const char *const STATE_NAMES[] = {"waiting", "running", "done", "stopped", "failed"};

typedef struct Job {
    JobQueue *queue;
    SeatToken token;
    Work work;
    const char *language;
    int64_t deadline;
    /* Under the queue's lock. */
    JobState state;
    bool cancelled;
    double done;
    json_t *outcome; /* {result, warnings} or {error} */
    char *csv;
} Job;

struct JobQueue {
    Limits limits;
    GThread *worker;
    GMutex lock;
    GCond changed;
    GPtrArray *jobs; /* the oldest first */
    bool stopping;
};

static void job_free(void *pointer)
{
    Job *job = pointer;
    if (job->work.context)
        job->work.release(job->work.context);
    json_decref(job->outcome);
    hm_free(job->csv);
    g_free(job);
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

static bool note_progress(void *context, double done)
{
    Job *job = context;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&job->queue->lock);
    job->done = done;
    return done >= 1 || (!job->cancelled && !job->queue->stopping && g_get_monotonic_time() < job->deadline);
}

static json_t *study_json(const Job *job, const hm_study *study)
{
    json_t *warnings = json_array();
    for (size_t index = 0; hm_study_warning(study, index); index++)
        json_array_append_new(warnings, json_string(hm_study_warning(study, index)));
    if (hm_study_was_stopped(study) && g_get_monotonic_time() >= job->deadline)
        json_array_append_new(warnings,
                              json_string(_("It ran out of time. The figures are of the battles played so far.")));
    return json_pack("{soso}", "result", parsed(hm_study_report(study, HM_JSON)), "warnings", warnings);
}

static void run_job(Job *job)
{
    hm_plan plan = job->work.plan;
    plan.threads = MAX(1, (int)g_get_num_processors() - 1);
    plan.progress = note_progress;
    plan.context = job;
    job->deadline = g_get_monotonic_time() + job->queue->limits.job_microseconds;
    hm_set_language(job->language);
    g_autoptr(hm_error) error = NULL;
    hm_study *study = job->work.run(job->work.context, &plan, &error);
    g_clear_pointer(&job->work.context, job->work.release);
    json_t *outcome = study ? study_json(job, study) : json_pack("{ss}", "error", hm_error_message(error));
    char *csv = study ? hm_study_csv(study) : NULL;
    JobState state = !study ? JOB_FAILED : hm_study_was_stopped(study) ? JOB_STOPPED : JOB_DONE;
    hm_study_free(study);

    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&job->queue->lock);
    job->outcome = outcome;
    job->csv = csv;
    job->state = state;
    job->done = state == JOB_DONE ? 1 : job->done;
}

/* NULL when it is time to stop. */
static Job *await_job(JobQueue *queue)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&queue->lock);
    Job *job = NULL;
    while (!queue->stopping && !(job = first_between(queue, JOB_WAITING, JOB_WAITING)))
        g_cond_wait(&queue->changed, &queue->lock);
    if (job)
        job->state = JOB_RUNNING;
    return job;
}

static void *work_on(void *queue)
{
    /* On Linux this is the thread's priority, and the threads that it starts inherit it. */
    enum { NICEST = 19 };
    setpriority(PRIO_PROCESS, 0, NICEST);
    for (Job *job = NULL; (job = await_job(queue));)
        run_job(job);
    return NULL;
}

JobQueue *queue_new(const Limits *limits)
{
    JobQueue *queue = g_new(JobQueue, 1);
    *queue = (JobQueue){*limits, .jobs = g_ptr_array_new_with_free_func(job_free)};
    g_mutex_init(&queue->lock);
    g_cond_init(&queue->changed);
    queue->worker = g_thread_new("jobs", work_on, queue);
    return queue;
}

void queue_stop_all(JobQueue *queue)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&queue->lock);
    queue->stopping = true;
    g_cond_signal(&queue->changed);
}

void queue_free(JobQueue *queue)
{
    queue_stop_all(queue);
    g_thread_join(queue->worker);
    g_ptr_array_unref(queue->jobs);
    g_mutex_clear(&queue->lock);
    g_cond_clear(&queue->changed);
    g_free(queue);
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
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&queue->lock);
    if (count_unfinished(queue) >= queue->limits.jobs_queued) {
        work.release(work.context);
        return false;
    }
    if (queue->jobs->len >= (guint)queue->limits.jobs_kept)
        g_ptr_array_remove(queue->jobs, first_between(queue, JOB_DONE, JOB_FAILED));
    *token = token_draw();
    Job *job = g_new(Job, 1);
    *job = (Job){queue, *token, work, hm_language()};
    g_ptr_array_add(queue->jobs, job);
    g_cond_signal(&queue->changed);
    return true;
}

static Job *job_of(const JobQueue *queue, const char *token)
{
    for (guint index = 0; index < queue->jobs->len; index++)
        if (token_is(&((Job *)queue->jobs->pdata[index])->token, token))
            return queue->jobs->pdata[index];
    return NULL;
}

json_t *queue_report(JobQueue *queue, const char *token, char **csv)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&queue->lock);
    const Job *job = job_of(queue, token);
    if (!job)
        return NULL;
    json_t *report = json_pack("{sssf}", "state", STATE_NAMES[job->state], "done", job->done);
    if (job->outcome)
        json_object_update_new(report, json_deep_copy(job->outcome));
    if (csv)
        *csv = g_strdup(job->csv);
    return report;
}

void queue_stop(JobQueue *queue, const char *token)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&queue->lock);
    Job *job = job_of(queue, token);
    if (!job)
        return;
    job->cancelled = true;
    if (job->state == JOB_WAITING)
        job->state = JOB_STOPPED;
}
