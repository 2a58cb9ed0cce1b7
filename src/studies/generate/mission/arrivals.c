/* Units that come late. The cheapest units are held back first, and each a turn at a time, so that a step of tilt
 * is a small one and never undoes the step before. */
#include "studies/generate/mission/blueprint.h"

#include "engine/battle/price.h"
#include "engine/battle/troops.h"

/* The points that a player lists may be far from what his units are worth. */
static int64_t side_price(const Battle *battle, int32_t side)
{
    int64_t price = 0;
    for_each_of_side (id, battle, side)
        price += unit_price(battle, id);
    return price;
}

/* The part of the side that comes late, in thousandths: what it has above the strength that it should. A player's own
 * army may have that with no tilt, as a garrison or against a cheaper enemy. */
static int32_t delay_of(const Blueprint *blueprint, int32_t side)
{
    enum { PERCENT_FOR_LATENESS = 160, MOST = 850 }; /* a unit that comes late is still of some use */
    const MissionSetup *setup = blueprint->setup;
    const Battle *battle = &blueprint->loaded->opening;
    int64_t surplus = mission_shortfall(setup, side) - cut_of(setup, side);
    if (setup->is_own[side]) {
        int64_t due = side_price(battle, !side) * (ONE - mission_shortfall(setup, side)) /
                      (ONE - mission_shortfall(setup, !side));
        surplus = ONE - due * ONE / MAX(side_price(battle, side), 1);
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
static UnitId next_to_delay(const Blueprint *blueprint, int32_t side)
{
    const Battle *battle = &blueprint->loaded->opening;
    UnitId cheapest = NO_UNIT;
    int32_t present = 0;
    for_each_of_side (id, battle, side) {
        const Unit *unit = &battle->units[id];
        if (!is_field_unit(unit) || unit->arrives.turn > 0 || id == blueprint->convoy)
            continue;
        present++;
        if (!is_led_by_general(battle, id) && unit->build.reach > 0 &&
            (cheapest == NO_UNIT || points_with_guests(battle, id) < points_with_guests(battle, cheapest)))
            cheapest = id;
    }
    return present > 1 ? cheapest : NO_UNIT;
}

/* The tail of a column follows it up the road. Other defenders come by a flank, since from their own edge they would
 * step straight onto the objectives. */
static void hold_back(Blueprint *blueprint, UnitId id, int32_t turn)
{
    enum { FROM_THE_EDGE = 2 };
    const MissionSetup *setup = blueprint->setup;
    const Field *field = &blueprint->loaded->scenario.field;
    Unit *unit = &blueprint->loaded->opening.units[id];
    json_t *entry = unit_entry(blueprint, id);
    Edge edge = unit->side != setup->defender || setup->mission == MISSION_PITCHED_BATTLE ? EDGE_OWN : EDGE_WEST;
    unit->arrives = (Arrival){turn, edge};
    json_object_set_new(entry, "arrives", json_pack("{siss}", "turn", turn, "edge", EDGE_NAMES[edge]));
    if (edge == EDGE_OWN)
        return;
    Point near = {inches(blueprint, FROM_THE_EDGE), field->depth / 4 * (unit->side == 0 ? 1 : 3)};
    bool is_in_column = blueprint->terms->needs & BIT(NEED_ROAD_ACROSS);
    json_object_set_new(entry, "at", json_of_point(is_in_column ? road_point(blueprint, near.x) : near));
}

void delay_units(Blueprint *blueprint)
{
    enum { LAST_TURN_PERCENT = 85 };
    const Battle *battle = &blueprint->loaded->opening;
    for (int32_t side = 0; side < SIDES; side++) {
        int32_t last_turn = greater(blueprint->turns * LAST_TURN_PERCENT / 100, 1);
        /* To be owed all of a unit's points for every turn is to have it come on the last. */
        int64_t owed = (int64_t)side_points(battle, side) * delay_of(blueprint, side) * last_turn / ONE;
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
