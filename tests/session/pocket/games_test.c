/* The games of 0.2.0's offline page become saved games. The fixtures are that page's own exports; the rest are written
 * here, in the same shape. */
#include "support/program.h"

#include <hetman/pocket.h>
#include <hetman/table.h>
#include <string.h>

#define DEALT "tests/fixtures/pocket/dealt-0.2.0.json"
#define GAMES "tests/fixtures/pocket/games-0.2.0.json"
enum { CARDS_GAME, CLASH_GAME, GRENADIERS, MILITIA };

#define EXPORT(parts) "{'format': 'hetman-pocket', 'version': 1, " parts "}"
#define ARMY(turn, pieces) \
    "'cards': {'turn': " #turn ", 'options': {}, 'discards': [], 'story': [], 'pieces': [" pieces "]}"
#define CLASHES_WITH(detachments, attacker, defender) \
    "'clash': {'detachments': [" detachments "], 'options': {}, 'log': [], 'attacker': {" attacker \
    "'circumstances': {}}, 'defender': {" defender "'circumstances': {}}}"
#define CLASHES(detachments) CLASHES_WITH(detachments, "", "")
#define FIT(id, name, rest) \
    "{'id': " #id ", 'facts': {'name': '" name "', 'units': 4, 'value': 3, 'command': 2}" rest "}"
#define COMPANY(name, platoons) "{'id': 1, 'name': '" name "', 'teams': {}, 'platoons': [" platoons "]}"

static hm_game *game;
static json_t *whole; /* its export, as it was made */
static char *told;    /* its log */
static hm_error *error;

static int forget(void **state G_GNUC_UNUSED)
{
    g_clear_pointer(&game, hm_game_close);
    g_clear_pointer(&whole, json_decref);
    g_clear_pointer(&told, hm_free);
    g_clear_pointer(&error, hm_error_free);
    return 0;
}

static void assert_done(bool done)
{
    if (!done)
        fail_msg("%s", hm_error_message(error));
}

/* Each is read back from its file, and must pass the checks of an import. */
static void take(hm_pocket *pocket, size_t index)
{
    static int count;
    g_autofree char *name = g_strdup_printf("old%d.game", count++);
    const char *path = scratch_file(name, NULL);
    assert_done(pocket);
    forget(NULL);
    hm_game_close(hm_pocket_game(pocket, index, path, &error));
    hm_pocket_close(pocket);
    assert_done(!error && (game = hm_game_open(path, &error)));
    g_autofree char *text = hm_game_export(game, NULL, NULL);
    hm_game_close(hm_game_import(scratch_file("old.json", text), NULL, &error));
    assert_done(!error);
    whole = parse_json(text);
    told = hm_game_show(game, NULL, HM_GAME_LOG, HM_STYLE_TEXT, NULL);
    bool broke = strstr(told, "At its last test, the company broke.");
    assert_int_equal(hm_game_waits_for(game), broke ? HM_WAIT_NOTHING : HM_WAIT_ORDERS);
}

static hm_pocket *parse(const char *text)
{
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    g_clear_pointer(&error, hm_error_free);
    return hm_pocket_parse(json, &error);
}

static void take_from(const char *path, size_t index)
{
    take(hm_pocket_open(path, &error), index);
}

static void take_written(const char *text)
{
    take(parse(text), 0);
}

/* The value at a path in each unit of the position, between spaces. */
static void assert_each(const char *path, const char *wanted)
{
    g_autoptr(GString) found = g_string_new(NULL);
    size_t index = 0;
    const json_t *unit = NULL;
    json_array_foreach (json_at(whole, "position.battle.units"), index, unit) {
        const json_t *value = json_at(unit, path);
        g_autofree char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
        g_string_append_printf(found, "%s%s", index > 0 ? " " : "",
                               json_is_string(value) ? json_string_value(value) : text);
    }
    assert_string_equal(found->str, wanted);
}

static void assert_gives(char *text, const char *part)
{
    assert_done(text);
    assert_contains(text, part);
    hm_free(text);
}

static char *ask(const char *question, const char *const *facts, const hm_dice *dice)
{
    return hm_game_ask(game, question, facts, dice, HM_TEXT, &error);
}

static char *clash(const char *attacker, const char *defender)
{
    return ask("pool.clash", (const char *[]){attacker, defender, NULL}, &(hm_dice){0});
}

static bool was_ordered(size_t unit)
{
    const json_t *standing = json_array_get(json_at(whole, "position.standing_orders"), unit);
    return number_at(standing, "ordered_in") == number_at(whole, "position.battle.turn");
}

/* Every sentence of a story, in its order. Gives what follows the last. */
static const char *assert_retold(const char *log, const json_t *story)
{
    size_t index = 0;
    const json_t *sentence = NULL;
    assert_true(json_array_size(story) > 0);
    json_array_foreach (story, index, sentence) {
        assert_contains(log, string_at(sentence, "text"));
        log = strstr(log, string_at(sentence, "text"));
    }
    return log;
}

TEST(a_turn_of_orders_arrives_whole)
{
    g_autoptr(json_t) old = json_load_file(DEALT, 0, NULL);
    take_from(DEALT, 0);
    assert_int_equal(number_at(whole, "position.battle.turn"), 2);
    assert_each("unit.name", "Warlord Ogres Archers Thralls Wolf Riders Black Guard");
    assert_each("profile.worth", "headquarters heavy common common common elite");
    assert_each("profile.shoots", "false false true false true false");
    assert_each("role.card", "QD 6D 7S QC QC 4C");
    assert_each("role.ward", "-1 -1 -1 1 0 0");
    g_autofree char *his_log = hm_game_show(game, "You", HM_GAME_LOG, HM_STYLE_TEXT, NULL);
    assert_retold(his_log, json_at(old, "cards.story"));

    g_autofree char *dealt = hm_game_deal(game, NULL, HM_JSON, NULL);
    g_autoptr(json_t) roles = parse_json(dealt);
    size_t index = 0;
    const json_t *piece = NULL;
    json_array_foreach (json_at(old, "cards.pieces"), index, piece) {
        assert_true(was_ordered(index));
        assert_contains(his_log, string_at(piece, "order"));
        assert_string_equal(string_at(json_array_get(json_at(roles, "roles"), index), "rule"),
                            string_at(piece, "rule"));
    }
    assert_false(hm_game_undo(game, NULL, NULL));
    assert_done(hm_game_next(game, NULL, &error));
    assert_gives(hm_game_show(game, NULL, HM_GAME_NEWS, HM_STYLE_TEXT, &error), "Turn 3");
}

TEST(an_army_in_mid_turn_keeps_its_secrets_and_plays_on)
{
    take_from(GAMES, CARDS_GAME);
    assert_int_equal(number_at(whole, "position.battle.turn"), 3);
    assert_each("role.card", "3D QC 9H KH 2H 5H");
    assert_each("role.manner", "QH 5S 10C 4C 6D JC");
    assert_each("role.shown", "true true false true false false");
    assert_each("unit.status", "steady steady fled steady steady steady");
    assert_int_equal(json_array_size(json_at(whole, "position.battle.sides.1.dealt")), 7); /* with the discard */
    assert_string_equal(string_at(whole, "setup.scenario.sides.1.cards.change_of_heart"), "true");
    assert_string_equal(string_at(whole, "setup.scenario.sides.1.cards.two_cards"), "true");
    assert_true(was_ordered(0) && !was_ordered(1));
    assert_contains(told, "Levy 2 was called 'Levy'.");
    assert_contains(told, "The answers for Guard so far were: no.");
    assert_contains(told, "Levy drew 2♥");
    g_autofree char *his_log = hm_game_show(game, "You", HM_GAME_LOG, HM_STYLE_TEXT, NULL);
    assert_lacks(his_log, "2♥");

    assert_int_equal(number_at(whole, "setup.scenario.house_rules.flank_guard_distance"), 5);
    assert_gives(hm_game_card_order(game, "Guard", NULL, 0, NULL, HM_TEXT, &error), "whose ward is Khan");
    assert_done(hm_game_overrule(game, "set Lancers status=steady\nset Khan status=fled", &error));
    assert_gives(hm_game_card_order(game, "Guard", NULL, 0, NULL, HM_TEXT, &error), "whose ward is Lancers");
}

TEST(an_army_that_was_not_dealt_to_is_not_dealt_to_yet)
{
    take_written(
        EXPORT(ARMY(0, "{'id': 4, 'facts': {'name': 'Khan', 'card': '3d'}}, {'id': 9, 'facts': {'name': 'B'}}")));
    assert_each("role.card", "3D null");
    assert_each("role.shown", "false false");
    assert_gives(hm_game_deal(game, NULL, HM_TEXT, &error), "Khan: 3");
}

TEST(fifty_namesakes_arrive)
{
    g_autoptr(GString) pieces = g_string_new(NULL);
    for (int id = 1; id <= 50; id++)
        g_string_append_printf(pieces, "%s{'id': %d, 'facts': {'name': 'Orcs', 'card': '2H'}}", id > 1 ? "," : "", id);
    g_autofree char *text = g_strdup_printf(EXPORT(ARMY(1000, "%s")), pieces->str);
    take_written(text);
    assert_string_equal(string_at(whole, "position.battle.units.49.unit.name"), "Orcs 50");
    assert_gives(hm_game_card_order(game, "Orcs 50", NULL, 0, NULL, HM_TEXT, &error), "?");
}

TEST(clashes_arrive_with_their_losses_and_go_on)
{
    g_autoptr(json_t) old = json_load_file(GAMES, 0, NULL);
    take_from(GAMES, CLASH_GAME);
    assert_string_equal(hm_game_side(game, 0), "League");
    assert_string_equal(hm_game_side(game, 1), "Raiders");
    assert_each("unit.name", "Triremes Barges Skiffs Longships");
    assert_each("unit.side", "0 0 1 1");
    assert_each("unit.status", "steady fleeing destroyed steady");
    assert_each("unit.models", "14 6 0 9");
    assert_each("unit.mustered", "14 9 2 10");
    assert_each("profile.wear", "0 3 3 3");
    assert_each("profile.value", "6 4 2 5");
    assert_each("profile.command", "6 3 2 4");
    assert_each("profile.attack", "2 0 0 0");
    assert_each("profile.defence", "0 0 0 2");
    assert_string_equal(string_at(whole, "setup.scenario.quick"), "true");
    assert_string_equal(string_at(whole, "setup.scenario.house_rules.tens"), "double");
    assert_retold(assert_retold(told, json_at(old, "clash.log.1.story")), json_at(old, "clash.log.0.story"));
    assert_contains(told, "The defender, as it stood: name=Barges, units=9, value=4, command=3.");
    assert_contains(told, "For its next clash, Triremes had successes=41.");
    assert_contains(told, "For its next clash, Longships had position=2.");

    assert_done(hm_game_order(game, "League", "rally Barges", &error));
    assert_gives(clash("attacker=Longships", "defender=Barges"), "Longships attacked Barges");
}

TEST(the_next_clash_is_between_those_who_can_still_fight)
{
    take_written(EXPORT(
        CLASHES_WITH(FIT(1, "A", ", 'side': 'Red', 'standing': 'broken'") "," FIT(2, "B", ", 'side': 'Blue'") "," FIT(
                         3, "C", ", 'side': 'Blue'") "," FIT(4, "D", ", 'side': 'Red'"),
                     "'id': 1, ", "'id': 3, ")));
    size_t index = 0;
    const json_t *entry = NULL;
    json_array_foreach (json_at(whole, "log"), index, entry)
        if (json_object_get(entry, "in_hand"))
            break;
    assert_each("unit.name", "A D B C");
    assert_int_equal(json_integer_value(json_object_get(entry, "unit")), 1);
    assert_int_equal(json_integer_value(json_object_get(entry, "other")), 3);
}

TEST(any_may_fight_any_unless_there_were_two_sides)
{
    static const char *const CASES[][2] = {
        {EXPORT(CLASHES(FIT(1, "A", "") "," FIT(2, "B", ""))), "A B"},
        {EXPORT(CLASHES(FIT(1, "A", ", 'side': 'Red'") "," FIT(2, "B", ", 'side': 'red'"))), "A B"},
        {EXPORT(CLASHES(FIT(1, "A", ", 'side': 'Red'") "," FIT(2, "B", ", 'side': ''"))), "A (Red) B"},
        {EXPORT(
             CLASHES(FIT(1, "A", ", 'side': 'X'") "," FIT(2, "B", ", 'side': 'Y'") "," FIT(3, "C", ", 'side': 'Z'"))),
         "A (X) B (Y) C (Z)"},
        {EXPORT(CLASHES_WITH(
             FIT(1, "A", ", 'side': 'X'") "," FIT(2, "B", ", 'side': 'X'") "," FIT(3, "C", ", 'side': 'Y'"),
             "'id': 1, ", "'id': 2, ")),
         "A (X) B (X) C (Y)"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(CASES); index++) {
        take_written(CASES[index][0]);
        assert_each("unit.name", CASES[index][1]);
        g_autofree char *attacker =
            g_strconcat("attacker=", string_at(whole, "position.battle.units.0.unit.name"), NULL);
        g_autofree char *defender =
            g_strconcat("defender=", string_at(whole, "position.battle.units.1.unit.name"), NULL);
        assert_gives(clash(attacker, defender), "attacked");
    }
}

TEST(a_lone_or_beaten_side_does_not_end_the_game)
{
    take_written(EXPORT(CLASHES(FIT(1, "A", ", 'standing': 'out'"))));
    assert_each("unit.status", "fled");
    take_written(EXPORT(CLASHES(FIT(1, "A", ", 'side': '2', 'standing': 'broken'") "," FIT(2, "B", ", 'side': '1'"))));
    assert_done(hm_game_order(game, "2", "rally A", &error));
    assert_gives(clash("attacker=A", "defender=B"), "attacked");
}

TEST(what_a_scenario_cannot_hold_is_told_in_the_log)
{
    take_written(EXPORT("'houseRules': {'pool': {'span': 'lots', 'tens': 'double'}}, " CLASHES(
        "{'id': 1, 'facts': {'name': 'Raw', 'units': '3', 'value': '99', 'colour': 'red', 'points': '7'}},"
        "{'id': 2, 'facts': {'name': 'Bare'}},"
        "{'id': 3, 'facts': {'heroes': 1, 'hero_names': ['Ax', 'Bo'], 'value': 8, 'war': 4, 'advantage': {'foot': 2}}},"
        "{'id': 4, 'facts': {'name': 'Host', 'units': 1000000, 'value': 10, 'command': 1}}")));
    assert_each("unit.name", "Raw Bare Unnamed Host");
    assert_each("unit.models", "3 0 2 100000");
    assert_each("profile.hero_names", "[] [] [\"Ax\",\"Bo\"] []");
    assert_int_equal(number_at(whole, "position.battle.units.0.unit.points"), 7);
    assert_int_equal(json_array_size(json_at(whole, "position.battle.units.2.profile.advantage")), 1);
    assert_string_equal(string_at(whole, "setup.scenario.house_rules.tens"), "double");
    assert_contains(told, "Clashes had span=lots, which is left out. 'span' cannot be 'lots'.");
    assert_contains(told, "Raw had value=99, which is left out. 'value' cannot be '99'.");
    assert_contains(told, "Raw had colour=red, which is left out.");
    assert_contains(told, "check its figures: name=Bare.");
    assert_contains(told, "check its figures: name=Host, units=1000000");
    assert_done(hm_game_overrule(game, "set Bare units=5 value=4", &error));
    assert_gives(clash("attacker=Bare", "defender=Raw"), "attacked");
}

TEST(each_company_is_a_game_with_its_last_test)
{
    g_autoptr(json_t) old = json_load_file(GAMES, 0, NULL);
    take_from(GAMES, GRENADIERS);
    assert_string_equal(string_at(whole, "setup.scenario.name"), "Grenadiers");
    assert_each("unit.status", "destroyed destroyed steady reserve steady");
    assert_each("profile.role", "platoon platoon platoon platoon transport");
    assert_contains(assert_retold(told, json_at(old, "companies.0.lastTest.story")), "the company held");
    assert_gives(ask("company.morale", (const char *[]){"company=Grenadiers", NULL}, &(hm_dice){(int32_t[]){2}, 1}),
                 "is fearless. Needs 2+");

    take_from(GAMES, MILITIA);
    assert_int_equal(hm_game_waits_for(game), HM_WAIT_NOTHING);
    assert_string_equal(string_at(whole, "setup.scenario.sides.0.units.1.status"), "rear");
    assert_each("unit.status", "destroyed destroyed destroyed");
    assert_each("profile.lost_before_game", "false false true");
    assert_contains(assert_retold(told, json_at(old, "companies.1.lastTest.story")), "the company broke");
    assert_string_equal(string_at(whole, "setup.scenario.sides.0.higher_command"), "reluctant");
}

TEST(any_name_will_do)
{
    g_autoptr(GString) name = g_string_new(NULL);
    for (int count = 0; count < 100; count++)
        g_string_append(name, "Ж");
    g_autofree char *text = g_strdup_printf(
        EXPORT("'companies': [" COMPANY("%s", "{'name': '%s'}, {'name': '%s'}, {'name': ' '}, {'name': 'a\\tb %%s'},"
                                              "{'name': 'none'}, {'name': '1.10'}") "]"),
        name->str, name->str, name->str);
    take_written(text);
    assert_int_equal(strlen(hm_game_side(game, 0)), 126);
    assert_contains(told, name->str);
    assert_string_equal(string_at(whole, "position.battle.units.2.unit.name"), "Unnamed");
    assert_string_equal(string_at(whole, "position.battle.units.3.unit.name"), "a b %s");
    assert_string_equal(string_at(whole, "position.battle.units.4.unit.name"), "none");
    assert_string_equal(string_at(whole, "position.battle.units.5.unit.name"), "1.10");

    take_written(EXPORT("'companies': [" COMPANY("enemy", "{'name': 'A'}") "]"));
    assert_string_equal(hm_game_side(game, 0), "enemy");
    take_written(EXPORT("'companies': [" COMPANY("", "") "]"));
    assert_each("unit.status", "reserve");
}

TEST(a_story_outlasts_its_units)
{
    take_written(EXPORT("'cards': {'turn': 2, 'options': {}, 'discards': [], 'pieces': [],"
                        " 'story': [{'rule': 'K1', 'text': 'Khan drew 100%s.'}]}"));
    assert_contains(told, "Khan drew 100%s.");
    take_written(EXPORT("'clash': {'detachments': [], 'options': {}, 'attacker': {'circumstances': {}}, 'defender': "
                        "{'circumstances': {}}, 'log': [{'before': [], 'story': [{'rule': '', 'text': 'A won.'}]}]}"));
    assert_contains(told, "A won.");
}

TEST(what_is_no_such_export_is_refused)
{
    static const char *const CASES[][2] = {
        {"", "not valid JSON"},
        {"{'format': 'hetman-pocket', ", "not valid JSON"},
        {"[]", "not an export"},
        {"{'format': 'hetman-pocket', 'version': 2}", "Only version 1"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(CASES); index++) {
        assert_null(parse(CASES[index][0]));
        assert_contains(hm_error_message(error), CASES[index][1]);
    }
}

TEST(a_game_that_makes_no_sense_is_refused_by_name)
{
    static const char *const CASES[][2] = {
        {EXPORT("'cards': 5"), "The cards opponent cannot be opened."},
        {EXPORT(ARMY(-1, "{'facts': {}}")), "turn' cannot be '-1'"},
        {EXPORT(ARMY(1, "{'facts': [1]}")), "facts': It must be keys and values."},
        {EXPORT(CLASHES(FIT(1, "A", ", 'standing': 'asleep'"))), "standing' cannot be 'asleep'"},
        {EXPORT("'companies': [" COMPANY("Blue", "{'name': {}}") "]"), "Blue cannot be opened."},
        {EXPORT("'chess': {'moves': [1]}"), "no rules for 'chess'"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(CASES); index++) {
        hm_pocket *pocket = parse(CASES[index][0]);
        assert_null(hm_pocket_game(pocket, 0, NULL, &error));
        assert_contains(hm_error_message(error), CASES[index][1]);
        assert_true(hm_error_is_bad_input(error));
        hm_pocket_close(pocket);
    }
}

TEST(the_command_line_makes_a_file_of_each_and_overwrites_none)
{
    const char *path = scratch_file("club.game", NULL);
    g_autoptr(json_t) made = hetman_json("game import " GAMES " %s", path);
    assert_int_equal(json_array_size(json_at(made, "games")), 4);
    assert_string_equal(string_at(made, "games.0.file"), path);
    assert_string_equal(string_at(made, "games.3.name"), "Militia");
    g_auto(Run) log = hetman("game log %s", scratch_file("club-4.game", NULL));
    assert_contains(log.out, "the company broke");
    assert_refused("exists", "game import " GAMES " %s", path);
    assert_refused("holds no games", "game import %s %s",
                   scratch_file("none.json", "{\"format\": \"hetman-pocket\", \"version\": 1, \"companies\": []}"),
                   path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_turn_of_orders_arrives_whole, forget),
        cmocka_unit_test_teardown(an_army_in_mid_turn_keeps_its_secrets_and_plays_on, forget),
        cmocka_unit_test_teardown(an_army_that_was_not_dealt_to_is_not_dealt_to_yet, forget),
        cmocka_unit_test_teardown(fifty_namesakes_arrive, forget),
        cmocka_unit_test_teardown(clashes_arrive_with_their_losses_and_go_on, forget),
        cmocka_unit_test_teardown(the_next_clash_is_between_those_who_can_still_fight, forget),
        cmocka_unit_test_teardown(any_may_fight_any_unless_there_were_two_sides, forget),
        cmocka_unit_test_teardown(a_lone_or_beaten_side_does_not_end_the_game, forget),
        cmocka_unit_test_teardown(what_a_scenario_cannot_hold_is_told_in_the_log, forget),
        cmocka_unit_test_teardown(each_company_is_a_game_with_its_last_test, forget),
        cmocka_unit_test_teardown(any_name_will_do, forget),
        cmocka_unit_test_teardown(a_story_outlasts_its_units, forget),
        cmocka_unit_test_teardown(what_is_no_such_export_is_refused, forget),
        cmocka_unit_test_teardown(a_game_that_makes_no_sense_is_refused_by_name, forget),
        cmocka_unit_test_teardown(the_command_line_makes_a_file_of_each_and_overwrites_none, forget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
