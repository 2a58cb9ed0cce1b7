/* Reading a case: its units, and the facts that the player states. */
#include "session/miniatures/case.h"

#include "engine/wording/translate.h"
#include "render/answer_source.h"
#include "session/game/log.h"
#include "session/game/words.h"

#include <string.h>

#define ENTRY(name) extern const TableRules name##_table;
#include "tables.def"
#undef ENTRY

static const TableRules *const ALL[] = {
#define ENTRY(name) &name##_table,
#include "tables.def"
#undef ENTRY
};

const TableRules *table_rules_named(const char *name)
{
    for (int index = 0; index < COUNT_OF(ALL); index++)
        if (g_str_equal(ALL[index]->name, name))
            return ALL[index];
    return NULL;
}

bool find_table_unit(const Game *game, const char *name, UnitId *id, GError **error)
{
    if (!g_utf8_validate(name, -1, NULL) || strlen(name) > MAX_LINE_BYTES)
        return refuse_at(error, NOWHERE, _("A name must be UTF-8 text of at most %d bytes."), MAX_LINE_BYTES);
    g_auto(Reader) reader = reader_new(game, NO_SIDE);
    g_autoptr(GArray) words = words_of(name);
    return find_name(&reader, span_of(words), AMONG_ALL, AT_UNIT, id) ||
           refuse_at(error, NOWHERE, "%s", reader.complaint);
}

static bool add_to_party(const Game *game, UnitId id, UnitList *party, GError **error)
{
    const Unit *units = game->battle.units;
    if (party_holds(party, id))
        return refuse_at(error, NOWHERE, _("%s is named twice."), units[id].name);
    if (party->count == MAX_CONTACTS)
        return refuse_at(error, NOWHERE, _("A fact may name at most %d units."), MAX_CONTACTS);
    party->units[party->count++] = id;
    return true;
}

bool read_party(const Game *game, const char *names, UnitList *party, GError **error)
{
    UnitId id = NO_UNIT;
    if (!*names || (find_table_unit(game, names, &id, NULL) && same_name(game->battle.units[id].name, names)))
        return find_table_unit(game, names, &id, error) && add_to_party(game, id, party, error);
    g_auto(GStrv) each = g_strsplit(names, ",", -1);
    for (char **name = each; *name; name++)
        if (!find_table_unit(game, *name, &id, error) || !add_to_party(game, id, party, error))
            return false;
    return true;
}

static char *name_in(const char *assignment)
{
    g_autofree char *name = g_strndup(assignment, strcspn(assignment, "="));
    return fold_name(name);
}

const char *stated_value(const Case *asked, const char *name)
{
    for (guint index = 0; index < asked->stated->len; index++) {
        const char *assignment = asked->stated->pdata[index];
        g_autofree char *stated = name_in(assignment);
        if (g_str_equal(stated, name))
            return strchr(assignment, '=') ? strchr(assignment, '=') + 1 : "";
    }
    return NULL;
}

/* A list that the game knows, such as a unit's threats, is added to. Any other fact is replaced. */
Node *stated_over(const Case *asked, const json_t *known, GError **error)
{
    Node *facts = json_to_node(asked->document, known);
    Node *stated = document_node(asked->document, NODE_MAP, NOWHERE);
    for (guint index = 0; index < asked->stated->len; index++) {
        g_autoptr(GString) assignment = g_string_new(asked->stated->pdata[index]);
        g_autofree char *name = name_in(assignment->str);
        for_each_json (item, strchr(assignment->str, '=') ? json_object_get(known, name) : NULL)
            g_string_append_printf(assignment, ",%s", json_string_value(item));
        if (!document_assign(asked->document, stated, assignment->str, error))
            return NULL;
    }
    overlay_facts(asked->document, facts, stated);
    return facts;
}

bool read_stated(const Case *asked, const Key *keys, void *record, GError **error)
{
    g_autoptr(Json) nothing = json_object();
    const Node *facts = stated_over(asked, nothing, error);
    return facts && read_record(facts, keys, record, error);
}

bool read_some(const Case *asked, const char *name, UnitList *some, GError **error)
{
    const char *names = stated_value(asked, name);
    if (!names || g_str_equal(names, "false"))
        return true;
    if (!*names || g_str_equal(names, "true"))
        *some = asked->parties[THE_UNIT];
    else if (!read_party(asked->game, names, some, error))
        return false;
    for_each_of_party (id, some)
        if (!party_holds(&asked->parties[THE_UNIT], id) && !party_holds(&asked->parties[THE_ENEMY], id))
            return refuse_at(error, NOWHERE, _("'%s' names %s, which is not among the units of this question."), name,
                             asked->game->battle.units[id].name);
    return true;
}

static bool can_fight(const Battle *battle, UnitId id, int32_t side, GError **error)
{
    const Unit *unit = &battle->units[id];
    if (unit->side != side)
        return refuse_at(error, NOWHERE,
                         _("%s is on the wrong side: 'unit' names one side's, and 'enemy' the other's."), unit->name);
    if (unit->host != NO_UNIT)
        return refuse_at(error, NOWHERE, _("%s fights with %s. Name that unit."), unit->name,
                         battle->units[unit->host].name);
    return unit->status == STATUS_STEADY ||
           refuse_at(error, NOWHERE, _("%s is fleeing, and cannot fight."), unit->name);
}

bool make_affray(Battle *battle, const Case *asked, uint32_t attacker_marks, uint32_t defender_marks, GError **error)
{
    Affray affray = {asked->parties[THE_UNIT], asked->parties[THE_ENEMY], .attacker_marks = attacker_marks,
                     .defender_marks = defender_marks};
    int32_t side = battle->units[named_unit(asked, THE_UNIT)].side;
    for (int party = THE_UNIT; party <= THE_ENEMY; party++)
        for_each_of_party (id, &asked->parties[party])
            if (!can_fight(battle, id, party == THE_UNIT ? side : !side, error))
                return false;
    return read_some(asked, "flank", &affray.at_flank, error) && read_some(asked, "rear", &affray.at_rear, error) &&
           allowed(asked->game, join_affray(battle, &affray), error);
}

bool has_outcome(const Answer *answer, const char *outcome)
{
    return g_str_equal(answer->query->question->outcomes[answer->thrown.outcome], outcome);
}

int32_t thrown_measure(const Answer *answer, const char *name)
{
    const Values *measures = &answer->thrown.measures;
    for (int32_t index = 0; index < measures->count; index++)
        if (g_str_equal(measures->items[index].name, name))
            return (int32_t)measures->items[index].value;
    return 0;
}
