/* The dice pools as a system: how a detachment musters, is saved, and lasts through a campaign. */
#include "engine/battle/campaign.h"
#include "systems/pool/play/play.h"

/* In a campaign, models are blocks. P10: blocks and heroes change detachments in the course of a battle. */
static void keep_regrouping(const CampaignUnit *unit, const Battle *battle, UnitId id)
{
    const PoolSheet *ended = pool_sheet(battle, id);
    Detachment *kept = &((PoolSheet *)unit->sheet)->detachment;
    *kept = ended->detachment;
    kept->heroes = detachment_heroes(kept);
    unit->keep(unit, "heroes");
    unit->keep(unit, "hero_names");
    unit->keep(unit, "value");
    if (kept->units > 0)
        unit->keep(unit, "units");
    for (int32_t index = 0; index < ended->fallen.count; index++)
        unit->tell(unit, (CampaignEvent){"hero_fell",
                                         N_("%s fell while with %s."),
                                         {{.name = ended->fallen.names[index]}, {.name = battle->units[id].name}}});
}

/* P6: heroes fall last. Replacements are troops, unless it never had any. */
static void set_blocks(const CampaignUnit *unit, int32_t blocks)
{
    Detachment *detachment = &((PoolSheet *)unit->sheet)->detachment;
    detachment->heroes = detachment->units > 0 ? lesser(detachment_heroes(detachment), blocks) : blocks;
    detachment->named.count = lesser(detachment->named.count, detachment->heroes);
    detachment->units = blocks - detachment->heroes;
    unit->keep(unit, "units");
    unit->keep(unit, "heroes");
    unit->keep(unit, "hero_names");
}

static const CampaignHooks POOL_CAMPAIGN = {
    .won = P6_WON,
    .fleeing_stay = true, /* P8: one that is only broken is still with its army */
    .regroup = keep_regrouping,
    .resize = set_blocks,
};

static void muster_detachment(Battle *battle, UnitId id, const Reviewer *reviewer)
{
    Unit *unit = &battle->units[id];
    Detachment *detachment = detachment_of(battle, id);
    Note refusal = detachment_refusal(detachment, id);
    detachment->heroes = detachment_heroes(detachment);
    unit->models = unit->mustered = detachment_blocks(detachment);
    int32_t dice = unit->models * detachment->value;
    if (refusal.id == NO_NOTE && dice > MAX_POOL_DICE)
        refusal = NOTE(P4_TOO_MANY_DICE, id, NO_UNIT, dice, MAX_POOL_DICE);
    if (refusal.id != NO_NOTE)
        object_to(reviewer, refusal, NULL);
}

static const char *hero_name(const Battle *battle, int32_t code)
{
    return detachment_of(battle, code / MAX_NAMED_HEROES)->named.names[code % MAX_NAMED_HEROES];
}

static NoteId detachment_condition(const Battle *battle, UnitId id)
{
    static const NoteId WORN[] = {P7_FRESH, P7_WEAR_ONE, P7_WEAR_TWO, P7_WEAR_THREE};
    static const NoteId UNFIT[] = {
        [STATUS_FLEEING] = P8_IS_BROKEN, [STATUS_FLED] = P8_IS_OUT, [STATUS_REAR] = P10_IS_MERGED};
    Status status = battle->units[id].status;
    return status == STATUS_STEADY ? WORN[detachment_of(battle, id)->wear] : UNFIT[status];
}

/* A clash is saved only before its first throw. */
static bool clash_can_go_on(const Battle *battle)
{
    const State *state = battle->state;
    const ClashSide *pair = pool_state(battle)->pair;
    int32_t pending = 0;
    for (const Step *step = state->steps; step < state->steps + state->step_count; step++)
        pending += step->kind == STEP_throw_pool || step->kind == STEP_settle_clash;
    if (pending == 0)
        return true;
    const Step *top = &state->steps[state->step_count - 1];
    return pending == 3 && top[-2].kind == STEP_settle_clash && top[-1].kind == STEP_throw_pool &&
           top[-1].a == DEFENDER && top->kind == STEP_throw_pool && top->a == ATTACKER &&
           pair[ATTACKER].unit != NO_UNIT && pair[DEFENDER].unit != NO_UNIT &&
           pairing_refusal(battle, pair).id == NO_NOTE && stated_successes_refusal(battle, pair).id == NO_NOTE;
}

static const char *reconcile(Battle *battle)
{
    for_each_unit (id, battle) {
        Unit *unit = &battle->units[id];
        PoolSheet *sheet = pool_sheet(battle, id);
        Detachment *detachment = &sheet->detachment;
        if (detachment->named.count + sheet->fallen.count > MAX_NAMED_HEROES)
            return "fallen_heroes";
        detachment->heroes = detachment_heroes(detachment);
        unit->models = detachment_blocks(detachment);
        unit->mustered = greater(unit->mustered, unit->models + sheet->fallen.count);
        Detachment with_fallen = *detachment;
        with_fallen.heroes += sheet->fallen.count;
        if (detachment_blocks(&with_fallen) > 0 && detachment_refusal(&with_fallen, id).id != NO_NOTE)
            return "profile";
    }
    if (battle->state->waiting != BATTLE_OVER && pool_state(battle)->split_count > 0)
        return "offshoots";
    return clash_can_go_on(battle) ? NULL : "steps";
}

static const Key UNIT_KEYS[] = {{"", KEY_GROUP, offsetof(PoolSheet, detachment), .keys = DETACHMENT_KEYS}, {0}};

static const Key SHEET_STATE_KEYS[] = {{"fallen_heroes", HERO_NAMES_AT(PoolSheet, fallen)}, {0}};

#define UNIT_AT(offset) KEY_INTEGER, (offset), .min = NO_UNIT, .max = MAX_UNITS - 1

static const Key COMBATANT_KEYS[] = {
    {"unit", UNIT_AT(offsetof(ClashSide, unit))},
    {"", KEY_GROUP, offsetof(ClashSide, circumstances), .keys = CIRCUMSTANCE_KEYS},
    {"successes", KEY_INTEGER, offsetof(ClashSide, successes), .min = NOT_ROLLED, .max = 2 * MAX_POOL_DICE},
    {"rescaled", KEY_FLAG, offsetof(ClashSide, rescaled)},
    {0},
};

/* The units that the list names follow from the scenario. */
static const Key STATE_KEYS[] = {
    {"attacker", KEY_RECORD, offsetof(PoolState, pair[ATTACKER]), .keys = COMBATANT_KEYS},
    {"defender", KEY_RECORD, offsetof(PoolState, pair[DEFENDER]), .keys = COMBATANT_KEYS},
    {"quiet_turns", KEY_INTEGER, offsetof(PoolState, quiet_turns), .max = INT32_MAX},
    {"offshoots", KEY_LIST, offsetof(PoolState, splits), .max = MAX_SPLITS, .keys = &(const Key){"unit", UNIT_AT(0)},
     .size = sizeof(UnitId), .count_at = offsetof(PoolState, split_count)},
    {0},
};

static const StepKind STEPS[] = {POOL_STEPS(STEP_ENTRY)};

extern const struct PaperHooks POOL_PAPER;

const Ruleset pool_ruleset = {
    .rulebooks = {&pool_rulebook},
    .players = &pool_players,
    .board = &pool_board,
    .usual_turns = MAX_TURNS,
    .unit_keys = UNIT_KEYS,
    .sheet_size = sizeof(PoolSheet),
    .setting_keys = POOL_SETTING_KEYS,
    .setting_size = sizeof(PoolSetting),
    .state_size = sizeof(PoolState),
    .sheet_state_keys = SHEET_STATE_KEYS,
    .state_keys = STATE_KEYS,
    .campaign = &POOL_CAMPAIGN,
    .paper = &POOL_PAPER,
    .reconcile = reconcile,
    .name_of = hero_name,
    .muster_unit = muster_detachment,
    .measure_unit = measure_detachment,
    .muster_armies = review_script,
    .steps = STEPS,
    .step_count = COUNT_OF(STEPS),
    .refuse = pool_refusal,
    .obey = obey_pool_order,
    .take_losses = take_umpires_losses,
    .condition = detachment_condition,
};

static const CatalogueEntry CATALOGUE[] = {{"circumstances", CIRCUMSTANCE_KEYS, sizeof(PoolCircumstances)}, {0}};

extern const struct Phrasebook pool_phrases;
extern const struct Heir pool_heir;
extern const struct Question *const pool_questions[];
extern const struct Miniatures pool_miniatures;
const System pool_system = {&pool_rulebook,    &pool_phrases,          pool_questions,
                            &pool_ruleset,     .catalogue = CATALOGUE, .miniatures = &pool_miniatures,
                            .heir = &pool_heir};
