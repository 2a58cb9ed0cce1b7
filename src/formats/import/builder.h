/* Builds a unit from the special rules and equipment that a list gives it, and from borrowed profiles. */
#pragma once

#include "formats/import/importer.h"
#include "formats/import/inventory.h"
#include "formats/import/mapping.h"

/* A save is counted in pips: one for 6+, two for 5+, and so on. */
typedef struct Protection {
    int32_t suit, shield, barding, hide, saddle;
} Protection;

/* The best so far, where a unit can use only one. */
typedef struct BestWeapon {
    Item *item;
    Meaning meaning;
} BestWeapon;

typedef struct UnitBuilder {
    Importer *importer;
    Inventory *inventory;
    Node *unit;                /* takes what concerns the whole unit */
    Node *striker;             /* the unit or its mount: takes what concerns blows */
    struct UnitBuilder *steed; /* the builder of this rider's mount, or NULL */
    bool is_hull;              /* a machine or chariot gains nothing from what its crew wields */
    bool serves_machine;       /* so a weapon that sounds like a war machine is one */

    Protection protection;
    BestWeapon wielded, missile;
    int32_t adds[STAT_COUNT];
    int32_t wizard;
    Node *lacks; /* a map with a list of `traits` */
} UnitBuilder;

void builder_apply(UnitBuilder *builder, Item *item, const Meaning *meaning);
/* Takes a name that the mapping has, or several joined by "and" or "with". False, with nothing done, otherwise. */
bool builder_take_known(UnitBuilder *builder, Item *item);
/* The same, or else takes it by a telling word in it. */
bool builder_take(UnitBuilder *builder, Item *item);
/* Gives what the army's name implies, but for what the unit's own rules deny. */
void builder_take_army(UnitBuilder *builder, const char *army);
/* Gives a character the powers that his title implies, unless an option gave him a level. */
void builder_take_title(UnitBuilder *builder, const char *title);
/* Lists seldom give figures for a war machine's shooting, so its name has to say what it is. */
void builder_arm_machine(UnitBuilder *builder, const char *name);
/* The 9th Age has no skill at shooting, but gives each weapon the roll that hits, as in "Longbow (4+)". */
void builder_take_aim(UnitBuilder *builder, const char *weapon);
/* Adds a word to a bearer's `traits`, `tags` or the like. False if the key has no room for it, or would not take it. */
bool builder_add_word(const UnitBuilder *builder, Node *bearer, const char *key, const char *word);
/* `officers` is a value of "command" in the known words. */
void builder_appoint(UnitBuilder *builder, const char *officers);
/* Settles the weapons, and adds to the ratings of `rated`: the map that has the striker's. */
void builder_finish(UnitBuilder *builder, Node *rated);

/* The roll that it adds up to; 7 for none. */
int32_t save_of(Protection protection);
/* Gives a unit or mount a `save` or `ward`, unless it has a better one. */
void put_better_roll(Document *document, Node *wearer, const char *key, int32_t roll);

/* borrowing.c */
/* The `lender_names` of an importer whose `lender` is this army. The caller frees it. */
GHashTable *lender_index(const Node *army);
/* A unit in our keys to borrow from, or NULL if the importer offers none. `army` is its army's name, or "". The
 * inventory is told where the profile came from. */
const Node *find_lender(Importer *importer, Inventory *inventory, const Node *unit, const char *army);
/* The same for an option that names a mount; what it lends outranks the rider's own. */
const Node *find_mount_lender(Importer *importer, Item *option);
/* Gives the unit the lender's ratings, kind and mount, in place of any that it has. */
void borrow_ratings(Document *document, Node *unit, const Node *lender);
/* Between builder_finish() and adding up its save, gives it whatever else it lacks: a save, a weapon, traits. */
void borrow_rest(UnitBuilder *builder, Node *unit, const Node *lender);
