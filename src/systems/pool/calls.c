/* P6 to P8: the losses and wear that two detachments carry out of a clash. */
#include "engine/questions/call.h"
#include "systems/pool/clash.h"
#include "systems/pool/party.h"

#include <string.h>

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

/* The facts that a clash can change. The game master may write a fallen hero back in (P10). */
static void add_survivors(Reply *reply, const Detachment *detachment)
{
    reply->number(reply, "units", detachment->units);
    reply->number(reply, "heroes", detachment->heroes);
    reply->open(reply, "hero_names", '[');
    for (int32_t index = 0; index < detachment->named.count; index++)
        reply->text(reply, NULL, detachment->named.names[index]);
    reply->close(reply, ']');
    reply->number(reply, "wear", detachment->wear);
}

static Note carry(CallInput input, Reply *reply)
{
    static const char *const STANDINGS[] = {[STATUS_STEADY] = "ready",
                                            [STATUS_FLEEING] = "broken",
                                            [STATUS_DESTROYED] = "destroyed",
                                            [STATUS_FLED] = "out"};
    const CarryRequest *request = input.request;
    const ClashParty *attacker = &request->parties[ATTACKER];
    const ClashParty *defender = &request->parties[DEFENDER];
    Note refusal =
        clash_refusal(input.rules, &attacker->detachment, &defender->detachment, (UnitId[]){ATTACKER, DEFENDER});
    if (refusal.id != NO_NOTE)
        return refusal;
    Clash clash = clash_between(input.rules, &attacker->detachment, &defender->detachment, request->quick);
    for (int side = 0; side < CLASH_SIDES && refusal.id == NO_NOTE; side++)
        refusal = successes_refusal(&clash.pools[side], request->parties[side].successes, side);
    if (refusal.id != NO_NOTE)
        return refusal;

    ClashResult result = clash_result(&clash, (int32_t[]){attacker->successes, defender->successes});
    for (int side = 0; side < CLASH_SIDES; side++) {
        const Detachment *before = &request->parties[side].detachment;
        PoolSheet after = {*before};
        reply->open(reply, REQUEST_KEYS[side].name, '{');
        reply->text(reply, "standing", STANDINGS[carry_from_clash(input.rules, &result, side, &after)]);
        add_survivors(reply, &after.detachment);
        if (after.detachment.heroes > 0 && strcmp(after.detachment.category, before->category) != 0)
            reply->text(reply, "category", detachment_category(&after.detachment));
        reply->close(reply, '}');
    }
    return NOTHING_TO_NOTE;
}

const Call pool_calls[] = {{"carry", REQUEST_KEYS, sizeof(CarryRequest), carry, party_name, &pool_rulebook}, {0}};

const CatalogueEntry pool_catalogue[] = {{"circumstances", CIRCUMSTANCE_KEYS, sizeof(PoolCircumstances)}, {0}};
