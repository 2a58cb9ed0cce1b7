#include "formats/builtin.h"
#include "formats/file.h"
#include "formats/import/roster.h"
#include "formats/import/zip_xml.h"
#include "formats/yaml.h"
#include "support/armies.h"

#include <string.h>
#include <zip.h>

TEST(xml_zip_and_json_agree)
{
    g_autoptr(json_t) xml = hetman_json("import " ARMIES "marsh.ros");
    g_autoptr(json_t) zip = hetman_json("import " ARMIES "marsh.rosz");
    g_autoptr(json_t) json = hetman_json("import " ARMIES "marsh.json");
    assert_true(json_equal(xml, zip));
    assert_true(json_equal(xml, json));
    assert_json_at(xml, "name", "'Host of the Marsh'");
    assert_json_at(xml, "points", "1000");
    assert_int_equal(json_array_size(json_at(xml, "units")), 6);
}

TEST(a_regiment_has_its_profile_command_and_save)
{
    g_autoptr(json_t) army = hetman_json("import " ARMIES "marsh.ros");
    assert_json_at(
        army, "units.1",
        "{'name': 'Fen Wardens', 'models': 18, 'points': 189, 'kind': 'infantry', 'slot': 'core', 'move': 4, "
        "'melee': 3, 'shooting': 3, 'strength': 3, 'toughness': 3, 'wounds': 1, 'initiative': 3, 'attacks': "
        "1, 'morale': 7, 'save': 5, 'armour': 'light', 'traits': ['cold_blooded', 'spear'], 'command': "
        "['leader', 'standard'], 'tags': ['marsh_folk']}");
}

TEST(riders_mounts_and_machines_are_told_apart)
{
    static const char *const EXPECTED[][2] = {
        {"0.name", "'Reed Marshal'"},
        {"0.kind", "'cavalry'"},
        {"0.move", "8"},
        {"0.save", "2"},
        {"0.hates", "['hill_folk']"},
        {"0.traits", "['character', 'general']"},
        {"2.models", "2"},
        {"2.toughness", "7"},
        {"2.shooting", "3"},
        {"2.weapon.strength", "6"},
        {"3.kind", "'monster'"},
        {"3.attacks", "'D6+1'"},
        {"3.traits", "['terror', 'unshakeable']"},
        {"4.kind", "'light_cavalry'"},
        {"4.models", "6"},
        {"4.command", "['leader']"},
        {"4.weapon", "{'kind': 'bow', 'range': 18, 'strength': 3, 'shots': 2}"},
        {"4.mount",
         "{'name': 'Great Heron', 'melee': 3, 'strength': 4, 'initiative': 4, 'attacks': 2, 'traits': ['poison']}"},
        {"5.traits", "['character', 'ridden']"},
        {"5.wounds", "7"},
        {"5.fly", "9"},
        {"5.ward", "5"},
    };
    g_autoptr(json_t) army = hetman_json("import " ARMIES "marsh.ros");
    for (int index = 0; index < COUNT_OF(EXPECTED); index++)
        assert_json_at(json_at(army, "units"), EXPECTED[index][0], EXPECTED[index][1]);
}

TEST(what_is_lost_or_bent_is_listed_by_unit)
{
    g_autoptr(json_t) army = hetman_json("import " ARMIES "marsh.ros");
    g_autofree char *warnings = warnings_of(army);
    assert_contains(warnings, "Fen Wardens: not understood, and left out: Mud ‘n’ Blood; Flag of Mists.");
    assert_contains(warnings, "Reed Marshal: approximated: Shield of Eels → shield");
    const char *const values[] = {
        "move '2D6' → 7",    "melee 'Special' → the default", "shooting '*' → the default", "strength '5(6)' → 5",
        "wounds '(+4)' → 7", "Unbreakable → unshakeable"};
    for (int index = 0; index < COUNT_OF(values); index++)
        assert_contains(warnings, values[index]);
    assert_lacks(warnings, "total");
    assert_lacks(warnings, "marsh.ros");
}

static char *edited_fixture(const char *name, const char *old, const char *new)
{
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(name, &text, NULL, NULL));
    GString *edited = g_string_new(text);
    assert_true(g_string_replace(edited, old, new, 0) > 0);
    return g_string_free(edited, false);
}

TEST(a_mount_with_several_wounds_keeps_them)
{
    g_autofree char *text = edited_fixture(ARMIES "marsh.ros", ">(+4)<", ">4<");
    g_autoptr(json_t) army = import_text("a.ros", text);
    assert_json_at(army, "units.5.wounds", "3");
    assert_json_at(army, "units.5.mount.wounds", "4");
    assert_json_at(army, "units.5.mount.move", "6");
}

TEST(points_are_checked_against_the_rosters_total)
{
    g_autofree char *text = edited_fixture(ARMIES "marsh.ros", "\"1000\"", "\"990.0\"");
    g_autoptr(json_t) army = import_text("a.ros", text);
    g_autofree char *warnings = warnings_of(army);
    assert_contains(warnings, "come to 1000 points, but the list gives its total as 990");
}

/* Each rule in the table must give keys and traits that a unit may have. */
TEST(every_mapping_is_playable)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(GBytes) bytes = builtin_read("fantasy/import_rules.yaml");
    g_autoptr(GString) sheet = g_string_new("Name,Special rules\n");
    for_each_child (rule, yaml_read(document, bytes, "rules.yaml", NULL))
        for_each_child (name, entry_list(rule, "names"))
            g_string_append_printf(sheet, "Unit of %s,%s\n", name->value.text, name->value.text);
    g_autoptr(json_t) army = import_text("a.csv", sheet->str);
    g_autofree char *warnings = warnings_of(army);
    assert_true(json_array_size(json_at(army, "units")) > 100);
    assert_lacks(warnings, "left out");
}

TEST(bad_rosters_are_refused_with_the_cause)
{
    g_autofree char *crowded = edited_fixture(ARMIES "marsh.json", "\"number\": 18", "\"number\": 1800");
    assert_import_refused("a.json", crowded, "The unit is 'Fen Wardens'");
    g_autofree char *bare = edited_fixture(ARMIES "marsh.ros", "characteristic", "remark");
    assert_import_refused("a.ros", bare, "has no profiles");
    g_autofree char *foreign = edited_fixture(ARMIES "marsh.ros", "\"WS\"", "\"OC\"");
    assert_import_refused("a.ros", foreign, "for another game");
    assert_import_refused("a.json", "{\"game\": \"x\", \"army\": \"y\", \"core\": []}", "has no profiles");
    assert_import_refused("a.ros", "<roster>\n<forces>\n</roster>", "a.ros:3: This is not valid XML");
    assert_import_refused("a.ros", "", "empty or cut short");
    assert_import_refused("a.ros", "<roster><forces><force na", "cut short");
    assert_import_refused("a.ros", "<catalogue/>", "'catalogue', not a roster");
    assert_import_refused("a.ros", "<roster/>", "no units");
    assert_import_refused("a.ros", "<!DOCTYPE r [<!ENTITY a 'b'>]><roster name='&a;'/>", "DOCTYPE");
    assert_import_refused("a.json", "{\"roster\":\n{\"forces\": [", "cut short");
    assert_import_refused("a.json", "{\"roster\":\n{\"forces\": ]}}", "a.json:2:12: This is not valid JSON");
    assert_import_refused("a.rosz", "PK\3\4broken", "The zip cannot be read");
}

TEST(limits_are_refused)
{
    const struct {
        const char *start, *piece;
        int count;
        const char *cause;
    } cases[] = {
        {"<roster>", "<a>", 1000, "nested more than 64 deep"},
        {"{\"forces\":", "[", 3000, "nested more than 64 deep"},
        {"<roster>", "<a/>", MAX_ROSTER_MARKS, "more than 200000 values"},
        {"{\"forces\":[", "{},", MAX_ROSTER_MARKS, "more than 200000 values"},
        {"<roster", " a=''", MAX_ATTRIBUTES + 1, "more than 200 attributes"},
        {"<roster><!-- a --><!--", "--a", 1000, "a comment holds '--'"},
        {"PK\3\4", "PK\1\2", MAX_ZIP_ENTRIES + 2, "more than 1000 files"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        g_autofree char *text = repeated(cases[index].start, cases[index].piece, cases[index].count);
        assert_import_refused("roster", text, cases[index].cause);
    }
    g_autofree char *options =
        repeated("<roster><forces><force><selections><selection><rules>", "<r/>", MAX_UNIT_ITEMS);
    g_autofree char *laden = g_strconcat(options, "</rules></selection></selections></force></forces></roster>", NULL);
    assert_import_refused("a.ros", laden, "more than 1000 options");
    g_autofree char *children = repeated("<roster>", "<a/>", MAX_MAP_ENTRIES + 1);
    g_autofree char *broad = g_strconcat(children, "</roster>", NULL);
    assert_import_refused("a.ros", broad, "more than 1000 keys");
}

static const char *zip_of(const char *name, const char *entry, const char *text)
{
    const char *path = scratch_file(name, NULL);
    zip_t *zip = zip_open(path, ZIP_CREATE, NULL);
    assert_true(zip_file_add(zip, entry, zip_source_buffer(zip, text, strlen(text), 0), 0) >= 0);
    assert_int_equal(zip_close(zip), 0);
    return path;
}

TEST(a_zip_must_hold_one_roster_of_a_fair_size)
{
    g_autofree char *spaces = g_strnfill((MAX_FILE_MIB << 20) + 1, ' ');
    assert_refused("Unzipped, a file in it is larger than 8 MiB", "import %s", zip_of("a.rosz", "a.ros", spaces));
    assert_refused("holds no .ros roster", "import %s", zip_of("a.zip", "notes.xml", "<a/>"));
}

static void assert_real_roster(const char *name, size_t units, int points, const char *unit, int models)
{
    g_autofree char *path = outside_roster(name);
    g_autoptr(json_t) army = hetman_json("import %s", path);
    g_autofree char *warnings = warnings_of(army);
    assert_int_equal(json_array_size(json_at(army, "units")), units);
    assert_near(number_at(army, "points"), points, 0);
    assert_near(number_at(json_at(json_at(army, "units"), unit), "models"), models, 0);
    assert_lacks(warnings, "gives its total");
}

TEST(real_rosters_come_out_as_their_notes_say)
{
    assert_real_roster("whfb6-aggro-orks.ros", 16, 2000, "8", 24);
    assert_real_roster("whfb6-aggro-orks.ros", 16, 2000, "11", 2);
    assert_real_roster("whfb6-blood-dragons.ros", 14, 2000, "8", 26);
    assert_real_roster("tow-new-recruit.json", 10, 2398, "6", 14);
    g_autofree char *bare = outside_roster("tow-no-profiles.owb.json");
    assert_refused("has no profiles", "import %s", bare);
}

TEST(other_catalogues_ways_are_read)
{
    static const char *const EXPECTED[][2] = {
        {"0.name", "'The Old Guard'"},
        {"0.points", "120"},
        {"0.slot", "'rare'"},
        {"0.save", "4"},
        {"0.ward", "5"},
        {"0.kind", "'ogre'"},
        {"0.traits", "['fear']"},
        {"1.models", "25"},
        {"1.command", "['leader']"},
        {"1.attacks", "1"},
        {"2.models", "21"},
        {"2.melee", "4"},
        {"2.morale", "7"},
        {"2.save", "6"},
    };
    g_autoptr(json_t) army = hetman_json("import " ARMIES "hills.ros");
    g_autofree char *warnings = warnings_of(army);
    for (int index = 0; index < COUNT_OF(EXPECTED); index++)
        assert_json_at(json_at(army, "units"), EXPECTED[index][0], EXPECTED[index][1]);
    assert_null(json_at(army, "units.2.weapon"));
    assert_contains(warnings, "Longbow (3/21)");
    assert_contains(warnings, "its 'Gold' stand for them");
    assert_contains(warnings, "Clans: not understood, and left out: Hill Born.");
    assert_lacks(warnings, "left out: Levy");
    assert_lacks(warnings, "Heavy armour");
}

TEST(a_save_that_is_no_roll_is_listed)
{
    g_autofree char *text = edited_fixture(ARMIES "hills.ros", "4+", "особый");
    g_autoptr(json_t) army = import_text("a.ros", text);
    g_autofree char *warnings = warnings_of(army);
    assert_null(json_at(army, "units.0.save"));
    assert_contains(warnings, "left out: save 'особый'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xml_zip_and_json_agree),
        cmocka_unit_test(a_regiment_has_its_profile_command_and_save),
        cmocka_unit_test(riders_mounts_and_machines_are_told_apart),
        cmocka_unit_test(what_is_lost_or_bent_is_listed_by_unit),
        cmocka_unit_test(a_mount_with_several_wounds_keeps_them),
        cmocka_unit_test(points_are_checked_against_the_rosters_total),
        cmocka_unit_test(every_mapping_is_playable),
        cmocka_unit_test(bad_rosters_are_refused_with_the_cause),
        cmocka_unit_test(limits_are_refused),
        cmocka_unit_test(a_zip_must_hold_one_roster_of_a_fair_size),
        cmocka_unit_test(real_rosters_come_out_as_their_notes_say),
        cmocka_unit_test(other_catalogues_ways_are_read),
        cmocka_unit_test(a_save_that_is_no_roll_is_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
