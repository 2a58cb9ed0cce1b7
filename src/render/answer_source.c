#include "render/answer_source.h"

#include "engine/battle/ruleset.h"
#include "engine/wording/translate.h"
#include "formats/rulebook.h"
#include "formats/scenario.h"
#include "formats/traits.h"

bool is_unit_fact(const Question *question, const char *folded_name)
{
    const Key *key = key_named(question->facts, folded_name);
    return key && key->type == KEY_RECORD && key_named(key->keys, "name");
}

void overlay_facts(Document *document, Node *map, const Node *changes)
{
    for_each_child (change, changes) {
        Node *old = (Node *)node_entry(map, change->key.folded);
        if (g_str_equal(change->key.folded, LISTED_AS))
            continue;
        if (!old || node_repeats_key(changes, change))
            document_append_copy(document, map, change);
        else if (old->kind == NODE_MAP && change->kind == NODE_MAP)
            overlay_facts(document, old, change);
        else
            document_put(document, map, change->key.text, document_copy(document, change));
    }
}

/* A unit that is said to have fewer models than it is listed with has lost the rest. */
static void keep_muster(Document *document, Node *unit, const Node *listed)
{
    const Spelling *before = node_scalar(listed, "models");
    const Spelling *now = node_scalar(unit, "models");
    if (before && now && !node_entry(unit, "mustered") &&
        g_ascii_strtod(now->text, NULL) < g_ascii_strtod(before->text, NULL))
        document_put(document, unit, "mustered", document_scalar(document, before->text, before->place));
}

/* The listed unit, with whatever its side states for all its units, such as a rite. Its keys that matter only
 * in a battle are left out. */
static Node *listed_facts(Document *document, const SourceUnit *listing, const Question *question, const Key *keys)
{
    const Ruleset *ruleset = ruleset_named(question->rulebook->name);
    Node *unit = document_node(document, NODE_MAP, listing->unit->value.place);
    for_each_child (entry, listing->unit)
        if (key_named(keys, entry->key.folded) || !ruleset || !key_named(ruleset->unit_keys, entry->key.folded))
            document_append_copy(document, unit, entry);
    for_each_child (entry, listing->side) {
        const char *name = entry->key.folded;
        if (entry->kind == NODE_SCALAR && key_named(keys, name) && !key_named(POSTING_KEYS, name) &&
            !node_entry(unit, name))
            document_append_copy(document, unit, entry);
    }
    return unit;
}

static bool suits_question(const Source *source, const Question *question, GError **error)
{
    const Spelling *rules = node_scalar(source->root, "rules");
    return !rules || g_str_equal(rules->folded, question->rulebook->name) ||
           refuse_at(error, rules->place, _("These units are for the %s rules, so %s cannot use them."), rules->text,
                     question->name);
}

static bool fill_unit(const Source *source, Document *document, const Question *question, Node *facts, const Node *fact,
                      GError **error)
{
    const Spelling *name = fact->kind == NODE_SCALAR ? &fact->value : node_scalar(fact, LISTED_AS);
    if (!name)
        return true;
    if (!source)
        return refuse_at(error, name->place,
                         _("'%s=%s' names a unit, which needs --from FILE. Or describe it, with %s.KEY=VALUE."),
                         fact->key.text, name->text, fact->key.text);
    const SourceUnit *listing = suits_question(source, question, error) ? source_find(source, name, error) : NULL;
    if (!listing)
        return false;
    Node *unit = listed_facts(document, listing, question, key_named(question->facts, fact->key.folded)->keys);
    overlay_facts(document, unit, fact);
    keep_muster(document, unit, listing->unit);
    document_put(document, facts, fact->key.text, unit);
    return true;
}

/* By its name, or as "Side/Group". Returns its first unit, or NO_UNIT. */
static UnitId find_group(const GroupFact *group, const Battle *battle, const Spelling *name, GError **error)
{
    Nearest nearest = nearest_to(name->text);
    UnitId found = NO_UNIT;
    for_each_unit (id, battle) {
        int32_t side = battle->units[id].side;
        const char *own = group->name_of(battle, id);
        g_autofree char *full = g_strjoin("/", battle->scenario->sides[side].name, own, NULL);
        nearest_offer(&nearest, own);
        if (!same_name(own, name->text) && !same_name(full, name->text))
            continue;
        if (found != NO_UNIT && side != battle->units[found].side) {
            refuse_at(error, name->place, translate(group->ambiguous), own, full);
            return NO_UNIT;
        }
        found = found == NO_UNIT ? id : found;
    }
    if (found == NO_UNIT)
        refuse_unknown(error, name->place, translate(group->unknown), &nearest);
    return found;
}

static bool fill_from_group(const Source *source, Document *document, Query *query, GError **error)
{
    const Question *question = query->question;
    const GroupFact *group = question->group;
    const Node *name = node_entry(query->facts, group->name);
    if (!name && (!source || node_entry(query->facts, group->unless)))
        return true;
    if (!source || !name || name->kind != NODE_SCALAR)
        return refuse_at(error, NOWHERE, "%s", translate(source ? group->needs_name : group->needs_file));
    g_auto(ScenarioSource) file = {0};
    g_autoptr(LoadedScenario) loaded =
        scenario_source_open(&file, source->path, error) ? scenario_read(&file, error) : NULL;
    if (!loaded)
        return false;
    if (loaded->scenario.ruleset->rulebooks[0] != question->rulebook)
        return refuse_at(error, NOWHERE, translate(group->wrong_rules), source->path);
    UnitId member = find_group(group, &loaded->opening, &name->value, error);
    if (member == NO_UNIT)
        return false;
    void *known = document_alloc(document, question->facts_size);
    keys_initialise(question->facts, known);
    group->fill(&loaded->opening, member, known);
    query->known = known;
    return true;
}

static bool belongs_elsewhere(const Rulebook *own, const char *name)
{
    bool known = false;
    for (int index = 0; rulebook_at(index); index++)
        known = known || key_named(rulebook_at(index)->keys, name);
    return known && !key_named(own->keys, name);
}

/* X1. They join the house rules, once it is known that no name is defined in two ways. */
static bool add_army_traits(const Source *source, Document *document, const Query *query, Node *rules, GError **error)
{
    const Rulebook *rulebook = query->question->rulebook;
    g_autofree void *settings = rulebook_defaults(rulebook);
    TraitBook *book = trait_book_of(rulebook, settings);
    if (!book || source->traits->len == 0)
        return true;
    if (!read_record(rules, rulebook->keys, settings, error))
        return false;
    g_autoptr(GPtrArray) crowded_out = g_ptr_array_new();
    Node *added = army_traits_read(book, document, source->traits, crowded_out, error);
    if (!added)
        return false;
    for (guint index = 0; index < crowded_out->len; index++)
        for_each_child (fact, query->facts)
            withdraw_trait(document, fact, crowded_out->pdata[index]);
    Node *addition = document_node(document, NODE_MAP, NOWHERE);
    document_put(document, addition, "traits", added);
    overlay_facts(document, rules, addition);
    return true;
}

/* A house rule that no rulebook has is kept, so that reading it reports the slip. */
static bool merge_rules(const Source *source, Document *document, Query *query, GError **error)
{
    const Rulebook *rulebook = query->question->rulebook;
    const Node *house_rules = node_entry(source->root, "house_rules");
    if (house_rules && house_rules->kind != NODE_MAP && house_rules->kind != NODE_EMPTY)
        return refuse_fault(error, &(Fault){.kind = FAULT_NOT_A_MAP, .node = house_rules});
    Node *rules = document_node(document, NODE_MAP, NOWHERE);
    for (const Node *rule = house_rules ? house_rules->first : NULL; rule; rule = rule->next)
        if (!belongs_elsewhere(rulebook, rule->key.folded))
            document_append_copy(document, rules, rule);
    if (!add_army_traits(source, document, query, rules, error))
        return false;
    if (query->rules)
        overlay_facts(document, rules, query->rules);
    query->rules = rules;
    return true;
}

bool source_apply(const Source *source, Document *document, Query *query, GError **error)
{
    Node *facts = document_copy(document, query->facts);
    for_each_child (fact, query->facts)
        if (is_unit_fact(query->question, fact->key.folded) &&
            !fill_unit(source, document, query->question, facts, fact, error))
            return false;
    query->facts = facts;
    if (query->question->group && !fill_from_group(source, document, query, error))
        return false;
    return !source || merge_rules(source, document, query, error);
}
