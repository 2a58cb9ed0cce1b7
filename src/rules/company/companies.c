#include "rules/company/companies.h"

#include "battle/presence.h"

#include <assert.h>
#include <string.h>

const Key ARMY_MORALE_KEYS[] = {
    {"army_morale", KEY_CHOICE, offsetof(ArmyMorale, kind), .choices = (const char *const[]){"none", "company", NULL},
     .help = N_("Whether an army is beaten when one of its companies breaks (C7)")},
    {0},
};

static const Key COMMAND_KEYS[] = {
    {"", KEY_GROUP, offsetof(Company, teams), .keys = COMMAND_TEAM_KEYS},
    {"commander_with", KEY_TEXT, offsetof(Company, with[COMMANDER]), .size = NAME_SIZE, .alias = "with",
     .help = N_("The unit that the commander is with, and is lost with (C7)")},
    {"higher_command_with", KEY_TEXT, offsetof(Company, with[HIGHER_COMMAND]), .size = NAME_SIZE,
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
     .count_at = offsetof(Companies, count), .help = N_("The side's companies, and who commands them (C6)")},
    {"", KEY_GROUP, offsetof(Companies, army), .keys = COMMAND_KEYS},
    {0},
};

/* The part of a record that one of its table's groups describes. */
static void *part_of(const void *record, const Key *table, const Key *group)
{
    for (; table->keys != group; table++)
        assert(table->name);
    return (char *)record + table->offset;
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

bool is_first_of_company(const Battle *battle, UnitId id)
{
    for (UnitId earlier = id - 1; earlier >= 0; earlier--)
        if (same_company(battle, earlier, id))
            return false;
    return true;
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
        return fled_platoon_status(scenario_rules(battle->scenario, &company_rulebook));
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

/* A side's entries are numbered: its own is 0, and its list follows. */
static const Company *entry_at(const Companies *companies, int32_t number)
{
    return number == 0 ? &companies->army : &companies->listed[number - 1];
}

static int32_t team_bit(const Companies *companies, const Company *company, int team)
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

/* A unit's id names its company. Below 0 are the words of the sides' entries, which only objections quote. */
enum { COMPANY_ITSELF = TEAMS_A_COMPANY, WORDS_AN_ENTRY };

static int32_t entry_word(int32_t side, int32_t number, int word)
{
    return -1 - ((number * WORDS_AN_ENTRY + word) * SIDES + side);
}

const char *company_name(const Battle *battle, int32_t index)
{
    if (index >= 0) {
        const char *name = membership_of(battle, index)->company;
        return name[0] ? name : battle->scenario->sides[battle->units[index].side].name;
    }
    int32_t code = -1 - index;
    int32_t word = code / SIDES % WORDS_AN_ENTRY;
    const Company *company = entry_at(companies_of(battle, code % SIDES), code / SIDES / WORDS_AN_ENTRY);
    return word == COMPANY_ITSELF ? company->name : company->with[word];
}

/* Gives the unit's company the spelling of the side's list, or of its first unit, so that names compare as bytes. */
static void enrol(Battle *battle, UnitId id, const Reviewer *reviewer)
{
    int32_t side = battle->units[id].side;
    const Companies *companies = companies_of(battle, side);
    char *name = membership_of(battle, id)->company;
    const char *known = NULL;
    for (int32_t index = 0; index < companies->count && !known; index++)
        known = reviewer->same_name(companies->listed[index].name, name) ? companies->listed[index].name : NULL;
    if (!known && companies->count > 0)
        object_to(reviewer, NOTE(C6_UNLISTED_COMPANY, id, NO_UNIT, id, side), "company");
    for (UnitId other = id - 1; other >= 0 && battle->units[other].side == side && !known; other--)
        if (reviewer->same_name(membership_of(battle, other)->company, name))
            known = membership_of(battle, other)->company;
    if (known)
        memcpy(name, known, NAME_SIZE);
}

static void post_team(Battle *battle, int32_t side, int32_t number, int team, const Reviewer *reviewer)
{
    const Companies *companies = companies_of(battle, side);
    const Company *company = entry_at(companies, number);
    for_each_unit (id, battle) {
        if (battle->units[id].side != side || !reviewer->same_name(battle->units[id].name, company->with[team]))
            continue;
        membership_of(battle, id)->teams |= team_bit(companies, company, team);
        if ((team == COMMANDER ? company->teams.commander : company->teams.higher_command) == NO_COMMAND_TEAM)
            object_to(reviewer, NOTE(C5_NO_TEAM_TO_ESCORT, id, NO_UNIT), NULL);
        return;
    }
    object_to(reviewer, NOTE(C5_NO_SUCH_ESCORT, NO_UNIT, NO_UNIT, entry_word(side, number, team), side), "sides");
}

static void review_listed(const Battle *battle, int32_t side, int32_t index, const Reviewer *reviewer)
{
    const Company *listed = companies_of(battle, side)->listed;
    int32_t name = entry_word(side, index + 1, COMPANY_ITSELF);
    for (int32_t earlier = 0; earlier < index; earlier++)
        if (reviewer->same_name(listed[earlier].name, listed[index].name))
            object_to(reviewer, NOTE(C6_LISTED_TWICE, NO_UNIT, NO_UNIT, name, side), "sides");
    for_each_unit (id, battle)
        if (company_of(battle, id) == &listed[index])
            return;
    warn_of(reviewer, NOTE(C6_EMPTY_COMPANY, NO_UNIT, NO_UNIT, name, side), "sides");
}

static void muster_command(Battle *battle, int32_t side, const Reviewer *reviewer)
{
    const Companies *companies = companies_of(battle, side);
    for (int32_t index = 0; index < companies->count; index++)
        review_listed(battle, side, index, reviewer);
    for (int32_t number = 0; number <= companies->count; number++)
        for (int team = 0; team < TEAMS_A_COMPANY; team++)
            if (entry_at(companies, number)->with[team][0])
                post_team(battle, side, number, team, reviewer);
    if (companies->count > 0 && !uses_company_morale(battle))
        warn_of(reviewer, NOTE(C7_NOT_IN_USE, NO_UNIT, NO_UNIT, side), "sides");
}

/* C4. Nobody scores for it, nor for a character who was to be with it. */
static void strike_off(Battle *battle, UnitId id)
{
    membership_of(battle, id)->lost_before_game = true;
    set_status(battle, id, STATUS_DESTROYED);
    battle->units[id].models = 0;
    battle->units[id].points = 0;
}

void muster_companies(Battle *battle, const Reviewer *reviewer)
{
    for_each_unit (id, battle) {
        UnitId host = battle->units[id].host;
        if (membership_of(battle, id)->company[0])
            enrol(battle, id, reviewer);
        if (membership_of(battle, id)->lost_before_game ||
            (host != NO_UNIT && membership_of(battle, host)->lost_before_game))
            strike_off(battle, id);
    }
    for (int32_t side = 0; side < SIDES; side++)
        muster_command(battle, side, reviewer);
}
