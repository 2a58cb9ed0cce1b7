/* A battle and its scenario as JSON, by name. A battle is saved only while it waits for no roll. */
#pragma once

#include "engine/battle/ruleset.h"
#include "formats/scenario.h"
#include "session/store/record.h"

#include <glib.h>

/* A scenario that stands alone: its army files are inlined, and every rule's value is stated. */
json_t *scenario_save(const LoadedScenario *loaded);
/* The bundled traits, by rulebook, as the scenario has them. */
json_t *libraries_save(const Scenario *scenario);
/* That of a saved scenario. Refuses one that is not in this build. */
const Ruleset *saved_ruleset(const json_t *scenario, GError **error);
/* With no `libraries` it has those of 0.2.0, which saved none. */
LoadedScenario *scenario_load(const json_t *json, const json_t *libraries, GError **error);
/* With its keys folded, so that one can be replaced however it was spelt. Every scalar is a string. */
json_t *json_of_map(const Node *map);

json_t *battle_save(const Battle *battle);
/* Into a copy of the scenario's opening. */
bool battle_load(const json_t *json, Battle *battle, GError **error);
/* Refuses any number that is out of its range. */
bool battle_verify(const Battle *battle, GError **error);

/* reconcile.c, for a battle that a person may have edited. Works out again what follows from the rest, so that a unit's
 * models, place or status can be edited alone. Refuses a battle that play could not go on from, which is then fit for
 * nothing. */
bool battle_reconcile(Battle *battle, GError **error);
