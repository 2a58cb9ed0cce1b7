/* A battle is a state machine that never blocks. It says what it waits for and takes one input at a time: an order
 * or a roll. People, players, the simulator and the browser all drive it through here. */
#pragma once

#include "engine/base/bind.h"
#include "engine/battle/ground_notes.h"
#include "engine/battle/notes.h"
#include "engine/battle/unit.h"
#include "engine/dice/roll.h"
#include "engine/system.h"

typedef struct Ruleset Ruleset;

enum { MAX_RULEBOOKS = 6 };

typedef struct Objective {
    char name[NAME_SIZE];
    Point at;
    Decimal points;
} Objective;

typedef struct SideSetup {
    char name[NAME_SIZE];
    const char *briefing;                      /* its secret, or NULL; render/briefing.h shows it */
    Decimal head_start;                        /* the score that it begins with (H7) */
    const void *setting;                       /* by the ruleset's side_keys */
    const void *system_settings[SYSTEM_COUNT]; /* by each system's side_keys, or NULL */
    Plan plan;
    Wing wings[MAX_WINGS]; /* by WingId; one that the side lacks has no name */
} SideSetup;

/* A unit as the scenario lists it. */
typedef struct Listing {
    int32_t side;
    Posting posting;
    const void *sheet; /* by the ruleset's unit_keys */
} Listing;

/* Everything about a battle that never changes, shared by all its copies. */
typedef struct Scenario {
    char name[NAME_SIZE];
    const char *briefing; /* for all, or NULL */
    const Ruleset *ruleset;
    const void *rules[MAX_RULEBOOKS]; /* the settings of each of the ruleset's rulebooks, after house rules */
    const FieldRules *field_rules;    /* one of those, for a ruleset with a field */
    const void *setting;              /* by the ruleset's setting_keys */

    Field field;
    const Objective *objectives;
    int32_t objective_count, turns;
    int32_t first_side; /* or NO_SIDE, to roll for it */
    bool free_play;     /* with no field: a game master runs it, and any unit may act at any time, however often */

    SideSetup sides[SIDES];
    const Listing *listings;
    int32_t listing_count;
    int32_t first_side_count; /* its listings come first */
} Scenario;

/* A side with `units: none`, of which a game at a real table keeps no record. */
static inline bool is_unlisted(const Scenario *scenario, int32_t side)
{
    return scenario->first_side_count == (side == 0 ? 0 : scenario->listing_count);
}

static inline bool is_one_sided(const Scenario *scenario)
{
    return is_unlisted(scenario, 0) || is_unlisted(scenario, 1);
}

/* The settings of one of its rulebooks, or NULL if it does not use that one. */
const void *scenario_rules(const Scenario *scenario, const Rulebook *rulebook);

/* A copy with its own setting for each side, so that one side's plans can be wiped from what the other imagines. */
size_t scenario_copy_size(const Ruleset *ruleset);
const Scenario *scenario_copy(const Scenario *scenario, void *room, void *settings[SIDES]);

/* What a battle waits for, and the orders that answer it. */

typedef enum PromptKind {
    /* Phases: any number of orders, and then ORDER_DONE. */
    PROMPT_DEPLOYMENT,
    PROMPT_CHARGES,
    PROMPT_MOVES,
    PROMPT_SHOOTING,
    PROMPT_PAIRINGS, /* in a game with no field */
    /* One decision for `unit`, perhaps out of turn. ORDER_HOLD declines. */
    PROMPT_CHARGED,      /* by `other`: ORDER_RETREAT */
    PROMPT_PURSUIT,      /* of `other`: ORDER_PURSUE */
    PROMPT_BREAKTHROUGH, /* as far as `distance`: ORDER_MOVE or ORDER_CHARGE */
} PromptKind;

typedef struct Prompt {
    PromptKind kind;
    int32_t side;
    UnitId unit, other;
    Length distance;
} Prompt;

static inline bool prompt_is_phase(PromptKind kind)
{
    return kind < PROMPT_CHARGED;
}

typedef enum OrderKind {
    ORDER_DONE,
    ORDER_HOLD,
    ORDER_DEPLOY, /* at `to`, with `facing` */
    ORDER_MOVE,   /* toward `to` at `pace`, and on arriving turn to `facing` if `turns` */
    ORDER_CHARGE, /* `target` */
    ORDER_SHOOT,  /* at `target`, perhaps to the `flank` */
    ORDER_RETREAT,
    ORDER_PURSUE,
    ORDER_JOIN, /* a character joins `target`; he leaves by ORDER_MOVE */
    ORDER_HIDE,
    ORDER_CAST,         /* its power number `choice` at `target`, among the shooting */
    ORDER_SEND_TO_REAR, /* it leaves the field in good order */
    ORDER_BREACH,       /* among the shooting, it batters the barrier that is area number `choice` (breach.h) */
    ORDER_CLASH,        /* with no field, it attacks `target` */
    ORDER_RECOVER,      /* with no field, it rallies or rests */
    /* The Dealer's, which leave the prompt as it was. */
    ORDER_DEAL,  /* `card` and `manner` */
    ORDER_GUARD, /* `target` becomes its ward */
    /* So do these, which may be given at any prompt of the side's (command.h). */
    ORDER_PLAN,   /* `plan`, by `author`, for the Addressee `choice` */
    ORDER_ASSIGN, /* to the wing `choice` */
} OrderKind;

static inline bool order_keeps_prompt(OrderKind kind)
{
    return kind >= ORDER_DEAL;
}

/* Whom a plan is for: the order's unit, all of its wing, or all of its army. */
typedef enum Addressee { FOR_UNIT, FOR_WING, FOR_ARMY } Addressee;

/* The `choice` of a charge or a shot at a rider on a monstrous mount (X4). */
typedef enum Half { HALF_WEAKER, HALF_RIDER, HALF_MOUNT, HALF_CHOICES } Half;

typedef struct Order {
    OrderKind kind;
    UnitId unit, target;
    Point to;
    Angle facing;
    Pace pace;
    bool turns, flank;
    int32_t choice;
    Card card, manner;
    Plan plan;
    Author author;
    Note reason; /* the player's, for the log; optional */
} Order;

/* Something still to be done. `kind` indexes the engine's steps and then the ruleset's. */
typedef struct Step {
    int32_t kind;
    UnitId unit, other;
    int32_t a, b;
    int32_t result; /* of the check that it waited for */
} Step;

typedef enum Waiting { WAITING_FOR_NOTHING, WAITING_FOR_ORDER, WAITING_FOR_ROLL, BATTLE_OVER } Waiting;

typedef struct SideState {
    int32_t units_left; /* on the field or still to come */
    uint32_t orders;
    uint32_t commanded; /* a BIT for each wing that has a commander of its own */
    int64_t score;      /* in thousandths, once the battle is over */
    uint64_t dealt;     /* a bit for each card gone from its deck */
} SideState;

enum { MAX_STEPS = 48 };

/* The head of one block with no pointers. After it come the units, their sightings, roles and sheets, and last the
 * ruleset's own state. */
typedef struct State {
    int32_t unit_count, capacity;
    int32_t turn, active_side, first_side, winner;
    bool begun; /* deployment is over */
    bool dark;
    uint32_t rolls;
    SideState sides[SIDES];
    uint8_t damage[MAX_BARRIERS]; /* read it through the battle's field */

    Waiting waiting;
    Prompt prompt;
    Check check;
    UnitId roller, opponent;
    int32_t step_count;
    Step steps[MAX_STEPS]; /* a stack */
} State;

typedef struct Event {
    Account account;
    int32_t turn, active_side;
    uint32_t seen_by; /* a BIT for each side that may know of it */
} Event;

typedef struct Battle Battle;
typedef struct Shortcuts Shortcuts;

typedef struct Listener {
    void (*hear)(void *context, const Battle *battle, const Event *event);
    void *context;
} Listener;

/* A handle on a state block, which is the caller's memory. */
struct Battle {
    const Scenario *scenario;
    const Ruleset *ruleset;
    State *state;
    Field field; /* the scenario's, with this battle's breaches */
    Unit *units;
    Sighting *sightings;
    Role *roles;
    char *sheets;
    size_t sheet_size;
    void *own; /* the ruleset's state */
    Listener listener;
    Shortcuts *shortcuts; /* or NULL */
    bool ended_on_points; /* for whoever played it to its end, since the state does not say */
};

#define for_each_unit(id, battle) for (UnitId id = 0, id##_end = (battle)->state->unit_count; (id) < id##_end; (id)++)

/* A side's units lie together, unless some were added in play. */
static inline UnitId side_span_end(const Battle *battle, int32_t side)
{
    bool as_listed = battle->state->unit_count == battle->scenario->listing_count;
    return side == 0 && as_listed ? battle->scenario->first_side_count : battle->state->unit_count;
}

#define for_each_of_side(id, battle, of_side) \
    for (UnitId id = (of_side) == 0 ? 0 : (battle)->scenario->first_side_count, \
                id##_end = side_span_end(battle, of_side); \
         (id) < id##_end; (id)++) \
        if ((battle)->units[id].side == (of_side))

/* The characters inside a regiment. */
#define for_each_guest(id, battle, of_host) \
    for (UnitId id = 0; (battle)->units[of_host].guest_count > 0 && (id) < (battle)->state->unit_count; (id)++) \
        if ((battle)->units[id].host == (of_host))

/* The regiment that a character is inside, or else the unit itself. */
static inline UnitId unit_body(const Battle *battle, UnitId id)
{
    return battle->units[id].host == NO_UNIT ? id : battle->units[id].host;
}

/* It is of the side whose turn it is. */
static inline bool is_active(const Battle *battle, UnitId id)
{
    return battle->units[id].side == battle->state->active_side;
}

/* Hears what is wrong or doubtful in a scenario. */
typedef struct Reviewer {
    /* Optional. `key` names the key of note.unit that is at fault, or is NULL. */
    void (*object)(void *context, Note note, const char *key, bool fatal);
    /* Refuses what the user wrote at a node, such as one that a KEY_NODE kept. */
    void (*object_at)(void *context, Note note, const Node *node);
    /* The unit that a node names, of one side or with NO_SIDE of either. If there is none, or more than one, this
     * refuses the scenario and returns NO_UNIT. */
    UnitId (*find_unit)(void *context, const Node *name, int32_t side);
    /* The same for a side, or NO_SIDE. */
    int32_t (*find_side)(void *context, const Node *name);
    /* Whether two names differ only as users may vary them. */
    bool (*same_name)(const char *one, const char *other);
    void *context;
} Reviewer;

/* The size of a state block with room for `capacity` units. */
size_t battle_size(const Ruleset *ruleset, int32_t capacity);
/* Sets the armies out in a zeroed block. Nothing has been rolled or ordered yet. */
Battle battle_muster(const Scenario *scenario, void *block, int32_t capacity, const Reviewer *reviewer);
/* Works out the build of a unit whose sheet is filled in. */
void muster_as_posted(Battle *battle, UnitId id, const Posting *posting, const Reviewer *reviewer);
/* A handle on a block that already holds a battle. It has no listener and no shortcuts. */
Battle battle_attach(const Scenario *scenario, void *block);
/* Copies a battle into another block of battle_size(). */
Battle battle_copy(const Battle *battle, void *block);

/* Runs until the battle needs an input. The inputs below do this themselves. */
void battle_advance(Battle *battle);
/* Carries an order out, or returns why it is refused and changes nothing. */
Note battle_order(Battle *battle, const Order *order);
/* Answers state->check, or refuses a result that it cannot have. */
Note battle_answer(Battle *battle, const Roll *roll);
/* Answers it from a seed. */
void battle_roll(Battle *battle, Seed seed);

/* What playing a copy costs beyond what its field's meter counts, in the same steps. An order or a roll looks through
 * all the units. */
static inline int64_t order_cost(int64_t units)
{
    return 400 + 80 * units;
}

static inline int64_t roll_cost(const Check *check, int64_t units)
{
    return 100 + 4 * (units + check->dice.count);
}

/* A hash of what decides the rest of the battle and its result. */
Digest battle_digest(const Battle *battle);
