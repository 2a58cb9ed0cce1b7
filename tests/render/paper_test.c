/* Paper for the table, read back from the PDF. */
#include "support/program.h"

#include "engine/wording/translate.h"
#include "render/paper/paper.h"
#include "support/invented.h"

#include <hetman/paper.h>

#define AMBUSH(secrets) \
    "{name: Wolf Ford, briefing: Both want the ford., field: {width: 48, depth: 36}," \
    " terrain: [{kind: forest, name: Dark Wood, area: [[34, 24], [44, 24], [44, 32], [34, 32]]}," \
    "           {kind: road, line: [[10, 0], [10, 15], [10, 20], [40, 36]]}]," \
    " objectives: [{name: Ford, at: [20, 30], points: 150}], victory: [{side: Crown, hold: Ford, turns: 2}]," \
    " sides: [{name: Crown, briefing: Bribe the ferryman., head_start: 40, units: [" \
    "           {name: Billmen, models: 20, points: 120, at: [12, 5], plan: hold}," \
    "           {name: Relief, points: 80, arrives: {turn: 3, edge: east}}]}," \
    "         {name: Horde, " secrets "]}]}"

static const char *const TWINS[] = {
    AMBUSH("briefing: Spring at dusk., units: [{name: Bait, points: 50, at: [12, 30], card: QH, plan: feign_flight},"
           "{name: Lurkers, points: 70, hidden: true, at: [40, 28]}, {name: Latecomers, arrives: {turn: 4}}"),
    AMBUSH("units: [{name: Wolves, models: 30, hidden: true, at: [38, 27]}, {name: Strays},"
           "{name: Bait, points: 50, at: [12, 30], wing: left}"),
};

/* Each page's words in the order drawn, with single spaces between them. */
static GStrv pages_of(const char *format, ...) G_GNUC_PRINTF(1, 2);
static GStrv pages_of(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *request = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const char *path = scratch_file("table.pdf", NULL);
    g_autoptr(json_t) written = hetman_json("paper %s -o %s", request, path);
    const char *command[] = {"pdftotext", "-raw", "-enc", "UTF-8", path, "-", NULL};
    g_autofree char *text = NULL;
    assert_true(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
    g_auto(GStrv) bound = g_strsplit(g_strdelimit(text, "\n", ' '), "\u00a0", -1);
    g_autofree char *spaced = g_strjoinv(" ", bound);
    spaced[strlen(spaced) - 1] = '\0';
    GStrv pages = g_strsplit(spaced, "\f", -1);
    assert_int_equal(g_strv_length(pages), number_at(written, "pages"));
    return pages;
}

/* Of the model, in which a table's row is a list. */
static char *paper_of(const char *text, const char *rule, hm_paper_options options)
{
    hm_scenario *scenario = hm_scenario_parse(text, "scenario", (const char *[]){rule, NULL}, NULL);
    assert_non_null(scenario);
    char *paper = hm_scenario_paper(scenario, &options, NULL);
    hm_scenario_free(scenario);
    return g_strdelimit(paper, "\"", '\'');
}

TEST(the_map_measures_from_the_nearest_edges_and_holds_no_secret)
{
    g_auto(GStrv) pages = pages_of("%s --only map", scratch_file("ford.yaml", TWINS[0]));
    const char *told[] = {"Both want the ford.",
                          "A Dark Wood (Forest) 10 × 8 centre E 9 / N 8",
                          "B Road 2 wide line W 10 / S 0 – W 10 / N 16 – E 8 / N 0",
                          "C Ford centre W 20 / N 6 objective, 150 points",
                          "within 9\" of their edge",
                          "Crown. Wins by holding this for 2 turns running: Ford.",
                          "Crown. A head start: 40 points."};
    const char *kept[] = {"Billmen", "Relief", "ferryman", "Bait", "Lurkers", "dusk"};
    for (size_t index = 0; index < G_N_ELEMENTS(told); index++)
        assert_contains(pages[0], told[index]);
    for (size_t index = 0; index < G_N_ELEMENTS(kept); index++)
        assert_lacks(pages[0], kept[index]);
}

TEST(a_sides_paper_is_the_same_whatever_the_enemy_hides)
{
    g_autofree char *one = paper_of(TWINS[0], NULL, (hm_paper_options){"crown"});
    g_autofree char *other = paper_of(TWINS[1], NULL, (hm_paper_options){"crown"});
    assert_string_equal(one, other);
    assert_contains(one, "Bribe the ferryman.");
    assert_contains(one, "arrives on turn 3: East edge (E)");
    assert_contains(one, "'Bait'");

    g_autofree char *horde = paper_of(TWINS[0], NULL, (hm_paper_options){"2"});
    assert_contains(horde, "in hiding");
    assert_contains(horde, "Q♥");
    assert_contains(horde, "'Billmen'");
    assert_lacks(horde, "Relief");
    g_autofree char *undeployed = paper_of(TWINS[1], NULL, (hm_paper_options){"2"});
    assert_lacks(undeployed, "Billmen");
}

TEST(no_leaf_has_two_handouts_or_anything_behind_a_card)
{
    const char *path = scratch_file("ford.yaml", TWINS[0]);
    g_auto(GStrv) pages = pages_of("%s --size Letter", path);
    const char *fronts[] = {"Laying out", "Reference sheet", "ferryman", "1. Billmen", "Spring at dusk", "2. Lurkers"};
    assert_int_equal(g_strv_length(pages), 2 * G_N_ELEMENTS(fronts) - 1);
    for (size_t page = 0; pages[page]; page++)
        assert_contains(pages[page], page % 2 ? "Left blank" : fronts[page / 2]);
    g_auto(GStrv) bare = pages_of("%s --one-sided --side Crown --only 'Briefings, cards'", path);
    assert_int_equal(g_strv_length(bare), 2);
}

#define DUEL(rules, unit) "{rules: " rules ", sides: [{units: [{name: X, " unit "}]}, {units: [{name: Y, " unit "}]}]}"

TEST(a_house_rule_changes_the_reference_sheet_and_the_cards)
{
    static const struct {
        const char *scenario, *rule, *before, *after;
    } CHANGES[] = {
        {DUEL("fantasy", ""), "hard_cover=3", "-2\u00a0hard cover", "-3\u00a0hard cover"},
        {DUEL("fantasy", ""), "difficult_percent=50", "['Difficult','3','4',", "['Difficult','2','3',"},
        {DUEL("fantasy", ""), "break_trigger=result", "lost more wounds tests", "lower result tests"},
        {DUEL("fantasy", ""), "panic_percent=50", "['Models','9+','5+','1+']", "['Models','9+','7+','5+','3+','1+']"},
        {DUEL("medieval", ""), "grades.guard.test=3", "['Guard','2+','2+','4+','2/3']", "['Guard','3+','2+','5+',"},
        {DUEL("medieval", ""), "knights_armour=0", "['Bow','5+','6','6, 4+','6, 5+','6']", "'6, 4+','6','6']"},
        {DUEL("medieval", ""), "flank_bonus=1.5", "+1\u00a0in the flank", "+1.5\u00a0in the flank"},
        {DUEL("medieval", ""), "remnant_percent=20", "6 or fewer:", "4 or fewer:"},
        {DUEL("pool", "units: 3, value: 2, command: 4"), "loss_divisor=20", "each full 10", "each full 20"},
        {DUEL("company", ""), "confident=2", "'3+','4+','5+'", "'3+','2+','5+'"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(CHANGES); index++) {
        g_autofree char *usual = paper_of(CHANGES[index].scenario, NULL, (hm_paper_options){0});
        g_autofree char *changed = paper_of(CHANGES[index].scenario, CHANGES[index].rule, (hm_paper_options){0});
        assert_contains(usual, CHANGES[index].before);
        assert_contains(changed, CHANGES[index].after);
        assert_lacks(changed, CHANGES[index].before);
    }
}

TEST(a_card_explains_its_traits_and_has_boxes_for_any_size)
{
    const char *path = scratch_file(
        "host.yaml",
        "{house_rules: {traits: {dour: {check: break, modify: 2, when: {enemy.kind: ogre}}}}, sides: [{units: ["
        "{name: 'Рать <b>&', models: 1000, points: 5000, traits: [dour, lance]},"
        "{name: Prince, wounds: 3, traits: [character], mount: {name: Wyrm, wounds: 6, traits: [terror]}}]},"
        "{units: [{name: Foe}]}]}");
    g_auto(GStrv) pages = pages_of("%s --only card --side 1", path);
    const char *told[] = {"1. Рать <b>& 5000 points",
                          "Dour: break tests +2 (enemy's kind: ogre).",
                          "Lance: strength +2 (charging).",
                          "Models: 10 to a box 1000 990",
                          "499 or fewer:",
                          "which at first is 250",
                          "Terror: enemies test",
                          "Rider: wounds 3 2 1",
                          "Mount: wounds 6 5 4 3 2 1"};
    for (size_t index = 0; index < G_N_ELEMENTS(told); index++)
        assert_contains(pages[0], told[index]);
}

TEST(the_reference_sheet_is_whole_on_one_page_in_every_language)
{
    const char *fullest = scratch_file(
        "siege.yaml", "{night: true, army_morale: company, terrain: [{kind: wall, line: [[0, 30], [72, 30]]}],"
                      " sides: [{units: [{name: X}]}, {units: [{name: Y}]}]}");
    for_each_language (language) {
        g_auto(GStrv) pages = pages_of("%s --only reference --size letter --lang %s", fullest, language_code(language));
        assert_null(pages[1]);
        /* What ran off the page would not be read back. */
        assert_contains(pages[0], "H15, H16");
        assert_true(g_str_has_suffix(g_strchomp(pages[0]), " 3 +4"));
    }
}

TEST(a_long_army_goes_on_under_the_same_head)
{
    enum { UNITS = 70 };
    g_autoptr(GString) text = g_string_new("{rules: medieval, sides: [{units: [{name: Foe}]}, {units: [");
    for (int unit = 1; unit <= UNITS; unit++)
        g_string_append_printf(text, "{name: Хоругвь %d, points: 9},", unit);
    g_auto(GStrv) pages =
        pages_of("%s --only briefing --side 2", scratch_file("long.yaml", g_string_append(text, "]}]}")->str));
    g_autofree char *all = g_strjoinv(" ", pages);
    assert_contains(pages[1], "Unit Size Points");
    for (int unit = 1; unit <= UNITS; unit++) {
        g_autofree char *row = g_strdup_printf("%d Хоругвь %d 20 9", unit, unit);
        assert_contains(all, row);
    }
}

TEST(any_scenario_has_a_card_for_each_unit)
{
    for (int index = 0; ruleset_at(index); index++) {
        for (uint32_t number = 0; number < 12; number++) {
            g_autoptr(LoadedScenario) loaded = invent_scenario(ruleset_at(index), number, NULL);
            g_autoptr(json_t) paper = paper_json(loaded, BOTH_SIDES, EVERY_PART);
            size_t printed = 0;
            for_each_json (handout, json_object_get(paper, "handouts"))
                if (g_str_equal(text_at(handout, "part"), "card"))
                    printed += json_array_size(json_object_get(handout, "items"));
            assert_int_equal(printed, loaded->scenario.listing_count);
        }
    }
}

TEST(a_companys_commanders_are_in_its_briefing)
{
    g_auto(GStrv) pages = pages_of("railway-cutting --only briefing --side 1");
    assert_contains(pages[0], "Hussars, commander reluctant");
}

TEST(a_new_battle_comes_with_its_paper)
{
    const char *path = scratch_file("new.pdf", NULL);
    assert_refused("must end in .pdf", "new --paper tonight.png");
    g_autoptr(json_t) battle = hetman_json("new --seed 1 --points 300 --rules fantasy --paper %s", path);
    g_autofree char *text = NULL;
    const char *command[] = {"pdftotext", "-l", "1", path, "-", NULL};
    assert_true(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
    assert_contains(text, string_at(battle, "name"));
}

TEST(how_a_new_battle_is_won_is_told_once)
{
    const char *path = scratch_file("convoy.yaml", NULL);
    json_decref(hetman_json("new --armies poles,rus --mission convoy --points 600 --seed 1 -o %s", path));
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    assert_contains(text, "The higher score");
    g_autofree char *paper = paper_of(text, NULL, (hm_paper_options){0});
    assert_contains(paper, "must bring a convoy");
    assert_contains(paper, "Wins by taking this off the table");
    assert_lacks(paper, "victory goes to");
    assert_lacks(paper, "The higher score");
}

TEST(a_bad_request_is_refused_by_its_cause)
{
    const char *path = scratch_file("refused.pdf", NULL);
    assert_refused("Name one file", "paper river-crossing");
    assert_refused("must end in .pdf", "paper river-crossing river-crossing.yaml");
    assert_refused("a4 or letter, and not 'a3'", "paper river-crossing %s --size a3", path);
    assert_refused("no part 'dice'", "paper river-crossing %s --only map,dice", path);
    assert_refused("Nobody", "paper river-crossing %s --side Nobody", path);
    assert_refused("nothing to print", "paper salt-gate %s --only map", path);
    assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_measures_from_the_nearest_edges_and_holds_no_secret),
        cmocka_unit_test(a_sides_paper_is_the_same_whatever_the_enemy_hides),
        cmocka_unit_test(no_leaf_has_two_handouts_or_anything_behind_a_card),
        cmocka_unit_test(a_house_rule_changes_the_reference_sheet_and_the_cards),
        cmocka_unit_test(a_card_explains_its_traits_and_has_boxes_for_any_size),
        cmocka_unit_test(the_reference_sheet_is_whole_on_one_page_in_every_language),
        cmocka_unit_test(a_long_army_goes_on_under_the_same_head),
        cmocka_unit_test(any_scenario_has_a_card_for_each_unit),
        cmocka_unit_test(a_companys_commanders_are_in_its_briefing),
        cmocka_unit_test(a_new_battle_comes_with_its_paper),
        cmocka_unit_test(how_a_new_battle_is_won_is_told_once),
        cmocka_unit_test(a_bad_request_is_refused_by_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
