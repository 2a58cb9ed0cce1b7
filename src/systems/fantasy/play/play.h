/* A fantasy battle: the procedures that read facts off the field, put them to the rules, and act on the dice. */
#pragma once

#include "engine/battle/move.h"
#include "engine/battle/presence.h"
#include "engine/battle/score.h"
#include "engine/miniatures/table.h"
#include "systems/cards/cards.h"
#include "systems/company/army.h"
#include "systems/fantasy/combat.h"
#include "systems/fantasy/fighter.h"
#include "systems/fantasy/ground.h"
#include "systems/fantasy/morale.h"

/* What lasts only for the side's turn in which it is set. */
typedef struct ThisTurn {
    int32_t models_shot;
    int32_t swing; /* F51: degrees clockwise that its move has brought its front round */
    bool panic_due, panic_tested;
    PanicCause panic_cause;
    UnitId panic_source;
    bool fought, pursued, broke_through, may_break_through;
    uint32_t powers_used; /* a BIT for each */
} ThisTurn;

/* What lasts for one round of melee. */
typedef struct ThisRound {
    UnitId next;                       /* in the same melee */
    int32_t standing, mounts_standing; /* models when blows of this priority began */
    uint32_t struck;                   /* a character in a regiment has a BIT for each Striker that has struck */
    bool frightened, broken, killed_on_charge;
    UnitId quarry;        /* whom it may pursue, or if it is broken, whom it flees */
    int32_t break_target; /* of its break test, for a question to read */
} ThisRound;

/* Why a unit takes no orders this turn. */
typedef enum Stupor { STUPOR_NONE, STUPOR_REFORMING, STUPOR_SENSELESS, STUPOR_OUT_OF_HAND } Stupor;

/* X3, X7: a trait that was given in play. */
typedef struct Charm {
    char trait[WORD_SIZE];
    int32_t half_turns; /* left; each side's turn is one */
} Charm;

enum { MAX_CHARMS = 4 };

/* With miniatures, what a tape measure has told the player. It lasts for one question. */
typedef struct Stated {
    bool concerned; /* it is one of the question's units, or in their melee */
    bool near_banner;
    TraitSet near_friends, near_enemies; /* X3: the traits within whose radius it stands */
} Stated;

/* When a rider or a monstrous mount dies, the profile becomes that of the survivor. */
typedef struct FantasySheet {
    Profile profile;
    Membership membership;
    Traits traits; /* its own, as they stand, and those that characters lend it */
    Traits listed; /* the profile's, when it was last read: an umpire may change it */
    int32_t wounds, mount_wounds;
    int32_t flight; /* its latest roll */
    bool ran;       /* in its latest turn (F32) */
    bool ran_on;    /* F14: its latest flight was not from a threat at hand, but toward safety */
    UnitId chased;  /* F14: whom it pursued in its latest turn, or since */
    Stupor stunned;
    UnitId dreaded; /* F21: whom it dare not approach this turn */
    ThisTurn passing;
    ThisRound fighting;
    Stated stated;
    Half aim;
    bool calmed; /* F26 */
    int32_t charm_count;
    Charm charms[MAX_CHARMS];
} FantasySheet;

/* The attack that is being rolled. Between attacks it is all zero, so that the odds can join equal branches. */
typedef struct Blow {
    Attack attack;
    AttackProgress progress;
    int32_t wounds; /* the most that it can take */
    bool shot, at_mount;
} Blow;

typedef struct Melee {
    UnitId first;
    int32_t regiments, priority;
    int32_t dealt[SIDES], results[SIDES];
} Melee;

/* What has happened since a question was staged, where it leaves no other trace. */
typedef struct Happened {
    Whim whim;
    bool fled, shot, misfired, cast, caught, parted;
    int32_t rounds, pursuit_attacks;
} Happened;

typedef struct FantasyState {
    Fallen fallen[SIDES];
    int32_t panics_due;
    bool extras; /* some unit has data traits, a mount or powers; without it, none is looked for */
    Goals goals;
    Shot shot;
    Blow blow;
    Melee melee;
    Length stated_distance; /* between the units that a question concerns */
    bool never_parts;       /* F31: the question leaves parting out */
    Happened happened;
} FantasyState;

typedef struct FantasySetting {
    bool night, lit;
    ArmyMorale army_morale;
    Victory victory;
} FantasySetting;

/* A contact's marks. Above them it counts its bloodless rounds. */
enum {
    MARK_CHARGED = BIT(0),
    MARK_CAUGHT_RUNNING = BIT(1),
    MARK_BLUNDERED = BIT(2),
    MARK_STRUCK = BIT(3),           /* shifted left by the Striker */
    MARK_STRUCK_CHARACTER = BIT(5), /* likewise; impact never singles one out */
    MARKS_OF_STRIKES = BIT(8) - MARK_STRUCK,
    MARK_BLOODLESS_ROUND = BIT(8),
};

/* A step whose name is plural goes through the units, from step.unit on. */
/* clang-format off */
#define FANTASY_STEPS(X) \
    X(begin_battle) \
    X(settle_hiders, PENDING_DEPLOYING) \
    X(introductions, PENDING_DEPLOYING) \
    X(begin_turn, PENDING_DEPLOYING | PENDING_LAST) \
    X(end_turn, PENDING_IN_TURN | PENDING_LAST) \
    X(rallies) X(rally_tested) X(terrors) X(terror_tested) \
    X(whims, PENDING_ON_GROUND) X(stupidity_rolled) X(monster_tested) X(whim_rolled) \
    X(searches, PENDING_ON_GROUND) X(search_rolled) \
    X(chases, PENDING_ON_GROUND) X(compulsions, PENDING_ON_GROUND) \
    X(charge_home, PENDING_ON_GROUND, .most_a = 2 * MAX_FIELD_SIZE, .most_b = 2 * MAX_FIELD_SIZE, \
      .unit = OPERAND_ON_FIELD, .other = OPERAND_ON_FIELD, .follows = BIT(PROMPT_CHARGED)) \
    X(flee) X(flight_rolled) X(pursue) X(pursuit_rolled) \
    X(panics, PENDING_ON_GROUND, .follows = BIT(PROMPT_BREAKTHROUGH)) X(panic_tested) \
    X(volley) X(volley_dared) X(harm) X(cast_rolled) X(pursuit_toll) \
    X(next_melee, PENDING_ON_GROUND | PENDING_STAGED) \
    X(fear_tests) X(fear_tested) X(next_blow) X(end_round) X(break_tests) X(break_tested) X(scatter) X(routs) \
    X(pursuits, PENDING_ON_GROUND, .unit = OPERAND_OWN, .follows = BIT(PROMPT_PURSUIT)) \
    X(regroup, PENDING_ON_GROUND) X(breakthrough_rolled) \
    X(called_break_tested) COMPANY_STEPS(X)
/* clang-format on */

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

static inline FantasySheet *sheet_of(const Battle *battle, UnitId id)
{
    return &((FantasySheet *)battle->sheets)[id];
}

/* Without the extras, and without near_banner, which only a break test needs. */
static inline Fighter plain_fighter(const Battle *battle, UnitId id)
{
    const FantasySheet *sheet = sheet_of(battle, id);
    const Unit *unit = &battle->units[id];
    return (Fighter){&sheet->profile, sheet->traits, unit->models, state_of(battle)->fallen[unit->side]};
}

/* measures.c */
void measure_fantasy_unit(const Battle *battle, UnitId id, Measures *measures);

/* traits.c */
/* With the traits that it holds, and unless `alone` those that reach it from others. */
Fighter fighter_with_extras(const Battle *battle, UnitId id, bool alone);
/* False if it has MAX_CHARMS others. */
bool has_room_for_charm(const FantasySheet *sheet, const char *trait);
void give_charm(Battle *battle, UnitId id, const char *trait, int32_t turns);
void wear_off_charms(Battle *battle, UnitId id);
void tell_stat(const Battle *battle, UnitId id, const Fighter *unit, Stat stat, int32_t value);

static inline Fighter fighter_of(const Battle *battle, UnitId id)
{
    return state_of(battle)->extras ? fighter_with_extras(battle, id, false) : plain_fighter(battle, id);
}

static inline Traits traits_of(const Battle *battle, UnitId id)
{
    return state_of(battle)->extras ? fighter_with_extras(battle, id, false).traits : sheet_of(battle, id)->traits;
}

static inline bool has_extras(const Profile *profile)
{
    return profile->named_traits.set || profile->has_mount || profile->power_count > 0 ||
           profile->attack_dice.count > 0;
}

static inline Approach approach_at(Face face)
{
    return face == FACE_FRONT ? FROM_FRONT : face == FACE_REAR ? FROM_REAR : FROM_FLANK;
}

/* muster.c */
void muster_fantasy_unit(Battle *battle, UnitId id, const Reviewer *reviewer);
void muster_fantasy_armies(Battle *battle, const Reviewer *reviewer);
/* X6: whether it could need more dice in one roll than a check can count. */
bool needs_too_many_dice(const FantasyRules *rules, const Profile *profile);
/* Tells the engine what a unit has become. Its footprint stays. */
void refit(Battle *battle, UnitId id);

/* wounds.c */
/* What an attack falls on: a whole unit, or a rider or his monstrous mount. `part` may point at `mount`. */
typedef struct Victim {
    UnitId id;
    Fighter part;
    bool is_mount;
    Profile mount;
} Victim;

/* Fills in `mount` if the unit has one, and returns it. */
const Profile *mount_of(const Battle *battle, UnitId id, Profile *mount);
int32_t living_riders(const FantasySheet *sheet);
int32_t living_mounts(const FantasySheet *sheet);
/* `victim` comes with its id, and the whole unit as its part. */
void choose_half(const Battle *battle, UnitId attacker, int32_t strength, Victim *victim);
/* If only the riders or only the mounts are left, they become the unit. */
void part_from_the_slain(Battle *battle, UnitId id);
/* Rolls the attack that is in the state's Blow. Like await_roll(), it ends a step. */
void launch_attack(Battle *battle, UnitId attacker, const Victim *victim, bool shot);
/* A unit with no monstrous mount is all HALF_RIDER. */
void lose_wounds(Battle *battle, UnitId id, Half half, int32_t wounds);
/* Riders first, and then their monstrous mounts. Returns how many there were to take. */
int32_t take_wounds(Battle *battle, UnitId id, int32_t wounds);
/* Out of any round of melee: it is destroyed, or bears the loss as it would from shooting. */
void count_losses(Battle *battle, UnitId id, UnitId attacker, int32_t models_before);
/* In a copy that `side` imagines, the enemy mourns only those whom it knows to have fallen. */
void forget_unseen_falls(Battle *copy, int32_t side, void *const settings[SIDES]);
void destroy(Battle *battle, UnitId id);

/* shooting.c */
Note cast_refusal(View view, const Order *order);
void obey_cast(Battle *battle, const Order *order);
Attack power_at(const Battle *battle, const Order *order, Victim *victim);
int32_t shooting_arcs(const Battle *battle, UnitId id, Arc arcs[MAX_ARCS]);
Note shot_refusal(View view, const Order *order);
void obey_shoot(Battle *battle, const Order *order);
/* Pushes the volleys of the state's Shot. */
void open_fire(Battle *battle, UnitId id, UnitId target);
Shot shot_of(const Battle *battle, const Order *order);
void volley_attack(Attack *attack, const Battle *battle, UnitId id, UnitId target, const Shot *shot, Victim *victim);

/* prospects.c */
Decimal fantasy_prospect(const Battle *battle, UnitId id, UnitId enemy_id, Face face);
Decimal fantasy_shot_worth(const Battle *battle, const Order *order);

/* traits.c: characters in regiments */
/* Works out a regiment's traits again, after a character has come or gone. */
void share_traits(Battle *battle, UnitId host);
void leave_regiment(Battle *battle, UnitId id, const Box *box);
/* The regiment, as terrifying as any character in it. */
Fighter with_its_terrors(const Battle *battle, UnitId host);
Note join_refusal(View view, const Order *order);
void obey_join(Battle *battle, const Order *order);
/* Stands a character on the nearest free ground. */
void turn_out(Battle *battle, UnitId id);

/* moves.c */
void reveal(Battle *battle, UnitId id);
Note hide_refusal(View view, const Order *order);
void obey_hide(Battle *battle, UnitId id);
bool must_pursue(const Battle *battle, UnitId id, UnitId quarry);
/* It has rolled to pursue, and so may again in its next turn. */
void give_chase(Battle *battle, UnitId id, UnitId quarry);
/* The fleeing enemy that it may go on pursuing, or NO_UNIT. */
UnitId quarry_of(const Battle *battle, UnitId id);
Note dread_refusal(View view, UnitId id, const MoveRequest *request);
Note move_refusal(View view, const Order *order);
void move_unit(Battle *battle, UnitId id, const MoveRequest *request, Pace pace);
/* Makes a planned move. False if it blundered into something on the way (F63). */
bool go_unhindered(Battle *battle, UnitId id, Move *move, Pace pace);
Note charge_refusal(View view, const Order *order);
void obey_charge(Battle *battle, const Order *order);
/* Charges the nearest enemy that it can, or else goes toward one. */
void hurl_at_the_enemy(Battle *battle, UnitId id, Length length, Pace pace);

/* morale.c */
/* Ends its melee and sets it fleeing from a unit, or with NO_UNIT toward safety. */
void put_to_flight(Battle *battle, UnitId id, UnitId threat);
void lose_frenzy(Battle *battle, UnitId id);
void expect_panic(Battle *battle, UnitId id, PanicCause cause, UnitId source);
void alarm_friends(Battle *battle, UnitId id);
/* Like await_roll(), each of these ends a step. */
void test_panic(Battle *battle, UnitId id, PanicCause cause, UnitId source);
void test_rally(Battle *battle, UnitId id);
/* The same, and they return false if the unit need not roll. */
bool test_stupidity(Battle *battle, UnitId id);
bool test_monster(Battle *battle, UnitId id);

/* melee.c and aftermath.c */
#define for_each_member(id, battle) \
    for (UnitId id = state_of(battle)->melee.first; (id) != NO_UNIT; (id) = sheet_of(battle, id)->fighting.next)
Stance stance_toward(const Battle *battle, UnitId id, const Contact *contact);
/* X3: gives the fighters on either side of a contact the facts of this round. */
void face_off(const Battle *battle, UnitId id, const Contact *contact, Fighter *unit, Fighter *enemy);
bool lost_the_round(const Battle *battle, UnitId id);
bool is_near_banner(const Battle *battle, UnitId id);
/* All that follows a failed break test, but for the flight. */
void break_unit(Battle *battle, UnitId id);
/* F31: the enemy on its front, or else its first. */
UnitId pressing_enemy(const Unit *unit);
/* F12, F13: whether it is due to be pushed back. If it lost and is not, the log says why. */
bool must_yield(const Battle *battle, UnitId id);
/* All that is left of a round once ground has been given. */
void close_round(Battle *battle);
void offer_breakthrough(Battle *battle, UnitId id);

/* orders.c */
extern const char *const FANTASY_TEST_NAMES[];
void take_fantasy_losses(Battle *battle, UnitId id, int32_t models);
void take_fantasy_hits(Battle *battle, UnitId id, int32_t hits, int32_t strength);
void call_fantasy_test(Battle *battle, UnitId id, int32_t test);
Note fantasy_refusal(View view, const Order *order);
bool fantasy_can_work(const Battle *battle, UnitId id);
void obey_fantasy_order(Battle *battle, const Order *order);

/* saving.c */
extern const Key FANTASY_SHEET_KEYS[], FANTASY_STATE_KEYS[];
const char *reconcile_fantasy(Battle *battle);

/* A fantasy battle with real miniatures, and the steps that only its questions push. */

enum { MAX_ROUNDS = 1000, MAX_WOUNDS = 100000 };

extern const StepKind FANTASY_TABLE_STEPS[];

void step_stated_rounds(Battle *battle, Step step); /* a: so many rounds of the melees that the question concerns */
void step_round_fought(Battle *battle, Step step);  /* a, b: the wounds that each side dealt by hand, already taken */
void step_stated_shot(Battle *battle, Step step);   /* the state's Shot */
void step_forget_stated(Battle *battle, Step step);

/* F8: a character joins a regiment, or with NO_UNIT leaves the one that he is in. */
Note change_regiment(Battle *battle, UnitId id, UnitId host);
