/* `hetman price`, and what else follows a unit's price. No test knows a price: they change whenever they are fitted. */
#include "support/program.h"

#include "formats/builtin.h"

#include <math.h>

static const char *army_of(const char *units)
{
    g_autofree char *text = g_strdup_printf("units: [%s]\n", units);
    return scratch_file("army.yaml", text);
}

static const char *scenario_of(const char *heading, const char *units, const char *enemies)
{
    g_autofree char *text = g_strdup_printf("%s\nsides:\n  - {name: Red, units: [%s]}\n  - {name: Blue, units: [%s]}\n",
                                            heading, units, enemies);
    return scratch_file("battle.yaml", text);
}

static double price_of(const char *unit)
{
    g_autoptr(json_t) priced = hetman_json("price %s", army_of(unit));
    return number_at(priced, "units.0.points");
}

/* NULL if it has none of that name. */
static const json_t *part_of(const json_t *unit, const char *name)
{
    size_t index = 0;
    json_t *part = NULL;
    json_array_foreach (json_object_get(unit, "parts"), index, part)
        if (g_str_equal(string_at(part, "name"), name))
            return part;
    return NULL;
}

TEST(whole_parts_add_up_to_the_price_in_every_example)
{
    g_auto(GStrv) names = example_names();
    size_t units = 0;
    for (char **name = names; *name; name++) {
        g_auto(Run) run = hetman("price %s --json", *name);
        if (run.status != 0) {
            assert_contains(run.err, "'company' has no prices");
            continue;
        }
        g_autoptr(json_t) priced = parse_json(run.out);
        double total = 0;
        size_t index = 0;
        json_t *unit = NULL;
        json_array_foreach (json_object_get(priced, "units"), index, unit) {
            json_int_t sum = 0;
            for (size_t part = 0; part < json_array_size(json_object_get(unit, "parts")); part++)
                sum +=
                    json_integer_value(json_object_get(json_array_get(json_object_get(unit, "parts"), part), "points"));
            assert_true(sum > 0);
            assert_near((double)sum, number_at(unit, "points"), 0);
            total += (double)sum;
            units++;
        }
        assert_near(total, number_at(priced, "points"), 0);
    }
    assert_true(units > 100);
}

TEST(parts_do_not_depend_on_how_a_unit_is_written)
{
    g_autoptr(json_t) priced = hetman_json(
        "price %s",
        army_of("{models: 12, save: 4, traits: [fear, lance, halberd, frenzy], command: [leader, standard], "
                "powers: [{name: A, hits: 3}, {name: B, hits: D6}]}, "
                "{Power: [{hits: D6, name: B}, {name: A, hits: 3}], Command: 'standard, leader', melee: 3, "
                "Traits: [Frenzy, halberd, lance, fear], save: 4+, models: 12, points: 1, at: [3, 3]}"));
    assert_int_equal(json_array_size(json_at(priced, "units.0.parts")), 10);
    assert_true(json_equal(json_at(priced, "units.0.parts"), json_at(priced, "units.1.parts")));
}

TEST(a_lone_part_costs_what_it_adds)
{
    double plain = price_of("{models: 1, wounds: 6}");
    g_autoptr(json_t) priced = hetman_json("price %s", army_of("{wounds: 6, weapon: {kind: machine, hits: D6}}"));
    assert_near(number_at(priced, "units.0.parts.0.points"), plain, 1);
    assert_string_equal(string_at(priced, "units.0.parts.1.key"), "weapon");
    assert_near(number_at(priced, "units.0.parts.1.points"), number_at(priced, "units.0.points") - plain, 1);
}

TEST(own_traits_are_priced_and_idle_parts_are_named)
{
    const char *army =
        scratch_file("own.yaml", "traits:\n  mighty: {stat: strength, modify: 2}\n  vain: {note: Preens}\n"
                                 "units: [{models: 20, traits: [mighty, vain], tags: [men]}]\n");
    g_autoptr(json_t) priced = hetman_json("price %s", army);
    const json_t *unit = json_at(priced, "units.0");
    assert_string_equal(string_at(unit, "name"), "Unit 1");
    assert_true(number_at(part_of(unit, "mighty"), "points") > 0);
    assert_true(json_is_false(json_at(part_of(unit, "mighty"), "idle")));
    assert_true(json_is_true(json_at(part_of(unit, "vain"), "idle")));
    assert_near(number_at(part_of(unit, "tags: men"), "points"), 0, 0);
    g_auto(Run) run = hetman("price %s", army);
    assert_contains(run.out, "makes no difference on open ground");

    g_autoptr(json_t) ruled = hetman_json("price %s --rule traits.mighty.stat=strength --rule traits.mighty.modify=2",
                                          army_of("{models: 20, traits: [mighty]}"));
    assert_near(number_at(ruled, "points"), number_at(priced, "points"), 0);
}

/* Four like units, listed at these multiples of their price. */
static json_t *listed_at(const double multiples[static 4])
{
    double price = price_of("{models: 30}");
    g_autoptr(GString) units = g_string_new("");
    for (int index = 0; index < 4; index++)
        g_string_append_printf(units, "{models: 30, points: %d}, ", (int)round(price * multiples[index]));
    return hetman_json("price %s", army_of(units->str));
}

TEST(listed_points_that_are_far_off_are_flagged_at_the_scale_of_their_army)
{
    g_autoptr(json_t) ours = listed_at((double[]){1, 1.2, 0.4, 3});
    assert_near(number_at(ours, "armies.0.scale"), 1, 0);
    assert_true(json_is_null(json_at(ours, "units.1.far_off")));
    assert_string_equal(string_at(ours, "units.2.far_off"), "low");
    assert_string_equal(string_at(ours, "units.3.far_off"), "high");
    assert_near(number_at(ours, "units.3.listed_points"), 3 * number_at(ours, "units.3.points"), 0);

    g_autoptr(json_t) theirs = listed_at((double[]){10, 10, 10, 1});
    assert_near(number_at(theirs, "armies.0.scale"), 10, 1e-9);
    assert_true(json_is_null(json_at(theirs, "units.0.far_off")));
    assert_string_equal(string_at(theirs, "units.3.far_off"), "low");
    assert_near(number_at(theirs, "units.3.fair_points"), 10 * number_at(theirs, "units.3.points"), 0);
}

TEST(an_army_has_the_ruleset_that_takes_its_keys)
{
    g_autoptr(json_t) knights =
        hetman_json("price %s", scratch_file("a.csv", "Name,Arm,Grade\nLances,knights,veteran\n"));
    assert_string_equal(string_at(knights, "rules"), "medieval");
    g_autoptr(json_t) told = hetman_json("price %s --ruleset medieval", army_of("{models: 9}"));
    assert_string_equal(string_at(told, "rules"), "medieval");
    g_autoptr(json_t) heroes = hetman_json("price %s", army_of("{heroes: 2, value: 5, command: 6}"));
    assert_true(number_at(part_of(json_at(heroes, "units.0"), "heroes 2"), "points") > 0);
}

TEST(what_cannot_be_priced_is_refused)
{
    assert_refused("has no prices", "price %s --ruleset company", army_of("{name: A}"));
    assert_refused("Did you mean 'medieval'", "price %s --ruleset medeival", army_of("{name: A}"));
    assert_refused("army.yaml:1:14", "price %s", army_of("{}, {modles: 3}"));
    assert_refused("its own ruleset", "price river-crossing --ruleset pool");
    assert_refused("no_such", "price %s --rule no_such=1", army_of("{}"));
    assert_refused("The bundled examples are", "price no-such");
}

TEST(check_and_import_count_a_unit_with_no_points_at_its_price)
{
    double price = price_of("{models: 17}");
    g_autoptr(json_t) checked = hetman_json("check %s", scenario_of("", "{models: 17}, {points: 5}", "{}"));
    assert_near(number_at(checked, "sides.0.units.0.points"), price, 0);
    assert_near(number_at(checked, "sides.0.points"), price + 5, 0);

    g_auto(Run) first = hetman("import %s", army_of("{models: 17}, {points: 5}"));
    g_autoptr(json_t) again = hetman_json("import %s", scratch_file("again.yaml", first.out));
    assert_near(number_at(again, "points"), price + 5, 0);
    assert_null(json_at(again, "units.0.points"));
    assert_int_equal(json_array_size(json_at(again, "warnings")), 0);
}

TEST(a_sweep_of_size_reprices_the_unit)
{
    double small = price_of("{models: 10}");
    double large = price_of("{models: 25}");
    const char *battle =
        scenario_of("turns: 1", "{name: A, models: 10}, {name: B, models: 10, points: 1000}", "{name: A}");
    g_autoptr(json_t) sweep =
        hetman_json("sweep %s --vary Red/A.models=10,25 --vary B.models=10,25 --battles 2", battle);
    assert_near(number_at(sweep, "points.0.unit_points.Red/A"), small, 0);
    assert_near(number_at(sweep, "points.0.unit_points.B"), 1000, 0);
    assert_near(number_at(sweep, "points.3.unit_points.Red/A"), large, 0);
    assert_near(number_at(sweep, "points.3.unit_points.B"), 1000 * large / small, 0.5);

    g_autoptr(json_t) both = hetman_json("sweep %s --vary B.models=25 --vary B.points=7 --battles 2", battle);
    assert_null(json_at(both, "points.0.unit_points"));
}

/* Blue's one unit destroys Red's, and scores its points. */
static double score_with(const char *settings)
{
    const char *battle = scenario_of(
        "first_turn: Blue", "{name: B, models: 10, points: 1000, at: [36, 10]}",
        "{at: [36, 30], move: 0, weapon: {kind: machine, range: 60, strength: 10, hits: 100, never_misses: true}}");
    g_autoptr(json_t) played = hetman_json("battle %s --seed 1 %s", battle, settings);
    assert_string_equal(string_at(played, "sides.0.units.0.status"), "destroyed");
    return number_at(played, "sides.1.score");
}

TEST(a_battle_of_a_sweep_is_repriced_too)
{
    assert_near(score_with("--set B.models=15"), 1000 * price_of("{models: 15}") / price_of("{models: 10}"), 0.5);
    assert_near(score_with("--set B.points=7 --set B.models=15"), 7, 0);
}

TEST(each_size_that_balance_tries_has_its_price)
{
    g_autoptr(json_t) found = hetman_json("balance size %s --unit A --enemy B --battles 10 --seed 1",
                                          scenario_of("", "{name: A, models: 10}", "{name: B}"));
    g_autofree char *unit = g_strdup_printf("{models: %d}", (int)number_at(found, "trials.0.size"));
    assert_near(number_at(found, "trials.0.points"), price_of(unit), 0);
}

TEST(a_general_can_be_costed_by_troops_with_no_points)
{
    const char *battle = scenario_of("rules: medieval\nturns: 2", "{name: Duke, traits: 'General, zealous'}",
                                     "{name: Khan, traits: [general]}");
    g_autoptr(json_t) priced = hetman_json("price %s", battle);
    g_autoptr(json_t) cost = hetman_json("balance cost %s --unit Duke --battles 2 --seed 1", battle);
    assert_near(number_at(cost, "price"), number_at(priced, "units.0.points"), 0);
    assert_string_equal(string_at(cost, "references.1.troops"), "Khan");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_parts_add_up_to_the_price_in_every_example),
        cmocka_unit_test(parts_do_not_depend_on_how_a_unit_is_written),
        cmocka_unit_test(a_lone_part_costs_what_it_adds),
        cmocka_unit_test(own_traits_are_priced_and_idle_parts_are_named),
        cmocka_unit_test(listed_points_that_are_far_off_are_flagged_at_the_scale_of_their_army),
        cmocka_unit_test(an_army_has_the_ruleset_that_takes_its_keys),
        cmocka_unit_test(what_cannot_be_priced_is_refused),
        cmocka_unit_test(check_and_import_count_a_unit_with_no_points_at_its_price),
        cmocka_unit_test(a_sweep_of_size_reprices_the_unit),
        cmocka_unit_test(a_battle_of_a_sweep_is_repriced_too),
        cmocka_unit_test(each_size_that_balance_tries_has_its_price),
        cmocka_unit_test(a_general_can_be_costed_by_troops_with_no_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
