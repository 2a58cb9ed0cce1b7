#include "systems/medieval/fighting.h"

/* M41 */
Length troops_move(const MedievalRules *rules, const Troops *unit, Pace pace)
{
    Length move = unit->arm == ARM_KNIGHTS       ? rules->knights_move
                  : unit->arm == ARM_HORSE       ? rules->horse_move
                  : unit->weight == WEIGHT_HEAVY ? rules->heavy_foot_move
                                                 : rules->foot_move;
    move = greater(move + WHOLE(troops_stat(MEDIEVAL_MOVE, 0, unit, NULL, NULL)), 0);
    return pace == PACE_RUN ? move + move * rules->charge_percent / 100 : move;
}

/* M41 */
Length move_left_over(const MedievalRules *rules, Length length, Going going, int32_t degrees)
{
    int32_t percent = going == GOING_OPEN    ? 100
                      : going == GOING_ROUGH ? rules->rough_percent
                                             : rules->difficult_percent;
    int32_t quarters_left = 4 - divide_up(greater(degrees - rules->free_turn, 0), 90);
    return quarters_left < 0 ? -1 : length * percent / 100 * quarters_left / 4;
}

/* M41 */
bool may_evade(const Troops *unit)
{
    return unit->weight == WEIGHT_LIGHT;
}

/* M42: the most figures that count, before traits. */
static int32_t front_of(const MedievalRules *rules, int32_t figures)
{
    return greater(rules->front, figures * rules->front_percent / 100);
}

static void add_to_score(Check *roll, Decimal amount, NoteId note)
{
    if (amount % ONE == 0)
        check_modify(roll, amount / ONE, note);
    else
        check_add_term(roll, (Term){amount > 0 ? M42_PART_ADDED : M42_PART_TAKEN, 0, {amount, note}});
}

static void add_charge(Check *roll, const MedievalRules *rules, const Combatant *unit, const Combatant *enemy)
{
    if (enemy->troops.fieldworks)
        check_remark(roll, M42_CHARGE_BROKEN);
    else if (unit->troops.arm != ARM_FOOT && enemy->bad_ground)
        check_remark(roll, M42_CHARGE_BOGGED);
    else
        add_to_score(roll, rules->charge_bonus, M42_CHARGING);
}

/* M42 */
Check melee_roll(const MedievalRules *rules, const Combatant *unit, const Combatant *enemy)
{
    const Troops *troops = &unit->troops;
    Check roll = check_total(M42_MELEE_ROLL, ONE_D6);
    add_to_score(&roll, rules->weights[troops->weight], M42_LIGHT + (NoteId)troops->weight);
    add_to_score(&roll, rules->grades[troops->grade].melee, M42_GRADE);
    add_to_score(&roll, unit->demoralised ? -rules->demoralised_penalty : 0, M30_DEMORALISED_TROOPS);
    add_to_score(&roll, victory_bonus(rules, unit->fights_won), M31_VICTORIOUS_TROOPS);
    if (troops->charging)
        add_charge(&roll, rules, unit, enemy);
    if (unit->strikes != FACE_FRONT)
        add_to_score(&roll, unit->strikes == FACE_REAR ? rules->rear_bonus : rules->flank_bonus,
                     unit->strikes == FACE_REAR ? M42_IN_THE_REAR : M42_IN_THE_FLANK);
    if (troops->fieldworks)
        add_to_score(&roll, rules->fieldworks_bonus, M42_BEHIND_FIELDWORKS);
    if (enemy->troops.fieldworks && troops->arm != ARM_FOOT)
        add_to_score(&roll, -rules->mounted_at_fieldworks, M42_MOUNTED_AT_FIELDWORKS);
    troops_alter(&roll, BIT(AT_MELEE), troops, &enemy->troops);
    troops_stat(MEDIEVAL_FRONT, rules->front, troops, &enemy->troops, &roll);
    return roll;
}

Decimal melee_score(const Check *roll, int32_t result)
{
    Decimal score = WHOLE(result);
    for (const Term *term = roll->terms; term < roll->terms + roll->term_count; term++)
        score += term->note == M42_PART_ADDED || term->note == M42_PART_TAKEN ? term->values[0] : 0;
    return score;
}

/* M42 */
int32_t melee_kills(const MedievalRules *rules, const Combatant *winner, const Combatant *loser, Decimal margin)
{
    int32_t front =
        troops_stat(MEDIEVAL_FRONT, front_of(rules, winner->figures), &winner->troops, &loser->troops, NULL);
    int32_t points = clamped(margin / ONE, 1, rules->greatest_margin);
    int32_t kills = points * divide_up(clamped(front, 1, winner->figures), rules->figures_per_kill);
    return lesser(lesser(kills, winner->figures), divide_up(loser->figures * rules->greatest_loss_percent, 100));
}

/* M43 */
Check volley_roll(const MedievalRules *rules, const Troops *unit, const Troops *target, int32_t figures, Cover cover)
{
    bool light = target->weight == WEIGHT_LIGHT;
    int32_t per_die = rules->figures_per_die * (cover == COVER_NONE ? 1 : 2);
    Check roll = check_at_least(M43_VOLLEY, D6S(divide_up(figures, per_die)),
                                light ? rules->kill_light : rules->kill_others, light ? M43_AT_LIGHT : M43_AT_OTHERS);
    if (cover != COVER_NONE)
        check_remark(&roll, M43_COVER);
    check_limit(&roll, 2, 6);
    troops_alter(&roll, BIT(AT_SHOOT), unit, target);
    return roll;
}

/* M44 */
Check cutting_down_roll(const MedievalRules *rules, const Troops *unit, const Troops *prey, int32_t figures,
                        int32_t prey_figures)
{
    bool rides = unit->arm != ARM_FOOT && prey->arm == ARM_FOOT;
    int32_t dice = divide_up(lesser(figures, front_of(rules, figures)), rules->figures_per_die);
    Check roll = check_at_least(M44_CUTTING_DOWN, D6S(lesser(dice, prey_figures)),
                                rides ? rules->ride_down : rules->cut_down, rides ? M44_RIDING_DOWN : M44_BACKS_TURNED);
    check_limit(&roll, 2, 6);
    troops_alter(&roll, BIT(AT_PURSUIT), unit, prey);
    return roll;
}

/* M45 */
Check duel_roll(const MedievalRules *rules, const Troops *challenger, const Troops *enemy)
{
    Check roll = check_at_least(M45_DUEL, ONE_D6, 4, M45_EVEN_MATCH);
    check_modify(&roll, clamped(rules->grades[challenger->grade].melee - rules->grades[enemy->grade].melee, -1, 1),
                 M42_GRADE);
    check_limit(&roll, 2, 6);
    troops_alter(&roll, BIT(AT_DUEL), challenger, enemy);
    return roll;
}

/* M45: he runs the risk of any other figure, to the sixth below. */
Check leader_roll(NoteId subject, int32_t lost, int32_t figures_before)
{
    int32_t sixths = 6 * lost / figures_before;
    if (sixths == 0)
        return check_waived(subject, M45_SHARE_FALLEN);
    Check roll = check_at_least(subject, ONE_D6, 1 + sixths, M45_SHARE_FALLEN);
    check_detail(&roll, lost, figures_before);
    return roll;
}

/* M31 */
Decimal victory_bonus(const MedievalRules *rules, int32_t fights_won)
{
    return fights_won >= rules->victorious_wins ? fights_won * rules->bonus_per_win : 0;
}

/* M30 */
Decimal record_melee_modifier(const MedievalRules *rules, int32_t fights_won, bool demoralised)
{
    return victory_bonus(rules, fights_won) - (demoralised ? rules->demoralised_penalty : 0);
}

/* M32 */
Promotion promotion_of(const MedievalRules *rules, const ServiceRecord *record, UnitId unit)
{
    static const Grade NEXT[] = {
        [MILITIA] = RECRUIT, [RECRUIT] = REGULAR, [REGULAR] = VETERAN, [MERCENARY] = VETERAN, [VETERAN] = GUARD};
    Grade grade = record->grade;
    int32_t games = record->victorious_games + 1;
    if (record->fights_won < rules->victorious_wins)
        return (Promotion){grade, false,
                           NOTE(M31_NOT_VICTORIOUS, unit, NO_UNIT, record->fights_won, rules->victorious_wins)};
    if (record->models * 100 < record->mustered * rules->promotion_percent)
        return (Promotion){grade, false, NOTE(M32_TOO_FEW_LEFT, unit, NO_UNIT, record->models, record->mustered)};
    if (grade == GUARD)
        return (Promotion){grade, true, NOTE(M32_ALREADY_GUARD, unit, NO_UNIT)};
    if (grade == VETERAN && games < rules->guard_games)
        return (Promotion){grade, true, NOTE(M32_NOT_YET_GUARD, unit, NO_UNIT, games, rules->guard_games)};
    return (Promotion){NEXT[grade], true, NOTE(M32_PROMOTED, unit, NO_UNIT, record->models, record->mustered)};
}
