/* Reads a question about a game's units: which it is, whom it names, and what the player states over what is known. */
#include "session/miniatures/asking.h"

#include "engine/wording/translate.h"
#include "formats/rulebook.h"
#include "referee/answer.h"
#include "session/game/words.h"

#include <string.h>

bool find_table_unit(const Game *game, const char *name, UnitId *id, GError **error)
{
    if (!g_utf8_validate(name, -1, NULL) || strlen(name) > MAX_LINE_BYTES)
        return refuse_at(error, NOWHERE, _("A name must be UTF-8 text of at most %d bytes."), MAX_LINE_BYTES);
    g_auto(Reader) reader = reader_new(game, NO_SIDE);
    g_autoptr(GArray) words = words_of(name);
    return find_name(&reader, span_of(words), AMONG_ALL, AT_UNIT, id) ||
           refuse_at(error, NOWHERE, "%s", reader.complaint);
}

static bool add_unit(const Game *game, const char *name, UnitList *list, GError **error)
{
    UnitId id = NO_UNIT;
    if (!find_table_unit(game, name, &id, error))
        return false;
    if (party_holds(list, id))
        return refuse_at(error, NOWHERE, _("%s is named twice."), game->battle.units[id].name);
    if (list->count == MAX_CONTACTS)
        return refuse_at(error, NOWHERE, _("A fact may name at most %d units."), MAX_CONTACTS);
    list->units[list->count++] = id;
    return true;
}

/* Names between commas, unless the whole is one unit's name. */
static bool read_units(const Game *game, const char *names, UnitList *list, GError **error)
{
    UnitId id = NO_UNIT;
    if (!*names || (find_table_unit(game, names, &id, NULL) && same_name(game->battle.units[id].name, names)))
        return add_unit(game, names, list, error);
    g_auto(GStrv) each = g_strsplit(names, ",", -1);
    for (char **name = each; *name; name++)
        if (!add_unit(game, *name, list, error))
            return false;
    return true;
}

static bool find_question(TableQuery *query, const char *name, GError **error)
{
    const Scenario *scenario = query->game->battle.scenario;
    const Question *question = question_named(name, error);
    if (!question)
        return false;
    if (!scenario_rules(scenario, question->rulebook))
        return refuse_at(error, NOWHERE, _("This game uses the %s rules, so it cannot ask %s."),
                         ruleset_name(scenario->ruleset), question->name);
    query->query.question = question;
    query->system = miniatures_for(question->rulebook);
    for (const GameQuestion *asked = query->system ? query->system->questions : NULL; asked && asked->question; asked++)
        if (asked->question == question)
            query->asked = asked;
    return query->asked || refuse_at(error, NOWHERE, _("In a game, 'hetman game cards' gives a unit's order."));
}

static bool name_party(TableQuery *query, int index, const char *names, GError **error)
{
    const Battle *battle = &query->game->battle;
    const Miniatures *system = query->system;
    UnitList *party = &query->staging.parties[index];
    UnitId found = system->find ? system->find(battle, names, same_name) : NO_UNIT;
    if (party->count > 0)
        return refuse_at(error, NOWHERE, _("'%s' is given twice."), system->parties[index]);
    if (found != NO_UNIT)
        *party = (UnitList){{found}, 1};
    else if (!read_units(query->game, names, party, error))
        return false;
    for_each_of_party (id, party)
        if (!system->find && !is_on_field(&battle->units[id]))
            return refuse_at(error, NOWHERE, _("%s is not on the table."), battle->units[id].name);
    return party->count == 1 || query->asked->several ||
           refuse_at(error, NOWHERE, _("%s takes one unit as '%s'."), query->query.question->name,
                     system->parties[index]);
}

/* A fact either names a party, or is added to those stated. */
static bool take_fact(TableQuery *query, const char *fact, Node *stated, GError **error)
{
    if (!g_utf8_validate(fact, -1, NULL) || strlen(fact) > MAX_LINE_BYTES)
        return refuse_at(error, NOWHERE, _("A fact must be UTF-8 text of at most %d bytes."), MAX_LINE_BYTES);
    const char *sign = strchr(fact, '=');
    g_autofree char *typed = g_strndup(fact, strcspn(fact, "="));
    g_autofree char *name = fold_name(typed);
    for (int index = THE_UNIT; sign && index <= THE_ENEMY; index++)
        if (g_strcmp0(query->system->parties[index], name) == 0 && key_named(query->query.question->facts, name))
            return name_party(query, index, sign + 1, error);
    return document_assign(query->document, stated, fact, error);
}

static bool has_parties(TableQuery *query, const Node *stated, GError **error)
{
    const GameQuestion *asked = query->asked;
    Staging *staging = &query->staging;
    bool lacks_enemy = asked->needs_enemy && staging->parties[THE_ENEMY].count == 0;
    bool may_be_stranger = !staging->thrown && staging->parties[THE_UNIT].count == 1;
    if (staging->parties[THE_UNIT].count == 0 || (lacks_enemy && !may_be_stranger))
        return refuse_at(error, NOWHERE, _("Name one of the game's units, with %s=NAME."),
                         query->system->parties[staging->parties[THE_UNIT].count > 0]);
    for (int index = THE_UNIT; index <= THE_ENEMY && query->system->parties[index]; index++) {
        staging->restated[index] = node_entry(stated, query->system->parties[index]) != NULL;
        if (staging->restated[index] && staging->parties[index].count > 1)
            return refuse_at(error, NOWHERE, _("'%s' names several units, so no fact can be stated of it."),
                             query->system->parties[index]);
    }
    query->is_staged = asked->stage && !lacks_enemy;
    query->has_own_facts = query->is_staged && asked->facts;
    return true;
}

static bool read_named_units(const TableQuery *query, NamedUnits *named, GError **error)
{
    const UnitList *parties = query->staging.parties;
    const Node *node = named->node;
    if (!node)
        return true;
    if (node->kind != NODE_SCALAR)
        return refuse_at(error, NOWHERE, _("Name one of the game's units, with %s=NAME."), node->key.text);
    bool flag = false;
    Fault fault;
    if (bind_value(node, &(Key){"flag", KEY_FLAG}, &flag, &fault)) {
        named->party = flag ? parties[THE_UNIT] : (UnitList){0};
        return true;
    }
    if (!read_units(query->game, node->value.text, &named->party, error))
        return false;
    for_each_of_party (id, &named->party)
        if (!party_holds(&parties[THE_UNIT], id) && !party_holds(&parties[THE_ENEMY], id))
            return refuse_at(error, NOWHERE, _("'%s' names %s, which is not among the units of this question."),
                             node->key.text, query->game->battle.units[id].name);
    return true;
}

/* Once they are bound: a set gets back what the game knew, and the names of units are looked up. */
static bool complete_facts(const TableQuery *query, const Key *keys, const char *known, char *facts, GError **error)
{
    for_each_key (key, keys) {
        if (key->type == KEY_SET)
            key_set_number(key, facts, key_number(key, facts) | key_number(key, known));
        if (key->type == KEY_GROUP &&
            !complete_facts(query, key->keys, known + key->offset, facts + key->offset, error))
            return false;
        if (key->type == KEY_NODE && query->has_own_facts &&
            !read_named_units(query, (NamedUnits *)(facts + key->offset), error))
            return false;
    }
    return true;
}

static bool fill_facts(TableQuery *query, const Node *stated, GError **error)
{
    const Scenario *scenario = query->game->battle.scenario;
    const Question *question = query->query.question;
    const Key *keys = query->has_own_facts ? query->asked->facts : question->facts;
    size_t size = MAX(query->asked->facts_size, question->facts_size);
    char *facts = query->staging.facts = query->answer.facts = g_malloc0(size);
    keys_initialise(keys, facts);
    if (question->consults)
        *(const void **)(facts + question->consulted_at) = scenario_rules(scenario, question->consults);
    if (query->asked->know)
        query->asked->know(&query->staging);
    g_autofree char *known = g_memdup2(facts, size);
    Objection objection = {0};
    if (query->has_own_facts ? !bind_record(stated, keys, facts, &objection.fault)
                             : !question_bind(question, stated, facts, &objection.fault))
        return refuse_objection(error, &objection);
    if (!complete_facts(query, keys, known, facts, error))
        return false;
    Note (*prepare)(const void *, void *) = query->has_own_facts ? query->asked->prepare : question->prepare;
    return !prepare || answer_allows(&query->answer, prepare(query->answer.rules, facts), &objection) ||
           refuse_objection(error, &objection);
}

bool table_query_read(TableQuery *query, const Game *game, const char *question, const char *const *facts, bool thrown,
                      GError **error)
{
    *query = (TableQuery){game, .before = battle_clone(&game->battle), .staging = {&query->before, .thrown = thrown},
                          .document = document_new()};
    if (!table_is_ready(game, error) || !find_question(query, question, error))
        return false;
    query->answer = (Answer){&query->query, .centimetres = game->loaded->centimetres,
                             .rules = scenario_rules(game->battle.scenario, query->query.question->rulebook)};
    Node *stated = document_node(query->document, NODE_MAP, NOWHERE);
    for (; facts && *facts; facts++)
        if (!take_fact(query, *facts, stated, error))
            return false;
    return has_parties(query, stated, error) && fill_facts(query, stated, error);
}

void table_query_clear(TableQuery *query)
{
    battle_clone_clear(&query->before);
    g_clear_pointer(&query->document, document_free);
    answer_clear(&query->answer);
}
