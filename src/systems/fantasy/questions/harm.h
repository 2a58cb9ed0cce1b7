/* An attack in a question: rolled, explained, or worked out into the models that it kills. */
#pragma once

#include "systems/fantasy/questions/facts.h"

AttackProgress roll_attack(Inquiry *inquiry, UnitId attacker, const Attack *attack, int32_t wounds_left);
void explain_attack(Inquiry *inquiry, UnitId attacker, const Attack *attack);

/* The same attack made several times on one target, each time with a chance of being made at all. */
typedef struct Barrage {
    Attack attack;
    int32_t times;
    double chance;
    int32_t models; /* of the target */
} Barrage;

int32_t barrage_wounds(const Barrage *barrage);
/* The models dead when the target has so many wounds left. */
int32_t barrage_kills(const Barrage *barrage, int32_t wounds_left);
bool barrage_within_limits(const Barrage *barrage);
size_t barrage_workspace(const Barrage *barrage);
/* Gives "kills" as a value and as a spread. */
void barrage_odds(Inquiry *inquiry, const Barrage *barrage, double *workspace);
