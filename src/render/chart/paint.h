/* What the painters of panels share. */
#pragma once

#include "render/chart/chart.h"

enum { PAPER = 0xffffff, INK = 0x1c1914, FAINT_INK = 0x69645b, GRID_LINE = 0xe6e3dc };
#define LABEL_FONT ((Font){"Noto Sans", 10.5, false})

/* Each paints below the top of `room`, whose height it ignores, and returns the height that it took. */
double paint_shares(cairo_t *cr, const Panel *panel, Rect room);
double paint_heat(cairo_t *cr, const Panel *panel, Rect room);
double paint_plot(cairo_t *cr, const Panel *panel, Rect room);

/* One line, cut short at `width`. `anchor` is at its middle height, and `along` of the way from its left to its right.
 */
Size write_anchored(cairo_t *cr, const char *text, Font font, Colour colour, Spot anchor, double along, double width);
double widest_label(cairo_t *cr, const Strand *strands, int32_t count, double limit);
