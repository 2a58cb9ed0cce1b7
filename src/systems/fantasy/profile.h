/* F1: what a fantasy unit is, as its army list gives it. */
#pragma once

#include "engine/extras/book.h"

typedef enum Kind { KIND_INFANTRY, KIND_CAVALRY, KIND_LIGHT_CAVALRY, KIND_LARGE, KIND_OGRE, KIND_MONSTER } Kind;
typedef enum Slot { SLOT_CORE, SLOT_SPECIAL, SLOT_RARE } Slot;
typedef enum Armour { ARMOUR_NONE, ARMOUR_LIGHT, ARMOUR_HEAVY } Armour;
typedef enum Officer { LEADER, STANDARD, MUSICIAN } Officer;
typedef enum WeaponKind { WEAPON_BOW, WEAPON_THROWN, WEAPON_OTHER, WEAPON_MACHINE } WeaponKind;

#define FANTASY_TRAITS(X) \
    X(FEAR, fear) \
    X(TERROR, terror) \
    X(IMMUNE, immune) \
    X(UNSHAKEABLE, unshakeable) \
    X(STUBBORN, stubborn) \
    X(STUPID, stupid) \
    X(HATRED, hatred) \
    X(MADNESS, madness) \
    X(FRENZY, frenzy) \
    X(COLD_BLOODED, cold_blooded) \
    X(CHARACTER, character) \
    X(GENERAL, general) \
    X(LORD, lord) \
    X(RULER, ruler) \
    X(BODYGUARD, bodyguard) \
    X(ALL_ROUND, all_round) \
    X(SKIRMISH, skirmish) \
    X(SCOUT, scout) \
    X(RIDDEN, ridden) \
    X(LARGE_TARGET, large_target)

typedef enum Trait {
#define X(upper, lower) upper,
    FANTASY_TRAITS(X)
#undef X
} Trait;

/* A BIT for each Trait. */
typedef uint32_t Traits;

/* X6: a zeroed amount counts as 1. */
typedef struct Weapon {
    WeaponKind kind;
    Length range;
    int32_t strength;
    Amount shots, hits, damage;
    bool ignores_save, never_misses, misfire;
} Weapon;

/* X4 */
typedef struct Mount {
    char name[NAME_SIZE];
    int32_t melee, strength, initiative;
    Amount attacks;
    Traits traits;
    TraitNames named_traits;
    Length move;                                   /* 0 leaves it to the unit */
    int32_t wounds, toughness, save, ward, morale; /* a monstrous mount's; all others have no wounds */
} Mount;

/* X7 */
typedef struct Power {
    char name[NAME_SIZE];
    Length range;
    int32_t cast, strength, turns;
    Amount hits, damage;
    bool ignores_save;
    char trait[WORD_SIZE];
} Power;

enum { MAX_TAGS = 8, MAX_POWERS = 4, MAX_MODELS = 1000 };

typedef struct Tags {
    int32_t count;
    char words[MAX_TAGS][WORD_SIZE];
} Tags;

typedef struct Profile {
    Kind kind;
    Slot slot;
    int32_t models, mustered, front;
    Length move;
    int32_t melee, shooting, strength, toughness, wounds, initiative, attacks, morale, save, ward;
    Armour armour;
    Traits traits;
    uint32_t command; /* a BIT for each Officer */
    Weapon weapon;
    bool armed, hidden, native, lit;
    int32_t concealment; /* -1 leaves it to the terrain */
    Tags tags, hates;
    char with[NAME_SIZE];

    TraitNames named_traits;
    Dice attack_dice; /* added to `attacks` */
    Length fly;
    bool has_mount;
    Mount mount;
    int32_t power_count;
    Power powers[MAX_POWERS];
} Profile;

extern const Key FANTASY_PROFILE_KEYS[];
extern const char *const FANTASY_KIND_NAMES[], *const FANTASY_ARMOUR_NAMES[], *const FANTASY_TRAIT_NAMES[];

/* Fills in the model counts that were left out. */
void profile_complete(Profile *profile);

static inline bool is_mounted(const Profile *profile)
{
    return profile->kind == KIND_CAVALRY || profile->kind == KIND_LIGHT_CAVALRY;
}

static inline bool has_monstrous_mount(const Profile *profile)
{
    return profile->has_mount && profile->mount.wounds > 0;
}

static inline bool is_war_machine(const Profile *profile)
{
    return profile->armed && profile->weapon.kind == WEAPON_MACHINE;
}

static inline bool has_officer(const Profile *profile, Officer officer)
{
    return profile->command & BIT(officer);
}
