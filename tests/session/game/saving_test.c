#include "engine/battle/ruleset.h"
#include "formats/builtin.h"
#include "render/chronicle.h"
#include "session/game/dice.h"
#include "session/game/typed_orders.h"
#include "session/store/state.h"
#include "support/testing.h"

static json_t *through_text(json_t *json)
{
    g_autofree char *text = json_finish(json);
    return parse_json(text);
}

static Battle start(const LoadedScenario *loaded, Chronicle *chronicle)
{
    Battle battle = opening_copy(loaded);
    chronicle_attach(chronicle, &battle, false);
    return battle;
}

/* Nothing of the battle survives but what was saved. */
static void reload(Battle *battle, const LoadedScenario *loaded)
{
    g_autoptr(json_t) saved = through_text(battle_save(battle));
    g_autoptr(GError) error = NULL;
    battle_copy(&loaded->opening, battle->state);
    if (!battle_load(saved, battle, &error) || !battle_verify(battle, &error))
        fail_msg("%s: %s", loaded->scenario.name, error->message);
}

static json_t *ending(const LoadedScenario *loaded, PlayerKind kind, Seed seed, bool reloads)
{
    Chronicle chronicle;
    Battle battle = start(loaded, &chronicle);
    Player players[SIDES];
    for (int32_t side = 0; side < SIDES; side++)
        player_start(&players[side], kind, seed, NULL);
    while (play_one_input(&battle, players, seed))
        if (reloads && battle.state->waiting != WAITING_FOR_ROLL)
            reload(&battle, loaded);
    assert_int_equal(battle.state->waiting, BATTLE_OVER);
    json_t *json = json_pack("{sososI}", "state", battle_save(&battle), "events", chronicle_json(&chronicle, NO_SIDE),
                             "digest", (json_int_t)battle_digest(&battle));
    chronicle_clear(&chronicle);
    g_free(battle.state);
    return json;
}

TEST(every_example_ends_alike_though_reloaded_at_every_order)
{
    g_auto(GStrv) names = example_names();
    assert_non_null(names[0]);
    for (char **name = names; *name; name++) {
        g_auto(ScenarioSource) source = {0};
        g_autoptr(GError) error = NULL;
        assert_true(scenario_source_open(&source, *name, NULL));
        g_autoptr(LoadedScenario) original = scenario_read(&source, NULL);
        g_autoptr(json_t) saved = through_text(scenario_save(original));
        g_autoptr(json_t) libraries = through_text(libraries_save(&original->scenario));
        g_autoptr(LoadedScenario) loaded = scenario_load(saved, libraries, &error);
        if (!loaded)
            fail_msg("%s: %s", *name, error->message);
        for (PlayerKind kind = PLAYER_USUAL; kind <= PLAYER_RANDOM; kind++) {
            g_autoptr(json_t) straight = ending(original, kind, (Seed){6}, false);
            g_autoptr(json_t) broken = ending(loaded, kind, (Seed){6}, true);
            if (!json_equal(straight, broken))
                fail_msg("%s ends differently when %s play and it is reloaded.", *name, PLAYER_NAMES[kind]);
        }
    }
}

/* A person who only holds, and rolls every die, against the random player. */
static json_t *log_of_solo_game(const LoadedScenario *loaded, bool reloads)
{
    enum { MOST_INPUTS = 40 };
    GameOptions options = {(const char *const[]){"1=human", "2=random", NULL}, &(uint64_t){6}, .own_dice = true};
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    g_autoptr(Game) game = game_create(loaded, options, NULL, NULL);
    for (int inputs = 0; inputs < MOST_INPUTS && !game_is_over(game); inputs++) {
        bool rolling = game->battle.state->waiting == WAITING_FOR_ROLL;
        Dice dice = rolling ? dice_wanted(game) : (Dice){0};
        int32_t *faces = g_new(int32_t, dice.count);
        for (int32_t index = 0; index < dice.count; index++)
            faces[index] = g_rand_int_range(random, 1, dice.sides + 1);
        g_autoptr(GError) error = NULL;
        bool taken = rolling ? game_enter_faces(game, faces, (size_t)dice.count, &error)
                             : game_give_orders(game, (Seat){0}, "all hold", true, &error);
        g_free(faces);
        if (!taken || (reloads && !game_load(game, &error)))
            fail_msg("%s: %s", loaded->scenario.name, error->message);
    }
    json_t *log = json_array();
    for_each_logged (entry, game, 0)
        json_array_append(log, entry);
    return log;
}

TEST(every_example_plays_alike_though_reloaded_between_dice)
{
    g_auto(GStrv) names = example_names();
    for (char **name = names; *name; name++) {
        g_auto(ScenarioSource) source = {0};
        assert_true(scenario_source_open(&source, *name, NULL));
        g_autoptr(LoadedScenario) loaded = scenario_read(&source, NULL);
        g_autoptr(json_t) straight = log_of_solo_game(loaded, false);
        g_autoptr(json_t) broken = log_of_solo_game(loaded, true);
        if (!json_equal(straight, broken))
            fail_msg("%s plays differently when it is reloaded.", *name);
    }
}

TEST(a_saved_scenario_states_its_defaults_and_house_rules)
{
    g_auto(ScenarioSource) source = {.house_rules = g_strsplit("turn_step=30", " ", -1)};
    assert_true(scenario_source_open(&source, "river-crossing", NULL));
    g_autoptr(LoadedScenario) loaded = scenario_read(&source, NULL);
    g_autoptr(json_t) saved = scenario_save(loaded);
    assert_near(number_at(saved, "house_rules.turn_step"), 30, 0);
    assert_near(number_at(saved, "house_rules.deployment_percent"), loaded->scenario.field_rules->deployment_percent,
                0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_ends_alike_though_reloaded_at_every_order),
        cmocka_unit_test(every_example_plays_alike_though_reloaded_between_dice),
        cmocka_unit_test(a_saved_scenario_states_its_defaults_and_house_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
