#include "render/study/findings.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "render/battle.h"

#include <math.h>

const int32_t RESULT_IN_COLUMN[RESULTS] = {0, DRAWN, 1};

Findings *findings_new(GPtrArray *warnings)
{
    Findings findings = {.sheet = columns_new(), .warnings = warnings ? g_ptr_array_ref(warnings) : g_ptr_array_new()};
    return g_memdup2(&findings, sizeof findings);
}

void findings_free(Findings *findings)
{
    if (!findings)
        return;
    g_free(findings->text);
    json_decref(findings->json);
    columns_free(findings->sheet);
    chart_free(findings->chart);
    g_ptr_array_unref(findings->warnings);
    g_free(findings);
}

Findings *series_findings(const Series *series, const char *title)
{
    g_autofree char *run = describe_run(series->battles, &series->plan);
    Findings *findings = findings_new(series->warnings);
    findings->stopped = series->stopped;
    findings->chart = chart_new(title, run);
    findings->json = json_pack("{sI sI sb}", "seed", (json_int_t)series->plan.seed, "battles",
                               (json_int_t)series->battles, "stopped", series->stopped);
    return findings;
}

void table_share(TextColumns *table, Estimate share)
{
    columns_figure(table, _("%s%% (%s to %s)"), numeral("%.1f", share.value * 100).text,
                   numeral("%.1f", share.low * 100).text, numeral("%.1f", share.high * 100).text);
}

void table_estimate(TextColumns *table, Estimate estimate)
{
    columns_number(table, estimate.value);
    columns_number(table, estimate.low);
    columns_number(table, estimate.high);
}

char *merit_title(const char *side, const char *enemy)
{
    return g_strdup_printf(_("Wins of %s against %s, with a draw as half"), side, enemy);
}

static json_t *json_of_bound(double value)
{
    return isnan(value) ? json_null() : json_of_number(value);
}

json_t *json_of_estimate(Estimate estimate)
{
    return json_pack("{sososo}", "value", json_of_bound(estimate.value), "low", json_of_bound(estimate.low), "high",
                     json_of_bound(estimate.high));
}

json_t *summary_json(const Summary *summary, const char *const sides[SIDES])
{
    return json_pack("{sI s{sIsI} sI so s{soso} so}", "battles", (json_int_t)summary->battles, "wins", sides[0],
                     (json_int_t)summary->results[0], sides[1], (json_int_t)summary->results[1], "draws",
                     (json_int_t)summary->results[DRAWN], "digest", json_of_text(digest_text(summary->digest)),
                     "win_shares", sides[0], json_of_estimate(summary->shares[0]), sides[1],
                     json_of_estimate(summary->shares[1]), "draw_share", json_of_estimate(summary->shares[DRAWN]));
}

static json_t *specimen_json(Specimen battle, const char *const sides[SIDES])
{
    return json_pack("{sI ss? si s[oo]}", "battle", (json_int_t)battle.number, "winner",
                     battle.result == DRAWN ? NULL : sides[battle.result], "turns", battle.turns, "scores",
                     json_of_decimal(battle.scores[0]), json_of_decimal(battle.scores[1]));
}

json_t *replays_json(const Summary *summary, const char *const sides[SIDES])
{
    return json_pack("{so s{soso} so}", "typical", specimen_json(summary->typical, sides), "best", sides[0],
                     specimen_json(summary->best[0], sides), sides[1], specimen_json(summary->best[1], sides),
                     "shortest", specimen_json(summary->shortest, sides));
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

char *describe_run(int64_t battles, const RunPlan *plan)
{
    return g_strdup_printf(plan->swap ? _("Battles: %jd, from seed %ju, on both edges and with both first turns")
                                      : _("Battles: %jd, from seed %ju"),
                           (intmax_t)battles, (uintmax_t)plan->seed);
}
