/* F60 to F63 on the field. */
#include "arena.h"

static bool is_seen(Rig *rig)
{
    rig_until(rig, RED, PROMPT_CHARGES);
    return view_knows((View){&rig->battle, RED}, rig_id(rig, "Blue"));
}

TEST(f60_sight_is_72_by_day_and_goes_by_initiative_at_night)
{
    static const struct {
        const char *setting, *keys;
        double sight;
    } CASES[] = {{"", "", 72},
                 {"night: true", "", 3},
                 {"night: true", "initiative: 5", 5},
                 {"night: true, lit: true", "", 6},
                 {"night: true", "lit: true", 6},
                 {"night: true", "native: true", 9},
                 {"night: true, lit: true", "native: true", 12}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) near = apart(2 + CASES[index].sight, CASES[index].setting, CASES[index].keys, "");
        g_autoptr(Rig) far = apart(2.2 + CASES[index].sight, CASES[index].setting, CASES[index].keys, "");
        assert_case(index, is_seen(near), true);
        assert_case(index, is_seen(far), false);
    }
}

TEST(f60_a_unit_cannot_shoot_what_only_its_friend_sees)
{
    g_autoptr(Rig) rig = arena("night: true", "{name: Red, at: [50, 20], weapon: {}}, {name: Picket, at: [55, 30]}",
                               "{name: Blue, at: [50, 30]}");
    assert_true(is_seen(rig));
    assert_int_equal(refusal_at(rig, PROMPT_SHOOTING, shot(rig)), F60_NOT_SEEN);
}

#define ROUND_BLUE(kind) "terrain: [{kind: " kind ", area: [[44, 25.5], [56, 25.5], [56, 36], [44, 36]]}]"

TEST(f61_who_can_hide_where)
{
    static const struct {
        const char *setting, *keys;
        bool hides;
    } CASES[] = {{"", "hidden: true", false},
                 {ROUND_BLUE("mud"), "hidden: true", false},
                 {ROUND_BLUE("scrub"), "hidden: true", true},
                 {ROUND_BLUE("building"), "hidden: true", true},
                 {ROUND_BLUE("fortification"), "hidden: true", true},
                 {ROUND_BLUE("scrub"), "hidden: true, kind: ogre", false},
                 {ROUND_BLUE("scrub"), "hidden: true, kind: light_cavalry, traits: [scout]", true},
                 {ROUND_BLUE("forest"), "hidden: true, kind: ogre", true},
                 {ROUND_BLUE("ruins"), "hidden: true, kind: monster", true},
                 {ROUND_BLUE("building, large: true"), "hidden: true, kind: ogre", true}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = apart(7, CASES[index].setting, "", CASES[index].keys);
        assert_case(index, is_seen(rig), !CASES[index].hides);
        assert_case(index, rig_unit(rig, "Blue")->hidden, CASES[index].hides);
    }
}

TEST(f61_a_unit_hides_in_play_only_in_cover_and_unwatched)
{
    g_autoptr(Rig) open = apart(7, "night: true", "", "");
    assert_int_equal(refusal_at(open, PROMPT_MOVES, aimed(open, ORDER_HIDE, "Blue", NULL)), F61_NO_HIDING_PLACE);
    g_autoptr(Rig) watched = apart(7, ROUND_BLUE("scrub"), "", "");
    assert_int_equal(refusal_at(watched, PROMPT_MOVES, aimed(watched, ORDER_HIDE, "Blue", NULL)), F61_IN_VIEW);
    g_autoptr(Rig) rig = apart(7, ROUND_BLUE("scrub") ", night: true", "", "");
    give(rig, PROMPT_MOVES, aimed(rig, ORDER_HIDE, "Blue", NULL));
    inches_toward(rig, 50, 23, PACE_MARCH);
    assert_false(view_knows((View){&rig->battle, RED}, rig_id(rig, "Blue")));
}

TEST(f62_any_action_reveals_a_hidden_unit)
{
    static const PromptKind CASES[] = {PROMPT_CHARGES, PROMPT_MOVES, PROMPT_SHOOTING};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = apart(7, ROUND_BLUE("scrub"), "", "hidden: true, weapon: {}");
        const Order orders[] = {aimed(rig, ORDER_CHARGE, "Blue", "Red"), move_to(rig, "Blue", 50, 26.5, PACE_MARCH),
                                aimed(rig, ORDER_SHOOT, "Blue", "Red")};
        assert_false(is_seen(rig));
        give(rig, CASES[index], orders[index]);
        assert_true(is_seen(rig));
    }
}

TEST(f62_the_search_is_initiative_less_concealment_within_twice_initiative)
{
    static const struct {
        double centres;
        const char *setting, *red, *blue;
        int target;
    } CASES[] = {{8, ROUND_BLUE("scrub"), "", "hidden: true", 2},
                 {8.2, ROUND_BLUE("scrub"), "", "hidden: true", 0},
                 {8, ROUND_BLUE("scrub"), "", "hidden: true, concealment: 3", 1},
                 {8, ROUND_BLUE("scrub"), "initiative: 9", "hidden: true, concealment: 0", 5},
                 {8, ROUND_BLUE("scrub") ", night: true", "", "hidden: true", 0}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = apart(CASES[index].centres, CASES[index].setting, CASES[index].red, CASES[index].blue);
        assert_false(is_seen(rig));
        assert_case(index, rig_count(rig, F62_SEARCH, "Red") ? target_of(rig, F62_SEARCH, "Red") : 0,
                    CASES[index].target);
    }
}

TEST(f62_only_the_finder_sees_what_it_has_found)
{
    g_autoptr(Rig) rig =
        arena(ROUND_BLUE("scrub"), "{name: Red, at: [50, 20], weapon: {}}, {name: Other, at: [45, 15], weapon: {}}",
              "{name: Blue, at: [50, 27], hidden: true}");
    rig_load_dice(rig, F62_SEARCH, NULL, PASS);
    assert_int_equal(refusal_at(rig, PROMPT_SHOOTING, shot(rig)), NO_NOTE);
    assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_SHOOT, "Other", "Blue")), F60_NOT_SEEN);
}

TEST(f63_a_blunderer_strikes_last_unless_the_enemy_has_its_back_turned)
{
    g_autoptr(Rig) rig = apart(7, ROUND_BLUE("scrub"), "initiative: 9", "hidden: true");
    inches_toward(rig, 50, 28, PACE_RUN);
    next_turn(rig, RED);
    assert_true(strikes_before(rig, "Blue", "Red", 0));
    assert_true(strikes_before(rig, "Red", "Blue", 1));

    g_autoptr(Rig) behind = apart(7, ROUND_BLUE("scrub"), "", "hidden: true, facing: 0");
    inches_toward(behind, 50, 28, PACE_RUN);
    rig_until(behind, BLUE, PROMPT_CHARGES);
    assert_int_equal(rig_count(behind, F63_STRIKES_LAST, NULL), 0);
    assert_int_equal(rig_count(behind, F30_TO_HIT, "Red"), 1);
}

TEST(f63_an_enemy_that_was_running_does_not_strike_back_at_a_blunderer)
{
    for (Pace pace = PACE_MARCH; pace <= PACE_RUN; pace++) {
        g_autoptr(Rig) rig = apart(11, "night: true", "initiative: 1", "initiative: 2");
        give(rig, PROMPT_MOVES, move_to(rig, "Blue", 50, 27, pace));
        inches_toward(rig, 50, 28, PACE_RUN);
        rig_until(rig, BLUE, PROMPT_CHARGES);
        assert_int_equal(rig_count(rig, F30_TO_HIT, "Red"), 1);
        assert_int_equal(rig_count(rig, F30_TO_HIT, "Blue"), pace == PACE_MARCH);
        assert_int_equal(rig_count(rig, F63_STRIKES_LAST, "Red"), pace == PACE_MARCH);
    }
}

#define WOOD "terrain: [{kind: forest, area: [[30, 22], [70, 22], [70, 50], [30, 50]]}]"

TEST(f62_a_search_reaches_twice_initiative_however_deep_the_forest)
{
    g_autoptr(Rig) near = apart(11.9, WOOD, "initiative: 5", "hidden: true");
    g_autoptr(Rig) far = apart(12.1, WOOD, "initiative: 5", "hidden: true");
    rig_until(near, RED, PROMPT_CHARGES);
    rig_until(far, RED, PROMPT_CHARGES);
    assert_int_equal(target_of(near, F62_SEARCH, "Red"), 3);
    assert_int_equal(rig_count(far, F62_SEARCH, "Red"), 0);
}

TEST(f62_what_is_found_deep_in_a_forest_can_be_charged_and_is_lost_again_by_going_away)
{
    g_autoptr(Rig) rig = apart(7, WOOD, "", "hidden: true");
    rig_load_dice(rig, F62_SEARCH, NULL, PASS);
    fight(rig, 0, 0);
    assert_int_equal(rig_count(rig, F32_CHARGED, "Red"), 1);

    g_autoptr(Rig) left = apart(7, WOOD, "facing: 180", "hidden: true");
    rig_load_dice(left, F62_SEARCH, NULL, PASS);
    assert_true(is_seen(left));
    give(left, PROMPT_MOVES, move_to(left, "Red", 50, 10, PACE_RUN));
    assert_false(is_seen(left));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(f60_sight_is_72_by_day_and_goes_by_initiative_at_night),
        cmocka_unit_test(f60_a_unit_cannot_shoot_what_only_its_friend_sees),
        cmocka_unit_test(f61_who_can_hide_where),
        cmocka_unit_test(f61_a_unit_hides_in_play_only_in_cover_and_unwatched),
        cmocka_unit_test(f62_any_action_reveals_a_hidden_unit),
        cmocka_unit_test(f62_the_search_is_initiative_less_concealment_within_twice_initiative),
        cmocka_unit_test(f62_only_the_finder_sees_what_it_has_found),
        cmocka_unit_test(f63_a_blunderer_strikes_last_unless_the_enemy_has_its_back_turned),
        cmocka_unit_test(f63_an_enemy_that_was_running_does_not_strike_back_at_a_blunderer),
        cmocka_unit_test(f62_a_search_reaches_twice_initiative_however_deep_the_forest),
        cmocka_unit_test(f62_what_is_found_deep_in_a_forest_can_be_charged_and_is_lost_again_by_going_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
