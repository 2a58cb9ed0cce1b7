/* What the studies share. A study changes a scenario, reads it again and simulates it, many times over. */
#pragma once

#include "formats/scenario.h"
#include "studies/simulation/run.h"

/* Simulates, and puts a failure into words. On failure there is no tally to free. It adds to `warnings`, which are
 * strings, what is not there already. */
bool study_run(const LoadedScenario *loaded, const RunPlan *plan, Simulation *simulation, GPtrArray *warnings,
               GError **error);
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

/* Reads the scenario, and simulates it. */
bool series_play(Series *series, ScenarioSource *source, Summary *summary, GError **error);

/* A scenario set out again in one of the arrangements of a swapped simulation. A unit whose listed place is closed to
 * it there loses that place, and deploys itself. */
LoadedScenario *scenario_swapped(const LoadedScenario *original, int32_t arrangement, GError **error);
