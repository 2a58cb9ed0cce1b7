#include "engine/miniatures/tabletop.h"

#include "engine/battle/presence.h"

#include <assert.h>
#include <string.h>

static void set_out_armies(Battle *battle, const Reviewer *reviewer)
{
    const Ruleset *base = ((const Tabletop *)battle->ruleset)->base;
    if (base->muster_armies)
        base->muster_armies(battle, reviewer);
    battle->state->first_side = greater(battle->state->first_side, 0);
    for_each_unit (id, battle) {
        const Unit *unit = &battle->units[id];
        battle->sightings[id].seen = battle->sightings[id].ever_seen = true;
        if (unit->status == STATUS_RESERVE && unit->host == NO_UNIT && unit->arrives.turn == 0)
            set_status(battle, id, STATUS_STEADY);
    }
}

void step_table_arrivals(Battle *battle, Step step)
{
    for_each_of_side (id, battle, step.a) {
        const Unit *unit = &battle->units[id];
        if (unit->status == STATUS_RESERVE && unit->host == NO_UNIT && unit->arrives.turn <= battle->state->turn) {
            set_status(battle, id, STATUS_STEADY);
            tell(battle, NOTE(TABLE_ARRIVAL, id, NO_UNIT));
        }
    }
}

static Note refuse_orders(View view, const Order *order)
{
    (void)view;
    (void)order;
    return NOTE(TABLE_NO_ORDERS, NO_UNIT, NO_UNIT);
}

static void put_step(Tabletop *tabletop, StepKind kind)
{
    int32_t *count = &tabletop->ruleset.step_count;
    int32_t index = 0;
    while (index < *count && strcmp(tabletop->steps[index].name, kind.name) != 0)
        index++;
    assert(index < MAX_STEP_KINDS);
    if (index < *count)
        tabletop->steps[index].run = kind.run;
    else
        tabletop->steps[(*count)++] = kind;
}

const Ruleset *tabletop_adapt(const Ruleset *base, Tabletop *tabletop)
{
    *tabletop = (Tabletop){*base, base};
    tabletop->ruleset.on_table = true;
    tabletop->ruleset.muster_armies = set_out_armies;
    tabletop->ruleset.refuse = refuse_orders;
    tabletop->ruleset.steps = tabletop->steps;
    tabletop->ruleset.step_count = 0;
    for (int32_t index = 0; index < base->step_count; index++)
        put_step(tabletop, base->steps[index]);
    for (const StepKind *kind = base->tabletop_steps; kind->name; kind++)
        put_step(tabletop, *kind);
    put_step(tabletop, (StepKind){"table_arrivals", step_table_arrivals});
    return &tabletop->ruleset;
}

int32_t kind_of_step(const Battle *battle, StepRunner *run)
{
    int32_t index = battle->ruleset->step_count - 1;
    while (index > 0 && battle->ruleset->steps[index].run != run)
        index--;
    assert(battle->ruleset->steps[index].run == run);
    return ENGINE_STEP_COUNT + index;
}

bool run_without_sequel(Battle *battle, StepRunner *run, Step step)
{
    int32_t pending = battle->state->step_count;
    run(battle, step);
    if (battle->state->waiting == BATTLE_OVER)
        return false;
    battle->state->step_count = pending;
    return true;
}
