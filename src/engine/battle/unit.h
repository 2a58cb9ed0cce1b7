/* A unit as the engine and the players know it. What only its ruleset understands is on its sheet. */
#pragma once

#include "engine/base/note.h"
#include "engine/battle/plan.h"
#include "engine/field/room.h"

/* A playing card: 1 to 52 by suit and then rank, followed by two jokers. */
typedef int32_t Card;
enum { NO_CARD = 0, RANKS = 13, JOKER = 53, DECK_SIZE = 54 };

typedef enum Suit { SUIT_SPADES, SUIT_CLUBS, SUIT_HEARTS, SUIT_DIAMONDS, SUIT_COUNT } Suit;

extern const Codec CARD_CODEC;

static inline bool card_is_joker(Card card)
{
    return card >= JOKER;
}

/* It is neither a joker nor NO_CARD. */
static inline bool card_has_suit(Card card)
{
    return card != NO_CARD && !card_is_joker(card);
}

static inline Suit card_suit(Card card)
{
    return (Suit)((card - 1) / RANKS);
}

/* 0 for a two, up to 12 for an ace. */
static inline int32_t card_rank(Card card)
{
    return (card - 1) % RANKS;
}

/* As it is shown: "10♣". */
void card_write_symbols(Card card, char text[WORD_SIZE]);

enum { SIDES = 2, NO_SIDE = -1 };

/* A name and a price: all that a unit has in a game with no field. */
typedef struct Identity {
    char name[NAME_SIZE];
    Decimal points;
    bool has_points;
} Identity;

/* A side's own edge and the enemy's, or an edge as the map shows it: south is y = 0 and west is x = 0. */
typedef enum Edge { EDGE_OWN, EDGE_ENEMY, EDGE_NORTH, EDGE_EAST, EDGE_SOUTH, EDGE_WEST } Edge;
extern const char *const EDGE_NAMES[];

typedef struct Arrival {
    int32_t turn;
    Edge edge;
} Arrival;

/* The keys of a unit that are the same in every ruleset. The rest are its profile, which the ruleset describes. */
typedef struct Posting {
    Identity identity;
    Point at;
    Decimal facing;
    bool has_place, has_facing, arrives_later;
    Arrival arrives;
    bool ladders, ram;
    Card card, manner;
    char wing_name[NAME_SIZE];
    WingId wing; /* the one of that name, which the scenario's reader finds */
    Plan plan;
} Posting;

extern const Key IDENTITY_KEYS[];
extern const Key POSTING_KEYS[];

/* How fast a unit moves, or has moved this turn. */
typedef enum Pace { PACE_NONE, PACE_MARCH, PACE_RUN } Pace;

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
    Length power_range;  /* within which it is of most use to have an enemy */
    Length reach;        /* of its charge as it mustered, for a quick guess at danger; the engine fills it in */
    Figure figure;
    Worth worth;
    bool infantry;  /* may enter walls */
    bool man_sized; /* may hide in low cover */
    bool tall;      /* shows above other troops */
    bool light;     /* skirmishers and the unarmoured, who are at home in rough ground */
    bool rash;      /* the rules drive it at an enemy, unless a friend stands in its way */
    bool shock;     /* whatever missiles it has are worth less than its blows */
    bool baggage;   /* it is not there to fight */
    bool wheels, all_round, scout, general;
    bool ladders, ram; /* H15, H16: the engine fills them in */
} Build;

/* What the ground gives a unit against one enemy (vantage.h). A wall is an obstacle too. */
typedef struct Vantage {
    bool uphill, obstacle, wall;
} Vantage;

/* One enemy that a unit is fighting. Each of the pair keeps its own. */
typedef struct Contact {
    UnitId enemy;
    Face face;      /* of this unit, where the enemy touches it */
    int32_t rounds; /* fought so far */
    uint32_t marks; /* the ruleset's own */
    bool began;     /* this unit came to the other, and so is the one that attacks an obstacle (H18) */
    Vantage vantage;
} Contact;

enum { MAX_CONTACTS = 8 };

/* What a unit has done since its turn began. */
typedef struct Activity {
    Pace pace;
    Length move_left;
    bool moved, shot;
    Point shift; /* of its centre, so that its wing can dress on where it stood */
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

/* A unit's part in its army, which the enemy does not know. */
typedef struct Role {
    WingId wing;
    Plan plan; /* what is left of it. Its goal is the unit's own place, beside those that were sent with it */
    Author author;
    int32_t flight_ends;      /* the turn in which its feigned flight does, or 0 if none has begun */
    Point post;               /* the ground that it would hold: where it took the field, or where its plan left it */
    bool wing_is_provisional; /* H9: it was chosen before deployment, and will follow where a person puts the unit */
    /* What a Dealer (ruleset.h) has given it: a playing card or two, and a friend to guard. */
    Card card, manner;
    UnitId ward;
    bool shown;
} Role;
