/* From a scenario's units to the battle's. */

#include "engine/battle/shortcuts.h"
#include "engine/battle/sight.h"
#include "engine/field/sight.h"
#include "systems/fantasy/play/play.h"

#include <string.h>

static Figure figure_of(const Fighter *unit)
{
    if (has_trait(unit, CHARACTER))
        return FIGURE_HERO;
    if (is_war_machine(unit->profile))
        return FIGURE_MACHINE;
    if (has_monstrous_mount(unit->profile))
        return FIGURE_BEAST;
    return is_mounted(unit->profile) ? FIGURE_HORSE : unit->profile->kind == KIND_INFANTRY ? FIGURE_FOOT : FIGURE_BEAST;
}

/* K3 */
static Worth fantasy_worth(const Fighter *unit)
{
    if (unit->traits & COMMANDER_TRAITS)
        return WORTH_HEADQUARTERS;
    if (unit->profile->slot != SLOT_CORE)
        return WORTH_ELITE;
    bool heavy = unit->profile->armour == ARMOUR_HEAVY || figure_of(unit) == FIGURE_BEAST;
    return heavy ? WORTH_HEAVY : WORTH_COMMON;
}

/* X7: the shortest of those that strike, or with none the longest of all. */
static Length power_range(const Profile *profile)
{
    Length shortest = FAR_AWAY;
    Length longest = 0;
    for (const Power *power = profile->powers; power < profile->powers + profile->power_count; power++) {
        shortest = amount_most(power->hits) > 0 ? lesser(shortest, power->range) : shortest;
        longest = greater(longest, power->range);
    }
    return lesser(shortest, longest);
}

/* In simulated battles, these do worse for hanging back to shoot than with no weapon at all. */
static bool is_shock(const Fighter *unit)
{
    enum { SHORT_THROW = WHOLE(12), STOUT_SAVE = 4, PLAIN_STRENGTH = 3, MANY_ATTACKS = 3 };
    const Profile *profile = unit->profile;
    if (has_trait(unit, CHARACTER))
        return (profile->strength > PLAIN_STRENGTH && amount_mean(attacks_amount(unit)) >= MANY_ATTACKS) ||
               (profile->has_mount && amount_mean(profile->mount.attacks) >= MANY_ATTACKS);
    if (profile->kind == KIND_CAVALRY)
        return (profile->save && profile->save <= STOUT_SAVE) || profile->strength > PLAIN_STRENGTH;
    return profile->kind == KIND_INFANTRY && profile->weapon.kind == WEAPON_THROWN &&
           profile->weapon.range <= SHORT_THROW && !has_trait(unit, SKIRMISH);
}

static Build build_of(const Battle *battle, const Fighter *unit)
{
    const FantasySetting *setting = battle->scenario->setting;
    const Profile *profile = unit->profile;
    Footprint shape = footprint(profile);
    return (Build){
        .width = shape.width,
        .depth = shape.depth,
        .sight = sight_range(rules_of(battle), unit, (Light){.night = setting->night, .lit = setting->lit}),
        .range = profile->armed ? profile->weapon.range : 0,
        .fly = profile->fly,
        .power_count = profile->power_count,
        .power_range = power_range(profile),
        .figure = figure_of(unit),
        .worth = fantasy_worth(unit),
        .infantry = enters_walls(unit),
        .man_sized = hides_like_a_man(unit),
        .tall = is_large_target(unit),
        .light = has_trait(unit, SKIRMISH) || profile->kind == KIND_LIGHT_CAVALRY,
        .rash = has_trait(unit, FRENZY) || has_trait(unit, MADNESS),
        .shock = is_shock(unit),
        .wheels = is_mounted(profile),
        .all_round = faces_all_round(unit),
        .scout = has_trait(unit, SCOUT),
        .general = unit->traits & (BIT(GENERAL) | BIT(RULER)),
    };
}

void refit(Battle *battle, UnitId id)
{
    Build *build = &battle->units[id].build;
    Build former = *build;
    Fighter unit = fighter_with_extras(battle, id, true);
    *build = build_of(battle, &unit);
    build->reach = former.reach;
    build->width = former.width;
    build->depth = former.depth;
    /* It keeps its right to the ground that it may be standing on. */
    build->infantry |= former.infantry;
    notice_unit(battle, id);
    if (build->sight != former.sight)
        refresh_sight(battle, id);
}

/* It is taken as enraged, and with every trait there is. */
bool needs_too_many_dice(const FantasyRules *rules, const Profile *profile)
{
    Fighter unit = {profile, .models = profile->models};
    int32_t attacks =
        greater(amount_most((Amount){profile->attacks, profile->attack_dice}), amount_most(profile->mount.attacks));
    int64_t blows = 2 * (int64_t)profile->models *
                    (attacks + traits_headroom(&rules->traits, BIT(STAT_ATTACKS) | BIT(STAT_IMPACT)));
    int64_t hits = (int64_t)shooting_models(&unit, &(Shot){0}) * amount_most(profile->weapon.shots) *
                   amount_most(profile->weapon.hits);
    return blows > MAX_HANDFUL || hits > MAX_HANDFUL;
}

void muster_fantasy_unit(Battle *battle, UnitId id, const Reviewer *reviewer)
{
    Unit *unit = &battle->units[id];
    FantasySheet *sheet = sheet_of(battle, id);
    Profile *profile = &sheet->profile;
    profile_complete(profile);
    sheet->traits = sheet->listed = profile->traits;
    sheet->wounds = profile->models * profile->wounds;
    sheet->mount_wounds = profile->has_mount ? profile->models * profile->mount.wounds : 0;
    sheet->dreaded = sheet->chased = NO_UNIT;
    state_of(battle)->extras |= has_extras(profile);
    unit->models = profile->models;
    unit->mustered = profile->mustered;
    unit->hidden = profile->hidden;
    Fighter fighter = fighter_with_extras(battle, id, true);
    unit->build = build_of(battle, &fighter);
    if (needs_too_many_dice(rules_of(battle), profile))
        object_to(reviewer, NOTE(X6_TOO_MANY_DICE, id, NO_UNIT, MAX_HANDFUL), "models");

    Note size = size_verdict(rules_of(battle), profile, id);
    if (profile->models > profile->mustered)
        object_to(reviewer, NOTE(F1_MORE_THAN_MUSTERED, id, NO_UNIT, profile->models, profile->mustered), "mustered");
    else if (size.id != F2_LEGAL_SIZE)
        warn_of(reviewer, size, "models");
}

static UnitId friend_named(const Battle *battle, int32_t side, const char *name)
{
    for_each_unit (id, battle)
        if (battle->units[id].side == side && strcmp(battle->units[id].name, name) == 0)
            return id;
    return NO_UNIT;
}

/* F8 */
static void start_with_regiment(Battle *battle, UnitId id, const Reviewer *reviewer)
{
    const FantasySheet *sheet = sheet_of(battle, id);
    UnitId host = friend_named(battle, battle->units[id].side, sheet->profile.with);
    if (!(sheet->traits & BIT(CHARACTER))) {
        object_to(reviewer, NOTE(F8_NOT_A_CHARACTER, id, NO_UNIT), "with");
    } else if (host == NO_UNIT || sheet_of(battle, host)->traits & BIT(CHARACTER)) {
        object_to(reviewer, NOTE(host == NO_UNIT ? F8_NO_SUCH_REGIMENT : F8_NOT_A_REGIMENT, id, host), "with");
    } else {
        const Posting *posting = &battle->scenario->listings[id].posting;
        if (posting->has_place || posting->arrives_later)
            warn_of(reviewer, NOTE(F8_PLACED_WITH_REGIMENT, id, host), "with");
        set_status(battle, id, battle->units[host].status);
        join_host(battle, id, host);
        share_traits(battle, host);
    }
}

void muster_fantasy_armies(Battle *battle, const Reviewer *reviewer)
{
    battle->state->dark = ((const FantasySetting *)battle->scenario->setting)->night;
    state_of(battle)->melee.first = NO_UNIT;
    for_each_unit (id, battle) {
        const Unit *unit = &battle->units[id];
        if (sheet_of(battle, id)->profile.with[0])
            start_with_regiment(battle, id, reviewer);
        else if (unit->hidden && is_on_field(unit) &&
                 !hiding_place_at(&battle->scenario->field, unit->box.centre, unit->build.man_sized))
            warn_of(reviewer, NOTE(F61_STARTS_IN_THE_OPEN, id, NO_UNIT), "hidden");
    }
    muster_goals(battle, &((const FantasySetting *)battle->scenario->setting)->victory, reviewer);
    muster_companies(battle, reviewer);
}
