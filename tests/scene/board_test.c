/* What a scene tells the boards that have no map. */
#include "scene/scenes.h"

#include <hetman/table.h>

#define ARMIES(keys, first, second) \
    "{name: Table, first_turn: Crown, " keys ", sides: [{name: Crown, units: [" first "]}," \
    " {name: Horde, units: [" second "]}]}"

static void assert_board_has(const hm_game *game, const char *path, const char *wanted)
{
    g_autoptr(Json) scene = scene_of(game, HM_SEAT_FIRST);
    g_autoptr(Json) expected = json_loads(wanted, JSON_DECODE_ANY, NULL);
    assert_same_json(json_at(json_at(scene, "board"), path), expected);
}

static json_t *matter_named(const json_t *scene, const char *name)
{
    for_each_json (matter, json_at(scene, "board.matters"))
        if (g_str_equal(text_at(matter, "name"), name))
            return matter;
    return NULL;
}

TEST(the_scores_are_those_of_an_end_now)
{
    g_autoptr(hm_game) game = new_game(ARMIES("field: none", "{name: Pikes, models: 10, points: 100}",
                                              "{name: Orcs, models: 10, points: 70}"),
                                       NULL, (hm_game_options){0});
    assert_board_has(game, "scores", "[0, 0]");
    overrule(game, "losses Orcs 6");
    assert_board_has(game, "scores", "[35, 0]");
    assert_true(hm_game_end(game, NULL, (const char *[]){"Horde=12.5", NULL}, NULL));
    assert_board_has(game, "scores", "[35, 12.5]");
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
    const json_t *volley = matter_named(scene, "medieval.shoot");
    assert_true(flag_at(volley, "always_staged"));
    assert_string_equal(text_at(json_array_get(json_at(volley, "staged"), 0), "name"), "cover");
    assert_false(flag_at(matter_named(scene, "medieval.composure"), "always_staged"));
    g_autofree char *known = json_dumps(json_at(scene, "board.known_facts"), 0);
    assert_contains(known, "\"shot_losses\"");
    assert_contains(known, "\"grade\"");
    assert_lacks(known, "\"threats\"");
    assert_board_has(game, "tests", "[\"composure\", \"enthusiasm\"]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scores_are_those_of_an_end_now),
        cmocka_unit_test(a_company_says_how_near_its_test_is),
        cmocka_unit_test(a_table_lists_its_questions_and_what_it_knows_of_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
