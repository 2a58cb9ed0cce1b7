/* Every mission makes a playable scenario of any armies, leaves a player's own as it was, and answers to its tilt. */
#include "studies/generate/mission.h"

#include "engine/wording/translate.h"
#include "formats/army_list.h"
#include "formats/draft.h"
#include "studies/simulation/trial.h"
#include "support/testing.h"

static const char *const FIELD_RULES[] = {"fantasy", "medieval"};

#define for_each_mission(mission) for (Mission mission = 0; (mission) < MISSION_COUNT; (mission)++)

/* It is read as a user's file would be, and must give no warning. */
static LoadedScenario *read_back(const json_t *draft)
{
    g_autofree char *text = scenario_draft_write(draft);
    g_auto(ScenarioSource) source = {0};
    g_autoptr(GError) error = NULL;
    LoadedScenario *loaded =
        scenario_source_parse(&source, text, "made", &error) ? scenario_read(&source, &error) : NULL;
    if (!loaded || loaded->warnings->len > 0)
        fail_msg("%s\n%s", loaded ? (char *)loaded->warnings->pdata[0] : error->message, text);
    return loaded;
}

static json_t *drafted(const MissionSetup *setup)
{
    g_autoptr(GError) error = NULL;
    json_t *draft = mission_draft(setup, &error);
    if (!draft)
        fail_msg("%s", error->message);
    return draft;
}

/* Two of the bundled lists, which the seed picks. */
static json_t *draft_from_lists(MissionSetup setup)
{
    g_auto(GStrv) ids = army_list_ids(setup.ruleset);
    g_autoptr(Json) sides = json_array();
    g_autoptr(Json) traits = json_object();
    for (int32_t side = 0; side < SIDES; side++) {
        g_autoptr(ArmyList) list = army_list_open(ids[(setup.seed + (uint64_t)side) % g_strv_length(ids)], NULL, NULL);
        g_autoptr(Json) army = army_list_army(list, mission_points(&setup, side), setup.seed, NULL);
        assert_non_null(army);
        json_object_update(traits, json_object_get(army, "traits"));
        json_array_append_new(
            sides, json_pack("{sOsO}", "name", json_object_get(army, "name"), "units", json_object_get(army, "units")));
        setup.sides[side] = json_array_get(sides, (size_t)side);
    }
    g_autoptr(Json) house_rules = json_pack("{sO}", "traits", traits);
    setup.house_rules = house_rules;
    return drafted(&setup);
}

typedef struct Results {
    int32_t first_wins, early, bloodless;
} Results;

static Results play(const LoadedScenario *loaded, uint32_t battles)
{
    Results results = {0};
    atomic_bool abandoned = false;
    g_autofree void *block = g_malloc(trial_memory_size(&loaded->opening));
    int32_t count = loaded->scenario.listing_count;
    for (uint32_t battle = 0; battle < battles; battle++) {
        g_autofree Trial *trial = g_malloc0(trial_size(count));
        trial_play(&loaded->opening, loaded->staffs, (Seed){1, battle}, block, trial, count, &abandoned);
        assert_true(trial->finished);
        bool bled = false;
        for_each_unit (id, &loaded->opening)
            bled |= trial->ends[id].models < loaded->opening.units[id].models;
        results.first_wins += trial->winner == 0;
        results.early += trial->turns <= 2;
        results.bloodless += !bled;
    }
    return results;
}

static int32_t points_of_side(const LoadedScenario *loaded, int32_t side)
{
    int32_t points = 0;
    for_each_of_side (id, &loaded->opening, side)
        points += loaded->opening.units[id].points / ONE;
    return points;
}

TEST(every_mission_is_a_fight_in_every_country)
{
    Results all = {0};
    int32_t made = 0;
    for_each_mission(mission)
    {
        for (Country country = 0; country < country_count(); country++, made++) {
            MissionSetup setup = {ruleset_named(FIELD_RULES[(mission + (uint32_t)country) % 2]),
                                  .seed = (uint64_t)made,
                                  .mission = mission,
                                  .country = country,
                                  .points = 800,
                                  .defender = made / 2 % 2,
                                  .tilt = made * 17 % 61 - 30};
            g_autoptr(Json) draft = draft_from_lists(setup);
            g_autoptr(LoadedScenario) loaded = read_back(draft);
            for (int32_t side = 0; side < SIDES; side++) {
                assert_in_range(points_of_side(loaded, side), mission == MISSION_PITCHED_BATTLE ? 700 : 300, 800);
                assert_non_null(loaded->scenario.sides[side].briefing);
            }
            assert_true(loaded->scenario.objective_count > 0);
            Results results = play(loaded, 2);
            all.early += results.early;
            all.bloodless += results.bloodless;
        }
    }
    assert_in_range(all.early + all.bloodless, 0, 2);
}

#define OWN_ARMY \
    "{'name': 'Ours', 'plan': 'hold', 'briefing': 'Old news', 'units': [" \
    "{'name': 'Lord', 'traits': ['character', 'general'], 'with': 'Guard', 'points': 70}," \
    "{'name': 'Guard', 'models': 20, 'points': 150, 'at': [5, 5], 'plan': 'outflank'}," \
    "{'name': 'Levy', 'models': 20, 'points': 60, 'wing': 'left'}, {'name': 'Spears', 'models': 20, 'points': 100}," \
    "{'name': 'Bows', 'weapon': {'kind': 'bow', 'range': 24}, 'points': 80, 'arrives': {'turn': 2}}," \
    "{'name': 'Riders', 'kind': 'cavalry', 'models': 6, 'move': 8, 'points': 120, 'hidden': true}," \
    "{'name': 'Gun', 'models': 3, 'move': 0, 'slot': 'rare', 'weapon': {'kind': 'machine', 'range': 40}, 'points': " \
    "60}]}"

static json_t *side_of(const char *text, const char *name)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    json_t *side = parse_json(quoted);
    json_object_set_new(side, "name", json_string(name));
    return side;
}

static json_t *draft_of_own(MissionSetup setup, const char *first, const char *second)
{
    g_autoptr(Json) ours = side_of(first, "Ours");
    g_autoptr(Json) theirs = side_of(second, "Theirs");
    setup.ruleset = ruleset_named("fantasy");
    setup.points = 640;
    setup.sides[0] = ours;
    setup.sides[1] = theirs;
    setup.is_own[0] = setup.is_own[1] = true;
    return drafted(&setup);
}

static json_t *units_without(const json_t *side, const char *const *keys)
{
    json_t *units = json_deep_copy(json_object_get(side, "units"));
    for_each_json (unit, units)
        for (const char *const *key = keys; *key; key++)
            json_object_del(unit, *key);
    return units;
}

TEST(an_own_army_is_as_written_unless_its_mission_places_it)
{
    g_autoptr(Json) own = side_of(OWN_ARMY, "Ours");
    for_each_mission(mission)
    {
        const char *const *placing = mission == MISSION_AMBUSH || mission == MISSION_CONVOY
                                         ? (const char *const[]){"at", "facing", "hidden", NULL}
                                         : (const char *const[]){NULL};
        g_autoptr(Json) expected = units_without(own, placing);
        json_object_del(json_array_get(expected, 1), "at");
        for (int32_t tilt = -MOST_TILT; tilt <= MOST_TILT; tilt += MOST_TILT) {
            g_autoptr(Json) draft = draft_of_own((MissionSetup){.mission = mission, .tilt = tilt}, OWN_ARMY, OWN_ARMY);
            scenario_free(read_back(draft));
            for_each_json (side, json_object_get(draft, "sides")) {
                g_autoptr(Json) kept = units_without(side, placing);
                assert_true(json_equal(kept, expected));
                assert_lacks(text_at(side, "briefing"), "Old news");
            }
        }
    }
}

TEST(the_enemy_of_an_own_army_digs_in_before_its_objectives)
{
    for (Country country = 0; country < country_count(); country++) {
        int32_t side = country % SIDES;
        MissionSetup setup = {.country = country, .tilt = side == 0 ? 60 : -60};
        g_autoptr(Json) draft = draft_of_own(setup, OWN_ARMY, OWN_ARMY);
        g_autoptr(LoadedScenario) loaded = read_back(draft);
        const Scenario *scenario = &loaded->scenario;
        Length front = -1;
        for_each_area (area, &scenario->field)
            front = area->kind == TERRAIN_FIELDWORKS ? area_middle(area).y : front;
        assert_in_range(side == 0 ? front : scenario->field.depth - front, WHOLE(12), WHOLE(13));
        for (int32_t index = 0; index < scenario->objective_count; index++)
            assert_int_equal(scenario->objectives[index].at.y > front, side);
    }
}

TEST(odd_armies_and_fields_still_make_a_battle)
{
    g_autoptr(GString) host = g_string_new("{'units': [{'name': 'Unit 0'}");
    for (int unit = 1; unit < 60; unit++)
        g_string_append_printf(host, ", {'name': 'Unit %d', 'models': 30}", unit);
    const char *const armies[] = {"{'units': [{'kind': 'monster', 'fly': 20, 'wounds': 6, 'points': 0}]}",
                                  "{'units': [{'name': 'Hermit', 'traits': ['character'], 'move': 0}]}",
                                  g_string_append(host, "]}")->str};
    for_each_mission(mission)
    {
        for (int index = 0; index < 2 * COUNT_OF(armies); index++) {
            bool is_cramped = index >= COUNT_OF(armies);
            MissionSetup setup = {.seed = (uint64_t)index,
                                  .mission = mission,
                                  .country = index,
                                  .defender = index % 2,
                                  .width = is_cramped ? WHOLE(30) : 0,
                                  .depth = is_cramped ? WHOLE(24) : 0};
            g_autoptr(Json) draft =
                draft_of_own(setup, armies[index % COUNT_OF(armies)], armies[(index + 1) % COUNT_OF(armies)]);
            g_autoptr(LoadedScenario) loaded = read_back(draft);
            assert_true(!is_cramped || loaded->scenario.field.width == WHOLE(30));
        }
    }
}

TEST(a_small_convoy_leaves_points_for_its_escort)
{
    for (int rules = 0; rules < COUNT_OF(FIELD_RULES); rules++) {
        MissionSetup setup = {ruleset_named(FIELD_RULES[rules]), .mission = MISSION_CONVOY, .points = 300};
        assert_in_range(mission_points(&setup, setup.defender), 200, 280);
        g_autoptr(Json) draft = draft_from_lists(setup);
        scenario_free(read_back(draft));
    }
}

TEST(more_tilt_never_gives_the_second_side_more)
{
    for_each_mission(mission)
    {
        int32_t before[SIDES] = {0, INT32_MAX};
        for (int32_t tilt = -MOST_TILT; tilt <= MOST_TILT; tilt += 10) {
            MissionSetup setup = {ruleset_named("fantasy"), .mission = mission, .points = 1000, .tilt = tilt};
            assert_true(mission_points(&setup, 0) >= before[0] && mission_points(&setup, 1) <= before[1]);
            before[0] = mission_points(&setup, 0);
            before[1] = mission_points(&setup, 1);
        }
    }
}

static int32_t gain_from_tilt(MissionSetup setup)
{
    enum { BATTLES = 24, TILT = 80 };
    int32_t gain = 0;
    for (setup.tilt = -TILT; setup.tilt <= TILT; setup.tilt += 2 * TILT) {
        g_autoptr(Json) draft = draft_from_lists(setup);
        g_autoptr(LoadedScenario) loaded = read_back(draft);
        gain += play(loaded, BATTLES).first_wins * 100 / BATTLES * setup.tilt / TILT;
    }
    return gain;
}

TEST(the_tilt_turns_the_odds_of_every_mission)
{
    for_each_mission(mission) assert_in_range(
        gain_from_tilt((MissionSetup){ruleset_named("fantasy"), .mission = mission, .points = 800}), 20, 100);
    assert_in_range(gain_from_tilt((MissionSetup){ruleset_named("medieval"), .points = 600, .is_own = {true, true}}),
                    20, 100);
}

TEST(only_its_own_briefing_tells_of_an_ambush_or_a_late_unit)
{
    g_autoptr(Json) draft = draft_of_own((MissionSetup){.mission = MISSION_AMBUSH}, "{'units': [{}]}", OWN_ARMY);
    g_autofree char *units = json_dumps(json_at(draft, "sides.1.units"), 0);
    assert_contains(units, "\"hidden\": true");
    assert_contains(string_at(draft, "sides.1.briefing"), "ambush");
    assert_contains(string_at(draft, "sides.1.briefing"), "Bows");
    g_autofree char *known =
        g_strconcat(string_at(draft, "name"), string_at(draft, "briefing"), string_at(draft, "sides.0.briefing"), NULL);
    assert_lacks(known, "mbush");
    assert_lacks(known, "Bows");
    assert_contains(known, "The higher score after turn 6 wins.");
}

TEST(missions_answer_to_their_usual_names)
{
    static const struct {
        const char *typed;
        Mission mission;
    } NAMES[] = {{"pitched", MISSION_PITCHED_BATTLE},
                 {"hold_the_ridge", MISSION_HOLD_THE_RIDGE},
                 {"Hold Ridge", MISSION_HOLD_THE_RIDGE},
                 {"ridge", MISSION_HOLD_THE_RIDGE},
                 {" river crossing ", MISSION_RIVER_CROSSING},
                 {"rear-guard", MISSION_REARGUARD},
                 {"AMBUSH", MISSION_AMBUSH}};
    Mission found = MISSION_COUNT;
    for (int index = 0; index < COUNT_OF(NAMES); index++) {
        assert_true(mission_named(NAMES[index].typed, &found, NULL));
        assert_int_equal(found, NAMES[index].mission);
    }
    for_each_language (language) {
        for_each_mission(mission)
        {
            Language spoken = speak(language);
            const char *title = mission_title(mission);
            speak(spoken);
            assert_true(mission_named(title, &found, NULL) && found == mission);
            assert_true(mission_named(mission_name(mission), &found, NULL) && found == mission);
        }
    }
    g_autoptr(GError) error = NULL;
    assert_false(mission_named("seige", &found, &error));
    assert_contains(error->message, "convoy, siege.");
    assert_false(mission_named("", &found, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mission_is_a_fight_in_every_country),
        cmocka_unit_test(an_own_army_is_as_written_unless_its_mission_places_it),
        cmocka_unit_test(the_enemy_of_an_own_army_digs_in_before_its_objectives),
        cmocka_unit_test(odd_armies_and_fields_still_make_a_battle),
        cmocka_unit_test(a_small_convoy_leaves_points_for_its_escort),
        cmocka_unit_test(more_tilt_never_gives_the_second_side_more),
        cmocka_unit_test(the_tilt_turns_the_odds_of_every_mission),
        cmocka_unit_test(only_its_own_briefing_tells_of_an_ambush_or_a_late_unit),
        cmocka_unit_test(missions_answer_to_their_usual_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
