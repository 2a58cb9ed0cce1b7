#include "hosts/server/job_thread.h"

#include "hosts/server/call.h"

#include <sys/resource.h>

struct JobThread {
    JobQueue *queue;
    GThread *thread;
};

static void play_batch(JobQueue *queue, const char *job)
{
    hm_batch batch;
    if (!queue_deal(queue, job, &batch) || batch.count == 0)
        return;
    g_autoptr(GBytes) played = queue_play(queue, job, batch);
    if (played)
        queue_take(queue, job, g_bytes_get_data(played, NULL), g_bytes_get_size(played));
}

static void *work_on(void *queue)
{
    /* On Linux this is the thread's priority, and the threads that it starts inherit it. */
    enum { NICEST = 19 };
    setpriority(PRIO_PROCESS, 0, NICEST);
    for (SeatToken job; queue_await(queue, &job);)
        play_batch(queue, job.text);
    return NULL;
}

JobThread *job_thread_start(Server *server)
{
    return g_memdup2(&(JobThread){server->queue, g_thread_new("jobs", work_on, server->queue)}, sizeof(JobThread));
}

void job_thread_stop(JobThread *thread)
{
    queue_stop_all(thread->queue);
    g_thread_join(thread->thread);
    g_free(thread);
}
