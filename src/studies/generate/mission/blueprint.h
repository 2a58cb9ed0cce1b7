/* A mission's scenario while it is being made, and the steps that make it. */
#pragma once

#include "formats/scenario.h"
#include "studies/generate/mission/terms.h"

/* The tilt at which the objectives have moved as far as they will. */
enum { TILT_OF_GROUND = 30 };

typedef struct Blueprint {
    const MissionSetup *setup;
    const MissionTerms *terms;
    json_t *draft;
    /* The draft as read once it has its ground. Its opening is where units are tried for room. */
    LoadedScenario *loaded;
    Landscape *landscape;
    int32_t turns;
    int32_t entrenched; /* the side that has fieldworks, or NO_SIDE */
    UnitId convoy;      /* or NO_UNIT */
} Blueprint;

static inline int32_t attacker_of(const Blueprint *blueprint)
{
    return !blueprint->setup->defender;
}

static inline const CastTerms *cast_terms(const MissionSetup *setup, int32_t side)
{
    return &mission_terms(setup->mission)->casts[side == setup->defender ? CAST_DEFENDER : CAST_ATTACKER];
}

/* The tilt, as it is for one side. */
static inline int32_t favour_of(const MissionSetup *setup, int32_t side)
{
    return clamped(side == 0 ? setup->tilt : -setup->tilt, -MOST_TILT, MOST_TILT);
}

/* From -`most` to `most`, as the ground's part of the tilt goes from against the side to for it. */
static inline int32_t by_favour(const MissionSetup *setup, int32_t side, int32_t most)
{
    return most * clamped(favour_of(setup, side), -TILT_OF_GROUND, TILT_OF_GROUND) / TILT_OF_GROUND;
}

/* An own army is never weakened, so a tilt against it aids its enemy by the ground, the objectives and the time. */
static inline int32_t aid_for(const MissionSetup *setup, int32_t side)
{
    return setup->is_own[!side] ? greater(favour_of(setup, side), 0) : 0;
}

/* With aid, it has the objectives in its zone and waits for the enemy there. */
static inline bool can_stand_its_ground(const MissionSetup *setup, int32_t side)
{
    return setup->mission == MISSION_PITCHED_BATTLE || side == setup->defender;
}

static inline Length inches(const Blueprint *blueprint, int32_t count)
{
    return count * blueprint->setup->ruleset->field->inch;
}

static inline json_t *side_entry(const Blueprint *blueprint, int32_t side)
{
    return json_array_get(json_object_get(blueprint->draft, "sides"), (size_t)side);
}

static inline json_t *unit_entry(const Blueprint *blueprint, UnitId id)
{
    const Scenario *scenario = &blueprint->loaded->scenario;
    int32_t side = scenario->listings[id].side;
    return json_array_get(json_object_get(side_entry(blueprint, side), "units"),
                          (size_t)(id - side * scenario->first_side_count));
}

/* How much of a side's shortfall is taken from its list. */
int32_t cut_of(const MissionSetup *setup, int32_t side);

/* In whole points, with any characters inside it. */
int32_t points_with_guests(const Battle *battle, UnitId id);
int32_t side_points(const Battle *battle, int32_t side);

/* arrivals.c. Holds back units of a list, where the tilt asks for more than may be cut from it. */
void delay_units(Blueprint *blueprint);

/* places.c */
/* The point of the road that runs from west to east. */
Point road_point(const Blueprint *blueprint, Length x);
/* Where the ambush is laid, along that road. */
Length ambush_middle(const Blueprint *blueprint);
/* Gives a place to each unit that the mission does not let its player deploy. */
void place_units(Blueprint *blueprint);

/* aims.c. Writes the objectives, the other ways to win, and the sides' plans. */
void set_aims(Blueprint *blueprint);

/* briefings.c. From all that the draft then says. */
void write_mission_briefings(Blueprint *blueprint);
