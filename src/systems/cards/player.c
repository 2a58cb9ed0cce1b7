/* The cards as a player: at each prompt, the next unit whose list calls for something (K2). */
#include "systems/cards/field_facts.h"

#include "engine/battle/score.h"
#include "engine/players/attack.h"
#include "engine/players/convoy.h"
#include "engine/players/deploying.h"
#include "engine/players/line.h"
#include "engine/players/plans.h"
#include "engine/players/siege.h"

static Note reason_for(const CardUnit *self)
{
    return line_note(self->personality, self->line, self->situation.id, self->role.card);
}

/* The log names the card and the line, and then what the plan came to. What would give the plan away keeps its own
 * words, which the enemy is not told. */
static void tell_of_plan(const CardUnit *self, Order *order)
{
    NoteId deed = order->reason.values[0];
    bool is_telltale =
        deed == H12_GO || deed == H12_GO_ROUND || deed == H12_FALL_BACK || deed == H12_FOLLOW || deed == H12_RETURN;
    if (order->reason.id != H12_BY_PLAN || is_telltale)
        return;
    order->reason = reason_for(self);
    order->reason.values[2] = deed;
}

/* X8: a guard leaves with its ward, and not on its own account, unless the goal names it. */
static bool has_edge_to_reach(const Situation *situation, Point *edge)
{
    const Goal *goal = NULL;
    for (int32_t nth = 0; (goal = side_goal(situation->view.battle, situation->unit->side, nth)); nth++)
        if (goal->kind == GOAL_LEAVE && (goal->unit != NO_UNIT || !situation->ward) &&
            goal_place(situation->view, goal, situation->id, edge))
            return true;
    return false;
}

static bool make_for_edge(const Situation *situation, Point edge, Order *order)
{
    *order = (Order){ORDER_SEND_TO_REAR, situation->id};
    bool leaves = is_legal(situation->view, order);
    if (!leaves && !steer_convoy(situation, &edge)) {
        *order = (Order){ORDER_HOLD, situation->id, .reason = NOTE(K2_WAITS_FOR_ESCORT, situation->id, NO_UNIT)};
        return true;
    }
    if (!leaves && !go_to(situation, edge, PACE_RUN, order))
        return false;
    order->reason = NOTE(K2_MAKES_FOR_EDGE, situation->id, NO_UNIT);
    return leaves || is_legal(situation->view, order);
}

static bool charge_lies_ahead(const Line *line)
{
    for (; line->number; line++)
        if (action_charges(line->action) || line->action == ACTION_FOLLOW_PLAN)
            return true;
    return false;
}

static bool choose_charge(CardUnit *self, Order *order)
{
    const Situation *situation = &self->situation;
    if (!might_charge(situation) || is_fixture(situation->unit) || has_edge_to_reach(situation, &(Point){0}))
        return false;
    if (!situation->ward && charge_convoy(&self->situation, order) && plan_allows_charge(situation, order->target))
        return true;
    for (const Line *line = self->personality->lines; charge_lies_ahead(line); line++) {
        if (consider_line(self, line)) {
            if (line->action == ACTION_FOLLOW_PLAN) {
                if (!charge_by_plan(&self->situation, order))
                    return false;
                tell_of_plan(self, order);
                return true;
            }
            *order = (Order){ORDER_CHARGE, situation->id, self->target, .reason = reason_for(self)};
            return action_charges(line->action);
        }
    }
    return false;
}

/* At once, and whoever it turns its back on. */
static bool hurry_to_ward(CardUnit *self, GuardPlace place, Order *order)
{
    const Situation *situation = &self->situation;
    Point threat = enemy_position(situation, line_target(self));
    return go_to(situation, guard_position(situation, place, threat), PACE_NONE, order);
}

/* The move that the line calls for. False if it leaves the unit where it is. */
static bool manoeuvre(CardUnit *self, Order *order)
{
    Situation *situation = &self->situation;
    switch (self->line->action) {
    case ACTION_SHOOT_COSTLIEST:
        return take_cover_in_range(situation, line_target(self), order);
    case ACTION_SHOOT_NEAREST:
        return self->line->words == LINE_SCREEN_AND_SHOOT &&
               screen_while_shooting(situation, pick_target(situation, AIM_NEAREST_TO_WARD, BY_ANY_MEANS), order);
    case ACTION_WITHDRAW:
        return self->line->words == LINE_WITHDRAW ? withdraw(situation, line_target(self), order)
                                                  : give_way(situation, line_target(self), order);
    case ACTION_TAKE_COVER:
        return take_cover(situation, line_target(self), order);
    case ACTION_ADVANCE_IN_COVER:
        return advance_in_cover(situation, line_target(self), order);
    case ACTION_RETURN_TO_WARD:
        return hurry_to_ward(self, situation->guard_place == GUARD_ON_FLANK ? GUARD_ON_FLANK : GUARD_FOLLOWING, order);
    case ACTION_FALL_BEHIND_WARD:
        return hurry_to_ward(self, GUARD_BEHIND, order);
    case ACTION_FOLLOW_WARD:
    case ACTION_SCREEN_WARD:
    case ACTION_COVER_FLANK:
        return keep_by_ward(situation, situation->guard_place, line_target(self), order);
    case ACTION_WORK_ROUND_FLANK:
        return circle_at_range(situation, line_target(self), order);
    case ACTION_STALK:
        return close_with(situation, choose_opponent(situation), order);
    case ACTION_GO_TO_POST:
    case ACTION_DRIVE_ON:
        return take_up_position(situation, post_of(self), PACE_NONE, order);
    case ACTION_RUSH:
        return go_to(situation, enemy_position(situation, line_target(self)), PACE_RUN, order);
    case ACTION_HUNT:
        return go_to(situation, enemy_position(situation, line_target(self)), PACE_NONE, order);
    case ACTION_HOLD_POST:
        return face_the_enemy(situation, order);
    default:
        return false;
    }
}

/* K11, K13: a guard that is near enough to a ward in its own line follows him best by keeping its place in that line.
 */
static bool is_in_place_as_guard(const CardUnit *self)
{
    const Situation *situation = &self->situation;
    const Role *roles = situation->view.battle->roles;
    const Role *wards = &roles[self->role.ward];
    if ((self->line->action != ACTION_FOLLOW_WARD && self->line->action != ACTION_COVER_FLANK) ||
        wards->plan.intent != self->role.plan.intent || is_let_loose(self->player, situation))
        return false;
    const Unit *ward = situation->ward;
    return wards->plan.intent == INTENT_HOLD ||
           (wards->wing == self->role.wing && is_field_unit(ward) && !fights_from_afar(ward) && ward->build.reach > 0);
}

/* A line that finds the unit already in place holds it still, unless it is to shoot from there. */
static bool choose_move(CardUnit *self, Order *order)
{
    Situation *situation = &self->situation;
    if (!takes_move_orders(situation))
        return false;
    Point edge;
    if (has_edge_to_reach(situation, &edge))
        return make_for_edge(situation, edge, order);
    if (is_fixture(situation->unit)) {
        move_by_plan(self->player, situation, order);
        return order->kind != ORDER_HOLD;
    }
    for (const Line *line = self->personality->lines; line->number; line++) {
        if (action_charges(line->action) || !consider_line(self, line))
            continue;
        if (line->action == ACTION_FOLLOW_PLAN) {
            move_by_plan(self->player, situation, order);
            tell_of_plan(self, order);
            return true;
        }
        if (is_in_place_as_guard(self)) {
            move_by_plan(self->player, situation, order);
            order->reason = reason_for(self);
            return true;
        }
        if (line->action != ACTION_WITHDRAW && !situation->ward && siege_move(situation, order))
            return true;
        bool moves = manoeuvre(self, order) && (line->action == ACTION_WITHDRAW || straighten(situation, order));
        if (!moves && line->words == LINE_GIVE_WAY)
            continue;
        if (!moves)
            *order = (Order){ORDER_HOLD, situation->id};
        order->reason = reason_for(self);
        if (action_shoots(line->action))
            return moves && is_legal(situation->view, order);
        if (is_legal(situation->view, order))
            return true;
    }
    return false;
}

/* X6, X7: a war machine or a caster goes by what each target is worth, whatever its card. */
static bool choose_worthiest(const Situation *situation, OrderKind kind, int32_t choices, Order *order)
{
    const Battle *battle = situation->view.battle;
    Decimal most = 0;
    Order tried = {kind, situation->id};
    for (; tried.choice < choices && battle->ruleset->field->shot_worth; tried.choice++) {
        for (tried.target = 0; tried.target < battle->state->unit_count; tried.target++) {
            const Unit *target = view_unit(situation->view, tried.target);
            Decimal worth = target && holds_ground(target) && is_legal(situation->view, &tried)
                                ? battle->ruleset->field->shot_worth(battle, &tried)
                                : 0;
            if (worth > most) {
                most = worth;
                *order = tried;
                order->reason = NOTE(K2_WORTHIEST_TARGET, situation->id, tried.target);
            }
        }
    }
    return most > 0;
}

static bool choose_shot(CardUnit *self, Order *order)
{
    Situation *situation = &self->situation;
    const Line *line = self->personality->lines;
    while (line->number && !action_shoots(line->action))
        line++;
    if (situation->unit->build.figure == FIGURE_MACHINE && choose_worthiest(situation, ORDER_SHOOT, 1, order))
        return true;
    UnitId target = convoy_to_shoot(situation);
    if (target != NO_UNIT) {
        *order = (Order){ORDER_SHOOT, situation->id, target, .flank = situation->flank_shot,
                         .reason = NOTE(K2_WORTHIEST_TARGET, situation->id, target)};
        return true;
    }
    target = pick_target(situation, line->number ? line->aim : AIM_NEAREST, BY_SHOT);
    self->line = line;
    *order = (Order){ORDER_SHOOT, situation->id, target, .flank = situation->flank_shot};
    if (situation->unit->host == NO_UNIT)
        order->reason = line->number && !situation->unit->activity.moved
                            ? reason_for(self)
                            : NOTE(K2_PASSING_SHOT, situation->id, NO_UNIT, self->role.card);
    return target != NO_UNIT;
}

static bool choose_for_character(CardUnit *self, Order *order)
{
    const Situation *situation = &self->situation;
    if (situation->prompt == PROMPT_CHARGES)
        return choose_charge(self, order) && character_may_charge(situation, order->target);
    return takes_move_orders(situation) && (direct_character(situation, order) || choose_move(self, order));
}

/* The log tells once that a unit keeps its ground, and not every turn. Knights are told all the same (M22). */
static bool goes_without_saying(const CardUnit *self, const Order *order)
{
    const Battle *battle = self->situation.view.battle;
    return order->kind == ORDER_HOLD && battle->state->turn > 1 && errand_of(battle, order->unit) == ERRAND_STAND &&
           !is_best_left_alone(battle, order->unit);
}

static bool choose_in_phase(void *context, View view, UnitId id, Order *order)
{
    Player *player = context;
    PromptKind prompt = view.battle->state->prompt.kind;
    const Build *build = &view.battle->units[id].build;
    if (prompt == PROMPT_SHOOTING && build->range == 0 && build->power_count == 0 &&
        view.battle->field.barrier_count == 0)
        return false;
    CardUnit self = card_unit(player, view, id);
    if (prompt != PROMPT_SHOOTING && is_best_left_alone(view.battle, id) && personality_follows_plan(self.personality))
        return false;
    if (prompt != PROMPT_SHOOTING && acts_as_a_character(self.situation.unit, self.role.card) &&
        !has_edge_to_reach(&self.situation, &(Point){0}))
        return choose_for_character(&self, order);
    if (prompt != PROMPT_SHOOTING)
        return prompt == PROMPT_CHARGES ? choose_charge(&self, order)
                                        : choose_move(&self, order) && !goes_without_saying(&self, order);
    if (!choose_worthiest(&self.situation, ORDER_CAST, build->power_count, order))
        return siege_blow(&self.situation, order) || (build->range > 0 && choose_shot(&self, order));
    /* It may have another power, or a weapon, still to use. */
    player->queue.next--;
    return true;
}

/* Guards that keep by their wards go last, once the wards have moved. */
static int32_t march_rank(const Battle *battle, UnitId id)
{
    const Role *role = &battle->roles[id];
    bool follows = role->ward != NO_UNIT && band_of(role->card, role->manner) != BAND_MIDDLE;
    return marching_order(battle, id) + (follows ? FAR_AWAY : 0);
}

static Order decide(Player *player, View view, const Prompt *prompt)
{
    CardUnit self = card_unit(player, view, prompt->unit);
    Order order = {ORDER_HOLD, prompt->unit};
    bool acts = false;
    if (prompt->kind == PROMPT_CHARGED) {
        order = (Order){ORDER_RETREAT, prompt->unit, .reason = NOTE(K7_EVADES, prompt->unit, NO_UNIT, self.role.card)};
        acts = personality_evades(self.personality) && view_unit(view, prompt->other) &&
               cannot_be_stopped(&self.situation, prompt->other);
    } else if (prompt->kind == PROMPT_PURSUIT) {
        order.kind = ORDER_PURSUE;
        acts = !self.situation.ward && plan_allows_pursuit(&self.situation) &&
               !has_edge_to_reach(&self.situation, &(Point){0});
    } else if (prompt->kind == PROMPT_BREAKTHROUGH) {
        acts = choose_charge(&self, &order);
    }
    return acts ? order : (Order){ORDER_HOLD, prompt->unit};
}

static Order cards_choose(Player *player, View view)
{
    const Prompt *prompt = view_prompt(view);
    Queue *queue = &player->queue;
    Order order;
    bool decision = !prompt_is_phase(prompt->kind);
    /* The search leaves its shooting to this player, and must not be dealt to. */
    if ((decision || (prompt->kind != PROMPT_SHOOTING && !queue_is_current(queue, view))) &&
        cards_dealer.next_order(player, view, &order))
        return order;
    if (decision)
        return decide(player, view, prompt);
    if (prompt->kind == PROMPT_CHARGES && !queue_is_current(queue, view) && choose_plan(player, view, &order))
        return order;
    if (prompt->kind == PROMPT_DEPLOYMENT)
        return deploy_army(player, view, ARRANGEMENT_USUAL);
    Ranking *rank = prompt->kind == PROMPT_SHOOTING ? NULL : march_rank;
    return order_each_unit(player, view, rank, choose_in_phase, player);
}

static Situation situation_of(View view, UnitId id)
{
    return card_unit(NULL, view, id).situation;
}

const Players cards_players = {cards_choose, random_choose, search_choose, situation_of};
