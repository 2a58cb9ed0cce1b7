/* Moving and fighting (M41 to M45), and what its fights earn a unit (M30 to M32). The source's own rules for moving and
 * fighting are lost, so all of those are rulings. */
#pragma once

#include "engine/battle/unit.h"
#include "engine/field/terrain.h"
#include "systems/medieval/rules.h"

/* PACE_RUN is a charge or a flight. */
Length troops_move(const MedievalRules *rules, const Troops *unit, Pace pace);
Length move_left_over(const MedievalRules *rules, Length length, Going going, int32_t degrees);
bool may_evade(const Troops *unit);

/* One of the two in a melee. */
typedef struct Combatant {
    Troops troops;
    Face strikes;    /* the enemy's face that it is against */
    int32_t figures; /* those that face this enemy */
    int32_t fights_won;
    bool demoralised, bad_ground;
} Combatant;

Check melee_roll(const MedievalRules *rules, const Combatant *unit, const Combatant *enemy);
/* A check adds whole numbers only. This is its result with the half points. */
Decimal melee_score(const Check *roll, int32_t result);
/* What the winner by that margin kills. */
int32_t melee_kills(const MedievalRules *rules, const Combatant *winner, const Combatant *loser, Decimal margin);

Check volley_roll(const MedievalRules *rules, const Troops *unit, const Troops *target, int32_t figures, Cover cover);
/* Against an enemy that has turned its back. */
Check cutting_down_roll(const MedievalRules *rules, const Troops *unit, const Troops *prey, int32_t figures,
                        int32_t prey_figures);
/* Passing, the challenger wins. */
Check duel_roll(const MedievalRules *rules, const Troops *challenger, const Troops *enemy);
/* Passing, the commander or knight lives. It is waived if the losses are too slight to reach him. */
Check leader_roll(NoteId subject, int32_t lost, int32_t figures_before);

/* What a unit's fights do for it, in this game and the next (M30 to M32). */

typedef struct ServiceRecord {
    Grade grade;
    int32_t fights_won, mustered, models;
    int32_t victorious_games; /* before this one */
} ServiceRecord;

typedef struct Promotion {
    Grade grade;
    bool victorious_game; /* this game adds to the count */
    Note reason;
} Promotion;

Decimal victory_bonus(const MedievalRules *rules, int32_t fights_won);
Decimal record_melee_modifier(const MedievalRules *rules, int32_t fights_won, bool demoralised);
Promotion promotion_of(const MedievalRules *rules, const ServiceRecord *record, UnitId unit);
