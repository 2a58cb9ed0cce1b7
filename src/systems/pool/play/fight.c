/* What befalls detachments in a battle: one clash, from its pools to what the two carry away, and regrouping. */
#include "engine/base/decimal.h"
#include "engine/battle/presence.h"
#include "systems/pool/play/play.h"

#include <string.h>

/* The log's odds are worked out on the stack, which has room for some 5,000 dice in all. */
enum { ODDS_ROOM = 16384 };

static const PoolRules *pool_rules(const Battle *battle)
{
    return battle->scenario->rules[0];
}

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

static bool is_quick(const Battle *battle, const ClashSide pair[CLASH_SIDES])
{
    return pool_setting(battle)->quick != pair[ATTACKER].rescaled;
}

Clash clash_of(const Battle *battle, const ClashSide pair[CLASH_SIDES])
{
    Detachment attacker = in_circumstances(battle, &pair[ATTACKER]);
    Detachment defender = in_circumstances(battle, &pair[DEFENDER]);
    return clash_between(pool_rules(battle), &attacker, &defender, is_quick(battle, pair));
}

/* Why it can neither fight nor regroup. */
static Note unfit_refusal(const Battle *battle, UnitId id)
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
        tell_pool(teller, &clash, side, detachment_of(battle, pair[side].unit), is_quick(battle, pair));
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

/* Regrouping (P8, P10). */

static void spare_heroes(Battle *battle, UnitId id)
{
    PoolSheet *sheet = pool_sheet(battle, id);
    Detachment *detachment = &sheet->detachment;
    while (sheet->fallen.count > 0) {
        move_hero_name(&sheet->fallen, sheet->fallen.count - 1, &detachment->named);
        detachment->heroes++;
        tell(battle, NOTE(P10_HERO_SPARED, id, NO_UNIT, hero_code(id, detachment->named.count - 1)));
    }
    battle->units[id].models = detachment_blocks(detachment);
    if (battle->units[id].status == STATUS_DESTROYED)
        set_status(battle, id, STATUS_STEADY);
}

static int32_t names_held(const PoolSheet *sheet)
{
    return sheet->detachment.named.count + sheet->fallen.count;
}

/* P1: troops must be of one category and about equal worth. Heroes may join anyone. */
static Note merge_refusal(const Battle *battle, UnitId id, UnitId into)
{
    const Detachment *own = detachment_of(battle, id);
    const Detachment *host = detachment_of(battle, into);
    if (id == into || battle->units[id].side != battle->units[into].side)
        return NOTE(P10_MERGES_WITH_FRIEND, NO_UNIT, NO_UNIT);
    if (battle->units[id].status != STATUS_STEADY || battle->units[into].status != STATUS_STEADY)
        return unfit_refusal(battle, battle->units[id].status != STATUS_STEADY ? id : into);
    if (own->units > 0 &&
        (host->units == 0 || strcmp(own->category, host->category) != 0 || magnitude(own->value - host->value) > 1))
        return NOTE(P1_UNLIKE_TROOPS, id, into);
    if (detachment_blocks(own) + detachment_blocks(host) > MAX_POOL_DICE ||
        names_held(pool_sheet(battle, id)) + names_held(pool_sheet(battle, into)) > MAX_NAMED_HEROES)
        return NOTE(P10_TOO_LARGE_TO_MERGE, id, into, MAX_POOL_DICE, MAX_NAMED_HEROES);
    return NOTHING_TO_NOTE;
}

/* Points go with the blocks that were mustered, so that regrouping changes neither side's worth. */
static void hand_over(Battle *battle, UnitId from, UnitId to, int32_t mustered)
{
    Unit *giver = &battle->units[from];
    Unit *taker = &battle->units[to];
    Decimal points = (Decimal)((int64_t)giver->points * mustered / giver->mustered);
    giver->points -= points;
    taker->points += lesser(points, INT32_MAX - taker->points);
    giver->mustered -= mustered;
    taker->mustered += mustered;
    giver->models = detachment_blocks(detachment_of(battle, from));
    taker->models = detachment_blocks(detachment_of(battle, to));
}

static void merge_detachment(Battle *battle, UnitId id, UnitId into)
{
    PoolSheet *sheet = pool_sheet(battle, id);
    Detachment *own = &sheet->detachment;
    Detachment *host = detachment_of(battle, into);
    NoteId told = own->units > 0 ? P10_MERGED : P1_HEROES_JOINED;
    if (own->units > 0) {
        host->value = lesser(host->value, own->value);
        host->wear = greater(host->wear, own->wear);
    }
    host->units += own->units;
    host->heroes += own->heroes;
    own->units = own->heroes = 0;
    while (own->named.count > 0)
        move_hero_name(&own->named, 0, &host->named);
    while (sheet->fallen.count > 0)
        move_hero_name(&sheet->fallen, 0, &pool_sheet(battle, into)->fallen);
    hand_over(battle, id, into, battle->units[id].mustered);
    set_status(battle, id, STATUS_REAR);
    tell(battle, NOTE(told, id, into, detachment_blocks(host), host->value, host->wear));
}

static int32_t hero_index(const HeroNames *named, const char *name)
{
    for (int32_t index = 0; name && index < named->count; index++)
        if (strcmp(named->names[index], name) == 0)
            return index;
    return -1;
}

static int32_t heroes_in(const Regrouping *share)
{
    return share->heroes + (share->hero != NULL);
}

static Note split_refusal(const Battle *battle, UnitId id, const Regrouping *share)
{
    const Detachment *own = detachment_of(battle, id);
    if (share->hero && hero_index(&own->named, share->hero) < 0)
        return NOTE(P10_HERO_ELSEWHERE, id, NO_UNIT);
    if (share->units < 0 || share->units > own->units || heroes_in(share) > own->heroes ||
        share->units + heroes_in(share) == detachment_blocks(own))
        return NOTE(P10_TOO_FEW_TO_SPLIT, id, NO_UNIT, own->units, own->heroes);
    if (battle->state->unit_count == battle->state->capacity)
        return NOTE(P10_TOO_MANY_SPLITS, NO_UNIT, NO_UNIT, battle->state->capacity - battle->scenario->listing_count);
    return NOTHING_TO_NOTE;
}

static bool has_namesake(const Battle *battle, UnitId id)
{
    for (UnitId other = 0; other < id; other++)
        if (strcmp(battle->units[other].name, battle->units[id].name) == 0)
            return true;
    return false;
}

/* With a number after it, if the name is taken. */
static void give_name(Battle *battle, UnitId id, const char *stem)
{
    enum { NUMBER_ROOM = 6 };
    char *name = battle->units[id].name;
    size_t length = strlen(stem);
    memcpy(name, stem, length + 1);
    while (length >= NAME_SIZE - NUMBER_ROOM || (stem[length] & 0xC0) == 0x80)
        length--;
    for (int32_t number = 2; has_namesake(battle, id); number++) {
        char digits[DECIMAL_TEXT_SIZE];
        stpcpy(stpcpy(name + length, " "), decimal_write(WHOLE(number), digits));
    }
}

/* Nameless heroes leave before named ones. */
static void move_share(Detachment *own, Detachment *part, const Regrouping *share)
{
    part->units = share->units;
    part->heroes = heroes_in(share);
    part->named = (HeroNames){0};
    own->units -= part->units;
    own->heroes -= part->heroes;
    if (share->hero)
        move_hero_name(&own->named, hero_index(&own->named, share->hero), &part->named);
    while (own->named.count > own->heroes)
        move_hero_name(&own->named, own->named.count - 1, &part->named);
    if (own->units + part->units > 0 && (own->units == 0 || part->units == 0))
        memset(own->units == 0 ? own->category : part->category, 0, sizeof own->category);
}

static void split_detachment(Battle *battle, UnitId id, const Regrouping *share)
{
    const Unit *unit = &battle->units[id];
    UnitId new_id = battle->state->unit_count++;
    battle->units[new_id] =
        (Unit){.side = unit->side, .status = STATUS_STEADY, .host = NO_UNIT, .activity = unit->activity};
    battle->sightings[new_id] = battle->sightings[id];
    battle->roles[new_id] = battle->roles[id];
    battle->state->sides[unit->side].units_left++;
    *pool_sheet(battle, new_id) = (PoolSheet){.detachment = *detachment_of(battle, id)};

    Detachment *part = detachment_of(battle, new_id);
    move_share(detachment_of(battle, id), part, share);
    hand_over(battle, id, new_id, detachment_blocks(part));
    bool led = part->named.count > 0 && (share->hero || detachment_blocks(part) == 1);
    give_name(battle, new_id, share->name ? share->name : led ? part->named.names[0] : unit->name);
    tell(battle, NOTE(P10_SPLIT, id, new_id, detachment_blocks(part), unit->models));
}

Note regrouping_refusal(const Battle *battle, Regrouping regrouping)
{
    UnitId id = regrouping.unit;
    Status status = battle->units[id].status;
    if (regrouping.action == POOL_MERGE)
        return merge_refusal(battle, id, regrouping.into);
    if (regrouping.action == POOL_SPARE)
        return pool_sheet(battle, id)->fallen.count > 0 ? NOTHING_TO_NOTE : NOTE(P10_NONE_FALLEN, id, NO_UNIT);
    if (regrouping.action == POOL_RALLY && is_on_field(&battle->units[id]))
        return status == STATUS_FLEEING ? NOTHING_TO_NOTE : NOTE(P8_NOT_BROKEN, id, NO_UNIT);
    if (status != STATUS_STEADY)
        return unfit_refusal(battle, id);
    if (regrouping.action == POOL_SPLIT)
        return split_refusal(battle, id, &regrouping);
    return detachment_of(battle, id)->wear > 0 ? NOTHING_TO_NOTE : NOTE(P10_NOT_WORN, id, NO_UNIT);
}

void regroup(Battle *battle, Regrouping regrouping)
{
    UnitId id = regrouping.unit;
    if (regrouping.action == POOL_RALLY) {
        set_status(battle, id, STATUS_STEADY);
        tell(battle, NOTE(P8_RALLIED, id, NO_UNIT, detachment_of(battle, id)->wear));
    } else if (regrouping.action == POOL_REST) {
        tell(battle, NOTE(P10_RESTED, id, NO_UNIT, detachment_of(battle, id)->wear));
        detachment_of(battle, id)->wear = 0;
    } else if (regrouping.action == POOL_SPARE) {
        spare_heroes(battle, id);
    } else if (regrouping.action == POOL_MERGE) {
        merge_detachment(battle, id, regrouping.into);
    } else {
        split_detachment(battle, id, &regrouping);
    }
}
