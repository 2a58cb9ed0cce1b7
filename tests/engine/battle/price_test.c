/* A price rises with whatever makes a unit better, by the rules in force. */
#include "support/testing.h"

#include "engine/base/powers.h"
#include "engine/battle/price.h"
#include "formats/scenario.h"

#include <math.h>

static LoadedScenario *scenario_of(const char *heading, const char *unit, const char *friends)
{
    g_autofree char *text =
        g_strdup_printf("{%s, sides: [{units: [{%s}%s]}, {units: [{%s}]}]}", heading, unit, friends, unit);
    g_auto(ScenarioSource) source = {0};
    g_autoptr(GError) error = NULL;
    LoadedScenario *loaded =
        scenario_source_parse(&source, text, "test", &error) ? scenario_read(&source, &error) : NULL;
    if (!loaded)
        fail_msg("%s", error->message);
    return loaded;
}

static double price_of(const char *heading, const char *unit)
{
    g_autoptr(LoadedScenario) loaded = scenario_of(heading, unit, "");
    return exact_price(&loaded->opening, 0);
}

/* Each unit, with # replaced by each value in turn, costs more than with the one before. */
static void assert_rising(const char *heading, const char *unit, const char *values)
{
    g_auto(GStrv) steps = g_strsplit(values, "|", 0);
    double before = 0;
    for (char **step = steps; *step; step++) {
        g_autoptr(GString) keys = g_string_new(unit);
        g_string_replace(keys, "#", *step, 0);
        double price = price_of(heading, keys->str);
        if (price <= before)
            fail_msg("{%s} costs %f, after %f", keys->str, price, before);
        before = price;
    }
}

TEST(powers_and_logarithms_are_those_of_libm)
{
    for (int step = -300; step <= 300; step++) {
        double exponent = step * 0.37;
        assert_true(fabs(natural_power(exponent) / exp(exponent) - 1) < 1e-13);
        assert_true(fabs(natural_log(exp(exponent)) - exponent) < 1e-13);
    }
}

TEST(better_fantasy_troops_cost_more)
{
    static const char *const RISES[][2] = {
        {"models: #", "2|5|10|11|20|30|100|1000"},
        {"melee: #", "1|3|4|6"},
        {"strength: #", "1|3|4|5|8"},
        {"toughness: #", "1|3|4|5|8"},
        {"wounds: #", "1|2|3|10"},
        {"attacks: #", "0|1|2|D6|6"},
        {"initiative: #", "1|3|6"},
        {"morale: #", "3|6|7|9"},
        {"move: #", "0|3|4|8"},
        {"save: #", "none|6|4|2"},
        {"ward: #", "none|6|4"},
        {"fly: #", "0|10|20"},
        {"command: [#]", "|leader|leader, standard"},
        {"traits: [#]", "|fear|terror"},
        {"traits: [#]", "|stubborn"},
        {"traits: [#]", "|frenzy"},
        {"traits: [#]", "|great_weapon"},
        {"traits: [#]", "|inspiring_presence"},
        {"traits: [#]", "character|character, general"},
        {"models: 20#", "|, weapon: {range: 12}|, weapon: {range: 24}|, weapon: {range: 24, strength: 4}"},
        {"weapon: {kind: bow}, shooting: #", "2|3|5"},
        {"weapon: {kind: machine, strength: 8#}", ", misfire: true||, hits: D6"},
        {"kind: cavalry#", "|, mount: {strength: 3}|, mount: {strength: 5}"},
        {"traits: [character]#", "|, mount: {wounds: 4, attacks: 4, strength: 6, toughness: 6}"},
        {"traits: [character], powers: [#]", "|{name: A, hits: D6, cast: 9}|{name: A, hits: D6, cast: 5}"},
        {"traits: [character], powers: [#]", "|{name: A, trait: strikes_last}"},
        {"traits: [character], powers: [#]", "|{name: A, trait: thick_hide}|{name: A, trait: two_weapons}"},
    };
    for (int index = 0; index < COUNT_OF(RISES); index++)
        assert_rising("rules: fantasy", RISES[index][0], RISES[index][1]);
}

TEST(better_medieval_and_pool_troops_cost_more)
{
    assert_rising("rules: medieval", "models: #", "1|10|20|21|40|1000");
    assert_rising("rules: medieval", "grade: #", "militia|recruit|regular|veteran|guard");
    assert_rising("rules: medieval", "#", "weight: light|weight: medium|weight: heavy|arm: knights");
    assert_rising("rules: medieval", "models: 20#", "|, weapon: {range: 20}|, weapon: {range: 50}");
    assert_rising("rules: medieval", "traits: [#]", "|pikes|pikes, zealous|pikes, zealous, holy_banner");
    assert_rising("rules: pool", "units: #, value: 4, command: 4", "1|5|20");
    assert_rising("rules: pool", "units: 9, value: #, command: 4", "1|5|10");
    assert_rising("rules: pool", "units: 9, value: 4, command: #", "1|5|9");
}

TEST(own_traits_and_house_rules_are_priced)
{
    assert_rising("house_rules: {traits: {dull: {check: hit, modify: -1}, keen: {check: hit, modify: 1}, "
                  "inspired: {check: hit, modify: 1, radius: 12}}}",
                  "traits: [#]", "dull||keen|inspired");
    assert_rising("house_rules: {traits: {cry: {check: break, rolled_by: enemy, modify: -1, when: {charging: true}}, "
                  "roar: {check: break, rolled_by: enemy, modify: -1}}}",
                  "traits: [#]", "|cry|roar");
    assert_true(price_of("house_rules: {bow_volleys: 3}", "weapon: {kind: bow}") >
                price_of("house_rules: {bow_volleys: 2}", "weapon: {kind: bow}"));
    assert_true(price_of("house_rules: {prices: {presence: {base: 4}}}", "models: 10") > 500);
}

TEST(a_unit_with_no_points_takes_its_price_whoever_stands_by)
{
    g_autoptr(LoadedScenario) alone = scenario_of("rules: fantasy", "models: 10", "");
    g_autoptr(LoadedScenario) led =
        scenario_of("rules: fantasy", "models: 10", ", {traits: inspiring_presence, points: 7}");
    g_autoptr(LoadedScenario) flat = scenario_of("house_rules: {unit_points: 30}", "models: 10", "");
    assert_int_equal(alone->opening.units[0].points, WHOLE(50));
    assert_int_equal(led->opening.units[0].points, WHOLE(50));
    assert_int_equal(led->opening.units[1].points, WHOLE(7));
    assert_int_equal(flat->opening.units[0].points, WHOLE(30));
}

TEST(the_helpless_and_the_monstrous_have_a_price_within_range)
{
    static const char *const UNITS[] = {
        "models: 1, move: 0, melee: 0, strength: 0, toughness: 0, attacks: 0, morale: 0",
        "models: 1000, front: 1000, wounds: 100, attacks: 20, strength: 20, toughness: 20, ward: 2, traits: [terror]",
    };
    static const char *const HEADINGS[] = {"rules: fantasy", "house_rules: {prices: {melee: {base: 9, wounds: 4}}}"};
    for (int index = 0; index < COUNT_OF(UNITS) * COUNT_OF(HEADINGS); index++) {
        g_autoptr(LoadedScenario) loaded =
            scenario_of(HEADINGS[index / COUNT_OF(UNITS)], UNITS[index % COUNT_OF(UNITS)], "");
        assert_in_range(loaded->opening.units[0].points, ONE, WHOLE(1000000));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(powers_and_logarithms_are_those_of_libm),
        cmocka_unit_test(better_fantasy_troops_cost_more),
        cmocka_unit_test(better_medieval_and_pool_troops_cost_more),
        cmocka_unit_test(own_traits_and_house_rules_are_priced),
        cmocka_unit_test(a_unit_with_no_points_takes_its_price_whoever_stands_by),
        cmocka_unit_test(the_helpless_and_the_monstrous_have_a_price_within_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
