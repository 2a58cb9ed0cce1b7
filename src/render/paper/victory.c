/* How long a battle lasts and how it is won, from the scenario and the rules in force. */
#include "engine/battle/score.h"
#include "render/battle.h"
#include "render/paper/handout.h"

/* Both sides know of a goal (X8). But the enemy is not told the name of a unit that is to slip away from hiding, or
 * has yet to come. */
static char *name_in_goal(const Battle *battle, const Goal *goal, const Roster *roster)
{
    const Unit *unit = &battle->units[goal->unit];
    const Unit *body = &battle->units[unit_body(battle, goal->unit)];
    bool is_secret = goal->kind == GOAL_LEAVE && (body->hidden || body->arrives.turn > 0);
    return g_strdup(is_secret && !(roster && view_owns(roster->view, goal->unit)) ? _("a unit that only it knows of")
                                                                                  : unit->name);
}

static char *goal_text(const Battle *battle, const Goal *goal, const Roster *roster)
{
    g_autofree char *unit = goal->unit == NO_UNIT ? NULL : name_in_goal(battle, goal, roster);
    if (goal->kind == GOAL_KILL)
        return g_strdup_printf(_("Wins by destroying this: %s."), unit);
    if (goal->kind == GOAL_LEAVE && unit)
        return g_strdup_printf(_("Wins by taking this off the table: %s. The way out: %s."), unit,
                               edge_title(goal->edge));
    if (goal->kind == GOAL_LEAVE)
        return g_strdup_printf(translate_count("Wins by taking %d unit off the table. The way out: %s.",
                                               "Wins by taking %d units off the table. The way out: %s.", goal->needed),
                               goal->needed, edge_title(goal->edge));
    const char *place = battle->scenario->objectives[goal->objective].name;
    if (goal->needed == 0)
        return g_strdup_printf(_("Wins by holding this when the battle ends: %s."), place);
    return g_strdup_printf(battle->ruleset->turns_are_cycles
                               ? translate_count("Wins by holding this for %d cycle: %s.",
                                                 "Wins by holding this for %d cycles running: %s.", goal->needed)
                               : translate_count("Wins by holding this for %d turn: %s.",
                                                 "Wins by holding this for %d turns running: %s.", goal->needed),
                           goal->needed, place);
}

static char *length_of_battle(const Scenario *scenario)
{
    GString *text = g_string_new(NULL);
    int32_t turns = scenario->turns;
    if (has_turn_limit(scenario))
        list_in(
            text, " ",
            g_strdup_printf(scenario->ruleset->turns_are_cycles
                                ? translate_count("The battle lasts %d cycle.", "The battle lasts %d cycles.", turns)
                                : translate_count("The battle lasts %d turn.", "The battle lasts %d turns.", turns),
                            turns));
    if (scenario->first_side != NO_SIDE)
        list_in(text, " ", g_strdup_printf(_("First to move: %s."), scenario->sides[scenario->first_side].name));
    else if (has_ground(scenario->ruleset))
        list_in(text, " ", g_strdup(_("Roll for the first move.")));
    return g_string_free(text, false);
}

static bool is_condition(const Key *key)
{
    return key->keys != VICTORY_KEYS[0].keys;
}

static void type_conditions(Typist *typist)
{
    const Scenario *scenario = typist->battle->scenario;
    const Ruleset *ruleset = scenario->ruleset;
    if (!ruleset->board || !ruleset->board->summarise) {
        type_text(typist, g_strdup(_("Conditions:")),
                  settings_text(ruleset->setting_keys, scenario->setting, ruleset->setting_size, is_condition));
        return;
    }
    Note notes[MAX_SUMMARY_NOTES];
    int32_t count = ruleset->board->summarise(scenario->setting, notes);
    for (int32_t index = 0; index < count; index++) {
        Text text;
        say_note(text_open(&text), &typist->voice.voice, notes[index]);
        type_text(typist, NULL, text_close(&text));
    }
}

static void type_points(Typist *typist)
{
    const Battle *battle = typist->battle;
    const Scenario *scenario = battle->scenario;
    GString *text = g_string_new(_("A side scores each enemy unit that is destroyed or has fled, and half of one that "
                                   "is fleeing or under half strength."));
    if (scenario->objective_count > 0)
        list_in(text, " ",
                words_text(typist, WORDS(N_("It holds and scores an objective if it alone has a steady unit within "
                                            "{0:length}."),
                                         objective_range(battle))));
    int32_t margin = scenario->field_rules->draw_percent;
    if (margin > 0)
        list_in(text, " ", words_text(typist, WORDS(N_("A lead of under {0}% of the larger army is a draw."), margin)));
    list_in(text, " ", g_strdup(_("A side with nothing left loses.")));
    type_text(typist, g_strdup(_("On points.")), g_string_free(text, false));
    for (const SideSetup *side = scenario->sides; side < scenario->sides + SIDES; side++) {
        g_autofree char *worth = points_text(side->head_start);
        if (side->head_start > 0)
            type_text(typist, g_strdup_printf("%s.", side->name), g_strdup_printf(_("A head start: %s."), worth));
    }
}

/* A briefing has no table of places to give their worth. */
static void type_objectives(Typist *typist)
{
    const Scenario *scenario = typist->battle->scenario;
    GString *list = g_string_new(NULL);
    for (int32_t index = 0; index < scenario->objective_count; index++) {
        g_autofree char *worth = points_text(scenario->objectives[index].points);
        list_in(list, "; ",
                g_strdup_printf("%s (%s), %s", scenario->objectives[index].name,
                                letters_of(typist->loaded->terrain_count + index).text, worth));
    }
    type_text(typist, g_strdup(_("Objectives:")), g_string_free(list, false));
}

void type_victory(Typist *typist, const Roster *roster)
{
    const Battle *battle = typist->battle;
    const Ruleset *ruleset = battle->ruleset;
    const Goals *goals = goals_of(battle);
    size_t before = json_array_size(typist->items);
    type_heading(typist, _("How the battle is won"), NULL);
    type_text(typist, NULL, length_of_battle(battle->scenario));
    type_conditions(typist);
    for (int32_t index = 0; goals && index < goals->count; index++) {
        const Goal *goal = &goals->goals[index];
        type_text(typist, g_strdup_printf("%s.", battle->scenario->sides[goal->side].name),
                  goal_text(battle, goal, roster));
    }
    if (ruleset->paper && ruleset->paper->victory)
        ruleset->paper->victory(battle, &typist->printer);
    if (ruleset->field && !is_tracker(ruleset))
        type_points(typist);
    if (roster)
        type_objectives(typist);
    if (json_array_size(typist->items) == before + 1)
        json_array_remove(typist->items, before);
}
