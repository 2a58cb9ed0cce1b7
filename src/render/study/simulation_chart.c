#include "render/study/simulation.h"

#include "engine/wording/translate.h"

static void add_results(Chart *chart, const SimulationReport *report)
{
    const Tally *tally = report->tally;
    Panel *panel = chart_add(chart, PANEL_SHARES, _("Who wins"), report->plan->swap ? 1 + ARRANGEMENTS : 1, RESULTS);
    name_results(panel, report->sides);
    for (int32_t row = 0; row < panel->row_count; row++) {
        const int64_t *results = row == 0 ? tally->results : tally->arranged[row - 1];
        double battles = (double)tally->battles / (row == 0 ? 1 : ARRANGEMENTS);
        if (report->plan->swap)
            panel->rows[row].label =
                row == 0 ? g_strdup(_("All battles")) : arrangement_name(&report->loaded->scenario, row - 1);
        for (int32_t column = 0; column < RESULTS; column++)
            *panel_cell(panel, row, column) = exactly((double)results[RESULT_IN_COLUMN[column]] / battles);
    }
}

static bool is_empty(const Margins *margins, int32_t bin)
{
    return margins->counts[bin][0] + margins->counts[bin][1] + margins->counts[bin][DRAWN] == 0;
}

static void add_margins(Chart *chart, const SimulationReport *report)
{
    const Margins *margins = &report->tally->margins;
    int32_t first = 0;
    int32_t last = MARGIN_BINS - 1;
    while (is_empty(margins, first))
        first++;
    while (is_empty(margins, last))
        last--;
    Panel *panel = chart_add(chart, PANEL_HISTOGRAM, _("By how much"), last - first + 1, RESULTS);
    name_results(panel, report->sides);
    panel->row_title = g_strdup_printf(_("%s's lead in points"), report->sides[1]);
    panel->bin_width = (double)margins->bin_width / ONE;
    /* Mirrored, so that the first side's wins lie to the left as they do in the bar above. */
    for (int32_t bin = first; bin <= last; bin++) {
        panel->rows[last - bin].position = (MARGIN_BINS / 2.0 - bin - 1) * panel->bin_width;
        for (int32_t column = 0; column < RESULTS; column++)
            *panel_cell(panel, last - bin, column) =
                exactly((double)margins->counts[bin][RESULT_IN_COLUMN[column]] / (double)report->tally->battles);
    }
}

static void add_army(Chart *chart, const SimulationReport *report, int32_t side)
{
    const Battle *opening = &report->loaded->opening;
    const char *const headings[] = {_("Survives"), _("Breaks"), _("Earns its points")};
    int32_t count = 0;
    for_each_unit (id, opening)
        count += opening->units[id].side == side;
    Panel *panel = chart_add(chart, PANEL_HEAT, report->sides[side], count, COUNT_OF(headings));
    for (int32_t column = 0; column < COUNT_OF(headings); column++)
        panel->columns[column].label = g_strdup(headings[column]);
    panel->columns[0].colour = series_colour(side);
    int32_t row = 0;
    for_each_unit (id, opening) {
        if (opening->units[id].side != side)
            continue;
        UnitRecord record = unit_record(report, id);
        panel->rows[row].label = g_strdup(opening->units[id].name);
        *panel_cell(panel, row, 0) = exactly(record.survives);
        *panel_cell(panel, row, 1) = exactly(record.breaks);
        *panel_cell(panel, row++, 2) = exactly(record.earns_its_points);
    }
}

Chart *simulation_chart(const SimulationReport *report)
{
    g_autofree char *run = describe_run(report->tally->battles, report->plan);
    Chart *chart = chart_new(report->loaded->scenario.name, run);
    add_results(chart, report);
    add_margins(chart, report);
    for (int32_t side = 0; side < SIDES; side++)
        add_army(chart, report, side);
    return chart;
}
