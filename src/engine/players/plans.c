/* H12: what each part of a plan comes to, for one unit. */
#include "engine/players/plans.h"

#include "engine/battle/command.h"
#include "engine/battle/deployment.h"
#include "engine/battle/vantage.h"
#include "engine/battle/wings.h"
#include "engine/field/sight.h"
#include "engine/players/attack.h"
#include "engine/players/characters.h"
#include "engine/players/convoy.h"
#include "engine/players/siege.h"

Intent intent_in_force(const Battle *battle, UnitId id)
{
    Intent intent = battle->roles[id].plan.intent;
    return intent == INTENT_NONE ? INTENT_ATTACK : intent;
}

static Note by_plan(const Situation *situation, NoteId deed)
{
    return NOTE(H12_BY_PLAN, situation->id, NO_UNIT, deed);
}

/* Charges. */

bool plan_allows_pursuit(const Situation *situation)
{
    Errand errand = errand_of(situation->view.battle, situation->id);
    return (errand == ERRAND_ATTACK || errand == ERRAND_OUTFLANK) && !has_yet_to_feign(situation);
}

static bool sees_fresh_riders(const Situation *situation)
{
    for_each_enemy (id, situation->view, situation->unit->side) {
        const Unit *enemy = &situation->view.battle->units[id];
        if (enemy->build.figure == FIGURE_HORSE && is_free(enemy) && !fights_from_afar(enemy) &&
            enemy->models == enemy->mustered)
            return true;
    }
    return false;
}

/* A unit that holds strikes only at an enemy whom a friend has stopped, and whom it can reach from its ground. It
 * does not leave an obstacle for him, nor come down off a hill while there are riders to catch it below. */
static bool comes_up_to_post(const Situation *situation, const Unit *enemy)
{
    const Battle *battle = situation->view.battle;
    const Box *box = &situation->unit->box;
    return is_engaged(enemy) && box_distance_to(&enemy->box, battle->roles[situation->id].post) <= 2 * box->radius &&
           !obstacle_before(battle, box, enemy->box.centre) && !mans_defences(battle, situation->id) &&
           (enemy->elevation >= situation->unit->elevation || !sees_fresh_riders(situation));
}

/* Whoever is in melee with a friend, or within his own charge of one. */
static bool presses_the_line(const Situation *situation, const Unit *enemy)
{
    const Battle *battle = situation->view.battle;
    for_each_of_side (id, battle, situation->unit->side)
        if (holds_ground(&battle->units[id]) && boxes_within(&enemy->box, &battle->units[id].box, enemy->build.reach))
            return true;
    return false;
}

static bool is_going_round(const Situation *situation)
{
    BattleLine line;
    line.phase = -1;
    find_line(situation, &line);
    return line.goes_round;
}

bool plan_allows_charge(const Situation *situation, UnitId enemy_id)
{
    const Battle *battle = situation->view.battle;
    const Unit *enemy = &battle->units[enemy_id];
    const Box *box = &situation->unit->box;
    switch (errand_of(battle, situation->id)) {
    case ERRAND_STAND:
        return plan_stage(battle, situation->id) == PLAN_ACTING && comes_up_to_post(situation, enemy);
    case ERRAND_GO:
        return segment_enters_box((Segment){box->centre, battle->roles[situation->id].plan.to}, &enemy->box,
                                  2 * box->radius);
    case ERRAND_OUTFLANK:
        return !is_free(enemy) || box_face_toward(&enemy->box, box->centre) != FACE_FRONT || !is_going_round(situation);
    case ERRAND_FLEE:
        return false;
    case ERRAND_SUPPORT:
        return presses_the_line(situation, enemy);
    default:
        return !has_yet_to_feign(situation);
    }
}

bool charge_by_plan(Situation *situation, Order *order)
{
    if (is_fixture(situation->unit) || !might_charge(situation))
        return false;
    if (charge_convoy(situation, order) && plan_allows_charge(situation, order->target))
        return true;
    *order = (Order){ORDER_CHARGE, situation->id, pick_target(situation, AIM_BEST_ODDS, BY_CHARGE)};
    if (order->target == NO_UNIT || !plan_allows_charge(situation, order->target))
        return false;
    Decimal prospect = charge_prospect(situation, order->target);
    Decimal edge = situation->clear_advantage;
    bool stands = errand_of(situation->view.battle, situation->id) == ERRAND_STAND;
    bool is_fair = prospect >= (fights_from_afar(situation->unit) ? edge : -edge / 4);
    order->reason = by_plan(situation, stands ? H12_COUNTERCHARGE : is_fair ? H12_CHARGE : H12_PRESS_HOME);
    return is_fair || (!stands && !fights_from_afar(situation->unit) && prospect >= -3 * edge);
}

/* Moves. Each gives what the unit did, and leaves `order` alone if that was to stay. */

/* One that a melee has left askew faces as the rest of its line does, once nobody threatens it. */
static bool dress_on_neighbour(const Situation *situation, Order *order)
{
    enum { ASKEW = 45 };
    const Battle *battle = situation->view.battle;
    const Box *box = &situation->unit->box;
    Point post = battle->roles[situation->id].post;
    UnitId enemy = same_point(box->centre, post) ? NO_UNIT : nearest_enemy_of(battle, situation->id);
    if (enemy == NO_UNIT || boxes_within(box, &battle->units[enemy].box, 2 * box->radius))
        return false;
    for_each_of_side (id, battle, situation->unit->side) {
        const Unit *friend = &battle->units[id];
        if (is_free(friend) && same_point(friend->box.centre, battle->roles[id].post) &&
            points_within(post, friend->box.centre, 4 * box->radius) &&
            magnitude(turn_between(box->facing, friend->box.facing)) > ASKEW) {
            *order = (Order){ORDER_MOVE,         situation->id, .to = box->centre, .facing = friend->box.facing,
                             .pace = PACE_MARCH, .turns = true};
            return straighten(situation, order);
        }
    }
    return false;
}

static NoteId stand(Situation *situation, Order *order, bool *moves)
{
    const Battle *battle = situation->view.battle;
    const Unit *unit = situation->unit;
    Point post = battle->roles[situation->id].post;
    bool has_strayed = !points_within(unit->box.centre, post, 2 * unit->box.radius) ||
                       (!points_within(unit->box.centre, post, unit->box.half_width) &&
                        unit->elevation < elevation_at(&battle->scenario->field, post));
    if (!is_fixture(unit) && has_strayed && take_up_position(situation, post, PACE_NONE, order) &&
        straighten(situation, order)) {
        *moves = true;
        return H12_RETURN;
    }
    *moves = meet_threat(situation, order) || dress_on_neighbour(situation, order);
    return plan_stage(battle, situation->id) == PLAN_WAITING ? H12_WAIT : H12_STAND;
}

/* At the pace of the slowest that were sent with it. */
static bool go_to_goal(const Situation *situation, const BattleLine *line, Order *order)
{
    const Box *box = &situation->unit->box;
    Segment way = {box->centre, situation->view.battle->roles[situation->id].plan.to};
    Length full = distance(way.from, way.to);
    bool is_faster = pace_of(situation, situation->id, top_pace(situation->view.battle)) > line->step;
    Point stage = is_faster && full > line->step ? segment_point(way, line->step, full) : way.to;
    UnitId enemy = same_point(stage, way.to) ? nearest_enemy(situation->view, situation->unit->side, stage) : NO_UNIT;
    Pace pace = full <= pace_of(situation, situation->id, PACE_MARCH) / 2 ? PACE_MARCH : prudent_pace(situation, stage);
    *order = (Order){ORDER_MOVE, situation->id, .to = stage, .pace = pace, .turns = enemy != NO_UNIT};
    if (order->turns)
        order->facing = bearing(stage, situation->view.battle->units[enemy].box.centre);
    if (straighten(situation, order))
        return true;
    order->to = way.to;
    return straighten(situation, order);
}

static bool fall_back(Situation *situation, Order *order)
{
    const Box *box = &situation->unit->box;
    const Battle *battle = situation->view.battle;
    Edge rear = EDGE_NORTH + angle_normal(army_front(battle->scenario, situation->unit->side) + 180) / 90;
    Point home = edge_point(&battle->scenario->field, rear, box->centre);
    Length full = pace_of(situation, situation->id, top_pace(battle));
    int32_t turn = magnitude(turn_between(box->facing, bearing(box->centre, home)));
    if (battle->ruleset->field->allowance(battle, situation->id, full, GOING_OPEN, turn) <= 0)
        return withdraw(situation, pick_target(situation, AIM_NEAREST, BY_ANY_MEANS), order);
    /* It keeps room to turn again, and stays near enough to be followed. */
    Length length = lesser(full * 2 / 3, distance(box->centre, home) - 2 * box->radius);
    *order =
        (Order){ORDER_MOVE, situation->id, .to = point_along(box->centre, direction_between(box->centre, home), length),
                .pace = top_pace(battle)};
    return length > 0;
}

static NoteId carry_out(Situation *situation, BattleLine *line, Order *order, bool *moves)
{
    Errand errand = errand_of(situation->view.battle, situation->id);
    if (errand == ERRAND_STAND)
        return stand(situation, order, moves);
    if (errand == ERRAND_FLEE) {
        *moves = fall_back(situation, order);
        return H12_FALL_BACK;
    }
    find_line(situation, line);
    if (errand != ERRAND_GO)
        return move_to_attack(situation, line, order, moves);
    *moves = go_to_goal(situation, line, order);
    return H12_GO;
}

void move_by_plan(Player *player, Situation *situation, Order *order)
{
    if (siege_move(situation, order))
        return;
    BattleLine own;
    own.phase = -1;
    bool moves = false;
    NoteId deed = carry_out(situation, player ? &player->line : &own, order, &moves);
    if (!moves || (view_prompt(situation->view) && !is_legal(situation->view, order)))
        *order = (Order){ORDER_HOLD, situation->id};
    order->reason = by_plan(situation, deed);
}

bool plan_allows_halt(const Situation *situation)
{
    Errand errand = errand_of(situation->view.battle, situation->id);
    return errand != ERRAND_GO && errand != ERRAND_FLEE && !has_yet_to_feign(situation);
}

bool is_let_loose(Player *player, const Situation *situation)
{
    if (!plan_allows_pursuit(situation))
        return false;
    find_line(situation, &player->line);
    return !player->line.is_formed && !is_held_back(situation);
}

/* Wing by wing, and the foremost first, so as to clear the way. */
int32_t marching_order(const Battle *battle, UnitId id)
{
    enum { A_WING = 4 * MAX_FIELD_SIZE };
    if (is_lone_character(&battle->units[id]))
        return is_about_to_join(battle, id) ? -A_WING : (MAX_WINGS + 1) * A_WING;
    return (int32_t)battle->roles[id].wing * A_WING + foremost_first(battle, id);
}

bool order_by_plan(Player *player, View view, UnitId id, PromptKind prompt, Order *order)
{
    Situation situation = view.battle->ruleset->players->situation_of(view, id);
    situation.prompt = prompt;
    if (prompt == PROMPT_CHARGES)
        return charge_by_plan(&situation, order);
    if (prompt == PROMPT_MOVES && is_free(situation.unit)) {
        move_by_plan(player, &situation, order);
        return true;
    }
    if (prompt == PROMPT_SHOOTING && siege_blow(&situation, order))
        return true;
    UnitId target = prompt == PROMPT_SHOOTING && situation.unit->build.range > 0
                        ? pick_target(&situation, AIM_NEAREST, BY_SHOT)
                        : NO_UNIT;
    *order = (Order){ORDER_SHOOT, id, target, .flank = situation.flank_shot};
    return target != NO_UNIT;
}
