#include "referee/enlist.h"

#include "systems/fantasy/play/play.h"
#include "systems/fantasy/questions/facts.h"

char *call_enlist_fantasy(Call *call)
{
    UnitFacts *unit = call_read(call, UNIT_FACT_KEYS, sizeof *unit);
    if (!unit)
        return NULL;
    profile_complete(&unit->profile);
    Fighter fighter = {&unit->profile, unit->profile.traits, unit->profile.models};
    return recruit_reply(unit->profile.armed, fantasy_worth(&fighter));
}
