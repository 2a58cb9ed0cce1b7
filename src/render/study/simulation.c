/* One simulation, reported in full: as text, as a chart, as JSON and as a spreadsheet. */
#include "render/study/findings.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "formats/staffs.h"

#include <inttypes.h>
#include <math.h>

typedef struct SimulationReport {
    const LoadedScenario *loaded;
    const RunPlan *plan;
    const Tally *tally;
    const char *sides[SIDES];
    bool stopped;
} SimulationReport;

/* Shares of the battles, and means. */
typedef struct UnitRecord {
    double survives, breaks, earns_its_points, models_left, points_earned;
} UnitRecord;

/* What it earns is NaN for a unit with no price. */
static UnitRecord unit_record(const SimulationReport *report, UnitId id)
{
    const UnitTally *unit = &report->tally->units[id];
    double battles = (double)report->tally->battles;
    bool priced = report->loaded->opening.units[id].points > 0;
    return (UnitRecord){(double)unit->survived / battles, (double)unit->broke / battles,
                        priced ? (double)unit->paid_its_way / battles : NAN, (double)unit->models / battles,
                        unit->earned / battles};
}

static char *arrangement_name(const Scenario *scenario, int32_t arrangement)
{
    return g_strdup_printf(changes_edges(arrangement) ? _("Edges changed, %s first") : _("Own edges, %s first"),
                           scenario->sides[first_to_move(arrangement)].name);
}

static void write_results(FILE *out, const SimulationReport *report)
{
    const Tally *tally = report->tally;
    g_autoptr(TextColumns) columns = columns_new();
    columns_words(columns, "%s", _("Winner"));
    columns_figure(columns, "%s", _("Battles"));
    columns_figure(columns, "%s", translate_in("of the battles", "Share"));
    columns_figure(columns, "%s", _("95% interval"));
    columns_figure(columns, "%s", _("Mean score"));
    columns_end_row(columns);
    for (int32_t result = 0; result < RESULTS; result++) {
        Estimate share = tally_share(tally, result);
        columns_words(columns, "%s", result == DRAWN ? _("Draw") : report->sides[result]);
        columns_figure(columns, "%" PRId64, tally->results[result]);
        columns_reading(columns, share.value, true);
        columns_figure(columns, _("%s to %s%%"), numeral("%.1f", share.low * 100).text,
                       numeral("%.1f", share.high * 100).text);
        if (result != DRAWN) {
            Estimate score = estimate_mean(&tally->scores[result]);
            columns_figure(
                columns, "%s",
                numeral(isnan(score.high) ? "%.1f" : "%.1f ± %.1f", score.value, score.high - score.value).text);
        }
        columns_end_row(columns);
    }
    write_columns(out, columns);
}

static void write_length(FILE *out, const Tally *tally, bool cycles)
{
    int32_t longest = MAX_TURNS;
    while (tally->lengths[longest] == 0)
        longest--;
    if (tally->shortest.turns == longest)
        fprintf(out, cycles ? _("\nEvery battle ended in cycle %d.\n") : _("\nEvery battle ended in turn %d.\n"),
                longest);
    else
        fprintf(out,
                cycles ? _("\nBattles lasted from %d to %d cycles, %s on average.\n")
                       : _("\nBattles lasted from %d to %d turns, %s on average.\n"),
                tally->shortest.turns, longest, numeral("%.2f", moments_mean(&tally->turns)).text);
}

/* The first side's merit in the two arrangements given, less that in the other two, in percentage points. */
static double advantage_of(const Tally *tally, int32_t one, int32_t other)
{
    double lead = 0;
    for (int32_t index = 0; index < ARRANGEMENTS; index++) {
        double merit = (double)tally->arranged[index][0] + (double)tally->arranged[index][DRAWN] / 2;
        lead += index == one || index == other ? merit : -merit;
    }
    return 100 * lead / ((double)tally->battles / 2);
}

static void write_arrangements(FILE *out, const SimulationReport *report)
{
    const Tally *tally = report->tally;
    g_autoptr(TextColumns) columns = columns_new();
    columns_words(columns, "%s", "");
    for (int32_t result = 0; result < RESULTS; result++)
        columns_figure(columns, "%s", result == DRAWN ? _("Draw") : report->sides[result]);
    columns_end_row(columns);
    for (int32_t index = 0; index < ARRANGEMENTS; index++) {
        g_autofree char *name = arrangement_name(&report->loaded->scenario, index);
        columns_words(columns, "%s", name);
        for (int32_t result = 0; result < RESULTS; result++)
            columns_reading(columns, ARRANGEMENTS * (double)tally->arranged[index][result] / (double)tally->battles,
                            true);
        columns_end_row(columns);
    }
    fputc('\n', out);
    write_columns(out, columns);
    fprintf(out,
            _("Wins in 100 battles for %s, with a draw as half: %s for starting at its own edge, and %s for moving "
              "first.\n"),
            report->sides[0], numeral("%+.1f", advantage_of(tally, 0, 1)).text,
            numeral("%+.1f", advantage_of(tally, 0, SIDES)).text);
}

static void add_unit(TextColumns *columns, const Unit *unit, UnitRecord record)
{
    columns_words(columns, "  %s", unit->name);
    columns_figure(columns, "%.0f%%", record.survives * 100);
    columns_figure(columns, "%.0f%%", record.breaks * 100);
    columns_figure(columns, _("%s of %d"), numeral("%.1f", record.models_left).text, unit->mustered);
    if (!isnan(record.earns_its_points)) {
        columns_figure(columns, "%s", decimal_numeral(unit->points).text);
        columns_figure(columns, "%.0f", record.points_earned);
        columns_figure(columns, "%.0f%%", record.earns_its_points * 100);
    }
    columns_end_row(columns);
}

static void write_units(FILE *out, const SimulationReport *report)
{
    enum { UNPRICED_COLUMNS = 3 };
    const char *const headings[] = {_("Survives"), _("Breaks"), _("Models left"),
                                    _("Points"),   _("Earns"),  _("Earns its points")};
    const Battle *opening = &report->loaded->opening;
    int shown = UNPRICED_COLUMNS;
    for_each_unit (id, opening)
        shown = opening->units[id].points > 0 ? COUNT_OF(headings) : shown;
    g_autoptr(TextColumns) columns = columns_new();
    for (int32_t side = 0; side < SIDES; side++) {
        columns_words(columns, "%s", report->sides[side]);
        for (int index = 0; side == 0 && index < shown; index++)
            columns_figure(columns, "%s", headings[index]);
        columns_end_row(columns);
        for_each_unit (id, opening)
            if (opening->units[id].side == side)
                add_unit(columns, &opening->units[id], unit_record(report, id));
    }
    fputc('\n', out);
    write_columns(out, columns);
}

static void add_replay(TextColumns *columns, const SimulationReport *report, const char *label, Specimen battle)
{
    int32_t first = battle.result == 1;
    columns_words(columns, "%s", label);
    columns_words(columns, "--seed %" PRIu64 " --battle %u%s", report->plan->seed, battle.number,
                  report->plan->swap ? " --swap" : "");
    columns_words(columns,
                  report->loaded->scenario.ruleset->turns_are_cycles ? _("%s, %s to %s in cycle %d")
                                                                     : _("%s, %s to %s in turn %d"),
                  battle.result == DRAWN ? _("Draw") : report->sides[first], decimal_numeral(battle.scores[first]).text,
                  decimal_numeral(battle.scores[!first]).text, battle.turns);
    columns_end_row(columns);
}

static void write_replays(FILE *out, const SimulationReport *report)
{
    const Tally *tally = report->tally;
    g_autoptr(TextColumns) columns = columns_new();
    add_replay(columns, report, _("Typical"), tally_typical(tally));
    for (int32_t side = 0; side < SIDES; side++) {
        g_autofree char *label = g_strdup_printf(_("Best for %s"), report->sides[side]);
        add_replay(columns, report, label, tally->best[side]);
    }
    if (tally->lengths[lesser(tally->shortest.turns, MAX_TURNS)] < tally->battles)
        add_replay(columns, report, _("Shortest"), tally->shortest);
    fputs(_("\nTo replay one, give 'hetman battle' the same scenario, players and rules, and:\n"), out);
    write_columns(out, columns);
}

static char *simulation_text(const SimulationReport *report, const char *run)
{
    const LoadedScenario *loaded = report->loaded;
    Text text;
    FILE *out = text_open(&text);
    Staff staffs[SIDES] = {without_people(loaded->staffs[0]), without_people(loaded->staffs[1])};
    g_autofree char *first = staff_text(&loaded->scenario, 0, &staffs[0]);
    g_autofree char *second = staff_text(&loaded->scenario, 1, &staffs[1]);
    fprintf(out, _("%s: %s (%s) against %s (%s)\n"), loaded->scenario.name, report->sides[0], first, report->sides[1],
            second);
    fprintf(out, report->stopped ? _("%s. Stopped early.\n\n") : "%s.\n\n", run);
    write_results(out, report);
    write_length(out, report->tally, loaded->scenario.ruleset->turns_are_cycles);
    if (report->plan->swap)
        write_arrangements(out, report);
    write_units(out, report);
    write_replays(out, report);
    return text_close(&text);
}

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

static json_t *unit_json(const SimulationReport *report, UnitId id)
{
    const Unit *unit = &report->loaded->opening.units[id];
    UnitRecord record = unit_record(report, id);
    return json_pack("{ss so si so so so so so}", "name", unit->name, "points", json_of_decimal(unit->points),
                     "mustered", unit->mustered, "survives", json_of_number(record.survives), "breaks",
                     json_of_number(record.breaks), "earns_its_points", json_of_figure(record.earns_its_points),
                     "models_left", json_of_number(record.models_left), "points_earned",
                     json_of_number(record.points_earned));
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
        Staff staff = without_people(report->loaded->staffs[side]);
        json_array_append_new(
            sides, json_pack("{ss ss so* so so}", "name", report->sides[side], "player", player_name(&staff, NO_WING),
                             "wing_players", wing_players_json(&report->loaded->scenario.sides[side], &staff), "score",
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

static void fill_csv(TextColumns *csv, const SimulationReport *report)
{
    const Battle *opening = &report->loaded->opening;
    columns_names(csv,
                  "side,unit,points,mustered,survives,breaks,earns_its_points,models_left,points_earned,side_wins");
    columns_end_row(csv);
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
        columns_words(csv, "%s", report->sides[unit->side]);
        columns_words(csv, "%s", unit->name);
        for (int index = 0; index < COUNT_OF(numbers); index++)
            columns_number(csv, numbers[index]);
        columns_end_row(csv);
    }
}

Findings *simulation_findings(const LoadedScenario *loaded, const Tally *tally, const Series *series)
{
    const SideSetup *sides = loaded->scenario.sides;
    SimulationReport report = {loaded, &series->plan, tally, {sides[0].name, sides[1].name}, series->stopped};
    g_autofree char *run = describe_run(tally->battles, &series->plan);
    Findings *findings = findings_new(loaded->scenario.name, run, series->warnings);
    findings->text = simulation_text(&report, run);
    findings->json = simulation_json(&report);
    add_results(findings->chart, &report);
    add_margins(findings->chart, &report);
    for (int32_t side = 0; side < SIDES; side++)
        add_army(findings->chart, &report, side);
    findings->stopped = report.stopped;
    fill_csv(findings->csv, &report);
    return findings;
}
