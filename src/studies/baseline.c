#include "studies/baseline.h"

#include "engine/battle/ruleset.h"
#include "engine/wording/translate.h"
#include "formats/scenario.h"
#include "studies/study.h"

Node *side_node(const Node *root, int32_t side)
{
    const Node *first = node_entry(root, "sides")->first;
    return (Node *)(side == 0 ? first : first->next);
}

void adopt_traits(Document *document, Node *root, const Node *traits)
{
    for (const Node *trait = traits ? traits->first : NULL; trait; trait = trait->next) {
        Node *own = put_branch(document, put_branch(document, root, "house_rules", NODE_MAP), "traits", NODE_MAP);
        if (!node_entry(own, trait->key.folded))
            document_put(document, own, trait->key.text, document_copy(document, trait));
    }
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
    node_append(put_branch(source->document, source->root, "sides", NODE_LIST), side);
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
    enlist_army(source, second, node_entry(side_node(source->root, 0), "name")->value.text);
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
    if (opened && source->root->kind == NODE_MAP && node_entry(source->root, "sides"))
        return (!origin->second_army && !origin->ruleset) ||
               refuse_at(error, NOWHERE, _("'%s' is a scenario, which has its own ruleset and both armies."),
                         origin->path);
    *mirrored = !origin->second_army;
    return make_scenario_of_armies(source, origin, error);
}

static void write_sides(Baseline *baseline)
{
    const LoadedScenario *loaded = baseline->loaded;
    Node *sides = document_node(baseline->document, NODE_LIST, NOWHERE);
    for (int32_t side = 0; side < SIDES; side++) {
        const Node *written = side_node(baseline->root, side);
        Node *node = document_copy(baseline->document, written);
        node_remove(node, "army");
        node_remove(node, "units");
        put_text(baseline->document, node, "name", loaded->scenario.sides[side].name);
        put_text(baseline->document, node, "player", PLAYER_NAMES[loaded->players[side]]);
        for_each_of_side (id, &loaded->opening, side) {
            Node *unit = document_copy(baseline->document, loaded->unit_nodes->pdata[id]);
            put_text(baseline->document, unit, "name", loaded->opening.units[id].name);
            node_append(put_branch(baseline->document, node, "units", NODE_LIST), unit);
        }
        node_append(sides, node);
    }
    document_put(baseline->document, baseline->root, "sides", sides);
    adopt_traits(baseline->document, baseline->root, loaded->army_traits);
}

static bool apply_choices(Baseline *baseline, const BaselineSource *origin, GError **error)
{
    for (const char *const *player = origin->players; player && *player; player++)
        if (!assign_player(&baseline->loaded->scenario, baseline->loaded->players, *player, error))
            return false;
    for (const char *const *rule = origin->house_rules; rule && *rule; rule++)
        if (!document_assign(baseline->document,
                             put_branch(baseline->document, baseline->root, "house_rules", NODE_MAP), *rule, error))
            return false;
    return true;
}

static bool fill_baseline(Baseline *baseline, const BaselineSource *origin, GPtrArray *warnings, GError **error)
{
    g_auto(ScenarioSource) source = {0};
    if (!open_source(&source, origin, &baseline->mirrored, error))
        return false;
    source.house_rules = g_strdupv((char **)origin->house_rules);
    baseline->loaded = scenario_read(&source, error);
    if (!baseline->loaded || !scenario_plays_itself(&baseline->loaded->scenario, error))
        return false;
    for (guint index = 0; index < baseline->loaded->warnings->len; index++)
        warn_once(warnings, baseline->loaded->warnings->pdata[index]);
    baseline->document = document_new_from(baseline->loaded->document);
    baseline->root = document_copy(baseline->document, baseline->loaded->root);
    if (!apply_choices(baseline, origin, error))
        return false;
    write_sides(baseline);
    return true;
}

Baseline *baseline_open(const BaselineSource *origin, GPtrArray *warnings, GError **error)
{
    Baseline *baseline = g_new0(Baseline, 1);
    if (fill_baseline(baseline, origin, warnings, error))
        return baseline;
    baseline_free(baseline);
    return NULL;
}

void baseline_free(Baseline *baseline)
{
    if (!baseline)
        return;
    document_free(baseline->document);
    scenario_free(baseline->loaded);
    g_free(baseline);
}

ScenarioSource baseline_copy(const Baseline *baseline)
{
    Document *document = document_new_from(baseline->document);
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

Node *detached_unit(Document *document, const Baseline *baseline, UnitId id)
{
    const Node *listed = baseline->loaded->unit_nodes->pdata[id];
    Node *unit = document_node(document, NODE_MAP, listed->value.place);
    for_each_child (entry, listed) {
        KeyScope scope = scope_of(unit_key(baseline->loaded->scenario.ruleset, entry->key.folded));
        if (scope == SCOPE_LASTING || scope == SCOPE_CONDITION)
            document_append_copy(document, unit, entry);
    }
    node_remove(unit, "points");
    node_remove(unit, "mustered");
    put_text(document, unit, "name", baseline->loaded->opening.units[id].name);
    return unit;
}

const Key *baseline_size_key(const Baseline *baseline)
{
    return size_key(baseline->loaded->scenario.ruleset->unit_keys);
}

bool require_sizes(const Baseline *baseline, GError **error)
{
    return baseline_size_key(baseline) ||
           refuse_at(error, NOWHERE, _("Units have no size in these rules, and fight no battles."));
}
