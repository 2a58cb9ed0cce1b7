#include "battle/sight.h"

#include "battle/presence.h"
#include "field/sight.h"

#include <string.h>

static UnitId body_of(const Battle *battle, UnitId id)
{
    return battle->units[id].host == NO_UNIT ? id : battle->units[id].host;
}

bool has_sight_of(const Battle *battle, UnitId looker, UnitId target)
{
    const Unit *unit = &battle->units[looker];
    const Unit *other = &battle->units[target];
    Length range = unit->build.sight;
    if (!points_within(unit->box.centre, other->box.centre, range) &&
        !boxes_within(&unit->box, &other->box, range + TOUCHING))
        return false;
    return sight_is_clear(&battle->scenario->field, (Viewpoint){&unit->box, unit->elevation},
                          (Viewpoint){&other->box, other->elevation},
                          from_inches(battle, battle->scenario->field_rules->dense_sight));
}

bool has_found(const Battle *battle, UnitId finder, UnitId hider)
{
    return battle->sightings[body_of(battle, hider)].finders[finder / 64] >> (finder % 64) & 1;
}

bool unit_sees(const Battle *battle, UnitId looker, UnitId target)
{
    const Unit *unit = &battle->units[looker];
    if (!is_on_field(unit) || (battle->units[target].hidden && !has_found(battle, looker, target)))
        return false;
    return (is_engaged(unit) && contact_with(unit, body_of(battle, target))) || has_sight_of(battle, looker, target);
}

static void record_witness(Battle *battle, UnitId id, UnitId witness)
{
    Sighting *sighting = &battle->sightings[id];
    bool first_sight = witness != NO_UNIT && !sighting->ever_seen;
    sighting->witness = witness;
    sighting->seen = witness != NO_UNIT;
    if (!sighting->seen)
        return;
    sighting->ever_seen = true;
    sighting->last_seen = battle->units[id].box.centre;
    if (first_sight && battle->state->turn > 0)
        tell_side(battle, battle->units[witness].side, NOTE(H2_SIGHTED, witness, id));
}

static void find_witness(Battle *battle, UnitId id)
{
    UnitId former = battle->sightings[id].witness;
    if (former != NO_UNIT && unit_sees(battle, former, id)) {
        record_witness(battle, id, former);
        return;
    }
    /* Starting from a different enemy for each unit spreads the watching, so that no one move upsets all of it. */
    int32_t count = battle->state->unit_count;
    for (int32_t tried = 0, looker = (id + count / 2) % count; tried < count;
         tried++, looker = looker + 1 < count ? looker + 1 : 0) {
        if (battle->units[looker].side != battle->units[id].side && looker != former && unit_sees(battle, looker, id)) {
            record_witness(battle, id, looker);
            return;
        }
    }
    record_witness(battle, id, NO_UNIT);
}

/* A unit that has left the field stays as known, or unknown, as it then was. */
void refresh_sight(Battle *battle, UnitId id)
{
    if (!battle->state->begun || !battle->ruleset->field)
        return;
    const Unit *unit = &battle->units[id];
    if (is_on_field(unit))
        find_witness(battle, id);
    for_each_unit (other, battle) {
        UnitId witness = battle->sightings[other].witness;
        if ((witness != id && witness != NO_UNIT) || battle->units[other].side == unit->side ||
            !is_on_field(&battle->units[other]))
            continue;
        if (witness == id)
            find_witness(battle, other);
        else if (unit_sees(battle, id, other))
            record_witness(battle, other, id);
    }
}

void open_eyes(Battle *battle)
{
    for_each_unit (id, battle)
        if (is_on_field(&battle->units[id]))
            find_witness(battle, id);
}

void mark_found(Battle *battle, UnitId finder, UnitId hider)
{
    battle->sightings[hider].finders[finder / 64] |= UINT64_C(1) << (finder % 64);
    refresh_sight(battle, finder);
}

void set_hidden(Battle *battle, UnitId id, bool hidden)
{
    Sighting *sighting = &battle->sightings[id];
    memset(sighting->finders, 0, sizeof sighting->finders);
    for (UnitId enemy = 0; hidden && battle->state->begun && enemy < battle->state->unit_count; enemy++)
        if (battle->units[enemy].side != battle->units[id].side && unit_sees(battle, enemy, id))
            sighting->finders[enemy / 64] |= UINT64_C(1) << (enemy % 64);
    for_each_unit (part, battle) {
        if (body_of(battle, part) == id) {
            battle->units[part].hidden = hidden;
            refresh_sight(battle, part);
        }
    }
}

static Screen screen_on_line(View view, UnitId shooter, UnitId target, Segment line)
{
    const Unit *units = view.battle->units;
    bool tall = units[shooter].build.tall || units[target].build.tall;
    Point middle = {(line.from.x + line.to.x) / 2, (line.from.y + line.to.y) / 2};
    Length half = distance(line.from, middle);
    Screen worst = SCREEN_NONE;
    for_each_unit (id, view.battle) {
        const Unit *unit = &units[id];
        if (!points_within(middle, unit->box.centre, half + unit->box.radius) || id == shooter || id == target ||
            !holds_ground(unit) || (tall && !unit->build.tall) || !view_knows(view, id) ||
            !segment_enters_box(line, &unit->box, 0))
            continue;
        if (unit->side != units[shooter].side)
            return SCREEN_ENEMY;
        worst = SCREEN_FRIEND;
    }
    return worst;
}

Screen line_of_fire(View view, UnitId shooter, UnitId target)
{
    enum { HALF_WAY_OUT = 50 };
    shooter = body_of(view.battle, shooter);
    const Unit *unit = &view.battle->units[shooter];
    const Unit *enemy = &view.battle->units[target];
    if (unit->elevation > 0 || enemy->elevation > 0)
        return SCREEN_NONE;
    Screen best = screen_on_line(view, shooter, target, (Segment){unit->box.centre, enemy->box.centre});
    for (int32_t wing = -HALF_WAY_OUT; wing <= HALF_WAY_OUT && best != SCREEN_NONE; wing += 2 * HALF_WAY_OUT) {
        Screen screen = screen_on_line(view, shooter, target, wing_line(&unit->box, &enemy->box, wing));
        best = screen < best ? screen : best;
    }
    return best;
}

int32_t angle_off_front(const Box *box, const Box *target)
{
    Point corners[4];
    box_corners(target, corners);
    int32_t middle = turn_between(box->facing, bearing(box->centre, target->centre));
    int32_t least = magnitude(middle);
    for (int corner = 0; corner < 4; corner++) {
        int32_t turn = turn_between(box->facing, bearing(box->centre, corners[corner]));
        if (turn * middle <= 0 && magnitude(turn - middle) < 180)
            return 0;
        least = lesser(least, magnitude(turn));
    }
    return least;
}
