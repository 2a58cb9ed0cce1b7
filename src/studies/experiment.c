#include "studies/experiment.h"

#include "engine/wording/translate.h"
#include "studies/lineup.h"

#include <math.h>

enum { BATCH_BYTES = 1 << 20, BATCHES_AHEAD = 16, BATTLES_BETWEEN_LOOKS = 100, CELLS_CHECKED_AT_ONCE = 16 };

/* A battle's position is its number, counting on from cell to cell. */
struct Experiment {
    RunPlan plan;
    const LoadedScenario *loaded; /* a sweep's is the baseline's */
    const Baseline *baseline;     /* with `grid`, only for a sweep */
    const Grid *grid;
    GPtrArray *warnings;
    int32_t cell_count, set_size, end_count;
    int64_t cell_battles, largest_batch;
    Digest stamp;

    /* Dealing. */
    int32_t cells_checked;
    int64_t dealt;        /* the position of the next battle to deal */
    int64_t fewest, pace; /* battles in a batch: at the least, and at present */

    /* Playing. */
    Lineup *lineup;
    LoadedScenario *cell; /* of a sweep: what the lineup was made of */
    uint32_t cell_number;
    atomic_bool abandoned;

    /* Tallying. */
    int64_t taken; /* the position of the first battle that is missing */
    GQueue early;  /* played batches from beyond that, in order */
    char *set;     /* the trials of the set that it is missing from */
    Tally *tally;
    GArray *summaries; /* of the cells that are complete */
};

static Digest stamp_of(const Experiment *experiment)
{
    Digest stamp = battle_digest(&experiment->loaded->opening);
    stamp = digest_add(digest_add(stamp, (int64_t)experiment->plan.seed), experiment->plan.swap);
    for (int32_t index = 0; experiment->grid && index < experiment->grid->axis_count; index++) {
        const Axis *axis = &experiment->grid->axes[index];
        stamp = digest_add(stamp, g_str_hash(axis->key));
        for (char **value = axis->values; *value; value++)
            stamp = digest_add(stamp, g_str_hash(*value));
    }
    return stamp;
}

static Experiment *begin(Experiment given)
{
    Experiment *experiment = g_memdup2(&given, sizeof given);
    int32_t set_size = experiment->set_size = given.plan.swap ? ARRANGEMENTS : 1;
    experiment->cell_battles = (given.plan.battles + set_size - 1) / set_size * set_size;
    experiment->largest_batch = (int64_t)(BATCH_BYTES / trial_size(given.end_count));
    experiment->stamp = stamp_of(experiment);
    experiment->fewest = plan_fewest_battles(&given.plan);
    experiment->set = g_malloc_n(set_size, trial_size(given.end_count));
    experiment->tally = tally_new(given.end_count, set_size);
    experiment->summaries = g_array_new(false, false, sizeof(Summary));
    return experiment;
}

Experiment *experiment_new(const LoadedScenario *loaded, const RunPlan *plan, GPtrArray *warnings, GError **error)
{
    Lineup *lineup = lineup_new(loaded, plan->swap, warnings, error);
    return lineup ? begin((Experiment){*plan, loaded, .warnings = warnings, .cell_count = 1, .cells_checked = 1,
                                       .end_count = loaded->opening.state->unit_count, .lineup = lineup})
                  : NULL;
}

/* A sweep reports on no unit, so its trials have no ends. */
Experiment *experiment_new_sweep(const Baseline *baseline, const Grid *grid, const RunPlan *plan, GPtrArray *warnings)
{
    return begin((Experiment){*plan, baseline->loaded, baseline, grid, warnings, grid->cell_count});
}

void experiment_free(Experiment *experiment)
{
    if (!experiment)
        return;
    lineup_free(experiment->lineup);
    scenario_free(experiment->cell);
    g_queue_clear_full(&experiment->early, g_free);
    g_free(experiment->set);
    g_free(experiment->tally);
    g_array_unref(experiment->summaries);
    g_free(experiment);
}

static int64_t position_of(const Experiment *experiment, const Batch *batch)
{
    return batch->cell * experiment->cell_battles + batch->first;
}

static bool is_part_of(const Experiment *experiment, const Batch *batch)
{
    return batch->cell < (uint32_t)experiment->cell_count && batch->count > 0 &&
           batch->count <= experiment->largest_batch &&
           (int64_t)batch->first + batch->count <= experiment->cell_battles;
}

/* Dealing. */

static bool check_cell(Experiment *experiment, int32_t cell, GError **error)
{
    g_autoptr(LoadedScenario) loaded = sweep_cell(experiment->baseline, experiment->grid, cell, error);
    for (guint index = 0; loaded && index < loaded->warnings->len; index++)
        warn_once(experiment->warnings, loaded->warnings->pdata[index]);
    g_autoptr(Lineup) lineup = loaded ? lineup_new(loaded, experiment->plan.swap, experiment->warnings, error) : NULL;
    return lineup != NULL;
}

bool experiment_deal(Experiment *experiment, Batch *batch, GError **error)
{
    *batch = (Batch){0};
    int32_t due = lesser(experiment->cells_checked + CELLS_CHECKED_AT_ONCE, experiment->cell_count);
    for (; experiment->cells_checked < due; experiment->cells_checked++)
        if (!check_cell(experiment, experiment->cells_checked, error))
            return false;
    int64_t cell = experiment->dealt / experiment->cell_battles;
    int64_t first = experiment->dealt % experiment->cell_battles;
    /* What comes back early has to be kept, so one slow batch must not let the rest run far ahead. */
    if (due < experiment->cell_count || cell == experiment->cell_count ||
        experiment->dealt - experiment->taken >= BATCHES_AHEAD * experiment->largest_batch)
        return true;
    /* One cell's battles may take a thousand times as long as another's. */
    if (first == 0)
        experiment->pace = 0;
    int64_t count = MIN(MAX(experiment->pace, experiment->fewest), experiment->largest_batch);
    *batch = (Batch){(uint32_t)cell, (uint32_t)first, (uint32_t)MIN(count, experiment->cell_battles - first)};
    experiment->dealt += batch->count;
    return true;
}

static void set_pace(Experiment *experiment, const PlayedBatch *played)
{
    enum { BATCH_MICROSECONDS = 200000, FASTEST_GROWTH = 8 };
    int64_t count = played->batch.count;
    if (played->batch.cell == experiment->dealt / experiment->cell_battles)
        experiment->pace = MIN(count * BATCH_MICROSECONDS / played->microseconds, count * FASTEST_GROWTH);
}

/* Playing. */

static bool line_up(Experiment *experiment, uint32_t cell, GError **error)
{
    if (experiment->lineup && experiment->cell_number == cell)
        return true;
    g_clear_pointer(&experiment->lineup, lineup_free);
    scenario_free(experiment->cell);
    experiment->cell = sweep_cell(experiment->baseline, experiment->grid, (int32_t)cell, error);
    experiment->cell_number = cell;
    experiment->lineup = experiment->cell ? lineup_new(experiment->cell, experiment->plan.swap, NULL, error) : NULL;
    return experiment->lineup != NULL;
}

PlayedBatch *experiment_play(Experiment *experiment, Batch batch, GError **error)
{
    if (!is_part_of(experiment, &batch))
        return refuse_null(error, NOWHERE, _("This simulation has no such batch of battles."));
    if (!line_up(experiment, batch.cell, error))
        return NULL;
    const Lineup *lineup = experiment->lineup;
    g_autofree PlayedBatch *played = batch_play(lineup->openings, lineup->staffs, &experiment->plan, batch,
                                                experiment->end_count, &experiment->abandoned);
    if (experiment->abandoned) {
        fail_with(error, _("The simulation was stopped."));
        return NULL;
    }
    batch_seal(played, experiment->stamp);
    return g_steal_pointer(&played);
}

void experiment_abandon(Experiment *experiment)
{
    experiment->abandoned = true;
}

/* Tallying. */

bool experiment_is_over(const Experiment *experiment)
{
    return experiment->summaries->len == (guint)experiment->cell_count;
}

static bool is_precise_enough(const Experiment *experiment)
{
    return tally_precision(experiment->tally) <= experiment->plan.precision;
}

static void close_cell(Experiment *experiment)
{
    if (experiment->plan.precision > 0 && !is_precise_enough(experiment))
        warn_once(experiment->warnings, _("The battles ran out before the precision was reached."));
    Summary summary = summarise(experiment->tally);
    g_array_append_val(experiment->summaries, summary);
    experiment->taken = experiment->summaries->len * experiment->cell_battles;
    experiment->dealt = MAX(experiment->dealt, experiment->taken);
    if (experiment_is_over(experiment))
        return;
    g_free(experiment->tally);
    experiment->tally = tally_new(experiment->end_count, experiment->set_size);
}

/* Only whole sets are tallied, so that the figures hold wherever it is stopped. */
static void add_trial(Experiment *experiment, const Trial *trial)
{
    Tally *tally = experiment->tally;
    size_t size = trial_size(experiment->end_count);
    memcpy(experiment->set + (size_t)(experiment->taken % experiment->set_size) * size, trial, size);
    if (++experiment->taken % experiment->set_size != 0)
        return;
    for (int32_t place = 0; place < experiment->set_size; place++)
        tally_add(tally, &experiment->loaded->opening, (const Trial *)(experiment->set + (size_t)place * size));
    bool looks = experiment->plan.precision > 0 && tally->battles % BATTLES_BETWEEN_LOOKS == 0;
    if (tally->battles == experiment->cell_battles || (looks && is_precise_enough(experiment)))
        close_cell(experiment);
}

/* It passes over the battles that it has already, and those of a cell that was precise enough without them. */
static bool add_batch(Experiment *experiment, const PlayedBatch *played, GError **error)
{
    int64_t start = position_of(experiment, &played->batch);
    while (experiment->taken < start + played->batch.count) {
        const Trial *trial = batch_trial(played, experiment->taken - start);
        if (!trial->finished)
            return fail_with(
                error, _("A player gave an illegal order in battle %jd of seed %ju. This is a fault in Hetman."),
                (intmax_t)(experiment->taken % experiment->cell_battles), (uintmax_t)experiment->plan.seed);
        add_trial(experiment, trial);
    }
    return true;
}

static int by_position(const void *one, const void *other, void *experiment)
{
    int64_t gap = position_of(experiment, &((const PlayedBatch *)one)->batch) -
                  position_of(experiment, &((const PlayedBatch *)other)->batch);
    return (gap > 0) - (gap < 0);
}

bool experiment_take(Experiment *experiment, const void *bytes, size_t size, GError **error)
{
    g_autofree PlayedBatch *played = batch_read(bytes, size, experiment->end_count, experiment->stamp);
    if (!played || !is_part_of(experiment, &played->batch) ||
        position_of(experiment, &played->batch) + played->batch.count > experiment->dealt)
        return refuse_at(error, NOWHERE,
                         _("Those battles are damaged, or are not a batch that this simulation dealt."));
    set_pace(experiment, played);
    g_queue_insert_sorted(&experiment->early, g_steal_pointer(&played), by_position, experiment);
    for (const PlayedBatch *next = NULL; (next = g_queue_peek_head(&experiment->early)) &&
                                         position_of(experiment, &next->batch) <= experiment->taken;) {
        if (!add_batch(experiment, next, error))
            return false;
        g_free(g_queue_pop_head(&experiment->early));
    }
    return true;
}

static bool is_within_a_cell(const Experiment *experiment)
{
    return !experiment_is_over(experiment) && experiment->tally->battles > 0;
}

double experiment_progress(const Experiment *experiment)
{
    double part = 0;
    if (is_within_a_cell(experiment))
        part = fmax((double)experiment->tally->battles / (double)experiment->cell_battles,
                    fmin(pow(experiment->plan.precision / tally_precision(experiment->tally), 2), 1));
    return (experiment->summaries->len + part) / experiment->cell_count;
}

const Tally *experiment_tally(const Experiment *experiment)
{
    return experiment->tally;
}

GArray *experiment_summaries(const Experiment *experiment)
{
    GArray *summaries = g_array_copy(experiment->summaries);
    if (is_within_a_cell(experiment)) {
        Summary summary = summarise(experiment->tally);
        g_array_append_val(summaries, summary);
    }
    return summaries;
}

/* All three in one process, or in each of a team's. */

static bool is_asked_to_stop(const RunPlan *plan, double done)
{
    bool stop = plan->progress && !plan->progress(plan->context, (plan->run + done) / greater(plan->runs, 1));
    plan_merge(plan, &stop, sizeof stop);
    return stop;
}

bool experiment_play_all(Experiment *experiment, bool *stopped, GError **error)
{
    for (*stopped = false; !*stopped && !experiment_is_over(experiment);) {
        Batch batch;
        if (!experiment_deal(experiment, &batch, error))
            return false;
        if (batch.count == 0)
            continue;
        g_autofree PlayedBatch *played = experiment_play(experiment, batch, error);
        if (!played || !experiment_take(experiment, played, batch_size(played), error))
            return false;
        double done = experiment_progress(experiment);
        *stopped = done > 0 && is_asked_to_stop(&experiment->plan, done);
    }
    return true;
}
