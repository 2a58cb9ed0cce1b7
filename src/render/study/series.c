/* What `hetman sweep` and `hetman balance` found. */
#include "engine/battle/price.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "render/study/findings.h"

#include <inttypes.h>
#include <math.h>

typedef struct SweepReport {
    const Grid *grid;
    const Summary *cells;
    int32_t count;
    const char *sides[SIDES];
    bool turns_are_cycles;
    const Battle *opening;
    Repricing repricing;
} SweepReport;

/* As a sweep's key would begin: with its side, if the other has a unit of that name. The caller frees it. */
static char *repriced_name(const SweepReport *report, int32_t index)
{
    const Unit *unit = &report->opening->units[report->repricing.units[index]];
    for_each_of_side (other, report->opening, !unit->side)
        if (same_name(report->opening->units[other].name, unit->name))
            return g_strjoin("/", report->sides[unit->side], unit->name, NULL);
    return g_strdup(unit->name);
}

static void head_repriced(TextColumns *columns, const SweepReport *report)
{
    for (int32_t index = 0; index < report->repricing.unit_count; index++) {
        g_autofree char *name = repriced_name(report, index);
        columns_figure(columns, "%s.points", name);
    }
}

/* NULL if no unit is repriced. */
static json_t *repriced_json(const SweepReport *report, int32_t cell)
{
    json_t *units = report->repricing.unit_count > 0 ? json_object() : NULL;
    for (int32_t index = 0; index < report->repricing.unit_count; index++) {
        g_autofree char *name = repriced_name(report, index);
        json_object_set_new(units, name, json_of_decimal(report->repricing.points[cell][index]));
    }
    return units;
}

static char *sweep_text(const SweepReport *report, const Chart *chart)
{
    g_autoptr(TextColumns) columns = columns_new();
    columns_axes(columns, report->grid);
    head_repriced(columns, report);
    for (int32_t result = 0; result < RESULTS; result++)
        columns_figure(columns, "%s", result == DRAWN ? _("Draw") : report->sides[result]);
    columns_figure(columns, "%s", _("Mean scores"));
    columns_figure(columns, "%s", report->turns_are_cycles ? _("Cycles") : _("Turns"));
    columns_figure(columns, "%s", _("Battles"));
    columns_end_row(columns);
    for (int32_t cell = 0; cell < report->count; cell++) {
        const Summary *summary = &report->cells[cell];
        columns_settings(columns, report->grid, cell, false);
        for (int32_t index = 0; index < report->repricing.unit_count; index++)
            columns_figure(columns, "%s", decimal_numeral(report->repricing.points[cell][index]).text);
        for (int32_t result = 0; result < RESULTS; result++)
            columns_share(columns, summary->shares[result]);
        columns_figure(columns, _("%.0f to %.0f"), summary->scores[0], summary->scores[1]);
        columns_figure(columns, "%s", numeral("%.1f", summary->turns).text);
        columns_figure(columns, "%" PRId64, summary->battles);
        columns_end_row(columns);
    }
    Text text;
    FILE *out = text_open(&text);
    fprintf(out, _("%s: wins, with 95%% intervals\n%s.\n\n"), chart->title, chart->subtitle);
    write_columns(out, columns);
    return text_close(&text);
}

static json_t *points_json(const SweepReport *report)
{
    json_t *points = json_array();
    for (int32_t cell = 0; cell < report->count; cell++) {
        const Summary *summary = &report->cells[cell];
        json_t *point = json_pack("{so so*}", "settings", settings_json(report->grid, cell), "unit_points",
                                  repriced_json(report, cell));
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

static void fill_csv(TextColumns *csv, const SweepReport *report)
{
    static const char *const OF_A_SIDE[] = {"wins", "share", "low", "high", "score"};
    columns_axes(csv, report->grid);
    columns_names(csv, "battles");
    for (int32_t side = 0; side < SIDES; side++)
        for (int index = 0; index < COUNT_OF(OF_A_SIDE); index++)
            columns_words(csv, "%s %s", report->sides[side], OF_A_SIDE[index]);
    columns_names(csv, "draws,mean_turns");
    head_repriced(csv, report);
    columns_end_row(csv);
    for (int32_t cell = 0; cell < report->count; cell++) {
        const Summary *summary = &report->cells[cell];
        columns_settings(csv, report->grid, cell, true);
        columns_number(csv, (double)summary->battles);
        for (int32_t side = 0; side < SIDES; side++) {
            columns_number(csv, (double)summary->results[side]);
            columns_estimate(csv, summary->shares[side]);
            columns_number(csv, summary->scores[side]);
        }
        columns_number(csv, (double)summary->results[DRAWN]);
        columns_number(csv, summary->turns);
        for (int32_t index = 0; index < report->repricing.unit_count; index++)
            columns_number(csv, (double)report->repricing.points[cell][index] / ONE);
        columns_end_row(csv);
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

Findings *sweep_findings(const Sweep *sweep, const GArray *summaries, const Series *series)
{
    const Scenario *scenario = &sweep->baseline->loaded->scenario;
    const Grid *grid = &sweep->grid;
    SweepReport report = {grid,
                          (const Summary *)summaries->data,
                          (int32_t)summaries->len,
                          {scenario->sides[0].name, scenario->sides[1].name},
                          scenario->ruleset->turns_are_cycles,
                          &sweep->baseline->loaded->opening,
                          sweep_repricing(sweep, (int32_t)summaries->len)};
    Findings *findings = series_findings(series, scenario->name);
    findings->text = sweep_text(&report, findings->chart);
    json_object_set_new(findings->json, "points", points_json(&report));
    json_object_set_new(findings->json, "turns_are_cycles", json_boolean(report.turns_are_cycles));
    fill_csv(findings->csv, &report);
    (grid->axis_count == 1 ? add_lines : add_heat)(findings->chart, &report);
    g_free(report.repricing.points);
    return findings;
}

/* The even size of a unit and its cost, which are both a curve and the place where it is even. */

typedef struct Curve {
    const GArray *probes;
    const char *amount_key, *share_key;     /* in JSON and CSV */
    const char *amount_title, *share_title; /* for people */
    double shift;                           /* from a probe's share to the one shown */
    int decimals;
    bool shows_points;
} Curve;

static const Probe *probe_at(const Curve *curve, guint index)
{
    return &g_array_index(curve->probes, Probe, index);
}

static Estimate shown_share(const Curve *curve, guint index)
{
    Estimate share = probe_at(curve, index)->share;
    return (Estimate){share.value + curve->shift, share.low + curve->shift, share.high + curve->shift};
}

static char *crossing_text(const Curve *curve)
{
    Estimate at = even_point_of(curve->probes);
    const Probe *last = probe_at(curve, curve->probes->len - 1);
    Numeral value = numeral("%.*f", curve->decimals, at.value);
    Numeral low = numeral("%.*f", curve->decimals, at.low);
    Numeral high = numeral("%.*f", curve->decimals, at.high);
    if (isnan(at.value) && last->share.value < 0.5)
        return g_strdup_printf(_("more than %d, the most that was tried"), last->amount);
    if (isnan(at.value))
        return g_strdup_printf(_("%d at most, the least that was tried"), probe_at(curve, 0)->amount);
    if (isnan(at.high))
        return g_strdup_printf(_("%s, but the battles set no upper limit"), value.text);
    if (isnan(at.low))
        return g_strdup_printf(_("%s (95%% interval: up to %s)"), value.text, high.text);
    return g_strdup_printf(_("%s (95%% interval: %s to %s)"), value.text, low.text, high.text);
}

static void add_panel(Chart *chart, const Curve *curve)
{
    Panel *panel = chart_add(chart, PANEL_LINES, curve->share_title, (int32_t)curve->probes->len, 1);
    panel->row_title = g_strdup(curve->amount_title);
    panel->contest = curve->shift == 0;
    panel->mark = even_point_of(curve->probes);
    panel->mark_label = isnan(panel->mark.value) ? NULL : crossing_text(curve);
    for (guint index = 0; index < curve->probes->len; index++) {
        panel->rows[index].position = probe_at(curve, index)->amount;
        panel->cells[index] = shown_share(curve, index);
    }
}

/* `opening` holds the start of the text, and is closed. */
static Findings *curve_findings(const Curve *curve, const char *title, Text *opening, const Series *series)
{
    Findings *findings = series_findings(series, title);
    g_autoptr(TextColumns) columns = columns_new();
    json_t *trials = json_array();
    columns_words(findings->csv, "%s", curve->amount_key);
    columns_words(findings->csv, "%s", curve->share_key);
    columns_names(findings->csv, "low,high");
    if (curve->shows_points)
        columns_names(findings->csv, "points");
    columns_end_row(findings->csv);
    for (guint index = 0; index < curve->probes->len; index++) {
        int32_t amount = probe_at(curve, index)->amount;
        columns_number(columns, amount);
        columns_share(columns, shown_share(curve, index));
        columns_number(findings->csv, amount);
        columns_estimate(findings->csv, shown_share(curve, index));
        json_t *trial = json_pack("{si so}", curve->amount_key, amount, curve->share_key,
                                  json_of_estimate(shown_share(curve, index)));
        if (curve->shows_points) {
            Decimal points = probe_at(curve, index)->points;
            columns_figure(columns, _("%s points"), decimal_numeral(points).text);
            columns_number(findings->csv, (double)points / ONE);
            json_object_set_new(trial, "points", json_of_decimal(points));
        }
        columns_end_row(columns);
        columns_end_row(findings->csv);
        json_array_append_new(trials, trial);
    }
    fprintf(opening->out, "%s.\n\n%s:\n", findings->chart->subtitle, curve->share_title);
    write_columns(opening->out, columns);
    findings->text = text_close(opening);
    json_object_set_new(findings->json, curve->amount_key, json_of_estimate(even_point_of(curve->probes)));
    json_object_set_new(findings->json, "trials", trials);
    add_panel(findings->chart, curve);
    return findings;
}

Findings *size_findings(BaselineUnit unit, BaselineUnit enemy, const GArray *probes, const Series *series)
{
    const char *name = unit_of(unit)->name;
    g_autofree char *title =
        g_strdup_printf(_("%s against %d %s"), name, unit_of(enemy)->mustered, unit_of(enemy)->name);
    g_autofree char *size = g_strdup_printf(_("Size of %s"), name);
    g_autofree char *share = g_strdup_printf(_("Wins of %s by size, with a draw as half"), name);
    Curve curve = {probes, "size", "share", size, share, .decimals = 1, .shows_points = true};
    g_autofree char *even = crossing_text(&curve);
    Text text;
    fprintf(text_open(&text), _("%s\nIt wins half the time at a size of %s.\n"), title, even);
    Findings *findings = curve_findings(&curve, title, &text, series);
    json_object_update_new(findings->json, json_pack("{ss ss si}", "unit", name, "enemy", unit_of(enemy)->name,
                                                     "enemy_size", unit_of(enemy)->mustered));
    return findings;
}

static json_t *tell_references(FILE *out, const GArray *references)
{
    json_t *list = json_array();
    for (guint index = 0; index < references->len; index++) {
        const Reference *reference = &g_array_index(references, Reference, index);
        const Scenario *scenario = &reference->baseline->loaded->scenario;
        const Unit *troops = unit_of(reference->troops);
        const char *side = scenario->sides[reference->side].name;
        double each = (double)troops->points / ONE / troops->mustered;
        fprintf(out, _("Tried with %s, in place of %s at %s points a model.\n"), side, troops->name,
                numeral("%.4g", each).text);
        json_array_append_new(list, json_pack("{ss ss ss so}", "scenario", scenario->name, "side", side, "troops",
                                              troops->name, "points_a_model", json_of_number(each)));
    }
    return list;
}

Findings *cost_findings(BaselineUnit unit, const GArray *references, const GArray *probes, const Series *series)
{
    const Identity *listed = identity_of(unit);
    Decimal price = unit_price(&unit.baseline->loaded->opening, unit.id);
    g_autofree char *title = g_strdup_printf(_("The worth of %d %s"), unit_of(unit)->mustered, listed->name);
    Curve curve = {probes,
                   "points",
                   "lead",
                   _("Points of troops"),
                   _("How much more often an army wins with so many points of troops than with the unit"),
                   .shift = -0.5};
    g_autofree char *worth = crossing_text(&curve);
    Text text;
    FILE *out = text_open(&text);
    fprintf(out, _("%s\nIts cost in points is %s.\n"), title, worth);
    if (listed->has_points)
        fprintf(out, _("It is listed at %s.\n"), decimal_numeral(listed->points).text);
    if (price > 0)
        fprintf(out, _("'hetman price' puts it at %s.\n"), decimal_numeral(price).text);
    json_t *tried = tell_references(out, references);
    Findings *findings = curve_findings(&curve, title, &text, series);
    json_object_update_new(findings->json, json_pack("{ss so so so}", "unit", listed->name, "price",
                                                     json_of_decimal(price), "listed_points",
                                                     listed->has_points ? json_of_decimal(listed->points) : json_null(),
                                                     "references", tried));
    return findings;
}

static Panel *add_grid(Chart *chart, const Battle *opening, const GArray *summaries)
{
    const Scenario *scenario = opening->scenario;
    int32_t rows = scenario->first_side_count;
    g_autofree char *title = merit_title(scenario->sides[0].name, scenario->sides[1].name);
    Panel *panel = chart_add(chart, PANEL_HEAT, title, rows, scenario->listing_count - rows);
    panel->contest = true;
    panel->row_title = g_strdup(scenario->sides[0].name);
    panel->column_title = g_strdup(scenario->sides[1].name);
    for_each_unit (id, opening)
        (id < rows ? &panel->rows[id] : &panel->columns[id - rows])->label = g_strdup(opening->units[id].name);
    for (guint index = 0; index < summaries->len; index++)
        panel->cells[index] = g_array_index(summaries, Summary, index).merit;
    return panel;
}

/* Columns are numbered, since a dozen names would not fit across a terminal. */
static char *grid_text(const Chart *chart, const Panel *panel)
{
    g_autoptr(TextColumns) columns = columns_new();
    g_autoptr(TextColumns) key = columns_new();
    columns_words(columns, "%s", "");
    for (int32_t column = 0; column < panel->column_count; column++) {
        columns_figure(columns, "%d", column + 1);
        columns_figure(key, "%d", column + 1);
        columns_words(key, "%s", panel->columns[column].label);
        if (column % 3 == 2 || column == panel->column_count - 1)
            columns_end_row(key);
    }
    columns_end_row(columns);
    for (int32_t row = 0; row < panel->row_count; row++) {
        columns_words(columns, "%s", panel->rows[row].label);
        for (int32_t column = 0; column < panel->column_count; column++)
            columns_number(columns, rint(panel_cell(panel, row, column)->value * 100));
        columns_end_row(columns);
    }
    Text text;
    FILE *out = text_open(&text);
    fprintf(out, _("%s\n%s.\n\n%s, in percent:\n"), chart->title, chart->subtitle, panel->title);
    write_columns(out, columns);
    fputc('\n', out);
    write_columns(out, key);
    return text_close(&text);
}

static json_t *record_pair(TextColumns *csv, const char *unit, const char *enemy, const Summary *summary)
{
    columns_words(csv, "%s", unit);
    columns_words(csv, "%s", enemy);
    columns_number(csv, (double)summary->battles);
    for (int32_t result = 0; result < RESULTS; result++)
        columns_number(csv, (double)summary->results[result]);
    columns_estimate(csv, summary->merit);
    columns_end_row(csv);
    return json_pack("{ss ss sI sI sI sI so}", "unit", unit, "enemy", enemy, "battles", (json_int_t)summary->battles,
                     "wins", (json_int_t)summary->results[0], "losses", (json_int_t)summary->results[1], "draws",
                     (json_int_t)summary->results[DRAWN], "share", json_of_estimate(summary->merit));
}

Findings *match_up_findings(const Battle *opening, const GArray *summaries, const Series *series)
{
    Findings *findings = series_findings(series, _("Match-ups, one unit against one"));
    const Panel *panel = add_grid(findings->chart, opening, summaries);
    findings->text = grid_text(findings->chart, panel);
    columns_names(findings->csv, "unit,enemy,battles,wins,losses,draws,share,low,high");
    columns_end_row(findings->csv);
    json_t *pairs = json_array();
    for (guint index = 0; index < summaries->len; index++)
        json_array_append_new(pairs, record_pair(findings->csv, panel->rows[index / panel->column_count].label,
                                                 panel->columns[index % panel->column_count].label,
                                                 &g_array_index(summaries, Summary, index)));
    json_object_set_new(findings->json, "matchups", pairs);
    return findings;
}
