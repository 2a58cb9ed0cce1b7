#include "formats/import/grid.h"
#include "support/armies.h"

TEST(every_way_of_saving_gives_the_same_army)
{
    const char *const sheets[] = {
        "Name,Kind,Models,Points,M,Save,Command\nWardens,cavalry,20,1200.5,4,5+,\"leader, musician\"\n",
        "\uFEFFMy army;;\r\n;;\r\n SAVE ; name ;Type;Qty;Pts;Mv;Command\r\n\r\n5;Wardens ;Cav;20;1 200,50;4\";Leader / "
        "Musician\r\n;Total;;20;1200,5;;\r\n",
        "sep=\t\rUnit\tKind\tModels\tCost\tMove "
        "(in)\tSv\tCommand\rWardens\tCAVALRY\t20.0\t1200.5\t4”\t5+\tchampion,drummer",
        "Название;Тип;Модели;Очки;Движение;Защита;Командование\nWardens;конница;20;1200,5;4;5+;командир, музыкант\n",
        "Nazwa,Rodzaj,Liczebność,Punkty,Sz,Rzut obronny,Dowództwo\nWardens,Jazda,20,\"1200,5\",4,5+,dowódca; muzyk\n"
        ",,20,1200.5,,,\n",
    };
    for (int index = 0; index < COUNT_OF(sheets); index++) {
        g_autoptr(json_t) army = import_text("a.csv", sheets[index]);
        assert_json_at(army, "",
                       "{'name': 'Army', 'points': 1200.5, 'warnings': [], 'units': [{'name': 'Wardens', 'kind': "
                       "'cavalry', 'models': 20, 'points': 1200.5, 'move': 4, 'save': 5, 'command': ['leader', "
                       "'musician']}]}");
    }
}

TEST(a_dash_is_no_save_but_a_rating_of_zero)
{
    g_autoptr(json_t) army = import_text("a.csv", "Name,BS,Save,Traits,Models\nNo,-,-,-,-\n");
    assert_json_at(army, "units", "[{'name': 'No', 'shooting': 0}]");
    assert_contains(string_at(army, "warnings.0"), "No: approximated: no number under 'Models'");
}

TEST(what_is_passed_over_is_named)
{
    g_autoptr(json_t) army = import_text("a.csv", "Name,Painted,,Points\nCore\nWardens,yes,x,10\nTotal,,,12\n");
    g_autofree char *warnings = warnings_of(army);
    assert_json_at(army, "units", "[{'name': 'Wardens', 'points': 10}]");
    assert_contains(warnings, "'Painted' is not used");
    assert_contains(warnings, "Column 3 has no heading");
    assert_contains(warnings, "Row 2 holds only 'Core'");
    assert_contains(warnings, "come to 10 points, but the list gives its total as 12");
}

TEST(columns_may_be_keys_of_any_ruleset)
{
    g_autoptr(json_t) medieval = import_text(
        "a.csv", "Name,Grade,Arm,Officer,Weapon,Weapon range,Company\nKusze,weterani,foot,tak,other,45,A\n");
    assert_json_at(medieval, "units.0",
                   "{'name': 'Kusze', 'grade': 'veteran', 'arm': 'foot', 'officer': true, 'company': 'A', 'weapon': "
                   "{'kind': 'other', 'range': 45}}");
    g_autoptr(json_t) pool =
        import_text("a.csv", "Name,Category,Units,Value,Command,Attack,Advantage\nPikes,foot,12,3,4,1,horse: 3\n");
    assert_json_at(pool, "units.0",
                   "{'name': 'Pikes', 'category': 'foot', 'units': 12, 'value': 3, 'command': 4, 'attack': 1, "
                   "'advantage': {'horse': 3}}");
}

TEST(traits_are_our_words_and_special_rules_the_parent_games)
{
    g_autoptr(json_t) army =
        import_text("a.csv", "Name,Traits,Special rules,Equipment,Range\n"
                             "Ours,stubborn,,,\n"
                             "Theirs,fear,\"Stubborn, Grumbling\",\"Longbow, heavy armour, shield\",28\n");
    g_autofree char *warnings = warnings_of(army);
    assert_json_at(army, "units.0.traits", "['stubborn']");
    assert_json_at(army, "units.1",
                   "{'name': 'Theirs', 'traits': ['fear', 'cold_blooded'], 'armour': 'heavy', 'save': 4, 'weapon': "
                   "{'kind': 'bow', 'range': 28, 'strength': 3}}");
    assert_contains(warnings, "Theirs: not understood, and left out: Grumbling.");
    assert_contains(warnings, "Theirs: approximated: Stubborn → cold_blooded.");
}

TEST(a_fault_is_refused_with_its_row_and_column)
{
    assert_import_refused("a.csv", "Title\nName,WS\n\"Two\nlines\",3\n\nB,many\n",
                          "a.csv:6:2: 'melee' cannot be 'many'");
    assert_import_refused("a.csv", "Name,Command\nA,leeder\n", "a.csv:2:2:");
    assert_import_refused("a.csv", "Name,Command\nA,leeder\n", "Did you mean 'leader'");
    assert_import_refused("a.csv", "Name,Traits\nA,feer\n", "a.csv:2:2: There is no trait 'feer'. Did you mean 'fear'");
    assert_import_refused("a.csv", "Name,Grade\nA,elite\n", "a.csv:2:2: 'grade' cannot be 'elite'");
    assert_import_refused("a.csv", "Name;Points\nA;1,250\n", "a.csv:2:2: '1,250' could be thousands");
    assert_import_refused("a.csv", "Name,Traits\nA,fear,terror\n", "a.csv:2:3: 'terror' lies beyond");
    assert_import_refused("a.csv", "Name,Kind,Models\n,ogre,3\n", "a.csv:2:1: This row has no name");
    assert_import_refused("a.csv", "Name,Models\nA,\"3\nB,4\n", "a.csv:2:2: This cell opens with a quotation");
    assert_import_refused("a.csv", "Name,M,Move\nA,4,5\n", "a.csv:1:3: The columns 'M' and 'Move' both");
    assert_import_refused("a.csv", "Name,Models\nA,3\n\xA3uk,4\n", "a.csv:3: This is not UTF-8");
    assert_import_refused("a.csv", "Name,Models\nA\x1B[2J,3\n", "control character");
    assert_import_refused("a.csv", "Models,Points\n3,4\n", "needs a column 'Name'");
    assert_import_refused("a.csv", "Name,Models\n", "no units");
    assert_import_refused("a.csv", "", "No header");
}

TEST(limits_are_refused)
{
    const struct {
        const char *piece;
        int count;
        const char *cause;
    } cases[] = {
        {"A,1\n", MAX_ARMY_UNITS + 1, "more than 2000 units"},
        {"A\n", MAX_ROWS, "more than 10000 rows"},
        {"A,", MAX_COLUMNS + 1, "more than 256 columns"},
        {"A", MAX_CELL_BYTES + 1, "longer than 4096 bytes"},
        {"1,1,1,1,1,1,1,1,1,1,1\n", MAX_ROWS - 1, "more than 100000 filled cells"},
        {"\n\n\n\n\n\n\n\n", 1 << 20, "larger than 8 MiB"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        g_autofree char *text = repeated("Name,Models\n", cases[index].piece, cases[index].count);
        assert_import_refused("a.csv", text, cases[index].cause);
    }
    g_autofree char *row = repeated("\nA;", "x,", 2000);
    g_autofree char *lists = repeated("Name;Tags", row, 200);
    assert_import_refused("a.csv", lists, "more than 300000 values");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_gives_the_same_army),
        cmocka_unit_test(a_dash_is_no_save_but_a_rating_of_zero),
        cmocka_unit_test(what_is_passed_over_is_named),
        cmocka_unit_test(columns_may_be_keys_of_any_ruleset),
        cmocka_unit_test(traits_are_our_words_and_special_rules_the_parent_games),
        cmocka_unit_test(a_fault_is_refused_with_its_row_and_column),
        cmocka_unit_test(limits_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
