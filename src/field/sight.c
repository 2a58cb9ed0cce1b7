#include "field/sight.h"

Decimal elevation_at(const Field *field, Point point)
{
    Decimal elevation = 0;
    for_each_area (area, field)
        if (area->ground.sight == SIGHT_RAISED && area_contains(area, point))
            elevation = greater(elevation, area->ground.height);
    return elevation;
}

Segment wing_line(const Box *from, const Box *to, int32_t percent)
{
    Point aside = direction_of(angle_normal(bearing(from->centre, to->centre) + 90));
    return (Segment){point_along(from->centre, aside, box_extent(from, aside) * percent / 100),
                     point_along(to->centre, aside, box_extent(to, aside) * percent / 100)};
}

static bool area_blocks(const Area *area, Segment line, Viewpoint one, Viewpoint other, Length dense_sight)
{
    if (area->ground.sight == SIGHT_CLEAR || !area_may_meet(area, line, 0))
        return false;
    int32_t share = area_share(area, line);
    if (share == 0)
        return false;
    bool overlooked = greater(one.elevation, other.elevation) > area->ground.height;
    if (area->ground.sight != SIGHT_DENSE)
        return !overlooked && !area_contains(area, one.box->centre) && !area_contains(area, other.box->centre);
    if (area_contains(area, line.from) || area_contains(area, line.to))
        return (int64_t)distance(line.from, line.to) * share / ONE > dense_sight;
    return !overlooked;
}

static bool line_is_clear(const Field *field, Segment line, Viewpoint one, Viewpoint other, Length dense_sight)
{
    for_each_area (area, field)
        if (area_blocks(area, line, one, other, dense_sight))
            return false;
    return true;
}

bool sight_is_clear(const Field *field, Viewpoint one, Viewpoint other, Length dense_sight)
{
    enum { NEAR_THE_WING = 90 };
    Point from = one.box->centre;
    Point to = other.box->centre;
    /* Rounding must not depend on who looks. */
    if (from.x > to.x || (from.x == to.x && from.y > to.y))
        return sight_is_clear(field, other, one, dense_sight);

    bool screened = false;
    Length margin = greater(one.box->radius, other.box->radius);
    for_each_area (area, field)
        screened = screened || (area->ground.sight != SIGHT_CLEAR && area_may_meet(area, (Segment){from, to}, margin));
    return !screened ||
           line_is_clear(field, (Segment){box_nearest(one.box, to), box_nearest(other.box, from)}, one, other,
                         dense_sight) ||
           line_is_clear(field, wing_line(one.box, other.box, NEAR_THE_WING), one, other, dense_sight) ||
           line_is_clear(field, wing_line(one.box, other.box, -NEAR_THE_WING), one, other, dense_sight);
}

Cover cover_from(const Field *field, const Box *target, Point shooter, Length depth)
{
    Point toward = direction_of(bearing(target->centre, shooter));
    Segment approach = {target->centre, point_along(target->centre, toward, box_extent(target, toward) + depth)};
    Cover best = COVER_NONE;
    for_each_area (area, field) {
        int32_t entry = area->ground.cover > best ? area_entry(area, approach) : -1;
        if (entry == 0 || (entry > 0 && !area_contains(area, shooter)))
            best = area->ground.cover;
    }
    return best;
}

bool area_can_hide(const Area *area, bool man_sized)
{
    return area->ground.hides == HIDES_ALL || (area->ground.hides == HIDES_MAN_SIZED && man_sized);
}

const Area *hiding_place_at(const Field *field, Point point, bool man_sized)
{
    const Area *best = NULL;
    for_each_area (area, field)
        if (area_can_hide(area, man_sized) && area_contains(area, point) &&
            (!best || area->ground.concealment > best->ground.concealment))
            best = area;
    return best;
}
