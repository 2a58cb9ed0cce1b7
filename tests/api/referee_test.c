/* The call behind the browser's forms. */
#include "support/testing.h"

#include <hetman/ask.h>
#include <hetman/referee.h>

/* Single quotes stand for double. */
static char *call(const char *name, const char *request, bool expect_refusal)
{
    g_autofree char *json = g_strdelimit(g_strdup(request), "'", '"');
    bool refused = false;
    char *reply = hm_referee_call(name, json, strlen(json), &refused);
    if (refused != expect_refusal)
        fail_msg("%s", reply);
    json_decref(parse_json(reply));
    return g_strdelimit(reply, "\"", '\'');
}

static void assert_reply(const char *name, const char *request, const char *part)
{
    g_autofree char *reply = call(name, request, g_str_has_prefix(part, "{'error'"));
    assert_contains(reply, part);
}

static json_t *parsed(char *text)
{
    json_t *json = parse_json(text);
    hm_free(text);
    return json;
}

TEST(every_example_is_answered_as_a_batch_answers_it)
{
    g_autoptr(json_t) catalogue = parsed(hm_referee_catalogue());
    json_t *questions = json_object_get(catalogue, "questions");
    assert_true(json_array_size(questions) > 15);
    for (size_t index = 0; index < json_array_size(questions); index++) {
        json_t *question = json_array_get(questions, index);
        g_autofree char *request = json_finish(json_pack("{sOsOsi}", "ask", json_object_get(question, "name"), "facts",
                                                         json_object_get(question, "example"), "seed", 7));
        g_autoptr(json_t) called = parsed(hm_referee_call("ask", request, strlen(request), NULL));
        g_autoptr(json_t) batched = parsed(hm_ask_json(request, strlen(request), NULL));
        assert_non_null(json_object_get(called, "result"));
        json_object_del(called, "why"); /* a batch itemises each check */
        json_object_del(batched, "why");
        assert_true(json_equal(called, batched));
    }
}

static const char MORALE[] =
    "{'ask': 'company.morale', 'facts': {'platoons': ['destroyed']}, 'rules': {'confident': 6}}";

TEST(house_rules_and_a_tables_dice_are_heeded)
{
    assert_reply("ask", MORALE, "'target':6");
    assert_reply("ask", "{'ask': 'fantasy.rally', 'dice': [1, 1]}", "'result':'rallies'");
    assert_reply("ask", "{'ask': 'fantasy.rally', 'dice': [1, 7]}", "{'error':'A D6 cannot show 7");
    assert_reply("ask", "{'ask': 'fantasy.rally', 'dice': [1, 1, 1]}", "{'error':'Too many");
}

TEST(a_refusal_says_what_a_form_needs)
{
    assert_reply("ask", "{'ask': 'fantasy.rally', 'facts': {'unit': {'moral': 3}}}",
                 "{'error':'Unknown key 'unit.moral'. Did you mean 'morale'?','at':['unit','moral']}");
    g_autofree char *short_of_dice = call("ask", "{'ask': 'fantasy.rally', 'dice': []}", true);
    assert_contains(short_of_dice, "'needs':{'count':2,'sides':6,");
    assert_reply("ask", "{'ask': 'fantasy.rally', 'seed': -1}",
                 "{'error':''seed' must be a whole number below 2^53.'}");
    assert_reply("deal", "{}", "{'error':'The referee has no such call.'}");
    assert_reply("ask", "{", "{'error':'This is not valid JSON");
    assert_reply("ask", "[]", "{'error'");
}

TEST(a_long_value_is_quoted_as_valid_text)
{
    g_autoptr(GString) name = g_string_new("x");
    for (int count = 0; count < NAME_SIZE; count++) {
        g_string_append(name, "€");
        g_autofree char *request =
            g_strdup_printf("{'ask': 'fantasy.rally', 'facts': {'unit': {'models': '%s'}}}", name->str);
        assert_reply("ask", request, "{'error'");
    }
}

TEST(work_past_a_limit_is_refused)
{
    g_autofree char *vast = g_strnfill((1 << 20) + 1, ' ');
    assert_reply("ask", vast, "{'error':'A request is longer than 1 MiB");
    assert_reply("ask", "{'ask': 'fantasy.melee', 'facts': {'unit': {'models': 1000000}}}", "{'error'");
}

static void *ask_often(void *expected)
{
    bool same = true;
    for (int count = 0; count < 50; count++) {
        g_autofree char *reply = call("ask", MORALE, false);
        same = same && g_str_equal(reply, expected);
    }
    return same ? expected : NULL;
}

TEST(threads_do_not_disturb_each_other)
{
    g_autofree char *expected = call("ask", MORALE, false);
    GThread *threads[4];
    for (int index = 0; index < COUNT_OF(threads); index++)
        threads[index] = g_thread_new("caller", ask_often, expected);
    for (int index = 0; index < COUNT_OF(threads); index++)
        assert_non_null(g_thread_join(threads[index]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_is_answered_as_a_batch_answers_it),
        cmocka_unit_test(house_rules_and_a_tables_dice_are_heeded),
        cmocka_unit_test(a_refusal_says_what_a_form_needs),
        cmocka_unit_test(a_long_value_is_quoted_as_valid_text),
        cmocka_unit_test(work_past_a_limit_is_refused),
        cmocka_unit_test(threads_do_not_disturb_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
