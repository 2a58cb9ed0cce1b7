/* What any player on a field may have one unit do: pick a target, move, find cover or line up. Each function that takes
 * an order fills it in, and returns false if the unit had better stay as it is. */
#pragma once

#include "engine/battle/ruleset.h"
#include "engine/battle/troops.h"
#include "engine/players/player.h"

/* Where a guard stands, in relation to its ward. */
typedef enum GuardPlace { GUARD_FOLLOWING, GUARD_IN_FRONT, GUARD_BEHIND, GUARD_ON_FLANK } GuardPlace;

/* A unit whose side is being asked for an order. */
struct Situation {
    View view;
    UnitId id;
    const Unit *unit;
    PromptKind prompt;
    Decimal clear_advantage; /* the expected lead in a round that makes one of two units much the stronger */
    const Unit *ward;        /* the friend that it guards, or NULL */
    GuardPlace guard_place;
    bool deploys_in_cover;
    Point goal;         /* only AIM_NEAREST_TO_GOAL and AIM_BLOCKER need it */
    bool flank_shot;    /* the last target that was picked BY_SHOT lies to its flank */
    bool has_no_charge; /* every enemy in reach has been tried, so no other aim need look */
};

static inline Length pace_of(const Situation *situation, UnitId id, Pace pace)
{
    const Battle *battle = situation->view.battle;
    return greater(battle->ruleset->field->pace_length(battle, id, pace), battle->units[id].build.fly);
}

/* The fastest pace that an order to move can have. */
static inline Pace top_pace(const Battle *battle)
{
    return battle->ruleset->field->runs_only_to_charge ? PACE_MARCH : PACE_RUN;
}

static inline Length measure(const Situation *situation, Length inches)
{
    return from_inches(situation->view.battle, inches);
}

/* What cannot even be told to stay where it is has been taken over by the rules. */
static inline bool takes_move_orders(const Situation *situation)
{
    const Unit *unit = situation->unit;
    return is_free(unit) &&
           is_legal(situation->view, &(Order){ORDER_MOVE, situation->id, .to = unit->box.centre, .pace = PACE_MARCH});
}

/* targets.c */

/* Which enemy to look for. */
typedef enum Aim {
    AIM_NEAREST,
    AIM_COSTLIEST,
    AIM_WARD_ATTACKER,
    AIM_NEAREST_TO_WARD,
    AIM_NEAREST_TO_GOAL,
    AIM_BLOCKER, /* of the way to its goal */
    AIM_BEST_ODDS,
    AIM_GENERAL,      /* whoever a victory condition names; else the general; else the costliest */
    AIM_NEAREST_FREE, /* of those that are steady and out of melee */
} Aim;

typedef enum Means { BY_ANY_MEANS, BY_CHARGE, BY_SHOT } Means;

bool can_reach(Situation *situation, UnitId target, Means means);
/* The enemy that best suits an aim, of those that the means can legally reach; or NO_UNIT. */
UnitId pick_target(Situation *situation, Aim aim, Means means);
bool has_a_shot(Situation *situation);
bool has_enemy_within(const Situation *situation, Length range);
/* A quick test, before any charge is tried. */
bool might_charge(const Situation *situation);
Decimal charge_prospect(const Situation *situation, UnitId enemy);
bool is_held_in_front(const Unit *enemy);
bool cannot_be_stopped(const Situation *situation, UnitId enemy);
/* An enemy that could charge the unit and cannot be stopped, or NO_UNIT. */
UnitId threat_to(const Situation *situation);

/* manoeuvres.c. An `enemy` may be NO_UNIT, and the unit then goes by where one is likeliest to be. */

Point enemy_position(const Situation *situation, UnitId enemy);
/* Cuts a move short, or its last turn, if it would wind through too many degrees. False if nothing is left of it. */
bool straighten(const Situation *situation, Order *order);
bool face_the_enemy(const Situation *situation, Order *order);
/* It turns only to an enemy that is close, outside its front and nearer to it than to any friend, so that a line is not
 * disordered for nothing. */
bool meet_threat(Situation *situation, Order *order);
/* It runs, unless a march would do, would leave it a shot, or would spare it being caught running. */
Pace prudent_pace(const Situation *situation, Point goal);
/* PACE_NONE leaves the pace to prudence. A unit that is as good as there only faces the enemy. */
bool go_to(const Situation *situation, Point goal, Pace pace, Order *order);
/* The same, unless it would turn its back on an enemy that could charge it. */
bool take_up_position(const Situation *situation, Point place, Pace pace, Order *order);
/* To where it could charge the enemy next turn: at his flank, if a friend holds his front. */
bool close_with(const Situation *situation, UnitId enemy, Order *order);
bool withdraw(const Situation *situation, UnitId enemy, Order *order);
/* Each works round toward the enemy's flank: at the edge of its own range, or within its own charge. */
bool circle_at_range(const Situation *situation, UnitId enemy, Order *order);
bool stalk(const Situation *situation, UnitId enemy, Order *order);
Point guard_position(const Situation *situation, GuardPlace place, Point threat);
bool keep_by_ward(const Situation *situation, GuardPlace place, UnitId enemy, Order *order);
bool screen_while_shooting(const Situation *situation, UnitId enemy, Order *order);

/* positions.c */

bool take_cover(const Situation *situation, UnitId enemy, Order *order);
bool advance_in_cover(const Situation *situation, UnitId enemy, Order *order);
/* A move that ends in cover, facing this enemy and with a target in range. */
bool take_cover_in_range(const Situation *situation, UnitId enemy, Order *order);
/* At the nearest place to `wish` that has room. */
bool deploy_near(View view, UnitId id, Point wish, Order *order);
/* A ranking for order_each_unit(): the foremost move first, and so clear the way. */
int32_t foremost_first(const Battle *battle, UnitId id);
