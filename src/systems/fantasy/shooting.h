/* F50 to F55: who may shoot, how often, and what they need. */
#pragma once

#include "engine/battle/unit.h"
#include "engine/field/terrain.h"
#include "systems/fantasy/fighter.h"

typedef struct Shot {
    Length distance;
    Pace moved;
    int32_t angle;  /* degrees off the shooter's front */
    int32_t turned; /* degrees that it has already turned toward the shot */
    bool flank, through_friends;
    Cover cover;
} Shot;

extern const char *const MOVED_NAMES[];

/* Why the shot cannot be taken, or NO_NOTE. */
NoteId why_cannot_shoot(const FantasyRules *rules, const Fighter *unit, const Shot *shot);
/* The fastest pace after which it may still shoot. */
Pace fastest_shooting_pace(const Fighter *unit);
bool shot_needs_turn(const FantasyRules *rules, const Fighter *unit, const Shot *shot);
bool at_long_range(const Fighter *unit, const Shot *shot);
/* The weapons that shoot: one for each model, or one for a machine's whole crew (X6). */
int32_t shooting_models(const Fighter *unit, const Shot *shot);
bool is_large_target(const Fighter *unit);
int32_t volley_count(const FantasyRules *rules, const Fighter *unit, const Shot *shot);
/* One volley: a die for each model that shoots. */
Check shooting_hit_roll(const FantasyRules *rules, const Fighter *unit, const Fighter *enemy, const Shot *shot);
