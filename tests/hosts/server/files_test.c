/* Games and campaigns as files in the server's folder. */
#include "support/desk.h"
#include "support/program.h"

#include <string.h>
#include <utime.h>

static json_t *listed(const char *kind)
{
    desk_show_key(server_host_key(desk.server));
    return json_at(granted("GET /api/home"), kind);
}

static size_t count_files(void)
{
    size_t count = 0;
    for (g_autoptr(GDir) entries = g_dir_open(desk.folder, 0, NULL); g_dir_read_name(entries);)
        count++;
    return count;
}

TEST(the_command_line_shares_the_folder)
{
    const char *path = desk_path("club night.game");
    json_decref(hetman_json("game new border-skirmish '%s'", path));
    assert_int_equal(json_array_size(json_at(granted("GET /api/home"), "games")), 0);
    const json_t *game = json_at(listed("games"), "0");
    assert_string_equal(string_at(game, "file"), "club night.game");
    assert_string_equal(string_at(game, "name"), "Skirmish at the Boundary Stone");
    assert_string_equal(string_at(game, "sides.1"), "Reivers");
    assert_string_equal(string_at(game, "players.1"), "human");

    const char *second = string_at(game, "seats.second");
    int revision = revision_at(second);
    json_decref(hetman_json("game orders '%s' end", path));
    assert_denied(409, "changed", "POST /api/seats/%s/orders {'revision': %d, 'orders': 'end'}", second, revision);
    moved(second, "orders", "'orders': 'deploy Hotbloods at 5,27'");
    g_auto(Run) log = hetman("game log '%s'", path);
    assert_contains(log.out, "Hotbloods deployed at 5, 27");

    remove(path);
    json_decref(hetman_json("game new border-skirmish '%s'", path));
    assert_denied(404, "no game", "GET /api/seats/%s", second);
    granted("GET /api/seats/%s", string_at(listed("games"), "0.seats.second"));
}

static void copy_file(const char *from, const char *to)
{
    g_autofree char *data = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(from, &data, &size, NULL));
    assert_true(g_file_set_contents_full(to, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

TEST(a_copy_that_is_put_back_is_what_is_served)
{
    const char *seat = string_at(start_game("'example': 'border-skirmish'"), "umpire");
    const char *path = desk_path(string_at(listed("games"), "0.file"));
    const char *copy = scratch_file("copy.game", NULL);
    granted("GET /api/seats/%s", seat);
    copy_file(path, copy);
    const json_t *before = json_at(moved(seat, "umpire", "'commands': 'say Rain.'"), "scene");
    json_decref(hetman_json("game umpire %s 'say Snow.'", copy));
    copy_file(copy, path);

    const Answer *after = call_route("GET /api/seats/%s?epoch=%.0f&from=%zu", seat, number_at(before, "log_epoch"),
                                     json_array_size(json_at(before, "log")));
    assert_contains(after->text, "Snow.");
    assert_true(number_at(after->json, "revision") > number_at(before, "revision"));
    assert_denied(409, "changed", "POST /api/seats/%s/undo {'revision': %.0f}", seat, number_at(before, "revision"));
    moved(seat, "umpire", "'commands': 'say Thaw.'");
    g_auto(Run) log = hetman("game log %s", path);
    assert_contains(log.out, "Snow.");
    assert_contains(log.out, "Thaw.");
    assert_lacks(log.out, "Rain.");
}

TEST(a_body_of_too_many_values_is_not_parsed)
{
    g_autoptr(GString) body = g_string_new("{\"hetman_game\":1,\"x\":[");
    for (int count = 0; count < 600000; count++)
        g_string_append(body, "{},");
    g_string_append(body, "{}]}");
    assert_denied_at(send_body("POST", "/api/games", body->str, body->len), 413, "400000 keys", __FILE__, __LINE__);
    assert_denied_at(send_body("POST", "/api/games/upload", body->str, body->len), 400, "1000000 keys", __FILE__,
                     __LINE__);
}

TEST(a_damaged_file_is_listed_and_left_alone)
{
    g_file_set_contents(desk_path("\xff.game"), "rubbish", -1, NULL);
    g_file_set_contents(desk_path("empty.campaign"), "", -1, NULL);
    const json_t *game = json_at(listed("games"), "0");
    assert_contains(string_at(game, "error"), "damaged");
    assert_lacks(string_at(game, "error"), desk.folder);
    assert_null(json_at(game, "seats"));
    assert_contains(string_at(listed("campaigns"), "0.error"), "damaged");

    granted("DELETE /api/files/%s", string_at(game, "id"));
    g_autofree char *kept = NULL;
    assert_true(g_file_get_contents(desk_path("removed/\xff.game"), &kept, NULL, NULL));
    assert_string_equal(kept, "rubbish");
}

static void put_back(const json_t *entry)
{
    g_autofree char *aside = g_build_filename(desk_path("removed"), string_at(entry, "file"), NULL);
    assert_int_equal(rename(aside, desk_path(string_at(entry, "file"))), 0);
}

TEST(the_list_can_be_cut_to_the_latest_files)
{
    const char *const names[] = {"b.game", "c.game", "a.game"};
    for (int age = 0; age < 3; age++) {
        g_file_set_contents(desk_path(names[age]), "", -1, NULL);
        assert_int_equal(utime(desk_path(names[age]), &(struct utimbuf){.modtime = 1000 - age}), 0);
    }
    desk_show_key(server_host_key(desk.server));
    const json_t *home = granted("GET /api/home?latest=2");
    assert_int_equal(json_array_size(json_at(home, "games")), 2);
    assert_string_equal(string_at(home, "games.0.file"), "b.game");
    assert_string_equal(string_at(home, "games.1.file"), "c.game");
    assert_int_equal(json_integer_value(json_at(home, "saved.games")), 3);
    assert_int_equal(json_array_size(listed("games")), 3);
    assert_denied(400, "whole number", "GET /api/home?latest=few");
}

TEST(a_removed_game_can_be_put_back)
{
    const char *seat = string_at(start_game("'example': 'salt-gate'"), "umpire");
    granted("GET /api/seats/%s", seat);
    const json_t *game = json_at(listed("games"), "0");
    granted("DELETE /api/files/%s", string_at(game, "id"));
    assert_int_equal(json_array_size(listed("games")), 0);
    assert_denied(404, "no game", "GET /api/seats/%s", seat);
    assert_denied(404, "no such game", "DELETE /api/files/%s", string_at(game, "id"));

    put_back(game);
    granted("GET /api/seats/%s", seat);
}

TEST(a_campaign_is_removed_as_a_game_is)
{
    const char *token = string_at(granted("POST /api/campaigns {'example': 'salt-gate'}"), "token");
    assert_denied(403, "Only the host", "DELETE /api/files/%.12s", token);
    const json_t *campaign = json_at(listed("campaigns"), "0");
    granted("DELETE /api/files/%s", string_at(campaign, "id"));
    assert_int_equal(json_array_size(listed("campaigns")), 0);
    assert_denied(404, "no campaign", "GET /api/campaigns/%s", token);
    put_back(campaign);
    granted("GET /api/campaigns/%s", token);
}

TEST(only_so_many_games_are_kept_or_held_open)
{
    Limits limits = USUAL_LIMITS;
    limits.files = 2;
    limits.open_games = 1;
    desk_restart(false, limits);
    const char *one = string_at(start_game("'example': 'border-skirmish'"), "umpire");
    const char *other = string_at(start_game("'example': 'border-skirmish'"), "umpire");
    assert_denied(429, "too many", "POST /api/games {'example': 'salt-gate'}");
    assert_denied(429, "too many", "POST /api/campaigns {'example': 'salt-gate'}");
    assert_denied(429, "too many", "POST /api/games/upload");

    int revision = (int)number_at(moved(one, "orders", "'orders': 'end'"), "scene.revision");
    assert_int_equal(revision_at(other), revision - 1);
    assert_int_equal(revision_at(one), revision);
    assert_non_null(call_route("GET /api/seats/%s/events", one)->stream);
    assert_denied(503, "Too many games", "GET /api/seats/%s", other);
}

static const Answer *upload(const char *data, size_t size)
{
    return send_body("POST", "/api/games/upload", data, size);
}

static void assert_same_game(const Answer *uploaded, const char *original)
{
    const char *copy = string_at(granted_at(uploaded, __FILE__, __LINE__), "seats.umpire");
    assert_string_not_equal(copy, original);
    assert_true(json_equal(json_at(granted("GET /api/seats/%s", copy), "position"),
                           json_at(granted("GET /api/seats/%s", original), "position")));
}

TEST(a_game_comes_back_from_its_file_or_export)
{
    const json_t *seats = start_game("'example': 'night-ambush'");
    const char *umpire = string_at(seats, "umpire");
    moved(umpire, "delegate", "");
    g_autofree char *file = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(desk_path(string_at(listed("games"), "0.file")), &file, &size, NULL));
    assert_same_game(upload(file, size), umpire);
    const Answer *export = call_route("GET /api/seats/%s/export", umpire);
    assert_string_equal(export->file, "game.json");
    assert_same_game(upload(export->text, strlen(export->text)), umpire);

    size_t files = count_files();
    const char *partial = call_route("GET /api/seats/%s/export", string_at(seats, "first"))->text;
    assert_denied_at(upload(partial, strlen(partial)), 400, "umpire's", __FILE__, __LINE__);
    assert_denied_at(upload(file, size / 2), 400, "upload: The file is damaged", __FILE__, __LINE__);
    assert_denied(400, "not the JSON", "POST /api/games/upload");
    json_object_set_new(json_at(export->json, "position.battle.steps.0"), "unit", json_integer(1000000));
    g_autofree char *forged = json_finish(json_incref(export->json));
    assert_denied_at(upload(forged, strlen(forged)), 400, "'steps'", __FILE__, __LINE__);
    json_object_set_new(json_at(export->json, "setup.scenario.sides.0"), "army", json_string(desk_path("secret")));
    json_object_del(json_at(export->json, "setup.scenario.sides.0"), "units");
    g_autofree char *prying = json_finish(json_incref(export->json));
    assert_denied_at(upload(prying, strlen(prying)), 400, "cannot name files", __FILE__, __LINE__);
    assert_int_equal(count_files(), files);
}

static const Answer *change(const char *campaign, const char *route, const char *fields)
{
    return call_route("POST /api/campaigns/%s/%s {'revision': %.0f, %s}", campaign, route,
                      number_at(granted("GET /api/campaigns/%s", campaign), "revision"), fields);
}

TEST(a_campaign_takes_only_the_ground_of_a_scenario_for_other_armies)
{
    const char *token = string_at(granted("POST /api/campaigns {'example': 'border-skirmish'}"), "token");
    const char *next = string_at(granted("POST /api/campaigns/%s/scenario {'example': 'night-ambush'}", token), "text");
    assert_contains(next, "Charcoal Road");
    assert_contains(next, "night: true");
    assert_contains(next, "Billmen");
    assert_null(strstr(next, "Torchbearers"));
    assert_denied(400, "'pool'", "POST /api/campaigns/%s/scenario {'example': 'salt-gate'}", token);
}

TEST(a_campaign_takes_decrees_and_battles)
{
    const char *token = string_at(granted("POST /api/campaigns {'example': 'border-skirmish'}"), "token");
    assert_string_equal(string_at(listed("campaigns"), "0.token"), token);
    const json_t *fresh = granted("GET /api/campaigns/%s", token);
    const Answer *cut = change(token, "decree", "'decree': 'losses', 'unit': 'Billmen', 'models': 3");
    assert_int_equal(number_at(cut->json, "show.sides.0.units.0.models"), 17);
    assert_contains(string_at(cut->json, "news.events.0.text"), "Billmen");
    assert_int_equal(number_at(granted("GET /api/campaigns/%s?lang=pl", token), "revision"),
                     number_at(cut->json, "revision"));
    assert_denied(400, "cannot have 'model'", "POST /api/campaigns/%s/decree {'decree': 'replace', 'model': 1}", token);
    assert_denied(409, "changed", "POST /api/campaigns/%s/undo {'revision': %.0f}", token,
                  number_at(fresh, "revision"));
    assert_contains(change(token, "decree", "'decree': 'feast'")->text, "'decree' must be");
    assert_contains(string_at(granted("POST /api/campaigns/%s/scenario {}", token), "text"), "models: 17");
    assert_int_equal(number_at(change(token, "undo", "'unit': null")->json, "show.sides.0.units.0.models"), 20);

    const json_t *seats = start_game("'example': 'border-skirmish', 'players': ['cards', 'cards']");
    g_autofree char *watcher = g_strdup_printf("'seat': '%s'", string_at(seats, "spectator"));
    g_autofree char *umpire = g_strdup_printf("'seat': '%s'", string_at(seats, "umpire"));
    assert_int_equal(change(token, "apply", watcher)->status, 403);
    assert_int_equal(json_array_size(json_at(change(token, "apply", umpire)->json, "show.battles")), 1);
    assert_denied(404, "no campaign", "GET /api/campaigns/%.12s", token);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desk_test(the_command_line_shares_the_folder),
        desk_test(a_copy_that_is_put_back_is_what_is_served),
        desk_test(a_body_of_too_many_values_is_not_parsed),
        desk_test(a_damaged_file_is_listed_and_left_alone),
        desk_test(the_list_can_be_cut_to_the_latest_files),
        desk_test(a_removed_game_can_be_put_back),
        desk_test(a_campaign_is_removed_as_a_game_is),
        desk_test(only_so_many_games_are_kept_or_held_open),
        desk_test(a_game_comes_back_from_its_file_or_export),
        desk_test(a_campaign_takes_only_the_ground_of_a_scenario_for_other_armies),
        desk_test(a_campaign_takes_decrees_and_battles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
