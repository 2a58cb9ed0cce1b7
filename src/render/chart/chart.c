#include "render/chart/chart.h"

#include "render/chart/paint.h"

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
    if (!chart)
        return;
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

/* The page of a chart: its titles and keys, and where each panel goes. */

enum { PAGE_WIDTH = 760, MARGIN = 32, PANEL_GAP = 24, GUTTER = 28 };

Size write_anchored(cairo_t *cr, const char *text, Font font, Colour colour, Spot anchor, double along, double width)
{
    g_autoptr(PangoLayout) lettering = lettering_new(cr, text, font, width, 1);
    Size size = lettering_size(lettering);
    lettering_show(cr, lettering, (Spot){anchor.x - size.width * along, anchor.y - size.height / 2}, colour);
    return size;
}

double widest_label(cairo_t *cr, const Strand *strands, int32_t count, double limit)
{
    double widest = 0;
    for (int32_t index = 0; index < count; index++) {
        g_autoptr(PangoLayout) lettering = lettering_new(cr, strands[index].label, LABEL_FONT, limit, 1);
        widest = fmax(widest, lettering_size(lettering).width);
    }
    return ceil(widest);
}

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

static void paint(cairo_t *cr, const void *chart)
{
    paint_page(cr, chart);
}

GBytes *chart_render(const Chart *chart, ImageFormat format, GError **error)
{
    cairo_t *scratch = canvas_scratch();
    Size size = {PAGE_WIDTH, paint_page(scratch, chart)};
    cairo_destroy(scratch);
    return canvas_render(format, size, paint, chart, error);
}
