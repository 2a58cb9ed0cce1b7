/* A unit priced by itself is worth what it would be in a scenario. */
#include "support/testing.h"

#include "engine/battle/price.h"
#include "formats/builtin.h"
#include "formats/pricing.h"
#include "formats/scenario.h"

static LoadedScenario *example_without_points(const char *name)
{
    g_auto(ScenarioSource) source = {0};
    assert_true(scenario_source_open(&source, name, NULL));
    for_each_child (side, entry_list(source.root, "sides"))
        for_each_child (unit, entry_list(side, "units"))
            node_remove((Node *)unit, "points");
    return scenario_read(&source, NULL);
}

TEST(each_unit_of_each_example_is_priced_as_it_musters)
{
    g_auto(GStrv) names = example_names();
    for (char **name = names; *name; name++) {
        g_autoptr(LoadedScenario) loaded = example_without_points(*name);
        assert_non_null(loaded);
        g_autoptr(Pricer) pricer = pricer_of_scenario(&loaded->scenario);
        for_each_unit (id, &loaded->opening) {
            g_autoptr(GError) error = NULL;
            Decimal price = -1;
            if (!price_of_node(pricer, loaded->unit_nodes->pdata[id], &price, &error))
                fail_msg("%s", error->message);
            if (has_prices(loaded->scenario.ruleset) && price != loaded->opening.units[id].points)
                fail_msg("%s: %s", *name, loaded->opening.units[id].name);
        }
    }
}

static Decimal price_by(const char *rules, const char *unit, GError **error)
{
    g_autoptr(json_t) draft = parse_json(rules);
    g_autoptr(json_t) keys = parse_json(unit);
    g_autoptr(Pricer) pricer = pricer_of_draft(draft, error);
    Decimal price = 0;
    return pricer && price_of_json(pricer, keys, &price, error) ? price : -1;
}

TEST(listed_points_and_a_place_change_nothing)
{
    Decimal price = price_by("{}", "{\"models\": 12}", NULL);
    assert_true(price > 0);
    assert_int_equal(price, price_by("{}", "{\"models\": 12, \"points\": 7, \"at\": [1, 1], \"wing\": \"van\"}", NULL));
}

static void assert_refused(const char *rules, const char *unit, const char *message)
{
    g_autoptr(GError) error = NULL;
    assert_int_equal(price_by(rules, unit, &error), -1);
    assert_contains(error->message, message);
}

TEST(what_a_scenario_would_refuse_is_refused)
{
    assert_refused("{\"rules\": \"fantsy\"}", "{}", "fantasy");
    assert_refused("{\"house_rules\": {\"no_such\": 1}}", "{}", "no_such");
    assert_refused("{}", "{\"modles\": 3}", "models");
    assert_refused("{}", "{\"traits\": [\"stuborn\"]}", "stubborn");
    assert_refused("{}", "{\"name\": \"Pikes\", \"models\": 9, \"mustered\": 5}", "Pikes");
    assert_refused("{\"rules\": \"pool\"}", "{\"name\": \"Guard\", \"units\": 3}", "Guard");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_unit_of_each_example_is_priced_as_it_musters),
        cmocka_unit_test(listed_points_and_a_place_change_nothing),
        cmocka_unit_test(what_a_scenario_would_refuse_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
