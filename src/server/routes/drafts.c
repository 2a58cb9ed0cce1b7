/* For the scenario editor. */
#include "server/call.h"

#include <hetman/draft.h>

static void read_draft(Call *call)
{
    const char *name = query_text(call, "name");
    reply_text(
        call, TYPE_JSON,
        hm_draft_read(call->request->body, call->request->size, name && *name ? name : "scenario", &call->error));
}

static void check_draft(Call *call)
{
    reply_text(call, TYPE_JSON, hm_draft_check(call->request->body, call->request->size, &call->error));
}

static void list_keys(Call *call)
{
    reply_text(call, TYPE_JSON, hm_draft_keys());
}

const Route drafts_routes[] = {
    {"POST", "/api/drafts/read", FOR_GUESTS, read_draft, BODY_FILE},
    {"POST", "/api/drafts/check", FOR_GUESTS, check_draft, BODY_FILE},
    {"GET", "/api/drafts/keys", FOR_ANYONE, list_keys},
    {0},
};
