/* A question about a game's units, from the facts that the player states to its odds or its throw. */
#include "engine/wording/translate.h"
#include "formats/rulebook.h"
#include "session/game/dice.h"
#include "session/game/log.h"
#include "session/game/words.h"
#include "session/miniatures/asking.h"

#include <string.h>

/* Reading it: which it is, whom it names, and what the player states over what is known. */

bool find_table_unit(const Game *game, const char *name, UnitId *id, GError **error)
{
    if (!g_utf8_validate(name, -1, NULL) || strlen(name) > MAX_LINE_BYTES)
        return refuse_at(error, NOWHERE, _("A name must be UTF-8 text of at most %d bytes."), MAX_LINE_BYTES);
    g_auto(Reader) reader = reader_new(game, UMPIRE_SEAT);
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

/* Finds the question and its units, and fills in its facts. It must be cleared even if this fails. */
static bool table_query_read(TableQuery *query, const Game *game, const char *question, const char *const *facts,
                             bool thrown, GError **error)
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

static void table_query_clear(TableQuery *query)
{
    battle_clone_clear(&query->before);
    g_clear_pointer(&query->document, document_free);
    answer_clear(&query->answer);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TableQuery, table_query_clear)

/* Throwing it, with the player's faces or the game's own dice. */

static bool refuse_dice(const Game *game, const TableDice *dice, Note subject, GError **error)
{
    g_autofree char *text = note_text(game, subject);
    if (dice->bad_sides)
        return refuse_at(error, NOWHERE, _("A D%d cannot show %d. It was for: %s."), dice->bad_sides, dice->bad_face,
                         text);
    return refuse_at(error, NOWHERE, _("Too few dice. Roll %dD%d more and add them, for: %s."), dice->missing.count,
                     dice->missing.sides, text);
}

static bool used_all(const TableDice *dice, GError **error)
{
    return dice->used == dice->count ||
           refuse_at(error, NOWHERE, _("Too many dice: the rules use %d of the %d given."), dice->used, dice->count);
}

bool throw_awaited(Game *game, Hand *hand, bool may_wait, GError **error)
{
    const State *state = game->battle.state;
    TableDice *dice = &hand->dice;
    while (state->waiting == WAITING_FOR_ROLL) {
        int32_t first = dice->used;
        Roll roll;
        if (roll_by_ruling(game))
            continue;
        if (hand->roll || roll_from_table(&state->check, dice, &roll)) {
            if (!allowed(game, hand->roll ? input_secret_roll(game) : input_roll(game, &roll, DICE_TABLE), error))
                return false;
            continue;
        }
        if (dice->bad_sides || !may_wait || !game->own_dice)
            return refuse_dice(game, dice, account_of_check(state->roller, state->opponent, &state->check, NULL).note,
                               error);
        /* Faces that ran out midway are kept until the rest come. */
        if (first < dice->count)
            g_array_append_vals(game->faces, dice->faces + first, (guint)(dice->count - first));
        return true;
    }
    return used_all(dice, error);
}

static bool throw_steps(Game *game, TableQuery *query, Hand *hand, Throw *thrown, GError **error)
{
    Battle *battle = &game->battle;
    const Staging *staging = &query->staging;
    if (!allowed(game, table_query_stage(query, battle), error))
        return false;
    /* What is lent to a unit must be taken back before the game is saved. */
    bool lent = query->system->take_back && (staging->restated[THE_UNIT] || staging->restated[THE_ENEMY]);
    bool may_wait = staging->waits && !lent && (hand->dice.count == 0 || !query->asked->counts_faces);
    input_steps(game);
    if (!throw_awaited(game, hand, may_wait, error))
        return false;
    if (battle->state->waiting != WAITING_FOR_ROLL)
        thrown->outcome = table_query_outcome(query, battle, &thrown->measures);
    if (lent)
        query->system->take_back(battle, staging);
    return true;
}

/* A throw of a question that changes nothing, whose dice go only into the log. */
typedef struct LoggedThrow {
    Game *game;
    const Staging *staging;
    Hand *hand;
} LoggedThrow;

static Note about_named_units(const Staging *staging, Note note)
{
    note.unit = note.unit == NO_UNIT ? NO_UNIT : named_unit(staging, note.unit);
    note.other = note.other == NO_UNIT ? NO_UNIT : named_unit(staging, note.other);
    return note;
}

static bool roll_from_hand(void *context, const Check *check, Roll *roll)
{
    const LoggedThrow *throw = context;
    Game *game = throw->game;
    game->source = throw->hand->roll ? DICE_SECRET : DICE_TABLE;
    if (!throw->hand->roll)
        return roll_from_table(check, &throw->hand->dice, roll);
    roll_by_secret(game->secret, (int32_t)game->battle.state->rolls + 1, check, roll);
    return true;
}

static void log_account(void *context, const Account *account)
{
    const LoggedThrow *throw = context;
    const Battle *battle = &throw->game->battle;
    bool rolled = account->roll && check_needs_dice(account->check);
    battle_emit(
        battle,
        (Account){about_named_units(throw->staging, account->note), account->check, rolled ? account->roll : NULL},
        BOTH_SIDES);
    battle->state->rolls += rolled;
}

static bool throw_into_log(Game *game, const TableQuery *query, Hand *hand, Throw *thrown, GError **error)
{
    LoggedThrow throw = {game, &query->staging, hand};
    Asking asking = {query->query.question, query->answer.rules, query->answer.facts, log_account, &throw};
    game->latest.sealed = true;
    if (!ask_with_roller(&asking, roll_from_hand, &throw, thrown))
        return refuse_dice(game, &hand->dice, about_named_units(&query->staging, thrown->stopped_at), error);
    return used_all(&hand->dice, error);
}

static void log_outcome(Game *game, const TableQuery *query, const char *outcome)
{
    json_t *entry = log_add(game, BOTH_SIDES, "question_settled");
    const GroupFact *group = query->query.question->group;
    UnitId unit = named_unit(&query->staging, THE_UNIT);
    in_each_language (own) {
        g_autofree char *words = name_in_words(translate_outcome(outcome));
        g_autofree char *question = name_in_words(strchr(query->query.question->name, '.') + 1);
        /* TRANSLATORS: a question's name, such as "panic"; a unit; and the outcome. */
        log_word(entry, _("The result of %s for %s: %s."), question,
                 group ? group->name_of(&game->battle, unit) : game->battle.units[unit].name, words);
    }
}

static bool settle(Game *game, TableQuery *query, Hand *hand, TableReply *reply, GError **error)
{
    Throw thrown = {UNSETTLED};
    if (reply->json && !table_query_odds(query, reply, error))
        return false;
    if (query->is_staged ? !throw_steps(game, query, hand, &thrown, error)
                         : !throw_into_log(game, query, hand, &thrown, error))
        return false;
    if (thrown.outcome == UNSETTLED)
        return true;
    const char *outcome = query->query.question->outcomes[thrown.outcome];
    log_outcome(game, query, outcome);
    if (reply->json)
        json_object_set_new(reply->json, "result", json_string(outcome));
    return true;
}

void table_reply_clear(TableReply *reply)
{
    json_decref(reply->json);
    g_free(reply->text);
}

bool table_odds(const Game *game, const char *question, const char *const *facts, TableReply *reply, GError **error)
{
    g_auto(TableQuery) query = {0};
    return table_query_read(&query, game, question, facts, false, error) && table_query_odds(&query, reply, error);
}

bool table_ask(Game *game, const char *question, const char *const *facts, Hand *hand, TableReply *reply,
               GError **error)
{
    reply->changed = hand != NULL;
    if (!hand)
        return game_refresh(game, error) && table_odds(game, question, facts, reply, error);
    if (!game_begin(game, UMPIRE_SEAT, error))
        return false;
    g_auto(TableQuery) query = {0};
    bool read = table_query_read(&query, game, question, facts, true, error);
    return game_end(game, read && settle(game, &query, hand, reply, error), error);
}
