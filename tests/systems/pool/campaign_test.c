/* What a campaign keeps of a detachment's heroes. */
#include "session/game/games.h"

TEST(heroes_fall_last_and_replacements_are_troops)
{
    const char *scenario = scratch_file(
        "s.yaml", "{rules: pool, sides: ["
                  "{name: A, units: [{name: Guard, units: 1, hero_names: [Ann, Bob, Cid], value: 1, command: 3},"
                  " {name: Lords, heroes: 3, value: 2, command: 3}]},"
                  " {name: B, units: [{name: Horde, units: 20, value: 6, command: 8}]}]}");
    const char *campaign = scratch_file("war.campaign", NULL);
    const char *game = scratch_file("first.game", NULL);
    json_decref(hetman_json("campaign new %s %s", scenario, campaign));
    json_decref(hetman_json("game new %s %s --player 1=human --player 2=human", scenario, game));
    json_decref(hetman_json("game umpire %s 'losses Guard 2'", game));
    json_decref(hetman_json("game umpire %s 'losses Lords 1'", game));
    json_decref(hetman_json("game umpire %s 'winner draw'", game));
    g_autofree char *news = json_finish(hetman_json("campaign apply %s %s", campaign, game));
    assert_contains(news, "fell while with Guard.");

    g_autoptr(json_t) worn = hetman_json("campaign army %s A", campaign);
    assert_int_equal(number_at(worn, "units.0.units"), 0);
    assert_int_equal(json_array_size(json_at(worn, "units.0.hero_names")), 2);
    json_decref(hetman_json("campaign replace %s all", campaign));
    g_autoptr(json_t) whole = hetman_json("campaign army %s A", campaign);
    assert_int_equal(number_at(whole, "units.0.units"), 2);
    assert_int_equal(number_at(whole, "units.0.heroes"), 2);
    assert_int_equal(number_at(whole, "units.1.units"), 0);
    assert_int_equal(number_at(whole, "units.1.heroes"), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heroes_fall_last_and_replacements_are_troops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
