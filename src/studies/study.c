#include "studies/study.h"

#include "engine/wording/translate.h"
#include "formats/staffs.h"
#include "studies/experiment.h"

void warn_once(GPtrArray *warnings, const char *warning)
{
    if (!g_ptr_array_find_with_equal_func(warnings, warning, g_str_equal, NULL))
        g_ptr_array_add(warnings, g_strdup(warning));
}

Summary summarise(const Tally *tally)
{
    Summary summary = {.battles = tally->battles,
                       .merit = tally_merit(tally),
                       .turns = moments_mean(&tally->turns),
                       .digest = tally->digest,
                       .typical = tally_typical(tally),
                       .best = {tally->best[0], tally->best[1]},
                       .shortest = tally->shortest};
    for (int32_t result = 0; result < RESULTS; result++) {
        summary.results[result] = tally->results[result];
        summary.shares[result] = tally_share(tally, result);
    }
    for (int32_t side = 0; side < SIDES; side++)
        summary.scores[side] = moments_mean(&tally->scores[side]);
    return summary;
}

bool series_play(Series *series, ScenarioSource *source, Summary *summary, GError **error)
{
    g_autoptr(LoadedScenario) loaded = scenario_read(source, error);
    series->plan.runs = greater(series->plan.runs, series->plan.run + 1);
    g_autoptr(Experiment) experiment = loaded ? experiment_new(loaded, &series->plan, series->warnings, error) : NULL;
    if (!experiment || !experiment_play_all(experiment, &series->stopped, error))
        return false;
    *summary = summarise(experiment_tally(experiment));
    series->plan.run++;
    series->battles += summary->battles;
    return true;
}

Node *side_node(const Node *root, int32_t side)
{
    const Node *first = node_entry(root, "sides")->first;
    return (Node *)(side == 0 ? first : first->next);
}

void adopt_traits(Document *document, Node *root, const Node *traits)
{
    for_each_child (trait, traits) {
        Node *own = put_branch(document, put_branch(document, root, "house_rules", NODE_MAP), "traits", NODE_MAP);
        if (!node_entry(own, trait->key.folded))
            put_copy(document, own, trait->key.text, trait);
    }
}

void scale_listed_points(BaselineUnit unit, const Pricer *pricer, Document *document, Node *resized)
{
    if (!identity_of(unit)->has_points)
        return;
    const Node *listed = unit.baseline->loaded->unit_nodes->pdata[unit.id];
    const char *const sizes[] = {size_key(pricer_ruleset(pricer)->unit_keys)->name, "mustered"};
    Node *at_listed_size = document_copy(document, resized);
    for (int index = 0; index < COUNT_OF(sizes); index++) {
        node_remove(at_listed_size, sizes[index]);
        if (node_entry(listed, sizes[index]))
            document_append_copy(document, at_listed_size, node_entry(listed, sizes[index]));
    }
    put_decimal(document, resized, "points",
                points_as_price_scales(pricer, identity_of(unit)->points, at_listed_size, resized));
}

static void enlist_army(ScenarioSource *source, const char *path, const char *other_name)
{
    g_autofree char *name = g_filename_display_basename(path);
    if (strrchr(name, '.') > name)
        *strrchr(name, '.') = '\0';
    g_autofree char *brief = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), NAME_SIZE / 5));
    g_autofree char *distinct = g_strconcat(brief, other_name && same_name(brief, other_name) ? " 2" : "", NULL);
    Node *side = document_node(source->document, NODE_MAP, NOWHERE);
    put_text(source->document, side, "name", distinct);
    put_text(source->document, side, "army", path);
    put_item(source->document, source->root, "sides", side);
}

static bool make_scenario_of_armies(ScenarioSource *source, const BaselineSource *origin, GError **error)
{
    const char *second = origin->second_army ? origin->second_army : origin->path;
    g_autofree char *words = g_strjoin(" ", origin->path, second, origin->ruleset, NULL);
    if (!g_utf8_validate(words, -1, NULL))
        return refuse_at(error, NOWHERE, _("'%s' is not UTF-8 text."), words);
    scenario_source_clear(source);
    *source = (ScenarioSource){document_new(), .folder = g_strdup(".")};
    source->root = document_node(source->document, NODE_MAP, NOWHERE);
    if (origin->ruleset || origin->usual_ruleset)
        put_text(source->document, source->root, "rules", origin->ruleset ? origin->ruleset : origin->usual_ruleset);
    enlist_army(source, origin->path, NULL);
    enlist_army(source, second, entry_text(side_node(source->root, 0), "name"));
    return true;
}

/* A file that is no scenario is taken for an army, whose reader knows more formats and reports any fault. */
static bool open_source(ScenarioSource *source, const BaselineSource *origin, bool *mirrored, GError **error)
{
    if (origin->text)
        return scenario_source_parse(source, origin->text, origin->path, error);
    bool is_file = g_file_test(origin->path, G_FILE_TEST_IS_REGULAR);
    bool opened = scenario_source_open(source, origin->path, is_file ? NULL : error);
    if (!opened && !is_file)
        return false;
    if (opened && node_entry(source->root, "sides"))
        return (!origin->second_army && !origin->ruleset) ||
               refuse_at(error, NOWHERE, _("'%s' is a scenario, which has its own ruleset and both armies."),
                         origin->path);
    *mirrored = !origin->second_army;
    return make_scenario_of_armies(source, origin, error);
}

static void write_sides(Baseline *baseline)
{
    const LoadedScenario *loaded = baseline->loaded;
    Node *sides = document_node(loaded->document, NODE_LIST, NOWHERE);
    for (int32_t side = 0; side < SIDES; side++) {
        const Node *written = side_node(baseline->root, side);
        Node *node = document_copy(loaded->document, written);
        node_remove(node, "army");
        node_remove(node, "units");
        put_text(loaded->document, node, "name", loaded->scenario.sides[side].name);
        write_staff(loaded, side, node);
        for_each_of_side (id, &loaded->opening, side) {
            Node *unit = document_copy(loaded->document, loaded->unit_nodes->pdata[id]);
            put_text(loaded->document, unit, "name", loaded->opening.units[id].name);
            put_item(loaded->document, node, "units", unit);
        }
        node_append(sides, node);
    }
    document_put(loaded->document, baseline->root, "sides", sides);
    adopt_traits(loaded->document, baseline->root, loaded->army_traits);
}

Baseline *baseline_open(const BaselineSource *origin, GPtrArray *warnings, GError **error)
{
    g_autoptr(Baseline) baseline = g_new0(Baseline, 1);
    g_auto(ScenarioSource) source = {0};
    if (!open_source(&source, origin, &baseline->mirrored, error))
        return NULL;
    source.house_rules = g_strdupv((char **)origin->house_rules);
    LoadedScenario *loaded = baseline->loaded = scenario_read(&source, error);
    if (!loaded || !scenario_plays_itself(&loaded->scenario, error))
        return NULL;
    for (guint index = 0; index < loaded->warnings->len; index++)
        warn_once(warnings, loaded->warnings->pdata[index]);
    for (const char *const *player = origin->players; player && *player; player++)
        if (!assign_player(loaded, *player, error))
            return NULL;
    baseline->root = document_copy(loaded->document, loaded->root);
    for (const char *const *rule = origin->house_rules; rule && *rule; rule++)
        if (!document_assign(loaded->document, put_branch(loaded->document, baseline->root, "house_rules", NODE_MAP),
                             *rule, error))
            return NULL;
    write_sides(baseline);
    return g_steal_pointer(&baseline);
}

void baseline_free(Baseline *baseline)
{
    if (!baseline)
        return;
    scenario_free(baseline->loaded);
    g_free(baseline);
}

ScenarioSource baseline_copy(const Baseline *baseline)
{
    Document *document = document_new_from(baseline->loaded->document);
    return (ScenarioSource){document, document_copy(document, baseline->root)};
}

UnitId baseline_find_unit(const Baseline *baseline, const char *name, GError **error)
{
    const Battle *opening = &baseline->loaded->opening;
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    Nearest nearest = nearest_to(valid);
    UnitId found = NO_UNIT;
    for_each_unit (id, opening) {
        const Unit *unit = &opening->units[id];
        g_autofree char *full_name = g_strjoin("/", opening->scenario->sides[unit->side].name, unit->name, NULL);
        nearest_offer(&nearest, unit->name);
        if ((baseline->mirrored && unit->side == 1) || (!same_name(unit->name, valid) && !same_name(full_name, valid)))
            continue;
        if (found != NO_UNIT) {
            refuse_at(error, NOWHERE, _("Both sides have a unit '%s'. Name its side too, as in '%s'."), valid,
                      full_name);
            return NO_UNIT;
        }
        found = id;
    }
    if (found == NO_UNIT)
        refuse_unknown(error, NOWHERE, _("There is no unit '%s'."), &nearest);
    return found;
}
