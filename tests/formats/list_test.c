/* Lists in text and Markdown, and the profiles that they borrow. */
#include "formats/builtin.h"
#include "formats/import/roster.h"
#include "formats/yaml.h"
#include "support/armies.h"

#define LISTS ARMIES "misread/"
#define RIDER "[Heron\u00A0Rider]\u00A0M(-)\u00A0WS(4) BS(4) S(3) T(3) W(1) I(4) A(1) Ld(8)"
#define MASTER "[Wing Master] M(-) WS(4) BS(4) S(3) T(3) W(1) I(4) A(2) Ld(8)"
#define HERON "[Great Heron] M(9) WS(3) BS(-) S(4) T(-) W(-) I(4) A(2) Ld(-)"
#define OPTIONS "Lances, Shields, Wing Master (champion), Standard bearer [War Banner]"

TEST(a_builders_text_has_its_profiles)
{
    g_autoptr(json_t) army = hetman_json("import " LISTS "builder-text.txt");
    assert_json_at(army, "name", "'Weir Host'");
    assert_json_at(army, "points", "215");
    assert_int_equal(json_array_size(json_at(army, "units")), 2);
    assert_unit_has(army, 0, "{'models': 1, 'melee': 5, 'save': 5, 'traits': ['character', 'general']}");
    assert_unit_has(army, 1, "{'name': 'Eel Catchers', 'models': 20, 'save': 5, 'attacks': 1, 'slot': 'core'}");
}

TEST(every_style_of_export_gives_the_same_unit)
{
    static const char *const STYLES[] = {
        "===\nHost [126 pts]\nWarhammer: The Old World, Marsh Folk, Open War\n===\n\n++ Special Units [126 pts] ++\n\n"
        "6 Heron Riders [126 pts] \n- Lances\n- Shields\n- Wing Master (champion)\n- Standard bearer [War Banner]\n"
        "Special Rules: Fear, Swiftstride\n\n" RIDER "\n" MASTER "\n" HERON
        "\n\n---\nCreated with \"Old World Builder\"\n\n[https://old-world-builder.com]",

        "++ Special Units [126 pts] ++\r\n6 Heron Riders [126 pts]\r\n(" OPTIONS
        ")\r\nSpecial Rules: Fear, Swiftstride\r\n" RIDER "\r\n" MASTER "\r\n" HERON
        "\r\n\r\n---\r\nCreated with \"Old World Builder\"",

        "## Host [126 pts]\nWarhammer: The Old World, Marsh Folk, Open War\n\n### Special Units [126 pts]\n"
        "- 6 Heron Riders [126 pts] \n -# (" OPTIONS ")\n - __Special Rules:__ *Fear, Swiftstride*\n - " RIDER
        "\n - " MASTER "\n - " HERON "\n\n*Created with \"Old World Builder\"* - https://old-world-builder.com",

        "The Old World\n[b]Special[/b]\nHeron Riders x6: " OPTIONS
        ", Fear, Swiftstride - 126 pts\n   M WS BS S T W I A Ld\n"
        "Heron Rider - 4 4 3 3 1 4 1 8\nWing Master - 4 4 3 3 1 4 2 8\nGreat Heron 9 3 - 4 - - 4 2 -\nTotal: 126\n",
    };
    for (int index = 0; index < COUNT_OF(STYLES); index++) {
        g_autoptr(json_t) army = import_text("list.txt", STYLES[index]);
        g_autofree char *warnings = warnings_of(army);
        assert_int_equal(json_array_size(json_at(army, "units")), 1);
        assert_unit_has(army, 0,
                        "{'name': 'Heron Riders', 'models': 6, 'points': 126, 'slot': 'special', 'kind': 'cavalry', "
                        "'move': 9, 'melee': 4, 'attacks': 1, 'save': 6, 'command': ['leader', 'standard'], "
                        "'mount.name': 'Great Heron', 'traits.0': 'fear', 'traits.3': 'lance'}");
        assert_lacks(warnings, "left out");
        assert_lacks(warnings, "total");
    }
}

TEST(a_detachment_in_a_builders_text_is_a_unit)
{
    g_autoptr(json_t) army = import_text("a.txt", "20 Guards [150 pts]\n- 5x Archers [Bows]\n\n"
                                                  "[Guard] M(4) WS(4) BS(3) S(3) T(3) W(1) I(3) A(1) Ld(7)\n"
                                                  "[Archer] M(4) WS(3) BS(4) S(3) T(3) W(1) I(3) A(1) Ld(7)\n");
    assert_unit_has(army, 0, "{'models': 20, 'melee': 4, 'weapon': null}");
    assert_unit_has(army, 1, "{'name': 'Archers', 'models': 5, 'shooting': 4, 'weapon.kind': 'bow'}");
}

TEST(handlers_and_unknown_headings_are_no_units)
{
    g_autoptr(json_t) army = import_text("a.md", "### Fenvolk [90 pts]\n- 1 Mire Drake [90 pts]\n"
                                                 " -# (Scaly skin (Heavy armour), 3x Goaders with Whips)\n"
                                                 " - [Goader] M(6) CC(2) CT(3) F(3) E(2) PV(1) I(4) A(1) Cd(7)\n"
                                                 " - [Drake] M(6) CC(3) CT(3) F(5) E(4) PV(3) I(4) A(2) Cd(4)\n"
                                                 "- 5 Hoppers [50 pts]\n"
                                                 " - [Lad] M(-) CC(2) CT(3) F(3) E(3) PV(1) I(3) A(1) Cd(5)\n"
                                                 " - [Elder] M(-) CC(2) CT(3) F(3) E(3) PV(1) I(3) A(2) Cd(6)\n"
                                                 " - [Toad] M(3D6) CC(4) CT(-) F(5) E(-) PV(-) I(4) A(2) Cd(-)\n");
    assert_int_equal(json_array_size(json_at(army, "units")), 2);
    assert_unit_has(army, 0, "{'name': 'Mire Drake', 'models': 1, 'strength': 5, 'wounds': 3, 'save': 5}");
    assert_unit_has(army, 1, "{'models': 5, 'move': 11, 'attacks': 1, 'morale': 5, 'mount.name': 'Toad'}");
}

TEST(a_list_with_no_profiles_is_told_so)
{
    static const char *const PASTED[] = {
        "20 Eel Catchers, Shields - 150\nWeir Reeve, General - 65\n",
        "My army\n\nLords:\nWeir Reeve (65 pts)\nGeneral\n\nCore:\n20x Eel Catchers w/ shields (150pts)\n\nTotal 215 "
        "pts",
        "Weir Reeve\nGeneral\n65 pts\n\nEel Catchers (20)\nShields\n150 pts\n",
        ("++ Standard (Weir Folk) [215pts] ++\n+ Heroes +\nWeir Reeve [65pts]: General\n+ Core +\nEel Catchers "
         "[150pts]: "
         "Shields [20pts]\n. 20x Eel Catcher [130pts]\n++ Total: [215pts] ++\n"),
        "1 Weir Reeve (50) with lance (2),\nshield (1) and\nbarding (4)\n65 Points\nREGIMENTS\n20 Eel Catchers\n150 "
        "Points",
        "Hi all,\nthis is for Sunday.\n\nWeir Reeve 65pts\nShield 2pts\n2 x Eel Charms\n\n20 Eel Catchers "
        "150pts\n\nAny good?\nTom",
        "* Weir Reeve = 65\n* 20 Eel Catchers = 150\n",
    };
    assert_refused("This list of 2 units and 215 points has no profiles", "import " LISTS "plain-list.txt");
    for (int index = 0; index < COUNT_OF(PASTED); index++) {
        assert_import_refused("list.txt", PASTED[index], "This list of 2 units and 215 points has no profiles");
        g_autoptr(json_t) army = import_with("list.txt", PASTED[index], &(hm_import_options){.stock_profiles = true});
        g_autofree char *units = json_dumps(json_at(army, "units"), 0);
        assert_contains(units, "\"models\": 20");
    }
    bool lacks = false;
    hm_import_source source = source_of("list.txt", PASTED[0]);
    assert_null(hm_import_read(&source, &(hm_import_options){.lacks_profiles = &lacks}, NULL));
    assert_true(lacks);
    assert_import_refused("notes.txt", "Dear Tom,\nsee you on Sunday.\n", "No header");
    g_autofree char *endless = repeated("", "20 Spearmen - 100\n", MAX_LIST_KIB << 6);
    assert_import_refused("list.txt", endless, "longer than 256 KiB");
}

TEST(profiles_come_from_a_second_file)
{
    const char *book = scratch_file("book.csv", "Name,M,WS,S,Equipment\nEel Catcher,5,2,3,\"Spears, light armour\"\n"
                                                "Reeve,4,6,4,\n");
    g_autoptr(json_t) army = hetman_json("import " LISTS "plain-list.txt --profiles %s", book);
    g_autofree char *warnings = warnings_of(army);
    assert_unit_has(army, 0, "{'models': 20, 'points': 150, 'move': 5, 'melee': 2, 'save': 5, 'traits': ['spear']}");
    assert_unit_has(army, 1, "{'melee': 6, 'traits': ['character', 'general']}");
    assert_contains(warnings, "Weir Reeve → the profile of 'Reeve'");
    assert_refused("none of its units is named", "import " LISTS "plain-list.txt --profiles " ARMIES "marsh.ros");
    assert_refused("being imported", "import " LISTS "plain-list.txt --profiles %s --output %s", book, book);

    const hm_import_source marsh = {ARMIES "marsh.ros"};
    g_autoptr(json_t) sheet = import_with("a.csv", "Name,Models,Equipment\nFen Wardens,12,Halberds\nStrangers,5,\n",
                                          &(hm_import_options){.profiles = &marsh});
    assert_unit_has(sheet, 0, "{'models': 12, 'morale': 7, 'traits': ['cold_blooded', 'halberd'], 'command': null}");
    assert_unit_has(sheet, 1, "{'morale': null}");
}

TEST(stock_profiles_are_reported_as_approximations)
{
    g_autoptr(json_t) army = import_with("a.txt", "Dwarfs\n\nLord, warhorse - 150\n20 Warriors - 160\n3 Trolls - 120\n",
                                         &(hm_import_options){.stock_profiles = true});
    g_autofree char *warnings = warnings_of(army);
    assert_unit_has(army, 0, "{'melee': 7, 'wounds': 3, 'kind': 'cavalry', 'move': 8, 'traits': ['character']}");
    assert_unit_has(army, 1, "{'move': 3, 'toughness': 4}");
    assert_unit_has(army, 2, "{'kind': 'ogre', 'wounds': 3}");
    assert_contains(warnings, "Warriors → the stock profile 'dwarf'");
}

TEST(every_stock_profile_is_playable)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(GBytes) bytes = builtin_read("fantasy/import_profiles.yaml");
    g_autoptr(GString) list = g_string_new(NULL);
    size_t count = 0;
    for_each_child (section, yaml_read(document, bytes, "profiles.yaml", NULL))
        for_each_child (entry, section) {
            const char *word = entry_list(entry, "words")->first->value.text;
            g_string_append_printf(list, "1 Old %s, %s - 10\n", word, word);
            count++;
        }
    g_autoptr(json_t) army = import_with("a.txt", list->str, &(hm_import_options){.stock_profiles = true});
    assert_true(count > 30);
    assert_int_equal(json_array_size(json_at(army, "units")), count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_builders_text_has_its_profiles),
        cmocka_unit_test(every_style_of_export_gives_the_same_unit),
        cmocka_unit_test(a_detachment_in_a_builders_text_is_a_unit),
        cmocka_unit_test(handlers_and_unknown_headings_are_no_units),
        cmocka_unit_test(a_list_with_no_profiles_is_told_so),
        cmocka_unit_test(profiles_come_from_a_second_file),
        cmocka_unit_test(stock_profiles_are_reported_as_approximations),
        cmocka_unit_test(every_stock_profile_is_playable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
