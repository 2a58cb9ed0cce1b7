#include "referee/enlist.h"

#include "systems/medieval/play/play.h"
#include "systems/medieval/questions/facts.h"

char *call_enlist_medieval(Call *call)
{
    ListedUnit *unit = call_read(call, LISTED_UNIT_KEYS, sizeof *unit);
    if (!unit)
        return NULL;
    medieval_profile_complete(&unit->profile);
    return recruit_reply(unit->profile.armed, medieval_worth(&unit->profile));
}
