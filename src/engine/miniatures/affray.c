/* The contacts of a melee that the player describes. */
#include "engine/battle/presence.h"
#include "engine/miniatures/tabletop.h"

#include <string.h>

bool party_holds(const UnitList *party, UnitId id)
{
    for_each_of_party (member, party)
        if (member == id)
            return true;
    return false;
}

static Face face_struck_by(const Battle *battle, const Affray *affray, UnitId striker, UnitId target)
{
    if (battle->units[target].build.all_round)
        return FACE_FRONT;
    return party_holds(&affray->at_rear, striker)    ? FACE_REAR
           : party_holds(&affray->at_flank, striker) ? FACE_RIGHT
                                                     : FACE_FRONT;
}

static bool fights_any(const Unit *unit, const UnitList *enemies)
{
    for_each_contact (contact, unit)
        if (party_holds(enemies, contact->enemy))
            return true;
    return false;
}

static Note match(Battle *battle, const Affray *affray, UnitId attacker, UnitId defender)
{
    UnitId busier = battle->units[attacker].contact_count > battle->units[defender].contact_count ? attacker : defender;
    if (battle->units[busier].contact_count == MAX_CONTACTS)
        return NOTE(TABLE_TOO_MANY_ENEMIES, busier, NO_UNIT, MAX_CONTACTS);
    Contact *contact = make_contact(battle, attacker, defender, face_struck_by(battle, affray, attacker, defender));
    contact->face = face_struck_by(battle, affray, defender, attacker);
    contact->marks = affray->attacker_marks;
    contact_with(&battle->units[defender], attacker)->marks = affray->defender_marks;
    return NOTHING_TO_NOTE;
}

Note join_affray(Battle *battle, const Affray *affray)
{
    const UnitList *attackers = &affray->attackers;
    const UnitList *defenders = &affray->defenders;
    Note refusal = NOTHING_TO_NOTE;
    for (int32_t place = 0; place < greater(attackers->count, defenders->count) && refusal.id == NO_NOTE; place++) {
        UnitId attacker = attackers->units[lesser(place, attackers->count - 1)];
        UnitId defender = defenders->units[lesser(place, defenders->count - 1)];
        if (!fights_any(&battle->units[attacker], defenders) || !fights_any(&battle->units[defender], attackers))
            refusal = match(battle, affray, attacker, defender);
    }
    return refusal;
}

static void link(const Battle *battle, UnitId id, bool linked[MAX_UNITS])
{
    linked[id] = true;
    for_each_contact (contact, &battle->units[id])
        if (!linked[contact->enemy])
            link(battle, contact->enemy, linked);
}

void find_linked(const Battle *battle, const UnitList *party, bool linked[MAX_UNITS])
{
    memset(linked, 0, MAX_UNITS * sizeof *linked);
    for_each_of_party (id, party)
        link(battle, id, linked);
}
