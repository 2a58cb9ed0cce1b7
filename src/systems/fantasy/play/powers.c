/* X7 on the field. */
#include "engine/battle/sight.h"
#include "systems/fantasy/play/play.h"

static const Power *power_of(const Battle *battle, UnitId id, int32_t choice)
{
    return &sheet_of(battle, id)->profile.powers[choice];
}

/* Hits are for enemies, out of melee. A trait may go to anyone, anywhere. */
static Note victim_refusal(View view, const Order *order, const Power *power)
{
    const Battle *battle = view.battle;
    const Unit *target = view_unit(view, order->target);
    bool befriends = power->trait[0] && target && target->side == view.side && is_on_field(target);
    Note refusal = befriends ? NOTHING_TO_NOTE : target_refusal(view, order->unit, order->target);
    if (refusal.id != NO_NOTE)
        return refusal;
    if (!befriends && battle->units[order->target].host != NO_UNIT)
        return NOTE(F8_SHELTERED, order->unit, order->target);
    if (!power->trait[0] && (is_in_melee(battle, order->unit) || is_in_melee(battle, order->target)))
        return NOTE(X7_IN_MELEE, order->unit, order->target);
    if (power->trait[0] && !has_room_for_charm(sheet_of(battle, order->target), power->trait))
        return NOTE(X7_TOO_MANY_CHARMS, order->unit, order->target, MAX_CHARMS);
    bool in_sight =
        order->target == order->unit || (befriends ? has_sight_of : unit_sees)(battle, order->unit, order->target);
    return NOTE(in_sight ? NO_NOTE : H2_NOT_SEEN, order->unit, order->target);
}

Note cast_refusal(View view, const Order *order)
{
    const Battle *battle = view.battle;
    Fighter caster = plain_fighter(battle, order->unit);
    if (order->choice < 0 || order->choice >= caster.profile->power_count)
        return NOTE(caster.profile->power_count ? X7_NO_SUCH_POWER : X7_NO_POWER, order->unit, NO_UNIT, LABEL_POWER);
    if (sheet_of(battle, order->unit)->passing.powers_used & BIT(order->choice))
        return NOTE(X7_ALREADY_USED, order->unit, NO_UNIT, LABEL_POWER + order->choice);
    const Power *power = power_of(battle, order->unit, order->choice);
    Note refusal = victim_refusal(view, order, power);
    if (refusal.id != NO_NOTE)
        return refusal;
    Length gap = box_gap(&battle->units[order->unit].box, &battle->units[order->target].box);
    return NOTE(why_cannot_cast(&caster, order->choice, gap), order->unit, order->target, power->range);
}

void obey_cast(Battle *battle, const Order *order)
{
    sheet_of(battle, order->unit)->passing.powers_used |= BIT(order->choice);
    reveal(battle, order->unit);
    tell(battle, NOTE(X7_USED, order->unit, order->target, LABEL_POWER + order->choice));
    Fighter caster = fighter_of(battle, order->unit);
    Fighter target = fighter_of(battle, order->target);
    Check roll = casting_roll(&caster, order->choice, &target);
    await_roll(battle, order->unit, order->target, &roll, STEP(cast_rolled, order->unit, order->target, order->choice));
}

Attack power_at(const Battle *battle, const Order *order, Victim *victim)
{
    Fighter caster = fighter_of(battle, order->unit);
    victim->id = order->target;
    victim->part = fighter_of(battle, order->target);
    choose_half(battle, order->unit, power_of(battle, order->unit, order->choice)->strength, victim);
    return power_attack(&caster, order->choice, &victim->part);
}

/* a: the power. */
void step_cast_rolled(Battle *battle, Step step)
{
    const Power *power = power_of(battle, step.unit, step.a);
    state_of(battle)->happened.cast = step.result;
    if (!step.result) {
        tell(battle, NOTE(X7_FAILED, step.unit, NO_UNIT, LABEL_POWER + step.a));
    } else if (power->trait[0]) {
        give_charm(battle, step.other, power->trait, power->turns);
    } else {
        Victim victim;
        state_of(battle)->blow.attack =
            power_at(battle, &(Order){ORDER_CAST, step.unit, step.other, .choice = step.a}, &victim);
        launch_attack(battle, step.unit, &victim, true);
    }
}
