/* The shapes of a handout's map. */
#include "render/pdf/items.h"

#include <math.h>

static Colour grey_at(const json_t *shape, const char *name)
{
    return colour_between(0x000000, 0xffffff, int_at(shape, name) / 100.0);
}

static double number_in(const json_t *list, size_t index)
{
    return json_number_value(json_array_get(list, index));
}

static void draw_path(cairo_t *cr, const json_t *shape)
{
    for_each_json (line, json_object_get(shape, "lines")) {
        cairo_new_sub_path(cr);
        for (size_t index = 0; index < json_array_size(line); index += 2)
            cairo_line_to(cr, number_in(line, index), number_in(line, index + 1));
        if (flag_at(shape, "closed"))
            cairo_close_path(cr);
    }
    if (json_object_get(shape, "fill")) {
        use_colour(cr, grey_at(shape, "fill"));
        cairo_fill_preserve(cr);
    }
    double dash = real_at(shape, "dash");
    cairo_set_dash(cr, &dash, dash > 0, 0);
    if (json_object_get(shape, "stroke"))
        stroke_with(cr, grey_at(shape, "stroke"), real_at(shape, "width"));
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_new_path(cr);
}

static void draw_text(cairo_t *cr, const json_t *shape)
{
    Font font = {flag_at(shape, "bold") ? "Noto Sans Bold" : "Noto Sans", real_at(shape, "size")};
    g_autoptr(PangoLayout) type = lettering_new(cr, text_at(shape, "text"), font, 100 * font.size, 1);
    Size size = lettering_size(type);
    Spot corner = {real_at(shape, "x") - size.width / 2, real_at(shape, "y") - size.height / 2};
    if (flag_at(shape, "halo")) {
        trace_rounded(cr, (Rect){corner.x - 8, corner.y + 0.15 * size.height, size.width + 16, 0.8 * size.height}, 12);
        fill_with(cr, 0xffffff);
    }
    lettering_show(cr, type, corner, grey_at(shape, "grey"));
}

static void draw_shapes(cairo_t *cr, const json_t *shapes)
{
    for_each_json (shape, shapes)
        (g_str_equal(text_at(shape, "kind"), "text") ? draw_text : draw_path)(cr, shape);
}

double set_map(Galley galley, const json_t *map)
{
    double width = fmin(58 * galley.em, galley.width);
    double scale = width / real_at(map, "width");
    double above = 0.5 * galley.em;
    if (galley.drawn) {
        cairo_t *cr = galley.cr;
        const json_t *field = json_object_get(map, "field");
        cairo_save(cr);
        cairo_translate(cr, galley.at.x + (galley.width - width) / 2, galley.at.y + above);
        cairo_scale(cr, scale, scale);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
        cairo_save(cr);
        cairo_rectangle(cr, number_in(field, 0), number_in(field, 1), number_in(field, 2), number_in(field, 3));
        cairo_clip(cr);
        draw_shapes(cr, json_object_get(map, "ground"));
        cairo_restore(cr);
        draw_shapes(cr, json_object_get(map, "marks"));
        cairo_restore(cr);
    }
    return above + scale * real_at(map, "height");
}
