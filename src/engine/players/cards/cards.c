/* The cards as a player: at each prompt, the next unit whose list calls for something (K2). */
#include "engine/players/cards/situation.h"

#include "engine/battle/charge.h"
#include "engine/players/search/search.h"

static Note reason_for(const Situation *situation)
{
    return line_note(situation->personality, situation->line, situation->id, situation->role.card);
}

static bool is_entrenched(const Situation *situation)
{
    const Box *box = &situation->unit->box;
    if (situation->unit->build.figure != FIGURE_FOOT || !points_within(box->centre, situation->role.post, box->radius))
        return false;
    for_each_area (area, &situation->view.battle->scenario->field)
        if (area->kind == TERRAIN_FIELDWORKS &&
            (area_contains(area, box->centre) ||
             box_distance_to(box, area_nearest(area, box->centre)) <= measure(situation, ONE)))
            return true;
    return false;
}

/* K2: machines and baggage, and foot at the fieldworks where it began for as long as a steady enemy is in sight. */
static bool keeps_its_place(const Situation *situation)
{
    const Unit *unit = situation->unit;
    if (unit->build.figure == FIGURE_MACHINE || unit->build.baggage)
        return true;
    if (is_entrenched(situation)) {
        for_each_enemy (id, situation->view, unit->side)
            if (situation->view.battle->units[id].status == STATUS_STEADY)
                return true;
    }
    return false;
}

static bool charge_lies_ahead(const Line *line)
{
    for (; line->number; line++)
        if (deed_charges(line->deed))
            return true;
    return false;
}

static bool choose_charge(Situation *situation, Order *order)
{
    if (!is_free(situation->unit) || keeps_its_place(situation) ||
        !has_enemy_within(situation, charge_length(situation->view.battle, situation->id)) ||
        has_edge_to_reach(situation, &(Point){0}))
        return false;
    for (const Line *line = situation->personality->lines; charge_lies_ahead(line); line++) {
        if (consider_line(situation, line)) {
            *order = (Order){ORDER_CHARGE, situation->id, situation->target, .reason = reason_for(situation)};
            return deed_charges(line->deed);
        }
    }
    return false;
}

/* A line that finds the unit already in place holds it still. */
static bool choose_move(Situation *situation, Order *order)
{
    if (!takes_move_orders(situation))
        return false;
    Point edge;
    if (has_edge_to_reach(situation, &edge))
        return make_for_edge(situation, edge, order);
    if (keeps_its_place(situation))
        return pick_target(situation, AIM_NEAREST, BY_SHOT) == NO_UNIT && face_the_enemy(situation, order) &&
               is_legal(situation->view, order);
    for (const Line *line = situation->personality->lines; line->number; line++) {
        if (deed_charges(line->deed) || !consider_line(situation, line))
            continue;
        if (deed_shoots(line->deed)) {
            bool moves = move_before_shooting(situation, order);
            order->reason = reason_for(situation);
            return moves && is_legal(situation->view, order);
        }
        if (!manoeuvre(situation, order))
            *order = (Order){ORDER_HOLD, situation->id};
        order->reason = reason_for(situation);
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

static bool choose_shot(Situation *situation, Order *order)
{
    const Line *line = situation->personality->lines;
    while (line->number && !deed_shoots(line->deed))
        line++;
    if (situation->unit->build.figure == FIGURE_MACHINE && choose_worthiest(situation, ORDER_SHOOT, 1, order))
        return true;
    UnitId target = pick_target(situation, line->number ? line->aim : AIM_NEAREST, BY_SHOT);
    situation->line = line;
    *order = (Order){ORDER_SHOOT, situation->id, target, .flank = situation->flank_shot};
    if (situation->unit->host == NO_UNIT)
        order->reason = line->number && !situation->unit->activity.moved
                            ? reason_for(situation)
                            : NOTE(K2_PASSING_SHOT, situation->id, NO_UNIT, situation->role.card);
    return target != NO_UNIT;
}

static bool choose_in_phase(View view, PromptKind prompt, Queue *queue, Order *order)
{
    UnitId id = queue->units[queue->next++];
    const Build *build = &view.battle->units[id].build;
    if (prompt == PROMPT_DEPLOYMENT)
        return deploy_by_card(view, id, order);
    if (prompt == PROMPT_SHOOTING && build->range == 0 && build->power_count == 0)
        return false;
    Situation situation = situation_of(view, id);
    if (prompt != PROMPT_SHOOTING)
        return prompt == PROMPT_CHARGES ? choose_charge(&situation, order) : choose_move(&situation, order);
    if (!choose_worthiest(&situation, ORDER_CAST, build->power_count, order))
        return build->range > 0 && choose_shot(&situation, order);
    /* It may have another power, or a weapon, still to use. */
    queue->next--;
    return true;
}

/* The foremost go first and clear the way. Guards that keep station go last, once their wards have moved. */
static Length place_in_march(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    const Role *role = &battle->roles[id];
    bool follows = role->ward != NO_UNIT && band_of(role->card, role->manner) != BAND_MIDDLE;
    return (unit->side == 0 ? -unit->box.centre.y : unit->box.centre.y) + (follows ? FAR_AWAY : 0);
}

static Order decide(View view, const Prompt *prompt)
{
    Situation situation = situation_of(view, prompt->unit);
    Order order = {ORDER_HOLD, prompt->unit};
    bool acts = false;
    if (prompt->kind == PROMPT_CHARGED) {
        order =
            (Order){ORDER_RETREAT, prompt->unit, .reason = NOTE(K7_EVADES, prompt->unit, NO_UNIT, situation.role.card)};
        acts = personality_evades(situation.personality) && view_unit(view, prompt->other) &&
               cannot_be_stopped(&situation, prompt->other);
    } else if (prompt->kind == PROMPT_PURSUIT) {
        order.kind = ORDER_PURSUE;
        acts = !situation.ward;
    } else if (prompt->kind == PROMPT_BREAKTHROUGH) {
        acts = choose_charge(&situation, &order);
    }
    return acts ? order : (Order){ORDER_HOLD, prompt->unit};
}

Order cards_choose(Player *player, View view)
{
    const Prompt *prompt = view_prompt(view);
    Queue *queue = &player->queue;
    Order order;
    bool decision = !prompt_is_phase(prompt->kind);
    if ((decision || (!queue_is_current(queue, view) && prompt->kind != PROMPT_SHOOTING)) &&
        deal_next(player, view, &order))
        return order;
    if (decision)
        return decide(view, prompt);

    if (!queue_is_current(queue, view)) {
        queue_fill(queue, view);
        if (prompt->kind != PROMPT_SHOOTING)
            queue_sort(queue, view.battle, prompt->kind == PROMPT_DEPLOYMENT ? deployment_precedence : place_in_march);
    }
    while (queue->next < queue->count)
        if (choose_in_phase(view, prompt->kind, queue, &order))
            return order;
    return (Order){ORDER_DONE};
}

const Players cards_players = {cards_choose, random_choose, search_choose};
