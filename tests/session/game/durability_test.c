#include "session/game/games.h"

#include <hetman/campaign.h>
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

static void *open_game(const char *path)
{
    return hm_game_open(path, NULL);
}

static bool give_order(void *game)
{
    return hm_game_order(game, NULL, ORDER, NULL);
}

static const char *saved_campaign(const char *name)
{
    const char *path = scratch_file(name, NULL);
    hm_scenario *scenario = hm_scenario_parse(
        "sides: [{name: Crown, units: [{name: Host, models: 200}]}, {name: Horde, units: [{name: Foe, models: 9}]}]",
        "test", NULL, NULL);
    assert_non_null(scenario);
    hm_campaign_close(hm_campaign_new(scenario, path, NULL));
    hm_scenario_free(scenario);
    return path;
}

/* The roster and the history must tell of the same losses. */
static int losses_kept(const char *path)
{
    hm_error *error = NULL;
    hm_campaign *campaign = hm_campaign_open(path, &error);
    assert_no_error(error);
    g_autofree char *roster = hm_campaign_show(campaign, NULL, HM_JSON, NULL);
    g_autofree char *events = hm_campaign_history(campaign, NULL, NULL, HM_JSON, NULL);
    hm_campaign_close(campaign);
    g_autoptr(json_t) show = parse_json(roster);
    g_autoptr(json_t) history = parse_json(events);
    int lost = (int)number_at(show, "sides.0.units.0.full") - (int)number_at(show, "sides.0.units.0.models");
    enum { UNITS_JOINED = 2 };
    assert_int_equal(json_array_size(json_at(history, "events")), UNITS_JOINED + lost);
    return lost;
}

static void *open_campaign(const char *path)
{
    return hm_campaign_open(path, NULL);
}

static bool decree_loss(void *campaign)
{
    return hm_campaign_decree(campaign, HM_DECREE_LOSSES, NULL, "Host", 1, NULL);
}

/* A kind of file, and a change to it that can be made again and again and then counted. */
typedef struct Kind {
    const char *suffix;
    const char *(*create)(const char *name);
    void *(*open)(const char *path);
    bool (*change)(void *handle);
    int (*count)(const char *path);
} Kind;

static const Kind GAME = {"game", saved_game, open_game, give_order, orders_kept};
static const Kind CAMPAIGN = {"campaign", saved_campaign, open_campaign, decree_loss, losses_kept};

static const char *fresh_file(const Kind *kind)
{
    static int made = 0;
    g_autofree char *name = g_strdup_printf("%d.%s", made++, kind->suffix);
    return kind->create(name);
}

typedef struct Writer {
    pid_t id;
    int acknowledgements;
} Writer;

/* A process that makes changes until one fails. It writes a byte once it is ready, and one for each that is accepted.
 */
static Writer start_writer(const Kind *kind, const char *path, int count, rlim_t size_limit)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t id = fork();
    assert_true(id >= 0);
    if (id == 0) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){size_limit, size_limit});
        void *handle = kind->open(path);
        while (handle && write(ends[1], "", 1) == 1 && count-- > 0 && kind->change(handle))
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

static void kill_writers(const Kind *kind, int kills)
{
    enum { KILLS_A_FILE = 20 };
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    const char *path = fresh_file(kind);
    Writer timed = start_writer(kind, path, 4, RLIM_INFINITY);
    gint64 began = g_get_monotonic_time();
    assert_int_equal(acknowledged(timed), 4);
    gint32 two_changes = (gint32)(g_get_monotonic_time() - began) / 2 + 1;
    for (int round = 0, kept = 0; round < kills; round++) {
        if (round % KILLS_A_FILE == 0) {
            path = fresh_file(kind);
            kept = 0;
        }
        Writer writer = start_writer(kind, path, 4, RLIM_INFINITY);
        g_usleep((gulong)g_rand_int_range(random, 0, two_changes));
        kill(writer.id, SIGKILL);
        int least = kept + acknowledged(writer);
        kept = kind->count(path);
        assert_in_range(kept, least, least + 1);
    }
}

TEST(killing_the_process_loses_no_acknowledged_change)
{
    kill_writers(&GAME, 200);
    kill_writers(&CAMPAIGN, 100);
}

static void fill_disk(const Kind *kind)
{
    const char *path = fresh_file(kind);
    int kept = 0;
    for (rlim_t limit = 0; limit < 200000; limit += 9001) {
        int accepted = acknowledged(start_writer(kind, path, 100, limit));
        assert_true(accepted < 100);
        kept += accepted;
        assert_int_equal(kind->count(path), kept);
    }
    assert_true(kept > 0);
}

TEST(a_full_disk_refuses_the_change_and_keeps_the_rest)
{
    fill_disk(&GAME);
    fill_disk(&CAMPAIGN);
}

static void write_together(const Kind *kind)
{
    const char *path = fresh_file(kind);
    Writer one = start_writer(kind, path, 15, RLIM_INFINITY);
    Writer other = start_writer(kind, path, 15, RLIM_INFINITY);
    assert_int_equal(acknowledged(one) + acknowledged(other), 30);
    assert_int_equal(kind->count(path), 30);
}

TEST(two_writers_both_have_every_change_kept)
{
    write_together(&GAME);
    write_together(&CAMPAIGN);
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
        cmocka_unit_test(killing_the_process_loses_no_acknowledged_change),
        cmocka_unit_test(a_full_disk_refuses_the_change_and_keeps_the_rest),
        cmocka_unit_test(two_writers_both_have_every_change_kept),
        cmocka_unit_test(a_file_that_cannot_be_played_is_named_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
