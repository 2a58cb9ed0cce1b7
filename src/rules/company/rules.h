/* The numbers and switches of rules/company.yaml. */
#pragma once

#include "base/keys.h"
#include "rules/company/notes.h"

typedef enum FledUnits { FLED_DESTROYED, FLED_IGNORED } FledUnits;

typedef struct CompanyRules {
    FledUnits fled_units;
    int32_t fearless, confident, reluctant;
} CompanyRules;

extern const Rulebook company_rulebook;
