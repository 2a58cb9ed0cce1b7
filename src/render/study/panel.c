#include "render/study/panel.h"

#include "engine/wording/text.h"

#include <math.h>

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

void table_axes(TextColumns *table, const Grid *grid)
{
    for (int32_t axis = 0; axis < grid->axis_count; axis++)
        columns_figure(table, "%s", grid->axes[axis].key);
}

void table_settings(TextColumns *table, const Grid *grid, int32_t cell, bool for_csv)
{
    for (int32_t axis = 0; axis < grid->axis_count; axis++) {
        g_autofree char *label = value_label(grid_value(grid, cell, axis));
        columns_figure(table, "%s", for_csv ? grid_value(grid, cell, axis) : label);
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
    g_autoptr(TextColumns) table = columns_new();
    columns_figure(table, "%s \\ %s", panel->row_title, panel->column_title);
    for (int32_t column = 0; column < panel->column_count; column++)
        columns_figure(table, "%s", panel->columns[column].label);
    columns_end_row(table);
    for (int32_t row = 0; row < panel->row_count; row++) {
        columns_figure(table, "%s", panel->rows[row].label);
        for (int32_t column = 0; column < panel->column_count; column++)
            columns_reading(table, panel_cell(panel, row, column)->value, panel->in_percent);
        columns_end_row(table);
    }
    fprintf(out, "%s:\n", panel->title);
    write_columns(out, table);
}
