/* Weighing up enemies, and choosing among them. */
#include "engine/players/tactics.h"

#include "engine/battle/presence.h"
#include "engine/battle/score.h"
#include "engine/battle/shortcuts.h"

static const int64_t UNSUITED = INT64_MAX;
static const int64_t LAST_RESORT = INT64_C(1) << 50;

typedef struct RankedTarget {
    int64_t rank; /* lower is better */
    UnitId id;
} RankedTarget;

bool has_enemy_within(const Situation *situation, Length range)
{
    const Box *box = &situation->unit->box;
    View view = situation->view;
    UnitSet near;
    units_near(view.battle, !situation->unit->side, box->centre, box->radius + range, &near);
    for_each_enemy_in (id, near, view)
        if (boxes_may_be_within(box, &view.battle->units[id].box, range))
            return true;
    return false;
}

bool might_charge(const Situation *situation)
{
    return is_free(situation->unit) && situation->unit->build.figure != FIGURE_MACHINE &&
           has_enemy_within(situation, charge_length(situation->view.battle, situation->id));
}

/* An enemy that is fleeing, or already has its hands full, is the better prey for it. */
Decimal charge_prospect(const Situation *situation, UnitId enemy_id)
{
    const Battle *battle = situation->view.battle;
    const Unit *enemy = &battle->units[enemy_id];
    Decimal edge = situation->clear_advantage;
    if (enemy->status == STATUS_FLEEING)
        return edge;
    Face face = box_face_toward(&enemy->box, situation->unit->box.centre);
    return battle->ruleset->field->prospect(battle, situation->id, enemy_id, face) + (is_engaged(enemy) ? 2 * edge : 0);
}

bool is_held_in_front(const Unit *enemy)
{
    for_each_contact (contact, enemy)
        if (contact->face == FACE_FRONT)
            return true;
    return false;
}

bool cannot_be_stopped(const Situation *situation, UnitId enemy)
{
    const Battle *battle = situation->view.battle;
    Face face = box_face_toward(&situation->unit->box, battle->units[enemy].box.centre);
    return battle->ruleset->field->prospect(battle, enemy, situation->id, face) >= situation->clear_advantage;
}

UnitId threat_to(const Situation *situation)
{
    if (situation->unit->hidden)
        return NO_UNIT;
    View view = situation->view;
    const Box *box = &situation->unit->box;
    UnitSet near;
    units_near(view.battle, !situation->unit->side, box->centre, box->radius + longest_reach(view.battle), &near);
    for_each_enemy_in (id, near, view) {
        const Unit *enemy = &view.battle->units[id];
        if (is_free(enemy) && boxes_within(&enemy->box, box, enemy->build.reach) && cannot_be_stopped(situation, id))
            return id;
    }
    return NO_UNIT;
}

/* X8 */
static bool is_wanted_dead(const Situation *situation, UnitId enemy)
{
    const Goal *goal = NULL;
    for (int32_t nth = 0; (goal = side_goal(situation->view.battle, situation->unit->side, nth)); nth++)
        if (goal->kind == GOAL_KILL && goal->unit == enemy)
            return true;
    return false;
}

static UnitId chief_of_the_enemy(const Situation *situation)
{
    UnitId chief = NO_UNIT;
    int64_t most = -1;
    bool has_goals = side_goal(situation->view.battle, situation->unit->side, 0) != NULL;
    View view = situation->view;
    for_each_of_side (id, view.battle, !situation->unit->side) {
        const Unit *enemy = &view.battle->units[id];
        if (!is_on_field(enemy) || !view_knows(view, id))
            continue;
        int64_t worth = enemy->points + (enemy->build.general ? INT64_C(1) << 32 : 0);
        worth += has_goals && is_wanted_dead(situation, id) ? INT64_C(1) << 33 : 0;
        if (worth > most) {
            most = worth;
            chief = unit_body(view.battle, id);
        }
    }
    return chief;
}

/* Nobody sets off after the fleeing while a steady enemy is in sight. */
static int64_t rank_by_distance(Point reference, const Unit *enemy, Means means)
{
    return distance_squared(reference, enemy->box.centre) +
           (means == BY_ANY_MEANS && enemy->status == STATUS_FLEEING ? LAST_RESORT : 0);
}

static bool ranks_by_distance(Aim aim)
{
    return aim != AIM_COSTLIEST && aim != AIM_WARD_ATTACKER && aim != AIM_BLOCKER && aim != AIM_BEST_ODDS &&
           aim != AIM_NEAREST_FREE;
}

static inline int64_t rank_of(const Situation *situation, Aim aim, Point reference, UnitId id, Means means)
{
    const Box *box = &situation->unit->box;
    const Unit *enemy = &situation->view.battle->units[id];
    int64_t nearness = distance_squared(box->centre, enemy->box.centre);
    switch (aim) {
    case AIM_COSTLIEST:
        return -(int64_t)enemy->points;
    case AIM_WARD_ATTACKER:
        return contact_with(situation->ward, id) ? nearness : UNSUITED;
    case AIM_NEAREST_FREE:
        return is_free(enemy) ? nearness : UNSUITED;
    case AIM_BLOCKER:
        return segment_enters_box((Segment){box->centre, reference}, &enemy->box, 2 * box->radius) ? nearness
                                                                                                   : UNSUITED;
    case AIM_BEST_ODDS:
        if (!boxes_may_be_within(box, &enemy->box, pace_of(situation, situation->id, PACE_RUN) * 3 / 2))
            return LAST_RESORT + nearness;
        /* A charge aslant tears the line, so it must be worth more. */
        return (charge_turn(box, &enemy->box) > 0 ? situation->clear_advantage / 2 : 0) -
               (int64_t)charge_prospect(situation, id);
    default:
        return rank_by_distance(reference, enemy, means);
    }
}

bool can_reach(Situation *situation, UnitId target, Means means)
{
    if (means == BY_ANY_MEANS)
        return true;
    const Ruleset *ruleset = situation->view.battle->ruleset;
    Order order = {means == BY_CHARGE ? ORDER_CHARGE : ORDER_SHOOT, situation->id, target};
    bool prompted = view_prompt(situation->view) != NULL;
    if (means == BY_CHARGE && prompted)
        return is_legal(situation->view, &order);
    if (means == BY_CHARGE)
        return plot_charge(situation->view, situation->id, target, charge_length(situation->view.battle, situation->id),
                           &(Charge){0})
                   .id == NO_NOTE;
    for (int flank = 0; ruleset->field->refuse_shot && flank <= situation->unit->build.wheels; flank++) {
        order.flank = situation->flank_shot = flank;
        /* Before the shooting, the question is only whether there would be a shot. */
        if (prompted && situation->prompt == PROMPT_SHOOTING
                ? is_legal(situation->view, &order)
                : ruleset->field->refuse_shot(situation->view, &order).id == NO_NOTE)
            return true;
    }
    return false;
}

/* The best of the enemies within `range` of a point, and perhaps of some beyond. */
static RankedTarget best_near(const Situation *situation, Aim aim, Point reference, Point point, Length range)
{
    View view = situation->view;
    UnitSet near;
    units_near(view.battle, !situation->unit->side, point, range, &near);
    RankedTarget best = {UNSUITED, NO_UNIT};
    bool is_plain = ranks_by_distance(aim);
    for_each_enemy_in (id, near, view) {
        int64_t rank = is_plain ? rank_by_distance(reference, &view.battle->units[id], BY_ANY_MEANS)
                                : rank_of(situation, aim, reference, id, BY_ANY_MEANS);
        if (rank < best.rank)
            best = (RankedTarget){rank, id};
    }
    return best;
}

/* Most aims favour the near, so the far need ranking only if nobody near will do. */
static UnitId best_in_sight(const Situation *situation, Aim aim, Point reference)
{
    enum { LIKELY_RANGE = WHOLE(24) };
    const Box *box = &situation->unit->box;
    if (aim == AIM_BLOCKER)
        return best_near(situation, aim, reference, segment_middle((Segment){box->centre, reference}),
                         distance(box->centre, reference) / 2 + 3 * box->radius)
            .id;
    if (situation->view.battle->shortcuts && ranks_by_distance(aim)) {
        RankedTarget best = best_near(situation, aim, reference, reference, LIKELY_RANGE);
        if (best.rank < (int64_t)LIKELY_RANGE * LIKELY_RANGE)
            return best.id;
    }
    return best_near(situation, aim, reference, reference, FAR_AWAY).id;
}

static UnitId best_in_reach(Situation *situation, Aim aim, Point reference, Means means)
{
    enum { MOST_TRIED = 6 };
    if (means == BY_CHARGE && situation->has_no_charge)
        return NO_UNIT;
    View view = situation->view;
    const Unit *unit = situation->unit;
    Length range = (means == BY_CHARGE ? charge_length(view.battle, situation->id) : unit->build.range) + TOUCHING;
    UnitSet near;
    units_near(view.battle, !unit->side, unit->box.centre, unit->box.radius + range, &near);
    RankedTarget best[MOST_TRIED + 1];
    int32_t count = 0;
    int32_t in_reach = 0;
    for_each_enemy_in (id, near, view) {
        const Unit *enemy = &view.battle->units[id];
        if ((means == BY_SHOT && is_engaged(enemy)) || !boxes_within(&unit->box, &enemy->box, range))
            continue;
        in_reach++;
        RankedTarget candidate = {rank_of(situation, aim, reference, id, means), id};
        int32_t place = count;
        for (; place > 0 && best[place - 1].rank > candidate.rank; place--)
            best[place] = best[place - 1];
        best[place] = candidate;
        count += count < MOST_TRIED && candidate.rank != UNSUITED;
    }
    for (int32_t index = 0; index < count; index++)
        if (can_reach(situation, best[index].id, means))
            return best[index].id;
    situation->has_no_charge |= means == BY_CHARGE && count == in_reach;
    return NO_UNIT;
}

UnitId pick_target(Situation *situation, Aim aim, Means means)
{
    if (aim == AIM_GENERAL) {
        UnitId chief = chief_of_the_enemy(situation);
        return chief != NO_UNIT && can_reach(situation, chief, means) ? chief : NO_UNIT;
    }
    /* The point that the aim measures from, or for AIM_BLOCKER the far end of the way. */
    Point reference = aim == AIM_NEAREST_TO_WARD                         ? situation->ward->box.centre
                      : aim == AIM_NEAREST_TO_GOAL || aim == AIM_BLOCKER ? situation->goal
                                                                         : situation->unit->box.centre;
    return means == BY_ANY_MEANS ? best_in_sight(situation, aim, reference)
                                 : best_in_reach(situation, aim, reference, means);
}

bool has_a_shot(Situation *situation)
{
    return situation->unit->build.range > 0 && pick_target(situation, AIM_NEAREST, BY_SHOT) != NO_UNIT;
}
