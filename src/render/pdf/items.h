/* Draws the items of web/src/api/paper.ts. web/src/paper/paper.css has the same measures. */
#pragma once

#include "formats/json.h"
#include "render/canvas.h"

enum { BLACK_INK = 0x000000, FAINT_INK = 0x444444 };

/* Where items are set, from the top left. Unless it is `drawn` they are only measured. */
typedef struct Galley {
    cairo_t *cr;
    Spot at;
    double width;
    double em; /* the size of the text, of which every other measure is a multiple */
    bool drawn;
} Galley;

/* Each of these returns the height that it takes. */
double set_item(Galley galley, const json_t *item);
double set_items(Galley galley, const json_t *items);

/* All of a text, however long, wrapped to the galley. The caller frees it. */
PangoLayout *set_type(Galley galley, const char *text, const char *face, double ems);
void show_type(Galley galley, PangoLayout *type, Spot corner, Colour colour);
void draw_rule(Galley galley, double y, double thickness, Colour colour);

/* table.c. A table can go on over several pages, so it is set by rows. Row 0 is its head. */
double *column_widths(Galley galley, const json_t *table);
double set_row(Galley galley, const json_t *table, const double *widths, size_t row);
#define TABLE_MARGIN 0.3

/* drawing.c */
double set_map(Galley galley, const json_t *map);
