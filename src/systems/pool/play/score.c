/* P10: how a battle of clashes ends, and who has won it. */
#include "systems/pool/play/play.h"

bool army_is_broken(const Battle *battle, int32_t side)
{
    for_each_unit (id, battle)
        if (battle->units[id].side == side && battle->units[id].status == STATUS_STEADY)
            return false;
    return true;
}

/* Each block lost yields its share of the points. What is left yields half if it is broken, and all if it is out. */
Decimal detachment_yield(const Unit *unit)
{
    if (unit->mustered == 0 || unit->status == STATUS_FLED)
        return unit->points;
    Decimal left = (Decimal)((int64_t)unit->points * lesser(unit->models, unit->mustered) / unit->mustered);
    return lesser(to_a_tenth(unit->points - (unit->status == STATUS_FLEEING ? left / 2 : left)), unit->points);
}

static int64_t reckon_score(const Battle *battle, int32_t side)
{
    int64_t score = 0;
    for_each_unit (id, battle) {
        const Unit *unit = &battle->units[id];
        Decimal points = unit->side != side ? detachment_yield(unit) : 0;
        bool broken = unit->status == STATUS_FLEEING || unit->status == STATUS_FLED;
        score += points;
        if (points > 0)
            tell(battle, NOTE(broken ? P10_SCORED_FOR_BREAKING : P10_SCORED, id, NO_UNIT, unit->mustered - unit->models,
                              side, points));
    }
    return score;
}

void end_pool_battle(Battle *battle)
{
    SideState *sides = battle->state->sides;
    bool broken[SIDES];
    battle->state->active_side = NO_SIDE;
    tell(battle, NOTE(BATTLE_ENDED, NO_UNIT, NO_UNIT));
    for (int32_t side = 0; side < SIDES; side++)
        sides[side].score = reckon_score(battle, side);
    for (int32_t side = 0; side < SIDES; side++) {
        broken[side] = army_is_broken(battle, side);
        if (broken[side])
            tell(battle, NOTE(P10_ARMY_BROKEN, NO_UNIT, NO_UNIT, side));
    }
    int64_t lead = broken[0] != broken[1] ? broken[1] - broken[0] : sides[0].score - sides[1].score;
    int32_t winner = lead == 0 ? NO_SIDE : lead < 0;
    tell(battle, NOTE(winner == NO_SIDE ? P10_DRAW : P10_VICTORY, NO_UNIT, NO_UNIT, winner));
    battle_finish(battle, winner);
}
