#include "session/store/state.h"

#include "engine/wording/translate.h"
#include "formats/builtin.h"
#include "formats/rulebook.h"
#include "formats/yaml.h"

#include <string.h>

/* The engine's own structs, by the names under which they are saved. Their 64-bit fields and step kinds have no keys.
 */

const char *const PROMPT_NAMES[] = {"deployment", "charges", "moves",        "shooting", "pairings",
                                    "charged",    "pursuit", "breakthrough", NULL};
const char *const ORDER_NAMES[] = {"done",    "hold", "deploy", "move", "charge", "shoot",  "retreat",
                                   "pursue",  "join", "hide",   "cast", "rear",   "breach", "clash",
                                   "recover", "deal", "guard",  "plan", "assign", NULL};
_Static_assert(COUNT_OF(PROMPT_NAMES) == PROMPT_BREAKTHROUGH + 2 && COUNT_OF(ORDER_NAMES) == ORDER_ASSIGN + 2,
               "every prompt and order has a name");

static const char *const WAITS[] = {"nothing", "order", "roll", "over", NULL};
static const char *const PACES[] = {"none", "march", "run", NULL};
static const char *const FACES[] = {"front", "right", "rear", "left", NULL};
const char *const FIGURE_NAMES[] = {"foot", "horse", "beast", "hero", "machine", NULL};
static const char *const WORTHS[] = {"common", "heavy", "elite", "headquarters", NULL};
static const char *const FORMS[] = {"waived", "at_most", "at_least", "total", "reach", NULL};

static const Key PROMPT_KEYS[] = {
    CHOICE_KEY(Prompt, kind, PROMPT_NAMES),
    SIDE_KEY(Prompt, side),
    UNIT_KEY(Prompt, unit),
    UNIT_KEY(Prompt, other),
    LENGTH_KEY(Prompt, distance),
    {0},
};

static const Key STATE_KEYS[] = {
    NUMBER_KEY(State, turn, 0, MAX_TURNS),
    SIDE_KEY(State, active_side),
    SIDE_KEY(State, first_side),
    SIDE_KEY(State, winner),
    FLAG_KEY(State, begun),
    FLAG_KEY(State, dark),
    COUNT_KEY(State, rolls),
    CHOICE_KEY(State, waiting, WAITS),
    RECORD_KEY(State, prompt, PROMPT_KEYS),
    {0},
};

static const Key SIDE_STATE_KEYS[] = {COUNT_KEY(SideState, units_left), COUNT_KEY(SideState, orders), {0}};

static const Key STEP_KEYS[] = {
    ANY_NUMBER_KEY(Step, unit), ANY_NUMBER_KEY(Step, other),  ANY_NUMBER_KEY(Step, a),
    ANY_NUMBER_KEY(Step, b),    ANY_NUMBER_KEY(Step, result), {0},
};

static const Key BOX_KEYS[] = {
    POINT_KEY(Box, centre),          LENGTH_KEY(Box, half_width), LENGTH_KEY(Box, half_depth),
    NUMBER_KEY(Box, facing, 0, 359), LENGTH_KEY(Box, radius),     {0},
};

static const Key BUILD_KEYS[] = {
    DECIMAL_KEY(Build, width),
    DECIMAL_KEY(Build, depth),
    {"sight", KEY_DECIMAL, offsetof(Build, sight), .max = FAR_AWAY},
    DECIMAL_KEY(Build, range),
    LENGTH_KEY(Build, fly),
    LENGTH_KEY(Build, reach),
    COUNT_KEY(Build, power_count),
    CHOICE_KEY(Build, figure, FIGURE_NAMES),
    CHOICE_KEY(Build, worth, WORTHS),
    FLAG_KEY(Build, infantry),
    FLAG_KEY(Build, man_sized),
    FLAG_KEY(Build, tall),
    FLAG_KEY(Build, wheels),
    FLAG_KEY(Build, all_round),
    FLAG_KEY(Build, scout),
    FLAG_KEY(Build, general),
    FLAG_KEY(Build, baggage),
    FLAG_KEY(Build, ladders),
    FLAG_KEY(Build, ram),
    {0},
};

static const Key ACTIVITY_KEYS[] = {
    CHOICE_KEY(Activity, pace, PACES),
    {"move_left", KEY_DECIMAL, offsetof(Activity, move_left), .min = -MAX_FIELD_SIZE, .max = MAX_FIELD_SIZE},
    FLAG_KEY(Activity, moved),
    FLAG_KEY(Activity, shot),
    POINT_KEY(Activity, shift),
    {0},
};

static const Key ARRIVAL_KEYS[] = {COUNT_KEY(Arrival, turn), CHOICE_KEY(Arrival, edge, EDGE_NAMES), {0}};

static const Key VANTAGE_KEYS[] = {
    FLAG_KEY(Vantage, uphill), FLAG_KEY(Vantage, obstacle), FLAG_KEY(Vantage, wall), {0}};

static const Key CONTACT_KEYS[] = {
    UNIT_KEY(Contact, enemy),
    CHOICE_KEY(Contact, face, FACES),
    COUNT_KEY(Contact, rounds),
    ANY_NUMBER_KEY(Contact, marks),
    FLAG_KEY(Contact, began),
    RECORD_KEY(Contact, vantage, VANTAGE_KEYS),
    {0},
};

static const Key CONTACT_ITEM = {"contact", KEY_RECORD, .keys = CONTACT_KEYS};

static const Key UNIT_STATE_KEYS[] = {
    {"name", KEY_TEXT, offsetof(Unit, name), .size = NAME_SIZE},
    NUMBER_KEY(Unit, side, 0, SIDES - 1),
    CHOICE_KEY(Unit, status, STATUS_NAMES),
    COUNT_KEY(Unit, models),
    COUNT_KEY(Unit, mustered),
    {"points", KEY_DECIMAL, offsetof(Unit, points), .max = FAR_AWAY},
    RECORD_KEY(Unit, box, BOX_KEYS),
    DECIMAL_KEY(Unit, elevation),
    FLAG_KEY(Unit, hidden),
    FLAG_KEY(Unit, has_broken),
    FLAG_KEY(Unit, ordered_away),
    UNIT_KEY(Unit, host),
    COUNT_KEY(Unit, guest_count),
    RECORD_KEY(Unit, build, BUILD_KEYS),
    RECORD_KEY(Unit, activity, ACTIVITY_KEYS),
    RECORD_KEY(Unit, arrives, ARRIVAL_KEYS),
    {"contacts", KEY_LIST, offsetof(Unit, contacts), .max = MAX_CONTACTS, .keys = &CONTACT_ITEM,
     .size = sizeof(Contact), .count_at = offsetof(Unit, contact_count)},
    {0},
};

static const Key SIGHTING_KEYS[] = {
    FLAG_KEY(Sighting, seen),
    FLAG_KEY(Sighting, ever_seen),
    UNIT_KEY(Sighting, witness),
    POINT_KEY(Sighting, last_seen),
    {0},
};

static const Key ROLE_KEYS[] = {
    NUMBER_KEY(Role, wing, NO_WING, MAX_WINGS - 1),
    FLAG_KEY(Role, wing_is_provisional),
    {"", KEY_GROUP, offsetof(Role, plan), .keys = PLAN_KEYS},
    CHOICE_KEY(Role, author, AUTHOR_NAMES),
    NUMBER_KEY(Role, flight_ends, 0, 2 * MAX_TURNS),
    POINT_KEY(Role, post),
    CARD_KEY(Role, card),
    CARD_KEY(Role, manner),
    UNIT_KEY(Role, ward),
    FLAG_KEY(Role, shown),
    {0},
};

const Key ORDER_KEYS[] = {
    CHOICE_KEY(Order, kind, ORDER_NAMES),
    UNIT_KEY(Order, unit),
    UNIT_KEY(Order, target),
    POINT_KEY(Order, to),
    ANY_NUMBER_KEY(Order, facing),
    CHOICE_KEY(Order, pace, PACES),
    FLAG_KEY(Order, turns),
    FLAG_KEY(Order, flank),
    ANY_NUMBER_KEY(Order, choice),
    {"", KEY_GROUP, offsetof(Order, plan), .keys = PLAN_KEYS},
    CHOICE_KEY(Order, author, AUTHOR_NAMES),
    {0},
};

enum { MOST_DICE = 4000000, MOST_SIDES = 255, LARGEST_TARGET = 100000000 };

static const Key DICE_KEYS[] = {NUMBER_KEY(Dice, count, 0, MOST_DICE), NUMBER_KEY(Dice, sides, 1, MOST_SIDES), {0}};

const Key CHECK_KEYS[] = {
    CHOICE_KEY(Check, form, FORMS),
    RECORD_KEY(Check, dice, DICE_KEYS),
    NUMBER_KEY(Check, base, -LARGEST_TARGET, LARGEST_TARGET),
    NUMBER_KEY(Check, modifier, -LARGEST_TARGET, LARGEST_TARGET),
    ANY_NUMBER_KEY(Check, lowest),
    ANY_NUMBER_KEY(Check, highest),
    FLAG_KEY(Check, follow_up),
    FLAG_KEY(Check, top_counts_twice),
    FLAG_KEY(Check, tops_apart),
    {0},
};

/* Scenarios. */

json_t *json_of_map(const Node *map)
{
    json_t *json = json_object();
    for_each_child (entry, map)
        json_object_set_new(json, entry->key.folded, json_of_node_as_text(entry));
    return json;
}

static json_t *save_side(const LoadedScenario *loaded, const Node *node, int32_t side)
{
    const Scenario *scenario = &loaded->scenario;
    json_t *units = json_array();
    for (int32_t index = 0; index < scenario->listing_count; index++) {
        if (scenario->listings[index].side != side)
            continue;
        json_t *unit = json_of_map(loaded->unit_nodes->pdata[index]);
        json_object_set_new(unit, "name", json_string(scenario->listings[index].posting.identity.name));
        json_array_append_new(units, unit);
    }
    json_t *json = json_of_map(node);
    json_object_del(json, "army");
    json_object_del(json, "player");
    json_object_update_new(json, json_pack("{ssso}", "name", scenario->sides[side].name, "units", units));
    if (is_unlisted(scenario, side))
        json_object_set_new(json, "units", json_string("none"));
    return json;
}

json_t *scenario_save(const LoadedScenario *loaded)
{
    const Scenario *scenario = &loaded->scenario;
    const Node *first = node_entry(loaded->root, "sides")->first;
    json_t *json = json_of_map(loaded->root);
    json_object_update_new(json, json_pack("{sssssisos[oo]}", "name", scenario->name, "rules",
                                           ruleset_name(scenario->ruleset), "turns", scenario->turns, "house_rules",
                                           house_rules_json(scenario), "sides", save_side(loaded, first, 0),
                                           save_side(loaded, first->next, 1)));
    return json;
}

/* Whole, since the umpire may give any of them to a unit later. */
json_t *libraries_save(const Scenario *scenario)
{
    json_t *libraries = json_object();
    for (int index = 0; index < MAX_RULEBOOKS && scenario->ruleset->rulebooks[index]; index++) {
        const Rulebook *rulebook = scenario->ruleset->rulebooks[index];
        const TraitBook *book = trait_book_of(rulebook, scenario->rules[index]);
        if (book && book->library)
            json_object_set_new(libraries, rulebook->name, json_of_key(book->language->traits_key, book->library));
    }
    return libraries;
}

const Ruleset *saved_ruleset(const json_t *scenario, GError **error)
{
    const char *name = text_at(scenario, "rules");
    const Ruleset *ruleset = ruleset_named(name);
    if (!*name)
        refuse_saved(error, "rules");
    else if (!ruleset)
        refuse_at(error, NOWHERE, _("This was saved under the rules '%s', which this build of Hetman does not have."),
                  name);
    return ruleset;
}

void keep_points_of_0_2_0(json_t *scenario)
{
    g_autoptr(Document) document = document_new();
    const Node *rules =
        node_entry(yaml_read_builtin(document, "data/saves/points-0.2.0.yaml"), text_at(scenario, "rules"));
    g_autoptr(Json) old = rules ? json_of_map(rules) : NULL;
    json_object_update_missing(json_object_get(scenario, "house_rules"), old);
}

LoadedScenario *scenario_load(const json_t *json, const json_t *libraries, GError **error)
{
    static const char OLD_LIBRARIES[] = "data/saves/traits-0.2.0.yaml";
    if (!saved_ruleset(json, error))
        return NULL;
    g_auto(ScenarioSource) source = {.document = document_new()};
    g_autoptr(GBytes) old = json_is_object(libraries) ? NULL : builtin_read(OLD_LIBRARIES);
    g_autoptr(Json) amended = old ? json_deep_copy(json) : NULL;
    if (amended)
        keep_points_of_0_2_0(amended);
    source.root = json_to_node(source.document, amended ? amended : json);
    source.libraries =
        old ? yaml_read(source.document, old, OLD_LIBRARIES, NULL) : json_to_node(source.document, libraries);
    return scenario_read(&source, error);
}

/* Battles. */

static json_t *save_bits(const uint64_t *words, int32_t count)
{
    json_t *list = json_array();
    for (int32_t index = 0; index < count; index++)
        if (words[index / 64] >> (index % 64) & 1)
            json_array_append_new(list, json_integer(index));
    return list;
}

static void load_bits(const json_t *list, uint64_t *words, int32_t count)
{
    memset(words, 0, sizeof *words * (size_t)divide_up(count, 64));
    for_each_json (item, list) {
        json_int_t index = json_integer_value(item);
        if (index >= 0 && index < count)
            words[index / 64] |= UINT64_C(1) << (index % 64);
    }
}

/* The parts of a unit, each under its own name. */
typedef struct UnitPart {
    const char *name;
    const Key *keys;
    void *record;
} UnitPart;

enum { UNIT_PARTS = 5 };

static UnitPart part_of(const Battle *battle, UnitId id, int index)
{
    const UnitPart parts[UNIT_PARTS] = {
        {"unit", UNIT_STATE_KEYS, &battle->units[id]},
        {"sighting", SIGHTING_KEYS, &battle->sightings[id]},
        {"role", ROLE_KEYS, &battle->roles[id]},
        {"profile", battle->ruleset->unit_keys, unit_sheet(battle, id)},
        {"sheet", battle->ruleset->sheet_state_keys, unit_sheet(battle, id)},
    };
    return parts[index];
}

static json_t *save_unit(const Battle *battle, UnitId id)
{
    json_t *json = json_object();
    for (int index = 0; index < UNIT_PARTS; index++) {
        UnitPart part = part_of(battle, id, index);
        json_object_set_new(json, part.name, record_save(part.keys, part.record));
    }
    json_object_set_new(json, "finders", save_bits(battle->sightings[id].finders, battle->state->unit_count));
    return json;
}

static json_t *save_damage(const Battle *battle)
{
    json_t *list = json_array();
    for (int32_t index = 0; index < battle->field.barrier_count; index++)
        json_array_append_new(list, json_integer(battle->state->damage[index]));
    return list;
}

static bool load_damage(const json_t *list, Battle *battle, GError **error)
{
    if (json_array_size(list) != (size_t)battle->field.barrier_count)
        return refuse_saved(error, "damage");
    for_each_json (item, list) {
        json_int_t hits = json_is_integer(item) ? json_integer_value(item) : -1;
        if (hits < 0 || hits > first_barrier(&battle->field)[item_index].ground.hits)
            return refuse_saved(error, "damage");
        battle->state->damage[item_index] = (uint8_t)hits;
    }
    return true;
}

json_t *battle_save(const Battle *battle)
{
    const State *state = battle->state;
    json_t *sides = json_array();
    json_t *steps = json_array();
    json_t *units = json_array();
    for (const SideState *side = state->sides; side < state->sides + SIDES; side++) {
        json_t *json = record_save(SIDE_STATE_KEYS, side);
        json_object_set_new(json, "score_thousandths", json_integer(side->score));
        json_object_set_new(json, "dealt", save_bits(&side->dealt, DECK_SIZE + 1));
        json_array_append_new(sides, json);
    }
    for (const Step *step = state->steps; step < state->steps + state->step_count; step++) {
        json_t *json = record_save(STEP_KEYS, step);
        json_object_set_new(json, "kind", json_string(step_kind(battle->ruleset, step->kind)->name));
        json_array_append_new(steps, json);
    }
    for_each_unit (id, battle)
        json_array_append_new(units, save_unit(battle, id));
    json_t *json = record_save(STATE_KEYS, state);
    json_object_update_new(json, json_pack("{sosososo}", "sides", sides, "steps", steps, "units", units, "ruleset",
                                           record_save(battle->ruleset->state_keys, battle->own)));
    if (battle->field.barrier_count > 0)
        json_object_set_new(json, "damage", save_damage(battle));
    return json;
}

static bool load_steps(const json_t *steps, Battle *battle, GError **error)
{
    if (json_array_size(steps) > MAX_STEPS)
        return refuse_saved(error, "steps");
    battle->state->step_count = (int32_t)json_array_size(steps);
    for_each_json (json, steps) {
        Step *step = &battle->state->steps[json_index];
        step->kind = ENGINE_STEP_COUNT + battle->ruleset->step_count - 1;
        while (step->kind >= 0 && strcmp(step_kind(battle->ruleset, step->kind)->name, text_at(json, "kind")) != 0)
            step->kind--;
        if (step->kind < 0)
            return refuse_saved(error, "steps");
        if (!record_load(json, STEP_KEYS, step, error))
            return false;
    }
    return true;
}

static bool refers_within(const Battle *battle, UnitId id)
{
    return id >= NO_UNIT && id < battle->state->unit_count;
}

static bool load_unit(const json_t *json, Battle *battle, UnitId id, GError **error)
{
    Unit *unit = &battle->units[id];
    for (int index = 0; index < UNIT_PARTS; index++) {
        UnitPart part = part_of(battle, id, index);
        if (!record_load(json_object_get(json, part.name), part.keys, part.record, error))
            return false;
    }
    if (battle->ruleset->resolve_traits &&
        battle->ruleset->resolve_traits(battle->scenario->rules[0], unit_sheet(battle, id)))
        return refuse_saved(error, "traits");
    load_bits(json_object_get(json, "finders"), battle->sightings[id].finders, MAX_UNITS);
    if (unit->box.radius > 0)
        unit->box.ahead = direction_of(angle_normal(unit->box.facing));
    bool sound = refers_within(battle, unit->host) && refers_within(battle, battle->sightings[id].witness) &&
                 refers_within(battle, battle->roles[id].ward);
    for_each_contact (contact, unit)
        sound = sound && contact->enemy != NO_UNIT && refers_within(battle, contact->enemy);
    return sound || refuse_saved(error, "units");
}

bool battle_load(const json_t *json, Battle *battle, GError **error)
{
    State *state = battle->state;
    const json_t *units = json_object_get(json, "units");
    if (json_array_size(units) < (size_t)state->unit_count || json_array_size(units) > (size_t)state->capacity)
        return refuse_saved(error, "units");
    state->unit_count = (int32_t)json_array_size(units);
    for_each_unit (id, battle)
        if (!load_unit(json_array_get(units, id), battle, id, error))
            return false;
    for (int32_t side = 0; side < SIDES; side++) {
        const json_t *saved = json_array_get(json_object_get(json, "sides"), side);
        state->sides[side].score = json_integer_value(json_object_get(saved, "score_thousandths"));
        load_bits(json_object_get(saved, "dealt"), &state->sides[side].dealt, DECK_SIZE + 1);
        if (!record_load(saved, SIDE_STATE_KEYS, &state->sides[side], error))
            return false;
    }
    if (!record_load(json, STATE_KEYS, state, error) || !load_steps(json_object_get(json, "steps"), battle, error) ||
        !load_damage(json_object_get(json, "damage"), battle, error) ||
        !record_load(json_object_get(json, "ruleset"), battle->ruleset->state_keys, battle->own, error))
        return false;
    bool sound = state->waiting != WAITING_FOR_ROLL && (state->step_count > 0 || state->waiting == BATTLE_OVER) &&
                 state->prompt.side != NO_SIDE && refers_within(battle, state->prompt.unit) &&
                 refers_within(battle, state->prompt.other);
    return sound ? load_old_plans(units, battle, error) : refuse_saved(error, "waiting");
}

bool battle_verify(const Battle *battle, GError **error)
{
    const State *state = battle->state;
    for_each_unit (id, battle) {
        for (int index = 0; index < UNIT_PARTS; index++) {
            UnitPart part = part_of(battle, id, index);
            if (!record_verify(part.keys, part.record, state->unit_count, error))
                return false;
        }
    }
    for (const SideState *side = state->sides; side < state->sides + SIDES; side++)
        if (side->score < INT64_MIN / 4 || side->score > INT64_MAX / 4)
            return refuse_saved(error, "score_thousandths");
    return record_verify(STATE_KEYS, state, state->unit_count, error) &&
           record_verify(battle->ruleset->state_keys, battle->own, state->unit_count, error);
}
