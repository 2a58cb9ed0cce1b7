/* What a unit's price is made of (H7): how it fares against standard troops, by the same checks as in a battle. */
#include "engine/battle/price.h"
#include "systems/fantasy/play/play.h"

#include <math.h>

enum {
    /* Wounds that it deals, each by what such a wound is worth. */
    BLOWS = MEASURE_BASE + 1,
    CHARGE,
    VOLLEY,
    SPELLS,
    /* What it can take. */
    WOUNDS,
    BULK,       /* the same, with less and less for each */
    HARDINESS,  /* the rounds of melee that a wound lasts */
    PROTECTION, /* the turns of shooting that it lasts */
    NERVE,      /* in a break test */
    COMPOSURE,  /* in tests for panic and to rally */
    /* How else it fights and moves. */
    COLOURS,
    QUICKNESS,
    OBEDIENCE,
    PACE,
    FOOTING,
    FLYING,
    RANGE,
    SPELL_RANGE,
    SHOOTING_PACE,
    SUPPORT, /* what its auras and charms do for other troops */
    BANNER,
    HERO,    /* a character who can fight from within a regiment */
    PROWESS, /* its charge, with less and less for each wound */
    MAIL,    /* the same of its hardiness */
    /* Flags. */
    COMMANDING,
    JOINING,
    MONSTROUS,
    SINGLE,
    BERSERK,
    RIDING,
    LIGHT,
    ARCING,
    MACHINE,
    SQUARE,
};

const Key FANTASY_PRICE_TERMS[] = {
    PRICE_TERM("melee", 0, FACTOR("blows", BLOWS), FACTOR("charge", CHARGE), FACTOR("wounds", WOUNDS),
               FACTOR("bulk", BULK), FACTOR("hardiness", HARDINESS), FACTOR("protection", PROTECTION),
               FACTOR("nerve", NERVE), FACTOR("composure", COMPOSURE), FACTOR("colours", COLOURS),
               FACTOR("quickness", QUICKNESS), FACTOR("obedience", OBEDIENCE), FACTOR("pace", PACE),
               FACTOR("footing", FOOTING), FACTOR("flying", FLYING), FACTOR("all_round", SQUARE),
               SIGNED_FACTOR("single", SINGLE), SIGNED_FACTOR("joining", JOINING),
               SIGNED_FACTOR("monstrous", MONSTROUS), SIGNED_FACTOR("berserk", BERSERK),
               SIGNED_FACTOR("riding", RIDING), SIGNED_FACTOR("light", LIGHT)),
    PRICE_TERM("missiles", 1, FACTOR("volley", VOLLEY), FACTOR("range", RANGE), FACTOR("shooting_pace", SHOOTING_PACE),
               FACTOR("blows", BLOWS), FACTOR("wounds", WOUNDS), FACTOR("hardiness", HARDINESS),
               FACTOR("protection", PROTECTION), FACTOR("nerve", NERVE), FACTOR("composure", COMPOSURE),
               FACTOR("obedience", OBEDIENCE), SIGNED_FACTOR("arcing", ARCING), SIGNED_FACTOR("machine", MACHINE),
               SIGNED_FACTOR("berserk", BERSERK), SIGNED_FACTOR("riding", RIDING)),
    PRICE_TERM("presence", 2, FACTOR("bulk", BULK), FACTOR("hardiness", HARDINESS), FACTOR("protection", PROTECTION),
               FACTOR("nerve", NERVE), FACTOR("composure", COMPOSURE)),
    PRICE_TERM("hero", 3, FACTOR("hero", HERO), FACTOR("prowess", PROWESS), FACTOR("bulk", BULK), FACTOR("mail", MAIL),
               FACTOR("commanding", COMMANDING)),
    PRICE_TERM("powers", 4, FACTOR("spells", SPELLS), FACTOR("range", SPELL_RANGE), FACTOR("wounds", WOUNDS)),
    PRICE_TERM("support", 5, FACTOR("support", SUPPORT)),
    PRICE_TERM("command", 6, FACTOR("banner", BANNER)),
    {0},
};

typedef struct StandardTroops {
    Profile profile;
    double share;       /* of the enemies that a unit meets */
    double wound_worth; /* beside that of a soldier's */
} StandardTroops;

#define TROOPS(sort, count, skill, might, hide, lives, speed, blows, spirit) \
    .kind = (sort), .models = (count), .mustered = (count), .melee = (skill), .shooting = 3, .strength = (might), \
    .toughness = (hide), .wounds = (lives), .initiative = (speed), .attacks = (blows), .morale = (spirit)

static const StandardTroops STANDARD_TROOPS[] = {
    {{TROOPS(KIND_INFANTRY, 20, 3, 3, 3, 1, 3, 1, 7), .save = 5, .armour = ARMOUR_LIGHT}, 0.30, 1},
    {{TROOPS(KIND_INFANTRY, 20, 2, 3, 3, 1, 2, 1, 6)}, 0.15, 0.7},
    {{TROOPS(KIND_INFANTRY, 15, 5, 4, 4, 1, 5, 1, 8), .save = 4, .armour = ARMOUR_HEAVY}, 0.20, 1.8},
    {{TROOPS(KIND_CAVALRY, 8, 4, 5, 3, 1, 4, 1, 8), .save = 3, .armour = ARMOUR_HEAVY}, 0.15, 2},
    {{TROOPS(KIND_OGRE, 4, 3, 4, 4, 3, 2, 3, 7), .save = 6, .traits = BIT(FEAR)}, 0.13, 1.4},
    {{TROOPS(KIND_MONSTER, 1, 5, 6, 6, 6, 3, 5, 8), .save = 4, .traits = BIT(TERROR)}, 0.07, 3},
};
static const Profile *const SOLDIERS = &STANDARD_TROOPS[0].profile;

static const StandardTroops STANDARD_SHOOTERS[] = {
    {{TROOPS(KIND_INFANTRY, 15, 3, 3, 3, 1, 3, 1, 7), .armed = true, .weapon = {WEAPON_BOW, WHOLE(24), 3}}, 0.4},
    {{TROOPS(KIND_INFANTRY, 15, 3, 3, 3, 1, 3, 1, 7), .armed = true, .weapon = {WEAPON_OTHER, WHOLE(24), 4}}, 0.3},
    {{TROOPS(KIND_INFANTRY, 3, 3, 3, 3, 1, 3, 1, 7), .armed = true,
      .weapon = {WEAPON_MACHINE, WHOLE(48), 7, .hits = {3}, .damage = {2}, .ignores_save = true}},
     0.15},
    {{TROOPS(KIND_INFANTRY, 1, 3, 3, 3, 2, 3, 1, 7), .power_count = 1,
      .powers = {{.range = WHOLE(24), .cast = 7, .strength = 4, .hits = {5}}}},
     0.15},
};

#define for_each_standard(troops, list) \
    for (const StandardTroops *(troops) = (list); (troops) < (list) + COUNT_OF(list); (troops)++)

/* What is added to a rate of wounds, so that the harmless are worth something and the invulnerable not everything. */
static const double SCRATCH = 0.3;

static Fighter fighter_from(const Profile *profile)
{
    return (Fighter){profile, profile->traits, profile->models};
}

/* Melee. */

/* The rounds that a unit meets: its own charge, the enemy's, and any later one. */
static const Stance CHARGING = {.first_round = true, .charged = true}, CHARGED = {.first_round = true}, LATER = {0};

static double wounds_in_stance(const FantasyRules *rules, const Fighter *unit, const Fighter *enemy, Stance stance)
{
    Profile mount;
    bool rides = unit->profile->has_mount;
    if (rides)
        mount_profile(rules, unit->profile, &mount);
    double wounds = 0;
    for (Striker striker = impact_each(unit) > 0 ? STRIKER_IMPACT : STRIKER_RIDER;
         striker <= (rides ? STRIKER_MOUNT : STRIKER_RIDER); striker++) {
        Fighter part = striker_in(unit, striker, rides ? &mount : NULL);
        Attack attack;
        striker_attack(&attack, &part, striker, enemy, stance, fighting_models(rules, &part));
        wounds += attack_likely_wounds(&attack);
    }
    return wounds;
}

static double wounds_in_round(const FantasyRules *rules, Fighter unit, Stance stance, Fighter enemy, Stance answer)
{
    engage(&unit, stance, &enemy, answer);
    double bold =
        pass_chance(fear_test(rules, &unit, &enemy, stance.first_round ? MOMENT_MELEE_START : MOMENT_MELEE_LATER));
    double wounds = bold * wounds_in_stance(rules, &unit, &enemy, stance);
    stance.frightened = true;
    return bold < 1 ? wounds + (1 - bold) * wounds_in_stance(rules, &unit, &enemy, stance) : wounds;
}

/* In a round in which it has not charged. */
static double steady_wounds(const FantasyRules *rules, Fighter unit, Fighter enemy)
{
    return (wounds_in_round(rules, unit, CHARGED, enemy, CHARGING) +
            wounds_in_round(rules, unit, LATER, enemy, LATER)) /
           2;
}

static double blows_of(const FantasyRules *rules, Fighter unit, bool charges)
{
    double blows = SCRATCH;
    for_each_standard (troops, STANDARD_TROOPS) {
        Fighter enemy = fighter_from(&troops->profile);
        blows += troops->share * troops->wound_worth *
                 (charges ? wounds_in_round(rules, unit, CHARGING, enemy, CHARGED) : steady_wounds(rules, unit, enemy));
    }
    return blows;
}

static double endurance_of(const FantasyRules *rules, Fighter unit)
{
    double suffered = SCRATCH;
    for_each_standard (troops, STANDARD_TROOPS) {
        Fighter enemy = fighter_from(&troops->profile);
        suffered += troops->share *
                    (wounds_in_round(rules, enemy, CHARGING, unit, CHARGED) + 2 * steady_wounds(rules, enemy, unit)) /
                    3;
    }
    return unit.models * unit.profile->wounds / suffered;
}

/* It grows faster as a unit nears being unbreakable, which is worth more than the last few points of morale. */
static double nerve_of(const FantasyRules *rules, Fighter unit)
{
    enum { DEALT = 2, WORST_DEFEAT = 4, ENEMY_BONUSES = 3 };
    Fighter enemy = fighter_from(SOLDIERS);
    engage(&unit, LATER, &enemy, LATER);
    int32_t result = DEALT + bonus_total(melee_bonuses(rules, &unit, &enemy, FROM_FRONT, (Vantage){0}));
    double stands = 0;
    for (int32_t lost = DEALT + 1; lost <= DEALT + WORST_DEFEAT; lost++)
        stands += pass_chance(break_test(rules, &unit, &enemy, (Round){DEALT, lost, result, lost + ENEMY_BONUSES}));
    return 1 / (1.5 - stands / WORST_DEFEAT);
}

static double lead_over(const Fighter *unit, Stance stance, const Fighter *enemy, Stance answer)
{
    Fighter rider = rider_alone(unit);
    Fighter other = *enemy;
    engage(&rider, stance, &other, answer);
    int32_t ours = striker_priority(&rider, STRIKER_RIDER, stance);
    int32_t theirs = striker_priority(&other, STRIKER_RIDER, answer);
    return ours > theirs ? 1 : ours == theirs ? 0.5 : 0;
}

static double quickness_of(const Fighter *unit)
{
    double quickness = 1;
    for_each_standard (troops, STANDARD_TROOPS) {
        Fighter enemy = fighter_from(&troops->profile);
        quickness += troops->share *
                     (lead_over(unit, CHARGING, &enemy, CHARGED) + lead_over(unit, CHARGED, &enemy, CHARGING) +
                      2 * lead_over(unit, LATER, &enemy, LATER)) /
                     4;
    }
    return quickness;
}

/* How much more its wounds tell, for what its own traits do to a beaten enemy's break test. Usually 1. */
static double shock_of(const FantasyRules *rules, Fighter unit, Stance stance, Stance answer)
{
    static const Round NARROW_DEFEAT = {2, 3, 4, 5};
    Fighter enemy = fighter_from(SOLDIERS);
    engage(&unit, stance, &enemy, answer);
    double stands = pass_chance(break_test(rules, &enemy, &unit, NARROW_DEFEAT));
    unit.active = (ActiveTraits){0};
    return (2 - stands) / (2 - pass_chance(break_test(rules, &enemy, &unit, NARROW_DEFEAT)));
}

static void measure_melee(const FantasyRules *rules, const Fighter *unit, double *measures)
{
    measures[BLOWS] = blows_of(rules, *unit, false) * shock_of(rules, *unit, LATER, LATER);
    measures[CHARGE] = blows_of(rules, *unit, true) * shock_of(rules, *unit, CHARGING, CHARGED);
    measures[NERVE] = nerve_of(rules, *unit);
    Bonuses bonuses = melee_bonuses(rules, unit, unit, FROM_FRONT, (Vantage){0});
    measures[COLOURS] = 4 + greater(bonuses.standard + bonuses.musician, 0);
    measures[QUICKNESS] = quickness_of(unit);
}

/* Shooting and powers. */

/* A turn's shooting, on average at short range and at long. */
static double wounds_shot(const FantasyRules *rules, Fighter unit, Fighter enemy)
{
    if (!unit.profile->armed)
        return 0;
    Length range = unit.profile->weapon.range;
    const Shot shots[] = {{range / 2}, {range}, {range, fastest_shooting_pace(&unit)}};
    double wounds = 0;
    for (const Shot *shot = shots; shot < shots + COUNT_OF(shots); shot++) {
        take_aim(&unit, &enemy, shot);
        Attack attack;
        shooting_attack(&attack, rules, &unit, &enemy, &enemy, shot);
        wounds += volley_count(rules, &unit, shot) * attack_likely_wounds(&attack) / COUNT_OF(shots);
    }
    return wounds * pass_chance(fear_test(rules, &unit, &enemy, MOMENT_SHOOTING));
}

static double wounds_cast(const Fighter *unit, int32_t power, const Fighter *enemy)
{
    if (power >= unit->profile->power_count || amount_most(unit->profile->powers[power].hits) == 0)
        return 0;
    Attack attack = power_attack(unit, power, enemy);
    return pass_chance(casting_roll(unit, power, enemy)) * attack_likely_wounds(&attack);
}

static double shelter_of(const FantasyRules *rules, Fighter unit)
{
    double suffered = SCRATCH;
    for_each_standard (troops, STANDARD_SHOOTERS) {
        Fighter enemy = fighter_from(&troops->profile);
        suffered += troops->share * (wounds_shot(rules, enemy, unit) + wounds_cast(&enemy, 0, &unit));
    }
    return unit.models * unit.profile->wounds / suffered;
}

static double useful_length(Length length)
{
    enum { TABLE = 72 };
    return 1 + useful_part((double)length / ONE, TABLE);
}

static void measure_missiles(const FantasyRules *rules, const Fighter *unit, double *measures)
{
    const Profile *profile = unit->profile;
    Fighter rider = rider_alone(unit);
    for_each_standard (troops, STANDARD_TROOPS) {
        Fighter enemy = fighter_from(&troops->profile);
        double worth = troops->share * troops->wound_worth;
        measures[VOLLEY] += worth * wounds_shot(rules, rider, enemy);
        for (int32_t power = 0; power < profile->power_count; power++) {
            double wounds = worth * wounds_cast(&rider, power, &enemy);
            measures[SPELLS] += wounds;
            measures[SPELL_RANGE] += wounds * useful_length(profile->powers[power].range);
        }
    }
    measures[SPELL_RANGE] = measures[SPELLS] > 0 ? measures[SPELL_RANGE] / measures[SPELLS] : 0;
    measures[RANGE] = useful_length(lesser(profile->weapon.range, rules->day_sight));
    measures[SHOOTING_PACE] = 1 + fastest_shooting_pace(unit);
    measures[ARCING] = measure_of_flag(profile->weapon.kind == WEAPON_BOW);
    measures[MACHINE] = measure_of_flag(is_war_machine(profile));
}

/* What it does for other troops. */

static double might_of(const FantasyRules *rules, Fighter unit)
{
    return (blows_of(rules, unit, false) + blows_of(rules, unit, true)) * endurance_of(rules, unit) *
           nerve_of(rules, unit) *
           sqrt(shelter_of(rules, unit) * useful_length(rush_length(&unit)) * quickness_of(&unit));
}

/* The share by which soldiers are the better for these traits, or the worse. */
static double gain_from(const FantasyRules *rules, ActiveTraits active, Traits built_in)
{
    if (!(active.held | active.from_friends | active.from_enemies | built_in))
        return 0;
    Fighter plain = fighter_from(SOLDIERS);
    Fighter changed = plain;
    changed.traits |= built_in;
    apply_traits(&changed, active);
    double ratio = might_of(rules, changed) / might_of(rules, plain);
    return 2 * (ratio - 1) / (ratio + 1);
}

static double support_of(const FantasyRules *rules, const Fighter *unit)
{
    /* One more friend, and half as often an enemy, is taken to be within each of these. */
    static const Length NEIGHBOURS[] = {WHOLE(2), WHOLE(5), WHOLE(9), WHOLE(16)};
    const TraitBook *book = &rules->traits;
    TraitSet held = unit->active.held;
    double support = 0;
    for (const Length *gap = NEIGHBOURS; held && gap < NEIGHBOURS + COUNT_OF(NEIGHBOURS); gap++) {
        ActiveTraits friend = {book, .from_friends = traits_reaching(book, held, AUDIENCE_FRIENDS, *gap)};
        ActiveTraits enemy = {book, .from_enemies = traits_reaching(book, held, AUDIENCE_ENEMIES, *gap)};
        support += gain_from(rules, friend, 0) - gain_from(rules, enemy, 0) / 2;
    }
    Fighter soldiers = fighter_from(SOLDIERS);
    for (int32_t power = 0; power < unit->profile->power_count; power++) {
        const Power *charm = &unit->profile->powers[power];
        Label trait = charm->trait[0] ? trait_named(book, charm->trait) : NO_LABEL;
        if (trait == NO_LABEL)
            continue;
        double gain = trait >= LABEL_BUILT_IN ? gain_from(rules, (ActiveTraits){book}, BIT(trait - LABEL_BUILT_IN))
                                              : gain_from(rules, (ActiveTraits){book, trait_bit(trait)}, 0);
        support += pass_chance(casting_roll(unit, power, &soldiers)) * fabs(gain) * sqrt(clamped(charm->turns, 1, 3));
    }
    return support > 0 ? support : 0;
}

/* F23, F28: the chance that it does as it is told. */
static double obedience_of(const FantasyRules *rules, const Fighter *unit)
{
    enum { FACES = 6 };
    Check stupidity = stupidity_roll(unit);
    int32_t acts = 0;
    for (int32_t face = 1; face <= FACES; face++)
        acts += check_is_waived(&stupidity) || stupid_whim(face + stupidity.modifier) == WHIM_ACTS;
    return pass_chance(monster_test(rules, unit)) * acts / FACES;
}

/* X4: a monstrous mount's wounds are as good as its rider's. */
static void measure_body(const FantasyRules *rules, const Fighter *unit, double *measures)
{
    enum { GREAT_BULK = 15, GREAT_HARDINESS = 3 };
    double wounds = unit->models * unit->profile->wounds;
    double endurance = endurance_of(rules, *unit);
    double shelter = shelter_of(rules, *unit);
    if (has_monstrous_mount(unit->profile)) {
        Profile mount;
        mount_profile(rules, unit->profile, &mount);
        Fighter beast = mount_alone(unit, &mount);
        beast.traits |= unit->traits & FRIGHTENING_TRAITS;
        wounds += unit->models * mount.wounds;
        endurance += endurance_of(rules, beast);
        shelter += shelter_of(rules, beast);
    }
    measures[WOUNDS] = wounds;
    measures[BULK] = useful_part(wounds, GREAT_BULK);
    measures[HARDINESS] = useful_part(endurance / wounds, GREAT_HARDINESS);
    measures[PROTECTION] = shelter / wounds;
}

void measure_fantasy_unit(const Battle *battle, UnitId id, Measures *measures)
{
    enum { GREAT_PACE = 10, GREAT_PROWESS = 4 };
    const FantasyRules *rules = rules_of(battle);
    Fighter unit = fighter_with_extras(battle, id, true);
    unit.fallen = FALLEN_NONE;
    const Profile *profile = unit.profile;
    double *of = measures->of;
    measure_melee(rules, &unit, of);
    measure_missiles(rules, &unit, of);
    measure_body(rules, &unit, of);
    of[COMPOSURE] =
        1 + (pass_chance(panic_test(rules, &unit, PANIC_LOSSES)) + pass_chance(panic_test(rules, &unit, PANIC_FRIEND)) +
             (may_retreat(&unit) ? pass_chance(rally_test(rules, &unit)) : 1)) /
                3;
    of[OBEDIENCE] = 1 + obedience_of(rules, &unit);
    of[PACE] = 1 + useful_part((double)rush_length(&unit) / ONE, GREAT_PACE);
    of[FOOTING] = 1 + (profile->fly ? 1 : distance_over(rules, &unit, WHOLE(8), GOING_DIFFICULT) / 8.0 / ONE);
    of[FLYING] = measure_of_flag(profile->fly > 0);
    of[SUPPORT] = support_of(rules, &unit);
    of[BANNER] = unit.traits & COMMANDER_TRAITS ? useful_length(rules->banner_range) : 0;
    of[SQUARE] = measure_of_flag(faces_all_round(&unit));
    of[SINGLE] = measure_of_flag(profile->mustered == 1);
    bool joins = has_trait(&unit, CHARACTER) && !is_large_target(&unit) && profile->fly == 0;
    of[HERO] = joins;
    of[PROWESS] = useful_part(of[CHARGE], GREAT_PROWESS);
    of[MAIL] = useful_part(of[HARDINESS], 1);
    of[JOINING] = measure_of_flag(joins);
    of[COMMANDING] = measure_of_flag(unit.traits & COMMANDER_TRAITS);
    of[MONSTROUS] = measure_of_flag(has_monstrous_mount(profile));
    of[BERSERK] = measure_of_flag(is_berserk(&unit));
    of[RIDING] = measure_of_flag(is_mounted(profile));
    of[LIGHT] = measure_of_flag(has_trait(&unit, SKIRMISH) || profile->kind == KIND_LIGHT_CAVALRY);
}
