/* Choosing the enemy that a line has in mind. */
#include "players/cards/situation.h"

#include "battle/charge.h"
#include "battle/presence.h"
#include "battle/victory.h"

static const int64_t UNSUITED = INT64_MAX;

typedef struct Candidate {
    int64_t rank; /* lower is better */
    UnitId id;
} Candidate;

bool has_enemy_within(const Situation *situation, Length range)
{
    for_each_enemy (id, situation->view, situation->unit->side) {
        const Unit *enemy = &situation->view.battle->units[id];
        if (boxes_may_be_within(&situation->unit->box, &enemy->box, range))
            return true;
    }
    return false;
}

/* An enemy that is fleeing, or already has its hands full, is the better prey for it. */
Decimal charge_prospect(const Situation *situation, UnitId enemy_id)
{
    const Battle *battle = situation->view.battle;
    const Unit *enemy = &battle->units[enemy_id];
    Decimal edge = card_rules(situation)->clear_advantage;
    if (enemy->status == STATUS_FLEEING)
        return edge;
    Face face = box_face_toward(&enemy->box, situation->unit->box.centre);
    return battle->ruleset->field->prospect(battle, situation->id, enemy_id, face) + (is_engaged(enemy) ? 2 * edge : 0);
}

/* K21 */
static UnitId chief_of_the_enemy(const Situation *situation)
{
    UnitId chief = NO_UNIT;
    int64_t most = -1;
    bool has_goals = side_goal(situation->view.battle, situation->unit->side, 0) != NULL;
    for_each_unit (id, situation->view.battle) {
        const Unit *enemy = view_unit(situation->view, id);
        if (!enemy || enemy->side == situation->unit->side || !is_on_field(enemy))
            continue;
        int64_t worth = enemy->points + (enemy->build.general ? INT64_C(1) << 32 : 0);
        worth += has_goals && is_wanted_dead(situation, id) ? INT64_C(1) << 33 : 0;
        if (worth > most) {
            most = worth;
            chief = enemy->host == NO_UNIT ? id : enemy->host;
        }
    }
    return chief;
}

/* The point that an aim measures from, or for AIM_BLOCKER the far end of the way. */
static Point reference_point(Situation *situation, Aim aim)
{
    if (aim == AIM_NEAREST_TO_WARD)
        return situation->ward->box.centre;
    if (aim == AIM_BLOCKER && situation->personality->name == K21_HEADHUNTERS) {
        UnitId chief = chief_of_the_enemy(situation);
        return (chief == NO_UNIT ? situation->unit : &situation->view.battle->units[chief])->box.centre;
    }
    return aim == AIM_BLOCKER || aim == AIM_NEAREST_TO_POST ? post_of(situation) : situation->unit->box.centre;
}

static int64_t rank_of(const Situation *situation, Aim aim, Point reference, UnitId id, Means means)
{
    const int64_t LAST_RESORT = INT64_C(1) << 50;
    const Box *box = &situation->unit->box;
    const Unit *enemy = &situation->view.battle->units[id];
    int64_t nearness = distance_squared(box->centre, enemy->box.centre);
    switch (aim) {
    case AIM_COSTLIEST:
        return -(int64_t)enemy->points;
    case AIM_WARD_ATTACKER:
        return contact_with(situation->ward, id) ? nearness : UNSUITED;
    case AIM_BLOCKER:
        return segment_enters_box((Segment){box->centre, reference}, &enemy->box, 2 * box->radius) ? nearness
                                                                                                   : UNSUITED;
    case AIM_BEST_ODDS:
        if (!boxes_may_be_within(box, &enemy->box, pace_of(situation, situation->id, PACE_RUN) * 3 / 2))
            return LAST_RESORT + nearness;
        return -(int64_t)charge_prospect(situation, id);
    default:
        /* Nobody sets off after the fleeing while a steady enemy is in sight. */
        return distance_squared(reference, enemy->box.centre) +
               (means == BY_ANY_MEANS && enemy->status == STATUS_FLEEING ? LAST_RESORT : 0);
    }
}

static bool can_reach(Situation *situation, UnitId target, Means means)
{
    if (means == BY_ANY_MEANS)
        return true;
    const Ruleset *ruleset = situation->view.battle->ruleset;
    Order order = {means == BY_CHARGE ? ORDER_CHARGE : ORDER_SHOOT, situation->id, target};
    if (means == BY_CHARGE)
        return is_legal(situation->view, &order);
    for (int flank = 0; flank <= situation->unit->build.wheels; flank++) {
        order.flank = situation->flank_shot = flank;
        /* Before the shooting, the question is only whether there would be a shot. */
        if (situation->prompt == PROMPT_SHOOTING ? is_legal(situation->view, &order)
                                                 : ruleset->field->refuse_shot(situation->view, &order).id == NO_NOTE)
            return true;
    }
    return false;
}

UnitId pick_target(Situation *situation, Aim aim, Means means)
{
    enum { MOST_TRIED = 6 };
    const Battle *battle = situation->view.battle;
    if (aim == AIM_GENERAL) {
        UnitId chief = chief_of_the_enemy(situation);
        return chief != NO_UNIT && can_reach(situation, chief, means) ? chief : NO_UNIT;
    }

    Length range = means == BY_CHARGE ? charge_length(battle, situation->id) : situation->unit->build.range;
    Point reference = reference_point(situation, aim);
    int32_t room = means == BY_ANY_MEANS ? 1 : MOST_TRIED;
    Candidate best[MOST_TRIED + 1];
    int32_t count = 0;
    for_each_enemy (id, situation->view, situation->unit->side) {
        const Unit *enemy = &situation->view.battle->units[id];
        if ((means == BY_SHOT && is_engaged(enemy)) ||
            (means != BY_ANY_MEANS && !boxes_within(&situation->unit->box, &enemy->box, range + TOUCHING)))
            continue;
        Candidate candidate = {rank_of(situation, aim, reference, id, means), id};
        int32_t place = count;
        for (; place > 0 && best[place - 1].rank > candidate.rank; place--)
            best[place] = best[place - 1];
        best[place] = candidate;
        count += count < room && candidate.rank != UNSUITED;
    }
    for (int32_t index = 0; index < count; index++)
        if (can_reach(situation, best[index].id, means))
            return best[index].id;
    return NO_UNIT;
}
