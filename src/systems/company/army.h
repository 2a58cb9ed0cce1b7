/* Army morale by companies (C1 to C7), which any ruleset can adopt:
 *
 *   rulebooks         add &company_rulebook
 *   setting_keys      a KEY_GROUP of ARMY_MORALE_KEYS, over an ArmyMorale
 *   side_keys         a KEY_GROUP of COMPANIES_KEYS, over a Companies
 *   unit_keys         a KEY_GROUP of MEMBERSHIP_KEYS, over a Membership
 *   sheet_state_keys  a KEY_GROUP of MEMBERSHIP_STATE_KEYS, over that same Membership
 *   name_of           company_name
 *   steps             COMPANY_STEPS(X) in its list; each turn, STEP(company_morale, .a = side) before bring_on_reserves
 *   muster_armies     muster_companies(), last of all
 *   refuse, obey      ORDER_SEND_TO_REAR answers PROMPT_MOVES: withdrawal_refusal() and withdraw_from_field()
 *
 * The three groups stand directly in their keys, which is how they are found. A unit that musters as a FIGURE_HERO is
 * a warrior. Without `army_morale: company` the step returns at once. */
#pragma once

#include "engine/battle/ruleset.h"
#include "systems/company/morale.h"

typedef enum ArmyMoraleKind { ARMY_MORALE_NONE, ARMY_MORALE_COMPANY } ArmyMoraleKind;

typedef struct ArmyMorale {
    ArmyMoraleKind kind;
} ArmyMorale;

enum { COMMANDER, HIGHER_COMMAND, TEAMS_A_COMPANY };

typedef struct Company {
    char name[NAME_SIZE];
    CommandTeams teams;
    char with[TEAMS_A_COMPANY][NAME_SIZE]; /* the unit that each team is with, if it can be lost */
} Company;

/* So that a side's teams fit the bits of Membership.teams. */
enum { MAX_COMPANIES = 14 };

typedef struct Companies {
    Company army; /* the side's own keys: its higher command, and the commander of any company that is not listed */
    Company listed[MAX_COMPANIES];
    int32_t count;
} Companies;

extern const Key ARMY_MORALE_KEYS[];
extern const Key COMPANIES_KEYS[];

/* The two stay together, in this order. */
#define COMPANY_STEPS(X) \
    X(company_morale) /* a: side; unit: the first to look at */ \
    X(company_tested) /* unit: the company's first */
void step_company_morale(Battle *battle, Step step);
void step_company_tested(Battle *battle, Step step);

void muster_companies(Battle *battle, const Reviewer *reviewer);
const char *company_name(const Battle *battle, int32_t index);

/* By an edge that wins the battle (X8), or else to the rear (C2). The battle may then be over. */
Note withdrawal_refusal(View view, UnitId id);
void withdraw_from_field(Battle *battle, UnitId id);

/* Who belongs to which company in a battle, and how each company stands. A company is known by any unit of it. */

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
