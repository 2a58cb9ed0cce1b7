#include "systems/cards/table_plans.h"

#include "engine/battle/command.h"
#include "engine/battle/wings.h"
#include "engine/players/line.h"
#include "engine/players/plans.h"

/* The points of some steady troops. */
typedef struct Strength {
    int64_t all, shooters, horse;
} Strength;

/* With NO_WING, of the whole side. */
static Strength strength_of(const Battle *battle, int32_t side, WingId wing)
{
    Strength strength = {0};
    for_each_of_side (id, battle, side) {
        const Unit *unit = &battle->units[id];
        if (unit->status != STATUS_STEADY || unit->host != NO_UNIT || unit->build.baggage ||
            (wing != NO_WING && battle->roles[id].wing != wing))
            continue;
        int64_t points = (int64_t)(unit->points + ONE) * unit->models / greater(unit->mustered, 1);
        strength.all += points;
        strength.shooters += fights_from_afar(unit) ? points : 0;
        strength.horse += unit->build.wheels ? points : 0;
    }
    return strength;
}

/* K8: what a game with no stated length is taken to last. */
enum { TURNS_OF_AN_EVENING = 6 };

typedef struct TablePlan {
    Intent intent;
    NoteId why;
} TablePlan;

static TablePlan plan_for_wing(const Battle *battle, int32_t side, WingId wing)
{
    Strength own = strength_of(battle, side, NO_WING);
    Strength enemy = strength_of(battle, !side, NO_WING);
    Strength part = strength_of(battle, side, wing);
    WingId place = wing_place(battle->scenario, side, wing);
    int32_t turn = battle->state->turn;
    int32_t turns = battle->scenario->turns < MAX_TURNS ? battle->scenario->turns : TURNS_OF_AN_EVENING;
    if (place == WING_RESERVE && 2 * part.all < own.all)
        return (TablePlan){INTENT_SUPPORT, H11_IS_RESERVE};
    if (army_outshoots(own.shooters, own.all, enemy.shooters) && !battle_is_joined(battle, side))
        return turn <= divide_up(turns, 3) ? (TablePlan){INTENT_HOLD, H11_OUTSHOOTS}
                                           : (TablePlan){INTENT_ATTACK, H11_NOT_ATTACKED};
    if ((place == WING_LEFT || place == WING_RIGHT) && part.horse == part.all && 3 * part.all <= own.all &&
        own.horse > enemy.horse && turn <= divide_up(turns, 2))
        return (TablePlan){INTENT_OUTFLANK, K8_ALL_HORSE};
    return (TablePlan){INTENT_ATTACK, reason_to_attack(own.all, enemy.all)};
}

bool choose_table_plan(const Player *player, View view, Order *order)
{
    const Battle *battle = view.battle;
    for_each_of_side (id, battle, view.side) {
        const Role *role = &battle->roles[id];
        if (!player_commands(player, view, id) || battle->units[id].status != STATUS_STEADY || has_given_plan(role) ||
            !plan_reaches(battle, id))
            continue;
        TablePlan plan = plan_for_wing(battle, view.side, role->wing);
        *order = chosen_plan_order(view, id, (Plan){.intent = plan.intent}, plan.why);
        if (plan.intent != role->plan.intent)
            return true;
    }
    return false;
}

Note describe_table_plan(const Battle *battle, UnitId id)
{
    const Role *role = &battle->roles[id];
    NoteId intent = intent_note(intent_in_force(battle, id));
    TablePlan chosen = plan_for_wing(battle, battle->units[id].side, role->wing);
    if (plan_stage(battle, id) == PLAN_WAITING)
        return NOTE(K8_PLAN_AFTER_WAITING, NO_UNIT, NO_UNIT, intent, role->plan.from_turn);
    return !has_given_plan(role) && chosen.intent == role->plan.intent
               ? NOTE(K8_PLAN_CHOSEN, NO_UNIT, NO_UNIT, intent, chosen.why)
               : NOTE(K8_PLAN, NO_UNIT, NO_UNIT, intent);
}
