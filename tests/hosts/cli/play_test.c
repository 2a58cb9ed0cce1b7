/* `hetman play`, at a terminal and through a pipe. */
#include "support/program.h"
#include "support/terminal.h"

#include <glib/gstdio.h>
#include <string.h>

#define UP "\x10"
#define CTRL_C "\x03"
#define CTRL_D "\x04"
#define CTRL_S "\x13"

static const char GLADE[] = "rules: fantasy\nfield: {width: 40, depth: 40}\nfirst_turn: Crown\n"
                            "terrain: [{kind: forest, area: [[28, 28], [38, 28], [38, 38], [28, 38]]}]\n"
                            "sides:\n"
                            "  - name: Crown\n"
                            "    units:\n"
                            "      - {name: Spearmen, models: 20, at: [10, 10]}\n"
                            "      - {name: Łucznicy, models: 10, at: [20, 10], weapon: {kind: bow, range: 24}}\n"
                            "  - name: Horde\n"
                            "    units:\n"
                            "      - {name: Ogres, models: 20, at: [10, 17]}\n"
                            "      - {name: Lurkers, models: 10, at: [33, 35], hidden: true, card: 7C}\n";

static const char *fresh_game(void)
{
    const char *path = scratch_file("play.game", NULL);
    g_remove(path);
    return path;
}

static const char *start_glade(Terminal *terminal, const char *options)
{
    return terminal_start(terminal, "play %s --seed 1 --save %s %s", scratch_file("glade.yaml", GLADE), fresh_game(),
                          options);
}

static void assert_logged(const char *text, bool wanted)
{
    g_auto(Run) log = hetman("game log %s", scratch_file("play.game", NULL));
    assert_int_equal(log.status, 0);
    assert_int_equal(strstr(log.out, text) != NULL, wanted);
}

TEST(a_game_of_each_ruleset_is_played_to_its_end)
{
    static const char *const GAMES[][3] = {
        {"river-crossing", "deploy knights 10,5\n", "Heron Knights deployed at 10, 5"},
        {"wagon-fort", "all hold\n", "Brethren ordered: all hold"},
        {"reed-sea", "attack triremes eel\n", "lost on average"},
        {"railway-cutting", "a platoon destroy goods\n", "destroyed Goods Yard"},
    };
    for (size_t game = 0; game < G_N_ELEMENTS(GAMES); game++) {
        g_auto(Terminal) terminal = {0};
        terminal_start(&terminal, "play %s --seed 1 --save %s", GAMES[game][0], fresh_game());
        const char *reply = terminal_type(&terminal, GAMES[game][1]);
        assert_contains(reply, GAMES[game][2]);
        for (int line = 0; line < 100 && !strstr(reply, "The game is over."); line++)
            reply = terminal_type(&terminal, strstr(reply, "Go ahead?") ? "y\n" : line % 3 == 1 ? "end\n" : "auto\n");
        assert_int_equal(terminal_leave(&terminal, "quit\n"), 0);
        g_autoptr(json_t) report = hetman_json("game show %s", scratch_file("play.game", NULL));
        assert_true(json_is_true(json_at(report, "over")));
    }
}

TEST(odds_come_before_an_order_and_undo_after_it)
{
    g_auto(Terminal) terminal = {0};
    assert_contains(start_glade(&terminal, ""), "Spearmen: march 4; run 8; charge Ogres");
    assert_contains(terminal_type(&terminal, "charge spear ogres\n"), "Ogres: ");
    assert_contains(terminal_type(&terminal, "n\n"), "not given");
    assert_logged("charge spear", false);
    assert_contains(terminal_type(&terminal, "march łucz\n"), "gives up the chance to charge with: Spearmen");
    assert_contains(terminal_type(&terminal, "charge spear ogres\n"), "Go ahead?");
    assert_logged("march", false);
    terminal_type(&terminal, "\n");
    assert_logged("Spearmen charged", true);
    assert_contains(terminal_type(&terminal, "undo\n"), "took back");
    assert_contains(terminal_type(&terminal, "options\n"), "charge Ogres");
    assert_contains(terminal_type(&terminal, "shoot spear ogres\n"), "(F5");
}

TEST(an_order_to_all_goes_to_those_that_can_obey)
{
    g_auto(Terminal) terminal = {0};
    start_glade(&terminal, "");
    terminal_type(&terminal, "all march 2\n");
    assert_contains(terminal_type(&terminal, "y\n"), "Spearmen marched");
    assert_logged("Łucznicy marched", true);
    assert_contains(terminal_type(&terminal, "charge spear ogres\n"), "too late");
    assert_contains(terminal_type(&terminal, "all shoot dragon\n"), "No enemy 'dragon'");
    terminal_type(&terminal, "undo\n");
    terminal_type(&terminal, "confirm off\n");
    assert_contains(terminal_type(&terminal, "all shoot ogres\n"), "Łucznicy to hit Ogres");
    const char *reasons = terminal_type(&terminal, "all shoot ogres\n");
    assert_contains(reasons, "no missile weapon");
    assert_contains(reasons, "Łucznicy cannot shoot again");
}

TEST(words_are_completed_and_lines_recalled)
{
    g_auto(Terminal) terminal = {0};
    start_glade(&terminal, "");
    assert_contains(terminal_type(&terminal, "od\tsho\tłu\tog\t\n"), "Łucznicy: 0.0 lost");
    assert_contains(terminal_type(&terminal, UP "\n"), "Łucznicy: 0.0 lost");
}

TEST(a_hidden_enemy_is_never_named)
{
    static const char *const LINES[] = {
        "look\n",    "log\n", "charge spear lurker\n", "odds shoot łucz lur\t\n", "march spear toward lurk\n",
        "options\n", "luck\n"};
    g_auto(Terminal) terminal = {0};
    start_glade(&terminal, "");
    for (size_t line = 0; line < G_N_ELEMENTS(LINES); line++)
        terminal_type(&terminal, LINES[line]);
    assert_contains(terminal.screen->str, "Ogres");
    assert_lacks(terminal.screen->str, "urkers");
    assert_lacks(terminal.screen->str, "7♣");
    assert_refused("No person commands Horde", "play %s --side Horde", scratch_file("play.game", NULL));
}

TEST(nothing_is_lost_by_leaving)
{
    static const char *const WAYS_OUT[] = {"half an ord" CTRL_C, CTRL_D};
    for (size_t way = 0; way < G_N_ELEMENTS(WAYS_OUT); way++) {
        g_auto(Terminal) terminal = {0};
        start_glade(&terminal, "");
        terminal_type(&terminal, "confirm off\n");
        terminal_type(&terminal, "march łucz north 3\n");
        assert_int_equal(terminal_leave(&terminal, WAYS_OUT[way]), 0);
        assert_contains(terminal.screen->str, "To go on: hetman play");
        assert_false(terminal_is_raw(&terminal));
        assert_contains(terminal_start(&terminal, "play %s", scratch_file("play.game", NULL)), "at 20,13");
    }
}

TEST(ctrl_c_is_heard_while_the_editor_is_not_reading)
{
    g_auto(Terminal) terminal = {0};
    start_glade(&terminal, "");
    /* With the screen stopped, the editor is held up echoing the key. */
    terminal_press(&terminal, CTRL_S "h");
    g_usleep(G_USEC_PER_SEC / 5);
    assert_int_equal(terminal_leave(&terminal, CTRL_C), 0);
    assert_contains(terminal.screen->str, "To go on: hetman play");
    assert_false(terminal_is_raw(&terminal));
}

TEST(own_dice_take_faces_or_hits)
{
    g_auto(Terminal) terminal = {0};
    start_glade(&terminal, "--own-dice");
    terminal_type(&terminal, "confirm off\n");
    assert_contains(terminal_type(&terminal, "shoot łucz ogres\n"), "dice> ");
    assert_contains(terminal_type(&terminal, "7 7\n"), "A D6 cannot show 7");
    assert_contains(terminal_type(&terminal, "3\n"), "Waiting for 3D6");
    assert_contains(terminal_type(&terminal, "616\n"), "rolled 6 1 6");
    terminal_type(&terminal, "undo\n");
    assert_contains(terminal_type(&terminal, "pass\n"), "Give the faces");
    assert_contains(terminal_type(&terminal, "0 hits\n"), "0 of 3");
    assert_contains(terminal_type(&terminal, "0\n"), "\n> ");
    assert_contains(terminal_type(&terminal, "look\n"), "Ogres: 20/20");
}

TEST(a_pipe_plays_without_questions_and_reports_a_refusal)
{
    g_autofree char *command =
        g_strdup_printf("play %s --seed 1 --save %s --json", scratch_file("glade.yaml", GLADE), fresh_game());
    g_auto(Run) run = hetman_fed("\xef\xbb\xbf# opening\r\ndance\r\ncharge spear ogres", command);
    assert_int_equal(run.status, 2);
    assert_contains(run.out, "{\"error\":\"There is no order 'dance'.");
    g_auto(GStrv) lines = g_strsplit(g_strchomp(run.out), "\n", -1);
    for (GStrv line = lines; *line; line++)
        json_decref(parse_json(*line));
    assert_logged("Spearmen charged", true);
}

TEST(a_game_with_no_file_is_kept_until_it_is_given_one)
{
    g_autofree char *home = g_dir_make_tmp(NULL, NULL);
    g_autofree char *folder = g_build_filename(home, "hetman", NULL);
    const char *taken = scratch_file("taken.game", "precious");
    g_autofree char *lines =
        g_strdup_printf("end\nsave %s\nsave '%s'\nundo\nmap %s\n", taken, fresh_game(), scratch_file("play.svg", NULL));
    g_setenv("XDG_DATA_HOME", home, true);
    g_auto(Run) run = hetman_fed(lines, "play river-crossing --side ash\\ clans --player random");
    assert_contains(run.out, "as seen by Ash Clans");
    assert_contains(run.out, folder);
    assert_contains(run.err, "will not be overwritten");
    assert_logged("Ash Clans took back", true);
    assert_true(g_file_test(scratch_file("play.svg", NULL), G_FILE_TEST_EXISTS));
    assert_int_equal(g_rmdir(folder), 0);
    assert_int_equal(g_rmdir(home), 0);
}

TEST(the_dice_are_secret_unless_a_seed_is_given)
{
    g_autofree char *command = g_strdup_printf("play night-ambush --side 1 --player human --save %s", fresh_game());
    g_auto(Run) run = hetman_fed("quit\n", command);
    assert_contains(run.out, "hash of the dice's secret");
    assert_lacks(run.out, "seed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_of_each_ruleset_is_played_to_its_end),
        cmocka_unit_test(odds_come_before_an_order_and_undo_after_it),
        cmocka_unit_test(an_order_to_all_goes_to_those_that_can_obey),
        cmocka_unit_test(words_are_completed_and_lines_recalled),
        cmocka_unit_test(a_hidden_enemy_is_never_named),
        cmocka_unit_test(nothing_is_lost_by_leaving),
        cmocka_unit_test(ctrl_c_is_heard_while_the_editor_is_not_reading),
        cmocka_unit_test(own_dice_take_faces_or_hits),
        cmocka_unit_test(a_pipe_plays_without_questions_and_reports_a_refusal),
        cmocka_unit_test(a_game_with_no_file_is_kept_until_it_is_given_one),
        cmocka_unit_test(the_dice_are_secret_unless_a_seed_is_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
