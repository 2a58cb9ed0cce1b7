#include "render/study/balance.h"

#include "engine/battle/ruleset.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "render/study/findings.h"

#include <inttypes.h>

typedef struct SweepReport {
    const Grid *grid;
    const Summary *cells;
    int32_t count;
    const char *name, *run, *sides[SIDES];
    bool turns_are_cycles;
} SweepReport;

static char *sweep_text(const SweepReport *report)
{
    g_autoptr(TextColumns) columns = columns_new();
    columns_axes(columns, report->grid);
    for (int32_t result = 0; result < RESULTS; result++)
        columns_figure(columns, "%s", result == DRAWN ? _("Draw") : report->sides[result]);
    columns_figure(columns, "%s", _("Mean scores"));
    columns_figure(columns, "%s", report->turns_are_cycles ? _("Cycles") : _("Turns"));
    columns_figure(columns, "%s", _("Battles"));
    columns_end_row(columns);
    for (int32_t cell = 0; cell < report->count; cell++) {
        const Summary *summary = &report->cells[cell];
        columns_settings(columns, report->grid, cell, false);
        for (int32_t result = 0; result < RESULTS; result++)
            columns_share(columns, summary->shares[result]);
        columns_figure(columns, _("%.0f to %.0f"), summary->scores[0], summary->scores[1]);
        columns_figure(columns, "%s", numeral("%.1f", summary->turns).text);
        columns_figure(columns, "%" PRId64, summary->battles);
        columns_end_row(columns);
    }
    Text text;
    FILE *out = text_open(&text);
    fprintf(out, _("%s: wins, with 95%% intervals\n%s.\n\n"), report->name, report->run);
    write_columns(out, columns);
    return text_close(&text);
}

static json_t *points_json(const SweepReport *report)
{
    json_t *points = json_array();
    for (int32_t cell = 0; cell < report->count; cell++) {
        const Summary *summary = &report->cells[cell];
        json_t *point = json_pack("{so}", "settings", settings_json(report->grid, cell));
        json_object_update_new(point, summary_json(summary, report->sides));
        json_object_update_new(point,
                               json_pack("{s{soso} so}", "scores", report->sides[0], json_of_number(summary->scores[0]),
                                         report->sides[1], json_of_number(summary->scores[1]), "turns",
                                         json_of_number(summary->turns)));
        json_object_set_new(point, "replays", replays_json(summary, report->sides));
        json_array_append_new(points, point);
    }
    return points;
}

static void fill_sheet(TextColumns *sheet, const SweepReport *report)
{
    static const char *const OF_A_SIDE[] = {"wins", "share", "low", "high", "score"};
    columns_axes(sheet, report->grid);
    columns_names(sheet, "battles");
    for (int32_t side = 0; side < SIDES; side++)
        for (int index = 0; index < COUNT_OF(OF_A_SIDE); index++)
            columns_words(sheet, "%s %s", report->sides[side], OF_A_SIDE[index]);
    columns_names(sheet, "draws,mean_turns");
    columns_end_row(sheet);
    for (int32_t cell = 0; cell < report->count; cell++) {
        const Summary *summary = &report->cells[cell];
        columns_settings(sheet, report->grid, cell, true);
        columns_number(sheet, (double)summary->battles);
        for (int32_t side = 0; side < SIDES; side++) {
            columns_number(sheet, (double)summary->results[side]);
            columns_estimate(sheet, summary->shares[side]);
            columns_number(sheet, summary->scores[side]);
        }
        columns_number(sheet, (double)summary->results[DRAWN]);
        columns_number(sheet, summary->turns);
        columns_end_row(sheet);
    }
}

static void add_lines(Chart *chart, const SweepReport *report)
{
    Panel *panel = chart_add_lines(chart, _("Who wins, with 95% intervals"), report->grid, RESULTS);
    name_results(panel, report->sides);
    for (int32_t cell = 0; cell < report->count; cell++)
        for (int32_t column = 0; column < RESULTS; column++)
            *panel_cell(panel, cell, column) = report->cells[cell].shares[RESULT_IN_COLUMN[column]];
}

static void add_heat(Chart *chart, const SweepReport *report)
{
    g_autofree char *title = merit_title(report->sides[0], report->sides[1]);
    Panel *panel = chart_add_heat(chart, title, report->grid);
    panel->contest = true;
    for (int32_t cell = 0; cell < report->count; cell++)
        panel->cells[cell] = report->cells[cell].merit;
}

Findings *sweep_findings(const Scenario *scenario, const Grid *grid, const GArray *summaries, const Series *series)
{
    g_autofree char *run = describe_run(series->battles, &series->plan);
    SweepReport report = {grid,
                          (const Summary *)summaries->data,
                          (int32_t)summaries->len,
                          scenario->name,
                          run,
                          {scenario->sides[0].name, scenario->sides[1].name},
                          scenario->ruleset->turns_are_cycles};
    Findings *findings = series_findings(series, scenario->name);
    findings->text = sweep_text(&report);
    json_object_set_new(findings->json, "points", points_json(&report));
    json_object_set_new(findings->json, "turns_are_cycles", json_boolean(report.turns_are_cycles));
    fill_sheet(findings->sheet, &report);
    (grid->axis_count == 1 ? add_lines : add_heat)(findings->chart, &report);
    return findings;
}
