/* The fantasy rules on paper. */
#pragma once

#include "engine/battle/paper.h"

extern const PaperHooks FANTASY_PAPER;

/* reference.c */
void print_fantasy_reference(const Battle *battle, Printer *printer);
