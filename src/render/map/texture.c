/* How each kind of terrain looks: its fill, and the small signs that are scattered over it. */
#include "render/map/frame.h"

#include "engine/field/lines.h"

#include <math.h>

/* Each is drawn about the origin; `luck`, 0 to 1, varies it. */
typedef void Motif(cairo_t *cr, Colour ink, double luck);

static void motif_tree(cairo_t *cr, Colour ink, double luck)
{
    double radius = 7 + 3.5 * luck;
    Colour crown = colour_between(0x3f7239, 0x64964a, fmod(luck * 7, 1));
    trace_circle(cr, (Spot){1.5, 2}, radius);
    fill_tinted(cr, ink, 0.45);
    for (int lobe = 0; lobe < 7; lobe++) {
        double angle = luck * 6 + lobe * 2 * G_PI / 7;
        cairo_arc(cr, 0.68 * radius * cos(angle), 0.68 * radius * sin(angle), 0.33 * radius, angle - 1.4, angle + 1.4);
    }
    cairo_close_path(cr);
    fill_and_stroke(cr, crown, ink, 0.7);
    trace_circle(cr, (Spot){-0.2 * radius, -0.22 * radius}, 0.42 * radius);
    fill_with(cr, colour_between(crown, 0xd5e89a, 0.22));
}

static void motif_bush(cairo_t *cr, Colour ink, double luck)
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

static void motif_ripple(cairo_t *cr, Colour ink, double luck)
{
    trace_wave(cr, 4 + 3 * luck, 0);
    stroke_with(cr, ink, 1);
}

static void motif_waves(cairo_t *cr, Colour ink, double luck)
{
    trace_wave(cr, 5 + 2 * luck, -1.7);
    trace_wave(cr, 5 + 2 * luck, 1.7);
    stroke_with(cr, ink, 0.9);
}

static void motif_tuft(cairo_t *cr, Colour ink, double luck)
{
    for (int blade = -1; blade <= 1; blade++)
        trace_line(cr, (Spot){blade, 2}, (Spot){blade * 2.8, -1.5 - 2 * luck + 1.2 * blade * blade});
    stroke_with(cr, ink, 0.8);
}

static void motif_reeds(cairo_t *cr, Colour ink, double luck)
{
    trace_line(cr, (Spot){-6, 3}, (Spot){6, 3});
    trace_line(cr, (Spot){-3, 5.5}, (Spot){3, 5.5});
    stroke_with(cr, 0x4b88a8, 1.1);
    motif_tuft(cr, ink, 1 + luck);
}

static void motif_puddle(cairo_t *cr, Colour ink, double luck)
{
    trace_rounded(cr, (Rect){-5, -2, 6 + 5 * luck, 3}, 1.5);
    trace_rounded(cr, (Rect){-1 - 3 * luck, 0, 7, 2.6}, 1.3);
    fill_with(cr, ink);
}

static void motif_flake(cairo_t *cr, Colour ink, double luck)
{
    for (int arm = 0; arm < 3; arm++) {
        Spot tip = {3.2 * cos(luck + arm * G_PI / 3), 3.2 * sin(luck + arm * G_PI / 3)};
        trace_line(cr, tip, (Spot){-tip.x, -tip.y});
    }
    stroke_with(cr, ink, 0.8);
}

static void motif_grains(cairo_t *cr, Colour ink, double luck)
{
    for (int grain = 0; grain < 3; grain++)
        cairo_rectangle(cr, 3.5 * cos(luck * 6 + grain * 2), 3.5 * sin(luck * 6 + grain * 2), 1.2, 1.2);
    fill_with(cr, ink);
}

static void motif_swirl(cairo_t *cr, Colour ink, double luck)
{
    cairo_rotate(cr, luck * 6);
    cairo_arc(cr, 0, 0, 1.5, 0, G_PI);
    cairo_arc(cr, 1.5, 0, 3, G_PI, 2 * G_PI);
    cairo_arc(cr, 0, 0, 4.5, 0, G_PI);
    stroke_with(cr, ink, 0.9);
}

static void motif_hachure(cairo_t *cr, Colour ink, double luck)
{
    trace_polygon(cr, (Spot[]){{-1.7, -4}, {1.7, -4}, {0, 3 + 2 * luck}}, 3);
    fill_with(cr, ink);
}

static void motif_stones(cairo_t *cr, Colour ink, double luck)
{
    trace_circle(cr, (Spot){0, 0}, 1.3 + 1.4 * luck);
    fill_and_stroke(cr, 0xe6dfcf, ink, 0.6);
}

static void motif_arch(cairo_t *cr, Colour ink, G_GNUC_UNUSED double luck)
{
    cairo_move_to(cr, -3.5, 4);
    cairo_arc(cr, 0, 0, 3.5, G_PI, 2 * G_PI);
    cairo_line_to(cr, 3.5, 4);
    stroke_with(cr, ink, 1.2);
}

static void motif_rubble(cairo_t *cr, Colour ink, double luck)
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

static void motif_tiles(cairo_t *cr, Colour ink, G_GNUC_UNUSED double luck)
{
    cairo_arc(cr, 0, -2, 4, 0.1, G_PI - 0.1);
    stroke_with(cr, ink, 0.6);
}

static void motif_paving(cairo_t *cr, Colour ink, double luck)
{
    cairo_rectangle(cr, -5.4, -4.4, 10.8, 8.8);
    fill_tinted(cr, ink, 0.1 + 0.15 * luck);
}

static void motif_stakes(cairo_t *cr, Colour ink, G_GNUC_UNUSED double luck)
{
    trace_line(cr, (Spot){-3, -3}, (Spot){3, 3});
    trace_line(cr, (Spot){3, -3}, (Spot){-3, 3});
    stroke_with(cr, ink, 1.3);
}

static void motif_tent(cairo_t *cr, Colour ink, double luck)
{
    trace_polygon(cr, (Spot[]){{-7.5, 5}, {0, -6}, {7.5, 5}}, 3);
    fill_and_stroke(cr, colour_between(0xfaf4e2, 0xe8d5ae, luck), ink, 0.8);
    trace_polygon(cr, (Spot[]){{-2, 5}, {0, -1}, {2, 5}}, 3);
    fill_with(cr, ink);
}

static void motif_crag(cairo_t *cr, Colour ink, double luck)
{
    Spot peak = {3 * luck - 1.5, -5 - 4 * luck};
    trace_polygon(cr, (Spot[]){{-8, 5}, peak, {8, 5}}, 3);
    fill_with(cr, ink);
    trace_polygon(cr, (Spot[]){{-8, 5}, peak, {-1, 5}}, 3);
    fill_with(cr, 0x9b9794);
}

typedef enum Border {
    BORDER_SOFT,
    BORDER_BANK,
    BORDER_DASHED,
    BORDER_WALL,
    BORDER_BATTLEMENTS,
    BORDER_CONTOURS
} Border;

typedef struct Texture {
    Colour fill, ink;
    Motif *motif;
    double spacing, disorder;
    Border border;
    bool whole; /* its motifs are never cut by its edge */
} Texture;

/* The kinds that have none are drawn in works.c. */
static const Texture TEXTURES[TERRAIN_KIND_COUNT] = {
    [TERRAIN_MUD] = {0x9a7c58, 0x73583a, motif_puddle, 17, 0.5},
    [TERRAIN_SNOW] = {0xf5f8fb, 0xa3bbd3, motif_flake, 17, 0.5},
    [TERRAIN_SAND] = {0xeddca4, 0xb89c58, motif_grains, 12, 0.6},
    [TERRAIN_SHALLOW_STREAM] = {0x9fd0e2, 0x5b9cbc, motif_ripple, 17, 0.4, BORDER_BANK},
    [TERRAIN_SCRUB] = {0xa9b26c, 0x6b7f3f, motif_bush, 16, 0.55},
    [TERRAIN_MARSH] = {0x93b8a0, 0x35573a, motif_reeds, 19, 0.35},
    [TERRAIN_DEEP_STREAM] = {0x4c8ab8, 0xb0d6ec, motif_waves, 18, 0.3, BORDER_BANK},
    [TERRAIN_QUICKSAND] = {0xcfb574, 0x866a32, motif_swirl, 17, 0.35, BORDER_DASHED},
    [TERRAIN_STEEP_SLOPE] = {0xbfa078, 0x7a5a36, motif_hachure, 19, 0.5, BORDER_CONTOURS},
    [TERRAIN_MOUNTAIN_PATH] = {0xc9bca4, 0x766a56, motif_stones, 11, 0.6, BORDER_DASHED},
    [TERRAIN_TUNNEL] = {0x4a4048, 0xa699a0, motif_arch, 16, 0, BORDER_DASHED},
    [TERRAIN_FOREST] = {0x6f9655, 0x274a28, motif_tree, 17, 0.55, .whole = true},
    [TERRAIN_RUINS] = {0xb9b3a2, 0x57524a, motif_rubble, 18, 0.35, BORDER_DASHED},
    [TERRAIN_BUILDING] = {0xa85a48, 0x62302a, motif_tiles, 8, 0, BORDER_WALL},
    [TERRAIN_FORTIFICATION] = {0xc2c2c0, 0x4b4d52, motif_paving, 12, 0, BORDER_BATTLEMENTS},
    [TERRAIN_FIELDWORKS] = {0xb99a6a, 0x553a1e, motif_stakes, 11, 0, BORDER_WALL},
    [TERRAIN_CAMP] = {0xcdbb8e, 0x6e5434, motif_tent, 23, 0.25, BORDER_DASHED, .whole = true},
    [TERRAIN_HILL] = {0xe2d6a0, 0x9a8450, NULL, 0, 0, BORDER_CONTOURS},
    [TERRAIN_IMPASSABLE] = {0x6c6866, 0x3b3837, motif_crag, 16, 0.4, BORDER_WALL},
    [TERRAIN_HEDGE] = {0x5c8c47, 0x21401f, motif_bush, 9, 0.3},
};

#define ROW_PITCH 0.85

double luck_at(int column, int row, uint32_t salt)
{
    uint32_t mixed = (uint32_t)column * 0x9e3779b1U + (uint32_t)row * 0x85ebca77U + salt * 0xc2b2ae3dU;
    for (int round = 0; round < 2; round++)
        mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6dU;
    return (mixed >> 8) / (double)(1 << 24);
}

static Rect visible_bounds(Lens lens, const Area *area, Rect visible)
{
    Spot low = lens_spot(lens, area->low);
    Spot high = lens_spot(lens, area->high);
    Spot corner = {fmax(low.x, visible.x), fmax(high.y, visible.y)};
    return (Rect){corner.x, corner.y, fmax(fmin(high.x, visible.x + visible.width) - corner.x, 0),
                  fmax(fmin(low.y, visible.y + visible.height) - corner.y, 0)};
}

/* How many motifs an area would take at their usual spacing. */
static double texture_cost(Lens lens, const Area *area, Rect visible)
{
    const Texture *texture = &TEXTURES[area->kind];
    Rect bounds = visible_bounds(lens, area, visible);
    return texture->motif ? bounds.width * bounds.height / (texture->spacing * texture->spacing * ROW_PITCH) : 0;
}

static bool has_room(Lens lens, const Area *area, Spot spot)
{
    Point point = {(Length)((spot.x - lens.origin.x) / lens.scale), (Length)((lens.origin.y - spot.y) / lens.scale)};
    return area_contains(area, point) && distance(point, area_nearest(area, point)) * lens.scale > 5;
}

/* Staggered rows about the centre of `bounds`. With `within`, only where a whole motif has room. */
static void scatter(cairo_t *cr, const Texture *texture, Rect bounds, double spacing, Lens lens, const Area *within)
{
    Spot centre = rect_centre(bounds);
    int rows = (int)(bounds.height / 2 / (spacing * ROW_PITCH) + 0.7);
    int columns = (int)(bounds.width / 2 / spacing + 1);
    for (int row = -rows; row <= rows; row++) {
        for (int column = -columns; column <= columns; column++) {
            double across = column + (row & 1) / 2.0 + (luck_at(column, row, 1) - 0.5) * texture->disorder;
            double down = row + (luck_at(column, row, 2) - 0.5) * texture->disorder;
            Spot spot = {centre.x + across * spacing, centre.y + down * spacing * ROW_PITCH};
            if (within && !has_room(lens, within, spot))
                continue;
            cairo_save(cr);
            cairo_translate(cr, spot.x, spot.y);
            texture->motif(cr, texture->ink, luck_at(column, row, 3));
            cairo_restore(cr);
        }
    }
}

/* Strokes that taper down the slope, and are heavier where it faces away from the light, at the top left. */
static void draw_hachures(cairo_t *cr, Lens lens, const Area *area, double length)
{
    enum { SPACING = 7, MOST_ON_AN_EDGE = 160 };
    double turn = area_winding(area) > 0 ? 1 : -1;
    for (int32_t index = 0; index < area->corner_count; index++) {
        Spot from = lens_spot(lens, area_edge(area, index).from);
        Spot to = lens_spot(lens, area_edge(area, index).to);
        double span = hypot(to.x - from.x, to.y - from.y);
        int count = (int)fmin(span / SPACING, MOST_ON_AN_EDGE);
        for (int mark = 0; mark < count; mark++) {
            Spot along = {(to.x - from.x) / span, (to.y - from.y) / span};
            Spot inward = {turn * along.y, -turn * along.x};
            double at = span * (mark + 0.5) / count;
            double reach = fmin(length * (mark % 2 ? 0.6 : 1), 2 + fmin(at, span - at));
            double weight = 1.1 - 0.35 * (inward.x + inward.y);
            Spot foot = {from.x + along.x * at, from.y + along.y * at};
            Spot top = {foot.x + inward.x * reach, foot.y + inward.y * reach};
            trace_polygon(cr,
                          (Spot[]){foot,
                                   {top.x + along.x * weight, top.y + along.y * weight},
                                   {top.x - along.x * weight, top.y - along.y * weight}},
                          3);
        }
    }
    fill_tinted(cr, 0x6b5630, 0.75);
}

/* A wide stroke of the outline, clipped to the area, is a band at a true distance from its edge. */
static void draw_contours(cairo_t *cr, Lens lens, const Area *area, Rect bounds)
{
    enum { LEVELS = 3 };
    const Texture *texture = &TEXTURES[area->kind];
    double step = fmin(fmin(bounds.width, bounds.height) / 9, 16);
    for (int level = LEVELS; level > 0; level--) {
        trace_area(cr, lens, area);
        stroke_with(cr, texture->ink, 2 * level * step + 0.8);
        trace_area(cr, lens, area);
        stroke_with(cr, colour_between(0xb9b878, texture->fill, (level - 0.7) / LEVELS),
                    fmax(2 * level * step - 0.8, 0));
    }
    draw_hachures(cr, lens, area, 1.25 * step);
}

static void draw_border(cairo_t *cr, Lens lens, const Area *area)
{
    const Texture *texture = &TEXTURES[area->kind];
    bool heavy = texture->border == BORDER_WALL || texture->border == BORDER_BATTLEMENTS;
    bool soft = texture->border == BORDER_SOFT || texture->border == BORDER_BANK;
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    if (texture->border == BORDER_DASHED)
        cairo_set_dash(cr, (double[]){6, 3}, 2, 0);
    trace_area(cr, lens, area);
    stroke_with(cr, soft ? colour_between(texture->fill, SOOT, 0.25) : texture->ink, heavy ? 2.4 : 1.2);
    if (texture->border == BORDER_BATTLEMENTS) {
        cairo_set_dash(cr, (double[]){5, 4}, 2, 0);
        trace_area(cr, lens, area);
        stroke_with(cr, texture->ink, 6);
    }
    cairo_restore(cr);
}

/* A `sparseness` above 1 spreads the motifs out. The same area always looks the same. */
static void draw_area(cairo_t *cr, Lens lens, const Area *area, Rect visible, double sparseness)
{
    const Texture *texture = &TEXTURES[area->kind];
    Rect bounds = visible_bounds(lens, area, visible);
    cairo_save(cr);
    trace_area(cr, lens, area);
    use_colour(cr, texture->fill);
    cairo_fill_preserve(cr);
    cairo_clip(cr);
    if (texture->border == BORDER_CONTOURS)
        draw_contours(cr, lens, area, bounds);
    if (texture->motif && !texture->whole)
        scatter(cr, texture, bounds, texture->spacing * sparseness, lens, NULL);
    cairo_restore(cr);
    draw_border(cr, lens, area);
    if (texture->whole)
        scatter(cr, texture, bounds, texture->spacing * sparseness, lens, area);
}

/* Over a road, a stream shows as a ford, and closed ground cuts it. */
static void draw_what_crosses_roads(cairo_t *cr, Lens lens, const Field *field)
{
    for_each_area (area, field) {
        bool is_closed = area->ground.going == GOING_CLOSED;
        if (is_drawn_as_work(area) || !(is_closed || TEXTURES[area->kind].border == BORDER_BANK))
            continue;
        cairo_save(cr);
        trace_area(cr, lens, area);
        cairo_clip(cr);
        for_each_area (road, field) {
            if (road->kind != TERRAIN_ROAD)
                continue;
            trace_area(cr, lens, road);
            fill_tinted(cr, TEXTURES[area->kind].fill, is_closed ? 1 : 0.6);
        }
        cairo_restore(cr);
    }
}

/* All at once, so that there is none where two streams meet. */
static void draw_banks(cairo_t *cr, Lens lens, const Field *field)
{
    for_each_area (area, field)
        if (TEXTURES[area->kind].border == BORDER_BANK)
            trace_area(cr, lens, area);
    stroke_with(cr, 0xd9d3a4, 6);
}

/* Hills and slopes lie under whatever stands on them. */
void draw_areas(cairo_t *cr, Lens lens, const Field *field, Rect visible)
{
    const double most_motifs = 8000;
    double motifs = 0;
    for_each_area (area, field)
        motifs += is_drawn_as_work(area) ? 0 : texture_cost(lens, area, visible);
    double sparseness = fmax(sqrt(motifs / most_motifs), 1);
    bool has_banks = false;
    for (int pass = 0; pass < 2; pass++) {
        for_each_area (area, field) {
            Border border = TEXTURES[area->kind].border;
            if ((border == BORDER_CONTOURS) != (pass == 0) || is_drawn_as_work(area))
                continue;
            if (border == BORDER_BANK && !has_banks)
                draw_banks(cr, lens, field);
            has_banks |= border == BORDER_BANK;
            draw_area(cr, lens, area, visible, sparseness);
        }
    }
    draw_roads(cr, lens, field);
    if (field->has_roads)
        draw_what_crosses_roads(cr, lens, field);
    draw_works(cr, lens, field);
}

void draw_terrain(cairo_t *cr, const MapFrame *frame)
{
    enum { OVERHANG = 60 }; /* more than a hill's contours */
    static const Texture MEADOW = {.ink = 0x9fb073, .motif = motif_tuft, .disorder = 1};
    trace_rect(cr, frame->field);
    fill_with(cr, GRASS);
    scatter(cr, &MEADOW, frame->field, 44, (Lens){0}, NULL);
    Field field = frame->picture->field;
    g_autofree Area *areas = g_new(Area, (size_t)field.area_count + 1);
    for (int32_t index = 0; index < field.area_count; index++)
        areas[index] = overhanging(&field, &field.areas[index], (Length)(OVERHANG / frame->lens.scale));
    field.areas = areas;
    draw_areas(cr, frame->lens, &field, frame->field);
}
