#include "studies/axis.h"

#include "engine/base/decimal.h"
#include "engine/battle/ruleset.h"
#include "engine/wording/translate.h"
#include "formats/document.h"

#include <math.h>

static bool read_number(const char *text, int64_t *thousandths)
{
    const char *rest = decimal_read(text, thousandths);
    return rest && !*rest && ABS(*thousandths) <= INT32_MAX;
}

double value_as_number(const char *value)
{
    int64_t thousandths = 0;
    return !strchr(value, ',') && read_number(value, &thousandths) ? (double)thousandths / ONE : NAN;
}

static bool refuse_size(GError **error)
{
    return refuse_at(error, NOWHERE, _("That is more than %d combinations, which is the limit."), MAX_CELLS);
}

static bool read_range(Axis *axis, const char *text, GError **error)
{
    g_auto(GStrv) ends = g_strsplit(text, "..", 2);
    g_auto(GStrv) tail = g_strsplit(ends[1], ":", 2);
    int64_t first = 0;
    int64_t last = 0;
    int64_t step = ONE;
    if (!tail[0] || !read_number(g_strstrip(ends[0]), &first) || !read_number(g_strstrip(tail[0]), &last) ||
        (tail[1] && !read_number(g_strstrip(tail[1]), &step)) || step <= 0)
        return refuse_at(error, NOWHERE, _("'%s' is not a range. Write 3..8, or 10..30:5 for steps of five."), text);
    if (ABS(last - first) / step >= MAX_CELLS)
        return refuse_size(error);
    int64_t count = ABS(last - first) / step + 1;
    axis->values = g_new0(char *, count + 1);
    for (int64_t index = 0; index < count; index++) {
        char written[DECIMAL_TEXT_SIZE];
        axis->values[index] = g_strdup(decimal_write(first + index * (last < first ? -step : step), written));
    }
    return true;
}

static bool takes_points(const Axis *axis)
{
    const char *dot = strrchr(axis->key, '.');
    g_autofree char *name = fold_name(dot ? dot + 1 : axis->key);
    const Key *key = key_named(POSTING_KEYS, name);
    for (int index = 0; !key && ruleset_at(index); index++)
        key = key_named(ruleset_at(index)->unit_keys, name);
    return key && key->type == KEY_POINT;
}

static bool read_list(Axis *axis, const char *text, GError **error)
{
    if (!strchr(text, ';') && g_regex_match_simple("\\d,\\d", text, 0, 0) &&
        g_regex_match_simple("\\d, +\\d", text, 0, 0))
        return refuse_at(error, NOWHERE, _("'%s' can be read in two ways. Write 2,3,4 or, with fractions, 2,5;3;3,5."),
                         text);
    axis->values = g_strsplit(text, strchr(text, ';') ? ";" : ",", -1);
    for (char **value = axis->values; *value; value++) {
        if (!*g_strstrip(*value))
            return refuse_at(error, NOWHERE, _("'%s' has an empty value. For an empty list, write 'none'."), text);
        if (read_number(*value, &(int64_t){0}) && !takes_points(axis))
            g_strdelimit(*value, ",", '.');
    }
    return true;
}

static bool read_axis(Axis *axis, const char *text, GError **error)
{
    const char *sign = strchr(text, '=');
    if (!g_utf8_validate(text, -1, NULL) || !sign || sign == text || !sign[1])
        return refuse_at(error, NOWHERE, _("'%s' does not say what to vary. Write KEY=3..8 or KEY=A,B,C."), text);
    axis->key = g_strstrip(g_strndup(text, (size_t)(sign - text)));
    if (!(strstr(sign, "..") ? read_range : read_list)(axis, sign + 1, error))
        return false;
    axis->count = (int32_t)g_strv_length(axis->values);
    return true;
}

static bool is_new(const Grid *grid, const Axis *axis, GError **error)
{
    g_autofree char *key = fold_name(axis->key);
    for (const Axis *earlier = grid->axes; earlier < axis; earlier++) {
        g_autofree char *other = fold_name(earlier->key);
        if (g_str_equal(key, other))
            return refuse_at(error, NOWHERE, _("'%s' is given twice."), axis->key);
    }
    return true;
}

bool axes_read(Grid *grid, const char *const *texts, int32_t most_axes, GError **error)
{
    *grid = (Grid){.cell_count = 1};
    if (!texts || !*texts || g_strv_length((char **)texts) > (guint)most_axes)
        return refuse_at(error, NOWHERE, _("Vary at least one key, and at most %d."), most_axes);
    for (; *texts; texts++) {
        Axis *axis = &grid->axes[grid->axis_count++];
        if (!read_axis(axis, *texts, error) || !is_new(grid, axis, error))
            return false;
        if ((int64_t)grid->cell_count * axis->count > MAX_CELLS)
            return refuse_size(error);
        grid->cell_count *= axis->count;
    }
    return true;
}

void axes_clear(Grid *grid)
{
    for (int32_t index = 0; index < grid->axis_count; index++) {
        g_free(grid->axes[index].key);
        g_strfreev(grid->axes[index].values);
    }
}

const char *grid_value(const Grid *grid, int32_t cell, int32_t axis)
{
    for (int32_t later = axis + 1; later < grid->axis_count; later++)
        cell /= grid->axes[later].count;
    return grid->axes[axis].values[cell % grid->axes[axis].count];
}

bool blame_cell(const Grid *grid, int32_t cell, GError **error)
{
    g_autoptr(GString) settings = g_string_new("");
    for (int32_t axis = 0; axis < grid->axis_count; axis++)
        g_string_append_printf(settings, "%s%s=%s", axis ? ", " : "", grid->axes[axis].key,
                               grid_value(grid, cell, axis));
    g_autoptr(GError) cause = error ? g_steal_pointer(error) : NULL;
    return cause && refuse_at(error, NOWHERE, _("With %s: %s"), settings->str, cause->message);
}
