/* What the studies share. A study changes a scenario, reads it again and simulates it, many times over. */
#pragma once

#include "formats/pricing.h"
#include "formats/scenario.h"
#include "studies/simulation/batch.h"

/* Adds to `warnings`, which are strings, what is not there already. */
void warn_once(GPtrArray *warnings, const char *warning);

/* The part of a simulation that a study keeps. */
typedef struct Summary {
    int64_t battles, results[RESULTS];
    Estimate shares[RESULTS], merit;
    double scores[SIDES], turns;
    Digest digest;
    Specimen typical, best[SIDES], shortest;
} Summary;

Summary summarise(const Tally *tally);

/* Many simulations under one plan, and so on common seeds. */
typedef struct Series {
    RunPlan plan; /* `runs` is a guess, which may be exceeded */
    GPtrArray *warnings;
    int64_t battles; /* played so far */
    bool stopped;
} Series;

static inline void series_clear(Series *series)
{
    g_clear_pointer(&series->warnings, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Series, series_clear)

/* Reads the scenario, and simulates it. */
bool series_play(Series *series, ScenarioSource *source, Summary *summary, GError **error);

/* A scenario, or one or two armies to make one of. */
typedef struct BaselineSource {
    const char *path, *second_army;
    const char *text;    /* a scenario's, in place of the file; `path` is then only its name */
    const char *ruleset; /* for armies */
    const char *const *house_rules, *const *players;
    const char *usual_ruleset; /* for armies, if `ruleset` is NULL */
} BaselineSource;

/* A scenario's tree, to make variations of. Its armies, house rules and players are all written into it. */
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

/* A unit of a baseline. */
typedef struct BaselineUnit {
    const Baseline *baseline;
    UnitId id;
} BaselineUnit;

static inline const Unit *unit_of(BaselineUnit pick)
{
    return &pick.baseline->loaded->opening.units[pick.id];
}

static inline const Identity *identity_of(BaselineUnit pick)
{
    return &pick.baseline->loaded->scenario.listings[pick.id].posting.identity;
}

/* For changing a tree. */
Node *side_node(const Node *root, int32_t side);
/* Adds traits defined as data to the scenario's own. */
void adopt_traits(Document *document, Node *root, const Node *traits);
/* `resized` is a copy of the unit at another size. If the unit lists points, it gets them scaled as its price is. */
void scale_listed_points(BaselineUnit unit, const Pricer *pricer, Document *document, Node *resized);
