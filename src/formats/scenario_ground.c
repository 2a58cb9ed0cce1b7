/* A scenario's field, terrain and objectives. */
#include "formats/scenario.h"

#include "engine/battle/ruleset.h"
#include "engine/wording/translate.h"
#include "formats/scenario_keys.h"

static const Key SIZE_KEYS[] = {
    {"width", KEY_DECIMAL, offsetof(Field, width), .min = WHOLE(6), .max = MAX_FIELD_SIZE},
    {"depth", KEY_DECIMAL, offsetof(Field, depth), .min = WHOLE(6), .max = MAX_FIELD_SIZE},
    {0},
};

static const Key CORNER_KEY = {"corner", KEY_POINT, .min = -MAX_FIELD_SIZE / 2, .max = MAX_FIELD_SIZE * 3 / 2};

static const Key AREA_KEYS[] = {
    {"kind", KEY_CHOICE, offsetof(Area, kind), .choices = TERRAIN_NAMES, .required = true},
    {"area", KEY_LIST, offsetof(Area, corners), .min = 3, .max = MAX_CORNERS, .keys = &CORNER_KEY,
     .size = sizeof(Point), .count_at = offsetof(Area, corner_count), .required = true},
    {"name", KEY_TEXT, offsetof(Area, name), .size = NAME_SIZE},
    {"", KEY_GROUP, offsetof(Area, ground), .keys = GROUND_KEYS},
    {0},
};

static const Key OBJECTIVE_KEYS[] = {
    {"name", KEY_TEXT, offsetof(Objective, name), .size = NAME_SIZE},
    {"at", KEY_POINT, offsetof(Objective, at), .max = MAX_FIELD_SIZE, .required = true},
    {"points", KEY_DECIMAL, offsetof(Objective, points), .max = WHOLE(1000000)},
    {0},
};

const KeyTable SIZE_TABLE = {SIZE_KEYS, sizeof(Field)};
const KeyTable AREA_TABLE = {AREA_KEYS, sizeof(Area)};
const KeyTable OBJECTIVE_TABLE = {OBJECTIVE_KEYS, sizeof(Objective)};

/* Many drawing tools close an outline by repeating its first corner. */
static void drop_repeated_corners(Area *area)
{
    int32_t kept = 0;
    for (int32_t index = 0; index < area->corner_count; index++)
        if (kept == 0 || !same_point(area->corners[index], area->corners[kept - 1]))
            area->corners[kept++] = area->corners[index];
    area->corner_count = kept - (kept > 1 && same_point(area->corners[0], area->corners[kept - 1]));
}

/* It is read twice: for its kind, and again to lay its own keys over that kind's. */
static bool read_area(LoadedScenario *loaded, const Node *node, Area *area, GError **error)
{
    const Field *field = &loaded->scenario.field;
    if (!read_record(node, AREA_KEYS, area, error))
        return false;
    area->ground = loaded->scenario.field_rules->terrain[area->kind];
    read_record(node, AREA_KEYS, area, NULL);
    drop_repeated_corners(area);
    area_measure(area);

    Place place = node_entry(node, "area")->value.place;
    if (area->corner_count < 3 || !area_is_simple(area))
        return refuse_at(error, place,
                         _("This outline crosses itself or encloses nothing. List its corners in order round it."));
    if (area->high.x <= 0 || area->high.y <= 0 || area->low.x >= field->width || area->low.y >= field->depth)
        scenario_warn(loaded, place, _("This area lies wholly off the field."));
    return true;
}

static bool read_objective(const Scenario *scenario, const Node *node, Objective *objective, GError **error)
{
    objective->points = scenario->field_rules->unit_points;
    g_snprintf(objective->name, sizeof objective->name, _("Objective %d"), scenario->objective_count);
    if (!read_record(node, OBJECTIVE_KEYS, objective, error))
        return false;
    return field_contains(&scenario->field, objective->at) ||
           refuse_at(error, node_entry(node, "at")->value.place, _("%s lies off the field."), objective->name);
}

bool read_ground(LoadedScenario *loaded, const Node *size, const Node *terrain, const Node *objectives, GError **error)
{
    enum { USUAL_WIDTH = 72, USUAL_DEPTH = 48 };
    static const Node NOTHING = {.kind = NODE_EMPTY};
    Scenario *scenario = &loaded->scenario;
    Decimal inch = scenario->ruleset->field ? scenario->ruleset->field->inch : 0;
    terrain = terrain ? terrain : &NOTHING;
    objectives = objectives ? objectives : &NOTHING;
    scenario->field = (Field){USUAL_WIDTH * inch, USUAL_DEPTH * inch};
    if ((size && !read_record(size, SIZE_KEYS, &scenario->field, error)) || !expect_list(terrain, MAX_AREAS, error) ||
        !expect_list(objectives, MAX_OBJECTIVES, error))
        return false;

    Area *areas = scenario_allocate(loaded, sizeof(Area) * (size_t)node_count(terrain));
    Objective *places = scenario_allocate(loaded, sizeof(Objective) * (size_t)node_count(objectives));
    scenario->field.areas = areas;
    scenario->objectives = places;
    for_each_child (node, terrain)
        if (!read_area(loaded, node, &areas[scenario->field.area_count++], error))
            return false;
    for_each_child (node, objectives)
        if (!read_objective(scenario, node, &places[scenario->objective_count++], error))
            return false;
    return true;
}
