/* An army from a BattleScribe or New Recruit roster. */
#pragma once

#include "formats/import/intake.h"

/* Takes the `roster` of a tree from roster_file.h. Returns an army's map, or NULL on error. */
Node *roster_read(Intake *intake, const Node *roster);
