#include "engine/battle/score.h"

#include "engine/battle/shortcuts.h"

int32_t objective_holder(View view, const Objective *objective)
{
    Length range = objective_range(view.battle);
    uint32_t present = 0;
    UnitSet near;
    units_near(view.battle, NO_SIDE, objective->at, range, &near);
    for_each_in (id, near) {
        const Unit *unit = &view.battle->units[id];
        if (unit->status == STATUS_STEADY && is_at_objective(&unit->box, objective, range) && view_knows(view, id))
            present |= BIT(unit->side);
    }
    return sole_side(present);
}

static bool is_lost(const Unit *unit)
{
    return unit->status == STATUS_DESTROYED || unit->status == STATUS_FLED || unit->status == STATUS_SURRENDERED;
}

Decimal points_yielded(const Unit *unit)
{
    if (is_lost(unit))
        return unit->points;
    return unit->status == STATUS_FLEEING || 2 * unit->models < unit->mustered ? unit->points / 2 : 0;
}

int64_t side_score(const Battle *battle, int32_t side)
{
    int64_t score = 0;
    for_each_unit (id, battle)
        score += battle->units[id].side != side ? points_yielded(&battle->units[id]) : 0;
    for (int32_t index = 0; index < battle->scenario->objective_count; index++)
        if (objective_holder(umpire_view(battle), &battle->scenario->objectives[index]) == side)
            score += battle->scenario->objectives[index].points;
    return score;
}

static void tell_the_score(const Battle *battle)
{
    tell(battle, NOTE(BATTLE_ENDED, NO_UNIT, NO_UNIT));
    for (int32_t side = 0; side < SIDES; side++) {
        for_each_unit (id, battle) {
            const Unit *unit = &battle->units[id];
            if (unit->side != side && points_yielded(unit) > 0)
                tell(battle,
                     NOTE(is_lost(unit) ? H7_UNIT_LOST : H7_UNIT_HALVED, id, NO_UNIT, side, points_yielded(unit)));
        }
    }
    for (int32_t index = 0; index < battle->scenario->objective_count; index++) {
        const Objective *objective = &battle->scenario->objectives[index];
        int32_t holder = objective_holder(umpire_view(battle), objective);
        tell(battle, NOTE(holder == NO_SIDE ? H7_OBJECTIVE_NOT_HELD : H7_OBJECTIVE_HELD, NO_UNIT, NO_UNIT, holder,
                          objective->points, index));
    }
}

static int32_t winner_on_points(const Battle *battle)
{
    int64_t armies[SIDES] = {0};
    for_each_unit (id, battle)
        armies[battle->units[id].side] += battle->units[id].points;
    int64_t larger = armies[0] > armies[1] ? armies[0] : armies[1];
    int64_t lead = battle->state->sides[0].score - battle->state->sides[1].score;
    bool narrow = (lead < 0 ? -lead : lead) * 100 < larger * battle->scenario->field_rules->draw_percent;
    return lead == 0 || narrow ? NO_SIDE : lead < 0;
}

void end_battle(Battle *battle, int32_t loser)
{
    battle->state->active_side = NO_SIDE;
    battle->state->waiting = BATTLE_OVER; /* so that both sides hear the whole score */
    for (int32_t side = 0; side < SIDES; side++)
        battle->state->sides[side].score = side_score(battle, side);
    int32_t winner = loser == NO_SIDE ? winner_on_points(battle) : !loser;
    if (battle->listener.hear)
        tell_the_score(battle);
    tell(battle, NOTE(winner == NO_SIDE ? H7_DRAW : H7_VICTORY, NO_UNIT, NO_UNIT, winner));
    battle_finish(battle, winner);
}

bool end_if_wiped_out(Battle *battle)
{
    const SideState *sides = battle->state->sides;
    if (!battle->ruleset->field || (sides[0].units_left > 0 && sides[1].units_left > 0))
        return false;
    for (int32_t side = 0; side < SIDES; side++)
        if (sides[side].units_left == 0)
            tell(battle, NOTE(H6_WIPED_OUT, NO_UNIT, NO_UNIT, side));
    end_battle(battle, sides[0].units_left == sides[1].units_left ? NO_SIDE : sides[1].units_left == 0);
    return true;
}
