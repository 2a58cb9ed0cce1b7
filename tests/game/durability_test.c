#include "game/games.h"

#include <signal.h>
#include <sqlite3.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define ORDER "Spearmen: never pursue"

static const char *saved_game(const char *name)
{
    const char *path = scratch_file(name, NULL);
    hm_game_close(new_game(SKIRMISH, path, (hm_game_options){0}));
    return path;
}

static int orders_kept(const char *path)
{
    hm_error *error = NULL;
    g_autoptr(hm_game) game = hm_game_open(path, &error);
    assert_no_error(error);
    g_autofree char *log = hm_game_show(game, NULL, HM_GAME_LOG, HM_STYLE_TEXT, NULL);
    g_auto(GStrv) parts = g_strsplit(log, ORDER, -1);
    return (int)g_strv_length(parts) - 1;
}

typedef struct Writer {
    pid_t id;
    int acknowledgements;
} Writer;

/* A process that gives orders until one fails. It writes a byte once it is ready, and one for each order accepted. */
static Writer start_writer(const char *path, int count, rlim_t size_limit)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t id = fork();
    assert_true(id >= 0);
    if (id == 0) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){size_limit, size_limit});
        hm_game *game = hm_game_open(path, NULL);
        while (game && write(ends[1], "", 1) == 1 && count-- > 0 && hm_game_order(game, NULL, ORDER, NULL))
            continue;
        _exit(0);
    }
    close(ends[1]);
    assert_int_equal(read(ends[0], &(char){0}, 1), 1);
    return (Writer){id, ends[0]};
}

static int acknowledged(Writer writer)
{
    int count = 0;
    while (read(writer.acknowledgements, &(char){0}, 1) == 1)
        count++;
    close(writer.acknowledgements);
    waitpid(writer.id, NULL, 0);
    return count;
}

TEST(killing_the_process_loses_no_acknowledged_order)
{
    enum { KILLS = 200, KILLS_A_FILE = 20 };
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    const char *path = saved_game("timed.game");
    Writer timed = start_writer(path, 4, RLIM_INFINITY);
    gint64 began = g_get_monotonic_time();
    assert_int_equal(acknowledged(timed), 4);
    gint32 two_orders = (gint32)(g_get_monotonic_time() - began) / 2 + 1;
    for (int round = 0, kept = 0; round < KILLS; round++) {
        if (round % KILLS_A_FILE == 0) {
            g_autofree char *name = g_strdup_printf("killed-%d.game", round);
            path = saved_game(name);
            kept = 0;
        }
        Writer writer = start_writer(path, 4, RLIM_INFINITY);
        g_usleep((gulong)g_rand_int_range(random, 0, two_orders));
        kill(writer.id, SIGKILL);
        int least = kept + acknowledged(writer);
        kept = orders_kept(path);
        assert_in_range(kept, least, least + 1);
    }
}

TEST(a_full_disk_refuses_the_order_and_keeps_the_rest)
{
    const char *path = saved_game("full.game");
    int kept = 0;
    for (rlim_t limit = 0; limit < 200000; limit += 9001) {
        int accepted = acknowledged(start_writer(path, 100, limit));
        assert_true(accepted < 100);
        kept += accepted;
        assert_int_equal(orders_kept(path), kept);
    }
    assert_true(kept > 0);
}

TEST(two_writers_both_have_every_order_kept)
{
    const char *path = saved_game("shared.game");
    Writer one = start_writer(path, 15, RLIM_INFINITY);
    Writer other = start_writer(path, 15, RLIM_INFINITY);
    assert_int_equal(acknowledged(one) + acknowledged(other), 30);
    assert_int_equal(orders_kept(path), 30);
}

static GBytes *contents(const char *path)
{
    char *data = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(path, &data, &size, NULL));
    return g_bytes_new_take(data, size);
}

static void assert_left_alone(const char *path, const char *cause)
{
    g_autoptr(GBytes) before = contents(path);
    assert_refused(cause, "game orders %s 'all hold'", path);
    assert_refused("already exists", "game new river-crossing %s", path);
    g_autoptr(GBytes) after = contents(path);
    assert_true(g_bytes_equal(before, after));
}

static const char *altered(const char *path, const char *sql)
{
    sqlite3 *db = NULL;
    assert_int_equal(sqlite3_open(path, &db), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
    return path;
}

TEST(a_file_that_cannot_be_played_is_named_and_left_alone)
{
    assert_left_alone(scratch_file("notes.game", "Dear diary"), "not a file that Hetman saved");
    assert_left_alone(altered(scratch_file("other.db", NULL), "PRAGMA journal_mode = WAL; CREATE TABLE t (x)"),
                      "another program's database");
    assert_left_alone(altered(saved_game("newer.game"), "PRAGMA user_version = 99"), "format 99");
    assert_left_alone(altered(saved_game("edited.game"), "UPDATE documents SET body = replace(body, ':20', ':21')"),
                      "damaged");
    assert_left_alone(altered(saved_game("gap.game"), "DELETE FROM documents WHERE shelf = 'log' AND number = 0"),
                      "damaged");
    const char *cut = saved_game("cut.game");
    assert_int_equal(truncate(cut, 9000), 0);
    assert_left_alone(cut, "damaged");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(killing_the_process_loses_no_acknowledged_order),
        cmocka_unit_test(a_full_disk_refuses_the_order_and_keeps_the_rest),
        cmocka_unit_test(two_writers_both_have_every_order_kept),
        cmocka_unit_test(a_file_that_cannot_be_played_is_named_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
