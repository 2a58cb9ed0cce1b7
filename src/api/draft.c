#include <hetman/draft.h>

#include "api/bridge.h"
#include "engine/battle/ruleset.h"
#include "engine/wording/battle_voice.h"
#include "formats/draft.h"
#include "formats/file.h"
#include "formats/rulebook.h"
#include "formats/staffs.h"
#include "render/key_help.h"
#include "render/scenario.h"
#include "session/scene/scene.h"

#include <string.h>

#define DRAFT_NAME "draft"

static json_t *read_data(const void *data, size_t size, const char *name, hm_error **error)
{
    if (!file_fits(name, size, as_gerror(error)))
        return NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_static(size ? data : "", size);
    return scenario_draft_read(bytes, name, as_gerror(error));
}

char *hm_draft_read(const void *data, size_t size, const char *name, hm_error **error)
{
    json_t *draft = read_data(data, size, name, error);
    return draft ? json_finish(draft) : NULL;
}

static bool same_place(Place one, Place other)
{
    return one.line == other.line && one.column == other.column;
}

/* Puts in `path` the keys and indices that lead to what was written at a place. */
static bool find_path(const Node *node, Place place, json_t *path)
{
    if (same_place(node->value.place, place) || same_place(node->key.place, place))
        return true;
    json_int_t index = 0;
    for_each_child (child, node) {
        if (find_path(child, place, path)) {
            json_array_insert_new(path, 0, node->kind == NODE_MAP ? json_string(child->key.text) : json_integer(index));
            return true;
        }
        index++;
    }
    return false;
}

/* Takes the number from the start of "12:", or gives 0. */
static int32_t take_number(const char **text)
{
    char *end = NULL;
    gint64 number = g_ascii_isdigit(**text) ? g_ascii_strtoll(*text, &end, 10) : 0;
    *text = end && *end ? end + 1 : *text;
    return (int32_t)number;
}

/* Turns the place that placed_message() put before a message into a path. */
static json_t *problem_json(const Node *root, const char *message, bool fatal)
{
    json_t *path = json_array();
    if (g_str_has_prefix(message, DRAFT_NAME ":")) {
        message += strlen(DRAFT_NAME ":");
        Place place = {.line = take_number(&message)};
        place.column = take_number(&message);
        if (root)
            find_path(root, place, path);
    }
    return json_pack("{ss so sb}", "text", message + strspn(message, " "), "at", path, "fatal", fatal);
}

static json_t *problems_of(const char *yaml)
{
    g_auto(ScenarioSource) written = {0};
    scenario_source_parse(&written, yaml, DRAFT_NAME, NULL);
    json_t *problems = json_array();
    hm_error *error = NULL;
    hm_scenario *scenario = hm_scenario_parse(yaml, DRAFT_NAME, NULL, &error);
    if (!scenario)
        json_array_append_new(problems, problem_json(written.root, hm_error_message(error), true));
    for (size_t index = 0; scenario && hm_scenario_warning(scenario, index); index++)
        json_array_append_new(problems, problem_json(written.root, hm_scenario_warning(scenario, index), false));
    hm_scenario_free(scenario);
    hm_error_free(error);
    return problems;
}

static bool is_unmanned(const json_t *draft, size_t side)
{
    return json_array_size(json_object_get(json_array_get(json_object_get(draft, "sides"), side), "units")) == 0;
}

/* A copy in which a side with no units has one, worth nothing, so that the reader gets past it. */
static json_t *with_stand_ins(const json_t *draft)
{
    json_t *copy = json_deep_copy(draft);
    for (size_t index = 0; index < SIDES; index++) {
        json_t *side = json_array_get(json_object_get(copy, "sides"), index);
        json_object_del(side, "army");
        if (is_unmanned(draft, index))
            json_object_set_new(side, "units", json_pack("[{si}]", "points", 0));
    }
    return copy;
}

/* One army is usually built before the other, and its faults should not wait for that. */
static void add_problems_past_empty_side(json_t *problems, const json_t *draft)
{
    if (is_unmanned(draft, 0) == is_unmanned(draft, 1))
        return;
    g_autoptr(Json) manned = with_stand_ins(draft);
    g_autofree char *yaml = scenario_draft_write(manned);
    g_autoptr(Json) more = problems_of(yaml);
    for_each_json (problem, more) {
        const json_t *side = json_array_get(json_object_get(problem, "at"), 1);
        const char *part = json_string_value(json_array_get(json_object_get(problem, "at"), 0));
        bool of_stand_in = g_strcmp0(part, "sides") == 0 && is_unmanned(draft, (size_t)json_integer_value(side));
        if (!of_stand_in && !json_equal(problem, json_array_get(problems, 0)))
            json_array_append(problems, problem);
    }
}

/* Without all that may clash while a scenario is being built. */
static char *armies_alone(const json_t *draft)
{
    g_autoptr(Json) armies = with_stand_ins(draft);
    json_object_del(armies, "terrain_kinds");
    json_object_del(armies, "terrain");
    json_object_del(armies, "first_turn");
    const Ruleset *ruleset = ruleset_named(text_at(draft, "rules"));
    drop_keys(armies, (ruleset ? ruleset : usual_ruleset())->setting_keys, SCOPE_PLACING);
    if (json_object_get(armies, "objectives"))
        json_object_set_new(armies, "objectives", json_pack("[{s[ii]}]", "at", 0, 0));
    for (size_t index = 0; index < SIDES; index++) {
        json_t *side = json_array_get(json_object_get(armies, "sides"), index);
        json_object_del(side, "name");
        drop_keys(side, DISPOSITIONS_KEYS, SCOPE_PLACING);
        for_each_json (unit, json_object_get(side, "units")) {
            json_object_del(unit, "at");
            json_object_del(unit, "facing");
            json_object_del(unit, "wing");
            drop_keys(unit, PLAN_KEYS, SCOPE_PLACING);
        }
    }
    return scenario_draft_write(armies);
}

static void add_sketch(json_t *answer, const json_t *draft)
{
    g_autofree char *yaml = armies_alone(draft);
    hm_scenario *scenario = hm_scenario_parse(yaml, DRAFT_NAME, NULL, NULL);
    if (!scenario)
        return;
    const Battle *battle = &as_loaded(scenario)->opening;
    json_object_set_new(answer, "sketch", scenario_scene(as_loaded(scenario)));
    json_object_set_new(
        answer, "points",
        json_pack("[oo]", json_of_decimal(army_points(battle, 0)), json_of_decimal(army_points(battle, 1))));
    hm_scenario_free(scenario);
}

/* Those that could have commanders of their own. A side with only one wing has no use for that. */
static json_t *wings_json(const LoadedScenario *loaded, int32_t side)
{
    const Staff *staff = &loaded->staffs[side];
    json_t *wings = json_array();
    for (WingId wing = WING_LEFT; wing < (WingId)MAX_WINGS; wing++)
        if (has_a_command(loaded, staff, side, wing))
            json_array_append_new(wings, json_pack("{ssssss*}", "name", loaded->scenario.sides[side].wings[wing].name,
                                                   "label", wing_title(&loaded->scenario, side, wing), "player",
                                                   staff->wings & BIT(wing) ? player_name(staff, wing) : NULL));
    if (json_array_size(wings) == 1 && staff->wings == 0)
        json_array_clear(wings);
    return wings;
}

static void add_wings(json_t *answer, const char *yaml)
{
    hm_scenario *scenario = hm_scenario_parse(yaml, DRAFT_NAME, NULL, NULL);
    if (scenario)
        json_object_set_new(answer, "wings",
                            json_pack("[oo]", wings_json(as_loaded(scenario), 0), wings_json(as_loaded(scenario), 1)));
    hm_scenario_free(scenario);
}

char *hm_draft_check(const void *data, size_t size, hm_error **error)
{
    g_autoptr(Json) draft = read_data(data, size, DRAFT_NAME, error);
    if (!draft)
        return NULL;
    g_autofree char *yaml = scenario_draft_write(draft);
    json_t *answer = json_pack("{ss sb so}", "text", yaml, "drops_comments", draft_drops_comments(data, size, yaml),
                               "problems", problems_of(yaml));
    add_problems_past_empty_side(json_object_get(answer, "problems"), draft);
    add_sketch(answer, draft);
    add_wings(answer, yaml);
    return json_finish(answer);
}

static json_t *part_keys(const Ruleset *ruleset, DraftPart part)
{
    PartKeys keys = draft_part_keys(ruleset, part);
    json_t *list = json_array();
    for (const RecordKeys *record = keys.records; record < keys.records + MAX_BINDINGS; record++) {
        g_autoptr(Json) more = record->keys ? key_defaults_json(record->keys, record->size) : NULL;
        json_array_extend(list, more);
    }
    return list;
}

/* Its house rules are named by rulebook, since the referee's catalogue has their keys and values. */
static json_t *ruleset_keys(const Ruleset *ruleset)
{
    const char *name = ruleset_name(ruleset);
    json_t *books = json_array();
    for (int index = 0; index < MAX_RULEBOOKS && ruleset->rulebooks[index]; index++)
        json_array_append_new(books, json_string(ruleset->rulebooks[index]->name));
    json_t *json = json_pack("{ss sb sb si so}", "name", name, "has_field", has_ground(ruleset), "is_tracker",
                             is_tracker(ruleset), "usual_turns", ruleset->usual_turns, "rulebooks", books);
    json_t *widths = json_object();
    for (TerrainKind kind = 0; ruleset->field && kind < TERRAIN_KIND_COUNT; kind++)
        json_object_set_new(widths, TERRAIN_NAMES[kind], json_of_decimal(usual_width(ruleset, kind)));
    json_object_set_new(json, "line_widths", widths);
    for (DraftPart part = 0; part < DRAFT_PARTS; part++)
        if (part != DRAFT_HOUSE_RULES)
            json_object_set_new(json, DRAFT_PART_NAMES[part], part_keys(ruleset, part));
    return json;
}

char *hm_draft_keys(void)
{
    json_t *list = json_array();
    for (int index = 0; system_at(index); index++)
        if (ruleset_of(system_at(index)))
            json_array_append_new(list, ruleset_keys(ruleset_of(system_at(index))));
    return json_finish(json_pack("{so}", "rulesets", list));
}
