/* Each battle that is made costs some 1,500 simulated ones, so the armies here are tiny. */
#include "support/desk.h"
#include "support/program.h"

#include <hetman/generate.h>

#define REEVE \
    "{name: Reeve, traits: {grim: {check: break, modify: 1}}, units: [{Name: Bills, traits: grim, At: [1, 1]}]}"
#define REIVERS "name,models,points\nRiders,10,45\n"
#define SMALL "--mission pitched --ground plain --field 30x24 --seed 1"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_study, hm_study_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_experiment, hm_experiment_free)

static char *read_file(const char *path)
{
    char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

TEST(own_armies_are_kept_and_the_stated_odds_are_true)
{
    const char *path = scratch_file("tonight.yaml", "");
    const char *reeve = scratch_file("reeve.yaml", REEVE);
    g_autoptr(json_t) made = hetman_json("new --armies '%s, %s' " SMALL " --handicap 2:1 --rule road_percent=50 -o %s",
                                         reeve, scratch_file("a,b.csv", REIVERS), path);
    g_autofree char *text = read_file(path);
    assert_string_equal(text, string_at(made, "text"));
    assert_true(g_str_has_prefix(text, "# Odds: Reeve "));
    assert_contains(text,
                    ": hetman new --armies reeve.yaml,a,b.csv --ground plain --mission pitched-battle --field 30x24 "
                    "--handicap 67 --rule road_percent=50 --seed 1\n");

    g_auto(Run) check = hetman("check %s --json", path);
    assert_string_equal(check.err, "");
    g_autoptr(json_t) read = parse_json(check.out);
    assert_int_equal(json_array_size(json_at(read, "sides.0.units")), 1);
    assert_string_equal(string_at(read, "sides.0.units.0.traits.0"), "grim");
    assert_int_equal(number_at(read, "sides.1.units.0.points"), 45);
    assert_int_equal(number_at(read, "house_rules.road_percent"), 50);

    g_autoptr(json_t) again = hetman_json("sim %s --seed 1 --battles %.0f", path, number_at(made, "odds.battles"));
    assert_string_equal(string_at(again, "digest"), string_at(made, "odds.digest"));
}

TEST(a_list_is_filled_to_match_an_own_army)
{
    const char *knights = scratch_file("knights.yaml", "units: [{arm: knights, models: 30, points: 400}]");
    hm_request request = {.armies = {{NULL}, {knights}}, .mission = "ambush", .attacker = "knights"};
    g_autoptr(hm_study) study = hm_generate(&request, &(hm_plan){.seed = 2}, NULL);
    g_autofree char *report = hm_study_report(study, HM_JSON);
    g_autoptr(json_t) made = parse_json(report);
    assert_string_equal(string_at(made, "rules"), "medieval");
    assert_in_range(number_at(made, "sides.0.points"), 200, 800);
    assert_non_null(json_at(made, "scenario.sides.0.list"));
    assert_int_equal(number_at(made, "sides.1.points"), 400);
    assert_true(json_is_true(json_at(made, "sides.1.attacks")));
}

TEST(a_hopeless_army_is_told_so)
{
    g_auto(Run) run = hetman("new --armies %s,%s " SMALL,
                             scratch_file("host.yaml", "units: [{models: 30, melee: 9, strength: 9, toughness: 9, "
                                                       "attacks: 4, move: 12, morale: 10, points: 900}]"),
                             scratch_file("few.yaml", "units: [{morale: 2, move: 1, points: 0}]"));
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "\n# The battle could not be made even. The odds still favour host.\n");
}

TEST(progress_and_a_drawn_seed_go_to_standard_error)
{
    const char *reeve = scratch_file("reeve.yaml", REEVE);
    g_auto(Run) run = hetman("new --armies %s,%s --ground plain --mission pitched", reeve, reeve);
    assert_contains(run.err, "100% done");
    assert_contains(run.err, "reeve.yaml: The places that its units were given are left out");
    assert_contains(run.err, "The seed is ");
    assert_true(g_str_has_prefix(run.out, "# Odds: "));
}

static json_t *job_until_over(const json_t *started)
{
    for (;; g_usleep(10 * G_TIME_SPAN_MILLISECOND)) {
        json_t *job = granted("GET /api/jobs/%s", string_at(started, "job"));
        if (!g_strv_contains((const char *[]){"waiting", "running", NULL}, string_at(job, "state")))
            return job;
    }
}

/* The twin plays each batch in two parts, which come back in the wrong order. */
static char *made_by_a_twin(const hm_request *request)
{
    hm_plan plan = {.seed = 1, .threads = 2};
    g_autoptr(hm_experiment) owner = hm_experiment_new_battle(request, &plan, NULL);
    g_autoptr(hm_experiment) twin = hm_experiment_new_battle(request, &plan, NULL);
    for (double done = 0; !hm_experiment_is_over(owner); done = hm_experiment_progress(owner)) {
        assert_null(hm_experiment_study(owner));
        hm_batch batch;
        assert_true(hm_experiment_deal(owner, &batch, NULL));
        const hm_batch parts[] = {{batch.point, batch.first + 1, batch.count - 1}, {batch.point, batch.first, 1}};
        for (const hm_batch *part = parts + (batch.count == 1); part < parts + 2; part++) {
            size_t size = 0;
            g_autofree void *played = hm_experiment_play(twin, *part, &size, NULL);
            assert_true(hm_experiment_take(owner, played, size, NULL));
        }
        assert_true(hm_experiment_progress(owner) >= done);
    }
    g_autoptr(hm_study) study = hm_experiment_study(owner);
    return hm_study_report(study, HM_TEXT);
}

TEST(a_job_and_a_twin_make_the_same_file)
{
    hm_import_source army = {"reeve.yaml", REEVE, strlen(REEVE)};
    g_autofree char *text =
        made_by_a_twin(&(hm_request){.ground = "plain", .armies = {army, army}, .width = 30, .depth = 24});
    assert_contains(text, "- name: Reeve (north)\n");
    const json_t *job = job_until_over(granted(
        "POST /api/jobs {'kind': 'new', 'seed': 1, 'ground': 'plain', 'field': {'width': 30, 'depth': 24}, "
        "'armies': [{'name': 'reeve.yaml', 'text': '" REEVE "'}, {'name': 'reeve.yaml', 'text': '" REEVE "'}]}"));
    assert_string_equal(string_at(job, "result.text"), text);
}

TEST(a_job_reads_no_file_and_can_be_stopped)
{
    assert_denied(400, "no army list", "POST /api/jobs {'kind': 'new', 'armies': [{'list': '%s'}, null]}",
                  scratch_file("reeve.yaml", REEVE));
    assert_denied(400, "'armies' must", "POST /api/jobs {'kind': 'new', 'armies': ['poles', null]}");
    assert_denied(400, "cannot have 'battles'", "POST /api/jobs {'kind': 'new', 'battles': 5}");
    assert_denied(400, "is a scenario", "POST /api/jobs {'kind': 'new', 'rules': 'fantasy', 'scenario': '{}'}");
    const json_t *choices = granted("GET /api/choices");
    const json_t *started = granted("POST /api/jobs {'kind': 'new', 'rules': '%s', 'ground': '%s', 'mission': '%s'}",
                                    string_at(choices, "rulesets.1.name"), string_at(choices, "grounds.5.name"),
                                    string_at(choices, "missions.6.name"));
    const json_t *stopped = granted("DELETE /api/jobs/%s", string_at(started, "job"));
    assert_string_equal(string_at(stopped, "state"), "stopped");
    assert_null(json_at(stopped, "result"));
}

TEST(bad_requests_are_refused_before_any_work)
{
    const char *kept = scratch_file("kept.txt", "mine");
    assert_refused("will not be overwritten", "new --output %s", kept);
    assert_refused("have no field", "new --rules pool");
    assert_refused("from 100 to 10000", "new --points 1000000");
    assert_refused("over the limit of 100 points", "new --points 100 --armies teutonic-order,poles --attacker 1");
    assert_refused("no army list 'poels'", "new --armies poels");
    assert_refused("is for the rules 'fantasy'", "new --armies poles,greenwood");
    assert_refused("one or two armies", "new --armies poles,rus,horde");
    assert_refused("Unknown key 'arm'", "new --armies greenwood,%s", scratch_file("arm.yaml", "units: [{arm: horse}]"));
    assert_refused("The attacker cannot be 'rus'", "new --armies poles,horde --attacker rus");
    assert_refused("at least 75 cm wide", "new --rules medieval --field 72x48");
    assert_refused("from 10% to 90%", "new --handicap 95");
}

TEST(a_head_start_is_scored_and_told)
{
    const char *path = scratch_file(
        "start.yaml", "{turns: 1, sides: [{name: A, units: [{}]}, {name: B, head_start: 30, units: [{}]}]}");
    g_auto(Run) run = hetman("battle %s --seed 1", path);
    assert_contains(run.out, "B scored 30 as a head start (H7).");
    assert_contains(run.out, "Victory went to B");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(own_armies_are_kept_and_the_stated_odds_are_true),
        cmocka_unit_test(a_list_is_filled_to_match_an_own_army),
        cmocka_unit_test(a_hopeless_army_is_told_so),
        cmocka_unit_test(progress_and_a_drawn_seed_go_to_standard_error),
        desk_test(a_job_and_a_twin_make_the_same_file),
        desk_test(a_job_reads_no_file_and_can_be_stopped),
        cmocka_unit_test(bad_requests_are_refused_before_any_work),
        cmocka_unit_test(a_head_start_is_scored_and_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
