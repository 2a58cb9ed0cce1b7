/* Finds the detachments that `clashes` names, and refuses what is impossible before any die is rolled. */
#include "systems/pool/play/play.h"

typedef struct PlannedSplit {
    const char *name; /* or NULL */
    int32_t side;
} PlannedSplit;

typedef struct ScriptReview {
    const Battle *battle;
    const Reviewer *reviewer;
    PlannedSplit splits[MAX_SPLITS];
    int32_t split_count;
    bool changed[MAX_UNITS]; /* by an earlier entry */
} ScriptReview;

static void refuse_at(const ScriptReview *review, Note note, const Node *node)
{
    if (note.id != NO_NOTE)
        review->reviewer->object_at(review->reviewer->context, note, node);
}

static UnitId find_split(const ScriptReview *review, const char *name)
{
    for (int32_t index = review->split_count - 1; index >= 0; index--)
        if (review->splits[index].name && review->reviewer->same_name(review->splits[index].name, name))
            return review->battle->scenario->listing_count + index;
    return NO_UNIT;
}

static UnitId find(const ScriptReview *review, const Node *name)
{
    if (!name)
        return NO_UNIT;
    UnitId id = name->kind == NODE_SCALAR ? find_split(review, name->value.text) : NO_UNIT;
    return id != NO_UNIT ? id : review->reviewer->find_unit(review->reviewer->context, name, NO_SIDE);
}

static int32_t side_of(const ScriptReview *review, UnitId id)
{
    int32_t listed = review->battle->scenario->listing_count;
    if (id == NO_UNIT)
        return NO_SIDE;
    return id < listed ? review->battle->units[id].side : review->splits[id - listed].side;
}

static bool is_as_listed(const ScriptReview *review, UnitId id)
{
    return id != NO_UNIT && id < review->battle->scenario->listing_count && !review->changed[id];
}

static bool are_friends(const ScriptReview *review, UnitId one, UnitId other)
{
    return one != NO_UNIT && other != NO_UNIT && side_of(review, one) == side_of(review, other);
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
static Note clash_entry_refusal(const ScriptReview *review, const ScriptEntry *entry, const EntryUnits *named)
{
    const Battle *battle = review->battle;
    bool known = true;
    for (int side = 0; side < CLASH_SIDES; side++) {
        UnitId id = named->units[side];
        if (id == NO_UNIT || id >= battle->scenario->listing_count ||
            detachment_refusal(detachment_of(battle, id), id).id != NO_NOTE)
            return NOTHING_TO_NOTE;
        known = known && is_as_listed(review, id) &&
                (named->shooters[side] == NO_UNIT || is_as_listed(review, named->shooters[side]));
    }
    ClashSide pair[CLASH_SIDES];
    stage_entry(battle, entry, named->units, pair);
    if (pair[ATTACKER].circumstances.position > 0 && pair[DEFENDER].circumstances.position > 0)
        return NOTE(P5_BOTH_HAVE_POSITION, named->units[ATTACKER], named->units[DEFENDER]);
    if (!known)
        return NOTHING_TO_NOTE;
    for (int side = 0; side < CLASH_SIDES; side++)
        if (named->shooters[side] != NO_UNIT)
            pair[side].circumstances.under_fire = detachment_of(battle, named->shooters[side])->value;
    Note refusal = pairing_refusal(battle, pair);
    return refusal.id != NO_NOTE ? refusal : stated_successes_refusal(battle, pair);
}

static void review_clash(const ScriptReview *review, const ScriptEntry *entry, EntryUnits *named)
{
    int positions = 0;
    for (int side = 0; side < CLASH_SIDES; side++) {
        ScriptedParty party = party_of(entry, side);
        named->units[side] = find(review, party.name);
        named->shooters[side] = find(review, party.shooters);
        positions += party.circumstances.position > 0;
        if (are_friends(review, named->units[side], named->shooters[side]))
            refuse_at(review, NOTE(P10_FRIENDLY_FIRE, NO_UNIT, NO_UNIT), party.shooters);
    }
    if (are_friends(review, named->units[ATTACKER], named->units[DEFENDER]))
        refuse_at(review, NOTE(P10_SAME_SIDE, NO_UNIT, NO_UNIT), entry->defender);
    refuse_at(review, clash_entry_refusal(review, entry, named), entry->defender);
    if (positions == CLASH_SIDES)
        refuse_at(review, NOTE(P5_TWO_POSITIONS, NO_UNIT, NO_UNIT), entry->defender);
}

static int32_t find_hero(const ScriptReview *review, const Node *name, int32_t side)
{
    for_each_unit (id, review->battle) {
        const HeroNames *named = &detachment_of(review->battle, id)->named;
        for (int32_t index = 0; index < named->count && name->kind == NODE_SCALAR; index++)
            if (side_of(review, id) == side && review->reviewer->same_name(named->names[index], name->value.text))
                return hero_code(id, index);
    }
    refuse_at(review, NOTE(P10_NO_SUCH_HERO, NO_UNIT, NO_UNIT), name);
    return -1;
}

static bool name_is_taken(const ScriptReview *review, const char *name)
{
    for_each_unit (id, review->battle)
        if (review->reviewer->same_name(review->battle->units[id].name, name))
            return true;
    return find_split(review, name) != NO_UNIT;
}

static void review_split(ScriptReview *review, const ScriptEntry *entry, EntryUnits *named)
{
    const Battle *battle = review->battle;
    const Node *node = entry->actions[SCRIPT_SPLIT];
    int32_t side = side_of(review, named->units[0]);
    named->hero = entry->hero ? find_hero(review, entry->hero, side) : -1;
    const char *hero = named->hero >= 0 ? pool_ruleset.name_of(battle, named->hero) : NULL;
    if (entry->name[0] && name_is_taken(review, entry->name))
        refuse_at(review, NOTE(P10_NAME_TAKEN, NO_UNIT, NO_UNIT), node);
    if (is_as_listed(review, named->units[0]))
        refuse_at(review, split_refusal(battle, named->units[0], &(Share){entry->units, entry->heroes, hero}), node);
    if (review->split_count == MAX_SPLITS)
        refuse_at(review, NOTE(P10_TOO_MANY_SPLITS, NO_UNIT, NO_UNIT, MAX_SPLITS), node);
    else
        review->splits[review->split_count++] = (PlannedSplit){entry->name[0] ? entry->name : hero, side};
}

static void review_merge(const ScriptReview *review, const ScriptEntry *entry, EntryUnits *named)
{
    UnitId id = named->units[0];
    UnitId into = named->units[1] = find(review, entry->into);
    if (id != NO_UNIT && into != NO_UNIT && (id == into || !are_friends(review, id, into)))
        refuse_at(review, NOTE(P10_MERGES_WITH_FRIEND, NO_UNIT, NO_UNIT), entry->into);
    else if (is_as_listed(review, id) && is_as_listed(review, into))
        refuse_at(review, merge_refusal(review->battle, id, into), entry->into);
}

void review_script(Battle *battle, const Reviewer *reviewer)
{
    const PoolSetting *setting = pool_setting(battle);
    ScriptReview review = {battle, reviewer};
    pool_state(battle)->entry_count = setting->entry_count;
    for (int32_t index = 0; index < setting->entry_count; index++) {
        const ScriptEntry *entry = &setting->entries[index];
        EntryUnits *named = &pool_state(battle)->entry_units[index];
        ScriptAction action = action_of(entry);
        *named = (EntryUnits){{NO_UNIT, NO_UNIT}, {NO_UNIT, NO_UNIT}, -1};
        if (action == SCRIPT_CLASH)
            review_clash(&review, entry, named);
        else
            named->units[0] = find(&review, entry->actions[action]);
        if (action == SCRIPT_SPLIT)
            review_split(&review, entry, named);
        if (action == SCRIPT_MERGE)
            review_merge(&review, entry, named);
        for (int side = 0; side < CLASH_SIDES; side++)
            if (named->units[side] != NO_UNIT)
                review.changed[named->units[side]] = true;
    }
}
