/* The tuning of the fighting rules, within loose bounds. bench/history.c prints the rates themselves. */
#include "support/history.h"
#include "support/testing.h"

enum { TRIALS = 200 };

#define KNIGHTS "arm: knights, models: 12"

TEST(guards_stand_where_militia_run)
{
    assert_true(try_encounters("grade: regular", "grade: militia", false, TRIALS).defender_runs > 0.75);
    assert_true(try_encounters("grade: regular", "grade: guard", false, TRIALS).defender_runs < 0.1);
}

TEST(knights_ride_down_loose_foot_and_fail_at_fieldworks)
{
    Encounters in_the_open = try_encounters(KNIGHTS, "weight: light", false, TRIALS);
    assert_true(in_the_open.defender_yields > 0.9);
    assert_true(in_the_open.defender_runs > 0.3);
    assert_true(try_encounters(KNIGHTS, "weight: heavy", true, TRIALS).attacker_yields > 0.75);
}

TEST(most_battles_end_by_collapse)
{
    static const char *const EXAMPLES[] = {"wagon-fort", "border-raid"};
    for (int index = 0; index < COUNT_OF(EXAMPLES); index++) {
        Endings endings = try_battles(EXAMPLES[index], TRIALS);
        assert_true(endings.collapse > 0.5);
        assert_true(endings.last_death < 0.1);
        assert_true(endings.routed > 0.3);
        assert_int_equal(endings.sudden_routs, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(guards_stand_where_militia_run),
        cmocka_unit_test(knights_ride_down_loose_foot_and_fail_at_fieldworks),
        cmocka_unit_test(most_battles_end_by_collapse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
