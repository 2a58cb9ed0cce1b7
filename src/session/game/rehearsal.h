/* Orders tried out on a copy of the battle that holds only what their side knows. No real die is rolled. */
#pragma once

#include "session/game/game.h"

/* For a side, not the umpire. It is freed as a battle_clone() is. */
Battle imagine(View view);
/* The same on a metered copy of the field. */
Battle imagine_on(View view, const Field *field);

enum { MAX_PHASES = MAX_STEPS + 2 };

/* The present prompt, and the side's phases that are still to come this turn. Returns their count. */
int phases_ahead(View view, PromptKind phases[MAX_PHASES]);
/* Why the order would be refused in its own phase, if nothing changed until then. */
Note refusal_ahead(View view, const Order *order);
/* Plays an imagined order up to its first roll, as if `phase` had come. H6_WRONG_ORDER if it belongs to another. */
Note rehearse(Battle *imagined, PromptKind phase, const Order *order);
