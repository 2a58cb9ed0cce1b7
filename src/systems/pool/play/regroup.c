/* P8, P10: what may be done between clashes. */
#include "engine/base/decimal.h"
#include "engine/battle/presence.h"
#include "systems/pool/play/play.h"

#include <string.h>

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
