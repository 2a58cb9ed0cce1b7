/* From tasks to orders. The moves themselves are those of the cards. */
#include "engine/players/cards/situation.h"
#include "engine/players/search/notes.h"
#include "engine/players/search/tasks.h"

#include "engine/battle/charge.h"
#include "engine/battle/victory.h"

typedef struct TaskedUnit {
    Situation situation;
    Task task;
} TaskedUnit;

static bool is_aimed(Task task)
{
    return task.duty == DUTY_ATTACK || task.duty == DUTY_OUTFLANK;
}

bool task_is_sound(View view, Task task)
{
    const Battle *battle = view.battle;
    if (task.duty == DUTY_SEIZE)
        return task.target >= 0 && task.target < battle->scenario->objective_count;
    if (task.duty == DUTY_LEAVE)
        return side_goal(battle, view.side, task.target) != NULL;
    bool has_target = is_aimed(task) || task.duty == DUTY_GUARD;
    return task.target == NO_UNIT || (has_target && task.target >= 0 && task.target < battle->state->unit_count);
}

Task present_task(View view, const BattlePlan *plan, UnitId id)
{
    Task task = id < plan->unit_count ? plan->tasks[id] : (Task){DUTY_HOLD, NO_UNIT};
    Task fallback = {view.battle->units[id].build.range > 0 ? DUTY_SHOOT : DUTY_ENGAGE, NO_UNIT};
    if (!is_aimed(task) && task.duty != DUTY_GUARD)
        return task;
    if (task.duty == DUTY_ATTACK && task.target == NO_UNIT)
        task.target = (int16_t)nearest_enemy(view, view.side, view.battle->units[id].box.centre);
    const Unit *target = view_unit(view, task.target);
    return target && holds_ground(target) ? task : fallback;
}

/* The enemy may read this, so it speaks of no friend but the one that is guarded. */
static Note reason_of(const TaskedUnit *follower)
{
    Task task = follower->task;
    UnitId id = follower->situation.id;
    if (task.duty == DUTY_SEIZE || task.duty == DUTY_LEAVE)
        return NOTE(PLAN_HOLD + task.duty, id, NO_UNIT, task.target);
    bool joins = task.duty == DUTY_ATTACK && is_engaged(view_unit(follower->situation.view, task.target));
    return NOTE(joins ? PLAN_JOIN_ATTACK : PLAN_HOLD + task.duty, id, task.target);
}

static bool keeps_its_place(Task task)
{
    return task.duty >= DUTY_SHOOT;
}

/* The least prospect at which a duty charges something other than its target. */
static Decimal least_prospect(const TaskedUnit *follower)
{
    return keeps_its_place(follower->task) ? card_rules(&follower->situation)->clear_advantage : 0;
}

static bool may_charge_target(const TaskedUnit *follower)
{
    const Situation *situation = &follower->situation;
    if (follower->task.duty != DUTY_OUTFLANK)
        return follower->task.duty == DUTY_ATTACK;
    const Unit *enemy = &situation->view.battle->units[follower->task.target];
    return !is_free(enemy) || box_face_toward(&enemy->box, situation->unit->box.centre) != FACE_FRONT;
}

static bool choose_charge(TaskedUnit *follower, Order *order)
{
    Situation *situation = &follower->situation;
    if (!is_free(situation->unit) || situation->unit->build.figure == FIGURE_MACHINE ||
        follower->task.duty >= DUTY_WITHDRAW ||
        !has_enemy_within(situation, charge_length(situation->view.battle, situation->id)))
        return false;
    *order = (Order){ORDER_CHARGE, situation->id, follower->task.target};
    if (may_charge_target(follower) && is_legal(situation->view, order)) {
        order->reason = reason_of(follower);
        return true;
    }
    order->target = pick_target(situation, AIM_BEST_ODDS, BY_CHARGE);
    order->reason = NOTE(PLAN_GOOD_CHARGE, situation->id, order->target);
    return order->target != NO_UNIT && charge_prospect(situation, order->target) >= least_prospect(follower);
}

/* With NO_UNIT, the deed picks its own enemy by `aim`. */
static bool perform(Situation *situation, Deed deed, Aim aim, UnitId enemy, Order *order)
{
    Line line = {.deed = deed, .aim = aim};
    situation->line = &line;
    situation->target = enemy;
    situation->aimed = enemy != NO_UNIT;
    bool moves = manoeuvre(situation, order);
    situation->line = NULL;
    return moves;
}

/* It comes as near as it can to the nearest enemy without coming within its charge. */
static bool shadow(Situation *situation, Order *order)
{
    const Box *box = &situation->unit->box;
    UnitId id = nearest_enemy(situation->view, situation->unit->side, box->centre);
    if (id == NO_UNIT || !is_free(&situation->view.battle->units[id]))
        return perform(situation, DEED_STALK, AIM_NEAREST, id, order);
    const Box *enemy = &situation->view.battle->units[id].box;
    Length spare = box_gap(box, enemy) - pace_of(situation, id, PACE_RUN) - measure(situation, ONE / 2);
    if (spare <= 0)
        return face_the_enemy(situation, order);
    return go_to(situation, point_along(box->centre, direction_between(box->centre, enemy->centre), spare), PACE_NONE,
                 order);
}

static bool keep_away(Situation *situation, Order *order)
{
    const Box *box = &situation->unit->box;
    UnitId id = nearest_enemy(situation->view, situation->unit->side, box->centre);
    return id != NO_UNIT &&
           boxes_within(box, &situation->view.battle->units[id].box, 2 * pace_of(situation, id, PACE_RUN)) &&
           perform(situation, DEED_WITHDRAW, AIM_NEAREST, id, order);
}

static bool leave(Situation *situation, const Goal *goal, Order *order)
{
    Point brink;
    *order = (Order){ORDER_SEND_TO_REAR, situation->id};
    return is_legal(situation->view, order) ||
           (goal_place(situation->view, goal, situation->id, &brink) && go_to(situation, brink, PACE_RUN, order));
}

static bool take_aim(TaskedUnit *follower, Order *order)
{
    Situation *situation = &follower->situation;
    bool harasses = follower->task.duty == DUTY_HARASS;
    UnitId threat = harasses ? threat_to(situation) : NO_UNIT;
    if (threat != NO_UNIT && perform(situation, DEED_WITHDRAW, AIM_NEAREST, threat, order)) {
        order->reason = NOTE(PLAN_GIVE_WAY, situation->id, threat);
        return true;
    }
    return pick_target(situation, AIM_NEAREST, BY_SHOT) == NO_UNIT &&
           perform(situation, DEED_WORK_ROUND_FLANK, AIM_NEAREST, NO_UNIT, order);
}

static bool move_for_task(TaskedUnit *follower, Order *order)
{
    Situation *situation = &follower->situation;
    const Battle *battle = situation->view.battle;
    UnitId target = follower->task.target;
    switch (follower->task.duty) {
    case DUTY_ENGAGE:
        return perform(situation, DEED_STALK, AIM_BEST_ODDS, NO_UNIT, order);
    case DUTY_SHADOW:
        return shadow(situation, order);
    case DUTY_ATTACK:
    case DUTY_OUTFLANK:
        return perform(situation, follower->task.duty == DUTY_ATTACK ? DEED_HUNT : DEED_STALK, AIM_NEAREST, target,
                       order);
    case DUTY_SHOOT:
    case DUTY_HARASS:
        return take_aim(follower, order);
    case DUTY_SEIZE:
        return go_to(situation, battle->scenario->objectives[target].at, PACE_NONE, order);
    case DUTY_GUARD:
        situation->ward = &battle->units[target];
        return perform(situation, DEED_COVER_FLANK, AIM_NEAREST, NO_UNIT, order);
    case DUTY_WITHDRAW:
        return keep_away(situation, order);
    case DUTY_LEAVE:
        return leave(situation, side_goal(battle, situation->view.side, target), order);
    default:
        return (situation->unit->build.range == 0 || pick_target(situation, AIM_NEAREST, BY_SHOT) == NO_UNIT) &&
               face_the_enemy(situation, order);
    }
}

/* A unit that stays is told so, since the log should say why. */
static bool choose_move(TaskedUnit *follower, Order *order)
{
    const Situation *situation = &follower->situation;
    if (!takes_move_orders(situation))
        return false;
    *order = (Order){0};
    if (!move_for_task(follower, order) || !is_legal(situation->view, order))
        *order = (Order){ORDER_HOLD, situation->id};
    if (order->reason.id == NO_NOTE)
        order->reason = reason_of(follower);
    return true;
}

static Order decide(TaskedUnit *follower, const Prompt *prompt)
{
    Situation *situation = &follower->situation;
    Duty duty = (Duty)follower->task.duty;
    Order order = {ORDER_HOLD, prompt->unit};
    if (prompt->kind == PROMPT_BREAKTHROUGH)
        return choose_charge(follower, &order)
                   ? order
                   : (Order){ORDER_HOLD, prompt->unit, .reason = NOTE(PLAN_STOP, prompt->unit, NO_UNIT)};
    if (prompt->kind == PROMPT_PURSUIT) {
        bool pursues = !keeps_its_place(follower->task);
        order.kind = pursues ? ORDER_PURSUE : ORDER_HOLD;
        order.reason = NOTE(pursues ? PLAN_PURSUE : PLAN_LET_GO, prompt->unit, NO_UNIT);
        return order;
    }
    bool evades = (duty == DUTY_HARASS || duty == DUTY_WITHDRAW) && view_unit(situation->view, prompt->other) &&
                  cannot_be_stopped(situation, prompt->other);
    order.kind = evades ? ORDER_RETREAT : ORDER_HOLD;
    order.reason = NOTE(evades ? PLAN_GIVE_WAY : PLAN_STAND, prompt->unit, evades ? prompt->other : NO_UNIT);
    return order;
}

/* The foremost go first and clear the way. */
static int32_t place_in_march(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    return unit->side == 0 ? -unit->box.centre.y : unit->box.centre.y;
}

static TaskedUnit follower_of(const BattlePlan *plan, View view, UnitId id)
{
    return (TaskedUnit){situation_of(view, id), present_task(view, plan, id)};
}

static bool next_in_phase(Player *player, View view, PromptKind prompt, Order *order)
{
    Queue *queue = &player->queue;
    if (prompt == PROMPT_SHOOTING) {
        *order = cards_choose(player, view);
        order->reason = NOTE(order->kind == ORDER_CAST ? PLAN_POWER : PLAN_SHOT, order->unit, order->target);
        return order->kind != ORDER_DONE;
    }
    if (!queue_is_current(queue, view)) {
        queue_fill(queue, view);
        queue_sort(queue, view.battle,
                   prompt != PROMPT_DEPLOYMENT              ? place_in_march
                   : player->plan.formation.horse_in_centre ? place_with_horse_in_centre
                                                            : place_in_formation);
    }
    while (queue->next < queue->count) {
        TaskedUnit follower = follower_of(&player->plan, view, queue->units[queue->next++]);
        if (prompt == PROMPT_DEPLOYMENT ? deploy_in_formation(view, queue, player->plan.formation, order)
            : prompt == PROMPT_CHARGES  ? choose_charge(&follower, order)
                                        : choose_move(&follower, order))
            return true;
    }
    return false;
}

Order follow_plan(Player *player, View view)
{
    const Prompt *prompt = view_prompt(view);
    const BattlePlan *plan = &player->plan;
    Order order;
    if (!prompt_is_phase(prompt->kind)) {
        TaskedUnit follower = follower_of(plan, view, prompt->unit);
        return decide(&follower, prompt);
    }
    if (next_in_phase(player, view, prompt->kind, &order))
        return order;
    order = (Order){ORDER_DONE};
    if (prompt->kind == PROMPT_DEPLOYMENT || prompt->kind == PROMPT_MOVES)
        order.reason = NOTE(plan->trials > 0 ? PLAN_COMPLETE : PLAN_COMPLETE_UNTRIED, NO_UNIT, NO_UNIT, plan->trials,
                            plan->percent_ahead);
    return order;
}
