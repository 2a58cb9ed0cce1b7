/* One clash in a battle: the pools, the dice, and what the two detachments carry away. */
#include "engine/battle/presence.h"
#include "systems/pool/play/play.h"

#include <string.h>

/* The log's odds are worked out on the stack, which has room for some 5,000 dice in all. */
enum { ODDS_ROOM = 16384 };

void pair_off(const Battle *battle, UnitId attacker, UnitId defender, ClashSide pair[CLASH_SIDES])
{
    pair[ATTACKER] = (ClashSide){attacker, detachment_of(battle, attacker)->circumstances, NOT_ROLLED};
    pair[DEFENDER] = (ClashSide){defender, detachment_of(battle, defender)->circumstances, NOT_ROLLED};
    if (pair[DEFENDER].circumstances.position > 0)
        pair[ATTACKER].circumstances.position = 0;
}

static Detachment in_circumstances(const Battle *battle, const ClashSide *combatant)
{
    Detachment detachment = *detachment_of(battle, combatant->unit);
    detachment.circumstances = combatant->circumstances;
    return detachment;
}

Clash clash_of(const Battle *battle, const ClashSide pair[CLASH_SIDES])
{
    Detachment attacker = in_circumstances(battle, &pair[ATTACKER]);
    Detachment defender = in_circumstances(battle, &pair[DEFENDER]);
    return clash_between(pool_rules(battle), &attacker, &defender, pool_setting(battle)->quick);
}

Note unfit_refusal(const Battle *battle, UnitId id)
{
    Status status = battle->units[id].status;
    if (status == STATUS_STEADY)
        return NOTHING_TO_NOTE;
    NoteId gone = status == STATUS_REAR ? P10_ALREADY_MERGED : P8_OUT_OF_THE_BATTLE;
    return NOTE(status == STATUS_FLEEING ? P8_NOT_RALLIED : gone, id, NO_UNIT);
}

Note pairing_refusal(const Battle *battle, const ClashSide pair[CLASH_SIDES])
{
    const UnitId units[] = {pair[ATTACKER].unit, pair[DEFENDER].unit};
    for (int side = 0; side < CLASH_SIDES; side++)
        if (battle->units[units[side]].status != STATUS_STEADY)
            return unfit_refusal(battle, units[side]);
    Detachment attacker = in_circumstances(battle, &pair[ATTACKER]);
    Detachment defender = in_circumstances(battle, &pair[DEFENDER]);
    return clash_refusal(pool_rules(battle), &attacker, &defender, units);
}

static bool find_odds(const Clash *clash, double memory[ODDS_ROOM], ClashOdds *odds)
{
    size_t room = clash_odds_room(clash);
    if (room > ODDS_ROOM)
        return false;
    *odds = clash_odds(clash, (const int32_t[]){NOT_ROLLED, NOT_ROLLED}, memset(memory, 0, room * sizeof *memory));
    return true;
}

static void tell_pools(Battle *battle, const ClashSide pair[CLASH_SIDES])
{
    ClashTeller teller = {tell_note, battle, {pair[ATTACKER].unit, pair[DEFENDER].unit}};
    Clash clash = clash_of(battle, pair);
    for (int side = 0; side < CLASH_SIDES; side++) {
        tell_check(battle, pair[side].unit, pair[!side].unit, &clash.pools[side].worth);
        tell_pool(teller, &clash, side, detachment_of(battle, pair[side].unit), pool_setting(battle)->quick);
    }
    double memory[ODDS_ROOM];
    ClashOdds odds;
    if (find_odds(&clash, memory, &odds))
        tell_odds(teller, &odds);
    else
        tell(battle, NOTE(P6_ODDS_LEFT_OUT, NO_UNIT, NO_UNIT));
}

static void tell_outcome(Battle *battle, const Clash *clash, const int32_t successes[CLASH_SIDES])
{
    const ClashSide *pair = pool_state(battle)->pair;
    ClashTeller teller = {tell_note, battle, {pair[ATTACKER].unit, pair[DEFENDER].unit}};
    double memory[ODDS_ROOM];
    ClashOdds odds;
    bool has_odds = find_odds(clash, memory, &odds);
    for (int side = 0; side < CLASH_SIDES && has_odds; side++)
        tell(battle, luck_note(&odds, side, successes[side], pair[side].unit));
    tell_result(teller, pool_rules(battle), clash, has_odds ? &odds : NULL, successes);
}

void begin_clash(Battle *battle, const ClashSide pair[CLASH_SIDES])
{
    PoolState *state = pool_state(battle);
    memcpy(state->pair, pair, sizeof state->pair);
    state->quiet_turns = 0;
    if (battle->listener.hear)
        tell_pools(battle, pair);
    DO_NEXT(battle, STEP(throw_pool, .a = ATTACKER), STEP(throw_pool, .a = DEFENDER), STEP(settle_clash, 0));
}

void step_throw_pool(Battle *battle, Step step)
{
    const ClashSide *pair = pool_state(battle)->pair;
    const ClashSide *own = &pair[step.a];
    Clash clash = clash_of(battle, pair);
    const Check *roll = &clash.pools[step.a].roll;
    if (own->successes == NOT_ROLLED)
        await_roll(battle, own->unit, pair[!step.a].unit, roll, STEP(pool_thrown, .a = step.a));
    else if (battle->listener.hear)
        battle_emit(battle, account_of_check(own->unit, pair[!step.a].unit, roll, &(Roll){.result = own->successes}),
                    BOTH_SIDES);
}

void step_pool_thrown(Battle *battle, Step step)
{
    pool_state(battle)->pair[step.a].successes = step.result;
}

/* Told before the blocks are lost, while the detachment still has the names. */
static void tell_fallen_heroes(const Battle *battle, UnitId id, int32_t blocks)
{
    int32_t left = battle->units[id].models - blocks;
    for (int32_t index = detachment_of(battle, id)->named.count - 1; index >= left; index--)
        tell(battle, NOTE(P10_HERO_FELL, id, NO_UNIT, hero_code(id, index)));
}

void take_umpires_losses(Battle *battle, UnitId id, int32_t blocks)
{
    tell(battle, NOTE(P6_LOSSES, id, NO_UNIT, blocks, battle->units[id].models));
    tell_fallen_heroes(battle, id, blocks);
    lose_blocks(pool_sheet(battle, id), blocks);
    battle->units[id].models = detachment_blocks(detachment_of(battle, id));
    if (battle->units[id].models == 0)
        set_status(battle, id, STATUS_DESTROYED);
    battle_push(battle, STEP(see_who_stands, 0));
}

/* P6 to P8 */
void step_settle_clash(Battle *battle, Step step)
{
    (void)step;
    const ClashSide *pair = pool_state(battle)->pair;
    const int32_t successes[] = {pair[ATTACKER].successes, pair[DEFENDER].successes};
    Clash clash = clash_of(battle, pair);
    ClashResult result = clash_result(&clash, successes);
    if (battle->listener.hear)
        tell_outcome(battle, &clash, successes);
    for (int side = 0; side < CLASH_SIDES; side++) {
        UnitId id = pair[side].unit;
        tell_fallen_heroes(battle, id, result.losses[side]);
        Status status = carry_from_clash(pool_rules(battle), &result, side, pool_sheet(battle, id));
        battle->units[id].models = detachment_blocks(detachment_of(battle, id));
        if (status != STATUS_STEADY)
            set_status(battle, id, status);
    }
}
