/* What the parts of a map share: the page's geometry, colours and type. */
#pragma once

#include "render/map/picture.h"

#define PLAIN(points) ((Font){"Noto Sans", (points), false})
#define BOLD(points) ((Font){"Noto Sans Bold", (points), false})

enum { WHITE = 0xffffff, SOOT = 0x1c1914, GOLD = 0xffd84a, GRASS = 0xb7c48a, MOONLIGHT = 0x08184a };

typedef struct Theme {
    Colour paper, ink, faint_ink, frame;
    double darkness; /* how much of the ground's colour the night takes */
} Theme;

typedef struct Livery {
    Colour cloth, ink, pale;
} Livery;

/* Dark blue against light orange, which differ in any colour blindness and in grey. */
static inline Livery livery_of(int32_t side)
{
    return side == 0 ? (Livery){0x1d4f96, WHITE, 0xdde9fa} : (Livery){0xee8f2a, SOOT, 0xffe9cc};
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

static inline Point lens_point(Lens lens, Spot spot)
{
    return (Point){(Length)((spot.x - lens.origin.x) / lens.scale), (Length)((lens.origin.y - spot.y) / lens.scale)};
}

/* The band round the field that holds its coordinates. */
enum { FRAME = 24 };

typedef struct MapFrame {
    const Picture *picture;
    const Theme *theme;
    Lens lens;
    Rect field;
    Rect map; /* where labels may stand: the field, and some room beside a narrow one */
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
    return token->fortune == FORTUNE_STEADY || token->fortune == FORTUNE_FLEEING;
}
