/* What an umpire may do to a unit, with all that the rules then make of it. */
#include "systems/fantasy/play/play.h"

enum { CALL_PANIC, CALL_BREAK, CALL_RALLY };
const char *const FANTASY_TEST_NAMES[] = {"panic", "break", "rally", NULL};

void take_fantasy_losses(Battle *battle, UnitId id, int32_t models)
{
    const FantasySheet *sheet = sheet_of(battle, id);
    int32_t before = battle->units[id].models;
    int32_t left = before - models;
    lose_wounds(battle, id, greater(sheet->wounds - left * sheet->profile.wounds, 0));
    wound_mount(battle, id, greater(sheet->mount_wounds - left * sheet->profile.mount.wounds, 0));
    count_losses(battle, id, NO_UNIT, before);
    battle_push(battle, STEP(panics, 0));
}

void take_fantasy_hits(Battle *battle, UnitId id, int32_t hits, int32_t strength)
{
    Victim victim = {id, fighter_of(battle, id)};
    choose_half(battle, NO_UNIT, strength, &victim);
    state_of(battle)->blow.attack = stray_attack(hits, strength, &victim.part);
    battle_push(battle, STEP(panics, 0));
    launch_attack(battle, NO_UNIT, &victim, true);
}

/* F8: a character's test is his regiment's. */
void call_fantasy_test(Battle *battle, UnitId id, int32_t test)
{
    const FantasyRules *rules = rules_of(battle);
    id = unit_body(battle, id);
    const Unit *body = &battle->units[id];
    Fighter unit = fighter_of(battle, id);
    UnitId enemy_id = is_engaged(body) ? body->contacts[0].enemy : NO_UNIT;
    if (test == CALL_PANIC) {
        Check check = panic_test(rules, &unit, PANIC_FRIEND);
        await_roll(battle, id, NO_UNIT, &check, STEP(panic_tested, id, enemy_id));
    } else if (test == CALL_BREAK) {
        static const Profile NOBODY;
        Fighter enemy = enemy_id != NO_UNIT ? with_its_terrors(battle, enemy_id) : (Fighter){&NOBODY};
        unit.near_banner = is_near_banner(battle, id);
        Check check = break_test(rules, &unit, &enemy, (Round){0});
        await_roll(battle, id, enemy_id, &check, STEP(called_break_tested, id, enemy_id));
    } else if (body->status == STATUS_FLEEING) {
        test_rally(battle, id);
    } else {
        tell_check(battle, id, NO_UNIT, (const Check[]){check_waived(F15_RALLY_TEST, F15_NOT_FLEEING)});
    }
}

void step_called_break_tested(Battle *battle, Step step)
{
    if (step.result)
        return;
    break_unit(battle, step.unit);
    battle_push(battle, STEP(panics, 0));
    put_to_flight(battle, step.unit, step.other);
}
