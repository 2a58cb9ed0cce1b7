/* Questions from a real table. */
#include "hosts/server/call.h"

#include <hetman/referee.h>

static void catalogue(HttpCall *call)
{
    reply_text(call, TYPE_JSON, hm_referee_catalogue());
}

static void referee(HttpCall *call)
{
    bool refused = false;
    reply_text(call, TYPE_JSON, hm_referee_call(call->word, call->request->body, call->request->size, &refused));
    if (refused)
        call->reply.status = STATUS_BAD_REQUEST;
}

const HttpRoute referee_routes[] = {
    {"GET", "/api/catalogue", FOR_ANYONE, catalogue},
    {"POST", "/api/referee/*", FOR_GUESTS, referee, BODY_FILE},
    {0},
};
