/* Makes a scenario of two armies: its ground, who stands and arrives where, how it is won, and its briefings. The
 * result follows from the setup alone, and its words are in the thread's language. */
#pragma once

#include "engine/battle/ruleset.h"
#include "studies/generate/country.h"

typedef enum Mission {
    MISSION_PITCHED_BATTLE,
    MISSION_HOLD_THE_RIDGE,
    MISSION_RIVER_CROSSING,
    MISSION_AMBUSH,
    MISSION_REARGUARD,
    MISSION_CONVOY,
    MISSION_SIEGE,
    MISSION_COUNT,
} Mission;

/* As it is typed, such as "hold-the-ridge". */
const char *mission_name(Mission mission);
/* These two are translated: "Hold the ridge", and one sentence on what it is about. */
const char *mission_title(Mission mission);
const char *mission_summary(Mission mission);
/* Takes any usual word for it, in any of our languages. The error lists the missions. */
bool mission_named(const char *typed, Mission *mission, GError **error);

/* A tilt above 0 favours the first side, and one below it the second. It moves the objectives, and takes a little
 * strength from the other side with each step. A list is filled to fewer points; in a pitched battle to few fewer, and
 * then some of it comes late. An own army loses nothing: its enemy gains fieldworks, dearer objectives and time. */
enum { MOST_TILT = 100 };

typedef struct MissionSetup {
    const Ruleset *ruleset;    /* one with a field */
    const json_t *house_rules; /* as a draft has them, with any traits that the armies define; or NULL */
    uint64_t seed;
    Mission mission;
    Country country;
    Length width, depth; /* 0 for a table that suits the armies */
    int32_t points;      /* what neither army exceeds */
    /* Sides of a draft, each with a name of its own and its `units`. The places that they give are dropped. */
    const json_t *sides[SIDES];
    bool is_own[SIDES]; /* a player's own army, which gains and loses nothing */
    /* Who holds the ridge, river, pass or town, is ambushed, or escorts the convoy. */
    int32_t defender;
    int32_t tilt;
    int32_t head_start; /* in points, for the first side; or below 0, for the second */
} MissionSetup;

/* How much weaker than its enemy the mission and the tilt would have a side be, in thousandths. */
int32_t mission_shortfall(const MissionSetup *setup, int32_t side);
/* In a hundred of the larger army's points. */
int32_t mission_most_head_start(const MissionSetup *setup);
/* The points to which a side's list is to be filled: fewer for a garrison, or to leave room for wagons. It does not
 * look at `sides`. */
int32_t mission_points(const MissionSetup *setup, int32_t side);
/* Removes the keys that were measured on another table. False if no unit had one. */
bool drop_places(json_t *units);
/* NULL if a scenario would refuse the armies or the house rules. */
json_t *mission_draft(const MissionSetup *setup, GError **error);
