#include "render/chart/chart.h"

#include <math.h>

Colour series_colour(int32_t index)
{
    static const Colour COLOURS[] = {FIRST_SIDE_COLOUR, SECOND_SIDE_COLOUR, 0x009e73, 0xcc79a7,
                                     0x56b4e9,          0x8c4a17,           0x77736b, 0xc9b800};
    return COLOURS[index % COUNT_OF(COLOURS)];
}

static Strand *strands_new(int32_t count)
{
    Strand *strands = g_new(Strand, count);
    for (int32_t index = 0; index < count; index++)
        strands[index] = (Strand){NULL, NAN, series_colour(index)};
    return strands;
}

static void strands_free(Strand *strands, int32_t count)
{
    for (int32_t index = 0; index < count; index++)
        g_free(strands[index].label);
    g_free(strands);
}

static void panel_free(void *memory)
{
    Panel *panel = memory;
    strands_free(panel->rows, panel->row_count);
    strands_free(panel->columns, panel->column_count);
    g_free(panel->title);
    g_free(panel->row_title);
    g_free(panel->column_title);
    g_free(panel->mark_label);
    g_free(panel->cells);
    g_free(panel);
}

Chart *chart_new(const char *title, const char *subtitle)
{
    Chart chart = {g_strdup(title), g_strdup(subtitle), g_ptr_array_new_with_free_func(panel_free)};
    return g_memdup2(&chart, sizeof chart);
}

void chart_free(Chart *chart)
{
    g_ptr_array_unref(chart->panels);
    g_free(chart->title);
    g_free(chart->subtitle);
    g_free(chart);
}

Panel *chart_add(Chart *chart, PanelKind kind, const char *title, int32_t row_count, int32_t column_count)
{
    int32_t cell_count = row_count * column_count;
    Panel *panel = g_new(Panel, 1);
    *panel = (Panel){kind,
                     g_strdup(title),
                     .row_count = row_count,
                     .column_count = column_count,
                     .rows = strands_new(row_count),
                     .columns = strands_new(column_count),
                     .cells = g_new(Estimate, cell_count),
                     .in_percent = true};
    for (int32_t index = 0; index < cell_count; index++)
        panel->cells[index] = exactly(NAN);
    g_ptr_array_add(chart->panels, panel);
    return panel;
}
