#include "studies/simulation/batch.h"

#include <string.h>
#ifdef _OPENMP
#include <omp.h>
#endif

void plan_merge(const RunPlan *plan, void *bytes, size_t size)
{
    if (plan->team.size > 1)
        plan->team.merge(plan->team.context, bytes, size);
}

static int32_t threads_of(const RunPlan *plan G_GNUC_UNUSED)
{
#ifdef _OPENMP
    return plan->threads ? plan->threads : omp_get_max_threads();
#else
    return 1;
#endif
}

int64_t plan_fewest_battles(const RunPlan *plan)
{
    /* With two each, a thread whose battle is short has another to go on with. */
    int64_t threads = (int64_t)threads_of(plan) * greater(plan->team.size, 1);
    int64_t fewest = plan->team.rank > 0 ? 0 : threads > 1 ? 2 * threads : 1;
    plan_merge(plan, &fewest, sizeof fewest);
    return fewest;
}

size_t batch_size(const PlayedBatch *played)
{
    return sizeof *played + played->batch.count * trial_size(played->end_count);
}

PlayedBatch *batch_play(const Battle *openings, const Staff staffs[SIDES], const RunPlan *plan, Batch batch,
                        int32_t end_count, const atomic_bool *abandoned)
{
    int64_t start = g_get_monotonic_time();
    PlayedBatch heading = {.batch = batch, .end_count = end_count};
    PlayedBatch *played = memcpy(g_malloc0(batch_size(&heading)), &heading, sizeof heading);
    int32_t ranks = greater(plan->team.size, 1);
#pragma omp parallel num_threads(threads_of(plan))
    {
        void *block = g_malloc(trial_memory_size(openings));
#pragma omp for schedule(guided) nowait
        for (int64_t index = plan->team.rank; index < batch.count; index += ranks) {
            uint32_t number = (uint32_t)(batch.first + index);
            Seed seed = plan->swap ? swapped_seed(plan->seed, number) : (Seed){plan->seed, number};
            trial_play(&openings[plan->swap ? number % ARRANGEMENTS : 0], staffs, seed, block,
                       batch_trial(played, index), end_count, abandoned);
        }
        g_free(block);
    }
    plan_merge(plan, played->trials, batch_size(played) - sizeof *played);
    played->microseconds = plan->team.rank == 0 ? MAX(g_get_monotonic_time() - start, 1) : 0;
    plan_merge(plan, &played->microseconds, sizeof played->microseconds);
    return played;
}

static Digest seal_of(const PlayedBatch *played, Digest stamp)
{
    for (size_t at = sizeof played->seal; at < batch_size(played); at += sizeof(int64_t)) {
        int64_t word = 0;
        memcpy(&word, (const char *)played + at, sizeof word);
        stamp = digest_add(stamp, word);
    }
    return stamp;
}

void batch_seal(PlayedBatch *played, Digest stamp)
{
    played->seal = seal_of(played, stamp);
}

static bool is_moderate(int64_t thousandths)
{
    return thousandths > -(INT64_C(1) << 56) && thousandths < INT64_C(1) << 56;
}

/* The tally uses these as indices and adds them up, and anyone can forge a seal. */
static bool is_sound(const Trial *trial, int32_t end_count)
{
    for (const UnitEnd *end = trial->ends; end < trial->ends + end_count; end++)
        if (!is_moderate(end->earned) || end->models < 0 || (uint32_t)end->broke > 1)
            return false;
    return trial->winner >= NO_SIDE && trial->winner < SIDES && trial->turns >= 0 && is_moderate(trial->scores[0]) &&
           is_moderate(trial->scores[1]);
}

PlayedBatch *batch_read(const void *bytes, size_t size, int32_t end_count, Digest stamp)
{
    PlayedBatch heading;
    if (size < sizeof heading)
        return NULL;
    memcpy(&heading, bytes, sizeof heading);
    if (heading.end_count != end_count || heading.microseconds <= 0 ||
        size - sizeof heading != (uint64_t)heading.batch.count * trial_size(end_count))
        return NULL;
    g_autofree PlayedBatch *played = g_memdup2(bytes, size);
    for (int64_t index = 0; index < played->batch.count; index++)
        if (!is_sound(batch_trial(played, index), end_count))
            return NULL;
    return played->seal == seal_of(played, stamp) ? g_steal_pointer(&played) : NULL;
}
