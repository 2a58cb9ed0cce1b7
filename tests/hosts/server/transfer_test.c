/* Games and campaigns as files that leave the folder and come back. */
#include "support/desk.h"

#include <string.h>

static json_t *listed(const char *kind)
{
    desk_show_key(server_host_key(desk.server));
    return json_at(granted("GET /api/home"), kind);
}

G_GNUC_PRINTF(1, 2) static GBytes *fetched(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *target = g_strdup_vprintf(format, values);
    va_end(values);
    HttpRequest request = desk.caller;
    request.method = "GET";
    request.target = target;
    g_auto(HttpReply) reply = server_answer(desk.server, &request);
    assert_int_equal(reply.status, 200);
    return g_steal_pointer(&reply.body);
}

static const Answer *sent(const char *target, GBytes *file)
{
    return send_body("POST", target, g_bytes_get_data(file, NULL), g_bytes_get_size(file));
}

static const Answer *restore(const char *name, GBytes *file)
{
    g_autofree char *target = g_strconcat("/api/files?name=", name, NULL);
    desk_show_key(server_host_key(desk.server));
    return sent(target, file);
}

static bool is_added(const char *name, GBytes *file)
{
    const json_t *added = json_at(granted_at(restore(name, file), __FILE__, __LINE__), "added");
    return json_is_true(added);
}

TEST(only_a_keeper_takes_the_whole_game_away)
{
    const json_t *two = start_game("'example': 'night-ambush'");
    assert_denied(403, "Only the umpire", "GET /api/seats/%s/file", string_at(two, "first"));
    assert_denied(403, "Only the umpire", "GET /api/seats/%s/export/whole", string_at(two, "first"));
    assert_denied(403, "Only the host", "GET /api/files/%.12s", string_at(two, "first"));
    assert_denied(403, "Only the host", "POST /api/files?name=a.game");

    const char *solo = string_at(start_game("'example': 'night-ambush', 'players': ['human', 'cards']"), "first");
    const json_t *position = json_at(moved(solo, "delegate", ""), "scene.position");
    g_autoptr(GBytes) file = fetched("/api/seats/%s/file", solo);
    g_autoptr(GBytes) export = fetched("/api/seats/%s/export/whole", solo);
    for (GBytes **each = (GBytes *[]){file, export, NULL}; *each; each++) {
        const char *copy = string_at(sent("/api/games/upload", *each)->json, "seats.first");
        assert_true(json_equal(json_at(granted("GET /api/seats/%s", copy), "position"), position));
    }
    assert_denied_at(sent("/api/campaigns/upload", file), 400, "upload: This is a saved game", __FILE__, __LINE__);
}

TEST(a_restored_game_neither_replaces_nor_doubles)
{
    const char *umpire = string_at(start_game("'example': 'border-skirmish'"), "umpire");
    const char *name = string_at(listed("games"), "0.file");
    g_autoptr(GBytes) early = fetched("/api/files/%.12s", umpire);
    assert_string_equal(string_at(restore(name, early)->json, "seats.umpire"), umpire);
    moved(umpire, "umpire", "'commands': 'say Rain.'");
    g_autoptr(GBytes) late = fetched("/api/files/%.12s", umpire);
    assert_false(is_added(name, early));
    assert_int_equal(json_array_size(listed("games")), 1);

    moved(umpire, "undo", "");
    moved(umpire, "umpire", "'commands': 'say Snow.'");
    const char *beside = string_at(restore(name, late)->json, "seats.umpire");
    assert_contains(call_route("GET /api/seats/%s", beside)->text, "Rain.");
    assert_contains(call_route("GET /api/seats/%s", umpire)->text, "Snow.");
    assert_false(is_added(name, late));
    assert_int_equal(json_array_size(listed("games")), 2);

    granted("DELETE /api/files/%.12s", umpire);
    granted("DELETE /api/files/%.12s", beside);
    assert_string_equal(string_at(restore(name, early)->json, "seats.umpire"), umpire);
    assert_true(is_added(name, late));
}

TEST(a_game_that_was_opened_by_itself_is_not_restored_again)
{
    const char *umpire = string_at(start_game("'example': 'border-skirmish'"), "umpire");
    const char *name = string_at(listed("games"), "0.file");
    g_autoptr(GBytes) file = fetched("/api/files/%.12s", umpire);
    granted("DELETE /api/files/%.12s", umpire);
    const char *opened = string_at(sent("/api/games/upload", file)->json, "seats.umpire");
    moved(opened, "umpire", "'commands': 'say Rain.'");
    assert_string_equal(string_at(restore(name, file)->json, "seats.umpire"), opened);
    assert_int_equal(json_array_size(listed("games")), 1);
}

static const json_t *undone(const char *umpire)
{
    moved(umpire, "undo", "");
    return granted("GET /api/seats/%s", umpire);
}

TEST(a_game_that_comes_in_is_undone_as_its_original_is)
{
    enum { MOVES = 4 };
    for (const char **source =
             (const char *[]){"'example': 'night-ambush'", "'example': 'border-skirmish', 'own_dice': true", NULL};
         *source; source++) {
        g_autofree char *request = g_strconcat(*source, ", 'seed': 1, 'players': ['human', 'cards']", NULL);
        const json_t *seats = start_game(request);
        const char *umpire = string_at(seats, "umpire");
        for (int move = 0; move < MOVES; move++) {
            bool is_rolling = g_str_equal(string_at(granted("GET /api/seats/%s", umpire), "waiting.for"), "dice");
            moved(string_at(seats, "first"), is_rolling ? "dice" : "delegate", is_rolling ? "'roll': true" : "");
        }
        g_autoptr(GBytes) file = fetched("/api/seats/%s/file", umpire);
        const char *copy = string_at(sent("/api/games/upload", file)->json, "seats.umpire");
        for (int move = 0; move < MOVES; move++)
            assert_true(json_equal(undone(copy), undone(umpire)));
    }
}

TEST(an_order_that_is_not_yet_in_the_log_makes_another_version)
{
    const char *umpire = string_at(start_game("'example': 'border-skirmish'"), "umpire");
    g_autoptr(GBytes) before = fetched("/api/seats/%s/file", umpire);
    moved(umpire, "orders", "'orders': 'Billmen: never pursue'");
    g_autoptr(GBytes) after = fetched("/api/seats/%s/file", umpire);
    assert_true(is_added("club.game", before));
    assert_true(is_added("club.game", after));
}

TEST(a_campaign_goes_and_comes_back)
{
    const char *token = string_at(granted("POST /api/campaigns {'example': 'border-skirmish'}"), "token");
    g_autoptr(GBytes) fresh = fetched("/api/campaigns/%s/file", token);
    assert_denied(404, "no campaign", "GET /api/campaigns/%.12s/file", token);
    granted("POST /api/campaigns/%s/decree {'revision': %.0f, 'decree': 'losses', 'unit': 'Billmen', 'models': 3}",
            token, number_at(granted("GET /api/campaigns/%s", token), "revision"));
    g_autoptr(GBytes) worn = fetched("/api/campaigns/%s/file", token);
    assert_string_equal(string_at(restore(string_at(listed("campaigns"), "0.file"), fresh)->json, "token"), token);
    assert_true(is_added("another.campaign", fresh));
    assert_true(is_added("another.campaign", worn));

    const char *copy = string_at(sent("/api/campaigns/upload", worn)->json, "token");
    assert_string_not_equal(copy, token);
    assert_false(is_added("third.campaign", worn));
    assert_int_equal(number_at(granted("GET /api/campaigns/%s", copy), "show.sides.0.units.0.models"), 17);
    assert_denied_at(sent("/api/games/upload", worn), 400, "This is a campaign", __FILE__, __LINE__);
}

TEST(a_file_of_any_release_is_restored_once)
{
    g_autoptr(GDir) fixtures = g_dir_open("tests/fixtures/games", 0, NULL);
    int count = 0;
    for (const char *name = NULL; (name = g_dir_read_name(fixtures));) {
        if (!g_str_has_suffix(name, ".game") && !g_str_has_suffix(name, ".campaign"))
            continue;
        g_autofree char *path = g_build_filename("tests/fixtures/games", name, NULL);
        g_autoptr(GMappedFile) mapped = g_mapped_file_new(path, false, NULL);
        g_autoptr(GBytes) file = g_mapped_file_get_bytes(mapped);
        assert_true(is_added(name, file));
        if (is_added(name, file))
            fail_msg("%s is doubled", name);
        /* As when the user put it in the folder himself. */
        g_file_set_contents(desk_path(name), g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file), NULL);
        if (is_added(name, file))
            fail_msg("%s is doubled beside its original", name);
        count++;
    }
    assert_true(count >= 18);
}

TEST(a_damaged_file_may_leave_but_not_come_in)
{
    g_file_set_contents(desk_path("torn.game"), "rubbish", -1, NULL);
    g_autoptr(GBytes) torn = fetched("/api/files/%s", string_at(listed("games"), "0.id"));
    assert_true(g_bytes_get_size(torn) == 7 && memcmp(g_bytes_get_data(torn, NULL), "rubbish", 7) == 0);
    assert_denied_at(restore("torn.campaign", torn), 400, "damaged", __FILE__, __LINE__);
    for (const char **name = (const char *[]){"", "secret", "../a.game", "a%0A.game", NULL}; *name; name++)
        assert_denied_at(restore(*name, torn), 400, "'name' must be", __FILE__, __LINE__);
    assert_int_equal(json_array_size(listed("games")) + json_array_size(listed("campaigns")), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desk_test(only_a_keeper_takes_the_whole_game_away),
        desk_test(a_restored_game_neither_replaces_nor_doubles),
        desk_test(a_game_that_was_opened_by_itself_is_not_restored_again),
        desk_test(a_game_that_comes_in_is_undone_as_its_original_is),
        desk_test(an_order_that_is_not_yet_in_the_log_makes_another_version),
        desk_test(a_campaign_goes_and_comes_back),
        desk_test(a_file_of_any_release_is_restored_once),
        desk_test(a_damaged_file_may_leave_but_not_come_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
