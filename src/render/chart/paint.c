/* Paints a chart. A panel is painted below the top of `room`, whose height it ignores, and returns its own height. */
#include "engine/wording/text.h"
#include "render/canvas.h"
#include "render/chart/chart.h"

#include <math.h>

enum { PAPER = 0xffffff, INK = 0x1c1914, FAINT_INK = 0x69645b, GRID_LINE = 0xe6e3dc };
#define LABEL_FONT ((Font){"Noto Sans", 10.5, false})

typedef struct Extent {
    double least, most;
} Extent;

static Extent stretched(Extent span, double value)
{
    return (Extent){fmin(span.least, value), fmax(span.most, value)};
}

/* One line, cut short at `width`. `anchor` is at its middle height, and `along` of the way from left to right. */
static void write_anchored(cairo_t *cr, const char *text, Font font, Colour colour, Spot anchor, double along,
                           double width)
{
    g_autoptr(PangoLayout) lettering = lettering_new(cr, text, font, width, 1);
    Size size = lettering_size(lettering);
    lettering_show(cr, lettering, (Spot){anchor.x - size.width * along, anchor.y - size.height / 2}, colour);
}

static double widest_label(cairo_t *cr, const Strand *strands, int32_t count, double limit)
{
    double widest = 0;
    for (int32_t index = 0; index < count; index++) {
        g_autoptr(PangoLayout) lettering = lettering_new(cr, strands[index].label, LABEL_FONT, limit, 1);
        widest = fmax(widest, lettering_size(lettering).width);
    }
    return ceil(widest);
}

/* Panels with a labelled row for each strand: divided bars, and heat maps. */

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

static double paint_shares(cairo_t *cr, const Panel *panel, Rect room)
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

static Colour shade(const Panel *panel, Extent shading, double value)
{
    enum { PALE = 0xf5f3ee };
    double depth = shading.most > shading.least ? (value - shading.least) / (shading.most - shading.least) : 0;
    if (panel->contest)
        return colour_between(PALE, depth > 0.5 ? FIRST_SIDE_COLOUR : SECOND_SIDE_COLOUR, fabs(2 * depth - 1));
    return colour_between(PALE, panel->columns[0].colour, depth);
}

static void paint_cells(cairo_t *cr, const Panel *panel, Rect grid)
{
    Extent shading = {0, panel->in_percent};
    for (int32_t index = 0; index < panel->row_count * panel->column_count; index++)
        shading = stretched(shading, panel->cells[index].value);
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

static double paint_heat(cairo_t *cr, const Panel *panel, Rect room)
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

/* Panels with two axes: histograms and lines. */

typedef struct Plot {
    const Panel *panel;
    Rect area;
    Extent across, up;
} Plot;

static bool is_named(const Panel *panel)
{
    return isnan(panel->rows[0].position);
}

static double position_of(const Panel *panel, int32_t row)
{
    return is_named(panel) ? row : panel->rows[row].position;
}

static Spot spot_at(const Plot *plot, double x, double y)
{
    const Rect *area = &plot->area;
    return (Spot){area->x + area->width * (x - plot->across.least) / (plot->across.most - plot->across.least),
                  area->y + area->height * (plot->up.most - y) / (plot->up.most - plot->up.least)};
}

/* 1, 2 or 5 times a power of ten, to give at most about so many ticks. */
static double round_step(Extent span, int ticks)
{
    double rough = (span.most - span.least) / ticks;
    double power = pow(10, floor(log10(rough)));
    return power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
}

static Extent span_across(const Panel *panel)
{
    Extent span = {INFINITY, -INFINITY};
    for (int32_t row = 0; row < panel->row_count; row++)
        span = stretched(stretched(span, position_of(panel, row)), position_of(panel, row) + panel->bin_width);
    double margin = is_named(panel) || span.least == span.most ? 0.5 : (span.most - span.least) / 50;
    return (Extent){span.least - margin, span.most + margin};
}

enum { TICKS_UP = 6, TICKS_ACROSS = 12 };

static Extent span_up(const Panel *panel)
{
    const double rounding_noise = 1e-9;
    Extent span = {0, panel->contest};
    for (int32_t row = 0; row < panel->row_count; row++) {
        double stack = 0;
        for (int32_t column = 0; column < panel->column_count; column++) {
            const Estimate *cell = panel_cell(panel, row, column);
            stack += cell->value;
            span = stretched(stretched(span, cell->low), panel->kind == PANEL_HISTOGRAM ? stack : cell->high);
        }
    }
    span.most = span.most > span.least ? span.most : 1;
    double step = round_step(span, TICKS_UP);
    return (Extent){floor(span.least / step) * step, ceil(span.most / step - rounding_noise) * step};
}

static void rule_across(cairo_t *cr, const Plot *plot, double y, Colour colour)
{
    trace_line(cr, spot_at(plot, plot->across.least, y), spot_at(plot, plot->across.most, y));
    stroke_with(cr, colour, 0.8);
}

static void paint_scale_up(cairo_t *cr, const Plot *plot)
{
    double step = round_step(plot->up, TICKS_UP);
    for (long tick = lround(plot->up.least / step); (double)tick * step <= plot->up.most + step / 100; tick++) {
        double y = (double)tick * step;
        Numeral label = plot->panel->in_percent ? numeral("%g%%", y * 100) : numeral("%g", y);
        rule_across(cr, plot, y, tick == 0 ? FAINT_INK : GRID_LINE);
        write_anchored(cr, label.text, LABEL_FONT, FAINT_INK, (Spot){plot->area.x - 6, spot_at(plot, 0, y).y}, 1, 60);
    }
    if (plot->panel->contest) {
        cairo_set_dash(cr, (const double[]){3, 4}, 2, 0);
        rule_across(cr, plot, 0.5, FAINT_INK);
        cairo_set_dash(cr, NULL, 0, 0);
    }
}

static void paint_tick(cairo_t *cr, const Plot *plot, double x, const char *text, double width)
{
    Spot foot = spot_at(plot, x, plot->up.least);
    trace_line(cr, foot, (Spot){foot.x, foot.y + 4});
    stroke_with(cr, FAINT_INK, 0.8);
    write_anchored(cr, text, LABEL_FONT, INK, (Spot){foot.x, foot.y + 13}, 0.5, width);
}

static bool has_whole_positions(const Panel *panel)
{
    bool whole = true;
    for (int32_t row = 0; row < panel->row_count; row++)
        whole = whole && fmod(position_of(panel, row), 1) == 0;
    return whole || panel->kind == PANEL_HISTOGRAM;
}

static void paint_scale_across(cairo_t *cr, const Plot *plot)
{
    const Panel *panel = plot->panel;
    double step = fmax(round_step(plot->across, TICKS_ACROSS), has_whole_positions(panel));
    for (long tick = lround(ceil(plot->across.least / step)); (double)tick * step <= plot->across.most; tick++) {
        double x = (double)tick * step;
        paint_tick(cr, plot, x, is_named(panel) ? panel->rows[lround(x)].label : numeral("%.9g", x).text,
                   spot_at(plot, step, 0).x - spot_at(plot, 0, 0).x - 4);
    }
}

static void paint_bins(cairo_t *cr, const Plot *plot)
{
    const Panel *panel = plot->panel;
    for (int32_t row = 0; row < panel->row_count; row++) {
        double stack = 0;
        for (int32_t column = 0; column < panel->column_count; column++) {
            Spot foot = spot_at(plot, panel->rows[row].position, stack);
            stack += panel_cell(panel, row, column)->value;
            Spot head = spot_at(plot, panel->rows[row].position + panel->bin_width, stack);
            double gap = fmin((head.x - foot.x) / 10, 3);
            cairo_rectangle(cr, foot.x + gap / 2, head.y, head.x - foot.x - gap, foot.y - head.y);
            fill_with(cr, panel->columns[column].colour);
        }
    }
}

static void trace_to(cairo_t *cr, const Plot *plot, int32_t row, double y)
{
    Spot spot = spot_at(plot, position_of(plot->panel, row), y);
    if (!isnan(y))
        cairo_line_to(cr, spot.x, spot.y);
}

static void paint_line(cairo_t *cr, const Plot *plot, int32_t column)
{
    enum { MOST_DOTS = 60 };
    const Panel *panel = plot->panel;
    Colour colour = panel->columns[column].colour;
    for (int32_t row = 0; row < panel->row_count; row++)
        trace_to(cr, plot, row, panel_cell(panel, row, column)->high);
    for (int32_t row = panel->row_count - 1; row >= 0; row--)
        trace_to(cr, plot, row, panel_cell(panel, row, column)->low);
    fill_tinted(cr, colour, 0.18);
    for (int32_t row = 0; row < panel->row_count; row++)
        trace_to(cr, plot, row, panel_cell(panel, row, column)->value);
    stroke_with(cr, colour, 2);
    for (int32_t row = 0; row < panel->row_count && panel->row_count <= MOST_DOTS; row++) {
        double value = panel_cell(panel, row, column)->value;
        if (!isnan(value))
            trace_circle(cr, spot_at(plot, position_of(panel, row), value), 3.2);
    }
    fill_and_stroke(cr, colour, PAPER, 1);
}

static void paint_mark(cairo_t *cr, const Plot *plot)
{
    const Estimate *mark = &plot->panel->mark;
    const Rect *area = &plot->area;
    double left = spot_at(plot, fmax(mark->low, plot->across.least), 0).x;
    double right = spot_at(plot, fmin(mark->high, plot->across.most), 0).x;
    double x = spot_at(plot, mark->value, 0).x;
    cairo_rectangle(cr, left, area->y, right - left, area->height);
    fill_tinted(cr, INK, 0.08);
    trace_line(cr, (Spot){x, area->y - 3}, (Spot){x, area->y + area->height});
    stroke_with(cr, INK, 1);
    write_anchored(cr, plot->panel->mark_label, LABEL_FONT, INK, (Spot){x, area->y - 11}, (x - area->x) / area->width,
                   area->width);
}

static double paint_plot(cairo_t *cr, const Panel *panel, Rect room)
{
    enum { SCALE_WIDTH = 40, SCALE_HEIGHT = 22, TITLE_HEIGHT = 18 };
    double headroom = panel->mark_label ? 20 : 8;
    Rect area = {room.x + SCALE_WIDTH, room.y + headroom, room.width - SCALE_WIDTH,
                 panel->kind == PANEL_LINES ? 260 : 150};
    Plot plot = {panel, area, span_across(panel), span_up(panel)};
    paint_scale_up(cr, &plot);
    paint_scale_across(cr, &plot);
    if (panel->kind == PANEL_HISTOGRAM)
        paint_bins(cr, &plot);
    for (int32_t column = 0; panel->kind == PANEL_LINES && column < panel->column_count; column++)
        paint_line(cr, &plot, column);
    if (panel->mark_label)
        paint_mark(cr, &plot);
    write_anchored(cr, panel->row_title, LABEL_FONT, FAINT_INK,
                   (Spot){area.x + area.width / 2, area.y + area.height + SCALE_HEIGHT + TITLE_HEIGHT / 2.0}, 0.5,
                   area.width);
    return headroom + area.height + SCALE_HEIGHT + (panel->row_title ? TITLE_HEIGHT : 0);
}

/* The page of a chart: its titles and keys, and where each panel goes. */

enum { PAGE_WIDTH = 760, MARGIN = 32, PANEL_GAP = 24, GUTTER = 28 };

static double paint_key(cairo_t *cr, const Panel *panel, Rect room)
{
    enum { SWATCH = 10, LINE = 18, SPACE = 18, LONGEST = 220 };
    Spot at = {room.x, room.y + LINE / 2.0};
    for (const Strand *column = panel->columns; column < panel->columns + panel->column_count; column++) {
        double width = SWATCH + 5 + widest_label(cr, column, 1, LONGEST);
        if (at.x + width > room.x + room.width)
            at = (Spot){room.x, at.y + LINE};
        trace_rounded(cr, (Rect){at.x, at.y - SWATCH / 2.0, SWATCH, SWATCH}, 2);
        fill_with(cr, column->colour);
        write_anchored(cr, column->label, LABEL_FONT, INK, (Spot){at.x + SWATCH + 5, at.y}, 0, LONGEST);
        at.x += width + SPACE;
    }
    return at.y - room.y + LINE - 2;
}

static double paint_panel(cairo_t *cr, const Panel *panel, Rect room)
{
    double top = room.y;
    Font font = {"Noto Sans Bold", 13};
    if (panel->title)
        room.y += write_text(cr, panel->title, font, INK, (Spot){room.x, room.y}, room.width, 2).height + 5;
    if (panel->kind == PANEL_SHARES || (panel->kind != PANEL_HEAT && panel->column_count > 1))
        room.y += paint_key(cr, panel, room);
    double height = panel->kind == PANEL_SHARES ? paint_shares(cr, panel, room)
                    : panel->kind == PANEL_HEAT ? paint_heat(cr, panel, room)
                                                : paint_plot(cr, panel, room);
    return room.y + height - top;
}

static bool is_narrow(const Chart *chart, guint index)
{
    const Panel *panel = index < chart->panels->len ? chart->panels->pdata[index] : NULL;
    return panel && panel->kind == PANEL_HEAT && panel->column_count <= 4;
}

/* Returns the height of the page. Two narrow panels stand side by side. */
static double paint_page(cairo_t *cr, const Chart *chart)
{
    Rect room = {MARGIN, MARGIN - 6, PAGE_WIDTH - 2 * MARGIN};
    Font title = {"Noto Sans Bold", 20};
    Font subtitle = {"Noto Sans", 11.5};
    use_colour(cr, PAPER);
    cairo_paint(cr);
    room.y += write_text(cr, chart->title, title, INK, (Spot){room.x, room.y}, room.width, 2).height;
    room.y += write_text(cr, chart->subtitle, subtitle, FAINT_INK, (Spot){room.x, room.y}, room.width, 3).height - 6;
    for (guint index = 0; index < chart->panels->len;) {
        int abreast = is_narrow(chart, index) && is_narrow(chart, index + 1) ? 2 : 1;
        double width = (room.width + GUTTER) / abreast - GUTTER;
        double tallest = 0;
        for (int place = 0; place < abreast; place++)
            tallest = fmax(tallest, paint_panel(cr, chart->panels->pdata[index++],
                                                (Rect){room.x + place * (width + GUTTER), room.y + PANEL_GAP, width}));
        room.y += PANEL_GAP + tallest;
    }
    return ceil(room.y + MARGIN - 6);
}

static void paint(cairo_t *cr, void *chart)
{
    paint_page(cr, chart);
}

GBytes *chart_render(const Chart *chart, ImageFormat format, GError **error)
{
    cairo_t *scratch = canvas_scratch();
    Size size = {PAGE_WIDTH, paint_page(scratch, chart)};
    cairo_destroy(scratch);
    return canvas_render(format, size, paint, (Chart *)chart, error);
}
