/* Company morale on paper, for any ruleset that has adopted it. */
#pragma once

#include "engine/battle/paper.h"

void print_company_morale(const Battle *battle, Printer *printer);
void print_company_defeat(const Battle *battle, Printer *printer);

extern const PaperHooks COMPANY_PAPER;
