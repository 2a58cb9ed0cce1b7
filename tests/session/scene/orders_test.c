/* Ids, options, reach and trials, and the page of a replay. */
#include "session/scene/scenes.h"

#include "formats/builtin.h"

#include <math.h>

#define ODD_NAME "Hold and run; 2 \\\"Лучники\\\" </script><!--"
#define ODD_ARMIES \
    "{name: Odd, field: {width: 48, depth: 48}, first_turn: Crown," \
    " terrain: [{kind: marsh, area: [[0, 12], [14, 12], [14, 20], [0, 20]]}], sides: [" \
    "{name: Crown, units: [{name: \"" ODD_NAME "\", models: 10, at: [20, 10]}, {name: '12', models: 10, at: [8, 10]}," \
    " {name: Riders, kind: cavalry, models: 5, at: [30, 18], weapon: {kind: bow, range: 16, strength: 3}}," \
    " {name: Mage, models: 1, traits: [character], at: [24, 10]," \
    "  powers: [{name: Bolt, hits: 2}, {name: Wrath, trait: frenzy}]}]}," \
    "{name: Horde, units: [{name: \"" ODD_NAME "\", models: 10, at: [20, 18]}," \
    " {name: all, models: 1, traits: [character], mount: {wounds: 4}, at: [31, 25]}]}]}"

static json_t *option_labelled(const json_t *scene, const char *name, const char *label)
{
    for_each_json (option, json_object_get(json_at(scene, "options"), id_named(scene, name)))
        if (g_str_equal(text_at(option, "label"), label))
            return option;
    fail_msg("%s has no option '%s'.", name, label);
    return NULL;
}

/* Plays the option at its first target, finds the words in the log, and takes it back. */
static void assert_option_does(hm_game *game, const char *name, const char *label, const char *words)
{
    g_autoptr(Json) scene = scene_of(game, HM_SEAT_UMPIRE);
    const json_t *option = option_labelled(scene, name, label);
    order(game, string_at(option, json_object_get(option, "text") ? "text" : "targets.0.text"));
    g_autofree char *news = hm_game_show(game, NULL, HM_GAME_NEWS, HM_STYLE_TEXT, NULL);
    assert_contains(news, words);
    assert_lacks(news, id_named(scene, name));
    assert_true(hm_game_undo(game, NULL, NULL));
}

TEST(options_are_obeyed_whatever_the_names)
{
    static const char NAME[] = "Hold and run; 2 \"Лучники\" </script><!--";
    g_autoptr(hm_game) game = new_game(ODD_ARMIES, NULL, (hm_game_options){0});
    assert_option_does(game, NAME, "Charge", "of Horde");
    assert_option_does(game, "12", "Retreat", "12 chose to retreat");
    assert_option_does(game, "Riders", "Shoot to the flank", "to the flank");
    assert_option_does(game, "Riders", "Charge the mount", "Riders: charge the mount of all");
    assert_option_does(game, "Mage", "Wrath", "tried Wrath");
    assert_option_does(game, "Mage", "Join", "Mage joined");
}

TEST(a_sheet_gives_the_profile_and_every_standing_order)
{
    g_autoptr(hm_game) game = new_game(ODD_ARMIES, NULL, (hm_game_options){0});
    g_autoptr(Json) scene = scene_of(game, HM_SEAT_FIRST);
    const char *id = id_named(scene, "Riders");
    g_autofree char *sheet = json_dumps(json_object_get(json_at(scene, "sheets"), id), 0);
    assert_contains(sheet, "bow, range 16, strength 3");
    assert_null(json_object_get(json_object_get(json_at(scene, "sheets"), id_named(scene, "all")), "standing"));
    const json_t *habits = json_object_get(json_object_get(json_at(scene, "sheets"), id), "standing");
    assert_int_equal(json_array_size(habits), 3);
    for_each_json (habit, habits) {
        for (size_t index = json_array_size(json_at(habit, "choices")); index-- > 0;) {
            order(game, text_at(json_array_get(json_at(habit, "choices"), index), "text"));
            g_autoptr(Json) after = scene_of(game, HM_SEAT_FIRST);
            g_autofree char *path = g_strdup_printf("sheets.%s.standing.%zu.choices", id, habit_index);
            for_each_json (offered, json_at(after, path))
                assert_int_equal(flag_at(offered, "chosen"), offered_index == index);
        }
    }
}

TEST(a_question_out_of_turn_has_its_answers)
{
    g_autoptr(hm_game) game = new_game(SKIRMISH, NULL, (hm_game_options){0});
    assert_true(hm_game_order(game, "Horde", "Ogres: when charged ask", NULL));
    order(game, "Spearmen: charge Ogres");
    g_autoptr(Json) scene = scene_of(game, HM_SEAT_SECOND);
    assert_string_equal(string_at(scene, "waiting.prompt"), "charged");
    assert_string_equal(string_at(scene, "waiting.unit"), id_named(scene, "Ogres"));
    assert_true(json_is_true(json_at(scene, "waiting.yours")));
    assert_int_equal(json_object_size(json_at(scene, "options")), 1);
    assert_option_does(game, "Ogres", "Retreat", "Ogres chose to retreat");
    assert_option_does(game, "Ogres", "Hold", "Ogres stood to receive");
}

TEST(games_with_no_field_have_their_own_options)
{
    g_autoptr(hm_game) pool = new_game("{name: Pool, rules: pool, first_turn: A, sides: [{name: A, units: [{name: Van, "
                                       "units: 5, heroes: 1, value: 2, war: 3},"
                                       " {name: Rear, units: 3, value: 2, war: 3, wear: 2}]}, {name: B, units: [{name: "
                                       "Foe, units: 4, value: 2, war: 3}]}]}",
                                       NULL, (hm_game_options){0});
    g_autoptr(Json) scene = scene_of(pool, HM_SEAT_FIRST);
    assert_int_equal(int_at(piece_named(scene, "Rear"), "wear"), 2);
    assert_int_equal(int_at(option_labelled(scene, "Van", "Split off blocks"), "most"), 5);
    assert_int_equal(int_at(option_labelled(scene, "Rear", "Split off blocks"), "most"), 2);
    assert_option_does(pool, "Van", "Attack", "Van attacked Foe");
    assert_option_does(pool, "Van", "Split off a hero", "Van: split hero");
    assert_option_does(pool, "Rear", "Merge", "merged");
    assert_option_does(pool, "Rear", "Rest", "rested");

    g_autoptr(hm_game) company = new_game("{name: Roster, rules: company, sides: [{name: A, units: [{name: Tanks},"
                                          " {name: Guns, status: reserve}]}, {name: B, units: [{name: Foe}]}]}",
                                          NULL, (hm_game_options){0});
    assert_option_does(company, "Tanks", "Destroy", "enemy destroyed Foe");
    assert_option_does(company, "Tanks", "Mark as destroyed", "enemy destroyed Tanks");
    assert_option_does(company, "Tanks", "Hold in reserve", "Tanks: reserve");
    assert_option_does(company, "Guns", "Bring on", "Guns: arrives");
    g_autoptr(Json) roster = scene_of(company, HM_SEAT_FIRST);
    assert_string_equal(text_at(piece_named(roster, "Guns"), "role"), "platoon");
    order(company, string_at(roster, "side_options.1.text"));
}

static double apart(const json_t *one, const json_t *other)
{
    return hypot(number_at(one, "0") - number_at(other, "0"), number_at(one, "1") - number_at(other, "1"));
}

TEST(a_trial_ends_where_the_order_does)
{
    static const char *const ORDERS[] = {"march 12 to 8,30", "run 12 to 16,4 face 200", "face Riders 45",
                                         "charge Riders all", "run Mage to 16,10"};
    for (size_t index = 0; index < G_N_ELEMENTS(ORDERS); index++) {
        g_autoptr(hm_game) game = new_game(ODD_ARMIES, NULL, (hm_game_options){.own_dice = true});
        g_autoptr(Json) trial = answer_of(hm_game_try(game, NULL, ORDERS[index], NULL));
        assert_null(json_object_get(trial, "refusal"));
        assert_true(number_at(trial, "cost") > 0 && number_at(trial, "cost") <= number_at(trial, "allowance"));
        order(game, ORDERS[index]);
        g_autoptr(Json) scene = scene_of(game, HM_SEAT_FIRST);
        const char *name = index < 2 ? "12" : index < 4 ? "Riders" : "Mage";
        assert_string_equal(text_at(trial, "unit"), id_named(scene, name));
        assert_same_json(json_at(piece_named(scene, name), "place"), json_at(trial, "place"));
    }
}

TEST(a_trial_says_what_is_wrong_and_what_is_lost)
{
    g_autoptr(hm_game) game = new_game(ODD_ARMIES, NULL, (hm_game_options){0});
    g_autofree char *march = hm_game_try(game, NULL, "march 12 to 8,30", NULL);
    assert_contains(march, "Difficult ground slows it.");
    assert_contains(march, "It stops short of that place.");
    assert_contains(march, "This gives up the chance to charge with");
    order(game, "march 12 to 8,30");
    g_autoptr(Json) late = answer_of(hm_game_try(game, NULL, "charge Riders all", NULL));
    assert_contains(string_at(late, "refusal"), "too late");
    g_autoptr(Json) nonsense = answer_of(hm_game_try(game, NULL, "\xff", NULL));
    assert_contains(string_at(nonsense, "refusal"), "UTF-8");
    g_autoptr(Json) spent = answer_of(hm_game_reach(game, NULL, "12", NULL));
    assert_int_equal(json_array_size(json_at(spent, "moves")) + json_array_size(json_at(spent, "arcs")), 0);
    hm_error *error = NULL;
    assert_null(hm_game_reach(game, NULL, "Nobody", &error));
    assert_error_says(&error, "You have no unit 'Nobody'");
}

TEST(a_unit_can_reach_its_outline)
{
    g_autoptr(hm_game) game = new_game(SKIRMISH, NULL, (hm_game_options){0});
    g_autoptr(Json) reach = answer_of(hm_game_reach(game, NULL, "Łucznicy", NULL));
    g_autoptr(Json) start = parse_json("[30, 10]");
    assert_string_equal(string_at(reach, "moves.1.order"), "run");
    assert_near(apart(json_at(reach, "moves.1.outline.0"), start), 8, 0.01);
    for_each_json (corner, json_at(reach, "moves.1.outline")) {
        g_autofree char *run =
            g_strdup_printf("Łucznicy: run to %g,%g", number_at(corner, "0"), number_at(corner, "1"));
        g_autoptr(Json) trial = answer_of(hm_game_try(game, NULL, run, NULL));
        assert_near(apart(json_at(trial, "place.at"), corner), 0, 0.05);
        assert_true(number_at(corner, "1") >= 10 || apart(corner, start) < 8);
    }
    assert_string_equal(string_at(reach, "arcs.0.kind"), "charge");
    assert_near(number_at(reach, "arcs.0.outline.0.1"), 10 + 1 + 8, 0.02);
    assert_string_equal(string_at(reach, "arcs.1.kind"), "shoot");
    double furthest = 0;
    for_each_json (corner, json_at(reach, "arcs.1.outline"))
        furthest = fmax(furthest, number_at(corner, "1"));
    assert_near(furthest, 10 + 1 + 24, 0.02);
}

/* Whether the riders may charge a lone man who stands at that share of the way out to a corner of their outline. */
static bool may_charge_toward(hm_game *game, const json_t *corner, double share)
{
    g_autofree char *place = g_strdup_printf("place Scout at %.2f,%.2f", 30 + (number_at(corner, "0") - 30) * share,
                                             30 + (number_at(corner, "1") - 30) * share);
    assert_true(hm_game_overrule(game, place, NULL));
    g_autoptr(Json) trial = answer_of(hm_game_try(game, NULL, "charge Riders Scout", NULL));
    return !json_object_get(trial, "refusal");
}

TEST(the_charge_outline_steps_in_where_turning_costs_more)
{
    g_autoptr(hm_game) game =
        new_game("{name: Plain, field: {width: 60, depth: 60}, first_turn: A, sides: [{name: A, units: [{name: Riders,"
                 " kind: light_cavalry, models: 6, move: 9, at: [30, 30]}]},"
                 " {name: B, units: [{name: Scout, models: 1, at: [30, 55]}]}]}",
                 NULL, (hm_game_options){0});
    g_autoptr(Json) reach = answer_of(hm_game_reach(game, NULL, "Riders", NULL));
    g_autoptr(Json) centre = parse_json("[30, 30]");
    const json_t *outline = json_at(reach, "arcs.0.outline");
    int steps = 0;
    for (size_t index = 1; index < json_array_size(outline); index++) {
        const json_t *from = json_array_get(outline, index - 1);
        const json_t *to = json_array_get(outline, index);
        double drop = fabs(apart(from, centre) - apart(to, centre));
        if (drop > 1)
            assert_near(apart(from, to), drop, 0.02);
        steps += drop > 1;
    }
    assert_int_equal(steps, 4);
    for (size_t index = 7; index < json_array_size(outline); index += 16) {
        assert_true(may_charge_toward(game, json_array_get(outline, index), 0.97));
        assert_false(may_charge_toward(game, json_array_get(outline, index), 1.15));
    }
}

TEST(a_flyer_is_offered_its_flight)
{
    g_autoptr(hm_game) game =
        new_game("{name: Sky, field: {width: 48, depth: 48}, first_turn: A, sides: [{name: A, units: [{name: Harpies,"
                 " fly: 14, at: [20, 10]}]}, {name: B, units: [{name: Foe, at: [20, 40]}]}]}",
                 NULL, (hm_game_options){0});
    g_autoptr(Json) scene = scene_of(game, HM_SEAT_FIRST);
    assert_near(number_at(option_labelled(scene, "Harpies", "March or fly"), "distance"), 14, 0);
    g_autoptr(Json) reach = answer_of(hm_game_reach(game, NULL, "Harpies", NULL));
    assert_int_equal(json_array_size(json_at(reach, "moves")), 1);
    g_autofree char *trial = hm_game_try(game, NULL, "march Harpies to 20,23", NULL);
    assert_contains(trial, "It flies.");
}

TEST(a_power_is_shown_with_its_chance_and_only_what_it_does)
{
    g_autoptr(hm_game) game = new_game(ODD_ARMIES, NULL, (hm_game_options){0});
    g_autoptr(Json) scene = scene_of(game, HM_SEAT_FIRST);
    g_autofree char *sheet = json_dumps(json_object_get(json_at(scene, "sheets"), id_named(scene, "Mage")), 0);
    assert_contains(sheet, "hits 2, strength 4; Wrath, range 18, cast 7+, trait frenzy");
    const char *cast = string_at(option_labelled(scene, "Mage", "Wrath"), "targets.0.text");
    g_autofree char *trial = hm_game_try(game, NULL, cast, NULL);
    assert_contains(trial, "The chance to cast it is 58%.");
}

TEST(a_unit_in_hiding_is_not_offered_to_hide)
{
    g_autoptr(hm_game) game = new_game(SKIRMISH, NULL, (hm_game_options){0});
    order(game, "end");
    g_autoptr(Json) scene = scene_of(game, HM_SEAT_SECOND);
    assert_true(flag_at(piece_named(scene, "Lurkers"), "hidden"));
    g_autofree char *options = json_dumps(json_object_get(json_at(scene, "options"), id_named(scene, "Lurkers")), 0);
    assert_contains(options, "March");
    assert_lacks(options, "Hide");
}

TEST(no_name_can_end_the_pages_script)
{
    g_autoptr(hm_game) game = new_game(ODD_ARMIES, NULL, (hm_game_options){0});
    g_autofree char *replay = hm_game_replay(game, HM_SEAT_FIRST, NULL);
    g_autoptr(GBytes) template = builtin_read("web/report.html");
    hm_error *error = NULL;
    g_autofree char *page = hm_replay_page(replay, &error);
    if (!template) {
        assert_contains(hm_error_message(error), "no browser pages");
        hm_error_free(error);
        return;
    }
    const char *start = strstr(page, "id=\"replay\">") + strlen("id=\"replay\">");
    g_autoptr(Json) held = answer_of(g_strndup(start, strcspn(start, "<")));
    g_autoptr(Json) given = parse_json(replay);
    assert_same_json(held, given);
}

static char *page_at(const char *path)
{
    char *page = NULL;
    assert_true(g_file_get_contents(path, &page, NULL, NULL));
    return page;
}

TEST(the_commands_write_a_page_for_one_side)
{
    g_autoptr(GBytes) template = builtin_read("web/report.html");
    if (!template)
        skip();
    const char *scenario = scratch_file("skirmish.yaml", SKIRMISH);
    const char *saved = scratch_file("war.game", NULL);
    const char *path = scratch_file("report.html", NULL);
    json_decref(hetman_json("battle %s --seed 41 --report %s", scenario, path));
    g_autofree char *battle = page_at(path);
    assert_contains(battle, "Lurkers");
    assert_contains(battle, "\"seed\":41");
    hm_game_close(new_game(SKIRMISH, saved, (hm_game_options){0}));
    json_decref(hetman_json("game export %s --side Crown --report %s", saved, path));
    g_autofree char *game = page_at(path);
    assert_contains(game, "Ogres");
    assert_lacks(game, "Lurkers");
    assert_refused("the game's own file", "game export %s --report %s", saved, saved);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_are_obeyed_whatever_the_names),
        cmocka_unit_test(a_sheet_gives_the_profile_and_every_standing_order),
        cmocka_unit_test(a_question_out_of_turn_has_its_answers),
        cmocka_unit_test(games_with_no_field_have_their_own_options),
        cmocka_unit_test(a_trial_ends_where_the_order_does),
        cmocka_unit_test(a_trial_says_what_is_wrong_and_what_is_lost),
        cmocka_unit_test(a_unit_can_reach_its_outline),
        cmocka_unit_test(the_charge_outline_steps_in_where_turning_costs_more),
        cmocka_unit_test(a_flyer_is_offered_its_flight),
        cmocka_unit_test(a_power_is_shown_with_its_chance_and_only_what_it_does),
        cmocka_unit_test(a_unit_in_hiding_is_not_offered_to_hide),
        cmocka_unit_test(no_name_can_end_the_pages_script),
        cmocka_unit_test(the_commands_write_a_page_for_one_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
