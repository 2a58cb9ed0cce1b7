#include "render/study/balance.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"

#include <math.h>

/* The even size of a unit and its cost, which are both a curve and the place where it is even. */

typedef struct Curve {
    const GArray *probes;
    const char *amount_key, *share_key;     /* in JSON and CSV */
    const char *amount_title, *share_title; /* for people */
    double shift;                           /* from a probe's share to the one shown */
    int decimals;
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
    columns_words(findings->sheet, "%s", curve->amount_key);
    columns_words(findings->sheet, "%s", curve->share_key);
    columns_names(findings->sheet, "low,high");
    columns_end_row(findings->sheet);
    for (guint index = 0; index < curve->probes->len; index++) {
        int32_t amount = probe_at(curve, index)->amount;
        columns_number(columns, amount);
        columns_share(columns, shown_share(curve, index));
        columns_end_row(columns);
        columns_number(findings->sheet, amount);
        columns_estimate(findings->sheet, shown_share(curve, index));
        columns_end_row(findings->sheet);
        json_array_append_new(trials, json_pack("{si so}", curve->amount_key, amount, curve->share_key,
                                                json_of_estimate(shown_share(curve, index))));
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
    Curve curve = {probes, "size", "share", size, share, .decimals = 1};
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
        double price = (double)troops->points / ONE / troops->mustered;
        fprintf(out, _("Tried with %s, in place of %s at %s points a model.\n"), side, troops->name,
                numeral("%.4g", price).text);
        json_array_append_new(list, json_pack("{ss ss ss so}", "scenario", scenario->name, "side", side, "troops",
                                              troops->name, "points_a_model", json_of_number(price)));
    }
    return list;
}

Findings *cost_findings(BaselineUnit unit, const GArray *references, const GArray *probes, const Series *series)
{
    const Identity *listed = &unit.baseline->loaded->scenario.listings[unit.id].posting.identity;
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
    json_t *tried = tell_references(out, references);
    Findings *findings = curve_findings(&curve, title, &text, series);
    json_object_update_new(findings->json, json_pack("{ss so so}", "unit", listed->name, "listed_points",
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

static json_t *record_pair(TextColumns *sheet, const char *unit, const char *enemy, const Summary *summary)
{
    columns_words(sheet, "%s", unit);
    columns_words(sheet, "%s", enemy);
    columns_number(sheet, (double)summary->battles);
    for (int32_t result = 0; result < RESULTS; result++)
        columns_number(sheet, (double)summary->results[result]);
    columns_estimate(sheet, summary->merit);
    columns_end_row(sheet);
    return json_pack("{ss ss sI sI sI sI so}", "unit", unit, "enemy", enemy, "battles", (json_int_t)summary->battles,
                     "wins", (json_int_t)summary->results[0], "losses", (json_int_t)summary->results[1], "draws",
                     (json_int_t)summary->results[DRAWN], "share", json_of_estimate(summary->merit));
}

Findings *match_up_findings(const Battle *opening, const GArray *summaries, const Series *series)
{
    Findings *findings = series_findings(series, _("Match-ups, one unit against one"));
    const Panel *panel = add_grid(findings->chart, opening, summaries);
    findings->text = grid_text(findings->chart, panel);
    columns_names(findings->sheet, "unit,enemy,battles,wins,losses,draws,share,low,high");
    columns_end_row(findings->sheet);
    json_t *pairs = json_array();
    for (guint index = 0; index < summaries->len; index++)
        json_array_append_new(pairs, record_pair(findings->sheet, panel->rows[index / panel->column_count].label,
                                                 panel->columns[index % panel->column_count].label,
                                                 &g_array_index(summaries, Summary, index)));
    json_object_set_new(findings->json, "matchups", pairs);
    return findings;
}
