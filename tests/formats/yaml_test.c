#include "formats/yaml.h"
#include "support/armies.h"

#include <string.h>

static const char CLEAN[] = "name: Łuk\nunits:\n  - {models: 10}\n";

static const Node *read_sized(Document *document, const char *text, size_t size, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, size);
    return yaml_read(document, bytes, "a.yaml", error);
}

static const Node *read_text(Document *document, const char *text)
{
    const Node *root = read_sized(document, text, strlen(text), NULL);
    assert_non_null(root);
    return root;
}

static void assert_yaml_refused(const char *text, const char *cause)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(GError) error = NULL;
    assert_null(read_sized(document, text, strlen(text), &error));
    assert_contains(error->message, cause);
}

static void assert_reads_as_clean(const char *text, size_t size)
{
    g_autoptr(Document) document = document_new();
    const Node *root = read_sized(document, text, size, NULL);
    assert_non_null(root);
    assert_string_equal(node_entry(root, "name")->value.text, "Łuk");
    const Node *models = node_entry(node_entry(root, "units")->first, "models");
    assert_string_equal(models->value.text, "10");
    assert_string_equal(models->value.place.file, "a.yaml");
    assert_int_equal(models->key.place.column, 6);
    assert_int_equal(models->value.place.line, 3);
    assert_int_equal(models->value.place.column, 14);
}

TEST(marks_and_line_ends_change_nothing)
{
    const char *const texts[] = {CLEAN, "\uFEFFname: Łuk\nunits:\n  - {models: 10}",
                                 "NAME: 'Łuk'\r\nUnits:\r\n  - {models: \"10\"}\r\n---\r\n"};
    for (int index = 0; index < COUNT_OF(texts); index++)
        assert_reads_as_clean(texts[index], strlen(texts[index]));
}

TEST(utf16_is_read_in_either_order)
{
    g_autofree char *marked = g_strconcat("\uFEFF", CLEAN, NULL);
    for (int big = 0; big < 2; big++) {
        size_t size = 0;
        g_autofree char *wide = g_convert(marked, -1, big ? "UTF-16BE" : "UTF-16LE", "UTF-8", NULL, &size, NULL);
        assert_reads_as_clean(wide, size);
    }
}

TEST(own_keys_outrank_merged_ones_and_earlier_maps_later_ones)
{
    g_autoptr(Document) document = document_new();
    const Node *root = read_text(document, "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], X: 3}\nd: *b");
    const Node *merged = node_entry(root, "c");
    assert_int_equal(node_count(merged), 3);
    assert_string_equal(node_entry(merged, "x")->value.text, "3");
    assert_string_equal(node_entry(merged, "y")->value.text, "1");
    assert_string_equal(node_entry(merged, "z")->value.text, "2");
    assert_int_equal(node_entry(node_entry(root, "d"), "z")->value.place.line, 2);
}

TEST(only_a_bare_null_is_nothing)
{
    g_autoptr(Document) document = document_new();
    const Node *root = read_text(document, "{a: No, b: null, c: 'null'}");
    assert_string_equal(node_entry(root, "a")->value.text, "No");
    assert_int_equal(node_entry(root, "b")->kind, NODE_EMPTY);
    assert_string_equal(node_entry(root, "c")->value.text, "null");
}

TEST(json_may_escape_an_emoji)
{
    g_autoptr(Document) document = document_new();
    const Node *root = read_text(document, "{\"a\": \"\\ud83e\\udd89!\", \"b\": \"\\\\ud83e\\\\udd89\"}");
    assert_string_equal(node_entry(root, "a")->value.text, "🦉!");
    assert_string_equal(node_entry(root, "b")->value.text, "\\ud83e\\udd89");
}

TEST(faults_are_named_and_placed)
{
    assert_yaml_refused("a: 1\nb: [2\nc: 3", "a.yaml:2:4: This bracket is never closed");
    assert_yaml_refused("a: 1\nb: *none", "a.yaml:2:4: The alias '*none' has no anchor");
    assert_yaml_refused("a: &a [*a]", "has no anchor");
    assert_yaml_refused("a: 1\n---\nb: 2", "a.yaml:3:1: A second document");
    assert_yaml_refused("a: \xB3uk", "not UTF-8");
    assert_yaml_refused("a: \"x\\0y\"", "NUL");
    assert_yaml_refused("[a]: 1", "A key must be a name");
    assert_yaml_refused("<<: 3", "needs a map");
}

TEST(bombs_are_refused)
{
    g_autofree char *deep = g_strnfill(100000, '[');
    assert_yaml_refused(deep, "nested more than 32 deep");

    g_autoptr(GString) wide = g_string_new("k0: &k0 [x, x]\n");
    g_autoptr(GString) tall = g_string_new("k0: &k0 x\n");
    g_autoptr(GString) keys = g_string_new(NULL);
    for (int level = 1; level <= MAX_MAP_ENTRIES + 1; level++) {
        g_string_append_printf(wide, "k%d: &k%d [*k%d, *k%d]\n", level, level, level - 1, level - 1);
        g_string_append_printf(tall, "k%d: &k%d [*k%d]\n", level, level, level - 1);
        g_string_append_printf(keys, "k%d: x\n", level);
    }
    assert_yaml_refused(wide->str, "more than 200000 values");
    assert_yaml_refused(tall->str, "nested more than 32 deep");
    assert_yaml_refused(keys->str, "more than 1000 keys");

    g_autofree char *tags = repeated("", "%TAG !a! b\n", 101);
    assert_yaml_refused(tags, "more than 100 %TAG");

    g_autofree char *word = g_strnfill(1 << 20, 'x');
    g_autofree char *echo = g_strdup_printf("[&a %s, *a, *a, *a, *a, *a, *a, *a, *a, *a]", word);
    assert_yaml_refused(echo, "Aliases repeat more than 8 MiB");
}

TEST(written_text_stays_text)
{
    g_autoptr(json_t) json =
        parse_json("{\"a\": [\"No\", \"null\", \"1\", 1.5, \"x: #y\", \"\\u001b\", \"Łuk\", true]}");
    g_autofree char *text = yaml_write(json, 1);
    assert_string_equal(text, "a: [\"No\", \"null\", \"1\", 1.5, 'x: #y', \"\\e\", Łuk, true]\n");
}

TEST(common_slips_are_named)
{
    static const char *const SLIPS[][2] = {
        {"units:\n\t- {}\n", "a.yaml:2:1: This line is indented with a tab"},
        {"```yaml\nname: A\n```\n", "Markdown fence"},
        {"name: A\nturns:\u00A06\nrules: pool\n", "no-break space follows a colon"},
        {"a:\n  b: 1\n\u00A0\u00A0c: 2\n  d: 3\n", "a.yaml:3: This line is indented with no-break spaces"},
        {"a: 1\n// b\nc: 2\n", "a.yaml:2: A comment starts with '#'"},
        {"a: 1\nturns:6\nc: 2\n", "a.yaml:2:1: This needs a colon and a space"},
        {"name: Day 1: Dawn\n", "a.yaml:1:12: This colon is out of place"},
        {"name: 'Ard Lads\nb: 1\n", "a.yaml:1:7: This quotation mark is never closed"},
        {"- {name: Bows #2, a: 1}\n- {b: 1}\n", "a.yaml:1:3: This bracket is never closed"},
        {"a:\n  - b: 1\n   c: 2\n", "a.yaml:3:4: This line is out of step"},
        {"name: \"Black\" Company\n", "a.yaml:1:15: This comes after the end of a value"},
        {"attacks: *\n", "a.yaml:1:10: A value cannot start with '*'"},
        {"save: -\n", "For nothing, write 'none'"},
        {"army: \"C:\\Users\\a.csv\"\n", "A backslash cannot stand"},
        {"name: @home\n", "starts with this sign"},
        {"name: !Kung Hunters\n", "a.yaml:1:7: Text that starts with this sign"},
        {"{points: 112, 5}", "a.yaml:1:15: '5' is not 'key: value'"},
        {"{traits: fear, stupid, a: 1}", "'stupid' is not 'key: value'"},
        {"{points:100}", "'points:100' is not 'key: value'"},
    };
    for (int index = 0; index < COUNT_OF(SLIPS); index++)
        assert_yaml_refused(SLIPS[index][0], SLIPS[index][1]);
    g_autoptr(Document) document = document_new();
    assert_int_equal(node_count(read_text(document, "{\"a\":1, b: , c: !!str 2, d: 4\"}")), 4);
}

TEST(a_name_cannot_break_or_reverse_its_line)
{
    assert_import_refused("a.yaml", "units: [{name: \"A\\u202EB\"}]", "control character");
    assert_import_refused("a.yaml", "units: [{name: \"A\\u2028B\"}]", "control character");
    g_autoptr(json_t) army = import_text("a.yaml", "units: [{name: A’s — B…}]");
    assert_string_equal(string_at(army, "units.0.name"), "A’s — B…");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(common_slips_are_named),
        cmocka_unit_test(marks_and_line_ends_change_nothing),
        cmocka_unit_test(utf16_is_read_in_either_order),
        cmocka_unit_test(own_keys_outrank_merged_ones_and_earlier_maps_later_ones),
        cmocka_unit_test(only_a_bare_null_is_nothing),
        cmocka_unit_test(json_may_escape_an_emoji),
        cmocka_unit_test(faults_are_named_and_placed),
        cmocka_unit_test(bombs_are_refused),
        cmocka_unit_test(written_text_stays_text),
        cmocka_unit_test(a_name_cannot_break_or_reverse_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
