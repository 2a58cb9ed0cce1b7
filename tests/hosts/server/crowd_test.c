/* Twenty clients play at once while a simulation runs. Eight have a game each; the rest share three, two to a seat. */
#include "support/desk.h"
#include "support/wire.h"

#include <signal.h>
#include <stdatomic.h>

enum { CLIENTS = 20, SOLO_GAMES = 8, CLIENTS_OF_SHARED_GAME = 4, GAMES = 11 };

typedef struct Client {
    const Served *served;
    const char *token;
    int number;
    int moves;
    GPtrArray *accepted, *refused; /* orders, each of which is like no other */
    char *fault;
} Client;

/* So that nobody waits for a client that has given up. */
static atomic_bool failed;

static bool attempt(Client *client, const json_t *scene, const char *order)
{
    int status = 0;
    g_autoptr(json_t) reply =
        wire_call(client->served, &status, "POST /api/seats/%s/orders {'revision': %.0f, 'orders': '%s'}",
                  client->token, number_at(scene, "revision"), order);
    client->moves += status == 200;
    if (status != 200 && status != 409)
        client->fault = g_strdup_printf("%s: %d %s", order, status, json_string_value(json_at(reply, "error")));
    return status == 200;
}

/* A standing order is legal whatever has befallen the army, and its distance tells it from all others. Each is sent
 * again, as by a browser that heard no answer. */
static void take_turn(Client *client, const json_t *scene)
{
    guint serial = client->accepted->len + client->refused->len;
    char *order = g_strdup_printf("all ambush within %d.%03u", client->number + 1, serial + 1);
    g_autofree char *orders = g_strconcat(order, "\\nend", NULL);
    g_ptr_array_add(attempt(client, scene, orders) ? client->accepted : client->refused, order);
    if (attempt(client, scene, orders))
        client->fault = g_strdup_printf("%s was taken at a stale revision", order);
}

static void *play(void *pointer)
{
    Client *client = pointer;
    int stream = wire_connect(client->served);
    g_autofree char *request =
        g_strdup_printf("GET /api/seats/%s/events HTTP/1.1\r\nHost: localhost\r\n\r\n", client->token);
    wire_write(stream, request);
    while (!client->fault && !failed) {
        int status = 0;
        g_autoptr(json_t) scene = wire_call(client->served, &status, "GET /api/seats/%s", client->token);
        if (status != 200)
            client->fault = g_strdup_printf("the scene: %d", status);
        else if (g_str_equal(string_at(scene, "waiting.for"), "nothing"))
            break;
        else if (json_is_true(json_at(scene, "waiting.yours")))
            take_turn(client, scene);
        else
            g_free(wire_read(stream, "\n\n"));
    }
    if (client->fault)
        failed = true;
    close(stream);
    return NULL;
}

static int game_of(int client)
{
    return client < SOLO_GAMES ? client : SOLO_GAMES + (client - SOLO_GAMES) / CLIENTS_OF_SHARED_GAME;
}

static int times_logged(const json_t *log, const char *order)
{
    int count = 0;
    for (size_t index = 0; index < json_array_size(log); index++)
        count += g_str_has_suffix(string_at(json_array_get(log, index), "text"), order);
    return count;
}

static void check_game(const Client *clients, int game, const json_t *seats, int first_revision)
{
    const json_t *log = json_at(granted("GET /api/seats/%s/export", string_at(seats, "umpire")), "events");
    int moves = 0;
    for (const Client *client = clients; client < clients + CLIENTS; client++) {
        if (game_of(client->number) != game)
            continue;
        moves += client->moves;
        for (guint index = 0; index < client->accepted->len; index++)
            assert_int_equal(times_logged(log, client->accepted->pdata[index]), 1);
        for (guint index = 0; index < client->refused->len; index++)
            assert_int_equal(times_logged(log, client->refused->pdata[index]), 0);
    }
    assert_true(moves >= 3);
    assert_int_equal(revision_at(string_at(seats, "umpire")), first_revision + moves);
}

TEST(twenty_clients_play_to_the_end_and_lose_no_order)
{
    Served served = served_start(desk.folder);
    g_autoptr(json_t) job =
        wire_call(&served, NULL, "POST /api/jobs {'example': 'river-crossing', 'kind': 'sim', 'battles': 1000000}");
    g_autoptr(json_t) games = json_array();
    for (int game = 0; game < GAMES; game++)
        json_array_append_new(games, wire_call(&served, NULL,
                                               "POST /api/games {'example': 'border-skirmish', 'seed': %d, "
                                               "'players': ['human', '%s']}",
                                               game, game < SOLO_GAMES ? "cards" : "human"));
    int first_revision = revision_at(string_at(games, "0.seats.umpire"));

    Client clients[CLIENTS];
    GThread *threads[CLIENTS];
    for (int number = 0; number < CLIENTS; number++) {
        const char *seat = number >= SOLO_GAMES && number % 2 ? "seats.second" : "seats.first";
        clients[number] = (Client){&served, string_at(json_array_get(games, game_of(number)), seat), number,
                                   .accepted = g_ptr_array_new_with_free_func(g_free),
                                   .refused = g_ptr_array_new_with_free_func(g_free)};
        threads[number] = g_thread_new("client", play, &clients[number]);
    }
    for (int number = 0; number < CLIENTS; number++)
        g_thread_join(threads[number]);
    g_autoptr(json_t) progress = wire_call(&served, NULL, "GET /api/jobs/%s", string_at(job, "job"));
    assert_int_equal(served_stop(&served, SIGTERM), 0);

    assert_string_equal(string_at(progress, "state"), "running");
    for (int number = 0; number < CLIENTS; number++)
        assert_string_equal(clients[number].fault ? clients[number].fault : "", "");
    for (int game = 0; game < GAMES; game++)
        check_game(clients, game, json_at(json_array_get(games, game), "seats"), first_revision);
    for (int number = 0; number < CLIENTS; number++) {
        g_ptr_array_unref(clients[number].accepted);
        g_ptr_array_unref(clients[number].refused);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {desk_test(twenty_clients_play_to_the_end_and_lose_no_order)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
