/* A map as a list of shapes, in tenths of a point with y downward. It is in greys, with little ink. */
#pragma once

#include "render/paper/handout.h"

enum { INK = 0, BLANK = 100, UNPAINTED = -1 };

typedef struct Pen {
    int32_t fill, stroke; /* greys */
    int32_t width, dash;
    bool open;
} Pen;

typedef struct Sketch {
    const Field *field;
    Segment bounds; /* of the field on the map: its top left and bottom right */
    double scale;
    json_t *ground, *marks; /* the first is clipped to the field */
    GArray *taken;          /* of Segment: where no lettering may go */
} Sketch;

/* sketch.c */
Point sketched(const Sketch *sketch, Point on_field);
/* A path with no lines yet. Returns the list of those. */
json_t *sketch_path(json_t *shapes, Pen pen);
void sketch_line(json_t *lines, const Point *points, int32_t count);
void sketch_outline(const Sketch *sketch, json_t *shapes, Pen pen, const Point *on_field, int32_t count);
void sketch_circle(json_t *shapes, Pen pen, Point centre, int32_t radius);

typedef struct Lettering {
    int32_t size, grey;
    bool bold, halo;
} Lettering;

void sketch_text(json_t *shapes, const char *text, Point centre, Lettering type);

/* Room for lettering. A text's width is guessed from its length, since the font is not known here. */
Segment room_for(const char *text, Point centre, int32_t size);
bool sketch_is_free(const Sketch *sketch, Segment room);
void sketch_take(Sketch *sketch, Segment room);
/* Takes the free room that is nearest to where it is wanted, with a line back if it has moved. Returns its centre. */
Point sketch_find_room(Sketch *sketch, Segment wanted);

/* terrain.c */
void sketch_terrain(Sketch *sketch);
