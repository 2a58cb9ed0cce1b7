#include "studies/generate/evening.h"

#include <math.h>

/* Work is counted from the battles' own orders, and never by the clock. One core does about a million in a second. */
static const double MOST_WORK = 5.5e6;

/* In a hundred. */
enum { NEAR_ENOUGH = 2 };
/* The least chance of being right for which a candidate is worth playing. */
static const double HOPELESS = 0.002;

enum { TILT_STEP = 4 };
/* Battles: in one visit, to fit a head start to, and to measure with. */
enum { FEWEST_VISITED = 16, MOST_VISITED = 600 };
enum { FEWEST_FITTED = 900, MOST_FITTED = 2000 };
enum { FEWEST_MEASURED = 50, MOST_MEASURED = 1000 };
_Static_assert((int)MOST_VISITED <= REMEMBERED_BATTLES, "a tally must remember every battle of a visit");
/* The search's dice begin here, to leave the seed's first battles fresh. */
enum { FIRST_SEARCHED_BATTLE = 1 << 20 };

/* What some battles show of their scenarios, whatever their odds. */
typedef struct Traces {
    double battles, draws;
    double swung, doubt; /* those that a head start could turn; and the sum of the variances of their results */
} Traces;

typedef struct ProposalRecord {
    int32_t least_tilt, most_tilt; /* narrowed when a candidate cannot be made */
    Traces traces;
} ProposalRecord;

/* A candidate that has been made. */
typedef struct Nominee {
    Candidate candidate; /* with the head start that fits it best */
    Stakes stakes;
    GArray *battles;          /* of Specimen */
    int64_t results[RESULTS]; /* as they would be with that head start */
} Nominee;

struct Evening {
    EveningTask task;
    double target; /* in log-odds */
    Forecast forecast;
    ProposalRecord proposals[PROPOSALS];
    Nominee *nominees[PROPOSALS][TILTS];
    Traces traces;
    double work, work_a_battle;
    Nominee *visited; /* the latest */
    bool is_measuring;
};

Evening *evening_new(const EveningTask *task)
{
    Evening *evening = g_new0(Evening, 1);
    evening->task = *task;
    evening->target = log_odds(task->share, 100 - task->share);
    for (ProposalRecord *proposal = evening->proposals; proposal < evening->proposals + PROPOSALS; proposal++)
        *proposal = (ProposalRecord){-MOST_TILT, MOST_TILT};
    return evening;
}

void evening_free(Evening *evening)
{
    for (int32_t index = 0; evening && index < PROPOSALS * TILTS; index++) {
        Nominee *nominee = evening->nominees[index / TILTS][index % TILTS];
        if (nominee)
            g_array_unref(nominee->battles);
        g_free(nominee);
    }
    g_free(evening);
}

static Nominee *nominee_of(const Evening *evening, Candidate candidate)
{
    return evening->nominees[candidate.proposal][candidate.tilt + MOST_TILT];
}

static double battles_of(const Evening *evening, Candidate candidate)
{
    return nominee_of(evening, candidate) ? nominee_of(evening, candidate)->battles->len : 0;
}

/* If it cannot be made, nor is any further tilt tried. */
static Nominee *enter(Evening *evening, Candidate candidate)
{
    Nominee **nominee = &evening->nominees[candidate.proposal][candidate.tilt + MOST_TILT];
    ProposalRecord *proposal = &evening->proposals[candidate.proposal];
    Stakes stakes;
    if (*nominee)
        return *nominee;
    if (evening->task.size_up(evening->task.context, candidate, &stakes))
        *nominee =
            g_memdup2(&(Nominee){candidate, stakes, g_array_new(false, false, sizeof(Specimen))}, sizeof(Nominee));
    else if (candidate.tilt < 0)
        proposal->least_tilt = candidate.tilt + TILT_STEP;
    else
        proposal->most_tilt = candidate.tilt > 0 ? candidate.tilt - TILT_STEP : -MOST_TILT - 1;
    return *nominee;
}

/* Learning from a visit. */

static void add_traces(Traces *traces, const Tally *tally, const Stakes *stakes)
{
    traces->battles += (double)tally->battles;
    traces->draws += (double)tally->results[DRAWN];
    traces->doubt += (double)(tally->results[0] * tally->results[1]) / (double)tally->battles;
    for (const Specimen *battle = tally->first; battle < tally->first + tally->battles; battle++)
        traces->swung +=
            battle->on_points && ABS(battle->scores[0] - battle->scores[1]) < (int64_t)stakes->most_head_start * ONE;
}

/* An order takes longer among more units and areas, and round walls. The numbers are fitted to timings. */
static double work_of(const Tally *tally, const Stakes *stakes)
{
    return (double)tally->orders * (2 + stakes->units * (stakes->areas + 8) / 80.0) * (stakes->has_walls ? 1.25 : 1);
}

static void learn(Evening *evening, const Tally *tally)
{
    Nominee *nominee = evening->visited;
    forecast_add(&evening->forecast, &(Sample){nominee->candidate, {tally->results[0], tally->results[1]}});
    add_traces(&evening->traces, tally, &nominee->stakes);
    add_traces(&evening->proposals[nominee->candidate.proposal].traces, tally, &nominee->stakes);
    evening->work += work_of(tally, &nominee->stakes);
    evening->work_a_battle = fmax(work_of(tally, &nominee->stakes) / (double)tally->battles, 1);

    g_array_append_vals(nominee->battles, tally->first, (guint)tally->battles);
    if (!evening->task.only_measures)
        nominee->candidate.head_start = fit_head_start(nominee->battles, &nominee->stakes, evening->task.share);
    count_results(nominee->battles, &nominee->stakes, nominee->candidate.head_start, nominee->results);
}

/* Which candidate is best. */

/* A proposal's own rate, drawn toward that of all while it has little to go on. */
static double blended(double own, double own_weight, double usual, double usual_weight)
{
    return (own + usual * usual_weight) / (own_weight + usual_weight);
}

/* How far a head start can move its log-odds, either way. */
static double reach_of(const Evening *evening, Candidate candidate)
{
    static const double USUAL_SWING = 1, DOUBT_ASSUMED = 5;
    const Traces *own = &evening->proposals[candidate.proposal].traces;
    double usual = blended(evening->traces.swung, evening->traces.doubt, USUAL_SWING, DOUBT_ASSUMED);
    return blended(own->swung, own->doubt, usual, DOUBT_ASSUMED) / 2;
}

/* From 1 down to 0, and a half at `middling`. */
static double dislike(double value, double middling)
{
    double square = value * value / (middling * middling);
    return 1 / (1 + square * square);
}

/* How good a game it would be, if its odds were right: one with little tilt and few draws. The longer the search
 * has gone on, the less it minds the tilt. */
static double appeal_of(const Evening *evening, Candidate candidate)
{
    enum { MIDDLING_TILT = 45, PATIENT_VISITS = 14, BATTLES_ASSUMED = 24 };
    static const double MIDDLING_DRAWS = 0.12;
    const Traces *own = &evening->proposals[candidate.proposal].traces;
    double draws = blended(own->draws, own->battles, evening->traces.draws / evening->traces.battles, BATTLES_ASSUMED);
    double impatience = fmax((double)evening->forecast.count / PATIENT_VISITS, 3 * evening->work / MOST_WORK);
    return dislike(candidate.tilt, MIDDLING_TILT * (1 + impatience * impatience)) * dislike(draws, MIDDLING_DRAWS);
}

static double chance_of(const Evening *evening, Candidate candidate)
{
    static const double NEAR_IN_LOG_ODDS = 0.04 * NEAR_ENOUGH;
    return chance_within(forecast_of(&evening->forecast, candidate), evening->target,
                         reach_of(evening, candidate) + NEAR_IN_LOG_ODDS);
}

static double miss_of(const Evening *evening, const Nominee *nominee)
{
    return share_above(nominee->results, evening->task.share);
}

/* The standard deviation of a share, in a hundred. */
static double blur_of(const Nominee *nominee)
{
    return 50 / sqrt((double)(nominee->results[0] + nominee->results[1] + 1));
}

typedef double Merit(const Evening *evening, Candidate candidate);

/* One that has been played needs the less work. But its scores may come in lumps, which no head start can divide. */
static double merit_to_try(const Evening *evening, Candidate candidate)
{
    enum { BATTLES_OF_A_GLANCE = 50 };
    const Nominee *nominee = nominee_of(evening, candidate);
    double battles = battles_of(evening, candidate);
    double fit = battles > 0 ? dislike(miss_of(evening, nominee), NEAR_ENOUGH + blur_of(nominee)) : 1;
    return chance_of(evening, candidate) * appeal_of(evening, candidate) * fit *
           sqrt(1 + battles / BATTLES_OF_A_GLANCE);
}

/* Where no battle was won, the forecast still knows which came nearer. */
static double merit_to_keep(const Evening *evening, Candidate candidate)
{
    enum { WORTH_OF_APPEAL = 9, WORTH_OF_DRAWS = 45, WORTH_OF_LOG_ODDS = 10 };
    const Nominee *nominee = nominee_of(evening, candidate);
    if (battles_of(evening, candidate) == 0)
        return -INFINITY;
    double miss = miss_of(evening, nominee);
    double beyond =
        fabs(forecast_of(&evening->forecast, candidate).mean - evening->target) - reach_of(evening, candidate);
    double foreseen = WORTH_OF_LOG_ODDS * fmax(beyond, 0);
    double draws = WORTH_OF_DRAWS * (double)nominee->results[DRAWN] / nominee->battles->len;
    return WORTH_OF_APPEAL * appeal_of(evening, candidate) - miss * miss - draws * draws - foreseen * foreseen -
           blur_of(nominee) * blur_of(nominee);
}

/* Among the proposals that have been played, and the next. */
static Candidate best_by(const Evening *evening, Merit *merit_of)
{
    Candidate best = evening->task.start;
    double best_merit = merit_of(evening, best);
    for (int32_t index = best.proposal; index < PROPOSALS; index++) {
        const ProposalRecord *proposal = &evening->proposals[index];
        for (Candidate each = {index, proposal->least_tilt}; each.tilt <= proposal->most_tilt; each.tilt += TILT_STEP) {
            double merit = merit_of(evening, each);
            if (merit > best_merit) {
                best = each;
                best_merit = merit;
            }
        }
        if (proposal->traces.battles == 0 && proposal->least_tilt <= proposal->most_tilt)
            break;
    }
    return best;
}

/* What to play next. */

/* A round number, for a sixth of the work. */
static uint32_t battles_to_measure(const Evening *evening)
{
    double affordable = fmin(MOST_WORK / 6 / evening->work_a_battle, MOST_MEASURED);
    return MAX((uint32_t)affordable / FEWEST_MEASURED, 1) * FEWEST_MEASURED;
}

static double battles_to_fit(const Evening *evening)
{
    return fmin(fmax(floor(MOST_WORK / 3 / evening->work_a_battle), FEWEST_FITTED), MOST_FITTED);
}

static double battles_to_spare(const Evening *evening)
{
    return (MOST_WORK - evening->work) / evening->work_a_battle - battles_to_measure(evening);
}

static bool is_settled(const Evening *evening, const Nominee *nominee)
{
    return nominee->battles->len >= battles_to_fit(evening) * (fabs(miss_of(evening, nominee)) <= NEAR_ENOUGH ? 1 : 2);
}

/* NULL when the search is over. */
static Nominee *next_to_try(Evening *evening)
{
    if (!evening->visited)
        return enter(evening, evening->task.start);
    if (evening->task.only_measures || evening->forecast.count == MAX_SAMPLES ||
        battles_to_spare(evening) < FEWEST_VISITED)
        return NULL;
    Nominee *best = NULL;
    while (!best)
        best = enter(evening, best_by(evening, merit_to_try));
    return is_settled(evening, best) || chance_of(evening, best->candidate) < HOPELESS ? NULL : best;
}

/* Each visit doubles what is known of a candidate, so that little is spent on one that goes wrong. */
static Visit visit_to_try(const Evening *evening, const Nominee *nominee)
{
    enum { FIRST_VISITS_AFFORDED = 150, MOST_AT_FIRST = 64 };
    double played = nominee->battles->len;
    double at_first =
        evening->work > 0 ? fmin(MOST_WORK / FIRST_VISITS_AFFORDED / evening->work_a_battle, MOST_AT_FIRST) : 0;
    double lacking = played > 0 ? battles_to_fit(evening) - played : 0;
    double wanted = fmin(fmin(played, MOST_VISITED), lacking > 0 ? lacking : played);
    double battles = fmax(played > 0 ? fmin(wanted, battles_to_spare(evening)) : at_first, FEWEST_VISITED);
    return (Visit){cell_of((Candidate){nominee->candidate.proposal, nominee->candidate.tilt}),
                   FIRST_SEARCHED_BATTLE + (uint32_t)evening->traces.battles, (uint32_t)battles};
}

/* It supposes that the candidate being tried will be kept. */
static double done_after(const Evening *evening, Visit visit)
{
    if (evening->traces.battles == 0)
        return (double)visit.battles / (MOST_FITTED + MOST_MEASURED);
    double played = evening->traces.battles + visit.battles;
    double to_fit = fmin(battles_to_fit(evening) - (double)evening->visited->battles->len, battles_to_spare(evening)) -
                    visit.battles;
    return played / (played + fmax(to_fit, 0) + battles_to_measure(evening));
}

void evening_plan(Evening *evening, Tour *tour)
{
    if (evening->is_measuring) {
        for (int32_t result = 0; result < RESULTS; result++)
            evening->visited->results[result] += tour->last->results[result];
        return;
    }
    if (evening->visited)
        learn(evening, tour->last);
    evening->visited = next_to_try(evening);
    if (evening->visited) {
        Visit visit = visit_to_try(evening, evening->visited);
        tour->done = done_after(evening, visit);
        tour_add(tour, visit);
        return;
    }
    evening->is_measuring = true;
    evening->visited = nominee_of(evening, best_by(evening, merit_to_keep));
    tour_add(tour, (Visit){cell_of(evening->visited->candidate), 0, battles_to_measure(evening)});
}

Candidate evening_choice(const Evening *evening)
{
    return evening->visited->candidate;
}

double evening_miss(const Evening *evening)
{
    return miss_of(evening, evening->visited);
}
