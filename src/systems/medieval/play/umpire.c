/* What the umpire may do between orders (M15). */
#include "systems/medieval/play/play.h"

enum { TEST_COMPOSURE, TEST_ENTHUSIASM };

const char *const MEDIEVAL_TEST_NAMES[] = {"composure", "enthusiasm", NULL};

/* M11: they count as melee if it is in one, and otherwise as shooting. */
void mark_medieval_losses(Battle *battle, UnitId id, int32_t figures)
{
    MedievalSheet *sheet = sheet_of(battle, id);
    lose_figures(battle, id, figures, is_engaged(&battle->units[id]) ? &sheet->cut : &sheet->shot);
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

/* For a unit in flight, either test is a chance to rally. */
void call_medieval_test(Battle *battle, UnitId id, int32_t test)
{
    if (!is_on_field(&battle->units[id])) {
        tell(battle, NOTE(H6_NOT_ON_FIELD, id, NO_UNIT));
        return;
    }
    match_stages_to_statuses(battle);
    if (test == TEST_COMPOSURE || battle->units[id].status == STATUS_FLEEING) {
        call_composure_test(battle, id);
        return;
    }
    Resolve resolve = resolve_of(battle, id);
    Check check = enthusiasm_test(rules_of(battle), &resolve);
    await_roll(battle, id, NO_UNIT, &check, STEP(enthusiasm_called, id));
}

void step_enthusiasm_called(Battle *battle, Step step)
{
    MedievalSheet *sheet = sheet_of(battle, step.unit);
    if (step.result) {
        come_to_order(battle, step.unit);
        return;
    }
    sheet->lure = sheet->lure == LURE_NONE ? LURE_VALOUR : sheet->lure;
    tell(battle, NOTE(M20_CARRIED_AWAY, step.unit, NO_UNIT));
    if (has_ground(battle->ruleset) && is_ready_to_move(battle, step.unit))
        seek_battle(battle, step.unit);
}
