/* Puts a mission's scenario together: the armies, the table, and then each step of mission/blueprint.h. */
#include "studies/generate/mission/blueprint.h"

#include "engine/battle/troops.h"
#include "engine/wording/translate.h"
#include "formats/draft.h"
#include "formats/pricing.h"
#include "formats/yaml.h"

int32_t points_with_guests(const Battle *battle, UnitId id)
{
    int32_t points = battle->units[id].points / ONE;
    for_each_guest (guest, battle, id)
        points += battle->units[guest].points / ONE;
    return points;
}

int32_t side_points(const Battle *battle, int32_t side)
{
    int32_t points = 0;
    for_each_of_side (id, battle, side)
        points += battle->units[id].points / ONE;
    return points;
}

/* The armies. */

/* The unit that the side gains, or NULL. Without it, one of the side's own carries the convoy's load. */
static json_t *wagons_for(const MissionSetup *setup, int32_t side)
{
    if (setup->mission != MISSION_CONVOY || side != setup->defender || setup->is_own[side])
        return NULL;
    g_autoptr(Document) document = document_new();
    g_autofree char *path = g_strconcat(ruleset_name(setup->ruleset), "/wagons.yaml", NULL);
    const Node *profile = yaml_read_builtin(document, path);
    if (!profile)
        return NULL;
    json_t *wagons = json_pack("{ss}", "name", _("Wagon Train"));
    json_object_update_new(wagons, json_of_node(profile));
    /* In a small battle they would leave no points for an escort. */
    enum { POINTS_OF_A_FULL_TRAIN = 800, FEWEST = 5 };
    int32_t models = int_at(wagons, "models") * lesser(setup->points, POINTS_OF_A_FULL_TRAIN) / POINTS_OF_A_FULL_TRAIN;
    json_object_set_new(wagons, "models", json_integer(greater(models, FEWEST)));
    return wagons;
}

/* House rules that cannot be read are refused when the draft is. */
static int32_t price_of_wagons(const MissionSetup *setup, int32_t side)
{
    g_autoptr(Json) wagons = wagons_for(setup, side);
    g_autoptr(Json) rules =
        json_pack("{sssO*}", "rules", ruleset_name(setup->ruleset), "house_rules", setup->house_rules);
    g_autoptr(Pricer) pricer = wagons ? pricer_of_draft(rules, NULL) : NULL;
    Decimal price = 0;
    return pricer && price_of_json(pricer, wagons, &price, NULL) ? price / ONE : 0;
}

int32_t mission_shortfall(const MissionSetup *setup, int32_t side)
{
    enum { PER_TILT = 6, MOST = 700 };
    int32_t by_mission = 10 * (cast_terms(setup, !side)->strength - cast_terms(setup, side)->strength);
    return clamped(by_mission - PER_TILT * favour_of(setup, side), 0, MOST);
}

/* With more, a side could win by losing the fight. Against a far stronger own army, it has no other way to. */
int32_t mission_most_head_start(const MissionSetup *setup)
{
    enum { USUAL = 20, MOST = 40 };
    return USUAL + (MOST - USUAL) * aid_for(setup, setup->tilt < 0) / MOST_TILT;
}

int32_t cut_of(const MissionSetup *setup, int32_t side)
{
    enum { MOST_WHEN_PITCHED = 80 };
    int32_t most = setup->is_own[side] ? 0 : setup->mission == MISSION_PITCHED_BATTLE ? MOST_WHEN_PITCHED : ONE;
    return lesser(mission_shortfall(setup, side), most);
}

int32_t mission_points(const MissionSetup *setup, int32_t side)
{
    int32_t points = (int32_t)((int64_t)setup->points * (ONE - cut_of(setup, side)) / ONE);
    return greater(points - price_of_wagons(setup, side), 1);
}

bool drop_places(json_t *units)
{
    bool had_any = false;
    for_each_json (unit, units)
        for (const char *const *key = (const char *const[]){"at", "facing", "plan_to", NULL}; *key; key++)
            had_any |= json_object_del(unit, *key) == 0;
    return had_any;
}

static json_t *enlisted(const MissionSetup *setup, int32_t side)
{
    json_t *army = json_deep_copy(setup->sides[side]);
    json_t *units = json_object_get(army, "units");
    drop_keys(army, SIDE_RECORD.keys, SCOPE_PLACING);
    drop_keys(army, setup->ruleset->side_keys, SCOPE_PLACING);
    for_each_json (wing, json_object_get(army, "wings"))
        drop_keys(wing, PLAN_KEYS, SCOPE_PLACING);
    drop_places(units);
    json_array_append_new(units, wagons_for(setup, side));
    return army;
}

/* The wagons, which come last. With none it is baggage, or else the cheapest of the plainest troops that can march. */
static UnitId choose_convoy(const Blueprint *blueprint)
{
    const Battle *battle = &blueprint->loaded->opening;
    g_autoptr(Json) wagons = wagons_for(blueprint->setup, blueprint->setup->defender);
    UnitId chosen = NO_UNIT;
    int64_t least = INT64_MAX;
    for_each_of_side (id, battle, blueprint->setup->defender) {
        const Unit *unit = &battle->units[id];
        bool is_unfit = !is_field_unit(unit) || unit->build.reach == 0 || unit->build.fly > 0 || unit->build.rash ||
                        unit->arrives.turn > 0;
        int64_t rank = unit->build.baggage                            ? 0
                       : is_unfit                                     ? 4
                       : unit->build.general || unit->guest_count > 0 ? 3
                       : unit->build.figure != FIGURE_FOOT            ? 2
                                                                      : 1;
        rank = rank << 32 | unit->points;
        if (unit->host == NO_UNIT && (wagons || rank < least)) {
            least = rank;
            chosen = id;
        }
    }
    return chosen;
}

static bool could_climb(const Unit *unit)
{
    return unit->build.infantry && is_field_unit(unit) && troop_type(unit) != TROOPS_SHOOTERS;
}

static int32_t count_climbers(const Blueprint *blueprint)
{
    const Battle *battle = &blueprint->loaded->opening;
    int32_t count = 0;
    for_each_of_side (id, battle, attacker_of(blueprint))
        count += could_climb(&battle->units[id]);
    return count;
}

/* Besiegers from a list come with ladders for their foot, and a ram for the cheapest of it. */
static void equip_besiegers(const Blueprint *blueprint)
{
    const Battle *battle = &blueprint->loaded->opening;
    UnitId cheapest = NO_UNIT;
    for_each_of_side (id, battle, attacker_of(blueprint)) {
        const Unit *unit = &battle->units[id];
        if (!could_climb(unit))
            continue;
        json_object_set_new(unit_entry(blueprint, id), "ladders", json_true());
        if (cheapest == NO_UNIT || unit->points < battle->units[cheapest].points)
            cheapest = id;
    }
    if (cheapest == NO_UNIT)
        return;
    json_object_del(unit_entry(blueprint, cheapest), "ladders");
    json_object_set_new(unit_entry(blueprint, cheapest), "ram", json_true());
}

/* The table. */

/* The smallest on which the wider army can stand in one line, and have room on its flanks. */
static Point table_for(const Blueprint *blueprint)
{
    static const struct {
        int32_t frontage, width, depth;
    } TABLES[] = {{30, 48, 48}, {80, 72, 48}, {150, 96, 48}, {INT16_MAX, 144, 72}};
    const Battle *battle = &blueprint->loaded->opening;
    Length frontages[SIDES] = {0};
    for_each_unit (id, battle)
        if (battle->units[id].host == NO_UNIT)
            frontages[battle->units[id].side] += battle->units[id].build.width + inches(blueprint, 1);
    int table = blueprint->terms->needs & BIT(NEED_ROAD_ACROSS) ? 1 : 0;
    while (table + 1 < COUNT_OF(TABLES) &&
           greater(frontages[0], frontages[1]) > inches(blueprint, TABLES[table].frontage))
        table++;
    return (Point){inches(blueprint, TABLES[table].width), inches(blueprint, TABLES[table].depth)};
}

/* The side that is dug in, or NO_SIDE. A town has its walls, and a column no time to dig. */
static int32_t entrenched_side(const Blueprint *blueprint)
{
    const MissionSetup *setup = blueprint->setup;
    int32_t side = setup->tilt < 0;
    bool may_dig = !(blueprint->terms->needs & (BIT(NEED_TOWN) | BIT(NEED_ROAD_ACROSS)));
    return may_dig && can_stand_its_ground(setup, side) && aid_for(setup, side) > TILT_OF_GROUND ? side : NO_SIDE;
}

/* In a hundred. A side that has only to stand its ground is aided by a shorter battle, and its enemy by a longer. */
static int32_t time_allowed(const MissionSetup *setup)
{
    int32_t side = setup->tilt < 0;
    int32_t aid = greater(aid_for(setup, side) - TILT_OF_GROUND, 0);
    return can_stand_its_ground(setup, side) ? 100 - aid / 2 : 100 + aid / 2;
}

static void lay_ground(Blueprint *blueprint)
{
    enum { USUAL_DEPTH = 48, FEWEST_TURNS = 3, FEW_CLIMBERS = 4 };
    const MissionSetup *setup = blueprint->setup;
    Point table = table_for(blueprint);
    GroundRequest request = {
        .seed = setup->seed,
        .country = setup->country,
        .width = setup->width ? setup->width : table.x,
        .depth = setup->depth ? setup->depth : table.y,
        .inch = setup->ruleset->field->inch,
        .needs = blueprint->terms->needs,
        .holder = setup->defender,
        .breaches = setup->is_own[!setup->defender] || count_climbers(blueprint) < FEW_CLIMBERS ? MOST_BREACHES : 1,
    };
    blueprint->entrenched = entrenched_side(blueprint);
    if (blueprint->entrenched != NO_SIDE)
        request.fieldworks[blueprint->entrenched] = aid_for(setup, blueprint->entrenched);
    blueprint->landscape = landscape_new(&request);
    landscape_write(blueprint->landscape, blueprint->loaded->scenario.sides[setup->defender].name, blueprint->draft);
    /* On a deeper table the armies have further to march, which is about half of a battle. */
    int32_t march = greater(100 * (request.depth / request.inch) / USUAL_DEPTH, 100);
    int32_t turns = setup->ruleset->usual_turns * blueprint->terms->length * (100 + march) / 200 / 100;
    blueprint->turns = clamped((turns * time_allowed(setup) + 50) / 100, FEWEST_TURNS, MAX_TURNS);
}

static bool read_draft(Blueprint *blueprint, GError **error)
{
    g_auto(ScenarioSource) source = {.document = document_new()};
    source.root = json_to_node(source.document, blueprint->draft);
    scenario_free(blueprint->loaded);
    blueprint->loaded = scenario_read(&source, error);
    return blueprint->loaded != NULL;
}

/* A battle that was made to be even should not be drawn for being close. */
static json_t *house_rules_for(const MissionSetup *setup)
{
    json_t *rules = json_pack("{si}", "draw_percent", 0);
    json_object_update_new(rules, json_deep_copy(setup->house_rules));
    return rules;
}

static json_t *in_order(const json_t *object, const char *const *first)
{
    json_t *sorted = json_object();
    for (; *first; first++)
        json_object_set(sorted, *first, json_object_get(object, *first));
    json_object_update_missing(sorted, (json_t *)object);
    return sorted;
}

static json_t *finished(const Blueprint *blueprint)
{
    static const char *const HEADING[] = {"name",        "rules",         "turns",   "first_turn", "briefing", "field",
                                          "house_rules", "terrain_kinds", "terrain", "objectives", "victory",  NULL};
    static const char *const SIDE[] = {"name", "list", "player", "head_start", "briefing", "plan", NULL};
    json_t *draft = blueprint->draft;
    char *title = landscape_title(blueprint->landscape, translate(blueprint->terms->battle_title));
    json_object_update_new(draft, json_pack("{sosi}", "name", json_of_text(title), "turns", blueprint->turns));
    for (int32_t side = 0; side < SIDES; side++)
        json_array_set_new(json_object_get(draft, "sides"), (size_t)side, in_order(side_entry(blueprint, side), SIDE));
    return in_order(draft, HEADING);
}

static void blueprint_clear(Blueprint *blueprint)
{
    json_decref(blueprint->draft);
    scenario_free(blueprint->loaded);
    g_clear_pointer(&blueprint->landscape, landscape_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Blueprint, blueprint_clear)

json_t *mission_draft(const MissionSetup *setup, GError **error)
{
    g_auto(Blueprint) blueprint = {setup, mission_terms(setup->mission), .convoy = NO_UNIT};
    blueprint.draft = json_pack("{sssos[oo]}", "rules", ruleset_name(setup->ruleset), "house_rules",
                                house_rules_for(setup), "sides", enlisted(setup, 0), enlisted(setup, 1));
    if (!read_draft(&blueprint, error))
        return NULL;
    lay_ground(&blueprint);
    if (!read_draft(&blueprint, error))
        return NULL;
    if (setup->mission == MISSION_CONVOY)
        blueprint.convoy = choose_convoy(&blueprint);
    if (setup->mission == MISSION_SIEGE && !setup->is_own[!setup->defender])
        equip_besiegers(&blueprint);
    delay_units(&blueprint);
    place_units(&blueprint);
    set_aims(&blueprint);
    if (setup->head_start)
        json_object_set_new(side_entry(&blueprint, setup->head_start < 0), "head_start",
                            json_integer(magnitude(setup->head_start)));
    write_mission_briefings(&blueprint);
    return finished(&blueprint);
}
