#include "studies/experiment.h"

#include "engine/wording/translate.h"
#include "studies/lineup.h"

#include <math.h>

enum { BATCH_BYTES = 1 << 20, BATCHES_AHEAD = 16, BATTLES_BETWEEN_LOOKS = 100, CELLS_CHECKED_AT_ONCE = 16 };
enum { WORKERS_EXPECTED = 8 };

/* A battle's position is its number among all the experiment's, counting on from visit to visit. */
typedef struct PlacedVisit {
    Visit visit;
    int64_t start, end; /* positions */
} PlacedVisit;

typedef struct PlacedBatch {
    PlayedBatch *played;
    int64_t start;
} PlacedBatch;

struct Experiment {
    RunPlan plan;
    Cells cells;
    const Battle *opening; /* only of a simulation, which reports on each unit */
    GPtrArray *warnings;
    int32_t set_size, end_count;
    int64_t largest_batch;
    Digest stamp;

    /* Planning. */
    GArray *visits; /* of PlacedVisit */
    int64_t tour_start, tour_end;
    double done_before, done_after; /* the present tour */
    bool is_over;

    /* Dealing. */
    uint32_t cells_checked;
    guint visits_dealt;
    int64_t dealt;        /* the position of the next battle to deal */
    int64_t fewest, pace; /* battles in a batch: at the least, and at present */

    /* Playing. */
    Lineup *lineup;
    LoadedScenario *cell; /* what the lineup was made of, unless it is a simulation */
    uint32_t cell_number;
    atomic_bool abandoned;

    /* Tallying. */
    int64_t taken; /* the position of the first battle that is missing */
    GQueue early;  /* each PlacedBatch from beyond that, in order */
    char *set;     /* the trials of the set that it is missing from */
    Tally *tally;
    GArray *summaries; /* of the visits that are complete */
};

static Experiment *begin(Experiment given)
{
    Experiment *experiment = g_memdup2(&given, sizeof given);
    int32_t set_size = experiment->set_size = given.plan.swap ? ARRANGEMENTS : 1;
    experiment->plan.battles = (given.plan.battles + set_size - 1) / set_size * set_size;
    experiment->largest_batch = (int64_t)(BATCH_BYTES / trial_size(given.end_count));
    experiment->stamp = digest_add(digest_add(given.cells.stamp, (int64_t)given.plan.seed), given.plan.swap);
    experiment->visits = g_array_new(false, false, sizeof(PlacedVisit));
    experiment->fewest = plan_fewest_battles(&given.plan);
    experiment->set = g_malloc_n(set_size, trial_size(given.end_count));
    experiment->tally = tally_new(given.end_count, set_size);
    experiment->summaries = g_array_new(false, false, sizeof(Summary));
    return experiment;
}

Experiment *experiment_new(const LoadedScenario *loaded, const RunPlan *plan, GPtrArray *warnings, GError **error)
{
    Lineup *lineup = lineup_new(loaded, plan->swap, warnings, error);
    Cells only = {1, .stamp = battle_digest(&loaded->opening)};
    return lineup ? begin((Experiment){*plan, only, &loaded->opening, warnings,
                                       .end_count = loaded->opening.state->unit_count, .lineup = lineup})
                  : NULL;
}

/* Cells report on no unit, so their trials have no ends. */
Experiment *experiment_new_cells(const Cells *cells, const RunPlan *plan, GPtrArray *warnings)
{
    return begin((Experiment){*plan, *cells, .warnings = warnings});
}

static void placed_batch_free(void *pointer)
{
    PlacedBatch *placed = pointer;
    g_free(placed->played);
    g_free(placed);
}

void experiment_free(Experiment *experiment)
{
    if (!experiment)
        return;
    lineup_free(experiment->lineup);
    scenario_free(experiment->cell);
    g_queue_clear_full(&experiment->early, placed_batch_free);
    g_array_unref(experiment->visits);
    g_free(experiment->set);
    g_free(experiment->tally);
    g_array_unref(experiment->summaries);
    g_free(experiment);
}

static const PlacedVisit *visit_at(const Experiment *experiment, guint index)
{
    return &g_array_index(experiment->visits, PlacedVisit, index);
}

/* A twin plans no tour, so this is all that it can tell. */
static bool is_part_of(const Experiment *experiment, const Batch *batch)
{
    int64_t most = experiment->cells.plan_tour ? UINT32_MAX : experiment->plan.battles;
    return batch->cell < experiment->cells.count && batch->count > 0 && batch->count <= experiment->largest_batch &&
           (int64_t)batch->first + batch->count <= most;
}

/* Planning. */

static bool plan_tour(Experiment *experiment, GError **error)
{
    const Cells *cells = &experiment->cells;
    g_autoptr(GArray) visits = g_array_new(false, false, sizeof(Visit));
    Tour tour = {visits, experiment->tally, 1};
    if (cells->plan_tour && !cells->plan_tour(cells->context, experiment->summaries, &tour, error))
        return false;
    for (uint32_t cell = 0; !cells->plan_tour && experiment->visits->len == 0 && cell < cells->count; cell++)
        tour_add(&tour, (Visit){cell, 0, (uint32_t)experiment->plan.battles});

    experiment->is_over = visits->len == 0;
    experiment->done_before = experiment->done_after;
    experiment->done_after = fmax(tour.done, experiment->done_before);
    experiment->tour_start = experiment->tour_end;
    for (guint index = 0; index < visits->len; index++) {
        Visit visit = g_array_index(visits, Visit, index);
        PlacedVisit placed = {visit, experiment->tour_end, experiment->tour_end + visit.battles};
        g_array_append_val(experiment->visits, placed);
        experiment->tour_end = placed.end;
    }
    return true;
}

/* Dealing. */

static bool check_cell(Experiment *experiment, uint32_t cell, GError **error)
{
    g_autoptr(LoadedScenario) loaded = experiment->cells.make(experiment->cells.context, cell, error);
    for (guint index = 0; loaded && index < loaded->warnings->len; index++)
        warn_once(experiment->warnings, loaded->warnings->pdata[index]);
    g_autoptr(Lineup) lineup = loaded ? lineup_new(loaded, experiment->plan.swap, experiment->warnings, error) : NULL;
    return lineup != NULL;
}

static void deal_up_to(Experiment *experiment, int64_t position)
{
    experiment->dealt = MAX(experiment->dealt, position);
    if (experiment->visits_dealt < experiment->visits->len &&
        experiment->dealt == visit_at(experiment, experiment->visits_dealt)->end)
        experiment->visits_dealt++;
}

bool experiment_deal(Experiment *experiment, Batch *batch, GError **error)
{
    *batch = (Batch){0};
    uint32_t to_check = experiment->cells.checks_all ? experiment->cells.count : 0;
    uint32_t due = MIN(experiment->cells_checked + CELLS_CHECKED_AT_ONCE, to_check);
    for (; experiment->cells_checked < due; experiment->cells_checked++)
        if (!check_cell(experiment, experiment->cells_checked, error))
            return false;
    if (experiment->visits->len == 0 && !plan_tour(experiment, error))
        return false;
    /* What comes back early has to be kept, so one slow batch must not let the rest run far ahead. */
    if (due < to_check || experiment->visits_dealt == experiment->visits->len ||
        experiment->dealt - experiment->taken >= BATCHES_AHEAD * experiment->largest_batch)
        return true;
    const PlacedVisit *next = visit_at(experiment, experiment->visits_dealt);
    /* One cell's battles may take a thousand times as long as another's. */
    if (experiment->dealt == next->start && !experiment->cells.cost_alike)
        experiment->pace = 0;
    /* A short tour must still be shared among workers, which have one thread each. */
    int64_t share = (experiment->tour_end - experiment->tour_start) * experiment->fewest / WORKERS_EXPECTED;
    int64_t pace = experiment->cells.plan_tour ? MIN(experiment->pace, share) : experiment->pace;
    int64_t count = MIN(MAX(pace, experiment->fewest), experiment->largest_batch);
    *batch = (Batch){next->visit.cell, (uint32_t)(next->visit.first + experiment->dealt - next->start),
                     (uint32_t)MIN(count, next->end - experiment->dealt)};
    deal_up_to(experiment, experiment->dealt + batch->count);
    return true;
}

/* The position of its first battle, or -1 unless all of it has been dealt. */
static int64_t position_of(const Experiment *experiment, const Batch *batch)
{
    for (guint index = MIN(experiment->visits_dealt + 1, experiment->visits->len); index-- > 0;) {
        const PlacedVisit *placed = visit_at(experiment, index);
        int64_t start = placed->start + batch->first - placed->visit.first;
        if (placed->visit.cell == batch->cell && start >= placed->start &&
            start + batch->count <= MIN(placed->end, experiment->dealt))
            return start;
    }
    return -1;
}

static void set_pace(Experiment *experiment, const PlayedBatch *played)
{
    enum { BATCH_MICROSECONDS = 200000, FASTEST_GROWTH = 8 };
    int64_t count = played->batch.count;
    bool has_more = experiment->visits_dealt < experiment->visits->len &&
                    visit_at(experiment, experiment->visits_dealt)->visit.cell == played->batch.cell;
    if (has_more || experiment->cells.cost_alike)
        experiment->pace = MIN(count * BATCH_MICROSECONDS / played->microseconds, count * FASTEST_GROWTH);
}

/* Playing. */

static bool line_up(Experiment *experiment, uint32_t cell, GError **error)
{
    if (experiment->lineup && experiment->cell_number == cell)
        return true;
    g_clear_pointer(&experiment->lineup, lineup_free);
    scenario_free(experiment->cell);
    experiment->cell = experiment->cells.make(experiment->cells.context, cell, error);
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
    return experiment->is_over;
}

static bool is_precise_enough(const Experiment *experiment)
{
    return tally_precision(experiment->tally) <= experiment->plan.precision;
}

static const PlacedVisit *visit_being_tallied(const Experiment *experiment)
{
    return visit_at(experiment, experiment->summaries->len);
}

static bool close_visit(Experiment *experiment, GError **error)
{
    if (experiment->plan.precision > 0 && !is_precise_enough(experiment))
        warn_once(experiment->warnings, _("The battles ran out before the precision was reached."));
    experiment->taken = visit_being_tallied(experiment)->end;
    deal_up_to(experiment, experiment->taken);
    Summary summary = summarise(experiment->tally);
    g_array_append_val(experiment->summaries, summary);
    if (experiment->taken == experiment->tour_end && !plan_tour(experiment, error))
        return false;
    if (!experiment->is_over) {
        g_free(experiment->tally);
        experiment->tally = tally_new(experiment->end_count, experiment->set_size);
    }
    return true;
}

/* Only whole sets are tallied, so that the figures hold wherever it is stopped. */
static bool add_trial(Experiment *experiment, const Trial *trial, GError **error)
{
    Tally *tally = experiment->tally;
    size_t size = trial_size(experiment->end_count);
    memcpy(experiment->set + (size_t)(experiment->taken % experiment->set_size) * size, trial, size);
    if (++experiment->taken % experiment->set_size != 0)
        return true;
    for (int32_t place = 0; place < experiment->set_size; place++)
        tally_add(tally, experiment->opening, (const Trial *)(experiment->set + (size_t)place * size));
    bool looks = experiment->plan.precision > 0 && tally->battles % BATTLES_BETWEEN_LOOKS == 0;
    bool ends = experiment->taken == visit_being_tallied(experiment)->end || (looks && is_precise_enough(experiment));
    return !ends || close_visit(experiment, error);
}

/* It passes over the battles that it has already, and those of a visit that was precise enough without them. */
static bool add_batch(Experiment *experiment, const PlacedBatch *placed, GError **error)
{
    const Batch *batch = &placed->played->batch;
    while (experiment->taken < placed->start + batch->count) {
        int64_t index = experiment->taken - placed->start;
        const Trial *trial = batch_trial(placed->played, index);
        if (!trial->finished)
            return fail_with(error,
                             _("A player gave an illegal order in battle %jd of seed %ju. This is a fault in Hetman."),
                             (intmax_t)(batch->first + index), (uintmax_t)experiment->plan.seed);
        if (!add_trial(experiment, trial, error))
            return false;
    }
    return true;
}

static int by_position(const void *one, const void *other, void *unused G_GNUC_UNUSED)
{
    int64_t gap = ((const PlacedBatch *)one)->start - ((const PlacedBatch *)other)->start;
    return (gap > 0) - (gap < 0);
}

bool experiment_take(Experiment *experiment, const void *bytes, size_t size, GError **error)
{
    g_autofree PlayedBatch *played = batch_read(bytes, size, experiment->end_count, experiment->stamp);
    int64_t start = played && is_part_of(experiment, &played->batch) ? position_of(experiment, &played->batch) : -1;
    if (start < 0)
        return refuse_at(error, NOWHERE,
                         _("Those battles are damaged, or are not a batch that this simulation dealt."));
    set_pace(experiment, played);
    PlacedBatch placed = {g_steal_pointer(&played), start};
    g_queue_insert_sorted(&experiment->early, g_memdup2(&placed, sizeof placed), by_position, NULL);
    for (const PlacedBatch *next = NULL;
         (next = g_queue_peek_head(&experiment->early)) && next->start <= experiment->taken;) {
        if (!add_batch(experiment, next, error))
            return false;
        placed_batch_free(g_queue_pop_head(&experiment->early));
    }
    return true;
}

static bool is_within_a_visit(const Experiment *experiment)
{
    return experiment->summaries->len < experiment->visits->len && experiment->tally->battles > 0;
}

double experiment_progress(const Experiment *experiment)
{
    if (experiment->summaries->len == experiment->visits->len)
        return experiment->is_over ? 1 : experiment->done_before;
    const PlacedVisit *present = visit_being_tallied(experiment);
    double part = 0;
    if (is_within_a_visit(experiment))
        part = fmax((double)experiment->tally->battles / present->visit.battles,
                    fmin(pow(experiment->plan.precision / tally_precision(experiment->tally), 2), 1));
    double of_tour = ((double)(present->start - experiment->tour_start) + part * present->visit.battles) /
                     (double)(experiment->tour_end - experiment->tour_start);
    return experiment->done_before + of_tour * (experiment->done_after - experiment->done_before);
}

const Tally *experiment_tally(const Experiment *experiment)
{
    return experiment->tally;
}

GArray *experiment_summaries(const Experiment *experiment)
{
    GArray *summaries = g_array_copy(experiment->summaries);
    if (is_within_a_visit(experiment)) {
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
