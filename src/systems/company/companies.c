#include "systems/company/companies.h"

#include <assert.h>
#include <string.h>

const Key ARMY_MORALE_KEYS[] = {
    {"army_morale", KEY_CHOICE, offsetof(ArmyMorale, kind), .choices = (const char *const[]){"none", "company", NULL},
     .scope = SCOPE_ARMY, .help = N_("Whether an army is beaten when one of its companies breaks (C7)")},
    {0},
};

static const Key COMMAND_KEYS[] = {
    {"", KEY_GROUP, offsetof(Company, teams), .keys = COMMAND_TEAM_KEYS},
    {"commander_with", KEY_TEXT, offsetof(Company, with[COMMANDER]), .size = NAME_SIZE, .alias = "with",
     .scope = SCOPE_ARMY, .refers_to = "units",
     .help = N_("The unit that the commander is with, and is lost with (C7)")},
    {"higher_command_with", KEY_TEXT, offsetof(Company, with[HIGHER_COMMAND]), .size = NAME_SIZE, .scope = SCOPE_ARMY,
     .refers_to = "units",
     .help = N_("The unit that higher command is with; it tests only while that unit is on the table (C5)")},
    {0},
};

static const Key COMPANY_KEYS[] = {
    {"name", KEY_TEXT, offsetof(Company, name), .size = NAME_SIZE, .required = true},
    {"", KEY_GROUP, 0, .keys = COMMAND_KEYS},
    {0},
};

const Key COMPANIES_KEYS[] = {
    {"companies", KEY_LIST, offsetof(Companies, listed), .max = MAX_COMPANIES,
     .keys = &(const Key){"company", KEY_RECORD, .keys = COMPANY_KEYS}, .size = sizeof(Company),
     .count_at = offsetof(Companies, count), .scope = SCOPE_ARMY,
     .help = N_("The side's companies, and who commands them (C6)")},
    {"", KEY_GROUP, offsetof(Companies, army), .keys = COMMAND_KEYS},
    {0},
};

/* The part of a record that one group of its keys describes. */
static void *part_of(const void *record, const Key *keys, const Key *group)
{
    for (; keys->keys != group; keys++)
        assert(keys->name);
    return (char *)record + keys->offset;
}

bool uses_company_morale(const Battle *battle)
{
    if (!battle->ruleset->field)
        return true;
    const ArmyMorale *morale = part_of(battle->scenario->setting, battle->ruleset->setting_keys, ARMY_MORALE_KEYS);
    return morale->kind == ARMY_MORALE_COMPANY;
}

Membership *membership_of(const Battle *battle, UnitId id)
{
    return part_of(unit_sheet(battle, id), battle->ruleset->unit_keys, MEMBERSHIP_KEYS);
}

const Companies *companies_of(const Battle *battle, int32_t side)
{
    return part_of(battle->scenario->sides[side].setting, battle->ruleset->side_keys, COMPANIES_KEYS);
}

bool same_company(const Battle *battle, UnitId one, UnitId other)
{
    return battle->units[one].side == battle->units[other].side &&
           strcmp(membership_of(battle, one)->company, membership_of(battle, other)->company) == 0;
}

UnitId first_of_company(const Battle *battle, UnitId member)
{
    UnitId first = 0;
    while (!same_company(battle, first, member))
        first++;
    return first;
}

bool is_first_of_company(const Battle *battle, UnitId id)
{
    return first_of_company(battle, id) == id;
}

/* C7 */
PlatoonStatus platoon_status(const Battle *battle, UnitId id)
{
    if (membership_of(battle, id)->lost_before_game)
        return PLATOON_LOST_BEFORE_GAME;
    switch (battle->units[id].status) {
    case STATUS_STEADY:
    case STATUS_FLEEING:
        return PLATOON_FIGHTING;
    case STATUS_RESERVE:
        return PLATOON_RESERVE;
    case STATUS_REAR:
        return PLATOON_REAR;
    case STATUS_FLED:
        return fled_platoon_status(scenario_rules(battle->scenario, &company_rulebook), battle->units[id].ordered_away);
    default:
        return PLATOON_DESTROYED;
    }
}

CompanyCount count_company(const Battle *battle, UnitId member)
{
    CompanyCount count = {0};
    for_each_unit (id, battle) {
        bool warrior = battle->units[id].build.figure == FIGURE_HERO;
        if (same_company(battle, id, member))
            company_count(&count, warrior ? ROLE_WARRIOR : membership_of(battle, id)->role, platoon_status(battle, id));
    }
    return count;
}

const Company *company_of(const Battle *battle, UnitId member)
{
    const Companies *companies = companies_of(battle, battle->units[member].side);
    for (int32_t index = 0; index < companies->count; index++)
        if (strcmp(companies->listed[index].name, membership_of(battle, member)->company) == 0)
            return &companies->listed[index];
    return &companies->army;
}

int32_t team_bit(const Companies *companies, const Company *company, int team)
{
    int32_t number = company == &companies->army ? 0 : (int32_t)(company - companies->listed) + 1;
    return (int32_t)BIT(number * TEAMS_A_COMPANY + team);
}

UnitId escort_of(const Battle *battle, int32_t side, const Company *company, int team)
{
    int32_t bit = team_bit(companies_of(battle, side), company, team);
    for_each_unit (id, battle)
        if (battle->units[id].side == side && membership_of(battle, id)->teams & bit)
            return id;
    return NO_UNIT;
}
