#include "studies/generate/head_start.h"

#include <math.h>

Stakes stakes_in(const Battle *opening, int32_t most_percent)
{
    int64_t armies[SIDES] = {0};
    for_each_unit (id, opening)
        armies[opening->units[id].side] += opening->units[id].points;
    int64_t larger = MAX(armies[0], armies[1]);
    return (Stakes){opening->state->unit_count, opening->scenario->field.area_count,
                    (int32_t)MIN(larger * most_percent / 100 / ONE, MOST_HEAD_START),
                    MAX((larger * opening->scenario->field_rules->draw_percent + 99) / 100, 1),
                    opening->field.barrier_count > 0};
}

void count_results(const GArray *battles, const Stakes *stakes, int32_t head_start, int64_t results[RESULTS])
{
    results[0] = results[1] = results[DRAWN] = 0;
    for (guint index = 0; index < battles->len; index++) {
        const Specimen *battle = &g_array_index(battles, Specimen, index);
        int64_t lead = battle->scores[0] - battle->scores[1] + (int64_t)head_start * ONE;
        results[!battle->on_points ? battle->result : ABS(lead) < stakes->least_lead ? DRAWN : lead < 0]++;
    }
}

double share_above(const int64_t results[RESULTS], int32_t share)
{
    /* Half a win each gives a share even where all are drawn. */
    return 100 * ((double)results[0] + 0.5) / (double)(results[0] + results[1] + 1) - share;
}

int32_t fit_head_start(const GArray *battles, const Stakes *stakes, int32_t share)
{
    enum { ROUND = 5, LEAST_TO_ROUND = 50 };
    /* Each is as bad as this much more of the miss, squared. */
    static const double ANY_HEAD_START = 1, WHOLE_HEAD_START = 3, ALL_DRAWN = 100;
    int32_t step = stakes->most_head_start < LEAST_TO_ROUND ? 1 : ROUND;
    int32_t most = stakes->most_head_start / step * step;
    int32_t best = 0;
    double least_fault = INFINITY;
    for (int32_t head_start = -most; head_start <= most; head_start += step) {
        int64_t results[RESULTS];
        count_results(battles, stakes, head_start, results);
        double miss = share_above(results, share);
        double fault = miss * miss + ALL_DRAWN * (double)results[DRAWN] / battles->len +
                       (head_start ? ANY_HEAD_START + WHOLE_HEAD_START * magnitude(head_start) / most : 0);
        if (fault < least_fault) {
            best = head_start;
            least_fault = fault;
        }
    }
    return best;
}
