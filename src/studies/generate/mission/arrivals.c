/* Units of a list that come late. The cheapest are held back first, and each a turn at a time, so that a step of tilt
 * is a small one and never undoes the step before. */
#include "studies/generate/mission/blueprint.h"

#include "engine/battle/troops.h"

/* The part of the side that comes late, in thousandths: the shortfall that was not taken from its points. */
static int32_t delay_of(const MissionSetup *setup, int32_t side)
{
    enum { PERCENT_FOR_LATENESS = 160, MOST = 850 }; /* a unit that comes late is still of some use */
    int32_t surplus = setup->is_own[side] ? 0 : mission_shortfall(setup, side) - cut_of(setup, side);
    return lesser(surplus * PERCENT_FOR_LATENESS / 100, MOST);
}

static bool is_led_by_general(const Battle *battle, UnitId id)
{
    for_each_guest (guest, battle, id)
        if (battle->units[guest].build.general)
            return true;
    return battle->units[id].build.general;
}

/* NO_UNIT if none may be held back, or if it would be the last regiment on the field. */
static UnitId next_to_delay(const Blueprint *blueprint, int32_t side)
{
    const Battle *battle = &blueprint->loaded->opening;
    UnitId cheapest = NO_UNIT;
    int32_t present = 0;
    for_each_of_side (id, battle, side) {
        const Unit *unit = &battle->units[id];
        if (!is_field_unit(unit) || unit->arrives.turn > 0)
            continue;
        present++;
        if (!is_led_by_general(battle, id) && unit->build.reach > 0 &&
            (cheapest == NO_UNIT || points_with_guests(battle, id) < points_with_guests(battle, cheapest)))
            cheapest = id;
    }
    return present > 1 ? cheapest : NO_UNIT;
}

static void hold_back(Blueprint *blueprint, UnitId id, int32_t turn)
{
    blueprint->loaded->opening.units[id].arrives = (Arrival){turn, EDGE_OWN};
    json_object_set_new(unit_entry(blueprint, id), "arrives", json_pack("{si}", "turn", turn));
}

void delay_units(Blueprint *blueprint)
{
    enum { LAST_TURN_PERCENT = 85 };
    const Battle *battle = &blueprint->loaded->opening;
    for (int32_t side = 0; side < SIDES; side++) {
        int32_t last_turn = greater(blueprint->turns * LAST_TURN_PERCENT / 100, 1);
        /* To be owed all of a unit's points for every turn is to have it come on the last. */
        int64_t owed = (int64_t)side_points(battle, side) * delay_of(blueprint->setup, side) * last_turn / ONE;
        for (UnitId id; (id = next_to_delay(blueprint, side)) != NO_UNIT;) {
            int32_t points = greater(points_with_guests(battle, id), 1);
            int32_t turn = (int32_t)MIN(owed / points, last_turn);
            if (turn < 2)
                break;
            hold_back(blueprint, id, turn);
            owed -= (int64_t)points * turn;
        }
    }
}
