/* F61, F62: hiding, searching and coming out. */
#include "engine/battle/sight.h"
#include "engine/field/sight.h"
#include "systems/fantasy/ground.h"
#include "systems/fantasy/play/play.h"

static const Area *hiding_place(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    return is_on_field(unit) ? hiding_place_at(&battle->scenario->field, unit->box.centre, unit->build.man_sized)
                             : NULL;
}

void step_settle_hiders(Battle *battle, Step step)
{
    (void)step;
    for_each_unit (id, battle) {
        if (!battle->units[id].hidden || battle->units[id].host != NO_UNIT || hiding_place(battle, id))
            continue;
        set_hidden(battle, id, false);
        tell(battle, NOTE(F61_STARTS_IN_THE_OPEN, id, NO_UNIT));
    }
}

void reveal(Battle *battle, UnitId id)
{
    if (!battle->units[id].hidden)
        return;
    id = unit_body(battle, id);
    set_hidden(battle, id, false);
    tell(battle, NOTE(F62_REVEALED, id, NO_UNIT));
}

Note hide_refusal(View view, const Order *order)
{
    const Battle *battle = view.battle;
    if (!hiding_place(battle, order->unit))
        return NOTE(F61_NO_HIDING_PLACE, order->unit, NO_UNIT);
    /* Whether a seen enemy has a line of sight is plain from the table; whether it has found the unit is not. */
    for_each_unit (id, battle)
        if (!battle->units[order->unit].hidden && view_enemy(view, view.side, id) &&
            has_sight_of(battle, id, order->unit))
            return NOTE(F61_IN_VIEW, order->unit, id);
    return NOTHING_TO_NOTE;
}

void obey_hide(Battle *battle, UnitId id)
{
    if (!battle->units[id].hidden)
        set_hidden(battle, id, true);
    spend_move(battle, id, PACE_MARCH, 0);
    tell(battle, NOTE(F61_HID, id, NO_UNIT));
}

Length searching_range(const Battle *battle, UnitId id)
{
    Fighter searcher = fighter_of(battle, id);
    return search_range(&searcher);
}

static bool may_search(const Battle *battle, UnitId id, UnitId hider)
{
    return is_active(battle, id) && battle->units[id].status == STATUS_STEADY && !has_found(battle, id, hider) &&
           is_within_search(battle, id, hider);
}

/* Goes through the hidden from step.unit, and the searchers from step.other. */
void step_searches(Battle *battle, Step step)
{
    for (UnitId hider = step.unit, id = step.other; hider < battle->state->unit_count; hider++, id = 0) {
        if (!battle->units[hider].hidden || is_active(battle, hider) || !holds_ground(&battle->units[hider]))
            continue;
        for (; id < battle->state->unit_count; id++) {
            if (!may_search(battle, id, hider))
                continue;
            const Area *place = hiding_place(battle, hider);
            Fighter searcher = fighter_of(battle, id);
            Check test = search_test(&searcher,
                                     concealment_of(&sheet_of(battle, hider)->profile, place ? &place->ground : NULL));
            battle_push(battle, STEP(searches, hider, id + 1));
            await_roll(battle, id, hider, &test, STEP(search_rolled, id, hider));
            return;
        }
    }
}

void step_search_rolled(Battle *battle, Step step)
{
    if (!step.result)
        return;
    mark_found(battle, step.unit, step.other);
    tell(battle, NOTE(F62_FOUND, step.unit, step.other));
}
