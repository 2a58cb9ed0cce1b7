/* The opening and a seat's shifts always add up to its position. */
#include "session/scene/scenes.h"

#include "engine/battle/ruleset.h"
#include "support/invented.h"

enum { SEATS = HM_SEAT_SPECTATOR + 1 };

/* Pieces are kept by id, as their order is of no account. */
static void apply_shift(json_t *position, json_t *shift)
{
    json_t *pieces = json_incref(json_object_get(position, "pieces"));
    json_object_update(position, shift);
    json_object_del(position, "gone");
    for_each_json (piece, json_object_get(shift, "pieces"))
        json_object_set(pieces, text_at(piece, "id"), piece);
    for_each_json (id, json_object_get(shift, "gone"))
        assert_int_equal(json_object_del(pieces, json_string_value(id)), 0);
    json_object_set_new(position, "pieces", pieces);
}

static json_t *shifted(json_t *opening, const json_t *log)
{
    json_t *position = json_pack("{s{}}", "pieces");
    apply_shift(position, opening);
    for_each_json (entry, log)
        if (json_object_get(entry, "shift"))
            apply_shift(position, json_object_get(entry, "shift"));
    return position;
}

/* What a browser holds, which asks only for the entries that it lacks. */
typedef struct Follower {
    json_t *log;
    int64_t epoch;
} Follower;

static void check_seat(const hm_game *game, hm_seat seat, Follower *follower)
{
    g_autoptr(Json) scene = answer_of(hm_game_scene(game, seat, follower->epoch, json_array_size(follower->log), NULL));
    g_autoptr(Json) replay = answer_of(hm_game_replay(game, seat, NULL));
    if (int_at(scene, "log_epoch") != follower->epoch)
        json_array_clear(follower->log);
    assert_int_equal(int_at(scene, "log_from"), json_array_size(follower->log));
    follower->epoch = int_at(scene, "log_epoch");
    json_array_extend(follower->log, json_object_get(scene, "log"));
    assert_same_json(follower->log, json_object_get(replay, "log"));
    g_autoptr(Json) reached = shifted(json_object_get(replay, "opening"), follower->log);
    g_autoptr(Json) present = shifted(json_object_get(scene, "position"), NULL);
    assert_same_json(reached, present);
}

typedef struct Table {
    hm_game *game;
    Follower followers[SEATS];
    int64_t revision;
} Table;

static void check_table(Table *table)
{
    assert_true(hm_game_revision(table->game) > table->revision);
    table->revision = hm_game_revision(table->game);
    for (hm_seat seat = 0; seat <= HM_SEAT_SPECTATOR; seat++) {
        Follower *follower = &table->followers[seat];
        follower->log = follower->log ? follower->log : json_array();
        check_seat(table->game, seat, follower);
    }
}

static void table_clear(Table *table)
{
    hm_game_close(table->game);
    for (int seat = 0; seat < SEATS; seat++)
        json_decref(table->followers[seat].log);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, table_clear)

static void reopen(Table *table, const char *path)
{
    hm_game_close(table->game);
    table->game = hm_game_open(path, NULL);
    assert_int_equal(hm_game_revision(table->game), table->revision--);
    check_table(table);
}

/* Every option that has a text must be accepted. One of them is then played, or else the turn ends. */
static void play_an_option(hm_game *game, GRand *random)
{
    g_autoptr(Json) scene = scene_of(game, HM_SEAT_UMPIRE);
    g_autoptr(Json) texts = json_array();
    const char *id = NULL;
    json_t *options = NULL;
    json_object_foreach (json_object_get(scene, "options"), id, options) {
        for_each_json (option, options) {
            json_array_append(texts, json_object_get(option, "text"));
            for_each_json (target, json_object_get(option, "targets"))
                json_array_append(texts, json_object_get(target, "text"));
        }
    }
    for_each_json (text, texts) {
        hm_error *error = NULL;
        hm_game_check(game, NULL, json_string_value(text), &error);
        assert_no_error(error);
    }
    bool ends = json_array_size(json_object_get(scene, "side_options")) > 0 &&
                (json_array_size(texts) == 0 || g_rand_int_range(random, 0, 3) > 0);
    size_t chosen = ends ? 0 : g_rand_int(random) % json_array_size(texts);
    order(game, ends ? "end" : json_string_value(json_array_get(texts, chosen)));
}

static bool overrule_a_unit(hm_game *game, GRand *random)
{
    g_autoptr(Json) scene = scene_of(game, HM_SEAT_UMPIRE);
    json_t *pieces = json_at(scene, "position.pieces");
    g_autofree char *command =
        g_strdup_printf(g_rand_boolean(random) ? "losses %s 1" : "set %s status=fleeing",
                        text_at(json_array_get(pieces, g_rand_int(random) % json_array_size(pieces)), "id"));
    return hm_game_overrule(game, command, NULL);
}

static void follow_game(const char *text, uint32_t number)
{
    g_autofree char *name = g_strdup_printf("%u.game", number);
    const char *path = scratch_file(name, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(number);
    const char *const players[] = {"1=human", number % 2 ? "2=human" : "2=cards", NULL};
    g_auto(Table) table = {new_game(text, path, (hm_game_options){players})};
    check_table(&table);
    for (int move = 1; move <= 8 && hm_game_waits_for(table.game) == HM_WAIT_ORDERS; move++) {
        if (move % 4 != 0 || !overrule_a_unit(table.game, random))
            play_an_option(table.game, random);
        check_table(&table);
        if (move == 5) {
            assert_true(hm_game_undo(table.game, NULL, NULL));
            check_table(&table);
        }
    }
    reopen(&table, path);
}

TEST(every_seat_can_follow_a_game_of_any_ruleset)
{
    for (uint32_t number = 0; ruleset_at((int)number / 2); number++) {
        g_autofree char *text = NULL;
        scenario_free(invent_scenario(ruleset_at((int)number / 2), number, &text));
        follow_game(text, number);
    }
    follow_game(SKIRMISH, 100);
}

TEST(units_that_the_umpire_adds_and_hides_are_followed)
{
    static const char *const COMMANDS[] = {"add 2 name=Late models=10 at=10,30",
                                           NULL,
                                           "add 1 name=Later models=10 at=10,20",
                                           "place Волки at 43,46.5",
                                           "set Волки hidden=true",
                                           "losses Later all"};
    g_auto(Table) table = {new_game(SKIRMISH, NULL, (hm_game_options){0})};
    for (size_t index = 0; index < G_N_ELEMENTS(COMMANDS); index++) {
        if (COMMANDS[index])
            overrule(table.game, COMMANDS[index]);
        else
            assert_true(hm_game_undo(table.game, NULL, NULL));
        check_table(&table);
    }
    g_autoptr(Json) scene = scene_of(table.game, HM_SEAT_FIRST);
    assert_null(piece_named(scene, "Late"));
    assert_null(piece_named(scene, "Волки"));
    assert_string_equal(string_at(scene, "position.last_seen.0.name"), "Волки");
    assert_string_equal(text_at(piece_named(scene, "Later"), "status"), "destroyed");
}

TEST(a_game_with_miniatures_is_followed_with_no_ground)
{
    g_auto(Table) table = {new_game("{name: Table, field: none, first_turn: A, sides: [{name: A, units: [{name: Pikes, "
                                    "models: 20}]}, {name: B, units: [{name: Orcs, models: 20}]}]}",
                                    NULL, (hm_game_options){0})};
    check_table(&table);
    overrule(table.game, "losses Orcs 3\nset Orcs models=18");
    check_table(&table);
    g_autoptr(Json) scene = scene_of(table.game, HM_SEAT_SPECTATOR);
    assert_true(json_is_null(json_at(scene, "ground")));
    assert_null(json_object_get(piece_named(scene, "Orcs"), "place"));
    assert_int_equal(int_at(piece_named(scene, "Orcs"), "models"), 18);
}

static void check_units(const json_t *position, const json_t *report)
{
    size_t count = 0;
    for_each_json (side, json_object_get(report, "sides")) {
        for_each_json (unit, json_object_get(side, "units")) {
            const char *id = NULL;
            json_t *piece = NULL;
            json_object_foreach (json_object_get(position, "pieces"), id, piece) {
                if ((size_t)int_at(piece, "side") != side_index ||
                    !g_str_equal(text_at(piece, "name"), text_at(unit, "name")))
                    continue;
                assert_int_equal(int_at(piece, "models"), int_at(unit, "models"));
                assert_string_equal(text_at(piece, "status"), text_at(unit, "status"));
                if (json_object_get(unit, "at"))
                    assert_same_json(json_at(piece, "place.at"), json_object_get(unit, "at"));
                count++;
            }
        }
    }
    assert_int_equal(count, json_object_size(json_object_get(position, "pieces")));
    assert_int_equal(count, json_array_size(json_at(report, "sides.0.units")) +
                                json_array_size(json_at(report, "sides.1.units")));
}

static void check_dice(const json_t *log)
{
    for_each_json (entry, log) {
        const json_t *hits = json_at(entry, "roll.hits");
        int32_t count = 0;
        for_each_json (hit, hits)
            count += json_is_true(hit);
        if (hits)
            assert_int_equal(json_array_size(hits), json_array_size(json_at(entry, "roll.faces")));
        bool plain = hits && json_array_size(hits) < 120 && !strstr(string_at(entry, "roll.needs"), "then");
        if (plain && number_at(entry, "roll.sides") == 6)
            assert_int_equal(count, number_at(entry, "roll.result"));
    }
}

TEST(a_battles_replay_ends_where_its_report_does)
{
    for (uint32_t number = 0; ruleset_at((int)number / 2); number++) {
        g_autoptr(LoadedScenario) loaded = invent_scenario(ruleset_at((int)number / 2), number, NULL);
        hm_battle *battle = hm_battle_new((hm_scenario *)loaded, number, 0);
        assert_true(hm_battle_play_through(battle, number % 2 ? 20 : 2, NULL));
        for (int side = 0; side < 3; side++) {
            const char *name = (const char *[]){"1", "2", NULL}[side];
            g_autoptr(Json) replay = answer_of(hm_battle_replay(battle, name, NULL));
            g_autoptr(Json) report = answer_of(hm_battle_report(battle, name, HM_JSON, NULL));
            g_autoptr(Json) reached = shifted(json_object_get(replay, "opening"), json_object_get(replay, "log"));
            check_units(reached, report);
            check_dice(json_object_get(replay, "log"));
            for_each_json (event, json_object_get(report, "events")) {
                assert_string_equal(text_at(event, "text"),
                                    text_at(json_array_get(json_at(replay, "log"), event_index), "text"));
                assert_true(!*text_at(event, "rule") ||
                            json_object_get(json_at(replay, "cited"), text_at(event, "rule")));
            }
        }
        hm_battle_free(battle);
    }
}

TEST(a_game_of_format_1_is_retold_and_plays_on)
{
    static const char *const SAVED_THEN[] = {"fantasy", "medieval", "pool", "company"};
    for (int index = 0; index < COUNT_OF(SAVED_THEN); index++) {
        const char *rules = SAVED_THEN[index];
        g_autofree char *fixture = g_strdup_printf(SOURCE_DIR "/tests/fixtures/games/%s-0.2.0.game", rules);
        g_autofree char *bytes = NULL;
        size_t size = 0;
        const char *path = scratch_file(rules, NULL);
        assert_true(g_file_get_contents(fixture, &bytes, &size, NULL) &&
                    g_file_set_contents(path, bytes, (gssize)size, NULL));
        g_auto(Table) table = {hm_game_open(path, NULL)};
        check_table(&table);
        overrule(table.game, "say Rain.");
        check_table(&table);
        assert_true(hm_game_undo(table.game, NULL, NULL));
        check_table(&table);
        overrule(table.game, "winner 1");
        check_table(&table);
    }
}

TEST(nonsense_in_an_exports_shifts_is_passed_over)
{
    g_autoptr(hm_game) game = new_game(SKIRMISH, NULL, (hm_game_options){0});
    post(game, "Spearmen: march north 2");
    g_autoptr(Json) export = exported(game, NULL);
    json_object_set_new(json_at(export, "log.0"), "moved",
                        parse_json("[{\"unit\": 0, \"note\": \"H4_DECLARED\"}, {\"unit\": 1, \"host\": 999},"
                                   " {\"unit\": 2, \"at\": [-2147483, 0], \"facing\": 999}, {\"unit\": 5000}, 7,"
                                   " {\"unit\": 9, \"exists\": true}, {\"unit\": 3, \"enemies\": [900]}]"));
    json_object_set_new(
        json_at(export, "log.0"), "roll",
        parse_json("{\"faces\": [], \"check\": {\"form\": \"at_most\", \"dice\": {\"count\": 40, \"sides\": 6}}}"));
    g_autofree char *text = json_dumps(export, 0);
    g_auto(Table) table = {hm_game_import(scratch_file("edited.json", text), scratch_file("edited.game", NULL), NULL)};
    check_table(&table);
    for (hm_seat seat = 0; seat <= HM_SEAT_SPECTATOR; seat++) {
        g_autoptr(Json) honest = answer_of(hm_game_replay(game, seat, NULL));
        g_autoptr(Json) edited = answer_of(hm_game_replay(table.game, seat, NULL));
        assert_same_json(honest, edited);
    }
}

static const json_t *entry_of_type(const json_t *scene, const char *type)
{
    for_each_json (entry, json_object_get(scene, "log"))
        if (g_str_equal(text_at(entry, "type"), type))
            return entry;
    fail_msg("The log has no %s.", type);
    return NULL;
}

TEST(an_entry_carries_its_own_move_and_its_own_dice)
{
    g_autoptr(hm_game) game = new_game(SKIRMISH, NULL, (hm_game_options){.own_dice = true});
    order(game, "Spearmen 2: march north 2\nŁucznicy: shoot Волки");
    assert_true(hm_game_enter_dice(game, (int32_t[]){1, 2, 3, 4, 5, 6, 6, 1, 1, 1}, 10, NULL));
    g_autoptr(Json) scene = scene_of(game, HM_SEAT_SECOND);
    const json_t *march = entry_of_type(scene, "marched");
    assert_string_equal(text_at(march, "unit"), id_named(scene, "Spearmen 2"));
    assert_near(number_at(march, "shift.pieces.0.place.at.1"), 12, 0);
    for_each_json (entry, json_object_get(scene, "log")) {
        if (!json_object_get(entry, "roll"))
            continue;
        g_autoptr(Json) hits = parse_json("[false,false,false,true,true,true,true,false,false,false]");
        assert_same_json(json_at(entry, "roll.hits"), hits);
        assert_string_equal(string_at(entry, "roll.needs"), "4 or more");
        assert_near(number_at(entry, "roll.chance"), 0.5, 1e-9);
        assert_string_equal(string_at(entry, "roll.source"), "table");
        assert_string_equal(text_at(entry, "other"), id_named(scene, "Волки"));
        assert_string_equal(string_at(entry, "roll.modifiers.0.rule"), "F53");
        return;
    }
    fail_msg("The log has no roll.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seat_can_follow_a_game_of_any_ruleset),
        cmocka_unit_test(units_that_the_umpire_adds_and_hides_are_followed),
        cmocka_unit_test(a_game_with_miniatures_is_followed_with_no_ground),
        cmocka_unit_test(a_battles_replay_ends_where_its_report_does),
        cmocka_unit_test(a_game_of_format_1_is_retold_and_plays_on),
        cmocka_unit_test(nonsense_in_an_exports_shifts_is_passed_over),
        cmocka_unit_test(an_entry_carries_its_own_move_and_its_own_dice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
