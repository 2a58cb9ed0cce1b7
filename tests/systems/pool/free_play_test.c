/* A game master's own clashes, in a saved game with `free_play`. */
#include "session/game/tables.h"
#include "support/rig.h"
#include "systems/pool/play/play.h"

#include <hetman/play.h>

#define FOOT "category: foot, units: 8, value: 4, command: 5"
#define BATTLE(more, blue, red) \
    "{rules: pool, " more " sides: [{name: Blue, units: [" blue "]}, {name: Red, units: [" red "]}]}"
#define FREE "free_play: true,"

static char *ask_clash(hm_game *game, const char *facts, bool thrown, hm_error **error)
{
    g_auto(GStrv) each = g_strsplit(facts, " ", -1);
    return hm_game_ask(game, "pool.clash", (const char *const *)each, thrown ? &(hm_dice){0} : NULL, HM_JSON, error);
}

static json_t *clash(hm_game *game, const char *facts, bool thrown)
{
    hm_error *error = NULL;
    return granted_json(ask_clash(game, facts, thrown, &error), &error);
}

static void settle(hm_game *game, const char *attacker, int scored, const char *defender, int against)
{
    g_autofree char *facts = g_strdup_printf("attacker=%s defender=%s attacker.successes=%d defender.successes=%d",
                                             attacker, defender, scored, against);
    json_decref(clash(game, facts, true));
}

static void assert_dice(hm_game *game, const char *facts, int attackers, int defenders)
{
    g_autoptr(json_t) odds = clash(game, facts, false);
    assert_int_equal(number_at(odds, "values.attacker_dice"), attackers);
    assert_int_equal(number_at(odds, "values.defender_dice"), defenders);
}

static void assert_clash_refused(hm_game *game, const char *facts, const char *cause)
{
    hm_error *error = NULL;
    assert_null(ask_clash(game, facts, true, &error));
    assert_error_says(&error, cause);
}

static void order(hm_game *game, const char *side, const char *text)
{
    hm_error *error = NULL;
    hm_game_order(game, side, text, &error);
    assert_no_error(error);
}

static json_t *first_detachment(const hm_game *game)
{
    g_autoptr(json_t) saved = exported(game, NULL);
    return json_incref(json_at(saved, "position.battle.units.0"));
}

#define HEROES \
    BATTLE(FREE "house_rules: {broken: %s},", "{name: Band, units: 2, hero_names: [Ada, Bo], value: 5, command: 5}", \
           "{name: Host, units: 20, value: 5, command: 5}")

TEST(heroes_fall_last_and_a_loser_is_broken_or_out)
{
    static const struct {
        const char *rule, *status;
        int against, heroes;
    } CASES[] = {{"stays", "fleeing", 15, 1}, {"out", "fled", 15, 1}, {"stays", "destroyed", 20, 0}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(hm_game) game = table_game(1, HEROES, CASES[index].rule);
        settle(game, "Band", 0, "Host", CASES[index].against);
        g_autoptr(json_t) band = first_detachment(game);
        assert_string_equal(string_at(band, "unit.status"), CASES[index].status);
        assert_int_equal(number_at(band, "profile.units"), 0);
        assert_int_equal(json_array_size(json_at(band, "profile.hero_names")), CASES[index].heroes);
        assert_int_equal(hm_game_waits_for(game), HM_WAIT_ORDERS);
    }
}

TEST(blocks_written_back_in_bring_a_detachment_back)
{
    g_autoptr(hm_game) game = table_game(1, HEROES, "stays");
    settle(game, "Band", 0, "Host", 20);
    assert_clash_refused(game, "attacker=Band defender=Host", "Band");
    overrule(game, "set Band units=3 wear=");
    assert_dice(game, "attacker=Band defender=Host", 15, 100);
}

TEST(heroes_who_outlive_their_cavalry_are_no_longer_cavalry)
{
    g_autofree char *scenario = NULL;
    assert_true(g_file_get_contents("tests/fixtures/agreement/heroes-left.yaml", &scenario, NULL, NULL));
    for (int scored = 10; scored <= 15; scored += 5) {
        g_autoptr(hm_game) game = table_game(1, "%sfree_play: true", scenario);
        settle(game, "Pikes", scored, "Riders", 5);
        order(game, "B", "rally Riders");
        g_autoptr(json_t) odds = clash(game, "attacker=Guard defender=Riders", false);
        assert_int_equal(number_at(odds, "values.attacker_dice"), scored == 15 ? 32 : 56);
    }
}

#define SKIRMISH_OF(more) \
    BATTLE(more, "{name: Pikes, " FOOT "}, {name: Guard, " FOOT ", advantage: {cavalry: 3, heroes: 1}}", \
           "{name: Riders, category: cavalry, units: %d, heroes: %d, value: 5, command: 5}")

TEST(the_next_clash_has_the_dice_that_a_list_of_clashes_gives_it)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    for (int trial = 0; trial < 40; trial++) {
        int units = g_rand_int_range(random, 0, 5);
        int heroes = g_rand_int_range(random, units == 0, 4);
        int scored = g_rand_int_range(random, 0, 16);
        int against = g_rand_int_range(random, 0, 5 * (units + heroes) + 1);
        g_autoptr(Rig) rig = rig_new(SKIRMISH_OF("clashes: [{attacker: {name: Pikes, successes: %d}, "
                                                 "defender: {name: Riders, successes: %d}}],"),
                                     scored, against, units, heroes);
        rig_to_the_end(rig);
        g_autoptr(hm_game) game = table_game(1, SKIRMISH_OF(FREE), units, heroes);
        settle(game, "Pikes", scored, "Riders", against);
        if (rig_unit(rig, "Riders")->models == 0) {
            assert_clash_refused(game, "attacker=Guard defender=Riders", "Riders");
            continue;
        }
        if (rig_unit(rig, "Riders")->status == STATUS_FLEEING)
            order(game, "Red", "rally Riders");
        ClashSide pair[CLASH_SIDES];
        pair_off(&rig->battle, rig_id(rig, "Guard"), rig_id(rig, "Riders"), pair);
        Clash listed = clash_of(&rig->battle, pair);
        assert_dice(game, "attacker=Guard defender=Riders", listed.pools[ATTACKER].roll.dice.count,
                    listed.pools[DEFENDER].roll.dice.count);
    }
}

#define ON_HILLS(more) \
    BATTLE(more, "{name: Pikes, " FOOT ", position: 1}, {name: Levy, " FOOT "}", "{name: Guard, " FOOT ", position: 2}")

TEST(a_stated_position_displaces_a_standing_one)
{
    g_autoptr(hm_game) game = table_game(1, ON_HILLS("first_turn: Blue,"));
    assert_dice(game, "attacker=Pikes defender=Guard", 32, 48);
    assert_dice(game, "attacker=Pikes defender=Guard attacker.position=1", 40, 32);
    assert_dice(game, "attacker=Pikes defender=Guard defender.position=0", 40, 32);
    assert_clash_refused(game, "attacker=Pikes defender=Guard attacker.position=1 defender.position=2", "position");
    assert_clash_refused(game, "attacker=Levy defender=Guard attacker.successes=33", "33");
    json_decref(clash(game, "attacker=Levy defender=Guard attacker.position=3", true));
    assert_shows(game, NULL, HM_GAME_LOG, "56 dice");
}

TEST(either_side_acts_as_often_as_it_likes_but_never_against_a_friend)
{
    g_autoptr(hm_game) game = table_game(1, ON_HILLS(FREE));
    assert_clash_refused(game, "attacker=Pikes defender=Levy", "different sides");
    for (int round = 0; round < 2; round++) {
        settle(game, "Guard", 1, "Levy", 2);
        order(game, "Red", "rally Guard");
        order(game, "Red", "rest Guard");
    }
    order(game, "Blue", "attack Pikes Guard");
    assert_shows(game, NULL, HM_GAME_LOG, "Pikes attacked Guard");
    assert_int_equal(hm_game_waits_for(game), HM_WAIT_ORDERS);
}

TEST(in_a_list_with_no_sides_any_may_fight_any_other)
{
    g_autoptr(hm_game) game = table_game(1, "{rules: pool, sides: [{units: [{name: Pikes, " FOOT "}, {name: Levy, " FOOT
                                            "}]}, {units: none}]}");
    assert_clash_refused(game, "attacker=Pikes defender=Pikes", "different sides");
    order(game, NULL, "attack Pikes Levy");
    assert_shows(game, NULL, HM_GAME_LOG, "Pikes attacked Levy");
}

TEST(one_clash_may_be_quick_play)
{
    g_autoptr(hm_game) game = table_game(1, ON_HILLS(FREE));
    assert_clash_refused(game, "attacker=Levy defender=Guard quick attacker.successes=5", "5");
    json_decref(clash(game, "attacker=Levy defender=Guard quick", true));
    assert_shows(game, NULL, HM_GAME_LOG, "Levy rolls 3 dice");
}

TEST(no_computer_plays_where_there_are_no_turns)
{
    hm_error *error = NULL;
    hm_scenario *scenario = hm_scenario_parse(ON_HILLS(FREE), "test", NULL, NULL);
    hm_game_options options = {.players = (const char *const[]){"Blue=search", NULL}};
    assert_null(hm_game_new(scenario, NULL, &options, &error));
    assert_error_says(&error, "no turn to take");

    options.players = (const char *const[]){"Blue=human", NULL};
    g_autoptr(hm_game) game = hm_game_new(scenario, NULL, &options, NULL);
    hm_scenario_free(scenario);
    assert_true(hm_game_side_is_human(game, 1));
    assert_false(hm_play_delegate(game, "Blue", &error));
    assert_error_says(&error, "no turn to take");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heroes_fall_last_and_a_loser_is_broken_or_out),
        cmocka_unit_test(blocks_written_back_in_bring_a_detachment_back),
        cmocka_unit_test(heroes_who_outlive_their_cavalry_are_no_longer_cavalry),
        cmocka_unit_test(the_next_clash_has_the_dice_that_a_list_of_clashes_gives_it),
        cmocka_unit_test(a_stated_position_displaces_a_standing_one),
        cmocka_unit_test(either_side_acts_as_often_as_it_likes_but_never_against_a_friend),
        cmocka_unit_test(in_a_list_with_no_sides_any_may_fight_any_other),
        cmocka_unit_test(one_clash_may_be_quick_play),
        cmocka_unit_test(no_computer_plays_where_there_are_no_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
