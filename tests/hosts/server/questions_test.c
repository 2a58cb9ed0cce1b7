/* The routes that need no saved game give what the commands give. */
#include "formats/builtin.h"
#include "support/desk.h"
#include "support/program.h"

#define SKIRMISH "'example': 'border-skirmish', 'seed': 7"
#define ENDLESS "POST /api/jobs {" SKIRMISH ", 'kind': 'sim', 'battles': 1000000}"

TEST(every_example_is_listed_and_sound)
{
    const json_t *examples = json_at(granted("GET /api/home"), "examples");
    assert_true(json_array_size(examples) >= 12);
    for (size_t index = 0; index < json_array_size(examples); index++) {
        const json_t *example = json_array_get(examples, index);
        const char *name = string_at(example, "name");
        const json_t *checked = granted("POST /api/scenarios/check {'example': '%s'}", name);
        assert_string_equal(string_at(checked, "scene.name"), string_at(example, "title"));
        assert_string_equal(string_at(checked, "scene.rules"), string_at(example, "rules"));
        assert_int_equal(json_array_size(json_at(checked, "sides")), 2);
        assert_true(g_str_has_suffix(string_at(example, "about"), "."));
        assert_contains(string_at(granted("GET /api/examples/%s", name), "text"), string_at(example, "title"));
    }
    assert_denied(404, "border-skirmish", "GET /api/examples/waterloo");
    assert_denied(400, "no_such_rule",
                  "POST /api/scenarios/check {'example': 'salt-gate', 'house_rules': ['no_such_rule=1']}");
}

TEST(a_qr_code_has_its_corner_marks)
{
    const json_t *code = granted("GET /api/qr?text=hetman");
    assert_int_equal(number_at(code, "size"), 21);
    assert_true(g_str_has_prefix(string_at(code, "rows.0"), "11111110"));
    assert_true(g_str_has_suffix(string_at(code, "rows.1"), "01000001"));
    assert_denied(400, "512", "GET /api/qr?text=");
    assert_denied(400, "512", "GET /api/qr?text=%0513d", 0);
}

TEST(the_referee_answers_and_imports)
{
    assert_contains(call_route("GET /api/catalogue")->text, "fantasy.rally");
    const json_t *answer = granted("POST /api/referee/ask {'ask': 'fantasy.rally', 'facts': {'unit': {'morale': 8}}}");
    g_autoptr(json_t) expected = hetman_json("ask fantasy.rally unit.morale=8");
    assert_near(number_at(answer, "outcomes.rallies"), number_at(expected, "outcomes.rallies"), 1e-12);
    assert_denied(400, "fantasy.rally", "POST /api/referee/ask {'ask': 'fantasy.raly'}");
    assert_denied(400, "", "POST /api/referee/cook {}");

    const json_t *army = granted("POST /api/import?name=a.csv&encoding=windows-1250 name,models\n\xa3ucznicy,10\n");
    assert_string_equal(string_at(army, "units.0.name"), "Łucznicy");
    assert_denied(400, "a.rosz", "POST /api/import?name=a.rosz PK\3\4");
}

static const json_t *last_scores(const json_t *replay)
{
    const json_t *scores = json_at(replay, "opening.scores");
    for (size_t index = 0; index < json_array_size(json_at(replay, "log")); index++) {
        const json_t *shift = json_object_get(json_array_get(json_at(replay, "log"), index), "shift");
        scores = json_object_get(shift, "scores") ? json_object_get(shift, "scores") : scores;
    }
    return scores;
}

TEST(a_point_of_a_swapped_sweep_replays_the_battles_that_it_names)
{
    g_autoptr(json_t) sweep = hetman_json("sweep border-skirmish --seed 7 --battles 8 --swap --player 1=random "
                                          "--vary turns=3,5 --vary Billmen.models=10,30");
    assert_int_equal(json_array_size(json_at(sweep, "points")), 4);
    for (size_t index = 0; index < 4; index++) {
        const json_t *point = json_array_get(json_at(sweep, "points"), index);
        const json_t *replay =
            granted("POST /api/replay {" SKIRMISH ", 'swap': true, 'players': ['random', 'cards'], 'battle': %.0f, "
                    "'settings': ['turns=%d', 'Billmen.models=%d']}",
                    number_at(point, "replays.typical.battle"), index / 2 ? 5 : 3, index % 2 ? 30 : 10);
        assert_true(json_equal(last_scores(replay), json_at(point, "replays.typical.scores")));
    }
    assert_denied(400, "KEY=VALUE", "POST /api/replay {" SKIRMISH ", 'settings': ['turns']}");
}

TEST(a_draft_is_read_and_checked)
{
    const json_t *draft = granted("POST /api/drafts/read Sides: [{Name: A}, {units: [{Save: 4+}]}]");
    assert_int_equal(number_at(draft, "sides.1.units.0.save"), 4);
    assert_denied(400, "not a scenario", "POST /api/drafts/read?name=list.yaml units: []");
    const json_t *check = granted("POST /api/drafts/check {'sides': [{'army': 'army.csv'}, {'units': [{}]}]}");
    assert_contains(string_at(check, "problems.0.text"), "cannot name files");
    assert_non_null(json_at(granted("GET /api/drafts/keys"), "rulesets.0.units.0.name"));
}

TEST(units_are_priced_past_one_that_cannot_be_read)
{
    const json_t *priced = granted("POST /api/prices {'units': [{'models': 'many'}, {'traits': ['big']}], "
                                   "'house_rules': {'traits': {'big': {'stat': 'strength', 'modify': 2}}}}");
    assert_contains(string_at(priced, "units.0.error"), "models");
    assert_true(number_at(priced, "units.1.parts.1.points") > 0);
    assert_denied(400, "has no prices", "POST /api/prices {'rules': 'company', 'units': []}");
    assert_denied(400, "must be a list", "POST /api/prices {'units': 3}");
    assert_denied(400, "units", "POST /api/prices {}");
}

TEST(a_replay_is_that_battle_of_the_seed)
{
    const json_t *replay = granted("POST /api/replay {" SKIRMISH ", 'battle': 3, 'swap': true}");
    g_auto(Run) battle = hetman("battle border-skirmish --seed 7 --battle 3 --swap");
    assert_contains(battle.out, string_at(replay, "verdict"));

    Limits limits = USUAL_LIMITS;
    limits.replay_microseconds = 0;
    desk_restart(false, limits);
    assert_denied(503, "too long", "POST /api/replay {" SKIRMISH "}");
    limits.long_calls = 0;
    desk_restart(false, limits);
    assert_denied(429, "busy", "POST /api/replay {" SKIRMISH "}");
    assert_denied(429, "busy", "POST /api/games {" SKIRMISH ", 'players': ['search', 'search']}");
    start_game(SKIRMISH);
}

TEST(a_report_is_a_page_of_that_battle)
{
    g_autoptr(GBytes) page = builtin_read("web/report.html");
    if (!page) {
        assert_denied(503, "HETMAN_WEB=ON", "POST /api/report {" SKIRMISH "}");
        return;
    }
    const Answer *report = call_route("POST /api/report {" SKIRMISH "}");
    assert_int_equal(report->status, 200);
    assert_string_equal(report->file, "report.html");
    assert_contains(report->text, "Boundary Stone");
}

static json_t *outcome_of(const json_t *started)
{
    for (;;) {
        json_t *job = granted("GET /api/jobs/%s", string_at(started, "job"));
        if (!g_strv_contains((const char *[]){"waiting", "running", NULL}, string_at(job, "state")))
            return job;
        /* The job has the lowest priority, and this loop must not starve it. */
        g_usleep(G_TIME_SPAN_MILLISECOND);
    }
}

TEST(jobs_give_what_the_commands_give)
{
    const json_t *started =
        granted("POST /api/jobs {" SKIRMISH ", 'kind': 'sim', 'battles': 8, 'players': ['random', 'cards']}");
    g_autoptr(json_t) sim = hetman_json("sim border-skirmish --seed 7 --battles 8 --player 1=random");
    assert_true(json_equal(json_at(outcome_of(started), "result"), sim));

    started = granted("POST /api/jobs {" SKIRMISH ", 'kind': 'sweep', 'battles': 4, 'keys': ['turns=1,2']}");
    assert_string_equal(string_at(outcome_of(started), "state"), "done");
    g_auto(Run) sweep = hetman("sweep border-skirmish --seed 7 --battles 4 --vary turns=1,2 --csv -");
    assert_string_equal(call_route("GET /api/jobs/%s/csv", string_at(started, "job"))->text, sweep.out);

    started = granted("POST /api/jobs {" SKIRMISH ", 'kind': 'sweep', 'battles': 4, 'keys': ['Dragons.models=1,2']}");
    assert_contains(string_at(outcome_of(started), "error"), "dragons");
    assert_denied(409, "no result", "GET /api/jobs/%s/csv", string_at(started, "job"));
    assert_denied(400, "'kind'", "POST /api/jobs {" SKIRMISH ", 'kind': 'war', 'battles': 4}");
    assert_denied(400, "'keys'", "POST /api/jobs {" SKIRMISH ", 'kind': 'sweep', 'battles': 4}");
    assert_denied(400, "1000000", "POST /api/jobs {" SKIRMISH ", 'kind': 'sim', 'battles': 1000001}");
}

TEST(jobs_are_bounded_and_can_be_stopped)
{
    Limits limits = USUAL_LIMITS;
    limits.jobs_queued = limits.jobs_kept = 2;
    desk_restart(false, limits);
    const json_t *running = granted(ENDLESS);
    const char *waiting = string_at(granted(ENDLESS), "job");
    assert_denied(429, "Too many", ENDLESS);
    assert_string_equal(string_at(granted("DELETE /api/jobs/%s", waiting), "state"), "stopped");
    granted(ENDLESS);
    assert_denied(404, "latest", "GET /api/jobs/%s", waiting);
    assert_string_equal(string_at(granted("DELETE /api/jobs/%s", string_at(running, "job")), "state"), "stopped");

    limits.job_microseconds = 0;
    desk_restart(false, limits);
    const json_t *late = outcome_of(granted(ENDLESS));
    assert_true(number_at(late, "result.battles") < 1000);
    g_autofree char *warnings = json_finish(json_incref(json_at(late, "warnings")));
    assert_contains(warnings, "out of time");
}

TEST(the_reply_to_a_stop_has_the_figures_so_far)
{
    const char *job = string_at(granted(ENDLESS), "job");
    while (number_at(granted("GET /api/jobs/%s", job), "done") == 0)
        g_usleep(G_TIME_SPAN_MILLISECOND);
    const json_t *stopped = granted("DELETE /api/jobs/%s", job);
    g_autoptr(json_t) shorter =
        hetman_json("sim border-skirmish --seed 7 --battles %.0f", number_at(stopped, "result.battles"));
    assert_string_equal(string_at(stopped, "state"), "stopped");
    assert_string_equal(string_at(stopped, "result.digest"), string_at(shorter, "digest"));

    /* The batch that was in play comes to nothing, and the next job has its turn. */
    const json_t *next = outcome_of(granted("POST /api/jobs {" SKIRMISH ", 'kind': 'sim', 'battles': 2}"));
    assert_string_equal(string_at(next, "state"), "done");
    assert_true(json_equal(granted("GET /api/jobs/%s", job), stopped));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desk_test(every_example_is_listed_and_sound),
        desk_test(a_qr_code_has_its_corner_marks),
        desk_test(the_referee_answers_and_imports),
        desk_test(a_point_of_a_swapped_sweep_replays_the_battles_that_it_names),
        desk_test(a_replay_is_that_battle_of_the_seed),
        desk_test(a_report_is_a_page_of_that_battle),
        desk_test(jobs_give_what_the_commands_give),
        desk_test(jobs_are_bounded_and_can_be_stopped),
        desk_test(the_reply_to_a_stop_has_the_figures_so_far),
        desk_test(a_draft_is_read_and_checked),
        desk_test(units_are_priced_past_one_that_cannot_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
