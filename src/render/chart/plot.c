/* Panels with two axes: histograms and lines. */
#include "render/chart/paint.h"

#include "engine/wording/text.h"

#include <math.h>

typedef struct Extent {
    double least, most;
} Extent;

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

static Extent stretched(Extent span, double value)
{
    return (Extent){fmin(span.least, value), fmax(span.most, value)};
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
    use_tint(cr, colour, 0.18);
    cairo_fill(cr);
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
    use_tint(cr, INK, 0.08);
    cairo_fill(cr);
    trace_line(cr, (Spot){x, area->y - 3}, (Spot){x, area->y + area->height});
    stroke_with(cr, INK, 1);
    write_anchored(cr, plot->panel->mark_label, LABEL_FONT, INK, (Spot){x, area->y - 11}, (x - area->x) / area->width,
                   area->width);
}

double paint_plot(cairo_t *cr, const Panel *panel, Rect room)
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
