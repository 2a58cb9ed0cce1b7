/* Companies in a battle: who belongs to which, how they muster, their test, and going to the rear. */
#include "systems/company/army.h"
#include "engine/battle/presence.h"
#include "engine/battle/score.h"
#include "systems/company/roster.h"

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

static const Companies *companies_of(const Battle *battle, int32_t side)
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

/* C2, C7: a unit that fled the field by its own side's order has gone to the rear. */
PlatoonStatus platoon_status(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    if (membership_of(battle, id)->lost_before_game)
        return PLATOON_LOST_BEFORE_GAME;
    if (is_in_play(unit->status))
        return is_on_field(unit) ? PLATOON_FIGHTING : PLATOON_RESERVE;
    const CompanyRules *rules = scenario_rules(battle->scenario, &company_rulebook);
    bool is_excused = unit->status == STATUS_FLED && (unit->ordered_away || rules->fled_units == FLED_IGNORED);
    return unit->status == STATUS_REAR || is_excused ? PLATOON_REAR : PLATOON_DESTROYED;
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

/* A side's entries are numbered: its own is 0, and its list follows. */
static const Company *entry_at(const Companies *companies, int32_t number)
{
    return number == 0 ? &companies->army : &companies->listed[number - 1];
}

/* The company's entry in its side's list, or else the side's own. */
static int32_t entry_of(const Battle *battle, UnitId member)
{
    const Companies *companies = companies_of(battle, battle->units[member].side);
    for (int32_t index = 0; index < companies->count; index++)
        if (strcmp(companies->listed[index].name, membership_of(battle, member)->company) == 0)
            return index + 1;
    return 0;
}

/* A team's bit in Membership.teams. */
static int32_t team_bit(int32_t number, int team)
{
    return (int32_t)BIT(number * TEAMS_A_COMPANY + team);
}

/* The unit that a team is with, or NO_UNIT. */
static UnitId escort_of(const Battle *battle, int32_t side, int32_t number, int team)
{
    for_each_of_side (id, battle, side)
        if (membership_of(battle, id)->teams & team_bit(number, team))
            return id;
    return NO_UNIT;
}

/* From a scenario's companies to the battle's, and the names by which notes know them. */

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
    const Company *company = entry_at(companies_of(battle, side), number);
    for_each_of_side (id, battle, side) {
        if (!reviewer->same_name(battle->units[id].name, company->with[team]))
            continue;
        membership_of(battle, id)->teams |= team_bit(number, team);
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
    for_each_of_side (id, battle, side)
        if (entry_of(battle, id) == index + 1)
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

/* The test at the start of a side's turn, and going to the rear. */

static bool is_gone_for_good(const Unit *unit)
{
    return !is_in_play(unit->status) && unit->status != STATUS_REAR && !unit->ordered_away;
}

/* C5 */
static Motivation higher_command_present(const Battle *battle, int32_t side, int32_t number)
{
    UnitId escort = escort_of(battle, side, number, HIGHER_COMMAND);
    if (escort == NO_UNIT || is_on_field(&battle->units[escort]))
        return entry_at(companies_of(battle, side), number)->teams.higher_command;
    tell(battle, NOTE(C5_HIGHER_COMMAND_AWAY, escort, NO_UNIT));
    return NO_COMMAND_TEAM;
}

/* C5, C7. A company's own higher command comes before the army's. */
static Motivation listed_higher_command(const Battle *battle, UnitId member)
{
    int32_t side = battle->units[member].side;
    int32_t number = entry_of(battle, member);
    Motivation own = higher_command_present(battle, side, number);
    return own == NO_COMMAND_TEAM && number > 0 ? higher_command_present(battle, side, 0) : own;
}

/* C5, C7 */
static Motivation listed_commander(const Battle *battle, UnitId member)
{
    int32_t side = battle->units[member].side;
    int32_t number = entry_of(battle, member);
    UnitId escort = escort_of(battle, side, number, COMMANDER);
    if (escort == NO_UNIT || !is_gone_for_good(&battle->units[escort]))
        return entry_at(companies_of(battle, side), number)->teams.commander;
    tell(battle, NOTE(C5_COMMANDER_LOST, escort, NO_UNIT, member));
    return NO_COMMAND_TEAM;
}

CommandTeams teams_at_hand(const Battle *battle, UnitId member)
{
    const TeamChange *change = team_change_of(battle, member);
    int32_t higher = change ? change->teams[HIGHER_COMMAND] : AS_LISTED;
    int32_t commander = change ? change->teams[COMMANDER] : AS_LISTED;
    CommandTeams teams;
    teams.higher_command = higher == AS_LISTED ? listed_higher_command(battle, member) : (Motivation)(higher - 1);
    teams.commander = commander == AS_LISTED ? listed_commander(battle, member) : (Motivation)(commander - 1);
    return teams;
}

/* C1, C6. In a field battle, a company that has lost nothing is passed over in silence. */
void step_company_morale(Battle *battle, Step step)
{
    if (!uses_company_morale(battle))
        return;
    for (UnitId id = greater(step.unit, 0); id < battle->state->unit_count; id++) {
        if (battle->units[id].side != step.a || !is_first_of_company(battle, id))
            continue;
        CompanyCount count = count_company(battle, id);
        if (count.destroyed > 0 || !battle->ruleset->field) {
            tell(battle, NOTE(C1_STANDING, NO_UNIT, NO_UNIT, id, count.destroyed, count.fighting));
            tell_uncounted(&count, tell_note, battle);
            if (losses_until_test(&count) > 0)
                tell(battle, NOTE(C1_LOSSES_TO_TEST, NO_UNIT, NO_UNIT, losses_until_test(&count)));
        }
        if (!company_test_is_due(&count))
            continue;
        const CompanyRules *rules = scenario_rules(battle->scenario, &company_rulebook);
        Check test = company_test(rules, &count, teams_at_hand(battle, id));
        battle_push(battle, (Step){step.kind, id + 1, .a = step.a});
        await_roll(battle, NO_UNIT, NO_UNIT, &test, (Step){step.kind + 1, id});
        return;
    }
}

static void destroy_company(Battle *battle, UnitId member)
{
    for_each_unit (id, battle)
        if (same_company(battle, id, member) && !is_gone_for_good(&battle->units[id]))
            set_status(battle, id, STATUS_DESTROYED);
    for_each_unit (id, battle)
        if (battle->units[id].status == STATUS_DESTROYED)
            battle->units[id].models = 0;
}

/* C5, C6 */
void step_company_tested(Battle *battle, Step step)
{
    int32_t side = battle->units[step.unit].side;
    tell(battle, NOTE(step.result ? C5_COMPANY_HELD : C6_ARMY_BROKE, NO_UNIT, NO_UNIT, step.unit));
    if (step.result)
        return;
    destroy_company(battle, step.unit);
    end_battle(battle, side);
}

Note withdrawal_refusal(View view, UnitId id)
{
    const Unit *unit = &view.battle->units[id];
    bool has_rear = uses_company_morale(view.battle);
    if (has_rear && is_free(unit) && !unit->activity.moved)
        return NOTHING_TO_NOTE;
    if (has_way_out(view.battle, id))
        return exit_refusal(view, id);
    return has_rear ? NOTE(C2_CANNOT_WITHDRAW, id, NO_UNIT) : NOTE(C2_NO_REAR, NO_UNIT, NO_UNIT);
}

void withdraw_from_field(Battle *battle, UnitId id)
{
    if (leave_by_edge(battle, id))
        return;
    tell(battle, NOTE(C2_SENT_TO_REAR, id, NO_UNIT));
    set_status(battle, id, STATUS_REAR);
}
