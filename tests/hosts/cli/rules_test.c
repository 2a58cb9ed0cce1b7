#include "support/program.h"

#include "formats/rulebook.h"

TEST(every_rulebook_is_listed_credited_and_has_words_for_each_rule)
{
    g_auto(Run) list = hetman("rules");
    for (int index = 0; rulebook_at(index); index++) {
        const char *name = rulebook_at(index)->name;
        g_autoptr(json_t) book = hetman_json("rules %s", name);
        assert_contains(list.out, name);
        assert_true(strlen(string_at(book, "credit")) > 0);
        assert_non_null(json_at(book, "rules.0"));
        size_t at = 0;
        json_t *rule = NULL;
        json_array_foreach (json_at(book, "rules"), at, rule)
            assert_true(json_is_string(json_at(rule, "source")) || json_is_string(json_at(rule, "ruling")));
    }
}

TEST(a_rule_keeps_source_and_ruling_apart_and_shows_its_numbers)
{
    g_auto(Run) run = hetman("rules m21");
    assert_contains(run.out, "From the source:");
    assert_contains(run.out, "Our ruling:");
    assert_contains(run.out, "voice_range: 50");
    assert_lacks(run.out, "rite_cycles");
}

TEST(a_house_rule_changes_only_what_it_names)
{
    g_autoptr(json_t) book = hetman_json("rules medieval --rule grades.guard.test=3");
    assert_int_equal(number_at(book, "settings.grades.guard.test"), 3);
    assert_int_equal(number_at(book, "settings.grades.guard.out_of"), 3);
    assert_int_equal(number_at(book, "settings.grades.militia.test"), 6);
}

TEST(a_rulebook_prints_as_markdown)
{
    g_auto(Run) run = hetman("rules pool --markdown");
    assert_contains(run.out, "| **P7** Wear |");
    assert_refused("--markdown", "rules --markdown");
}

TEST(unknown_names_are_refused)
{
    assert_refused("medieval", "rules medeival");
    assert_refused("P99", "rules P99");
    assert_refused("Did you mean 'tens'?", "rules pool --rule ten=double");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rulebook_is_listed_credited_and_has_words_for_each_rule),
        cmocka_unit_test(a_rule_keeps_source_and_ruling_apart_and_shows_its_numbers),
        cmocka_unit_test(a_house_rule_changes_only_what_it_names),
        cmocka_unit_test(a_rulebook_prints_as_markdown),
        cmocka_unit_test(unknown_names_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
