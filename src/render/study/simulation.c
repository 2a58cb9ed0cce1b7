#include "render/study/simulation.h"

#include "engine/battle/ruleset.h"
#include "engine/wording/translate.h"

#include <math.h>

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

UnitRecord unit_record(const SimulationReport *report, UnitId id)
{
    const UnitTally *unit = &report->tally->units[id];
    double battles = (double)report->tally->battles;
    bool priced = report->loaded->opening.units[id].points > 0;
    return (UnitRecord){(double)unit->survived / battles, (double)unit->broke / battles,
                        priced ? (double)unit->paid_its_way / battles : NAN, (double)unit->models / battles,
                        unit->earned / battles};
}

char *arrangement_name(const Scenario *scenario, int32_t arrangement)
{
    return g_strdup_printf(changes_edges(arrangement) ? _("Edges changed, %s first") : _("Own edges, %s first"),
                           scenario->sides[first_to_move(arrangement)].name);
}

static json_t *unit_json(const SimulationReport *report, UnitId id)
{
    const Unit *unit = &report->loaded->opening.units[id];
    UnitRecord record = unit_record(report, id);
    return json_pack(
        "{ss so si so so so so so}", "name", unit->name, "points", json_of_decimal(unit->points), "mustered",
        unit->mustered, "survives", json_of_number(record.survives), "breaks", json_of_number(record.breaks),
        "earns_its_points", isnan(record.earns_its_points) ? json_null() : json_of_number(record.earns_its_points),
        "models_left", json_of_number(record.models_left), "points_earned", json_of_number(record.points_earned));
}

static json_t *sides_json(const SimulationReport *report)
{
    const Battle *opening = &report->loaded->opening;
    json_t *sides = json_array();
    for (int32_t side = 0; side < SIDES; side++) {
        json_t *units = json_array();
        for_each_unit (id, opening)
            if (opening->units[id].side == side)
                json_array_append_new(units, unit_json(report, id));
        json_array_append_new(sides,
                              json_pack("{ss ss so so}", "name", report->sides[side], "player",
                                        PLAYER_NAMES[report->loaded->players[side]], "score",
                                        json_of_estimate(estimate_mean(&report->tally->scores[side])), "units", units));
    }
    return sides;
}

static json_t *lengths_json(const Tally *tally)
{
    json_t *lengths = json_array();
    for (int32_t turns = 0; turns <= MAX_TURNS; turns++)
        if (tally->lengths[turns] > 0)
            json_array_append_new(lengths,
                                  json_pack("{si sI}", "turns", turns, "battles", (json_int_t)tally->lengths[turns]));
    return lengths;
}

static json_t *arrangements_json(const SimulationReport *report)
{
    json_t *arrangements = json_array();
    for (int32_t index = 0; report->plan->swap && index < ARRANGEMENTS; index++) {
        const int64_t *results = report->tally->arranged[index];
        json_array_append_new(arrangements, json_pack("{sb ss s{sIsI} sI}", "edges_changed", changes_edges(index),
                                                      "first_turn", report->sides[first_to_move(index)], "wins",
                                                      report->sides[0], (json_int_t)results[0], report->sides[1],
                                                      (json_int_t)results[1], "draws", (json_int_t)results[DRAWN]));
    }
    return arrangements;
}

static json_t *simulation_json(const SimulationReport *report)
{
    const Tally *tally = report->tally;
    Summary summary = summarise(tally);
    json_t *json = json_pack("{ss sb sI sb}", "name", report->loaded->scenario.name, "turns_are_cycles",
                             report->loaded->scenario.ruleset->turns_are_cycles, "seed", (json_int_t)report->plan->seed,
                             "stopped", report->stopped);
    json_object_update_new(json, summary_json(&summary, report->sides));
    json_object_update_new(json,
                           json_pack("{so so so so so}", "turns", json_of_estimate(estimate_mean(&tally->turns)),
                                     "lengths", lengths_json(tally), "sides", sides_json(report), "arrangements",
                                     arrangements_json(report), "replays", replays_json(&summary, report->sides)));
    return json;
}

static void fill_sheet(TextColumns *sheet, const SimulationReport *report)
{
    const Battle *opening = &report->loaded->opening;
    columns_names(sheet,
                  "side,unit,points,mustered,survives,breaks,earns_its_points,models_left,points_earned,side_wins");
    columns_end_row(sheet);
    for_each_unit (id, opening) {
        const Unit *unit = &opening->units[id];
        UnitRecord record = unit_record(report, id);
        const double numbers[] = {(double)unit->points / ONE,
                                  unit->mustered,
                                  record.survives,
                                  record.breaks,
                                  record.earns_its_points,
                                  record.models_left,
                                  record.points_earned,
                                  tally_share(report->tally, unit->side).value};
        columns_words(sheet, "%s", report->sides[unit->side]);
        columns_words(sheet, "%s", unit->name);
        for (int index = 0; index < COUNT_OF(numbers); index++)
            columns_number(sheet, numbers[index]);
        columns_end_row(sheet);
    }
}

Findings *simulation_findings(const LoadedScenario *loaded, const RunPlan *plan, const Simulation *simulation,
                              GPtrArray *warnings)
{
    const SideSetup *sides = loaded->scenario.sides;
    SimulationReport report = {
        loaded, plan, simulation->tally, {sides[0].name, sides[1].name}, simulation->ending == RUN_STOPPED};
    Findings *findings = findings_new(warnings);
    findings->text = simulation_text(&report);
    findings->json = simulation_json(&report);
    findings->chart = simulation_chart(&report);
    findings->stopped = report.stopped;
    fill_sheet(findings->sheet, &report);
    return findings;
}
