/* The cards as a player: at each prompt, the next unit whose list calls for something (K2). */
#include "players/cards/situation.h"

#include "battle/charge.h"

static Note reason_for(const Situation *situation)
{
    return line_note(situation->personality, situation->line, situation->id, situation->role.card);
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
    if (!is_free(situation->unit) || !has_enemy_within(situation, charge_length(situation->view.battle, situation->id)))
        return false;
    for (const Line *line = situation->personality->lines; charge_lies_ahead(line); line++) {
        if (consider_line(situation, line)) {
            *order = (Order){ORDER_CHARGE, situation->id, situation->target, .reason = reason_for(situation)};
            return deed_charges(line->deed);
        }
    }
    return false;
}

/* A line that shoots, or that finds the unit already in place, holds it still. */
static bool choose_move(Situation *situation, Order *order)
{
    if (!is_free(situation->unit) || situation->unit->activity.moved)
        return false;
    for (const Line *line = situation->personality->lines; line->number; line++) {
        if (deed_charges(line->deed) || !consider_line(situation, line))
            continue;
        if (deed_shoots(line->deed))
            return false;
        if (!manoeuvre(situation, order))
            *order = (Order){ORDER_HOLD, situation->id};
        order->reason = reason_for(situation);
        if (is_legal(situation->view, order))
            return true;
    }
    return false;
}

static bool choose_shot(Situation *situation, Order *order)
{
    const Line *line = situation->personality->lines;
    while (line->number && !deed_shoots(line->deed))
        line++;
    UnitId target = pick_target(situation, line->number ? line->aim : AIM_NEAREST, BY_SHOT);
    situation->line = line;
    *order = (Order){ORDER_SHOOT, situation->id, target, .flank = situation->flank_shot};
    if (situation->unit->host == NO_UNIT)
        order->reason = line->number && !situation->unit->activity.moved
                            ? reason_for(situation)
                            : NOTE(K2_PASSING_SHOT, situation->id, NO_UNIT, situation->role.card);
    return target != NO_UNIT && is_legal(situation->view, order);
}

static bool choose_in_phase(View view, PromptKind prompt, UnitId id, Order *order)
{
    if (prompt == PROMPT_DEPLOYMENT)
        return deploy_by_card(view, id, order);
    if (prompt == PROMPT_SHOOTING && view.battle->units[id].build.range == 0)
        return false;
    Situation situation = situation_of(view, id);
    if (prompt == PROMPT_SHOOTING)
        return choose_shot(&situation, order);
    return prompt == PROMPT_CHARGES ? choose_charge(&situation, order) : choose_move(&situation, order);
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
        acts = situation.personality->pursues;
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
        if (choose_in_phase(view, prompt->kind, queue->units[queue->next++], &order))
            return order;
    return (Order){ORDER_DONE};
}
