/* The tests at the end of a cycle (M11, M15 to M19), and those that the umpire calls. */
#include "systems/medieval/play/play.h"

#include <string.h>

/* M12: each loss brings one test, so old losses count only along with new ones. */
static int32_t losses_to_test(const LossWindow *window)
{
    int32_t total = 0;
    for (int32_t cycle = 0; cycle < window->count && window->lost[0] > 0; cycle++)
        total += window->lost[cycle];
    return total;
}

UnitSituation unit_situation(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    const MedievalSheet *sheet = sheet_of(battle, id);
    if (sheet->is_all_stated)
        return sheet->stated;
    return (UnitSituation){
        .stage = sheet->stage,
        .threats = sheet->threats,
        .mustered = unit->mustered,
        .shot_losses = losses_to_test(&sheet->shot_losses),
        .melee_losses = losses_to_test(&sheet->melee_losses),
        .fled_cycles = sheet->fled_cycles,
        .shaken = sheet->shaken,
        .remnant = is_remnant(rules_of(battle), unit->models, unit->mustered),
        .surrounded = sheet->surrounded,
        .safe = sheet->stage == STAGE_FLEEING && is_safe(battle, id),
        .morale = unit_morale(battle, id),
        .models = unit->models,
        .shooters = sheet->profile.armed,
        .knights_charge = sheet->threats & BIT(THREAT_KNIGHTS_CHARGE),
        .failed_before = sheet->failed_before,
    };
}

/* For the step that acts on a test: what was stated for it is then spent. */
static UnitSituation tested_situation(Battle *battle, UnitId id)
{
    MedievalSheet *sheet = sheet_of(battle, id);
    UnitSituation situation = unit_situation(battle, id);
    if (sheet->is_all_stated)
        memset(&sheet->stated, 0, sizeof sheet->stated);
    sheet->is_all_stated = false;
    return situation;
}

/* Threats are noted for all before anyone tests, so that the order of the list does not matter. */
void step_take_stock(Battle *battle, Step step)
{
    (void)step;
    match_stages_to_statuses(battle);
    for_each_unit (id, battle) {
        MedievalSheet *sheet = sheet_of(battle, id);
        bool steady = battle->units[id].status == STATUS_STEADY;
        uint32_t lasting = steady ? lasting_threats(battle, id) : 0;
        sheet->threats = sheet->new_threats | (lasting & ~sheet->faced);
        sheet->faced = lasting;
        sheet->new_threats = 0;
        sheet->surrounded = steady && is_surrounded(battle, id);
        sheet->giving_way = false;
        sheet->resisting = 0;
    }
    for_each_unit (id, battle)
        if (battle->units[id].contact_count == 1 && battle->units[id].contacts[0].face != FACE_FRONT)
            turn_to_face(battle, id);
}

/* M12: the squire of a fallen knight. */
static bool is_lone_squire(const Battle *battle, UnitId id)
{
    const MedievalSheet *sheet = sheet_of(battle, id);
    return sheet->profile.traits & BIT(MEDIEVAL_LANCE) && sheet->leader_fallen && !sheet->squire_fallen &&
           battle->units[id].models == 1 && is_engaged(&battle->units[id]);
}

/* No cycle has this step, but a game that 0.2.0 saved may have it pending. */
void step_remnants(Battle *battle, Step step)
{
    (void)battle;
    (void)step;
}

/* A quick answer for the many that have none. */
static bool may_have_cause(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    const MedievalSheet *sheet = sheet_of(battle, id);
    if (sheet->stage == STAGE_FLEEING)
        return sheet->fled_cycles > 0;
    return sheet->threats || sheet->shot_losses.lost[0] || sheet->melee_losses.lost[0] || sheet->shaken ||
           sheet->surrounded || sheet->stage == STAGE_RETREATING ||
           is_remnant(rules_of(battle), unit->models, unit->mustered);
}

bool is_due_to_test(const Battle *battle, UnitId id)
{
    if (!is_on_field(&battle->units[id]) || !may_have_cause(battle, id) || is_lone_squire(battle, id))
        return false;
    UnitSituation situation = unit_situation(battle, id);
    Check test = composure_test(rules_of(battle), &situation);
    return !check_is_waived(&test) || situation.stage == STAGE_FLEEING;
}

void take_composure_test(Battle *battle, UnitId id)
{
    UnitSituation situation = unit_situation(battle, id);
    Check test = composure_test(rules_of(battle), &situation);
    Causes causes = composure_causes(rules_of(battle), &situation, id);
    for (int32_t index = 0; index < causes.count; index++)
        tell(battle, causes.notes[index]);
    await_roll(battle, id, NO_UNIT, &test, STEP(composure_tested, id));
}

void step_composure_tests(Battle *battle, Step step)
{
    for (UnitId id = step.unit; id < battle->state->unit_count; id++) {
        if (is_due_to_test(battle, id)) {
            battle_push(battle, STEP(composure_tests, id + 1));
            take_composure_test(battle, id);
            return;
        }
    }
}

void roll_active_defence(Battle *battle, UnitId id)
{
    UnitSituation situation = unit_situation(battle, id);
    Check test = active_defence_test(rules_of(battle), &situation);
    await_roll(battle, id, NO_UNIT, &test, STEP(defence_rolled, id, .a = !check_is_waived(&test)));
}

/* M15, M19 */
static void drop_a_stage(Battle *battle, UnitId id, Stage stage, bool supported)
{
    const Unit *unit = &battle->units[id];
    MedievalSheet *sheet = sheet_of(battle, id);
    sheet->stage = stage;
    sheet->shaken = stage == STAGE_STANDING;
    sheet->temptation = TEMPTATION_NONE;
    sheet->late.kind = LATE_NONE;
    tell(battle, NOTE(sheet->shaken ? M15_HALTED : M15_GAVE_GROUND, id, NO_UNIT));
    if (stage == STAGE_RETREATING) {
        concede_fights(battle, id);
        sheet->fit_from = supported ? battle->state->turn + 1 + rules_of(battle)->recovery_cycles : 0;
    }
    if (is_engaged(unit) || unit->activity.shot)
        roll_active_defence(battle, id);
}

/* a: whether it was allowed the roll. */
void step_defence_rolled(Battle *battle, Step step)
{
    MedievalSheet *sheet = sheet_of(battle, step.unit);
    UnitSituation situation = tested_situation(battle, step.unit);
    sheet->giving_way = true;
    sheet->resisting = step.a ? figures_resisting(&situation, step.result) : 0;
    sheet->failed_before |= step.a && sheet->resisting == 0;
    tell(battle,
         NOTE(sheet->resisting ? M19_RESISTED : M19_GAVE_WAY, step.unit, NO_UNIT, sheet->resisting, situation.models));
}

/* M16, K4 */
static void end_retreat(Battle *battle, UnitId id)
{
    MedievalSheet *sheet = sheet_of(battle, id);
    sheet->stage = STAGE_STANDING;
    sheet->fit_from = 0;
    face_nearest_enemy(battle, id);
    change_heart(battle, id);
}

/* Each test ends a retreat one way or the other, so only a unit that has gone untested is left for this. */
void end_long_retreats(Battle *battle, int32_t side)
{
    for_each_of_side (id, battle, side) {
        const MedievalSheet *sheet = sheet_of(battle, id);
        if (battle->units[id].status == STATUS_STEADY && sheet->stage == STAGE_RETREATING &&
            sheet->fit_from == battle->state->turn) {
            tell(battle, NOTE(M16_REFORMED, id, NO_UNIT));
            end_retreat(battle, id);
        }
    }
}

/* M16 */
static void steady(Battle *battle, UnitId id)
{
    MedievalSheet *sheet = sheet_of(battle, id);
    if (sheet->shaken || sheet->stage == STAGE_RETREATING)
        tell(battle, NOTE(M16_STEADIED, id, NO_UNIT));
    sheet->shaken = false;
    if (sheet->stage == STAGE_RETREATING)
        end_retreat(battle, id);
}

/* M17 */
static void rally(Battle *battle, UnitId id)
{
    MedievalSheet *sheet = sheet_of(battle, id);
    sheet->stage = STAGE_STANDING;
    sheet->fled_cycles = 0;
    sheet->demoralised = true;
    set_status(battle, id, STATUS_STEADY);
    face_nearest_enemy(battle, id);
    tell(battle, NOTE(M17_RALLIED, id, NO_UNIT));
    change_heart(battle, id);
}

void act_on_test(Battle *battle, UnitId id, Reaction reaction, bool supported)
{
    switch (reaction) {
    case REACTION_UNTESTED:
    case REACTION_OBEYS:
        steady(battle, id);
        break;
    case REACTION_FIGHTS_ON:
        tell(battle, NOTE(M18_FOUGHT_ON, id, NO_UNIT));
        steady(battle, id);
        break;
    case REACTION_HALTS:
    case REACTION_RETREATS:
        drop_a_stage(battle, id, reaction == REACTION_HALTS ? STAGE_STANDING : STAGE_RETREATING, supported);
        break;
    case REACTION_FLEES:
        if (sheet_of(battle, id)->stage != STAGE_FLEEING)
            break_and_flee(battle, id);
        break;
    case REACTION_RALLIES:
        rally(battle, id);
        break;
    case REACTION_LEAVES_FIELD:
        tell(battle, NOTE(M17_LEFT_THE_FIELD, id, NO_UNIT));
        quit_the_field(battle, id, STATUS_FLED);
        break;
    case REACTION_SURRENDERS:
        tell(battle, NOTE(M18_SURRENDERED, id, NO_UNIT));
        quit_the_field(battle, id, STATUS_SURRENDERED);
        break;
    }
}

/* a: whether the umpire called it. */
void step_composure_tested(Battle *battle, Step step)
{
    UnitId id = step.unit;
    UnitSituation situation = tested_situation(battle, id);
    if (step.a)
        situation.shaken = situation.safe = true;
    Check test = composure_test(rules_of(battle), &situation);
    Reaction reaction = reaction_to(rules_of(battle), &situation, &test, step.result);
    sheet_of(battle, id)->reaction = reaction;
    act_on_test(battle, id, reaction, is_supported(rules_of(battle), &situation.morale));
}

/* What the umpire may do between orders (M15). */

enum { TEST_COMPOSURE, TEST_ENTHUSIASM };

const char *const MEDIEVAL_TEST_NAMES[] = {"composure", "enthusiasm", NULL};

/* M11: they count as melee if it is in one, and otherwise as shooting. */
void mark_medieval_losses(Battle *battle, UnitId id, int32_t figures)
{
    MedievalSheet *sheet = sheet_of(battle, id);
    lose_figures(battle, id, figures, is_engaged(&battle->units[id]) ? &sheet->melee_losses : &sheet->shot_losses);
}

void match_stages_to_statuses(Battle *battle)
{
    for_each_unit (id, battle) {
        MedievalSheet *sheet = sheet_of(battle, id);
        Status status = battle->units[id].status;
        if (status == STATUS_FLEEING) {
            sheet->stage = STAGE_FLEEING;
        } else if (status == STATUS_STEADY && sheet->stage == STAGE_FLEEING) {
            sheet->stage = STAGE_STANDING;
            sheet->fled_cycles = 0;
        }
    }
}

/* His test needs no cause, nor a fleeing unit's safety. For a unit in flight, either test is a chance to rally. */
void call_medieval_test(Battle *battle, UnitId id, int32_t test)
{
    if (!is_on_field(&battle->units[id])) {
        tell(battle, NOTE(H6_NOT_ON_FIELD, id, NO_UNIT));
        return;
    }
    match_stages_to_statuses(battle);
    if (test == TEST_COMPOSURE || battle->units[id].status == STATUS_FLEEING) {
        UnitSituation situation = unit_situation(battle, id);
        situation.shaken = situation.safe = true;
        Check check = composure_test(rules_of(battle), &situation);
        await_roll(battle, id, NO_UNIT, &check, STEP(composure_tested, id, .a = true));
        return;
    }
    Morale morale = unit_morale(battle, id);
    Check check = enthusiasm_test(rules_of(battle), &morale);
    await_roll(battle, id, NO_UNIT, &check, STEP(enthusiasm_called, id));
}
