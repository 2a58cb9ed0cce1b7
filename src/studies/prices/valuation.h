/* The prices of an army's units, beside the points that they list. */
#pragma once

#include "studies/prices/parts.h"

typedef enum FarOff { NOT_FAR_OFF, FAR_TOO_LOW, FAR_TOO_HIGH } FarOff;

typedef struct ValuedUnit {
    Identity identity; /* as it is listed */
    char *fault;       /* why it cannot be read, and so has nothing below; or NULL */
    Decimal price;
    Decimal fielded_points; /* what a battle counts */
    GArray *parts;          /* of PricePart */
    Decimal fair_points;    /* its price at its army's scale */
    FarOff far_off;
} ValuedUnit;

typedef struct ValuedArmy {
    char name[NAME_SIZE];
    GArray *units; /* of ValuedUnit */
    double scale;  /* the points that it lists for each of ours: 1, unless its units fit another figure better */
} ValuedArmy;

#define for_each_valued(unit, army) \
    for (ValuedUnit * (unit) = (ValuedUnit *)(army)->units->data; \
         (unit) != (ValuedUnit *)(army)->units->data + (army)->units->len; (unit)++)

typedef struct Valuation {
    const char *rules;
    ValuedArmy armies[SIDES];
    int32_t army_count;
    GPtrArray *warnings; /* of strings */
} Valuation;

/* Of an army in any format, or of both sides of a scenario or bundled example. An army with no `ruleset` has the one
 * that takes its keys. `assignments` are house rules, and may be NULL. A unit with a fault is an error. */
Valuation *value_file(const char *path, const char *ruleset, const char *const *assignments, GError **error);
/* Of an army that is being written: {rules, house_rules, units}. Its units may have faults. */
Valuation *value_unfinished(const Node *army, GError **error);
void valuation_free(Valuation *valuation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Valuation, valuation_free)
