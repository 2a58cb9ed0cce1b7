/* A table. Its narrow columns get all that they need, and the others share the rest. */
#include "render/pdf/items.h"

#include <math.h>

#define TEXT_EMS 0.92
#define PADDING ((Size){0.32, 0.1})

static PangoLayout *set_cell(Galley galley, const json_t *table, size_t row, size_t column)
{
    const json_t *cell = json_array_get(json_array_get(json_object_get(table, "rows"), row), column);
    return set_type(galley, json_string_value(cell), row == 0 ? "Noto Sans Bold" : "Noto Sans", TEXT_EMS);
}

/* Of its longest word, and of its longest text on one line. One word may not take over the table. */
static void measure_column(Galley galley, const json_t *table, size_t column, double *least, double *most)
{
    for (size_t row = 0; row < json_array_size(json_object_get(table, "rows")); row++) {
        g_autoptr(PangoLayout) type = set_cell(galley, table, row, column);
        *most = fmax(*most, lettering_size(type).width);
        pango_layout_set_wrap(type, PANGO_WRAP_WORD);
        pango_layout_set_width(type, 1);
        *least = fmax(*least, lettering_size(type).width);
    }
    double padding = 2 * PADDING.width * galley.em + 0.1;
    *least = fmin(*least, galley.width / 4) + padding;
    *most = fmax(*most + padding, *least);
}

/* Gives each column `wanted`, within its own limits. Returns their sum. */
static double share_out(double wanted, const double *least, const double *most, double *widths, size_t count)
{
    double sum = 0;
    for (size_t column = 0; column < count; column++) {
        widths[column] = CLAMP(wanted, least[column], most[column]);
        sum += widths[column];
    }
    return sum;
}

double *column_widths(Galley galley, const json_t *table)
{
    size_t count = json_array_size(json_object_get(table, "centred"));
    double *widths = g_new0(double, count);
    g_autofree double *least = g_new0(double, count);
    g_autofree double *most = g_new0(double, count);
    for (size_t column = 0; column < count; column++)
        measure_column(galley, table, column, &least[column], &most[column]);
    int wanted = (int)galley.width;
    while (wanted > 0 && share_out(wanted, least, most, widths, count) > galley.width)
        wanted--;
    double sum = share_out(wanted, least, most, widths, count);
    for (size_t column = 0; column < count; column++)
        widths[column] *= galley.width / sum;
    return widths;
}

double set_row(Galley galley, const json_t *table, const double *widths, size_t row)
{
    Size padding = {PADDING.width * galley.em, PADDING.height * galley.em};
    Galley cell = galley;
    double height = 0;
    for_each_json (centred, json_object_get(table, "centred")) {
        cell.width = widths[centred_index] - 2 * padding.width;
        g_autoptr(PangoLayout) type = set_cell(cell, table, row, centred_index);
        pango_layout_set_alignment(type, json_is_true(centred) ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
        Size size = lettering_size(type);
        double indent = padding.width + (json_is_true(centred) ? (cell.width - size.width) / 2 : 0);
        show_type(cell, type, (Spot){cell.at.x + indent, cell.at.y + padding.height}, BLACK_INK);
        height = fmax(height, size.height + 2 * padding.height);
        cell.at.x += widths[centred_index];
    }
    draw_rule(galley, galley.at.y + height, row == 0 ? 0.7 : 0.4, row == 0 ? BLACK_INK : 0xaaaaaa);
    return height;
}
