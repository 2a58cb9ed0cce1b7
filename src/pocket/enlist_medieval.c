#include "pocket/enlist.h"

#include "questions/medieval/facts.h"
#include "rules/medieval/play/play.h"

const char *pocket_enlist_medieval(const Node *request)
{
    ListedUnit *unit = pocket_borrow(sizeof *unit);
    Fault fault;
    if (!read_recruit(request, LISTED_UNIT_KEYS, unit, &fault))
        return refusal_of_fault(&fault);
    medieval_profile_complete(&unit->profile);
    return recruit_reply(unit->profile.armed, medieval_worth(&unit->profile));
}
