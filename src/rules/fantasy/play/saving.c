/* The names by which a saved game knows what changes in play. A blow or a volley never spans an order, so is left out.
 */
#include "rules/fantasy/play/play.h"

#define FLAG(type, field) #field, KEY_FLAG, offsetof(type, field), .sparse = true
#define COUNT(type, field) #field, KEY_INTEGER, offsetof(type, field), .max = INT32_MAX, .sparse = true
#define UNIT(type, field) #field, KEY_INTEGER, offsetof(type, field), .min = NO_UNIT, .max = MAX_UNITS - 1
#define CHOICE(type, field, ...) \
#field, KEY_CHOICE, offsetof(type, field), .choices = (const char *const[]) \
    { \
        __VA_ARGS__, NULL \
    }

static const Key PASSING_KEYS[] = {
    {COUNT(Passing, models_shot)},
    {FLAG(Passing, panic_due)},
    {FLAG(Passing, panic_tested)},
    {CHOICE(Passing, panic_cause, "losses", "friend")},
    {UNIT(Passing, panic_source)},
    {FLAG(Passing, fought)},
    {FLAG(Passing, broke_through)},
    {FLAG(Passing, may_break_through)},
    {0},
};

static const Key FIGHTING_KEYS[] = {
    {UNIT(Fighting, next)},       {COUNT(Fighting, standing)},
    {FLAG(Fighting, frightened)}, {FLAG(Fighting, has_struck)},
    {FLAG(Fighting, broken)},     {FLAG(Fighting, killed_on_charge)},
    {UNIT(Fighting, quarry)},     {0},
};

const Key FANTASY_SHEET_KEYS[] = {
    {"", KEY_GROUP, offsetof(Sheet, membership), .keys = MEMBERSHIP_STATE_KEYS},
    {"traits_now", KEY_SET, offsetof(Sheet, traits), .choices = FANTASY_TRAIT_NAMES},
    {"wounds_left", KEY_INTEGER, offsetof(Sheet, wounds), .max = INT32_MAX},
    {"flight", KEY_INTEGER, offsetof(Sheet, flight), .min = -MAX_POOL, .max = MAX_POOL, .sparse = true},
    {FLAG(Sheet, ran)},
    {CHOICE(Sheet, stunned, "no", "reforming", "senseless", "out_of_hand")},
    {UNIT(Sheet, dreaded)},
    {"passing", KEY_RECORD, offsetof(Sheet, passing), .keys = PASSING_KEYS},
    {"fighting", KEY_RECORD, offsetof(Sheet, fighting), .keys = FIGHTING_KEYS},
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
    {"melee", KEY_RECORD, offsetof(FantasyState, melee), .keys = MELEE_KEYS},
    {0},
};
