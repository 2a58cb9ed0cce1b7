/* P6 to P8: the losses and wear that two detachments carry out of a clash. */
#include "engine/questions/call.h"
#include "systems/pool/clash.h"
#include "systems/pool/party.h"

typedef struct CarryRequest {
    ClashParty parties[CLASH_SIDES];
    bool quick;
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
    {0},
};

static const char *party_name(const void *request, UnitId side)
{
    return ((const CarryRequest *)request)->parties[side == DEFENDER].identity.name;
}

static const char *standing(const PoolRules *rules, const Detachment *detachment, bool broken)
{
    if (detachment_blocks(detachment) == 0)
        return "destroyed";
    return !broken ? "ready" : rules->broken == BROKEN_OUT ? "out" : "broken";
}

/* The last named are the first to fall. The game master may write one back in (P10). */
static void add_surviving_names(Reply *reply, const Detachment *detachment)
{
    reply->open(reply, "hero_names", '[');
    for (int32_t index = 0; index < detachment->named.count; index++)
        reply->text(reply, NULL, detachment->named.names[index]);
    reply->close(reply, ']');
}

static Note carry(CallInput input, Reply *reply)
{
    CarryRequest *request = input.request;
    const PoolRules *rules = input.rules;
    ClashParty *attacker = &request->parties[ATTACKER];
    ClashParty *defender = &request->parties[DEFENDER];
    Note refused = clash_refusal(rules, &attacker->detachment, &defender->detachment, (UnitId[]){ATTACKER, DEFENDER});
    if (refused.id != NO_NOTE)
        return refused;

    Clash clash = clash_between(rules, &attacker->detachment, &defender->detachment, request->quick);
    ClashResult result = clash_result(&clash, (int32_t[]){attacker->successes, defender->successes});
    for (int side = 0; side < CLASH_SIDES; side++) {
        Detachment *detachment = &request->parties[side].detachment;
        detachment->heroes = detachment_heroes(detachment);
        detachment_lose(detachment, result.losses[side]);
        detachment->named.count = lesser(detachment->named.count, detachment->heroes);
        reply->open(reply, REQUEST_KEYS[side].name, '{');
        reply->text(reply, "standing", standing(rules, detachment, result.broken[side]));
        reply->number(reply, "units", detachment->units);
        reply->number(reply, "heroes", detachment->heroes);
        add_surviving_names(reply, detachment);
        reply->number(reply, "wear", result.wear[side]);
        reply->close(reply, '}');
    }
    return NOTHING_TO_NOTE;
}

const Call pool_calls[] = {{"carry", REQUEST_KEYS, sizeof(CarryRequest), carry, party_name, &pool_rulebook}, {0}};

const CatalogueEntry pool_catalogue[] = {{"circumstances", CIRCUMSTANCE_KEYS, sizeof(PoolCircumstances)}, {0}};
