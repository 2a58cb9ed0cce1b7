#include "support/desk.h"

#define OWN \
    "'{name: Levy, entries: [{name: Mob, models: 10..30, options: [{name: Mail, save: 5}, {name: Plate, save: 4}]}]}'"

TEST(anyone_may_read_the_bundled_lists)
{
    assert_string_equal(string_at(granted("GET /api/lists?lang=pl"), "lists.12.name"), "Polacy");
    assert_contains(string_at(granted("GET /api/lists/poles"), "text"), "entries:");
    assert_denied(404, "no army list", "GET /api/lists/gauls");
}

TEST(an_illegal_army_is_reviewed_and_not_refused)
{
    json_t *review =
        granted("POST /api/lists/review {'list': 'rus', 'points': 5000, 'picks': [{'entry': 'boyars', 'models': 99}]}");
    assert_contains(string_at(review, "problems.0"), "needs a general");
    assert_int_equal(number_at(review, "entries.2.taken"), 1);
    assert_int_equal(number_at(review, "points"), number_at(review, "picks.0.points"));
    assert_int_equal(number_at(granted("POST /api/lists/review {'list': 'rus'}"), "points"), 0);
}

TEST(an_option_costs_what_it_adds)
{
    json_t *plain = granted("POST /api/lists/review {'text': " OWN ", 'picks': [{'entry': 'mob', 'models': 25}]}");
    json_t *armed = granted("POST /api/lists/review {'text': " OWN ", 'picks': [{'entry': 'mob', 'models': 25,"
                            " 'options': ['plate']}]}");
    assert_true(number_at(armed, "points") > number_at(plain, "points"));
    assert_int_equal(number_at(armed, "points"),
                     number_at(plain, "points") + number_at(plain, "picks.0.option_points.plate"));
    assert_string_equal(string_at(plain, "entries.0.options.0.excludes.0"), "plate");
}

TEST(a_filled_army_opens_again_with_its_picks)
{
    json_t *filled = granted("POST /api/lists/fill {'text': " OWN ", 'points': 600, 'seed': 4, 'name': 'Mine',"
                             " 'picks': [{'entry': 'mob', 'name': 'First', 'options': ['mail']}]}");
    assert_string_equal(string_at(filled, "army.units.0.name"), "First");
    g_autoptr(json_t) request = json_pack("{sO}", "army", json_at(filled, "text"));
    g_autofree char *body = json_dumps(request, 0);
    const json_t *opened = send_body("POST", "/api/lists/check", body, strlen(body))->json;
    assert_true(json_equal(json_at(opened, "army"), json_at(filled, "army")));
    assert_int_equal(json_array_size(json_at(opened, "problems")), 0);
}

TEST(a_request_names_no_file_and_no_stranger)
{
    assert_denied(400, "no army list", "POST /api/lists/review {'list': 'tests/fuzz/seeds/army_list/fen.yaml'}");
    assert_denied(400, "no army list",
                  "POST /api/lists/check {'army': '{list: tests/fuzz/seeds/army_list/fen.yaml, units: [{}]}'}");
    assert_denied(400, "either 'list' or 'text'", "POST /api/lists/fill {}");
    assert_denied(400, "list:1:25: Unknown key 'nam'",
                  "POST /api/lists/review {'text': '{name: Levy, entries: [{nam: A}]}'}");
    assert_denied(400, "no entry 'orcs'", "POST /api/lists/review {'list': 'rus', 'picks': [{'entry': 'orcs'}]}");
    assert_denied(400, "cannot go with",
                  "POST /api/lists/review {'text': " OWN
                  ", 'picks': [{'entry': 'mob', 'options': ['mail', 'plate']}]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desk_test(anyone_may_read_the_bundled_lists),
        desk_test(an_illegal_army_is_reviewed_and_not_refused),
        desk_test(an_option_costs_what_it_adds),
        desk_test(a_filled_army_opens_again_with_its_picks),
        desk_test(a_request_names_no_file_and_no_stranger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
