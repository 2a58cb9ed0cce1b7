/* What a study found, in every form. It borrows nothing. */
#pragma once

#include "render/answer.h"
#include "render/chart/chart.h"
#include "render/columns.h"
#include "studies/balance.h"
#include "studies/sweep.h"

typedef struct Findings {
    char *text;
    json_t *json;
    TextColumns *csv;
    Chart *chart;
    GPtrArray *warnings; /* of strings */
    bool stopped;
} Findings;

Findings *simulation_findings(const LoadedScenario *loaded, const Tally *tally, const Series *series);
Findings *sweep_findings(const Sweep *sweep, const GArray *summaries, const Series *series);
Findings *size_findings(BaselineUnit unit, BaselineUnit enemy, const GArray *probes, const Series *series);
Findings *cost_findings(BaselineUnit unit, const GArray *references, const GArray *probes, const Series *series);
Findings *match_up_findings(const Battle *opening, const GArray *summaries, const Series *series);
/* The text is that of `answer`, and the JSON that of `itemised`. */
Findings *answer_findings(const Answer *answer, const Answer *itemised, const char *facts);
/* `cells` have no spreads. `shown` is a value's name, or outcomes to add up with commas between, or NULL. */
Findings *odds_grid_findings(const Question *question, const char *facts, const Grid *grid, const Odds *cells,
                             const char *shown, GError **error);
void findings_free(Findings *findings);

/* For the writers of those. */

/* With an empty spreadsheet, and a chart that has only its titles. It shares `warnings`, which may be NULL. */
Findings *findings_new(const char *title, const char *subtitle, GPtrArray *warnings);
/* The same, with JSON that has `seed`, `battles` and `stopped`. */
Findings *series_findings(const Series *series, const char *title);
/* One cell for people, or three for CSV. */
void columns_share(TextColumns *columns, Estimate share);
void columns_estimate(TextColumns *columns, Estimate estimate);
/* The title of a grid of merits, which the caller frees. */
char *merit_title(const char *side, const char *enemy);
/* NaN is null. */
json_t *json_of_figure(double value);
json_t *json_of_estimate(Estimate estimate);
/* `battles`, `wins`, `draws`, `digest` and the shares with their intervals. */
json_t *summary_json(const Summary *summary, const char *const sides[SIDES]);
json_t *replays_json(const Summary *summary, const char *const sides[SIDES]);
/* Names and colours a panel's columns: the first side's wins, draws and the second side's wins. */
void name_results(Panel *panel, const char *const sides[SIDES]);
/* The result that each of those columns holds. */
extern const int32_t RESULT_IN_COLUMN[RESULTS];
/* "Battles: 1000, from seed 1", which the caller frees. */
char *describe_run(int64_t battles, const RunPlan *plan);

/* Panels laid out on a grid's axes, and panels as text. */

/* With a row for each value of the only axis. */
Panel *chart_add_lines(Chart *chart, const char *title, const Grid *grid, int32_t line_count);
/* With a column for each value of the last axis, so that its cells are the grid's own. */
Panel *chart_add_heat(Chart *chart, const char *title, const Grid *grid);

/* A heading for each axis, or its value in a cell. */
void columns_axes(TextColumns *columns, const Grid *grid);
void columns_settings(TextColumns *columns, const Grid *grid, int32_t cell, bool for_csv);
json_t *settings_json(const Grid *grid, int32_t cell);

/* A heat map's figures in columns, under its title. */
void write_panel(FILE *out, const Panel *panel);
