/* K3 and K7: what a unit of a saved army is to the cards. Each ruleset has a file, since their play headers clash. */
#pragma once

#include "referee/call.h"
#include "referee/piece.h"
#include "referee/reply.h"

static inline char *recruit_reply(bool shoots, Worth worth)
{
    Reply reply;
    reply_start(&reply);
    reply_flag(&reply, "shoots", shoots);
    reply_text(&reply, "worth", WORTH_NAMES[worth]);
    return reply_finish(&reply);
}
