/* The scenario that a campaign gives for its next battle. */
#include "support/program.h"

#include <glib/gstdio.h>

#define CAMPAIGN scratch_file("war.campaign", NULL)
#define BATTLE "battle %s --seed 4 --player 1=cards --player 2=cards"

static const char FOUNDING[] = "victory: {kill: Orcs}\nsides:\n"
                               "- {name: South, units: [{name: Spears, at: [20, 5]}, {name: Bows, at: [40, 5]}]}\n"
                               "- {name: North, units: [{name: Orcs, at: [20, 40]}, {name: Wolves, at: [40, 40]}]}\n";

static void found(const char *scenario)
{
    g_remove(CAMPAIGN);
    g_auto(Run) run = hetman("campaign new %s %s", scenario, CAMPAIGN);
    assert_int_equal(run.status, 0);
}

static void decree(const char *losses)
{
    g_auto(Run) run = hetman("campaign losses %s %s", CAMPAIGN, losses);
    assert_int_equal(run.status, 0);
}

static void assert_fielded(const char *setting, const char *wanted, const char *warning)
{
    g_auto(Run) run = hetman("campaign scenario %s %s", CAMPAIGN, scratch_file("ground.yaml", setting));
    assert_contains(run.err, warning);
    g_autoptr(json_t) next = hetman_json("check %s", scratch_file("next.yaml", run.out));
    g_autoptr(GString) names = g_string_new(NULL);
    size_t index = 0;
    size_t place = 0;
    json_t *side = NULL;
    json_t *unit = NULL;
    json_array_foreach (json_at(next, "sides"), index, side)
        json_array_foreach (json_at(side, "units"), place, unit)
            g_string_append_printf(names, "%s%s", place ? ", " : index ? " | " : "", string_at(unit, "name"));
    assert_string_equal(names->str, wanted);
}

TEST(the_first_battle_is_the_founding_scenario_as_written)
{
    g_autoptr(GDir) examples = g_dir_open(SOURCE_DIR "/examples", 0, NULL);
    for (const char *name = NULL; (name = g_dir_read_name(examples));) {
        g_autofree char *path = g_build_filename(SOURCE_DIR, "examples", name, NULL);
        if (!g_str_has_suffix(name, ".yaml"))
            continue;
        found(path);
        g_auto(Run) first = hetman("campaign scenario %s", CAMPAIGN);
        g_autoptr(json_t) fought = hetman_json(BATTLE, scratch_file("first.yaml", first.out));
        g_autoptr(json_t) written = hetman_json(BATTLE, path);
        assert_string_equal(string_at(fought, "digest"), string_at(written, "digest"));
    }
}

TEST(losses_before_the_first_battle_leave_its_places_unless_it_needs_the_lost)
{
    found(scratch_file("founding.yaml", FOUNDING));
    decree("spears 2");
    g_autoptr(json_t) first = hetman_json("campaign scenario %s", CAMPAIGN);
    assert_int_equal(number_at(first, "sides.0.units.0.models"), 8);
    assert_int_equal(number_at(first, "sides.0.units.0.at.0"), 20);
    assert_string_equal(string_at(first, "victory.kill"), "Orcs");
    decree("orcs all");
    g_auto(Run) afresh = hetman("campaign scenario %s", CAMPAIGN);
    assert_int_equal(afresh.status, 0);
    assert_contains(afresh.err, "cannot now be fought as written. There is no unit 'Orcs'");
}

TEST(the_armies_take_the_place_of_stand_ins)
{
    const char *all = "Spears, Bows | Orcs, Wolves";
    found(scratch_file("founding.yaml", FOUNDING));
    assert_fielded(
        "sides: [{name: South, units: [{name: A, models: 5}]}, {name: North, units: [{name: B, models: 5}]}]", all,
        "North takes the place");
    assert_fielded("sides: [{name: South, units: [{name: New unit, at: [9, 9]}]}, {name: North}]", all,
                   "South takes the place");
    assert_fielded("sides: [{name: South, units: [{name: A}]}, {name: East, units: [{name: B}]}]", all,
                   "only its ground");
    assert_fielded("sides: [{name: South}, {name: East}]", all, "only its ground");
}

TEST(newcomers_beside_the_campaigns_own_fight_as_written)
{
    found(scratch_file("founding.yaml", FOUNDING));
    assert_fielded("sides: [{name: South, units: [{name: Levy, models: 12}]}, {name: North}]", "Levy | Orcs, Wolves",
                   "Spears stays behind");
    assert_fielded("sides: [{name: South, units: [{name: Bows}]}, {name: East, units: [{name: Mob}]}]", "Bows | Mob",
                   "Spears stays behind");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_battle_is_the_founding_scenario_as_written),
        cmocka_unit_test(losses_before_the_first_battle_leave_its_places_unless_it_needs_the_lost),
        cmocka_unit_test(the_armies_take_the_place_of_stand_ins),
        cmocka_unit_test(newcomers_beside_the_campaigns_own_fight_as_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
