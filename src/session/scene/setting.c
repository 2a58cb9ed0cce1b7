/* What never changes in a battle. */
#include "engine/battle/score.h"
#include "engine/battle/sight.h"
#include "engine/miniatures/table.h"
#include "engine/wording/translate.h"
#include "render/map/picture.h"
#include "session/scene/story.h"

static json_t *area_json(const Area *area)
{
    json_t *corners = json_array();
    for (int32_t index = 0; index < area->corner_count; index++)
        json_array_append_new(corners, json_of_point(area->corners[index]));
    return json_pack("{ssssss*so}", "kind", TERRAIN_NAMES[area->kind], "label", terrain_title(area->kind), "name",
                     area->name[0] ? area->name : NULL, "area", corners);
}

static json_t *ground_json(const LoadedScenario *loaded)
{
    const Scenario *scenario = &loaded->scenario;
    json_t *terrain = json_array();
    json_t *objectives = json_array();
    for_each_area (area, &scenario->field)
        json_array_append_new(terrain, area_json(area));
    for (int32_t index = 0; index < scenario->objective_count; index++) {
        const Objective *objective = &scenario->objectives[index];
        json_array_append_new(objectives,
                              json_pack("{sssososo}", "name", objective->name, "at", json_of_point(objective->at),
                                        "radius", json_of_decimal(objective_range(&loaded->opening)), "points",
                                        json_of_decimal(objective->points)));
    }
    return json_pack("{sososssoso}", "width", json_of_decimal(scenario->field.width), "depth",
                     json_of_decimal(scenario->field.depth), "unit", loaded->centimetres ? "cm" : "in", "terrain",
                     terrain, "objectives", objectives);
}

json_t *setting_json(const LoadedScenario *loaded, const char *const players[SIDES])
{
    const Scenario *scenario = &loaded->scenario;
    json_t *sides = json_array();
    for (int32_t side = 0; side < SIDES; side++)
        json_array_append_new(sides, json_pack("{ssss}", "name", scenario->sides[side].name, "player", players[side]));
    const BoardRuleset *board = scenario->ruleset->board;
    /* A bundled example's title is Hetman's own text. Any other stays as it was typed. */
    const char *title = translate_in("example", scenario->name);
    return json_pack("{ssssso?sbsoso?ss?sb}", "name", title, "rules", ruleset_name(scenario->ruleset), "turns",
                     has_turn_limit(scenario) ? json_integer(scenario->turns) : NULL, "turns_are_cycles",
                     scenario->ruleset->turns_are_cycles, "sides", sides, "ground",
                     has_ground(scenario->ruleset) ? ground_json(loaded) : NULL, "board_name",
                     board ? board->name : NULL, "is_tracker", is_tracker(scenario->ruleset));
}

static json_t *scenario_setting(const LoadedScenario *loaded, json_t *position)
{
    const char *players[SIDES];
    for (int32_t side = 0; side < SIDES; side++)
        players[side] = loaded->human[side] ? "human" : PLAYER_NAMES[loaded->players[side]];
    json_t *setting = setting_json(loaded, players);
    json_object_set_new(setting, "position", position);
    return setting;
}

json_t *scenario_scene(const LoadedScenario *loaded)
{
    const Battle *opening = &loaded->opening;
    g_autofree Snapshot *whole = snapshot_new(opening);
    g_autofree Snapshot *known = snapshot_new(opening);
    snapshot_censor(known, whole, umpire_view(opening), NULL);
    json_t *position = position_json(known, umpire_view(opening));
    for_each_json (piece, has_ground(opening->ruleset) ? json_object_get(position, "pieces") : NULL) {
        const Unit *unit = &opening->units[piece_index];
        json_object_set_new(piece, "place",
                            place_json(unit->box.centre, unit->box.facing, unit->build.width, unit->build.depth));
    }
    return scenario_setting(loaded, position);
}

json_t *scenario_preview(const LoadedScenario *loaded)
{
    g_auto(Battle) battle = opening_copy(loaded);
    if (has_ground(battle.ruleset))
        open_eyes(&battle);
    g_auto(Story) story;
    story_start(&story, (View){&battle, SPECTATOR}, &battle, 0);
    return scenario_setting(loaded, json_incref(story.opening));
}
