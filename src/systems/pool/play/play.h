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

#include "engine/battle/ruleset.h"
#include "systems/pool/play/script.h"

enum { SPARE_HEROES = 1 };

/* One side of the clash in hand. */
typedef struct ClashSide {
    UnitId unit;
    PoolCircumstances circumstances;
    int32_t successes; /* or NOT_ROLLED */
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

static inline const PoolRules *pool_rules(const Battle *battle)
{
    return battle->scenario->rules[0];
}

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
/* Why it can neither fight nor regroup. */
Note unfit_refusal(const Battle *battle, UnitId id);
Note pairing_refusal(const Battle *battle, const ClashSide pair[CLASH_SIDES]);
void begin_clash(Battle *battle, const ClashSide pair[CLASH_SIDES]);
void take_umpires_losses(Battle *battle, UnitId id, int32_t blocks);

/* regroup.c: P8 and P10 */
typedef struct Share {
    int32_t units, heroes;
    const char *hero; /* one more, by his exact name; or NULL */
    const char *name; /* of the new detachment, or NULL */
} Share;

Note rally_refusal(const Battle *battle, UnitId id);
void rally_detachment(Battle *battle, UnitId id);
Note rest_refusal(const Battle *battle, UnitId id);
void rest_detachment(Battle *battle, UnitId id);
Note spare_refusal(const Battle *battle, UnitId id);
void spare_heroes(Battle *battle, UnitId id);
Note merge_refusal(const Battle *battle, UnitId id, UnitId into);
void merge_detachment(Battle *battle, UnitId id, UnitId into);
Note split_refusal(const Battle *battle, UnitId id, const Share *share);
UnitId split_detachment(Battle *battle, UnitId id, const Share *share);

/* turn.c */
Note pool_refusal(View view, const Order *order);
void obey_pool_order(Battle *battle, const Order *order);
bool army_is_broken(const Battle *battle, int32_t side);
Decimal detachment_yield(const Unit *unit);
void end_pool_battle(Battle *battle);

/* review.c */
void review_script(Battle *battle, const Reviewer *reviewer);
/* The pair with the circumstances and dice that the entry states. Shooters that it names are left to the caller. */
void stage_entry(const Battle *battle, const ScriptEntry *entry, const UnitId units[CLASH_SIDES],
                 ClashSide pair[CLASH_SIDES]);
Note stated_successes_refusal(const Battle *battle, const ClashSide pair[CLASH_SIDES]);
