/* The common briefing says what each side is about and how the battle is won. Who hides or comes late is only in its
 * own side's. */
#include "studies/generate/mission/blueprint.h"

#include "engine/battle/score.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "formats/briefing.h"

static void tell_of_goals(GString *text, const Blueprint *blueprint)
{
    const LoadedScenario *loaded = blueprint->loaded;
    const char *attacker = loaded->scenario.sides[attacker_of(blueprint)].name;
    if (!json_object_get(blueprint->draft, "victory"))
        return;
    g_string_append_c(text, ' ');
    if (blueprint->convoy != NO_UNIT)
        g_string_append_printf(
            text, _("The convoy: %s. If it leaves by the east edge, victory goes to %s; if it is destroyed, to %s."),
            loaded->opening.units[blueprint->convoy].name, loaded->scenario.sides[blueprint->setup->defender].name,
            attacker);
    else
        g_string_append_printf(
            text,
            loaded->scenario.ruleset->turns_are_cycles
                ? _("Victory goes to %s for holding the objective at the end of two cycles in a row.")
                : _("Victory goes to %s for holding the objective at the end of two turns in a row."),
            attacker);
}

/* Under rules that end a battle so. */
static void tell_of_collapse(GString *text, const Scenario *scenario)
{
    const Key *key = key_named(scenario->ruleset->rulebooks[0]->keys, "collapse_percent");
    if (!key)
        return;
    g_string_append_c(text, ' ');
    g_string_append_printf(text, _("An army collapses, and loses, once %d%% of its points are lost or fleeing."),
                           key_number(key, scenario->rules[0]));
}

static void tell_of_points(GString *text, const Blueprint *blueprint)
{
    const LoadedScenario *loaded = blueprint->loaded;
    g_autoptr(GString) objectives = g_string_new(NULL);
    for_each_json (objective, json_object_get(blueprint->draft, "objectives"))
        g_string_append_printf(objectives, "%s%s (%d)", objective_index > 0 ? ", " : "", text_at(objective, "name"),
                               int_at(objective, "points"));
    g_string_append_c(text, ' ');
    if (json_object_get(blueprint->draft, "victory"))
        g_string_append_printf(text, "%s ", _("Failing that, points decide."));
    g_string_append_printf(text,
                           loaded->scenario.ruleset->turns_are_cycles ? _("The higher score after cycle %d wins.")
                                                                      : _("The higher score after turn %d wins."),
                           blueprint->turns);
    g_string_append_c(text, ' ');
    g_string_append_printf(text,
                           _("Score the points of enemy units that are lost, and half for those that are fleeing or "
                             "under half strength. An objective scores if only you have steady troops within %s: %s."),
                           length_numeral(objective_range(&loaded->opening), loaded->centimetres).text,
                           objectives->str);
    int32_t head_start = blueprint->setup->head_start;
    if (head_start) {
        g_string_append_c(text, ' ');
        g_string_append_printf(text, _("Head start for %s: %s."), loaded->scenario.sides[head_start < 0].name,
                               decimal_numeral(WHOLE(magnitude(head_start))).text);
    }
}

static void tell_of_arrivals(GString *text, const Blueprint *blueprint, int32_t side, int32_t turn)
{
    enum { MOST_NAMED = 5 };
    const Battle *battle = &blueprint->loaded->opening;
    g_autoptr(GString) names = g_string_new(NULL);
    int32_t count = 0;
    for_each_of_side (id, battle, side)
        if (battle->units[id].arrives.turn == turn && count++ < MOST_NAMED)
            g_string_append_printf(names, "%s%s", count > 1 ? ", " : "", battle->units[id].name);
    if (count == 0)
        return;
    if (count > MOST_NAMED)
        g_string_append_printf(names, _(" and %d more"), count - MOST_NAMED);
    g_string_append_c(text, '\n');
    g_string_append_printf(text,
                           battle->ruleset->turns_are_cycles ? _("Still on the march, and due in cycle %d: %s.")
                                                             : _("Still on the march, and due on turn %d: %s."),
                           turn, names->str);
}

void write_mission_briefings(Blueprint *blueprint)
{
    const MissionSetup *setup = blueprint->setup;
    const SideSetup *sides = blueprint->loaded->scenario.sides;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, translate(blueprint->terms->situation), sides[setup->defender].name,
                    sides[!setup->defender].name);
    g_string_append_printf(text, "\n%s", victory_summary_lead());
    tell_of_goals(text, blueprint);
    tell_of_collapse(text, &blueprint->loaded->scenario);
    tell_of_points(text, blueprint);
    json_object_set_new(blueprint->draft, "briefing", json_string(text->str));
    for (int32_t side = 0; side < SIDES; side++) {
        g_string_assign(text,
                        side == blueprint->entrenched
                            ? _("You are dug in. Wait behind your fieldworks, and keep the enemy from the objectives.")
                            : translate(cast_terms(setup, side)->orders));
        for (int32_t turn = 1; turn <= blueprint->turns; turn++)
            tell_of_arrivals(text, blueprint, side, turn);
        json_object_set_new(side_entry(blueprint, side), "briefing", json_string(text->str));
    }
}
