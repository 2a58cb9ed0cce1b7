/* The words of the user's own that a note can show. */
#pragma once

#include "engine/base/note.h"

enum { MAX_LISTED_TRAITS = 32, MAX_TRAITS = 2 * MAX_LISTED_TRAITS, MAX_EFFECTS = 6 };

/* Labels below LABEL_BUILT_IN are the traits of a TraitBook. Those of a unit belong to the note's `unit`. */
enum {
    NO_LABEL = -1,
    LABEL_BUILT_IN = MAX_TRAITS, /* and on, for each built-in trait */
    TRAIT_LABELS = LABEL_BUILT_IN + 32,
    LABEL_STRANGER = TRAIT_LABELS, /* the name of a unit's trait that nothing defines */
    LABEL_SUGGESTION,              /* a sentence that offers the nearest trait in its place */
    LABEL_MOUNT,
    LABEL_POWER,                             /* and on, for each of a unit's powers */
    LABEL_REMINDER = 64 * NOTES_PER_SUBJECT, /* and on, for each effect of each trait */
};

/* Labels take the numbers that no note has, so that a phrase can show either. */
static inline bool is_label(int32_t value)
{
    return value < NOTES_PER_SUBJECT || value >= LABEL_REMINDER;
}

/* A question names nothing but its two units, so it is asked for a label as if that were a further unit. */
enum { FIRST_LABEL_UNIT = 2 };

static inline UnitId label_as_unit(Label label, UnitId unit)
{
    return FIRST_LABEL_UNIT + 2 * label + (unit == 1);
}

static inline Label label_in(UnitId asked)
{
    return (asked - FIRST_LABEL_UNIT) / 2;
}

static inline UnitId label_owner(UnitId asked)
{
    return (asked - FIRST_LABEL_UNIT) % 2;
}
