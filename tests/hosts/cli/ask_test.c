#include "support/program.h"

#include "engine/questions/question.h"

static const char PANIC[] = "ask fantasy.panic unit.morale=8";

TEST(dots_nest_commas_list_and_a_bare_name_is_true)
{
    g_autoptr(json_t) json = hetman_json("ask medieval.composure Grade=Recruit support=camp,rite surrounded");
    assert_near(number_at(json, "outcomes.surrenders"), 0.5, 1e-12);
    g_autoptr(json_t) nested = hetman_json("%s", PANIC);
    assert_near(number_at(nested, "outcomes.holds"), 26.0 / 36, 1e-12);
}

TEST(bad_facts_are_named)
{
    assert_refused("Did you mean 'morale'?", "ask fantasy.panic unit.moral=8");
    assert_refused("'unit.morale' cannot be 'high'", "ask fantasy.panic unit.morale=high");
    assert_refused("given twice", "%s unit.morale=9", PANIC);
    assert_refused("fantasy.panic", "ask fantasy.panik");
    assert_refused("Name a question", "ask --roll");
    assert_refused("'tens' cannot be 'triple'", "ask pool.clash --rule tens=triple");
}

TEST(the_command_line_overrides_a_facts_file)
{
    const char *file = scratch_file("facts.yaml", "grade: militia\nsupport: [camp]\n");
    g_autoptr(json_t) plain = hetman_json("ask medieval.enthusiasm --facts %s", file);
    g_autoptr(json_t) changed = hetman_json("ask medieval.enthusiasm --facts %s grade=regular", file);
    assert_int_equal(number_at(plain, "values.target"), 5);
    assert_int_equal(number_at(changed, "values.target"), 3);
    assert_refused("Keys and values", "ask medieval.enthusiasm --facts %s", scratch_file("empty.yaml", ""));
    assert_refused("slip.yaml:2:", "ask medieval.enthusiasm --facts %s",
                   scratch_file("slip.yaml", "arm: foot\ngrad: guard\n"));
}

TEST(table_dice_settle_the_question)
{
    g_autoptr(json_t) holds = hetman_json("%s --dice 4,4", PANIC);
    g_autoptr(json_t) flees = hetman_json("%s --dice 4+5", PANIC);
    assert_string_equal(string_at(holds, "result"), "holds");
    assert_string_equal(string_at(flees, "result"), "flees");
    assert_refused("A D6 cannot show 7", "%s --dice 7,1", PANIC);
    assert_refused("Too few dice", "%s --dice 3", PANIC);
    assert_refused("Too many dice", "%s --dice 3,3,3", PANIC);
    assert_refused("--roll", "%s --dice 3,3 --roll", PANIC);
}

TEST(a_rolled_check_is_told_once)
{
    g_auto(Run) run = hetman("%s --dice 4,4", PANIC);
    const char *need = strstr(run.out, "8 or less");
    assert_non_null(need);
    assert_lacks(need + 1, "8 or less");
}

TEST(names_and_the_largest_seed_survive_in_json)
{
    g_autoptr(json_t) json = hetman_json("ask medieval.enthusiasm 'unit.name=\"Żubr\\\"' --seed 9007199254740991");
    assert_contains(string_at(json, "story.0.text"), "for \"Żubr\\\" to");
    assert_int_equal(json_integer_value(json_at(json, "seed")), 9007199254740991);
}

TEST(a_printed_seed_repeats_the_roll)
{
    g_autoptr(json_t) first = hetman_json("ask fantasy.melee --roll");
    g_autoptr(json_t) again = hetman_json("ask fantasy.melee --seed %.0f", number_at(first, "seed"));
    assert_true(json_equal(first, again));
}

TEST(a_batch_answers_every_line_and_goes_on_after_an_error)
{
    g_auto(Run) run =
        hetman_fed("{\"ask\": \"medieval.enthusiasm\", \"dice\": [3]}\n"
                   "not json\n\n"
                   "{\"ask\": \"medieval.order\", \"facts\": {\"distance\": 60}, \"rules\": {\"voice_range\": 60}}\n",
                   "ask --batch");
    g_auto(GStrv) lines = g_strsplit(run.out, "\n", -1);
    assert_int_equal(run.status, 2);
    assert_int_equal(g_strv_length(lines), 4);
    assert_contains(lines[0], "\"result\":\"carried_away\"");
    assert_contains(lines[1], "\"error\"");
    assert_contains(lines[2], "\"now\":1");
    assert_refused("--batch", "ask --batch fantasy.panic");
}

TEST(every_question_is_listed_with_help_and_an_example_that_runs)
{
    g_auto(Run) list = hetman("ask");
    for (int index = 0; question_at(index); index++) {
        const Question *question = question_at(index);
        g_auto(Run) help = hetman("ask %s --help", question->name);
        g_auto(Run) example = hetman("ask %s %s --spread --seed 1", question->name, question->example);
        assert_contains(list.out, question->name);
        assert_contains(help.out, question->example);
        assert_int_equal(example.status, 0);
        assert_contains(example.out, "Result: ");
        assert_lacks(example.out, "{");
    }
}

TEST(spreads_are_drawn_on_request_and_always_in_json)
{
    const char *ask = "ask medieval.active_defence models=2 shooters";
    g_auto(Run) plain = hetman("%s", ask);
    g_auto(Run) charted = hetman("%s --spread", ask);
    g_autoptr(json_t) json = hetman_json("%s", ask);
    assert_lacks(plain.out, "█");
    assert_contains(charted.out, "  0 ████████████ 25%\n  1 ████████████████████████ 50%\n");
    assert_int_equal(number_at(json, "spreads.figures.first"), 0);
    assert_near(number_at(json, "spreads.figures.chances.2"), 0.25, 1e-12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dots_nest_commas_list_and_a_bare_name_is_true),
        cmocka_unit_test(bad_facts_are_named),
        cmocka_unit_test(the_command_line_overrides_a_facts_file),
        cmocka_unit_test(table_dice_settle_the_question),
        cmocka_unit_test(a_rolled_check_is_told_once),
        cmocka_unit_test(names_and_the_largest_seed_survive_in_json),
        cmocka_unit_test(a_printed_seed_repeats_the_roll),
        cmocka_unit_test(a_batch_answers_every_line_and_goes_on_after_an_error),
        cmocka_unit_test(every_question_is_listed_with_help_and_an_example_that_runs),
        cmocka_unit_test(spreads_are_drawn_on_request_and_always_in_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
