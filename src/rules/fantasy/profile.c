#include "rules/fantasy/profile.h"

static const char *const KIND_NAMES[] = {"infantry", "cavalry", "light_cavalry", "large", "ogre", "monster", NULL};
static const char *const SLOT_NAMES[] = {"core", "special", "rare", NULL};
static const char *const ARMOUR_NAMES[] = {"none", "light", "heavy", NULL};
static const char *const OFFICER_NAMES[] = {"leader", "standard", "musician", NULL};
static const char *const WEAPON_NAMES[] = {"bow", "thrown", "other", NULL};
static const char *const TRAIT_NAMES[] = {
#define X(upper, lower) #lower,
    FANTASY_TRAITS(X)
#undef X
        NULL};

enum { MAX_RATING = 20, DEFAULT_MODELS = 10 };

static const Key WEAPON_KEYS[] = {
    {"kind", KEY_CHOICE, offsetof(Weapon, kind), .choices = WEAPON_NAMES, .help = N_("Decides how it may move (F50)")},
    {"range", KEY_DECIMAL, offsetof(Weapon, range), .min = 1, .max = WHOLE(1000), .initial = WHOLE(24),
     .help = N_("In inches; over half of it is long range (F53)")},
    {"strength", KEY_INTEGER, offsetof(Weapon, strength), .max = MAX_RATING, .initial = 3,
     .help = N_("Set against toughness and armour (F30)")},
    {0},
};

static const Key TAG_KEY = {"tag", KEY_WORD, .size = WORD_SIZE};

#define RATING(field, usual) KEY_INTEGER, offsetof(Profile, field), .max = MAX_RATING, .initial = (usual)

const Key FANTASY_PROFILE_KEYS[] = {
    {"kind", KEY_CHOICE, offsetof(Profile, kind), .choices = KIND_NAMES, .help = N_("What troops they are (F1)")},
    {"slot", KEY_CHOICE, offsetof(Profile, slot), .choices = SLOT_NAMES, .help = N_("Sets its legal size (F2)")},
    {"models", KEY_INTEGER, offsetof(Profile, models), .min = 1, .max = MAX_MODELS,
     .help = N_("How many it has. By default 10, or 1 for a monster or character (F1)")},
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
    {"attacks", RATING(attacks, 1), .help = N_("Blows for each model (F30)")},
    {"morale", RATING(morale, 7), .help = N_("What its tests must not exceed on 2D6 (F10)")},
    {"save", KEY_ROLL, offsetof(Profile, save), .min = 1, .max = 6, .help = N_("Armour save (F30)")},
    {"ward", KEY_ROLL, offsetof(Profile, ward), .min = 1, .max = 6, .help = N_("A save that nothing modifies (F30)")},
    {"armour", KEY_CHOICE, offsetof(Profile, armour), .choices = ARMOUR_NAMES,
     .help = N_("Decides terrain penalties only (F41)")},
    {"traits", KEY_SET, offsetof(Profile, traits), .choices = TRAIT_NAMES, .help = N_("Its special rules (F1)")},
    {"command", KEY_SET, offsetof(Profile, command), .choices = OFFICER_NAMES, .help = N_("Its command group (F6)")},
    {"weapon", KEY_RECORD, offsetof(Profile, weapon), .keys = WEAPON_KEYS, .given_at = GIVEN_AT(Profile, armed),
     .help = N_("Its missile weapon, if any")},
    {"tags", KEY_LIST, offsetof(Profile, tags.words), .max = MAX_TAGS, .keys = &TAG_KEY, .size = WORD_SIZE,
     .count_at = offsetof(Profile, tags.count), .help = N_("Words by which others may hate it (F24)")},
    {"hates", KEY_LIST, offsetof(Profile, hates.words), .max = MAX_TAGS, .keys = &TAG_KEY, .size = WORD_SIZE,
     .count_at = offsetof(Profile, hates.count), .help = N_("The tags that it hates (F24)")},
    {"with", KEY_TEXT, offsetof(Profile, with), .size = NAME_SIZE,
     .help = N_("The regiment that a character starts with (F8)")},
    {"hidden", KEY_FLAG, offsetof(Profile, hidden), .help = N_("It starts in hiding (F61)")},
    {"concealment", KEY_INTEGER, offsetof(Profile, concealment), .max = 3, .initial = -1,
     .help = N_("How well it hides. By default, as the terrain (F62)")},
    {"native", KEY_FLAG, offsetof(Profile, native), .help = N_("It knows this ground in the dark (F60)")},
    {"lit", KEY_FLAG, offsetof(Profile, lit), .help = N_("It has light to see by (F60)")},
    {0},
};

void profile_complete(Profile *profile)
{
    bool lone = profile->kind == KIND_MONSTER || profile->traits & BIT(CHARACTER);
    if (profile->models == 0)
        profile->models = lesser(lone ? 1 : DEFAULT_MODELS, profile->mustered ? profile->mustered : MAX_MODELS);
    if (profile->mustered == 0)
        profile->mustered = profile->models;
}
