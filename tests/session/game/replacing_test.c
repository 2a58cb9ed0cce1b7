/* What happens when a save is copied over, restored from a backup, or never finished. */
#include "session/game/games.h"
#include "session/store/store.h"

#include <glib/gstdio.h>
#include <hetman/campaign.h>
#include <hetman/scene.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_campaign, hm_campaign_close)

/* As cp does it. */
static void copy_into(const char *from, const char *to)
{
    g_autofree char *data = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(from, &data, &size, NULL));
    assert_true(g_file_set_contents_full(to, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

/* As a sync client does it. */
static void rename_onto(const char *from, const char *to)
{
    assert_int_equal(g_rename(from, to), 0);
}

static void (*const REPLACEMENTS[])(const char *from, const char *to) = {copy_into, rename_onto};

static const char *fresh_path(void)
{
    static int made = 0;
    g_autofree char *name = g_strdup_printf("%d.save", made++);
    return scratch_file(name, NULL);
}

static void succeed(Run run)
{
    if (run.status != 0)
        fail_msg("%s", run.err);
    run_clear(&run);
}

static char *log_of(const char *path)
{
    g_auto(Run) run = hetman("game log %s", path);
    assert_string_equal(run.err, "");
    return g_steal_pointer(&run.out);
}

TEST(an_open_game_follows_a_copy_that_went_another_way)
{
    for (int way = 0; way < COUNT_OF(REPLACEMENTS); way++) {
        const char *path = fresh_path();
        const char *copy = fresh_path();
        g_autoptr(hm_game) game = new_game(SKIRMISH, path, (hm_game_options){0});
        copy_into(path, copy);
        overrule(game, "say Rain.");
        succeed(hetman("game umpire %s 'say Snow.'", copy));
        int64_t revision = hm_game_revision(game);
        REPLACEMENTS[way](copy, path);

        assert_true(hm_game_refresh(game, NULL));
        assert_true(hm_game_revision(game) > revision);
        assert_shows(game, NULL, HM_GAME_LOG, "Snow.");
        overrule(game, "say Thaw.");
        g_autofree char *log = log_of(path);
        assert_contains(log, "Snow.");
        assert_contains(log, "Thaw.");
        assert_lacks(log, "Rain.");
    }
}

TEST(an_open_game_leaves_another_game_alone)
{
    const char *path = fresh_path();
    const char *other = fresh_path();
    g_autoptr(hm_game) game = new_game(SKIRMISH, path, (hm_game_options){0});
    overrule(game, "say Rain.");
    succeed(hetman("game new river-crossing %s", other));
    g_autofree char *before = log_of(other);
    copy_into(other, path);
    hm_error *error = NULL;
    assert_null(hm_game_show(game, NULL, HM_GAME_LOG, HM_STYLE_TEXT, &error));
    assert_error_says(&error, "was replaced");
    assert_false(hm_game_overrule(game, "say Snow.", &error));
    assert_error_says(&error, "another game");
    g_autofree char *after = log_of(path);
    assert_string_equal(after, before);
}

TEST(an_open_campaign_follows_a_copy_that_went_another_way)
{
    for (int way = 0; way < COUNT_OF(REPLACEMENTS); way++) {
        const char *path = fresh_path();
        const char *copy = fresh_path();
        succeed(hetman("campaign new border-skirmish %s", path));
        copy_into(path, copy);
        g_autoptr(hm_campaign) campaign = hm_campaign_open(path, NULL);
        assert_true(hm_campaign_decree(campaign, HM_DECREE_LOSSES, NULL, "Billmen", 1, NULL));
        succeed(hetman("campaign losses %s Billmen 5", copy));
        REPLACEMENTS[way](copy, path);

        assert_true(hm_campaign_decree(campaign, HM_DECREE_LOSSES, NULL, "Billmen", 2, NULL));
        g_autoptr(json_t) show = hetman_json("campaign show %s", path);
        assert_int_equal(number_at(show, "sides.0.units.0.models"), 20 - 5 - 2);
    }
}

/* The copy may come while the computer thinks, or once the change is ready to be committed. */
TEST(a_change_spares_a_copy_that_arrives_in_the_middle_of_it)
{
    for (int trial = 0; trial < 2 * COUNT_OF(REPLACEMENTS); trial++) {
        const char *path = fresh_path();
        const char *copy = fresh_path();
        succeed(hetman("game new river-crossing %s", path));
        copy_into(path, copy);
        succeed(hetman("game umpire %s 'say Snow.'", copy));
        g_autofree char *wanted = log_of(copy);

        g_autoptr(Store) store = store_open(STORE_GAME, path, NULL);
        g_autoptr(Json) note = json_object();
        g_autoptr(GError) error = NULL;
        assert_true(store_commit(store, NULL) && store_begin(store, true, NULL));
        assert_true(trial % 2 || store_put(store, "notes", 0, note, NULL));
        REPLACEMENTS[trial / 2](copy, path);
        assert_false(store_put(store, "notes", 0, note, &error) && store_commit(store, &error));
        assert_contains(error->message, "replaced during this change");
        store_rollback(store);
        g_autofree char *log = log_of(path);
        assert_string_equal(log, wanted);
    }
}

/* As a server of 0.2.0 would, that was left running. */
TEST(an_older_program_cannot_write_to_a_file_that_was_upgraded_under_it)
{
    static const char OLD_WRITE[] = "REPLACE INTO documents VALUES ('notes', 0, '{}', '')";
    const char *path = fresh_path();
    g_autofree char *tried = g_strconcat("BEGIN;", OLD_WRITE, ";ROLLBACK", NULL);
    sqlite3 *old = NULL;
    copy_into("tests/fixtures/games/fantasy-0.2.0.game", path);
    sqlite3_open(path, &old);
    assert_int_equal(sqlite3_exec(old, tried, NULL, NULL, NULL), SQLITE_OK);
    succeed(hetman("game umpire %s 'say Snow.'", path));
    assert_int_equal(sqlite3_exec(old, OLD_WRITE, NULL, NULL, NULL), SQLITE_ERROR);
    sqlite3_close(old);
    succeed(hetman("game umpire %s 'say Thaw.'", path));
}

/* Leaves the file and its journal as a process would that died in a change which had begun to reach the file. */
static void crash_in(const char *path)
{
    g_autofree char *journal = g_strconcat(path, "-journal", NULL);
    const char *torn = fresh_path();
    const char *torn_journal = fresh_path();
    sqlite3 *db = NULL;
    sqlite3_open(path, &db);
    assert_int_equal(sqlite3_exec(db, "BEGIN; UPDATE documents SET body = 'torn'", NULL, NULL, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_db_cacheflush(db), SQLITE_OK);
    copy_into(path, torn);
    copy_into(journal, torn_journal);
    sqlite3_close(db);
    copy_into(torn, path);
    copy_into(torn_journal, journal);
}

static void restore_beside_a_journal(const char *original, const char *change, const char *look)
{
    const char *path = fresh_path();
    copy_into(original, path);
    g_autoptr(GString) changing = g_string_new(change);
    g_string_replace(changing, "FILE", path, 1);
    g_auto(Run) backup = hetman("%s %s", look, path);
    succeed(hetman("%s", changing->str));
    g_auto(Run) later = hetman("%s %s", look, path);
    assert_string_not_equal(later.out, backup.out);

    crash_in(path);
    g_auto(Run) recovered = hetman("%s %s", look, path);
    assert_string_equal(recovered.out, later.out);

    crash_in(path);
    copy_into(original, path);
    g_auto(Run) restored = hetman("%s %s", look, path);
    assert_string_equal(restored.err, "");
    assert_string_equal(restored.out, backup.out);
    succeed(hetman("%s", changing->str));
}

TEST(a_journal_mends_its_own_file_and_spares_a_backup)
{
    const char *game = fresh_path();
    const char *campaign = fresh_path();
    succeed(hetman("game new river-crossing %s --seed 1 --player 1=human", game));
    succeed(hetman("campaign new border-skirmish %s", campaign));
    restore_beside_a_journal(game, "game orders FILE 'all hold'", "game log");
    restore_beside_a_journal("tests/fixtures/games/fantasy-0.2.0.game", "game orders FILE 'all hold'", "game log");
    restore_beside_a_journal(campaign, "campaign losses FILE Billmen 1", "campaign history");
}

/* The limit on a file's size kills the process at another point of its work each time. It forks before this program
 * has run a command, since the thread that GLib then starts could be holding the allocator's lock. */
TEST(a_save_that_was_never_finished_does_not_block_the_retry)
{
    const char *paths[8];
    hm_scenario *scenario = hm_scenario_parse(SKIRMISH, "test", NULL, NULL);
    for (int trial = 0; trial < COUNT_OF(paths); trial++) {
        const char *path = paths[trial] = fresh_path();
        rlim_t limit = (rlim_t)(trial / 2) * 3000;
        int status = 0;
        pid_t maker = fork();
        if (maker == 0) {
            setrlimit(RLIMIT_CORE, &(struct rlimit){0});
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit, limit});
            _exit(trial % 2 ? !hm_game_new(scenario, path, NULL, NULL) : !hm_campaign_new(scenario, path, NULL));
        }
        waitpid(maker, &status, 0);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ);
    }
    hm_scenario_free(scenario);
    for (int trial = 0; trial < COUNT_OF(paths); trial++)
        succeed(hetman("%s new salt-gate %s", trial % 2 ? "game" : "campaign", paths[trial]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_that_was_never_finished_does_not_block_the_retry),
        cmocka_unit_test(an_open_game_follows_a_copy_that_went_another_way),
        cmocka_unit_test(an_open_game_leaves_another_game_alone),
        cmocka_unit_test(an_open_campaign_follows_a_copy_that_went_another_way),
        cmocka_unit_test(a_change_spares_a_copy_that_arrives_in_the_middle_of_it),
        cmocka_unit_test(an_older_program_cannot_write_to_a_file_that_was_upgraded_under_it),
        cmocka_unit_test(a_journal_mends_its_own_file_and_spares_a_backup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
