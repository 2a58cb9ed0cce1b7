#include "session/store/state.h"

#include "engine/battle/ruleset.h"
#include "engine/wording/translate.h"
#include "formats/file.h"
#include "formats/house_rules.h"
#include "formats/traits.h"
#include "formats/yaml.h"

json_t *json_of_map(const Node *map)
{
    json_t *json = json_object();
    for_each_child (entry, map)
        json_object_set_new(json, entry->key.folded, json_of_node_as_text(entry));
    return json;
}

static json_t *save_side(const LoadedScenario *loaded, const Node *node, int32_t side)
{
    const Scenario *scenario = &loaded->scenario;
    json_t *units = json_array();
    for (int32_t index = 0; index < scenario->listing_count; index++) {
        if (scenario->listings[index].side != side)
            continue;
        json_t *unit = json_of_map(loaded->unit_nodes->pdata[index]);
        json_object_set_new(unit, "name", json_string(scenario->listings[index].posting.identity.name));
        json_array_append_new(units, unit);
    }
    json_t *json = json_of_map(node);
    json_object_del(json, "army");
    json_object_del(json, "player");
    json_object_update_new(json, json_pack("{ssso}", "name", scenario->sides[side].name, "units", units));
    return json;
}

json_t *scenario_save(const LoadedScenario *loaded)
{
    const Scenario *scenario = &loaded->scenario;
    const Node *first = node_entry(loaded->root, "sides")->first;
    json_t *json = json_of_map(loaded->root);
    json_object_update_new(json, json_pack("{sssssisos[oo]}", "name", scenario->name, "rules",
                                           ruleset_name(scenario->ruleset), "turns", scenario->turns, "house_rules",
                                           house_rules_json(scenario), "sides", save_side(loaded, first, 0),
                                           save_side(loaded, first->next, 1)));
    return json;
}

/* Whole, since the umpire may give any of them to a unit later. */
json_t *libraries_save(const Scenario *scenario)
{
    json_t *libraries = json_object();
    for (int index = 0; index < MAX_RULEBOOKS && scenario->ruleset->rulebooks[index]; index++) {
        const Rulebook *rulebook = scenario->ruleset->rulebooks[index];
        const TraitBook *book = trait_book_of(rulebook, scenario->rules[index]);
        if (book && book->library)
            json_object_set_new(libraries, rulebook->name, json_of_key(book->language->traits_key, book->library));
    }
    return libraries;
}

const Ruleset *saved_ruleset(const json_t *scenario, GError **error)
{
    const char *name = text_at(scenario, "rules");
    const Ruleset *ruleset = ruleset_named(name);
    if (!*name)
        refuse_saved(error, "rules");
    else if (!ruleset)
        refuse_at(error, NOWHERE, _("This was saved under the rules '%s', which this build of Hetman does not have."),
                  name);
    return ruleset;
}

LoadedScenario *scenario_load(const json_t *json, const json_t *libraries, GError **error)
{
    static const char OLD_LIBRARIES[] = "data/saves/traits-0.2.0.yaml";
    if (!saved_ruleset(json, error))
        return NULL;
    g_auto(ScenarioSource) source = {.document = document_new()};
    g_autoptr(GBytes) old = json_is_object(libraries) ? NULL : builtin_read(OLD_LIBRARIES);
    source.root = json_to_node(source.document, json);
    source.libraries =
        old ? yaml_read(source.document, old, OLD_LIBRARIES, NULL) : json_to_node(source.document, libraries);
    return scenario_read(&source, error);
}
