/* Melee (M42), pursuit (M44) and shooting (M43). In melee the fallen still strike, until every pair has rolled. */
#include "engine/battle/sight.h"
#include "engine/battle/vantage.h"
#include "engine/field/sight.h"
#include "systems/medieval/play/play.h"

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
        add_to_score(&roll, unit->vantage.wall ? rules->wall_bonus : rules->fieldworks_bonus, unit->shelter);
    if (unit->vantage.uphill)
        add_to_score(&roll, rules->uphill_bonus, H17_HIGHER_GROUND);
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

static bool is_charging(const Contact *contact)
{
    return contact->rounds == 0 && contact->marks & MARK_CHARGING;
}

static NoteId shelter_of(const Battle *battle, UnitId id, const Contact *contact)
{
    const Area *obstacle = obstacle_before(battle, &battle->units[id].box, battle->units[contact->enemy].box.centre);
    bool is_built = obstacle ? obstacle->kind == TERRAIN_FIELDWORKS || obstacle->kind == TERRAIN_FORTIFICATION
                             : contact->marks & MARK_FIELDWORKS;
    return contact->vantage.wall ? H18_ON_WALL : is_built ? M42_BEHIND_FIELDWORKS : H18_BEHIND_OBSTACLE;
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
                         stands_on_bad_ground(battle, id),
                         contact->vantage};
    fighter.troops.first_round = contact->rounds == 0;
    fighter.troops.charging = is_charging(contact);
    fighter.troops.fieldworks = contact->vantage.obstacle ||
                                (!(contact->marks & MARK_ATTACKER) && is_behind_fieldworks(battle, id, contact->enemy));
    if (fighter.troops.fieldworks)
        fighter.shelter = shelter_of(battle, id, contact);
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

/* The figures that it has to lose, times those that it kills for each point of a margin. */
static int64_t weight_of_numbers(const MedievalRules *rules, const Unit *unit, int32_t enemies)
{
    int32_t fighting = lesser(divide_up(unit->models, enemies), front_of(rules, unit->models));
    return (int64_t)unit->models * divide_up(fighting, rules->figures_per_kill);
}

/* As points of the melee roll. An enemy who is fighting already must share his figures. */
static Decimal worth_of_numbers(const MedievalRules *rules, const Unit *unit, const Unit *enemy)
{
    enum { AT_MOST = 3 * ONE };
    int64_t ours = weight_of_numbers(rules, unit, 1);
    int64_t theirs = weight_of_numbers(rules, enemy, enemy->contact_count + 1);
    return (Decimal)(AT_MOST * (ours - theirs) / (ours + theirs + 1));
}

Decimal medieval_prospect(const Battle *battle, UnitId id, UnitId enemy_id, Face face)
{
    Vantage vantages[2];
    vantages_of_charge(battle, id, enemy_id, face, vantages);
    Contact charge = {enemy_id, .marks = MARK_ATTACKER | MARK_CHARGING, .vantage = vantages[0]};
    Combatant unit = combatant(battle, id, &charge, face);
    Combatant enemy = combatant(battle, enemy_id, &(Contact){id, .vantage = vantages[1]}, FACE_FRONT);
    enemy.troops.charging = enemy.troops.arm != ARM_FOOT && face == FACE_FRONT && is_free(&battle->units[enemy_id]);
    Check ours = melee_roll(rules_of(battle), &unit, &enemy);
    Check theirs = melee_roll(rules_of(battle), &enemy, &unit);
    return melee_score(&ours, ours.modifier) - melee_score(&theirs, theirs.modifier) +
           worth_of_numbers(rules_of(battle), &battle->units[id], &battle->units[enemy_id]);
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

/* M42 */
int32_t kills_by_margin(const MedievalRules *rules, const Combatant *winner, const Combatant *loser, Decimal margin)
{
    int32_t front =
        troops_stat(MEDIEVAL_FRONT, front_of(rules, winner->figures), &winner->troops, &loser->troops, NULL);
    int32_t points = clamped(margin / ONE, 1, rules->greatest_margin);
    int32_t kills = points * divide_up(clamped(front, 1, winner->figures), rules->figures_per_kill);
    return lesser(kills, lesser(winner->figures, divide_up(loser->figures * rules->greatest_loss_percent, 100)));
}

int32_t kills_for_margin(const Battle *battle, UnitId id, UnitId loser_id, Decimal margin)
{
    Combatant winner = combatant_against(battle, id, loser_id);
    Combatant loser = combatant_against(battle, loser_id, id);
    return kills_made_by(battle, id, kills_by_margin(rules_of(battle), &winner, &loser, margin));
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

/* M44 */
Check pursuit_blows(const MedievalRules *rules, const Troops *unit, int32_t figures, const Troops *prey)
{
    bool rides = unit->arm != ARM_FOOT && prey->arm == ARM_FOOT;
    int32_t dice = divide_up(lesser(figures, front_of(rules, figures)), rules->figures_per_die);
    Check roll = check_at_least(M44_CUTTING_DOWN, D6S(dice), rides ? rules->ride_down : rules->cut_down,
                                rides ? M44_RIDING_DOWN : M44_BACKS_TURNED);
    check_limit(&roll, 2, 6);
    troops_alter(&roll, BIT(AT_PURSUIT), unit, prey);
    return roll;
}

void strike_at_backs(Battle *battle, UnitId id, UnitId prey_id)
{
    Troops unit = troops_of(battle, id);
    Troops prey = troops_of(battle, prey_id);
    Check roll = pursuit_blows(rules_of(battle), &unit, battle->units[id].models, &prey);
    roll.dice.count = lesser(roll.dice.count, battle->units[prey_id].models);
    await_roll(battle, id, prey_id, &roll, STEP(cut_down, prey_id));
}

/* Shooting (M43). */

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

NoteId why_no_volley(const Battle *battle, UnitId id, UnitId target)
{
    const Unit *unit = &battle->units[id];
    const MedievalSheet *sheet = sheet_of(battle, id);
    if (is_engaged(unit) || is_engaged(&battle->units[target]))
        return M43_MELEE;
    if (unit->build.range == 0)
        return sheet->profile.armed ? M43_NO_VOLLEYS : M43_UNARMED;
    if (unit->activity.shot)
        return M43_HAS_SHOT;
    if (sheet->temptation != TEMPTATION_NONE)
        return M20_DEAF_TO_ORDERS;
    if (figures_shooting(battle, id) == 0)
        return sheet->shaken ? M16_TOO_SHAKEN : M16_IN_RETREAT;
    return unit->activity.pace > medieval_shooting_pace(battle, id) ? M43_HAS_MOVED : NO_NOTE;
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

/* Only armour takes a shot beyond 6. */
static void add_armour(Check *roll, const MedievalRules *rules, MissileKind weapon, Weight target)
{
    int32_t armour = target == WEIGHT_KNIGHTS ? rules->knights_armour
                     : target == WEIGHT_HEAVY ? rules->heavy_armour
                                              : 0;
    int32_t pierced = weapon == MISSILE_OTHER ? lesser(rules->piercing, armour) : 0;
    check_modify(roll, -armour, M43_ARMOUR);
    check_modify(roll, pierced, M43_PIERCING);
    check_limit(roll, 2, 6 + armour - pierced);
    roll->follow_up = armour > pierced;
}

Check volley_roll(const MedievalRules *rules, const Troops *unit, int32_t figures, MissileKind weapon,
                  const Troops *enemy, Cover cover)
{
    bool light = enemy->weight == WEIGHT_LIGHT;
    int32_t per_die = rules->figures_per_die * (cover == COVER_NONE ? 1 : 2);
    Check roll = check_at_least(M43_VOLLEY, D6S(divide_up(figures, per_die)),
                                light ? rules->kill_light : rules->kill_others, light ? M43_AT_LIGHT : M43_AT_OTHERS);
    if (cover != COVER_NONE)
        check_remark(&roll, M43_COVER);
    add_armour(&roll, rules, weapon, enemy->weight);
    troops_alter(&roll, BIT(AT_SHOOT), unit, enemy);
    return roll;
}

static Check volley_through(const Battle *battle, UnitId id, UnitId target, Cover cover)
{
    Troops unit = troops_of(battle, id);
    Troops enemy = troops_of(battle, target);
    return volley_roll(rules_of(battle), &unit, figures_shooting(battle, id), sheet_of(battle, id)->profile.weapon.kind,
                       &enemy, cover);
}

static Cover cover_against(const Battle *battle, UnitId id, UnitId target)
{
    return cover_from(&battle->field, &battle->units[target].box, battle->units[id].box.centre,
                      from_inches(battle, ONE));
}

Decimal volley_worth(const Battle *battle, const Order *order)
{
    const Unit *target = &battle->units[order->target];
    Check roll = volley_through(battle, order->unit, order->target, cover_against(battle, order->unit, order->target));
    double kills = roll.dice.count * check_chance(&roll);
    return (Decimal)((kills < target->models ? kills : target->models) * target->points / target->mustered);
}

Note supply_after_volley(const Battle *battle, UnitId id)
{
    int32_t left = volleys_left(battle, id);
    return NOTE(left == ENDLESS_VOLLEYS ? NO_NOTE
                : left > 1              ? M43_VOLLEYS_LEFT
                                        : M43_LAST_VOLLEY,
                id, NO_UNIT, left - 1);
}

/* With no range, it is no longer a shooter to anyone. */
static void spend_volley(Battle *battle, UnitId id)
{
    Note supply = supply_after_volley(battle, id);
    battle->units[id].activity.shot = true;
    if (supply.id == NO_NOTE)
        return;
    tell(battle, supply);
    sheet_of(battle, id)->volleys_shot++;
    if (supply.id == M43_LAST_VOLLEY) {
        battle->units[id].build.range = 0;
        give_up_spade(battle, id);
    }
}

void shoot_through(Battle *battle, UnitId id, UnitId target, Cover cover)
{
    Check roll = volley_through(battle, id, target, cover);
    spend_volley(battle, id);
    await_roll(battle, id, target, &roll, STEP(volley_fell, target));
}

void shoot_on_field(Battle *battle, UnitId id, UnitId target)
{
    tell(battle, NOTE(M43_SHOT_AT, id, target, gap_between(battle, id, target)));
    shoot_through(battle, id, target, cover_against(battle, id, target));
}
