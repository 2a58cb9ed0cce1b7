/* The game master's list: how it is written, and how it is played. */
#include "systems/pool/play/script.h"

#include "engine/base/bind.h"
#include "engine/base/decimal.h"
#include "systems/pool/play/play.h"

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

ScriptedParty party_of(const ScriptEntry *entry, int side)
{
    ScriptedParty party;
    read_party(side == ATTACKER ? entry->actions[SCRIPT_CLASH] : entry->defender, &party, &(Fault){0});
    return party;
}

static bool verify_party(const Node *node, const void *record, Fault *fault)
{
    (void)record;
    return read_party(node, &(ScriptedParty){0}, fault);
}

ScriptAction action_of(const ScriptEntry *entry)
{
    ScriptAction action = SCRIPT_CLASH;
    while (action < SCRIPT_COUNT && !entry->actions[action])
        action++;
    return action;
}

static const char *entry_fault(const ScriptEntry *entry)
{
    int actions = 0;
    for (ScriptAction action = SCRIPT_CLASH; action < SCRIPT_COUNT; action++)
        actions += entry->actions[action] != NULL;
    bool shares = entry->units > 0 || entry->heroes > 0 || entry->hero;
    if (!entry->actions[SCRIPT_CLASH] != !entry->defender)
        return N_("A clash needs both an 'attacker' and a 'defender'.");
    if (actions != 1)
        return N_("Each item of 'clashes' is one thing: a clash, or a 'rally', 'rest', 'spare', 'split' or 'merge'.");
    if (!entry->actions[SCRIPT_MERGE] != !entry->into)
        return N_("'merge' and 'into' go together.");
    if (entry->actions[SCRIPT_SPLIT])
        return shares ? NULL : N_("A 'split' needs the 'units', 'heroes' or 'hero' that leave.");
    return shares || entry->name[0] ? N_("Only a 'split' takes 'name', 'units', 'heroes' or 'hero'.") : NULL;
}

static bool verify_entry(const Node *node, const void *record, Fault *fault)
{
    const char *reason = entry_fault(record);
    return !reason || fault_refuse(fault, node, reason);
}

static const Key ENTRY_KEYS[] = {
    {"attacker", KEY_NODE, offsetof(ScriptEntry, actions[SCRIPT_CLASH]), .keys = PARTY_KEYS,
     .size = sizeof(ScriptedParty), .verify = verify_party},
    {"defender", KEY_NODE, offsetof(ScriptEntry, defender), .keys = PARTY_KEYS, .size = sizeof(ScriptedParty),
     .verify = verify_party},
    {"rally", KEY_NODE, offsetof(ScriptEntry, actions[SCRIPT_RALLY])},
    {"rest", KEY_NODE, offsetof(ScriptEntry, actions[SCRIPT_REST])},
    {"spare", KEY_NODE, offsetof(ScriptEntry, actions[SCRIPT_SPARE])},
    {"split", KEY_NODE, offsetof(ScriptEntry, actions[SCRIPT_SPLIT])},
    {"name", KEY_TEXT, offsetof(ScriptEntry, name), .size = NAME_SIZE},
    {"units", KEY_INTEGER, offsetof(ScriptEntry, units), .max = MAX_POOL_DICE},
    {"heroes", KEY_INTEGER, offsetof(ScriptEntry, heroes), .max = MAX_POOL_DICE},
    {"hero", KEY_NODE, offsetof(ScriptEntry, hero)},
    {"merge", KEY_NODE, offsetof(ScriptEntry, actions[SCRIPT_MERGE])},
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

static void regroup(Battle *battle, const ScriptEntry *entry, const EntryUnits *named, const UnitId units[CLASH_SIDES])
{
    PoolState *state = pool_state(battle);
    UnitId id = units[0];
    ScriptAction action = action_of(entry);
    Share share = {entry->units, entry->heroes, listed_hero(battle, named->hero), entry->name[0] ? entry->name : NULL};
    if (action == SCRIPT_RALLY && goes_ahead(battle, rally_refusal(battle, id)))
        rally_detachment(battle, id);
    if (action == SCRIPT_REST && goes_ahead(battle, rest_refusal(battle, id)))
        rest_detachment(battle, id);
    if (action == SCRIPT_SPARE && goes_ahead(battle, spare_refusal(battle, id)))
        spare_heroes(battle, id);
    if (action == SCRIPT_MERGE && goes_ahead(battle, merge_refusal(battle, id, units[1])))
        merge_detachment(battle, id, units[1]);
    if (action == SCRIPT_SPLIT && goes_ahead(battle, split_refusal(battle, id, &share)))
        state->splits[state->split_count - 1] = split_detachment(battle, id, &share);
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
    ScriptAction action = action_of(entry);
    battle_push(battle, STEP(next_entry, .a = step.a + 1));
    battle->state->turn += action == SCRIPT_CLASH;
    if (action == SCRIPT_SPLIT)
        state->splits[state->split_count++] = NO_UNIT;
    if (action != SCRIPT_CLASH && (step.a == 0 || action_of(entry - 1) == SCRIPT_CLASH))
        tell(battle, NOTE(LULL_BEGAN, NO_UNIT, NO_UNIT));

    const UnitId units[] = {unit_named_as(battle, named->units[0]), unit_named_as(battle, named->units[1])};
    if (units[0] == NO_UNIT || (units[1] == NO_UNIT && named->units[1] != NO_UNIT))
        tell(battle, NOTE(P10_NEVER_FORMED, NO_UNIT, NO_UNIT, step.a + 1));
    else if (action == SCRIPT_CLASH)
        stage_clash(battle, entry, named, units);
    else
        regroup(battle, entry, named, units);
}
