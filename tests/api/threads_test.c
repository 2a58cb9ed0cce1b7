/* Threads that share a scenario get what one thread would. */
#include "session/game/games.h"

#include <hetman/battle.h>
#include <hetman/language.h>
#include <hetman/play.h>
#include <hetman/simulation.h>

typedef struct Errand {
    const hm_scenario *scenario;
    const char *language;
} Errand;

static void *tell_all(void *context)
{
    const Errand *errand = context;
    hm_set_language(errand->language);
    hm_battle *battle = hm_battle_new(errand->scenario, 1, 0);
    hm_battle_play(battle, NULL);
    g_autofree char *report = hm_battle_report(battle, NULL, HM_TEXT, NULL);
    hm_battle_free(battle);

    g_autoptr(hm_game) game = hm_game_new(errand->scenario, NULL, &(hm_game_options){.seed = &(uint64_t){1}}, NULL);
    hm_play_delegate(game, NULL, NULL);
    g_autofree char *log = hm_game_show(game, NULL, HM_GAME_LOG, HM_STYLE_TEXT, NULL);

    hm_study *study = hm_simulate(errand->scenario, &(hm_plan){.battles = 4, .swap = true, .threads = 1}, NULL);
    g_autofree char *odds = hm_study_report(study, HM_TEXT);
    hm_study_free(study);
    return g_strconcat(report, log, odds, NULL);
}

TEST(threads_share_a_scenario_and_keep_their_own_languages)
{
    hm_scenario *scenario = hm_scenario_load("border-skirmish", NULL, NULL);
    Errand errands[] = {{scenario, "ru"}, {scenario, "pl"}, {scenario, "ru"}, {scenario, "en"}};
    GThread *threads[COUNT_OF(errands)];
    for (int index = 0; index < COUNT_OF(errands); index++)
        threads[index] = g_thread_new("errand", tell_all, &errands[index]);
    g_auto(GStrv) together = g_new0(char *, COUNT_OF(errands) + 1);
    for (int index = 0; index < COUNT_OF(errands); index++)
        together[index] = g_thread_join(threads[index]);
    assert_string_not_equal(together[0], together[1]);
    for (int index = 0; index < COUNT_OF(errands); index++) {
        g_autofree char *alone = tell_all(&errands[index]);
        assert_string_equal(together[index], alone);
    }
    hm_scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_share_a_scenario_and_keep_their_own_languages)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
