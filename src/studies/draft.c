#include "studies/draft.h"

#include "engine/battle/ruleset.h"
#include "engine/wording/translate.h"
#include "formats/scenario_keys.h"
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

static bool pit_armies(ScenarioSource *source, const Origin *origin, GError **error)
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
static bool open_source(ScenarioSource *source, const Origin *origin, bool *mirrored, GError **error)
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
    return pit_armies(source, origin, error);
}

static void write_sides(Draft *draft)
{
    const LoadedScenario *loaded = draft->loaded;
    Node *sides = document_node(draft->document, NODE_LIST, NOWHERE);
    for (int32_t side = 0; side < SIDES; side++) {
        const Node *written = side_node(draft->root, side);
        Node *node = document_copy(draft->document, written);
        node_remove(node, "army");
        node_remove(node, "units");
        put_text(draft->document, node, "name", loaded->scenario.sides[side].name);
        put_text(draft->document, node, "player", PLAYER_NAMES[loaded->players[side]]);
        for_each_of_side (id, &loaded->opening, side) {
            Node *unit = document_copy(draft->document, loaded->unit_nodes->pdata[id]);
            put_text(draft->document, unit, "name", loaded->opening.units[id].name);
            node_append(put_branch(draft->document, node, "units", NODE_LIST), unit);
        }
        node_append(sides, node);
    }
    document_put(draft->document, draft->root, "sides", sides);
    adopt_traits(draft->document, draft->root, loaded->army_traits);
}

static bool apply_choices(Draft *draft, const Origin *origin, GError **error)
{
    for (const char *const *player = origin->players; player && *player; player++)
        if (!assign_player(&draft->loaded->scenario, draft->loaded->players, *player, error))
            return false;
    for (const char *const *rule = origin->house_rules; rule && *rule; rule++)
        if (!document_assign(draft->document, put_branch(draft->document, draft->root, "house_rules", NODE_MAP), *rule,
                             error))
            return false;
    return true;
}

static bool fill_draft(Draft *draft, const Origin *origin, GPtrArray *warnings, GError **error)
{
    g_auto(ScenarioSource) source = {0};
    if (!open_source(&source, origin, &draft->mirrored, error))
        return false;
    source.house_rules = g_strdupv((char **)origin->house_rules);
    draft->loaded = scenario_read(&source, error);
    if (!draft->loaded || !scenario_plays_itself(&draft->loaded->scenario, error))
        return false;
    for (guint index = 0; index < draft->loaded->warnings->len; index++)
        warn_once(warnings, draft->loaded->warnings->pdata[index]);
    draft->document = document_new_from(draft->loaded->document);
    draft->root = document_copy(draft->document, draft->loaded->root);
    if (!apply_choices(draft, origin, error))
        return false;
    write_sides(draft);
    return true;
}

Draft *draft_open(const Origin *origin, GPtrArray *warnings, GError **error)
{
    Draft *draft = g_new0(Draft, 1);
    if (fill_draft(draft, origin, warnings, error))
        return draft;
    draft_free(draft);
    return NULL;
}

void draft_free(Draft *draft)
{
    if (!draft)
        return;
    document_free(draft->document);
    scenario_free(draft->loaded);
    g_free(draft);
}

ScenarioSource draft_copy(const Draft *draft)
{
    Document *document = document_new_from(draft->document);
    return (ScenarioSource){document, document_copy(document, draft->root)};
}

UnitId draft_find_unit(const Draft *draft, const char *name, GError **error)
{
    const Battle *opening = &draft->loaded->opening;
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    Nearest nearest = nearest_to(valid);
    UnitId found = NO_UNIT;
    for_each_unit (id, opening) {
        const Unit *unit = &opening->units[id];
        g_autofree char *full_name = g_strjoin("/", opening->scenario->sides[unit->side].name, unit->name, NULL);
        nearest_offer(&nearest, unit->name);
        if ((draft->mirrored && unit->side == 1) || (!same_name(unit->name, valid) && !same_name(full_name, valid)))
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

Node *loose_unit(Document *document, const Draft *draft, UnitId id)
{
    const Node *listed = draft->loaded->unit_nodes->pdata[id];
    Node *unit = document_node(document, NODE_MAP, listed->value.place);
    for_each_child (entry, listed) {
        KeyScope scope = scope_of(unit_key(draft->loaded->scenario.ruleset, entry->key.folded));
        if (scope == SCOPE_LASTING || scope == SCOPE_CONDITION)
            document_append_copy(document, unit, entry);
    }
    node_remove(unit, "points");
    node_remove(unit, "mustered");
    put_text(document, unit, "name", draft->loaded->opening.units[id].name);
    return unit;
}

const Key *draft_size_key(const Draft *draft)
{
    return size_key(draft->loaded->scenario.ruleset->unit_keys);
}

bool require_sizes(const Draft *draft, GError **error)
{
    return draft_size_key(draft) ||
           refuse_at(error, NOWHERE, _("Units have no size in these rules, and fight no battles."));
}
