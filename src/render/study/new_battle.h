/* A generated battle, and what one may be asked for. */
#pragma once

#include "render/study/findings.h"
#include "studies/generate/generator.h"

/* The text is the scenario's file. */
Findings *new_battle_findings(const GeneratedBattle *battle, const Series *series);
json_t *new_battle_choices(void);
