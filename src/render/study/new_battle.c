#include "render/study/new_battle.h"

#include "engine/wording/translate.h"
#include "formats/draft.h"
#include "formats/rulebook.h"
#include "formats/staffs.h"
#include "studies/generate/armies.h"

/* The bounds between the three are rounded, so that they add up to a hundred. */
static char *odds_in_words(const GeneratedBattle *battle, const char *const sides[SIDES])
{
    const Summary *odds = &battle->odds;
    int64_t low = (200 * odds->results[0] / odds->battles + 1) / 2;
    int64_t high = (200 * (odds->results[0] + odds->results[DRAWN]) / odds->battles + 1) / 2;
    g_autofree char *first = percent_text((double)low / 100);
    g_autofree char *second = percent_text((double)(100 - high) / 100);
    g_autofree char *drawn = percent_text((double)(high - low) / 100);
    return g_strdup_printf(_("Odds: %s %s, %s %s, a draw %s."), sides[0], first, sides[1], second, drawn);
}

static char *method_in_words(const GeneratedBattle *battle)
{
    const Staff *staffs = battle->loaded->staffs;
    int32_t battles = (int32_t)battle->odds.battles;
    Estimate share = battle->odds.shares[0];
    return g_strdup_printf(translate_count("Measured in %d battle, to within %s%%, with the players '%s' and '%s'.",
                                           "Measured in %d battles, to within %s%%, with the players '%s' and '%s'.",
                                           battles),
                           battles, numeral("%.0f", MAX((share.high - share.low) * 50, 1)).text,
                           player_name(&staffs[0], NO_WING), player_name(&staffs[1], NO_WING));
}

/* NULL if it is as asked. */
static char *shortfall_in_words(const GeneratedBattle *battle, const char *const sides[SIDES])
{
    if (battle->is_as_asked)
        return NULL;
    if (battle->share_asked != EVEN_SHARE)
        return g_strdup_printf(_("The handicap, of %d%% for %s, could not be reached."), battle->share_asked, sides[0]);
    return g_strdup_printf(_("The battle could not be made even. The odds still favour %s."),
                           sides[battle->share.value < 0.5]);
}

static char *file_text(const GeneratedBattle *battle, const char *verdict)
{
    g_autoptr(Json) draft = json_copy(battle->draft);
    g_autofree char *again = battle->command ? g_strdup_printf(_("To make it again: %s"), battle->command) : NULL;
    json_object_set_new(draft, "about", json_of_text(g_strjoin("\n", verdict, again, NULL)));
    return scenario_draft_write(draft);
}

static json_t *side_json(const GeneratedBattle *battle, int32_t side)
{
    const Battle *opening = &battle->loaded->opening;
    int64_t points = 0;
    for_each_of_side (id, opening, side)
        points += opening->units[id].points;
    return json_pack("{ss so sb sb}", "name", opening->scenario->sides[side].name, "points", json_of_decimal(points),
                     "own", battle->is_own[side], "attacks", battle->attacker == side);
}

static json_t *battle_json(const GeneratedBattle *battle, const char *const sides[SIDES])
{
    const Scenario *scenario = &battle->loaded->scenario;
    json_t *odds = summary_json(&battle->odds, sides);
    json_object_set_new(odds, "share", json_of_estimate(battle->share));
    return json_pack("{ss ss si ss ss s[oo] so si sb si ss* sO}", "name", scenario->name, "rules",
                     ruleset_name(scenario->ruleset), "points", battle->points, "ground", country_name(battle->country),
                     "mission", mission_name(battle->mission), "sides", side_json(battle, 0), side_json(battle, 1),
                     "odds", odds, "handicap", battle->share_asked ? battle->share_asked : EVEN_SHARE, "as_asked",
                     battle->is_as_asked, "tilt", battle->tilt, "command", battle->command, "scenario", battle->draft);
}

static void add_figures(Findings *findings, const GeneratedBattle *battle, const char *const sides[SIDES])
{
    Panel *panel = chart_add(findings->chart, PANEL_SHARES, _("Who wins"), 1, RESULTS);
    name_results(panel, sides);
    columns_names(findings->csv, "result,share,low,high");
    columns_end_row(findings->csv);
    for (int32_t column = 0; column < RESULTS; column++) {
        Estimate share = battle->odds.shares[RESULT_IN_COLUMN[column]];
        *panel_cell(panel, 0, column) = exactly(share.value);
        columns_words(findings->csv, "%s", panel->columns[column].label);
        columns_estimate(findings->csv, share);
        columns_end_row(findings->csv);
    }
}

Findings *new_battle_findings(const GeneratedBattle *battle, const Series *series)
{
    const LoadedScenario *loaded = battle->loaded;
    const char *const sides[SIDES] = {loaded->scenario.sides[0].name, loaded->scenario.sides[1].name};
    g_autofree char *odds = odds_in_words(battle, sides);
    g_autofree char *method = method_in_words(battle);
    g_autofree char *shortfall = shortfall_in_words(battle, sides);
    g_autofree char *verdict = g_strjoin("\n", odds, method, shortfall, NULL);

    Findings *findings = series_findings(series, loaded->scenario.name);
    for (guint index = 0; index < loaded->warnings->len; index++)
        warn_once(findings->warnings, loaded->warnings->pdata[index]);
    if (shortfall)
        warn_once(findings->warnings, shortfall);
    findings->text = file_text(battle, verdict);
    json_object_update_new(findings->json, battle_json(battle, sides));
    json_object_set_new(findings->json, "verdict", json_string(g_strdelimit(verdict, "\n", ' ')));
    json_object_set_new(findings->json, "text", json_string(findings->text));
    add_figures(findings, battle, sides);
    return findings;
}

/* What may be asked for. */

static json_t *choice_json(const char *name, const char *title, const char *about)
{
    return json_pack("{ss ss ss}", "name", name, "title", title, "about", about);
}

static json_t *lengths_json(const Ruleset *ruleset, int32_t least_inches)
{
    int64_t inch = ruleset->field->inch;
    return json_pack("{so so}", "least", json_of_decimal(least_inches * inch), "most",
                     json_of_decimal(MOST_FIELD_LENGTH * inch));
}

static json_t *range_json(int32_t least, int32_t usual, int32_t most)
{
    return json_pack("{si si si}", "least", least, "usual", usual, "most", most);
}

json_t *new_battle_choices(void)
{
    json_t *rulesets = json_array();
    json_t *grounds = json_array();
    json_t *missions = json_array();
    for (int index = 0; ruleset_to_generate(index); index++) {
        const Ruleset *ruleset = ruleset_to_generate(index);
        json_array_append_new(rulesets, json_pack("{ss sb so so}", "name", ruleset_name(ruleset), "centimetres",
                                                  rulebook_file(ruleset->rulebooks[0])->centimetres, "width",
                                                  lengths_json(ruleset, LEAST_FIELD_WIDTH), "depth",
                                                  lengths_json(ruleset, LEAST_FIELD_DEPTH)));
    }
    for (Country country = 0; country < country_count(); country++)
        json_array_append_new(grounds,
                              choice_json(country_name(country), country_title(country), country_summary(country)));
    for (Mission mission = 0; mission < MISSION_COUNT; mission++)
        json_array_append_new(missions,
                              choice_json(mission_name(mission), mission_title(mission), mission_summary(mission)));
    return json_pack("{so so so so so}", "rulesets", rulesets, "grounds", grounds, "missions", missions, "points",
                     range_json(LEAST_POINTS, USUAL_POINTS, MOST_POINTS), "handicap",
                     range_json(LEAST_SHARE, EVEN_SHARE, MOST_SHARE));
}
