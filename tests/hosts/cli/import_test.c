#include "formats/army.h"
#include "support/armies.h"

#include <unistd.h>

TEST(it_prints_yaml_and_warns_apart)
{
    const char *sheet = scratch_file("plain.csv", "Name,Points,Traits,Notes\nNo,12.5,\"fear, stupid\",x\n");
    g_auto(Run) run = hetman("import %s", sheet);
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out,
                        "name: Army\npoints: 12.5\nunits:\n- name: \"No\"\n  points: 12.5\n  traits: [fear, stupid]\n");
    assert_string_equal(run.err, "hetman: warning: The column 'Notes' is not used.\n"
                                 "hetman: warning: No column gives 'models', so the units have the default.\n");
}

TEST(what_it_writes_it_reads_back)
{
    g_autoptr(json_t) first = hetman_json("import " ARMIES "marsh.ros");
    json_array_clear(json_at(first, "warnings"));
    json_object_del(first, "ledger");
    for (int as_json = 0; as_json < 2; as_json++) {
        const char *path = scratch_file(as_json ? "out.json" : "out.yaml", NULL);
        g_auto(Run) run = hetman("import " ARMIES "marsh.ros --output %s %s", path, as_json ? "--json" : "");
        assert_string_equal(run.out, "");
        g_autoptr(json_t) second = hetman_json("import %s", path);
        assert_json_at(second, "ledger.0", "{'unit': 'Reed Marshal', 'items': []}");
        json_object_del(second, "ledger");
        assert_true(json_equal(first, second));
    }
}

TEST(it_never_writes_over_its_input)
{
    const char *sheet = scratch_file("kept.csv", "Name,Models\nA,3\n");
    const char *link = scratch_file("link.yaml", NULL);
    assert_int_equal(symlink(sheet, link), 0);
    assert_refused("being imported", "import %s --output %s", sheet, sheet);
    assert_refused("being imported", "import %s --output %s", sheet, link);
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(sheet, &text, NULL, NULL));
    assert_string_equal(text, "Name,Models\nA,3\n");
}

TEST(another_encoding_must_be_named)
{
    const char *sheet = scratch_file("old.csv", "Nazwa;Modele\n\xA3ucznicy;10\n");
    assert_refused("--encoding", "import %s", sheet);
    assert_refused("cannot be read as 'runes'", "import %s --encoding runes", sheet);
    g_autoptr(json_t) army = hetman_json("import %s --encoding windows-1250", sheet);
    assert_json_at(army, "units.0.name", "'Łucznicy'");
}

TEST(an_army_file_is_checked_and_keeps_its_traits)
{
    g_autoptr(json_t) army =
        import_text("a.yaml", "traits: {wary: {check: morale, modify: 1}}\nunits: [{name: A, traits: [Wary]}]");
    assert_json_at(army, "traits", "{'wary': {'check': 'morale', 'modify': 1}}");
    assert_json_at(army, "units.0.traits", "['wary']");
    assert_import_refused("a.yaml", "units:\n- {name: A, modles: 3}", "a.yaml:2:13: Unknown key 'modles'");
    assert_import_refused("a.yaml", "sides: []", "a scenario, not an army");
    assert_import_refused("a.yaml", "units: [{name: A}]\npoints: lots", "a.yaml:2:9: The army's 'points'");
    assert_import_refused("a.yaml", "traits: {wary: {chek: hit}}\nunits: [{name: A}]", "a.yaml:1:17:");
    assert_import_refused("a.yaml", "units: 3", "no units");
    assert_refused("cannot be read", "import no-such-file.csv");
}

TEST(a_scenario_gets_units_that_know_their_place)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    const Node *sheet = army_read(document, ARMIES "marsh.csv", warnings, NULL);
    Place place = node_entry(entry_list(sheet, "units")->first->next, "move")->value.place;
    assert_string_equal(place.file, ARMIES "marsh.csv");
    assert_int_equal(place.line, 3);
    assert_int_equal(place.column, 5);
    assert_int_equal(warnings->len, 0);

    const Node *roster = army_read(document, ARMIES "marsh.rosz", warnings, NULL);
    assert_int_equal(node_entry(entry_list(roster, "units")->first, "move")->value.place.line, 4);
    assert_contains(warnings->pdata[0], "marsh.rosz: Reed Marshal");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_prints_yaml_and_warns_apart),
        cmocka_unit_test(what_it_writes_it_reads_back),
        cmocka_unit_test(it_never_writes_over_its_input),
        cmocka_unit_test(another_encoding_must_be_named),
        cmocka_unit_test(an_army_file_is_checked_and_keeps_its_traits),
        cmocka_unit_test(a_scenario_gets_units_that_know_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
