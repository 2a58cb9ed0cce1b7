#include "engine/miniatures/table.h"

#include "engine/battle/presence.h"

#include <assert.h>
#include <string.h>

static void set_out_armies(Battle *battle, const Reviewer *reviewer)
{
    const Ruleset *base = ((const TableRuleset *)battle->ruleset)->base;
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

static void put_step(TableRuleset *table, StepKind kind)
{
    int32_t *count = &table->ruleset.step_count;
    int32_t index = 0;
    while (index < *count && strcmp(table->steps[index].name, kind.name) != 0)
        index++;
    assert(index < MAX_STEP_KINDS);
    if (index < *count)
        table->steps[index].run = kind.run;
    else
        table->steps[(*count)++] = kind;
}

const Ruleset *ruleset_for_table(const Ruleset *base, TableRuleset *table)
{
    *table = (TableRuleset){*base, base};
    table->ruleset.on_table = true;
    table->ruleset.muster_armies = set_out_armies;
    table->ruleset.refuse = refuse_orders;
    table->ruleset.steps = table->steps;
    assert(base->step_count <= MAX_STEP_KINDS);
    memcpy(table->steps, base->steps, (size_t)base->step_count * sizeof(StepKind));
    for (const StepKind *kind = base->table_steps; kind->name; kind++)
        put_step(table, *kind);
    put_step(table, (StepKind){"table_arrivals", step_table_arrivals});
    return &table->ruleset;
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
