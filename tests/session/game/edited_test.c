/* Exports that have been edited or damaged, and those that have not. */
#include "engine/battle/ruleset.h"
#include "formats/builtin.h"
#include "fuzz/moments.h"
#include "session/game/game.h"
#include "session/game/games.h"
#include "session/store/state.h"
#include "support/invented.h"

#define BATTLE "position.battle."
#define UNIT(number) BATTLE "units." #number "."

static json_t *export_named(const char *name)
{
    static json_t *exports[COUNT_OF(MOMENTS)];
    int index = 0;
    while (!g_str_equal(MOMENTS[index].name, name))
        index++;
    exports[index] = exports[index] ? exports[index] : export_at(&MOMENTS[index]);
    return json_deep_copy(exports[index]);
}

/* `edits` is "PATH=JSON PATH=JSON...". */
static hm_game *import_edited(const char *moment, const char *edits, hm_error **error)
{
    g_autoptr(json_t) export = export_named(moment);
    g_auto(GStrv) list = g_strsplit(edits, " ", -1);
    for (char **edit = list; *edit; edit++) {
        g_auto(GStrv) halves = g_strsplit(*edit, "=", 2);
        char *name = strrchr(halves[0], '.');
        *name++ = '\0';
        json_t *parent = *halves[0] ? json_at(export, halves[0]) : export;
        assert_non_null(json_object_get(parent, name));
        json_object_set_new(parent, name, json_loads(halves[1], JSON_DECODE_ANY, NULL));
    }
    return (hm_game *)game_import(&(LongJson){export}, NULL, (GError **)error);
}

TEST(what_play_could_not_go_on_from_is_refused_by_its_key)
{
    static const char *const FAULTS[][3] = {
        {"charges", BATTLE "steps=[{\"kind\":\"panics\"}]", "'steps'"},
        {"charges", BATTLE "steps.1.kind=\"harm\"", "'steps'"},
        {"charges", BATTLE "steps.2.unit=-1", "'steps'"},
        {"charges", BATTLE "steps.3.b=2", "'steps'"},
        {"charges", BATTLE "steps.3.a=5", "'steps'"},
        {"charges", BATTLE "prompt.kind=\"pursuit\"", "'prompt'"},
        {"charges", BATTLE "turn=4", "'turn'"},
        {"charges", BATTLE "active_side=-1", "'turn'"},
        {"charges", BATTLE "rolls=2147483647", "'rolls'"},
        {"charges", BATTLE "ruleset.goals.0.objective=1", "'goals'"},
        {"charges", UNIT(0) "unit.box.centre=[2000000,5]", "'centre'"},
        {"charges", UNIT(0) "unit.box.centre=[41,5]", "'centre'"},
        {"charges", UNIT(0) "unit.models=5000", "'models'"},
        {"charges", UNIT(0) "unit.models=0", "'models'"},
        {"charges", UNIT(0) "unit.side=1", "'side'"},
        {"charges", UNIT(0) "unit.build.width=0", "'build'"},
        {"charges", UNIT(1) "unit.host=1", "'host'"},
        {"charges", UNIT(0) "profile.wounds=0", "'wounds'"},
        {"charges", UNIT(0) "sheet.dreaded=900", "'dreaded'"},
        {"charges", UNIT(0) "sheet.charms=[{\"trait\":\"x\",\"half_turns\":1}]", "'charms'"},
        {"charges", "position.rulings.0.amount=2147483647", "'rulings'"},
        {"charges", "position.sides.0.queued_units=[3]", "'queued_units'"},
        {"charges", ".log=[3]", "'log'"},
        {"clashes", "setup.scenario.sides.0.units.0.name=\"Spears\"", "Pikes"},
        {"melee", UNIT(0) "unit.contacts=[]", "'contacts'"},
        {"charged", BATTLE "prompt.other=-1", "'prompt'"},
        {"charged", "position.sides.0.orders.0.order.to=[2000000,5]", "'to'"},
        {"pursuit", BATTLE "steps.4.unit=0 " UNIT(0) "sheet.fighting.next=0", "'steps'"},
        {"dice", "position.faces=[9]", "'faces'"},
        {"dice", "setup.own_dice=false", "'own_dice'"},
        {"call", "position.inputs_since.0.call.strength=99999", "'inputs_since'"},
        {"call", "position.inputs_since=[{\"modifier\":1}]", "'inputs_since'"},
        {"medieval", UNIT(0) "sheet.late_order.bidding=\"charge\"", "'late_order'"},
        {"pool", BATTLE "prompt.kind=\"moves\"", "'prompt'"},
        {"clash", BATTLE "ruleset.attacker.unit=-1", "'steps'"},
        {"clashes", BATTLE "ruleset.offshoots=[0]", "'offshoots'"},
    };
    for (int index = 0; index < COUNT_OF(FAULTS); index++) {
        hm_error *error = NULL;
        if (import_edited(FAULTS[index][0], FAULTS[index][1], &error))
            fail_msg("%s is accepted.", FAULTS[index][1]);
        assert_error_says(&error, FAULTS[index][2]);
    }
}

TEST(a_unit_can_be_edited_by_hand_and_the_rest_follows)
{
    hm_error *error = NULL;
    g_autoptr(hm_game) game =
        import_edited("charges",
                      UNIT(0) "unit.box.centre=[30,15] " UNIT(0) "unit.guest_count=7 " UNIT(2) "unit.models=12 " UNIT(
                          3) "profile.morale=11 " UNIT(3) "unit.build.power_count=9 " UNIT(4) "unit.status=\"fled\"",
                      &error);
    assert_no_error(error);
    overrule(game, "losses Bows 1");
    g_autoptr(json_t) export = exported(game, NULL);
    assert_near(number_at(export, UNIT(3) "unit.build.power_count"), 0, 0);
    assert_near(number_at(export, UNIT(1) "unit.box.centre.0"), 30, 0);
    assert_near(number_at(export, UNIT(0) "unit.guest_count"), 1, 0);
    assert_near(number_at(export, UNIT(2) "unit.models"), 11, 0);
    assert_near(number_at(export, UNIT(3) "profile.morale"), 11, 0);
    assert_near(number_at(export, BATTLE "sides.1.units_left"), 1, 0);
}

TEST(models_that_the_umpire_gives_back_outlast_the_next_loss)
{
    g_autoptr(hm_game) game = new_game(SKIRMISH, NULL, (hm_game_options){0});
    overrule(game, "losses Ogres 4\nset Ogres models=20\nlosses Ogres 1");
    g_autoptr(json_t) export = exported(game, NULL);
    assert_near(number_at(export, UNIT(4) "unit.models"), 19, 0);
}

TEST(the_umpire_cannot_set_what_could_not_be_imported)
{
    hm_error *error = NULL;
    g_autoptr(hm_game) game = new_game(SKIRMISH, NULL, (hm_game_options){0});
    assert_false(hm_game_overrule(game, "set Ogres dreaded=900", &error));
    assert_error_says(&error, "could not go on after 'dreaded=900'");
}

/* Takes both. */
static void assert_alike(json_t *one, json_t *other)
{
    g_autofree char *text = json_finish(one);
    g_autofree char *expected = json_finish(other);
    size_t same = 0;
    while (text[same] && text[same] == expected[same])
        same++;
    if (text[same] != expected[same])
        fail_msg("%.120s is not %.120s", text + same - MIN(same, 60), expected + same - MIN(same, 60));
}

TEST(every_moment_imports_unchanged)
{
    for (const Moment *moment = MOMENTS; moment < MOMENTS + COUNT_OF(MOMENTS); moment++) {
        g_autoptr(json_t) export = export_named(moment->name);
        hm_error *error = NULL;
        g_autoptr(Game) game = game_import(&(LongJson){export}, NULL, (GError **)&error);
        assert_no_error(error);
        assert_alike(position_save(game), json_incref(json_object_get(export, "position")));
    }
}

TEST(games_saved_by_older_versions_import)
{
    g_autoptr(GDir) folder = g_dir_open("tests/fixtures/games", 0, NULL);
    int count = 0;
    for (const char *name = NULL; (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename("tests/fixtures/games", name, NULL);
        hm_error *error = NULL;
        g_autoptr(hm_game) game = g_str_has_suffix(name, ".game") ? hm_game_adopt(path, NULL, &error) : NULL;
        assert_no_error(error);
        count += game != NULL;
    }
    assert_true(count >= 4);
}

static int undo_all(hm_game *game)
{
    int count = 0;
    while (hm_game_undo(game, NULL, NULL))
        count++;
    return count;
}

TEST(an_earlier_position_that_makes_no_sense_costs_a_game_only_its_undo_steps)
{
    const char *path = scratch_file("steps.game", NULL);
    g_autoptr(hm_game) whole = hm_game_adopt("tests/fixtures/games/plans-0.2.0.game", path, NULL);
    g_autoptr(hm_game) sound = hm_game_adopt(path, NULL, NULL);
    assert_true(undo_all(sound) > 1);

    g_autoptr(Store) store = store_open(STORE_GAME, path, NULL);
    g_autoptr(json_t) patch = json_pack("{s{s{s[i]}}}", "patch", "battle", "turn", 900);
    assert_true(store_begin(store, true, NULL) && store_put(store, SHELF_POSITIONS, 0, patch, NULL) &&
                store_commit(store, NULL));
    g_autoptr(hm_game) edited = hm_game_adopt(path, NULL, NULL);
    assert_true(hm_game_includes(edited, whole));
    assert_int_equal(undo_all(edited), 0);
}

/* Returns a BIT for each kind of prompt that it came to. */
static uint32_t reconcile_throughout(const LoadedScenario *loaded, PlayerKind kind, Seed seed)
{
    g_auto(Battle) battle = opening_copy(loaded);
    Player players[SIDES];
    uint32_t prompts = 0;
    for (int32_t side = 0; side < SIDES; side++)
        player_start(&players[side], kind, seed, NULL);
    do {
        g_autoptr(GError) error = NULL;
        g_auto(Battle) copy = battle_clone(&battle);
        if (battle.state->waiting != WAITING_FOR_ROLL && !battle_reconcile(&copy, &error))
            fail_msg("%s: %s", loaded->scenario.name, error->message);
        if (memcmp(copy.state, battle.state, battle_size(battle.ruleset, battle.state->capacity)) != 0)
            assert_alike(battle_save(&copy), battle_save(&battle));
        prompts |= BIT(battle.state->prompt.kind);
    } while (play_one_input(&battle, players, seed));
    return prompts;
}

TEST(whatever_play_comes_to_is_coherent_as_it_stands)
{
    enum { INVENTED = 12 };
    uint32_t prompts = 0;
    g_auto(GStrv) names = example_names();
    for (char **name = names; *name; name++) {
        g_autoptr(LoadedScenario) loaded = load_scenario(*name);
        prompts |= reconcile_throughout(loaded, PLAYER_USUAL, (Seed){1});
    }
    for (int32_t index = 0; ruleset_at(index); index++) {
        for (uint32_t number = 0; number < INVENTED; number++) {
            g_autoptr(LoadedScenario) loaded = invent_scenario(ruleset_at(index), number, NULL);
            prompts |= reconcile_throughout(loaded, number % 2 ? PLAYER_USUAL : PLAYER_RANDOM, (Seed){number});
        }
    }
    assert_int_equal(prompts, BIT(PROMPT_BREAKTHROUGH + 1) - 1);
}

/* Against the random player, unless it is with miniatures. A move that does not suit is refused, and another tried. */
static void meddle_throughout(const char *scenario, bool own_dice, int changes, GRand *random)
{
    static const char *const MOVES[] = {
        "all hold",
        "all advance",
        "charge Pikes Ogres",
        "charge Pikes Levy",
        "attack Pikes Ogres",
        "split Pikes 1",
        "Duke: march east 3",
        "Bows: march east 9999",
        "Knights: march west 9999",
        "!losses Pikes 2",
        "!losses Ogres 1",
        "!hits Ogres 4",
        "!hits Duke 3 strength 8",
        "!test Pikes panic",
        "!test Pikes composure",
        "!set Pikes models=9",
        "!set Bows status=fleeing",
        "!set Bows status=reserve",
        "!set Pikes wounds=2",
        "!place Bows at 25,20",
        "!place Duke at 5,25",
        "!modifier Pikes -1",
        "!result Ogres fail",
        "!add 1 name=Late models=5",
        "!part Pikes",
        "!join Duke Bows",
        "?fantasy.melee unit=Pikes enemy=Ogres",
        "?fantasy.break unit=Pikes enemy=Ogres lost=1 dealt=4",
        "?fantasy.shoot unit=Bows enemy=Ogres distance=9",
        "?medieval.melee unit=Pikes enemy=Levy",
        "?medieval.shoot unit=Bows enemy=Knights",
        "?pool.clash attacker=Pikes defender=Ogres",
    };
    const char *const *players = strstr(scenario, "none") ? NULL : (const char *const[]){"Horde=random", NULL};
    g_autoptr(hm_game) game = new_game(scenario, NULL, (hm_game_options){players, .own_dice = own_dice});
    while (changes > 0 && hm_game_waits_for(game) != HM_WAIT_NOTHING) {
        int64_t revision = game_revision((Game *)game);
        int choice = g_rand_int_range(random, 0, COUNT_OF(MOVES) + 1);
        if (changes == 1)
            overrule(game, "winner draw");
        else if (hm_game_waits_for(game) == HM_WAIT_DICE)
            hm_game_roll(game, NULL);
        else if (choice < COUNT_OF(MOVES))
            make_move(game, MOVES[choice], NULL);
        else
            hm_game_next(game, NULL, NULL);
        if (game_revision((Game *)game) == revision)
            continue;
        g_autoptr(json_t) export = exported(game, NULL);
        hm_error *error = NULL;
        hm_game_close((hm_game *)game_import(&(LongJson){export}, NULL, (GError **)&error));
        assert_no_error(error);
        changes--;
    }
}

TEST(a_game_that_the_umpire_meddles_in_imports_after_every_change)
{
    static const char *const SCENARIOS[] = {FANTASY, MEDIEVAL, POOL(""), COMPANY, FANTASY_TABLE, MEDIEVAL_TABLE};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int index = 0; index < 2 * COUNT_OF(SCENARIOS); index++)
        meddle_throughout(SCENARIOS[index / 2], index % 2, 30, random);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_play_could_not_go_on_from_is_refused_by_its_key),
        cmocka_unit_test(a_unit_can_be_edited_by_hand_and_the_rest_follows),
        cmocka_unit_test(models_that_the_umpire_gives_back_outlast_the_next_loss),
        cmocka_unit_test(the_umpire_cannot_set_what_could_not_be_imported),
        cmocka_unit_test(every_moment_imports_unchanged),
        cmocka_unit_test(games_saved_by_older_versions_import),
        cmocka_unit_test(an_earlier_position_that_makes_no_sense_costs_a_game_only_its_undo_steps),
        cmocka_unit_test(whatever_play_comes_to_is_coherent_as_it_stands),
        cmocka_unit_test(a_game_that_the_umpire_meddles_in_imports_after_every_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
