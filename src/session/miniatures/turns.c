/* A game with miniatures from one turn to the next, its end, and what it shows in place of a map and options. */
#include "session/miniatures/table.h"

#include "engine/battle/presence.h"
#include "engine/battle/score.h"
#include "engine/wording/translate.h"
#include "render/battle.h"
#include "render/key_help.h"
#include "session/game/dice.h"
#include "session/game/log.h"
#include "session/game/report.h"

static bool has_no_field(const Game *game, GError **error)
{
    return !has_field(game) ||
           refuse_at(error, NOWHERE,
                     _("This game has a field, so it is played with 'hetman game orders'. For real miniatures, start "
                       "one from a scenario with 'field: none'."));
}

bool takes_orders(const Game *game, GError **error)
{
    return !at_table(game) || allowed(game, NOTE(TABLE_NO_ORDERS, NO_UNIT, NO_UNIT), error);
}

bool table_is_ready(const Game *game, GError **error)
{
    if (!has_no_field(game, error))
        return false;
    g_autofree char *waiting = waiting_text(game, UMPIRE_SEAT);
    if (game->battle.state->waiting == WAITING_FOR_ROLL)
        return refuse_at(error, NOWHERE, _("%s Give those dice first, with 'hetman game dice'."), waiting);
    return !game_is_over(game) || refuse_at(error, NOWHERE, "%s", waiting);
}

static bool end_phase(Game *game, Hand *hand, GError **error)
{
    if (!table_is_ready(game, error))
        return false;
    for_each_commander (commander, game)
        commander->queue.log_from = (int32_t)log_length(game);
    return allowed(game, input_order(game, &(Order){ORDER_DONE}), error) &&
           (!hand || throw_awaited(game, hand, true, error));
}

bool table_next(Game *game, Hand *hand, GError **error)
{
    return game_begin(game, UMPIRE_SEAT, error) && game_end(game, end_phase(game, hand, error), error);
}

static bool roll_awaited(Game *game, GError **error)
{
    if (!awaits_dice(game, error))
        return false;
    if (game->faces->len > 0)
        return refuse_at(error, NOWHERE, _("Some dice of this roll have been given. Give the rest, or undo."));
    return throw_awaited(game, &(Hand){.roll = true}, false, error);
}

bool table_roll(Game *game, GError **error)
{
    return game_begin(game, UMPIRE_SEAT, error) && game_end(game, roll_awaited(game, error), error);
}

bool table_regroup(Game *game, UnitId id, UnitId host, GError **error)
{
    Battle *battle = &game->battle;
    const Unit *unit = &battle->units[id];
    const Miniatures *system = miniatures_of(battle);
    if (host != NO_UNIT || unit->host != NO_UNIT)
        return system->regroup ? allowed(game, system->regroup(battle, id, host), error)
                               : refuse_at(error, NOWHERE, _("These rules do not provide for that."));
    if (!is_engaged(unit))
        return refuse_at(error, NOWHERE, _("%s is not in melee."), unit->name);
    disengage(battle, id);
    tell(battle, NOTE(TABLE_PARTED, id, NO_UNIT));
    return true;
}

static void end_by_the_rules(Battle *battle)
{
    battle->state->waiting = WAITING_FOR_NOTHING;
    if (miniatures_of(battle)->conclude)
        miniatures_of(battle)->conclude(battle);
    else
        end_battle(battle, NO_SIDE);
}

static void end_as_stated(Game *game, Ending ending)
{
    Battle *battle = &game->battle;
    State *state = battle->state;
    if (!game_is_over(game)) {
        tell(battle, NOTE(BATTLE_ENDED, NO_UNIT, NO_UNIT));
        g_auto(Battle) by_the_rules = battle_clone(battle);
        end_by_the_rules(&by_the_rules);
        for (int32_t side = 0; side < SIDES; side++)
            state->sides[side].score = by_the_rules.state->sides[side].score;
    }
    for (int32_t side = 0; side < SIDES; side++)
        state->sides[side].score = ending.scored[side] ? ending.scores[side] : state->sides[side].score;
    int64_t lead = state->sides[0].score - state->sides[1].score;
    state->winner = ending.decided ? ending.winner : lead == 0 ? NO_SIDE : lead < 0;
    state->active_side = NO_SIDE;
    if (!game_is_over(game))
        battle_finish(battle, state->winner);
}

static bool conclude(Game *game, Ending ending, GError **error)
{
    bool stated = ending.decided || ending.scored[0] || ending.scored[1];
    if (game_is_over(game) && stated ? !has_no_field(game, error) : !table_is_ready(game, error))
        return false;
    if (stated)
        end_as_stated(game, ending);
    else
        end_by_the_rules(&game->battle);
    json_t *entry = log_add(game, BOTH_SIDES, "game_ended");
    in_each_language (own) {
        g_autofree char *verdict = battle_verdict(&game->battle);
        log_word(entry, "%s.", verdict);
    }
    return true;
}

bool table_end(Game *game, Ending ending, GError **error)
{
    return game_begin(game, UMPIRE_SEAT, error) && game_end(game, conclude(game, ending, error), error);
}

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
    UnitState own[MAX_UNIT_STATES];
    int32_t count = miniatures_of(battle)->describe ? miniatures_of(battle)->describe(battle, id, own) : 0;
    for (const UnitState *state = own; state < own + count; state++)
        json_array_append_new(states,
                              state->name ? json_string(state->name) : json_sprintf(_(state->phrase), state->number));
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

/* The keys of its units are left to the catalogue. */
static json_t *own_facts_json(const GameQuestion *asked)
{
    g_autofree void *defaults = g_malloc0(asked->facts_size);
    keys_initialise(asked->facts, defaults);
    g_autoptr(Json) keys = key_help_json(asked->facts, defaults);
    json_t *facts = json_array();
    for_each_json (key, keys)
        if (!json_object_get(key, "keys"))
            json_array_append(facts, key);
    return facts;
}

void table_amend_board(const Game *game, json_t *board)
{
    const Miniatures *system = miniatures_of(&game->battle);
    json_t *questions = json_array();
    for (const GameQuestion *asked = system->questions; asked->question; asked++)
        if (asked->stage)
            json_array_append_new(questions,
                                  json_pack("{sssbso*}", "name", asked->question->name, "several", asked->several,
                                            "facts", asked->facts ? own_facts_json(asked) : NULL));
    json_t *switches = json_object();
    for (const Key *key = game->battle.ruleset->setting_keys; key && key->name; key++)
        if (key->type == KEY_FLAG)
            json_object_set_new(switches, key->name, json_of_key(key, game->battle.scenario->setting));
    json_object_update_new(board, json_pack("{sososos[ss*]}", "questions", questions, "known_facts",
                                            json_of_names(system->known_facts), "switches", switches, "parties",
                                            system->parties[0], system->parties[1]));
}
