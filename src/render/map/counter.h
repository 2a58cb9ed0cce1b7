/* A unit as it stands on the map. */
#pragma once

#include "render/map/frame.h"

/* The signs on a unit's counter. Each fits a square of `size` about `centre`. */
const char *emblem_title(Emblem emblem);
void draw_emblem(cairo_t *cr, Emblem emblem, Spot centre, double size, Colour ink);
void draw_bow(cairo_t *cr, Spot centre, double size, Colour ink);
void draw_crown(cairo_t *cr, Spot centre, double size);
void draw_clash(cairo_t *cr, Spot centre, double size);

/* A token's place on the page. In its own frame x is to its right, and its front is at -half.y. */
typedef struct Counter {
    const Token *token;
    Spot centre, half;
    double turn;                /* radians clockwise */
    const struct Counter *host; /* of a joined character */
    int32_t seat;               /* how many characters joined that host before it */
    int32_t number;             /* if its name found no room on the field and is listed instead, or 0 */
} Counter;

/* Never too small to see, however large the field. */
Counter counter_of(Lens lens, const Token *token);
Spot counter_spot(const Counter *counter, Spot local);
Spot counter_local(const Counter *counter, Spot spot);
Rect counter_bounds(const Counter *counter);

void draw_counter(cairo_t *cr, const Counter *counter, bool night);
/* The marks that may overhang a neighbour, and so are drawn after every counter. */
void draw_badges(cairo_t *cr, const Counter *counter);
/* "18/25 · demoralised", or an empty string. The caller frees it. */
char *token_details(const Token *token);
void append_detail(GString *details, const char *detail);
