/* What a game with miniatures shows in place of a map and options. */
#include "session/miniatures/case.h"

#include "engine/wording/translate.h"
#include "session/game/log.h"

char *table_waiting_text(const Game *game)
{
    const State *state = game->battle.state;
    if (state->prompt.kind == PROMPT_MOVES)
        return g_strdup_printf(_("It is for %s to play."), side_name(game, state->prompt.side));
    return g_strdup(state->prompt.kind == PROMPT_SHOOTING ? _("Both sides shoot and fight.")
                                                          : _("Units with cause test their composure."));
}

json_t *table_states(const Game *game, UnitId id)
{
    const Battle *battle = &game->battle;
    json_t *states = json_array();
    if (!at_table(game) || !is_on_field(&battle->units[id]))
        return states;
    NoteId condition = condition_of(battle, id).note;
    if (condition != NO_NOTE)
        json_array_append_new(states, json_of_text(note_text(game, NOTE(condition, id, NO_UNIT))));
    if (table_rules_of(battle)->describe)
        table_rules_of(battle)->describe(battle, id, states);
    return states;
}

void table_amend_sides(const Game *game, json_t *sides)
{
    static const char *const PLACE[] = {"at", "facing", "width", "depth"};
    const Battle *battle = &game->battle;
    size_t listed[SIDES] = {0};
    for_each_unit (id, battle) {
        const Unit *unit = &battle->units[id];
        json_t *units = json_object_get(json_array_get(sides, (size_t)unit->side), "units");
        json_t *json = json_array_get(units, listed[unit->side]++);
        json_t *enemies = json_array();
        for_each_contact (contact, unit)
            json_array_append_new(enemies, json_string(battle->units[contact->enemy].name));
        for (int index = 0; index < COUNT_OF(PLACE); index++)
            json_object_del(json, PLACE[index]);
        json_object_update_new(json, json_pack("{soso}", "states", table_states(game, id), "fighting", enemies));
    }
}
