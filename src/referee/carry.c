/* P6 to P8: the losses and wear that two detachments carry out of a clash. */
#include "referee/call.h"
#include "referee/writer.h"
#include "systems/pool/clash.h"
#include "systems/pool/party.h"

typedef struct CarryRequest {
    ClashParty parties[CLASH_SIDES];
    bool quick;
    const Node *rules;
} CarryRequest;

static const Key PARTY_KEYS[] = {
    {"", KEY_GROUP, offsetof(ClashParty, detachment), .keys = DETACHMENT_KEYS},
    {"", KEY_GROUP, offsetof(ClashParty, identity), .keys = IDENTITY_KEYS},
    {"successes", KEY_INTEGER, offsetof(ClashParty, successes), .max = 2 * MAX_POOL_DICE, .required = true},
    {0},
};

static const Key REQUEST_KEYS[] = {
    {"attacker", KEY_RECORD, offsetof(CarryRequest, parties[ATTACKER]), .keys = PARTY_KEYS},
    {"defender", KEY_RECORD, offsetof(CarryRequest, parties[DEFENDER]), .keys = PARTY_KEYS},
    {"quick", KEY_FLAG, .offset = offsetof(CarryRequest, quick)},
    {TREE_KEY(CarryRequest, rules)},
    {0},
};

static const char *party_name(const void *request, Named what, int32_t side)
{
    (void)what;
    return ((const CarryRequest *)request)->parties[side == DEFENDER].identity.name;
}

static const char *standing(const PoolRules *rules, const Detachment *detachment, bool broken)
{
    if (detachment_blocks(detachment) == 0)
        return "destroyed";
    return !broken ? "ready" : rules->broken == BROKEN_OUT ? "out" : "broken";
}

/* The last named are the first to fall. The game master may write one back in (P10). */
static void add_surviving_names(Writer *writer, const Detachment *detachment)
{
    writer_open(writer, "hero_names", '[');
    for (int32_t index = 0; index < detachment->named.count; index++)
        writer_text(writer, NULL, detachment->named.names[index]);
    writer_close(writer, ']');
}

char *call_carry(Call *call)
{
    CarryRequest *request = call_read(call, REQUEST_KEYS, sizeof *request);
    const PoolRules *rules = request ? call_rules(call, &pool_rulebook, request->rules) : NULL;
    if (!rules)
        return NULL;
    ClashParty *attacker = &request->parties[ATTACKER];
    ClashParty *defender = &request->parties[DEFENDER];
    Note refused = clash_refusal(rules, &attacker->detachment, &defender->detachment, (UnitId[]){ATTACKER, DEFENDER});
    if (refused.id != NO_NOTE) {
        object_by_note(&call->objection, &(Voice){party_name, request}, refused);
        return NULL;
    }

    Clash clash = clash_between(rules, &attacker->detachment, &defender->detachment, request->quick);
    ClashResult result = clash_result(&clash, (int32_t[]){attacker->successes, defender->successes});
    Writer writer;
    writer_start(&writer);
    for (int side = 0; side < CLASH_SIDES; side++) {
        Detachment *detachment = &request->parties[side].detachment;
        detachment->heroes = detachment_heroes(detachment);
        detachment_lose(detachment, result.losses[side]);
        detachment->named.count = lesser(detachment->named.count, detachment->heroes);
        writer_open(&writer, REQUEST_KEYS[side].name, '{');
        writer_text(&writer, "standing", standing(rules, detachment, result.broken[side]));
        writer_number(&writer, "units", detachment->units);
        writer_number(&writer, "heroes", detachment->heroes);
        add_surviving_names(&writer, detachment);
        writer_number(&writer, "wear", result.wear[side]);
        writer_close(&writer, '}');
    }
    return writer_finish(&writer);
}
