#include "formats/import/spreadsheet.h"
#include "support/armies.h"

TEST(every_way_of_saving_gives_the_same_army)
{
    const char *const worksheets[] = {
        "Name,Kind,Models,Points,M,Save,Command\nWardens,cavalry,20,1200.5,4,5+,\"leader, musician\"\n",
        "\uFEFFMy army;;\r\n;;\r\n SAVE ; name ;Type;Qty;Pts;Mv;Command\r\n\r\n5;Wardens ;Cav;20;1 200,50;4\";Leader / "
        "Musician\r\n;Total;;20;1200,5;;\r\n",
        "sep=\t\rUnit\tKind\tModels\tCost\tMove "
        "(in)\tSv\tCommand\rWardens\tCAVALRY\t20.0\t1200.5\t4”\t5+\tchampion,drummer",
        "Название;Тип;Модели;Очки;Движение;Защита;Командование\nWardens;конница;20;1200,5;4;5+;командир, музыкант\n",
        "Nazwa,Rodzaj,Liczebność,Punkty,Sz,Rzut obronny,Dowództwo\nWardens,Jazda,20,\"1200,5\",4,5+,dowódca; muzyk\n"
        ",,20,1200.5,,,\n",
    };
    for (int index = 0; index < COUNT_OF(worksheets); index++) {
        g_autoptr(json_t) army = import_text("a.csv", worksheets[index]);
        json_object_del(army, "ledger");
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
    g_autoptr(json_t) army =
        import_text("a.csv", "Name,Painted,,Points\nLeft wing\nCore\nWardens,yes,x,10\nTotal,,,12\n");
    g_autofree char *warnings = warnings_of(army);
    assert_json_at(army, "units", "[{'name': 'Wardens', 'points': 10, 'slot': 'core'}]");
    assert_contains(warnings, "'Painted' is not used");
    assert_contains(warnings, "Column 3 has no heading");
    assert_contains(warnings, "Row 2 holds only 'Left wing'");
    assert_contains(warnings, "Row 3 is the heading 'Core'");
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
    assert_import_refused("a.csv", "Name,M,Mv\nA,4,5\n", "a.csv:1:3: The columns 'M' and 'Mv' both");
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

TEST(points_are_the_whole_units)
{
    static const char *const SHEETS[] = {
        "Name,Models,Points (each)\nA,20,7\nB,10,8.5\nTotal,30,15.5\n",
        "Name,Models,Pts/model,Total\nA,20,6,140\nB,10,8.5,85\n",
        "Name,Models,Cost,Total cost\nA,20,7,140\nB,10,8,85\nTotal,30,15,225\n",
        "Name,Models,Points,Total\nA,20,140,140\nB,10,85,225\n",
        "Отряд;Кол-во;Цена за модель\nA;20 шт.;7\nB;x10;8,5\n",
        "Lp.;Nazwa oddzialu;Ilosc;Koszt\n1.;A;20;140 pkt\n2.;B;10;85pkt\n",
        "No.,Unit,Size,Points\n1,A,20,140\n2,B,10,85\n",
        "No.,Unit,Points\n20,A,140\n10,B,85\n",
    };
    for (int index = 0; index < COUNT_OF(SHEETS); index++) {
        g_autoptr(json_t) army = import_text("a.csv", SHEETS[index]);
        g_autofree char *warnings = warnings_of(army);
        assert_json_at(army, "units",
                       "[{'name': 'A', 'models': 20, 'points': 140}, {'name': 'B', 'models': 10, 'points': 85}]");
        assert_lacks(warnings, "gives its total");
    }
}

TEST(a_repeated_heading_is_known_by_its_place)
{
    static const char *const HEADERS[] = {"Nazwa,S,W,Ż,Zasięg,S", "Отряд,С,С,Р,Дальность,С", "Name,S,T,W,Range,S"};
    for (int index = 0; index < COUNT_OF(HEADERS); index++) {
        g_autofree char *text = g_strconcat(HEADERS[index], "\nA,3,4,1,24,5\n", NULL);
        g_autoptr(json_t) army = import_text("a.csv", text);
        assert_json_at(army, "units.0",
                       "{'name': 'A', 'strength': 3, 'toughness': 4, 'wounds': 1, 'weapon': {'range': 24, "
                       "'strength': 5}}");
    }
}

TEST(headings_hold_for_their_units_and_sums_are_no_units)
{
    g_autoptr(json_t) army = import_text("a.csv", "Name,Models,Points\nHeroes\nCaptain,1,60\nSpecial units,,240\n"
                                                  "Total War Band,20,240\nSpecial total,20,240\nLord,,100\n"
                                                  "Points left,,600\n");
    assert_json_at(army, "units",
                   "[{'name': 'Captain', 'models': 1, 'points': 60, 'traits': ['character']}, {'name': 'Total War "
                   "Band', 'models': 20, 'points': 240, 'slot': 'special'}, {'name': 'Lord', 'points': 100}]");
}

TEST(cells_are_read_as_players_fill_them)
{
    static const char *const CASES[][2] = {
        {"Leader,Banner,Musician,Shields\nA,Old Tom,x,FALSE,20", "'command': ['leader', 'standard'], 'save': 6"},
        {"Hatred,Spears\nA,Orcs,0", "'hates': ['orcs']"},
        {"Command\nA,FC", "'command': ['leader', 'standard', 'musician']"},
        {"Command\nA,чемпион и музыкант", "'command': ['leader', 'musician']"},
        {"Type,Category\nA,Hero,Cavalry", "'kind': 'cavalry', 'traits': ['character']"},
        {"Type,Models\nA,Rare,3", "'slot': 'rare', 'models': 3"},
        {"Armour\nA,\"Light, shield\"", "'armour': 'light', 'save': 5"},
        {"Armour,Save\nA,heavy,-", "'armour': 'heavy'"},
        {"Zbroja\nA,4+", "'save': 4"},
        {"Save,Ward,Range\nA,7+,5++,0", "'ward': 5"},
        {"M,S,A\nA,2D6,3(5),*", "'move': 7, 'strength': 3"},
        {"Traits\nA,\"fear, Ненависть (орки)\"", "'traits': ['fear'], 'hates': ['орки']"},
        {"Equipment,Models\nA,\"no shields, Lightning bolt\",5", "'models': 5"},
        {"Ekwipunek\nA,wlocznie i tarcze", "'traits': ['spear'], 'save': 6"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autofree char *text = g_strconcat("Name,", CASES[index][0], NULL);
        g_autofree char *expected = g_strdup_printf("{'name': 'A', %s}", CASES[index][1]);
        g_autoptr(json_t) army = import_text("a.csv", text);
        assert_json_at(army, "units.0", expected);
    }
    g_autoptr(json_t) battery = import_text("a.csv", "Name,Type\nOld Cannon,War machine\n");
    assert_json_at(battery, "units.0.weapon.kind", "'machine'");
}

TEST(guesses_and_gaps_are_named)
{
    g_autoptr(json_t) army = import_text("a.csv", "Name,M (cm),A\n20 Wardens,10,*\nHulks,15,3(4)\n");
    g_autofree char *warnings = warnings_of(army);
    assert_contains(warnings, "Wardens: approximated: A '*' → the default; 20 Wardens → models: 20.");
    assert_contains(warnings, "Hulks: approximated: A '3(4)' → 3.");
    assert_contains(warnings, "No column gives 'models'");
    assert_contains(warnings, "No column gives 'points'");
    assert_contains(warnings, "'M (cm)' is not converted");
    assert_import_refused("a.csv", "Name,Wardens,Hulks\nModels,20,3\nPoints,140,150\n", "Transpose it");
    assert_import_refused("a.yaml", "units: [{WS: 4}]", "Unknown key 'WS'. Did you mean 'melee'?");
}

TEST(a_saved_game_is_not_called_bad_text)
{
    const char *game = scratch_file("saved.game", NULL);
    json_decref(hetman_json("game new night-ambush %s", game));
    assert_refused("is a saved game", "import %s", game);
    assert_refused("is a saved game", "check %s", game);
}

TEST(an_army_may_be_named_with_backslashes)
{
    scratch_file("beside.csv", "Name,Models,Points\nWardens,20,100\n");
    const char *scenario = scratch_file("windows.yaml", "sides: [{army: .\\beside.csv}, {army: beside.csv}]");
    g_autoptr(json_t) read = hetman_json("check %s", scenario);
    assert_json_at(read, "sides.0.units.0.name", "'Wardens'");
}

TEST(a_name_gives_the_models_only_beside_ratings)
{
    g_autoptr(json_t) army = import_text("a.csv", "No.,Unit,WS\n1,20 A,3\n2,B x10,4\n");
    assert_json_at(army, "units", "[{'name': 'A', 'models': 20, 'melee': 3}, {'name': 'B', 'models': 10, 'melee': 4}]");
    g_autoptr(json_t) company = import_text("a.csv", "Unit,Role\n2 Platoon,transport\n");
    assert_json_at(company, "units", "[{'name': '2 Platoon', 'role': 'transport'}]");
}

TEST(a_heading_means_what_it_does_in_the_sheets_ruleset)
{
    g_autoptr(json_t) medieval = import_text("a.csv", "Nazwa;Typ;Wyszkolenie;Broń\nA;jazda;weterani;kusza\n");
    assert_json_at(medieval, "units.0",
                   "{'name': 'A', 'arm': 'horse', 'grade': 'veteran', 'weapon': {'kind': 'other'}}");
    static const char *const POOLS[] = {
        "Oddział;Kategoria;Jednostki;Wartość;Dowodzenie;Atak;Obrona\nA;foot;12;3;4;1;2\n",
        "Отряд;Категория;Блоки;Ценность;Командование;Атака;Защита\nA;foot;12;3;4;1;2\n"};
    for (int index = 0; index < COUNT_OF(POOLS); index++) {
        g_autoptr(json_t) pool = import_text("a.csv", POOLS[index]);
        assert_json_at(
            pool, "units.0",
            "{'name': 'A', 'category': 'foot', 'units': 12, 'value': 3, 'command': 4, 'attack': 1, 'defence': 2}");
    }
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
        cmocka_unit_test(points_are_the_whole_units),
        cmocka_unit_test(a_repeated_heading_is_known_by_its_place),
        cmocka_unit_test(headings_hold_for_their_units_and_sums_are_no_units),
        cmocka_unit_test(cells_are_read_as_players_fill_them),
        cmocka_unit_test(guesses_and_gaps_are_named),
        cmocka_unit_test(a_saved_game_is_not_called_bad_text),
        cmocka_unit_test(an_army_may_be_named_with_backslashes),
        cmocka_unit_test(a_name_gives_the_models_only_beside_ratings),
        cmocka_unit_test(a_heading_means_what_it_does_in_the_sheets_ruleset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
