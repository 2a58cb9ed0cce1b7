#include "studies/generate/evening.h"

#include <math.h>

/* Work is counted in the battles' own orders, and never by the clock. One core does about a million in a second. */
static const double MOST_WORK = 6.5e6;

/* In log-odds, where 0.04 is one battle in a hundred. The search aims at the first, and settles for the second. */
static const double AIM = 0.14, TOLERANCE = 0.2;
/* Chances of being that near. */
static const double WORTH_MEASURING = 0.75, SURE_ENOUGH = 0.9, HOPELESS = 0.002;

enum { FIRST_BATTLES = 16, FEWEST_BATTLES = 32, MOST_BATTLES = 300 };
enum { FEWEST_MEASURED = 50, MOST_MEASURED = 800 };
/* The search's dice begin here, to leave the seed's first battles fresh for measuring. */
enum { FIRST_SEARCHED_BATTLE = 1 << 20 };

typedef struct Proposal {
    int32_t least_tilt, most_tilt; /* narrowed when a candidate cannot be made */
    int64_t battles, draws;
} Proposal;

struct Evening {
    EveningTask task;
    double target; /* in log-odds */
    Forecast forecast;
    Proposal proposals[PROPOSALS];
    int32_t units[CANDIDATES]; /* of those that have been made */
    Visit visits[MAX_SAMPLES]; /* a tour has one */
    int32_t visit_count;
    int64_t battles, draws;
    double work, work_a_battle;
    Candidate choice;
};

Evening *evening_new(const EveningTask *task)
{
    Evening *evening = g_new0(Evening, 1);
    evening->task = *task;
    evening->target = log_odds(task->share, 100 - task->share);
    for (Proposal *proposal = evening->proposals; proposal < evening->proposals + PROPOSALS; proposal++)
        *proposal = (Proposal){-MOST_TILT, MOST_TILT};
    return evening;
}

/* What has been learnt. */

static bool is_measurement(Visit visit)
{
    return visit.first < FIRST_SEARCHED_BATTLE;
}

/* Its index, or -1 if the candidate has not been measured. */
static int32_t measurement_of(const Evening *evening, Candidate candidate)
{
    for (int32_t index = 0; index < evening->visit_count; index++)
        if (evening->visits[index].cell == cell_of(candidate) && is_measurement(evening->visits[index]))
            return index;
    return -1;
}

/* An order takes longer among more units. */
static double work_of(const Summary *summary, int32_t units)
{
    return (double)summary->orders * (2 + units / 8.0);
}

static void learn(Evening *evening, Visit visit, const Summary *summary)
{
    Candidate candidate = candidate_in(visit.cell);
    Proposal *proposal = &evening->proposals[candidate.proposal];
    forecast_add(&evening->forecast, &(Sample){candidate, {summary->results[0], summary->results[1]}});
    proposal->battles += summary->battles;
    proposal->draws += summary->results[DRAWN];
    evening->battles += summary->battles;
    evening->draws += summary->results[DRAWN];
    double work = work_of(summary, evening->units[visit.cell]);
    evening->work += work;
    evening->work_a_battle = fmax(work / (double)summary->battles, 1);
}

static bool can_make(Evening *evening, Candidate candidate)
{
    enum { RETREAT = 5 };
    int32_t *units = &evening->units[cell_of(candidate)];
    if (*units == 0)
        *units = evening->task.count_units(evening->task.context, candidate);
    if (*units > 0)
        return true;
    Proposal *proposal = &evening->proposals[candidate.proposal];
    if (candidate.tilt >= 0)
        proposal->most_tilt = candidate.tilt > 0 ? greater(candidate.tilt - RETREAT, 0) : -MOST_TILT - 1;
    else
        proposal->least_tilt = lesser(candidate.tilt + RETREAT, 0);
    return false;
}

/* Which candidate is best. */

/* From 1 down to 0, for a value that is a half at `middling`. */
static double dislike(double value, double middling)
{
    double square = value * value / (middling * middling);
    return 1 / (1 + square * square);
}

/* How good a game it would be, if its odds were right: one with little tilt and few draws. */
static double appeal_of(const Evening *evening, Candidate candidate)
{
    enum { MIDDLING_TILT = 55, BATTLES_ASSUMED = 24 };
    static const double MIDDLING_DRAWS = 0.12;
    const Proposal *proposal = &evening->proposals[candidate.proposal];
    double usual_draws = (double)evening->draws / (double)evening->battles;
    double draws =
        ((double)proposal->draws + usual_draws * BATTLES_ASSUMED) / (double)(proposal->battles + BATTLES_ASSUMED);
    return dislike(candidate.tilt, MIDDLING_TILT) * dislike(draws, MIDDLING_DRAWS);
}

static double chance_of(const Evening *evening, Candidate candidate, double tolerance)
{
    return chance_within(forecast_of(&evening->forecast, candidate), evening->target, tolerance);
}

typedef double Merit(const Evening *evening, Candidate candidate);

static double merit_to_try(const Evening *evening, Candidate candidate)
{
    return chance_of(evening, candidate, AIM) * appeal_of(evening, candidate);
}

/* With no more to be learnt, a near miss beats a long shot. */
static double merit_to_keep(const Evening *evening, Candidate candidate)
{
    Belief belief = forecast_of(&evening->forecast, candidate);
    double miss = belief.mean - evening->target;
    return -(miss * miss + belief.variance + AIM * AIM * (1 - appeal_of(evening, candidate)));
}

/* Among the proposals that have been played, and the next. */
static Candidate best_by(const Evening *evening, Merit *merit_of)
{
    Candidate best = evening->task.start;
    double best_merit = merit_of(evening, best);
    for (int32_t index = evening->task.start.proposal; index < PROPOSALS; index++) {
        const Proposal *proposal = &evening->proposals[index];
        for (Candidate candidate = {index, proposal->least_tilt}; candidate.tilt <= proposal->most_tilt;
             candidate.tilt++) {
            double merit = merit_of(evening, candidate);
            if (merit > best_merit) {
                best = candidate;
                best_merit = merit;
            }
        }
        if (proposal->battles == 0 && proposal->least_tilt <= proposal->most_tilt)
            break;
    }
    return best;
}

static Candidate best_that_can_be_made(Evening *evening, Merit *merit_of)
{
    Candidate best = best_by(evening, merit_of);
    while (!can_make(evening, best))
        best = best_by(evening, merit_of);
    return best;
}

/* What to play next. */

static double battles_left(const Evening *evening)
{
    return (MOST_WORK - evening->work) / evening->work_a_battle;
}

/* A round number, for a fifth of the work. */
static uint32_t battles_to_measure(const Evening *evening)
{
    double affordable = fmin(MOST_WORK / 5 / evening->work_a_battle, MOST_MEASURED);
    return MAX((uint32_t)affordable / FEWEST_MEASURED, 1) * FEWEST_MEASURED;
}

static bool may_search(const Evening *evening)
{
    return !evening->task.only_measures && evening->visit_count < MAX_SAMPLES - 1 &&
           battles_left(evening) >= battles_to_measure(evening) + FEWEST_BATTLES;
}

static Visit search_visit(const Evening *evening, Candidate candidate, uint32_t battles)
{
    return (Visit){cell_of(candidate), FIRST_SEARCHED_BATTLE + (uint32_t)evening->battles, battles};
}

/* Enough to say twice as much as is known of it. */
static uint32_t battles_to_try(const Evening *evening, Candidate candidate)
{
    enum { VARIANCE_OF_A_BATTLE = 4 };
    double wanted = 2 * VARIANCE_OF_A_BATTLE / forecast_of(&evening->forecast, candidate).variance;
    double spare = battles_left(evening) - battles_to_measure(evening);
    return (uint32_t)fmax(fmin(fmin(wanted, spare), MOST_BATTLES), FEWEST_BATTLES);
}

static Visit measure(const Evening *evening, Candidate candidate)
{
    bool is_done = measurement_of(evening, candidate) >= 0;
    return (Visit){cell_of(candidate), 0, is_done ? 0 : battles_to_measure(evening)};
}

/* One of no battles ends the evening, and names its choice. A candidate that looks right may only have been lucky, so
 * each is measured afresh, and the search goes on if that tells against it. */
static Visit next_visit(Evening *evening)
{
    Candidate start = evening->task.start;
    if (evening->visit_count == 0 && can_make(evening, start))
        return search_visit(evening, start, FIRST_BATTLES);
    if (evening->task.only_measures)
        return measure(evening, start);

    Visit last = evening->visits[evening->visit_count - 1];
    if (is_measurement(last) &&
        (!may_search(evening) || chance_of(evening, candidate_in(last.cell), TOLERANCE) >= SURE_ENOUGH))
        return (Visit){last.cell};
    if (may_search(evening)) {
        Candidate best = best_that_can_be_made(evening, merit_to_try);
        double chance = chance_of(evening, best, AIM);
        if (chance >= WORTH_MEASURING)
            return measure(evening, best);
        if (chance >= HOPELESS)
            return search_visit(evening, best, battles_to_try(evening, best));
    }
    return is_measurement(last) ? (Visit){last.cell} : measure(evening, best_that_can_be_made(evening, merit_to_keep));
}

/* Nobody knows how long a search will take, so some is always taken to remain. */
static double done_after(const Evening *evening, Visit visit)
{
    enum { USUAL_SEARCH = 600 };
    static const double NEARLY_ALL = 0.97;
    if (evening->visit_count == 0 || is_measurement(visit))
        return evening->visit_count == 0 ? 1 - NEARLY_ALL : NEARLY_ALL;
    double played = (double)evening->battles + visit.battles;
    return played / (played + fmin(battles_left(evening) - visit.battles, USUAL_SEARCH + battles_to_measure(evening)));
}

void evening_plan(Evening *evening, const GArray *summaries, Tour *tour)
{
    if (evening->visit_count > 0)
        learn(evening, evening->visits[evening->visit_count - 1],
              &g_array_index(summaries, Summary, summaries->len - 1));
    Visit visit = next_visit(evening);
    evening->choice = candidate_in(visit.cell);
    if (visit.battles == 0)
        return;
    tour->done = done_after(evening, visit);
    tour_add(tour, visit);
    evening->visits[evening->visit_count++] = visit;
}

Candidate evening_choice(const Evening *evening)
{
    return evening->choice;
}

const Summary *evening_odds(const Evening *evening, const GArray *summaries)
{
    return &g_array_index(summaries, Summary, measurement_of(evening, evening->choice));
}
