/* Settles the game master's list. An item that the dice have overtaken is passed over, with the reason. */
#include "systems/pool/play/play.h"

static UnitId unit_cast_as(const Battle *battle, UnitId id)
{
    int32_t listed = battle->scenario->listing_count;
    return id < listed ? id : pool_state(battle)->offshoots[id - listed];
}

static bool goes_ahead(const Battle *battle, Note refusal)
{
    if (refusal.id == NO_NOTE)
        return true;
    tell(battle, refusal);
    tell(battle, NOTE(P10_PASSED_OVER, NO_UNIT, NO_UNIT));
    return false;
}

/* P5, P10 */
static void come_under_fire(const Battle *battle, ClashSide *combatant, UnitId shooters)
{
    bool shoots = shooters != NO_UNIT && battle->units[shooters].status == STATUS_STEADY;
    combatant->circumstances.under_fire = shoots ? detachment_of(battle, shooters)->value : 0;
    tell(battle, NOTE(shoots ? P10_CAME_UNDER_FIRE : P10_NO_FIRE, combatant->unit, shooters));
}

static void stage_clash(Battle *battle, const ScriptEntry *entry, const Cast *cast, const UnitId units[CLASH_SIDES])
{
    ClashSide pair[CLASH_SIDES];
    battle->state->active_side = battle->units[units[ATTACKER]].side;
    tell(battle, NOTE(CLASH_BEGAN, units[ATTACKER], units[DEFENDER], battle->state->turn));
    stage_entry(battle, entry, units, pair);
    for (int side = 0; side < CLASH_SIDES; side++)
        if (cast->shooters[side] != NO_UNIT)
            come_under_fire(battle, &pair[side], unit_cast_as(battle, cast->shooters[side]));
    if (goes_ahead(battle, pairing_refusal(battle, pair)) && goes_ahead(battle, stated_successes_refusal(battle, pair)))
        begin_clash(battle, pair);
}

static const char *listed_hero(const Battle *battle, int32_t code)
{
    if (code < 0)
        return NULL;
    const PoolSheet *listed = battle->scenario->listings[code / MAX_NAMED_HEROES].sheet;
    return listed->detachment.named.names[code % MAX_NAMED_HEROES];
}

static void regroup(Battle *battle, const ScriptEntry *entry, const Cast *cast, const UnitId units[CLASH_SIDES])
{
    PoolState *state = pool_state(battle);
    UnitId id = units[0];
    ScriptAction deed = deed_of(entry);
    Share share = {entry->units, entry->heroes, listed_hero(battle, cast->hero), entry->name[0] ? entry->name : NULL};
    if (deed == SCRIPT_RALLY && goes_ahead(battle, rally_refusal(battle, id)))
        rally_detachment(battle, id);
    if (deed == SCRIPT_REST && goes_ahead(battle, rest_refusal(battle, id)))
        rest_detachment(battle, id);
    if (deed == SCRIPT_SPARE && goes_ahead(battle, spare_refusal(battle, id)))
        spare_heroes(battle, id);
    if (deed == SCRIPT_MERGE && goes_ahead(battle, merge_refusal(battle, id, units[1])))
        merge_detachment(battle, id, units[1]);
    if (deed == SCRIPT_SPLIT && goes_ahead(battle, split_refusal(battle, id, &share)))
        state->offshoots[state->offshoot_count - 1] = split_detachment(battle, id, &share);
}

void step_next_entry(Battle *battle, Step step)
{
    const PoolSetting *setting = pool_setting(battle);
    PoolState *state = pool_state(battle);
    if (step.a == setting->entry_count) {
        end_pool_battle(battle);
        return;
    }
    const ScriptEntry *entry = &setting->entries[step.a];
    const Cast *cast = &state->casts[step.a];
    ScriptAction deed = deed_of(entry);
    battle_push(battle, STEP(next_entry, .a = step.a + 1));
    battle->state->turn += deed == SCRIPT_CLASH;
    if (deed == SCRIPT_SPLIT)
        state->offshoots[state->offshoot_count++] = NO_UNIT;
    if (deed != SCRIPT_CLASH && (step.a == 0 || deed_of(entry - 1) == SCRIPT_CLASH))
        tell(battle, NOTE(LULL_BEGAN, NO_UNIT, NO_UNIT));

    const UnitId units[] = {unit_cast_as(battle, cast->units[0]), unit_cast_as(battle, cast->units[1])};
    if (units[0] == NO_UNIT || (units[1] == NO_UNIT && cast->units[1] != NO_UNIT))
        tell(battle, NOTE(P10_NEVER_FORMED, NO_UNIT, NO_UNIT, step.a + 1));
    else if (deed == SCRIPT_CLASH)
        stage_clash(battle, entry, cast, units);
    else
        regroup(battle, entry, cast, units);
}
