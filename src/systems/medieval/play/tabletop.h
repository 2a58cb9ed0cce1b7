/* A medieval battle with real miniatures. */
#pragma once

#include "engine/miniatures/tabletop.h"
#include "systems/medieval/play/play.h"

extern const StepKind MEDIEVAL_TABLETOP_STEPS[];

/* A contact whose round has been asked for, and is not yet fought. */
enum { MARK_DUE = MARK_CHARGING << 1 };

/* This cycle's round of every melee that the party is in. */
void stage_engagements(Battle *battle, const UnitList *party);

void step_table_volley(Battle *battle, Step step);  /* a: the target's Cover */
void step_table_conduct(Battle *battle, Step step); /* a: the Conduct that a test gave; b: whether it was supported */
