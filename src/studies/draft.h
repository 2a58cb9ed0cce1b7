/* A scenario's tree, to make variations of. Its armies, house rules and players are all written into it. */
#pragma once

#include "formats/scenario.h"

/* A scenario, or one or two armies to make one of. */
typedef struct Origin {
    const char *path, *second_army;
    const char *text;    /* a scenario's, in place of the file; `path` is then only its name */
    const char *ruleset; /* for armies */
    const char *const *house_rules, *const *players;
    const char *usual_ruleset; /* for armies, if `ruleset` is NULL */
} Origin;

typedef struct Draft {
    Document *document;
    Node *root;
    LoadedScenario *loaded; /* as it stands */
    bool mirrored;          /* one army is on both sides */
} Draft;

Draft *draft_open(const Origin *origin, GPtrArray *warnings, GError **error);
void draft_free(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

/* A copy of the tree, to change and then read. */
ScenarioSource draft_copy(const Draft *draft);
/* By its name, or "Side/Name". NO_UNIT on error. */
UnitId draft_find_unit(const Draft *draft, const char *name, GError **error);

/* For changing a tree. */
Node *side_node(const Node *root, int32_t side);
/* Adds traits defined as data, which may be NULL, to the scenario's own. */
void adopt_traits(Document *document, Node *root, const Node *traits);

/* A copy of a unit with no place, card, price or ties, under the name that it has in the draft. */
Node *loose_unit(Document *document, const Draft *draft, UnitId id);
/* What its ruleset calls a unit's size. */
const Key *draft_size_key(const Draft *draft);
/* Refuses a ruleset that has no such key. */
bool require_sizes(const Draft *draft, GError **error);
