/* Moving and fighting (M41 to M45). The source's own rules for these are lost, so all are rulings. */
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
int32_t melee_toll(const MedievalRules *rules, const Combatant *winner, const Combatant *loser, Decimal margin);

Check volley_roll(const MedievalRules *rules, const Troops *unit, const Troops *target, int32_t figures, Cover cover);
/* Against an enemy that has turned its back. */
Check cutting_down_roll(const MedievalRules *rules, const Troops *unit, const Troops *prey, int32_t figures,
                        int32_t prey_figures);
/* Passing, the challenger wins. */
Check duel_roll(const MedievalRules *rules, const Troops *challenger, const Troops *enemy);
/* Passing, the commander or knight lives. It is waived if the losses are too slight to reach him. */
Check leader_roll(NoteId subject, int32_t lost, int32_t figures_before);
