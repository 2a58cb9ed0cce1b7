/* What the engine takes for granted of a battle, checked once for one that a person may have edited. */
#pragma once

#include "engine/battle/ruleset.h"

#include <glib.h>

/* Works out again what follows from the rest, so that a unit's models, place or status can be edited alone. Refuses
 * a battle that play could not go on from, which is then fit for nothing. */
bool battle_reconcile(Battle *battle, GError **error);

/* The saved key at fault among its steps, its turn and its prompt, or NULL. */
const char *pending_fault(const Battle *battle);
