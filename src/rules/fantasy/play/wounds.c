/* From hits to casualties (F30), and what a unit's death does to its army (F11). */
#include "rules/fantasy/play/play.h"

static void mourn(Battle *battle, UnitId id)
{
    int32_t side = battle->units[id].side;
    Traits traits = sheet_of(battle, id)->profile.traits;
    Fallen fallen = traits & BIT(RULER) ? FALLEN_RULER : traits & BIT(GENERAL) ? FALLEN_GENERAL : FALLEN_NONE;
    if (fallen <= state_of(battle)->fallen[side])
        return;
    state_of(battle)->fallen[side] = fallen;
    tell(battle, NOTE(fallen == FALLEN_RULER ? F11_RULER_FELL : F11_GENERAL_FELL, id, NO_UNIT, side));
}

void destroy(Battle *battle, UnitId id)
{
    Unit *unit = &battle->units[id];
    UnitId host = unit->host;
    tell(battle, NOTE(F30_DESTROYED, id, NO_UNIT));
    mourn(battle, id);
    if (host != NO_UNIT) {
        leave_host(battle, id, &unit->box);
        share_traits(battle, host);
    }

    /* Its characters outlive it, and need its ground to stand on. */
    Status status = unit->status;
    unit->status = STATUS_DESTROYED;
    strand_guests(battle, id);
    unit->status = status;
    set_status(battle, id, STATUS_DESTROYED);
    if (host == NO_UNIT)
        alarm_friends(battle, id);
}

void lose_wounds(Battle *battle, UnitId id, int32_t wounds)
{
    Unit *unit = &battle->units[id];
    Sheet *sheet = sheet_of(battle, id);
    sheet->wounds -= wounds;
    int32_t killed = unit->models - models_with(&sheet->profile, sheet->wounds);
    unit->models -= killed;
    if (wounds > 0)
        tell(battle,
             NOTE(killed > 0 ? F30_CASUALTIES : F30_WOUNDED, id, NO_UNIT, killed > 0 ? killed : wounds, unit->models));
}

/* F17 */
static void count_shot(Battle *battle, UnitId id, UnitId shooter, int32_t killed)
{
    Passing *passing = &sheet_of(battle, id)->passing;
    passing->models_shot += killed;
    if (losses_bring_panic(rules_of(battle), passing->models_shot, battle->units[id].models + passing->models_shot))
        expect_panic(battle, id, PANIC_LOSSES, shooter);
}

static void suffer(Battle *battle, UnitId attacker, UnitId id, int32_t wounds)
{
    FantasyState *state = state_of(battle);
    int32_t models = battle->units[id].models;
    lose_wounds(battle, id, wounds);
    if (!state->blow.shot)
        state->melee.dealt[battle->units[attacker].side] += wounds;
    else if (battle->units[id].models == 0)
        destroy(battle, id);
    else
        count_shot(battle, id, attacker, models - battle->units[id].models);
}

/* In melee the dead are cleared only when the round ends, since they may still be striking together. */
static void inflict(Battle *battle, UnitId attacker, UnitId target, int32_t wounds)
{
    UnitId guard = casualty_bearer(battle, target);
    if (guard != target) {
        const Sheet *sheet = sheet_of(battle, guard);
        int32_t borne = lesser(wounds, sheet->wounds - sheet->profile.wounds);
        tell(battle, NOTE(K6_TOOK_THE_BLOW, guard, target, borne));
        suffer(battle, attacker, guard, borne);
        wounds -= borne;
    }
    suffer(battle, attacker, target, lesser(wounds, sheet_of(battle, target)->wounds));
}

/* a: the stage; result: the hits that have come so far. */
void step_harm(Battle *battle, Step step)
{
    const Profile *profile = &sheet_of(battle, step.other)->profile;
    Harm stage = (Harm)step.a;
    if (step.result == 0)
        return;
    stage += stage == HARM_SAVE && !profile->save;
    stage += stage == HARM_WARD && !profile->ward;
    if (stage == HARM_DONE) {
        inflict(battle, step.unit, step.other, step.result);
        return;
    }
    Fighter target = fighter_of(battle, step.other);
    Check check = harm_roll(stage, state_of(battle)->blow.strength, &target, step.result);
    bool attacker_rolls = stage == HARM_WOUND;
    await_roll(battle, attacker_rolls ? step.unit : step.other, attacker_rolls ? step.other : NO_UNIT, &check,
               STEP(harm_rolled, step.unit, step.other, (int32_t)stage, step.result));
}

void step_harm_rolled(Battle *battle, Step step)
{
    step_harm(battle,
              STEP(harm, step.unit, step.other, step.a + 1, .result = hits_after((Harm)step.a, step.b, step.result)));
}
