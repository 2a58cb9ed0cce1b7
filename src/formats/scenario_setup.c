/* Sets out a scenario's ground, and then its armies on it. */
#include "engine/battle/ruleset.h"
#include "engine/wording/battle_voice.h"
#include "engine/wording/translate.h"
#include "formats/scenario.h"

#include <string.h>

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

const RecordKeys SIZE_RECORD = {SIZE_KEYS, sizeof(Field)};
const RecordKeys AREA_RECORD = {AREA_KEYS, sizeof(Area)};
const RecordKeys OBJECTIVE_RECORD = {OBJECTIVE_KEYS, sizeof(Objective)};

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

/* Sets a scenario's armies out, and points the rules' objections at the user's text. */

/* It is worded only once the battle is whole, since it may name any unit. */
typedef struct MusterObjection {
    Note note;
    Place place;
    bool fatal;
} MusterObjection;

typedef struct Review {
    LoadedScenario *loaded;
    GArray *objections;
    GError *misnamed; /* the first name that could not be found */
} Review;

static void object_by_key(void *context, Note note, const char *key, bool fatal)
{
    Review *review = context;
    const LoadedScenario *loaded = review->loaded;
    const Node *node = note.unit == NO_UNIT ? loaded->root : loaded->unit_nodes->pdata[note.unit];
    const Node *entry = key ? node_entry(node, key) : NULL;
    g_array_append_vals(review->objections, &(MusterObjection){note, (entry ? entry : node)->value.place, fatal}, 1);
}

static void object_at_node(void *context, Note note, const Node *node)
{
    g_array_append_vals(((Review *)context)->objections, &(MusterObjection){note, node->value.place, true}, 1);
}

static GError **first_error(Review *review)
{
    return review->misnamed ? NULL : &review->misnamed;
}

static bool is_a_name(Review *review, const Node *name)
{
    return name->kind == NODE_SCALAR || refuse_at(first_error(review), name->value.place, _("A name is needed here."));
}

static UnitId find_unit(void *context, const Node *name, int32_t side)
{
    Review *review = context;
    const Scenario *scenario = &review->loaded->scenario;
    if (!is_a_name(review, name))
        return NO_UNIT;
    Nearest nearest = nearest_to(name->value.text);
    UnitId found = NO_UNIT;
    for (UnitId id = 0; id < scenario->listing_count; id++) {
        const Listing *listing = &scenario->listings[id];
        if (side != NO_SIDE && listing->side != side)
            continue;
        g_autofree char *folded = fold_name(listing->posting.identity.name);
        nearest_offer(&nearest, listing->posting.identity.name);
        if (strcmp(folded, name->value.folded) != 0)
            continue;
        if (found != NO_UNIT) {
            refuse_at(first_error(review), name->value.place, _("Both sides have a unit called '%s'. Rename one."),
                      name->value.text);
            return NO_UNIT;
        }
        found = id;
    }
    if (found == NO_UNIT)
        refuse_unknown(first_error(review), name->value.place,
                       side == NO_SIDE ? _("There is no unit '%s'.") : _("That side has no unit '%s'."), &nearest);
    return found;
}

static int32_t find_side(void *context, const Node *name)
{
    Review *review = context;
    return is_a_name(review, name)
               ? side_named(&review->loaded->scenario, name->value.text, name->value.place, first_error(review))
               : NO_SIDE;
}

bool muster_armies(LoadedScenario *loaded, GError **error)
{
    const Scenario *scenario = &loaded->scenario;
    int32_t capacity = scenario->listing_count + SPARE_UNITS;
    g_autoptr(GArray) objections = g_array_new(false, false, sizeof(MusterObjection));
    Review review = {loaded, objections};
    void *block = scenario_allocate(loaded, battle_size(scenario->ruleset, capacity));
    loaded->opening =
        battle_muster(scenario, block, capacity,
                      &(Reviewer){object_by_key, object_at_node, find_unit, find_side, same_name, &review});
    if (review.misnamed) {
        g_propagate_error(error, review.misnamed);
        return false;
    }

    BattleVoice voice;
    battle_voice_start(&voice, &loaded->opening, loaded->centimetres);
    for (guint index = 0; index < objections->len; index++) {
        const MusterObjection *objection = &g_array_index(objections, MusterObjection, index);
        g_autofree char *text = account_text(&voice.voice, &(Account){.note = objection->note});
        if (objection->fatal)
            return refuse_at(error, objection->place, "%s", text);
        scenario_warn(loaded, objection->place, "%s", text);
    }
    return true;
}
