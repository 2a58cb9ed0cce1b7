#include "session/game/games.h"

static hm_game *skirmish(void)
{
    return new_game(SKIRMISH, NULL, (hm_game_options){0});
}

TEST(orders_are_read_as_players_write_them)
{
    static const char *const CASES[][2] = {
        {"charge spearmen ogres", "Spearmen declared a charge on Ogres"},
        {"\xEF\xBB\xBF- [b]SPEARMEN[/b] charges the Ogr. # now\r\n", "Spearmen declared a charge on Ogres"},
        {"Spearmen 2: run to 8,16 face north", "Spearmen 2 ran 6\" to 8, 16"},
        {"move spear 2 8 13.5", "Spearmen 2 marched 3.5\" to 8, 13.5"},
        {"lucz: shoot вол", "Łucznicy shot at Волки"},
        {"ŁUCZNICY advance 1 and shoot at ВОЛКИ", "Łucznicy marched 1\" to 30, 11"},
        {"Hit and Run: run north 5; never pursue", "ran 5\" to 40, 9"},
    };
    for (int index = 0; index < (int)G_N_ELEMENTS(CASES); index++) {
        g_autoptr(hm_game) game = skirmish();
        post(game, CASES[index][0]);
        assert_shows(game, "Crown", HM_GAME_NEWS, CASES[index][1]);
        assert_string_equal(hm_game_awaited_side(game), "Horde");
    }
}

TEST(a_bad_line_is_reported_and_nothing_is_applied)
{
    static const char *const CASES[][2] = {
        {"charge spear ogres", "could be Spearmen or Spearmen 2"},
        {"Spearmen: charge ogers", "'Ogres'"},
        {"Spearmen: chrage ogres", "'charge'"},
        {"Spearmen: run to 300,20", "off the field"},
        {"Spearmen 2: charge волки", "can charge"},
        {"Łucznicy: march north 1", "cannot move again"},
        {"Turn 2 - Crown", "It is turn 1"},
        {"Spearmen 2 mrach north 2", "no order 'mrach'"},
    };
    g_autoptr(hm_game) game = skirmish();
    g_autofree char *before = hm_game_export(game, NULL, NULL);
    for (int index = 0; index < (int)G_N_ELEMENTS(CASES); index++) {
        hm_error *error = NULL;
        g_autofree char *orders = g_strconcat("Łucznicy: march north 2\n", CASES[index][0], NULL);
        assert_false(hm_game_post(game, NULL, orders, &error));
        assert_contains(hm_error_message(error), "Line 2");
        assert_error_says(&error, CASES[index][1]);
        g_autofree char *after = hm_game_export(game, NULL, NULL);
        assert_string_equal(after, before);
    }
}

TEST(a_standing_order_answers_out_of_turn_and_an_overtaken_order_lapses)
{
    g_autoptr(hm_game) game = skirmish();
    assert_true(hm_game_post(game, "Horde", "Ogres: when charged retreat", NULL));
    post(game, "Spearmen: charge Ogres");
    assert_shows(game, "Crown", HM_GAME_NEWS, "Ogres chose to retreat");

    g_autoptr(hm_game) other = skirmish();
    overrule(
        other,
        "losses Волки 9\nplace Spearmen 2 at 30,4\nset Spearmen 2 weapon.kind=bow weapon.range=30 weapon.strength=3\n"
        "place Spearmen 2 at 36,10\nresult Łucznicy pass\nresult Łucznicy pass");
    post(other, "shoot Łucznicy Волки\nshoot Spearmen 2 Волки");
    assert_shows(other, "Crown", HM_GAME_NEWS, "The order 'shoot Spearmen 2 Волки' lapsed");
}

static const char *game_of(const char *example)
{
    g_autofree char *name = g_strconcat(example, ".game", NULL);
    const char *path = scratch_file(name, NULL);
    json_decref(hetman_json("game new %s %s --seed 2", example, path));
    return path;
}

TEST(games_with_no_field_take_their_own_orders)
{
    const char *pool = game_of("reed-sea");
    g_autoptr(json_t) news = hetman_json("game orders %s 'skiffs: split 4' 'eel attack pickets'", pool);
    g_autoptr(json_t) fleet = hetman_json("game show %s", pool);
    assert_string_equal(string_at(news, "waiting.side"), "The Satrap's Fleet");
    assert_near(number_at(fleet, "sides.1.units.0.models"), 8, 0);
    assert_near(number_at(fleet, "sides.1.units.3.models"), 4, 0);

    const char *company = game_of("railway-cutting");
    json_decref(hetman_json("game orders %s '1 Troop destroy signal box' 'A Platoon: lost'", company));
    g_autoptr(json_t) roster = hetman_json("game show %s", company);
    assert_string_equal(string_at(roster, "sides.0.units.1.status"), "destroyed");
    assert_string_equal(string_at(roster, "sides.1.units.0.status"), "destroyed");
    assert_refused("only for games of 'pool'", "game orders %s 'Embankment: split 2'", company);
}

TEST(odds_agree_with_the_dice_and_change_nothing)
{
    g_autoptr(hm_game) game = skirmish();
    g_autofree char *before = hm_game_export(game, NULL, NULL);
    g_autofree char *text = hm_game_odds(game, NULL, "shoot Łucznicy Волки", HM_JSON, NULL);
    g_autofree char *after = hm_game_export(game, NULL, NULL);
    g_autoptr(json_t) odds = parse_json(text);
    g_autoptr(json_t) exact = hetman_json("ask fantasy.shoot unit.models=10 unit.weapon.kind=bow unit.weapon.range=24 "
                                          "unit.weapon.strength=3 enemy.models=10 distance=12");
    assert_near(number_at(odds, "units.1.losses"), number_at(exact, "values.kills"), 1e-9);
    assert_true(json_is_true(json_at(odds, "exact")));
    assert_near(number_at(odds, "units.0.steady"), 1, 0);
    assert_string_equal(before, after);
}

TEST(odds_count_the_wounds_of_a_monster_that_survives)
{
    static const char HUNT[] = "field: {width: 40, depth: 40}\nfirst_turn: Crown\nsides:\n"
                               "- {name: Crown, units: [{name: Bows, at: [20, 10], weapon: {range: 24}}]}\n"
                               "- {name: Horde, units: [{name: Worm, at: [20, 20], kind: monster, wounds: 20}]}\n";
    g_autoptr(hm_game) game = new_game(HUNT, NULL, (hm_game_options){0});
    g_autofree char *text = hm_game_odds(game, NULL, "shoot bows worm", HM_JSON, NULL);
    g_autoptr(json_t) odds = parse_json(text);
    g_autoptr(json_t) exact =
        hetman_json("ask fantasy.shoot unit.weapon.range=24 enemy.kind=monster enemy.models=20 distance=8");
    assert_near(number_at(odds, "units.1.losses"), 1 / 3486784401.0, 1e-12); /* all 20 arrows, at 1 in 3 */
    assert_near(number_at(odds, "units.1.wounds"), number_at(exact, "values.kills"), 1e-9);
}

static char *odds_of_a_charge(int models, hm_format format)
{
    g_autofree char *scenario =
        g_strdup_printf("field: {width: 400, depth: 40}\nfirst_turn: Crown\nsides:\n"
                        "- {name: Crown, units: [{name: Spears, at: [200, 16], models: %d, front: %d, save: 5}]}\n"
                        "- {name: Horde, units: [{name: Orcs, at: [200, 24], models: %d, front: %d, save: 5}]}\n",
                        models, models, models - 5, models - 5);
    g_autoptr(hm_game) game = new_game(scenario, NULL, (hm_game_options){0});
    return hm_game_odds(game, NULL, "spears charge orcs", format, NULL);
}

TEST(odds_say_whether_they_are_exact_or_sampled)
{
    g_autofree char *regiments = odds_of_a_charge(30, HM_TEXT);
    g_autofree char *hordes = odds_of_a_charge(300, HM_TEXT);
    g_autofree char *text = odds_of_a_charge(300, HM_JSON);
    g_autoptr(json_t) sampled = parse_json(text);
    assert_contains(regiments, "These odds are exact");
    assert_contains(hordes, "Sampled from 2000 trials");
    assert_true(json_is_false(json_at(sampled, "exact")));
    assert_near(number_at(sampled, "trials"), 2000, 0);
}

TEST(an_ambush_is_sprung_only_by_a_standing_order)
{
    g_autoptr(hm_game) game = skirmish();
    overrule(game, "place Hit and Run at 43,36.5");
    post(game, "all hold");
    post(game, "all hold");
    g_autofree char *quiet = hm_game_show(game, NULL, HM_GAME_LOG, HM_STYLE_TEXT, NULL);
    assert_lacks(quiet, "declared a charge");
    overrule(game, "place Lurkers at 43,39.5");
    post(game, "all hold");
    post(game, "Lurkers: ambush within 8");
    assert_shows(game, "Horde", HM_GAME_NEWS, "Lurkers declared a charge");
}

TEST(a_player_can_ask_to_be_asked)
{
    g_autoptr(hm_game) game = skirmish();
    assert_true(hm_game_post(game, "Horde", "all: ask when charged", NULL));
    post(game, "Spearmen: charge Ogres\nSpearmen 2: march north 2");
    assert_shows(game, "Horde", HM_GAME_WAITING, "Ogres is charged");
    post(game, "hold");
    assert_shows(game, "Crown", HM_GAME_NEWS, "Spearmen 2 marched");
}

TEST(undo_restores_the_dice_and_is_the_umpires_past_a_roll)
{
    g_autoptr(hm_game) game = skirmish();
    hm_error *error = NULL;
    assert_true(hm_game_order(game, NULL, "Spearmen 2: march north 2", NULL));
    assert_true(hm_game_undo(game, "Crown", NULL));
    post(game, "charge Spearmen Ogres");
    g_autofree char *first = hm_game_show(game, NULL, HM_GAME_NEWS, HM_STYLE_TEXT, NULL);
    assert_false(hm_game_undo(game, "Crown", &error));
    assert_error_says(&error, "only the umpire");
    assert_true(hm_game_undo(game, NULL, NULL));
    assert_shows(game, "Horde", HM_GAME_LOG, "The umpire took back");
    post(game, "charge Spearmen Ogres");
    assert_shows(game, NULL, HM_GAME_NEWS, first);
}

TEST(own_dice_survive_closing_the_file)
{
    const char *path = scratch_file("own.game", NULL);
    g_autoptr(hm_game) game = new_game(SKIRMISH, path, (hm_game_options){.own_dice = true});
    hm_error *error = NULL;
    post(game, "shoot Łucznicy Волки");
    assert_false(hm_game_enter_dice(game, (int32_t[]){7}, 1, &error));
    assert_error_says(&error, "cannot show 7");
    assert_true(hm_game_enter_result(game, 2, NULL));
    assert_true(hm_game_enter_dice(game, (int32_t[]){6}, 1, NULL));
    g_autoptr(hm_game) again = hm_game_open(path, NULL);
    assert_shows(again, NULL, HM_GAME_WAITING, "Waiting for 1D6");
    assert_true(hm_game_enter_dice(again, (int32_t[]){1}, 1, NULL));
    assert_shows(again, "Horde", HM_GAME_REPORT, "Волки: 9/10");
    g_autofree char *text = hm_game_show(again, NULL, HM_GAME_LUCK, HM_STYLE_JSON, NULL);
    g_autoptr(json_t) luck = parse_json(text);
    assert_near(number_at(luck, "sides.0.successes.got"), 3, 0);
}

TEST(the_umpire_overrules_and_the_log_says_so)
{
    const char *path = scratch_file("umpire.game", NULL);
    g_autoptr(hm_game) game = new_game(SKIRMISH, path, (hm_game_options){0});
    overrule(game, "add Horde name=\"Late Comers\" models=6 at=10,30\nlosses Late 2\nhits Ogres 4 strength 5\n"
                   "modifier Волки -2\ntest Волки panic\nset Ogres morale=3\nsay Rain falls.");
    g_autoptr(hm_game) again = hm_game_open(path, NULL);
    static const char *const SAID[] = {"a new unit, Late Comers", "Late Comers: 4/6", "4 hits of strength 5",
                                       "-2 the umpire's ruling",  "morale=3",         "The umpire said: Rain falls."};
    for (int index = 0; index < (int)G_N_ELEMENTS(SAID); index++)
        assert_shows(again, "Horde", HM_GAME_REPORT, SAID[index]);
}

static const char *verdict_on(json_t *export, const char *hash, hm_error **error)
{
    g_autofree char *text = json_dumps(export, 0);
    g_autofree char *verdict = hm_game_verify(scratch_file("export.json", text), hash, HM_TEXT, error);
    return g_intern_string(verdict);
}

TEST(every_roll_can_be_verified_at_the_end)
{
    g_autoptr(hm_game) game = skirmish();
    hm_error *error = NULL;
    post(game, "charge Spearmen Ogres");
    g_autoptr(json_t) early = exported(game, "Crown");
    assert_null(verdict_on(early, NULL, &error));
    assert_error_says(&error, "only when the game is over");
    while (hm_game_waits_for(game) != HM_WAIT_NOTHING)
        post(game, "all hold");
    g_autoptr(json_t) export = exported(game, "Crown");
    assert_contains(verdict_on(export, string_at(early, "secret_hash"), NULL), "The secret matches");
    assert_null(verdict_on(export, "abc", &error));
    assert_error_says(&error, "does not match");
    json_integer_set(json_at(export, "rolls.1.faces.0"), (int)number_at(export, "rolls.1.faces.0") % 6 + 1);
    assert_null(verdict_on(export, NULL, &error));
    assert_error_says(&error, "Roll 2 is not");
    json_array_remove(json_at(export, "rolls"), 1);
    assert_null(verdict_on(export, NULL, &error));
    assert_error_says(&error, "Roll 2 is missing");
}

TEST(a_saved_game_is_not_taken_for_its_export)
{
    const char *path = scratch_file("mistaken.game", NULL);
    hm_error *error = NULL;
    hm_game_close(new_game(SKIRMISH, path, (hm_game_options){0}));
    assert_null(hm_game_verify(path, NULL, HM_TEXT, &error));
    assert_error_says(&error, "a saved game, not an export");
}

TEST(an_imported_game_plays_on_alike)
{
    g_autoptr(hm_game) game = skirmish();
    post(game, "charge Spearmen Ogres");
    g_autofree char *text = hm_game_export(game, NULL, NULL);
    g_autoptr(hm_game) copy = hm_game_import(scratch_file("whole.json", text), NULL, NULL);
    post(game, "all hold");
    post(copy, "all hold");
    g_autoptr(json_t) one = exported(game, NULL);
    g_autoptr(json_t) other = exported(copy, NULL);
    assert_true(json_equal(one, other));
}

static void gather(GString *given, char *text)
{
    g_string_append(given, text ? text : "");
    hm_free(text);
}

/* The refusals are for words that only begin the hidden name, since a refusal repeats what was typed. */
static char *all_given_to(const hm_game *game, const char *side)
{
    static const char *const PROBES[] = {"charge Spearmen Lurk", "shoot Łucznicy Lurkerz", "Spearmen: march to Lu",
                                         "Lurk: hold", "shoot Łucznicy Волки"};
    GString *given = g_string_new(NULL);
    for (hm_game_part part = HM_GAME_REPORT; part <= HM_GAME_LUCK; part++)
        for (hm_style style = HM_STYLE_TEXT; style <= HM_STYLE_BBCODE; style++)
            gather(given, hm_game_show(game, side, part, style, NULL));
    gather(given, hm_game_export(game, side, NULL));
    for (int index = 0; index < (int)G_N_ELEMENTS(PROBES); index++) {
        hm_error *error = NULL;
        gather(given, hm_game_odds(game, side, PROBES[index], HM_TEXT, &error));
        g_string_append(given, error ? hm_error_message(error) : "");
        hm_error_free(error);
    }
    const char *path = scratch_file("map.png", NULL);
    g_autofree char *image = NULL;
    gsize size = 0;
    assert_true(hm_game_draw(game, side, path, NULL) && g_file_get_contents(path, &image, &size, NULL));
    gather(given, g_compute_checksum_for_data(G_CHECKSUM_SHA256, (guchar *)image, size));
    return g_string_free(given, false);
}

TEST(nothing_given_to_a_side_betrays_a_hidden_unit_or_card)
{
    g_autoptr(GString) changed = g_string_new(SKIRMISH);
    assert_int_equal(g_string_replace(changed, "Lurkers, models: 10, at: [43, 43], hidden: true, card: QS",
                                      "Others, models: 6, at: [42, 44], hidden: true, card: 2H", 0),
                     1);
    g_autoptr(hm_game) game = skirmish();
    g_autoptr(hm_game) twin = new_game(changed->str, NULL, (hm_game_options){0});
    for (int turn = 0; turn < 2; turn++) {
        post(game, turn ? "Ogres: march east 2" : "shoot Łucznicy Волки");
        post(twin, turn ? "Ogres: march east 2" : "shoot Łucznicy Волки");
    }
    g_autofree char *given = all_given_to(game, "Crown");
    g_autofree char *given_twin = all_given_to(twin, "Crown");
    g_autofree char *whole = all_given_to(game, NULL);
    g_autoptr(json_t) export = exported(game, NULL);
    const char *const secrets[] = {"Lurkers", "QS", "Q♠", string_at(export, "secret")};
    for (int index = 0; index < (int)G_N_ELEMENTS(secrets); index++) {
        assert_contains(whole, secrets[index]);
        assert_lacks(given, secrets[index]);
    }
    assert_string_equal(given, given_twin);
}

TEST(names_stay_text_in_markup)
{
    g_autoptr(hm_game) game = skirmish();
    g_autofree char *markdown = hm_game_show(game, "Crown", HM_GAME_REPORT, HM_STYLE_MARKDOWN, NULL);
    g_autofree char *bbcode = hm_game_show(game, "Crown", HM_GAME_REPORT, HM_STYLE_BBCODE, NULL);
    assert_contains(markdown, "Hit and Run \\[b\\]\\*x\\*");
    assert_contains(bbcode, "Hit and Run ［b］*x*");
}

/* The Ogres run from a charge, and are not caught. It is then Crown's next turn. */
static hm_game *pursuit_under_way(void)
{
    hm_game *game = skirmish();
    overrule(game, "set Ogres morale=2\nresult Ogres 9");
    assert_true(hm_game_post(game, "Horde", "Ogres: when charged retreat", NULL));
    post(game, "Spearmen: charge Ogres");
    post(game, "all hold");
    return game;
}

TEST(a_pursuit_goes_on_by_order_or_by_always_pursue)
{
    static const char *const ORDERS[] = {"all hold", "Spearmen: pursue", "Spearmen: charge Ogres",
                                         "all: always pursue"};
    for (int index = 0; index < COUNT_OF(ORDERS); index++) {
        g_autoptr(hm_game) game = pursuit_under_way();
        post(game, ORDERS[index]);
        g_autofree char *log = hm_game_show(game, NULL, HM_GAME_LOG, HM_STYLE_TEXT, NULL);
        assert_int_equal(strstr(log, "that now lie between them") != NULL, index > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orders_are_read_as_players_write_them),
        cmocka_unit_test(a_bad_line_is_reported_and_nothing_is_applied),
        cmocka_unit_test(a_standing_order_answers_out_of_turn_and_an_overtaken_order_lapses),
        cmocka_unit_test(games_with_no_field_take_their_own_orders),
        cmocka_unit_test(odds_agree_with_the_dice_and_change_nothing),
        cmocka_unit_test(odds_say_whether_they_are_exact_or_sampled),
        cmocka_unit_test(odds_count_the_wounds_of_a_monster_that_survives),
        cmocka_unit_test(an_ambush_is_sprung_only_by_a_standing_order),
        cmocka_unit_test(a_player_can_ask_to_be_asked),
        cmocka_unit_test(undo_restores_the_dice_and_is_the_umpires_past_a_roll),
        cmocka_unit_test(own_dice_survive_closing_the_file),
        cmocka_unit_test(the_umpire_overrules_and_the_log_says_so),
        cmocka_unit_test(every_roll_can_be_verified_at_the_end),
        cmocka_unit_test(a_saved_game_is_not_taken_for_its_export),
        cmocka_unit_test(an_imported_game_plays_on_alike),
        cmocka_unit_test(nothing_given_to_a_side_betrays_a_hidden_unit_or_card),
        cmocka_unit_test(names_stay_text_in_markup),
        cmocka_unit_test(a_pursuit_goes_on_by_order_or_by_always_pursue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
