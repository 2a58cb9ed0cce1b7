/* Every ruleset that can play a battle. */
#pragma once

#include "battle/ruleset.h"

/* NULL past the last. */
const Ruleset *ruleset_at(int index);
/* That of a scenario which names none. */
const Ruleset *usual_ruleset(void);
