/* The game master's list, `clashes`: how it is written, checked and played. */
#include "engine/base/bind.h"
#include "engine/base/decimal.h"
#include "systems/pool/play/play.h"

/* An attacker or defender as written. What it leaves out is NOT_STATED. */
typedef struct ScriptedParty {
    const Node *name, *fire;
    const Node *shooters; /* `fire`, if that is a name */
    PoolCircumstances circumstances;
    int32_t successes;
} ScriptedParty;

enum { NOT_STATED = INT32_MIN };

static const Key PARTY_KEYS[] = {
    {"name", KEY_NODE, offsetof(ScriptedParty, name), .required = true},
    {"under_fire", KEY_NODE, offsetof(ScriptedParty, fire)},
    {"", KEY_GROUP, offsetof(ScriptedParty, circumstances), .keys = CIRCUMSTANCE_KEYS},
    {"successes", KEY_INTEGER, offsetof(ScriptedParty, successes), .max = 2 * MAX_POOL_DICE},
    {0},
};

static bool is_a_name(const Node *node)
{
    int64_t number = 0;
    const char *rest = node->kind == NODE_SCALAR ? decimal_read(node->value.text, &number) : "";
    return !rest || *rest;
}

static bool read_party(const Node *node, ScriptedParty *party, Fault *fault)
{
    *party = (ScriptedParty){node, .circumstances = {NOT_STATED, NOT_STATED, NOT_STATED}, .successes = NOT_ROLLED};
    if (node->kind != NODE_MAP)
        return true;
    if (!bind_record(node, PARTY_KEYS, party, fault))
        return false;
    if (!party->fire || is_a_name(party->fire)) {
        party->shooters = party->fire;
        return true;
    }
    Node alone = *party->fire;
    alone.next = NULL;
    if (bind_record(&(Node){.kind = NODE_MAP, .first = &alone}, CIRCUMSTANCE_KEYS, &party->circumstances, fault))
        return true;
    fault->node = party->fire;
    return false;
}

/* For a clash that was read without fault. */
static ScriptedParty party_of(const ScriptEntry *entry, int side)
{
    ScriptedParty party;
    read_party(side == ATTACKER ? entry->actions[POOL_CLASH] : entry->defender, &party, &(Fault){0});
    return party;
}

static bool verify_party(const Node *node, const void *record, Fault *fault)
{
    (void)record;
    return read_party(node, &(ScriptedParty){0}, fault);
}

PoolAction action_of(const ScriptEntry *entry)
{
    PoolAction action = POOL_CLASH;
    while (action < POOL_ACTIONS && !entry->actions[action])
        action++;
    return action;
}

static const char *entry_fault(const ScriptEntry *entry)
{
    int actions = 0;
    for (PoolAction action = POOL_CLASH; action < POOL_ACTIONS; action++)
        actions += entry->actions[action] != NULL;
    bool shares = entry->units > 0 || entry->heroes > 0 || entry->hero;
    if (!entry->actions[POOL_CLASH] != !entry->defender)
        return N_("A clash needs both an 'attacker' and a 'defender'.");
    if (actions != 1)
        return N_("Each item of 'clashes' is one thing: a clash, or a 'rally', 'rest', 'spare', 'split' or 'merge'.");
    if (!entry->actions[POOL_MERGE] != !entry->into)
        return N_("'merge' and 'into' go together.");
    if (entry->actions[POOL_SPLIT])
        return shares ? NULL : N_("A 'split' needs the 'units', 'heroes' or 'hero' that leave.");
    return shares || entry->name[0] ? N_("Only a 'split' takes 'name', 'units', 'heroes' or 'hero'.") : NULL;
}

static bool verify_entry(const Node *node, const void *record, Fault *fault)
{
    const char *reason = entry_fault(record);
    return !reason || fault_refuse(fault, node, reason);
}

static const Key ENTRY_KEYS[] = {
    {"attacker", KEY_NODE, offsetof(ScriptEntry, actions[POOL_CLASH]), .keys = PARTY_KEYS,
     .size = sizeof(ScriptedParty), .verify = verify_party},
    {"defender", KEY_NODE, offsetof(ScriptEntry, defender), .keys = PARTY_KEYS, .size = sizeof(ScriptedParty),
     .verify = verify_party},
    {"rally", KEY_NODE, offsetof(ScriptEntry, actions[POOL_RALLY])},
    {"rest", KEY_NODE, offsetof(ScriptEntry, actions[POOL_REST])},
    {"spare", KEY_NODE, offsetof(ScriptEntry, actions[POOL_SPARE])},
    {"split", KEY_NODE, offsetof(ScriptEntry, actions[POOL_SPLIT])},
    {"name", KEY_TEXT, offsetof(ScriptEntry, name), .size = NAME_SIZE},
    {"units", KEY_INTEGER, offsetof(ScriptEntry, units), .max = MAX_POOL_DICE},
    {"heroes", KEY_INTEGER, offsetof(ScriptEntry, heroes), .max = MAX_POOL_DICE},
    {"hero", KEY_NODE, offsetof(ScriptEntry, hero)},
    {"merge", KEY_NODE, offsetof(ScriptEntry, actions[POOL_MERGE])},
    {"into", KEY_NODE, offsetof(ScriptEntry, into)},
    {0},
};

static const Key ENTRY_KEY = {"clash", KEY_RECORD, .keys = ENTRY_KEYS, .verify = verify_entry};

const Key POOL_SETTING_KEYS[] = {
    {"quick", KEY_FLAG, offsetof(PoolSetting, quick), .help = N_("A tenth of the dice, for live play (P9)")},
    {"clashes", KEY_LIST, offsetof(PoolSetting, entries), .max = MAX_ENTRIES, .keys = &ENTRY_KEY,
     .size = sizeof(ScriptEntry), .count_at = offsetof(PoolSetting, entry_count), .scope = SCOPE_SCRIPT,
     .help = N_("The game master's pairings, and what he does between them (P10)")},
    {0},
};

/* Finds the detachments that `clashes` names, and refuses what is impossible before any die is rolled. */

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

/* The pair with the circumstances and dice that the entry states. Shooters that it names are left to the caller. */
static void stage_entry(const Battle *battle, const ScriptEntry *entry, const UnitId units[CLASH_SIDES],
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
    const Node *node = entry->actions[POOL_SPLIT];
    int32_t side = side_of(review, named->units[0]);
    named->hero = entry->hero ? find_hero(review, entry->hero, side) : -1;
    const char *hero = named->hero >= 0 ? pool_ruleset.name_of(battle, named->hero) : NULL;
    Regrouping split = {POOL_SPLIT, named->units[0], NO_UNIT, entry->units, entry->heroes, hero};
    if (entry->name[0] && name_is_taken(review, entry->name))
        refuse_at(review, NOTE(P10_NAME_TAKEN, NO_UNIT, NO_UNIT), node);
    if (is_as_listed(review, named->units[0]))
        refuse_at(review, regrouping_refusal(battle, split), node);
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
        refuse_at(review, regrouping_refusal(review->battle, (Regrouping){POOL_MERGE, id, into}), entry->into);
}

void review_script(Battle *battle, const Reviewer *reviewer)
{
    const PoolSetting *setting = pool_setting(battle);
    ScriptReview review = {battle, reviewer};
    pool_state(battle)->entry_count = setting->entry_count;
    for (int32_t index = 0; index < setting->entry_count; index++) {
        const ScriptEntry *entry = &setting->entries[index];
        EntryUnits *named = &pool_state(battle)->entry_units[index];
        PoolAction action = action_of(entry);
        *named = (EntryUnits){{NO_UNIT, NO_UNIT}, {NO_UNIT, NO_UNIT}, -1};
        if (action == POOL_CLASH)
            review_clash(&review, entry, named);
        else
            named->units[0] = find(&review, entry->actions[action]);
        if (action == POOL_SPLIT)
            review_split(&review, entry, named);
        if (action == POOL_MERGE)
            review_merge(&review, entry, named);
        for (int side = 0; side < CLASH_SIDES; side++)
            if (named->units[side] != NO_UNIT)
                review.changed[named->units[side]] = true;
    }
}

/* Settles the game master's list. An item that the dice have overtaken is passed over, with the reason. */

static UnitId unit_named_as(const Battle *battle, UnitId id)
{
    int32_t listed = battle->scenario->listing_count;
    return id < listed ? id : pool_state(battle)->splits[id - listed];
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

static void stage_clash(Battle *battle, const ScriptEntry *entry, const EntryUnits *named,
                        const UnitId units[CLASH_SIDES])
{
    ClashSide pair[CLASH_SIDES];
    battle->state->active_side = battle->units[units[ATTACKER]].side;
    tell(battle, NOTE(CLASH_BEGAN, units[ATTACKER], units[DEFENDER], battle->state->turn));
    stage_entry(battle, entry, units, pair);
    for (int side = 0; side < CLASH_SIDES; side++)
        if (named->shooters[side] != NO_UNIT)
            come_under_fire(battle, &pair[side], unit_named_as(battle, named->shooters[side]));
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

static void regroup_as_listed(Battle *battle, const ScriptEntry *entry, const EntryUnits *named,
                              const UnitId units[CLASH_SIDES])
{
    PoolState *state = pool_state(battle);
    Regrouping regrouping = {action_of(entry),
                             units[0],
                             units[1],
                             entry->units,
                             entry->heroes,
                             listed_hero(battle, named->hero),
                             entry->name[0] ? entry->name : NULL};
    if (!goes_ahead(battle, regrouping_refusal(battle, regrouping)))
        return;
    regroup(battle, regrouping);
    if (regrouping.action == POOL_SPLIT)
        state->splits[state->split_count - 1] = battle->state->unit_count - 1;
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
    const EntryUnits *named = &state->entry_units[step.a];
    PoolAction action = action_of(entry);
    battle_push(battle, STEP(next_entry, .a = step.a + 1));
    battle->state->turn += action == POOL_CLASH;
    if (action == POOL_SPLIT)
        state->splits[state->split_count++] = NO_UNIT;
    if (action != POOL_CLASH && (step.a == 0 || action_of(entry - 1) == POOL_CLASH))
        tell(battle, NOTE(LULL_BEGAN, NO_UNIT, NO_UNIT));

    const UnitId units[] = {unit_named_as(battle, named->units[0]), unit_named_as(battle, named->units[1])};
    if (units[0] == NO_UNIT || (units[1] == NO_UNIT && named->units[1] != NO_UNIT))
        tell(battle, NOTE(P10_NEVER_FORMED, NO_UNIT, NO_UNIT, step.a + 1));
    else if (action == POOL_CLASH)
        stage_clash(battle, entry, named, units);
    else
        regroup_as_listed(battle, entry, named, units);
}
