#include "engine/battle/campaign.h"
#include "engine/wars/rules.h"
#include "systems/fantasy/paper.h"
#include "systems/fantasy/play/play.h"

static Length pace_length(const Battle *battle, UnitId id, Pace pace)
{
    Fighter unit = fighter_of(battle, id);
    return pace_distance(&unit, pace);
}

static Length allowance(const Battle *battle, UnitId id, Length length, Going going, int32_t degrees)
{
    if (going == GOING_OPEN && degrees == 0)
        return length;
    Fighter unit = fighter_of(battle, id);
    return distance_left(rules_of(battle), &unit, length, going, degrees);
}

static Pace shooting_pace(const Battle *battle, UnitId id)
{
    Fighter unit = fighter_of(battle, id);
    return fastest_shooting_pace(&unit);
}

static Length searching_range(const Battle *battle, UnitId id)
{
    Fighter searcher = fighter_of(battle, id);
    return search_range(&searcher);
}

static NoteId condition(const Battle *battle, UnitId id)
{
    return traits_of(battle, id) & BIT(FRENZY) ? F26_FRENZY : NO_NOTE;
}

/* What has changed in the profile takes effect, and what was won or lost in play stays so. */
static const char *resolve_traits(const void *rules, void *record)
{
    FantasySheet *sheet = record;
    const char *stranger = profile_resolve(&((const FantasyRules *)rules)->traits, &sheet->profile);
    Traits changed = sheet->profile.traits ^ sheet->listed;
    sheet->traits = (sheet->traits & ~changed) | (sheet->profile.traits & changed);
    sheet->listed = sheet->profile.traits;
    return stranger;
}

static const char *label_of(const Battle *battle, UnitId unit, Label label)
{
    return profile_label(&rules_of(battle)->traits, &sheet_of(battle, greater(unit, 0))->profile, label);
}

static bool has_halves(const Battle *battle, UnitId id)
{
    return has_monstrous_mount(&sheet_of(battle, id)->profile);
}

static const FieldRuleset ON_THE_FIELD = {
    .inch = ONE,
    .pace_length = pace_length,
    .allowance = allowance,
    .refuse_shot = shot_refusal,
    .shooting_pace = shooting_pace,
    .prospect = fantasy_prospect,
    .can_work = fantasy_can_work,
    .shot_worth = fantasy_shot_worth,
    .arcs = shooting_arcs,
    .quarry = quarry_of,
    .search_range = searching_range,
    .has_halves = has_halves,
    .running_exposes = true,
    .shoots_to_flank = true,
};

static const Key UNIT_KEYS[] = {
    {"", KEY_GROUP, offsetof(FantasySheet, profile), .keys = FANTASY_PROFILE_KEYS},
    {"aim", KEY_CHOICE, offsetof(FantasySheet, aim), .choices = (const char *const[]){"weaker", "rider", "mount", NULL},
     .sparse = true,
     .help = N_("Which it attacks, if its enemy has a monstrous mount. By default, the easier to kill (X4)")},
    {"", KEY_GROUP, offsetof(FantasySheet, membership), .keys = MEMBERSHIP_KEYS},
    {0},
};

typedef struct FantasySide {
    Companies companies;
    Dispositions dispositions;
} FantasySide;

static const Key SIDE_KEYS[] = {
    {"", KEY_GROUP, offsetof(FantasySide, companies), .keys = COMPANIES_KEYS},
    {"", KEY_GROUP, offsetof(FantasySide, dispositions), .keys = DISPOSITIONS_KEYS},
    {0},
};

static const Key SETTING_KEYS[] = {
    {"night", KEY_FLAG, offsetof(FantasySetting, night), .help = N_("The battle is fought in the dark (F60)")},
    {"lit", KEY_FLAG, offsetof(FantasySetting, lit), .help = N_("At night, every unit has light to see by (F60)")},
    {"", KEY_GROUP, offsetof(FantasySetting, army_morale), .keys = ARMY_MORALE_KEYS},
    {"", KEY_GROUP, offsetof(FantasySetting, victory), .keys = VICTORY_KEYS},
    {0},
};

static const Key ARMY_KEYS[] = {
    {"", KEY_GROUP, offsetof(FantasySheet, profile), .keys = FANTASY_PROFILE_KEYS},
    {"", KEY_GROUP, offsetof(FantasySheet, membership), .keys = MEMBERSHIP_KEYS},
    {0},
};

static const StepKind STEPS[] = {FANTASY_STEPS(STEP_ENTRY)};

static int32_t all_wounds(const Battle *battle, UnitId id)
{
    return sheet_of(battle, id)->wounds + sheet_of(battle, id)->mount_wounds;
}

/* F70 */
static const TraitNames *veteran_traits(const void *settings, bool fights_from_afar)
{
    const FantasyRules *rules = settings;
    return fights_from_afar ? &rules->shooters_earn : &rules->fighters_earn;
}

static const CampaignHooks IN_A_CAMPAIGN = {
    .broke = F12_BROKE, .destroyed = F30_DESTROYED, .veteran_traits = veteran_traits};

const Ruleset fantasy_ruleset = {
    .rulebooks = {&fantasy_rulebook, &field_rulebook, &cards_rulebook, &company_rulebook, &war_rulebook},
    .field = &ON_THE_FIELD,
    .players = &cards_players,
    .dealer = &cards_dealer,
    .usual_turns = 6,
    .unit_keys = UNIT_KEYS,
    .army_keys = ARMY_KEYS,
    .sheet_size = sizeof(FantasySheet),
    .side_keys = SIDE_KEYS,
    .side_size = sizeof(FantasySide),
    .setting_keys = SETTING_KEYS,
    .setting_size = sizeof(FantasySetting),
    .state_size = sizeof(FantasyState),
    .sheet_state_keys = FANTASY_SHEET_KEYS,
    .state_keys = FANTASY_STATE_KEYS,
    .campaign = &IN_A_CAMPAIGN,
    .paper = &FANTASY_PAPER,
    .reconcile = reconcile_fantasy,
    .resolve_traits = resolve_traits,
    .label_of = label_of,
    .name_of = company_name,
    .muster_unit = muster_fantasy_unit,
    .measure_unit = measure_fantasy_unit,
    .muster_armies = muster_fantasy_armies,
    .steps = STEPS,
    .step_count = COUNT_OF(STEPS),
    .table_steps = FANTASY_TABLE_STEPS,
    .refuse = fantasy_refusal,
    .obey = obey_fantasy_order,
    .condition = condition,
    .wounds = all_wounds,
    .forget_secrets = forget_unseen_falls,
    .take_losses = take_fantasy_losses,
    .take_hits = take_fantasy_hits,
    .test_names = FANTASY_TEST_NAMES,
    .call_test = call_fantasy_test,
};

extern const struct Phrasebook fantasy_phrases;
extern const struct Question *const fantasy_questions[];
extern const struct Miniatures fantasy_miniatures;
const System fantasy_system = {&fantasy_rulebook,
                               &fantasy_phrases,
                               fantasy_questions,
                               &fantasy_ruleset,
                               .is_usual = true,
                               .reads_rosters = true,
                               .miniatures = &fantasy_miniatures};
