/* The numbers and switches of its rulebook.yaml. */
#pragma once

#include "engine/base/keys.h"
#include "systems/company/notes.h"

typedef enum FledUnits { FLED_DESTROYED, FLED_IGNORED } FledUnits;

typedef struct CompanyRules {
    FledUnits fled_units;
    int32_t fearless, confident, reluctant;
} CompanyRules;

extern const Rulebook company_rulebook;
