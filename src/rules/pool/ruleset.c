#include "rules/pool/play/play.h"

/* A detachment with no `points` is worth its blocks times its value. */
static void muster_detachment(Battle *battle, UnitId id, const Reviewer *reviewer)
{
    Unit *unit = &battle->units[id];
    Detachment *detachment = detachment_of(battle, id);
    bool listed = id < battle->scenario->listing_count;
    Note refusal = detachment_refusal(detachment, id);
    detachment->heroes = detachment_heroes(detachment);
    unit->models = unit->mustered = detachment_blocks(detachment);
    int32_t dice = unit->models * detachment->value;
    if (refusal.id == NO_NOTE && dice > MAX_POOL_DICE)
        refusal = NOTE(P4_TOO_MANY_DICE, id, NO_UNIT, dice, MAX_POOL_DICE);
    if (refusal.id != NO_NOTE)
        object_to(reviewer, refusal, NULL);
    else if (unit->points == 0 && !(listed && battle->scenario->listings[id].posting.identity.has_points))
        unit->points = WHOLE(dice);
}

static const char *hero_name(const Battle *battle, int32_t code)
{
    return detachment_of(battle, code / MAX_NAMED_HEROES)->named.names[code % MAX_NAMED_HEROES];
}

static NoteId detachment_condition(const Battle *battle, UnitId id)
{
    static const NoteId WORN[] = {P7_FRESH, P7_WEAR_ONE, P7_WEAR_TWO, P7_WEAR_THREE};
    switch (battle->units[id].status) {
    case STATUS_STEADY:
        return WORN[detachment_of(battle, id)->wear];
    case STATUS_FLEEING:
        return P8_IS_BROKEN;
    case STATUS_FLED:
        return P8_IS_OUT;
    case STATUS_REAR:
        return P10_IS_MERGED;
    default:
        return NO_NOTE;
    }
}

static const Key UNIT_KEYS[] = {{"", KEY_GROUP, offsetof(PoolSheet, detachment), .keys = DETACHMENT_KEYS}, {0}};

static const Key SHEET_STATE_KEYS[] = {{"fallen_heroes", HERO_NAMES_AT(PoolSheet, fallen)}, {0}};

#define UNIT_AT(offset) KEY_INTEGER, (offset), .min = NO_UNIT, .max = MAX_UNITS

static const Key COMBATANT_KEYS[] = {
    {"unit", UNIT_AT(offsetof(Combatant, unit))},
    {"", KEY_GROUP, offsetof(Combatant, circumstances), .keys = CIRCUMSTANCE_KEYS},
    {"successes", KEY_INTEGER, offsetof(Combatant, successes), .min = NOT_ROLLED, .max = 2 * MAX_POOL_DICE},
    {0},
};

static const Key CAST_KEYS[] = {
    {"unit", UNIT_AT(offsetof(Cast, units[0]))},
    {"other", UNIT_AT(offsetof(Cast, units[1]))},
    {"shooting_at_unit", UNIT_AT(offsetof(Cast, shooters[0]))},
    {"shooting_at_other", UNIT_AT(offsetof(Cast, shooters[1]))},
    {"hero", KEY_INTEGER, offsetof(Cast, hero), .min = -1, .max = INT32_MAX},
    {0},
};

static const Key STATE_KEYS[] = {
    {"attacker", KEY_RECORD, offsetof(PoolState, combatants[ATTACKER]), .keys = COMBATANT_KEYS},
    {"defender", KEY_RECORD, offsetof(PoolState, combatants[DEFENDER]), .keys = COMBATANT_KEYS},
    {"quiet_turns", KEY_INTEGER, offsetof(PoolState, quiet_turns), .max = INT32_MAX},
    {"offshoots", KEY_LIST, offsetof(PoolState, offshoots), .max = MAX_SPLITS, .keys = &(const Key){"unit", UNIT_AT(0)},
     .size = sizeof(UnitId), .count_at = offsetof(PoolState, offshoot_count)},
    {"casts", KEY_LIST, offsetof(PoolState, casts), .max = MAX_ENTRIES,
     .keys = &(const Key){"cast", KEY_RECORD, .keys = CAST_KEYS}, .size = sizeof(Cast),
     .count_at = offsetof(PoolState, cast_count)},
    {0},
};

static const StepKind STEPS[] = {POOL_STEPS(STEP_ENTRY)};

const Ruleset pool_ruleset = {
    .rulebooks = {&pool_rulebook},
    .usual_turns = MAX_TURNS,
    .unit_keys = UNIT_KEYS,
    .sheet_size = sizeof(PoolSheet),
    .setting_keys = POOL_SETTING_KEYS,
    .setting_size = sizeof(PoolSetting),
    .state_size = sizeof(PoolState),
    .sheet_state_keys = SHEET_STATE_KEYS,
    .state_keys = STATE_KEYS,
    .name_of = hero_name,
    .muster_unit = muster_detachment,
    .muster_armies = cast_entries,
    .steps = STEPS,
    .step_count = COUNT_OF(STEPS),
    .refuse = pool_refusal,
    .obey = obey_pool_order,
    .take_losses = take_umpires_losses,
    .condition = detachment_condition,
};
