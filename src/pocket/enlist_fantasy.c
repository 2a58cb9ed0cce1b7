#include "pocket/enlist.h"

#include "questions/fantasy/facts.h"
#include "rules/fantasy/play/play.h"

const char *pocket_enlist_fantasy(const Node *request)
{
    UnitFacts *unit = pocket_borrow(sizeof *unit);
    Fault fault;
    if (!read_recruit(request, UNIT_FACT_KEYS, unit, &fault))
        return refusal_of_fault(&fault);
    profile_complete(&unit->profile);
    Fighter fighter = {&unit->profile, unit->profile.traits, unit->profile.models};
    return recruit_reply(unit->profile.armed, fantasy_worth(&fighter));
}
