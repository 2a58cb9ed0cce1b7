#include "render/map/motif.h"

#include <math.h>

void motif_tree(cairo_t *cr, Colour ink, double luck)
{
    double radius = 7 + 3.5 * luck;
    Colour crown = colour_between(0x3f7239, 0x64964a, fmod(luck * 7, 1));
    trace_circle(cr, (Spot){1.5, 2}, radius);
    use_tint(cr, ink, 0.45);
    cairo_fill(cr);
    for (int lobe = 0; lobe < 7; lobe++) {
        double angle = luck * 6 + lobe * 2 * G_PI / 7;
        cairo_arc(cr, 0.68 * radius * cos(angle), 0.68 * radius * sin(angle), 0.33 * radius, angle - 1.4, angle + 1.4);
    }
    cairo_close_path(cr);
    fill_and_stroke(cr, crown, ink, 0.7);
    trace_circle(cr, (Spot){-0.2 * radius, -0.22 * radius}, 0.42 * radius);
    fill_with(cr, colour_between(crown, 0xd5e89a, 0.22));
}

void motif_bush(cairo_t *cr, Colour ink, double luck)
{
    trace_circle(cr, (Spot){-2.4, 1}, 2 + luck);
    trace_circle(cr, (Spot){2.4, 1}, 2.8 - luck);
    trace_circle(cr, (Spot){0, -1.4}, 2.6);
    fill_with(cr, ink);
}

static void trace_wave(cairo_t *cr, double reach, double y)
{
    cairo_move_to(cr, -reach, y);
    cairo_curve_to(cr, -reach / 4, y - 4, reach / 4, y + 4, reach, y);
}

void motif_ripple(cairo_t *cr, Colour ink, double luck)
{
    trace_wave(cr, 4 + 3 * luck, 0);
    stroke_with(cr, ink, 1);
}

void motif_waves(cairo_t *cr, Colour ink, double luck)
{
    trace_wave(cr, 5 + 2 * luck, -1.7);
    trace_wave(cr, 5 + 2 * luck, 1.7);
    stroke_with(cr, ink, 0.9);
}

void motif_tuft(cairo_t *cr, Colour ink, double luck)
{
    for (int blade = -1; blade <= 1; blade++)
        trace_line(cr, (Spot){blade, 2}, (Spot){blade * 2.8, -1.5 - 2 * luck + 1.2 * blade * blade});
    stroke_with(cr, ink, 0.8);
}

void motif_reeds(cairo_t *cr, Colour ink, double luck)
{
    trace_line(cr, (Spot){-6, 3}, (Spot){6, 3});
    trace_line(cr, (Spot){-3, 5.5}, (Spot){3, 5.5});
    stroke_with(cr, 0x4b88a8, 1.1);
    motif_tuft(cr, ink, 1 + luck);
}

void motif_puddle(cairo_t *cr, Colour ink, double luck)
{
    trace_rounded(cr, (Rect){-5, -2, 6 + 5 * luck, 3}, 1.5);
    trace_rounded(cr, (Rect){-1 - 3 * luck, 0, 7, 2.6}, 1.3);
    fill_with(cr, ink);
}

void motif_flake(cairo_t *cr, Colour ink, double luck)
{
    for (int arm = 0; arm < 3; arm++) {
        Spot tip = {3.2 * cos(luck + arm * G_PI / 3), 3.2 * sin(luck + arm * G_PI / 3)};
        trace_line(cr, tip, (Spot){-tip.x, -tip.y});
    }
    stroke_with(cr, ink, 0.8);
}

void motif_grains(cairo_t *cr, Colour ink, double luck)
{
    for (int grain = 0; grain < 3; grain++)
        cairo_rectangle(cr, 3.5 * cos(luck * 6 + grain * 2), 3.5 * sin(luck * 6 + grain * 2), 1.2, 1.2);
    fill_with(cr, ink);
}

void motif_swirl(cairo_t *cr, Colour ink, double luck)
{
    cairo_rotate(cr, luck * 6);
    cairo_arc(cr, 0, 0, 1.5, 0, G_PI);
    cairo_arc(cr, 1.5, 0, 3, G_PI, 2 * G_PI);
    cairo_arc(cr, 0, 0, 4.5, 0, G_PI);
    stroke_with(cr, ink, 0.9);
}

void motif_hachure(cairo_t *cr, Colour ink, double luck)
{
    trace_polygon(cr, (Spot[]){{-1.7, -4}, {1.7, -4}, {0, 3 + 2 * luck}}, 3);
    fill_with(cr, ink);
}

void motif_stones(cairo_t *cr, Colour ink, double luck)
{
    trace_circle(cr, (Spot){0, 0}, 1.3 + 1.4 * luck);
    fill_and_stroke(cr, 0xe6dfcf, ink, 0.6);
}

void motif_arch(cairo_t *cr, Colour ink, G_GNUC_UNUSED double luck)
{
    cairo_move_to(cr, -3.5, 4);
    cairo_arc(cr, 0, 0, 3.5, G_PI, 2 * G_PI);
    cairo_line_to(cr, 3.5, 4);
    stroke_with(cr, ink, 1.2);
}

void motif_rubble(cairo_t *cr, Colour ink, double luck)
{
    cairo_rotate(cr, floor(luck * 16) * G_PI_2 + (luck < 0.6 ? luck * 9 : 0));
    if (luck < 0.6) {
        cairo_rectangle(cr, -4, -3, 4.5, 3);
        cairo_rectangle(cr, 2, 1, 2.5, 2.5);
    } else {
        trace_polygon(cr, (Spot[]){{-7, -6}, {8, -6}, {6, -3}, {-4, -3}, {-4, 4}, {-7, 6}}, 6);
    }
    fill_and_stroke(cr, luck < 0.6 ? 0xd9d4c7 : 0x8c867b, ink, 0.7);
}

void motif_tiles(cairo_t *cr, Colour ink, G_GNUC_UNUSED double luck)
{
    cairo_arc(cr, 0, -2, 4, 0.1, G_PI - 0.1);
    stroke_with(cr, ink, 0.6);
}

void motif_paving(cairo_t *cr, Colour ink, double luck)
{
    cairo_rectangle(cr, -5.4, -4.4, 10.8, 8.8);
    use_tint(cr, ink, 0.1 + 0.15 * luck);
    cairo_fill(cr);
}

void motif_stakes(cairo_t *cr, Colour ink, G_GNUC_UNUSED double luck)
{
    trace_line(cr, (Spot){-3, -3}, (Spot){3, 3});
    trace_line(cr, (Spot){3, -3}, (Spot){-3, 3});
    stroke_with(cr, ink, 1.3);
}

void motif_tent(cairo_t *cr, Colour ink, double luck)
{
    trace_polygon(cr, (Spot[]){{-7.5, 5}, {0, -6}, {7.5, 5}}, 3);
    fill_and_stroke(cr, colour_between(0xfaf4e2, 0xe8d5ae, luck), ink, 0.8);
    trace_polygon(cr, (Spot[]){{-2, 5}, {0, -1}, {2, 5}}, 3);
    fill_with(cr, ink);
}

void motif_crag(cairo_t *cr, Colour ink, double luck)
{
    Spot peak = {3 * luck - 1.5, -5 - 4 * luck};
    trace_polygon(cr, (Spot[]){{-8, 5}, peak, {8, 5}}, 3);
    fill_with(cr, ink);
    trace_polygon(cr, (Spot[]){{-8, 5}, peak, {-1, 5}}, 3);
    fill_with(cr, 0x9b9794);
}
