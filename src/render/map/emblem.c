#include "render/map/emblem.h"

#include "engine/wording/translate.h"

#include <math.h>

/* Signs are designed on a square from -10 to 10. */
static void begin_sign(cairo_t *cr, Spot centre, double size, Colour ink)
{
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, size / 20, size / 20);
    use_colour(cr, ink);
    cairo_set_line_width(cr, 1.8);
}

static void draw_swords(cairo_t *cr)
{
    static const Spot SWORD[] = {{0, -13}, {1.5, -10}, {1.5, 5},    {4.2, 5},  {4.2, 6.8}, {1, 6.8},   {1, 12},
                                 {-1, 12}, {-1, 6.8},  {-4.2, 6.8}, {-4.2, 5}, {-1.5, 5},  {-1.5, -10}};
    cairo_rotate(cr, -G_PI_4);
    trace_polygon(cr, SWORD, COUNT_OF(SWORD));
    cairo_rotate(cr, G_PI_2);
    trace_polygon(cr, SWORD, COUNT_OF(SWORD));
    cairo_fill(cr);
}

static void draw_horse(cairo_t *cr)
{
    static const Spot HEAD[] = {{-5, 9.5},   {-3.8, 5.5},  {-0.6, 1.8}, {-0.8, -0.4}, {-3.5, 0.6},   {-6.5, 2.8},
                                {-8.6, 1.8}, {-9.2, -0.4}, {-5.4, -5},  {-2.8, -7},   {-2.4, -10.2}, {0.2, -7.8},
                                {3.8, -6.6}, {6.6, -3.2},  {8, 2},      {8.2, 9.5}};
    trace_polygon(cr, HEAD, COUNT_OF(HEAD));
    cairo_fill(cr);
}

static void draw_paw(cairo_t *cr)
{
    static const Spot TOES[] = {{-7.4, -0.8}, {-3, -5.4}, {3, -5.4}, {7.4, -0.8}};
    for (int toe = 0; toe < COUNT_OF(TOES); toe++) {
        Spot at = TOES[toe];
        trace_circle(cr, at, 2.4);
        trace_polygon(cr, (Spot[]){{at.x - 1.7, at.y - 1}, {at.x * 1.15, at.y - 5.4}, {at.x + 1.7, at.y - 1}}, 3);
    }
    trace_circle(cr, (Spot){0, 3}, 4);
    trace_circle(cr, (Spot){-3.2, 6}, 3.2);
    trace_circle(cr, (Spot){3.2, 6}, 3.2);
    cairo_fill(cr);
}

static void trace_star(cairo_t *cr, int points, double outer, double inner)
{
    for (int corner = 0; corner < 2 * points; corner++) {
        double radius = corner % 2 ? inner : outer;
        cairo_line_to(cr, radius * sin(corner * G_PI / points), -radius * cos(corner * G_PI / points));
    }
    cairo_close_path(cr);
}

static void draw_star(cairo_t *cr)
{
    trace_star(cr, 5, 10.5, 4.3);
    cairo_fill(cr);
}

static void draw_wheel(cairo_t *cr)
{
    trace_circle(cr, (Spot){0, 0}, 8.5);
    for (int spoke = 0; spoke < 4; spoke++) {
        trace_line(cr, (Spot){-8, 0}, (Spot){8, 0});
        cairo_rotate(cr, G_PI_4);
    }
    cairo_stroke(cr);
}

static const struct {
    const char *title;
    void (*draw)(cairo_t *cr);
} EMBLEMS[] = {
    [EMBLEM_FOOT] = {N_("Foot"), draw_swords},      [EMBLEM_HORSE] = {N_("Mounted"), draw_horse},
    [EMBLEM_BEAST] = {N_("Creature"), draw_paw},    [EMBLEM_HERO] = {N_("Character"), draw_star},
    [EMBLEM_MACHINE] = {N_("Machine"), draw_wheel},
};

const char *emblem_title(Emblem emblem)
{
    return _(EMBLEMS[emblem].title);
}

void draw_emblem(cairo_t *cr, Emblem emblem, Spot centre, double size, Colour ink)
{
    begin_sign(cr, centre, size, ink);
    EMBLEMS[emblem].draw(cr);
    cairo_restore(cr);
}

void draw_bow(cairo_t *cr, Spot centre, double size, Colour ink)
{
    begin_sign(cr, centre, size, ink);
    cairo_rotate(cr, -G_PI_4);
    cairo_arc(cr, -6, 0, 10.5, -1.25, 1.25);
    cairo_stroke(cr);
    trace_line(cr, (Spot){-2.7, -10}, (Spot){-2.7, 10});
    trace_line(cr, (Spot){-8, 0}, (Spot){9, 0});
    stroke_with(cr, ink, 1.1);
    trace_polygon(cr, (Spot[]){{12, 0}, {7, -2.6}, {7, 2.6}}, 3);
    cairo_fill(cr);
    cairo_restore(cr);
}

void draw_crown(cairo_t *cr, Spot centre, double size)
{
    static const Spot CROWN[] = {{-8, 7}, {-10, -6}, {-4.5, -0.5}, {0, -8.5}, {4.5, -0.5}, {10, -6}, {8, 7}};
    begin_sign(cr, centre, size, GOLD);
    trace_polygon(cr, CROWN, COUNT_OF(CROWN));
    fill_and_stroke(cr, GOLD, SOOT, 1.4);
    cairo_restore(cr);
}

void draw_clash(cairo_t *cr, Spot centre, double size)
{
    begin_sign(cr, centre, size, WHITE);
    trace_star(cr, 8, 10.5, 5.5);
    fill_and_stroke(cr, 0xc8202a, WHITE, 1.3);
    cairo_restore(cr);
}
