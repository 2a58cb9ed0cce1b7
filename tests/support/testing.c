#include "support/testing.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

void assert_near_at(double actual, double expected, double tolerance, const char *file, int line)
{
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%.12g is not within %g of %.12g\n", actual, tolerance, expected);
    _fail(file, line);
}

void assert_contains_at(const char *text, const char *part, bool wanted, const char *file, int line)
{
    if (text && (strstr(text, part) != NULL) == wanted)
        return;
    fprintf(stderr, "%s\n\"%s\" is %s the text above\n", text ? text : "(no text)", part, wanted ? "not in" : "in");
    _fail(file, line);
}

json_t *parse_json(const char *text)
{
    json_t *json = json_loads(text, 0, NULL);
    if (!json)
        fail_msg("not JSON: %s", text);
    return json;
}

json_t *json_at(const json_t *json, const char *path)
{
    g_auto(GStrv) steps = g_strsplit(path, ".", -1);
    for (char **step = steps; *step; step++)
        json = json_is_array(json) ? json_array_get(json, strtoul(*step, NULL, 10)) : json_object_get(json, *step);
    return (json_t *)json;
}

double number_at(const json_t *json, const char *path)
{
    if (!json_is_number(json_at(json, path)))
        fail_msg("no number at %s", path);
    return json_number_value(json_at(json, path));
}

const char *string_at(const json_t *json, const char *path)
{
    if (!json_is_string(json_at(json, path)))
        fail_msg("no string at %s", path);
    return json_string_value(json_at(json, path));
}

static char *scratch_folder;
static GPtrArray *scratch_paths;

static void remove_scratch(void)
{
    for (guint index = scratch_paths->len; index > 0; index--)
        g_remove(scratch_paths->pdata[index - 1]);
    g_rmdir(scratch_folder);
}

const char *scratch_file(const char *name, const char *content)
{
    if (!scratch_folder) {
        scratch_folder = g_dir_make_tmp("hetman-XXXXXX", NULL);
        scratch_paths = g_ptr_array_new();
        atexit(remove_scratch);
    }
    char *path = g_build_filename(scratch_folder, name, NULL);
    g_ptr_array_add(scratch_paths, path);
    if (content)
        assert_true(g_file_set_contents(path, content, -1, NULL));
    return path;
}
