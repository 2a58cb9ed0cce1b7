/* Turns special rules and equipment, in the parent game's words, into a unit's keys. */
#pragma once

#include "formats/import/remarks.h"

/* A save is counted in pips: one for 6+, two for 5+, and so on. */
typedef struct Protection {
    int32_t suit, shield, barding, hide, saddle;
} Protection;

typedef struct Kit {
    Document *document;
    Remarks *remarks;
    Node *unit;    /* takes what concerns the whole unit */
    Node *striker; /* the unit or its mount: takes what concerns blows */
    bool is_hull;  /* a machine or chariot gains nothing from what its crew wields */
    Protection protection;
    const char *weapon_name; /* of the missile weapon that this kit gave, or NULL */
} Kit;

/* Takes a name that the table has, or several joined by "and" or "with". False, with nothing done, otherwise. */
bool kit_take_known(Kit *kit, const char *name);
/* Takes a name by a telling word in it, as "Shield of Dawn" for a shield. */
bool kit_take_likeness(Kit *kit, const char *name);
/* Either of those, or else lists it as left out. */
void kit_take(Kit *kit, const char *name);
/* Gives the unit a missile weapon, unless it has one that reaches as far. */
void kit_arm(Kit *kit, const char *name, Node *weapon);
/* Lists seldom give figures for a war machine's shooting, so its name has to say what it is. */
void kit_arm_machine(Kit *kit, const char *name);
/* `officers` is a value of "command" in the lexicon. */
void kit_appoint(Kit *kit, const char *officers);

int32_t pips_of_save(int32_t save);
/* Gives a unit or mount the save that its protection adds up to, unless it has one. */
void put_save(Document *document, Node *wearer, Protection protection);
