#include "systems/fantasy/questions/facts.h"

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
    &BREAKTHROUGH_QUESTION,
    &HIDE_QUESTION,
    &SPOT_QUESTION,
    &BLUNDER_QUESTION,
    &CAST_QUESTION,
    NULL,
};
