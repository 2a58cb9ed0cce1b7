/* Rosters and clashes, as a game master runs them. */
#include "support/program.h"

static const char *clashes(const char *items)
{
    g_autofree char *text = g_strdup_printf(
        "rules: pool\nsides:\n- {name: Legion, units: [{name: Foot, category: foot, command: 3, units: 12, value: 9,"
        " points: 108},"
        " {name: Bows, command: 2, units: 2, value: 4}]}\n"
        "- {name: Riders, units: [{name: Horse, command: 5, units: 8, value: 9}]}\nclashes:\n- %s\n",
        items);
    return scratch_file("clashes.yaml", text);
}

static const char *roster(const char *blue)
{
    g_autofree char *text = g_strdup_printf("rules: company\nsides: [{name: Blue, %s}, {units: [{name: Foe}]}]", blue);
    return scratch_file("roster.yaml", text);
}

TEST(a_clash_is_reported_in_blocks_and_wear)
{
    const char *file = clashes("{attacker: {name: Horse, successes: 34}, defender: {name: Foot, successes: 38}}");
    g_autoptr(json_t) json = hetman_json("battle %s --seed 1", file);
    g_auto(Run) run = hetman("battle %s --seed 1", file);
    assert_string_equal(string_at(json, "winner"), "Legion");
    assert_int_equal(number_at(json, "sides.0.units.0.models"), 9);
    assert_int_equal(number_at(json, "sides.0.units.0.wear"), 3);
    assert_int_equal(number_at(json, "sides.1.score"), 27);
    assert_contains(run.out, "4/8    Horse, broken");
}

TEST(impossible_clashes_are_refused)
{
    static const char *const CASES[][2] = {
        {"{attacker: Hrose, defender: Foot}", "Did you mean 'Horse'?"},
        {"{attacker: Bows, defender: Foot}", "different sides"},
        {"{attacker: Horse}", "'defender'"},
        {"{attacker: {name: Horse, position: 1}, defender: {name: Foot, position: 2}}", "'position'"},
        {"{attacker: {name: Horse, successes: 73}, defender: Foot}", "73 'successes'"},
        {"{attacker: {name: Horse, under_fire: 11}, defender: Foot}", "under_fire"},
        {"{attacker: {name: Horse, under_fire: Bwos}, defender: Foot}", "Did you mean 'Bows'?"},
        {"{attacker: Horse, defender: {name: Foot, under_fire: Bows}}", "the enemy's"},
        {"{attacker: {name: Horse, charm: 1}, defender: Foot}", "Did you mean 'charms'?"},
        {"{rally: Foot, rest: Foot}", "one thing"},
        {"{merge: Bows, into: Foot}", "share a category"},
        {"{merge: Horse, into: Foot}", "its own side"},
        {"{split: Foot, units: 12}", "keep a block"},
        {"{split: Foot, units: 2, name: horse}", "'name'"},
        {"{split: Foot, hero: Ilka}", "'hero_names'"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(CASES); index++)
        assert_refused(CASES[index][1], "battle %s", clashes(CASES[index][0]));
}

TEST(impossible_rosters_are_refused)
{
    assert_refused("'Frist'", "check %s", roster("companies: [{name: First}], units: [{company: Frist}]"));
    assert_refused("twice", "check %s", roster("companies: [{name: A}, {name: a}], units: [{company: A}]"));
    assert_refused("'Foe'", "check %s", roster("commander_with: Foe, units: [{name: A}]"));
    assert_refused("turn 3", "check %s", roster("units: [{destroyed_on: 2, rear_on: 3}]"));
}

TEST(questions_take_their_facts_from_the_examples)
{
    g_autoptr(json_t) clash = hetman_json("ask pool.clash --from salt-gate attacker='the circle' defender=Lancers");
    g_autoptr(json_t) company = hetman_json("ask company.morale --from hedgerows company='grenadier company' --dice 3");
    assert_int_equal(number_at(clash, "values.attacker_dice"), 2 * (10 + 3));
    assert_int_equal(number_at(company, "values.destroyed"), 2);
    assert_string_equal(string_at(company, "result"), "holds");
    assert_refused("Did you mean 'Hussars'?", "ask company.morale --from railway-cutting company=Husars");
    assert_refused("company=NAME", "ask company.morale --from hedgerows");
    assert_refused("--from", "ask company.morale company=Hussars");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clash_is_reported_in_blocks_and_wear),
        cmocka_unit_test(impossible_clashes_are_refused),
        cmocka_unit_test(impossible_rosters_are_refused),
        cmocka_unit_test(questions_take_their_facts_from_the_examples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
