/* What a scene tells the boards that have no map. */
#include "session/scene/scenes.h"

#define ARMIES(keys, first, second) \
    "{name: Table, first_turn: Crown, " keys ", sides: [{name: Crown, units: [" first "]}," \
    " {name: Horde, units: [" second "]}]}"

static json_t *listed_question(const json_t *scene, const char *name)
{
    for_each_json (question, json_at(scene, "board.questions"))
        if (g_str_equal(text_at(question, "name"), name))
            return question;
    return NULL;
}

TEST(a_detachment_yields_points_as_it_loses_blocks)
{
    g_autoptr(hm_game) game =
        new_game(ARMIES("rules: pool", "{name: Guard, units: 10, value: 5, command: 3}",
                        "{name: Levy, units: 10, hero_names: [Ilka], value: 2, command: 3, points: 110}"),
                 NULL, (hm_game_options){0});
    overrule(game, "losses Levy 2");
    g_autoptr(Json) scene = scene_of(game, HM_SEAT_FIRST);
    assert_near(number_at(scene, "position.scores.0"), 20, 0);
    assert_near(number_at(scene, "position.scores.1"), 0, 0);
    assert_int_equal(int_at(json_object_get(json_at(scene, "board.detachments"), id_named(scene, "Levy")), "heroes"),
                     1);
}

TEST(a_company_says_how_near_its_test_is)
{
    g_autoptr(hm_game) game =
        new_game(ARMIES("rules: company", "{name: Able}, {name: Baker}, {name: Dog}, {name: Vans, role: transport}",
                        "{name: Guns}"),
                 NULL, (hm_game_options){0});
    static const char *const LOSSES[] = {"Vans: lost", "Able: lost", "Baker: lost"};
    for (int step = 0; step < COUNT_OF(LOSSES); step++) {
        order(game, LOSSES[step]);
        g_autoptr(Json) scene = scene_of(game, HM_SEAT_FIRST);
        const json_t *company = json_array_get(json_at(scene, "board.companies"), 0);
        assert_int_equal(int_at(company, "destroyed"), step);
        assert_int_equal(int_at(company, "losses_to_test"), 2 - step);
        assert_int_equal(flag_at(company, "test_due"), step == 2);
    }
}

TEST(a_table_lists_its_questions_and_what_it_knows_of_them)
{
    g_autoptr(hm_game) game =
        new_game(ARMIES("rules: medieval, field: none", "{name: Foot, models: 20}", "{name: Levy, models: 20}"), NULL,
                 (hm_game_options){0});
    g_autoptr(Json) scene = scene_of(game, HM_SEAT_FIRST);
    const json_t *volley = listed_question(scene, "medieval.shoot");
    assert_false(flag_at(volley, "several"));
    assert_true(flag_at(listed_question(scene, "medieval.melee"), "several"));
    assert_string_equal(string_at(listed_question(scene, "medieval.melee"), "facts.0.name"), "flank");
    assert_null(json_object_get(listed_question(scene, "medieval.composure"), "facts"));
    g_autofree char *known = json_dumps(json_at(scene, "board.known_facts"), 0);
    assert_contains(known, "\"shot_losses\"");
    assert_contains(known, "\"grade\"");
    assert_lacks(known, "\"threats\"");
    assert_string_equal(string_at(scene, "board.tests.1"), "enthusiasm");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_detachment_yields_points_as_it_loses_blocks),
        cmocka_unit_test(a_company_says_how_near_its_test_is),
        cmocka_unit_test(a_table_lists_its_questions_and_what_it_knows_of_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
