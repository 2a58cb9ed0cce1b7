/* A battle that a side can play with: a copy of what it sees, and a guess at the rest. */
#pragma once

#include "battle/ruleset.h"
#include "dice/random.h"

/* The bytes that imagine_world() needs, for a battle with room for so many units. */
size_t imagined_size(const Ruleset *ruleset, int32_t capacity);
/* The same for a copy of its result. */
size_t imagined_copy_size(const Ruleset *ruleset, int32_t capacity);

/* Units that the side knows keep their ids. Nothing that it does not know affects the result. */
Battle imagine_world(View view, Random *random, void *memory);
