#include "support/program.h"

#define OWN_LIST SOURCE_DIR "/tests/fuzz/seeds/army_list/fen.yaml"

static const char *filled_file(const char *name, const char *arguments)
{
    const char *path = scratch_file(name, NULL);
    g_auto(Run) run = hetman("lists fill %s --output %s", arguments, path);
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
    return path;
}

TEST(it_names_the_lists_and_shows_one)
{
    g_autoptr(json_t) medieval = hetman_json("lists --rules medieval");
    assert_int_equal(json_array_size(json_at(medieval, "lists")), 8);
    g_auto(Run) shown = hetman("lists Order --points 2000");
    assert_contains(shown.out, "Teutonic Order (medieval), for an army of 2000 points");
    assert_contains(shown.out, "+ Polearms");
    g_autoptr(json_t) own = hetman_json("lists show " OWN_LIST " --points 1500");
    assert_int_equal(number_at(own, "entries.1.least"), 3);
    assert_int_equal(number_at(own, "entries.1.most"), 9);
    assert_refused("The bundled ones are: ", "lists show pols");
    assert_refused("--points cannot be '0'", "lists fill poles --points 0");
}

TEST(a_filled_army_is_an_ordinary_army_file_that_remembers_its_list)
{
    const char *bundled = filled_file("clans.yaml", "orcs --points 1010 --seed 1");
    const char *own = filled_file("fen.json", OWN_LIST " --points 800 --seed 1 --json");
    g_autofree char *text = g_strdup_printf("sides: [{army: %s}, {army: %s}]", bundled, own);
    g_auto(Run) checked = hetman("check %s", scratch_file("both.yaml", text));
    assert_string_equal(checked.err, "");
    assert_int_equal(checked.status, 0);

    const char *imported = scratch_file("imported.yaml", NULL);
    g_auto(Run) import = hetman("import %s --output %s", own, imported);
    assert_int_equal(import.status, 0);
    g_autoptr(json_t) first = hetman_json("lists check %s", bundled);
    g_autoptr(json_t) second = hetman_json("lists check %s", imported);
    assert_string_equal(string_at(first, "id"), "ash-clans");
    assert_int_equal(number_at(first, "points_limit"), 1010);
    assert_string_equal(string_at(second, "name"), "Fen Levy");
    assert_int_equal(number_at(second, "points_limit"), 800);
}

TEST(a_copy_of_a_bundled_list_fills_the_same_army)
{
    g_auto(Run) copy = hetman("lists copy hussites");
    g_autoptr(json_t) ours = hetman_json("lists fill hussites --seed 7");
    g_autoptr(json_t) theirs = hetman_json("lists fill %s --seed 7", scratch_file("mine.yaml", copy.out));
    assert_true(json_equal(json_at(ours, "units"), json_at(theirs, "units")));
}

TEST(it_begins_with_what_is_taken_or_kept)
{
    const char *small = filled_file("small.yaml", "rus --points 500 --seed 2 --take 'river pirates' --name Novgorod");
    g_autoptr(json_t) before = hetman_json("lists check %s", small);
    g_autoptr(json_t) after = hetman_json("lists fill rus --points 1200 --seed 3 --keep %s", small);
    assert_string_equal(string_at(after, "name"), "Novgorod");
    assert_string_equal(string_at(after, "units.0.name"), "River Pirates");
    const json_t *kept = json_at(before, "army.units");
    for (size_t index = 0; index < json_array_size(kept); index++)
        assert_true(json_equal(json_array_get(kept, index), json_array_get(json_at(after, "units"), index)));
    assert_in_range(number_at(after, "points"), 1164, 1200);
    assert_refused("Did you mean 'Boyars'?", "lists fill rus --take boyers");
    assert_refused("the list has no such troops", "lists fill swiss --keep %s", small);
}

TEST(a_check_says_all_that_is_illegal)
{
    const char *army = scratch_file("cheat.yaml", "traits: {wary: {check: panic, modify: 3}}\nunits:\n"
                                                  "- {name: Old Guard, models: 40, traits: [spear, wary]}\n"
                                                  "- {name: Fowlers 2, weapon: {kind: bow, range: 24}, strength: 5}\n"
                                                  "- {name: Cheap, weapon: {kind: bow}, points: 1}\n"
                                                  "- {name: Dragon, kind: monster, fly: 20}\n");
    static const char *const SENTENCES[] = {"is not legal",
                                            "Old Guard: the number of models must be from 10 to 30, not 40.",
                                            "Fowlers 2: these keys are not as the list has them: strength.",
                                            "Cheap: its 'points' are 1, but its price is",
                                            "Dragon: the list has no such troops.",
                                            "The army's trait 'wary' is not as the list defines it.",
                                            "over its limit of 100.",
                                            "The army needs a general. The list has: Reeve.",
                                            "Fowlers: an army of 100 points may have at most 1 unit, and this has 2."};
    g_auto(Run) run = hetman("lists check %s --list " OWN_LIST " --points 100", army);
    assert_int_equal(run.status, 2);
    for (int index = 0; index < COUNT_OF(SENTENCES); index++)
        assert_contains(run.out, SENTENCES[index]);
    g_auto(Run) larger = hetman("lists check %s --list " OWN_LIST " --points 2000", army);
    assert_contains(larger.out, "Eel Catchers: an army of 2000 points needs at least 4 units, and this has 1.");
    assert_refused("does not say which list", "lists check %s", army);
}

TEST(a_list_is_never_taken_for_an_army_or_a_scenario)
{
    static const char ADVICE[] = "This is an army list";
    assert_refused(ADVICE, "import " OWN_LIST);
    assert_refused(ADVICE, "battle " OWN_LIST);
    assert_refused(ADVICE, "lists check " OWN_LIST);
    assert_refused(ADVICE, "price poles");
    assert_refused(ADVICE, "check %s", scratch_file("named.yaml", "sides: [{army: poles}, {army: rus}]"));
    assert_refused(ADVICE, "check %s", scratch_file("unfilled.yaml", "sides: [{list: poles}, {list: rus}]"));
    g_auto(Run) copy = hetman("lists copy poles");
    const char *mine = scratch_file("precious.yaml", copy.out);
    assert_refused("would overwrite an army list", "lists fill %s --output %s", mine, mine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_names_the_lists_and_shows_one),
        cmocka_unit_test(a_filled_army_is_an_ordinary_army_file_that_remembers_its_list),
        cmocka_unit_test(a_copy_of_a_bundled_list_fills_the_same_army),
        cmocka_unit_test(it_begins_with_what_is_taken_or_kept),
        cmocka_unit_test(a_check_says_all_that_is_illegal),
        cmocka_unit_test(a_list_is_never_taken_for_an_army_or_a_scenario),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
