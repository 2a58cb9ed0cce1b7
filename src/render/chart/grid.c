/* Panels with a labelled row for each strand: divided bars, and heat maps. */
#include "render/chart/paint.h"

#include "engine/wording/text.h"

#include <math.h>

enum { LABEL_GAP = 10, LINE_HEIGHT = 14 };

static Colour ink_on(Colour ground)
{
    double lightness = 0.299 * (ground >> 16) + 0.587 * (ground >> 8 & 0xff) + 0.114 * (ground & 0xff);
    return lightness < 140 ? PAPER : INK;
}

/* Labels every row that there is room for, and returns what is left of the room. */
static Rect label_rows(cairo_t *cr, const Panel *panel, Rect room, double row_height)
{
    double limit = room.width * 0.42;
    double width = widest_label(cr, panel->rows, panel->row_count, limit);
    for (int32_t row = 0; row < panel->row_count; row += (int32_t)ceil(LINE_HEIGHT / row_height))
        write_anchored(cr, panel->rows[row].label, LABEL_FONT, INK,
                       (Spot){room.x + width, room.y + (row + 0.5) * row_height}, 1, limit);
    width += width > 0 ? LABEL_GAP : 0;
    return (Rect){room.x + width, room.y, room.width - width, panel->row_count * row_height};
}

static void paint_cell(cairo_t *cr, Rect cell, Colour colour, const char *text)
{
    enum { DIGIT_WIDTH = 6 };
    double gap = fmin(1, fmin(cell.width, cell.height) / 12);
    cairo_rectangle(cr, cell.x + gap / 2, cell.y + gap / 2, cell.width - gap, cell.height - gap);
    fill_with(cr, colour);
    if (cell.height >= LINE_HEIGHT && cell.width >= DIGIT_WIDTH * (double)strlen(text) + 6)
        write_centred(cr, text, LABEL_FONT, ink_on(colour), (Spot){cell.x + cell.width / 2, cell.y + cell.height / 2});
}

double paint_shares(cairo_t *cr, const Panel *panel, Rect room)
{
    enum { ROW = 30, BAR = 25 };
    Rect bars = label_rows(cr, panel, room, ROW);
    for (int32_t row = 0; row < panel->row_count; row++) {
        Rect part = {bars.x, bars.y + row * ROW + (ROW - BAR) / 2.0, 0, BAR};
        for (int32_t column = 0; column < panel->column_count; column++) {
            double share = panel_cell(panel, row, column)->value;
            part.x += part.width;
            part.width = share * bars.width;
            paint_cell(cr, part, panel->columns[column].colour, numeral("%.1f%%", share * 100).text);
        }
    }
    return bars.height;
}

typedef struct Shading {
    double least, most;
} Shading;

static Shading shading_of(const Panel *panel)
{
    Shading shading = {0, panel->in_percent};
    for (int32_t index = 0; index < panel->row_count * panel->column_count; index++)
        shading =
            (Shading){fmin(shading.least, panel->cells[index].value), fmax(shading.most, panel->cells[index].value)};
    return shading;
}

static Colour shade(const Panel *panel, Shading shading, double value)
{
    enum { PALE = 0xf5f3ee };
    double depth = shading.most > shading.least ? (value - shading.least) / (shading.most - shading.least) : 0;
    if (panel->contest)
        return colour_between(PALE, depth > 0.5 ? FIRST_SIDE_COLOUR : SECOND_SIDE_COLOUR, fabs(2 * depth - 1));
    return colour_between(PALE, panel->columns[0].colour, depth);
}

static void paint_cells(cairo_t *cr, const Panel *panel, Rect grid)
{
    Shading shading = shading_of(panel);
    Size size = {grid.width / panel->column_count, grid.height / panel->row_count};
    for (int32_t row = 0; row < panel->row_count; row++) {
        for (int32_t column = 0; column < panel->column_count; column++) {
            double value = panel_cell(panel, row, column)->value;
            Numeral shown = panel->in_percent ? numeral(size.width < 32 ? "%.0f" : "%.0f%%", value * 100)
                                              : numeral(fabs(value) < 100 ? "%.3g" : "%.0f", value);
            if (!isnan(value))
                paint_cell(cr,
                           (Rect){grid.x + column * size.width, grid.y + row * size.height, size.width, size.height},
                           shade(panel, shading, value), shown.text);
        }
    }
}

/* Beneath the grid, and upright where they would not fit across. Returns their height. */
static double label_columns(cairo_t *cr, const Panel *panel, Rect grid)
{
    enum { LONGEST = 130, WIDE_ENOUGH_TO_WRAP = 60 };
    double width = grid.width / panel->column_count;
    double widest = widest_label(cr, panel->columns, panel->column_count, LONGEST);
    bool upright = widest + 4 > width && width < WIDE_ENOUGH_TO_WRAP;
    double height = upright ? widest : 0;
    for (int32_t column = 0; column < panel->column_count; column += (int32_t)ceil(LINE_HEIGHT / width)) {
        const char *label = panel->columns[column].label;
        cairo_save(cr);
        cairo_translate(cr, grid.x + (column + 0.5) * width, grid.y + grid.height + 5);
        if (upright) {
            cairo_rotate(cr, -G_PI_2);
            write_anchored(cr, label, LABEL_FONT, INK, (Spot){0}, 1, LONGEST);
        } else {
            g_autoptr(PangoLayout) text = lettering_new(cr, label, (Font){"Noto Sans", 10.5, true}, width - 2, 3);
            lettering_show(cr, text, (Spot){-lettering_size(text).width / 2, 0}, INK);
            height = fmax(height, lettering_size(text).height);
        }
        cairo_restore(cr);
    }
    return height + 5;
}

double paint_heat(cairo_t *cr, const Panel *panel, Rect room)
{
    enum { TITLE_BAND = 22, TALLEST = 2400 };
    double indent = panel->row_title ? TITLE_BAND : 0;
    double row_height = fmin(panel->column_count <= 4 ? 20 : 28, (double)TALLEST / panel->row_count);
    Rect grid = label_rows(cr, panel, (Rect){room.x + indent, room.y, room.width - indent}, row_height);
    paint_cells(cr, panel, grid);
    double height = grid.height + label_columns(cr, panel, grid);

    cairo_save(cr);
    cairo_translate(cr, room.x + LINE_HEIGHT / 2.0, grid.y + grid.height / 2);
    cairo_rotate(cr, -G_PI_2);
    write_anchored(cr, panel->row_title, LABEL_FONT, FAINT_INK, (Spot){0}, 0.5, grid.height + 60);
    cairo_restore(cr);
    write_anchored(cr, panel->column_title, LABEL_FONT, FAINT_INK,
                   (Spot){grid.x + grid.width / 2, room.y + height + TITLE_BAND / 2.0 + 2}, 0.5, grid.width);
    return height + (panel->column_title ? TITLE_BAND : 0);
}
