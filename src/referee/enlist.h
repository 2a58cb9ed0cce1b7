/* K3 and K7: what a unit of a saved army is to the cards. Each ruleset has a file, since their play headers clash. */
#pragma once

#include "referee/call.h"
#include "referee/piece.h"
#include "referee/writer.h"

static inline char *recruit_reply(bool shoots, Worth worth)
{
    Writer writer;
    writer_start(&writer);
    writer_flag(&writer, "shoots", shoots);
    writer_text(&writer, "worth", WORTH_NAMES[worth]);
    return writer_finish(&writer);
}
