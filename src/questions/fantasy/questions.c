#include "questions/fantasy/facts.h"

const Question *const fantasy_questions[] = {
    &MUSTER_QUESTION,
    &MOVE_QUESTION,
    &BREAK_QUESTION,
    &FEAR_QUESTION,
    &PANIC_QUESTION,
    &RALLY_QUESTION,
    &PURSUIT_QUESTION,
    &STUPIDITY_QUESTION,
    &MONSTER_QUESTION,
    &SHOOT_QUESTION,
    &MELEE_QUESTION,
    &SPOT_QUESTION,
    NULL,
};
