#include "render/study/simulation.h"

#include "engine/battle/ruleset.h"
#include "engine/wording/translate.h"

#include <math.h>

UnitRecord unit_record(const SimulationReport *report, UnitId id)
{
    const UnitTally *unit = &report->tally->units[id];
    double battles = (double)report->tally->battles;
    bool priced = report->loaded->opening.units[id].points > 0;
    return (UnitRecord){(double)unit->survived / battles, (double)unit->broke / battles,
                        priced ? (double)unit->paid_its_way / battles : NAN, (double)unit->models / battles,
                        unit->earned / battles};
}

char *arrangement_name(const Scenario *scenario, int32_t arrangement)
{
    return g_strdup_printf(changes_edges(arrangement) ? _("Edges changed, %s first") : _("Own edges, %s first"),
                           scenario->sides[first_to_move(arrangement)].name);
}

static json_t *unit_json(const SimulationReport *report, UnitId id)
{
    const Unit *unit = &report->loaded->opening.units[id];
    UnitRecord record = unit_record(report, id);
    return json_pack(
        "{ss so si so so so so so}", "name", unit->name, "points", json_of_decimal(unit->points), "mustered",
        unit->mustered, "survives", json_of_number(record.survives), "breaks", json_of_number(record.breaks),
        "earns_its_points", isnan(record.earns_its_points) ? json_null() : json_of_number(record.earns_its_points),
        "models_left", json_of_number(record.models_left), "points_earned", json_of_number(record.points_earned));
}

static json_t *sides_json(const SimulationReport *report)
{
    const Battle *opening = &report->loaded->opening;
    json_t *sides = json_array();
    for (int32_t side = 0; side < SIDES; side++) {
        json_t *units = json_array();
        for_each_unit (id, opening)
            if (opening->units[id].side == side)
                json_array_append_new(units, unit_json(report, id));
        json_array_append_new(sides,
                              json_pack("{ss ss so so}", "name", report->sides[side], "player",
                                        PLAYER_NAMES[report->loaded->players[side]], "score",
                                        json_of_estimate(estimate_mean(&report->tally->scores[side])), "units", units));
    }
    return sides;
}

static json_t *lengths_json(const Tally *tally)
{
    json_t *lengths = json_array();
    for (int32_t turns = 0; turns <= MAX_TURNS; turns++)
        if (tally->lengths[turns] > 0)
            json_array_append_new(lengths,
                                  json_pack("{si sI}", "turns", turns, "battles", (json_int_t)tally->lengths[turns]));
    return lengths;
}

static json_t *arrangements_json(const SimulationReport *report)
{
    json_t *arrangements = json_array();
    for (int32_t index = 0; report->plan->swap && index < ARRANGEMENTS; index++) {
        const int64_t *results = report->tally->arranged[index];
        json_array_append_new(arrangements, json_pack("{sb ss s{sIsI} sI}", "edges_changed", changes_edges(index),
                                                      "first_turn", report->sides[first_to_move(index)], "wins",
                                                      report->sides[0], (json_int_t)results[0], report->sides[1],
                                                      (json_int_t)results[1], "draws", (json_int_t)results[DRAWN]));
    }
    return arrangements;
}

static json_t *simulation_json(const SimulationReport *report)
{
    const Tally *tally = report->tally;
    Summary summary = summarise(tally);
    json_t *json = json_pack("{ss sb sI sb}", "name", report->loaded->scenario.name, "turns_are_cycles",
                             report->loaded->scenario.ruleset->turns_are_cycles, "seed", (json_int_t)report->plan->seed,
                             "stopped", report->stopped);
    json_object_update_new(json, summary_json(&summary, report->sides));
    json_object_update_new(json,
                           json_pack("{so so so so so}", "turns", json_of_estimate(estimate_mean(&tally->turns)),
                                     "lengths", lengths_json(tally), "sides", sides_json(report), "arrangements",
                                     arrangements_json(report), "replays", replays_json(&summary, report->sides)));
    return json;
}

static void fill_sheet(TextColumns *sheet, const SimulationReport *report)
{
    const Battle *opening = &report->loaded->opening;
    columns_names(sheet,
                  "side,unit,points,mustered,survives,breaks,earns_its_points,models_left,points_earned,side_wins");
    columns_end_row(sheet);
    for_each_unit (id, opening) {
        const Unit *unit = &opening->units[id];
        UnitRecord record = unit_record(report, id);
        const double numbers[] = {(double)unit->points / ONE,
                                  unit->mustered,
                                  record.survives,
                                  record.breaks,
                                  record.earns_its_points,
                                  record.models_left,
                                  record.points_earned,
                                  tally_share(report->tally, unit->side).value};
        columns_words(sheet, "%s", report->sides[unit->side]);
        columns_words(sheet, "%s", unit->name);
        for (int index = 0; index < COUNT_OF(numbers); index++)
            columns_number(sheet, numbers[index]);
        columns_end_row(sheet);
    }
}

Findings *simulation_findings(const LoadedScenario *loaded, const RunPlan *plan, const Simulation *simulation,
                              GPtrArray *warnings)
{
    const SideSetup *sides = loaded->scenario.sides;
    SimulationReport report = {
        loaded, plan, simulation->tally, {sides[0].name, sides[1].name}, simulation->ending == RUN_STOPPED};
    Findings *findings = findings_new(warnings);
    findings->text = simulation_text(&report);
    findings->json = simulation_json(&report);
    findings->chart = simulation_chart(&report);
    findings->stopped = report.stopped;
    fill_sheet(findings->sheet, &report);
    return findings;
}
