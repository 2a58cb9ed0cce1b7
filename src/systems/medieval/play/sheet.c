#include "systems/medieval/play/sheet.h"

#include "systems/medieval/play/play.h"

#define FLAG(type, field) #field, KEY_FLAG, offsetof(type, field)
#define COUNT(type, field, most) #field, KEY_INTEGER, offsetof(type, field), .max = (most)
#define UNIT(type, field) #field, KEY_INTEGER, offsetof(type, field), .min = NO_UNIT, .max = MAX_UNITS - 1
#define CHOICE(type, field, names) #field, KEY_CHOICE, offsetof(type, field), .choices = (names)
#define THREATS(field) #field, KEY_SET, offsetof(MedievalSheet, field), .choices = THREAT_NAMES

const Key MEDIEVAL_UNIT_KEYS[] = {
    {"", KEY_GROUP, offsetof(MedievalSheet, profile), .keys = MEDIEVAL_PROFILE_KEYS},
    {"", KEY_GROUP, offsetof(MedievalSheet, membership), .keys = MEMBERSHIP_KEYS},
    {PROVIDENCE_KEY(offsetof(MedievalSheet, providence)), .given_at = GIVEN_AT(MedievalSheet, has_providence),
     .help = N_("Heaven's favour or its wrath, in place of its side's (M14)")},
    {0},
};

static const Key PROVIDENCE_CHANGE_KEYS[] = {
    {COUNT(ProvidenceChange, cycle, MAX_TURNS), .min = 1, .required = true,
     .help = N_("The cycle from which it holds")},
    {PROVIDENCE_KEY(offsetof(ProvidenceChange, providence)), .required = true,
     .help = N_("The side's providence from then on")},
    {0},
};

const Key MEDIEVAL_SIDE_KEYS[] = {
    {"", KEY_GROUP, offsetof(MedievalSide, companies), .keys = COMPANIES_KEYS},
    {FLAG(MedievalSide, rite), .help = N_("It held a rite before the battle (M10)")},
    {PROVIDENCE_KEY(offsetof(MedievalSide, providence)), .help = N_("Heaven's favour or its wrath (M14)")},
    {"omens", KEY_LIST, offsetof(MedievalSide, changes), .max = MAX_PROVIDENCE_CHANGES,
     .size = sizeof(ProvidenceChange), .keys = &(const Key){"omen", KEY_RECORD, .keys = PROVIDENCE_CHANGE_KEYS},
     .count_at = offsetof(MedievalSide, change_count), .scope = SCOPE_PLACING,
     .help = N_("Changes of providence during the battle (M14)")},
    {"", KEY_GROUP, offsetof(MedievalSide, dispositions), .keys = DISPOSITIONS_KEYS},
    {0},
};

static const char *const TEMPTATION_NAMES[] = {"none", "valour", "duel", "flank", "pursuit", "plunder", NULL};
static const char *const LATE_NAMES[] = {"none", "move", "charge", "scorned", "hold", "plan", NULL};
static const char *const CHANNEL_NAMES[] = {"voice", "officer", "plan", NULL};

static const Key LATE_ORDER_KEYS[] = {
    {"bidding", KEY_CHOICE, offsetof(LateOrder, kind), .choices = LATE_NAMES},
    {UNIT(LateOrder, target)},
    {"to", KEY_POINT, offsetof(LateOrder, to), .max = MAX_FIELD_SIZE},
    {COUNT(LateOrder, facing, 359)},
    {FLAG(LateOrder, turns)},
    {0},
};

static const Key THIS_CYCLE_KEYS[] = {
    {COUNT(ThisCycle, falling, MAX_FIGURES)},
    {FLAG(ThisCycle, moved)},
    {FLAG(ThisCycle, advanced)},
    {FLAG(ThisCycle, evaded)},
    {FLAG(ThisCycle, beaten)},
    {FLAG(ThisCycle, pursued)},
    {FLAG(ThisCycle, won_round)},
    {FLAG(ThisCycle, heeded)},
    {0},
};

static const Key LOSS = {"lost", KEY_INTEGER, .max = MAX_FIGURES};

#define WINDOW(field) \
    KEY_LIST, offsetof(MedievalSheet, field) + offsetof(LossWindow, lost), \
        .max = LONGEST_WINDOW, .size = sizeof(int32_t), .keys = &LOSS, \
        .count_at = offsetof(MedievalSheet, field) + offsetof(LossWindow, count)

const Key MEDIEVAL_SHEET_STATE_KEYS[] = {
    {"", KEY_GROUP, offsetof(MedievalSheet, membership), .keys = MEMBERSHIP_STATE_KEYS},
    {CHOICE(MedievalSheet, stage, STAGE_NAMES)},
    {"shot_losses", WINDOW(shot_losses)},
    {"melee_losses", WINDOW(melee_losses)},
    {"news", KEY_SET, offsetof(MedievalSheet, new_threats), .choices = THREAT_NAMES},
    {THREATS(threats)},
    {THREATS(faced)},
    {FLAG(MedievalSheet, shaken)},
    {FLAG(MedievalSheet, surrounded)},
    {FLAG(MedievalSheet, demoralised)},
    {FLAG(MedievalSheet, failed_before)},
    {FLAG(MedievalSheet, leader_fallen)},
    {FLAG(MedievalSheet, squire_fallen)},
    {FLAG(MedievalSheet, sated)},
    {FLAG(MedievalSheet, giving_way)},
    {COUNT(MedievalSheet, resisting, MAX_FIGURES)},
    {COUNT(MedievalSheet, fled_cycles, MAX_TURNS)},
    {COUNT(MedievalSheet, fit_from, 2 * MAX_TURNS)},
    {COUNT(MedievalSheet, fights_won, (MAX_TURNS * MAX_CONTACTS))},
    {COUNT(MedievalSheet, volleys_shot, MAX_VOLLEYS)},
    {UNIT(MedievalSheet, last_beaten)},
    {UNIT(MedievalSheet, quarry)},
    {"lure", KEY_CHOICE, offsetof(MedievalSheet, temptation), .choices = TEMPTATION_NAMES},
    {CHOICE(MedievalSheet, channel, CHANNEL_NAMES)},
    {"late_order", KEY_RECORD, offsetof(MedievalSheet, late), .keys = LATE_ORDER_KEYS},
    {"doings", KEY_RECORD, offsetof(MedievalSheet, this_cycle), .keys = THIS_CYCLE_KEYS},
    {"stated", KEY_RECORD, offsetof(MedievalSheet, stated), .keys = COMPOSURE_KEYS,
     .given_at = GIVEN_AT(MedievalSheet, is_all_stated)},
    {0},
};

/* From a scenario's units to the battle's. */

static TraitSet held_by(const Battle *battle, UnitId id)
{
    return sheet_of(battle, id)->profile.named_traits.set;
}

/* X3 */
static ActiveTraits traits_acting_on(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    const Morale *stated = &sheet_of(battle, id)->stated.morale;
    ActiveTraits active = {&rules_of(battle)->traits, held_by(battle, id), stated->from_friends, stated->from_enemies};
    for_each_unit (other_id, battle) {
        const Unit *other = &battle->units[other_id];
        TraitSet auras = sheet_of(battle, other_id)->profile.named_traits.auras;
        if (!auras || other_id == id || other->status != STATUS_STEADY || !is_on_field(unit))
            continue;
        bool friend = other->side == unit->side;
        *(friend ? &active.from_friends : &active.from_enemies) |= traits_reaching(
            active.book, auras, friend ? AUDIENCE_FRIENDS : AUDIENCE_ENEMIES, gap_between(battle, id, other_id));
    }
    return active;
}

Troops troops_of(const Battle *battle, UnitId id)
{
    return troops_from(&sheet_of(battle, id)->profile, traits_acting_on(battle, id));
}

int32_t volleys_left(const Battle *battle, UnitId id)
{
    const MedievalSheet *sheet = sheet_of(battle, id);
    const Missile *weapon = &sheet->profile.weapon;
    int32_t supply = weapon->volleys > 0 ? weapon->volleys : rules_of(battle)->volleys[weapon->kind];
    return !sheet->profile.armed ? 0 : supply == 0 ? ENDLESS_VOLLEYS : greater(supply - sheet->volleys_shot, 0);
}

/* K3 */
static Worth medieval_worth(const MedievalProfile *profile)
{
    if (profile->traits & BIT(MEDIEVAL_GENERAL))
        return WORTH_HEADQUARTERS;
    if (profile->grade >= VETERAN)
        return WORTH_ELITE;
    return weight_of(profile) >= WEIGHT_HEAVY ? WORTH_HEAVY : WORTH_COMMON;
}

/* In simulated battles, these do worse for hanging back to shoot than with no weapon at all. */
static bool is_shock(const MedievalProfile *profile)
{
    if (weight_of(profile) == WEIGHT_LIGHT)
        return profile->weapon.kind == MISSILE_THROWN && profile->arm == ARM_FOOT;
    return weight_of(profile) >= WEIGHT_HEAVY || profile->weapon.kind != MISSILE_OTHER || profile->arm != ARM_FOOT;
}

/* Figures stand on their bases, up to four times as many abreast as deep. A great host is drawn smaller. */
static Build build_of(const MedievalRules *rules, const MedievalProfile *profile)
{
    enum { FILES_TO_A_RANK = 4, MOST_RANKS = 5 };
    bool mounted = profile->arm != ARM_FOOT;
    int32_t ranks = 1;
    while (ranks < MOST_RANKS && ranks * ranks * FILES_TO_A_RANK < profile->mustered)
        ranks++;
    int32_t files = clamped(divide_up(profile->mustered, ranks), 2, MOST_RANKS * FILES_TO_A_RANK);
    return (Build){
        .width = files * (mounted ? WHOLE(2.5) : WHOLE(2)),
        .depth = greater(ranks * (mounted ? WHOLE(4) : WHOLE(2)), WHOLE(4)),
        .sight = rules->sight,
        .figure = mounted ? FIGURE_HORSE : FIGURE_FOOT,
        .worth = medieval_worth(profile),
        .infantry = !mounted,
        .man_sized = !mounted,
        .light = weight_of(profile) == WEIGHT_LIGHT,
        .shock = is_shock(profile),
        .wheels = mounted,
        .general = profile->traits & BIT(MEDIEVAL_GENERAL),
    };
}

void muster_medieval_unit(Battle *battle, UnitId id, const Reviewer *reviewer)
{
    Unit *unit = &battle->units[id];
    MedievalSheet *sheet = sheet_of(battle, id);
    MedievalProfile *profile = &sheet->profile;
    medieval_profile_complete(profile);
    sheet->last_beaten = sheet->quarry = sheet->late.target = NO_UNIT;
    unit->models = profile->models;
    sheet->shot_losses.count = sheet->melee_losses.count = 1;
    unit->mustered = profile->mustered;
    unit->build = build_of(rules_of(battle), profile);
    unit->build.range = volleys_left(battle, id) > 0 ? profile->weapon.range : 0;
    unit->build.baggage = sheet->membership.role == ROLE_TRANSPORT;

    if (profile->models > profile->mustered)
        object_to(reviewer, NOTE(M2_MORE_THAN_MUSTERED, id, NO_UNIT, profile->models, profile->mustered), "mustered");
}

void muster_medieval_armies(Battle *battle, const Reviewer *reviewer)
{
    UnitId commanders[SIDES] = {NO_UNIT, NO_UNIT};
    for_each_unit (id, battle) {
        const Unit *unit = &battle->units[id];
        if (unit->build.general && commanders[unit->side] != NO_UNIT)
            object_to(reviewer, NOTE(M21_SECOND_COMMANDER, id, commanders[unit->side]), "traits");
        else if (unit->build.general)
            commanders[unit->side] = id;
    }
    muster_goals(battle, &((const MedievalSetting *)battle->scenario->setting)->victory, reviewer);
    muster_companies(battle, reviewer);
}
