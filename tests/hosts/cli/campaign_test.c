/* `hetman campaign`, as its keeper uses it. */
#include "support/program.h"

#include <glib/gstdio.h>
#include <hetman/campaign.h>
#include <sqlite3.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define CAMPAIGN scratch_file("war.campaign", NULL)
#define GAME scratch_file("battle.game", NULL)

#define SUCCEED(...) \
    do { \
        g_auto(Run) run = hetman(__VA_ARGS__); \
        if (run.status != 0) \
            fail_msg("%s", run.err); \
    } while (0)

static const char LEVY[] = "rules: medieval\nfirst_turn: Crown\nhouse_rules: {promotion_percent: 60}\nsides:\n"
                           "  - {name: Crown, units: [{name: Levy, grade: recruit, models: 20, points: 100},"
                           " {name: Pikes, models: 10}]}\n"
                           "  - {name: Rebels, units: [{name: Pikes, models: 20}, {name: Mob, models: 30}]}\n";

static void found(const char *scenario)
{
    g_remove(CAMPAIGN);
    SUCCEED("campaign new %s %s", scenario, CAMPAIGN);
}

static const char *next_scenario(const char *setting)
{
    g_auto(Run) run = hetman("campaign scenario %s %s", CAMPAIGN, setting);
    if (run.status != 0)
        fail_msg("%s", run.err);
    return scratch_file("next.yaml", run.out);
}

static void begin_battle(void)
{
    g_remove(GAME);
    SUCCEED("game new %s %s", next_scenario(""), GAME);
}

static void end_battle(const char *rulings)
{
    SUCCEED("game umpire %s %s 'winner 1'", GAME, rulings);
    SUCCEED("campaign apply %s %s", CAMPAIGN, GAME);
}

static void fight(const char *rulings)
{
    begin_battle();
    SUCCEED("game orders %s end", GAME);
    SUCCEED("game orders %s end", GAME);
    end_battle(rulings);
}

static void assert_shown(const char *text)
{
    g_auto(Run) run = hetman("campaign show %s", CAMPAIGN);
    assert_contains(run.out, text);
}

static void assert_next_battle(const char *setting, const char *text, bool wanted)
{
    g_autofree char *yaml = NULL;
    assert_true(g_file_get_contents(next_scenario(setting), &yaml, NULL, NULL));
    assert_contains_at(yaml, text, wanted, __FILE__, __LINE__);
}

static char *checksum(const char *path)
{
    g_autofree char *bytes = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)bytes, size);
}

static void assert_unchanged(const char *path, char *before)
{
    g_autofree char *after = checksum(path);
    assert_string_equal(before, after);
    g_free(before);
}

TEST(a_recruit_rises_to_guard_in_three_victorious_games)
{
    found(scratch_file("levy.yaml", LEVY));
    fight("'set levy fights_won=2' 'losses levy 8'");
    assert_shown("Levy: 12/20, ready, regular; battles 1, fights won 2");
    assert_next_battle("", "models: 12, points: 60", true);
    fight("'set levy fights_won=1'");
    assert_shown("Levy: 12/20, ready, regular");
    fight("'set levy fights_won=2' 'losses levy 5'"); /* over half are left, but not the house rule's share */
    assert_shown("Levy: 7/20, ready, regular");
    fight("'set levy fights_won=2'");
    assert_shown("Levy: 7/20, ready, veteran");
    fight("'set levy fights_won=3'");
    assert_shown("Levy: 7/20, ready, guard; battles 5, fights won 10");
    g_auto(Run) history = hetman("campaign history %s levy", CAMPAIGN);
    assert_contains(history.out, "Battle 5");
    assert_contains(history.out, "Levy lost 5, and has 7 of 20.");
    assert_lacks(history.out, "Mob");
    SUCCEED("campaign losses %s levy all", CAMPAIGN);
    SUCCEED("campaign replace %s levy", CAMPAIGN);
    assert_shown("Levy: 20/20, ready, recruit");
}

TEST(a_battle_counts_once)
{
    found(scratch_file("levy.yaml", LEVY));
    fight("'losses mob 4'");
    char *before = checksum(CAMPAIGN);
    g_auto(Run) export = hetman("game export %s", GAME);
    SUCCEED("game import %s %s", scratch_file("export.json", export.out), scratch_file("imported.game", NULL));
    SUCCEED("campaign apply %s %s", CAMPAIGN, GAME);
    SUCCEED("campaign apply %s %s", CAMPAIGN, scratch_file("imported.game", NULL));
    SUCCEED("game undo %s", GAME);
    assert_refused("not over", "campaign apply %s %s", CAMPAIGN, GAME);
    SUCCEED("game umpire %s 'losses mob 6' 'winner 1'", GAME);
    assert_refused("another ending", "campaign apply %s %s", CAMPAIGN, GAME);
    assert_unchanged(CAMPAIGN, before);
    SUCCEED("campaign undo %s", CAMPAIGN);
    SUCCEED("campaign apply %s %s", CAMPAIGN, GAME);
    assert_shown("Mob: 24/30, ready, regular; battles 1");
}

TEST(the_umpire_rules_on_the_missing_and_sends_replacements)
{
    found(scratch_file("levy.yaml", LEVY));
    fight("'losses mob 4' 'set mob status=fleeing' 'add 1 name=Allies models=6 at=10,10'");
    assert_shown("Mob: 26/30, missing");
    assert_shown("Allies: 6/6, ready");
    assert_next_battle("", "Mob", false);
    assert_next_battle("", "Allies", true);
    assert_refused("must return", "campaign replace %s mob", CAMPAIGN);
    assert_refused("from 0 to 26", "campaign return %s mob 27", CAMPAIGN);
    assert_refused("could be Pikes of Crown, or Pikes of Rebels", "campaign losses %s pikes 1", CAMPAIGN);
    SUCCEED("campaign return %s mob 20", CAMPAIGN);
    SUCCEED("campaign losses %s pikes 1 --side rebels", CAMPAIGN);
    SUCCEED("campaign replace %s all 3", CAMPAIGN);
    assert_shown("Mob: 23/30, ready");
    assert_shown("Pikes: 20/20");
}

TEST(a_setting_chooses_and_places_units_and_may_bring_a_new_enemy)
{
    found(scratch_file("levy.yaml", LEVY));
    SUCCEED("campaign losses %s levy 5", CAMPAIGN);
    scratch_file("raiders.yaml", "units: [{name: Reavers, models: 9}]\n");
    const char *setting = scratch_file("ford.yaml", "sides:\n- {Name: crown, units: [{name: LEVY, at: [30, 5]}]}\n"
                                                    "- {name: Raiders, army: raiders.yaml}\n");
    assert_next_battle(setting, "models: 15, points: 75, at: [30, 5]", true);
    assert_next_battle(setting, "promotion_percent: 60", true);
    assert_next_battle(setting, "Pikes", false);
    g_remove(GAME);
    SUCCEED("game new %s %s", next_scenario(setting), GAME);
    end_battle("");
    assert_shown("Raiders\n  Reavers: 9/9");
    assert_refused("campaign's are 'medieval'", "campaign scenario %s reed-sea", CAMPAIGN);
}

TEST(blocks_and_heroes_follow_a_merge_and_a_split)
{
    found("reed-sea");
    g_remove(GAME);
    SUCCEED("game new %s %s --seed 1", next_scenario(""), GAME);
    SUCCEED("game orders %s --side 1 --partial 'storm: merge into triremes' 'barges: split 4'", GAME);
    end_battle("");
    assert_shown("Triremes: 11/11");
    assert_shown("Marine Barges: 8/8");
    assert_shown("Storm Caller: 0/0, merged");
    g_autoptr(json_t) next = hetman_json("check %s", next_scenario(""));
    assert_string_equal(string_at(next, "sides.0.units.0.hero_names.0"), "Oru of the Squall");
    assert_int_equal(number_at(next, "sides.0.units.0.units"), 10);
    assert_int_equal(number_at(next, "sides.0.units.3.units"), 4);
}

TEST(a_game_with_miniatures_gives_losses_and_fights_won)
{
    found(SOURCE_DIR "/docs/examples/kitchen-table.yaml");
    begin_battle();
    SUCCEED("game ask %s fantasy.break unit=Spearmen enemy=Ogres lost=3 --dice 6,6", GAME);
    SUCCEED("game end %s --winner 2", GAME);
    SUCCEED("campaign apply %s %s", CAMPAIGN, GAME);
    assert_shown("Spearmen: 17/20, missing; battles 1\n");
    g_auto(Run) history = hetman("campaign history %s ogres", CAMPAIGN);
    assert_contains(history.out, "Ogres won 1 fight.");
    assert_refused("miniatures", "play %s --side 1", GAME);
}

TEST(a_clash_that_is_undone_is_not_a_fight_won)
{
    found("reed-sea");
    g_remove(GAME);
    SUCCEED("game new %s %s --seed 1", next_scenario(""), GAME);
    for (int attempt = 0; attempt < 2; attempt++) {
        SUCCEED("game umpire %s 'result triremes 5' 'result eel 1'", GAME);
        SUCCEED("game orders %s --partial 'attack triremes eel'", GAME);
        if (attempt == 0)
            SUCCEED("game undo %s", GAME);
    }
    end_battle("");
    g_autoptr(json_t) armies = hetman_json("campaign show %s", CAMPAIGN);
    assert_int_equal(number_at(armies, "sides.0.units.0.fights_won"), 1);
    assert_int_equal(number_at(armies, "sides.1.units.1.fights_won"), 0);
}

TEST(every_example_can_found_a_campaign)
{
    g_autoptr(GDir) examples = g_dir_open(SOURCE_DIR "/examples", 0, NULL);
    for (const char *name = NULL; (name = g_dir_read_name(examples));) {
        g_autofree char *path = g_build_filename(SOURCE_DIR, "examples", name, NULL);
        if (!g_str_has_suffix(name, ".yaml"))
            continue;
        found(path);
        next_scenario("");
        /* Its own scenario comes back as it was, but for platoons that begin it dead. */
        g_auto(Run) again = hetman("campaign scenario %s %s", CAMPAIGN, path);
        if (strstr(again.err, "nothing is left of it"))
            continue;
        g_autoptr(json_t) written = hetman_json("check %s", scratch_file("next.yaml", again.out));
        g_autoptr(json_t) original = hetman_json("check %s", path);
        assert_true(json_equal(json_at(written, "sides"), json_at(original, "sides")));
    }
}

static void assert_refused_after(const char *sql, const char *cause)
{
    sqlite3 *db = NULL;
    found("reed-sea");
    sqlite3_open(CAMPAIGN, &db);
    assert_int_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
    char *before = checksum(CAMPAIGN);
    assert_refused(cause, "campaign losses %s triremes 1", CAMPAIGN);
    assert_refused("will not be overwritten", "campaign new reed-sea %s", CAMPAIGN);
    assert_unchanged(CAMPAIGN, before);
}

TEST(a_file_that_is_not_a_sound_campaign_is_left_alone)
{
    assert_refused_after("PRAGMA user_version = 99", "A newer Hetman");
    assert_refused_after("PRAGMA application_id = 7", "another program's database");
    assert_refused_after("UPDATE documents SET body = replace(body, 'Pickets', 'Pockets')", "damaged");
    assert_refused_after("DELETE FROM documents WHERE shelf = 'records'", "damaged");
    found("reed-sea");
    begin_battle();
    assert_refused("a saved game, not a campaign", "campaign show %s", GAME);
    assert_refused("a campaign, not a saved game", "play %s", CAMPAIGN);
}

static bool take_one_at_a_time(const char *path, int count)
{
    hm_campaign *campaign = hm_campaign_open(path, NULL);
    while (campaign && count > 0 && hm_campaign_decree(campaign, HM_DECREE_LOSSES, NULL, "Mob", 1, NULL))
        count--;
    hm_campaign_close(campaign);
    return count == 0;
}

/* It forks, and so comes before any command has started a thread in this program. */
TEST(two_writers_lose_nothing)
{
    const char *path = CAMPAIGN;
    hm_scenario *scenario = hm_scenario_parse(LEVY, "levy", NULL, NULL);
    hm_campaign_close(hm_campaign_new(scenario, path, NULL));
    hm_scenario_free(scenario);
    int status = 0;
    pid_t other = fork();
    if (other == 0)
        _exit(!take_one_at_a_time(path, 12));
    assert_true(take_one_at_a_time(path, 12));
    assert_int_equal(waitpid(other, &status, 0), other);
    assert_int_equal(status, 0);
    assert_shown("Mob: 6/30");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_writers_lose_nothing),
        cmocka_unit_test(a_recruit_rises_to_guard_in_three_victorious_games),
        cmocka_unit_test(a_battle_counts_once),
        cmocka_unit_test(the_umpire_rules_on_the_missing_and_sends_replacements),
        cmocka_unit_test(a_setting_chooses_and_places_units_and_may_bring_a_new_enemy),
        cmocka_unit_test(blocks_and_heroes_follow_a_merge_and_a_split),
        cmocka_unit_test(a_game_with_miniatures_gives_losses_and_fights_won),
        cmocka_unit_test(a_clash_that_is_undone_is_not_a_fight_won),
        cmocka_unit_test(every_example_can_found_a_campaign),
        cmocka_unit_test(a_file_that_is_not_a_sound_campaign_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
