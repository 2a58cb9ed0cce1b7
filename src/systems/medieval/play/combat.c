/* Melee (M42) and shooting (M43) in a battle. In melee the fallen still strike, until every pair has rolled. */
#include "engine/battle/sight.h"
#include "engine/field/sight.h"
#include "systems/medieval/play/play.h"

static bool is_charging(const Contact *contact)
{
    return contact->rounds == 0 && contact->marks & MARK_CHARGING;
}

/* `contact` is its own record of the fight, and `strikes` the enemy's face. */
static Combatant combatant(const Battle *battle, UnitId id, const Contact *contact, Face strikes)
{
    const Unit *unit = &battle->units[id];
    const MedievalSheet *sheet = sheet_of(battle, id);
    Combatant fighter = {troops_of(battle, id),
                         strikes,
                         divide_up(unit->models + sheet->this_cycle.falling, greater(unit->contact_count, 1)),
                         sheet->fights_won,
                         sheet->demoralised,
                         stands_on_bad_ground(battle, id)};
    fighter.troops.first_round = contact->rounds == 0;
    fighter.troops.charging = is_charging(contact);
    fighter.troops.fieldworks = !(contact->marks & MARK_ATTACKER) && is_behind_fieldworks(battle, id, contact->enemy);
    return fighter;
}

static Combatant combatant_against(const Battle *battle, UnitId id, UnitId enemy)
{
    return combatant(battle, id, contact_with(&battle->units[id], enemy),
                     contact_with(&battle->units[enemy], id)->face);
}

static Check roll_against(const Battle *battle, UnitId id, UnitId enemy_id)
{
    Combatant unit = combatant_against(battle, id, enemy_id);
    Combatant enemy = combatant_against(battle, enemy_id, id);
    return melee_roll(rules_of(battle), &unit, &enemy);
}

static Decimal score_against(const Battle *battle, UnitId id, UnitId enemy, int32_t result)
{
    Check roll = roll_against(battle, id, enemy);
    return melee_score(&roll, result);
}

Decimal medieval_prospect(const Battle *battle, UnitId id, UnitId enemy_id, Face face)
{
    Combatant unit = combatant(battle, id, &(Contact){enemy_id, .marks = MARK_ATTACKER | MARK_CHARGING}, face);
    Combatant enemy = combatant(battle, enemy_id, &(Contact){id}, FACE_FRONT);
    enemy.troops.charging = enemy.troops.arm != ARM_FOOT && face == FACE_FRONT && is_free(&battle->units[enemy_id]);
    Check ours = melee_roll(rules_of(battle), &unit, &enemy);
    Check theirs = melee_roll(rules_of(battle), &enemy, &unit);
    return melee_score(&ours, ours.modifier) - melee_score(&theirs, theirs.modifier);
}

/* M12 for foot, and M19 for shooters. */
static void bear_any_knights_charge(Battle *battle, UnitId id, UnitId enemy)
{
    MedievalSheet *sheet = sheet_of(battle, id);
    if (sheet_of(battle, enemy)->profile.arm == ARM_KNIGHTS && is_charging(contact_with(&battle->units[enemy], id)) &&
        (sheet->profile.arm == ARM_FOOT || sheet->profile.armed))
        sheet->new_threats |= BIT(THREAT_KNIGHTS_CHARGE);
}

void fight_pair(Battle *battle, UnitId id, UnitId enemy)
{
    bear_any_knights_charge(battle, id, enemy);
    bear_any_knights_charge(battle, enemy, id);
    Check roll = roll_against(battle, id, enemy);
    await_roll(battle, id, enemy, &roll, STEP(attacker_rolled, id, enemy));
}

/* Each pair is fought from its attacker's record of it. a: the next of step.unit's contacts. */
void step_engagements(Battle *battle, Step step)
{
    for (UnitId id = step.unit; id < battle->state->unit_count; id++, step.a = 0) {
        const Unit *unit = &battle->units[id];
        for (int32_t index = step.a; index < unit->contact_count; index++) {
            UnitId enemy = unit->contacts[index].enemy;
            bool attacks = unit->contacts[index].marks & MARK_ATTACKER;
            bool attacked = contact_with(&battle->units[enemy], id)->marks & MARK_ATTACKER;
            if (attacks == attacked ? id > enemy : attacked)
                continue;
            battle_push(battle, STEP(engagements, id, .a = index + 1));
            fight_pair(battle, id, enemy);
            return;
        }
    }
}

void step_attacker_rolled(Battle *battle, Step step)
{
    Check roll = roll_against(battle, step.other, step.unit);
    await_roll(battle, step.other, step.unit, &roll,
               STEP(defender_rolled, step.unit, step.other, score_against(battle, step.unit, step.other, step.result)));
}

/* M19: a unit that is giving way strikes only with the figures that resist, and for half the cycle. */
static int32_t kills_made_by(const Battle *battle, UnitId id, int32_t kills)
{
    const MedievalSheet *sheet = sheet_of(battle, id);
    int32_t figures = battle->units[id].models + sheet->this_cycle.falling;
    return sheet->giving_way ? divide_up(kills * lesser(sheet->resisting, figures), 2 * figures) : kills;
}

static void add_to_the_fallen(Battle *battle, UnitId id, int32_t figures)
{
    battle->units[id].models -= figures;
    sheet_of(battle, id)->this_cycle.falling += figures;
}

static void suffer_kills(Battle *battle, UnitId id, int32_t kills)
{
    UnitId guard = NO_UNIT;
    int32_t borne = pass_losses_to_guard(battle, id, kills, &guard);
    add_to_the_fallen(battle, guard, borne);
    add_to_the_fallen(battle, id, lesser(kills - borne, battle->units[id].models));
}

int32_t kills_for_margin(const Battle *battle, UnitId id, UnitId loser_id, Decimal margin)
{
    Combatant winner = combatant_against(battle, id, loser_id);
    Combatant loser = combatant_against(battle, loser_id, id);
    return kills_made_by(battle, id, melee_kills(rules_of(battle), &winner, &loser, margin));
}

static void win_round(Battle *battle, UnitId id, UnitId loser_id, Decimal score, Decimal losing_score)
{
    const MedievalSheet *sheet = sheet_of(battle, id);
    if (sheet->giving_way && sheet->resisting == 0) {
        tell(battle, NOTE(M19_NO_RESISTANCE, id, loser_id, score, losing_score));
        return;
    }
    int32_t kills = kills_for_margin(battle, id, loser_id, score - losing_score);
    if (sheet->giving_way)
        tell(battle, NOTE(M19_HALF_A_CYCLE, id, NO_UNIT));
    kills = lesser(kills, battle->units[loser_id].models);
    tell(battle, NOTE(M42_ROUND_WON, id, loser_id, score, losing_score, kills));
    suffer_kills(battle, loser_id, kills);
    sheet_of(battle, id)->this_cycle.won_round = sheet_of(battle, loser_id)->this_cycle.beaten = true;
}

/* a: the attacker's score. */
void step_defender_rolled(Battle *battle, Step step)
{
    Decimal score = score_against(battle, step.other, step.unit, step.result);
    if (step.a > score) {
        win_round(battle, step.unit, step.other, step.a, score);
    } else if (step.a < score) {
        win_round(battle, step.other, step.unit, score, step.a);
    } else {
        tell(battle, NOTE(M42_ROUND_TIED, step.unit, step.other, score));
        suffer_kills(battle, step.unit, kills_made_by(battle, step.other, 1));
        suffer_kills(battle, step.other, kills_made_by(battle, step.unit, 1));
    }
}

void settle_the_fallen(Battle *battle)
{
    for_each_unit (id, battle) {
        MedievalSheet *sheet = sheet_of(battle, id);
        if (sheet->this_cycle.beaten && sheet->stage == STAGE_ADVANCING)
            sheet->stage = STAGE_STANDING;
        else if (sheet->this_cycle.won_round && !sheet->this_cycle.beaten && is_in_good_order(battle, id))
            sheet->stage = STAGE_ADVANCING;
    }
    for_each_unit (id, battle) {
        MedievalSheet *sheet = sheet_of(battle, id);
        record_losses(battle, id, sheet->this_cycle.falling, &sheet->melee_losses);
        sheet->this_cycle.falling = 0;
    }
}

void step_count_the_fallen(Battle *battle, Step step)
{
    (void)step;
    for_each_unit (id, battle)
        for_each_contact (contact, &battle->units[id])
            contact->rounds++;
    settle_the_fallen(battle);
    battle_push(battle, STEP(fighting_withdrawals, 0));
}

/* Shooting on the field (M43). */

Pace medieval_shooting_pace(const Battle *battle, UnitId id)
{
    return sheet_of(battle, id)->profile.weapon.kind == MISSILE_OTHER ? PACE_NONE : PACE_MARCH;
}

/* M19: a unit that is giving way shoots only with the figures that resist, and for half the cycle. */
static int32_t figures_shooting(const Battle *battle, UnitId id)
{
    const MedievalSheet *sheet = sheet_of(battle, id);
    int32_t figures = battle->units[id].models;
    if (sheet->giving_way)
        return divide_up(lesser(sheet->resisting, figures), 2);
    return sheet->stage == STAGE_RETREATING ? 0 : figures;
}

static NoteId why_not_shooting(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    const MedievalSheet *sheet = sheet_of(battle, id);
    if (unit->build.range == 0)
        return M43_UNARMED;
    if (unit->activity.shot)
        return M43_HAS_SHOT;
    if (sheet->temptation != TEMPTATION_NONE)
        return M20_DEAF_TO_ORDERS;
    if (figures_shooting(battle, id) == 0)
        return sheet->shaken ? M16_TOO_SHAKEN : M16_IN_RETREAT;
    return unit->activity.pace > medieval_shooting_pace(battle, id) ? M43_HAS_MOVED : NO_NOTE;
}

NoteId why_no_volley(const Battle *battle, UnitId id, UnitId target)
{
    return is_engaged(&battle->units[id]) || is_engaged(&battle->units[target]) ? M43_MELEE
                                                                                : why_not_shooting(battle, id);
}

Note volley_refusal(View view, const Order *order)
{
    const Battle *battle = view.battle;
    UnitId id = order->unit;
    const Unit *unit = &battle->units[id];
    const MedievalSheet *sheet = sheet_of(battle, id);
    Note refusal = target_refusal(view, id, order->target);
    if (refusal.id != NO_NOTE)
        return refusal;
    const Unit *enemy = &battle->units[order->target];
    NoteId why = why_no_volley(battle, id, order->target);
    if (why != NO_NOTE)
        return NOTE(why, id, NO_UNIT);
    Length gap = box_gap(&unit->box, &enemy->box);
    if (gap > unit->build.range)
        return NOTE(M43_OUT_OF_RANGE, id, order->target, gap, unit->build.range);
    if (sheet->profile.arm == ARM_FOOT && angle_off_front(&unit->box, &enemy->box) > rules_of(battle)->shooting_arc)
        return NOTE(M43_OUT_OF_ARC, id, order->target);
    if (!unit_sees(battle, id, order->target))
        return NOTE(H2_NOT_SEEN, id, order->target);
    Screen screen = line_of_fire(view, id, order->target);
    if (screen == SCREEN_ENEMY || (screen == SCREEN_FRIEND && sheet->profile.weapon.kind != MISSILE_BOW))
        return NOTE(screen == SCREEN_ENEMY ? H8_SCREENED : M43_FRIENDS_IN_THE_WAY, id, order->target);
    return NOTHING_TO_NOTE;
}

static Check volley_through(const Battle *battle, UnitId id, UnitId target, Cover cover)
{
    Troops unit = troops_of(battle, id);
    Troops enemy = troops_of(battle, target);
    return volley_roll(rules_of(battle), &unit, &enemy, figures_shooting(battle, id), cover);
}

static Cover cover_against(const Battle *battle, UnitId id, UnitId target)
{
    return cover_from(&battle->scenario->field, &battle->units[target].box, battle->units[id].box.centre,
                      from_inches(battle, ONE));
}

Check volley_at(const Battle *battle, UnitId id, UnitId target)
{
    return volley_through(battle, id, target, cover_against(battle, id, target));
}

void shoot_through(Battle *battle, UnitId id, UnitId target, Cover cover)
{
    Check roll = volley_through(battle, id, target, cover);
    battle->units[id].activity.shot = true;
    await_roll(battle, id, target, &roll, STEP(volley_fell, target));
}

void shoot_on_field(Battle *battle, UnitId id, UnitId target)
{
    tell(battle, NOTE(M43_SHOT_AT, id, target, gap_between(battle, id, target)));
    shoot_through(battle, id, target, cover_against(battle, id, target));
}
