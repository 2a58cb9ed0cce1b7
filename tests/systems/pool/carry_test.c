/* What the offline page carries out of a clash is what a game carries. */
#include "formats/json.h"
#include "support/rig.h"
#include "systems/pool/play/play.h"

#include <hetman/referee.h>

#define PIKES "\"category\": \"foot\", \"units\": 8, \"value\": 4, \"command\": 5"
#define GUARD "{" PIKES ", \"name\": \"Guard\", \"advantage\": {\"cavalry\": 3, \"heroes\": %d}}"

static json_t *call(const char *name, json_t *request)
{
    g_autofree char *text = json_finish(request);
    char *reply = hm_referee_call(name, text, strlen(text), NULL);
    json_t *json = parse_json(reply);
    hm_free(reply);
    return json;
}

static json_t *scoring(const char *facts, int successes)
{
    json_t *json = parse_json(facts);
    json_object_set_new(json, "successes", json_integer(successes));
    return json;
}

typedef struct NextClash {
    int32_t guard, riders; /* their dice, or 0 if the riders are dead */
} NextClash;

/* The pikes attack the riders, and then the guard does. */
static NextClash on_the_page(const char *guard, const char *riders, int pikes_score, int riders_score)
{
    g_autoptr(json_t) carried = call("carry", json_pack("{soso}", "attacker", scoring("{" PIKES "}", pikes_score),
                                                        "defender", scoring(riders, riders_score)));
    json_t *changes = json_object_get(carried, "defender");
    if (g_str_equal(json_string_value(json_object_get(changes, "standing")), "destroyed"))
        return (NextClash){0};
    json_t *left = parse_json(riders);
    json_object_update(left, changes);
    json_object_del(left, "standing");
    g_autoptr(json_t) answer = call(
        "ask", json_pack("{sss{soso}}", "ask", "pool.clash", "facts", "attacker", parse_json(guard), "defender", left));
    const json_t *values = json_object_get(answer, "values");
    return (NextClash){(int32_t)json_number_value(json_object_get(values, "attacker_dice")),
                       (int32_t)json_number_value(json_object_get(values, "defender_dice"))};
}

#define CHARGE "clashes: [{attacker: {name: Pikes, successes: %d}, defender: {name: Riders, successes: %d}}]"

static NextClash next_clash(Rig *rig)
{
    rig_to_the_end(rig);
    if (rig_unit(rig, "Riders")->models == 0)
        return (NextClash){0};
    ClashSide pair[CLASH_SIDES];
    pair_off(&rig->battle, rig_id(rig, "Guard"), rig_id(rig, "Riders"), pair);
    Clash clash = clash_of(&rig->battle, pair);
    return (NextClash){clash.pools[ATTACKER].roll.dice.count, clash.pools[DEFENDER].roll.dice.count};
}

static NextClash in_a_game(const char *guard, const char *riders, int pikes_score, int riders_score)
{
    g_autoptr(Rig) rig = rig_new("rules: pool\nsides: [{name: A, units: [{name: Pikes, " PIKES
                                 "}, %s]}, {name: B, units: [%s]}]\n" CHARGE,
                                 guard, riders, pikes_score, riders_score);
    return next_clash(rig);
}

#define RIDERS \
    "{\"name\": \"Riders\", \"category\": \"cavalry\", \"units\": %d, \"heroes\": %d, \"value\": 5, \"command\": 5}"

TEST(heroes_who_outlive_their_cavalry_are_no_longer_cavalry)
{
    g_autofree char *guard = g_strdup_printf(GUARD, 1);
    g_autofree char *riders = g_strdup_printf(RIDERS, 2, 3);
    assert_int_equal(in_a_game(guard, riders, 15, 5).guard, 8 * (4 + 1));
    assert_int_equal(on_the_page(guard, riders, 15, 5).guard, 8 * (4 + 1));
    const char *plain = "{" PIKES ", \"name\": \"Guard\", \"advantage\": {\"cavalry\": 3}}";
    g_autofree char *scenario = NULL;
    assert_true(g_file_get_contents("tests/fixtures/agreement/heroes-left.yaml", &scenario, NULL, NULL));
    g_autoptr(Rig) rig = rig_new("%s\n" CHARGE, scenario, 15, 5);
    assert_int_equal(next_clash(rig).guard, 32);
    assert_int_equal(on_the_page(plain, riders, 15, 5).guard, 32);
    assert_int_equal(on_the_page(plain, riders, 10, 5).guard, 56);
}

TEST(the_next_clash_has_the_same_dice_whatever_was_lost)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    for (int trial = 0; trial < 100; trial++) {
        int units = g_rand_int_range(random, 0, 5);
        int heroes = g_rand_int_range(random, units == 0, 4);
        int pikes_score = g_rand_int_range(random, 0, 33);
        int riders_score = g_rand_int_range(random, 0, 5 * (units + heroes) + 1);
        g_autofree char *guard = g_strdup_printf(GUARD, g_rand_int_range(random, 1, 3));
        g_autofree char *riders = g_strdup_printf(RIDERS, units, heroes);
        NextClash page = on_the_page(guard, riders, pikes_score, riders_score);
        NextClash game = in_a_game(guard, riders, pikes_score, riders_score);
        assert_int_equal(page.guard, game.guard);
        assert_int_equal(page.riders, game.riders);
    }
}

TEST(more_successes_than_dice_are_refused)
{
    g_autoptr(json_t) reply = call(
        "carry", json_pack("{soso}", "attacker", scoring("{" PIKES "}", 33), "defender", scoring("{" PIKES "}", 0)));
    assert_contains(json_string_value(json_object_get(reply, "error")), "33");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heroes_who_outlive_their_cavalry_are_no_longer_cavalry),
        cmocka_unit_test(the_next_clash_has_the_same_dice_whatever_was_lost),
        cmocka_unit_test(more_successes_than_dice_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
