#include "render/canvas.h"

#include "engine/wording/translate.h"
#include "formats/problem.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

bool image_format_of(const char *path, ImageFormat *format, GError **error)
{
    static const char *const ENDINGS[] = {[IMAGE_PNG] = ".png", [IMAGE_SVG] = ".svg", [IMAGE_PDF] = ".pdf"};
    g_autofree char *lower = g_ascii_strdown(path, -1);
    for (int index = 0; index < COUNT_OF(ENDINGS); index++) {
        if (g_str_has_suffix(lower, ENDINGS[index])) {
            *format = (ImageFormat)index;
            return true;
        }
    }
    return refuse_at(error, NOWHERE, _("The name of a picture must end in .png, .svg or .pdf, and '%s' does not."),
                     path);
}

static cairo_status_t append_bytes(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *surface_new(ImageFormat format, Size size, GByteArray *bytes)
{
    if (format == IMAGE_SVG)
        return cairo_svg_surface_create_for_stream(append_bytes, bytes, size.width, size.height);
    if (format == IMAGE_PDF)
        return cairo_pdf_surface_create_for_stream(append_bytes, bytes, size.width, size.height);
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)ceil(size.width * PIXELS_PER_POINT),
                                      (int)ceil(size.height * PIXELS_PER_POINT));
}

/* Unhinted, so that text measures the same in every format. */
static cairo_t *context_new(cairo_surface_t *surface)
{
    cairo_t *cr = cairo_create(surface);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    return cr;
}

GBytes *canvas_render(ImageFormat format, Size size, Painter *paint, void *subject, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_surface_t *surface = surface_new(format, size, bytes);
    cairo_t *cr = context_new(surface);
    if (format == IMAGE_PNG)
        cairo_scale(cr, PIXELS_PER_POINT, PIXELS_PER_POINT);
    paint(cr, subject);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);

    if (!status && format == IMAGE_PNG)
        status = cairo_surface_write_to_png_stream(surface, append_bytes, bytes);
    cairo_surface_finish(surface);
    if (!status)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (status) {
        fail_with(error, _("The picture could not be drawn: %s."), cairo_status_to_string(status));
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

cairo_t *canvas_scratch(void)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_t *cr = context_new(surface);
    cairo_surface_destroy(surface);
    return cr;
}

Colour colour_between(Colour from, Colour to, double share)
{
    Colour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (Colour)lround((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share) << shift;
    return mixed;
}

void use_tint(cairo_t *cr, Colour colour, double opacity)
{
    cairo_set_source_rgba(cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0, opacity);
}

void use_colour(cairo_t *cr, Colour colour)
{
    use_tint(cr, colour, 1);
}

void trace_circle(cairo_t *cr, Spot centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void trace_line(cairo_t *cr, Spot from, Spot to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

void trace_polygon(cairo_t *cr, const Spot *corners, int count)
{
    cairo_new_sub_path(cr);
    for (int index = 0; index < count; index++)
        cairo_line_to(cr, corners[index].x, corners[index].y);
    cairo_close_path(cr);
}

void trace_rounded(cairo_t *cr, Rect rect, double radius)
{
    double left = rect.x + radius;
    double right = rect.x + rect.width - radius;
    double top = rect.y + radius;
    double bottom = rect.y + rect.height - radius;
    const Spot centres[] = {{right, bottom}, {left, bottom}, {left, top}, {right, top}};
    cairo_new_sub_path(cr);
    for (int quarter = 0; quarter < COUNT_OF(centres); quarter++)
        cairo_arc(cr, centres[quarter].x, centres[quarter].y, radius, quarter * G_PI_2, (quarter + 1) * G_PI_2);
    cairo_close_path(cr);
}

void stroke_with(cairo_t *cr, Colour colour, double width)
{
    use_colour(cr, colour);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void fill_tinted(cairo_t *cr, Colour colour, double opacity)
{
    use_tint(cr, colour, opacity);
    cairo_fill(cr);
}

void fill_with(cairo_t *cr, Colour colour)
{
    fill_tinted(cr, colour, 1);
}

void fill_and_stroke(cairo_t *cr, Colour fill, Colour edge, double width)
{
    use_colour(cr, fill);
    cairo_fill_preserve(cr);
    stroke_with(cr, edge, width);
}

/* Far more than any lettering shows, and little enough to lay out at once. */
enum { MOST_BYTES_LETTERED = 2000 };

PangoLayout *lettering_new(cairo_t *cr, const char *text, Font font, double width, int lines)
{
    PangoLayout *lettering = pango_cairo_create_layout(cr);
    pango_context_set_round_glyph_positions(pango_layout_get_context(lettering), false);
    PangoFontDescription *description = pango_font_description_from_string(font.face);
    pango_font_description_set_absolute_size(description, font.size * PANGO_SCALE);
    pango_layout_set_font_description(lettering, description);
    pango_font_description_free(description);

    pango_layout_set_width(lettering, pango_units_from_double(width));
    pango_layout_set_height(lettering, -lines);
    pango_layout_set_wrap(lettering, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(lettering, PANGO_ELLIPSIZE_END);
    pango_layout_set_alignment(lettering, font.centred ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);

    g_autofree char *start = g_strndup(text ? text : "", MOST_BYTES_LETTERED);
    g_autofree char *valid = g_utf8_make_valid(start, -1);
    pango_layout_set_single_paragraph_mode(lettering, true);
    pango_layout_set_text(lettering, valid, -1);
    return lettering;
}

static Rect extent_of(PangoLayout *lettering)
{
    PangoRectangle extent;
    pango_layout_get_extents(lettering, NULL, &extent);
    return (Rect){pango_units_to_double(extent.x), pango_units_to_double(extent.y), pango_units_to_double(extent.width),
                  pango_units_to_double(extent.height)};
}

Size lettering_size(PangoLayout *lettering)
{
    Rect extent = extent_of(lettering);
    return (Size){extent.width, extent.height};
}

void lettering_show(cairo_t *cr, PangoLayout *lettering, Spot corner, Colour colour)
{
    Rect extent = extent_of(lettering);
    use_colour(cr, colour);
    cairo_move_to(cr, corner.x - extent.x, corner.y - extent.y);
    pango_cairo_show_layout(cr, lettering);
    cairo_new_path(cr);
}

Size write_text(cairo_t *cr, const char *text, Font font, Colour colour, Spot corner, double width, int lines)
{
    g_autoptr(PangoLayout) lettering = lettering_new(cr, text, font, width, lines);
    lettering_show(cr, lettering, corner, colour);
    return lettering_size(lettering);
}

void write_centred(cairo_t *cr, const char *text, Font font, Colour colour, Spot centre)
{
    g_autoptr(PangoLayout) lettering = lettering_new(cr, text, font, font.size * 40, 1);
    Size size = lettering_size(lettering);
    lettering_show(cr, lettering, (Spot){centre.x - size.width / 2, centre.y - size.height / 2}, colour);
}
