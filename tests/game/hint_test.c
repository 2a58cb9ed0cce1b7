/* The search player in a saved game: as an adviser, and as an opponent. */
#include "support/testing.h"

#include <hetman/game.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_game, hm_game_close)

static hm_game *new_game(const char *example, const char *opponent, const char *path)
{
    hm_scenario *scenario = hm_scenario_load(example, NULL, NULL);
    assert_non_null(scenario);
    const char *players[] = {"1=human", opponent, NULL};
    hm_game *game = hm_game_new(scenario, path, &(hm_game_options){players, &(uint64_t){3}}, NULL);
    hm_scenario_free(scenario);
    assert_non_null(game);
    return game;
}

TEST(a_hint_can_be_posted_as_it_stands)
{
    static const char *const EXAMPLES[] = {"river-crossing", "border-raid", "dragon-raid", "reed-sea"};
    for (int index = 0; index < COUNT_OF(EXAMPLES); index++) {
        g_autoptr(hm_game) game = new_game(EXAMPLES[index], "2=cards", NULL);
        for (int post = 0; post < 3 && hm_game_waits_for(game) == HM_WAIT_ORDERS; post++) {
            hm_error *error = NULL;
            g_autofree char *hint = hm_game_hint(game, "1", HM_TEXT, NULL);
            assert_non_null(hint);
            assert_true(post > 0 || strstr(hint, "# Plan for "));
            if (!hm_game_post(game, "1", hint, &error))
                fail_msg("%s\n%s", hint, hm_error_message(error));
        }
    }
}

TEST(a_side_that_is_not_asked_gets_no_hint)
{
    g_autoptr(hm_game) game = new_game("river-crossing", "2=human", NULL);
    bool first_is_asked = g_str_equal(hm_game_awaited_side(game), hm_game_side(game, 0));
    assert_null(hm_game_hint(game, first_is_asked ? "2" : "1", HM_TEXT, NULL));
}

/* A human who asks to be consulted over every charge interrupts the search in the middle of its turn. */
static char *log_of_game(const char *path)
{
    g_autoptr(hm_game) game = new_game("river-crossing", "2=search_quick", path);
    assert_true(hm_game_post(game, "1", "all: ask when charged", NULL));
    while (hm_game_waits_for(game) == HM_WAIT_ORDERS) {
        g_autofree char *hint = hm_game_hint(game, "1", HM_TEXT, NULL);
        assert_true(hm_game_post(game, "1", hint, NULL));
        if (path) {
            hm_game_close(game);
            game = hm_game_open(path, NULL);
        }
    }
    return hm_game_show(game, NULL, HM_GAME_LOG, HM_STYLE_TEXT, NULL);
}

TEST(the_search_plays_alike_whether_or_not_the_game_is_closed_between_moves)
{
    g_autofree char *open = log_of_game(NULL);
    g_autofree char *closed = log_of_game(scratch_file("search.game", NULL));
    assert_contains(open, "The plan was chosen in");
    assert_string_equal(open, closed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_can_be_posted_as_it_stands),
        cmocka_unit_test(a_side_that_is_not_asked_gets_no_hint),
        cmocka_unit_test(the_search_plays_alike_whether_or_not_the_game_is_closed_between_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
