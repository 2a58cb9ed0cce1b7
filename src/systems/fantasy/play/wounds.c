/* From hits to casualties (F30), and what a unit's death does to its army (F11). */
#include "systems/fantasy/play/play.h"

#include <string.h>

/* F11: if its profile is the general's or the ruler's, he has fallen. */
static void mourn(Battle *battle, UnitId id)
{
    int32_t side = battle->units[id].side;
    Fallen fallen = rank_of(&sheet_of(battle, id)->profile);
    if (fallen <= state_of(battle)->fallen[side])
        return;
    state_of(battle)->fallen[side] = fallen;
    tell(battle, NOTE(fallen == FALLEN_RULER ? F11_RULER_FELL : F11_GENERAL_FELL, id, NO_UNIT, side));
}

/* The greatest whose death a unit shows: its own, or that of the rider whom it has outlived (X4). */
static Fallen fall_shown_by(const Battle *battle, UnitId id)
{
    Fallen now = rank_of(&sheet_of(battle, id)->profile);
    const FantasySheet *mustered = id < battle->scenario->listing_count ? battle->scenario->listings[id].sheet : NULL;
    Fallen listed = mustered ? rank_of(&mustered->profile) : now;
    return listed > now ? listed : battle->units[id].status == STATUS_DESTROYED ? now : FALLEN_NONE;
}

void forget_unseen_falls(Battle *copy, int32_t side, void *const settings[SIDES])
{
    (void)settings;
    Fallen seen = FALLEN_NONE;
    for_each_unit (id, copy)
        if (copy->units[id].side != side && view_knows((View){copy, side}, id) && fall_shown_by(copy, id) > seen)
            seen = fall_shown_by(copy, id);
    if (seen < state_of(copy)->fallen[!side])
        state_of(copy)->fallen[!side] = seen;
}

void destroy(Battle *battle, UnitId id)
{
    Unit *unit = &battle->units[id];
    UnitId host = unit->host;
    tell(battle, NOTE(F30_DESTROYED, id, NO_UNIT));
    mourn(battle, id);
    if (host != NO_UNIT)
        leave_regiment(battle, id, &unit->box);

    /* Its characters outlive it, and need its ground to stand on. */
    Status status = unit->status;
    unit->status = STATUS_DESTROYED;
    for_each_guest (guest, battle, id)
        turn_out(battle, guest);
    unit->status = status;
    set_status(battle, id, STATUS_DESTROYED);
    if (host == NO_UNIT)
        alarm_friends(battle, id);
}

/* X4: a model with a monstrous mount is lost only when both are dead. */
void lose_wounds(Battle *battle, UnitId id, Half half, int32_t wounds)
{
    if (wounds <= 0)
        return;
    Unit *unit = &battle->units[id];
    FantasySheet *sheet = sheet_of(battle, id);
    int32_t before = unit->models;
    *(half == HALF_MOUNT ? &sheet->mount_wounds : &sheet->wounds) -= wounds;
    unit->models = greater(living_riders(sheet), sheet->mount_wounds > 0 ? living_mounts(sheet) : 0);
    if (unit->models < before)
        tell(battle, NOTE(F30_CASUALTIES, id, NO_UNIT, before - unit->models, unit->models));
    else if (half == HALF_MOUNT)
        tell(battle, NOTE(X4_MOUNT_WOUNDED, id, NO_UNIT, wounds, sheet->mount_wounds));
    else
        tell(battle, NOTE(F30_WOUNDED, id, NO_UNIT, wounds, unit->models));
}

int32_t take_wounds(Battle *battle, UnitId id, int32_t wounds)
{
    int32_t riders = lesser(wounds, sheet_of(battle, id)->wounds);
    int32_t mounts = lesser(wounds - riders, sheet_of(battle, id)->mount_wounds);
    lose_wounds(battle, id, HALF_RIDER, riders);
    lose_wounds(battle, id, HALF_MOUNT, mounts);
    return riders + mounts;
}

void count_losses(Battle *battle, UnitId id, UnitId attacker, int32_t models_before)
{
    if (battle->units[id].models == 0) {
        destroy(battle, id);
        return;
    }
    part_from_the_slain(battle, id);
    ThisTurn *passing = &sheet_of(battle, id)->passing;
    passing->models_shot += models_before - battle->units[id].models;
    if (losses_bring_panic(rules_of(battle), passing->models_shot, battle->units[id].models + passing->models_shot))
        expect_panic(battle, id, PANIC_LOSSES, attacker); /* F17 */
}

/* In melee the dead are cleared only when the round ends, since they may still be striking together. */
static void suffer(Battle *battle, UnitId attacker, UnitId id, bool on_mount, int32_t wounds)
{
    FantasyState *state = state_of(battle);
    int32_t models = battle->units[id].models;
    lose_wounds(battle, id, on_mount ? HALF_MOUNT : HALF_RIDER, wounds);
    if (state->blow.shot)
        count_losses(battle, id, attacker, models);
    else
        state->melee.dealt[battle->units[attacker].side] += wounds;
}

static int32_t wounds_left(const Battle *battle, UnitId id, bool of_mount)
{
    return of_mount ? sheet_of(battle, id)->mount_wounds : sheet_of(battle, id)->wounds;
}

/* K6: what a guard can take for its ward, keeping one model. */
static int32_t wounds_to_spare(const Battle *battle, UnitId guard)
{
    return greater(sheet_of(battle, guard)->wounds - sheet_of(battle, guard)->profile.wounds, 0);
}

static void inflict(Battle *battle, UnitId attacker, UnitId target, int32_t wounds)
{
    bool at_mount = state_of(battle)->blow.at_mount;
    UnitId guard = casualty_bearer(battle, target);
    if (guard != target) {
        int32_t borne = lesser(wounds, wounds_to_spare(battle, guard));
        tell(battle, NOTE(K6_TOOK_THE_BLOW, guard, target, borne));
        suffer(battle, attacker, guard, false, borne);
        wounds -= borne;
    }
    suffer(battle, attacker, target, at_mount, lesser(wounds, wounds_left(battle, target, at_mount)));
}

static void roll_on(Battle *battle, UnitId attacker, UnitId target)
{
    Blow *blow = &state_of(battle)->blow;
    Check check;
    if (attack_next(&blow->attack, &blow->progress, &check)) {
        bool saves = target_rolls(blow->progress.step);
        await_roll(battle, saves ? target : attacker, saves ? NO_UNIT : target, &check, STEP(harm, attacker, target));
        return;
    }
    state_of(battle)->happened.misfired |= blow->progress.misfired;
    state_of(battle)->happened.shot |= blow->shot && !blow->progress.misfired;
    if (blow->progress.misfired)
        tell(battle, NOTE(X6_MISFIRED, attacker, NO_UNIT));
    else if (blow->progress.wounds_left < blow->wounds)
        inflict(battle, attacker, target, blow->wounds - blow->progress.wounds_left);
    memset(blow, 0, sizeof *blow);
}

void step_harm(Battle *battle, Step step)
{
    Blow *blow = &state_of(battle)->blow;
    attack_apply(&blow->attack, &blow->progress, step.result);
    roll_on(battle, step.unit, step.other);
}

/* What no roll of the attack will show. */
static void introduce_attack(const Battle *battle, UnitId attacker, UnitId target)
{
    const Blow *blow = &state_of(battle)->blow;
    const Attack *attack = &blow->attack;
    if (attacker != NO_UNIT && has_monstrous_mount(&sheet_of(battle, target)->profile))
        tell(battle, NOTE(blow->at_mount ? X4_AIMED_AT_MOUNT : X4_AIMED_AT_RIDER, attacker, target));
    if (attack_multiplies_hits(attack) && attack->hits.dice.count == 0)
        tell(battle, NOTE(X6_HITS, attacker, target, attack->hits.fixed));
    if (attack_multiplies_wounds(attack) && attack->damage.dice.count == 0)
        tell(battle, NOTE(X6_DAMAGE, attacker, target, attack->damage.fixed));
}

void launch_attack(Battle *battle, UnitId attacker, const Victim *victim, bool shot)
{
    Blow *blow = &state_of(battle)->blow;
    UnitId guard = casualty_bearer(battle, victim->id);
    int32_t each = blow->attack.model_wounds;
    blow->shot = shot;
    blow->at_mount = victim->is_mount;
    blow->wounds = wounds_left(battle, victim->id, victim->is_mount);
    if (blow->wounds == 0) {
        memset(blow, 0, sizeof *blow);
        return;
    }
    if (guard != victim->id)
        blow->wounds += divide_up(wounds_to_spare(battle, guard), each) * each;
    blow->progress.wounds_left = blow->wounds;
    if (battle->listener.hear)
        introduce_attack(battle, attacker, victim->id);
    roll_on(battle, attacker, victim->id);
}

/* X4 on the field: a rider and a monstrous mount, who are struck and who die apart. */

const Profile *mount_of(const Battle *battle, UnitId id, Profile *mount)
{
    const Profile *rider = &sheet_of(battle, id)->profile;
    if (!rider->has_mount)
        return NULL;
    mount_profile(rules_of(battle), rider, mount);
    return mount;
}

int32_t living_riders(const FantasySheet *sheet)
{
    return models_with(&sheet->profile, sheet->wounds);
}

int32_t living_mounts(const FantasySheet *sheet)
{
    const Profile *profile = &sheet->profile;
    return has_monstrous_mount(profile) ? divide_up(sheet->mount_wounds, profile->mount.wounds) : living_riders(sheet);
}

void choose_half(const Battle *battle, UnitId attacker, int32_t strength, Victim *victim)
{
    const FantasySheet *sheet = sheet_of(battle, victim->id);
    victim->is_mount = false;
    if (!has_monstrous_mount(&sheet->profile))
        return;
    Fighter rider = rider_alone(&victim->part);
    Fighter mount = mount_alone(&victim->part, mount_of(battle, victim->id, &victim->mount));
    Half aim = attacker == NO_UNIT ? HALF_WEAKER : sheet_of(battle, attacker)->aim;
    /* Blows that fall together are all aimed before any lands. */
    bool in_melee = victim->part.circumstances.attack == ATTACK_MELEE && sheet->passing.fought;
    if ((in_melee ? sheet->fighting.standing : sheet->wounds) == 0)
        aim = HALF_MOUNT;
    else if ((in_melee ? sheet->fighting.mounts_standing : sheet->mount_wounds) == 0)
        aim = HALF_RIDER;
    victim->is_mount = aim != HALF_WEAKER ? aim == HALF_MOUNT
                                          : harm_chance(strength, &mount) * sheet->wounds >
                                                harm_chance(strength, &rider) * sheet->mount_wounds;
    victim->part = victim->is_mount ? mount : rider;
}

static void lose_riders(Battle *battle, UnitId id)
{
    FantasySheet *sheet = sheet_of(battle, id);
    Profile mount;
    tell(battle, NOTE(X4_RIDER_SLAIN, id, NO_UNIT));
    mourn(battle, id);
    mount_profile(rules_of(battle), &sheet->profile, &mount);
    sheet->profile = mount;
    sheet->traits = mount.traits & ~(sheet->calmed ? BIT(FRENZY) : 0);
    sheet->listed = mount.traits;
    sheet->wounds = sheet->mount_wounds;
    share_traits(battle, id);
    if (battle->units[id].host != NO_UNIT)
        turn_out(battle, id);
}

void part_from_the_slain(Battle *battle, UnitId id)
{
    FantasySheet *sheet = sheet_of(battle, id);
    if (!has_monstrous_mount(&sheet->profile) || (sheet->wounds == 0) == (sheet->mount_wounds == 0))
        return;
    if (sheet->wounds == 0) {
        lose_riders(battle, id);
    } else {
        tell(battle, NOTE(X4_MOUNT_SLAIN, id, NO_UNIT));
        sheet->profile.has_mount = false;
        sheet->profile.fly = 0;
    }
    sheet->mount_wounds = 0;
    refit(battle, id);
}
