/* Finds the detachments that `clashes` names, and refuses what is impossible before any die is rolled. */
#include "systems/pool/play/play.h"

typedef struct Offshoot {
    const char *name; /* or NULL */
    int32_t side;
} Offshoot;

typedef struct ScriptCast {
    const Battle *battle;
    const Reviewer *reviewer;
    Offshoot offshoots[MAX_SPLITS];
    int32_t offshoot_count;
    bool changed[MAX_UNITS]; /* by an earlier entry */
} ScriptCast;

static void refuse_at(const ScriptCast *casting, Note note, const Node *node)
{
    if (note.id != NO_NOTE)
        casting->reviewer->object_at(casting->reviewer->context, note, node);
}

static UnitId find_offshoot(const ScriptCast *casting, const char *name)
{
    for (int32_t index = casting->offshoot_count - 1; index >= 0; index--)
        if (casting->offshoots[index].name && casting->reviewer->same_name(casting->offshoots[index].name, name))
            return casting->battle->scenario->listing_count + index;
    return NO_UNIT;
}

static UnitId find(const ScriptCast *casting, const Node *name)
{
    if (!name)
        return NO_UNIT;
    UnitId id = name->kind == NODE_SCALAR ? find_offshoot(casting, name->value.text) : NO_UNIT;
    return id != NO_UNIT ? id : casting->reviewer->find_unit(casting->reviewer->context, name, NO_SIDE);
}

static int32_t side_of(const ScriptCast *casting, UnitId id)
{
    int32_t listed = casting->battle->scenario->listing_count;
    if (id == NO_UNIT)
        return NO_SIDE;
    return id < listed ? casting->battle->units[id].side : casting->offshoots[id - listed].side;
}

static bool is_as_listed(const ScriptCast *casting, UnitId id)
{
    return id != NO_UNIT && id < casting->battle->scenario->listing_count && !casting->changed[id];
}

static bool are_friends(const ScriptCast *casting, UnitId one, UnitId other)
{
    return one != NO_UNIT && other != NO_UNIT && side_of(casting, one) == side_of(casting, other);
}

static int32_t stated_or(int32_t stated, int32_t otherwise)
{
    return stated == NOT_STATED ? otherwise : stated;
}

void stage_entry(const Battle *battle, const ScriptEntry *entry, const UnitId units[CLASH_SIDES],
                 ClashSide pair[CLASH_SIDES])
{
    pair_off(battle, units[ATTACKER], units[DEFENDER], pair);
    for (int side = 0; side < CLASH_SIDES; side++) {
        ScriptedParty party = party_of(entry, side);
        const PoolCircumstances *own = &detachment_of(battle, units[side])->circumstances;
        bool displaced = party_of(entry, !side).circumstances.position > 0;
        pair[side].successes = party.successes;
        pair[side].circumstances = (PoolCircumstances){
            .position = stated_or(party.circumstances.position, displaced ? 0 : own->position),
            .under_fire = stated_or(party.circumstances.under_fire, own->under_fire),
            .charms = stated_or(party.circumstances.charms, own->charms),
        };
    }
}

Note stated_successes_refusal(const Battle *battle, const ClashSide pair[CLASH_SIDES])
{
    Clash clash = clash_of(battle, pair);
    Note refusal = NOTHING_TO_NOTE;
    for (int side = 0; side < CLASH_SIDES && refusal.id == NO_NOTE; side++)
        refusal = successes_refusal(&clash.pools[side], pair[side].successes, pair[side].unit);
    return refusal;
}

/* Positions never change, but the dice are known only for detachments that nothing has yet touched. */
static Note staging_refusal(const ScriptCast *casting, const ScriptEntry *entry, const Cast *cast)
{
    const Battle *battle = casting->battle;
    bool known = true;
    for (int side = 0; side < CLASH_SIDES; side++) {
        UnitId id = cast->units[side];
        if (id == NO_UNIT || id >= battle->scenario->listing_count ||
            detachment_refusal(detachment_of(battle, id), id).id != NO_NOTE)
            return NOTHING_TO_NOTE;
        known = known && is_as_listed(casting, id) &&
                (cast->shooters[side] == NO_UNIT || is_as_listed(casting, cast->shooters[side]));
    }
    ClashSide pair[CLASH_SIDES];
    stage_entry(battle, entry, cast->units, pair);
    if (pair[ATTACKER].circumstances.position > 0 && pair[DEFENDER].circumstances.position > 0)
        return NOTE(P5_BOTH_HAVE_POSITION, cast->units[ATTACKER], cast->units[DEFENDER]);
    if (!known)
        return NOTHING_TO_NOTE;
    for (int side = 0; side < CLASH_SIDES; side++)
        if (cast->shooters[side] != NO_UNIT)
            pair[side].circumstances.under_fire = detachment_of(battle, cast->shooters[side])->value;
    Note refusal = pairing_refusal(battle, pair);
    return refusal.id != NO_NOTE ? refusal : stated_successes_refusal(battle, pair);
}

static void cast_clash(const ScriptCast *casting, const ScriptEntry *entry, Cast *cast)
{
    int positions = 0;
    for (int side = 0; side < CLASH_SIDES; side++) {
        ScriptedParty party = party_of(entry, side);
        cast->units[side] = find(casting, party.name);
        cast->shooters[side] = find(casting, party.shooters);
        positions += party.circumstances.position > 0;
        if (are_friends(casting, cast->units[side], cast->shooters[side]))
            refuse_at(casting, NOTE(P10_FRIENDLY_FIRE, NO_UNIT, NO_UNIT), party.shooters);
    }
    if (are_friends(casting, cast->units[ATTACKER], cast->units[DEFENDER]))
        refuse_at(casting, NOTE(P10_SAME_SIDE, NO_UNIT, NO_UNIT), entry->defender);
    refuse_at(casting, staging_refusal(casting, entry, cast), entry->defender);
    if (positions == CLASH_SIDES)
        refuse_at(casting, NOTE(P5_TWO_POSITIONS, NO_UNIT, NO_UNIT), entry->defender);
}

static int32_t find_hero(const ScriptCast *casting, const Node *name, int32_t side)
{
    for_each_unit (id, casting->battle) {
        const HeroNames *named = &detachment_of(casting->battle, id)->named;
        for (int32_t index = 0; index < named->count && name->kind == NODE_SCALAR; index++)
            if (side_of(casting, id) == side && casting->reviewer->same_name(named->names[index], name->value.text))
                return hero_code(id, index);
    }
    refuse_at(casting, NOTE(P10_NO_SUCH_HERO, NO_UNIT, NO_UNIT), name);
    return -1;
}

static bool name_is_taken(const ScriptCast *casting, const char *name)
{
    for_each_unit (id, casting->battle)
        if (casting->reviewer->same_name(casting->battle->units[id].name, name))
            return true;
    return find_offshoot(casting, name) != NO_UNIT;
}

static void cast_split(ScriptCast *casting, const ScriptEntry *entry, Cast *cast)
{
    const Battle *battle = casting->battle;
    const Node *node = entry->deeds[SCRIPT_SPLIT];
    int32_t side = side_of(casting, cast->units[0]);
    cast->hero = entry->hero ? find_hero(casting, entry->hero, side) : -1;
    const char *hero = cast->hero >= 0 ? pool_ruleset.name_of(battle, cast->hero) : NULL;
    if (entry->name[0] && name_is_taken(casting, entry->name))
        refuse_at(casting, NOTE(P10_NAME_TAKEN, NO_UNIT, NO_UNIT), node);
    if (is_as_listed(casting, cast->units[0]))
        refuse_at(casting, split_refusal(battle, cast->units[0], &(Share){entry->units, entry->heroes, hero}), node);
    if (casting->offshoot_count == MAX_SPLITS)
        refuse_at(casting, NOTE(P10_TOO_MANY_SPLITS, NO_UNIT, NO_UNIT, MAX_SPLITS), node);
    else
        casting->offshoots[casting->offshoot_count++] = (Offshoot){entry->name[0] ? entry->name : hero, side};
}

static void cast_merge(const ScriptCast *casting, const ScriptEntry *entry, Cast *cast)
{
    UnitId id = cast->units[0];
    UnitId into = cast->units[1] = find(casting, entry->into);
    if (id != NO_UNIT && into != NO_UNIT && (id == into || !are_friends(casting, id, into)))
        refuse_at(casting, NOTE(P10_MERGES_WITH_FRIEND, NO_UNIT, NO_UNIT), entry->into);
    else if (is_as_listed(casting, id) && is_as_listed(casting, into))
        refuse_at(casting, merge_refusal(casting->battle, id, into), entry->into);
}

void cast_entries(Battle *battle, const Reviewer *reviewer)
{
    const PoolSetting *setting = pool_setting(battle);
    ScriptCast casting = {battle, reviewer};
    pool_state(battle)->cast_count = setting->entry_count;
    for (int32_t index = 0; index < setting->entry_count; index++) {
        const ScriptEntry *entry = &setting->entries[index];
        Cast *cast = &pool_state(battle)->casts[index];
        ScriptAction deed = deed_of(entry);
        *cast = (Cast){{NO_UNIT, NO_UNIT}, {NO_UNIT, NO_UNIT}, -1};
        if (deed == SCRIPT_CLASH)
            cast_clash(&casting, entry, cast);
        else
            cast->units[0] = find(&casting, entry->deeds[deed]);
        if (deed == SCRIPT_SPLIT)
            cast_split(&casting, entry, cast);
        if (deed == SCRIPT_MERGE)
            cast_merge(&casting, entry, cast);
        for (int side = 0; side < CLASH_SIDES; side++)
            if (cast->units[side] != NO_UNIT)
                casting.changed[cast->units[side]] = true;
    }
}
