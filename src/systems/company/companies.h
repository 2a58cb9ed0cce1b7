/* Who belongs to which company in a battle, and how each company stands. A company is known by any unit of it. */
#pragma once

#include "systems/company/army.h"

/* Always, for a roster with no field. */
bool uses_company_morale(const Battle *battle);
Membership *membership_of(const Battle *battle, UnitId id);

bool same_company(const Battle *battle, UnitId one, UnitId other);
UnitId first_of_company(const Battle *battle, UnitId member);
bool is_first_of_company(const Battle *battle, UnitId id);
PlatoonStatus platoon_status(const Battle *battle, UnitId id);
/* The teams that could take its test. The log hears of any that cannot. */
CommandTeams teams_at_hand(const Battle *battle, UnitId member);
CompanyCount count_company(const Battle *battle, UnitId member);

/* The company's entry in its side's list, or else the side's own. */
const Company *company_of(const Battle *battle, UnitId member);
const Companies *companies_of(const Battle *battle, int32_t side);
/* A team's bit in Membership.teams. */
int32_t team_bit(const Companies *companies, const Company *company, int team);
/* The unit that a team is with, or NO_UNIT. */
UnitId escort_of(const Battle *battle, int32_t side, const Company *company, int team);
