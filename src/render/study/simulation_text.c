#include "render/study/simulation.h"

#include "engine/battle/ruleset.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"

#include <inttypes.h>
#include <math.h>

static void write_results(FILE *out, const SimulationReport *report)
{
    const Tally *tally = report->tally;
    g_autoptr(TextColumns) columns = columns_new();
    columns_words(columns, "%s", _("Winner"));
    columns_figure(columns, "%s", _("Battles"));
    columns_figure(columns, "%s", translate_in("of the battles", "Share"));
    columns_figure(columns, "%s", _("95% interval"));
    columns_figure(columns, "%s", _("Mean score"));
    columns_end_row(columns);
    for (int32_t result = 0; result < RESULTS; result++) {
        Estimate share = tally_share(tally, result);
        columns_words(columns, "%s", result == DRAWN ? _("Draw") : report->sides[result]);
        columns_figure(columns, "%" PRId64, tally->results[result]);
        columns_reading(columns, share.value, true);
        columns_figure(columns, _("%s to %s%%"), numeral("%.1f", share.low * 100).text,
                       numeral("%.1f", share.high * 100).text);
        if (result != DRAWN) {
            Estimate score = estimate_mean(&tally->scores[result]);
            columns_figure(
                columns, "%s",
                numeral(isnan(score.high) ? "%.1f" : "%.1f ± %.1f", score.value, score.high - score.value).text);
        }
        columns_end_row(columns);
    }
    write_columns(out, columns);
}

static void write_length(FILE *out, const Tally *tally, bool cycles)
{
    int32_t longest = MAX_TURNS;
    while (tally->lengths[longest] == 0)
        longest--;
    if (tally->shortest.turns == longest)
        fprintf(out, cycles ? _("\nEvery battle ended in cycle %d.\n") : _("\nEvery battle ended in turn %d.\n"),
                longest);
    else
        fprintf(out,
                cycles ? _("\nBattles lasted from %d to %d cycles, %s on average.\n")
                       : _("\nBattles lasted from %d to %d turns, %s on average.\n"),
                tally->shortest.turns, longest, numeral("%.2f", moments_mean(&tally->turns)).text);
}

/* The first side's merit in the two arrangements given, less that in the other two, in percentage points. */
static double advantage_of(const Tally *tally, int32_t one, int32_t other)
{
    double lead = 0;
    for (int32_t index = 0; index < ARRANGEMENTS; index++) {
        double merit = (double)tally->arranged[index][0] + (double)tally->arranged[index][DRAWN] / 2;
        lead += index == one || index == other ? merit : -merit;
    }
    return 100 * lead / ((double)tally->battles / 2);
}

static void write_arrangements(FILE *out, const SimulationReport *report)
{
    const Tally *tally = report->tally;
    g_autoptr(TextColumns) columns = columns_new();
    columns_words(columns, "%s", "");
    for (int32_t result = 0; result < RESULTS; result++)
        columns_figure(columns, "%s", result == DRAWN ? _("Draw") : report->sides[result]);
    columns_end_row(columns);
    for (int32_t index = 0; index < ARRANGEMENTS; index++) {
        g_autofree char *name = arrangement_name(&report->loaded->scenario, index);
        columns_words(columns, "%s", name);
        for (int32_t result = 0; result < RESULTS; result++)
            columns_reading(columns, ARRANGEMENTS * (double)tally->arranged[index][result] / (double)tally->battles,
                            true);
        columns_end_row(columns);
    }
    fputc('\n', out);
    write_columns(out, columns);
    fprintf(out,
            _("Wins in 100 battles for %s, with a draw as half: %s for starting at its own edge, and %s for moving "
              "first.\n"),
            report->sides[0], numeral("%+.1f", advantage_of(tally, 0, 1)).text,
            numeral("%+.1f", advantage_of(tally, 0, SIDES)).text);
}

static void add_unit(TextColumns *columns, const Unit *unit, UnitRecord record)
{
    columns_words(columns, "  %s", unit->name);
    columns_figure(columns, "%.0f%%", record.survives * 100);
    columns_figure(columns, "%.0f%%", record.breaks * 100);
    columns_figure(columns, _("%s of %d"), numeral("%.1f", record.models_left).text, unit->mustered);
    if (!isnan(record.earns_its_points)) {
        columns_figure(columns, "%s", decimal_numeral(unit->points).text);
        columns_figure(columns, "%.0f", record.points_earned);
        columns_figure(columns, "%.0f%%", record.earns_its_points * 100);
    }
    columns_end_row(columns);
}

static void write_units(FILE *out, const SimulationReport *report)
{
    enum { UNPRICED_COLUMNS = 3 };
    const char *const headings[] = {_("Survives"), _("Breaks"), _("Models left"),
                                    _("Points"),   _("Earns"),  _("Earns its points")};
    const Battle *opening = &report->loaded->opening;
    int shown = UNPRICED_COLUMNS;
    for_each_unit (id, opening)
        shown = opening->units[id].points > 0 ? COUNT_OF(headings) : shown;
    g_autoptr(TextColumns) columns = columns_new();
    for (int32_t side = 0; side < SIDES; side++) {
        columns_words(columns, "%s", report->sides[side]);
        for (int index = 0; side == 0 && index < shown; index++)
            columns_figure(columns, "%s", headings[index]);
        columns_end_row(columns);
        for_each_unit (id, opening)
            if (opening->units[id].side == side)
                add_unit(columns, &opening->units[id], unit_record(report, id));
    }
    fputc('\n', out);
    write_columns(out, columns);
}

static void add_replay(TextColumns *columns, const SimulationReport *report, const char *label, Specimen battle)
{
    int32_t first = battle.result == 1;
    columns_words(columns, "%s", label);
    columns_words(columns, "--seed %" PRIu64 " --battle %u%s", report->plan->seed, battle.number,
                  report->plan->swap ? " --swap" : "");
    columns_words(columns,
                  report->loaded->scenario.ruleset->turns_are_cycles ? _("%s, %s to %s in cycle %d")
                                                                     : _("%s, %s to %s in turn %d"),
                  battle.result == DRAWN ? _("Draw") : report->sides[first], decimal_numeral(battle.scores[first]).text,
                  decimal_numeral(battle.scores[!first]).text, battle.turns);
    columns_end_row(columns);
}

static void write_replays(FILE *out, const SimulationReport *report)
{
    const Tally *tally = report->tally;
    g_autoptr(TextColumns) columns = columns_new();
    add_replay(columns, report, _("Typical"), tally_typical(tally));
    for (int32_t side = 0; side < SIDES; side++) {
        g_autofree char *label = g_strdup_printf(_("Best for %s"), report->sides[side]);
        add_replay(columns, report, label, tally->best[side]);
    }
    if (tally->lengths[lesser(tally->shortest.turns, MAX_TURNS)] < tally->battles)
        add_replay(columns, report, _("Shortest"), tally->shortest);
    fputs(_("\nTo replay one, give 'hetman battle' the same scenario, players and rules, and:\n"), out);
    write_columns(out, columns);
}

char *simulation_text(const SimulationReport *report)
{
    const LoadedScenario *loaded = report->loaded;
    g_autofree char *run = describe_run(report->tally->battles, report->plan);
    Text text;
    FILE *out = text_open(&text);
    fprintf(out, _("%s: %s (%s) against %s (%s)\n"), loaded->scenario.name, report->sides[0],
            translate_name(PLAYER_NAMES[loaded->players[0]]), report->sides[1],
            translate_name(PLAYER_NAMES[loaded->players[1]]));
    fprintf(out, report->stopped ? _("%s. Stopped early.\n\n") : "%s.\n\n", run);
    write_results(out, report);
    write_length(out, report->tally, loaded->scenario.ruleset->turns_are_cycles);
    if (report->plan->swap)
        write_arrangements(out, report);
    write_units(out, report);
    write_replays(out, report);
    return text_close(&text);
}
