/* F30 to F34: who strikes when, and the rolls from a hit to a wound. */
#pragma once

#include "systems/fantasy/morale.h"

/* How a unit stands toward one enemy in one round. */
typedef struct Stance {
    bool first_round;
    bool charged;        /* it charged this enemy */
    bool caught_running; /* this enemy charged or blundered into it after it ran */
    bool blundered;      /* F63 */
    bool frightened;
    Approach struck_from;
} Stance;

/* The rolls that follow a hit, in order. */
typedef enum Harm { HARM_WOUND, HARM_SAVE, HARM_WARD, HARM_DONE } Harm;

/* F4, F34: a square has no flank or rear. */
static inline Approach approach_on(const Fighter *target, Approach approach)
{
    return faces_all_round(target) ? FROM_FRONT : approach;
}

/* Why the unit cannot strike this enemy, or NO_NOTE. */
NoteId why_helpless(const Fighter *unit, Stance stance);
/* F63: unless the unseen enemy that it met cannot strike back at all. */
bool blunder_strikes_last(const Fighter *enemy, Approach approach, bool enemy_ran);
/* Higher strikes earlier, and equals together. */
int32_t strike_priority(const Fighter *unit, Stance stance);
/* A model's attacks, with those that are left to the dice (X6). */
Amount attacks_amount(const Fighter *unit);
/* How many of an attacker's fighting models strike at a character in the enemy regiment. */
int32_t models_at_character(const FantasyRules *rules, const Fighter *attacker, int32_t fighting);

Check melee_hit_roll(const Fighter *unit, const Fighter *enemy, Stance stance, int32_t models);

/* The attacker, which may be NULL, rolls to wound and the target its saves. A save that it lacks has no dice. */
Check harm_roll_by(Harm stage, const Fighter *attacker, int32_t strength, const Fighter *target, int32_t hits);
/* The chance that one hit ends as a wound. */
double harm_chance(int32_t strength, const Fighter *target);

/* For a unit that has destroyed the enemy toward which it had this stance. NO_NOTE if it may break through. */
NoteId why_no_breakthrough(Stance stance, bool has_broken_through);
Check breakthrough_roll(const FantasyRules *rules);
