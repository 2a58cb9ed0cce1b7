/* An attack in a question: explained, or worked out into the models that it kills. */
#pragma once

#include "systems/fantasy/questions/facts.h"

void explain_attack(Inquiry *inquiry, UnitId attacker, const Attack *attack);

/* The same attack made several times on one target, each time with a chance of being made at all. */
typedef struct Barrage {
    Attack attack;
    int32_t times;
    double chance;
    int32_t wounds; /* that the target has left */
} Barrage;

bool barrage_within_limits(const Barrage *barrage);
size_t barrage_workspace(const Barrage *barrage);
/* Gives "kills" as a value and as a spread. */
void barrage_odds(Inquiry *inquiry, const Barrage *barrage, double *workspace);
