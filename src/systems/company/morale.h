/* When a company tests, and on what. */
#pragma once

#include "engine/dice/check.h"
#include "systems/company/profile.h"
#include "systems/company/rules.h"

/* Starts zeroed. Each platoon falls under one heading. */
typedef struct CompanyCount {
    int32_t destroyed, fighting;
    int32_t off_table, not_platoons, lost_before_game;
} CompanyCount;

void company_count(CompanyCount *count, PlatoonRole role, PlatoonStatus status);
/* C2, C7: the status of a unit that fled the field, by its own side's order or in a rout. */
PlatoonStatus fled_platoon_status(const CompanyRules *rules, bool by_order);

bool company_test_is_due(const CompanyCount *count);
/* How many more of its fighting platoons must die to bring a test; 0 if one is due, or none is fighting. */
int32_t losses_until_test(const CompanyCount *count);
/* Waived unless due. Failing destroys the company. */
Check company_test(const CompanyRules *rules, const CompanyCount *count, CommandTeams teams);
