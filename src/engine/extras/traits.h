/* X2, X3: the one place where traits alter a check or a stat, in any ruleset. */
#pragma once

#include "engine/battle/notes.h"
#include "engine/dice/check.h"
#include "engine/extras/book.h"

/* The traits that apply to a unit. With none, `book` is NULL. */
typedef struct ActiveTraits {
    const TraitBook *book;
    TraitSet held;                       /* its own, and those given to it in play */
    TraitSet from_friends, from_enemies; /* see traits_reaching() */
} ActiveTraits;

/* One side of a check, with the facts as it sees them. */
typedef struct Party {
    ActiveTraits active;
    uint32_t built_in;
    const char (*tags)[WORD_SIZE];
    int32_t tag_count;
    uint32_t facts[MAX_FACTS];
} Party;

/* `checks` has a BIT for each name that the check goes by. Either party may be NULL. Call it once the check has its
 * limits. Returns the sum of the bonuses, without the penalties. */
int32_t traits_alter(Check *check, uint32_t checks, const Party *roller, const Party *other);
/* A stat as traits leave it. If `reasons` is not NULL, it gets a term for each change. */
int32_t traits_change(int32_t stat, int32_t value, const Party *party, const Party *other, Check *reasons);
/* A BIT for each built-in trait that they grant. */
uint32_t traits_granted(ActiveTraits active);

/* Tells each grant and reminder. */
typedef void NoteHandler(void *context, Note note);
void traits_announce(ActiveTraits active, UnitId unit, NoteHandler *handle, void *context);
