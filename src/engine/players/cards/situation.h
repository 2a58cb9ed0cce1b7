/* One unit's position, as its card sees it. */
#pragma once

#include "engine/battle/ruleset.h"
#include "engine/players/player.h"
#include "systems/cards/lists.h"

typedef struct Situation {
    View view;
    UnitId id;
    const Unit *unit;
    const Unit *ward; /* or NULL */
    Role role;
    const Personality *personality;
    PromptKind prompt;

    /* The line under consideration, and the enemy that it has in mind once that has been worked out. */
    const Line *line;
    UnitId target;
    bool aimed, flank_shot, knows_post;
    Point post;
} Situation;

Situation situation_of(View view, UnitId id);
/* Starts on another line, and says whether it applies. */
bool consider_line(Situation *situation, const Line *line);

static inline Length pace_of(const Situation *situation, UnitId id, Pace pace)
{
    const Battle *battle = situation->view.battle;
    return greater(battle->ruleset->field->pace_length(battle, id, pace), battle->units[id].build.fly);
}

static inline Length measure(const Situation *situation, Length inches)
{
    return from_inches(situation->view.battle, inches);
}

static inline const CardRules *card_rules(const Situation *situation)
{
    return situation->view.battle->scenario->card_rules;
}

/* What cannot even be told to stay where it is has been taken over by the rules. */
static inline bool takes_move_orders(const Situation *situation)
{
    const Unit *unit = situation->unit;
    return is_free(unit) &&
           is_legal(situation->view, &(Order){ORDER_MOVE, situation->id, .to = unit->box.centre, .pace = PACE_MARCH});
}

/* The enemy that the line has in mind, whether or not it can be reached; NULL if none is in sight. */
const Unit *line_target(Situation *situation);
/* K16 to K18, K21: the place that the unit is making for. */
Point post_of(Situation *situation);
/* An enemy that could charge the unit and would have a clear advantage, or NO_UNIT. */
UnitId threat_to(const Situation *situation);
bool cannot_be_stopped(const Situation *situation, UnitId enemy);

/* aim.c */
typedef enum Means { BY_ANY_MEANS, BY_CHARGE, BY_SHOT } Means;
/* The enemy that best suits an aim, of those that the means can legally reach; or NO_UNIT. */
UnitId pick_target(Situation *situation, Aim aim, Means means);
bool has_enemy_within(const Situation *situation, Length range);
Decimal charge_prospect(const Situation *situation, UnitId enemy);

/* manoeuvres.c: false if the line's deed leaves the unit where it is. */
bool manoeuvre(Situation *situation, Order *order);
/* K10, K12: the move that a line which shoots makes first. False if it shoots from where it is. */
bool move_before_shooting(Situation *situation, Order *order);
/* PACE_NONE leaves the pace to prudence. A unit that is as good as there only faces the enemy. */
bool go_to(Situation *situation, Point goal, Pace pace, Order *order);
/* False if it does so well enough already. */
bool face_the_enemy(const Situation *situation, Order *order);

/* cover.c */
/* The nearest lookout within two runs that is no further than `within` from the enemy. */
bool find_cover(Situation *situation, Point enemy, Length within, Point *spot);
/* K10: a move that ends in cover with a target in range. False if there is none, or it is in cover already. */
bool take_cover_in_range(Situation *situation, Order *order);

/* goals.c */
bool is_wanted_dead(const Situation *situation, UnitId enemy);
bool has_edge_to_reach(const Situation *situation, Point *edge);
bool make_for_edge(Situation *situation, Point edge, Order *order);

/* places.c */
/* Where in an area to stand so as to see out toward a point. */
Point lookout_in(const Area *area, const Box *box, Point toward);
/* Where a Club of that deed belongs, with its ward at `ward`. */
Point station_by(const Box *ward, const Box *guard, Deed deed, Point threat);

/* deal.c: false when every unit has its card and every Club its ward. */
bool deal_next(const Player *player, View view, Order *order);

/* deploy.c */
int32_t deployment_precedence(const Battle *battle, UnitId id);
bool deploy_by_card(View view, UnitId id, Order *order);
