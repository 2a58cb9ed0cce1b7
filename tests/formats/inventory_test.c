/* Everything under a unit has one fate, and a mapping of the user's can change it. */
#include "support/armies.h"

#include <libxml/parser.h>
#include <string.h>

/* What this test's own walk finds under one entry of a force. */
typedef struct Entry {
    GHashTable *names, *rules;
} Entry;

static void entry_clear(void *memory)
{
    Entry *entry = memory;
    g_hash_table_unref(entry->names);
    g_hash_table_unref(entry->rules);
}

/* The caller frees it. */
static char *comparable(const char *name)
{
    g_autofree char *folded = g_utf8_casefold(name, -1);
    g_auto(GStrv) words = g_regex_split_simple(" +", g_strstrip(folded), 0, 0);
    return g_strjoinv(" ", words);
}

/* XML in the shape of New Recruit's JSON. */
static json_t *json_of_element(xmlNode *element)
{
    bool is_list = g_str_has_suffix((const char *)element->name, "s");
    json_t *json = is_list ? json_array() : json_object();
    for (const xmlAttr *attribute = element->properties; attribute && !is_list; attribute = attribute->next)
        json_object_set_new(json, (const char *)attribute->name,
                            json_string(attribute->children ? (const char *)attribute->children->content : ""));
    for (xmlNode *child = xmlFirstElementChild(element); child; child = xmlNextElementSibling(child))
        is_list ? json_array_append_new(json, json_of_element(child))
                : json_object_set_new(json, (const char *)child->name, json_of_element(child));
    return json;
}

static bool says(const json_t *node, const char *key, const char *text)
{
    return g_strcmp0(json_string_value(json_object_get(node, key)), text) == 0;
}

static void walk(Entry *entry, const json_t *node, const char *list)
{
    static const char *const LISTS[] = {"rules", "profiles", "selections"};
    if (says(node, "hidden", "true") || json_is_true(json_object_get(node, "hidden")) || says(node, "number", "0"))
        return;
    const char *name = string_at(node, "name");
    g_hash_table_add(entry->names, comparable(name));
    if (strcmp(list, "rules") == 0 || says(node, "typeName", "Special Rule"))
        g_hash_table_insert(entry->rules, comparable(name), g_strdup(name));
    for (int index = 0; index < COUNT_OF(LISTS); index++)
        for (size_t at = 0; at < json_array_size(json_object_get(node, LISTS[index])); at++)
            walk(entry, json_array_get(json_object_get(node, LISTS[index]), at), LISTS[index]);
}

static void find_entries(GArray *entries, const json_t *holder)
{
    size_t index = 0;
    json_t *child = NULL;
    json_array_foreach (json_object_get(holder, "selections"), index, child) {
        Entry entry = {g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
        walk(&entry, child, "selections");
        g_array_append_val(entries, entry);
    }
    json_array_foreach (json_object_get(holder, "categories"), index, child)
        find_entries(entries, child);
    json_array_foreach (json_object_get(holder, "forces"), index, child)
        find_entries(entries, child);
}

static GArray *entries_of(const char *path)
{
    GArray *entries = g_array_new(false, false, sizeof(Entry));
    g_array_set_clear_func(entries, entry_clear);
    xmlDoc *xml = g_str_has_suffix(path, ".ros") ? xmlReadFile(path, NULL, XML_PARSE_NONET) : NULL;
    g_autoptr(json_t) root = xml ? json_of_element(xmlDocGetRootElement(xml)) : json_load_file(path, 0, NULL);
    xmlFreeDoc(xml);
    find_entries(entries, json_object_get(root, "roster") ? json_object_get(root, "roster") : root);
    assert_true(entries->len > 0);
    return entries;
}

/* Takes the names of one unit's ledger out of `names`. Each is there once, and if it is lost a warning says so. */
static void strike_off(GHashTable *names, const json_t *ledger, const char *warnings)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    size_t index = 0;
    json_t *item = NULL;
    json_array_foreach (json_at(ledger, "items"), index, item) {
        g_autofree char *name = comparable(string_at(item, "name"));
        assert_true(g_hash_table_add(seen, g_strconcat(says(item, "sort", "profile") ? "/" : "", name, NULL)));
        assert_true(says(item, "fate", "used") || says(item, "fate", "approximated") || says(item, "fate", "lost"));
        if (says(item, "fate", "lost"))
            assert_contains(warnings, string_at(item, "name"));
        g_hash_table_remove(names, name);
    }
}

static void assert_accounted_for(const char *path)
{
    g_autoptr(GArray) entries = entries_of(path);
    g_autoptr(json_t) army = hetman_json("import %s", path);
    g_autofree char *warnings = warnings_of(army);
    const json_t *ledgers = json_at(army, "ledger");
    size_t unit = 0;
    for (guint index = 0; index < entries->len; index++) {
        GHashTable *names = g_array_index(entries, Entry, index).names;
        /* An entry with detachments is several units. */
        do
            strike_off(names, json_array_get(ledgers, unit++), warnings);
        while (g_hash_table_size(names) > 0 && json_array_size(ledgers) - unit >= entries->len - index);
        g_autofree const char **missing = (const char **)g_hash_table_get_keys_as_array(names, NULL);
        if (missing[0])
            fail_msg("%s: '%s' of entry %u is in no ledger", path, missing[0], index);
    }
    assert_int_equal(unit, json_array_size(ledgers));
}

static int account_for_folder(const char *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    int count = 0;
    for (const char *name; files && (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_suffix(name, ".ros") || (g_str_has_suffix(name, ".json") && !strstr(name, ".owb."))) {
            assert_accounted_for(path);
            count++;
        }
    }
    return count;
}

TEST(everything_under_a_unit_has_one_fate)
{
    assert_true(account_for_folder(ARMIES) + account_for_folder(ARMIES "misread/") >= 13);
}

TEST(so_has_everything_in_real_rosters)
{
    g_autofree char *folder = outside_roster(".");
    assert_true(account_for_folder(folder) >= 3);
}

static json_t *import_file(const char *path, const char *mapping)
{
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    hm_import_source source = source_of("mapping.yaml", mapping);
    return import_with(path, text, &(hm_import_options){.mappings = &source, .mapping_count = 1});
}

/* A rule survives if its unit comes out differently when a mapping says that the rule means nothing. */
static void count_survivors(const char *roster, int *rules, int *survivors)
{
    g_autofree char *path = outside_roster(roster);
    g_autoptr(GArray) entries = entries_of(path);
    g_autoptr(json_t) whole = import_file(path, "[]");
    g_autoptr(json_t) armies_without = json_object();
    for (guint index = 0; index < entries->len; index++) {
        g_autoptr(GList) names = g_hash_table_get_values(g_array_index(entries, Entry, index).rules);
        for (const GList *name = names; name; name = name->next) {
            g_autoptr(json_t) entry = json_pack("[{ss}]", "names", name->data);
            g_autofree char *mapping = json_dumps(entry, 0);
            if (!json_object_get(armies_without, mapping))
                json_object_set_new(armies_without, mapping, import_file(path, mapping));
            *survivors +=
                !json_equal(json_array_get(json_at(whole, "units"), index),
                            json_array_get(json_at(json_object_get(armies_without, mapping), "units"), index));
            ++*rules;
        }
    }
}

TEST(three_quarters_of_real_rosters_rules_survive)
{
    int rules = 0;
    int survivors = 0;
    count_survivors("whfb6-aggro-orks.ros", &rules, &survivors);
    count_survivors("whfb6-blood-dragons.ros", &rules, &survivors);
    count_survivors("tow-new-recruit.json", &rules, &survivors);
    print_message("%d of %d rules survive\n", survivors, rules);
    assert_true(rules > 100 && 4 * survivors >= 3 * rules);
}

TEST(a_users_mapping_teaches_a_rule_and_outranks_ours)
{
    const char *first =
        scratch_file("first.yaml", "- {names: Stubborn, trait: fear}\n- {names: Flag of Mists, ward: 6}\n");
    const char *second = scratch_file("second.yaml", "- {names: [stubborn], trait: stubborn}\n"
                                                     "- names: [\"Mud 'n' Blood\"]\n  trait: muddy\n"
                                                     "  effects: {check: hit, rolled_by: enemy, modify: -1}\n"
                                                     "- {armies: [marsh], trait: strider, adds: {morale: 1}}\n");
    g_autoptr(json_t) army = hetman_json("import " ARMIES "marsh.ros --mapping %s --mapping %s", first, second);
    g_autofree char *warnings = warnings_of(army);
    assert_unit_has(army, 1, "{'traits': ['stubborn', 'muddy', 'strider', 'spear'], 'ward': 6, 'morale': 8}");
    assert_json_at(army, "traits", "{'muddy': {'check': 'hit', 'rolled_by': 'enemy', 'modify': -1}}");
    assert_lacks(warnings, "Fen Wardens: not understood");
    g_autoptr(json_t) hills = import_file(ARMIES "hills.ros", "- {names: Longbow, trait: marksman}");
    assert_unit_has(hills, 2, "{'traits': ['marksman'], 'weapon': null}");
}

TEST(a_fault_in_a_mapping_is_refused_at_its_place)
{
    static const char *const CASES[][2] = {
        {"names: [A]", "m.yaml:1:1: A mapping is a list"},
        {"- {names: [A], triat: fear}", "m.yaml:1:16: Unknown key 'triat'. Did you mean 'trait'?"},
        {"- {names: [A], trait: feer}", "m.yaml:1:23: There is no trait 'feer'. Did you mean 'fear'?"},
        {"- {trait: fear}", "needs 'names'"},
        {"- {names: [[A]]}", "a name or a list of names"},
        {"- {names: [A], adds: {strenght: 1}}", "Did you mean 'strength'?"},
        {"- {names: [A], weapon: {range: far}}", "'range' cannot be 'far'"},
        {"- {names: [A], effects: {check: hit, modify: 1}}", "'effects' needs one 'trait'"},
        {"- {names: [A], trait: b, effects: {check: hat}}", "'hat'"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++)
        assert_refused(CASES[index][1], "import " ARMIES "marsh.ros --mapping %s",
                       scratch_file("m.yaml", CASES[index][0]));
}

TEST(the_traits_that_importing_gives_play_and_yield_to_house_rules)
{
    const char *army =
        scratch_file("a.csv", "Name,Models,Special rules\nDead,20,Undead\nBold,20,War Banner\nMeek,20,\n");
    static const char QUESTION[] = "ask fantasy.break --from %s unit=%s enemy=Meek lost=3";
    g_autoptr(json_t) dead = hetman_json(QUESTION, army, "Dead");
    g_autoptr(json_t) bold = hetman_json(QUESTION, army, "Bold");
    g_autoptr(json_t) meek = hetman_json(QUESTION, army, "Meek");
    assert_null(json_at(dead, "values.target"));
    assert_near(number_at(bold, "values.target"), number_at(meek, "values.target") + 1, 0);
    json_decref(hetman_json("check %s",
                            scratch_file("s.yaml", "house_rules: {traits: {war_banner: {check: rally, modify: 1}}}\n"
                                                   "sides: [{army: a.csv}, {army: a.csv}]")));
}

TEST(the_traits_that_importing_gives_leave_room_for_the_users_own)
{
    scratch_file("a.csv", "Name,Models,Points,Special rules\nBold,20,90,War Banner\nWary,20,90,Parry\n");
    scratch_file("b.yaml", "traits: {war_banner: {check: rally, modify: 1}, last: {check: hit, modify: 1}}\n"
                           "units: [{name: Own, points: 90, traits: [war_banner, last]}]");
    g_autoptr(GString) text = g_string_new("sides: [{army: a.csv}, {army: b.yaml}]\nhouse_rules:\n  traits:\n");
    for (int index = 0; index < 30; index++)
        g_string_append_printf(text, "    own_%d: {check: rally, modify: 1}\n", index);
    const char *scenario = scratch_file("full.yaml", text->str);
    g_auto(Run) battle = hetman("sim %s --battles 2", scenario);
    assert_int_equal(battle.status, 0);
    assert_contains(battle.err, "Wary: 'parry' is left out");
    assert_null(strstr(battle.err, "'war_banner' is left out"));
    g_autoptr(json_t) bold = hetman_json("ask fantasy.break --from %s unit=Bold enemy=Own lost=3", scenario);
    g_autoptr(json_t) wary = hetman_json("ask fantasy.break --from %s unit=Wary enemy=Own lost=3", scenario);
    assert_near(number_at(bold, "values.target"), number_at(wary, "values.target"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_under_a_unit_has_one_fate),
        cmocka_unit_test(so_has_everything_in_real_rosters),
        cmocka_unit_test(three_quarters_of_real_rosters_rules_survive),
        cmocka_unit_test(a_users_mapping_teaches_a_rule_and_outranks_ours),
        cmocka_unit_test(a_fault_in_a_mapping_is_refused_at_its_place),
        cmocka_unit_test(the_traits_that_importing_gives_play_and_yield_to_house_rules),
        cmocka_unit_test(the_traits_that_importing_gives_leave_room_for_the_users_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
