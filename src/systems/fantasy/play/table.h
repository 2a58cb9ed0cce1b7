/* A fantasy battle with real miniatures, and the steps that only its questions push. */
#pragma once

#include "systems/fantasy/play/play.h"

enum { MAX_ROUNDS = 1000, MAX_WOUNDS = 100000 };

extern const StepKind FANTASY_TABLE_STEPS[];

void step_stated_rounds(Battle *battle, Step step); /* a: so many rounds of the melees that the question concerns */
void step_round_fought(Battle *battle, Step step);  /* a, b: the wounds that each side dealt by hand, already taken */
void step_stated_shot(Battle *battle, Step step);   /* the state's Shot */
void step_forget_stated(Battle *battle, Step step);

/* F8: a character joins a regiment, or with NO_UNIT leaves the one that he is in. */
Note change_regiment(Battle *battle, UnitId id, UnitId host);
