/* H9: the wings of an army whose scenario gives none. */
#include "support/rig.h"

#include "engine/battle/wings.h"

#define HORSE "kind: cavalry, models: 5, move: 8"
#define BOWS "weapon: {kind: bow, range: 24}"

static Rig *army_on(const char *setting, const char *side, const char *units)
{
    return rig_new(
        "first_turn: Us\n%s\nsides:\n  - {name: Us, %s units: [%s]}\n  - {name: Them, units: [{at: [70, 46]}]}\n",
        setting, side, units);
}

/* A letter for the wing of each unit in turn: Left, Centre, Right, S for the reserve, or N for one with a name. */
static void assert_wings(const Rig *rig, int32_t side, const char *expected)
{
    g_autoptr(GString) letters = g_string_new("");
    for_each_of_side (id, &rig->battle, side)
        g_string_append_c(letters, "-LCRSN"[lesser((int32_t)rig->battle.roles[id].wing, FIRST_NAMED_WING)]);
    assert_string_equal(letters->str, expected);
}

static void assert_formed(const char *units, const char *expected)
{
    g_autoptr(Rig) rig = army_on("", "", units);
    assert_wings(rig, 0, expected);
}

TEST(a_small_army_is_only_a_centre)
{
    assert_formed("{at: [10, 8]}, {at: [36, 8]}, {at: [60, 8], " HORSE "}", "CCC");
    assert_formed("{}, {}, {" HORSE "}", "CCC");
    assert_formed("{at: [30, 8]}, {at: [34, 8]}, {at: [38, 8]}, {at: [42, 8]}", "CCCC");
}

TEST(an_unbroken_line_is_divided_near_its_quarters)
{
    assert_formed("{at: [20, 8]}, {at: [24, 8]}, {at: [28, 8]}, {at: [32, 8]}, {at: [36, 8]}, {at: [40, 8]}, {at: [44, "
                  "8]}, {at: [48, 8]}",
                  "LLCCCCRR");
}

TEST(a_line_is_divided_at_its_gaps_and_where_horse_meets_foot)
{
    assert_formed("{at: [8, 8]}, {at: [28, 8]}, {at: [32, 8]}, {at: [36, 8]}, {at: [40, 8]}, {at: [54, 8]}, {at: [58, "
                  "8]}, {at: [62, 8]}",
                  "LCCCCRRR");
    assert_formed("{at: [26, 8]}, {at: [30, 8]}, {at: [34, 8]}, {at: [39, 8], " HORSE "}, {at: [44, 8], " HORSE "}",
                  "CCCRR");
}

TEST(left_and_right_are_as_the_army_faces)
{
    static const char *const EXPECTED[] = {"RCCL", "LCCR"};
    for (int west = 0; west < 2; west++) {
        g_autoptr(GString) units = g_string_new("");
        static const int PLACES[] = {5, 20, 24, 40};
        for (int index = 0; index < COUNT_OF(PLACES); index++)
            g_string_append_printf(units, "{at: [30, %d], facing: %d},", PLACES[index], west ? 270 : 90);
        assert_formed(units->str, EXPECTED[west]);
    }
    g_autoptr(Rig) rig = rig_new(
        "sides:\n  - units: [{}]\n  - units: [{at: [10, 40]}, {at: [34, 40]}, {at: [38, 40]}, {at: [60, 40]}]\n");
    assert_wings(rig, 1, "RCCL");
}

#define LINE "{at: [14, 12]}, {at: [32, 12]}, {at: [36, 12]}, {at: [54, 12]}, "

TEST(a_few_behind_are_the_reserve_and_a_second_line_follows_the_first)
{
    assert_formed(LINE "{at: [34, 5]}", "LCCRS");
    assert_formed(LINE "{at: [14, 5]}, {at: [34, 5]}, {at: [54, 5]}", "LCCRLCR");
}

TEST(shooters_and_a_vanguard_belong_to_the_wing_behind_them)
{
    assert_formed(LINE "{at: [15, 18], " BOWS "}, {at: [53, 18], " BOWS "}, {at: [34, 22]}", "LCCRLRC");
}

TEST(the_wings_that_are_given_stand_and_the_rest_form_round_them)
{
    assert_formed("{at: [20, 8], wing: left}, {at: [24, 8]}, {at: [28, 8]}, {at: [32, 8]}, {at: [36, 8]}, {at: [40, "
                  "8]}, {at: [44, 8], wing: Guard}",
                  "LCCCCCN");
    assert_formed("{" HORSE ", wing: centre}, {}, {}, {wing: left}", "CCCL");
}

TEST(a_wing_with_a_written_plan_is_formed_and_takes_it)
{
    static const char *const ARMIES[] = {"{name: Flank, at: [30, 8]}, {at: [34, 8]}, {at: [38, 8]}",
                                         "{name: Flank, points: 50}, {}, {}"};
    for (int index = 0; index < COUNT_OF(ARMIES); index++) {
        g_autoptr(Rig) rig = army_on("", "wings: [{name: left, plan: hold}],", ARMIES[index]);
        assert_wings(rig, 0, "LCC");
        assert_int_equal(rig->battle.roles[rig_id(rig, "Flank")].plan.intent, INTENT_HOLD);
    }
}

static const char MIXED[] = "{name: A}, {name: B}, {name: C}, {name: Bows, " BOWS "}, {name: Lords, points: 200, " HORSE
                            "}, {name: Squires, " HORSE "}";

TEST(horse_still_to_deploy_takes_both_flanks_or_the_open_one)
{
    assert_formed(MIXED, "CCCCRL");
    g_autoptr(Rig) rig = army_on("terrain: [{kind: marsh, area: [[40, 12], [72, 12], [72, 24], [40, 24]]}]", "", MIXED);
    assert_wings(rig, 0, "CCCCLL");
}

TEST(miniatures_have_wings_too)
{
    g_autoptr(Rig) rig = rig_new("field: none\nsides:\n  - units: [%s]\n  - units: [{}]\n", MIXED);
    assert_wings(rig, 0, "CCCCRL");
}

TEST(a_large_army_has_a_reserve_and_its_best_foot_in_the_centre)
{
    assert_formed("{points: 10}, {points: 20}, {points: 30}, {points: 40}, {points: 50}, {points: 60}, {points: 70}, "
                  "{points: 100}, {points: 100}, {points: 100}",
                  "LRLRCSCCCC");
}

TEST(a_late_arrival_belongs_to_the_flank_that_it_comes_by)
{
    assert_formed("{}, {arrives: {turn: 2, edge: west}}, {arrives: {turn: 2, edge: east}}, {arrives: {turn: 2}}",
                  "CLRS");
}

TEST(a_character_has_the_wing_of_his_regiment)
{
    assert_formed("{}, {}, {}, {name: Lords, points: 100, " HORSE
                  "}, {traits: character, with: Lords}, {traits: character, kind: cavalry}",
                  "CCCRRR");
}

static Rig *deployed_mirrored(uint32_t commanded)
{
    static const struct {
        const char *name;
        int x;
    } PLACES[] = {{"A", 30}, {"B", 34}, {"C", 38}, {"Bows", 42}, {"Lords", 10}, {"Squires", 60}};
    Rig *rig = army_on("", "", MIXED);
    rig->battle.state->sides[0].commanded = commanded;
    rig_until(rig, 0, PROMPT_DEPLOYMENT);
    for (int index = 0; index < COUNT_OF(PLACES); index++)
        rig_order(rig,
                  (Order){ORDER_DEPLOY, rig_id(rig, PLACES[index].name), .to = {WHOLE(PLACES[index].x), WHOLE(8)}});
    rig_until(rig, 0, PROMPT_MOVES);
    return rig;
}

TEST(wings_follow_where_a_person_deploys_unless_they_have_commanders)
{
    g_autoptr(Rig) alone = deployed_mirrored(0);
    assert_wings(alone, 0, "CCCCLR");
    assert_int_equal(rig_heard(alone, H9_ASSIGNED, "Lords", 0)->seen_by, BIT(0));
    g_autoptr(Rig) allied = deployed_mirrored(BIT(WING_LEFT));
    assert_wings(allied, 0, "CCCCRL");
}

TEST(a_newcomer_goes_with_his_nearest_friend)
{
    g_autoptr(Rig) rig = army_on("", "", LINE "{name: New, at: [58, 12]}");
    rig_until(rig, 0, PROMPT_MOVES);
    rig->battle.roles[rig_id(rig, "New")].wing = NO_WING;
    form_wings(&rig->battle, 0);
    assert_wings(rig, 0, "LCCRR");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_army_is_only_a_centre),
        cmocka_unit_test(an_unbroken_line_is_divided_near_its_quarters),
        cmocka_unit_test(a_line_is_divided_at_its_gaps_and_where_horse_meets_foot),
        cmocka_unit_test(left_and_right_are_as_the_army_faces),
        cmocka_unit_test(a_few_behind_are_the_reserve_and_a_second_line_follows_the_first),
        cmocka_unit_test(shooters_and_a_vanguard_belong_to_the_wing_behind_them),
        cmocka_unit_test(the_wings_that_are_given_stand_and_the_rest_form_round_them),
        cmocka_unit_test(a_wing_with_a_written_plan_is_formed_and_takes_it),
        cmocka_unit_test(horse_still_to_deploy_takes_both_flanks_or_the_open_one),
        cmocka_unit_test(miniatures_have_wings_too),
        cmocka_unit_test(a_large_army_has_a_reserve_and_its_best_foot_in_the_centre),
        cmocka_unit_test(a_late_arrival_belongs_to_the_flank_that_it_comes_by),
        cmocka_unit_test(a_character_has_the_wing_of_his_regiment),
        cmocka_unit_test(wings_follow_where_a_person_deploys_unless_they_have_commanders),
        cmocka_unit_test(a_newcomer_goes_with_his_nearest_friend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
