/* A game or a scenario as one seat sees it: its setting, its board, its present scene and its replay. */
#include "session/scene/scene.h"

#include "engine/battle/score.h"
#include "engine/battle/sight.h"
#include "engine/wording/translate.h"
#include "formats/builtin.h"
#include "formats/staffs.h"
#include "render/briefing.h"
#include "render/captions.h"
#include "render/rulebook.h"
#include "session/game/commanders.h"
#include "session/game/dice.h"
#include "session/game/log.h"
#include "session/game/report.h"
#include "session/miniatures/table.h"

/* What never changes in a battle. */

static json_t *points_json(const Point *points, int32_t count)
{
    json_t *list = json_array();
    for (int32_t index = 0; index < count; index++)
        json_array_append_new(list, json_of_point(points[index]));
    return list;
}

static json_t *area_json(const Field *field, const Area *area)
{
    json_t *json = json_pack("{ssssss*so}", "kind", TERRAIN_NAMES[area->kind], "label", terrain_title(area), "name",
                             terrain_caption(field, area), "area", points_json(area->corners, area->corner_count));
    if (area->line_count > 0)
        json_object_update_new(json, json_pack("{soso}", "line", points_json(area->line, area->line_count), "width",
                                               json_of_decimal(area->width)));
    if (!kind_is_barrier(area->kind))
        return json;
    json_t *bends = json_array();
    for (int end = 0; end < 2; end++)
        if (area->bends[end])
            json_array_append_new(bends, json_of_point(area->line[end]));
    json_object_set_new(json, "bends", bends);
    if (area->part > 0)
        json_object_set_new(json, "part", json_integer(area->part));
    return json;
}

static json_t *ground_json(const LoadedScenario *loaded)
{
    const Scenario *scenario = &loaded->scenario;
    json_t *terrain = json_array();
    json_t *objectives = json_array();
    for_each_area (area, &scenario->field)
        json_array_append_new(terrain, area_json(&scenario->field, area));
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

json_t *setting_json(const LoadedScenario *loaded, const Staff staffs[SIDES])
{
    const Scenario *scenario = &loaded->scenario;
    json_t *sides = json_array();
    for (int32_t side = 0; side < SIDES; side++)
        json_array_append_new(sides, json_pack("{ssssso*}", "name", scenario->sides[side].name, "player",
                                               side_player_name(&staffs[side]), "unlisted",
                                               is_unlisted(scenario, side) ? json_true() : NULL));
    const BoardRuleset *board = scenario->ruleset->board;
    /* A bundled example's title is Hetman's own text. Any other stays as it was typed. */
    const char *title = translate_in("example", scenario->name);
    return json_pack("{ssssso?sbsoso?ss?sbsb}", "name", title, "rules", ruleset_name(scenario->ruleset), "turns",
                     has_turn_limit(scenario) ? json_integer(scenario->turns) : NULL, "turns_are_cycles",
                     scenario->ruleset->turns_are_cycles, "sides", sides, "ground",
                     has_ground(scenario->ruleset) ? ground_json(loaded) : NULL, "board_name",
                     board ? board->name : NULL, "is_tracker", is_tracker(scenario->ruleset), "free_play",
                     scenario->free_play);
}

static json_t *scenario_setting(const LoadedScenario *loaded, json_t *position)
{
    json_t *setting = setting_json(loaded, loaded->staffs);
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

json_t *scenario_preview(const LoadedScenario *loaded, int32_t seat)
{
    g_auto(Battle) battle = opening_copy(loaded);
    if (has_ground(battle.ruleset))
        open_eyes(&battle);
    g_auto(Story) story;
    story_start(&story, (View){&battle, seat}, &battle, 0);
    json_t *preview = scenario_setting(loaded, json_incref(story.opening));
    json_object_set_new(preview, "sheets", story_profiles(&story));
    json_object_set_new(preview, "briefings", briefings_json(&loaded->scenario, seat));
    return preview;
}

/* What the browser's panels and its boards with no map need. web/src/api/board.ts gives the shape. */

static json_t *units_json(View view, const BoardRuleset *board)
{
    json_t *units = json_object();
    for_each_unit (id, view.battle)
        if (view_knows(view, id))
            json_object_set_new(units, piece_id(view.battle, id).text, description_json(&board->unit, view.battle, id));
    return units;
}

/* NULL if the seat knows none of its units. */
static json_t *group_json(View view, const BoardRuleset *board, UnitId first)
{
    const Battle *battle = view.battle;
    g_autoptr(Json) members = json_array();
    for_each_unit (id, battle) {
        if (board->group_of(battle, id) != first || !view_knows(view, id))
            continue;
        json_t *member = description_json(&board->unit, battle, id);
        json_object_set_new(member, "id", id_json(battle, id));
        json_array_append_new(members, member);
    }
    if (json_array_size(members) == 0)
        return NULL;
    json_t *group = description_json(&board->group, battle, first);
    json_object_set(group, "members", members);
    return group;
}

static json_t *groups_json(View view, const BoardRuleset *board)
{
    json_t *groups = json_array();
    for_each_unit (id, view.battle)
        if (board->group_of(view.battle, id) == id)
            json_array_append_new(groups, group_json(view, board, id));
    return groups;
}

static json_t *board_json(const Game *game, int32_t seat, bool is_keeper)
{
    View view = {&game->battle, seat};
    const Ruleset *ruleset = game->battle.ruleset;
    json_t *board =
        json_pack("{sosb}", "tests", json_of_names(ruleset->test_names), "hits", ruleset->take_hits != NULL);
    const BoardRuleset *own = ruleset->board;
    if (own)
        json_object_set_new(board, own->name, own->group_of ? groups_json(view, own) : units_json(view, own));
    if (!has_field(game))
        table_amend_board(game, board);
    if (at_table(game) && ruleset->dealer && is_keeper)
        table_add_roles(game, seat, board);
    return board;
}

/* A game as it is now. */

static bool is_for_seat(const Game *game, Seat seat)
{
    const Commander *commander = commander_at(game, seat);
    if (game_is_over(game) || !commander)
        return !game_is_over(game) && seat.side == NO_SIDE;
    return has_the_move(game, commander) || is_solo_player(game, seat);
}

/* His orders that wait for an ally to finish an earlier phase, or NULL. */
static json_t *queued_json(const Game *game, Seat seat)
{
    const Commander *commander = commander_at(game, seat);
    if (!commander || !knows_allies(game, seat.side, seat.side) || commander->queue.orders->len == 0)
        return NULL;
    json_t *orders = json_array();
    for_each_element (const QueuedOrder, queued, commander->queue.orders)
        json_array_append_new(orders, json_string(queued->words));
    return orders;
}

static json_t *awaited_json(const Game *game, Seat seat)
{
    /* A roll may be for units that every person in the game knows of, and that this seat does not. */
    if (game->battle.state->waiting == WAITING_FOR_ROLL && !seat_knows_of_roll(&game->battle, seat.side))
        return json_pack("{sssnsssb}", "for", "dice", "side", "text", _("Waiting for dice."), "yours", false);
    const Prompt *prompt = seat_prompt(game, seat);
    json_t *json = waiting_json(game, seat);
    json_object_update_new(json, json_pack("{sosbso*}", "side", side_json(game_awaited_side(game)), "yours",
                                           is_for_seat(game, seat), "queued", queued_json(game, seat)));
    if (json_object_get(json, "dice"))
        json_object_update_new(json_object_get(json, "dice"),
                               json_pack("{sbso}", "test", is_passed_or_failed(&game->battle.state->check), "text",
                                         json_of_text(pending_roll_text(game, seat.side))));
    if (prompt && !prompt_is_phase(prompt->kind))
        json_object_set_new(json, "unit", id_json(&game->battle, prompt->unit));
    if (prompt && !prompt_is_phase(prompt->kind) && view_unit(seat_view(game, seat), prompt->other))
        json_object_set_new(json, "other", id_json(&game->battle, prompt->other));
    return json;
}

static void add_outcome(json_t *json, const Battle *battle)
{
    json_object_update_new(json, json_pack("{soso}", "verdict", json_of_text(battle_verdict(battle)), "winner",
                                           side_json(battle->state->winner)));
}

/* False if the log has fewer entries than `from`. */
static bool add_story(json_t *scene, const Game *game, Seat seat, size_t from)
{
    View view = seat_view(game, seat);
    g_auto(Story) story;
    story_start(&story, view, &game->loaded->opening, from);
    tell_game(&story, game);
    json_t *profiles = story_profiles(&story);
    amend_profiles(profiles, game, seat);
    json_object_update_new(scene, json_pack("{sososIsO}", "position", position_json(story.shown, view), "sheets",
                                            profiles, "log_from", (json_int_t)from, "log", story.log));
    return from <= story.count;
}

json_t *game_outline(const Game *game, Seat seat)
{
    static const char *const ROLES[] = {"umpire", "first", "second", "spectator"};
    json_t *scene = setting_json(game->loaded, game->loaded->staffs);
    json_object_update_new(
        scene, json_pack("{ss sI sb sb so so so sb so sI}", "role", ROLES[seat.side - NO_SIDE], "revision",
                         (json_int_t)seat_revision(game, seat), "own_dice", game->own_dice, "miniatures",
                         at_table(game), "options", unit_options_json(game, seat), "side_options",
                         side_options_json(game, seat), "waiting", awaited_json(game, seat), "can_undo",
                         seat.side != SPECTATOR && game_may_undo(game, seat, NULL), "secret_hash",
                         json_of_text(secret_hash(game->secret)), "log_epoch", (json_int_t)game_log_epoch(game)));
    const Commander *commander = commander_at(game, seat);
    bool is_keeper = seat.side == NO_SIDE || is_solo_player(game, seat);
    json_object_update_new(scene, json_pack("{so sI ss* so* sb}", "board", board_json(game, seat.side, is_keeper),
                                            "orders_revision", (json_int_t)orders_revision(game, seat), "commander",
                                            commander ? commander->name : NULL, "commanders",
                                            commanders_json(game, seat.side), "keeper", is_keeper));
    json_object_set_new(scene, "briefings", briefings_json(game->battle.scenario, seat.side));
    add_outcome(scene, &game->battle);
    return scene;
}

json_t *game_scene(const Game *game, Seat seat, int64_t log_epoch, size_t log_from)
{
    json_t *scene = game_outline(game, seat);
    if (log_epoch != game_log_epoch(game) || !add_story(scene, game, seat, log_from))
        add_story(scene, game, seat, 0);
    return scene;
}

/* A whole story, to step through, and the page that does so. */

static void cite(json_t *cited, const char *number)
{
    for (int index = 0; *number && !json_object_get(cited, number) && rulebook_at(index); index++) {
        for_each_child (node, rulebook_file(rulebook_at(index))->rules) {
            if (!g_str_equal(node->key.text, number))
                continue;
            g_autoptr(Json) rule = rule_json(node);
            char *text = g_strjoin("\n\n", text_at(rule, "source"), text_at(rule, "ruling"), NULL);
            json_object_set_new(
                cited, number,
                json_pack("{ssso}", "title", text_at(rule, "title"), "text", json_of_text(g_strstrip(text))));
        }
    }
}

static json_t *cited_json(const json_t *log)
{
    json_t *cited = json_object();
    for_each_json (entry, log) {
        cite(cited, text_at(entry, "rule"));
        for_each_json (modifier, json_object_get(json_object_get(entry, "roll"), "modifiers"))
            cite(cited, text_at(modifier, "rule"));
    }
    return cited;
}

static json_t *lost_before_json(const Story *story, const Battle *opening)
{
    json_t *losses = json_object();
    for_each_unit (id, opening) {
        const Unit *unit = &opening->units[id];
        int32_t lost = unit->mustered - (unit->status == STATUS_DESTROYED ? 0 : unit->models);
        if (story->met[id] && lost > 0)
            json_object_set_new(losses, piece_id(opening, id).text, json_integer(lost));
    }
    return losses;
}

/* The profiles are as the units mustered, since one that has gone out of sight may have changed there. */
json_t *replay_json(const Story *story, const Battle *opening, json_t *setting)
{
    json_t *profiles = profiles_json((View){opening, story->view.side}, story->met);
    json_object_update_missing_new(profiles, story_profiles(story));
    json_object_update_new(setting, json_pack("{sssOsosososO}", "language", language_code(language_spoken()), "opening",
                                              story->opening, "sheets", profiles, "lost_before",
                                              lost_before_json(story, opening), "cited", cited_json(story->log), "log",
                                              story->log));
    json_object_set_new(setting, "briefings", briefings_json(opening->scenario, story->view.side));
    add_outcome(setting, story->view.battle);
    return setting;
}

json_t *game_replay(const Game *game, int32_t seat)
{
    g_auto(Story) story;
    story_start(&story, (View){&game->battle, seat}, &game->loaded->opening, 0);
    tell_game(&story, game);
    return replay_json(&story, &game->loaded->opening, setting_json(game->loaded, game->loaded->staffs));
}

char *replay_page(const char *replay, GError **error)
{
    static const char SLOT[] = "<script type=\"application/json\" id=\"replay\">";
    g_autoptr(GBytes) template = builtin_read("web/report.html");
    const char *html = template ? g_bytes_get_data(template, NULL) : "";
    const char *slot = strstr(html, SLOT);
    if (!slot) {
        fail_with(error, _("This build of Hetman has no browser pages, so it cannot make a report. "
                           "Install Node, and build it with -DHETMAN_WEB=ON."));
        return NULL;
    }
    slot += strlen(SLOT);
    GString *page = g_string_new_len(html, slot - html);
    /* In JSON a < can only be in a string. Without one, nothing can end the script or open a comment. */
    for (const char *at = replay; *at; at++)
        *at == '<' ? g_string_append(page, "\\u003c") : g_string_append_c(page, *at);
    return g_string_free(g_string_append(page, slot), false);
}
