#include "render/study/findings.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "render/battle.h"

#include <math.h>

const int32_t RESULT_IN_COLUMN[RESULTS] = {0, DRAWN, 1};

Findings *findings_new(const char *title, const char *subtitle, GPtrArray *warnings)
{
    Findings findings = {.csv = columns_new(),
                         .chart = chart_new(title, subtitle),
                         .warnings = warnings ? g_ptr_array_ref(warnings) : g_ptr_array_new()};
    return g_memdup2(&findings, sizeof findings);
}

void findings_free(Findings *findings)
{
    if (!findings)
        return;
    g_free(findings->text);
    json_decref(findings->json);
    columns_free(findings->csv);
    chart_free(findings->chart);
    g_ptr_array_unref(findings->warnings);
    g_free(findings);
}

Findings *series_findings(const Series *series, const char *title)
{
    g_autofree char *run = describe_run(series->battles, &series->plan);
    Findings *findings = findings_new(title, run, series->warnings);
    findings->stopped = series->stopped;
    findings->json = json_pack("{sI sI sb}", "seed", (json_int_t)series->plan.seed, "battles",
                               (json_int_t)series->battles, "stopped", series->stopped);
    return findings;
}

void columns_share(TextColumns *columns, Estimate share)
{
    columns_figure(columns, _("%s%% (%s to %s)"), numeral("%.1f", share.value * 100).text,
                   numeral("%.1f", share.low * 100).text, numeral("%.1f", share.high * 100).text);
}

void columns_estimate(TextColumns *columns, Estimate estimate)
{
    columns_number(columns, estimate.value);
    columns_number(columns, estimate.low);
    columns_number(columns, estimate.high);
}

char *merit_title(const char *side, const char *enemy)
{
    return g_strdup_printf(_("Wins of %s against %s, with a draw as half"), side, enemy);
}

json_t *json_of_figure(double value)
{
    return isnan(value) ? json_null() : json_of_number(value);
}

json_t *json_of_estimate(Estimate estimate)
{
    return json_pack("{sososo}", "value", json_of_figure(estimate.value), "low", json_of_figure(estimate.low), "high",
                     json_of_figure(estimate.high));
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

static bool is_numeric(const Axis *axis)
{
    double direction = axis->count > 1 ? value_as_number(axis->values[1]) - value_as_number(axis->values[0]) : 1;
    bool steady = !isnan(value_as_number(axis->values[0]));
    for (int32_t index = 1; index < axis->count; index++)
        steady =
            steady && (value_as_number(axis->values[index]) - value_as_number(axis->values[index - 1])) * direction > 0;
    return steady;
}

/* For people. The caller frees it. */
static char *value_label(const char *value)
{
    return g_strdup(isnan(value_as_number(value)) ? value : numeral("%s", value).text);
}

Panel *chart_add_lines(Chart *chart, const char *title, const Grid *grid, int32_t line_count)
{
    const Axis *axis = &grid->axes[0];
    Panel *panel = chart_add(chart, PANEL_LINES, title, axis->count, line_count);
    bool numeric = is_numeric(axis);
    panel->row_title = g_strdup(axis->key);
    for (int32_t row = 0; row < axis->count; row++)
        panel->rows[row] = (Strand){value_label(axis->values[row]), numeric ? value_as_number(axis->values[row]) : NAN};
    return panel;
}

enum { THE_KEYS = -1 };

/* The values in a cell, or the keys, of all axes but the last. */
static char *leading_axes(const Grid *grid, int32_t cell)
{
    GString *text = g_string_new("");
    for (int32_t axis = 0; axis < grid->axis_count - 1; axis++) {
        g_autofree char *label =
            cell == THE_KEYS ? g_strdup(grid->axes[axis].key) : value_label(grid_value(grid, cell, axis));
        g_string_append_printf(text, "%s%s", axis ? " / " : "", label);
    }
    return g_string_free(text, false);
}

Panel *chart_add_heat(Chart *chart, const char *title, const Grid *grid)
{
    const Axis *last = &grid->axes[grid->axis_count - 1];
    Panel *panel = chart_add(chart, PANEL_HEAT, title, grid->cell_count / last->count, last->count);
    panel->row_title = leading_axes(grid, THE_KEYS);
    panel->column_title = g_strdup(last->key);
    for (int32_t row = 0; row < panel->row_count; row++)
        panel->rows[row].label = leading_axes(grid, row * last->count);
    for (int32_t column = 0; column < last->count; column++)
        panel->columns[column].label = value_label(last->values[column]);
    return panel;
}

void columns_axes(TextColumns *columns, const Grid *grid)
{
    for (int32_t axis = 0; axis < grid->axis_count; axis++)
        columns_figure(columns, "%s", grid->axes[axis].key);
}

void columns_settings(TextColumns *columns, const Grid *grid, int32_t cell, bool for_csv)
{
    for (int32_t axis = 0; axis < grid->axis_count; axis++) {
        g_autofree char *label = value_label(grid_value(grid, cell, axis));
        columns_figure(columns, "%s", for_csv ? grid_value(grid, cell, axis) : label);
    }
}

json_t *settings_json(const Grid *grid, int32_t cell)
{
    json_t *settings = json_object();
    for (int32_t axis = 0; axis < grid->axis_count; axis++) {
        const char *value = grid_value(grid, cell, axis);
        double number = value_as_number(value);
        json_object_set_new(settings, grid->axes[axis].key,
                            isnan(number) ? json_string(value) : json_of_number(number));
    }
    return settings;
}

void write_panel(FILE *out, const Panel *panel)
{
    g_autoptr(TextColumns) columns = columns_new();
    columns_figure(columns, "%s \\ %s", panel->row_title, panel->column_title);
    for (int32_t column = 0; column < panel->column_count; column++)
        columns_figure(columns, "%s", panel->columns[column].label);
    columns_end_row(columns);
    for (int32_t row = 0; row < panel->row_count; row++) {
        columns_figure(columns, "%s", panel->rows[row].label);
        for (int32_t column = 0; column < panel->column_count; column++)
            columns_reading(columns, panel_cell(panel, row, column)->value, panel->in_percent);
        columns_end_row(columns);
    }
    fprintf(out, "%s:\n", panel->title);
    write_columns(out, columns);
}
