/* A fantasy battle: the procedures that read facts off the field, put them to the rules, and act on the dice. */
#pragma once

#include "battle/charge.h"
#include "battle/presence.h"
#include "rules/company/army.h"
#include "rules/fantasy/melee.h"
#include "rules/fantasy/shooting.h"

/* What lasts only for the side's turn in which it is set. */
typedef struct Passing {
    int32_t models_shot;
    bool panic_due, panic_tested;
    PanicCause panic_cause;
    UnitId panic_source;
    bool fought, broke_through, may_break_through;
} Passing;

/* What lasts for one round of melee. */
typedef struct Fighting {
    UnitId next;      /* in the same melee */
    int32_t standing; /* models when blows of this priority began */
    bool frightened, has_struck, broken, killed_on_charge;
    UnitId quarry; /* whom it may pursue, or if it is broken, whom it flees */
} Fighting;

/* Why a unit takes no orders this turn. */
typedef enum Stupor { STUPOR_NONE, STUPOR_REFORMING, STUPOR_SENSELESS, STUPOR_OUT_OF_HAND } Stupor;

typedef struct Sheet {
    Profile profile;
    Membership membership;
    Traits traits; /* its own, as they stand, and those that characters lend it */
    int32_t wounds;
    int32_t flight; /* its latest roll */
    bool ran;       /* in its latest turn (F32) */
    Stupor stunned;
    UnitId dreaded; /* F21: whom it dare not approach this turn */
    Passing passing;
    Fighting fighting;
} Sheet;

/* The hits on their way to becoming wounds. */
typedef struct Blow {
    int32_t strength;
    bool shot;
} Blow;

typedef struct Melee {
    UnitId first;
    int32_t regiments, priority;
    int32_t dealt[SIDES], results[SIDES];
} Melee;

typedef struct FantasyState {
    Fallen fallen[SIDES];
    int32_t panics_due;
    Shot shot;
    Blow blow;
    Melee melee;
} FantasyState;

typedef struct FantasySetting {
    bool night, lit;
    ArmyMorale army_morale;
} FantasySetting;

/* A contact's marks. Above them it counts its bloodless rounds. */
enum {
    MARK_CHARGED = BIT(0),
    MARK_CAUGHT_RUNNING = BIT(1),
    MARK_BLUNDERED = BIT(2),
    MARK_STRUCK = BIT(3),
    MARK_STRUCK_CHARACTER = BIT(4),
    MARK_BLOODLESS_ROUND = BIT(8),
};

/* A step whose name is plural goes through the units, from step.unit on. */
#define FANTASY_STEPS(X) \
    X(begin_battle) \
    X(settle_hiders) \
    X(begin_turn) \
    X(end_turn) X(rallies) X(rally_tested) X(terrors) X(terror_tested) X(whims) X(stupidity_rolled) X(monster_tested) \
        X(whim_rolled) X(searches) X(search_rolled) X(compulsions) X(charge_home) X(flee) X(flight_rolled) X(pursue) \
            X(pursuit_rolled) X(panics) X(panic_tested) X(volley) X(volley_dared) X(harm) X(harm_rolled) X(next_melee) \
                X(fear_tests) X(fear_tested) X(next_blow) X(end_round) X(break_tests) X(break_tested) X(scatter) \
                    X(routs) X(pursuits) X(regroup) X(breakthrough_rolled) COMPANY_STEPS(X)

enum { BEFORE_FANTASY_STEPS = ENGINE_STEP_COUNT - 1, FANTASY_STEPS(STEP_ENUMERATOR) };
FANTASY_STEPS(STEP_PROTOTYPE)

static inline const FantasyRules *rules_of(const Battle *battle)
{
    return battle->scenario->rules[0];
}

static inline FantasyState *state_of(const Battle *battle)
{
    return battle->own;
}

static inline Sheet *sheet_of(const Battle *battle, UnitId id)
{
    return &((Sheet *)battle->sheets)[id];
}

/* All but near_banner, which only a break test needs. */
static inline Fighter fighter_of(const Battle *battle, UnitId id)
{
    const Sheet *sheet = sheet_of(battle, id);
    const Unit *unit = &battle->units[id];
    return (Fighter){&sheet->profile, sheet->traits, unit->models, state_of(battle)->fallen[unit->side]};
}

static inline bool is_active(const Battle *battle, UnitId id)
{
    return battle->units[id].side == battle->state->active_side;
}

static inline Approach approach_at(Face face)
{
    return face == FACE_FRONT ? FROM_FRONT : face == FACE_REAR ? FROM_REAR : FROM_FLANK;
}

/* muster.c */
void muster_fantasy_unit(Battle *battle, UnitId id, const Reviewer *reviewer);
void muster_fantasy_armies(Battle *battle, const Reviewer *reviewer);

/* characters.c */
/* Works out a regiment's traits again, after a character has come or gone. */
void share_traits(Battle *battle, UnitId host);
/* The regiment, as terrifying as any character in it. */
Fighter with_its_terrors(const Battle *battle, UnitId host);
/* The first character inside a regiment, or NO_UNIT. */
UnitId first_guest(const Battle *battle, UnitId host);
Note join_refusal(View view, const Order *order);
void obey_join(Battle *battle, const Order *order);
void strand_guests(Battle *battle, UnitId host);

/* hiding.c */
void reveal(Battle *battle, UnitId id);
Note hide_refusal(View view, const Order *order);
void obey_hide(Battle *battle, UnitId id);

/* moves.c */
Note dread_refusal(View view, UnitId id, const Errand *errand);
Note move_refusal(View view, const Order *order);
void move_unit(Battle *battle, UnitId id, const Errand *errand, Pace pace);
/* Makes a planned move. False if it blundered into something on the way (F63). */
bool go_unhindered(Battle *battle, UnitId id, Move *move, Pace pace);

/* charges.c */
Note charge_refusal(View view, const Order *order);
void declare_charge(Battle *battle, UnitId id, UnitId target, Length length);
/* The nearest enemy that it can charge, or NO_UNIT. */
UnitId chargeable_enemy(const Battle *battle, UnitId id, Length length);
/* Charges the nearest enemy that it can, or else goes toward one. */
void hurl_at_the_enemy(Battle *battle, UnitId id, Length length, Pace pace);

/* volleys.c */
Note shot_refusal(View view, const Order *order);
void obey_shoot(Battle *battle, const Order *order);

/* wounds.c */
void lose_wounds(Battle *battle, UnitId id, int32_t wounds);
void destroy(Battle *battle, UnitId id);

/* flight.c */
/* Ends its melee and sets it fleeing from a unit, or with NO_UNIT toward safety. */
void put_to_flight(Battle *battle, UnitId id, UnitId threat);
void lose_frenzy(Battle *battle, UnitId id);
void expect_panic(Battle *battle, UnitId id, PanicCause cause, UnitId source);
void alarm_friends(Battle *battle, UnitId id);

/* blows.c and aftermath.c */
#define for_each_member(id, battle) \
    for (UnitId id = state_of(battle)->melee.first; (id) != NO_UNIT; (id) = sheet_of(battle, id)->fighting.next)
Stance stance_toward(const Battle *battle, UnitId id, const Contact *contact);
void offer_breakthrough(Battle *battle, UnitId id);

/* saving.c */
extern const Key FANTASY_SHEET_KEYS[], FANTASY_STATE_KEYS[];

/* orders.c */
Note fantasy_refusal(View view, const Order *order);
void obey_fantasy_order(Battle *battle, const Order *order);

/* K3 */
Worth fantasy_worth(const Fighter *unit);
