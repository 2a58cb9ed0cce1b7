/* K3 and K7: what a unit of a saved army is to the cards. Each ruleset has a file, since their play headers clash. */
#pragma once

#include "pocket/piece.h"
#include "pocket/pocket.h"
#include "pocket/reply.h"

static inline bool read_recruit(const Node *request, const Key *keys, void *unit, Fault *fault)
{
    keys_initialise(keys, unit);
    return bind_record(request, keys, unit, fault);
}

static inline const char *recruit_reply(bool shoots, Worth worth)
{
    Reply reply;
    reply_start(&reply);
    reply_flag(&reply, "shoots", shoots);
    reply_text(&reply, "worth", WORTH_NAMES[worth]);
    return reply_finish(&reply);
}
