/* `rules: pool` in play. With `clashes`, the game master's list is settled in order. Without, the sides take turns, and
 * at PROMPT_PAIRINGS each detachment may be given one order:
 *
 *   ORDER_CLASH    it attacks `target`
 *   ORDER_RECOVER  it rallies if broken, or else rests; with the `choice` SPARE_HEROES, its fallen heroes return
 *   ORDER_JOIN     it merges into `target`
 *   ORDER_DEPLOY   `choice` of its blocks become a detachment; with 0, one of its heroes does
 *
 * A unit's models are its blocks. It is STATUS_FLEEING while broken, STATUS_FLED if that put it out, and STATUS_REAR
 * once it has merged into another. */
#pragma once

#include "engine/base/bind.h"
#include "engine/battle/ruleset.h"
#include "engine/battle/unit.h"
#include "systems/pool/clash.h"

enum { SPARE_HEROES = 1 };

/* P10: the game master's `clashes`, and what he does between them. */

enum { MAX_ENTRIES = MAX_TURNS, MAX_SPLITS = 8 };

typedef enum PoolAction {
    POOL_CLASH,
    POOL_RALLY,
    POOL_REST,
    POOL_SPARE,
    POOL_SPLIT,
    POOL_MERGE,
    POOL_ACTIONS
} PoolAction;

/* As written. Exactly one action names its detachment; for a clash, that is the attacker. */
typedef struct ScriptEntry {
    const Node *actions[POOL_ACTIONS];
    const Node *defender, *into, *hero;
    char name[NAME_SIZE];
    int32_t units, heroes;
} ScriptEntry;

typedef struct PoolSetting {
    bool quick;
    ScriptEntry entries[MAX_ENTRIES];
    int32_t entry_count;
} PoolSetting;

/* The detachments that an entry names. Ids past the listed units count the splits before it. */
typedef struct EntryUnits {
    UnitId units[CLASH_SIDES], shooters[CLASH_SIDES];
    int32_t hero; /* a hero_code() among the listings, or -1 */
} EntryUnits;

/* One side of the clash in hand. */
typedef struct ClashSide {
    UnitId unit;
    PoolCircumstances circumstances;
    int32_t successes; /* or NOT_ROLLED */
    bool rescaled;     /* P9: it is quick play in a battle that is not, or the reverse */
} ClashSide;

typedef struct PoolState {
    ClashSide pair[CLASH_SIDES];
    int32_t quiet_turns;       /* of either side, since the last clash */
    UnitId splits[MAX_SPLITS]; /* what each split in the list made, or NO_UNIT */
    int32_t split_count;
    EntryUnits entry_units[MAX_ENTRIES];
    int32_t entry_count;
} PoolState;

#define POOL_STEPS(X) \
    X(begin_pool_battle) \
    X(begin_pool_turn) \
    X(end_pool_turn, PENDING_OFF_GROUND | PENDING_LAST) \
    X(next_entry)                                      /* a: its index */ \
    X(throw_pool, PENDING_STAGED, .most_a = SIDES - 1) /* a: ATTACKER or DEFENDER */ \
    X(pool_thrown)                                     /* the same */ \
    X(settle_clash, PENDING_STAGED) \
    X(see_who_stands, PENDING_STAGED)

enum { BEFORE_POOL_STEPS = ENGINE_STEP_COUNT - 1, POOL_STEPS(STEP_ENUMERATOR) };
POOL_STEPS(STEP_PROTOTYPE)

extern const Ruleset pool_ruleset;
extern const BoardRuleset pool_board;
extern const struct Players pool_players;

static inline const PoolSetting *pool_setting(const Battle *battle)
{
    return battle->scenario->setting;
}

static inline PoolState *pool_state(const Battle *battle)
{
    return battle->own;
}

static inline PoolSheet *pool_sheet(const Battle *battle, UnitId id)
{
    return unit_sheet(battle, id);
}

static inline Detachment *detachment_of(const Battle *battle, UnitId id)
{
    return &pool_sheet(battle, id)->detachment;
}

/* What a {0:name} holds for one of a detachment's named heroes. */
static inline int32_t hero_code(UnitId id, int32_t index)
{
    return id * MAX_NAMED_HEROES + index;
}

/* fight.c */
/* Two detachments as they stand. If both hold a position, the attacker has left his. */
void pair_off(const Battle *battle, UnitId attacker, UnitId defender, ClashSide pair[CLASH_SIDES]);
Clash clash_of(const Battle *battle, const ClashSide pair[CLASH_SIDES]);
Note pairing_refusal(const Battle *battle, const ClashSide pair[CLASH_SIDES]);
void begin_clash(Battle *battle, const ClashSide pair[CLASH_SIDES]);
void take_umpires_losses(Battle *battle, UnitId id, int32_t blocks);

/* P8, P10: what may be done between clashes. */
typedef struct Regrouping {
    PoolAction action; /* any but POOL_CLASH */
    UnitId unit, into;
    /* What a split sends off: blocks, one more hero by his exact name or NULL, and their new name or NULL. */
    int32_t units, heroes;
    const char *hero, *name;
} Regrouping;

Note regrouping_refusal(const Battle *battle, Regrouping regrouping);
/* What a split sends off becomes the battle's last unit. */
void regroup(Battle *battle, Regrouping regrouping);

/* turn.c */
Note attack_refusal(const Battle *battle, const ClashSide pair[CLASH_SIDES]);
void begin_attack(Battle *battle, const ClashSide pair[CLASH_SIDES]);
Note pool_refusal(View view, const Order *order);
void obey_pool_order(Battle *battle, const Order *order);
bool army_is_broken(const Battle *battle, int32_t side);
void end_pool_battle(Battle *battle);

/* script.c */
extern const Key POOL_SETTING_KEYS[];
PoolAction action_of(const ScriptEntry *entry);
void review_script(Battle *battle, const Reviewer *reviewer);
Note stated_successes_refusal(const Battle *battle, const ClashSide pair[CLASH_SIDES]);

/* measures.c */
void measure_detachment(const Battle *battle, UnitId id, Measures *measures);
