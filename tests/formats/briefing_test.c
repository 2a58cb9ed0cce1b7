/* A scenario's briefings: how they are read, and who is shown which. */
#include "formats/briefing.h"
#include "formats/draft.h"
#include "render/briefing.h"
#include "support/program.h"
#include "support/rig.h"

#define SIDES_WITH_SECRETS \
    "sides: [{name: A, briefing: Owls, units: [{name: Foot}]}, {name: B, briefing: Larks, units: [{name: Bows}]}]\n"

static char *refusal_of(const char *briefing)
{
    g_autofree char *text = g_strconcat("briefing: ", briefing, "\n" SIDES_WITH_SECRETS, NULL);
    g_auto(ScenarioSource) source = {0};
    g_autoptr(GError) error = NULL;
    assert_true(scenario_source_parse(&source, text, "b.yaml", NULL));
    g_autoptr(LoadedScenario) loaded = scenario_read(&source, &error);
    return loaded ? NULL : g_strdup(error->message);
}

TEST(every_way_to_write_paragraphs_reads_alike)
{
    static const char *const WAYS[] = {"|\n  Hold  the hill.\n\n  Then: go.\n", "[Hold the hill., 'Then: go.']",
                                       "\"Hold\\tthe hill. \\r\\nThen: go.\\r\\n\"",
                                       ">\n  Hold\n  the hill.\n\n  Then: go.\n"};
    for (int way = 0; way < COUNT_OF(WAYS); way++) {
        g_autoptr(Rig) rig = rig_new("briefing: %s\n" SIDES_WITH_SECRETS, WAYS[way]);
        assert_string_equal(rig->loaded->scenario.briefing, "Hold the hill.\nThen: go.");
    }
    g_autoptr(Rig) blank = rig_new("briefing:\n" SIDES_WITH_SECRETS);
    assert_null(blank->loaded->scenario.briefing);
}

TEST(the_limit_is_in_characters_and_control_characters_are_refused)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int count = 0; count < MAX_BRIEFING_CHARACTERS; count++)
        g_string_append(text, "ж");
    assert_null(refusal_of(text->str));
    g_autofree char *too_long = refusal_of(g_string_append_c(text, 'x')->str);
    assert_contains(too_long, "b.yaml:1:11: 'briefing' is longer than 2000 characters");
    g_autofree char *escape = refusal_of("\"\\e[2J\"");
    assert_contains(escape, "control character");
    g_autofree char *map = refusal_of("{Orders: hold}");
    assert_contains(map, "must be text");
}

TEST(a_draft_writes_a_briefing_as_lines)
{
    static const char TEXT[] = "briefing: [One., Two.]\n" SIDES_WITH_SECRETS;
    g_autoptr(GBytes) bytes = g_bytes_new_static(TEXT, sizeof TEXT - 1);
    g_autoptr(json_t) draft = scenario_draft_read(bytes, "b.yaml", NULL);
    g_autofree char *written = scenario_draft_write(draft);
    assert_contains(written, "briefing: |-\n  One.\n  Two.\n");
}

TEST(a_sides_briefing_is_for_it_and_the_umpire)
{
    static const struct {
        int32_t reader;
        bool owls, larks;
    } READERS[] = {{NO_SIDE, true, true}, {0, true, false}, {1, false, true}, {SIDES, false, false}};
    g_autoptr(Rig) rig = rig_new("briefing: Dawn\n" SIDES_WITH_SECRETS);
    for (int index = 0; index < COUNT_OF(READERS); index++) {
        g_autofree char *shown = json_finish(briefings_json(&rig->loaded->scenario, READERS[index].reader));
        assert_contains(shown, "Dawn");
        assert_int_equal(strstr(shown, "Owls") != NULL, READERS[index].owls);
        assert_int_equal(strstr(shown, "Larks") != NULL, READERS[index].larks);
    }
}

TEST(the_commands_show_each_reader_his_own)
{
    const char *scenario = scratch_file("briefed.yaml", "briefing: Dawn\n" SIDES_WITH_SECRETS);
    const char *game = scratch_file("briefed.hetman", NULL);
    g_auto(Run) check = hetman("check %s", scenario);
    assert_contains(check.out, "Secret briefing: B\n  Larks\n");
    g_auto(Run) begun = hetman("game new %s %s", scenario, game);
    assert_contains(begun.out, "Dawn");
    assert_lacks(begun.out, "Secret briefing");
    static const char *const COMMANDS[] = {"battle",           "battle --json", "game show",
                                           "game show --json", "game log",      "game export"};
    for (int index = 0; index < COUNT_OF(COMMANDS); index++) {
        g_auto(Run) run = hetman("%s %s --side A", COMMANDS[index], *COMMANDS[index] == 'g' ? game : scenario);
        assert_contains(run.out, "Dawn");
        assert_contains(run.out, "Owls");
        assert_lacks(run.out, "Larks");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_to_write_paragraphs_reads_alike),
        cmocka_unit_test(the_limit_is_in_characters_and_control_characters_are_refused),
        cmocka_unit_test(a_draft_writes_a_briefing_as_lines),
        cmocka_unit_test(a_sides_briefing_is_for_it_and_the_umpire),
        cmocka_unit_test(the_commands_show_each_reader_his_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
