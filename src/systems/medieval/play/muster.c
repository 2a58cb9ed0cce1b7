/* From a scenario's units to the battle's. */
#include "systems/medieval/play/play.h"

static TraitSet held_by(const Battle *battle, UnitId id)
{
    return sheet_of(battle, id)->profile.named_traits.set;
}

/* X3 */
static Bearing bearing_on(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    const Resolve *stated = &sheet_of(battle, id)->stated.resolve;
    Bearing bearing = {&rules_of(battle)->traits, held_by(battle, id), stated->from_friends, stated->from_enemies};
    for_each_unit (other_id, battle) {
        const Unit *other = &battle->units[other_id];
        if (!held_by(battle, other_id) || other_id == id || other->status != STATUS_STEADY || !is_on_field(unit))
            continue;
        bool friend = other->side == unit->side;
        *(friend ? &bearing.from_friends : &bearing.from_enemies) |=
            traits_reaching(bearing.book, held_by(battle, other_id), friend ? AUDIENCE_FRIENDS : AUDIENCE_ENEMIES,
                            gap_between(battle, id, other_id));
    }
    return bearing;
}

Troops troops_of(const Battle *battle, UnitId id)
{
    return troops_from(&sheet_of(battle, id)->profile, bearing_on(battle, id));
}

Length move_of(const Battle *battle, UnitId id, Pace pace)
{
    Troops unit = troops_of(battle, id);
    return troops_move(rules_of(battle), &unit, pace);
}

/* K3 */
Worth medieval_worth(const MedievalProfile *profile)
{
    if (profile->traits & BIT(MEDIEVAL_GENERAL))
        return WORTH_HEADQUARTERS;
    if (profile->grade >= VETERAN)
        return WORTH_ELITE;
    return weight_of(profile) >= WEIGHT_HEAVY ? WORTH_HEAVY : WORTH_COMMON;
}

/* Figures stand on their bases, up to four times as many abreast as deep. A great host is drawn smaller. */
static Length file_width(bool mounted)
{
    return mounted ? WHOLE(2.5) : WHOLE(2);
}

static Build build_of(const MedievalRules *rules, const MedievalProfile *profile)
{
    enum { FILES_TO_A_RANK = 4, MOST_RANKS = 5 };
    bool mounted = profile->arm != ARM_FOOT;
    int32_t ranks = 1;
    while (ranks < MOST_RANKS && ranks * ranks * FILES_TO_A_RANK < profile->mustered)
        ranks++;
    int32_t files = clamped(divide_up(profile->mustered, ranks), 2, MOST_RANKS * FILES_TO_A_RANK);
    return (Build){
        .width = files * file_width(mounted),
        .depth = greater(ranks * (mounted ? WHOLE(4) : WHOLE(2)), WHOLE(4)),
        .sight = rules->sight,
        .range = profile->armed ? profile->weapon.range : 0,
        .figure = mounted ? FIGURE_HORSE : FIGURE_FOOT,
        .worth = medieval_worth(profile),
        .infantry = !mounted,
        .man_sized = !mounted,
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
    sheet->shot.count = sheet->cut.count = 1;
    unit->mustered = profile->mustered;
    unit->build = build_of(rules_of(battle), profile);
    unit->build.baggage = sheet->membership.role == ROLE_TRANSPORT;

    if (profile->models > profile->mustered)
        object_to(reviewer, NOTE(M2_MORE_THAN_MUSTERED, id, NO_UNIT, profile->models, profile->mustered), "mustered");
    if (sheet->plan.has_goal && !field_contains(&battle->scenario->field, sheet->plan.to))
        object_to(reviewer, NOTE(M21_PLAN_OFF_THE_FIELD, id, NO_UNIT), "plan_to");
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
