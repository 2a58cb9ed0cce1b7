#include "systems/fantasy/profile.h"

#include "engine/base/bind.h"

const char *const FANTASY_KIND_NAMES[] = {"infantry", "cavalry", "light_cavalry", "large", "ogre", "monster", NULL};
static const char *const SLOT_NAMES[] = {"core", "special", "rare", NULL};
const char *const FANTASY_ARMOUR_NAMES[] = {"none", "light", "heavy", NULL};
static const char *const OFFICER_NAMES[] = {"leader", "standard", "musician", NULL};
static const char *const WEAPON_NAMES[] = {"bow", "thrown", "other", "machine", NULL};
const char *const FANTASY_TRAIT_NAMES[] = {
#define X(upper, lower) #lower,
    FANTASY_TRAITS(X)
#undef X
        NULL};

enum { MAX_RATING = 20, MAX_AMOUNT = 100, DEFAULT_MODELS = 10 };

// NOLINTNEXTLINE(bugprone-macro-parentheses): offsetof takes no brackets round a member
#define AMOUNT(type, field) KEY_INTEGER, offsetof(type, field.fixed), .dice_at = GIVEN_AT(type, field.dice)
#define USUALLY_ONE(type, field) AMOUNT(type, field), .min = 1, .max = MAX_AMOUNT, .initial = 1, .sparse = true
#define EXTRA_FLAG(type, field) KEY_FLAG, offsetof(type, field), .sparse = true

static const Key WEAPON_KEYS[] = {
    {"kind", KEY_CHOICE, offsetof(Weapon, kind), .choices = WEAPON_NAMES,
     .help = N_("Decides how it may move (F50). A machine is one weapon, whatever its crew (X6)")},
    {"range", KEY_DECIMAL, offsetof(Weapon, range), .min = 1, .max = WHOLE(1000), .initial = WHOLE(24),
     .help = N_("In inches; over half of it is long range (F53)")},
    {"strength", KEY_INTEGER, offsetof(Weapon, strength), .max = MAX_RATING, .initial = 3,
     .help = N_("Set against toughness and armour (F30)")},
    {"shots", USUALLY_ONE(Weapon, shots), .help = N_("Shots for each model; by default 1 (X6)")},
    {"hits", USUALLY_ONE(Weapon, hits), .help = N_("Hits from each shot that strikes; by default 1 (X6)")},
    {"damage", USUALLY_ONE(Weapon, damage), .help = N_("Wounds to one model from each unsaved hit; by default 1 (X6)")},
    {"ignores_save", EXTRA_FLAG(Weapon, ignores_save), .help = N_("It allows no armour save (X6)")},
    {"never_misses", EXTRA_FLAG(Weapon, never_misses), .help = N_("It needs no roll to hit (X6)")},
    {"misfire", EXTRA_FLAG(Weapon, misfire), .help = N_("A volley is lost on a 1, rolled first (X6)")},
    {0},
};

#define MOUNT_RATING(field, usual) KEY_INTEGER, offsetof(Mount, field), .max = MAX_RATING, .initial = (usual)

static const Key MOUNT_KEYS[] = {
    {"name", KEY_TEXT, offsetof(Mount, name), .size = NAME_SIZE, .help = N_("What the log calls it")},
    {"melee", MOUNT_RATING(melee, 3), .help = N_("Its skill in melee (X4)")},
    {"strength", MOUNT_RATING(strength, 3), .help = N_("Strength of its blows (X4)")},
    {"initiative", MOUNT_RATING(initiative, 3), .help = N_("When it strikes (X4)")},
    {"attacks", AMOUNT(Mount, attacks), .max = MAX_RATING, .initial = 1, .help = N_("Blows for each mount (X4)")},
    {"traits", KEY_SET, offsetof(Mount, traits), .choices = FANTASY_TRAIT_NAMES,
     .others = OTHER_TRAITS(offsetof(Mount, named_traits)), .help = N_("Its special rules (X4)")},
    {"move", KEY_DECIMAL, offsetof(Mount, move), .min = 1, .max = WHOLE(100),
     .help = N_("The unit's march while it carries them (X4)")},
    {"wounds", KEY_INTEGER, offsetof(Mount, wounds), .min = 1, .max = 100,
     .help = N_("Wounds of its own, which make it monstrous (X4)")},
    {"toughness", MOUNT_RATING(toughness, -1), .help = N_("A monstrous mount's; by default its rider's (X4)")},
    {"save", KEY_ROLL, offsetof(Mount, save), .min = 1, .max = 6, .help = N_("A monstrous mount's armour save (X4)")},
    {"ward", KEY_ROLL, offsetof(Mount, ward), .min = 1, .max = 6, .help = N_("A monstrous mount's ward (X4)")},
    {"morale", MOUNT_RATING(morale, -1), .help = N_("A monstrous mount's; by default its rider's (X4)")},
    {0},
};

static bool verify_mount(const Node *node, const void *record, Fault *fault)
{
    const Mount *mount = &((const Profile *)record)->mount;
    if (mount->wounds == 0 && (mount->toughness >= 0 || mount->morale >= 0 || mount->save || mount->ward))
        return fault_refuse(fault, node, N_("Only a mount with 'wounds' has its own toughness, save, ward or morale."));
    return true;
}

static const Key POWER_KEYS[] = {
    {"name", KEY_TEXT, offsetof(Power, name), .size = NAME_SIZE, .required = true, .help = N_("What the log calls it")},
    {"range", KEY_DECIMAL, offsetof(Power, range), .max = WHOLE(1000), .initial = WHOLE(18),
     .help = N_("In inches (X7)")},
    {"cast", KEY_ROLL, offsetof(Power, cast), .min = 2, .max = 20, .initial = 7,
     .help = N_("What 2D6 must reach (X7)")},
    {"hits", AMOUNT(Power, hits), .min = 1, .max = MAX_AMOUNT, .help = N_("Hits on its target (X7)")},
    {"strength", KEY_INTEGER, offsetof(Power, strength), .max = MAX_RATING, .initial = 4,
     .help = N_("Strength of those hits (X7)")},
    {"damage", USUALLY_ONE(Power, damage), .help = N_("Wounds to one model from each unsaved hit; by default 1 (X7)")},
    {"ignores_save", EXTRA_FLAG(Power, ignores_save), .help = N_("It allows no armour save (X7)")},
    {"trait", KEY_WORD, offsetof(Power, trait), .size = WORD_SIZE, .help = N_("The trait that it gives (X7)")},
    {"turns", KEY_INTEGER, offsetof(Power, turns), .min = 1, .max = 100, .initial = 1, .sparse = true,
     .help = N_("How long that trait lasts; by default 1 (X7)")},
    {0},
};

static bool verify_power(const Node *node, const void *record, Fault *fault)
{
    const Power *power = record;
    if ((amount_most(power->hits) > 0) == (power->trait[0] != '\0'))
        return fault_refuse(fault, node, N_("A power has either 'hits' or a 'trait' to give."));
    return power->cast > 0 || fault_refuse(fault, node, N_("A power needs a roll to cast, from 2 to 20."));
}

static const Key POWER_KEY = {"power", KEY_RECORD, .keys = POWER_KEYS, .lists_keys = true, .verify = verify_power};

static const Key TAG_KEY = {"tag", KEY_WORD, .size = WORD_SIZE};

#define RATING(field, usual) KEY_INTEGER, offsetof(Profile, field), .max = MAX_RATING, .initial = (usual)

const Key FANTASY_PROFILE_KEYS[] = {
    {"kind", KEY_CHOICE, offsetof(Profile, kind), .choices = FANTASY_KIND_NAMES,
     .help = N_("What troops they are (F1)")},
    {"slot", KEY_CHOICE, offsetof(Profile, slot), .choices = SLOT_NAMES, .help = N_("Sets its legal size (F2)")},
    {"models", KEY_INTEGER, offsetof(Profile, models), .min = 1, .max = MAX_MODELS, .is_size = true,
     .help = N_("How many it has. By default 10, or 1 for a monster, its rider, a machine or a character (F1)")},
    {"mustered", KEY_INTEGER, offsetof(Profile, mustered), .min = 1, .max = MAX_MODELS,
     .help = N_("How many it began with. By default, its models (F1)")},
    {"front", KEY_INTEGER, offsetof(Profile, front), .min = 1, .max = MAX_MODELS,
     .help = N_("How many can fight at once. By default, as its kind (F5)")},
    {"move", KEY_DECIMAL, offsetof(Profile, move), .max = WHOLE(100), .initial = WHOLE(4),
     .help = N_("Its march, in inches (F40)")},
    {"melee", RATING(melee, 3), .help = N_("Skill in melee (F30)")},
    {"shooting", RATING(shooting, 3), .help = N_("Skill at shooting (F53)")},
    {"strength", RATING(strength, 3), .help = N_("Strength of its blows (F30)")},
    {"toughness", RATING(toughness, 3), .help = N_("How hard it is to wound (F30)")},
    {"wounds", KEY_INTEGER, offsetof(Profile, wounds), .min = 1, .max = 100, .initial = 1,
     .help = N_("The wounds that kill one model (F30)")},
    {"initiative", RATING(initiative, 3), .help = N_("Who strikes first, and how far it sees at night (F31, F60)")},
    {"attacks", RATING(attacks, 1), .dice_at = GIVEN_AT(Profile, attack_dice),
     .help = N_("Blows for each model (F30, X6)")},
    {"morale", RATING(morale, 7), .help = N_("What its tests must not exceed on 2D6 (F10)")},
    {"save", KEY_ROLL, offsetof(Profile, save), .min = 1, .max = 6, .help = N_("Armour save (F30)")},
    {"ward", KEY_ROLL, offsetof(Profile, ward), .min = 1, .max = 6, .help = N_("A save that nothing modifies (F30)")},
    {"armour", KEY_CHOICE, offsetof(Profile, armour), .choices = FANTASY_ARMOUR_NAMES,
     .help = N_("Decides terrain penalties only (F41)")},
    {"traits", KEY_SET, offsetof(Profile, traits), .choices = FANTASY_TRAIT_NAMES,
     .others = OTHER_TRAITS(offsetof(Profile, named_traits)), .help = N_("Its special rules (F1, X1)")},
    {"command", KEY_SET, offsetof(Profile, command), .choices = OFFICER_NAMES, .help = N_("Its command group (F6)")},
    {"weapon", KEY_RECORD, offsetof(Profile, weapon), .keys = WEAPON_KEYS, .given_at = GIVEN_AT(Profile, armed),
     .help = N_("Its missile weapon, if any")},
    {"mount", KEY_RECORD, offsetof(Profile, mount), .keys = MOUNT_KEYS, .given_at = GIVEN_AT(Profile, has_mount),
     .verify = verify_mount, .help = N_("What each model rides, if that fights too (X4)")},
    {"fly", KEY_DECIMAL, offsetof(Profile, fly), .max = WHOLE(100), .sparse = true,
     .help = N_("How far it can fly, in inches (X5)")},
    {"powers", KEY_LIST, offsetof(Profile, powers), .max = MAX_POWERS, .keys = &POWER_KEY, .size = sizeof(Power),
     .count_at = offsetof(Profile, power_count), .alias = "power", .sparse = true,
     .help = N_("Spells or prayers, each with a name, range and cast, and either hits, strength, damage and "
                "ignores_save, or a trait and its turns (X7)")},
    {"tags", KEY_LIST, offsetof(Profile, tags.words), .max = MAX_TAGS, .keys = &TAG_KEY, .size = WORD_SIZE,
     .count_at = offsetof(Profile, tags.count), .help = N_("Words by which others may hate it (F24)")},
    {"hates", KEY_LIST, offsetof(Profile, hates.words), .max = MAX_TAGS, .keys = &TAG_KEY, .size = WORD_SIZE,
     .count_at = offsetof(Profile, hates.count), .help = N_("The tags that it hates (F24)")},
    {"with", KEY_TEXT, offsetof(Profile, with), .size = NAME_SIZE, .scope = SCOPE_ARMY, .refers_to = "units",
     .help = N_("The regiment that a character starts with (F8)")},
    {"hidden", KEY_FLAG, offsetof(Profile, hidden), .scope = SCOPE_PLACING, .help = N_("It starts in hiding (F61)")},
    {"concealment", KEY_INTEGER, offsetof(Profile, concealment), .max = 3, .initial = -1,
     .help = N_("How well it hides. By default, as the terrain (F62)")},
    {"native", KEY_FLAG, offsetof(Profile, native), .help = N_("It knows this ground in the dark (F60)")},
    {"lit", KEY_FLAG, offsetof(Profile, lit), .help = N_("It has light to see by (F60)")},
    {0},
};

void profile_complete(Profile *profile)
{
    bool lone = profile->kind == KIND_MONSTER || profile->traits & BIT(CHARACTER) || is_war_machine(profile) ||
                has_monstrous_mount(profile);
    if (profile->models == 0)
        profile->models = lesser(lone ? 1 : DEFAULT_MODELS, profile->mustered ? profile->mustered : MAX_MODELS);
    if (profile->mustered == 0)
        profile->mustered = profile->models;
}
