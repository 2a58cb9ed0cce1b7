/* X4, X6, X7: each way of doing harm, as an Attack. Traits read the fighters' circumstances: see engage(). */
#pragma once

#include "systems/fantasy/attack.h"
#include "systems/fantasy/melee.h"
#include "systems/fantasy/shooting.h"

/* Sets the circumstances of a round of melee, or of a shot, on both sides. */
void engage(Fighter *unit, Stance stance, Fighter *enemy, Stance enemy_stance);
void take_aim(Fighter *unit, Fighter *enemy, const Shot *shot);

/* Who strikes for a unit, each at its own moment. Impact is the sure hits that come before any blow. */
typedef enum Striker { STRIKER_IMPACT, STRIKER_RIDER, STRIKER_MOUNT, STRIKERS } Striker;
enum { NEVER_STRIKES = INT32_MIN, BEFORE_ANY_BLOW = INT32_MAX };

/* That part of a unit as a fighter. `mount` is from mount_profile(), and only a mount reads it. */
Fighter striker_in(const Fighter *unit, Striker striker, const Profile *mount);
/* These two take that fighter. */
int32_t striker_priority(const Fighter *part, Striker striker, Stance stance);
void striker_attack(Attack *attack, const Fighter *part, Striker striker, const Fighter *struck, Stance stance,
                    int32_t models);
int32_t impact_each(const Fighter *unit);
/* F14: the attacks of a pursuer's riders, or of its mounts. */
Amount pursuit_attacks(const FantasyRules *rules, const Fighter *unit, Striker striker, const Profile *mount);

/* One volley. `struck` is the enemy, or the half of it that was chosen (X4). */
void shooting_attack(Attack *attack, const FantasyRules *rules, const Fighter *unit, const Fighter *enemy,
                     const Fighter *struck, const Shot *shot);

/* Why the unit cannot use this one of its powers, or NO_NOTE. */
NoteId why_cannot_cast(const Fighter *unit, int32_t power, Length distance);
Check casting_roll(const Fighter *unit, int32_t power, const Fighter *target);
/* For a power with hits, once it is cast. */
Attack power_attack(const Fighter *unit, int32_t power, const Fighter *struck);
/* Hits that come from nobody. */
Attack stray_attack(int32_t hits, int32_t strength, const Fighter *struck);
