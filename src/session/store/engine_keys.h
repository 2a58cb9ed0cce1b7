/* The engine's own structs, by the names under which they are saved. */
#pragma once

#include "engine/battle/battle.h"

/* Their 64-bit fields and step kinds are left to state.c. */
extern const Key STATE_KEYS[], SIDE_STATE_KEYS[], STEP_KEYS[], UNIT_STATE_KEYS[], SIGHTING_KEYS[], ROLE_KEYS[];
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
