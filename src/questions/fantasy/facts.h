/* What the fantasy questions share: a unit as the user states it, and the rolls from a hit to a wound. */
#pragma once

#include "battle/posting.h"
#include "questions/question.h"
#include "rules/fantasy/melee.h"

typedef struct UnitFacts {
    Posting posting;
    Profile profile;
    Fallen fallen;
    bool near_banner;
    Approach attacks_from;
} UnitFacts;

/* Every fantasy question's facts begin with these, so that they are prepared and named alike. */
typedef struct Opponents {
    UnitFacts unit, enemy;
} Opponents;

extern const Key UNIT_FACT_KEYS[];

#define UNIT_FACT(text) "unit", KEY_RECORD, offsetof(Opponents, unit), .keys = UNIT_FACT_KEYS, .help = (text)
#define ENEMY_FACT(text) "enemy", KEY_RECORD, offsetof(Opponents, enemy), .keys = UNIT_FACT_KEYS, .help = (text)
#define FANTASY_QUESTION(keys, type) \
    .rulebook = &fantasy_rulebook, .facts = (keys), .facts_size = sizeof(type), .unit_name = opponent_name

enum { MAX_DISTANCE = 10000 * ONE };

Note prepare_opponents(const void *rules, void *facts);
const char *opponent_name(const void *facts, UnitId unit);
Fighter fighter_from(const UnitFacts *facts);

/* Rolls a morale test and gives its target as a value. Returns one of these, in the order of most outcome lists. */
enum { NO_TEST, PASSED, FAILED };
int take_test(Inquiry *inquiry, const Check *test);

/* Rolls to wound and save, and returns the wounds. */
int32_t roll_harm(Inquiry *inquiry, UnitId attacker, int32_t strength, const Fighter *target, int32_t hits);
void explain_harm(Inquiry *inquiry, UnitId attacker, int32_t strength, const Fighter *target);

extern const Question MUSTER_QUESTION, MOVE_QUESTION, SPOT_QUESTION, BREAK_QUESTION, PANIC_QUESTION, RALLY_QUESTION,
    PURSUIT_QUESTION, FEAR_QUESTION, STUPIDITY_QUESTION, MONSTER_QUESTION, SHOOT_QUESTION, MELEE_QUESTION;
