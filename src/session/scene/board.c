/* What the browser's panels and its boards with no map need. web/src/api/board.ts gives the shape. */
#include "session/scene/scene.h"

#include "session/game/piece_id.h"
#include "session/miniatures/table.h"

static json_t *units_json(View view, const BoardRuleset *board)
{
    json_t *units = json_object();
    for_each_unit (id, view.battle)
        if (view_knows(view, id))
            json_object_set_new(units, piece_id(view.battle, id).text, description_json(&board->unit, view.battle, id));
    return units;
}

/* NULL if the seat knows none of its units. */
static json_t *group_json(View view, const BoardRuleset *board, UnitId first)
{
    const Battle *battle = view.battle;
    g_autoptr(Json) members = json_array();
    for_each_unit (id, battle) {
        if (board->group_of(battle, id) != first || !view_knows(view, id))
            continue;
        json_t *member = description_json(&board->unit, battle, id);
        json_object_set_new(member, "id", id_json(battle, id));
        json_array_append_new(members, member);
    }
    if (json_array_size(members) == 0)
        return NULL;
    json_t *group = description_json(&board->group, battle, first);
    json_object_set(group, "members", members);
    return group;
}

static json_t *groups_json(View view, const BoardRuleset *board)
{
    json_t *groups = json_array();
    for_each_unit (id, view.battle)
        if (board->group_of(view.battle, id) == id)
            json_array_append_new(groups, group_json(view, board, id));
    return groups;
}

json_t *board_json(const Game *game, int32_t seat)
{
    View view = {&game->battle, seat};
    const Ruleset *ruleset = game->battle.ruleset;
    json_t *board =
        json_pack("{sosb}", "tests", json_of_names(ruleset->test_names), "hits", ruleset->take_hits != NULL);
    const BoardRuleset *own = ruleset->board;
    if (own)
        json_object_set_new(board, own->name, own->group_of ? groups_json(view, own) : units_json(view, own));
    if (at_table(game))
        table_amend_board(game, board);
    return board;
}
