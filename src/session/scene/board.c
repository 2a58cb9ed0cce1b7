/* What the browser's panels and its boards with no map need. web/src/api/board.ts gives the shape. */
#include "session/scene/scene.h"

#include "session/game/piece_id.h"
#include "session/miniatures/case.h"
#include "systems/company/companies.h"
#include "systems/company/roster.h"
#include "systems/pool/play/play.h"

static json_t *detachments_json(View view)
{
    json_t *detachments = json_object();
    for_each_unit (id, view.battle) {
        if (!view_knows(view, id))
            continue;
        const Detachment *detachment = detachment_of(view.battle, id);
        json_object_set_new(detachments, piece_id(view.battle, id).text,
                            json_pack("{sisisisssb}", "most_wear", MAX_WEAR, "heroes", detachment_heroes(detachment),
                                      "value", detachment->value, "category", detachment->category, "acted",
                                      view.battle->units[id].activity.moved));
    }
    return detachments;
}

/* NULL if the seat knows none of its units. */
static json_t *company_json(View view, UnitId first)
{
    const Battle *battle = view.battle;
    g_autoptr(Json) members = json_array();
    for_each_unit (id, battle)
        if (same_company(battle, id, first) && view_knows(view, id))
            json_array_append_new(members, json_pack("{ssss}", "id", piece_id(battle, id).text, "status",
                                                     PLATOON_STATUS_NAMES[platoon_status(battle, id)]));
    if (json_array_size(members) == 0)
        return NULL;
    CompanyCount count = count_company(battle, first);
    return json_pack("{sssisOsisisbsi}", "name", company_name(battle, first), "side", battle->units[first].side,
                     "members", members, "destroyed", count.destroyed, "fighting", count.fighting, "test_due",
                     company_test_is_due(&count), "losses_to_test", losses_until_test(&count));
}

static json_t *companies_json(View view)
{
    json_t *companies = json_array();
    for_each_unit (id, view.battle)
        if (is_first_of_company(view.battle, id))
            json_array_append_new(companies, company_json(view, id));
    return companies;
}

/* The names of the facts that the game fills in, found by having it do so. It leaves a list to be added to. */
static json_t *known_facts(const Game *game, const TableRules *rules)
{
    Battle quiet = battle_attach(game->battle.scenario, game->battle.state);
    g_autoptr(Json) facts = json_object();
    rules->fill(&quiet, &(Case){game, .parties = {{{0}, 1}}}, facts);
    json_object_update_missing(facts, json_object_get(facts, rules->parties[THE_UNIT]));
    json_t *names = json_array();
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (facts, name, value)
        if (!json_is_array(value))
            json_array_append_new(names, json_string(name));
    return names;
}

static json_t *matters_json(const TableRules *rules)
{
    json_t *matters = json_array();
    for (const Matter *matter = rules->matters; matter->question; matter++)
        json_array_append_new(matters, json_pack("{sssbsbso*}", "name", matter->question, "several", matter->several,
                                                 "always_staged", !matter->apply, "staged",
                                                 matter->staged_facts ? matter->staged_facts() : NULL));
    return matters;
}

json_t *board_json(const Game *game, int32_t seat)
{
    View view = {&game->battle, seat};
    const Ruleset *ruleset = game->battle.ruleset;
    json_t *board =
        json_pack("{sosb}", "tests", json_of_names(ruleset->test_names), "hits", ruleset->take_hits != NULL);
    if (ruleset == &pool_ruleset)
        json_object_set_new(board, "detachments", detachments_json(view));
    if (ruleset == &company_ruleset)
        json_object_set_new(board, "companies", companies_json(view));
    if (at_table(game)) {
        const TableRules *rules = table_rules_of(&game->battle);
        json_object_set_new(board, "matters", matters_json(rules));
        json_object_set_new(board, "known_facts", known_facts(game, rules));
    }
    return board;
}
