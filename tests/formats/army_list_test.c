#include "formats/army_list.h"

#include "engine/wording/translate.h"
#include "formats/scenario.h"
#include "support/testing.h"

#define GENERAL "{name: Reeve, wounds: 3, traits: [character, general]}"
#define LIST(entries) "name: Levy\nentries:\n- " entries "\n"

static ArmyList *parsed_list(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return army_list_parse(bytes, "levy.yaml", NULL, error);
}

static ArmyList *list_of(const char *text)
{
    g_autoptr(GError) error = NULL;
    ArmyList *list = parsed_list(text, &error);
    if (!list)
        fail_msg("%s", error->message);
    return list;
}

static GArray *filled(ArmyList *list, int32_t points, uint64_t seed)
{
    g_autoptr(GError) error = NULL;
    GArray *picks = picks_new();
    if (!army_list_fill(list, picks, points, seed, &error))
        fail_msg("%s", error->message);
    return picks;
}

static char *joined(GPtrArray *sentences)
{
    g_autoptr(GPtrArray) owned = sentences;
    g_ptr_array_add(owned, NULL);
    return g_strjoinv("\n", (char **)owned->pdata);
}

static void for_each_bundled_list(void (*test)(ArmyList *list))
{
    g_auto(GStrv) ids = army_list_ids(NULL);
    assert_true(g_strv_length(ids) >= 16);
    for (char **id = ids; *id; id++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(ArmyList) list = army_list_open(*id, NULL, &error);
        if (!list || list->warnings->len > 0)
            fail_msg("%s", list ? (const char *)list->warnings->pdata[0] : error->message);
        test(list);
    }
}

static LoadedScenario *mirror_of(const ArmyList *list, const json_t *army)
{
    g_autoptr(json_t) draft =
        json_pack("{ss s{sO*} s[{sO}{sO}]}", "rules", ruleset_name(list->ruleset), "house_rules", "traits",
                  json_at(army, "traits"), "sides", "units", json_at(army, "units"), "units", json_at(army, "units"));
    g_auto(ScenarioSource) source = {.document = document_new()};
    source.root = json_to_node(source.document, draft);
    g_autoptr(GError) error = NULL;
    LoadedScenario *loaded = scenario_read(&source, &error);
    if (!loaded || loaded->warnings->len > 0)
        fail_msg("%s: %s", list->id, loaded ? (const char *)loaded->warnings->pdata[0] : error->message);
    return loaded;
}

static void fills_legal_armies(ArmyList *list)
{
    static const int32_t POINTS[] = {300, 450, 750, 1000, 1250, 1500, 2500, 5000};
    for (int index = 0; index < COUNT_OF(POINTS); index++) {
        g_autoptr(GArray) picks = filled(list, POINTS[index], (uint64_t)index);
        g_autofree char *problems = joined(picks_problems(list, picks, POINTS[index]));
        assert_string_equal(problems, "");
        g_autoptr(json_t) army = army_of_picks(list, picks, POINTS[index]);
        g_autoptr(LoadedScenario) loaded = mirror_of(list, army);
        int32_t points = 0;
        int32_t generals = 0;
        for_each_of_side (id, &loaded->opening, 0) {
            points += loaded->opening.units[id].points / ONE;
            generals += loaded->opening.units[id].build.general;
        }
        assert_in_range(points, POINTS[index] * 96 / 100, POINTS[index]);
        assert_int_equal(generals, 1);
    }
}

TEST(bundled_lists_fill_legal_armies_just_under_their_points)
{
    for_each_bundled_list(fills_legal_armies);
}

static int32_t units_apart(const ArmyList *list, const GArray *one, const GArray *other)
{
    int32_t apart = 0;
    for (int32_t entry = 0; entry < list->entry_count; entry++)
        apart += magnitude(picks_of_entry(one, entry) - picks_of_entry(other, entry));
    return apart;
}

static void varies_by_seed_and_little_by_points(ArmyList *list)
{
    enum { SEEDS = 20 };
    int32_t by_points = 0;
    int32_t by_seed = 0;
    uint64_t used = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GArray) army = filled(list, 1000, seed);
        g_autoptr(GArray) smaller = filled(list, 970, seed);
        g_autoptr(GArray) other = filled(list, 1000, seed + SEEDS);
        g_autoptr(GArray) large = filled(list, 2500, seed);
        by_points += units_apart(list, army, smaller);
        by_seed += units_apart(list, army, other);
        for_each_pick(pick, large) used |= UINT64_C(1) << pick->entry;
    }
    assert_in_range(by_points, 0, SEEDS);
    assert_in_range(by_seed, 2 * SEEDS, INT32_MAX);
    assert_int_equal(used, (UINT64_C(1) << list->entry_count) - 1);
}

TEST(a_fill_varies_with_its_seed_and_little_with_its_points)
{
    for_each_bundled_list(varies_by_seed_and_little_by_points);
}

static void recognises_its_units(ArmyList *list)
{
    speak(language_coded("ru"));
    g_autoptr(ArmyList) russian = army_list_open(list->id, NULL, NULL);
    speak(ENGLISH);
    for (int32_t entry = 0; entry < list->entry_count; entry++)
        assert_string_not_equal(russian->entries[entry].name, list->entries[entry].name);
    g_autoptr(GArray) picks = filled(russian, 2000, 3);
    g_autoptr(json_t) army = army_of_picks(russian, picks, 2000);
    g_autoptr(Document) document = document_new();
    g_autoptr(GArray) found = picks_new();
    GPtrArray *problems = g_ptr_array_new_with_free_func(g_free);
    assert_true(recognise_army(list, json_to_node(document, army), found, problems, NULL));
    g_autofree char *text = joined(problems);
    assert_string_equal(text, "");
    name_picks(russian, picks, NULL);
    assert_int_equal(found->len, picks->len);
    for (guint index = 0; index < picks->len; index++) {
        const Pick *made = &g_array_index(picks, Pick, index);
        const Pick *read = &g_array_index(found, Pick, index);
        assert_true(made->entry == read->entry && made->models == read->models && made->options == read->options);
    }
}

TEST(an_army_filled_in_one_language_is_recognised_in_another)
{
    for_each_bundled_list(recognises_its_units);
}

TEST(no_two_bundled_lists_define_one_trait)
{
    g_auto(GStrv) ids = army_list_ids(NULL);
    g_autoptr(GHashTable) defined = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (char **id = ids; *id; id++) {
        g_autoptr(ArmyList) list = army_list_open(*id, NULL, NULL);
        for_each_child (trait, list->traits)
            assert_true(g_hash_table_add(defined, g_strdup(trait->key.folded)));
    }
}

TEST(a_bundled_list_is_called_in_any_usual_way)
{
    static const char *const NAMES[][2] = {{"Poles", "poles"},
                                           {"order", "teutonic-order"},
                                           {"The Teutonic Order", "teutonic-order"},
                                           {"Rus'", "rus"},
                                           {"RUŚ", "rus"},
                                           {"krzyzacy", "teutonic-order"},
                                           {"Орда", "horde"},
                                           {"golden_horde", "horde"},
                                           {"Гуситы", "hussites"},
                                           {"orcs", "ash-clans"}};
    for (int index = 0; index < COUNT_OF(NAMES); index++) {
        g_autofree char *id = army_list_called(NAMES[index][0]);
        assert_string_equal(id ? id : "none", NAMES[index][1]);
    }
    assert_null(army_list_called("pol"));
    assert_null(army_list_called("./poles"));
    assert_null(army_list_called("\xff"));
}

TEST(limits_scale_with_points)
{
    g_autoptr(ArmyList) list = list_of(LIST("{name: A, least: 1.5, most: 2}\n- {name: B, unique: true, from: 750}"));
    static const int32_t ROWS[][5] = {
        {300, 0, 1, 0, 0}, {750, 1, 2, 0, 1}, {1000, 1, 2, 0, 1}, {1001, 1, 3, 0, 1}, {4000, 6, 8, 0, 1}};
    for (int row = 0; row < COUNT_OF(ROWS); row++)
        for (int entry = 0; entry < 2; entry++) {
            Quota quota = entry_quota(&list->entries[entry], ROWS[row][0]);
            assert_int_equal(quota.least, ROWS[row][1 + 2 * entry]);
            assert_int_equal(quota.most, ROWS[row][2 + 2 * entry]);
        }
}

TEST(sizes_may_be_written_in_any_usual_way)
{
    static const char *const SPELLINGS[] = {"10..20", "10-20", "10 – 20", "10 to 20", "[10, 20]", "'10...20'"};
    for (int index = 0; index < COUNT_OF(SPELLINGS); index++) {
        g_autofree char *text = g_strdup_printf(LIST("{Name: A, Models: %s}"), SPELLINGS[index]);
        g_autoptr(ArmyList) list = list_of(text);
        assert_int_equal(list->entries->fewest_models, 10);
        assert_int_equal(list->entries->most_models, 20);
    }
}

TEST(sizes_keep_to_the_rules_in_force)
{
    g_autoptr(ArmyList) list = list_of(LIST("{name: A, models: 5..40}\n- {name: B, kind: monster}"));
    assert_int_equal(list->entries[0].fewest_models, 10);
    assert_int_equal(list->entries[0].most_models, 30);
    assert_int_equal(list->entries[1].most_models, 1);
    assert_contains(list->warnings->pdata[0], "levy.yaml:3:21: A: the rules allow only some");

    g_autoptr(Document) document = document_new();
    g_autoptr(json_t) reference = army_list_reference(list);
    const Node *rules = assignments_read(document, (const char *[]){"infantry_size.most=35", NULL}, NULL);
    g_autoptr(ArmyList) recalled = army_list_recall(json_to_node(document, reference), rules, NULL);
    assert_int_equal(recalled->entries[0].most_models, 35);
}

TEST(options_add_to_lists_and_replace_other_keys)
{
    g_autoptr(ArmyList) list = list_of(
        LIST("{name: A, save: 6+, traits: 'fear, Strider', options: [{name: Mail, save: 5}, {name: Plate, save: 4},"
             " {name: Spears, group: arms, traits: spear}, {name: Pikes, group: arms, traits: [pike]}]}"));
    g_autoptr(json_t) unit = pick_unit(list, &(Pick){0, 10, BIT(1) | BIT(2)});
    g_autoptr(json_t) wanted =
        parse_json("{\"name\": \"A\", \"models\": 10, \"save\": 4, \"traits\": [\"fear\", \"strider\", \"spear\"]}");
    assert_true(json_equal(unit, wanted));
    assert_int_equal(list->entries->options[0].excludes, BIT(1));
    assert_int_equal(list->entries->options[3].excludes, BIT(2));
}

TEST(a_mistake_is_placed_and_explained)
{
    static const char *const CASES[][2] = {
        {LIST("{name: A, mosst: 2}"), "levy.yaml:3:13: Unknown key 'mosst'. Did you mean 'most'?"},
        {LIST("{name: A, strenght: 2}"), "Did you mean 'strength'?"},
        {"name: Levy\nentires: []", "levy.yaml:2:1: Unknown key 'entires'. Did you mean 'entries'?"},
        {LIST("{name: A, options: [{name: B, traits: [speer]}]}"), "levy.yaml:3:42: There is no trait 'speer'"},
        {LIST("{name: A, models: 20..10}"), "levy.yaml:3:21: 'models' must be"},
        {LIST("{name: A, models: 2..4}"), "(F2)"},
        {LIST("{name: A, least: 3, most: 2}"), "'least' is more than 'most'"},
        {LIST("{name: A, save: 5, options: [{name: B, save: +1}]}"), "levy.yaml:3:48: An option replaces 'save'"},
        {LIST("{name: A, options: [{name: B, mount: {attacks: +1}}]}"), "An option replaces 'attacks'"},
        {LIST("{name: A, grade: veteran, least: 1}"), "Add the line 'rules: medieval'."},
        {LIST("{name: A, points: 50}"), "costs its price"},
        {LIST("{name: A, at: [1, 2]}"), "'at' is for one battle"},
        {LIST("{name: A}\n- {name: a}"), "levy.yaml:4:10: 'a' is given twice"},
        {LIST("{name: A, options: [{name: B}]}"), "changes nothing"},
        {LIST("{name: A, options: [{name: B, models: 20}]}"), "Only the entry's 'models'"},
        {LIST("{name: A, options: [{name: B, traits: [general]}]}"), "An option cannot make a general"},
        {LIST("{models: 10}"), "'name'"},
        {"name: Levy\nentries: []", "at least one entry"},
        {"name: Levy\nrules: pool\nentries: [{name: A}]", "for rules with a field"},
        {"name: Levy\nentries:\n- {name: A\n", "levy.yaml:3:3: This bracket"},
        {"name: Levy\nunits: [{name: A}]", "This is an army, not an army list"},
        {"Name,Models,Points\nA,10,50\n", "This is an army, not an army list"},
        {"sides: [{}, {}]", "This is a scenario, not an army list"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(GError) error = NULL;
        assert_null(parsed_list(CASES[index][0], &error));
        assert_contains(error->message, CASES[index][1]);
    }
}

TEST(chosen_units_are_kept_and_count_toward_the_limits)
{
    g_autoptr(ArmyList) list = army_list_open("poles", NULL, NULL);
    const Pick chosen[] = {{entry_named(list, "Village Levy", NULL), 21, .name = "Land Banner"},
                           {entry_named(list, "voivode's banner", NULL), 7}};
    g_autoptr(GArray) picks = g_array_append_vals(picks_new(), chosen, 2);
    assert_true(army_list_fill(list, picks, 1000, 5, NULL));
    assert_memory_equal(picks->data, chosen, sizeof chosen);
    g_autofree char *problems = joined(picks_problems(list, picks, 1000));
    assert_string_equal(problems, "");
    assert_in_range(picks_price(list, picks), 970, 1000);
    g_autoptr(json_t) army = army_of_picks(list, picks, 1000);
    assert_string_equal(string_at(army, "units.2.name"), "Land Banner 2");
}

TEST(a_fill_that_cannot_be_made_says_why)
{
    g_autoptr(ArmyList) list = list_of(LIST(GENERAL "\n- {name: A, unique: true}"));
    static const struct {
        int32_t points;
        const char *cause;
    } CASES[] = {
        {1, "the units that the list requires cost at least"}, {5000, "comes no nearer to 5000"}, {0, "from 1 to"}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GArray) picks = picks_new();
        assert_false(army_list_fill(list, picks, CASES[index].points, 1, &error));
        assert_contains(error->message, CASES[index].cause);
        assert_int_equal(picks->len, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bundled_lists_fill_legal_armies_just_under_their_points),
        cmocka_unit_test(a_fill_varies_with_its_seed_and_little_with_its_points),
        cmocka_unit_test(an_army_filled_in_one_language_is_recognised_in_another),
        cmocka_unit_test(no_two_bundled_lists_define_one_trait),
        cmocka_unit_test(a_bundled_list_is_called_in_any_usual_way),
        cmocka_unit_test(limits_scale_with_points),
        cmocka_unit_test(sizes_may_be_written_in_any_usual_way),
        cmocka_unit_test(sizes_keep_to_the_rules_in_force),
        cmocka_unit_test(options_add_to_lists_and_replace_other_keys),
        cmocka_unit_test(a_mistake_is_placed_and_explained),
        cmocka_unit_test(chosen_units_are_kept_and_count_toward_the_limits),
        cmocka_unit_test(a_fill_that_cannot_be_made_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
