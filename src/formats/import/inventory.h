/* What became of everything that a list gives one unit. A thing is entered once, as lost, and stays so until something
 * finds a use for it. So it has one outcome, and none can drop out unseen. */
#pragma once

#include "formats/import/importer.h"

typedef enum ItemKind {
    ITEM_PROFILE,
    ITEM_RULE,
    ITEM_EQUIPMENT,
    ITEM_MAGIC_ITEM,
    ITEM_SPELL,
    ITEM_OPTION,
    ITEM_VALUE
} ItemKind;

typedef enum ItemUse { ITEM_LOST, ITEM_USED, ITEM_APPROXIMATED } ItemUse;

typedef struct Item {
    char *name, *as;
    ItemKind kind;
    ItemUse use;
    const struct Item *original;
    bool warns_once; /* the warnings name it once for the whole army, and not for each unit */
} Item;

typedef struct Inventory Inventory;

Inventory *inventory_new(void);
void inventory_free(Inventory *inventory);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Inventory, inventory_free)

/* The item of that name, which is entered if it is new. A profile and a rule of one name are two items. */
Item *inventory_item(Inventory *inventory, const char *name, ItemKind kind);

bool item_is_lost(const Item *item);
void item_use(Item *item);
/* This outranks a use. `as` says what it became. */
void item_approximate(Item *item, const char *as);
/* Says why, in case it stays lost. */
void item_give_reason(Item *item, const char *reason);
/* It is another name for `original`, and unless it has a use of its own it shares that one's outcome. */
void item_follow(Item *item, const Item *original);

/* Enters a figure that had to be guessed. */
void inventory_guess(Inventory *inventory, const char *what, const char *as);
/* Enters in the army's inventory what is warned of once and is lost. */
void inventory_pass_to_army(const Inventory *inventory, Inventory *army);
/* Words what was lost or approximated as warnings about `owner`. */
void inventory_warn(const Inventory *inventory, Importer *importer, const char *owner);
/* For a unit that is complete: numbers it, doubts what makes no sense in it, warns, and hands in the inventory. */
void inventory_close(Inventory *inventory, Importer *importer, Node *unit);
