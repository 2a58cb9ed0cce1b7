/* A unit as the engine and the players know it. What only its ruleset understands is on its sheet. */
#pragma once

#include "engine/base/note.h"
#include "engine/battle/posting.h"
#include "engine/field/room.h"

/* How fast a unit moves, or has moved this turn. */

typedef enum Pace { PACE_NONE, PACE_MARCH, PACE_RUN } Pace;

enum { SIDES = 2, NO_SIDE = -1 };

typedef enum Status {
    STATUS_RESERVE, /* not yet on the field */
    STATUS_STEADY,
    STATUS_FLEEING,
    STATUS_DESTROYED,
    STATUS_FLED,
    STATUS_SURRENDERED,
    STATUS_REAR, /* off the field in good order */
} Status;

extern const char *const STATUS_NAMES[];

typedef enum Figure { FIGURE_FOOT, FIGURE_HORSE, FIGURE_BEAST, FIGURE_HERO, FIGURE_MACHINE } Figure;

/* How much a unit deserves a guard. */
typedef enum Worth { WORTH_COMMON, WORTH_HEAVY, WORTH_ELITE, WORTH_HEADQUARTERS } Worth;

/* What the ruleset tells the engine about a unit when it musters. */
typedef struct Build {
    Length width, depth;
    Length sight, range; /* range is 0 with no missile weapon */
    Length fly;          /* X5: 0 if it cannot */
    int32_t power_count; /* X7 */
    Length reach;        /* of its charge as it mustered, for a quick guess at danger; the engine fills it in */
    Figure figure;
    Worth worth;
    bool infantry;  /* may enter walls */
    bool man_sized; /* may hide in low cover */
    bool tall;      /* shows above other troops */
    bool baggage;   /* it is not there to fight */
    bool wheels, all_round, scout, general;
} Build;

/* One enemy that a unit is fighting. Each of the pair keeps its own. */
typedef struct Contact {
    UnitId enemy;
    Face face;      /* of this unit, where the enemy touches it */
    int32_t rounds; /* fought so far */
    uint32_t marks; /* the ruleset's own */
} Contact;

enum { MAX_CONTACTS = 8 };

/* What a unit has done since its turn began. */
typedef struct Activity {
    Pace pace;
    Length move_left;
    bool moved, shot;
} Activity;

typedef struct Unit {
    Box box;
    int32_t side;
    Status status;
    UnitId host; /* the regiment that a character is inside, whose box he shares */
    int32_t guest_count, contact_count;
    int32_t models, mustered;
    Decimal points, elevation;
    bool hidden;
    bool has_broken;   /* it has fled at some time */
    bool ordered_away; /* it is fleeing, or has fled the field, by its own side's order */
    Build build;
    Activity activity;
    Arrival arrives; /* turn 0 for a unit that deploys */
    Contact contacts[MAX_CONTACTS];
    char name[NAME_SIZE];
} Unit;

#define for_each_contact(contact, unit) \
    for (Contact * (contact) = (Contact *)(unit)->contacts; (contact) != (unit)->contacts + (unit)->contact_count; \
         (contact)++)

static inline bool is_on_field(const Unit *unit)
{
    return unit->status == STATUS_STEADY || unit->status == STATUS_FLEEING;
}

/* It takes up ground of its own, and can be charged or shot at. */
static inline bool holds_ground(const Unit *unit)
{
    return is_on_field(unit) && unit->host == NO_UNIT;
}

static inline bool is_engaged(const Unit *unit)
{
    return unit->contact_count > 0;
}

/* Steady, on its own ground and out of melee. */
static inline bool is_free(const Unit *unit)
{
    return unit->status == STATUS_STEADY && unit->host == NO_UNIT && !is_engaged(unit);
}

/* What the other side knows of a unit. */
typedef struct Sighting {
    bool seen, ever_seen;
    UnitId witness; /* an enemy that sees it, so that sight is worked out again only when one of the two moves */
    Point last_seen;
    uint64_t finders[MAX_UNITS / 64]; /* a bit for each enemy that has found it in hiding */
} Sighting;

/* What a Dealer (dealer.h) has given a unit: a playing card or two, and a friend to guard. */
typedef struct Role {
    Card card, manner;
    UnitId ward;
    Point post; /* where it took the field */
    bool shown;
} Role;
