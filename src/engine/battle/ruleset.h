/* What a ruleset gives the engine, and what the engine gives it to write its procedures with.
 * docs/extending.md goes through one. */
#pragma once

#include "engine/battle/board.h"

/* A battle is saved while it waits for an order, or just before steps that go on to wait for a person's dice. These
 * say when a kind of step can be found pending in such a save. */
enum {
    PENDING_DEPLOYING = BIT(0),
    PENDING_ON_GROUND = BIT(1),
    PENDING_OFF_GROUND = BIT(2), /* with miniatures, or under rules with no field */
    PENDING_IN_TURN = PENDING_ON_GROUND | PENDING_OFF_GROUND,
    PENDING_STAGED = BIT(3), /* a question has just set it going */
    PENDING_LAST = BIT(4),   /* as well: it lies at the bottom of the stack, and carries the battle on */
};

/* What a step's `unit` or `other` may be. */
typedef enum Operand {
    OPERAND_CURSOR,   /* where it will go on through the units, which may be just past the last; or else unused */
    OPERAND_ON_FIELD, /* a unit on the field */
    OPERAND_OWN,      /* for the ruleset's `reconcile` to judge */
} Operand;

typedef struct StepKind {
    const char *name;
    void (*run)(Battle *battle, Step step);
    /* A step trusts its operands, so a save that a person may have edited is checked against the rest of these. */
    uint32_t pending; /* none, for most kinds */
    int32_t most_a, most_b;
    Operand unit, other;
    uint32_t follows; /* a BIT for each PromptKind, of one unit's decisions, that it is done next after */
} StepKind;

typedef enum ArcKind { ARC_SHOT, ARC_FLANK_SHOT, ARC_COMMAND } ArcKind;

/* What lies within `range` of a unit, between two bearings from its front. */
typedef struct Arc {
    ArcKind kind;
    int32_t from, to;
    Length range;
} Arc;

enum { MAX_ARCS = 3 };

/* What the shared field procedures and the players ask of a ruleset. */
typedef struct FieldRuleset {
    Decimal inch; /* in the ruleset's own measure */
    Length (*pace_length)(const Battle *battle, UnitId unit, Pace pace);
    /* What is left of `length` on such ground with so many degrees of turn; negative if it cannot make the turns. */
    Length (*allowance)(const Battle *battle, UnitId unit, Length length, Going going, int32_t degrees);
    /* These two are needed only if a unit can have a range. */
    /* Why a shot would be refused, whatever the prompt: a player asks before it decides to stand still. */
    Note (*refuse_shot)(View view, const Order *order);
    /* The fastest pace after which the unit can still shoot. */
    Pace (*shooting_pace)(const Battle *battle, UnitId unit);
    /* By how much the unit can expect to win the first round if it charges that face; negative to lose. */
    Decimal (*prospect)(const Battle *battle, UnitId unit, UnitId enemy, Face face);
    /* Optional. What a legal ORDER_SHOOT or ORDER_CAST is expected to be worth, in points. */
    Decimal (*shot_worth)(const Battle *battle, const Order *order);
    /* Optional, for drawing: what it now bears on. Returns a count. */
    int32_t (*arcs)(const Battle *battle, UnitId unit, Arc arcs[MAX_ARCS]);
    /* Optional. The fleeing enemy that it is pursuing, and may charge at any distance; or NO_UNIT. */
    UnitId (*quarry)(const Battle *battle, UnitId unit);
    /* Needed only if a unit can hide. How near it finds the hidden, and keeps them in sight, whatever the terrain. */
    Length (*search_range)(const Battle *battle, UnitId unit);
    /* Optional. What a player should know before he gives this legal order, or NO_NOTE. */
    NoteId (*caution)(const Battle *battle, const Order *order);
    /* Optional. Whether a charge or a shot at this unit may choose a Half of it. */
    bool (*has_halves)(const Battle *battle, UnitId unit);
    /* Optional. Whether a new plan can reach the unit now. */
    bool (*hears)(const Battle *battle, UnitId unit);
    /* Optional. A new plan has just reached the unit, in place of one that it had. */
    void (*hear_plan)(Battle *battle, UnitId unit);
    /* Optional. It acts on an order a turn late, and with none pending keeps to its plan unbidden. */
    bool (*orders_lag)(const Battle *battle, UnitId unit);
    /* Optional, where a unit's Activity does not last through the enemy's move. Whether it last chose not to advance.
     */
    bool (*stood_still)(const Battle *battle, UnitId unit);
    /* Optional. The chance in a hundred that a unit on the field will be lost through the state of its morale. */
    int32_t (*peril)(const Battle *battle, UnitId unit);
    bool runs_only_to_charge; /* a move is a march, whatever its order says */
    /* Optional. Whether a unit that is steady and out of melee is fit to batter a wall or gate (H16). */
    bool (*can_work)(const Battle *battle, UnitId unit);
    bool running_exposes; /* a unit charged after a run is the worse for it */
    bool shoots_to_flank; /* an order to shoot may say `flank` */
} FieldRuleset;

struct Measures;
struct Player;

typedef enum AdviceKind { ADVICE_QUESTION, ADVICE_ORDER, ADVICE_WHATEVER_ITS_ROLE } AdviceKind;

enum { MAX_ADVICE_LINES = 8 };

typedef struct Advice {
    AdviceKind kind;
    Note note;
    size_t answers_used;
    /* The list that the unit goes down, if it has one, and the index of the line that it has come to. */
    NoteId lines[MAX_ADVICE_LINES];
    int32_t line_count, reached;
} Advice;

/* A solo opponent that gives each unit a Role, and can tell a player with miniatures what the unit does. */
typedef struct Dealer {
    /* The side's next ORDER_DEAL or ORDER_GUARD. False once every unit has its role. */
    bool (*next_order)(const struct Player *player, View view, Order *order);
    /* For those two orders, in place of the ruleset's own. */
    Note (*refuse)(View view, const Order *order);
    void (*obey)(Battle *battle, const Order *order);
    /* A note whose name and rule are those of the personality; NO_NOTE until the unit has one. */
    NoteId (*personality)(const Role *role);
    /* A unit's order, or the next question to the player, given his yes or no to each so far. */
    Advice (*advise)(const Battle *battle, UnitId unit, const bool *answers, size_t count);
    /* A unit's plan in words, for a player with miniatures. */
    Note (*describe_plan)(const Battle *battle, UnitId unit);
} Dealer;

struct Ruleset {
    /* Its own first, which names it. With a field it needs field_rulebook too, and its players'. */
    const Rulebook *rulebooks[MAX_RULEBOOKS];
    const FieldRuleset *field; /* NULL for a game with no field */
    const BoardRuleset *board; /* which has this instead */
    const struct Players *players;
    const Dealer *dealer; /* optional, where a solo opponent gives each unit a role */
    int32_t usual_turns;
    bool turns_are_cycles; /* what its players call a numbered turn, in which both sides move */

    /* The keys that it adds to a unit, a side and the scenario, and the structs that they fill. Only the first is
     * required. A unit's sheet is copied into the state, and may hold more than its keys. */
    const Key *unit_keys, *side_keys, *setting_keys;
    size_t sheet_size, side_size, setting_size, state_size;
    /* Optional. Those of unit_keys that `hetman import` reads from an army list, if not all. */
    const Key *army_keys;
    /* Optional. What its battles do to a campaign's units, beyond their losses. */
    const struct CampaignHooks *campaign;
    /* Optional. Its reference sheet, and what it adds to a unit's card. */
    const struct PaperHooks *paper;

    /* So that a game is saved by name: all of a sheet that its unit_keys do not cover, and all of its own state. */
    const Key *sheet_state_keys, *state_keys;
    /* Optional, for a saved battle that a person may have edited, once each value is within its key's range. Brings the
     * sheets into line with the units, and returns the name of a key that makes no sense, or NULL. */
    const char *(*reconcile)(Battle *battle);

    /* For a ruleset with traits as data (X1). The first looks up those that a sheet names, and returns a name that
     * its settings lack, or NULL. The second gives the user's own words for a label in a note about `unit`. */
    const char *(*resolve_traits)(const void *rules, void *sheet);
    const char *(*label_of)(const Battle *battle, UnitId unit, int32_t label);

    /* Optional. The words for a {0:name} in one of its own phrases, such as a group of units. */
    const char *(*name_of)(const Battle *battle, int32_t index);

    /* Fills in a unit's models, mustered and build from its sheet. */
    void (*muster_unit)(Battle *battle, UnitId unit, const Reviewer *reviewer);
    /* Optional, with the house rule `prices` (price.h). It is given zeros, and looks at no other unit. */
    void (*measure_unit)(const Battle *battle, UnitId unit, struct Measures *measures);
    /* Optional. Once every unit is mustered and placed, and before the places are checked. */
    void (*muster_armies)(Battle *battle, const Reviewer *reviewer);

    /* The first step begins the battle. */
    const StepKind *steps;
    int32_t step_count;
    /* Optional, for `field: none` (engine/miniatures/). Each replaces the step of that name, and is pending when that
     * is, or else is added. They end with an empty one. */
    const StepKind *table_steps;
    bool on_table; /* the engine sets it in the copy that has those steps; a System's table_ruleset has it too */
    /* The engine has checked that the order's unit is the side's own, and deals with roles and deployment.
     * H6_WRONG_ORDER refuses an order that belongs to another prompt, and a game then keeps it for its own phase.
     * ORDER_HOLD is never refused, and reaches `obey`. */
    Note (*refuse)(View view, const Order *order);
    void (*obey)(Battle *battle, const Order *order);
    /* Optional. A few words on a unit's state for the map, or NO_NOTE. */
    NoteId (*condition)(const Battle *battle, UnitId unit);
    /* Optional, where a model can take several: all that the unit has left. */
    int32_t (*wounds)(const Battle *battle, UnitId unit);

    /* Optional. Tells what the battle has earned its units, once it is decided. */
    void (*conclude)(const Battle *battle);

    /* Optional. In a copy that `side` is imagining, wipes what it cannot know from the sheets of the enemies that it
     * sees, and from `settings`, which are copies of each side's setting. */
    void (*forget_secrets)(Battle *copy, int32_t side, void *const settings[SIDES]);

    /* For the umpire, between the orders of a phase. Each is optional, and like `obey` may push steps or await a roll.
     */
    void (*take_losses)(Battle *battle, UnitId unit, int32_t models); /* 1 to all that it has, with what follows */
    void (*take_hits)(Battle *battle, UnitId unit, int32_t hits, int32_t strength); /* from nobody; strength 1 to 10 */
    const char *const *test_names;                                /* "panic", "rally"...; ends with NULL */
    void (*call_test)(Battle *battle, UnitId unit, int32_t test); /* takes it now, and acts on the result */
};

/* Whether its units have places on a map. */
static inline bool has_ground(const Ruleset *ruleset)
{
    return ruleset->field && !ruleset->on_table;
}

static inline const char *ruleset_name(const Ruleset *ruleset)
{
    return ruleset->rulebooks[0]->name;
}

static inline bool is_tracker(const Ruleset *ruleset)
{
    return ruleset->board && ruleset->board->is_tracker;
}

/* A list of steps is an X-macro: X(name), or X(name, PENDING_..., .most_a = ...) with the rest of its StepKind. Each
 * has a function step_NAME, which no other ruleset may have, and a kind STEP_NAME. A ruleset's kinds count on from
 * ENGINE_STEP_COUNT. */
#define STEP_ENUMERATOR(...) STEP_ENUMERATOR_OF(__VA_ARGS__, )
#define STEP_PROTOTYPE(...) STEP_PROTOTYPE_OF(__VA_ARGS__, )
#define STEP_ENTRY(...) STEP_ENTRY_OF(__VA_ARGS__, )
#define STEP_ENUMERATOR_OF(name, ...) STEP_##name,
#define STEP_PROTOTYPE_OF(name, ...) void step_##name(Battle *battle, Step step);
#define STEP_ENTRY_OF(name, ...) {#name, step_##name, __VA_ARGS__},
/* STEP(name, unit, other, a, b) */
#define STEP(name, ...) ((Step){STEP_##name, __VA_ARGS__})

#define ENGINE_STEPS(X) \
    X(ask_phase, PENDING_IN_TURN, .most_a = PROMPT_PAIRINGS, .most_b = SIDES - 1) /* a: PromptKind, b: side */ \
    X(ask_deployment, PENDING_DEPLOYING, .most_a = SIDES - 1)                     /* a: side */ \
    X(take_the_field, PENDING_DEPLOYING) \
    X(roll_for_first_turn, PENDING_DEPLOYING) \
    X(first_turn_rolled) \
    X(barrier_struck)    /* a: its index among the areas */ \
    X(bring_on_reserves) /* a: side */ \
    X(review_plans)      /* a: side */

enum { ENGINE_STEPS(STEP_ENUMERATOR) ENGINE_STEP_COUNT };
ENGINE_STEPS(STEP_PROTOTYPE)

const StepKind *step_kind(const Ruleset *ruleset, int32_t kind);

/* Does this step next, before all that was pending. */
void battle_push(Battle *battle, Step step);
/* The same for several, in the order written. */
#define DO_NEXT(battle, ...) \
    battle_push_all(battle, (const Step[]){__VA_ARGS__}, COUNT_OF(((const Step[]){__VA_ARGS__})))
void battle_push_all(Battle *battle, const Step *steps, int count);
/* Breaks into a phase: whatever is pushed next is done, and then the side is asked again. */
void battle_interrupt(Battle *battle);

/* Gives a side's turn its heading, unless the side is unlisted and so has its turn skipped. */
void announce_turn(const Battle *battle, int32_t side);
/* Begins the first side's turn, or else the other's, and tells of it. Returns that side. */
int32_t begin_next_turn(Battle *battle);

/* These three end a step, or an order: nothing may be pushed after them. */
/* `then` gets the check's result. */
void await_roll(Battle *battle, UnitId roller, UnitId opponent, const Check *check, Step then);
void await_order(Battle *battle, Prompt prompt);
void battle_finish(Battle *battle, int32_t winner);

void battle_emit(const Battle *battle, Account account, uint32_t audience);
enum { BOTH_SIDES = 3 };

/* Tells each side that can see the units concerned. */
static inline void tell(const Battle *battle, Note note)
{
    if (battle->listener.hear)
        battle_emit(battle, (Account){.note = note}, BOTH_SIDES);
}

/* The same, as a callback. */
static inline void tell_note(void *battle, Note note)
{
    tell(battle, note);
}

static inline void tell_side(const Battle *battle, int32_t side, Note note)
{
    if (battle->listener.hear)
        battle_emit(battle, (Account){.note = note}, BIT(side));
}

/* A check that is explained and not rolled. */
static inline void tell_check(const Battle *battle, UnitId unit, UnitId other, const Check *check)
{
    if (battle->listener.hear)
        battle_emit(battle, account_of_check(unit, other, check, NULL), BOTH_SIDES);
}

/* For the log: nobody at a table measures finer. */
static inline Length to_a_tenth(Length length)
{
    return (length + ONE / 20) / (ONE / 10) * (ONE / 10);
}

static inline void *unit_sheet(const Battle *battle, UnitId id)
{
    return battle->sheets + (size_t)id * battle->sheet_size;
}

/* A distance of a shared rulebook, in the ruleset's own measure. */
static inline Length from_inches(const Battle *battle, Length inches)
{
    return (Length)((int64_t)inches * battle->ruleset->field->inch / ONE);
}

static inline void object_to(const Reviewer *reviewer, Note note, const char *key)
{
    if (reviewer->object)
        reviewer->object(reviewer->context, note, key, true);
}

static inline void warn_of(const Reviewer *reviewer, Note note, const char *key)
{
    if (reviewer->object)
        reviewer->object(reviewer->context, note, key, false);
}
