#include "report/study/findings.h"

#include "report/battle.h"
#include "wording/translate.h"

#include <inttypes.h>

const int32_t RESULT_IN_COLUMN[RESULTS] = {0, DRAWN, 1};

Findings *findings_new(GPtrArray *warnings)
{
    Findings findings = {.sheet = table_new(), .warnings = warnings ? g_ptr_array_ref(warnings) : g_ptr_array_new()};
    return g_memdup2(&findings, sizeof findings);
}

void findings_free(Findings *findings)
{
    if (!findings)
        return;
    g_free(findings->text);
    json_decref(findings->json);
    table_free(findings->sheet);
    chart_free(findings->chart);
    g_ptr_array_unref(findings->warnings);
    g_free(findings);
}

json_t *json_of_estimate(Estimate estimate)
{
    return json_pack("{sososo}", "value", json_of_number(estimate.value), "low", json_of_number(estimate.low), "high",
                     json_of_number(estimate.high));
}

json_t *summary_json(const Summary *summary, const char *const sides[SIDES])
{
    return json_pack("{sI s{sIsI} sI so s{soso} so}", "battles", (json_int_t)summary->battles, "wins", sides[0],
                     (json_int_t)summary->results[0], sides[1], (json_int_t)summary->results[1], "draws",
                     (json_int_t)summary->results[DRAWN], "digest", json_of_text(digest_text(summary->digest)),
                     "win_shares", sides[0], json_of_estimate(summary->shares[0]), sides[1],
                     json_of_estimate(summary->shares[1]), "draw_share", json_of_estimate(summary->shares[DRAWN]));
}

void name_results(Panel *panel, const char *const sides[SIDES])
{
    static const Colour COLOURS[RESULTS] = {FIRST_SIDE_COLOUR, SECOND_SIDE_COLOUR, DRAW_COLOUR};
    for (int32_t column = 0; column < RESULTS; column++) {
        int32_t result = RESULT_IN_COLUMN[column];
        panel->columns[column].label = g_strdup(result == DRAWN ? _("Draw") : sides[result]);
        panel->columns[column].colour = COLOURS[result];
    }
}

char *describe_run(int64_t battles, const Plan *plan)
{
    int32_t count = (int32_t)battles;
    return g_strdup_printf(
        plan->swap
            ? translate_count("%d battle from seed %" PRIu64 ", from both edges and with both first turns",
                              "%d battles from seed %" PRIu64 ", from both edges and with both first turns", count)
            : translate_count("%d battle from seed %" PRIu64, "%d battles from seed %" PRIu64, count),
        count, plan->seed);
}
