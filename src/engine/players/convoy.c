#include "engine/players/convoy.h"

#include "engine/battle/deployment.h"
#include "engine/battle/score.h"
#include "engine/players/line.h"

static const Goal *convoy_goal(const Battle *battle, int32_t side)
{
    const Goal *goal = NULL;
    for (int32_t nth = 0; (goal = side_goal(battle, side, nth)); nth++)
        if (goal->kind == GOAL_LEAVE && goal->unit != NO_UNIT)
            break;
    return goal;
}

UnitId convoy_of(const Battle *battle, int32_t side)
{
    const Goal *goal = convoy_goal(battle, side);
    return goal ? unit_body(battle, goal->unit) : NO_UNIT;
}

static UnitId convoy_in_sight(const Situation *situation)
{
    const Goal *goal = convoy_goal(situation->view.battle, !situation->unit->side);
    const Unit *unit = goal ? view_unit(situation->view, goal->unit) : NULL;
    return unit && is_on_field(unit) ? unit_body(situation->view.battle, goal->unit) : NO_UNIT;
}

static bool is_open_to_charge(const Situation *situation, const Box *box)
{
    for_each_enemy (id, situation->view, situation->unit->side) {
        const Unit *enemy = &situation->view.battle->units[id];
        if (is_free(enemy) && !is_fixture(enemy) && boxes_within(box, &enemy->box, enemy->build.reach))
            return true;
    }
    return false;
}

static bool has_escort(const Situation *situation)
{
    const Battle *battle = situation->view.battle;
    for_each_of_side (id, battle, situation->unit->side)
        if (id != situation->id && battle->units[id].status == STATUS_STEADY && is_field_unit(&battle->units[id]))
            return true;
    return false;
}

bool steer_convoy(const Situation *situation, Point *goal)
{
    static const int32_t SWERVES[] = {0, 20, -20, 40, -40};
    const Battle *battle = situation->view.battle;
    const Box *box = &situation->unit->box;
    Length pace = pace_of(situation, situation->id, top_pace(battle));
    Length way = distance(box->centre, *goal);
    bool has_time = way <= (int64_t)pace * (turns_left(battle) - 1);
    if (convoy_of(battle, situation->unit->side) != situation->id || way <= pace || !has_time)
        return true;
    for (int index = 0; index < COUNT_OF(SWERVES); index++) {
        Angle heading = angle_normal(bearing(box->centre, *goal) + SWERVES[index]);
        Box ahead = box_moved(box, point_along(box->centre, direction_of(heading), pace), heading);
        if (field_contains(&battle->field, ahead.centre) && !is_open_to_charge(situation, &ahead)) {
            *goal = index == 0 ? *goal : ahead.centre;
            return true;
        }
    }
    return is_open_to_charge(situation, box) || !has_escort(situation);
}

bool drive_convoy(View view, UnitId id, Order *order)
{
    const Goal *goal = convoy_goal(view.battle, view.side);
    Situation situation = view.battle->ruleset->players->situation_of(view, id);
    Point edge;
    if (!goal || !goal_place(view, goal, id, &edge))
        return false;
    *order = (Order){ORDER_SEND_TO_REAR, id};
    if (exit_refusal(view, id).id != NO_NOTE && !go_to(&situation, edge, PACE_RUN, order))
        *order = (Order){ORDER_HOLD, id};
    order->reason = NOTE(H12_BY_PLAN, id, NO_UNIT, H12_GO);
    return true;
}

bool charge_convoy(Situation *situation, Order *order)
{
    UnitId convoy = convoy_in_sight(situation);
    *order = (Order){ORDER_CHARGE, situation->id, convoy,
                     .reason = NOTE(H12_BY_PLAN, situation->id, NO_UNIT, H12_PRESS_HOME)};
    return convoy != NO_UNIT && can_reach(situation, convoy, BY_CHARGE) &&
           charge_prospect(situation, convoy) >= -situation->clear_advantage;
}

UnitId convoy_to_shoot(Situation *situation)
{
    UnitId convoy = convoy_in_sight(situation);
    return convoy != NO_UNIT && can_reach(situation, convoy, BY_SHOT) ? convoy : NO_UNIT;
}

/* Fewer than two of its side's regiments that could fight the convoy are nearer to that point. */
static bool is_best_placed(const Situation *situation, Point point)
{
    enum { WANTED = 2 };
    const Battle *battle = situation->view.battle;
    int32_t nearer = 0;
    for_each_of_side (id, battle, situation->unit->side) {
        const Unit *friend = &battle->units[id];
        nearer += is_free(friend) && is_field_unit(friend) && !fights_from_afar(friend) &&
                  distance_squared(friend->box.centre, point) < distance_squared(situation->unit->box.centre, point);
    }
    return nearer < WANTED;
}

bool head_off_convoy(const Situation *situation, Order *order)
{
    const Battle *battle = situation->view.battle;
    const Unit *unit = situation->unit;
    UnitId id = convoy_in_sight(situation);
    if (id == NO_UNIT)
        return false;
    const Unit *convoy = &battle->units[id];
    Segment path = {convoy->box.centre,
                    edge_point(&battle->field, convoy_goal(battle, !unit->side)->edge, convoy->box.centre)};
    if ((unit->build.reach <= convoy->build.reach && !is_best_placed(situation, path.to)) || !is_free(convoy) ||
        is_open_to_charge(situation, &unit->box))
        return false;
    /* About where it will be by the time that the unit can reach its path. */
    Length full = distance(path.from, path.to);
    int64_t aside = distance(unit->box.centre, segment_nearest(path, unit->box.centre));
    int64_t lead = convoy->build.reach + aside * convoy->build.reach / greater(unit->build.reach, 1);
    return go_to(situation, segment_point(path, lead < full ? (Length)lead : full, greater(full, 1)), PACE_NONE,
                 order) &&
           straighten(situation, order);
}
