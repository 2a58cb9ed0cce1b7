/* The armies of a request, read once, and the rules that follow from them. */
#pragma once

#include "formats/army_list.h"
#include "studies/generate/request.h"

/* With neither a list nor an own army, the side is drawn from the bundled lists. */
typedef struct Entrant {
    ArmyList *list;
    json_t *own;      /* a draft's side */
    const Node *army; /* what that was read from */
    char *typed;      /* what a command would call it, with no folder; or NULL */
    char *name;
} Entrant;

typedef struct Armies {
    const Ruleset *ruleset;
    Entrant entrants[SIDES];
    /* Of the larger own army: as it is listed, and by its prices. Both are 0 if there is none. */
    int32_t own_points, own_price;

    Document *document;
    Node *house_rules; /* with the traits that the entrants define */
    GStrv bundled;     /* the ids of the ruleset's lists */
    GHashTable *opened;
} Armies;

/* Those in which a battle can be generated, and NULL past the last. */
const Ruleset *ruleset_to_generate(int index);

Armies *armies_open(const BattleRequest *request, GPtrArray *warnings, GError **error);
void armies_free(Armies *armies);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Armies, armies_free)

/* By its name, by what its army was called in the request, or by 1 or 2. NO_SIDE on error. */
int32_t entrant_named(const Armies *armies, const char *name, GError **error);
/* For a request that gives none. */
int32_t drawn_points(uint64_t seed);

/* The points to fill a list to; and the most that it may have, if the units that it requires cost more than that. */
typedef struct Allowance {
    int32_t points, most;
} Allowance;

/* {rules, house_rules?, sides} of a draft, with each list drawn if need be and filled. */
json_t *armies_filled(Armies *armies, uint64_t seed, const Allowance allowances[SIDES], GError **error);
