/* The names by which a saved game knows what changes in play, and how those values must agree. A blow never spans a
 * save, so is left out. */
#include "systems/fantasy/play/play.h"

#define FLAG(type, field) #field, KEY_FLAG, offsetof(type, field), .sparse = true
#define COUNT(type, field) #field, KEY_INTEGER, offsetof(type, field), .max = INT32_MAX, .sparse = true
#define UNIT(type, field) #field, KEY_INTEGER, offsetof(type, field), .min = NO_UNIT, .max = MAX_UNITS - 1
#define CHOICE(type, field, names) #field, KEY_CHOICE, offsetof(type, field), .choices = (names)
#define SET(type, field, names) #field, KEY_SET, offsetof(type, field), .choices = (names), .sparse = true

static const char *const CAUSE_NAMES[] = {"losses", "friend", NULL};
static const char *const POWER_NAMES[MAX_POWERS + 1] = {"first", "second", "third", "fourth", NULL};
static const char *const STRIKER_NAMES[] = {"impact", "rider", "mount", NULL};
static const char *const STUPOR_NAMES[] = {"none", "reforming", "senseless", "out_of_hand", NULL};

static const Key THIS_TURN_KEYS[] = {
    {COUNT(ThisTurn, models_shot)},
    {"swing", KEY_INTEGER, offsetof(ThisTurn, swing), .min = -180, .max = 180, .sparse = true},
    {FLAG(ThisTurn, panic_due)},
    {FLAG(ThisTurn, panic_tested)},
    {CHOICE(ThisTurn, panic_cause, CAUSE_NAMES)},
    {UNIT(ThisTurn, panic_source)},
    {FLAG(ThisTurn, fought)},
    {FLAG(ThisTurn, pursued)},
    {FLAG(ThisTurn, broke_through)},
    {FLAG(ThisTurn, may_break_through)},
    {SET(ThisTurn, powers_used, POWER_NAMES)},
    {0},
};

static const Key THIS_ROUND_KEYS[] = {
    {UNIT(ThisRound, next)},
    {COUNT(ThisRound, standing)},
    {COUNT(ThisRound, mounts_standing)},
    {FLAG(ThisRound, frightened)},
    {SET(ThisRound, struck, STRIKER_NAMES)},
    {FLAG(ThisRound, broken)},
    {FLAG(ThisRound, killed_on_charge)},
    {UNIT(ThisRound, quarry)},
    {0},
};

/* Nothing else is stated of a unit in a question that waits for its dice. */
static const Key STATED_KEYS[] = {{FLAG(Stated, concerned)}, {FLAG(Stated, near_banner)}, {0}};

static const Key CHARM_KEYS[] = {
    {"trait", KEY_WORD, offsetof(Charm, trait), .size = WORD_SIZE},
    {COUNT(Charm, half_turns)},
    {0},
};

const Key FANTASY_SHEET_KEYS[] = {
    {"", KEY_GROUP, offsetof(FantasySheet, membership), .keys = MEMBERSHIP_STATE_KEYS},
    {"traits_now", KEY_SET, offsetof(FantasySheet, traits), .choices = FANTASY_TRAIT_NAMES},
    {"traits_listed", KEY_SET, offsetof(FantasySheet, listed), .choices = FANTASY_TRAIT_NAMES},
    {"wounds_left", KEY_INTEGER, offsetof(FantasySheet, wounds), .max = INT32_MAX},
    {"flight", KEY_INTEGER, offsetof(FantasySheet, flight), .min = -MAX_HANDFUL, .max = MAX_HANDFUL, .sparse = true},
    {COUNT(FantasySheet, mount_wounds)},
    {"charms", KEY_LIST, offsetof(FantasySheet, charms), .max = MAX_CHARMS,
     .keys = &(const Key){"charm", KEY_RECORD, .keys = CHARM_KEYS}, .size = sizeof(Charm),
     .count_at = offsetof(FantasySheet, charm_count), .sparse = true},
    {FLAG(FantasySheet, calmed)},
    {FLAG(FantasySheet, ran)},
    {FLAG(FantasySheet, ran_on)},
    {UNIT(FantasySheet, chased)},
    {CHOICE(FantasySheet, stunned, STUPOR_NAMES)},
    {UNIT(FantasySheet, dreaded)},
    {"passing", KEY_RECORD, offsetof(FantasySheet, passing), .keys = THIS_TURN_KEYS},
    {"fighting", KEY_RECORD, offsetof(FantasySheet, fighting), .keys = THIS_ROUND_KEYS},
    {"", KEY_GROUP, offsetof(FantasySheet, stated), .keys = STATED_KEYS},
    {0},
};

static const Key MELEE_KEYS[] = {
    {UNIT(Melee, first)},
    {COUNT(Melee, regiments)},
    {"priority", KEY_INTEGER, offsetof(Melee, priority), .min = -INT32_MAX, .max = INT32_MAX},
    {"first_side_dealt", KEY_INTEGER, offsetof(Melee, dealt[0]), .max = INT32_MAX},
    {"second_side_dealt", KEY_INTEGER, offsetof(Melee, dealt[1]), .max = INT32_MAX},
    {"first_side_result", KEY_INTEGER, offsetof(Melee, results[0]), .max = INT32_MAX},
    {"second_side_result", KEY_INTEGER, offsetof(Melee, results[1]), .max = INT32_MAX},
    {0},
};

static const Key SHOT_KEYS[] = {
    {"distance", KEY_DECIMAL, offsetof(Shot, distance), .max = FAR_AWAY, .sparse = true},
    {CHOICE(Shot, moved, MOVED_NAMES), .sparse = true},
    {"angle", KEY_INTEGER, offsetof(Shot, angle), .max = 360, .sparse = true},
    {"turned", KEY_INTEGER, offsetof(Shot, turned), .max = 360, .sparse = true},
    {FLAG(Shot, flank)},
    {FLAG(Shot, through_friends)},
    {CHOICE(Shot, cover, COVER_NAMES), .sparse = true},
    {0},
};

const Key FANTASY_STATE_KEYS[] = {
    {"first_side_fallen", KEY_CHOICE, offsetof(FantasyState, fallen[0]), .choices = FALLEN_NAMES},
    {"second_side_fallen", KEY_CHOICE, offsetof(FantasyState, fallen[1]), .choices = FALLEN_NAMES},
    {COUNT(FantasyState, panics_due)},
    {FLAG(FantasyState, extras)},
    {"", KEY_GROUP, offsetof(FantasyState, goals), .keys = GOALS_KEYS},
    {"melee", KEY_RECORD, offsetof(FantasyState, melee), .keys = MELEE_KEYS},
    {"shot", KEY_RECORD, offsetof(FantasyState, shot), .keys = SHOT_KEYS},
    {"stated_distance", KEY_DECIMAL, offsetof(FantasyState, stated_distance), .max = FAR_AWAY, .sparse = true},
    {FLAG(FantasyState, never_parts)},
    {0},
};

/* What is left of a wounded model is kept, unless the number of models has been changed. */
static void fit_sheet_to_unit(FantasySheet *sheet, const Unit *unit)
{
    Profile *profile = &sheet->profile;
    bool monstrous = has_monstrous_mount(profile);
    profile->models = greater(profile->models, unit->models);
    profile->mustered = greater(profile->mustered, profile->models);
    if (!monstrous)
        sheet->mount_wounds = 0;
    if (unit->models > 0 && unit->models != greater(living_riders(sheet), living_mounts(sheet))) {
        sheet->wounds = unit->models * profile->wounds;
        sheet->mount_wounds = monstrous ? unit->models * profile->mount.wounds : 0;
    }
}

/* How many follow one another from `id` in a melee's list; more than there are units if it goes round. */
static int32_t members_from(const Battle *battle, UnitId id)
{
    int32_t count = 0;
    for (; id != NO_UNIT && count <= battle->state->unit_count; id = sheet_of(battle, id)->fighting.next)
        count++;
    return count;
}

static bool charms_are_known(const Battle *battle, const FantasySheet *sheet)
{
    for (const Charm *charm = sheet->charms; charm < sheet->charms + sheet->charm_count; charm++)
        if (trait_named(&rules_of(battle)->traits, charm->trait) == NO_LABEL)
            return false;
    return true;
}

/* Release 0.2.0 kept a shot that waited for dice in its step: the distance in `a`, and the rest in the bits of `b`. */
static void unpack_shot(Battle *battle, Step *step)
{
    enum { COVER = 2, FLANK = 4, THROUGH_FRIENDS = 5, ANGLE = 6, TURNED = 14, TWO_BITS = 3, EIGHT_BITS = 255 };
    state_of(battle)->shot = (Shot){.distance = step->a,
                                    .moved = (Pace)lesser(step->b & TWO_BITS, PACE_RUN),
                                    .cover = (Cover)lesser(step->b >> COVER & TWO_BITS, COVER_HARD),
                                    .flank = step->b >> FLANK & 1,
                                    .through_friends = step->b >> THROUGH_FRIENDS & 1,
                                    .angle = step->b >> ANGLE & EIGHT_BITS,
                                    .turned = step->b >> TURNED & 1};
    step->a = step->b = 0;
}

/* It also gave each unit a place of its own, and moved beside its banner one that was said to be near it. */
static void read_banners_off_places(Battle *battle)
{
    for_each_unit (id, battle) {
        const Box *box = &battle->units[id].box;
        for_each_of_side (other, battle, battle->units[id].side) {
            const Box *banner = &battle->units[other].box;
            if (traits_of(battle, other) & COMMANDER_TRAITS && !same_point(box->centre, banner->centre) &&
                boxes_within(box, banner, rules_of(battle)->banner_range))
                sheet_of(battle, id)->stated.near_banner = true;
        }
    }
}

static void take_up_old_question(Battle *battle)
{
    State *state = battle->state;
    if (!uses_miniatures(battle->ruleset) || state->waiting != WAITING_FOR_NOTHING || state->step_count < 2)
        return;
    Step *top = &state->steps[state->step_count - 1];
    if (top[-1].kind != STEP_ask_phase)
        return; /* today's questions have a step to end them */
    if (top->kind == kind_of_step(battle, step_stated_shot))
        unpack_shot(battle, top);
    battle_push(battle, *top);
    *top = TABLE_STEP(battle, step_forget_stated, 0);
    read_banners_off_places(battle);
}

const char *reconcile_fantasy(Battle *battle)
{
    const State *state = battle->state;
    for_each_unit (id, battle) {
        if (battle->units[id].mustered > MAX_MODELS || battle->units[id].mustered == 0)
            return "models";
        if (!charms_are_known(battle, sheet_of(battle, id)))
            return "charms";
        fit_sheet_to_unit(sheet_of(battle, id), &battle->units[id]);
    }
    /* The list means nothing between melees, and in an older file it goes round until the first. */
    if (members_from(battle, state_of(battle)->melee.first) > state->unit_count)
        state_of(battle)->melee.first = NO_UNIT;
    for (const Step *step = state->steps; step < state->steps + state->step_count; step++)
        if (step->kind == STEP_pursuits && (step->unit < NO_UNIT || step->unit >= state->unit_count ||
                                            members_from(battle, step->unit) > state->unit_count))
            return "steps";
    take_up_old_question(battle);
    return NULL;
}
