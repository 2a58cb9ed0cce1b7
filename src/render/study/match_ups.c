#include "render/study/balance.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"

#include <math.h>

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
    g_autoptr(TextColumns) table = columns_new();
    g_autoptr(TextColumns) key = columns_new();
    columns_words(table, "%s", "");
    for (int32_t column = 0; column < panel->column_count; column++) {
        columns_figure(table, "%d", column + 1);
        columns_figure(key, "%d", column + 1);
        columns_words(key, "%s", panel->columns[column].label);
        if (column % 3 == 2 || column == panel->column_count - 1)
            columns_end_row(key);
    }
    columns_end_row(table);
    for (int32_t row = 0; row < panel->row_count; row++) {
        columns_words(table, "%s", panel->rows[row].label);
        for (int32_t column = 0; column < panel->column_count; column++)
            columns_number(table, rint(panel_cell(panel, row, column)->value * 100));
        columns_end_row(table);
    }
    Text text;
    FILE *out = text_open(&text);
    fprintf(out, _("%s\n%s.\n\n%s, in percent:\n"), chart->title, chart->subtitle, panel->title);
    write_columns(out, table);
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
    table_estimate(sheet, summary->merit);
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
