/* From a scenario's companies to the battle's, and the names by which notes know them. */
#include "engine/battle/presence.h"
#include "systems/company/companies.h"

#include <string.h>

/* A side's entries are numbered: its own is 0, and its list follows. */
static const Company *entry_at(const Companies *companies, int32_t number)
{
    return number == 0 ? &companies->army : &companies->listed[number - 1];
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
static void respell_company(Battle *battle, UnitId id, const Reviewer *reviewer)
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

static void attach_team(Battle *battle, int32_t side, int32_t number, int team, const Reviewer *reviewer)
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
                attach_team(battle, side, number, team, reviewer);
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
            respell_company(battle, id, reviewer);
        if (membership_of(battle, id)->lost_before_game ||
            (host != NO_UNIT && membership_of(battle, host)->lost_before_game))
            strike_off(battle, id);
    }
    for (int32_t side = 0; side < SIDES; side++)
        muster_command(battle, side, reviewer);
}
