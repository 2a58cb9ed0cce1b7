/* Invented armies, and fitting prices to their battles. */
#include "support/program.h"

#include "engine/system.h"
#include "formats/yaml.h"
#include "render/scenario.h"
#include "studies/fit/fit.h"

#include <math.h>

TEST(invented_pairs_are_playable_and_as_uneven_as_was_asked)
{
    enum { PAIRS = 24 };
    g_autoptr(Document) document = document_new();
    for (int index = 0; ruleset_at(index); index++) {
        if (!has_prices(ruleset_at(index)))
            continue;
        g_autoptr(Inventor) inventor = inventor_new(ruleset_at(index), document, NULL, NULL);
        double misses = 0;
        for (uint32_t pair = 0; pair < PAIRS; pair++) {
            g_auto(ScenarioSource) source = {0};
            assert_true(invent_pair(inventor, (Seed){1, pair}, (Imbalance){1.1, 1.2}, &source, NULL));
            g_autoptr(LoadedScenario) loaded = scenario_read(&source, NULL);
            assert_non_null(loaded);
            misses += fabs((double)army_points(&loaded->opening, 1) / (double)army_points(&loaded->opening, 0) - 1.32);
        }
        assert_true(misses / PAIRS < 0.02);
    }
}

enum { MIGHT = MEASURE_BASE + 1, BULK, REACH };

static const Key TERMS[] = {
    PRICE_TERM("melee", 0, FACTOR("might", MIGHT), FACTOR("bulk", BULK)),
    PRICE_TERM("missiles", 1, FACTOR("reach", REACH)),
    PRICE_TERM("presence", 2, FACTOR("bulk", BULK)),
    {0},
};

/* Battles that follow a known formula exactly, between armies that were listed by a poor one. */
TEST(the_regression_finds_the_weights_behind_the_results)
{
    enum { PAIRS = 3000, UNITS = 3 };
    static const Key PRICES = PRICES_KEY(0, TERMS);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Evidence *evidence = evidence_new(&PRICES, &(Measures){{10, 1, 1}}, 20);
    for (int pair = 0; pair < PAIRS; pair++) {
        double worth[SIDES] = {0};
        double listed[SIDES] = {0};
        for (int unit = 0; unit < UNITS * SIDES; unit++) {
            Measures measures = {{10}};
            for (int measure = MIGHT; measure <= (unit % UNITS ? BULK : REACH); measure++)
                measures.of[measure] = g_rand_double_range(random, 1, 9);
            double melee = 10 * pow(measures.of[MIGHT], 0.8) * pow(measures.of[BULK], 0.3);
            double points = 20 * measures.of[BULK] * g_rand_double_range(random, 0.7, 1.3);
            worth[unit / UNITS] +=
                cbrt(pow(melee, 3) + pow(10 * measures.of[REACH], 3)) + 10 * pow(measures.of[BULK], 0.5);
            listed[unit / UNITS] += points;
            evidence_add_unit(evidence, unit / UNITS, &measures, points);
        }
        evidence_close_pair(evidence, 1 / (1 + pow(worth[1] / worth[0], 6) * pow(listed[0] / listed[1], 2)));
    }
    PriceWeights guess = {{{1100, 650, 400}, {900, [REACH] = 1100}, {900, [BULK] = 550}}};
    PriceWeights found = weights_refitted(evidence, &guess);
    evidence_free(evidence);
    assert_in_range(found.terms[0][MIGHT], 740, 860);
    assert_in_range(found.terms[0][BULK], 250, 350);
    double standard = pow(10, found.terms[0][MEASURE_BASE] / 1e3) + pow(10, found.terms[2][MEASURE_BASE] / 1e3);
    assert_true(fabs(standard - 20) < 0.1);
}

static double miss_by(const char *rule)
{
    g_autoptr(json_t) report = hetman_json("fit --test --ruleset pool --battles 12000 --seed 2 %s", rule);
    json_t *miss = json_object_get(json_object_get(json_object_get(report, "armies"), "all"), "miss");
    return json_number_value(json_object_get(miss, "value"));
}

TEST(a_fit_mends_weights_that_overlook_how_well_troops_fight)
{
    const char *poor = "--rule prices.clash.attack=0.1 --rule prices.clash.defence=0.1";
    g_autoptr(json_t) fitted = hetman_json("fit --ruleset pool --battles 6000 --seed 1 %s", poor);
    json_t *clash = json_object_get(json_object_get(fitted, "prices"), "clash");
    assert_true(json_number_value(json_object_get(clash, "attack")) +
                    json_number_value(json_object_get(clash, "defence")) >
                0.7);
    assert_true(miss_by(poor) > miss_by("") + 0.05);
}

TEST(a_fit_is_the_same_on_any_threads_and_reads_back_as_house_rules)
{
    g_auto(Run) one = hetman("fit dragon-raid --battles 400 --seed 3 --threads 1");
    g_auto(Run) two = hetman("fit dragon-raid --battles 400 --seed 3 --threads 2");
    assert_string_equal(one.out, two.out);
    g_autoptr(Document) document = document_new();
    g_autoptr(GBytes) text = g_bytes_new(one.out, strlen(one.out));
    const Node *house_rules = yaml_read(document, text, "fit", NULL);
    assert_non_null(node_entry(house_rules, "prices"));
    g_autoptr(Pricer) pricer = pricer_new(usual_ruleset(), house_rules, NULL, NULL);
    Decimal price = 0;
    assert_true(price_of_node(pricer, document_node(document, NODE_MAP, NOWHERE), &price, NULL));
    assert_int_equal(price, WHOLE(50));
}

TEST(a_fit_says_what_it_cannot_do)
{
    assert_refused("has no prices", "fit --ruleset company");
    assert_refused("400 to 2000000 battles", "fit --battles 10");
    assert_refused("Did you mean 'double'", "fit --ruleset pool --rule tens=dubble");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(invented_pairs_are_playable_and_as_uneven_as_was_asked),
        cmocka_unit_test(the_regression_finds_the_weights_behind_the_results),
        cmocka_unit_test(a_fit_mends_weights_that_overlook_how_well_troops_fight),
        cmocka_unit_test(a_fit_is_the_same_on_any_threads_and_reads_back_as_house_rules),
        cmocka_unit_test(a_fit_says_what_it_cannot_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
