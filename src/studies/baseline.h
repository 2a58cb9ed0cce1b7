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
    Node *root;             /* in the loaded scenario's document */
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
/* Adds traits defined as data to the scenario's own. */
void adopt_traits(Document *document, Node *root, const Node *traits);
