/* Questions that take their units from a file. */
#include "support/program.h"

static const char *skirmish(void)
{
    scratch_file("horde.yaml", "units:\n- {name: Ogres, kind: ogre, models: 3, wounds: 3}\n- {name: Scouts}\n");
    return scratch_file(
        "skirmish.yaml",
        "rules: fantasy\n"
        "house_rules: {leader_bonus: 2, fled_units: ignored}\n"
        "sides:\n"
        "- name: Crown\n"
        "  units:\n"
        "  - {name: Żółci, models: 25, command: [leader], company: First, weapon: {range: 30, strength: 5}}\n"
        "  - {name: Scouts, morale: 5}\n"
        "- {name: Horde, army: horde.yaml}\n");
}

TEST(a_named_unit_answers_as_if_it_were_typed)
{
    g_autoptr(json_t) named =
        hetman_json("ask fantasy.shoot --from %s unit.models=12 unit=ŻÓŁCI unit.weapon.range=10 enemy=ogres distance=8",
                    skirmish());
    g_autoptr(json_t) typed =
        hetman_json("ask fantasy.shoot unit.name=Żółci unit.models=12 unit.mustered=25 unit.command=leader "
                    "unit.weapon.range=10 unit.weapon.strength=5 enemy.name=Ogres enemy.kind=ogre enemy.models=3 "
                    "enemy.wounds=3 distance=8");
    assert_true(json_equal(named, typed));
}

TEST(house_rules_apply_beneath_the_command_line)
{
    g_autoptr(json_t) file = hetman_json("ask fantasy.panic --from %s unit=Żółci", skirmish());
    g_autoptr(json_t) own = hetman_json("ask fantasy.panic --from %s unit=Żółci --rule leader_bonus=0", skirmish());
    assert_int_equal(number_at(file, "values.target"), 9);
    assert_int_equal(number_at(own, "values.target"), 7);
}

TEST(a_name_in_a_facts_file_survives_changes)
{
    const char *facts = scratch_file("facts.yaml", "unit: Crown/Scouts\n");
    g_autoptr(json_t) json = hetman_json("ask fantasy.panic --from %s --facts %s unit.models=4", skirmish(), facts);
    assert_int_equal(number_at(json, "values.target"), 5);
}

TEST(a_medieval_unit_fills_the_flat_facts)
{
    const char *file = scratch_file("field.yaml", "rules: medieval\nsides:\n- rite: true\n  units:\n  - {name: Levy, "
                                                  "grade: militia, models: 40, role: transport}\n");
    g_autoptr(json_t) calm = hetman_json("ask medieval.composure --from %s unit=Levy shot_losses=9", file);
    g_autoptr(json_t) blessed = hetman_json("ask medieval.composure --from %s unit=Levy shot_losses=10", file);
    g_autoptr(json_t) drilled = hetman_json("ask medieval.enthusiasm --from %s grade=veteran unit=Levy cycle=6", file);
    g_autoptr(json_t) spent = hetman_json("ask medieval.record --from %s unit=Levy models=19 fights_won=2", file);
    assert_int_equal(number_at(calm, "outcomes.no_test"), 1);
    assert_int_equal(number_at(blessed, "values.target"), 5);
    assert_int_equal(number_at(drilled, "values.target"), 3);
    assert_int_equal(number_at(spent, "outcomes.militia"), 1);
}

TEST(an_army_brings_its_own_traits)
{
    const char *army =
        scratch_file("sworn.yaml",
                     "traits: {sworn: {check: panic, modify: 2}}\nunits: [{name: Oath, morale: 6, traits: [sworn]}]\n");
    const char *battle =
        scratch_file("sworn-battle.yaml", "house_rules: {traits: {meek: {check: panic, modify: -1}}}\nsides: [{army: "
                                          "sworn.yaml}, {units: [{name: Foe, morale: 6, traits: [meek]}]}]\n");
    g_autoptr(json_t) alone = hetman_json("ask fantasy.panic --from %s unit=Oath", army);
    g_autoptr(json_t) listed = hetman_json("ask fantasy.panic --from %s unit=Oath", battle);
    g_autoptr(json_t) foe = hetman_json("ask fantasy.panic --from %s unit=Foe", battle);
    assert_int_equal(number_at(alone, "values.target"), 8);
    assert_int_equal(number_at(listed, "values.target"), 8);
    assert_int_equal(number_at(foe, "values.target"), 5);
    assert_refused(
        "already defined", "ask fantasy.panic --from %s unit=Oath",
        scratch_file("clash.yaml",
                     "house_rules: {traits: {sworn: {check: panic, modify: 1}}}\nsides: [{army: sworn.yaml}]\n"));
}

TEST(a_bundled_example_is_a_source)
{
    g_autoptr(json_t) json = hetman_json("ask fantasy.panic --from river-crossing unit='Reed Cutters'");
    assert_int_equal(number_at(json, "values.target"), 6);
}

TEST(wrong_names_and_files_are_refused)
{
    assert_refused("Did you mean 'Ogres'?", "ask fantasy.panic --from %s unit=Orges", skirmish());
    assert_refused("'Crown/Scouts' or 'Horde/Scouts'", "ask fantasy.panic --from %s unit=Scouts", skirmish());
    assert_refused("for the fantasy rules", "ask medieval.order --from %s unit=Ogres", skirmish());
    assert_refused("--from", "ask fantasy.panic unit=Ogres");
    assert_refused("absent.yaml", "ask fantasy.panic --from %s", scratch_file("absent.yaml", NULL));
    assert_refused("Did you mean 'leader_bonus'?", "ask fantasy.panic --from %s unit=A",
                   scratch_file("slip.yaml", "house_rules: {leader_bonsu: 2}\nsides: [{units: [{name: A}]}]\n"));
    assert_refused("Did you mean 'morale'?", "ask fantasy.panic --from %s unit=A",
                   scratch_file("key.yaml", "sides: [{units: [{name: A, moral: 3}]}]\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_named_unit_answers_as_if_it_were_typed),
        cmocka_unit_test(house_rules_apply_beneath_the_command_line),
        cmocka_unit_test(a_name_in_a_facts_file_survives_changes),
        cmocka_unit_test(a_medieval_unit_fills_the_flat_facts),
        cmocka_unit_test(an_army_brings_its_own_traits),
        cmocka_unit_test(a_bundled_example_is_a_source),
        cmocka_unit_test(wrong_names_and_files_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
