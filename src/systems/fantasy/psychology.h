/* F20 to F28: fear, terror, stupidity, hatred and monsters. */
#pragma once

#include "systems/fantasy/fighter.h"

typedef enum Moment { MOMENT_MELEE_START, MOMENT_MELEE_LATER, MOMENT_NEARBY, MOMENT_SHOOTING } Moment;

/* What a unit with a mind of its own does this turn. */
typedef enum Whim { WHIM_ACTS, WHIM_IDLE, WHIM_STUMBLES, WHIM_LEAVES, WHIM_ATTACKS } Whim;

/* Why nothing can break, frighten or panic the unit, or NO_NOTE. */
NoteId steadfastness(const Fighter *unit);
bool hates(const Fighter *unit, const Fighter *enemy);

#define FRIGHTENING_TRAITS (BIT(FEAR) | BIT(TERROR))

static inline bool is_frightening(const Fighter *unit)
{
    return unit->traits & FRIGHTENING_TRAITS;
}

Check fear_test(const FantasyRules *rules, const Fighter *unit, const Fighter *enemy, Moment moment);
bool flees_from_fright(const FantasyRules *rules, Moment moment);

Check stupidity_roll(const Fighter *unit);
Whim stupid_whim(int32_t roll);
Check monster_test(const FantasyRules *rules, const Fighter *unit);
Check monster_whim_roll(void);
Whim monster_whim(int32_t roll);
