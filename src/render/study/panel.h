/* Panels laid out on a grid's axes, and panels as text. */
#pragma once

#include "render/study/findings.h"
#include "studies/axis.h"

/* With a row for each value of the only axis. */
Panel *chart_add_lines(Chart *chart, const char *title, const Grid *grid, int32_t line_count);
/* With a column for each value of the last axis, so that its cells are the grid's own. */
Panel *chart_add_heat(Chart *chart, const char *title, const Grid *grid);

/* A heading for each axis, or its value in a cell. */
void table_axes(TextColumns *table, const Grid *grid);
void table_settings(TextColumns *table, const Grid *grid, int32_t cell, bool for_csv);
json_t *settings_json(const Grid *grid, int32_t cell);

/* A heat map's figures as a table, under its title. */
void write_panel(FILE *out, const Panel *panel);
