/* A detachment, how two of them build their pools, and what their successes come to (P1 to P9). */
#pragma once

#include "engine/battle/price.h"
#include "engine/dice/distribution.h"
#include "systems/pool/notes.h"

enum { MAX_POOL_DICE = 1000000, MAX_ADVANTAGES = 16, MAX_WEAR = 3, LOWEST_RATING = 1, HIGHEST_RATING = 9 };

typedef enum Nature { MORTAL, EXALT, CELESTIAL } Nature;

typedef struct Advantage {
    char category[WORD_SIZE];
    int32_t level;
} Advantage;

/* P10: these belong to the situation, so each clash may set them. */
typedef struct PoolCircumstances {
    int32_t position, under_fire, charms;
} PoolCircumstances;

enum { MAX_NAMED_HEROES = 8 };

typedef struct HeroNames {
    char names[MAX_NAMED_HEROES][NAME_SIZE];
    int32_t count;
} HeroNames;

extern const Key HERO_NAME_KEY;
/* The rest of a key for a HeroNames. */
#define HERO_NAMES_AT(type, field) \
    KEY_LIST, offsetof(type, field), .max = MAX_NAMED_HEROES, .keys = &HERO_NAME_KEY, .size = NAME_SIZE, \
                                     .count_at = offsetof(type, field) + offsetof(HeroNames, count), .sparse = true

typedef struct Detachment {
    char category[WORD_SIZE];
    int32_t units, heroes, value;
    HeroNames named;
    int32_t command, war, wits; /* `command` and `war` are 0 unless given */
    Nature nature;
    bool ignores_span;
    int32_t attack, defence, wear;
    Advantage advantages[MAX_ADVANTAGES];
    int32_t advantage_count;
    PoolCircumstances circumstances;
} Detachment;

typedef struct PoolSheet {
    Detachment detachment;
    HeroNames fallen; /* P10: their fate is the game master's */
} PoolSheet;

extern const Key CIRCUMSTANCE_KEYS[];
extern const Key DETACHMENT_KEYS[];

/* What keeps it from fighting, or NOTHING_TO_NOTE. */
Note detachment_refusal(const Detachment *detachment, UnitId unit);
/* Names alone are enough to count them. */
int32_t detachment_heroes(const Detachment *detachment);
int32_t detachment_blocks(const Detachment *detachment);
void lose_blocks(PoolSheet *sheet, int32_t blocks);
void move_hero_name(HeroNames *from, int32_t index, HeroNames *to);

typedef enum Tens { TENS_SINGLE, TENS_DOUBLE } Tens;
typedef enum BrokenFate { BROKEN_STAYS, BROKEN_OUT } BrokenFate;

/* The numbers and switches of its rulebook.yaml. */
typedef struct PoolRules {
    Tens tens;
    BrokenFate broken;
    int32_t span, celestial_span, blocks_per_penalty, loss_divisor, quick_divisor;
    PriceWeights prices;
} PoolRules;

extern const Rulebook pool_rulebook;
extern const Key POOL_PRICE_TERMS[];

enum { ATTACKER, DEFENDER, CLASH_SIDES };

typedef enum Verdict { ATTACKER_WINS, CLASH_TIED, DEFENDER_WINS, VERDICT_COUNT } Verdict;

typedef struct Pool {
    Check worth; /* dice a block, item by item; it needs no roll */
    int32_t blocks, full_dice;
    Check roll; /* its result is the successes */
} Pool;

typedef struct Clash {
    Pool pools[CLASH_SIDES];
    int32_t loss_divisor;
} Clash;

typedef struct ClashResult {
    Verdict verdict;
    int32_t losses[CLASH_SIDES];
    int32_t wear[CLASH_SIDES]; /* in its next clash; for the loser, once rallied */
    bool broken[CLASH_SIDES];
} ClashResult;

/* P3: beyond what a commander who is described by war and wits can handle. */
int32_t blocks_too_many(const PoolRules *rules, const Detachment *own);
/* For detachments that detachment_refusal() has passed. */
Clash clash_between(const PoolRules *rules, const Detachment *attacker, const Detachment *defender, bool quick);
/* Why these two cannot clash, or NOTHING_TO_NOTE. `units` are their ids in the note. */
Note clash_refusal(const PoolRules *rules, const Detachment *attacker, const Detachment *defender,
                   const UnitId units[CLASH_SIDES]);
/* Why a pool cannot have scored that, or NOTHING_TO_NOTE. */
Note successes_refusal(const Pool *pool, int32_t successes, UnitId unit);

int32_t wear_if_wins(const Clash *clash, int side);
int32_t clash_losses(const Clash *clash, int side, int32_t successes, int32_t enemy_successes);
ClashResult clash_result(const Clash *clash, const int32_t successes[CLASH_SIDES]);
/* Gives one side's detachment its losses and wear, and returns how it then stands. */
Status carry_from_clash(const PoolRules *rules, const ClashResult *result, int side, PoolSheet *sheet);

/* The exact odds of a clash, in the caller's memory. */

enum { NOT_ROLLED = -1 };

typedef struct ClashOdds {
    double verdicts[VERDICT_COUNT];
    double mean_losses[CLASH_SIDES];
    const double *losses[CLASH_SIDES]; /* the chance of losing each number of blocks, from none to all */

    /* As they stood before either side rolled. */
    double prior_verdicts[VERDICT_COUNT];
    Successes priors[CLASH_SIDES];
} ClashOdds;

/* How many doubles clash_odds() needs. */
size_t clash_odds_room(const Clash *clash);
/* `rolled` holds each side's successes, or NOT_ROLLED. The result points into `zeroed`. */
ClashOdds clash_odds(const Clash *clash, const int32_t rolled[CLASH_SIDES], double *zeroed);

/* How unusual a side's successes were. */
Note luck_note(const ClashOdds *odds, int side, int32_t successes, UnitId unit);

/* What is said of a clash goes alike to an answer or to a battle's log. */
typedef struct ClashTeller {
    void (*tell)(void *listener, Note note);
    void *listener;
    UnitId units[CLASH_SIDES]; /* the two sides' ids in the notes */
} ClashTeller;

/* From a block's dice to the whole pool. */
void tell_pool(ClashTeller teller, const Clash *clash, int side, const Detachment *detachment, bool quick);
/* Each side's chance, and its mean losses. */
void tell_odds(ClashTeller teller, const ClashOdds *odds);
/* Who won, how likely that was unless `odds` is NULL, and what became of each side. */
void tell_result(ClashTeller teller, const PoolRules *rules, const Clash *clash, const ClashOdds *odds,
                 const int32_t successes[CLASH_SIDES]);
