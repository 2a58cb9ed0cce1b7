#include "battle/charge.h"

#include "battle/presence.h"
#include "battle/sight.h"

NoteId face_note(Face face)
{
    return face == FACE_FRONT ? H4_FRONT : face == FACE_REAR ? H4_REAR : H4_FLANK;
}

/* The target as a rectangle whose front is the given face. */
static Box seen_from(const Box *target, Face face)
{
    Box turned = box_moved(target, target->centre, angle_normal(target->facing + 90 * (int32_t)face));
    if (face == FACE_LEFT || face == FACE_RIGHT) {
        turned.half_width = target->half_depth;
        turned.half_depth = target->half_width;
    }
    return turned;
}

enum { PLACES_ON_A_FACE = 5 };

/* The places against a face, best first: nearest with a good frontage, squarely, and then out at either end. */
static Box contact_place(const Battle *battle, const Box *attacker, const Box *face, int choice)
{
    Length both = face->half_width + attacker->half_width;
    Length narrower = lesser(face->half_width, attacker->half_width);
    Length end = both - lesser(from_inches(battle, battle->scenario->field_rules->least_contact), narrower);
    Length aside = box_local(face, attacker->centre).x;
    Length good = both - narrower * 3 / 2;
    int32_t hand = aside < 0 ? -1 : 1;
    const Length offsets[PLACES_ON_A_FACE] = {clamped(aside, -good, good), hand * (both - narrower), 0, hand * end,
                                              -hand * end};
    Point centre = box_world(face, (Point){offsets[choice], face->half_depth + attacker->half_depth + 1});
    return box_moved(attacker, centre, angle_normal(face->facing + 180));
}

static bool has_room_to_fight(const Unit *unit, const Unit *enemy)
{
    return unit->contact_count < MAX_CONTACTS && enemy->contact_count < MAX_CONTACTS;
}

bool find_contact_place(const Battle *battle, UnitId id, UnitId target, Face face, Box *place)
{
    const Unit *unit = &battle->units[id];
    const Unit *enemy = &battle->units[target];
    Box attacker = own_box(unit);
    Box struck = seen_from(&enemy->box, face);
    Surroundings around;
    gather_surroundings(umpire_view(battle), id,
                        distance(attacker.centre, struck.centre) + struck.radius + attacker.radius, false, &around);
    for (int choice = 0; choice < PLACES_ON_A_FACE && has_room_to_fight(unit, enemy); choice++) {
        Box tried = contact_place(battle, &attacker, &struck, choice);
        if (spot_is_free(&around, &tried)) {
            *place = tried;
            return true;
        }
    }
    return false;
}

Note target_refusal(View view, UnitId id, UnitId target)
{
    const Unit *enemy = view_unit(view, target);
    if (!enemy)
        return NOTE(H2_UNKNOWN_TARGET, id, NO_UNIT);
    if (enemy->side == view.battle->units[id].side || !is_on_field(enemy))
        return NOTE(H6_NOT_AN_ENEMY, id, target);
    return NOTHING_TO_NOTE;
}

Length charge_length(const Battle *battle, UnitId id)
{
    const Prompt *prompt = &battle->state->prompt;
    return prompt->kind == PROMPT_BREAKTHROUGH && prompt->unit == id
               ? prompt->distance
               : battle->ruleset->field->pace_length(battle, id, PACE_RUN);
}

/* No turn is owed for a target that going straight ahead would reach. */
static int32_t turn_toward(const Box *box, const Box *target)
{
    Point local = box_local(box, target->centre);
    Length across = box_extent(target, (Point){box->ahead.y, -box->ahead.x});
    if (local.y > 0 && magnitude(local.x) < box->half_width + across)
        return 0;
    return angle_off_front(box, target);
}

typedef struct RunUp {
    const Battle *battle;
    UnitId id;
    Length length, gap;
    Length direct; /* from the charger's centre to its best place, which costs just the gap */
    int32_t turn;
    Surroundings around;
} RunUp;

static int32_t turns_along(const Route *route, Angle facing)
{
    int32_t turned = 0;
    for (int32_t leg = 0; leg + 1 < route->count; leg++) {
        Angle heading = bearing(route->points[leg], route->points[leg + 1]);
        turned += magnitude(turn_between(facing, heading));
        facing = heading;
    }
    return turned;
}

static bool reach_place(const RunUp *approach, const Box *place, Move *move)
{
    const Battle *battle = approach->battle;
    const Box *box = &battle->units[approach->id].box;
    Length longest = approach->direct + approach->length - approach->gap + TOUCHING;
    if (!points_within(box->centre, place->centre, longest) || !spot_is_free(&approach->around, place) ||
        !find_route(&approach->around, box, place->centre, longest, &move->route))
        return false;
    move->end = *place;
    move->leaves = false;
    move->distance = approach->gap + greater(route_length(&move->route) - approach->direct, 0);
    move->turned = move->route.count == 2 ? approach->turn : turns_along(&move->route, box->facing);
    move->going = going_along(approach->around.field, &move->route);
    move->left = battle->ruleset->field->allowance(battle, approach->id, approach->length, move->going, move->turned) -
                 move->distance;
    return move->left >= -TOUCHING;
}

Note plan_charge(View view, UnitId id, UnitId target, Length length, Charge *charge)
{
    const Battle *battle = view.battle;
    const Unit *unit = &battle->units[id];
    const Unit *enemy = &battle->units[target];
    RunUp approach;
    approach.battle = battle;
    approach.id = id;
    approach.length = length;
    approach.gap = box_gap(&unit->box, &enemy->box);
    approach.turn = approach.gap > length + TOUCHING ? 0 : turn_toward(&unit->box, &enemy->box);
    Length reach = battle->ruleset->field->allowance(battle, id, length, GOING_OPEN, approach.turn);
    if (approach.gap > reach + TOUCHING)
        return NOTE(H4_TOO_FAR, id, target, approach.gap, greater(reach, 0));
    if (!unit_sees(battle, id, target))
        return NOTE(H2_NOT_SEEN, id, target);

    Face nearest = box_face_toward(&enemy->box, unit->box.centre);
    Box face = seen_from(&enemy->box, nearest);
    approach.direct = distance(unit->box.centre, contact_place(battle, &unit->box, &face, 0).centre);
    gather_surroundings(view, id, approach.direct + length - approach.gap, false, &approach.around);
    int32_t hand = box_local(&face, unit->box.centre).x < 0 ? 3 : 1;
    const int32_t quarter_turns[] = {0, hand, 4 - hand};
    for (int index = 0; index < COUNT_OF(quarter_turns) && has_room_to_fight(unit, enemy); index++) {
        charge->face = (Face)(((int32_t)nearest + quarter_turns[index]) % 4);
        face = seen_from(&enemy->box, charge->face);
        bool has_room = false;
        for (int choice = 0; choice < PLACES_ON_A_FACE; choice++) {
            Box place = contact_place(battle, &unit->box, &face, choice);
            if (reach_place(&approach, &place, &charge->move))
                return NOTHING_TO_NOTE;
            has_room = has_room || spot_is_free(&approach.around, &place);
        }
        if (has_room && index == 0)
            break;
    }
    return NOTE(H4_NO_ROOM, id, target);
}

static bool can_slide(const Battle *battle, UnitId id, UnitId partner, const Box *to)
{
    const Box *from = &battle->units[id].box;
    Surroundings around;
    gather_surroundings(umpire_view(battle), id, distance(from->centre, to->centre), false, &around);
    for (int32_t index = 0; index < around.count; index++)
        if (around.obstacles[index].box == &battle->units[partner].box)
            around.obstacles[index] = around.obstacles[--around.count];
    return spot_is_free(&around, to) && path_blocker(&around, (Segment){from->centre, to->centre}) == NO_BLOCKER;
}

bool push_back(Battle *battle, UnitId loser, UnitId winner, Length length, bool followed)
{
    Box yielding = battle->units[loser].box;
    Box following = battle->units[winner].box;
    Box struck = seen_from(&yielding, box_face_toward(&yielding, box_nearest(&following, yielding.centre)));
    Point shift = point_along((Point){0}, struck.ahead, -length);
    yielding.centre = point_plus(yielding.centre, shift);
    following.centre = followed ? point_plus(following.centre, shift) : following.centre;
    if (!can_slide(battle, loser, winner, &yielding) || (followed && !can_slide(battle, winner, loser, &following)))
        return false;
    place_unit(battle, loser, &yielding);
    if (followed)
        place_unit(battle, winner, &following);
    return true;
}

void turn_to_face(Battle *battle, UnitId id)
{
    Unit *unit = &battle->units[id];
    Contact *contact = &unit->contacts[0];
    Box place;
    if (find_contact_place(battle, id, contact->enemy, contact_with(&battle->units[contact->enemy], id)->face, &place))
        place_unit(battle, id, &place);
    contact->face = FACE_FRONT;
}
