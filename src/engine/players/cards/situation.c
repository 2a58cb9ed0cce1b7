/* The facts that the lists ask for, read off the field. */
#include "engine/players/cards/situation.h"

#include "engine/battle/score.h"
#include "engine/battle/shortcuts.h"

Situation situation_of(View view, UnitId id)
{
    Role role = view_role(view, id);
    const Unit *ward = view_unit(view, role.ward);
    ward = ward && is_on_field(ward) ? ward : NULL;
    Card card = role.card == NO_CARD || card_is_joker(role.card) ? 1 + RANKS * SUIT_HEARTS : role.card;
    return (Situation){view,
                       id,
                       &view.battle->units[id],
                       ward,
                       role,
                       personality_of(card, role.manner, ward != NULL),
                       view_prompt(view)->kind,
                       .target = NO_UNIT};
}

const Unit *line_target(Situation *situation)
{
    if (!situation->aimed)
        situation->target = pick_target(situation, situation->line->aim, BY_ANY_MEANS);
    situation->aimed = true;
    return view_unit(situation->view, situation->target);
}

static bool aim_by(Situation *situation, Means means)
{
    situation->target = pick_target(situation, situation->line->aim, means);
    situation->aimed = situation->target != NO_UNIT;
    return situation->aimed;
}

static bool is_at(const Situation *situation, Point place)
{
    Length range = measure(situation, situation->view.battle->scenario->field_rules->objective_range);
    return points_within(place, situation->unit->box.centre, range + situation->unit->box.half_depth);
}

static bool suits(const Situation *situation, const Objective *objective)
{
    const Field *field = &situation->view.battle->scenario->field;
    int32_t side = situation->unit->side;
    Length from_home = side == 0 ? objective->at.y : field->depth - objective->at.y;
    if (situation->personality->name == K16_HOLDERS)
        return from_home <= field->depth / 2;
    if (situation->personality->name == K18_SPEARHEAD)
        return from_home > field->depth / 2 ||
               (from_home == field->depth / 2 && objective_holder(situation->view, objective) == !side);
    return is_at(situation, objective->at) || objective_holder(situation->view, objective) != side;
}

/* Nearest first, and equals as listed. */
static bool comes_before(Point centre, const Objective *one, const Objective *other)
{
    int64_t lead = distance_squared(centre, other->at) - distance_squared(centre, one->at);
    return lead > 0 || (lead == 0 && one < other);
}

/* To see who holds an objective is dear, so they are tried in order. */
static const Objective *nearest_suitable(const Situation *situation)
{
    const Scenario *scenario = situation->view.battle->scenario;
    Point centre = situation->unit->box.centre;
    const Objective *nearest = NULL;
    do {
        const Objective *tried = nearest;
        nearest = NULL;
        for (int32_t index = 0; index < scenario->objective_count; index++) {
            const Objective *objective = &scenario->objectives[index];
            if ((!tried || comes_before(centre, tried, objective)) &&
                (!nearest || comes_before(centre, objective, nearest)))
                nearest = objective;
        }
    } while (nearest && !suits(situation, nearest));
    return nearest;
}

/* Each unit keeps to its own lane as far as its goal allows, so that an army arrives as a line and not as a heap. */
static Point find_post(const Situation *situation)
{
    const Field *field = &situation->view.battle->scenario->field;
    const Unit *unit = situation->unit;
    NoteId kind = situation->personality->name;
    const Objective *objective = nearest_suitable(situation);
    if (!objective && kind == K16_HOLDERS)
        return situation->role.post;
    Point post = objective ? objective->at : (Point){field->width / 2, field->depth / 2};
    if (!objective && kind == K18_SPEARHEAD)
        post.y = unit->side == 0 ? field->depth * 7 / 8 : field->depth / 8;
    Length spread =
        measure(situation, objective ? card_rules(situation)->post_distance : card_rules(situation)->support_distance);
    return (Point){clamped(unit->box.centre.x, post.x - spread, post.x + spread), post.y};
}

Point post_of(Situation *situation)
{
    if (!situation->knows_post)
        situation->post = find_post(situation);
    situation->knows_post = true;
    return situation->post;
}

bool cannot_be_stopped(const Situation *situation, UnitId enemy)
{
    const Battle *battle = situation->view.battle;
    Face face = box_face_toward(&situation->unit->box, battle->units[enemy].box.centre);
    return battle->ruleset->field->prospect(battle, enemy, situation->id, face) >=
           card_rules(situation)->clear_advantage;
}

UnitId threat_to(const Situation *situation)
{
    if (situation->unit->hidden)
        return NO_UNIT;
    View view = situation->view;
    const Box *box = &situation->unit->box;
    UnitSet near;
    units_near(view.battle, !situation->unit->side, box->centre, box->radius + longest_reach(view.battle), &near);
    for_each_enemy_in (id, near, view) {
        const Unit *enemy = &view.battle->units[id];
        if (is_free(enemy) && boxes_within(&enemy->box, box, enemy->build.reach) && cannot_be_stopped(situation, id))
            return id;
    }
    return NO_UNIT;
}

static Length nearest_support(const Situation *situation, const Unit *enemy)
{
    Length least = FAR_AWAY;
    Length range = measure(situation, card_rules(situation)->support_distance);
    UnitSet near;
    units_near(situation->view.battle, situation->unit->side, enemy->box.centre, enemy->box.radius + range, &near);
    for_each_in (id, near) {
        const Unit *friend = &situation->view.battle->units[id];
        if (id != situation->id && friend->status == STATUS_STEADY &&
            boxes_may_be_within(&friend->box, &enemy->box, range))
            least = lesser(least, box_gap(&friend->box, &enemy->box));
    }
    return least;
}

static bool is_held_in_front(const Unit *enemy)
{
    for_each_contact (contact, enemy)
        if (contact->face == FACE_FRONT)
            return true;
    return false;
}

static int32_t sense_target(Situation *situation, Fact fact)
{
    const Unit *unit = situation->unit;
    const Unit *enemy = line_target(situation);
    if (!enemy)
        return fact < FACT_ENEMY_DISTANCE ? false : FAR_AWAY;
    switch (fact) {
    case FACT_HOPELESS:
        return charge_prospect(situation, situation->target) < 0;
    case FACT_OPEN_FLANK:
        return !enemy->build.all_round && box_face_toward(&enemy->box, unit->box.centre) != FACE_FRONT;
    case FACT_FRIEND_ATTACKS_FRONT:
        return is_held_in_front(enemy);
    case FACT_EASY_PREY:
        return enemy->status == STATUS_FLEEING ||
               charge_prospect(situation, situation->target) >= 2 * card_rules(situation)->clear_advantage;
    case FACT_GOOD_ODDS:
        return charge_prospect(situation, situation->target) >= -card_rules(situation)->clear_advantage / 4;
    case FACT_POST_CONTESTED:
        return box_distance_to(&enemy->box, post_of(situation)) <=
               measure(situation, card_rules(situation)->support_distance);
    case FACT_ENEMY_DISTANCE:
        return box_gap(&unit->box, &enemy->box);
    case FACT_SUPPORT_DISTANCE:
        return nearest_support(situation, enemy);
    case FACT_WARD_ENEMY_DISTANCE:
        return box_gap(&situation->ward->box, &enemy->box);
    default:
        return true; /* FACT_WAY_BLOCKED: the line's aim picks nothing else */
    }
}

static int32_t sense_in_own_measure(Situation *situation, Fact fact)
{
    switch (fact) {
    case FACT_CAN_CHARGE:
        return (situation->prompt == PROMPT_CHARGES || situation->prompt == PROMPT_BREAKTHROUGH) &&
               aim_by(situation, BY_CHARGE);
    case FACT_IN_RANGE:
        return situation->unit->build.range > 0 && aim_by(situation, BY_SHOT);
    case FACT_THREATENED:
        situation->target = threat_to(situation);
        situation->aimed = situation->target != NO_UNIT;
        return situation->aimed;
    case FACT_WARD_ATTACKED:
        return is_engaged(situation->ward);
    case FACT_WARD_DISTANCE:
        return box_gap(&situation->unit->box, &situation->ward->box);
    case FACT_POST_DISTANCE:
        return box_distance_to(&situation->unit->box, post_of(situation));
    default:
        return sense_target(situation, fact);
    }
}

static int32_t sense_on_field(void *context, Fact fact)
{
    Situation *situation = context;
    int32_t value = sense_in_own_measure(situation, fact);
    return fact < FACT_ENEMY_DISTANCE ? value
                                      : (int32_t)((int64_t)value * ONE / situation->view.battle->ruleset->field->inch);
}

bool consider_line(Situation *situation, const Line *line)
{
    situation->line = line;
    situation->aimed = false;
    return line_applies(line, &(Senses){card_rules(situation), sense_on_field, situation});
}
