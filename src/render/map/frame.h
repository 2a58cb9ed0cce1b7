/* What the parts of a map share: the page's geometry, colours and type, and what each part draws. */
#pragma once

#include "render/canvas.h"
#include "render/map/picture.h"

#define PLAIN(points) ((Font){"Noto Sans", (points), false})
#define BOLD(points) ((Font){"Noto Sans Bold", (points), false})

enum { WHITE = 0xffffff, SOOT = 0x1c1914, GOLD = 0xffd84a, GRASS = 0xb7c48a, MOONLIGHT = 0x08184a };

typedef struct Theme {
    Colour paper, ink, faint_ink, frame;
    double darkness; /* how much of the ground's colour the night takes */
} Theme;

typedef struct SideColours {
    Colour fill, ink, pale;
} SideColours;

/* Dark blue against light orange, which differ in any colour blindness and in grey. */
static inline SideColours side_colours(int32_t side)
{
    return side == 0 ? (SideColours){0x1d4f96, WHITE, 0xdde9fa} : (SideColours){0xee8f2a, SOOT, 0xffe9cc};
}

/* From the field to the page. */
typedef struct Lens {
    Spot origin;
    double scale; /* points to a thousandth of the measure */
} Lens;

static inline Spot lens_spot(Lens lens, Point point)
{
    return (Spot){lens.origin.x + point.x * lens.scale, lens.origin.y - point.y * lens.scale};
}

/* A token's place on the page. In its own frame x is to its right, and its front is at -half.y. */
typedef struct Counter {
    const Token *token;
    Spot centre, half;
    double turn;                /* radians clockwise */
    const struct Counter *host; /* of a joined character */
    int32_t seat;               /* how many characters joined that host before it */
    int32_t number;             /* if its name found no room on the field and is listed instead, or 0 */
} Counter;

/* The band round the field that holds its coordinates. */
enum { FRAME = 24 };

typedef struct MapFrame {
    const Picture *picture;
    const Theme *theme;
    Lens lens;
    Rect field;
    Rect map;          /* where labels may stand: the field, and some room beside a narrow one */
    Counter *counters; /* of the tokens that stand on the field */
    int32_t counter_count;
    int32_t first_unlisted[2]; /* the first token that each side's roster had no room for, set by draw_roster() */
} MapFrame;

static inline Rect rect_grown(Rect rect, double by)
{
    return (Rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static inline Spot rect_centre(Rect rect)
{
    return (Spot){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline void trace_rect(cairo_t *cr, Rect rect)
{
    cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
}

static inline bool token_stands(const Token *token)
{
    return token->status == STATUS_STEADY || token->status == STATUS_FLEEING;
}

static inline bool token_is_away(const Token *token)
{
    return token->status == STATUS_RESERVE || token->status == STATUS_REAR;
}

/* texture.c: the grass, and every area on it. */
void draw_terrain(cairo_t *cr, const MapFrame *frame);
void draw_areas(cairo_t *cr, Lens lens, const Field *field, Rect visible);
/* 0 to 1, from a cell's coordinates alone. */
double luck_at(int column, int row, uint32_t salt);

/* outline.c */
void trace_area(cairo_t *cr, Lens lens, const Area *area);
/* A copy that goes on past any edge of the field that it reaches, so that it shows no bank or slope there. */
Area overhanging(const Field *field, const Area *area, Length reach);

/* works.c: roads, hedges, bridges, walls and gates, over the rest. */
bool is_drawn_as_work(const Area *area);
void draw_roads(cairo_t *cr, Lens lens, const Field *field);
/* All but the roads. */
void draw_works(cairo_t *cr, Lens lens, const Field *field);
/* A piece of that kind for a legend: the rectangle, or a line across it. One hit would breach it. */
Area sample_area(TerrainKind kind, Point low, Point high);

/* ground.c: the frame and coordinates, objectives and scale. */
void draw_ground(cairo_t *cr, const MapFrame *frame);
void draw_nightfall(cairo_t *cr, const Theme *theme, Rect rect);
/* An objective's flag, in its holder's colour, about its centre. */
void draw_flag(cairo_t *cr, Spot centre, int32_t holder);
enum { FLAG_RADIUS = 12 };
/* Drawn after the units, which would otherwise hide what they fight for. */
void draw_flags(cairo_t *cr, const MapFrame *frame);
/* Returns its width. */
double draw_scale(cairo_t *cr, const MapFrame *frame, Spot corner);

/* counter.c: the signs on a unit's counter. Each fits a square of `size` about `centre`. */
const char *emblem_title(Figure figure);
void draw_emblem(cairo_t *cr, Figure figure, Spot centre, double size, Colour ink);
void draw_bow(cairo_t *cr, Spot centre, double size, Colour ink);
void draw_crown(cairo_t *cr, Spot centre, double size);
void draw_clash(cairo_t *cr, Spot centre, double size);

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

/* labels.c: places the names of objectives, units and areas so that none covers a unit or another name. A unit whose
 * name finds no room is given a number instead. */
GArray *labels_place(cairo_t *cr, const MapFrame *frame);
void draw_labels(cairo_t *cr, const GArray *labels);
/* A counter's details, with the characters that have joined it. The caller frees it. */
char *counter_details(const MapFrame *frame, const Counter *counter);

/* margins.c: beside the field, a side's banner and its units that are off the field. Below it, in columns, the units
 * that are only numbered on the field, and any for which there was no room beside it. Each returns its height, which is
 * bounded: a very long index ends with a count of the rest. */
double draw_roster(cairo_t *cr, MapFrame *frame, int32_t side, Spot corner, double room);
double draw_index(cairo_t *cr, const MapFrame *frame, Spot corner, double width);
enum { ROSTER_WIDTH = 230 };
/* Under the field: the scale, a key to the terrain and signs that this map uses, and the objectives. Returns its
 * height. */
double draw_legend(cairo_t *cr, const MapFrame *frame, Spot corner, double width);
