/* The map of a handout: its grid and edges, the zones, objectives and lettered terrain, and a side's units. */
#include "engine/battle/deployment.h"
#include "engine/battle/score.h"
#include "engine/field/lines.h"
#include "render/captions.h"
#include "render/paper/sketch.h"

#include <math.h>

enum { MAP_WIDTH = 5220, BESIDE = 230, ABOVE = 250, DEEPEST = 3700, DEEPEST_WITH_UNITS = 2900 };
enum { TAG_RADIUS = 58, DIAMOND_RADIUS = 85, MOST_CAPTIONS = 40 };

static const Lettering FIGURES = {65, 25};
static const Lettering TAG = {72, INK, .bold = true};

/* A round distance that players count in: sixes of inches, or tens of centimetres. */
static Length grid_step(const Sketch *sketch, bool centimetres)
{
    enum { LEAST_GAP = 260 };
    static const Length INCHES[] = {1, 3, 6, 12, 24, 48, 120, 240, 480};
    static const Length CENTIMETRES[] = {1, 5, 10, 20, 50, 100, 200, 500, 1000};
    const Length *steps = centimetres ? CENTIMETRES : INCHES;
    int index = 0;
    while (index < COUNT_OF(INCHES) - 1 && WHOLE(steps[index]) * sketch->scale < LEAST_GAP)
        index++;
    return WHOLE(steps[index]);
}

static void sketch_grid(Sketch *sketch, bool centimetres)
{
    const Field *field = sketch->field;
    json_t *lines = sketch_path(sketch->ground, (Pen){UNPAINTED, 70, 3, .open = true});
    Length step = grid_step(sketch, centimetres);
    for (int axis = 0; axis < 2; axis++) {
        Point outward = axis ? (Point){-100, 0} : (Point){0, 65};
        for (Length at = 0; at <= (axis ? field->depth : field->width); at += step) {
            Point ends[] = {sketched(sketch, axis ? (Point){0, at} : (Point){at, 0}),
                            sketched(sketch, axis ? (Point){field->width, at} : (Point){at, field->depth})};
            sketch_line(lines, ends, COUNT_OF(ends));
            sketch_text(sketch->marks, decimal_numeral(at).text, point_plus(ends[0], outward), FIGURES);
            sketch_text(sketch->marks, decimal_numeral(at).text, point_minus(ends[1], outward), FIGURES);
        }
    }
}

static char *shortened(const char *text, glong most)
{
    if (g_utf8_strlen(text, -1) <= most)
        return g_strdup(text);
    g_autofree char *start = g_utf8_substring(text, 0, most - 1);
    return g_strconcat(start, "…", NULL);
}

static void sketch_edges(Sketch *sketch, const Battle *battle)
{
    const Field *field = sketch->field;
    Point corners[] = {{0, 0}, {field->width, 0}, {field->width, field->depth}, {0, field->depth}};
    sketch_outline(sketch, sketch->marks, (Pen){UNPAINTED, INK, 10}, corners, COUNT_OF(corners));
    for (int32_t side = 0; side < SIDES; side++) {
        Length depth = zone_depth(battle, side, false);
        Length y = side == 0 ? depth : field->depth - depth;
        sketch_outline(sketch, sketch->ground, (Pen){UNPAINTED, INK, 9, 90, true}, (Point[]){{0, y}, {field->width, y}},
                       2);
        g_autofree char *name = shortened(battle->scenario->sides[side].name, 45);
        g_autofree char *title = g_strdup_printf("%s: %s", edge_title(compass_edge(side, EDGE_OWN)), name);
        Point at = {MAP_WIDTH / 2, side == 0 ? sketch->bounds.to.y + ABOVE - 70 : sketch->bounds.from.y - ABOVE + 70};
        sketch_text(sketch->marks, title, at, (Lettering){85, INK, .bold = true});
    }
    Length middle = segment_middle(sketch->bounds).y;
    sketch_text(sketch->marks, translate_in("edge", "W"), (Point){sketch->bounds.from.x - BESIDE + 30, middle}, TAG);
    sketch_text(sketch->marks, translate_in("edge", "E"), (Point){sketch->bounds.to.x + BESIDE - 30, middle}, TAG);
}

static Segment square_round(Point centre, int32_t radius)
{
    return (Segment){{centre.x - radius, centre.y - radius}, {centre.x + radius, centre.y + radius}};
}

/* Under its tag or over it, if there is room. The table has it in any case. */
static void sketch_caption(Sketch *sketch, const char *caption, Point tag, int32_t radius)
{
    static const Lettering CAPTION = {68, INK, .halo = true};
    g_autofree char *text = shortened(caption, 24);
    Length beside = radius + 15 + room_for(text, (Point){0}, CAPTION.size).to.x;
    const Point shifts[] = {{0, radius + 45}, {0, -radius - 45}, {beside, 0}, {-beside, 0}};
    for (int index = 0; index < COUNT_OF(shifts); index++) {
        Segment room = room_for(text, point_plus(tag, shifts[index]), CAPTION.size);
        if (sketch_is_free(sketch, room)) {
            sketch_take(sketch, room);
            sketch_text(sketch->marks, text, segment_middle(room), CAPTION);
            return;
        }
    }
}

static Point sketch_objective(Sketch *sketch, const Battle *battle, const Objective *objective, int32_t index)
{
    Point at = sketched(sketch, objective->at);
    sketch_circle(sketch->ground, (Pen){UNPAINTED, INK, 6, 14}, at, (int32_t)(objective_range(battle) * sketch->scale));
    Point centre = sketch_find_room(sketch, square_round(at, DIAMOND_RADIUS));
    Point corners[4];
    for (int32_t corner = 0; corner < COUNT_OF(corners); corner++)
        corners[corner] = point_along(centre, direction_of(90 * corner), DIAMOND_RADIUS);
    sketch_line(sketch_path(sketch->marks, (Pen){INK, BLANK, 8}), corners, COUNT_OF(corners));
    sketch_text(sketch->marks, letters_of(index).text, centre, (Lettering){TAG.size, BLANK, .bold = true});
    return centre;
}

static bool is_long(const Area *area)
{
    return area->line_count > 0 && area->kind != TERRAIN_BRIDGE && area->kind != TERRAIN_GATE;
}

/* On a line, that is somewhere free along it, and away from its middle where crossings usually are. */
static Point place_for_tag(const Sketch *sketch, const Area *area)
{
    static const int32_t PERCENTS[] = {22, 78, 36, 64, 10, 90, 50};
    Point middle = nearest_on_field(sketch->field, area_middle(area));
    Point best = area_contains(area, middle) ? middle : area_nearest(area, middle);

    for (int index = COUNT_OF(PERCENTS) - 1; is_long(area) && index >= 0; index--) {
        int32_t along = (area->line_count - 1) * PERCENTS[index];
        Point point = segment_point(line_leg(area, along / 100), along % 100, 100);
        if (sketch_is_free(sketch, square_round(sketched(sketch, point), 2 * TAG_RADIUS)))
            best = point;
    }
    return sketched(sketch, nearest_on_field(sketch->field, best));
}

static Point sketch_tag(Sketch *sketch, const Area *area, int32_t index)
{
    Point centre = sketch_find_room(sketch, square_round(place_for_tag(sketch, area), TAG_RADIUS));
    sketch_circle(sketch->marks, (Pen){BLANK, INK, 6}, centre, TAG_RADIUS);
    Letters letters = letters_of(index);
    sketch_text(sketch->marks, letters.text, centre, (Lettering){letters.text[1] ? 55 : TAG.size, INK, .bold = true});
    return centre;
}

/* The objectives come first, since they must be exact, and the captions last, since they can be left out. */
static void sketch_places(Sketch *sketch, const Typist *typist)
{
    const LoadedScenario *loaded = typist->loaded;
    const Objective *objectives = loaded->scenario.objectives;
    int32_t areas = loaded->terrain_count;
    int32_t count = areas + loaded->scenario.objective_count;
    g_autofree Point *tags = g_new0(Point, count + 1);
    for (int32_t index = areas; index < count; index++)
        tags[index] = sketch_objective(sketch, typist->battle, &objectives[index - areas], index);
    for (int lines = 0; lines < 2; lines++)
        for (int32_t index = 0; index < areas; index++)
            if (is_long(&loaded->terrain[index]) == lines)
                tags[index] = sketch_tag(sketch, &loaded->terrain[index], index);
    for (int32_t index = areas; index < count; index++)
        sketch_caption(sketch, objectives[index - areas].name, tags[index], DIAMOND_RADIUS);
    for (int32_t index = 0; index < areas && count <= MOST_CAPTIONS; index++) {
        const Area *area = &loaded->terrain[index];
        sketch_caption(sketch, *area->name ? area->name : terrain_title(area), tags[index], TAG_RADIUS);
    }
}

/* The side's own are white and the enemy's grey. A heavy line is the front, and a broken outline is in hiding. */
static void sketch_unit(Sketch *sketch, const Unit *unit, bool own)
{
    const Box *box = &unit->box;
    Point corners[4];
    box_corners(box, corners);
    sketch_outline(sketch, sketch->marks, (Pen){own ? BLANK : 75, INK, 7, unit->hidden ? 22 : 0}, corners,
                   COUNT_OF(corners));
    int32_t heavy = clamped((int32_t)(box->half_depth * sketch->scale / 4), 13, 24);
    Point front[] = {box_world(box, (Point){-box->half_width, box->half_depth}),
                     box_world(box, (Point){box->half_width, box->half_depth})};
    sketch_outline(sketch, sketch->marks, (Pen){UNPAINTED, INK, heavy, .open = true}, front, COUNT_OF(front));
    Point half = {box_extent(box, direction_of(90)), -box_extent(box, direction_of(0))};
    sketch_take(sketch, (Segment){sketched(sketch, point_minus(box->centre, half)),
                                  sketched(sketch, point_plus(box->centre, half))});
}

static void sketch_number(Sketch *sketch, const Box *box, int32_t number)
{
    enum { SMALLEST = 48 };
    Numeral label = numeral("%d", number);
    Point centre = sketched(sketch, box->centre);
    double across = 2 * sketch->scale * box_extent(box, direction_of(90)) / (0.6 * (double)strlen(label.text));
    int32_t size = (int32_t)fmin(fmin(across, 2 * sketch->scale * box_extent(box, direction_of(0))), TAG.size);
    if (size < SMALLEST)
        centre = sketch_find_room(sketch, room_for(label.text, centre, SMALLEST));
    sketch_text(sketch->marks, label.text, centre, (Lettering){greater(size, SMALLEST), INK, true, size < SMALLEST});
}

static void sketch_units(Sketch *sketch, const Roster *roster)
{
    const Unit *units = roster->view.battle->units;
    for (int32_t index = 0; index < roster->count; index++)
        if (holds_ground(&units[roster->units[index]]))
            sketch_unit(sketch, &units[roster->units[index]], index < roster->own);
    for (int32_t index = 0; index < roster->count; index++)
        if (holds_ground(&units[roster->units[index]]))
            sketch_number(sketch, &units[roster->units[index]].box, index + 1);
}

void type_map(Typist *typist, const Roster *roster)
{
    const Field *field = &typist->battle->field;
    double scale = fmin((double)(MAP_WIDTH - 2 * BESIDE - 60) / field->width,
                        (double)(roster ? DEEPEST_WITH_UNITS : DEEPEST) / field->depth);
    Point size = {(Length)lround(field->width * scale), (Length)lround(field->depth * scale)};
    Point corner = {(MAP_WIDTH - size.x) / 2, ABOVE};
    g_autoptr(GArray) taken = g_array_new(false, false, sizeof(Segment));
    Sketch sketch = {field, {corner, point_plus(corner, size)}, scale, json_array(), json_array(), taken};
    sketch_terrain(&sketch);
    sketch_grid(&sketch, typist->loaded->centimetres);
    sketch_edges(&sketch, typist->battle);
    if (roster)
        sketch_units(&sketch, roster);
    bool has_units = taken->len > 0;
    sketch_places(&sketch, typist);
    json_array_append_new(typist->items, json_pack("{sssisis[iiii]soso}", "kind", "map", "width", MAP_WIDTH, "height",
                                                   size.y + 2 * ABOVE, "field", corner.x, corner.y, size.x, size.y,
                                                   "ground", sketch.ground, "marks", sketch.marks));
    if (has_units)
        type_text(typist, NULL,
                  g_strdup(_("Your units are white and the enemy's grey. A heavy line is a unit's front.")));
}
