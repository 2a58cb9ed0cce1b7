/* The program itself, over loopback. */
#include "support/desk.h"
#include "support/program.h"
#include "support/wire.h"

#include <hetman/common.h>
#include <signal.h>

static char *exchange(const Served *served, const char *request)
{
    int client = wire_connect(served);
    wire_write(client, request);
    char *reply = wire_read(client, NULL);
    close(client);
    return reply;
}

TEST(it_serves_the_page_with_its_guards)
{
    Served served = served_start(desk.folder);
    g_autofree char *link = g_strdup_printf("http://127.0.0.1:%d/#key=%s", served.port, server_host_key(desk.server));
    assert_string_equal(string_at(served.links, "url"), link);

    g_autofree char *page = exchange(&served, "GET / HTTP/1.0\r\nHost: localhost\r\n\r\n");
    assert_contains(page, hm_page("index.html", NULL) ? "<title>Hetman</title>" : "without its pages");
    assert_contains(page, "Content-Security-Policy: default-src 'self';");
    assert_contains(page, "X-Content-Type-Options: nosniff");
    assert_contains(page, "Cache-Control: no-store");
    g_autofree char *rebound = exchange(&served, "GET /api/home HTTP/1.0\r\nHost: evil.test\r\n\r\n");
    assert_contains(rebound, " 403 ");
    g_autofree char *foreign = exchange(&served, "GET /api/home HTTP/1.0\r\nHost: localhost\r\nOrigin: null\r\n\r\n");
    assert_contains(foreign, " 403 ");

    g_auto(Run) second = hetman("serve --port %d --dir %s", served.port, desk.folder);
    assert_int_equal(second.status, 1);
    assert_contains(second.err, "is in use");
    assert_refused("--port", "serve --port 65536");
    assert_refused("cannot be made", "serve --port 0 --dir %s", desk_path("secret/games"));
    assert_int_equal(served_stop(&served, SIGINT), 0);
}

TEST(a_large_body_is_refused_however_it_comes)
{
    Served served = served_start(desk.folder);
    g_autofree char *announced =
        exchange(&served, "POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000000000\r\n\r\n");
    assert_contains(announced, " 413 ");

    g_autofree char *filler = g_strnfill(0x50000, ' ');
    g_autofree char *request =
        g_strconcat("POST /api/seats/a/orders HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
                    "Transfer-Encoding: chunked\r\n\r\n50000\r\n",
                    filler, "\r\n0\r\n\r\n", NULL);
    g_autofree char *chunked = exchange(&served, request);
    assert_contains(chunked, " 413 ");
    assert_int_equal(served_stop(&served, SIGTERM), 0);
}

static void await_revision(int stream, int revision)
{
    g_autofree char *event = g_strdup_printf("data: {\"revision\": %d}\n\n", revision);
    g_autofree char *heard = wire_read(stream, event);
    assert_contains(heard, event);
}

TEST(a_seat_hears_of_moves_from_anywhere_until_the_server_stops)
{
    Served served = served_start(desk.folder);
    json_decref(hetman_json("game new border-skirmish %s", desk_path("a.game")));
    g_autoptr(json_t) home = wire_call(&served, NULL, "GET /api/home");
    const char *seat = string_at(home, "games.0.seats.first");
    int revision = revision_at(seat);
    int stream = wire_connect(&served);
    g_autofree char *request = g_strdup_printf("GET /api/seats/%s/events HTTP/1.1\r\nHost: localhost\r\n\r\n", seat);
    wire_write(stream, request);
    await_revision(stream, revision);
    json_decref(
        wire_call(&served, NULL, "POST /api/seats/%s/orders {'revision': %d, 'orders': 'end'}", seat, revision));
    await_revision(stream, revision + 1);
    json_decref(hetman_json("game orders %s end", desk_path("a.game")));
    await_revision(stream, revision + 2);

    json_decref(
        wire_call(&served, NULL, "POST /api/jobs {'example': 'wagon-fort', 'kind': 'sim', 'battles': 1000000}"));
    assert_int_equal(served_stop(&served, SIGTERM), 0);
    close(stream);
}

TEST(being_killed_loses_nothing)
{
    Served served = served_start(desk.folder);
    g_autoptr(json_t) made = wire_call(&served, NULL, "POST /api/games {'example': 'night-ambush'}");
    g_autoptr(json_t) campaign = wire_call(&served, NULL, "POST /api/campaigns {'example': 'wagon-fort'}");
    const char *seat = string_at(made, "seats.first");
    g_autoptr(json_t) before =
        wire_call(&served, NULL, "POST /api/seats/%s/delegate {'revision': %d}", seat, revision_at(seat));
    g_autofree char *key = g_strdup(string_at(served.links, "key"));
    assert_int_equal(served_stop(&served, SIGKILL), -1);

    served = served_start(desk.folder);
    assert_string_equal(string_at(served.links, "key"), key);
    g_autoptr(json_t) after = wire_call(&served, NULL, "GET /api/seats/%s", seat);
    assert_true(json_equal(after, json_at(before, "scene")));
    g_autoptr(json_t) home = wire_call(&served, NULL, "GET /api/home");
    assert_string_equal(string_at(home, "campaigns.0.token"), string_at(campaign, "token"));
    assert_int_equal(served_stop(&served, SIGTERM), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desk_test(it_serves_the_page_with_its_guards),
        desk_test(a_large_body_is_refused_however_it_comes),
        desk_test(a_seat_hears_of_moves_from_anywhere_until_the_server_stops),
        desk_test(being_killed_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
