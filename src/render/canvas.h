/* Pages, colours and lettering, for anything drawn as PNG, SVG or PDF. Measures are in points, with y downward. */
#pragma once

#include "engine/base/basics.h"
#include "render/image.h"

#include <pango/pangocairo.h>

typedef struct Spot {
    double x, y;
} Spot;

typedef struct Size {
    double width, height;
} Size;

typedef struct Rect {
    double x, y, width, height;
} Rect;

#define PIXELS_PER_POINT 1.5

typedef void Painter(cairo_t *cr, void *subject);
GBytes *canvas_render(ImageFormat format, Size size, Painter *paint, void *subject, GError **error);
/* A context that keeps nothing, for measuring before the page's size is known. The caller destroys it. */
cairo_t *canvas_scratch(void);

Colour colour_between(Colour from, Colour to, double share);
void use_colour(cairo_t *cr, Colour colour);
void use_tint(cairo_t *cr, Colour colour, double opacity);

void trace_circle(cairo_t *cr, Spot centre, double radius);
void trace_line(cairo_t *cr, Spot from, Spot to);
void trace_polygon(cairo_t *cr, const Spot *corners, int count);
void trace_rounded(cairo_t *cr, Rect rect, double radius);
void stroke_with(cairo_t *cr, Colour colour, double width);
void fill_tinted(cairo_t *cr, Colour colour, double opacity);
void fill_with(cairo_t *cr, Colour colour);
void fill_and_stroke(cairo_t *cr, Colour fill, Colour edge, double width);

typedef struct Font {
    const char *face; /* as Pango names it: "Noto Sans Bold" */
    double size;
    bool centred;
} Font;

/* Plain text, never markup. It wraps at `width`, and ends in an ellipsis if it needs more than `lines`. */
PangoLayout *lettering_new(cairo_t *cr, const char *text, Font font, double width, int lines);
Size lettering_size(PangoLayout *lettering);
/* `corner` is the top left of what lettering_size() measures, in whichever direction the script runs. */
void lettering_show(cairo_t *cr, PangoLayout *lettering, Spot corner, Colour colour);

/* Shorthands for text that need not be measured first. */
Size write_text(cairo_t *cr, const char *text, Font font, Colour colour, Spot corner, double width, int lines);
void write_centred(cairo_t *cr, const char *text, Font font, Colour colour, Spot centre);
