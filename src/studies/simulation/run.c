/* Battles are played in batches, in any order, and then tallied in their own. So a batch may be as large as suits the
 * machine, and the point at which a run is precise enough is still the same everywhere. */
#include "studies/simulation/run.h"

#include <glib.h>
#include <math.h>
#include <omp.h>

enum { BATCH_BYTES = 1 << 20, BATTLES_BETWEEN_LOOKS = 100 };
#define BATCH_SECONDS 0.2

typedef struct Runner {
    const RunPlan *plan;
    const Battle *openings;
    const PlayerKind *players;
    int32_t threads, ranks;
    int64_t total;
    char *trials;
    size_t trial_size;
} Runner;

static void merge(const Runner *runner, void *bytes, size_t size)
{
    if (runner->ranks > 1)
        runner->plan->team.merge(runner->plan->team.context, bytes, size);
}

static Trial *trial_at(const Runner *runner, int64_t index)
{
    return (Trial *)(runner->trials + (size_t)index * runner->trial_size);
}

static void play_numbered(const Runner *runner, uint32_t number, void *block, Trial *trial)
{
    const RunPlan *plan = runner->plan;
    if (plan->swap)
        trial_play(&runner->openings[number % ARRANGEMENTS], runner->players, swapped_seed(plan->seed, number), block,
                   trial);
    else
        trial_play(runner->openings, runner->players, (Seed){plan->seed, number}, block, trial);
}

static void play_batch(const Runner *runner, int64_t first, int64_t count)
{
    memset(runner->trials, 0, (size_t)count * runner->trial_size);
#pragma omp parallel num_threads(runner->threads)
    {
        void *block = g_malloc(trial_memory_size(runner->openings));
#pragma omp for schedule(guided) nowait
        for (int64_t index = runner->plan->team.rank; index < count; index += runner->ranks)
            play_numbered(runner, (uint32_t)(first + index), block, trial_at(runner, index));
        g_free(block);
    }
    merge(runner, runner->trials, (size_t)count * runner->trial_size);
}

static bool is_done(const Runner *runner, const Tally *tally)
{
    double wanted = runner->plan->precision;
    return tally->battles == runner->total ||
           (wanted > 0 && tally->battles > 0 && tally->battles % BATTLES_BETWEEN_LOOKS == 0 &&
            tally_precision(tally) <= wanted);
}

static bool report_progress(const Runner *runner, const Tally *tally)
{
    const RunPlan *plan = runner->plan;
    double done = is_done(runner, tally) ? 1 : (double)tally->battles / (double)runner->total;
    done = fmax(done, fmin(pow(plan->precision / tally_precision(tally), 2), 1));
    bool stop = plan->progress && !plan->progress(plan->context, (plan->run + done) / greater(plan->runs, 1));
    merge(runner, &stop, sizeof stop);
    return !stop;
}

static int64_t whole_sets(int64_t battles, int32_t set_size)
{
    return (battles + set_size - 1) / set_size * set_size;
}

/* The first rank's clock decides for all. */
static int64_t next_batch(const Runner *runner, const Tally *tally, double wanted)
{
    double fewest = 2.0 * runner->threads * runner->ranks;
    int64_t most = (int64_t)(BATCH_BYTES / runner->trial_size) / ARRANGEMENTS * ARRANGEMENTS;
    int64_t count = whole_sets((int64_t)fmin(fmax(wanted, fewest), (double)most), tally->set_size);
    count = runner->plan->team.rank == 0 ? MIN(count, runner->total - tally->battles) : 0;
    merge(runner, &count, sizeof count);
    return count;
}

static RunEnd play_all(const Runner *runner, Tally *tally)
{
    enum { FASTEST_GROWTH = 8 };
    for (double wanted = 0; !is_done(runner, tally);) {
        int64_t count = next_batch(runner, tally, wanted);
        double start = omp_get_wtime();
        play_batch(runner, tally->battles, count);
        wanted = (double)count * fmin(BATCH_SECONDS / (omp_get_wtime() - start), FASTEST_GROWTH);
        for (int64_t index = 0; index < count && !is_done(runner, tally); index++) {
            if (!trial_at(runner, index)->finished)
                return RUN_ILLEGAL_ORDER;
            tally_add(tally, runner->openings, trial_at(runner, index));
        }
        if (!report_progress(runner, tally))
            return RUN_STOPPED;
    }
    return RUN_COMPLETE;
}

Simulation simulate(const Battle *openings, const PlayerKind players[SIDES], const RunPlan *plan)
{
    Tally *tally = tally_new(openings, plan->swap ? ARRANGEMENTS : 1);
    Runner runner = {plan,
                     openings,
                     players,
                     .threads = plan->threads ? plan->threads : omp_get_max_threads(),
                     .ranks = greater(plan->team.size, 1),
                     .total = whole_sets(plan->battles, tally->set_size),
                     .trials = g_malloc(BATCH_BYTES),
                     .trial_size = trial_size(openings)};
    RunEnd ending = play_all(&runner, tally);
    g_free(runner.trials);
    return (Simulation){ending, tally};
}
