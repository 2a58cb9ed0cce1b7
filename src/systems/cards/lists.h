/* K10 to K21: each personality is a list of lines, and a unit takes the first that applies (K2). */
#pragma once

#include "engine/battle/card.h"
#include "engine/battle/notes.h"

/* An order as a solo player reads it. */
#define DEEDS(X) \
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
    X(MARCH_ON_OBJECTIVE, march_on_objective) \
    X(DRIVE_ON, drive_on) \
    X(RUSH, rush) \
    X(STALK, stalk) \
    X(HUNT, hunt) \
    X(COPY_NEAREST_FRIEND, copy_nearest_friend)

typedef enum Deed {
#define X(upper, lower) DEED_##upper,
    DEEDS(X)
#undef X
} Deed;

static inline bool deed_charges(Deed deed)
{
    return deed <= DEED_JOIN_FIGHT;
}

static inline bool deed_shoots(Deed deed)
{
    return deed >= DEED_SHOOT_COSTLIEST && deed <= DEED_SHOOT_NEAREST_TO_WARD;
}

/* Which enemy a line has in mind. */
typedef enum Aim {
    AIM_NEAREST,
    AIM_COSTLIEST,
    AIM_WARD_ATTACKER,
    AIM_NEAREST_TO_WARD,
    AIM_NEAREST_TO_POST,
    AIM_BLOCKER,
    AIM_BEST_ODDS,
    AIM_GENERAL,
} Aim;

/* All that a line may ask: yes or no up to FACT_ENEMY_DISTANCE, and inches from there on. */
typedef enum Fact {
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
    FACT_ENEMY_DISTANCE,
    FACT_SUPPORT_DISTANCE,
    FACT_WARD_DISTANCE,
    FACT_WARD_ENEMY_DISTANCE,
    FACT_POST_DISTANCE,
    FACT_COUNT,
} Fact;

/* Facts are fetched one at a time, since on the field some are dear to work out and at a table each is a question. */
typedef struct Senses {
    const CardRules *rules;
    int32_t (*sense)(void *context, Fact fact);
    void *context;
} Senses;

typedef struct Line {
    int32_t number;
    NoteId words;
    Deed deed;
    Aim aim;
    bool (*applies)(const Senses *senses); /* NULL for always */
} Line;

typedef struct Personality {
    NoteId name;
    const Line *lines; /* ends with number 0 */
} Personality;

/* K1, K3, K5: a Club with no ward plays as a Heart. Not for a joker. */
const Personality *personality_of(Card card, Card manner, bool has_ward);
bool personality_evades(const Personality *personality);

static inline bool line_applies(const Line *line, const Senses *senses)
{
    return !line->applies || line->applies(senses);
}

static inline Note line_note(const Personality *personality, const Line *line, UnitId unit, Card card)
{
    return NOTE(personality->name, unit, NO_UNIT, card, line->number, line->words);
}

enum {
    K10_MARKSMEN = CARD_LINE_NOTES,
    K11_GUARDS,
    K12_SCREEN,
    K13_FLANK_GUARDS,
    K14_SENTRIES,
    K15_HARRIERS,
    K16_HOLDERS,
    K17_LINE_OF_BATTLE,
    K18_SPEARHEAD,
    K19_HOTHEADS,
    K20_OPPORTUNISTS,
    K21_HEADHUNTERS,
    LINE_CHARGE_SUPPORTED,
    LINE_WITHDRAW,
    LINE_SHOOT_COSTLIEST,
    LINE_ADVANCE_IN_COVER,
    LINE_TAKE_COVER,
    LINE_JOIN_FIGHT,
    LINE_RETURN_TO_WARD,
    LINE_CHARGE_NEAR_WARD,
    LINE_SHOOT_NEAREST_TO_WARD,
    LINE_FOLLOW_WARD,
    LINE_FALL_BEHIND_WARD,
    LINE_SHOOT_NEAREST,
    LINE_SCREEN_AND_SHOOT,
    LINE_SCREEN_WARD,
    LINE_COVER_FLANK,
    LINE_CHARGE_EASY_PREY,
    LINE_WORK_ROUND_FLANK,
    LINE_CHARGE_CONTESTER,
    LINE_GO_TO_POST,
    LINE_HOLD_POST,
    LINE_CHARGE_NEAREST,
    LINE_CHARGE_IF_FAIR,
    LINE_MARCH_ON_OBJECTIVE,
    LINE_CHARGE_BLOCKER,
    LINE_DRIVE_ON,
    LINE_RUSH,
    LINE_CHARGE_BEST_ODDS,
    LINE_STALK,
    LINE_CHARGE_GENERAL,
    LINE_HUNT,
    NOT_YET_DEALT,
    /* What a player at a table is asked: whether it can charge, in the order of Aim, and then in the order of Fact. */
    ASK_CHARGE_NEAREST,
    ASK_CHARGE_COSTLIEST,
    ASK_CHARGE_WARD_ATTACKER,
    ASK_CHARGE_NEAREST_TO_WARD,
    ASK_CHARGE_NEAREST_TO_POST,
    ASK_CHARGE_BLOCKER,
    ASK_CHARGE_BEST_ODDS,
    ASK_CHARGE_GENERAL,
    ASK_HOPELESS,
    ASK_IN_RANGE,
    ASK_OPEN_FLANK,
    ASK_FRIEND_ATTACKS_FRONT,
    ASK_THREATENED,
    ASK_WARD_ATTACKED,
    ASK_EASY_PREY,
    ASK_GOOD_ODDS,
    ASK_WAY_BLOCKED,
    ASK_POST_CONTESTED,
    ASK_ENEMY_DISTANCE,
    ASK_SUPPORT_DISTANCE,
    ASK_WARD_DISTANCE,
    ASK_WARD_ENEMY_DISTANCE,
    ASK_POST_DISTANCE,
};
