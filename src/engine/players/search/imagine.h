/* A battle that a side can play with: a copy of what it sees, and a guess at the rest. */
#pragma once

#include "engine/battle/ruleset.h"
#include "engine/dice/random.h"

/* The bytes that an imagined battle needs. Its state comes first in them. */
size_t imagined_size(const Battle *real);

/* Units that the side knows keep their ids. Nothing that it does not know affects the result. `field` is the real one
 * or a metered copy. With no `random` nothing is guessed, and the only enemies are those in sight. */
Battle imagine_world(View view, const Field *field, Random *random, void *memory);

/* What playing it costs beyond what its field's meter counts, in the same steps. An order or a roll looks through all
 * the units. */
static inline int64_t order_cost(int64_t units)
{
    return 400 + 80 * units;
}

static inline int64_t roll_cost(const Check *check, int64_t units)
{
    return 100 + 4 * (units + check->dice.count);
}
