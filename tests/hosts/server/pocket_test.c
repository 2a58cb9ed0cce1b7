/* The route that makes saved games of those that 0.2.0 kept in a browser. */
#include "support/desk.h"

#include <string.h>

static json_t *old_export(void)
{
    return json_load_file("tests/fixtures/pocket/games-0.2.0.json", 0, NULL);
}

/* `except` is a key, or NULL. */
static const Answer *inherit(const json_t *export, const char *salt, const char *except)
{
    g_autofree char *text = json_dumps(export, 0);
    g_autoptr(json_t) request = json_pack("{ss ss* s[s*]}", "export", text, "salt", salt, "except", except);
    g_autofree char *body = json_dumps(request, 0);
    return send_body("POST", "/api/games/inherit", body, strlen(body));
}

#define inherited(...) json_at(granted_at(inherit(__VA_ARGS__), __FILE__, __LINE__), "games")

static size_t count_games(void)
{
    desk_show_key(server_host_key(desk.server));
    return json_array_size(json_at(granted("GET /api/home"), "games"));
}

TEST(a_game_is_made_once_and_keeps_what_is_played)
{
    g_autoptr(json_t) export = old_export();
    assert_int_equal(count_games(), 0);
    const json_t *first = inherited(export, NULL, NULL);
    assert_true(json_is_true(json_at(first, "3.new")));
    const char *token = string_at(first, "0.seats.first");
    moved(token, "table/next", "");
    int revision = revision_at(token);

    const json_t *again = inherited(export, NULL, NULL);
    assert_true(json_is_false(json_at(again, "0.new")));
    assert_string_equal(string_at(again, "0.seats.first"), token);
    assert_int_equal(revision_at(token), revision);
    assert_int_equal(count_games(), 4);

    json_object_set_new(json_at(export, "companies.0"), "name", json_string("Guards"));
    const json_t *changed = inherited(export, NULL, string_at(first, "0.key"));
    assert_int_equal(json_array_size(changed), 3);
    assert_string_equal(string_at(changed, "1.name"), "Guards");
    assert_int_equal(count_games(), 5);
}

TEST(guests_whose_games_are_alike_have_their_own)
{
    g_autoptr(json_t) export = old_export();
    const char *one = string_at(inherited(export, "one", NULL), "0.seats.umpire");
    assert_string_not_equal(string_at(inherited(export, "other", NULL), "0.seats.umpire"), one);
    assert_string_equal(string_at(inherited(export, "one", NULL), "0.seats.umpire"), one);
    assert_denied_at(inherit(export, NULL, NULL), 400, "needs 'salt'", __FILE__, __LINE__);
    desk.caller.local = false;
    assert_denied_at(inherit(export, "one", NULL), 403, "invitation", __FILE__, __LINE__);
}

TEST(a_damaged_game_holds_up_no_other)
{
    g_autoptr(json_t) export = old_export();
    json_object_set_new(json_at(export, "clash"), "log", json_string("torn"));
    const json_t *games = inherited(export, "one", NULL);
    assert_contains(string_at(games, "1.error"), "Clashes cannot be opened. 'clash.log': It must be a list.");
    assert_int_equal(count_games(), 3);
}

TEST(a_full_folder_refuses_the_call_and_it_can_be_made_again)
{
    g_autoptr(json_t) export = old_export();
    Limits limits = USUAL_LIMITS;
    limits.files = 2;
    desk_restart(false, limits);
    assert_denied_at(inherit(export, "one", NULL), 429, "too many", __FILE__, __LINE__);
    desk_restart(false, USUAL_LIMITS);
    assert_int_equal(json_array_size(inherited(export, "one", NULL)), 4);
    assert_int_equal(count_games(), 4);
}

TEST(an_upload_of_the_export_says_where_it_goes)
{
    assert_denied(400, "Restore it as a backup", "POST /api/games/upload {'format': 'hetman-pocket', 'version': 1}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desk_test(a_game_is_made_once_and_keeps_what_is_played),
        desk_test(guests_whose_games_are_alike_have_their_own),
        desk_test(a_damaged_game_holds_up_no_other),
        desk_test(a_full_folder_refuses_the_call_and_it_can_be_made_again),
        desk_test(an_upload_of_the_export_says_where_it_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
