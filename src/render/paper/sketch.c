#include "render/paper/sketch.h"

#include <math.h>

Point sketched(const Sketch *sketch, Point on_field)
{
    return (Point){sketch->bounds.from.x + (Length)lround(on_field.x * sketch->scale),
                   sketch->bounds.to.y - (Length)lround(on_field.y * sketch->scale)};
}

static json_t *grey_json(int32_t grey)
{
    return grey == UNPAINTED ? NULL : json_integer(grey);
}

json_t *sketch_path(json_t *shapes, Pen pen)
{
    json_t *lines = json_array();
    json_array_append_new(shapes, json_pack("{sssosbso*so*siso*}", "kind", "path", "lines", lines, "closed", !pen.open,
                                            "fill", grey_json(pen.fill), "stroke", grey_json(pen.stroke), "width",
                                            pen.width, "dash", pen.dash ? json_integer(pen.dash) : NULL));
    return lines;
}

void sketch_line(json_t *lines, const Point *points, int32_t count)
{
    json_t *line = json_array();
    for (int32_t index = 0; index < count; index++) {
        json_array_append_new(line, json_integer(points[index].x));
        json_array_append_new(line, json_integer(points[index].y));
    }
    json_array_append_new(lines, line);
}

void sketch_outline(const Sketch *sketch, json_t *shapes, Pen pen, const Point *on_field, int32_t count)
{
    Point points[MAX_CORNERS];
    for (int32_t index = 0; index < count; index++)
        points[index] = sketched(sketch, on_field[index]);
    sketch_line(sketch_path(shapes, pen), points, count);
}

void sketch_circle(json_t *shapes, Pen pen, Point centre, int32_t radius)
{
    enum { SIDES_OF_A_CIRCLE = 36 };
    Point points[SIDES_OF_A_CIRCLE];
    for (int32_t index = 0; index < SIDES_OF_A_CIRCLE; index++)
        points[index] = point_along(centre, direction_of(index * 360 / SIDES_OF_A_CIRCLE), radius);
    sketch_line(sketch_path(shapes, pen), points, SIDES_OF_A_CIRCLE);
}

void sketch_text(json_t *shapes, const char *text, Point centre, Lettering type)
{
    json_array_append_new(shapes,
                          json_pack("{sssssisisisisbsb}", "kind", "text", "text", text, "x", centre.x, "y", centre.y,
                                    "size", type.size, "grey", type.grey, "bold", type.bold, "halo", type.halo));
}

Segment room_for(const char *text, Point centre, int32_t size)
{
    Point half = {0, size * 6 / 10};
    for (; *text; text = g_utf8_next_char(text))
        half.x += g_unichar_iswide(g_utf8_get_char(text)) ? size / 2 : size * 3 / 10;
    return (Segment){point_minus(centre, half), point_plus(centre, half)};
}

bool sketch_is_free(const Sketch *sketch, Segment room)
{
    Segment bounds = sketch->bounds;
    if (room.from.x < bounds.from.x || room.from.y < bounds.from.y || room.to.x > bounds.to.x ||
        room.to.y > bounds.to.y)
        return false;
    for (guint index = 0; index < sketch->taken->len; index++) {
        Segment other = g_array_index(sketch->taken, Segment, index);
        if (room.from.x < other.to.x && other.from.x < room.to.x && room.from.y < other.to.y &&
            other.from.y < room.to.y)
            return false;
    }
    return true;
}

void sketch_take(Sketch *sketch, Segment room)
{
    g_array_append_val(sketch->taken, room);
}

static Point nearest_free_shift(const Sketch *sketch, Segment wanted)
{
    enum { STRIDE = 70, FURTHEST = 6 * STRIDE };
    for (int32_t away = 0; away <= FURTHEST; away += STRIDE) {
        for (Angle angle = 0; angle < (away > 0 ? 360 : 1); angle += 45) {
            Point shift = point_along((Point){0}, direction_of(angle), away);
            if (sketch_is_free(sketch, (Segment){point_plus(wanted.from, shift), point_plus(wanted.to, shift)}))
                return shift;
        }
    }
    return (Point){0};
}

Point sketch_find_room(Sketch *sketch, Segment wanted)
{
    Point shift = nearest_free_shift(sketch, wanted);
    Point ends[] = {segment_middle(wanted), point_plus(segment_middle(wanted), shift)};
    if (!same_point(shift, (Point){0}))
        sketch_line(sketch_path(sketch->ground, (Pen){UNPAINTED, INK, 4, .open = true}), ends, COUNT_OF(ends));
    sketch_take(sketch, (Segment){point_plus(wanted.from, shift), point_plus(wanted.to, shift)});
    return ends[1];
}
