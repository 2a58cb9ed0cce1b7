/* F8: characters and their regiments. */
#include "systems/fantasy/movement.h"
#include "systems/fantasy/play/play.h"

void share_traits(Battle *battle, UnitId host)
{
    FantasySheet *sheet = sheet_of(battle, host);
    sheet->traits = (sheet->traits & ~COMMANDER_TRAITS) | (sheet->profile.traits & COMMANDER_TRAITS);
    for_each_guest (id, battle, host)
        sheet->traits |= sheet_of(battle, id)->traits & COMMANDER_TRAITS;
}

Fighter with_its_terrors(const Battle *battle, UnitId host)
{
    Fighter regiment = fighter_of(battle, host);
    for_each_guest (id, battle, host)
        regiment.traits |= traits_of(battle, id) & BIT(TERROR);
    return regiment;
}

/* The first character inside a regiment, or NO_UNIT. */
static UnitId first_guest(const Battle *battle, UnitId host)
{
    for_each_guest (id, battle, host)
        return id;
    return NO_UNIT;
}

Note join_refusal(View view, const Order *order)
{
    const Battle *battle = view.battle;
    const Unit *unit = &battle->units[order->unit];
    const Unit *host = view_unit(view, order->target);
    Fighter character = fighter_of(battle, order->unit);
    if (!has_trait(&character, CHARACTER))
        return NOTE(F8_NOT_A_CHARACTER, order->unit, NO_UNIT);
    if (!host || host->side != unit->side)
        return NOTE(H6_NOT_YOURS, NO_UNIT, NO_UNIT);
    if (!is_free(host) || sheet_of(battle, order->target)->traits & BIT(CHARACTER) || order->target == unit->host)
        return NOTE(F8_NOT_A_REGIMENT, order->unit, order->target);

    /* He has arrived when his march brings him as near as a halt beside the regiment would. */
    Errand errand = {host->box.centre, pace_distance(&character, PACE_MARCH)};
    Move move;
    plan_move(view, order->unit, &errand, &move);
    return boxes_within(&move.end, &host->box, ONE) ? dread_refusal(view, order->unit, &errand)
                                                    : NOTE(F8_TOO_FAR, order->unit, order->target);
}

void obey_join(Battle *battle, const Order *order)
{
    const Unit *unit = &battle->units[order->unit];
    UnitId former = unit->host;
    reveal(battle, order->unit);
    if (former != NO_UNIT) {
        leave_host(battle, order->unit, &unit->box);
        share_traits(battle, former);
    }
    join_host(battle, order->unit, order->target);
    share_traits(battle, order->target);
    spend_move(battle, order->unit, PACE_MARCH, 0);
    tell(battle, NOTE(F8_JOINED, order->unit, order->target));
}

void turn_out(Battle *battle, UnitId id)
{
    const Field *field = &battle->scenario->field;
    UnitId host = battle->units[id].host;
    Box box = own_box(&battle->units[id]);
    bool has_room = true;
    if (has_ground(battle->ruleset)) {
        Surroundings around;
        gather_surroundings(umpire_view(battle), id, field->width + field->depth, false, &around);
        has_room = find_room(&around, &box, (Point){0}, (Point){field->width, field->depth});
    }
    leave_host(battle, id, &box);
    tell(battle, NOTE(!has_room                           ? F15_LEFT_FIELD
                      : is_on_field(&battle->units[host]) ? F8_LEFT
                                                          : F8_LEFT_ALONE,
                      id, host));
    if (!has_room)
        set_status(battle, id, STATUS_FLED);
}

/* The regiment must already have given up its ground. */
void strand_guests(Battle *battle, UnitId host)
{
    for (UnitId id = first_guest(battle, host); id != NO_UNIT; id = first_guest(battle, host))
        turn_out(battle, id);
}
