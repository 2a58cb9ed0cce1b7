/* What the fantasy questions share: a unit as the user states it, and its tests. */
#pragma once

#include "engine/battle/posting.h"
#include "engine/questions/question.h"
#include "systems/fantasy/attacks.h"
#include "systems/fantasy/data_traits.h"

typedef struct UnitFacts {
    Posting posting;
    Profile profile;
    Fallen fallen;
    bool near_banner, calmed;
    Approach attacks_from;
    enum { AIM_RIDER, AIM_MOUNT } aim;
    TraitNames near_friends, near_enemies;

    /* Filled in by prepare_opponents(). */
    Bearing bearing;
    Profile mount;
    const char *stranger;
} UnitFacts;

/* Every fantasy question's facts begin with these, so that they are prepared and named alike. */
typedef struct Opponents {
    UnitFacts unit, enemy;
    const TraitBook *book;
} Opponents;

extern const Key UNIT_FACT_KEYS[];

#define UNIT_FACT(text) "unit", KEY_RECORD, offsetof(Opponents, unit), .keys = UNIT_FACT_KEYS, .help = (text)
#define ENEMY_FACT(text) "enemy", KEY_RECORD, offsetof(Opponents, enemy), .keys = UNIT_FACT_KEYS, .help = (text)
#define FANTASY_QUESTION(keys, type) \
    .rulebook = &fantasy_rulebook, .facts = (keys), .facts_size = sizeof(type), .unit_name = opponent_name, \
    .unit_noun = opponent_noun

enum { MAX_DISTANCE = 10000 * ONE };

Note prepare_opponents(const void *rules, void *facts);
/* The same where the two are a known distance apart, so that each may lie within the other's radius (X3). */
Note prepare_opponents_at(const FantasyRules *rules, Opponents *opponents, Length distance);
const char *opponent_name(const void *facts, UnitId unit);
Noun opponent_noun(const void *facts, UnitId unit);
Fighter fighter_from(const UnitFacts *facts);
/* X4: the enemy, or the half of it at which the unit aims. */
Fighter struck_by(const UnitFacts *unit, const UnitFacts *enemy, const Fighter *whole);

/* Rolls a morale test and gives its target as a value. Returns one of these, in the order of most outcome lists. */
enum { NO_TEST, PASSED, FAILED };
int take_test(Inquiry *inquiry, const Check *test);

/* Gives as reasons what the unit's traits grant, and their reminders. */
void explain_traits(Inquiry *inquiry, UnitId side, const Fighter *unit);
/* Gives as reasons the traits that change a stat on which no check rests. */
void explain_stat(Inquiry *inquiry, UnitId side, const Fighter *unit, Stat stat, int32_t value);
void explain_aim(Inquiry *inquiry, UnitId side, const Opponents *opponents);

/* From the prepared facts of SHOOT_QUESTION, and of CAST_QUESTION. */
const Shot *shot_asked(const void *facts);
const Power *power_asked(const void *given);

extern const Question MUSTER_QUESTION, MOVE_QUESTION, SPOT_QUESTION, CAST_QUESTION, BREAK_QUESTION, PANIC_QUESTION,
    RALLY_QUESTION, PURSUIT_QUESTION, FEAR_QUESTION, STUPIDITY_QUESTION, MONSTER_QUESTION, SHOOT_QUESTION,
    MELEE_QUESTION, BREAKTHROUGH_QUESTION, HIDE_QUESTION, BLUNDER_QUESTION;
