/* Moves, charges and pursuit (M41, M44), and duels (M45). */
#include "systems/medieval/play/play.h"

/* M41. PACE_RUN is a charge or a flight. */
Length troops_move(const MedievalRules *rules, const Troops *unit)
{
    Length move = unit->arm == ARM_KNIGHTS       ? rules->knights_move
                  : unit->arm == ARM_HORSE       ? rules->horse_move
                  : unit->weight == WEIGHT_HEAVY ? rules->heavy_foot_move
                                                 : rules->foot_move;
    return greater(move + WHOLE(troops_stat(MEDIEVAL_MOVE, 0, unit, NULL, NULL)), 0);
}

Length rush_of(const MedievalRules *rules, Length move)
{
    return move + move * rules->charge_percent / 100;
}

Length move_of(const Battle *battle, UnitId id, Pace pace)
{
    const MedievalRules *rules = rules_of(battle);
    Troops unit = troops_of(battle, id);
    Length move = troops_move(rules, &unit);
    return pace == PACE_RUN ? rush_of(rules, move) : move;
}

static void spend(Battle *battle, UnitId id, Pace pace, Length left)
{
    spend_move(battle, id, pace, left);
    sheet_of(battle, id)->this_cycle.moved = true;
}

/* M3: it ends nearer to the enemy than it began. */
static bool is_advance(const Battle *battle, UnitId id, const Move *move)
{
    const Unit *unit = &battle->units[id];
    UnitId enemy = nearest_enemy_of(battle, id);
    if (enemy == NO_UNIT)
        return move->distance > 0;
    Point there = battle->units[enemy].box.centre;
    return move->distance > 0 && distance_squared(move->end.centre, there) < distance_squared(unit->box.centre, there);
}

static Contact *engage(Battle *battle, UnitId id, UnitId target, Face face)
{
    Contact *contact = make_contact(battle, id, target, face);
    contact->marks = MARK_ATTACKER;
    sheet_of(battle, id)->stage = STAGE_ADVANCING;
    sheet_of(battle, id)->late.kind = sheet_of(battle, target)->late.kind = LATE_NONE;
    return contact;
}

/* Makes a planned move. False if an unseen enemy stopped it. */
static bool go(Battle *battle, UnitId id, Move *move, Pace pace)
{
    sheet_of(battle, id)->this_cycle.advanced = is_advance(battle, id, move);
    Encounter met = make_move(battle, id, move);
    spend(battle, id, pace, move->left);
    if (met.contact)
        engage(battle, id, met.enemy, met.face);
    if (met.enemy != NO_UNIT)
        tell(battle, NOTE(met.contact ? M41_RAN_INTO : H3_STOPPED_BY, id, met.enemy));
    return met.enemy == NO_UNIT;
}

void march(Battle *battle, UnitId id, const MoveRequest *request)
{
    Move move;
    plot_move(view_from(battle, id), id, request, &move);
    if (move_goes_nowhere(&move))
        tell_side(battle, battle->units[id].side, NOTE(H3_NO_WAY, id, NO_UNIT));
    else if (go(battle, id, &move, PACE_MARCH))
        tell_move(battle, id, PACE_MARCH, request->length, &move);
}

void march_toward(Battle *battle, UnitId id, Point goal)
{
    Length length = move_of(battle, id, PACE_MARCH);
    march(battle, id, &(MoveRequest){without_needless_turn(&battle->units[id].box, goal, length), length});
}

void face_nearest_enemy(Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    UnitId enemy = nearest_enemy_of(battle, id);
    if (enemy != NO_UNIT && !is_engaged(unit) && has_ground(battle->ruleset))
        turn_in_place(battle, id, bearing(unit->box.centre, battle->units[enemy].box.centre));
}

bool can_charge(const Battle *battle, UnitId id, UnitId target)
{
    const Unit *unit = &battle->units[id];
    const Unit *enemy = view_enemy(view_from(battle, id), unit->side, target);
    Length length = move_of(battle, id, PACE_RUN);
    Charge charge;
    return enemy && boxes_may_be_within(&unit->box, &enemy->box, length) &&
           plot_charge(view_from(battle, id), id, target, length, &charge).id == NO_NOTE;
}

void pursue(Battle *battle, UnitId id, UnitId prey)
{
    Length length = move_of(battle, id, PACE_RUN);
    bool reaches = can_charge(battle, id, prey);
    spend(battle, id, PACE_RUN, 0);
    sheet_of(battle, id)->this_cycle.advanced = true;
    sheet_of(battle, prey)->this_cycle.pursued = true;
    tell(battle, NOTE(M44_PURSUED, id, prey, run_after(battle, id, prey, length)));
    if (reaches)
        strike_at_backs(battle, id, prey);
}

/* M41: light troops may evade it. */
void begin_charge(Battle *battle, UnitId id, UnitId target)
{
    const Unit *enemy = &battle->units[target];
    if (enemy->status == STATUS_FLEEING) {
        pursue(battle, id, target);
        return;
    }
    spend(battle, id, PACE_RUN, 0);
    battle_push(battle, STEP(press_charge, id, target));
    if (is_free(enemy) && is_in_good_order(battle, target) &&
        weight_of(&sheet_of(battle, target)->profile) == WEIGHT_LIGHT && !sheet_of(battle, target)->this_cycle.evaded &&
        sheet_of(battle, target)->temptation == TEMPTATION_NONE) {
        tell(battle, NOTE(H4_DECLARED, id, target));
        await_order(battle, (Prompt){PROMPT_CHARGED, enemy->side, target, id});
    }
}

void evade(Battle *battle, UnitId id, UnitId charger)
{
    Move move;
    Angle heading = away_from(&battle->units[id], battle->units[charger].box.centre);
    Length length = move_of(battle, id, PACE_MARCH);
    Point goal = point_along(battle->units[id].box.centre, direction_of(heading), length);
    plot_move(umpire_view(battle), id, &(MoveRequest){goal, length, .headlong = true}, &move);
    place_unit(battle, id, &move.end);
    spend(battle, id, PACE_MARCH, 0);
    sheet_of(battle, id)->this_cycle.evaded = true;
    tell(battle, NOTE(M41_EVADED, id, charger, move.distance));
}

/* M41: riders in good order who are charged in front charge too. */
void meet_charge(Battle *battle, UnitId id, UnitId target)
{
    const MedievalSheet *sheet = sheet_of(battle, target);
    Contact *contact = contact_with(&battle->units[target], id);
    if (sheet->profile.arm != ARM_FOOT && contact->face == FACE_FRONT && battle->units[target].contact_count == 1 &&
        is_in_good_order(battle, target) && sheet->temptation != TEMPTATION_PLUNDER &&
        !is_behind_fieldworks(battle, target, id)) {
        contact->marks |= MARK_CHARGING;
        tell(battle, NOTE(M41_COUNTERCHARGED, target, id));
    }
}

/* M45: passing, the challenger wins. */
static void fight_duel(Battle *battle, UnitId id, UnitId target)
{
    const GradeRules *grades = rules_of(battle)->grades;
    Troops challenger = troops_of(battle, id);
    Troops enemy = troops_of(battle, target);
    Check roll = check_at_least(M45_DUEL, ONE_D6, 4, M45_EVEN_MATCH);
    check_modify(&roll, clamped(grades[challenger.grade].melee - grades[enemy.grade].melee, -1, 1), M42_GRADE);
    check_limit(&roll, 2, 6);
    troops_alter(&roll, BIT(AT_DUEL), &challenger, &enemy);
    await_roll(battle, id, target, &roll, STEP(duel_fought, id, target));
}

void step_press_charge(Battle *battle, Step step)
{
    Charge charge;
    Length length = move_of(battle, step.unit, PACE_RUN);
    if (plot_charge(view_from(battle, step.unit), step.unit, step.other, length, &charge).id != NO_NOTE) {
        tell(battle, NOTE(M41_FELL_SHORT, step.unit, step.other));
        march_toward(battle, step.unit, battle->units[step.other].box.centre);
    } else if (go(battle, step.unit, &charge.move, PACE_RUN)) {
        engage(battle, step.unit, step.other, charge.face)->marks |= MARK_CHARGING;
        tell(battle, NOTE(M41_CHARGED_HOME, step.unit, step.other, charge.move.distance, face_note(charge.face)));
        meet_charge(battle, step.unit, step.other);
        if (sheet_of(battle, step.unit)->temptation == TEMPTATION_DUEL)
            fight_duel(battle, step.unit, step.other);
    }
}

void step_duel_fought(Battle *battle, Step step)
{
    UnitId loser = step.result ? step.other : step.unit;
    MedievalSheet *sheet = sheet_of(battle, loser);
    tell(battle, NOTE(M45_DUEL_WON, step.result ? step.unit : step.other, loser));
    if (is_led_by(sheet, MEDIEVAL_LANCE))
        leader_falls(battle, loser);
    lose_figures(battle, loser, 1, &sheet->melee_losses);
}

void charge_or_approach(Battle *battle, UnitId id, UnitId target)
{
    if (battle->units[target].status == STATUS_FLEEING || can_charge(battle, id, target))
        begin_charge(battle, id, target);
    else
        march_toward(battle, id, battle->units[target].box.centre);
}

void seek_battle(Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    UnitId best = NO_UNIT;
    int64_t least = INT64_MAX;
    for_each_unit (target, battle) {
        const Unit *enemy = view_enemy(view_from(battle, id), unit->side, target);
        if (!enemy || enemy->status != STATUS_STEADY)
            continue;
        int64_t rank = distance(unit->box.centre, enemy->box.centre);
        rank += rank < least && can_charge(battle, id, target) ? 0 : FAR_AWAY;
        if (rank < least) {
            least = rank;
            best = target;
        }
    }
    if (best == NO_UNIT)
        march_toward(battle, id, where_to_seek(view_from(battle, id), unit));
    else
        charge_or_approach(battle, id, best);
}
