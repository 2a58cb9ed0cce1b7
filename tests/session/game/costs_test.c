/* Work is counted here in bytes read and bytes kept, which do not vary. The benchmark has the times. */
#include "session/game/games.h"

#include <glib/gstdio.h>
#include <hetman/campaign.h>
#include <hetman/play.h>
#include <hetman/scene.h>
#include <string.h>

static int64_t bytes_read(void)
{
    g_autofree char *counts = NULL;
    if (!g_file_get_contents("/proc/self/io", &counts, NULL, NULL))
        skip();
    return g_ascii_strtoll(counts + strlen("rchar:"), NULL, 10);
}

static int64_t size_of(const char *path)
{
    GStatBuf status;
    assert_int_equal(g_stat(path, &status), 0);
    return status.st_size;
}

/* Makes the log longer than any file that is checked whole. */
static void talk_at_length(hm_game *game)
{
    g_autofree char *words = g_strnfill(900, 'a');
    g_autoptr(GString) commands = g_string_new(NULL);
    for (int line = 0; line < 250; line++)
        g_string_append_printf(commands, "say %s\n", words);
    for (int round = 0; round < 3; round++)
        overrule(game, commands->str);
}

static json_t *scene_of(const hm_game *game, hm_seat seat, int64_t epoch, size_t from)
{
    g_autofree char *text = hm_game_scene(game, seat, epoch, from, NULL);
    return parse_json(text);
}

TEST(a_move_does_not_read_the_log)
{
    const char *path = scratch_file("long.game", NULL);
    g_autoptr(hm_game) served = new_game(SKIRMISH, path, (hm_game_options){0});
    talk_at_length(served);
    g_autoptr(json_t) whole = scene_of(served, HM_SEAT_FIRST, 0, 0);

    int64_t before = bytes_read();
    g_autoptr(hm_game) game = hm_game_open(path, NULL);
    post(game, "all hold");
    assert_shows(game, "Crown", HM_GAME_NEWS, "Horde");
    assert_true(hm_game_refresh(served, NULL));
    g_autoptr(json_t) news = scene_of(served, HM_SEAT_FIRST, 1, json_array_size(json_at(whole, "log")));
    assert_true(hm_game_undo(game, NULL, NULL));
    assert_true(json_array_size(json_at(news, "log")) > 0);
    assert_in_range(bytes_read() - before, 0, size_of(path) / 4);
}

TEST(a_damaged_entry_of_a_long_log_is_found_when_it_is_read)
{
    const char *path = scratch_file("damaged.game", NULL);
    g_autoptr(hm_game) game = new_game(SKIRMISH, path, (hm_game_options){0});
    talk_at_length(game);
    post(game, "all hold");
    g_autofree char *data = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(path, &data, &size, NULL));
    char *middle = data + size / 2;
    while (strncmp(middle, "aaaaaaaa", 8) != 0)
        middle++;
    *middle = 'b';
    assert_true(g_file_set_contents(path, data, (gssize)size, NULL));
    assert_refused("damaged", "game log %s", path);
    assert_refused("damaged", "game luck %s", path);
    assert_refused("damaged", "game export %s", path);
}

TEST(a_scene_is_the_same_whether_its_story_is_resumed_or_told_afresh)
{
    const char *path = scratch_file("ambush.game", NULL);
    hm_scenario *scenario = hm_scenario_load("night-ambush", NULL, NULL);
    g_autoptr(hm_game) game = hm_game_new(scenario, path, &(hm_game_options){.seed = &(uint64_t){2}}, NULL);
    hm_scenario_free(scenario);
    size_t held[HM_SEAT_SPECTATOR + 1] = {0};
    for (int step = 0; hm_game_waits_for(game) == HM_WAIT_ORDERS; step++) {
        assert_true(step == 5 ? hm_game_undo(game, NULL, NULL) : hm_play_delegate(game, NULL, NULL));
        g_autoptr(hm_game) fresh = hm_game_open(path, NULL);
        for (hm_seat seat = HM_SEAT_FIRST; seat <= HM_SEAT_SPECTATOR; seat++) {
            g_autoptr(json_t) resumed = scene_of(game, seat, 1 + (step > 5), held[seat]);
            g_autoptr(json_t) told = scene_of(fresh, seat, 1 + (step > 5), held[seat]);
            assert_true(json_equal(resumed, told));
            held[seat] = (size_t)number_at(told, "log_from") + json_array_size(json_at(told, "log"));
        }
    }
    assert_true(held[HM_SEAT_SPECTATOR] > 20);
}

TEST(a_small_change_adds_little_to_a_game)
{
    enum { CHANGES = 30 };
    const char *path = scratch_file("small.game", NULL);
    g_autoptr(hm_game) game = new_game(SKIRMISH, path, (hm_game_options){0});
    overrule(game, "say Rain.");
    int64_t before = size_of(path);
    for (int change = 0; change < CHANGES; change++)
        overrule(game, "say Rain.");
    assert_in_range(size_of(path) - before, 1, CHANGES * 2000);
}

TEST(a_campaign_grows_in_step_with_its_battles)
{
    enum { BATTLES = 20 };
    const char *path = scratch_file("long.campaign", NULL);
    hm_scenario *scenario = hm_scenario_parse(SKIRMISH, "test", NULL, NULL);
    hm_campaign *campaign = hm_campaign_new(scenario, path, NULL);
    int64_t sizes[3] = {size_of(path)};
    for (uint64_t battle = 0; battle < 2 * (uint64_t)BATTLES; battle++) {
        g_autoptr(hm_game) game = hm_game_new(scenario, NULL, &(hm_game_options){.seed = &battle}, NULL);
        overrule(game, "winner draw");
        assert_true(hm_campaign_apply(campaign, game, NULL));
        sizes[1 + battle / BATTLES] = size_of(path);
    }
    hm_campaign_close(campaign);
    hm_scenario_free(scenario);
    assert_in_range(sizes[2] - sizes[1], 1, (sizes[1] - sizes[0]) * 5 / 4);
}

static const char *repeated(const char *start, const char *item, int count, const char *end)
{
    g_autoptr(GString) text = g_string_new(start);
    for (int index = 0; index < count; index++)
        g_string_append(text, item);
    return scratch_file("many.json", g_string_append(text, end)->str);
}

TEST(json_with_too_many_values_is_refused_by_its_limit)
{
    static const char *const SHAPES[][3] = {
        {"{\"hetman_game\":1,\"x\":[", "{},", "{}]}"},
        {"{\"hetman_game\":1,\"log\":[", "{},", "{}]}"},
        {"{\"hetman_game\":1,\"rolls\":[", "0,", "0]}"},
        {"{\"hetman_game\":1,\"log\":[{\"x\":[", "\"\\\"]\",", "0]}]}"},
    };
    for (int shape = 0; shape < COUNT_OF(SHAPES); shape++) {
        const char *path = repeated(SHAPES[shape][0], SHAPES[shape][1], 1100000, SHAPES[shape][2]);
        assert_refused("1000000 keys and values, which is the limit", "game verify %s", path);
        assert_refused("which is the limit", "game import %s %s", path, scratch_file("never.game", NULL));
    }
    assert_refused("16 MiB, which is the limit", "game verify /dev/zero");
    g_autofree char *request = NULL;
    assert_true(g_file_get_contents(repeated("{\"facts\":[", "{},", 300000, "{}]}\n"), &request, NULL, NULL));
    g_auto(Run) batch = hetman_fed(request, "ask --batch");
    assert_contains(batch.out, "400000 keys and values");
}

TEST(a_long_export_is_read_an_entry_at_a_time)
{
    g_autoptr(hm_game) game = new_game(SKIRMISH, NULL, (hm_game_options){0});
    g_autoptr(json_t) export = exported(game, NULL);
    json_t *event = json_at(export, "events.0");
    for (int count = 0; count < 200000; count++)
        json_array_append(json_at(export, "events"), event);
    g_autofree char *text = json_dumps(export, JSON_COMPACT | JSON_SORT_KEYS);
    json_decref(hetman_json("game import %s %s", scratch_file("long.json", text), scratch_file("long2.game", NULL)));

    g_autoptr(GString) edited = g_string_new(NULL);
    g_autofree char *readable = hm_game_export(game, NULL, NULL);
    g_string_replace(g_string_assign(edited, readable), "\"depth\": 0,", "\"depth\": 0;", 1);
    int line = 1;
    for (const char *at = edited->str; !g_str_has_prefix(at, "\"depth\": 0;"); at++)
        line += *at == '\n';
    g_autofree char *place = g_strdup_printf("slip.json:%d: ", line);
    assert_refused(place, "game import %s %s", scratch_file("slip.json", edited->str), scratch_file("no.game", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_does_not_read_the_log),
        cmocka_unit_test(a_damaged_entry_of_a_long_log_is_found_when_it_is_read),
        cmocka_unit_test(a_scene_is_the_same_whether_its_story_is_resumed_or_told_afresh),
        cmocka_unit_test(a_small_change_adds_little_to_a_game),
        cmocka_unit_test(a_campaign_grows_in_step_with_its_battles),
        cmocka_unit_test(json_with_too_many_values_is_refused_by_its_limit),
        cmocka_unit_test(a_long_export_is_read_an_entry_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
