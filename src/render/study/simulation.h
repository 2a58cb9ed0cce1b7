/* One simulation, reported in full. */
#pragma once

#include "render/study/findings.h"

typedef struct SimulationReport {
    const LoadedScenario *loaded;
    const RunPlan *plan;
    const Tally *tally;
    const char *sides[SIDES];
    bool stopped;
} SimulationReport;

Findings *simulation_findings(const LoadedScenario *loaded, const RunPlan *plan, const Simulation *simulation,
                              GPtrArray *warnings);

/* For its parts. */
char *simulation_text(const SimulationReport *report);
Chart *simulation_chart(const SimulationReport *report);

/* Shares of the battles, and means. */
typedef struct UnitRecord {
    double survives, breaks, earns_its_points, models_left, points_earned;
} UnitRecord;

/* What it earns is NaN for a unit with no price. */
UnitRecord unit_record(const SimulationReport *report, UnitId id);
/* "Edges changed, Crown first", which the caller frees. */
char *arrangement_name(const Scenario *scenario, int32_t arrangement);
