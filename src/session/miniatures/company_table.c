/* The morale of one of a game's companies, in any ruleset that has them. */
#include "session/miniatures/case.h"

#include "engine/battle/score.h"
#include "render/answer_roster.h"
#include "systems/company/companies.h"

/* A name that both sides use is left to be found as a unit's. */
static UnitId find_company(const Battle *battle, const char *name)
{
    UnitId found = NO_UNIT;
    int32_t count = 0;
    for_each_unit (id, battle) {
        if (is_first_of_company(battle, id) && same_name(company_name(battle, id), name)) {
            found = id;
            count++;
        }
    }
    return count == 1 ? found : NO_UNIT;
}

static void fill(const Battle *battle, const Case *asked, json_t *facts)
{
    UnitId member = named_unit(asked, THE_UNIT);
    CommandTeams teams = teams_at_hand(battle, member);
    json_object_set_new(facts, "platoons", json_of_text(platoons_fact(battle, member)));
    json_add_record(facts, COMMAND_TEAM_KEYS, &teams);
}

static void apply_morale(Battle *battle, const Case *asked, const Answer *answer)
{
    if (has_outcome(answer, "breaks"))
        battle_push(battle, TABLE_STEP(battle, step_company_tested, named_unit(asked, THE_UNIT)));
}

/* Only a broken company decides a roster. */
static void close_undecided(Battle *battle)
{
    for (int32_t side = 0; side < SIDES; side++)
        battle->state->sides[side].score = side_score(battle, side);
    battle_finish(battle, NO_SIDE);
}

static const Matter MATTERS[] = {{"company.morale", .apply = apply_morale}, {0}};

const TableRules company_table = {"company", {"company"}, fill, MATTERS, close_undecided, find_company};
