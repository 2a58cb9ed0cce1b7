/* Places that both deployment and manoeuvres aim for. */
#include "engine/players/cards/situation.h"

Point lookout_in(const Area *area, const Box *box, Point toward)
{
    Point middle = {(area->low.x + area->high.x) / 2, (area->low.y + area->high.y) / 2};
    Segment inward = {area_nearest(area, toward), middle};
    return segment_point(inward, box->half_depth, greater(distance(inward.from, inward.to), 1));
}

Point station_by(const Box *ward, const Box *guard, Deed deed, Point threat)
{
    Length space = guard->half_depth;
    Length abreast = ward->half_width + guard->half_width + space / 2;
    Length in_file = ward->half_depth + guard->half_depth + space;
    int32_t hand = box_local(ward, guard->centre).x < 0 ? -1 : 1;
    switch (deed) {
    case DEED_SCREEN_WARD:
        return point_along(ward->centre, direction_of(bearing(ward->centre, threat)), 2 * in_file);
    case DEED_FALL_BEHIND_WARD:
        return point_along(ward->centre, direction_of(bearing(threat, ward->centre)), in_file + space);
    case DEED_COVER_FLANK:
        return box_world(ward, (Point){hand * abreast, 0});
    default:
        return box_world(ward, (Point){hand * (abreast + space), -ward->half_depth});
    }
}
