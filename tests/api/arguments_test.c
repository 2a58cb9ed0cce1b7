/* What the headers promise a program about its arguments. */
#include "session/game/games.h"

#include <hetman/ask.h>
#include <hetman/balance.h>
#include <hetman/battle.h>
#include <hetman/campaign.h>
#include <hetman/import.h>
#include <hetman/play.h>
#include <hetman/referee.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_scenario, hm_scenario_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_battle, hm_battle_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_study, hm_study_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_query, hm_query_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_campaign, hm_campaign_close)

#define EXAMPLE "salt-gate"

#define assert_fails(cause, function, ...) \
    do { \
        hm_error *error = NULL; \
        assert_false(function(__VA_ARGS__, &error)); \
        assert_error_says(&error, cause); \
        assert_false(function(__VA_ARGS__, NULL)); \
    } while (0)

static hm_scenario *example(void)
{
    return hm_scenario_load(EXAMPLE, NULL, NULL);
}

static void merge_nothing(void *context G_GNUC_UNUSED, void *bytes G_GNUC_UNUSED, size_t size G_GNUC_UNUSED)
{
}

TEST(a_field_from_a_later_release_is_refused)
{
    g_autoptr(hm_scenario) scenario = example();
    hm_game_options options = {.reserved[7] = 1};
    hm_subject subject = {EXAMPLE, .reserved[0] = 1};
    hm_team team = {0, 1, merge_nothing, .reserved[3] = 1};
    assert_fails("'reserved'", hm_game_new, scenario, NULL, &options);
    assert_fails("'reserved'", hm_play_new, scenario, NULL, NULL, &options);
    assert_fails("'reserved'", hm_simulate, scenario, &(hm_plan){.reserved[1] = UINT64_C(1) << 63});
    assert_fails("'reserved'", hm_simulate, scenario, &(hm_plan){.team = &team});
    assert_fails("'reserved'", hm_match_ups, &subject, NULL);
    assert_fails("'reserved'", hm_cost, &(hm_costing){.reserved[2] = 1}, NULL);
    hm_costing costing = {"Lancers", .home = &subject, .references = &(hm_subject){EXAMPLE}, .reference_count = 1};
    assert_fails("'reserved'", hm_cost, &costing, NULL);
}

TEST(a_struct_left_empty_is_refused)
{
    g_autoptr(hm_scenario) scenario = example();
    assert_fails("'path'", hm_match_ups, &(hm_subject){0}, NULL);
    assert_fails("'unit'", hm_cost, &(hm_costing){0}, NULL);
    assert_fails("'team'", hm_simulate, scenario, &(hm_plan){.team = &(hm_team){.size = 2}});
    hm_team outsider = {2, 2, merge_nothing};
    assert_fails("'team'", hm_simulate, scenario, &(hm_plan){.team = &outsider});
}

static void count_merge(void *context, void *bytes G_GNUC_UNUSED, size_t size G_GNUC_UNUSED)
{
    ++*(int *)context;
}

TEST(a_team_is_handed_its_context)
{
    g_autoptr(hm_scenario) scenario = example();
    int merges = 0;
    hm_team team = {0, 2, count_merge, &merges};
    g_autoptr(hm_study) study = hm_simulate(scenario, &(hm_plan){.battles = 1, .team = &team}, NULL);
    assert_non_null(study);
    assert_true(merges > 0);
}

TEST(an_unknown_choice_is_not_taken_for_another)
{
    g_autoptr(hm_scenario) scenario = example();
    g_autoptr(hm_game) game = hm_game_new(scenario, NULL, NULL, NULL);
    g_autoptr(hm_campaign) campaign = hm_campaign_new(scenario, NULL, NULL);
    assert_fails("'part'", hm_game_show, game, NULL, HM_GAME_LUCK + 1, HM_STYLE_TEXT);
    assert_fails("'style'", hm_game_show, game, NULL, HM_GAME_LOG, HM_STYLE_BBCODE + 1);
    assert_fails("'decree'", hm_campaign_decree, campaign, HM_DECREE_RETURN + 1, NULL, NULL, 1);
    assert_fails("'models'", hm_campaign_decree, campaign, HM_DECREE_LOSSES, NULL, "Lancers", -2);
    assert_fails("'purchase'", hm_campaign_buy, campaign, &(hm_purchase){.unit = "Lancers", .troops = "Lancers"});
}

TEST(a_seed_that_json_cannot_hold_is_refused)
{
    g_autoptr(hm_scenario) scenario = example();
    g_autoptr(hm_battle) battle = hm_battle_new(scenario, HM_SEED_LIMIT, 0);
    g_autoptr(hm_query) query = hm_query_new("fantasy.rally", NULL);
    hm_query_roll(query, HM_SEED_LIMIT);
    assert_fails("2^53", hm_battle_play, battle);
    assert_fails("2^53", hm_query_answer, query, HM_JSON);
    assert_fails("2^53", hm_query_study, query);
    assert_fails("2^53", hm_game_new, scenario, NULL, &(hm_game_options){.seed = &(uint64_t){HM_SEED_LIMIT}});
    assert_fails("out of range", hm_simulate, scenario, &(hm_plan){.seed = HM_SEED_LIMIT});
}

TEST(null_stands_for_an_empty_list_or_plan_or_handle)
{
    g_autoptr(hm_scenario) scenario = hm_sweep_point(&(hm_subject){EXAMPLE}, NULL, NULL);
    g_autoptr(hm_study) study = hm_simulate(scenario, NULL, NULL);
    g_autofree char *report = hm_study_report(study, HM_JSON);
    assert_contains(report, "\"battles\":1000,");
    assert_fails("at least one", hm_sweep, &(hm_subject){EXAMPLE}, NULL, NULL);

    hm_battle_free(NULL);
    hm_campaign_close(NULL);
    hm_error_free(NULL);
    hm_free(NULL);
    hm_game_close(NULL);
    hm_import_free(NULL);
    hm_query_free(NULL);
    hm_scenario_free(NULL);
    hm_study_free(NULL);
}

TEST(one_flag_serves_a_series_of_requests)
{
    static const char *const REQUESTS[] = {"{", "{\"ask\": \"fantasy.rally\"}", "{}", "{\"ask\": \"fantasy.rally\"}"};
    bool asked = false;
    bool called = false;
    for (int index = 0; index < COUNT_OF(REQUESTS); index++) {
        hm_free(hm_ask_json(REQUESTS[index], strlen(REQUESTS[index]), &asked));
        hm_free(hm_referee_call("ask", REQUESTS[index], strlen(REQUESTS[index]), &called));
        assert_int_equal(asked, index % 2 == 0);
        assert_int_equal(called, index % 2 == 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_field_from_a_later_release_is_refused),
        cmocka_unit_test(a_struct_left_empty_is_refused),
        cmocka_unit_test(a_team_is_handed_its_context),
        cmocka_unit_test(an_unknown_choice_is_not_taken_for_another),
        cmocka_unit_test(a_seed_that_json_cannot_hold_is_refused),
        cmocka_unit_test(null_stands_for_an_empty_list_or_plan_or_handle),
        cmocka_unit_test(one_flag_serves_a_series_of_requests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
