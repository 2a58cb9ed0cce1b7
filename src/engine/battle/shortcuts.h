/* What a battle may keep beside its state, to save work. It changes no result. Only a battle that is changed by nothing
 * but orders and rolls may have it, so a copy starts without. */
#pragma once

#include "engine/battle/charge.h"
#include "engine/battle/locator.h"

/* A player plans a charge to see whether it can be made, and the referee plans it again to make it. */
typedef struct PlannedCharge {
    UnitId unit, target; /* `unit` is NO_UNIT once the field has changed */
    int32_t viewer, turn, active_side;
    uint32_t rolls;
    Length length;
    Charge charge;
} PlannedCharge;

struct Shortcuts {
    Locator locator;
    PlannedCharge planned;
    bool has_legal;
    Order legal; /* the latest that was found to answer the present prompt */
};

/* `shortcuts` is the caller's memory, and must last as long as the handle. */
void take_shortcuts(Battle *battle, Shortcuts *shortcuts);
/* After any change to a unit's place, status or build. */
void notice_unit(Battle *battle, UnitId id);

static inline void forget_plans(const Battle *battle)
{
    if (battle->shortcuts)
        battle->shortcuts->planned.unit = NO_UNIT;
}

/* Without shortcuts, the queries below have nothing to narrow a side down by. */
void list_side(const Battle *battle, int32_t side, UnitSet *units);

/* The units of a side, or with NO_SIDE of either, that may be on the field with some part within `range` of a point on
 * both axes. It leaves out none that are, and the caller must test the rest. */
static inline void units_near(const Battle *battle, int32_t side, Point point, Length range, UnitSet *near)
{
    const Shortcuts *shortcuts = battle->shortcuts;
    if (shortcuts)
        locator_find(&shortcuts->locator, side, point, range + shortcuts->locator.radius, near);
    else
        list_side(battle, side, near);
}

/* Bounds on every unit's build, for the range of such a query. */
static inline Length longest_sight(const Battle *battle)
{
    return battle->shortcuts ? battle->shortcuts->locator.sight : FAR_AWAY;
}

static inline Length longest_reach(const Battle *battle)
{
    return battle->shortcuts ? battle->shortcuts->locator.reach : FAR_AWAY;
}

/* Of a set of a side's enemies, those that the view sees on their own ground. */
#define for_each_enemy_in(id, set, view) \
    for_each_in (id, set) \
        if (holds_ground(&(view).battle->units[id]) && view_knows(view, id))
