/* The names by which a saved game knows what changes in play, and how those values must agree. A blow or a volley never
 * spans an order, so is left out. */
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

static const Key PASSING_KEYS[] = {
    {COUNT(Passing, models_shot)},
    {"swing", KEY_INTEGER, offsetof(Passing, swing), .min = -180, .max = 180, .sparse = true},
    {FLAG(Passing, panic_due)},
    {FLAG(Passing, panic_tested)},
    {CHOICE(Passing, panic_cause, CAUSE_NAMES)},
    {UNIT(Passing, panic_source)},
    {FLAG(Passing, fought)},
    {FLAG(Passing, pursued)},
    {FLAG(Passing, broke_through)},
    {FLAG(Passing, may_break_through)},
    {SET(Passing, powers_used, POWER_NAMES)},
    {0},
};

static const Key FIGHTING_KEYS[] = {
    {UNIT(Fighting, next)},
    {COUNT(Fighting, standing)},
    {COUNT(Fighting, mounts_standing)},
    {FLAG(Fighting, frightened)},
    {SET(Fighting, struck, STRIKER_NAMES)},
    {FLAG(Fighting, broken)},
    {FLAG(Fighting, killed_on_charge)},
    {UNIT(Fighting, quarry)},
    {0},
};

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
    {"passing", KEY_RECORD, offsetof(FantasySheet, passing), .keys = PASSING_KEYS},
    {"fighting", KEY_RECORD, offsetof(FantasySheet, fighting), .keys = FIGHTING_KEYS},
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

static const char *const FALLEN_NAMES[] = {"none", "general", "ruler", NULL};

const Key FANTASY_STATE_KEYS[] = {
    {"first_side_fallen", KEY_CHOICE, offsetof(FantasyState, fallen[0]), .choices = FALLEN_NAMES},
    {"second_side_fallen", KEY_CHOICE, offsetof(FantasyState, fallen[1]), .choices = FALLEN_NAMES},
    {COUNT(FantasyState, panics_due)},
    {FLAG(FantasyState, extras)},
    {"", KEY_GROUP, offsetof(FantasyState, goals), .keys = GOALS_KEYS},
    {"melee", KEY_RECORD, offsetof(FantasyState, melee), .keys = MELEE_KEYS},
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
    return NULL;
}
