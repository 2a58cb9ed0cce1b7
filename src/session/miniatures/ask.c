/* A question about a game's units: its facts are filled in, and what the dice decide is applied. */
#include "session/miniatures/case.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "formats/traits.h"
#include "render/answer_source.h"
#include "session/game/log.h"
#include "session/game/words.h"

#include <string.h>

typedef struct Plea {
    Case asked;
    const TableRules *rules;
    const Question *question; /* NULL for a matter that only the battle's steps settle */
    Matter matter;
} Plea;

static void plea_clear(Plea *plea)
{
    g_clear_pointer(&plea->asked.stated, g_ptr_array_unref);
    g_clear_pointer(&plea->asked.document, document_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plea, plea_clear)

void showing_clear(Showing *showing)
{
    json_decref(showing->json);
    g_free(showing->text);
}

static bool find_matter(Plea *plea, const char *name, GError **error)
{
    const Scenario *scenario = plea->asked.game->battle.scenario;
    const char *own = ruleset_name(scenario->ruleset);
    plea->question = question_named(name, NULL);
    if (plea->question && !scenario_rules(scenario, plea->question->rulebook))
        return refuse_at(error, NOWHERE, _("This game uses the %s rules, so it cannot ask %s."), own,
                         plea->question->name);
    plea->rules = table_rules_named(plea->question ? plea->question->rulebook->name : own);
    if (!plea->rules)
        return refuse_at(error, NOWHERE, _("In a game, 'hetman game cards' gives a unit's order."));
    for (const Matter *matter = plea->rules->matters; matter->question; matter++)
        if (g_ascii_strcasecmp(matter->question, name) == 0)
            plea->matter = *matter;
    plea->asked.question = plea->question ? plea->question->name : plea->matter.question;
    return plea->asked.question || question_named(name, error);
}

static bool name_party(Plea *plea, int index, const char *names, GError **error)
{
    const Battle *battle = &plea->asked.game->battle;
    UnitList *party = &plea->asked.parties[index];
    UnitId found = plea->rules->find ? plea->rules->find(battle, names) : NO_UNIT;
    if (party->count > 0)
        return refuse_at(error, NOWHERE, _("'%s' is given twice."), plea->rules->parties[index]);
    if (found != NO_UNIT)
        *party = (UnitList){{found}, 1};
    else if (!read_party(plea->asked.game, names, party, error))
        return false;
    for_each_of_party (id, party)
        if (!plea->rules->find && !is_on_field(&battle->units[id]))
            return refuse_at(error, NOWHERE, _("%s is not on the table."), battle->units[id].name);
    return party->count == 1 || plea->matter.several ||
           refuse_at(error, NOWHERE, _("%s takes one unit as '%s'."), plea->asked.question,
                     plea->rules->parties[index]);
}

static bool take_fact(Plea *plea, const char *fact, GError **error)
{
    if (!g_utf8_validate(fact, -1, NULL) || strlen(fact) > MAX_LINE_BYTES)
        return refuse_at(error, NOWHERE, _("A fact must be UTF-8 text of at most %d bytes."), MAX_LINE_BYTES);
    const char *sign = strchr(fact, '=');
    g_autofree char *typed = g_strndup(fact, strcspn(fact, "="));
    g_autofree char *name = fold_name(typed);
    for (int index = THE_UNIT; sign && index <= THE_ENEMY; index++)
        if (g_strcmp0(plea->rules->parties[index], name) == 0 &&
            (!plea->question || key_named(plea->question->facts, name)))
            return name_party(plea, index, sign + 1, error);
    g_ptr_array_add(plea->asked.stated, (char *)fact);
    return true;
}

static bool is_staged(const Plea *plea, bool thrown)
{
    return plea->matter.stage && (!plea->matter.is_staged || plea->matter.is_staged(&plea->asked, thrown));
}

static bool read_plea(Plea *plea, const char *question, const char *const *facts, bool thrown, GError **error)
{
    if (!find_matter(plea, question, error))
        return false;
    for (; facts && *facts; facts++)
        if (!take_fact(plea, *facts, error))
            return false;
    const Case *asked = &plea->asked;
    bool needs_enemy = is_staged(plea, thrown) || (thrown && plea->matter.names_enemy);
    for (int index = THE_UNIT; index <= (needs_enemy ? THE_ENEMY : THE_UNIT); index++)
        if (asked->parties[index].count == 0)
            return refuse_at(error, NOWHERE, _("Name one of the game's units, with %s=NAME."),
                             plea->rules->parties[index]);
    return true;
}

static Answer *put_question(const Battle *battle, const Plea *plea, Query *query, bool itemised, GError **error)
{
    const Rulebook *rulebook = plea->question->rulebook;
    g_autoptr(Json) known = json_object();
    g_autoptr(Json) rules = json_object();
    Battle quiet = battle_attach(battle->scenario, battle->state);
    plea->rules->fill(&quiet, &plea->asked, known);
    const char *name = NULL;
    json_t *value = NULL;
    void *next = NULL;
    json_object_foreach_safe (known, next, name, value)
        if (!key_named(plea->question->facts, name))
            json_object_del(known, name);
    const void *settings = scenario_rules(battle->scenario, rulebook);
    const TraitBook *book = trait_book_of(rulebook, settings);
    json_add_record(rules, rulebook->keys, settings);
    *query = (Query){plea->question, stated_over(&plea->asked, known, error), json_to_node(plea->asked.document, rules),
                     .library = book ? book->library : NULL};
    return query->facts ? answer_query(query, itemised, error) : NULL;
}

static json_t *odds_json(const Answer *answer)
{
    g_autofree char *text = answer_json(answer);
    return json_loads(text, 0, NULL);
}

static bool prepare(Battle *battle, const Plea *plea, bool staged, GError **error)
{
    if (is_tabletop(battle->ruleset))
        set_units_apart(battle);
    battle_interrupt(battle);
    if (staged)
        return plea->matter.stage(battle, &plea->asked, error);
    return !plea->matter.precede || plea->matter.precede(battle, &plea->asked, error);
}

static bool show_odds(const Game *game, const Plea *plea, Showing *showing, GError **error)
{
    g_auto(Battle) copy = battle_clone(&game->battle);
    bool staged = is_staged(plea, false);
    if (!prepare(&copy, plea, staged, error))
        return false;
    if (staged) {
        show_trials(&copy, &plea->asked, showing);
        return true;
    }
    Query query;
    g_autoptr(Answer) answer = put_question(&copy, plea, &query, showing->json != NULL, error);
    if (answer && showing->json) {
        json_object_update_new(showing->json, odds_json(answer));
        json_object_set_new(showing->json, "first_roll", first_roll_json(answer));
    } else if (answer) {
        showing->text = answer_text(answer);
    }
    return answer != NULL;
}

static bool settle_question(Game *game, const Plea *plea, Hand *hand, Showing *showing, GError **error)
{
    Query query;
    g_autoptr(Answer) answer = put_question(&game->battle, plea, &query, true, error);
    bool piecemeal = !hand->roll && hand->dice.count == 0 && plea->matter.hand_over;
    if (answer && piecemeal && plea->matter.hand_over(&game->battle, &plea->asked, answer))
        return true;
    if (!answer || !throw_question(game, &plea->asked, answer, hand, error))
        return false;
    const char *outcome = plea->question->outcomes[answer->thrown.outcome];
    json_t *entry = log_add(game, BOTH_SIDES, "question_settled");
    in_each_language (own) {
        g_autofree char *words = name_in_words(translate_outcome(outcome));
        g_autofree char *matter = name_in_words(strchr(plea->question->name, '.') + 1);
        /* TRANSLATORS: a question's name, such as "panic"; a unit; and the outcome. */
        log_word(entry, _("The result of %s for %s: %s."), matter,
                 game->battle.units[named_unit(&plea->asked, THE_UNIT)].name, words);
    }
    if (showing->json) {
        json_object_update_new(showing->json, odds_json(answer));
        json_object_set_new(showing->json, "result", json_string(outcome));
    }
    if (plea->matter.apply)
        plea->matter.apply(&game->battle, &plea->asked, answer);
    return true;
}

static bool settle(Game *game, const Plea *plea, Hand *hand, Showing *showing, GError **error)
{
    bool staged = is_staged(plea, true);
    if (!prepare(&game->battle, plea, staged, error) || (!staged && !settle_question(game, plea, hand, showing, error)))
        return false;
    input_steps(game);
    return throw_awaited(game, hand, error);
}

static bool hear_plea(Plea *plea, const Game *game, const char *question, const char *const *facts, bool thrown,
                      Showing *showing, GError **error)
{
    *plea = (Plea){{game, .stated = g_ptr_array_new(), .document = document_new()}};
    if (!table_is_ready(game, error) || !read_plea(plea, question, facts, thrown, error))
        return false;
    if (showing->json)
        json_object_set_new(showing->json, "question", json_string(plea->asked.question));
    return true;
}

bool table_odds(const Game *game, const char *question, const char *const *facts, Showing *showing, GError **error)
{
    g_auto(Plea) plea = {0};
    return hear_plea(&plea, game, question, facts, false, showing, error) && show_odds(game, &plea, showing, error);
}

bool table_ask(Game *game, const char *question, const char *const *facts, Hand *hand, Showing *showing, GError **error)
{
    showing->changed = hand != NULL;
    if (!hand)
        return game_refresh(game, error) && table_odds(game, question, facts, showing, error);
    if (!game_begin(game, NO_SIDE, error))
        return false;
    g_auto(Plea) plea = {0};
    bool heard = hear_plea(&plea, game, question, facts, true, showing, error);
    return game_end(game, heard && settle(game, &plea, hand, showing, error), error);
}
