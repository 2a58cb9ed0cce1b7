/* Studies that simulate many variations of a scenario, all on the plan's seed. */
#ifndef HETMAN_BALANCE_H
#define HETMAN_BALANCE_H

#include <hetman/simulation.h>

HM_BEGIN_DECLS

/* A scenario, or one or two army files that meet on an open field. Only `path` is required. Lists end with NULL. */
typedef struct hm_subject {
    const char *path, *second_army;
    const char *text;               /* a scenario that names no file; `path` is then what errors call it */
    const char *ruleset;            /* of armies; by default, that of a scenario that names none */
    const char *const *house_rules; /* "NAME=VALUE" */
    const char *const *players;     /* "SIDE=PLAYER" */
    uint64_t reserved[8];
} hm_subject;

/* Simulates every combination of up to four keys, each like "Spearmen.models=10..30:5" or "tens=single,double". */
hm_study *hm_sweep(const hm_subject *subject, const char *const *keys, const hm_plan *plan, hm_error **error);
/* The scenario of one such combination, given as "Spearmen.models=15" and so on, from which to replay its battles. */
hm_scenario *hm_sweep_point(const hm_subject *subject, const char *const *settings, hm_error **error);

/* These two set one unit against another on open ground. They ignore the plan's `swap`. */
/* The size at which `unit` is even with `enemy`. */
hm_study *hm_even_size(const hm_subject *subject, const char *unit, const char *enemy, const hm_plan *plan,
                       hm_error **error);
/* Each unit of the first side against each of the second. */
hm_study *hm_match_ups(const hm_subject *subject, const hm_plan *plan, hm_error **error);

typedef struct hm_costing {
    const char *unit;
    const char *troops;     /* optional: the priced unit to measure in */
    const hm_subject *home; /* optional: where those two are listed, if not in the first reference */
    const hm_subject *references;
    size_t reference_count;
    uint64_t reserved[8];
} hm_costing;

/* The points of troops that win as often as the unit does, when added to each side of each reference in turn.
 * Its simulations have 4000 battles by default. */
hm_study *hm_cost(const hm_costing *costing, const hm_plan *plan, hm_error **error);

HM_END_DECLS

#endif
