/* The field itself: its frame and coordinates, objectives and scale. */
#include "render/map/frame.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"

#include <math.h>

/* A round distance, at least 50 points on the page, that players count in: sixes of inches, tens of centimetres. */
static Length grid_step(const MapFrame *frame)
{
    static const Length INCHES[] = {1, 2, 3, 6, 12, 24, 48, 120, 240, 480};
    static const Length CENTIMETRES[] = {1, 2, 5, 10, 20, 50, 100, 200, 500, 1000};
    const Length *steps = frame->picture->centimetres ? CENTIMETRES : INCHES;
    int index = 0;
    while (index < COUNT_OF(INCHES) - 1 && WHOLE(steps[index]) * frame->lens.scale < 50)
        index++;
    return WHOLE(steps[index]);
}

static void write_coordinate(cairo_t *cr, Length value, Spot one, Spot opposite)
{
    Numeral label = decimal_numeral(value);
    write_centred(cr, label.text, PLAIN(9.5), 0xf0e6d0, one);
    write_centred(cr, label.text, PLAIN(9.5), 0xf0e6d0, opposite);
}

static void draw_grid(cairo_t *cr, const MapFrame *frame)
{
    const Field *field = &frame->picture->field;
    Length step = grid_step(frame);
    cairo_set_line_width(cr, 0.6);
    for (int axis = 0; axis < 2; axis++) {
        Spot outward = axis ? (Spot){FRAME / 2.0, 0} : (Spot){0, -FRAME / 2.0 - 1};
        for (Length at = 0; at <= (axis ? field->depth : field->width); at += step) {
            Spot from = lens_spot(frame->lens, axis ? (Point){0, at} : (Point){at, 0});
            Spot to = lens_spot(frame->lens, axis ? (Point){field->width, at} : (Point){at, field->depth});
            trace_line(cr, from, to);
            use_tint(cr, frame->picture->night ? WHITE : SOOT, 0.11);
            cairo_stroke(cr);
            write_coordinate(cr, at, (Spot){from.x - outward.x, from.y - outward.y},
                             (Spot){to.x + outward.x, to.y + outward.y});
        }
    }
}

/* Each side's own edge is marked in its colour. */
static void draw_frame(cairo_t *cr, const MapFrame *frame)
{
    Rect field = frame->field;
    trace_rounded(cr, rect_grown(field, FRAME), 6);
    fill_with(cr, frame->theme->frame);
    for (int32_t side = 0; side < 2; side++) {
        cairo_rectangle(cr, field.x, side == 0 ? field.y + field.height : field.y - 4, field.width, 4);
        fill_with(cr, colour_between(side_colours(side).fill, WHITE, 0.1));
    }
}

void draw_nightfall(cairo_t *cr, const Theme *theme, Rect rect)
{
    trace_rect(cr, rect);
    fill_tinted(cr, MOONLIGHT, theme->darkness);
}

void draw_flag(cairo_t *cr, Spot centre, int32_t holder)
{
    SideColours colours = holder < 0 ? (SideColours){.fill = WHITE, .ink = SOOT} : side_colours(holder);
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    trace_circle(cr, (Spot){0, 0}, FLAG_RADIUS);
    fill_and_stroke(cr, GOLD, SOOT, 0.8);
    trace_circle(cr, (Spot){0, 0}, FLAG_RADIUS - 2.5);
    fill_and_stroke(cr, colours.fill, SOOT, 0.6);
    trace_polygon(cr, (Spot[]){{-3.5, 6}, {-3.5, -6}, {6, -2.8}, {-3.5, 0.5}}, 4);
    fill_and_stroke(cr, colours.ink, colours.ink, 1.2);
    cairo_restore(cr);
}

void draw_flags(cairo_t *cr, const MapFrame *frame)
{
    for (int32_t index = 0; index < frame->picture->objective_count; index++) {
        const Marker *marker = &frame->picture->objectives[index];
        draw_flag(cr, lens_spot(frame->lens, marker->at), marker->holder);
    }
}

static void draw_objective(cairo_t *cr, const MapFrame *frame, const Marker *marker)
{
    Spot centre = lens_spot(frame->lens, marker->at);
    Colour colour = marker->holder < 0 ? WHITE : side_colours(marker->holder).fill;
    double radius = fmin(marker->radius * frame->lens.scale, hypot(frame->field.width, frame->field.height));
    cairo_save(cr);
    trace_circle(cr, centre, radius);
    use_tint(cr, colour, 0.16);
    cairo_fill_preserve(cr);
    cairo_set_dash(cr, (double[]){7, 6}, 2, 0);
    stroke_with(cr, frame->picture->night ? colour_between(colour, WHITE, 0.4) : colour, 2);
    cairo_restore(cr);
}

void draw_ground(cairo_t *cr, const MapFrame *frame)
{
    draw_frame(cr, frame);
    cairo_save(cr);
    trace_rect(cr, frame->field);
    cairo_clip(cr);
    draw_terrain(cr, frame);
    draw_nightfall(cr, frame->theme, frame->field);
    for (int32_t index = 0; index < frame->picture->objective_count; index++)
        draw_objective(cr, frame, &frame->picture->objectives[index]);
    cairo_restore(cr);
    draw_grid(cr, frame);
}

double draw_scale(cairo_t *cr, const MapFrame *frame, Spot corner)
{
    enum { PARTS = 4 };
    const Theme *theme = frame->theme;
    Length length = 2 * grid_step(frame);
    double width = length * frame->lens.scale;
    for (int part = 0; part < PARTS; part++) {
        cairo_rectangle(cr, corner.x + width * part / PARTS, corner.y + 8, width / PARTS, 6);
        fill_and_stroke(cr, part % 2 ? theme->paper : theme->ink, theme->ink, 0.8);
    }
    const Picture *picture = frame->picture;
    Numeral bar = length_numeral(length, picture->centimetres);
    Numeral across = length_numeral(picture->field.width, picture->centimetres);
    Numeral deep = length_numeral(picture->field.depth, picture->centimetres);
    g_autofree char *field = g_strdup_printf(_("Field %s × %s"), across.text, deep.text);
    width += 7;
    width += 14 + write_text(cr, bar.text, BOLD(12), theme->ink, (Spot){corner.x + width, corner.y + 3}, 100, 1).width;
    return width +
           write_text(cr, field, PLAIN(12), theme->faint_ink, (Spot){corner.x + width, corner.y + 3}, 240, 1).width;
}
