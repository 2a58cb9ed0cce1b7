/* What kind of troops a unit is, in any ruleset: all that forming wings, drawing up and the players need to know. */
#pragma once

#include "engine/battle/ruleset.h"

/* In the order in which they stand in a wing, from its inner end outward. The last two have no place in a line. */
typedef enum TroopType {
    TROOPS_FORMED,
    TROOPS_MONSTERS, /* and a character who flies or rides one */
    TROOPS_LIGHT_FOOT,
    TROOPS_SHOOTERS, /* on foot */
    TROOPS_MACHINE,
    TROOPS_HORSE,
    TROOPS_LIGHT_HORSE,
    TROOPS_CHARACTER,
    TROOPS_BAGGAGE,
    TROOP_TYPE_COUNT,
} TroopType;

TroopType troop_type(const Unit *unit);

/* It is there to shoot, unlike one that throws a javelin before it charges. */
static inline bool fights_from_afar(const Unit *unit)
{
    return unit->build.range > 0 && !unit->build.shock &&
           3 * (int64_t)unit->build.range >= 2 * (int64_t)unit->build.reach;
}

/* It never leaves its place by choice. */
static inline bool is_fixture(const Unit *unit)
{
    return unit->build.figure == FIGURE_MACHINE || unit->build.baggage;
}

/* H11: foot whose post is in a building or fortification, or behind fieldworks or its own side's wall. */
bool mans_defences(const Battle *battle, UnitId id);

static inline bool is_mounted_type(TroopType type)
{
    return type == TROOPS_HORSE || type == TROOPS_LIGHT_HORSE;
}

/* A body of troops that moves and fights on its own ground. */
static inline bool is_field_unit(const Unit *unit)
{
    TroopType type = troop_type(unit);
    return unit->host == NO_UNIT && type != TROOPS_MACHINE && type < TROOPS_CHARACTER;
}

/* A great fighter who also has powers is not one. */
static inline bool is_caster(const Unit *unit)
{
    return unit->build.figure == FIGURE_HERO && unit->build.power_count > 0 && !unit->build.shock;
}

/* To keep by that friend would not take it from a plan that it was given. */
bool can_go_with(const Battle *battle, UnitId id, UnitId friend);
/* H13: for each of a side's lone characters the regiment that he had best join, and NO_UNIT for every other unit of
 * the side and for a character who is better alone. */
void match_characters(const Battle *battle, int32_t side, UnitId regiments[MAX_UNITS]);
/* The same for one unit. */
UnitId regiment_for(const Battle *battle, UnitId id);
