/* Two games that differ only in what the first side cannot know give the same answer to every route that its link leads
 * to. The routes come from the router, so a new one fails here until it is given a probe. */
#include "hosts/server/server.h"
#include "support/desk.h"

#include <string.h>

/* The wall keeps Foot from the sight of Open. */
#define WOODS(briefing, secrets, card) \
    "{name: Woods, turns: 4, first_turn: A, field: {width: 60, depth: 48}," \
    " objectives: [{name: Shrine, at: [18, 22], points: 50}], terrain: [" \
    "{kind: building, area: [[27, 0], [29, 0], [29, 48], [27, 48]]}," \
    "{kind: scrub, area: [[10, 16], [26, 16], [26, 24], [10, 24]]}," \
    "{kind: forest, area: [[44, 36], [60, 36], [60, 48], [44, 48]]}], sides: [" \
    "{name: A, briefing: Take the shrine., units: [{name: Foot, at: [18, 10], wing: left}," \
    " {name: Bows, at: [35, 10], wing: right, weapon: {kind: bow, range: 30}}]}," \
    "{name: B, briefing: " briefing ", units: [" secrets " {name: Open, at: [35, 28], card: " card "}]}]}"

/* In the first, hidden troops watch Foot, and are searched for. In the second nobody sees it, and Bows has a
 * namesake still to come. */
static const char *const TWINS[] = {
    WOODS("Watch the scrub.",
          "{name: Lurkers, models: 10, hidden: true, concealment: 3, at: [18, 19], card: 3S,"
          " wing: reserve, traits: [stupid]},",
          "QH"),
    WOODS("Wait in the wood.",
          "{name: Wolves, models: 20, points: 900, strength: 5, hidden: true, at: [53, 43], traits: [general]},"
          "{name: Bows, arrives: {turn: 4}},",
          "2C"),
};

typedef struct Probe {
    const char *route;   /* after /api/seats/TOKEN */
    const char *request; /* a query, or the fields of a body */
    bool rolls;          /* its dice depend on how many have been rolled, as any dice do */
    bool is_whole;       /* it gives a keeper the whole game, to take away */
} Probe;

static const Probe PROBES[] = {
    {"", ""},
    {"", "?epoch=1&from=2"},
    {"/revision", ""},
    {"/events", ""},
    {"/links", ""},
    {"/replay", ""},
    {"/report", ""},
    {"/paper", ""},
    {"/luck", ""},
    {"/export", ""},
    {"/export/whole", "", .is_whole = true},
    {"/file", "", .is_whole = true},
    {"/hint", "?level=search_quick"},
    {"/reach", "?unit=Foot"},
    {"/reach", "?unit=Lurker"},
    {"/try", "'order': 'Foot run to 18,19'"},
    {"/try", "'order': 'Foot charge Lurker'"},
    {"/odds", "'order': 'Bows shoot Open'"},
    {"/odds", "'order': 'Foot run to 18,19'"},
    {"/odds", "'order': 'Bows shoot Lurker'"},
    {"/orders", "'orders': 'Foot march west 1'"},
    {"/orders", "'orders': 'Bows shoot Lurker'"},
    {"/orders", "'orders': 'Bows shoot Open'", true},
    {"/dice", "'roll': true", true},
    {"/undo", ""},
    {"/delegate", "", true},
    {"/umpire", "'commands': 'place Foot at 18,19'"},
    {"/umpire", "'commands': 'place Foot at 35,28'"},
    {"/umpire", "'commands': 'add A name=Strays at=18,19'"},
    {"/umpire", "'commands': 'losses Lurker 3'"},
    {"/umpire", "'commands': 'set Lurker morale=2'"},
    {"/table/ask", "'question': 'fantasy.break', 'facts': ['unit=Foot', 'enemy=Open']"},
    {"/table/ask", "'question': 'fantasy.break', 'facts': ['unit=Foot', 'enemy=Lurker']"},
    {"/table/deal", ""},
    {"/table/card", "'unit': 'Open', 'answers': []"},
    {"/table/next", ""},
    {"/table/end", ""},
};

/* No seat's token is of any use at these, or at the routes below them. */
static const char *const APART[] = {"/api/home",    "/api/examples/", "/api/qr",     "/api/catalogue",  "/api/referee/",
                                    "/api/import",  "/api/lists",     "/api/prices", "/api/scenarios/", "/api/drafts/",
                                    "/api/games",   "/api/files",     "/api/replay", "/api/report",     "/api/jobs",
                                    "/api/choices", "/api/campaigns", "/api/paper"};

static const char SEAT_ROUTE[] = "/api/seats/*";

static bool is_probe_of(const Probe *probe, const HttpRoute *route)
{
    return g_str_has_prefix(route->path, SEAT_ROUTE) && g_str_equal(route->path + strlen(SEAT_ROUTE), probe->route);
}

TEST(every_route_is_probed_or_has_nothing_to_do_with_seats)
{
    const HttpRoute *route = NULL;
    for (size_t index = 0; (route = route_at(index)); index++) {
        bool known = !g_str_has_prefix(route->path, "/api/");
        for (size_t probe = 0; probe < G_N_ELEMENTS(PROBES); probe++)
            known |= is_probe_of(&PROBES[probe], route);
        for (size_t apart = 0; apart < G_N_ELEMENTS(APART) && route->access < FOR_SEATS; apart++)
            known |= g_str_has_prefix(route->path, APART[apart]);
        if (!known)
            fail_msg("%s %s needs a probe", route->method, route->path);
    }
}

typedef struct Twins {
    const json_t *seats[2];
    bool dice_have_parted;
} Twins;

static Twins start_unlike_twins(const char *first_fields, const char *second_fields)
{
    Twins twins = {0};
    for (int twin = 0; twin < 2; twin++) {
        g_autofree char *request =
            g_strdup_printf("'scenario': '%s', 'seed': 1%s", TWINS[twin], twin == 0 ? first_fields : second_fields);
        twins.seats[twin] = start_game(request);
    }
    return twins;
}

static Twins start_twins(const char *fields)
{
    return start_unlike_twins(fields, fields);
}

static void move_in_both(const Twins *twins, const char *role, const char *route, const char *fields)
{
    for (int twin = 0; twin < 2; twin++)
        moved(string_at(twins->seats[twin], role), route, fields);
}

/* Each game has its own tokens, so they give way to their seats' names. A move is taken back afterwards. */
static char *answer_to(const json_t *seats, const char *role, const HttpRoute *route, const Probe *probe)
{
    const char *token = string_at(seats, role);
    const char *umpire = string_at(seats, "umpire");
    int before = revision_at(umpire);
    const Answer *answer = g_str_equal(route->method, "POST")
                               ? post_move(token, probe->route + 1, probe->request)
                               : call_route("%s /api/seats/%s%s%s", route->method, token, probe->route, probe->request);
    g_autofree char *event = answer->stream ? stream_next(answer->stream) : NULL;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%u %s", answer->status, event ? event : answer->text);
    const char *name = NULL;
    json_t *link = NULL;
    json_object_foreach ((json_t *)seats, name, link)
        g_string_replace(text, json_string_value(link), name, 0);
    if (revision_at(umpire) != before && !g_str_equal(probe->route, "/undo"))
        moved(umpire, "undo", "");
    return g_string_free(text, false);
}

static void assert_answered_alike(const Twins *twins, const char *role, const HttpRoute *route, const Probe *probe)
{
    g_autofree char *one = answer_to(twins->seats[0], role, route, probe);
    g_autofree char *other = answer_to(twins->seats[1], role, route, probe);
    size_t same = 0;
    while (one[same] && one[same] == other[same])
        same++;
    if (one[same] != other[same])
        fail_msg("%s%s %s:\n...%.400s\ndiffers from\n...%.400s", role, probe->route, probe->request,
                 one + same - MIN(same, 200), other + same - MIN(same, 200));
}

/* Tries every route of a seat, and of each seat whose link it is given. */
static void assert_alike_from(const Twins *twins, const char *seat)
{
    const char *role = NULL;
    json_t *link = NULL;
    json_t *links = json_at(granted("GET /api/seats/%s/links", string_at(twins->seats[0], seat)), "seats");
    json_object_foreach (links, role, link) {
        const json_t *keeper = json_at(granted("GET /api/seats/%s", json_string_value(link)), "keeper");
        const HttpRoute *route = NULL;
        for (const Probe *probe = PROBES; probe < PROBES + G_N_ELEMENTS(PROBES); probe++)
            for (size_t index = 0; (route = route_at(index)); index++)
                if (is_probe_of(probe, route) && !(probe->rolls && twins->dice_have_parted) &&
                    !(probe->is_whole && json_is_true(keeper)))
                    assert_answered_alike(twins, role, route, probe);
    }
}

static void assert_alike(const Twins *twins)
{
    assert_alike_from(twins, "first");
}

static int rolls_made(const Twins *twins, int twin)
{
    return (int)number_at(granted("GET /api/seats/%s/export", string_at(twins->seats[twin], "umpire")), "roll_count");
}

static void order_in(const Twins *twins, int twin, const char *fields)
{
    moved(string_at(twins->seats[twin], "second"), "orders", fields);
}

TEST(the_twins_differ_for_those_who_may_know)
{
    Twins twins = start_twins("");
    const char *watcher = call_route("GET /api/seats/%s", string_at(twins.seats[0], "second"))->text;
    assert_contains(watcher, "Foot");
    assert_lacks(call_route("GET /api/seats/%s", string_at(twins.seats[1], "second"))->text, "Foot");
    const char *watched = call_route("GET /api/seats/%s", string_at(twins.seats[0], "spectator"))->text;
    assert_contains(watched, "Bows");
    assert_contains(watched, "Open");
    move_in_both(&twins, "first", "orders", "'orders': 'Bows march north 1'");
    assert_contains(call_route("GET /api/seats/%s", string_at(twins.seats[1], "second"))->text, "Bows of A marched");
}

TEST(nothing_secret_can_be_reached_between_two_people)
{
    Twins twins = start_twins("");
    order_in(&twins, 0, "'orders': 'Lurkers: never pursue'");
    moved(string_at(twins.seats[0], "umpire"), "umpire", "'commands': 'result Lurkers 6\\nresult Lurkers 6'");
    move_in_both(&twins, "umpire", "umpire", "'commands': 'result Foot fail'");
    move_in_both(&twins, "first", "orders", "'orders': 'Bows march north 1'");
    assert_alike(&twins);

    /* The hidden troops test for stupidity, which must not keep the first side from taking its move back. */
    move_in_both(&twins, "first", "orders", "'orders': 'end'");
    assert_int_not_equal(rolls_made(&twins, 0), rolls_made(&twins, 1));
    twins.dice_have_parted = true;
    assert_alike(&twins);

    move_in_both(&twins, "first", "orders", "'orders': 'Foot march north 3\\nend'");
    move_in_both(&twins, "second", "orders", "'orders': 'Open: never pursue'");
    order_in(&twins, 1, "'orders': 'Wolves march east 1'");
    order_in(&twins, 1, "'orders': 'done'");
    assert_alike(&twins);
    move_in_both(&twins, "second", "orders", "'orders': 'end'");
    assert_alike(&twins);
}

#define PEOPLE ", 'players': ['human', 'human']"

/* In the first twin the hidden troops have a commander of their own, which is as secret as their wing. */
TEST(nothing_secret_can_be_reached_from_a_wing_nor_are_the_enemys_commanders_known)
{
    Twins twins = start_unlike_twins(PEOPLE ", 'wing_players': ['A/left=human', 'B/reserve=human']",
                                     PEOPLE ", 'wing_players': ['A/left=human']");
    moved(string_at(twins.seats[0], "umpire"), "umpire", "'commands': 'result Lurkers 6\\nresult Lurkers 6'");
    move_in_both(&twins, "umpire", "umpire", "'commands': 'result Foot fail'");
    twins.dice_have_parted = true; /* the cards might lead Foot into the ambush */
    move_in_both(&twins, "first", "orders", "'orders': 'end'");
    assert_alike_from(&twins, "first/left");
    move_in_both(&twins, "first/left", "orders", "'orders': 'end'");
    moved(string_at(twins.seats[0], "second/reserve"), "orders", "'orders': 'done'");
    order_in(&twins, 1, "'orders': 'Open: never pursue'");
    assert_alike_from(&twins, "first/left");
}

TEST(allies_have_neither_each_others_links_nor_the_umpires_powers)
{
    const json_t *seats = start_twins(", 'players': ['human', 'cards'], 'wing_players': ['A/left=human']").seats[0];
    const char *first = string_at(seats, "first");
    const char *left = string_at(seats, "first/left");
    assert_lacks(call_route("GET /api/seats/%s/links", left)->text, first);
    assert_lacks(call_route("GET /api/seats/%s/links", first)->text, left);
    assert_move_denied(403, "Only the umpire", first, "umpire", "'commands': 'say Hello'");
    assert_move_denied(400, "not yours", left, "orders", "'orders': 'Bows march north 1'");

    int before = revision_at(left);
    moved(first, "orders", "'orders': 'Bows march north 1'");
    granted("POST /api/seats/%s/orders {'revision': %d, 'orders': 'Foot: never pursue'}", left, before);
    assert_denied(409, "changed", "POST /api/seats/%s/orders {'revision': %d, 'orders': 'end'}", left, before);
}

TEST(nothing_secret_can_be_reached_by_a_solo_player)
{
    Twins twins = start_twins(", 'players': ['human', 'cards']");
    twins.dice_have_parted = true; /* the enemy's turn would show its cards */
    assert_alike(&twins);
    const json_t *placed = moved(string_at(twins.seats[0], "first"), "umpire", "'commands': 'place Foot at 18,19'");
    assert_near(number_at(placed, "scene.position.pieces.0.place.at.1"), 19, 0);
    assert_move_denied(400, "overlaps Foot", string_at(twins.seats[0], "umpire"), "umpire",
                       "'commands': 'place Lurkers at 18,19'");
}

TEST(being_asked_for_dice_does_not_tell_a_side_that_it_is_watched)
{
    Twins twins = start_twins(", 'own_dice': true");
    move_in_both(&twins, "umpire", "umpire", "'commands': 'test Foot panic'");
    move_in_both(&twins, "umpire", "umpire", "'commands': 'test Bows of A panic'");
    assert_string_equal(string_at(granted("GET /api/seats/%s", string_at(twins.seats[0], "first")), "waiting.for"),
                        "dice");
    assert_alike(&twins);
}

TEST(a_spectator_cannot_tell_an_ambusher_that_it_has_been_found)
{
    g_autofree char *request = g_strdup_printf("'scenario': '%s', 'seed': 1", TWINS[0]);
    const json_t *seats = start_game(request);
    const char *umpire = string_at(seats, "umpire");
    moved(umpire, "umpire", "'commands': 'result Lurkers 6\\nresult Foot pass'");
    moved(umpire, "orders", "'orders': 'Foot march north 3\\nend'");
    moved(umpire, "orders", "'orders': 'end'");
    assert_contains(call_route("GET /api/seats/%s", string_at(seats, "first"))->text, "Lurkers");
    const char *watched = call_route("GET /api/seats/%s", string_at(seats, "spectator"))->text;
    assert_lacks(watched, "Lurkers");
    assert_lacks(watched, "Foot");
}

TEST(a_move_up_to_a_hiding_place_is_final_whether_or_not_anyone_is_there)
{
    Twins twins = start_twins("");
    for (int twin = 0; twin < 2; twin++) {
        const char *first = string_at(twins.seats[twin], "first");
        moved(first, "orders", "'orders': 'Foot march south 4'");
        moved(first, "undo", "");
        moved(first, "orders", "'orders': 'Bows march north 2'");
        moved(first, "undo", "");
        moved(first, "orders", "'orders': 'Foot march north 3'");
        assert_move_denied(400, "near a hiding place", first, "undo", "");
        moved(string_at(twins.seats[twin], "umpire"), "undo", "");
    }
    const char *solo = string_at(start_twins(", 'players': ['human', 'cards']").seats[1], "first");
    moved(solo, "orders", "'orders': 'Foot march north 3'");
    moved(solo, "undo", "");
}

/* The enemy's general stands at `place`, in the open or deep in the forest. The odds are of a charge on his troops. */
static const char *odds_after(const char *place, const char *commands)
{
    g_autofree char *request =
        g_strdup_printf("'scenario': '{first_turn: A, field: {width: 60, depth: 60},"
                        " terrain: [{kind: forest, area: [[30, 30], [60, 30], [60, 60], [30, 60]]}], sides: ["
                        "{name: A, units: [{name: Foot, at: [10, 10]}]}, {name: B, units: [{name: Open, at: [10, 17]},"
                        " {name: Lord, models: 5, traits: [general], at: [%s]}]}]}', 'seed': 1",
                        place);
    const json_t *seats = start_game(request);
    moved(string_at(seats, "umpire"), "umpire", commands);
    const Answer *odds = post_move(string_at(seats, "first"), "odds", "'order': 'Foot charge Open'");
    assert_contains(odds->text, "trials");
    return odds->text;
}

TEST(a_generals_fall_changes_the_odds_only_if_it_was_seen)
{
    const char *spare = "'commands': 'say Hello'";
    const char *kill = "'commands': 'losses Lord all'";
    assert_string_equal(odds_after("50, 50", spare), odds_after("50, 50", kill));
    assert_string_not_equal(odds_after("50, 10", spare), odds_after("50, 10", kill));
}

TEST(an_examples_picture_has_no_secrets)
{
    assert_int_equal(json_array_size(json_at(granted("GET /api/examples/night-ambush/preview"), "position.pieces")), 0);
    assert_non_null(json_at(granted("GET /api/examples/wagon-fort/preview"), "position.pieces.0.place"));
    assert_non_null(json_at(granted("GET /api/examples/hedgerows/preview"), "position.pieces.0"));
    assert_denied(404, "", "GET /api/examples/nothing/preview");
}

static const char *preview_of(int twin, const char *seat)
{
    return call_route("POST /api/scenarios/preview {'scenario': '%s', 'seat': %s}", TWINS[twin], seat)->text;
}

TEST(a_preview_has_only_what_its_seat_would_know)
{
    assert_contains(preview_of(0, "'first'"), "Foot");
    assert_string_equal(preview_of(0, "'first'"), preview_of(1, "'first'"));
    assert_string_equal(preview_of(0, "null"), preview_of(1, "'spectator'"));
    assert_contains(preview_of(0, "'second'"), "Lurkers");
    assert_contains(preview_of(1, "'umpire'"), "Wolves");
    assert_contains(preview_of(0, "'third'"), "must be");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_route_is_probed_or_has_nothing_to_do_with_seats),
        desk_test(the_twins_differ_for_those_who_may_know),
        desk_test(nothing_secret_can_be_reached_between_two_people),
        desk_test(nothing_secret_can_be_reached_from_a_wing_nor_are_the_enemys_commanders_known),
        desk_test(allies_have_neither_each_others_links_nor_the_umpires_powers),
        desk_test(nothing_secret_can_be_reached_by_a_solo_player),
        desk_test(being_asked_for_dice_does_not_tell_a_side_that_it_is_watched),
        desk_test(a_spectator_cannot_tell_an_ambusher_that_it_has_been_found),
        desk_test(a_move_up_to_a_hiding_place_is_final_whether_or_not_anyone_is_there),
        desk_test(a_preview_has_only_what_its_seat_would_know),
        desk_test(a_generals_fall_changes_the_odds_only_if_it_was_seen),
        desk_test(an_examples_picture_has_no_secrets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
