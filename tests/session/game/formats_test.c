/* What a save holds, and that those of 0.2.0 open whole. */
#include "session/game/games.h"

#include "api/bridge.h"
#include "formats/rulebook.h"
#include "session/store/ledger.h"

#include <hetman/campaign.h>
#include <hetman/play.h>
#include <hetman/scene.h>
#include <hetman/table.h>

/* "say Rain.", "say Snow.", an undo, a charge by Lancers, and the dice to hit and to wound. */
#define DICE_DUE "tests/fixtures/games/dice-due-0.2.0"

static GBytes *contents(const char *path)
{
    char *data = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(path, &data, &size, NULL));
    return g_bytes_new_take(data, size);
}

static const char *copy_of(const char *original)
{
    static int made = 0;
    g_autofree char *name = g_strdup_printf("copy%d", made++);
    const char *path = scratch_file(name, NULL);
    g_autoptr(GBytes) bytes = contents(original);
    assert_true(g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL));
    return path;
}

static void assert_same_file(const char *path, const char *other)
{
    g_autoptr(GBytes) one = contents(path);
    g_autoptr(GBytes) two = contents(other);
    assert_true(g_bytes_equal(one, two));
}

static hm_game *opened(const char *path)
{
    hm_error *error = NULL;
    hm_game *game = hm_game_open(path, &error);
    assert_no_error(error);
    return game;
}

static hm_game *imported(json_t *export)
{
    g_autofree char *text = json_finish(export);
    hm_error *error = NULL;
    hm_game *game = hm_game_import(scratch_file("export.json", text), NULL, &error);
    assert_no_error(error);
    return game;
}

static json_t *verified(const hm_game *game)
{
    hm_error *error = NULL;
    g_autofree char *export = hm_game_export(game, NULL, NULL);
    g_autofree char *result = hm_game_verify(scratch_file("verified.json", export), NULL, HM_JSON, &error);
    assert_no_error(error);
    return parse_json(result);
}

TEST(a_game_of_format_1_keeps_its_log_its_dice_and_its_undo)
{
    const char *path = copy_of(DICE_DUE ".save");
    g_autoptr(hm_game) game = opened(path);
    g_autoptr(json_t) old = json_load_file(DICE_DUE ".json", 0, NULL);
    g_autoptr(json_t) now = exported(game, NULL);
    assert_true(json_equal(json_at(now, "log"), json_at(old, "log")));
    assert_true(json_equal(json_at(now, "rolls"), json_at(old, "rolls")));
    assert_int_equal(hm_game_revision(game), 7);
    assert_same_file(path, DICE_DUE ".save");

    assert_true(hm_game_roll(game, NULL));
    assert_true(hm_game_undo(game, NULL, NULL));
    assert_shows(game, NULL, HM_GAME_WAITING, "Spears to hit");
    assert_true(hm_game_undo(game, NULL, NULL));
    assert_shows(game, NULL, HM_GAME_WAITING, "Lancers to wound");
    assert_true(hm_game_undo(game, NULL, NULL) && hm_game_undo(game, NULL, NULL));
    assert_shows(game, NULL, HM_GAME_LOG, "Rain.");
    assert_true(hm_game_undo(game, NULL, NULL));
    assert_false(hm_game_undo(game, NULL, NULL));
    g_autoptr(hm_game) again = opened(path);
    assert_int_equal(hm_game_revision(again), 13);
    g_autoptr(json_t) rolls = verified(again);
    assert_true(number_at(rolls, "undone") > 2);
    assert_int_equal(number_at(rolls, "entered"), 0);
}

static void assert_rolls_again(hm_game *game)
{
    assert_shows(game, NULL, HM_GAME_WAITING, "Lancers to wound");
    g_autofree char *log = hm_game_show(game, NULL, HM_GAME_LOG, HM_STYLE_TEXT, NULL);
    assert_contains(log, "The rules have changed");
    assert_contains(log, "2 of 5");
    assert_lacks(log, "Spears lost 2");
    assert_true(hm_game_enter_result(game, 1, NULL));
    g_autoptr(json_t) rolls = verified(game);
    assert_int_equal(number_at(rolls, "entered"), 2);
    assert_int_equal(number_at(rolls, "undone"), 1);
}

/* Nine wounds from two hits stand in for a result that the rules no longer allow. */
TEST(dice_that_no_longer_fit_are_asked_for_again)
{
    const char *path = copy_of(DICE_DUE ".save");
    g_autoptr(Store) store = store_open(STORE_GAME, path, NULL);
    assert_true(store_commit(store, NULL) && store_begin(store, true, NULL));
    g_autoptr(json_t) position = version_last(store, SHELF_POSITIONS, NULL);
    json_object_set_new(json_at(position, "inputs_since.2"), "result", json_integer(9));
    assert_true(store_put(store, SHELF_POSITIONS, 4, position, NULL) && store_commit(store, NULL));
    g_autoptr(hm_game) saved = opened(path);
    assert_rolls_again(saved);

    json_t *export = json_load_file(DICE_DUE ".json", 0, NULL);
    json_object_set(export, "position", position);
    g_autoptr(hm_game) game = imported(export);
    assert_rolls_again(game);
}

static const TraitList *library_of(const hm_game *game)
{
    const Scenario *scenario = as_game(game)->battle.scenario;
    return trait_book_of(scenario->ruleset->rulebooks[0], scenario->rules[0])->library;
}

TEST(a_game_has_the_traits_that_it_began_with)
{
    g_autoptr(hm_game) first = new_game(
        "{field: none, sides: [{name: A, units: [{name: Bows, traits: [marksman], weapon: {kind: bow, range: 24}}]},"
        " {name: B, units: [{name: Foe}]}]}",
        NULL, (hm_game_options){0});
    json_t *export = exported(first, NULL);
    json_object_set_new(json_at(export, "setup.traits.fantasy.marksman.0"), "modify", json_integer(2));
    g_autoptr(hm_game) other = imported(export);
    const char *const facts[] = {"unit=Bows", "enemy=Foe", "distance=20", NULL};
    g_autofree char *usual = hm_game_ask(first, "fantasy.shoot", facts, NULL, HM_TEXT, NULL);
    g_autofree char *altered = hm_game_ask(other, "fantasy.shoot", facts, NULL, HM_TEXT, NULL);
    assert_contains(usual, "+1 marksman");
    assert_contains(altered, "+2 marksman");
}

TEST(a_unit_that_the_umpire_adds_has_the_traits_that_the_game_began_with)
{
    g_autoptr(hm_game) first =
        new_game("{field: none, sides: [{name: A, units: [{name: Foot}]}, {name: B, units: [{name: Foe}]}]}", NULL,
                 (hm_game_options){0});
    json_t *export = exported(first, NULL);
    json_object_set(json_at(export, "setup.traits.fantasy"), "hawkeye",
                    json_at(export, "setup.traits.fantasy.marksman"));
    g_autoptr(hm_game) game = imported(export);
    overrule(game, "add A name=Bows traits=hawkeye weapon.kind=bow weapon.range=24");
    const char *const facts[] = {"unit=Bows", "enemy=Foe", "distance=20", NULL};
    g_autofree char *odds = hm_game_ask(game, "fantasy.shoot", facts, NULL, HM_TEXT, NULL);
    assert_contains(odds, "+1 hawkeye");
}

TEST(a_game_of_format_1_has_the_traits_of_its_release)
{
    g_autoptr(hm_game) fantasy = opened(copy_of(DICE_DUE ".save"));
    g_autoptr(hm_game) medieval = opened(copy_of("tests/fixtures/games/medieval-0.2.0.game"));
    const TraitBook *bundled = trait_book_of(as_game(fantasy)->battle.ruleset->rulebooks[0],
                                             rulebook_file(as_game(fantasy)->battle.ruleset->rulebooks[0])->defaults);
    assert_ptr_not_equal(library_of(fantasy), bundled->library);
    assert_int_equal(library_of(fantasy)->count, 25);
    assert_int_equal(library_of(medieval)->count, 13);
}

static json_t *position_of(const hm_game *game)
{
    json_t *position = position_save(as_game(game));
    json_object_del(json_at(position, "change"), "log_length");
    g_autofree char *text = json_finish(position);
    return parse_json(text);
}

TEST(undo_gives_back_every_position_exactly)
{
    hm_scenario *scenario = hm_scenario_load("dragon-raid", NULL, NULL);
    g_autoptr(hm_game) game = hm_play_new(scenario, NULL, NULL, &(hm_game_options){.seed = &(uint64_t){3}}, NULL);
    hm_scenario_free(scenario);
    g_autoptr(json_t) positions = json_array();
    for (int step = 0; hm_game_waits_for(game) == HM_WAIT_ORDERS; step++) {
        json_array_insert_new(positions, 0, position_of(game));
        if (step == 1)
            overrule(game, "add 2 name=Latecomers models=5 at=3,3");
        else
            assert_true(hm_play_delegate(game, NULL, NULL));
    }
    assert_true(json_array_size(positions) > 3);
    for_each_json (before, positions) {
        assert_true(hm_game_undo(game, NULL, NULL));
        g_autoptr(json_t) now = position_of(game);
        assert_true(json_equal(now, before));
    }
}

static char *standing_of(const char *path)
{
    g_auto(Run) show = hetman("campaign show %s --json", path);
    g_auto(Run) history = hetman("campaign history %s --json", path);
    assert_int_equal(show.status | history.status, 0);
    return g_strconcat(show.out, history.out, NULL);
}

TEST(a_campaign_of_format_1_keeps_its_history_and_its_undo)
{
    static const char OLD[] = "tests/fixtures/games/fantasy-0.2.0.campaign";
    const char *path = copy_of(OLD);
    g_autofree char *before = standing_of(path);
    g_autoptr(hm_game) game = opened(copy_of(DICE_DUE ".save"));
    hm_campaign *campaign = hm_campaign_open(path, NULL);
    assert_false(hm_campaign_holds(campaign, game));
    hm_campaign_close(campaign);
    assert_same_file(path, OLD);
    for (int round = 0; round < 2; round++) {
        json_decref(hetman_json("campaign replace %s all", path));
        g_autofree char *replaced = standing_of(path);
        assert_contains(replaced, "was sent");
        assert_contains(replaced, "Battle 1, ");
        json_decref(hetman_json("campaign undo %s", path));
        g_autofree char *after = standing_of(path);
        assert_string_equal(after, before);
    }
    g_autoptr(json_t) news = hetman_json("campaign undo %s", path);
    assert_contains(string_at(news, "events.0.text"), "Battle 1, ");
    g_autofree char *founded = standing_of(path);
    assert_contains(founded, "joined");
    assert_lacks(founded, "Battle 1, ");
    assert_refused("nothing to undo", "campaign undo %s", path);
}

/* The points are those that 0.2.0 gives for the same files. */
TEST(units_with_no_points_are_worth_what_they_were_in_a_campaign_of_0_2_0)
{
    static const char *const CASES[][3] = {
        {"tests/fixtures/games/plans-0.2.0.campaign", "Crown: 700 points", "Rebels: 100 points"},
        {"tests/fixtures/games/pool-0.2.0.campaign", "Fleet: 78 points", "League: 67 points"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_auto(Run) next = hetman("campaign scenario %s", copy_of(CASES[index][0]));
        g_auto(Run) checked = hetman("check %s", scratch_file("next.yaml", next.out));
        assert_contains(checked.out, CASES[index][1]);
        assert_contains(checked.out, CASES[index][2]);
    }
}

static const char *with_rules_renamed(StoreKind kind, const char *original, const char *shelf, const char *scenario)
{
    const char *path = copy_of(original);
    g_autoptr(Store) store = store_open(kind, path, NULL);
    assert_true(store_commit(store, NULL) && store_begin(store, true, NULL));
    g_autoptr(json_t) document = store_get(store, shelf, 0, NULL);
    json_object_set_new(scenario ? json_at(document, scenario) : document, "rules", json_string("brawl"));
    assert_true(store_put(store, shelf, 0, document, NULL) && store_commit(store, NULL));
    return path;
}

TEST(a_file_whose_ruleset_is_not_in_the_build_is_refused_as_such)
{
    const char *const refusal = "the rules 'brawl', which this build of Hetman does not have";
    assert_refused(refusal, "game show %s",
                   with_rules_renamed(STORE_GAME, "tests/fixtures/games/pool-0.3.0.game", SHELF_SETUP, "scenario"));
    assert_refused(refusal, "campaign show %s",
                   with_rules_renamed(STORE_CAMPAIGN, "tests/fixtures/games/pool-0.3.0.campaign", "founding", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_of_format_1_keeps_its_log_its_dice_and_its_undo),
        cmocka_unit_test(dice_that_no_longer_fit_are_asked_for_again),
        cmocka_unit_test(a_game_has_the_traits_that_it_began_with),
        cmocka_unit_test(a_unit_that_the_umpire_adds_has_the_traits_that_the_game_began_with),
        cmocka_unit_test(a_game_of_format_1_has_the_traits_of_its_release),
        cmocka_unit_test(undo_gives_back_every_position_exactly),
        cmocka_unit_test(a_campaign_of_format_1_keeps_its_history_and_its_undo),
        cmocka_unit_test(units_with_no_points_are_worth_what_they_were_in_a_campaign_of_0_2_0),
        cmocka_unit_test(a_file_whose_ruleset_is_not_in_the_build_is_refused_as_such),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
