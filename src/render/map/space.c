#include "render/map/space.h"

#include <math.h>

enum { CELL = 2 };
static const double GAPS[] = {4, 10, 18, 28, 40, 55, 72, 92, 115, 140};

struct Space {
    Rect map;
    int columns, rows;
    uint8_t taken[];
};

Space *space_new(Rect map)
{
    int columns = (int)(map.width / CELL) + 1;
    int rows = (int)(map.height / CELL) + 1;
    Space *space = g_malloc0(sizeof *space + (size_t)columns * rows);
    *space = (Space){map, columns, rows};
    return space;
}

typedef struct CellRange {
    int left, top, right, bottom;
} CellRange;

static int cell_of(double offset, int count)
{
    return (int)CLAMP(offset / CELL, 0, count - 1);
}

static CellRange cells_of(const Space *space, Rect rect)
{
    Spot corner = {rect.x - space->map.x, rect.y - space->map.y};
    return (CellRange){cell_of(corner.x, space->columns), cell_of(corner.y, space->rows),
                       cell_of(corner.x + rect.width, space->columns), cell_of(corner.y + rect.height, space->rows)};
}

void space_take(Space *space, Rect rect)
{
    CellRange cells = cells_of(space, rect);
    for (int row = cells.top; row <= cells.bottom; row++)
        memset(&space->taken[row * space->columns + cells.left], true, cells.right - cells.left + 1);
}

void space_take_counter(Space *space, const Counter *counter)
{
    CellRange cells = cells_of(space, counter_bounds(counter));
    Spot step = {cos(counter->turn) * CELL, -sin(counter->turn) * CELL};
    for (int row = cells.top; row <= cells.bottom; row++) {
        Spot first = {space->map.x + (cells.left + 0.5) * CELL, space->map.y + (row + 0.5) * CELL};
        Spot local = counter_local(counter, first);
        for (int column = cells.left; column <= cells.right; column++) {
            space->taken[row * space->columns + column] |=
                fabs(local.x) <= counter->half.x && fabs(local.y) <= counter->half.y;
            local = (Spot){local.x + step.x, local.y + step.y};
        }
    }
    Spot nose = counter_spot(counter, (Spot){0, -counter->half.y - 2});
    space_take(space, rect_grown((Rect){nose.x, nose.y, 0, 0}, 3));
}

bool space_is_clear(const Space *space, Rect rect)
{
    Rect map = space->map;
    if (rect.x < map.x || rect.y < map.y || rect.x + rect.width > map.x + map.width ||
        rect.y + rect.height > map.y + map.height)
        return false;
    CellRange cells = cells_of(space, rect);
    for (int row = cells.top; row <= cells.bottom; row++)
        if (memchr(&space->taken[row * space->columns + cells.left], true, cells.right - cells.left + 1))
            return false;
    return true;
}

static int line_steps(const LabelPlace *place)
{
    return (int)(hypot(place->to.x - place->from.x, place->to.y - place->from.y) / CELL);
}

static int line_cell(const Space *space, const LabelPlace *place, int step)
{
    double share = (double)step / line_steps(place);
    Rect at = {place->from.x + (place->to.x - place->from.x) * share,
               place->from.y + (place->to.y - place->from.y) * share};
    CellRange cells = cells_of(space, at);
    return cells.top * space->columns + cells.left;
}

void space_take_place(Space *space, const LabelPlace *place)
{
    space_take(space, place->rect);
    for (int step = 0; step < line_steps(place); step++)
        space->taken[line_cell(space, place, step)] = true;
}

static Spot nearest_in_rect(Rect rect, Spot spot)
{
    return (Spot){CLAMP(spot.x, rect.x, rect.x + rect.width), CLAMP(spot.y, rect.y, rect.y + rect.height)};
}

/* A line ends well short of the corners, where it could as well mean a neighbour. */
static void attach(LabelPlace *place, const Counter *counter)
{
    Spot half = counter->half;
    place->to = nearest_in_rect(rect_grown(place->rect, -2), counter->centre);
    Spot end = counter_local(counter, place->to);
    Spot start = nearest_in_rect((Rect){-half.x / 2, -half.y / 2, half.x, half.y}, end);
    Spot span = {end.x - start.x, end.y - start.y};
    double share = fmin(
        fmin((half.x - fabs(start.x)) / fmax(fabs(span.x), 1e-6), (half.y - fabs(start.y)) / fmax(fabs(span.y), 1e-6)),
        1);
    place->from = counter_spot(counter, (Spot){start.x + span.x * share, start.y + span.y * share});
    share = fmax(share - fmin(3, fmin(half.x, half.y) / 6) / fmax(hypot(span.x, span.y), 1), 0);
    place->pin = counter_spot(counter, (Spot){start.x + span.x * share, start.y + span.y * share});
}

/* The label that lies `gap` clear of the counter in a direction, measured clockwise from its rear. */
static LabelPlace place_toward(const Counter *near, Size size, double angle, double gap)
{
    Spot way = {-sin(near->turn + angle), cos(near->turn + angle)};
    Rect bounds = counter_bounds(near);
    double sine = fabs(sin(near->turn));
    double cosine = fabs(cos(near->turn));
    /* The two are clear once any one of their four axes parts them. */
    const double needed[] = {(bounds.width + size.width) / 2, (bounds.height + size.height) / 2,
                             near->half.x + (size.width * cosine + size.height * sine) / 2,
                             near->half.y + (size.width * sine + size.height * cosine) / 2};
    const double rate[] = {way.x, way.y, sin(angle), cos(angle)};
    double out = INFINITY;
    for (int axis = 0; axis < COUNT_OF(needed); axis++)
        out = fmin(out, (needed[axis] + gap) / fmax(fabs(rate[axis]), 1e-6));

    LabelPlace place = {{near->centre.x + way.x * out - size.width / 2, near->centre.y + way.y * out - size.height / 2,
                         size.width, size.height}};
    attach(&place, near);
    place.cost =
        hypot(place.to.x - place.from.x, place.to.y - place.from.y) + 5 * (1 - cos(angle)) + 5 * fabs(sin(2 * angle));
    return place;
}

/* A line over other things is hard to follow. */
static double crossing_cost(const Space *space, const LabelPlace *place)
{
    int crossed = 0;
    for (int step = 2; step < line_steps(place); step++)
        crossed += space->taken[line_cell(space, place, step)];
    return 3.0 * CELL * crossed;
}

bool space_find_behind(const Space *space, const Counter *near, Size size, LabelPlace *place)
{
    *place = place_toward(near, size, 0, GAPS[0]);
    return space_is_clear(space, place->rect);
}

bool space_find(const Space *space, const Counter *near, Size size, double reach, LabelPlace *place)
{
    enum { DIRECTIONS = 24 };
    place->cost = INFINITY;
    for (int ring = 0; ring < COUNT_OF(GAPS) && GAPS[ring] <= fmin(reach, place->cost); ring++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            LabelPlace trial = place_toward(near, size, direction * 2 * G_PI / DIRECTIONS, GAPS[ring]);
            if (trial.cost >= place->cost || !space_is_clear(space, rect_grown(trial.rect, 1)))
                continue;
            trial.cost += crossing_cost(space, &trial);
            if (trial.cost < place->cost)
                *place = trial;
        }
    }
    return place->cost <= 1.5 * reach;
}
