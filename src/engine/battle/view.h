/* What one side knows. Whatever a side is shown or may choose is built from its view, never from the battle. */
#pragma once

#include "engine/battle/battle.h"

/* The umpire's side is NO_SIDE, and he sees everything. */
typedef struct View {
    const Battle *battle;
    int32_t side;
} View;

static inline View umpire_view(const Battle *battle)
{
    return (View){battle, NO_SIDE};
}

/* That of a unit's side. */
static inline View view_from(const Battle *battle, UnitId id)
{
    return (View){battle, battle->units[id].side};
}

static inline bool view_owns(View view, UnitId id)
{
    return view.side == NO_SIDE || view.battle->units[id].side == view.side;
}

/* The end of a battle is the end of its secrets. */
static inline bool view_knows(View view, UnitId id)
{
    return view.battle->sightings[id].seen || view_owns(view, id) || view.battle->state->waiting == BATTLE_OVER;
}

/* How many units it knows of. */
int32_t view_count(View view);

/* NULL if there is no such unit or the side cannot see it: the two must look alike. */
static inline const Unit *view_unit(View view, UnitId id)
{
    return id >= 0 && id < view.battle->state->unit_count && view_knows(view, id) ? &view.battle->units[id] : NULL;
}

/* An enemy that the side sees on its own ground, or NULL. */
static inline const Unit *view_enemy(View view, int32_t of_side, UnitId id)
{
    const Unit *unit = &view.battle->units[id];
    return unit->side != of_side && holds_ground(unit) && view_knows(view, id) ? unit : NULL;
}

#define for_each_enemy(id, view, of_side) \
    for_each_of_side (id, (view).battle, !(of_side)) \
        if (holds_ground(&(view).battle->units[id]) && ((view).battle->sightings[id].seen || (view).side != (of_side)))

/* A unit's role. Of an enemy's, only a card that has been shown; the rest is blank. */
Role view_role(View view, UnitId id);
/* Where an enemy that is out of sight was last seen. */
bool view_last_seen(View view, UnitId id, Point *where);
/* The side's own prompt, or NULL if the battle is not waiting for its order. */
const Prompt *view_prompt(View view);
/* Why the order would be refused, or a note with NO_NOTE. */
Note view_refusal(View view, const Order *order);

/* Measured between centres. NO_UNIT if the side sees none. */
UnitId nearest_enemy(View view, int32_t of_side, Point point);

/* The nearest to a unit, of those that its side sees. */
static inline UnitId nearest_enemy_of(const Battle *battle, UnitId id)
{
    return nearest_enemy(view_from(battle, id), battle->units[id].side, battle->units[id].box.centre);
}

/* Where to look for an enemy when none is in sight. */
Point where_to_seek(View view, const Unit *unit);
