/* Units that come late. The cheapest units are held back first, and each a turn at a time, so that a step of tilt
 * is a small one and never undoes the step before. */
#include "studies/generate/mission/composition.h"

#include "engine/battle/troops.h"

/* The part of the side that comes late, in thousandths: what it has above the strength that it should. A player's own
 * army may have that with no tilt, as a garrison or against a cheaper enemy. */
static int32_t delay_of(const Composition *composition, int32_t side)
{
    enum { PERCENT_FOR_LATENESS = 130, MOST = 850 }; /* a unit that comes late is still of some use */
    const MissionSetup *setup = composition->setup;
    const Battle *battle = &composition->loaded->opening;
    int64_t surplus = shortfall_of(setup, side) - cut_of(setup, side);
    if (setup->is_own[side]) {
        int64_t due = (int64_t)side_points(battle, !side) * (ONE - shortfall_of(setup, side)) /
                      (ONE - shortfall_of(setup, !side));
        surplus = ONE - due * ONE / greater(side_points(battle, side), 1);
    }
    return (int32_t)CLAMP(surplus * PERCENT_FOR_LATENESS / 100, 0, MOST);
}

static bool is_led_by_general(const Battle *battle, UnitId id)
{
    for_each_guest (guest, battle, id)
        if (battle->units[guest].build.general)
            return true;
    return battle->units[id].build.general;
}

/* NO_UNIT if none may be held back, or if it would be the last regiment on the field. */
static UnitId next_to_delay(const Composition *composition, int32_t side)
{
    const Battle *battle = &composition->loaded->opening;
    UnitId cheapest = NO_UNIT;
    int32_t present = 0;
    for_each_of_side (id, battle, side) {
        const Unit *unit = &battle->units[id];
        if (!is_field_unit(unit) || unit->arrives.turn > 0 || id == composition->convoy)
            continue;
        present++;
        if (!is_led_by_general(battle, id) && unit->build.reach > 0 &&
            (cheapest == NO_UNIT || points_with_guests(battle, id) < points_with_guests(battle, cheapest)))
            cheapest = id;
    }
    return present > 1 ? cheapest : NO_UNIT;
}

/* The tail of a column follows it up the road. */
static void hold_back(Composition *composition, UnitId id, int32_t turn)
{
    Unit *unit = &composition->loaded->opening.units[id];
    json_t *entry = unit_entry(composition, id);
    bool is_in_column = composition->terms->needs & BIT(NEED_ROAD_ACROSS) && unit->side == composition->setup->defender;
    unit->arrives = (Arrival){turn, is_in_column ? EDGE_WEST : EDGE_OWN};
    json_object_set_new(entry, "arrives", json_pack("{siss}", "turn", turn, "edge", EDGE_NAMES[unit->arrives.edge]));
    if (is_in_column)
        json_object_set_new(entry, "at", json_of_point(road_point(composition, inches(composition, 2))));
}

void delay_units(Composition *composition)
{
    enum { LAST_TURN_PERCENT = 85 };
    const Battle *battle = &composition->loaded->opening;
    for (int32_t side = 0; side < SIDES; side++) {
        int32_t last_turn = greater(composition->turns * LAST_TURN_PERCENT / 100, 1);
        /* To be owed all of a unit's points for every turn is to have it come on the last. */
        int64_t owed = (int64_t)side_points(battle, side) * delay_of(composition, side) * last_turn / ONE;
        for (UnitId id; (id = next_to_delay(composition, side)) != NO_UNIT;) {
            int32_t points = greater(points_with_guests(battle, id), 1);
            int32_t turn = (int32_t)MIN(owed / points, last_turn);
            if (turn < 2)
                break;
            hold_back(composition, id, turn);
            owed -= (int64_t)points * turn;
        }
    }
}
