/* A medieval battle: the procedures that read facts off the field, put them to the rules, and act on the dice. */
#pragma once

#include "engine/battle/move.h"
#include "engine/battle/presence.h"
#include "engine/miniatures/table.h"
#include "systems/cards/cards.h"
#include "systems/medieval/play/sheet.h"

/* A contact's marks. Saved games hold them as numbers. */
enum {
    MARK_ATTACKER = BIT(0),
    MARK_CHARGING = BIT(1),
    /* With no field: */
    MARK_DUE = BIT(2),        /* its round has been asked for, and is not yet fought */
    MARK_FIELDWORKS = BIT(3), /* the unit is said to be behind them */
    MARK_BAD_GROUND = BIT(4), /* and to stand on difficult ground */
};

/* A step whose name is plural goes through the units, from step.unit on. */
/* clang-format off */
#define MEDIEVAL_STEPS(X) \
    X(open_battle) \
    X(open_cycle, PENDING_DEPLOYING | PENDING_LAST) \
    X(open_moves, PENDING_IN_TURN, .most_a = SIDES - 1) \
    X(open_orders, PENDING_ON_GROUND, .most_a = SIDES - 1) \
    X(close_moves, PENDING_ON_GROUND) \
    X(open_fighting, PENDING_IN_TURN | PENDING_LAST, .most_a = SIDES - 1) \
    X(open_shooting, PENDING_ON_GROUND, .most_a = SIDES - 1) \
    X(close_cycle, PENDING_IN_TURN | PENDING_LAST) \
    X(withdrawals) X(fighting_withdrawals, PENDING_OFF_GROUND) X(parting_blows) X(give_ground) X(cut_down) \
    X(pass_the_word) X(late_orders, PENDING_ON_GROUND) X(late_order_tested) X(plans, PENDING_ON_GROUND) \
    X(temptations, PENDING_ON_GROUND) X(temptation_tested) X(enthusiasm_called) \
    X(press_charge, PENDING_ON_GROUND, .unit = OPERAND_ON_FIELD, .other = OPERAND_ON_FIELD, \
      .follows = BIT(PROMPT_CHARGED)) \
    X(duel_fought) X(volley_fell) \
    X(engagements, PENDING_ON_GROUND | PENDING_STAGED) X(attacker_rolled) X(defender_rolled) \
    X(count_the_fallen, PENDING_ON_GROUND) X(leader_risks, PENDING_IN_TURN) X(leader_rolled) \
    X(take_stock, PENDING_IN_TURN) \
    X(composure_tests, PENDING_IN_TURN, .most_a = SIDES - 1) X(composure_tested) X(defence_rolled) \
    X(remnants, PENDING_IN_TURN) \
    COMPANY_STEPS(X)
/* clang-format on */

enum { BEFORE_MEDIEVAL_STEPS = ENGINE_STEP_COUNT - 1, MEDIEVAL_STEPS(STEP_ENUMERATOR) };
MEDIEVAL_STEPS(STEP_PROTOTYPE)

static inline const MedievalRules *rules_of(const Battle *battle)
{
    return battle->scenario->rules[0];
}

static inline MedievalSheet *sheet_of(const Battle *battle, UnitId id)
{
    return &((MedievalSheet *)battle->sheets)[id];
}

static inline const MedievalSide *side_of(const Battle *battle, int32_t side)
{
    return battle->scenario->sides[side].setting;
}

/* It has that leader, and he lives. */
static inline bool is_led_by(const MedievalSheet *sheet, MedievalTrait leader)
{
    return sheet->profile.traits & BIT(leader) && !sheet->leader_fallen;
}

/* Neither shaken, retreating nor in flight. */
static inline bool is_in_good_order(const Battle *battle, UnitId id)
{
    const MedievalSheet *sheet = sheet_of(battle, id);
    return battle->units[id].status == STATUS_STEADY && !sheet->shaken && sheet->stage < STAGE_RETREATING;
}

/* It is of the moving side, and has its move still to make. */
static inline bool is_ready_to_move(const Battle *battle, UnitId id)
{
    return is_active(battle, id) && is_free(&battle->units[id]) && is_in_good_order(battle, id) &&
           !sheet_of(battle, id)->this_cycle.moved;
}

/* With no field, only enemies in contact are known to be near. */
static inline Length gap_between(const Battle *battle, UnitId id, UnitId other)
{
    if (has_ground(battle->ruleset))
        return box_gap(&battle->units[id].box, &battle->units[other].box);
    return contact_with(&battle->units[id], other) ? 0 : FAR_AWAY;
}

/* The same, and quicker. */
static inline bool is_within(const Battle *battle, UnitId id, UnitId other, Length range)
{
    return has_ground(battle->ruleset) ? boxes_within(&battle->units[id].box, &battle->units[other].box, range)
                                       : gap_between(battle, id, other) <= range;
}

/* cycle.c */
/* M46: the share of its points, in a hundred, at which an army collapses. */
int32_t collapse_limit(const Battle *battle);
extern const StepKind MEDIEVAL_TABLE_STEPS[];
/* For TABLE_STEP. The first's `a` is the target's Cover. The second tests if facts are stated, or there is cause. */
void shoot_as_stated(Battle *battle, Step step);
void test_composure(Battle *battle, Step step);

/* sheet.c */
void muster_medieval_unit(Battle *battle, UnitId id, const Reviewer *reviewer);
void muster_medieval_armies(Battle *battle, const Reviewer *reviewer);
Troops troops_of(const Battle *battle, UnitId id);
Length move_of(const Battle *battle, UnitId id, Pace pace);
/* M43: ENDLESS_VOLLEYS if the rules set no limit. */
enum { ENDLESS_VOLLEYS = INT32_MAX };
int32_t volleys_left(const Battle *battle, UnitId id);

/* measures.c */
void measure_medieval_unit(const Battle *battle, UnitId id, Measures *measures);

/* surroundings.c */
int32_t side_providence(const Battle *battle, int32_t side, int32_t cycle);
/* Whether an obstacle (H18) lies under it, or close before it on the side of `enemy`; with NO_UNIT, its front. */
bool is_behind_fieldworks(const Battle *battle, UnitId id, UnitId enemy);
bool stands_on_bad_ground(const Battle *battle, UnitId id);
/* The side in whose half an area lies. */
int32_t area_owner(const Battle *battle, const Area *area);
Length distance_to_area(const Box *box, const Area *area);
Morale unit_morale(const Battle *battle, UnitId id);
uint32_t lasting_threats(const Battle *battle, UnitId id);
bool is_surrounded(const Battle *battle, UnitId id);
bool is_safe(const Battle *battle, UnitId id);

/* marches.c */
Length troops_move(const MedievalRules *rules, const Troops *unit);
Length rush_of(const MedievalRules *rules, Length move);
void march(Battle *battle, UnitId id, const MoveRequest *request);
void march_toward(Battle *battle, UnitId id, Point goal);
void face_nearest_enemy(Battle *battle, UnitId id);
bool can_charge(const Battle *battle, UnitId id, UnitId target);
/* M44. It may end the step. */
void pursue(Battle *battle, UnitId id, UnitId prey);
/* These two may end the step. The second goes toward a target that it cannot charge. */
void begin_charge(Battle *battle, UnitId id, UnitId target);
void charge_or_approach(Battle *battle, UnitId id, UnitId target);
/* The same against the nearest enemy that it can charge, or else the nearest. */
void seek_battle(Battle *battle, UnitId id);
/* The two have just come into contact, and `id` has charged. */
void meet_charge(Battle *battle, UnitId id, UnitId target);
void evade(Battle *battle, UnitId id, UnitId charger);

/* orders.c */
bool medieval_hears(const Battle *battle, UnitId id);
void medieval_hear_plan(Battle *battle, UnitId id);
bool medieval_orders_lag(const Battle *battle, UnitId id);
/* By its plan, or for want of one because it is a transport or foot behind fieldworks. */
bool is_posted_to_hold(const Battle *battle, UnitId id);
/* Why it takes no order to move or charge, or NO_NOTE. */
NoteId why_unmoved(const Battle *battle, UnitId id);
Note medieval_refusal(View view, const Order *order);
bool medieval_can_work(const Battle *battle, UnitId id);
void obey_medieval_order(Battle *battle, const Order *order);

/* combat.c */
/* One of the two in a melee. */
typedef struct Combatant {
    Troops troops;
    Face strikes;    /* the enemy's face that it is against */
    int32_t figures; /* those that face this enemy */
    int32_t fights_won;
    bool demoralised, bad_ground;
    Vantage vantage;
    NoteId shelter; /* what the log calls the obstacle that it defends */
} Combatant;

Check melee_roll(const MedievalRules *rules, const Combatant *unit, const Combatant *enemy);
int32_t kills_by_margin(const MedievalRules *rules, const Combatant *winner, const Combatant *loser, Decimal margin);
Check pursuit_blows(const MedievalRules *rules, const Troops *unit, int32_t figures, const Troops *prey);
Check volley_roll(const MedievalRules *rules, const Troops *unit, int32_t figures, MissileKind weapon,
                  const Troops *enemy, Cover cover);
Pace medieval_shooting_pace(const Battle *battle, UnitId id);
Note volley_refusal(View view, const Order *order);
/* Those reasons that need no measuring. */
NoteId why_no_volley(const Battle *battle, UnitId id, UnitId target);
Decimal volley_worth(const Battle *battle, const Order *order);
/* How the unit's supply stands once it has shot again, or NO_NOTE if that is endless. */
Note supply_after_volley(const Battle *battle, UnitId id);
/* These two end the step. The first measures what the second is told. */
void shoot_on_field(Battle *battle, UnitId id, UnitId target);
void shoot_through(Battle *battle, UnitId id, UnitId target, Cover cover);
/* These two end the step. The second is against an enemy that has turned its back. */
void fight_pair(Battle *battle, UnitId id, UnitId enemy);
void strike_at_backs(Battle *battle, UnitId id, UnitId prey);
/* A check adds whole numbers only. This is its result with the half points. */
Decimal melee_score(const Check *roll, int32_t result);
/* What a unit kills if it wins the round by so much. */
int32_t kills_for_margin(const Battle *battle, UnitId id, UnitId loser_id, Decimal margin);
void settle_the_fallen(Battle *battle);
Decimal medieval_prospect(const Battle *battle, UnitId id, UnitId enemy, Face face);

/* losses.c */
void lose_figures(Battle *battle, UnitId id, int32_t count, LossWindow *window);
/* The same for figures that have already been taken off. */
void record_losses(Battle *battle, UnitId id, int32_t count, LossWindow *window);
/* K6: how many of these losses fall on `guard` instead, which the log then hears of. */
int32_t pass_losses_to_guard(const Battle *battle, UnitId id, int32_t count, UnitId *guard);
void leader_falls(Battle *battle, UnitId id);
/* Each enemy in contact has won its fight. */
void concede_fights(Battle *battle, UnitId id);
void dismay_friends(Battle *battle, UnitId id);
void quit_the_field(Battle *battle, UnitId id, Status status);
/* M32 */
void tell_records(const Battle *battle);

/* tests.c */
UnitSituation unit_situation(const Battle *battle, UnitId id);
bool is_due_to_test(const Battle *battle, UnitId id);
/* These may end the step. */
void take_composure_test(Battle *battle, UnitId id);
void roll_active_defence(Battle *battle, UnitId id);
void act_on_test(Battle *battle, UnitId id, Reaction reaction, bool supported);
/* M16: as a side's move begins. */
void end_long_retreats(Battle *battle, int32_t side);
extern const char *const MEDIEVAL_TEST_NAMES[];
void mark_medieval_losses(Battle *battle, UnitId id, int32_t figures);
void call_medieval_test(Battle *battle, UnitId id, int32_t test);
/* He may have set a unit fleeing, or steady, by hand. */
void match_stages_to_statuses(Battle *battle);

/* retreats.c */
/* Ends the step. */
void break_and_flee(Battle *battle, UnitId id);
