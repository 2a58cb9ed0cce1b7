/* A platoon as a roster lists it. */
#include "systems/company/roster.h"

#include "engine/battle/presence.h"

#define TURN(field) KEY_INTEGER, offsetof(Platoon, field), .min = 1, .max = MAX_TURNS

const Key PLATOON_KEYS[] = {
    {"", KEY_GROUP, offsetof(Platoon, membership), .keys = MEMBERSHIP_KEYS},
    {"status", KEY_CHOICE, offsetof(Platoon, status), .choices = PLATOON_STATUS_NAMES, .scope = SCOPE_CONDITION,
     .help = N_("How it stands when the roster is first counted (C1 to C4)")},
    {"arrives_on", TURN(arrives_on), .scope = SCOPE_PLACING,
     .help = N_("The turn in which it comes onto the table, after the test (C7)")},
    {"rear_on", TURN(rear_on), .scope = SCOPE_PLACING, .help = N_("The turn in which it is sent to the rear (C2)")},
    {"destroyed_on", TURN(destroyed_on), .scope = SCOPE_PLACING,
     .help = N_("The turn in which the enemy destroys it (C1)")},
    {0},
};

Status status_of_platoon(PlatoonStatus status)
{
    static const Status STATUSES[] = {[PLATOON_FIGHTING] = STATUS_STEADY,
                                      [PLATOON_DESTROYED] = STATUS_DESTROYED,
                                      [PLATOON_RESERVE] = STATUS_RESERVE,
                                      [PLATOON_REAR] = STATUS_REAR,
                                      [PLATOON_LOST_BEFORE_GAME] = STATUS_DESTROYED};
    return STATUSES[status];
}

static void review_mark(const Battle *battle, UnitId id, int32_t turn, const char *key, const Reviewer *reviewer)
{
    const Platoon *platoon = unit_sheet(battle, id);
    bool starts_dead = platoon->membership.lost_before_game || platoon->status == PLATOON_DESTROYED;
    if (turn > 0 && (starts_dead || (platoon->destroyed_on > 0 && turn > platoon->destroyed_on)))
        object_to(reviewer, NOTE(C1_MARKED_WHEN_DEAD, id, NO_UNIT, turn), key);
    else if (turn > battle->scenario->turns)
        warn_of(reviewer, NOTE(C1_MARKED_TOO_LATE, id, NO_UNIT, turn, battle->scenario->turns), key);
}

void muster_platoon(Battle *battle, UnitId id, const Reviewer *reviewer)
{
    Platoon *platoon = unit_sheet(battle, id);
    bool returns_from_rear = platoon->rear_on > 0 && platoon->rear_on < platoon->arrives_on;
    if (platoon->status == PLATOON_FIGHTING && platoon->arrives_on > 0 && !returns_from_rear)
        platoon->status = PLATOON_RESERVE;
    platoon->membership.lost_before_game |= platoon->status == PLATOON_LOST_BEFORE_GAME;
    set_status(battle, id, status_of_platoon(platoon->status));
    battle->units[id].mustered = 1;
    battle->units[id].models = battle->units[id].status != STATUS_DESTROYED;
    review_mark(battle, id, platoon->arrives_on, "arrives_on", reviewer);
    review_mark(battle, id, platoon->rear_on, "rear_on", reviewer);
    review_mark(battle, id, platoon->destroyed_on, "destroyed_on", reviewer);
}
