/* The medieval rules as a system: what the engine and its players ask of them. */
#include "engine/wars/rules.h"
#include "systems/medieval/questions/questions.h"

/* M41 */
static Length allowance(const Battle *battle, UnitId id, Length length, Going going, int32_t degrees)
{
    (void)id;
    const MedievalRules *rules = rules_of(battle);
    int32_t percent = going == GOING_OPEN    ? 100
                      : going == GOING_ROUGH ? rules->rough_percent
                                             : rules->difficult_percent;
    int32_t quarters_left = 4 - divide_up(greater(degrees - rules->free_turn, 0), 90);
    return quarters_left < 0 ? -1 : length * percent / 100 * quarters_left / 4;
}

/* M21, M43 */
static int32_t arcs_of(const Battle *battle, UnitId id, Arc arcs[MAX_ARCS])
{
    const MedievalSheet *sheet = sheet_of(battle, id);
    int32_t half = sheet->profile.arm == ARM_FOOT ? rules_of(battle)->shooting_arc : 180;
    int32_t count = 0;
    if (why_no_volley(battle, id, id) == NO_NOTE)
        arcs[count++] = (Arc){ARC_SHOT, -half, half, battle->units[id].build.range};
    if (sheet->profile.officer || is_led_by(sheet, MEDIEVAL_GENERAL))
        arcs[count++] = (Arc){ARC_COMMAND, -180, 180, rules_of(battle)->voice_range};
    return count;
}

/* The first that applies: what bars orders, and then what lasts. */
static NoteId condition(const Battle *battle, UnitId id)
{
    static const NoteId TEMPTATIONS[] = {
        [TEMPTATION_VALOUR] = M20_IS_HEADLONG,    [TEMPTATION_DUEL] = M20_IS_DUELLING,
        [TEMPTATION_FLANK] = M20_IS_HEADLONG,     [TEMPTATION_PURSUIT] = M20_IS_PURSUING,
        [TEMPTATION_PLUNDER] = M20_IS_PLUNDERING,
    };
    const MedievalSheet *sheet = sheet_of(battle, id);
    if (battle->units[id].status != STATUS_STEADY)
        return NO_NOTE;
    const struct {
        bool holds;
        NoteId note;
    } conditions[] = {
        {sheet->surrounded, M18_IS_SURROUNDED},
        {sheet->stage == STAGE_RETREATING, M3_IS_RETREATING},
        {sheet->shaken, M16_IS_SHAKEN},
        {sheet->temptation != TEMPTATION_NONE, TEMPTATIONS[sheet->temptation]},
        {sheet->profile.traits & BIT(MEDIEVAL_LANCE) && sheet->leader_fallen, M12_HAS_NO_KNIGHT},
        {sheet->demoralised, M30_DEMORALISED_TROOPS},
        {victory_bonus(rules_of(battle), sheet->fights_won) > 0, M31_VICTORIOUS_TROOPS},
        {sheet->profile.armed && volleys_left(battle, id) == 0, M43_IS_SPENT},
        {sheet->channel == BY_PLAN, M21_IS_ON_PLAN},
        {sheet->late.kind != LATE_NONE, M22_HAS_ORDER},
    };
    for (int index = 0; index < COUNT_OF(conditions); index++)
        if (conditions[index].holds)
            return conditions[index].note;
    return NO_NOTE;
}

static const char *resolve_traits(const void *rules, void *sheet)
{
    return medieval_profile_resolve(&((const MedievalRules *)rules)->traits, &((MedievalSheet *)sheet)->profile);
}

static const char *label_of(const Battle *battle, UnitId unit, Label label)
{
    (void)unit;
    return trait_label(&rules_of(battle)->traits, label);
}

static void forget_providence_to_come(MedievalSide *setting, int32_t cycle)
{
    int32_t kept = 0;
    for (int32_t index = 0; index < setting->change_count; index++)
        if (setting->changes[index].cycle <= cycle)
            setting->changes[kept++] = setting->changes[index];
    setting->change_count = kept;
}

/* A side cannot read the enemy's orders, who hears them, what he knows of his own losses, nor heaven's mind. */
static void forget_secrets(Battle *copy, int32_t side, void *const settings[SIDES])
{
    for_each_of_side (id, copy, !side) {
        sheet_of(copy, id)->late = (LateOrder){LATE_NONE, NO_UNIT};
        sheet_of(copy, id)->channel = BY_VOICE;
        sheet_of(copy, id)->new_threats &= ~(BIT(THREAT_COMMANDER_KILLED) | BIT(THREAT_FRIENDS_DESTROYED));
    }
    for (int32_t each = 0; each < SIDES; each++)
        forget_providence_to_come(settings[each], copy->state->turn);
}

static const char *reconcile(Battle *battle)
{
    for_each_unit (id, battle) {
        const Unit *unit = &battle->units[id];
        MedievalSheet *sheet = sheet_of(battle, id);
        if (unit->mustered > MAX_FIGURES || unit->mustered == 0)
            return "models";
        if (unit->host != NO_UNIT)
            return "host";
        if (sheet->late.kind == LATE_CHARGE && sheet->late.target == NO_UNIT)
            return "late_order";
        if (sheet->is_all_stated) {
            Troops troops = troops_of(battle, id);
            take_traits(&sheet->stated.morale, &troops);
        }
    }
    return NULL;
}

/* M22 */
static NoteId caution(const Battle *battle, const Order *order)
{
    bool goes = order->kind == ORDER_MOVE || order->kind == ORDER_CHARGE;
    return goes && medieval_orders_lag(battle, order->unit) ? M22_TAKES_TIME : NO_NOTE;
}

static bool stood_still(const Battle *battle, UnitId id)
{
    return is_in_good_order(battle, id) && sheet_of(battle, id)->stage == STAGE_STANDING;
}

/* Fitted to the results of battles between the cards. */
static int32_t peril(const Battle *battle, UnitId id)
{
    enum { FLEEING = 90, RETREATING = 35, SHAKEN = 10 };
    const MedievalSheet *sheet = sheet_of(battle, id);
    if (battle->units[id].status == STATUS_FLEEING)
        return FLEEING;
    return sheet->stage == STAGE_RETREATING ? RETREATING : sheet->shaken || sheet->demoralised ? SHAKEN : 0;
}

static const FieldRuleset ON_THE_FIELD = {
    .inch = WHOLE(2.5),
    .pace_length = move_of,
    .allowance = allowance,
    .refuse_shot = volley_refusal,
    .shooting_pace = medieval_shooting_pace,
    .prospect = medieval_prospect,
    .can_work = medieval_can_work,
    .shot_worth = volley_worth,
    .arcs = arcs_of,
    .caution = caution,
    .hears = medieval_hears,
    .hear_plan = medieval_hear_plan,
    .orders_lag = medieval_orders_lag,
    .stood_still = stood_still,
    .peril = peril,
    .runs_only_to_charge = true,
};

static const Key SETTING_KEYS[] = {
    {"", KEY_GROUP, offsetof(MedievalSetting, army_morale), .keys = ARMY_MORALE_KEYS},
    {"", KEY_GROUP, offsetof(MedievalSetting, victory), .keys = VICTORY_KEYS},
    {0},
};

/* All else that changes is on the sheets. */
static const Key STATE_KEYS[] = {{"", KEY_GROUP, 0, .keys = GOALS_KEYS}, {0}};

static const Key ARMY_KEYS[] = {
    {"", KEY_GROUP, offsetof(MedievalSheet, profile), .keys = MEDIEVAL_PROFILE_KEYS},
    {"", KEY_GROUP, offsetof(MedievalSheet, membership), .keys = MEMBERSHIP_KEYS},
    {0},
};

static const StepKind STEPS[] = {MEDIEVAL_STEPS(STEP_ENTRY)};

extern const struct CampaignHooks MEDIEVAL_CAMPAIGN;
extern const struct PaperHooks MEDIEVAL_PAPER;

const Ruleset medieval_ruleset = {
    .rulebooks = {&medieval_rulebook, &field_rulebook, &cards_rulebook, &company_rulebook, &war_rulebook},
    .field = &ON_THE_FIELD,
    .players = &cards_players,
    .dealer = &cards_dealer,
    .usual_turns = 12,
    .turns_are_cycles = true,
    .unit_keys = MEDIEVAL_UNIT_KEYS,
    .army_keys = ARMY_KEYS,
    .sheet_size = sizeof(MedievalSheet),
    .side_keys = MEDIEVAL_SIDE_KEYS,
    .side_size = sizeof(MedievalSide),
    .setting_keys = SETTING_KEYS,
    .setting_size = sizeof(MedievalSetting),
    .state_size = sizeof(Goals),
    .sheet_state_keys = MEDIEVAL_SHEET_STATE_KEYS,
    .state_keys = STATE_KEYS,
    .campaign = &MEDIEVAL_CAMPAIGN,
    .paper = &MEDIEVAL_PAPER,
    .reconcile = reconcile,
    .resolve_traits = resolve_traits,
    .label_of = label_of,
    .name_of = company_name,
    .muster_unit = muster_medieval_unit,
    .measure_unit = measure_medieval_unit,
    .muster_armies = muster_medieval_armies,
    .steps = STEPS,
    .step_count = COUNT_OF(STEPS),
    .table_steps = MEDIEVAL_TABLE_STEPS,
    .refuse = medieval_refusal,
    .obey = obey_medieval_order,
    .condition = condition,
    .conclude = tell_records,
    .forget_secrets = forget_secrets,
    .take_losses = mark_medieval_losses,
    .test_names = MEDIEVAL_TEST_NAMES,
    .call_test = call_medieval_test,
};

extern const struct Phrasebook medieval_phrases;
const System medieval_system = {&medieval_rulebook, &medieval_phrases, medieval_questions, &medieval_ruleset,
                                .miniatures = &MEDIEVAL_MINIATURES};
