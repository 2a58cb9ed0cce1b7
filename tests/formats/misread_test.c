/* Small files in the shapes that players' own have, and other shapes of the same kinds. */
#include "support/armies.h"

#include <string.h>

#define MISREAD ARMIES "misread/"

#define PICK(type, number, name, points, inner) \
    "<selection name='" name "' type='" type "' number='" #number "'><costs><cost name='pts' value='" #points \
    "'/></costs>" inner "</selection>"
#define WITH(selections) "<selections>" selections "</selections>"
#define HAS(profiles) "<profiles>" profiles "</profiles>"
#define RULE(name) "<rules><rule name='" name "'/></rules>"
#define C(name, value) "<c name='" name "' value='" value "'/>"
#define PROFILE(type, name, figures) \
    "<profile name='" name "' typeName='" type "'><characteristics>" figures "</characteristics></profile>"
#define RATINGS(m, ws, bs, s, t, w, i, a, ld) \
    C("M", #m) C("WS", #ws) C("BS", #bs) C("S", #s) C("T", #t) C("W", #w) C("I", #i) C("A", #a) C("Ld", #ld)
#define MODEL(name, ...) PROFILE("Model", name, RATINGS(__VA_ARGS__))
#define MAN(name) MODEL(name, 4, 3, 3, 3, 3, 1, 3, 1, 7)
#define MEN(...) PICK("unit", 1, "Guards", 0, HAS(MAN("Guard")) WITH(PICK("model", 10, "Guard", 50, "") __VA_ARGS__))
#define HERO(name, inner) PICK("unit", 1, name, 60, HAS(MODEL(name, 4, 5, 4, 4, 4, 2, 4, 2, 8)) WITH(inner))
#define OPTION(name) PICK("upgrade", 1, name, 0, "")

static json_t *force_of(const char *attributes, const char *selections)
{
    g_autofree char *text =
        g_strdup_printf("<roster><forces><force %s" WITH("%s") "</force></forces></roster>", attributes, selections);
    return import_text("a.ros", text);
}

/* The file, or the text, has one unit for each of these, with those keys. */
static void assert_units(json_t *army, const char *const *units)
{
    size_t count = 0;
    for (; units[count]; count++)
        assert_unit_has(army, count, units[count]);
    assert_int_equal(json_array_size(json_at(army, "units")), count);
    json_decref(army);
}

#define assert_file(name, ...) assert_units(hetman_json("import " MISREAD name), (const char *[]){__VA_ARGS__, NULL})
#define assert_roster(selections, ...) assert_units(force_of(">", selections), (const char *[]){__VA_ARGS__, NULL})
#define assert_sheet(text, ...) assert_units(import_text("a.csv", text), (const char *[]){__VA_ARGS__, NULL})

static void assert_warns(json_t *army, const char *words)
{
    g_autofree char *warnings = warnings_of(army);
    assert_contains(warnings, words);
    json_decref(army);
}

TEST(an_alias_holds_only_in_its_own_language)
{
    assert_file("unit-strength.ros", "{'shooting': 4}");
    assert_warns(hetman_json("import " MISREAD "unit-strength.ros"), "left out: US.");
    assert_roster(PICK("unit", 5, "A", 9,
                       HAS(PROFILE("Model", "A", C("US", "1") C("CP", "2") RATINGS(4, 3, 5, 3, 3, 1, 3, 1, 8)))),
                  "{'shooting': 5, 'morale': 8}");
    assert_sheet("Name,M,WS,S,US,CP\nA,4,3,3,1,2\n", "{'shooting': null, 'morale': null}");
    assert_sheet("Nazwa,WS,BS,US\nA,3,4,1\n", "{'shooting': 4}");
    assert_sheet("Name,Sz,WW,US,S,Wt,CP\nA,4,3,5,3,3,8\n", "{'shooting': 5, 'morale': 8}");
    assert_sheet("Name,M,Move\nA,4,5\n", "{'move': 5}");
    assert_sheet("Unit,Name,Models\nSpearmen,Old Guard,20\nSpearmen,Young Guard,10\n", "{'name': 'Old Guard'}",
                 "{'name': 'Young Guard'}");
}

TEST(everything_beside_a_missile_weapon_is_read)
{
    assert_file("armour-beside-weapon.ros",
                "{'save': 5, 'armour': 'heavy', 'traits': ['halberd'], 'weapon.range': 24}");
    assert_roster(
        MEN(PICK("upgrade", 1, "Slings and shields", 0, HAS(PROFILE("Weapon", "Sling", C("Range", "12") C("S", "3"))))),
        "{'save': 6, 'weapon.range': 12}");
}

TEST(models_are_counted_by_profiles_and_costs)
{
    assert_file("option-counted-as-model.ros", "{'models': 5, 'traits': ['lance']}");
    assert_roster(MEN(PICK("model", 10, "Shields", 10, "") PICK("model", 1, "Musician", 5, "")
                          PICK("model", 1, "Mark of the Eel", 20, "")),
                  "{'models': 10, 'points': 85, 'save': 6, 'command': ['musician']}");
    assert_roster(MEN(PICK("model", 5, "Guard with a limp", 25, "")), "{'models': 15}");
    assert_roster(PICK("unit", 1, "Levy", 0, HAS(MAN("Peasant")) WITH(PICK("upgrade", 30, "Heads", 90, ""))),
                  "{'models': 30}");
}

TEST(the_troops_profile_is_found_among_others)
{
    assert_file("wrong-profile.ros", "{'shooting': 3}");
    assert_file("rider-lost.ros", "{'models': 5, 'melee': 4, 'toughness': 3, 'morale': 8, 'save': 4, 'move': 7, "
                                  "'mount.name': 'Barded Courser'}");
    assert_file("chariot-cannot-move.ros", "{'move': 7, 'mount.name': 'Marsh Lizard'}");
    assert_roster(PICK("unit", 1, "The Pack", 0,
                       HAS(MAN("Cur") MODEL("Fen Wolf", 4, 4, 3, 3, 3, 1, 3, 1, 7))
                           WITH(PICK("model", 5, "Fen Wolves", 40, ""))),
                  "{'melee': 4}");
    assert_roster(PICK("unit", 5, "Guards", 50,
                       HAS("<profile name='Guard' hidden='true'><characteristics>" RATINGS(
                           4, 6, 3, 3, 3, 1, 3, 1, 9) "</characteristics></profile>" MAN("Recruit"))),
                  "{'melee': 3, 'morale': 7}");
}

TEST(a_roster_may_nest_and_name_its_models_in_other_ways)
{
#define TROOPS(name, number) PICK("model", number, name, 60, HAS(MAN("Guard")))
#define UNIT(selections) PICK("unit", 1, "Guards", 0, WITH(selections))
    assert_roster(UNIT(TROOPS("Guard w/ Heavy Armour and Shield", 10)), "{'save': 4}");
    assert_roster(UNIT(TROOPS("Guard (halberd)", 10) TROOPS("Guard with Shield", 2)),
                  "{'models': 12, 'traits': ['halberd'], 'save': null}");
    assert_roster(MEN(PICK("model", 10, "Eel darts", 20, "")), "{'models': 10, 'points': 70}");
    assert_roster(MEN(PICK("model", 10, "Recruit", 40, "")), "{'models': 20}");
#define RIDER PICK("upgrade", 5, "Imp", 10, HAS(MODEL("Imp", 4, 2, 3, 3, 3, 1, 2, 1, 6)))
    assert_roster(UNIT(PICK("model", 5, "Wolf", 50, HAS(MODEL("Wolf", 9, 3, 0, 3, 3, 1, 3, 1, 3)) WITH(RIDER))),
                  "{'models': 5, 'points': 60, 'move': 9, 'melee': 2, 'morale': 6, 'mount.name': 'Wolf'}");
    assert_roster(
        MEN(PICK("upgrade", 1, "Detachments", 0, WITH(PICK("upgrade", 1, "Swords", 0, WITH(TROOPS("Sword", 6)))))),
        "{'models': 10, 'points': 50}", "{'name': 'Swords', 'models': 6, 'points': 60}");
#define BLOWS(name, skill) PROFILE("Offensive", name " Offensive", C("Att", "1") C("Off", #skill) C("Str", "3"))
#define BODY \
    PROFILE("Global", "Knights Global", C("Adv", "7") C("Dis", "8")) \
    PROFILE("Defensive", "Knights Defensive", C("HP", "1") C("Res", "3"))
    assert_roster(PICK("unit", 5, "Knights", 200, HAS(BLOWS("Horse", 3) BODY BLOWS("Knight", 4))),
                  "{'melee': 4, 'mount.name': 'Horse'}");
    assert_units(force_of("catalogueName='Hill Folk - Army Book (2012) v8'>", MEN("")),
                 (const char *[]){"{'tags': ['hill_folk']}", NULL});
}

TEST(rules_are_read_however_they_are_spelt)
{
    assert_file("rule-spellings.ros", "{'save': 5, 'hates': ['hill_folk']}", "{'weapon.shots': 2}", "{'save': 5}");
    static const char *const CASES[][2] = {
        {"4+ Scaly Skin", "{'save': 4}"},
        {"Scaly Skin: 6+", "{'save': 6}"},
        {"Armour Value : 4+", "{'save': 4}"},
        {"5+ Ward Save", "{'ward': 5}"},
        {"Aegis (4+)", "{'ward': 4}"},
        {"Fly 8", "{'fly': 8}"},
        {"Hates Elves", "{'hates': ['elves']}"},
        {"Hatred of Orcs & Goblins", "{'hates': ['orcs_and_goblins']}"},
        {"Hatred: all enemies", "{'traits': ['hatred']}"},
        {"Magic Resistance 2", "{'traits': ['magic_resistance']}"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autofree char *text = g_strconcat("Name,Special rules\nA,", CASES[index][0], NULL);
        assert_sheet(text, CASES[index][1]);
    }
    static const char *const SHOTS[] = {"x3 Multiple Shots", "3x shots", "Multiple Shots (3)", "Multi-shot 3"};
    for (int index = 0; index < COUNT_OF(SHOTS); index++) {
        g_autofree char *text = g_strdup_printf(
            MEN(PICK("upgrade", 1, "Darts", 0, HAS(PROFILE("Weapon", "Darts", C("R", "12") C("Special", "%s"))))),
            SHOTS[index]);
        assert_roster(text, "{'weapon.shots': 3}");
    }
}

TEST(a_gun_that_each_model_carries_is_no_machine)
{
    assert_file("hand-cannon-as-machine.ros", "{'models': 4, 'weapon': {'kind': 'other', 'range': 12, 'strength': 4}}");
    assert_roster(MEN(OPTION("Pocket Mortar")), "{'weapon': null}");
    assert_sheet("Name,Models,Equipment\nOgres,4,Belly cannon\n", "{'weapon': null}");
}

TEST(detachments_and_parts_of_a_group_are_units)
{
    assert_file("detachment-merged.json", "{'models': 18, 'points': 108, 'traits': ['halberd'], 'weapon': null}",
                "{'models': 5, 'points': 35, 'slot': 'core', 'weapon.range': 30}");
    assert_roster(PICK("unit-group", 1, "Watch", 7, RULE("Fear") WITH(MEN("") MEN(OPTION("Bows")))),
                  "{'name': 'Guards', 'models': 10, 'points': 57, 'traits': ['fear'], 'weapon': null}",
                  "{'name': 'Guards 2', 'models': 10, 'points': 50, 'traits': ['fear'], 'weapon.kind': 'bow'}");
    assert_roster(MEN(PICK("upgrade", 1, "Detachments", 0,
                           WITH(PICK("upgrade", 5, "Archer detachment", 40, HAS(MAN("Archer")))))),
                  "{'models': 10, 'points': 50}", "{'models': 5, 'points': 40}");
    assert_roster(MEN(PICK("unit", 10, "Horses", 80, HAS(MODEL("Horse", 8, 3, 0, 3, 3, 1, 3, 1, 5)))),
                  "{'models': 10, 'points': 130, 'kind': 'cavalry'}");
}

TEST(split_profiles_are_joined)
{
    assert_file("split-profile.ros", "{'models': 20, 'points': 140, 'move': 4, 'melee': 3, 'strength': 3, 'toughness': "
                                     "3, 'wounds': 1, 'initiative': 3, 'attacks': 1, 'morale': 7}");
    assert_roster(
        PICK("unit", 1, "Knights", 0,
             HAS(PROFILE("1 Global", "Knight Global", C("Adv", "8") C("Dis", "8") C("Rules", "Fear, Scoring"))
                     PROFILE("2 Defensive", "Knight Defence", C("HP", "1") C("Res", "3") C("Arm", "2"))
                         PROFILE("3 Offensive", "Horse Offence",
                                 C("Att", "1") C("Off", "3") C("Str", "3") C("Agi", "2") C("Rules", "Harnessed"))
                             PROFILE("3 Offensive", "Knight Offence",
                                     C("Att", "2") C("Off", "4") C("Str", "4") C("Agi", "3")))
                 WITH(PICK("model", 6, "Knight", 240, "") OPTION("Shield") OPTION("Bow (3+)"))),
        "{'models': 6, 'kind': 'cavalry', 'move': 8, 'melee': 4, 'shooting': 4, 'attacks': 2, 'save': 4, 'traits': "
        "['fear'], 'mount': {'name': 'Horse', 'melee': 3, 'strength': 3, 'initiative': 2, 'attacks': 1}}");
}

TEST(a_sheets_odd_cells_are_read_or_doubted)
{
    assert_file("slashed-rating.tsv", "{'models': 20, 'strength': 3}");
    assert_warns(hetman_json("import " MISREAD "slashed-rating.tsv"), "S '3/4' → 3");
    assert_sheet("#,Name,Qty,Save\n1,A,20,5+/4+\n", "{'models': 20, 'save': 5}");
    assert_file("armour-value-as-save.csv", "{'save': null}", "{'save': null}");
    assert_warns(hetman_json("import " MISREAD "armour-value-as-save.csv"), "under 'Armor' do not look like saves");
    assert_sheet("Name,Armour\nA,12\n", "{'save': null}");
    assert_sheet("Name,Cost,Armour\nA,4,6\nB,8,4\n", "{'save': 6}", "{'save': 4}");
    assert_warns(import_text("a.csv", "Name,M\nStatue,0\n"), "Statue has a move of 0");
    assert_warns(import_text("a.csv", "Name,WS\nA,15\n"), "another game's scale");
    assert_sheet("Name,Special rules\nA,\"Fear\nSpears\"\n", "{'traits': ['fear', 'spear']}");
}

TEST(a_quotation_mark_swallows_nothing)
{
    assert_refused("stray-quote.csv:2:1: This cell opens with a quotation mark", "import " MISREAD "stray-quote.csv");
    assert_import_refused("a.csv", "Name;Models\n\"Iron Guard;10\nSpears;5\nRange 6\";7\n", "quotation mark");
    assert_import_refused("a.csv", "Name,Notes\n\"Iron\" Guard,\"old, slow\"\n", "quotation mark");
    assert_sheet("Name,M\n\"\"\"Iron\"\" Guard, old\",4\"\n", "{'move': 4}");
}

TEST(a_mounts_or_officers_row_joins_its_unit)
{
    assert_file("unit-and-name.csv", "{'name': 'Billmen', 'attacks': 1, 'command': ['leader']}");
#define HEAD "Name,Models,Points,M,WS,BS,S,T,W,I,A,Ld,Equipment\nKnights,5,100,4,4,3,3,3,1,3,1,8,Heavy armour\n"
    assert_sheet(HEAD "Warhorse,,,8,3,0,3,3,1,3,1,5,Barding\nPreceptor,,12,4,4,3,3,3,1,3,2,8,\nMusician,,+6\n",
                 "{'models': 5, 'points': 118, 'kind': 'cavalry', 'move': 8, 'melee': 4, 'save': 4, 'command': "
                 "['leader', 'musician'], 'mount.name': 'Warhorse'}");
    assert_sheet(HEAD "Berserkers,,120,4,4,3,3,3,1,3,2,8,\n", "{'command': null}", "{'attacks': 2}");
    assert_sheet(HEAD ",,,7,3,-,4,-,-,2,1,-,\n", "{'move': 7, 'mount.strength': 4}");
    assert_sheet(
        HEAD "Hounds,5,30,7,3,0,3,3,1,3,1,5,\nChampion,1,60,4,5,3,4,4,2,4,3,8,\nKnights,5,100,4,4,3,3,3,1,3,1,8,\n",
        "{'mount': null, 'command': null}", "{'name': 'Hounds'}", "{'name': 'Champion'}", "{'name': 'Knights 2'}");
}

TEST(a_row_that_is_a_whole_unit_joins_no_other)
{
#define NINE "M,WS,BS,S,T,W,I,A,Ld"
    assert_sheet("Name,Models,Points," NINE "\nBoars,6,60,7,3,0,3,4,1,3,1,3\nHorses,6,60,8,3,0,3,3,1,3,1,3\n",
                 "{'points': 60, 'mount': null}", "{'name': 'Horses'}");
    assert_sheet("Unit,Name,Points," NINE "\nSpears,Reds,60,4,3,3,3,3,1,3,1,7\nSpears,Blues,70,4,3,3,3,3,1,3,1,7\n",
                 "{'points': 60}", "{'points': 70}");
}

TEST(a_header_may_take_two_rows_or_name_the_models)
{
    assert_sheet("Unit,Models,Profile,,,Points\n,,M,WS,A,\nSpears,20,5,4,2+1,100\n",
                 "{'name': 'Spears', 'models': 20, 'move': 5, 'melee': 4, 'attacks': 2, 'points': 100}");
    assert_sheet("Unit,# of models\nSpears,20\n", "{'models': 20}");
    assert_warns(import_text("a.csv", "Unit,Models,Profile\nSpears,20,M4 WS3\n"), "'Profile' is not used");
    assert_sheet("Unit,Model,Qty," NINE "\nKnights,Knight,5,4,4,3,3,3,1,3,1,8\n,Destrier,,8,3,0,3,3,1,3,1,5\n"
                 ",Musician\n",
                 "{'models': 5, 'mount.name': 'Destrier', 'command': ['musician']}");
}

TEST(a_lists_ratings_may_follow_their_labels_directly)
{
    assert_units(import_text("a.txt", "10 Archers - 80 pts\nArcher M4 WS3 BS5 S3 T3 W1 I3 A1 Ld7\n\n"
                                      "5 Hounds - 30 pts\nHound: M 7, WS 3, BS -, S 3, T 3, W 1, I 3, A 1, Ld 5\n"),
                 (const char *[]){"{'shooting': 5, 'morale': 7}", "{'move': 7, 'shooting': 0}", NULL});
}

TEST(an_armys_name_gives_its_rules)
{
    assert_units(force_of("catalogueName='Vampire Counts (2008)'>", MEN("") MEN(OPTION("Alive!"))),
                 (const char *[]){"{'traits': ['undead']}", "{'traits': null}", NULL});
    assert_units(force_of(">" RULE("Undead"), MEN("")), (const char *[]){"{'traits': ['undead']}", NULL});
    assert_units(force_of(">" RULE("Frenzy"), MEN("")), (const char *[]){"{'traits': null}", NULL});
}

TEST(wizards_get_powers_and_magic_items_carry_over)
{
    assert_roster(HERO("Seer", OPTION("Level 3 Wizard")), "{'powers.2.name': 'Torpor', 'powers.3': null}");
    assert_roster(HERO("Fen Shaman", ""), "{'powers.0.name': 'Bolt', 'powers.1': null}");
    assert_roster(HERO("Reeve", OPTION("Great weapon") OPTION("Sword of Might") OPTION("Armour of Destiny")),
                  "{'strength': 5, 'traits': ['magical'], 'save': 5, 'ward': 4}");
    assert_roster(HERO("Reeve", PICK("upgrade", 1, "Eelsbane", 30,
                                     HAS(PROFILE("Magic Weapons", "Eelsbane",
                                                 C("R", "Combat") C("S", "S+2") C("Special Rules", "Killing Blow"))))),
                  "{'strength': 6, 'traits': ['killing_blow', 'magical']}");
    assert_roster(HERO("Reeve", PICK("upgrade", 1, "Wet Cloak", 5,
                                     HAS(PROFILE("Talismans", "Wet Cloak", C("Text", "A 3+ ward against fire."))))),
                  "{'ward': null}");
    assert_roster(MEN(PICK("upgrade", 1, "Standard Bearer", 10, WITH(OPTION("War Banner") OPTION("Halberd")))),
                  "{'traits': ['war_banner']}");
}

TEST(a_file_of_the_wrong_kind_is_told_what_it_is)
{
    assert_refused("printable HTML export. Export the roster itself, as .rosz", "import " MISREAD "html-export.html");
    assert_import_refused("roster.txt", "<HTML><body>Host<br></body>", "printable");
    assert_import_refused("a.pdf", "%PDF-1.4\n\xE2\xE3", "This is a PDF");
    assert_import_refused("a.xls", "\xD0\xCF\x11\xE0\xA1", "Save it as .xlsx");
    static const char *const FILES[] = {"marsh.ros", "marsh.rosz", "marsh.json", "marsh.csv", "misread/plain-list.txt"};
    for (int index = 0; index < COUNT_OF(FILES); index++)
        assert_refused("an army or a roster, not a scenario", "battle " ARMIES "%s", FILES[index]);
    assert_refused("not a scenario", "check %s", scratch_file("army.yaml", "units: [{name: A}]"));
    assert_refused("printable", "check " MISREAD "html-export.html");
    assert_refused("'sides'", "check %s", scratch_file("half.yaml", "name: Ford - 1200\nturns: 6\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_alias_holds_only_in_its_own_language),
        cmocka_unit_test(everything_beside_a_missile_weapon_is_read),
        cmocka_unit_test(models_are_counted_by_profiles_and_costs),
        cmocka_unit_test(the_troops_profile_is_found_among_others),
        cmocka_unit_test(a_roster_may_nest_and_name_its_models_in_other_ways),
        cmocka_unit_test(rules_are_read_however_they_are_spelt),
        cmocka_unit_test(a_gun_that_each_model_carries_is_no_machine),
        cmocka_unit_test(detachments_and_parts_of_a_group_are_units),
        cmocka_unit_test(split_profiles_are_joined),
        cmocka_unit_test(a_sheets_odd_cells_are_read_or_doubted),
        cmocka_unit_test(a_quotation_mark_swallows_nothing),
        cmocka_unit_test(a_mounts_or_officers_row_joins_its_unit),
        cmocka_unit_test(a_row_that_is_a_whole_unit_joins_no_other),
        cmocka_unit_test(a_header_may_take_two_rows_or_name_the_models),
        cmocka_unit_test(a_lists_ratings_may_follow_their_labels_directly),
        cmocka_unit_test(an_armys_name_gives_its_rules),
        cmocka_unit_test(wizards_get_powers_and_magic_items_carry_over),
        cmocka_unit_test(a_file_of_the_wrong_kind_is_told_what_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
