/* Who is let in, and what is refused before any route runs. */
#include "support/desk.h"

#include <hetman/language.h>
#include <sys/stat.h>

#define CHECK "POST /api/scenarios/check {'example': 'salt-gate'}"

TEST(only_our_own_names_are_served)
{
    const char *ours[] = {"localhost", "LOCALHOST:1", "127.0.0.1:8470", "[::1]:8470"};
    const char *others[] = {NULL,
                            "",
                            "evil.test",
                            "localhost.evil.test",
                            "127.0.0.1.evil.test:8470",
                            "evil.test@localhost",
                            "localhost/evil.test",
                            "localhost:port"};
    for (int lan = 0; lan <= 1; lan++) {
        desk_restart(lan, USUAL_LIMITS);
        for (size_t index = 0; index < G_N_ELEMENTS(ours); index++) {
            desk.caller.host = ours[index];
            granted("GET /api/qr?text=a");
        }
        for (size_t index = 0; index < G_N_ELEMENTS(others); index++) {
            desk.caller.host = others[index];
            assert_denied(403, "under that name", "GET /api/qr?text=a");
            assert_denied(403, "under that name", "GET /");
        }
        desk.caller.host = "192.0.2.7:8470";
        assert_int_equal(call_route("GET /api/qr?text=a")->status, lan ? 200 : 403);
    }
}

TEST(other_sites_may_link_to_the_page_but_not_call)
{
    desk.caller.origin = "http://localhost:8470";
    desk.caller.fetch_site = "same-origin";
    granted(CHECK);
    const char *origins[] = {"http://evil.test", "null", "http://localhost:8471", "http://localhost:84700"};
    for (size_t index = 0; index < G_N_ELEMENTS(origins); index++) {
        desk.caller.origin = origins[index];
        assert_denied(403, "Other sites", CHECK);
    }
    desk.caller.origin = NULL;
    desk.caller.fetch_site = "same-site";
    assert_denied(403, "Other sites", "GET /api/home");
    desk.caller.fetch_site = "cross-site";
    assert_denied(403, "Other sites", "GET /api/home");
    assert_int_not_equal(call_route("GET /")->status, 403);
}

TEST(a_stranger_on_the_network_needs_a_key_or_a_seat)
{
    const char *seat = string_at(start_game("'example': 'salt-gate'"), "first");
    desk.caller.local = false;
    desk_show_key(server_guest_key(desk.server));
    assert_denied(403, "invitation", CHECK);

    desk_restart(true, USUAL_LIMITS);
    granted(CHECK);
    assert_lacks(call_route("GET /api/home")->text, seat);
    assert_denied(403, "Only the host", "POST /api/games/upload");
    assert_denied(403, "Only the host", "POST /api/campaigns/upload");
    assert_denied(403, "Only the host", "DELETE /api/files/%s", seat);

    desk_show_key("0123456789abcdef0123456789abcdef");
    const char *routes[] = {"games",       "jobs",         "campaigns", "replay",
                            "report",      "referee/ask",  "import",    "scenarios/check",
                            "drafts/read", "drafts/check", "prices"};
    for (size_t index = 0; index < G_N_ELEMENTS(routes); index++)
        assert_denied(403, "invitation", "POST /api/%s {}", routes[index]);
    const Answer *home = call_route("GET /api/home");
    assert_true(json_is_false(json_at(home->json, "guest")));
    assert_lacks(home->text, server_guest_key(desk.server));
    granted("GET /api/seats/%s", seat);

    desk_show_key(server_host_key(desk.server));
    assert_contains(string_at(granted("GET /api/home"), "invitation"), server_guest_key(desk.server));
}

TEST(a_token_must_be_right_in_every_place)
{
    g_autofree char *token = g_strdup(string_at(start_game("'example': 'salt-gate'"), "umpire"));
    for (char *digit = token; *digit; digit++) {
        char right = *digit;
        *digit = right == '0' ? '1' : '0';
        assert_denied(404, "no game", "GET /api/seats/%s", token);
        *digit = right;
    }
    assert_denied(404, "no game", "GET /api/seats/%s0", token);
    assert_denied(404, "no game", "GET /api/seats/%.12s", token);
    assert_denied(404, "no campaign", "GET /api/campaigns/%s", token);
    granted("GET /api/seats/%s", token);
}

TEST(the_secret_is_private_and_lasts)
{
    g_autofree char *key = g_strdup(server_host_key(desk.server));
    struct stat status;
    assert_int_equal(stat(desk_path("secret"), &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    desk_restart(false, USUAL_LIMITS);
    assert_string_equal(server_host_key(desk.server), key);
    assert_string_not_equal(server_guest_key(desk.server), key);

    g_autoptr(GError) error = NULL;
    g_file_set_contents(desk_path("secret"), "", 0, NULL);
    assert_null(server_open(desk.folder, false, USUAL_LIMITS, &error));
    assert_contains(error->message, "damaged");
    remove(desk_path("secret"));
    desk_restart(false, USUAL_LIMITS);
    assert_string_not_equal(server_host_key(desk.server), key);
}

TEST(no_path_leads_to_a_file)
{
    const char *paths[] = {"/secret",      "/../secret",        "/report.html", "/api/examples/../rules/fantasy",
                           "/api/seats//", "/api/examples/%2e", "/api/home/",   "api/home"};
    for (size_t index = 0; index < G_N_ELEMENTS(paths); index++)
        assert_denied(404, "no such route", "GET %s", paths[index]);
    assert_denied(404, "no such route", "PUT /api/home");
    assert_denied(400, "no such example", "POST /api/games {'example': 'examples/salt-gate.yaml'}");
}

TEST(a_scenario_cannot_name_a_file)
{
    const char *army = scratch_file("army.yaml", "units: [{name: Spies, models: 10}]");
    const char *routes[] = {"games", "scenarios/check", "campaigns", "replay", "report", "jobs"};
    const char *sweep = "'kind': 'sweep', 'keys': ['turns=1,2'], 'battles': 1,";
    for (size_t index = 0; index < G_N_ELEMENTS(routes); index++)
        assert_denied(400, "cannot name files",
                      "POST /api/%s {%s 'scenario': "
                      "'{rules: fantasy, field: {width: 40, depth: 40}, sides: [{army: %s}, {army: %s}]}'}",
                      routes[index], g_str_equal(routes[index], "jobs") ? sweep : "", army, army);
    assert_lacks(
        call_route("POST /api/replay {'example': 'border-skirmish', 'settings': ['Reivers.army=%s']}", army)->text,
        "Spies");
}

TEST(bad_requests_are_told_why)
{
    assert_denied(400, "not JSON", "POST /api/games {'example'");
    assert_denied(400, "not JSON", "POST /api/games {'example': '\xff'}");
    assert_denied(400, "not JSON", "POST /api/games {'example': 'salt-gate\\u0000'}");
    assert_denied(400, "JSON object", "POST /api/games []");
    assert_denied(400, "either 'example' or 'scenario'", "POST /api/games");
    assert_denied(400, "'example' must be text", "POST /api/games {'example': 1}");
    assert_denied(400, "'seed' must be a whole number", "POST /api/games {'example': 'salt-gate', 'seed': -1}");
    assert_denied(400, "'own_dice' must be true", "POST /api/games {'example': 'salt-gate', 'own_dice': 1}");
    assert_denied(400, "list of texts", "POST /api/games {'example': 'salt-gate', 'house_rules': [1]}");
    assert_denied(400, "each of the two", "POST /api/games {'example': 'salt-gate', 'players': ['human']}");
    assert_denied(400, "no player 'x'", "POST /api/games {'example': 'salt-gate', 'players': ['human', 'x']}");
    assert_denied(
        400,
        "cannot have 'own-dice'. It may have: example, scenario, house_rules, players, wing_players, seed, own_dice.",
        "POST /api/games {'example': 'salt-gate', 'own-dice': true}");
    assert_denied(400, "Only a sweep", "POST /api/jobs {'kind': 'sim', 'battles': 1, 'keys': ['turns=1,2']}");
    assert_denied(400, "query", "GET /api/qr?text=%%ff");
    desk_show_key(server_host_key(desk.server));
    assert_int_equal(json_array_size(json_at(granted("GET /api/home"), "games")), 0);
}

static size_t limit_of(const char *target)
{
    HttpRequest request = desk.caller;
    request.method = "POST";
    request.target = target;
    return server_body_limit(desk.server, &request);
}

TEST(a_body_past_its_limit_is_not_read)
{
    assert_int_equal(limit_of("/api/seats/a/orders"), 256 << 10);
    assert_int_equal(limit_of("/api/games"), 8 << 20);
    assert_int_equal(limit_of("/api/games/upload"), 32 << 20);
    assert_denied_at(send_body("POST", "/api/games", NULL, (8 << 20) + 1), 413, "MiB", __FILE__, __LINE__);
    desk.caller.local = false;
    assert_int_equal(limit_of("/api/games/upload"), 256 << 10);
    assert_int_equal(limit_of("/api/campaigns/a/scenario"), 256 << 10);
}

TEST(each_request_has_its_own_language)
{
    desk.caller.language = "de, pl;q=0.8";
    granted("GET /api/qr?text=a");
    assert_string_equal(hm_language(), "pl");
    granted("GET /api/qr?text=a&lang=ru");
    assert_string_equal(hm_language(), "ru");
    granted("GET /api/qr?text=a&lang=de");
    assert_string_equal(hm_language(), "pl");
    desk.caller.language = NULL;
    assert_denied(404, "no such route", "GET /nothing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desk_test(only_our_own_names_are_served),
        desk_test(other_sites_may_link_to_the_page_but_not_call),
        desk_test(a_stranger_on_the_network_needs_a_key_or_a_seat),
        desk_test(a_token_must_be_right_in_every_place),
        desk_test(the_secret_is_private_and_lasts),
        desk_test(no_path_leads_to_a_file),
        desk_test(a_scenario_cannot_name_a_file),
        desk_test(bad_requests_are_told_why),
        desk_test(a_body_past_its_limit_is_not_read),
        desk_test(each_request_has_its_own_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
