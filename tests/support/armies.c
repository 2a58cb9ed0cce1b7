#include "support/armies.h"

#include <string.h>

char *outside_roster(const char *name)
{
    const char *folder = g_getenv("HETMAN_ROSTERS");
    if (!folder || !*folder)
        skip();
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        fail_msg("HETMAN_ROSTERS is '%s', which is not a folder", folder);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_canonicalize_filename(path, NULL);
}

hm_import_source source_of(const char *name, const char *text)
{
    return (hm_import_source){name, text, strlen(text)};
}

json_t *import_text(const char *name, const char *text)
{
    return import_with(name, text, NULL);
}

json_t *import_with(const char *name, const char *text, const hm_import_options *options)
{
    hm_error *error = NULL;
    hm_import_source source = source_of(name, text);
    hm_import *import = hm_import_read(&source, options, &error);
    if (!import)
        fail_msg("%s", hm_error_message(error));
    g_autofree char *json = hm_import_describe(import, HM_JSON);
    hm_import_free(import);
    return parse_json(json);
}

void assert_import_refused(const char *name, const char *text, const char *cause)
{
    hm_error *error = NULL;
    if (hm_import_data(text, strlen(text), name, NULL, &error))
        fail_msg("not refused with: %s", cause);
    assert_contains(hm_error_message(error), cause);
    assert_true(hm_error_is_bad_input(error));
    hm_error_free(error);
}

void assert_json_at(const json_t *json, const char *path, const char *expected)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(expected), "'", '"');
    g_autoptr(json_t) wanted = json_loads(quoted, JSON_DECODE_ANY, NULL);
    if (!json_equal(json_at(json, path), wanted))
        fail_msg("%s is %s, not %s", path, json_dumps(json_at(json, path), JSON_ENCODE_ANY), quoted);
}

void assert_unit_has(const json_t *army, size_t index, const char *expected)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(expected), "'", '"');
    g_autoptr(json_t) wanted = parse_json(quoted);
    const json_t *unit = json_array_get(json_at(army, "units"), index);
    const char *key = NULL;
    json_t *value = NULL;
    assert_non_null(unit);
    json_object_foreach (wanted, key, value)
        if (json_is_null(value) ? json_at(unit, key) != NULL : !json_equal(json_at(unit, key), value))
            fail_msg("'%s' is not as in %s: %s", key, quoted, json_dumps(unit, 0));
}

char *warnings_of(const json_t *army)
{
    GString *all = g_string_new(NULL);
    size_t index = 0;
    json_t *warning = NULL;
    json_array_foreach (json_at(army, "warnings"), index, warning)
        g_string_append_printf(all, "%s\n", json_string_value(warning));
    return g_string_free(all, false);
}

char *repeated(const char *start, const char *piece, int count)
{
    GString *text = g_string_new(start);
    for (int index = 0; index < count; index++)
        g_string_append(text, piece);
    return g_string_free(text, false);
}
