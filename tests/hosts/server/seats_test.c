/* What each seat may see and do. */
#include "support/desk.h"

#include <stdatomic.h>
#include <string.h>

#define AMBUSH "'example': 'night-ambush', 'seed': 1"
#define SKIRMISH "'example': 'border-skirmish', 'seed': 1"
#define SOLO SKIRMISH ", 'players': ['human', 'cards']"

typedef struct Seats {
    const char *first, *second, *umpire, *spectator;
} Seats;

static Seats seats_of(const json_t *seats)
{
    return (Seats){json_string_value(json_at(seats, "first")), json_string_value(json_at(seats, "second")),
                   string_at(seats, "umpire"), string_at(seats, "spectator")};
}

/* The first side is to move. */
static Seats deployed_skirmish(const char *fields)
{
    Seats seats = seats_of(start_game(fields));
    while (number_at(granted("GET /api/seats/%s", seats.umpire), "position.turn") == 0)
        moved(seats.umpire, "orders", "'orders': 'end'");
    assert_true(json_is_true(json_at(granted("GET /api/seats/%s", seats.first), "waiting.yours")));
    return seats;
}

static const char *id_of(const char *token, const char *name)
{
    const json_t *pieces = json_at(granted("GET /api/seats/%s", token), "position.pieces");
    for (size_t index = 0; index < json_array_size(pieces); index++)
        if (g_str_equal(string_at(json_array_get(pieces, index), "name"), name))
            return string_at(json_array_get(pieces, index), "id");
    fail_msg("no piece %s", name);
    return NULL;
}

TEST(a_hidden_unit_is_in_no_answer_to_the_other_seats)
{
    Seats seats = seats_of(start_game(AMBUSH));
    const char *hidden = id_of(seats.second, "Poachers");
    const char *routes[] = {"", "/links", "/hint", "/luck", "/replay", "/export", "/report"};
    for (size_t index = 0; index < G_N_ELEMENTS(routes); index++) {
        const Answer *answer = call_route("GET /api/seats/%s%s", seats.first, routes[index]);
        assert_int_equal(answer->status, 200);
        assert_lacks(answer->text, "Poachers");
        assert_lacks(answer->text, "\"secret\":\"");
        assert_lacks(answer->text, seats.second);
        assert_lacks(answer->text, seats.umpire);
        assert_lacks(call_route("GET /api/seats/%s%s", seats.spectator, routes[index])->text, "Poachers");
    }
    assert_null(json_at(granted("GET /api/seats/%s/export", seats.first), "secret"));
    assert_contains(call_route("GET /api/seats/%s/report", seats.umpire)->text, "Poachers");

    assert_lacks(call_route("GET /api/seats/%s/reach?unit=Poacher", seats.first)->text, "Poachers");
    assert_int_equal(call_route("GET /api/seats/%s/reach?unit=%s", seats.first, hidden)->status, 400);
    const char *targets[] = {"Poacher", "Poachrs", hidden};
    for (size_t index = 0; index < G_N_ELEMENTS(targets); index++) {
        g_autofree char *order = g_strdup_printf("'order': 'Crossbows shoot %s'", targets[index]);
        g_autofree char *orders = g_strdup_printf("'orders': 'Crossbows shoot %s'", targets[index]);
        assert_lacks(post_move(seats.first, "try", order)->text, "Poachers");
        assert_lacks(post_move(seats.first, "odds", order)->text, "Poachers");
        assert_lacks(post_move(seats.first, "orders", orders)->text, "Poachers");
    }
}

TEST(links_go_only_to_those_who_may_hand_them_on)
{
    const json_t *all = start_game(SKIRMISH);
    Seats seats = seats_of(all);
    assert_true(json_equal(json_at(granted("GET /api/seats/%s/links", seats.umpire), "seats"), all));
    g_autoptr(json_t) own = json_pack("{ssss}", "second", seats.second, "spectator", seats.spectator);
    assert_true(json_equal(json_at(granted("GET /api/seats/%s/links", seats.second), "seats"), own));
    assert_int_equal(json_object_size(json_at(granted("GET /api/seats/%s/links", seats.spectator), "seats")), 1);

    const json_t *solo = start_game(SOLO);
    assert_null(json_at(solo, "second"));
    assert_null(json_at(granted("GET /api/seats/%s/links", string_at(solo, "first")), "seats.umpire"));
}

TEST(a_stale_or_repeated_order_is_not_applied)
{
    Seats seats = deployed_skirmish(SKIRMISH);
    int revision = revision_at(seats.first);
    const json_t *scene =
        granted("POST /api/seats/%s/orders {'revision': %d, 'orders': 'Billmen march north 1'}", seats.first, revision);
    assert_int_equal(number_at(scene, "scene.revision"), revision + 1);
    assert_denied(409, "nothing was done", "POST /api/seats/%s/orders {'revision': %d, 'orders': 'end'}", seats.first,
                  revision);
    assert_denied(400, "'revision'", "POST /api/seats/%s/orders {'orders': 'end'}", seats.first);
    assert_move_denied(400, "'from'", seats.first, "orders", "'orders': 'end', 'from': 'x'");
    assert_move_denied(400, "", seats.first, "orders", "'orders': 'Bowmen fly away'");
    assert_int_equal(revision_at(seats.first), revision + 1);

    moved(seats.first, "undo", "");
    assert_denied(409, "nothing was done", "POST /api/seats/%s/orders {'revision': %d, 'orders': 'end'}", seats.first,
                  revision);
}

TEST(a_seat_cannot_act_for_another)
{
    Seats seats = deployed_skirmish(SKIRMISH);
    moved(seats.first, "orders", "'orders': 'Billmen face 10'");
    int revision = revision_at(seats.first);
    assert_move_denied(400, "", seats.second, "orders", "'orders': 'Bowmen face 10'");
    assert_move_denied(400, "", seats.second, "orders", "'orders': 'end'");
    assert_move_denied(400, "", seats.second, "delegate", "");
    assert_move_denied(400, "only the umpire", seats.second, "undo", "");
    assert_denied(400, "", "GET /api/seats/%s/hint", seats.second);
    assert_denied(400, "There is no level 'best'", "GET /api/seats/%s/hint?level=best", seats.first);
    assert_move_denied(403, "Only the umpire", seats.first, "umpire", "'commands': 'losses Hotbloods 5'");
    assert_move_denied(403, "Only the umpire", seats.first, "table/end", "'winner': '1'");

    const char *posts[] = {"orders", "dice",      "undo",       "delegate",   "umpire",     "try",
                           "odds",   "table/ask", "table/deal", "table/card", "table/next", "table/end"};
    for (size_t index = 0; index < G_N_ELEMENTS(posts); index++)
        assert_move_denied(403, "only watch", seats.spectator, posts[index], "'orders': 'end'");
    const char *gets[] = {"reach?unit=Billmen", "hint", "luck", "export"};
    for (size_t index = 0; index < G_N_ELEMENTS(gets); index++)
        assert_denied(403, "only watch", "GET /api/seats/%s/%s", seats.spectator, gets[index]);
    assert_int_equal(revision_at(seats.first), revision);
}

TEST(a_side_named_for_a_number_keeps_its_own_seat)
{
    Seats seats =
        seats_of(start_game("'scenario': '{rules: fantasy, field: {width: 30, depth: 90}, night: true, sides: ["
                            "{name: 2, units: [{name: Owls, models: 10, at: [9, 5]}]},"
                            "{name: 1, units: [{name: Bats, models: 10, at: [9, 85]}]}]}'"));
    assert_lacks(call_route("GET /api/seats/%s/export", seats.first)->text, "Bats");
    assert_lacks(call_route("GET /api/seats/%s/export", seats.second)->text, "Owls");
}

TEST(each_side_rolls_its_own_dice)
{
    Seats seats = seats_of(start_game("'example': 'border-skirmish', 'own_dice': true"));
    moved(seats.first, "orders", "'orders': 'end'");
    moved(seats.second, "orders", "'orders': 'end'");
    assert_move_denied(400, "one of", seats.first, "dice", "'faces': [1], 'roll': true");
    assert_move_denied(400, "", seats.first, "dice", "'faces': [7]");
    moved(seats.umpire, "dice", "'faces': [1]");

    assert_string_equal(
        string_at(moved(seats.umpire, "umpire", "'commands': 'test Billmen panic'"), "scene.waiting.for"), "dice");
    assert_move_denied(403, "Reeve's Men", seats.second, "dice", "'faces': [6, 6]");
    assert_move_denied(403, "Reeve's Men", seats.second, "dice", "'roll': true");
    assert_contains(post_move(seats.first, "dice", "'faces': [1, 2]")->text, "1+2");
    moved(seats.umpire, "umpire", "'commands': 'test Billmen panic'");
    assert_string_equal(string_at(moved(seats.first, "dice", "'result': 1"), "scene.waiting.for"), "orders");
    moved(seats.umpire, "umpire", "'commands': 'test Bowmen panic'");
    moved(seats.first, "dice", "'roll': true");
}

TEST(a_player_looks_before_he_moves)
{
    Seats seats = deployed_skirmish(SOLO);
    const char *id = id_of(seats.first, "Billmen");
    assert_true(number_at(granted("GET /api/seats/%s/reach?unit=%s", seats.first, id), "moves.0.distance") > 0);
    assert_denied(400, "'unit'", "GET /api/seats/%s/reach", seats.first);
    assert_near(number_at(granted("POST /api/seats/%s/try {'order': 'march %s north 2'}", seats.first, id), "cost"), 2,
                0.01);
    assert_contains(call_route("POST /api/seats/%s/odds {'order': 'Bowmen shoot Hotbloods'}", seats.first)->text,
                    "Hotbloods");
    assert_string_equal(string_at(granted("GET /api/seats/%s/luck", seats.first), "sides.1.name"), "Reivers");

    const json_t *before = granted("GET /api/seats/%s", seats.first);
    size_t seen = json_array_size(json_at(before, "log"));
    g_autofree char *fields = g_strdup_printf("'epoch': %.0f, 'from': %zu", number_at(before, "log_epoch"), seen);
    const json_t *after = json_at(moved(seats.first, "delegate", fields), "scene");
    assert_int_equal(number_at(after, "log_from"), seen);
    assert_int_equal(number_at(after, "position.turn"), 2);
    assert_true(json_equal(
        after, granted("GET /api/seats/%s?epoch=%.0f&from=%zu", seats.first, number_at(before, "log_epoch"), seen)));
}

TEST(one_person_keeps_a_game_with_miniatures)
{
    const char *seat = string_at(start_game_from("docs/examples/kitchen-table.yaml"), "first");
    assert_contains(post_move(seat, "table/deal", "")->text, "Berserkers");
    assert_non_null(json_at(moved(seat, "table/card", "'unit': 'Berserkers', 'answers': []"), "answer.question"));

    int revision = revision_at(seat);
    const char *panic = "'question': 'fantasy.panic', 'facts': ['unit=Thralls', 'cause=friend']";
    assert_true(number_at(moved(seat, "table/ask", panic), "answer.outcomes.flees") > 0.5);
    assert_int_equal(revision_at(seat), revision);
    g_autofree char *thrown = g_strconcat(panic, ", 'dice': [6, 6]", NULL);
    assert_contains(post_move(seat, "table/ask", thrown)->text, "\"fleeing\"");
    assert_move_denied(400, "either", seat, "table/next", "'dice': [], 'roll': true");
    assert_true(number_at(moved(seat, "table/next", "'roll': true"), "scene.revision") > revision + 1);
    assert_int_equal(number_at(moved(seat, "table/end", "'scores': ['Crown=1', 'Horde=900']"), "scene.winner"), 1);
}

static void assert_event(EventStream *stream, int revision)
{
    g_autofree char *event = stream_next(stream);
    g_autofree char *expected = g_strdup_printf("data: {\"revision\": %d}\n\n", revision);
    assert_string_equal(event, expected);
}

TEST(a_stream_tells_of_each_change)
{
    Limits limits = USUAL_LIMITS;
    limits.streams = 1;
    desk_restart(false, limits);
    Seats seats = seats_of(start_game(SKIRMISH));
    const Answer *answer = call_route("GET /api/seats/%s/events", seats.spectator);
    assert_string_equal(answer->type, "text/event-stream");
    assert_denied(429, "watching", "GET /api/seats/%s/events", seats.first);
    assert_event(answer->stream, 1);
    moved(seats.first, "orders", "'orders': 'end'");
    assert_event(answer->stream, 2);
    server_wind_down(desk.server);
    assert_null(stream_next(answer->stream));
}

typedef struct Thought {
    HttpRequest request;
    unsigned status;
    atomic_bool begun, over;
} Thought;

static void *think(void *pointer)
{
    Thought *thought = pointer;
    thought->begun = true;
    g_auto(HttpReply) reply = server_answer(desk.server, &thought->request);
    thought->status = reply.status;
    thought->over = true;
    return NULL;
}

/* Makes the request, and says how many others were answered meanwhile. One or two may slip in before it takes a lock.
 */
static int answered_during(const char *token, const char *route, const char *body, void (*other)(Seats), Seats seats)
{
    enum { PLENTY = 4 };
    g_autofree char *target = g_strdup_printf("/api/seats/%s/%s", token, route);
    Thought thought = {{*body ? "POST" : "GET", target, "localhost", .body = body, .size = strlen(body)}};
    GThread *thread = g_thread_new("thinker", think, &thought);
    int count = 0;
    while (!thought.begun)
        g_thread_yield();
    for (; count < PLENTY && !thought.over; count += !thought.over) {
        g_usleep(2000);
        other(seats);
    }
    g_thread_join(thread);
    assert_int_equal(thought.status, 200);
    return count;
}

static void give_a_standing_order(Seats seats)
{
    moved(seats.second, "orders", "'orders': 'all never pursue'");
}

static void look_on(Seats seats)
{
    granted("GET /api/seats/%s", seats.spectator);
}

TEST(nobody_waits_for_a_hint_or_for_the_computers_turn)
{
    Seats people = deployed_skirmish(SKIRMISH);
    assert_true(answered_during(people.first, "hint", "", give_a_standing_order, people) >= 3);

    Seats solo = seats_of(start_game(AMBUSH ", 'players': ['human', 'search']"));
    assert_true(answered_during(solo.first, "orders", "{\"revision\": 1, \"orders\": \"end\"}", look_on, solo) >= 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desk_test(a_hidden_unit_is_in_no_answer_to_the_other_seats),
        desk_test(links_go_only_to_those_who_may_hand_them_on),
        desk_test(a_stale_or_repeated_order_is_not_applied),
        desk_test(a_seat_cannot_act_for_another),
        desk_test(a_side_named_for_a_number_keeps_its_own_seat),
        desk_test(each_side_rolls_its_own_dice),
        desk_test(a_player_looks_before_he_moves),
        desk_test(one_person_keeps_a_game_with_miniatures),
        desk_test(a_stream_tells_of_each_change),
        desk_test(nobody_waits_for_a_hint_or_for_the_computers_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
