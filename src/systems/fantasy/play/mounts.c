/* X4 on the field: a rider and a monstrous mount, who are struck and who die apart. */
#include "systems/fantasy/mount.h"
#include "systems/fantasy/play/play.h"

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
    UnitId host = battle->units[id].host;
    Profile mount;
    tell(battle, NOTE(X4_RIDER_SLAIN, id, NO_UNIT));
    mourn(battle, id);
    mount_profile(rules_of(battle), &sheet->profile, &mount);
    sheet->profile = mount;
    sheet->traits = mount.traits & ~(sheet->calmed ? BIT(FRENZY) : 0);
    sheet->listed = mount.traits;
    sheet->wounds = sheet->mount_wounds;
    share_traits(battle, id);
    if (host != NO_UNIT) {
        turn_out(battle, id);
        share_traits(battle, host);
    }
}

static void lose_mounts(Battle *battle, UnitId id)
{
    Profile *profile = &sheet_of(battle, id)->profile;
    tell(battle, NOTE(X4_MOUNT_SLAIN, id, NO_UNIT));
    profile->has_mount = false;
    profile->fly = 0;
}

void part_from_the_slain(Battle *battle, UnitId id)
{
    FantasySheet *sheet = sheet_of(battle, id);
    if (!has_monstrous_mount(&sheet->profile) || (sheet->wounds == 0) == (sheet->mount_wounds == 0))
        return;
    (sheet->wounds == 0 ? lose_riders : lose_mounts)(battle, id);
    sheet->mount_wounds = 0;
    refit(battle, id);
}
