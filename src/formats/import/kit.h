/* Gives a unit what the entries of a mapping say, and tells its inventory. */
#pragma once

#include "formats/import/inventory.h"
#include "formats/import/mapping.h"
#include "formats/import/statline.h"

/* A save is counted in pips: one for 6+, two for 5+, and so on. */
typedef struct Protection {
    int32_t suit, shield, barding, hide, saddle;
} Protection;

/* The best so far, where a unit can use only one. */
typedef struct BestWeapon {
    Item *item;
    Meaning meaning;
} BestWeapon;

typedef struct Kit {
    Intake *intake;
    Inventory *inventory;
    Node *unit;          /* takes what concerns the whole unit */
    Node *striker;       /* the unit or its mount: takes what concerns blows */
    struct Kit *steed;   /* the kit of this rider's mount, or NULL */
    bool is_hull;        /* a machine or chariot gains nothing from what its crew wields */
    bool serves_machine; /* so a weapon that sounds like a war machine is one */

    Protection protection;
    BestWeapon wielded, missile;
    int32_t adds[STAT_COUNT];
    int32_t wizard;
    Node *lacks; /* a map with a list of `traits` */
} Kit;

void kit_apply(Kit *kit, Item *item, const Meaning *meaning);
/* Takes a name that the mapping has, or several joined by "and" or "with". False, with nothing done, otherwise. */
bool kit_take_known(Kit *kit, Item *item);
/* The same, or else takes it by a telling word in it. */
bool kit_take(Kit *kit, Item *item);
/* Gives what the army's name implies, but for what the unit's own rules deny. */
void kit_take_army(Kit *kit, const char *army);
/* Gives a character the powers that his title implies, unless an option gave him a level. */
void kit_take_title(Kit *kit, const char *title);
/* Lists seldom give figures for a war machine's shooting, so its name has to say what it is. */
void kit_arm_machine(Kit *kit, const char *name);
/* The 9th Age has no skill at shooting, but gives each weapon the roll that hits, as in "Longbow (4+)". */
void kit_take_aim(Kit *kit, const char *weapon);
/* Adds a word to a bearer's `traits`, `tags` or the like. False if the key has no room for it, or would not take it. */
bool kit_add_word(const Kit *kit, Node *bearer, const char *key, const char *word);
/* `officers` is a value of "command" in the lexicon. */
void kit_appoint(Kit *kit, const char *officers);
/* Settles the weapons, and adds to the ratings of `rated`: the map that has the striker's. */
void kit_finish(Kit *kit, Node *rated);

/* The roll that it adds up to; 7 for none. */
int32_t save_of(Protection protection);
/* Gives a unit or mount a `save` or `ward`, unless it has a better one. */
void put_better_roll(Document *document, Node *wearer, const char *key, int32_t roll);
