/* `rules: company` as a system: the platoons of a roster, and its turns. */
#include "engine/battle/presence.h"
#include "engine/battle/score.h"
#include "engine/miniatures/staging.h"
#include "systems/company/paper.h"
#include "systems/company/roster.h"

#include <string.h>

/* A platoon as a roster lists it. */
typedef struct Platoon {
    Membership membership;
    PlatoonStatus status;                      /* as the game begins */
    int32_t arrives_on, rear_on, destroyed_on; /* turns, or 0 */
} Platoon;

#define TURN(field) KEY_INTEGER, offsetof(Platoon, field), .min = 1, .max = MAX_TURNS

static const Key PLATOON_KEYS[] = {
    {"", KEY_GROUP, offsetof(Platoon, membership), .keys = MEMBERSHIP_KEYS},
    {"status", KEY_CHOICE, offsetof(Platoon, status), .choices = PLATOON_STATUS_NAMES, .scope = SCOPE_CONDITION,
     .help = N_("How it stands when the roster is first counted (C1 to C4)")},
    {"arrives_on", TURN(arrives_on), .scope = SCOPE_PLACING,
     .help = N_("The turn in which it comes onto the table, after the test (C7)")},
    {"rear_on", TURN(rear_on), .scope = SCOPE_PLACING, .help = N_("The turn in which it is sent to the rear (C2)")},
    {"destroyed_on", TURN(destroyed_on), .scope = SCOPE_PLACING,
     .help = N_("The turn in which the enemy destroys it (C1)")},
    {0},
};

static Status status_of_platoon(PlatoonStatus status)
{
    static const Status STATUSES[] = {[PLATOON_FIGHTING] = STATUS_STEADY,
                                      [PLATOON_DESTROYED] = STATUS_DESTROYED,
                                      [PLATOON_RESERVE] = STATUS_RESERVE,
                                      [PLATOON_REAR] = STATUS_REAR,
                                      [PLATOON_LOST_BEFORE_GAME] = STATUS_DESTROYED};
    return STATUSES[status];
}

static void review_mark(const Battle *battle, UnitId id, int32_t turn, const char *key, const Reviewer *reviewer)
{
    const Platoon *platoon = unit_sheet(battle, id);
    bool starts_dead = platoon->membership.lost_before_game || platoon->status == PLATOON_DESTROYED;
    if (turn > 0 && (starts_dead || (platoon->destroyed_on > 0 && turn > platoon->destroyed_on)))
        object_to(reviewer, NOTE(C1_MARKED_WHEN_DEAD, id, NO_UNIT, turn), key);
    else if (turn > battle->scenario->turns)
        warn_of(reviewer, NOTE(C1_MARKED_TOO_LATE, id, NO_UNIT, turn, battle->scenario->turns), key);
}

static void muster_platoon(Battle *battle, UnitId id, const Reviewer *reviewer)
{
    Platoon *platoon = unit_sheet(battle, id);
    bool returns_from_rear = platoon->rear_on > 0 && platoon->rear_on < platoon->arrives_on;
    if (platoon->status == PLATOON_FIGHTING && platoon->arrives_on > 0 && !returns_from_rear)
        platoon->status = PLATOON_RESERVE;
    platoon->membership.lost_before_game |= platoon->status == PLATOON_LOST_BEFORE_GAME;
    set_status(battle, id, status_of_platoon(platoon->status));
    battle->units[id].mustered = 1;
    battle->units[id].models = battle->units[id].status != STATUS_DESTROYED;
    review_mark(battle, id, platoon->arrives_on, "arrives_on", reviewer);
    review_mark(battle, id, platoon->rear_on, "rear_on", reviewer);
    review_mark(battle, id, platoon->destroyed_on, "destroyed_on", reviewer);
}

/* The turns of a roster, and its marks. */

#define ROSTER_STEPS(X) \
    X(open_roster) \
    X(begin_roster_turn) \
    X(make_listed_marks) X(end_roster_turn, PENDING_OFF_GROUND | PENDING_LAST, .most_a = SIDES - 1) COMPANY_STEPS(X)

enum { BEFORE_ROSTER_STEPS = ENGINE_STEP_COUNT - 1, ROSTER_STEPS(STEP_ENUMERATOR) };

static RosterSide *roster_side(const Battle *battle, int32_t side)
{
    return &((RosterState *)battle->own)->sides[side];
}

static void mark(Battle *battle, UnitId id, PlatoonStatus status)
{
    static const NoteId NOTES[] = {[PLATOON_FIGHTING] = C2_CAME_ON,
                                   [PLATOON_DESTROYED] = C1_DESTROYED,
                                   [PLATOON_RESERVE] = C2_HELD_IN_RESERVE,
                                   [PLATOON_REAR] = C2_SENT_TO_REAR};
    Unit *unit = &battle->units[id];
    set_status(battle, id, status_of_platoon(status));
    unit->models = status != PLATOON_DESTROYED;
    unit->activity.moved = !battle->scenario->free_play;
    *roster_side(battle, unit->side) = (RosterSide){0};
    tell(battle, NOTE(NOTES[status], id, NO_UNIT));

    CompanyCount count = count_company(battle, id);
    if (company_test_is_due(&count))
        tell(battle, NOTE(C1_TEST_AHEAD, NO_UNIT, NO_UNIT, id, count.destroyed, count.fighting));
    else if (count.fighting > 0)
        tell(battle, NOTE(C1_LOSSES_IN_HAND, NO_UNIT, NO_UNIT, losses_until_test(&count), id));
}

static void step_open_roster(Battle *battle, Step step)
{
    (void)step;
    battle->state->begun = true;
    battle->state->first_side = greater(battle->state->first_side, 0);
    battle_push(battle, STEP(begin_roster_turn, .a = battle->state->first_side));
}

static void step_begin_roster_turn(Battle *battle, Step step)
{
    State *state = battle->state;
    int32_t side = state->active_side = step.a;
    state->turn += side == state->first_side;
    tell(battle, NOTE(TURN_BEGAN, NO_UNIT, NO_UNIT, state->turn, side));
    for_each_unit (id, battle)
        battle->units[id].activity = (Activity){0};
    *roster_side(battle, side) = (RosterSide){.counted = true};
    DO_NEXT(battle, STEP(make_listed_marks, .a = side), STEP(ask_phase, .a = PROMPT_PAIRINGS, .b = side),
            STEP(end_roster_turn, .a = side));
    /* In free play the roster opens as the table stands, in the middle of a turn. */
    if (!battle->scenario->free_play || state->turn > 1)
        battle_push(battle, STEP(company_morale, .a = side));
}

/* A platoon moves in its own half of a turn, and dies in the enemy's. */
static void step_make_listed_marks(Battle *battle, Step step)
{
    int32_t turn = battle->state->turn;
    for_each_unit (id, battle) {
        const Platoon *platoon = unit_sheet(battle, id);
        const Unit *unit = &battle->units[id];
        if (unit->side != step.a || unit->status == STATUS_DESTROYED)
            continue;
        if (platoon->arrives_on == turn && unit->status != STATUS_STEADY)
            mark(battle, id, PLATOON_FIGHTING);
        if (platoon->rear_on == turn && unit->status != STATUS_REAR)
            mark(battle, id, PLATOON_REAR);
    }
    for_each_unit (id, battle) {
        const Unit *unit = &battle->units[id];
        const Platoon *platoon = unit_sheet(battle, id);
        if (unit->side != step.a && platoon->destroyed_on == turn && unit->status != STATUS_DESTROYED)
            mark(battle, id, PLATOON_DESTROYED);
    }
}

static bool has_marks_to_come(const Battle *battle, bool turn_is_over)
{
    const State *state = battle->state;
    for_each_unit (id, battle) {
        const Platoon *platoon = unit_sheet(battle, id);
        bool plays_second = battle->units[id].side != state->first_side;
        int32_t moves = greater(platoon->arrives_on, platoon->rear_on);
        int32_t in_second_half = plays_second ? moves : platoon->destroyed_on;
        if (greater(moves, platoon->destroyed_on) > state->turn || (!turn_is_over && in_second_half == state->turn))
            return true;
    }
    return false;
}

/* A roster with no stated length ends when both sides have closed it, and its last mark has been counted. */
static bool roster_is_done(const Battle *battle, bool turn_is_over)
{
    if (turn_is_over && battle->state->turn == battle->scenario->turns)
        return true;
    for (int32_t side = 0; side < SIDES; side++)
        if (!is_unlisted(battle->scenario, side) &&
            (!roster_side(battle, side)->closed || !roster_side(battle, side)->counted))
            return false;
    return battle->scenario->turns == battle->ruleset->usual_turns && !has_marks_to_come(battle, turn_is_over);
}

/* Only a broken company decides a roster. */
static void close_undecided(Battle *battle)
{
    for (int32_t side = 0; side < SIDES; side++)
        battle->state->sides[side].score = side_score(battle, side);
    battle_finish(battle, NO_SIDE);
}

static void close_roster(Battle *battle)
{
    battle->state->active_side = NO_SIDE;
    tell(battle, NOTE(BATTLE_ENDED, NO_UNIT, NO_UNIT));
    for_each_unit (id, battle) {
        if (!is_first_of_company(battle, id))
            continue;
        CompanyCount count = count_company(battle, id);
        tell(battle, NOTE(C1_STANDING, NO_UNIT, NO_UNIT, id, count.destroyed, count.fighting));
        if (company_test_is_due(&count))
            tell(battle, NOTE(C1_TESTS_EACH_TURN, NO_UNIT, NO_UNIT));
        else if (count.fighting > 0)
            tell(battle, NOTE(C1_LOSSES_TO_TEST, NO_UNIT, NO_UNIT, losses_until_test(&count)));
    }
    close_undecided(battle);
}

static void step_end_roster_turn(Battle *battle, Step step)
{
    if (roster_is_done(battle, step.a != battle->state->first_side))
        close_roster(battle);
    else
        battle_push(battle, STEP(begin_roster_turn, .a = !step.a));
}

static UnitId marked_unit(const Order *order)
{
    return order->kind == ORDER_CLASH ? order->target : order->unit;
}

static PlatoonStatus marked_status(const Order *order)
{
    if (order->kind == ORDER_RECOVER)
        return (PlatoonStatus)order->choice;
    return order->kind == ORDER_CLASH ? PLATOON_DESTROYED : PLATOON_REAR;
}

/* Only its destruction can follow another mark in the same turn, so that a turn must end. */
static Note mark_refusal(View view, const Order *order)
{
    bool is_mark = order->kind == ORDER_CLASH || order->kind == ORDER_SEND_TO_REAR ||
                   (order->kind == ORDER_RECOVER && order->choice >= 0 && order->choice < PLATOON_LOST_BEFORE_GAME);
    if (!is_mark)
        return NOTE(H6_WRONG_ORDER, NO_UNIT, NO_UNIT);
    UnitId id = marked_unit(order);
    const Unit *unit = view_unit(view, id);
    if (!unit)
        return NOTE(H2_UNKNOWN_TARGET, NO_UNIT, NO_UNIT);
    if (order->kind == ORDER_CLASH && unit->side == view.side)
        return NOTE(H6_NOT_AN_ENEMY, order->unit, id);
    if (membership_of(view.battle, id)->lost_before_game)
        return NOTE(C4_NOT_IN_THE_GAME, id, NO_UNIT);
    if (unit->status == status_of_platoon(marked_status(order)))
        return NOTE(C1_ALREADY_MARKED, id, NO_UNIT);
    if (unit->activity.moved && marked_status(order) != PLATOON_DESTROYED)
        return NOTE(C1_ONE_MARK_A_TURN, id, NO_UNIT);
    return NOTHING_TO_NOTE;
}

static void obey_mark(Battle *battle, const Order *order)
{
    if (order->kind != ORDER_HOLD)
        mark(battle, marked_unit(order), marked_status(order));
    else if (order->choice == CLOSE_ROSTER)
        roster_side(battle, battle->units[order->unit].side)->closed = true;
}

static void lose_platoon(Battle *battle, UnitId id, int32_t models)
{
    (void)models;
    mark(battle, id, PLATOON_DESTROYED);
}

/* A name that both sides use is left to be found as a unit's. */
static UnitId find_company(const Battle *battle, const char *name, bool (*same_name)(const char *, const char *))
{
    UnitId found = NO_UNIT;
    int32_t count = 0;
    for_each_unit (id, battle) {
        if (is_first_of_company(battle, id) && same_name(company_name(battle, id), name)) {
            found = id;
            count++;
        }
    }
    return count == 1 ? found : NO_UNIT;
}

static NoteId platoon_condition(const Battle *battle, UnitId id)
{
    if (membership_of(battle, id)->lost_before_game)
        return C4_LOST_EARLIER;
    return battle->units[id].status == STATUS_STEADY ? C1_FIGHTING : NO_NOTE;
}

/* The umpire's changes to command teams. */

TeamChange *team_change_of(const Battle *battle, UnitId member)
{
    if (battle->ruleset != &company_ruleset)
        return NULL;
    RosterState *roster = battle->own;
    for (TeamChange *change = roster->changes; change < roster->changes + roster->change_count; change++)
        if (change->side == battle->units[member].side &&
            strcmp(change->company, membership_of(battle, member)->company) == 0)
            return change;
    return NULL;
}

static void *open_team_change(Battle *battle, UnitId member)
{
    RosterState *roster = battle->own;
    TeamChange *change = team_change_of(battle, member);
    if (change || roster->change_count == MAX_TEAM_CHANGES)
        return change;
    change = &roster->changes[roster->change_count++];
    *change = (TeamChange){battle->units[member].side};
    stpcpy(change->company, membership_of(battle, member)->company);
    return change;
}

static const char *const CHANGED_TEAM_NAMES[] = {"as_listed", "none", "fearless", "confident", "reluctant", NULL};

static const Key CHANGED_TEAM_KEYS[] = {
    {"commander", KEY_CHOICE, offsetof(TeamChange, teams[COMMANDER]), .choices = CHANGED_TEAM_NAMES},
    {"higher_command", KEY_CHOICE, offsetof(TeamChange, teams[HIGHER_COMMAND]), .choices = CHANGED_TEAM_NAMES},
    {0},
};

static const Key TEAM_CHANGE_KEYS[] = {
    {"side", KEY_INTEGER, offsetof(TeamChange, side), .max = SIDES - 1},
    {"company", KEY_TEXT, offsetof(TeamChange, company), .size = NAME_SIZE, .sparse = true},
    {"", KEY_GROUP, 0, .keys = CHANGED_TEAM_KEYS},
    {0},
};

static const Key SIDE_KEYS[] = {{"", KEY_GROUP, 0, .keys = COMPANIES_KEYS}, {0}};

static const Key SHEET_STATE_KEYS[] = {{"", KEY_GROUP, offsetof(Platoon, membership), .keys = MEMBERSHIP_STATE_KEYS},
                                       {0}};

static const Key ROSTER_SIDE_KEYS[] = {
    {"counted", KEY_FLAG, offsetof(RosterSide, counted)},
    {"closed", KEY_FLAG, offsetof(RosterSide, closed)},
    {0},
};

static const Key STATE_KEYS[] = {
    {"first_roster", KEY_RECORD, offsetof(RosterState, sides[0]), .keys = ROSTER_SIDE_KEYS},
    {"second_roster", KEY_RECORD, offsetof(RosterState, sides[1]), .keys = ROSTER_SIDE_KEYS},
    {"team_changes", KEY_LIST, offsetof(RosterState, changes), .max = MAX_TEAM_CHANGES,
     .keys = &(const Key){"company", KEY_RECORD, .keys = TEAM_CHANGE_KEYS}, .size = sizeof(TeamChange),
     .count_at = offsetof(RosterState, change_count), .sparse = true},
    {0},
};

static const StepKind STEPS[] = {ROSTER_STEPS(STEP_ENTRY)};

const Ruleset company_ruleset = {
    .rulebooks = {&company_rulebook},
    .board = &roster_board,
    .players = &company_players,
    .usual_turns = MAX_TURNS,
    .unit_keys = PLATOON_KEYS,
    .sheet_size = sizeof(Platoon),
    .side_keys = SIDE_KEYS,
    .side_size = sizeof(Companies),
    .state_size = sizeof(RosterState),
    .sheet_state_keys = SHEET_STATE_KEYS,
    .state_keys = STATE_KEYS,
    .paper = &COMPANY_PAPER,
    .name_of = company_name,
    .muster_unit = muster_platoon,
    .muster_armies = muster_companies,
    .steps = STEPS,
    .step_count = COUNT_OF(STEPS),
    .refuse = mark_refusal,
    .obey = obey_mark,
    .take_losses = lose_platoon,
    .condition = platoon_condition,
};

static const CatalogueEntry CATALOGUE[] = {
    {"membership", MEMBERSHIP_KEYS, sizeof(Membership)},
    {"platoon_roles", .names = PLATOON_ROLE_NAMES},
    {"platoon_statuses", .names = PLATOON_STATUS_NAMES},
    {0},
};

extern const struct Phrasebook company_phrases;
extern const struct Heir company_heir;
extern const struct Question *const company_questions[];
extern const GameQuestion company_game_questions[];

static const Miniatures MINIATURES = {{"company"},
                                      company_game_questions,
                                      (const char *const[]){"platoons", "commander", "higher_command", NULL},
                                      .conclude = close_undecided,
                                      .find = find_company,
                                      .group_keys = CHANGED_TEAM_KEYS,
                                      .group_record = open_team_change};

const System company_system = {&company_rulebook,    &company_phrases,       company_questions,
                               &company_ruleset,     .catalogue = CATALOGUE, .miniatures = &MINIATURES,
                               .heir = &company_heir};
