/* Those who are left when a round is over: giving ground (F13), facing about (F34), parting (F31) and breakthrough
 * (F33). */
#include "systems/fantasy/play/play.h"

typedef enum Footing { FOOTING_KEPT, FOOTING_YIELDS, FOOTING_FOLLOWS } Footing;

/* What a lost round does to one of the melee's units. */
typedef struct Shove {
    Footing due;
    Point shift; /* zero until it has moved */
} Shove;

UnitId pressing_enemy(const Unit *unit)
{
    for_each_contact (contact, unit)
        if (contact->face == FACE_FRONT)
            return contact->enemy;
    return unit->contacts[0].enemy;
}

static bool has_moved(const Shove *shove)
{
    return !same_point(shove->shift, (Point){0});
}

static bool shove_by(Battle *battle, UnitId id, Point shift, Shove *shove)
{
    if (!slide_unit(battle, id, shift))
        return false;
    *shove = (Shove){FOOTING_KEPT, shift};
    return true;
}

/* F12 */
static bool yield(Battle *battle, UnitId id, Shove *shoves)
{
    const Unit *unit = &battle->units[id];
    UnitId enemy = pressing_enemy(unit);
    if (!shove_by(battle, id, backward_shift(battle, id, enemy, unit->build.depth), &shoves[id]))
        return false;
    tell(battle, NOTE(F12_PUSHED, id, enemy, unit->build.depth));
    return true;
}

/* F13, F31: an enemy that has stayed holds it. Otherwise it follows the one on its front, or else any that it can. */
static bool follow_up(Battle *battle, UnitId id, Shove *shoves)
{
    const Unit *unit = &battle->units[id];
    for_each_contact (contact, unit)
        if (!has_moved(&shoves[contact->enemy]))
            return false;
    UnitId enemy = pressing_enemy(unit);
    for (int32_t next = 0; !shove_by(battle, id, shoves[enemy].shift, &shoves[id]); next++) {
        if (next == unit->contact_count)
            return false;
        enemy = unit->contacts[next].enemy;
    }
    tell(battle, NOTE(F13_FOLLOWED, id, enemy));
    return true;
}

/* One that moves may make room for another, so this goes round until nobody can. */
static void shove_all(Battle *battle, Footing due, Shove *shoves)
{
    for (bool moved = true; moved;) {
        moved = false;
        for_each_member (id, battle)
            moved |= shoves[id].due == due && (due == FOOTING_YIELDS ? yield : follow_up)(battle, id, shoves);
    }
}

/* F31 */
static void leave_behind(Battle *battle, UnitId loser, const Shove *shoves)
{
    const Unit *unit = &battle->units[loser];
    for (int32_t index = unit->contact_count - 1; index >= 0; index--) {
        UnitId enemy = unit->contacts[index].enemy;
        if (points_within(shoves[enemy].shift, shoves[loser].shift, TOUCHING))
            continue;
        break_contact(battle, loser, enemy);
        tell(battle, NOTE(F31_LEFT_BEHIND, enemy, loser));
    }
}

bool must_yield(const Battle *battle, UnitId id)
{
    if (!lost_the_round(battle, id))
        return false;
    Fighter unit = fighter_of(battle, id);
    if (!gives_ground(&unit))
        tell(battle, NOTE(F13_UNSHAKEN, id, pressing_enemy(&battle->units[id])));
    return gives_ground(&unit);
}

/* F12, F13, F31 */
static void give_ground(Battle *battle)
{
    Shove shoves[MAX_UNITS];
    for_each_member (id, battle) {
        bool won = is_engaged(&battle->units[id]) && !lost_the_round(battle, id);
        shoves[id] = (Shove){must_yield(battle, id) ? FOOTING_YIELDS : won ? FOOTING_FOLLOWS : FOOTING_KEPT};
    }
    shove_all(battle, FOOTING_YIELDS, shoves);
    shove_all(battle, FOOTING_FOLLOWS, shoves);
    for_each_member (id, battle) {
        if (shoves[id].due == FOOTING_YIELDS)
            tell(battle, NOTE(F13_NO_ROOM, id, pressing_enemy(&battle->units[id])));
        else if (lost_the_round(battle, id))
            leave_behind(battle, id, shoves);
    }
}

/* F34 */
static void face_the_attacker(Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    if (unit->contact_count != 1 || unit->contacts[0].face == FACE_FRONT || unit->build.all_round)
        return;
    if (has_ground(battle->ruleset))
        turn_to_face(battle, id);
    else
        battle->units[id].contacts[0].face = FACE_FRONT;
    tell(battle, NOTE(F34_TURNED_TO_FACE, id, unit->contacts[0].enemy));
}

/* F31: the active side draws back, or failing that the other. */
static void part_if_bloodless(Battle *battle)
{
    const FantasyRules *rules = rules_of(battle);
    bool due = !state_of(battle)->never_parts;
    for_each_member (id, battle)
        for_each_contact (contact, &battle->units[id])
            due = due && (int32_t)(contact->marks / MARK_BLOODLESS_ROUND) >= rules->bloodless_rounds;
    for (UnitId id = state_of(battle)->melee.first; due && id != NO_UNIT; id = sheet_of(battle, id)->fighting.next) {
        if (!is_active(battle, id) || !is_engaged(&battle->units[id]))
            continue;
        UnitId enemy = battle->units[id].contacts[0].enemy;
        if (has_ground(battle->ruleset) &&
            !slide_unit(battle, id, backward_shift(battle, id, enemy, rules->parting_distance)) &&
            battle->units[enemy].contact_count == 1)
            slide_unit(battle, enemy, backward_shift(battle, enemy, id, rules->parting_distance));
        disengage(battle, id);
        state_of(battle)->happened.parted = true;
        tell(battle, NOTE(F31_PARTED, id, enemy, rules->bloodless_rounds));
    }
}

void close_round(Battle *battle)
{
    const Melee *melee = &state_of(battle)->melee;
    bool bloodless = melee->dealt[0] + melee->dealt[1] == 0;
    for_each_member (id, battle) {
        FantasySheet *sheet = sheet_of(battle, id);
        for_each_contact (contact, &battle->units[id]) {
            contact->rounds++;
            contact->marks = bloodless ? contact->marks + MARK_BLOODLESS_ROUND : 0;
        }
        sheet->passing.may_break_through =
            sheet->fighting.killed_on_charge && sheet->fighting.quarry == NO_UNIT && is_free(&battle->units[id]);
    }
    for_each_member (id, battle)
        face_the_attacker(battle, id);
    if (bloodless)
        part_if_bloodless(battle);
}

void step_regroup(Battle *battle, Step step)
{
    (void)step;
    give_ground(battle);
    close_round(battle);
}

void offer_breakthrough(Battle *battle, UnitId id)
{
    Passing *passing = &sheet_of(battle, id)->passing;
    passing->may_break_through = false;
    if (!is_free(&battle->units[id]) || battle->state->sides[!battle->units[id].side].units_left == 0)
        return;
    passing->broke_through = true;
    passing->fought = false;
    Check roll = breakthrough_roll(rules_of(battle));
    await_roll(battle, id, NO_UNIT, &roll, STEP(breakthrough_rolled, id));
}

void step_breakthrough_rolled(Battle *battle, Step step)
{
    Fighter unit = fighter_of(battle, step.unit);
    Length length = WHOLE(greater(step.result, 0));
    battle_push(battle, STEP(panics, 0));
    if (!is_berserk(&unit)) {
        await_order(battle, (Prompt){PROMPT_BREAKTHROUGH, battle->units[step.unit].side, step.unit, NO_UNIT, length});
        return;
    }
    tell(battle, NOTE(F33_MUST_BREAK_THROUGH, step.unit, NO_UNIT));
    hurl_at_the_enemy(battle, step.unit, length, PACE_MARCH);
}
