/* The prices of an army's units, beside the points that they list. */
#pragma once

#include "studies/prices/parts.h"

typedef enum FarOff { NOT_FAR_OFF, FAR_TOO_LOW, FAR_TOO_HIGH } FarOff;

typedef struct AppraisedUnit {
    Identity identity; /* as it is listed */
    char *fault;       /* why it cannot be read, and so has nothing below; or NULL */
    Decimal price;
    Decimal fielded_points; /* what a battle counts */
    GArray *parts;          /* of PricePart */
    Decimal fair_points;    /* its price at its army's scale */
    FarOff far_off;
} AppraisedUnit;

typedef struct AppraisedArmy {
    char name[NAME_SIZE];
    GArray *units; /* of AppraisedUnit */
    double scale;  /* the points that it lists for each of ours: 1, unless its units fit another figure better */
} AppraisedArmy;

#define for_each_appraised(unit, army) \
    for (AppraisedUnit * (unit) = (AppraisedUnit *)(army)->units->data; \
         (unit) != (AppraisedUnit *)(army)->units->data + (army)->units->len; (unit)++)

typedef struct Appraisal {
    const char *rules;
    AppraisedArmy armies[SIDES];
    int32_t army_count;
    GPtrArray *warnings; /* of strings */
} Appraisal;

/* Of an army in any format, or of both sides of a scenario or bundled example. An army with no `ruleset` has the one
 * that takes its keys. `assignments` are house rules, and may be NULL. A unit with a fault is an error. */
Appraisal *appraise_file(const char *path, const char *ruleset, const char *const *assignments, GError **error);
/* Of an army that is being written: {rules, house_rules, units}. Its units may have faults. */
Appraisal *appraise_unfinished(const Node *army, GError **error);
void appraisal_free(Appraisal *appraisal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Appraisal, appraisal_free)
