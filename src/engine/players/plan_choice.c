/* H11: the plan that the computer chooses for a wing that has none, from the ground, the odds and the way to win. */
#include "engine/players/plans.h"

#include "engine/battle/command.h"
#include "engine/battle/deployment.h"
#include "engine/battle/score.h"
#include "engine/battle/vantage.h"
#include "engine/battle/wings.h"
#include "engine/players/line.h"

/* The points of the steady troops that a side knows of. */
typedef struct Force {
    int64_t points, shooters;
    Centroid middle; /* weighted by points */
} Force;

static void add_to_force(Force *force, const Unit *unit)
{
    int64_t points = (int64_t)greater(unit->points / ONE, 1) * unit->models / greater(unit->mustered, 1) + 1;
    force->points += points;
    force->shooters += fights_from_afar(unit) ? points : 0;
    centroid_add(&force->middle, unit->box.centre, points);
}

typedef struct Appraisal {
    View view;
    Force own, enemy, wings[MAX_WINGS];
    int64_t lead; /* on points, as far as the side knows, in thousandths */
} Appraisal;

static void appraise(View view, Appraisal *appraisal)
{
    const Battle *battle = view.battle;
    *appraisal = (Appraisal){view};
    for_each_unit (id, battle) {
        const Unit *unit = view_unit(view, id);
        if (!unit)
            continue;
        bool own = unit->side == view.side;
        appraisal->lead += own ? -points_yielded(unit) : points_yielded(unit);
        if (unit->status != STATUS_STEADY || unit->build.baggage)
            continue;
        add_to_force(own ? &appraisal->own : &appraisal->enemy, unit);
        if (own)
            add_to_force(&appraisal->wings[battle->roles[id].wing], unit);
    }
    for (int32_t index = 0; index < battle->scenario->objective_count; index++) {
        const Objective *objective = &battle->scenario->objectives[index];
        int32_t holder = objective_holder(view, objective);
        appraisal->lead += holder == NO_SIDE ? 0 : holder == view.side ? objective->points : -objective->points;
    }
}

typedef struct Decision {
    Plan plan;
    NoteId why;
} Decision;

static Decision decided(Intent intent, NoteId why)
{
    return (Decision){{.intent = intent}, why};
}

/* The objective that wins the battle for the side if it is held, or NULL. */
static const Objective *winning_ground(View view)
{
    const Goal *goal = NULL;
    for (int32_t nth = 0; (goal = side_goal(view.battle, view.side, nth)); nth++)
        if (goal->kind == GOAL_HOLD)
            return &view.battle->scenario->objectives[goal->objective];
    return NULL;
}

static WingId wing_nearest_to(const Appraisal *appraisal, Point place)
{
    WingId nearest = NO_WING;
    int64_t least = INT64_MAX;
    for (WingId wing = WING_LEFT; wing < (WingId)MAX_WINGS; wing++) {
        const Force *force = &appraisal->wings[wing];
        if (force->points > force->shooters && distance_squared(centroid_point(&force->middle), place) < least) {
            least = distance_squared(centroid_point(&force->middle), place);
            nearest = wing;
        }
    }
    return nearest;
}

static bool is_on_strong_ground(const Battle *battle, const Unit *unit)
{
    if (place_worth(battle, &unit->box, box_world(&unit->box, (Point){0, ONE})) > 0)
        return true;
    for_each_area (area, &battle->field)
        if ((area->ground.sight == SIGHT_RAISED || area->ground.cover == COVER_HARD) &&
            (!kind_is_barrier(area->kind) || area->holder == unit->side) &&
            area_is_within(area, &unit->box, area->ground.sight == SIGHT_RAISED ? 0 : from_inches(battle, ONE)))
            return true;
    return false;
}

/* Most of the army's foot does, since one wing cannot wait while the rest go on. */
static bool army_has_strong_ground(View view)
{
    int32_t balance = 0;
    for_each_of_side (id, view.battle, view.side) {
        const Unit *unit = &view.battle->units[id];
        if (unit->status == STATUS_STEADY && unit->host == NO_UNIT && unit->build.figure == FIGURE_FOOT)
            balance += is_on_strong_ground(view.battle, unit) ? 1 : -1;
    }
    return balance > 0;
}

static bool has_given_attack(View view)
{
    for_each_of_side (id, view.battle, view.side)
        if (has_given_plan(&view.battle->roles[id]) && errand_of(view.battle, id) == ERRAND_ATTACK &&
            view.battle->units[id].status == STATUS_STEADY)
            return true;
    return false;
}

static bool enemy_is_coming(const Appraisal *appraisal)
{
    const Battle *battle = appraisal->view.battle;
    if (battle->state->turn <= 1 + battle->scenario->turns / 6)
        return true;
    for_each_of_side (id, battle, appraisal->view.side) {
        const Unit *unit = &battle->units[id];
        UnitId enemy = unit->status == STATUS_STEADY ? nearest_enemy_of(battle, id) : NO_UNIT;
        if (enemy == NO_UNIT || battle->units[enemy].status != STATUS_STEADY)
            continue;
        const Unit *other = &battle->units[enemy];
        if (boxes_within(&unit->box, &other->box, other->build.reach * 3 / 2) ||
            dot(other->activity.shift, point_minus(unit->box.centre, other->box.centre)) > 0)
            return true;
    }
    return false;
}

/* Every objective lies in its own third of the field, and the enemy has none of them: it is he who must come. */
static bool has_ground_to_guard(View view)
{
    const Scenario *scenario = view.battle->scenario;
    for (const Objective *objective = scenario->objectives;
         objective < scenario->objectives + scenario->objective_count; objective++) {
        Length from_edge = view.side == 0 ? objective->at.y : scenario->field.depth - objective->at.y;
        if (from_edge > scenario->field.depth / 3 || objective_holder(view, objective) == !view.side)
            return false;
    }
    return scenario->objective_count > 0;
}

/* To wait any longer would be to let the enemy choose every fight. Troops behind an obstacle or a wall can afford that.
 */
static bool enemy_is_upon_it(View view)
{
    const Battle *battle = view.battle;
    for_each_of_side (id, battle, view.side) {
        const Unit *unit = &battle->units[id];
        if (unit->status != STATUS_STEADY || !is_field_unit(unit) || mans_defences(battle, id))
            continue;
        UnitId enemy = nearest_enemy_of(battle, id);
        if (enemy != NO_UNIT && battle->units[enemy].status == STATUS_STEADY &&
            boxes_within(&unit->box, &battle->units[enemy].box,
                         lesser(unit->build.reach, battle->units[enemy].build.reach)) &&
            !obstacle_before(battle, &unit->box, battle->units[enemy].box.centre) &&
            walls_enclose(&battle->field, view.side, unit->box.centre) ==
                walls_enclose(&battle->field, view.side, battle->units[enemy].box.centre))
            return true;
    }
    return false;
}

static Decision decide_for_army(const Appraisal *appraisal)
{
    View view = appraisal->view;
    const Battle *battle = view.battle;
    const Force *own = &appraisal->own;
    const Force *enemy = &appraisal->enemy;
    const Objective *prize = winning_ground(view);
    if (prize && objective_holder(view, prize) != view.side)
        return decided(INTENT_ATTACK, H11_MUST_WIN_GROUND);
    bool is_ahead = prize || appraisal->lead > own->points * ONE / 10;
    bool has_waited = false;
    for_each_of_side (id, battle, view.side)
        has_waited |= battle->state->turn > 1 && battle->roles[id].author == AUTHOR_COMPUTER &&
                      battle->roles[id].plan.intent == INTENT_HOLD && !mans_defences(battle, id);

    if ((battle->state->turn <= 1 || has_waited) && !has_given_attack(view)) {
        bool outshoots = army_outshoots(own->shooters, own->points, enemy->shooters);
        bool strong = army_has_strong_ground(view);
        if (has_waited && !is_ahead && appraisal->lead < 0 && enemy->shooters > 2 * own->shooters &&
            !battle_is_joined(battle, view.side))
            return decided(INTENT_ATTACK, H11_OUTSHOT);
        if (has_waited && !prize && enemy_is_upon_it(view))
            return decided(INTENT_ATTACK, H11_NO_REASON_TO_WAIT);
        bool keeps_ground = prize || has_ground_to_guard(view);
        bool is_coming = enemy_is_coming(appraisal);
        bool has_time = battle->state->turn <= greater(battle->scenario->turns / 2, 1);
        if ((strong || outshoots || keeps_ground) && (is_ahead || (is_coming && has_time)))
            return decided(INTENT_HOLD, keeps_ground ? H11_GROUND_WINS : strong ? H11_STRONG_GROUND : H11_OUTSHOOTS);
        if (has_waited)
            return decided(INTENT_ATTACK, is_coming || appraisal->lead != 0 ? H11_NO_REASON_TO_WAIT : H11_NOT_ATTACKED);
    }
    return decided(INTENT_ATTACK,
                   appraisal->lead < 0 ? H11_MUST_WIN_GROUND : reason_to_attack(own->points, enemy->points));
}

/* All of it is mounted, and its path leads past the end of the enemy's line. */
static bool has_open_flank(const Appraisal *appraisal, WingId wing)
{
    View view = appraisal->view;
    const Battle *battle = view.battle;
    WingId place = wing_place(battle->scenario, view.side, wing);
    if ((place != WING_LEFT && place != WING_RIGHT) || appraisal->enemy.points == 0 ||
        2 * appraisal->wings[wing].points > appraisal->own.points)
        return false;
    Angle outward = angle_normal(army_front(battle->scenario, view.side) + (place == WING_RIGHT ? 90 : -90));
    Box frame = box_at(centroid_point(&appraisal->wings[wing].middle), outward, 0, 0);
    for_each_of_wing (id, battle, view.side, wing)
        if (holds_ground(&battle->units[id]) && battle->units[id].build.figure != FIGURE_HORSE)
            return false;
    for_each_enemy (id, view, view.side)
        if (box_local(&frame, battle->units[id].box.centre).y > -battle->units[id].box.radius)
            return false;
    return true;
}

static Decision decide_for_wing(const Appraisal *appraisal, Decision army, WingId wing, const Role *present)
{
    View view = appraisal->view;
    const Objective *prize = winning_ground(view);
    if (prize && wing == wing_nearest_to(appraisal, prize->at)) {
        if (objective_holder(view, prize) == view.side)
            return decided(INTENT_HOLD, H11_GROUND_WINS);
        return (Decision){{.to = prize->at, .has_goal = true, .intent = INTENT_ATTACK}, H11_MUST_WIN_GROUND};
    }
    if (wing_place(view.battle->scenario, view.side, wing) == WING_RESERVE &&
        2 * appraisal->wings[wing].points < appraisal->own.points)
        return decided(INTENT_SUPPORT, H11_IS_RESERVE);
    if (army.plan.intent == INTENT_ATTACK &&
        (present->plan.intent == INTENT_OUTFLANK || (view.battle->state->turn <= 1 && has_open_flank(appraisal, wing))))
        return decided(INTENT_OUTFLANK, H11_OPEN_FLANK);
    return army;
}

static bool is_open_to_choice(const Player *player, View view, UnitId id)
{
    return player_commands(player, view, id) && view.battle->units[id].status == STATUS_STEADY &&
           !is_fixture(&view.battle->units[id]) && !has_given_plan(&view.battle->roles[id]) &&
           plan_reaches(view.battle, id);
}

/* It stays there whatever its wing does, unless the battle must be won on other ground. */
static bool choose_for_garrison(View view, UnitId id, Order *order)
{
    const Objective *prize = winning_ground(view);
    Decision decision = prize && objective_holder(view, prize) != view.side
                            ? decided(INTENT_ATTACK, H11_MUST_WIN_GROUND)
                            : decided(INTENT_HOLD, H11_STRONG_GROUND);
    *order = (Order){ORDER_PLAN,
                     id,
                     .choice = FOR_UNIT,
                     .plan = decision.plan,
                     .author = AUTHOR_COMPUTER,
                     .reason = NOTE(H11_CHOSEN_FOR_UNIT, id, NO_UNIT, intent_note(decision.plan.intent), decision.why)};
    return decision.plan.intent != view.battle->roles[id].plan.intent;
}

Order chosen_plan_order(View view, UnitId id, Plan plan, NoteId why)
{
    int32_t wing = wing_label(view.side, view.battle->roles[id].wing);
    return (Order){ORDER_PLAN,
                   id,
                   .choice = FOR_WING,
                   .plan = plan,
                   .author = AUTHOR_COMPUTER,
                   .reason = NOTE(H11_CHOSEN, NO_UNIT, NO_UNIT, wing, intent_note(plan.intent), why)};
}

bool choose_plan(Player *player, View view, Order *order)
{
    const Battle *battle = view.battle;
    Appraisal appraisal;
    Decision army;
    Decision decisions[MAX_WINGS];
    uint32_t decided_wings = 0;
    if (!battle->state->begun)
        return false;
    for_each_of_side (id, battle, view.side) {
        const Role *role = &battle->roles[id];
        if (!is_open_to_choice(player, view, id))
            continue;
        if (mans_defences(battle, id)) {
            if (choose_for_garrison(view, id, order))
                return true;
            continue;
        }
        if (player->wings_told & BIT(role->wing))
            continue;
        if (decided_wings == 0) {
            appraise(view, &appraisal);
            army = decide_for_army(&appraisal);
        }
        if (!(decided_wings & BIT(role->wing)))
            decisions[role->wing] = decide_for_wing(&appraisal, army, role->wing, role);
        decided_wings |= BIT(role->wing);
        const Decision *decision = &decisions[role->wing];
        if (decision->plan.intent == role->plan.intent && decision->plan.has_goal == role->plan.has_goal)
            continue;
        *order = chosen_plan_order(view, id, decision->plan, decision->why);
        player->wings_told |= BIT(role->wing);
        return true;
    }
    player->wings_told = 0;
    return false;
}
