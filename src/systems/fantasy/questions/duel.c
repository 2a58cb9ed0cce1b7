#include "systems/fantasy/questions/duel.h"

#include "systems/fantasy/mount.h"
#include "systems/fantasy/muster.h"
#include "systems/fantasy/psychology.h"

static void draw_up(Duel *duel, UnitId side, const UnitFacts *own, const UnitFacts *enemy)
{
    const Fighter *unit = &duel->fighters[side];
    const Profile *profile = unit->profile;
    int32_t *priorities = duel->priorities[side];
    duel->riders[side] = rider_alone(unit);
    priorities[STRIKER_IMPACT] = striker_priority(unit, STRIKER_IMPACT, duel->stances[side]);
    priorities[STRIKER_RIDER] = strike_priority(&duel->riders[side], duel->stances[side]);
    priorities[STRIKER_MOUNT] = NEVER_STRIKES;
    duel->full_wounds[side] = wounds_stated(own, false) + wounds_stated(own, true);
    if (profile->has_mount) {
        duel->mounts[side] = mount_alone(unit, &own->mount);
        priorities[STRIKER_MOUNT] = strike_priority(&duel->mounts[side], duel->stances[side]);
    }
    if (has_monstrous_mount(profile)) {
        duel->mount_first[side] = enemy->aim == AIM_MOUNT;
        duel->reserve[side] = wounds_stated(own, !duel->mount_first[side]);
    }
}

Duel duel_round(const FantasyRules *rules, const MeleeFacts *facts, bool first_round)
{
    const Opponents *opponents = &facts->opponents;
    Approach approach = facts->rear ? FROM_REAR : facts->flank ? FROM_FLANK : FROM_FRONT;
    Duel duel = {
        .rules = rules,
        .opponents = opponents,
        .fighters = {fighter_from(&opponents->unit), fighter_from(&opponents->enemy)},
        .stances = {{.first_round = first_round, .charged = facts->charged && !facts->blundered},
                    {.first_round = first_round,
                     .caught_running = (facts->charged || facts->blundered) && facts->enemy_ran,
                     .struck_from = first_round ? approach : FROM_FRONT}},
    };
    duel.stances[THE_UNIT].blundered =
        facts->blundered && blunder_strikes_last(&duel.fighters[THE_ENEMY], approach, facts->enemy_ran);
    engage(&duel.fighters[THE_UNIT], duel.stances[THE_UNIT], &duel.fighters[THE_ENEMY], duel.stances[THE_ENEMY]);
    draw_up(&duel, THE_UNIT, &opponents->unit, &opponents->enemy);
    draw_up(&duel, THE_ENEMY, &opponents->enemy, &opponents->unit);
    return duel;
}

bool duel_is_simple(const Duel *duel)
{
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++)
        if (duel->priorities[side][STRIKER_IMPACT] != NEVER_STRIKES ||
            duel->priorities[side][STRIKER_MOUNT] != NEVER_STRIKES)
            return false;
    return true;
}

int32_t duel_next_priority(const Duel *duel, int32_t priority)
{
    int32_t next = NEVER_STRIKES;
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++)
        for (Striker striker = STRIKER_IMPACT; striker < STRIKERS; striker++)
            if (duel->priorities[side][striker] < priority)
                next = greater(next, duel->priorities[side][striker]);
    return next;
}

/* The riders, or the mounts, that are alive. */
static int32_t living(const Duel *duel, UnitId side, bool mounts, int32_t wounds_left)
{
    int32_t reserve = duel->reserve[side];
    if (reserve == 0)
        return models_with(duel->fighters[side].profile, wounds_left);
    int32_t wounds =
        mounts == duel->mount_first[side] ? greater(wounds_left - reserve, 0) : lesser(wounds_left, reserve);
    return models_with((mounts ? duel->mounts : duel->riders)[side].profile, wounds);
}

Fighter duellist(const Duel *duel, UnitId side, int32_t wounds_left)
{
    bool mounts_last = !duel->mount_first[side];
    const Fighter *last_half = mounts_last ? duel->mounts : duel->riders;
    Fighter fighter = (duel_is_halved(duel, side, wounds_left) ? last_half : duel->fighters)[side];
    if (mounts_last && duel_is_halved(duel, side, wounds_left)) {
        /* F7, F11: a commander's banner falls with him, though his mount fights on. */
        Fallen rank = rank_of(duel->fighters[side].profile);
        fighter.fallen = rank > fighter.fallen ? rank : fighter.fallen;
        fighter.near_banner = (side == THE_UNIT ? &duel->opponents->unit : &duel->opponents->enemy)->near_banner;
    }
    fighter.models = greater(living(duel, side, true, wounds_left), living(duel, side, false, wounds_left));
    return fighter;
}

static Fighter struck_half(const Duel *duel, UnitId side, int32_t wounds_left)
{
    if (duel->reserve[side] == 0)
        return duel->fighters[side];
    return (duel->mount_first[side] != duel_is_halved(duel, side, wounds_left) ? duel->mounts : duel->riders)[side];
}

Check duel_fear_test(const Duel *duel, UnitId side, const int32_t left[2])
{
    Fighter unit = duellist(duel, side, left[side]);
    Fighter enemy = duellist(duel, !side, left[!side]);
    return fear_test(duel->rules, &unit, &enemy,
                     duel->stances[side].first_round ? MOMENT_MELEE_START : MOMENT_MELEE_LATER);
}

Check duel_break_test(const Duel *duel, UnitId side, const int32_t left[2], Round round)
{
    Fighter unit = duellist(duel, side, left[side]);
    Fighter enemy = duellist(duel, !side, left[!side]);
    return break_test(duel->rules, &unit, &enemy, round);
}

static const Fighter *striker_of(const Duel *duel, UnitId side, Striker striker)
{
    return &(striker == STRIKER_IMPACT ? duel->fighters : striker == STRIKER_RIDER ? duel->riders : duel->mounts)[side];
}

int32_t duel_striking_models(const Duel *duel, UnitId side, Striker striker, int32_t wounds_left)
{
    if (duel->priorities[side][striker] == NEVER_STRIKES || why_helpless(&duel->fighters[side], duel->stances[side]))
        return 0;
    Fighter unit = *striker_of(duel, side, striker);
    unit.models = living(duel, side, striker != STRIKER_RIDER, wounds_left);
    return fighting_models(duel->rules, &unit);
}

Attack duel_attack(const Duel *duel, UnitId side, Striker striker, const int32_t left[2], bool frightened)
{
    const Fighter *unit = striker_of(duel, side, striker);
    Fighter struck = struck_half(duel, !side, left[!side]);
    int32_t models = duel_striking_models(duel, side, striker, left[side]);
    Stance stance = duel->stances[side];
    stance.frightened = frightened;
    Attack attack;
    striker_attack(&attack, unit, striker, &struck, stance, models);
    return attack;
}

int32_t duel_most_attacks(const Duel *duel, UnitId side, Striker striker)
{
    const Fighter *unit = striker_of(duel, side, striker);
    int32_t models = duel_striking_models(duel, side, striker, duel->full_wounds[side]);
    return models == 0 ? 0
                       : models * (striker == STRIKER_IMPACT ? impact_each(unit) : amount_most(attacks_amount(unit)));
}

Bonuses duel_bonuses(const Duel *duel, UnitId side, int32_t wounds_left)
{
    Fighter unit = duellist(duel, side, wounds_left);
    return melee_bonuses(duel->rules, &unit, &duel->fighters[!side], duel->stances[!side].struck_from);
}

int duel_deaths(int32_t unit_wounds, int32_t enemy_wounds)
{
    if (unit_wounds == 0)
        return enemy_wounds == 0 ? BOTH_DESTROYED : UNIT_DESTROYED;
    return enemy_wounds == 0 ? ENEMY_DESTROYED : UNDECIDED;
}
