/* K10 to K21: each personality is a list of lines, and a unit takes the first that applies (K2). */
#pragma once

#include "engine/players/characters.h"
#include "systems/cards/cards.h"

/* An order as a solo player reads it. */
#define ACTIONS(X) \
    X(CHARGE, charge) \
    X(JOIN_FIGHT, join_fight) \
    X(SHOOT_COSTLIEST, shoot_costliest) \
    X(SHOOT_NEAREST, shoot_nearest) \
    X(SHOOT_NEAREST_TO_WARD, shoot_nearest_to_ward) \
    X(WITHDRAW, withdraw) \
    X(ADVANCE_IN_COVER, advance_in_cover) \
    X(TAKE_COVER, take_cover) \
    X(RETURN_TO_WARD, return_to_ward) \
    X(FOLLOW_WARD, follow_ward) \
    X(FALL_BEHIND_WARD, fall_behind_ward) \
    X(SCREEN_WARD, screen_ward) \
    X(COVER_FLANK, cover_flank) \
    X(WORK_ROUND_FLANK, work_round_flank) \
    X(GO_TO_POST, go_to_post) \
    X(HOLD_POST, hold_post) \
    X(DRIVE_ON, drive_on) \
    X(RUSH, rush) \
    X(STALK, stalk) \
    X(HUNT, hunt) \
    X(FOLLOW_PLAN, follow_plan) \
    X(COPY_NEAREST_FRIEND, copy_nearest_friend)

typedef enum Action {
#define X(upper, lower) ACTION_##upper,
    ACTIONS(X)
#undef X
} Action;

static inline bool action_charges(Action action)
{
    return action <= ACTION_JOIN_FIGHT;
}

static inline bool action_shoots(Action action)
{
    return action >= ACTION_SHOOT_COSTLIEST && action <= ACTION_SHOOT_NEAREST_TO_WARD;
}

/* All that a line may ask. Most are about the enemy that it has in mind. */
typedef enum Fact {
    NO_FACT,
    FACT_CAN_CHARGE,
    FACT_HOPELESS,
    FACT_IN_RANGE,
    FACT_OPEN_FLANK,
    FACT_FRIEND_ATTACKS_FRONT,
    FACT_THREATENED,
    FACT_WARD_ATTACKED,
    FACT_EASY_PREY,
    FACT_GOOD_ODDS,
    FACT_WAY_BLOCKED,
    FACT_POST_CONTESTED,
    FACT_BOUND_BY_PLAN, /* its wing is not attacking, or has yet to come to grips */
    /* K8: what only a real table must be asked, to keep a list within its plan. */
    FACT_CHARGE_SUITS_PLAN,
    FACT_HAS_FEIGNED,
    FACT_WING_IS_NEAR,
    /* Whether a distance is within a limit. */
    FACT_ENEMY_NEAR,
    FACT_SUPPORTED,
    FACT_NEAR_WARD,
    FACT_ENEMY_NEAR_WARD,
    FACT_AT_POST,
    FACT_COUNT,
} Fact;

/* Facts are fetched one at a time, since on the field some are dear to work out and at a table each is a question. */
typedef struct FactSource {
    const CardRules *rules;
    bool (*holds)(void *context, Fact fact, Length limit); /* the limit is in inches */
    void *context;
} FactSource;

enum { MAX_CONDITIONS = 3 };

typedef struct Line {
    int32_t number;
    NoteId words;
    Action action;
    Aim aim;                            /* the enemy that it has in mind */
    int32_t conditions[MAX_CONDITIONS]; /* all must be met: mostly facts, and see personalities.c */
} Line;

typedef struct Personality {
    NoteId name;
    const Line *lines;      /* ends with number 0 */
    GuardPlace guard_place; /* of a Club, as it deploys */
} Personality;

/* K1, K3, K5: a Club with no ward plays as a Heart. Not for a joker. */
const Personality *personality_of(Card card, Card manner, bool has_ward);
/* False of the source's four, which know of no plan. */
bool personality_follows_plan(const Personality *personality);
bool personality_evades(const Personality *personality);
bool line_applies(const Line *line, const FactSource *source);

/* K2: he does as H13 says whatever his card, unless he has a Diamond and is neither the general nor a caster. */
static inline bool acts_as_a_character(const Unit *unit, Card card)
{
    return is_lone_character(unit) && (card_suit(card) != SUIT_DIAMONDS || unit->build.general || is_caster(unit));
}

static inline Note line_note(const Personality *personality, const Line *line, UnitId unit, Card card)
{
    return NOTE(personality->name, unit, NO_UNIT, card, line->number, line->words);
}

/* questions.c */
Advice advise_on_unit(const Battle *battle, UnitId id, const bool *answers, size_t count);
