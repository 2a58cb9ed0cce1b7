#include "engine/players/attack.h"

#include "engine/battle/command.h"
#include "engine/battle/move.h"
#include "engine/battle/score.h"
#include "engine/battle/shortcuts.h"
#include "engine/battle/sight.h"
#include "engine/players/convoy.h"

UnitId choose_opponent(Situation *situation)
{
    const Unit *unit = situation->unit;
    Length stride = greater(pace_of(situation, situation->id, PACE_RUN), ONE);
    UnitId best = NO_UNIT;
    int64_t least = INT64_MAX;
    UnitSet near;
    units_near(situation->view.battle, !unit->side, unit->box.centre, 2 * stride + unit->box.radius, &near);
    for_each_enemy_in (id, near, situation->view) {
        const Unit *enemy = &situation->view.battle->units[id];
        if (enemy->status != STATUS_STEADY || !boxes_may_be_within(&unit->box, &enemy->box, 2 * stride))
            continue;
        Point at = box_local(&unit->box, enemy->box.centre);
        Length way =
            distance((Point){0}, at) + magnitude(at.x) / 2 + greater(-at.y, 0) + enemy->contact_count * stride * 3 / 2;
        Decimal edge = greater(situation->clear_advantage, 1);
        int64_t cost = (int64_t)way * 4 * edge / stride - clamped(charge_prospect(situation, id), -2 * edge, 2 * edge);
        if (cost < least) {
            least = cost;
            best = id;
        }
    }
    return best != NO_UNIT ? best : pick_target(situation, AIM_NEAREST, BY_ANY_MEANS);
}

/* An objective that the side needs it on, and that it has time to reach; or NULL. */
static const Objective *objective_to_take(const Situation *situation, bool has_opponent)
{
    const Battle *battle = situation->view.battle;
    const Box *box = &situation->unit->box;
    Length range = objective_range(battle);
    int32_t moves = has_opponent ? 1 : turns_left(battle) + 1;
    if (battle->scenario->objective_count == 0 || (has_opponent && turns_left(battle) > 0))
        return NULL;
    int64_t least = (int64_t)pace_of(situation, situation->id, top_pace(battle)) * moves + range;
    const Objective *best = NULL;
    for (const Objective *objective = battle->scenario->objectives;
         objective < battle->scenario->objectives + battle->scenario->objective_count; objective++) {
        Length away = box_distance_to(box, objective->at);
        if (away < least && (away <= range || objective_holder(situation->view, objective) != situation->unit->side)) {
            least = away;
            best = objective;
        }
    }
    return best;
}

/* The last unit on an objective that is worth twice itself stays there, unless it was told otherwise or the enemy is
 * near enough to fight. */
static bool is_left_on_objective(const Situation *situation)
{
    const Battle *battle = situation->view.battle;
    const Unit *unit = situation->unit;
    if (has_given_plan(&battle->roles[situation->id]))
        return false;
    for (int32_t index = 0; index < battle->scenario->objective_count; index++) {
        const Objective *objective = &battle->scenario->objectives[index];
        if (objective->points < 2 * (int64_t)unit->points ||
            !is_at_objective(&unit->box, objective, objective_range(battle)))
            continue;
        bool is_last = true;
        for_each_of_side (id, battle, unit->side)
            is_last &= id == situation->id || battle->units[id].status != STATUS_STEADY ||
                       battle->units[id].host != NO_UNIT ||
                       !is_at_objective(&battle->units[id].box, objective, objective_range(battle));
        if (is_last)
            return !has_enemy_within(situation, 2 * unit->build.reach);
    }
    return false;
}

/* Hiding is not given up for a mere march until the fighting begins, or half the battle is gone. */
static bool lies_in_wait(const Situation *situation)
{
    const Battle *battle = situation->view.battle;
    return situation->unit->hidden && !has_given_plan(&battle->roles[situation->id]) &&
           2 * battle->state->turn < battle->scenario->turns && !battle_is_joined(battle, situation->unit->side);
}

static NoteId fight_on(Situation *situation, Order *order, bool *moves)
{
    const Battle *battle = situation->view.battle;
    const Box *box = &situation->unit->box;
    UnitId enemy = choose_opponent(situation);
    int64_t can_go = (int64_t)pace_of(situation, situation->id, top_pace(battle)) * (turns_left(battle) - 1) +
                     pace_of(situation, situation->id, PACE_RUN);
    bool has_opponent = enemy != NO_UNIT && battle->units[enemy].status == STATUS_STEADY && turns_left(battle) > 0 &&
                        box_gap(box, &battle->units[enemy].box) < can_go;
    const Objective *objective = objective_to_take(situation, has_opponent);
    if (objective) {
        *moves = !is_at_objective(box, objective, objective_range(battle) * 3 / 4) &&
                 go_to(situation, objective->at, top_pace(battle), order) && straighten(situation, order);
        return H12_TAKE_OBJECTIVE;
    }
    /* Light troops wait until a friend has stopped whoever would sweep them away. */
    if (has_opponent && situation->unit->build.light && is_free(&battle->units[enemy]) &&
        charge_prospect(situation, enemy) < -2 * situation->clear_advantage &&
        battle_is_joined(battle, situation->unit->side)) {
        *moves = meet_threat(situation, order);
        return H12_STAND;
    }
    *moves = close_with(situation, enemy, order);
    return H12_CLOSE_IN;
}

/* Shooters go at most a march before their wing until they are in range, and there they let it pass through them. */
static NoteId find_a_shot(Situation *situation, const BattleLine *line, Order *order, bool *moves)
{
    const Unit *unit = situation->unit;
    if (has_a_shot(situation))
        return H12_SHOOT;
    UnitId id = pick_target(situation, AIM_NEAREST_FREE, BY_ANY_MEANS);
    if (id == NO_UNIT && !line->is_formed)
        return fight_on(situation, order, moves);
    if (id == NO_UNIT) {
        *moves = keep_station(situation, line, order);
        return H12_ADVANCE;
    }
    const Box *enemy = &situation->view.battle->units[id].box;
    Length gap = box_gap(&unit->box, enemy);
    Length march = pace_of(situation, situation->id, PACE_MARCH);
    Length way = gap - unit->build.range * 3 / 4;
    if (way <= 0 && angle_off_front(&unit->box, enemy) > 45 && face_the_enemy(situation, order)) {
        *moves = straighten(situation, order);
        return H12_FIND_A_SHOT;
    }
    Point heading = direction_between(unit->box.centre, enemy->centre);
    if (way > 0 && line->is_formed && line->errand == ERRAND_ATTACK) {
        /* It keeps its lane, or it would end across a neighbour's path. */
        if (magnitude(turn_between(line->frame.facing, bearing(unit->box.centre, enemy->centre))) <= 45)
            heading = line->frame.ahead;
        way = lesser(way, line->reach + march - box_local(&line->frame, unit->box.centre).y);
        if (way < unit->box.half_depth)
            return H12_ADVANCE;
    }
    way = way > 0 ? way : lesser(march, gap / 2); /* its line of fire is blocked */
    Point goal = point_along(unit->box.centre, heading, way + unit->box.half_depth / 2);
    goal = without_needless_turn(&unit->box, goal, 0);
    *order = (Order){ORDER_MOVE, situation->id, .to = nearest_on_field(&situation->view.battle->scenario->field, goal),
                     .pace = gap - march <= unit->build.range ? PACE_MARCH : PACE_RUN};
    *moves = straighten(situation, order) || close_with(situation, id, order);
    return H12_FIND_A_SHOT;
}

bool give_way(const Situation *situation, UnitId id, Order *order)
{
    enum { SHARPEST = 120, STEP = 30 };
    const Battle *battle = situation->view.battle;
    const Box *box = &situation->unit->box;
    const Unit *enemy = &battle->units[id];
    Length full = pace_of(situation, situation->id, top_pace(battle));
    Length furthest = enemy->build.reach;
    for (int32_t turn = -SHARPEST; turn <= SHARPEST && situation->unit->build.figure != FIGURE_FOOT; turn += STEP) {
        Length length = battle->ruleset->field->allowance(battle, situation->id, full, GOING_OPEN, magnitude(turn));
        Angle heading = angle_normal(box->facing + turn);
        Point place = point_along(box->centre, direction_of(heading), greater(length, 0));
        Box end = box_moved(box, nearest_on_field(&battle->scenario->field, place), heading);
        if (box_gap(&end, &enemy->box) > furthest) {
            furthest = box_gap(&end, &enemy->box);
            *order = (Order){ORDER_MOVE, situation->id, .to = end.centre, .pace = top_pace(battle)};
        }
    }
    return furthest > enemy->build.reach && straighten(situation, order);
}

NoteId move_to_attack(Situation *situation, const BattleLine *line, Order *order, bool *moves)
{
    const Battle *battle = situation->view.battle;
    if (lies_in_wait(situation))
        return H12_STAND;
    if (is_left_on_objective(situation))
        return H12_TAKE_OBJECTIVE;
    if (fights_from_afar(situation->unit) && !has_yet_to_feign(situation))
        return find_a_shot(situation, line, order, moves);
    if (head_off_convoy(situation, order)) {
        *moves = true;
        return H12_CLOSE_IN;
    }
    if (!line->is_formed || (turns_left(battle) < 2 && battle->scenario->objective_count > 0))
        return fight_on(situation, order, moves);
    *moves = keep_station(situation, line, order);
    if (!*moves && line->goes_round)
        return fight_on(situation, order, moves);
    return line->errand == ERRAND_SUPPORT ? H12_FOLLOW : line->errand == ERRAND_OUTFLANK ? H12_GO_ROUND : H12_ADVANCE;
}

bool is_held_back(const Situation *situation)
{
    return lies_in_wait(situation) || is_left_on_objective(situation);
}
