/* H2 and H8: sight, the line of fire and cover. */
#include "support/invented.h"
#include "support/rig.h"

#include "engine/battle/sight.h"
#include "engine/field/sight.h"

extern const Ruleset fantasy_ruleset;

/* A band across the whole field, from y = low to y = high. */
#define BAND(kind, low, high) "{kind: " kind ", area: [[0, " #low "], [72, " #low "], [72, " #high "], [0, " #high "]]}"

static Rig *facing_off(const char *terrain, const char *others, double foe_y)
{
    Rig *rig = rig_new("first_turn: Us\nterrain: [%s]\nsides:\n  - {name: Us, units: [{name: Bows, at: [30, 5], "
                       "weapon: {kind: other}}, %s]}\n"
                       "  - {name: Them, units: [{name: Foe, at: [30, %g]}]}\n",
                       terrain, others, foe_y);
    rig_until(rig, 0, PROMPT_SHOOTING);
    return rig;
}

static bool sees_across(const char *terrain, double foe_y)
{
    g_autoptr(Rig) rig = facing_off(terrain, "", foe_y);
    return view_unit((View){&rig->battle, 0}, rig_id(rig, "Foe")) != NULL;
}

TEST(sight_goes_two_inches_into_a_forest_and_never_through)
{
    assert_true(sees_across(BAND("forest", 15, 25), 17.9));
    assert_false(sees_across(BAND("forest", 15, 25), 18.2));
    assert_false(sees_across(BAND("forest", 15, 16), 20));
    assert_true(sees_across(BAND("scrub", 10, 16), 20));
}

TEST(walls_and_hills_block_all_but_those_in_or_on_them)
{
    assert_false(sees_across(BAND("building", 12, 16), 20));
    assert_true(sees_across(BAND("building", 12, 22), 20));
    assert_false(sees_across(BAND("hill", 12, 16), 20));
    assert_true(sees_across(BAND("hill", 12, 22), 20));
}

TEST(a_hill_sees_over_what_is_lower)
{
    assert_true(sees_across(BAND("hill", 2, 8) "," BAND("forest", 12, 16), 20));
    assert_false(sees_across(BAND("hill", 2, 8) "," BAND("forest, height: 4", 12, 16), 20));
}

TEST(a_wing_that_shows_past_a_wall_is_seen)
{
    assert_true(sees_across("{kind: building, area: [[29, 12], [31, 12], [31, 14], [29, 14]]}", 20));
    assert_false(sees_across("{kind: building, area: [[28, 12], [32, 12], [32, 14], [28, 14]]}", 20));
}

TEST(the_ground_hides_each_of_two_units_alike)
{
    int hidden = 0;
    for (uint32_t number = 0; number < 60; number++) {
        g_autoptr(LoadedScenario) loaded = invent_scenario(&fantasy_ruleset, number, NULL);
        const Field *field = &loaded->scenario.field;
        Random random = random_at((Seed){number}, STREAM_DICE, 0);
        for (int pair = 0; pair < 200; pair++) {
            Box boxes[2];
            Viewpoint ends[2];
            for (int end = 0; end < 2; end++) {
                Point at = {random_below(&random, field->width), 0};
                at.y = random_below(&random, field->depth);
                boxes[end] = box_at(at, random_below(&random, 360), WHOLE(3 + end), WHOLE(2 + end));
                ends[end] = (Viewpoint){&boxes[end], elevation_at(field, at)};
            }
            bool clear = sight_is_clear(field, ends[0], ends[1], WHOLE(2));
            assert_int_equal(clear, sight_is_clear(field, ends[1], ends[0], WHOLE(2)));
            hidden += !clear;
        }
    }
    assert_true(hidden > 200);
}

static Screen screen_with(const char *terrain, const char *others)
{
    g_autoptr(Rig) rig = facing_off(terrain, others, 20);
    return line_of_fire((View){&rig->battle, 0}, rig_id(rig, "Bows"), rig_id(rig, "Foe"));
}

TEST(units_block_a_shot_except_from_a_hill)
{
    assert_int_equal(screen_with("", "{name: Friend, at: [30, 10]}"), SCREEN_FRIEND);
    assert_int_equal(screen_with("", "{name: Friend, at: [31.4, 10]}"), SCREEN_NONE);
    assert_int_equal(screen_with(BAND("hill", 2, 8), "{name: Friend, at: [30, 10]}"), SCREEN_NONE);
}

static Cover cover_with(const char *terrain)
{
    g_autoptr(Rig) rig = facing_off(terrain, "", 20);
    return cover_from(&rig->loaded->scenario.field, &rig_unit(rig, "Foe")->box, rig_unit(rig, "Bows")->box.centre, ONE);
}

TEST(cover_is_what_the_target_stands_in_or_just_behind)
{
    assert_int_equal(cover_with(BAND("scrub", 18, 22)), COVER_SOFT);
    assert_int_equal(cover_with(BAND("fieldworks", 18, 18.5)), COVER_HARD);
    assert_int_equal(cover_with(BAND("fieldworks", 12, 13)), COVER_NONE);
    assert_int_equal(cover_with(BAND("fieldworks", 21.5, 23)), COVER_NONE);
    assert_int_equal(cover_with(BAND("scrub, cover: hard", 18, 22)), COVER_HARD);
}

TEST(a_side_is_told_only_of_what_it_sees)
{
    g_autoptr(Rig) rig = facing_off(BAND("hill", 12, 16), "", 20);
    rig_until(rig, 1, PROMPT_MOVES);
    rig_order(rig, move_to(rig, "Foe", 30, 24, PACE_RUN));
    g_autofree char *ours = rig_log(rig, 0);
    g_autofree char *theirs = rig_log(rig, 1);
    assert_lacks(ours, "Foe");
    assert_contains(theirs, "Foe");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_goes_two_inches_into_a_forest_and_never_through),
        cmocka_unit_test(walls_and_hills_block_all_but_those_in_or_on_them),
        cmocka_unit_test(a_hill_sees_over_what_is_lower),
        cmocka_unit_test(a_wing_that_shows_past_a_wall_is_seen),
        cmocka_unit_test(the_ground_hides_each_of_two_units_alike),
        cmocka_unit_test(units_block_a_shot_except_from_a_hill),
        cmocka_unit_test(cover_is_what_the_target_stands_in_or_just_behind),
        cmocka_unit_test(a_side_is_told_only_of_what_it_sees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
