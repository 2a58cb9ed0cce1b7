/* What each part of a unit costs. The ruleset's keys say what a part is: whatever a unit can be without. */
#pragma once

#include "formats/pricing.h"

typedef struct PricePart {
    const Key *key; /* NULL for the first part, which is the unit with none of the others */
    char *member;   /* which of a set, list or map it is, or the name of a record; may be NULL */
    char *label;    /* for people */
    Decimal points;
    bool is_idle; /* the unit is worth exactly as much without it */
} PricePart;

/* Its PriceParts, in whole points that add up to its `price`. The order in which it was written changes nothing. */
GArray *price_parts(const Pricer *pricer, const LoneUnit *whole, Decimal price);
