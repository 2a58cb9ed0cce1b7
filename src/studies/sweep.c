#include "studies/sweep.h"

#include "engine/base/decimal.h"
#include "engine/wording/translate.h"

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

bool axes_read(Grid *grid, const char *const *texts, int32_t most_axes, GError **error)
{
    *grid = (Grid){.cell_count = 1};
    if (!texts || !*texts || g_strv_length((char **)texts) > (guint)most_axes)
        return refuse_at(error, NOWHERE, _("Vary at least one key, and at most %d."), most_axes);
    for (; *texts; texts++) {
        Axis *axis = &grid->axes[grid->axis_count++];
        if (!read_axis(axis, *texts, error))
            return false;
        for (const Axis *earlier = grid->axes; earlier < axis; earlier++)
            if (same_name(earlier->key, axis->key))
                return refuse_at(error, NOWHERE, _("'%s' is given twice."), axis->key);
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

/* A node, and what is left of the folded key beneath it. */
typedef struct Cursor {
    Node *node;
    const char *rest;
} Cursor;

/* Names may hold dots, so the longest that fits is the one meant. */
static void try_name(Cursor *best, const Node *node, const char *name, const char *key)
{
    size_t length = strlen(name);
    if (g_str_has_prefix(key, name) && key[length] == '.' && (!best->node || key + length + 1 > best->rest))
        *best = (Cursor){(Node *)node, key + length + 1};
}

static Cursor item_of(const Node *list, const char *key, Nearest *nearest)
{
    Cursor best = {0};
    int number = 0;
    for_each_child (item, list) {
        const Spelling *name = node_scalar(item, "name");
        g_autofree char *numeral = g_strdup_printf("%d", ++number);
        try_name(&best, item, numeral, key);
        if (name) {
            try_name(&best, item, name->folded, key);
            nearest_offer(nearest, name->text);
        }
    }
    return best;
}

static bool is_house_rule(const Ruleset *ruleset, const char *name)
{
    for (int index = 0; index < MAX_RULEBOOKS && ruleset->rulebooks[index]; index++)
        if (key_named(ruleset->rulebooks[index]->keys, name))
            return true;
    return false;
}

static bool find_in_armies(const Node *root, const char *key, Cursor *best, Nearest *nearest, GError **error)
{
    for_each_child (side, node_entry(root, "sides")) {
        const Spelling *side_name = &node_entry(side, "name")->value;
        Cursor own = {0};
        try_name(&own, side, side_name->folded, key);
        nearest_offer(nearest, side_name->text);
        for_each_child (unit, node_entry(side, "units")) {
            const Spelling *name = &node_entry(unit, "name")->value;
            g_autofree char *full_name = g_strjoin("/", side_name->folded, name->folded, NULL);
            try_name(&own, unit, name->folded, key);
            try_name(&own, unit, full_name, key);
            nearest_offer(nearest, name->text);
        }
        if (own.node && own.rest == best->rest)
            return refuse_at(error, NOWHERE, _("Both sides have a unit '%s'. Name its side too, as in '%s/%s'."),
                             nearest->given, side_name->text, nearest->given);
        if (own.node && (!best->node || own.rest > best->rest))
            *best = own;
    }
    return true;
}

static bool find_start(const Baseline *baseline, ScenarioSource *copy, const char *key, Cursor *start, GError **error)
{
    g_autofree char *word = g_strndup(key, strcspn(key, "."));
    Nearest nearest = nearest_to(word);
    if (!find_in_armies(copy->root, key, start, &nearest, error))
        return false;
    if (start->node)
        return true;
    *start = (Cursor){copy->root, key};
    if (node_entry(copy->root, word))
        return true;
    if (is_house_rule(baseline->loaded->scenario.ruleset, word))
        start->node = put_branch(copy->document, copy->root, "house_rules", NODE_MAP);
    else if (strchr(key, '.') && !g_str_equal(word, "field") && !g_str_equal(word, "house_rules"))
        return refuse_unknown(error, NOWHERE, _("There is no side, unit or house rule '%s'."), &nearest);
    return true;
}

static bool descend(Document *document, Cursor *cursor, GError **error)
{
    g_autofree char *word = g_strndup(cursor->rest, strcspn(cursor->rest, "."));
    Nearest nearest = nearest_to(word);
    if (cursor->node->kind == NODE_LIST) {
        *cursor = item_of(cursor->node, cursor->rest, &nearest);
        return cursor->node ||
               refuse_unknown(error, NOWHERE, _("That list has no item '%s' with keys to set."), &nearest);
    }
    if (cursor->node->kind != NODE_MAP)
        return refuse_at(error, NOWHERE, _("'%s' is asked of a plain value, which has no keys."), word);
    Node *entry = (Node *)node_entry(cursor->node, word);
    cursor->node = entry && entry->kind != NODE_EMPTY ? entry : put_branch(document, cursor->node, word, NODE_MAP);
    cursor->rest += strlen(word) + 1;
    return true;
}

/* Sets a key in a copy of the baseline, and returns its entry there, or NULL on error. A key leads down from the top,
 * and picks an item of a list by its name or its number from 1. It may also begin with a side, a unit, "Side/Unit" or a
 * house rule. */
static const Node *set_dotted_key(const Baseline *baseline, ScenarioSource *copy, const char *key, const char *value,
                                  GError **error)
{
    g_autofree char *folded = fold_name(key);
    Cursor cursor = {0};
    if (!find_start(baseline, copy, folded, &cursor, error))
        return NULL;
    while (cursor.node->kind != NODE_MAP || strchr(cursor.rest, '.'))
        if (!descend(copy->document, &cursor, error))
            return NULL;
    if (g_strv_contains((const char *[]){"name", "sides", "army", NULL}, cursor.rest) ||
        (g_str_equal(cursor.rest, "units") && cursor.node->parent == node_entry(copy->root, "sides")))
        return refuse_null(error, NOWHERE, _("'%s' cannot be varied."), key);
    Node *entry = document_scalar(copy->document, value, NOWHERE);
    document_put(copy->document, cursor.node, cursor.rest, entry);
    return entry;
}

/* The unit that has this entry, at any depth; or NO_UNIT. */
static UnitId unit_with_entry(const Node *root, const Node *entry)
{
    UnitId id = 0;
    for_each_child (side, node_entry(root, "sides"))
        for_each_child (unit, node_entry(side, "units")) {
            for (const Node *outer = entry->parent; outer; outer = outer->parent)
                if (outer == unit)
                    return id;
            id++;
        }
    return NO_UNIT;
}

static bool is_varied(const GPtrArray *varied, const Node *entry)
{
    return g_ptr_array_find((GPtrArray *)varied, entry, NULL);
}

/* A unit that lists points has them scaled to its new size, unless they are varied too. Any other takes its price. */
static LoadedScenario *read_repriced(const Baseline *baseline, ScenarioSource *copy, const GPtrArray *varied,
                                     GError **error)
{
    const Key *size = size_key(baseline->loaded->scenario.ruleset->unit_keys);
    for (guint index = 0; size && index < varied->len; index++) {
        const Node *entry = varied->pdata[index];
        UnitId id = unit_with_entry(copy->root, entry);
        Node *unit = (Node *)entry->parent;
        if (id == NO_UNIT || entry != node_entry(unit, size->name) || is_varied(varied, node_entry(unit, "points")))
            continue;
        g_autoptr(Pricer) pricer =
            pricer_new(baseline->loaded->scenario.ruleset, node_entry(copy->root, "house_rules"), NULL, NULL);
        if (pricer)
            scale_listed_points((BaselineUnit){baseline, id}, pricer, copy->document, unit);
    }
    return scenario_read(copy, error);
}

/* Returns the entries that it set, or NULL on error. */
static GPtrArray *set_cell(const Baseline *baseline, const Grid *grid, int32_t cell, ScenarioSource *copy,
                           GError **error)
{
    g_autoptr(GPtrArray) varied = g_ptr_array_new();
    for (int32_t axis = 0; axis < grid->axis_count; axis++) {
        const Node *entry = set_dotted_key(baseline, copy, grid->axes[axis].key, grid_value(grid, cell, axis), error);
        if (!entry)
            return NULL;
        g_ptr_array_add(varied, (Node *)entry);
    }
    return g_steal_pointer(&varied);
}

LoadedScenario *sweep_cell(const Baseline *baseline, const Grid *grid, int32_t cell, GError **error)
{
    g_auto(ScenarioSource) source = baseline_copy(baseline);
    g_autoptr(GPtrArray) varied = set_cell(baseline, grid, cell, &source, error);
    if (!varied)
        return NULL;
    LoadedScenario *loaded = read_repriced(baseline, &source, varied, error);
    if (!loaded)
        blame_cell(grid, cell, error);
    return loaded;
}

/* Its size, or with no points listed anything that lasts, changes what a unit is worth. */
static bool changes_points(const Baseline *baseline, UnitId id, const Node *entry)
{
    const Scenario *scenario = &baseline->loaded->scenario;
    const Key *key = unit_key(scenario->ruleset, entry->key.folded);
    return (key && key->is_size) ||
           (scope_of(key) == SCOPE_LASTING && !scenario->listings[id].posting.identity.has_points);
}

Repricing sweep_repricing(const Sweep *sweep, int32_t cell_count)
{
    const Baseline *baseline = sweep->baseline;
    Repricing repricing = {0};
    g_auto(ScenarioSource) source = baseline_copy(baseline);
    g_autoptr(GPtrArray) varied = set_cell(baseline, &sweep->grid, 0, &source, NULL);
    for_each_unit (id, &baseline->loaded->opening) {
        bool repriced = false;
        bool points_varied = false;
        for (guint index = 0; varied && index < varied->len; index++) {
            const Node *entry = varied->pdata[index];
            if (unit_with_entry(source.root, entry) != id)
                continue;
            repriced |= changes_points(baseline, id, entry);
            points_varied |= g_str_equal(entry->key.folded, "points");
        }
        if (repriced && !points_varied)
            repricing.units[repricing.unit_count++] = id;
    }
    repricing.points = g_malloc0_n((size_t)cell_count, sizeof *repricing.points);
    for (int32_t cell = 0; repricing.unit_count > 0 && cell < cell_count; cell++) {
        g_autoptr(LoadedScenario) loaded = sweep_cell(baseline, &sweep->grid, cell, NULL);
        for (int32_t index = 0; loaded && index < repricing.unit_count; index++)
            repricing.points[cell][index] = loaded->opening.units[repricing.units[index]].points;
    }
    return repricing;
}

LoadedScenario *sweep_point(const Baseline *baseline, const char *const *settings, GError **error)
{
    g_auto(ScenarioSource) source = baseline_copy(baseline);
    g_autoptr(GPtrArray) varied = g_ptr_array_new();
    for (const char *const *setting = settings; *setting; setting++) {
        g_autofree char *key = g_utf8_make_valid(*setting, -1);
        char *equals = strchr(key, '=');
        if (!equals)
            return refuse_null(error, NOWHERE, _("'%s' should be KEY=VALUE."), key);
        *equals = '\0';
        const Node *entry = set_dotted_key(baseline, &source, key, equals + 1, error);
        if (!entry)
            return NULL;
        g_ptr_array_add(varied, (Node *)entry);
    }
    return read_repriced(baseline, &source, varied, error);
}

static LoadedScenario *make_cell(const void *context, uint32_t cell, GError **error)
{
    const Sweep *sweep = context;
    return sweep_cell(sweep->baseline, &sweep->grid, (int32_t)cell, error);
}

Cells sweep_cells(Sweep *sweep)
{
    Digest stamp = battle_digest(&sweep->baseline->loaded->opening);
    for (const Axis *axis = sweep->grid.axes; axis < sweep->grid.axes + sweep->grid.axis_count; axis++) {
        stamp = digest_add(stamp, g_str_hash(axis->key));
        for (char **value = axis->values; *value; value++)
            stamp = digest_add(stamp, g_str_hash(*value));
    }
    return (Cells){(uint32_t)sweep->grid.cell_count, make_cell, .context = sweep, .stamp = stamp, .checks_all = true};
}
