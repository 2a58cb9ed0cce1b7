/* A scenario's tree, to make variations of. Its armies, house rules and players are all written into it. */
#pragma once

#include "formats/scenario.h"

/* A scenario, or one or two armies to make one of. */
typedef struct BaselineSource {
    const char *path, *second_army;
    const char *text;    /* a scenario's, in place of the file; `path` is then only its name */
    const char *ruleset; /* for armies */
    const char *const *house_rules, *const *players;
    const char *usual_ruleset; /* for armies, if `ruleset` is NULL */
} BaselineSource;

typedef struct Baseline {
    Document *document;
    Node *root;
    LoadedScenario *loaded; /* as it stands */
    bool mirrored;          /* one army is on both sides */
} Baseline;

Baseline *baseline_open(const BaselineSource *origin, GPtrArray *warnings, GError **error);
void baseline_free(Baseline *baseline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Baseline, baseline_free)

/* A copy of the tree, to change and then read. */
ScenarioSource baseline_copy(const Baseline *baseline);
/* By its name, or "Side/Name". NO_UNIT on error. */
UnitId baseline_find_unit(const Baseline *baseline, const char *name, GError **error);

/* For changing a tree. */
Node *side_node(const Node *root, int32_t side);
/* Adds traits defined as data, which may be NULL, to the scenario's own. */
void adopt_traits(Document *document, Node *root, const Node *traits);

/* A copy of a unit with no place, card, price or ties, under the name that it has in the baseline. */
Node *detached_unit(Document *document, const Baseline *baseline, UnitId id);
/* What its ruleset calls a unit's size. */
const Key *baseline_size_key(const Baseline *baseline);
/* Refuses a ruleset that has no such key. */
bool require_sizes(const Baseline *baseline, GError **error);
