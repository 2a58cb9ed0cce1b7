/* X4, X6, X7: each way of doing harm, as an Attack. Traits read the fighters' circumstances: see engage(). */
#pragma once

#include "rules/extras/attack.h"
#include "rules/fantasy/melee.h"
#include "rules/fantasy/shooting.h"

/* Sets the circumstances of a round of melee, or of a shot, on both sides. */
void engage(Fighter *unit, Stance stance, Fighter *enemy, Stance enemy_stance);
void take_aim(Fighter *unit, Fighter *enemy, const Shot *shot);

/* The blows of so many models. A mount strikes as mount_alone(), and its rider as rider_alone(). */
Attack melee_attack(const Fighter *unit, const Fighter *enemy, Stance stance, int32_t models);
Attack mount_attack(const Fighter *mount, const Fighter *enemy, Stance stance, int32_t models);
/* The sure hits that come before any blow, at the mount's strength if it has one. */
int32_t impact_each(const Fighter *unit);
Attack impact_attack(const Fighter *unit, const Fighter *enemy, int32_t models);

/* One volley. `struck` is the enemy, or the half of it that was chosen (X4). */
Attack shooting_attack(const FantasyRules *rules, const Fighter *unit, const Fighter *enemy, const Fighter *struck,
                       const Shot *shot);

/* Why the unit cannot use this one of its powers, or NO_NOTE. */
NoteId why_cannot_cast(const Fighter *unit, int32_t power, Length distance);
Check casting_roll(const Fighter *unit, int32_t power, const Fighter *target);
/* For a power with hits, once it is cast. */
Attack power_attack(const Fighter *unit, int32_t power, const Fighter *struck);
