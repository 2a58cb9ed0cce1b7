/* Prices units as they are typed. */
#include "hosts/server/call.h"

#include <hetman/price.h>

static void price_units(HttpCall *call)
{
    reply_text(call, TYPE_JSON, hm_price_units(call->request->body, call->request->size, &call->error));
}

const HttpRoute prices_routes[] = {
    {"POST", "/api/prices", FOR_GUESTS, price_units, BODY_SCENARIO, .fields = "rules house_rules units"},
    {0},
};
