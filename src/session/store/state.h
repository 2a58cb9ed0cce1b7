/* A battle and its scenario as JSON, by name. A battle is saved only while it waits for no roll. */
#pragma once

#include "engine/battle/ruleset.h"
#include "formats/scenario.h"
#include "session/store/record.h"

/* A scenario that stands alone: its army files are inlined, and every rule's value is stated. */
json_t *scenario_save(const LoadedScenario *loaded);
/* The bundled traits, by rulebook, as the scenario has them. */
json_t *libraries_save(const Scenario *scenario);
/* That of a saved scenario. Refuses one that is not in this build. */
const Ruleset *saved_ruleset(const json_t *scenario, GError **error);
/* For a scenario that 0.2.0 saved, when units had no prices. */
void keep_points_of_0_2_0(json_t *scenario);
/* With no `libraries` it is from 0.2.0, which saved none, and has that release's. */
LoadedScenario *scenario_load(const json_t *json, const json_t *libraries, GError **error);
/* With its keys folded, so that one can be replaced however it was spelt. Every scalar is a string. */
json_t *json_of_map(const Node *map);

json_t *battle_save(const Battle *battle);
/* Into a copy of the scenario's opening. */
bool battle_load(const json_t *json, Battle *battle, GError **error);
/* Refuses any number that is out of its range. */
bool battle_verify(const Battle *battle, GError **error);

/* old_plans.c, for battle_load(): forms the wings of a battle that was saved with none, and finds its plans. */
bool load_old_plans(const json_t *units, Battle *battle, GError **error);

/* reconcile.c, for a battle that a person may have edited. Works out again what follows from the rest, so that a unit's
 * models, place or status can be edited alone. Refuses a battle that play could not go on from, which is then fit for
 * nothing. */
bool battle_reconcile(Battle *battle, GError **error);
/* Judges a unit's profile as a scenario's would be, and gives the unit its build anew. Returns any objection. */
Note muster_again(Battle *copy, UnitId id);

/* An order without its reason, and a check without its words: all that decides what they do. */
extern const Key ORDER_KEYS[], CHECK_KEYS[];
extern const char *const PROMPT_NAMES[], *const ORDER_NAMES[], *const FIGURE_NAMES[];

/* clang-format off */
#define NUMBER_KEY(type, field, low, high) {#field, KEY_INTEGER, offsetof(type, field), .min = (low), .max = (high)}
#define COUNT_KEY(type, field) NUMBER_KEY(type, field, 0, INT32_MAX)
#define ANY_NUMBER_KEY(type, field) NUMBER_KEY(type, field, INT32_MIN, INT32_MAX)
#define UNIT_KEY(type, field) NUMBER_KEY(type, field, NO_UNIT, MAX_UNITS - 1)
#define SIDE_KEY(type, field) NUMBER_KEY(type, field, NO_SIDE, SIDES - 1)
#define DECIMAL_KEY(type, field) {#field, KEY_DECIMAL, offsetof(type, field), .min = -FAR_AWAY, .max = FAR_AWAY}
#define LENGTH_KEY(type, field) {#field, KEY_DECIMAL, offsetof(type, field), .max = 2 * MAX_FIELD_SIZE}
#define FLAG_KEY(type, field) {#field, KEY_FLAG, offsetof(type, field)}
#define POINT_KEY(type, field) {#field, KEY_POINT, offsetof(type, field)}
#define CARD_KEY(type, field) {#field, KEY_CODED, offsetof(type, field), .codec = &CARD_CODEC}
#define CHOICE_KEY(type, field, names) {#field, KEY_CHOICE, offsetof(type, field), .choices = (names)}
#define RECORD_KEY(type, field, inner) {#field, KEY_RECORD, offsetof(type, field), .keys = (inner)}
/* clang-format on */
