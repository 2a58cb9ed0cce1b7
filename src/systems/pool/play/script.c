#include "systems/pool/play/script.h"

#include "engine/base/bind.h"
#include "engine/base/decimal.h"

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
    read_party(side == ATTACKER ? entry->deeds[SCRIPT_CLASH] : entry->defender, &party, &(Fault){0});
    return party;
}

static bool verify_party(const Node *node, const void *record, Fault *fault)
{
    (void)record;
    return read_party(node, &(ScriptedParty){0}, fault);
}

ScriptAction deed_of(const ScriptEntry *entry)
{
    ScriptAction deed = SCRIPT_CLASH;
    while (deed < SCRIPT_COUNT && !entry->deeds[deed])
        deed++;
    return deed;
}

static const char *entry_fault(const ScriptEntry *entry)
{
    int deeds = 0;
    for (ScriptAction deed = SCRIPT_CLASH; deed < SCRIPT_COUNT; deed++)
        deeds += entry->deeds[deed] != NULL;
    bool shares = entry->units > 0 || entry->heroes > 0 || entry->hero;
    if (!entry->deeds[SCRIPT_CLASH] != !entry->defender)
        return N_("A clash needs both an 'attacker' and a 'defender'.");
    if (deeds != 1)
        return N_("Each item of 'clashes' is one thing: a clash, or a 'rally', 'rest', 'spare', 'split' or 'merge'.");
    if (!entry->deeds[SCRIPT_MERGE] != !entry->into)
        return N_("'merge' and 'into' go together.");
    if (entry->deeds[SCRIPT_SPLIT])
        return shares ? NULL : N_("A 'split' needs the 'units', 'heroes' or 'hero' that leave.");
    return shares || entry->name[0] ? N_("Only a 'split' takes 'name', 'units', 'heroes' or 'hero'.") : NULL;
}

static bool verify_entry(const Node *node, const void *record, Fault *fault)
{
    const char *reason = entry_fault(record);
    return !reason || fault_refuse(fault, node, reason);
}

static const Key ENTRY_KEYS[] = {
    {"attacker", KEY_NODE, offsetof(ScriptEntry, deeds[SCRIPT_CLASH]), .keys = PARTY_KEYS,
     .size = sizeof(ScriptedParty), .verify = verify_party},
    {"defender", KEY_NODE, offsetof(ScriptEntry, defender), .keys = PARTY_KEYS, .size = sizeof(ScriptedParty),
     .verify = verify_party},
    {"rally", KEY_NODE, offsetof(ScriptEntry, deeds[SCRIPT_RALLY])},
    {"rest", KEY_NODE, offsetof(ScriptEntry, deeds[SCRIPT_REST])},
    {"spare", KEY_NODE, offsetof(ScriptEntry, deeds[SCRIPT_SPARE])},
    {"split", KEY_NODE, offsetof(ScriptEntry, deeds[SCRIPT_SPLIT])},
    {"name", KEY_TEXT, offsetof(ScriptEntry, name), .size = NAME_SIZE},
    {"units", KEY_INTEGER, offsetof(ScriptEntry, units), .max = MAX_POOL_DICE},
    {"heroes", KEY_INTEGER, offsetof(ScriptEntry, heroes), .max = MAX_POOL_DICE},
    {"hero", KEY_NODE, offsetof(ScriptEntry, hero)},
    {"merge", KEY_NODE, offsetof(ScriptEntry, deeds[SCRIPT_MERGE])},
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
