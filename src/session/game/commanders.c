#include "session/game/commanders.h"

#include "engine/wording/battle_voice.h"
#include "engine/wording/translate.h"
#include "formats/staffs.h"
#include "session/game/dice.h"
#include "session/miniatures/table.h"

/* Appointing them. */

static bool name_player(const LoadedScenario *loaded, const char *text, Staff staffs[SIDES], bool named[SIDES],
                        GError **error)
{
    Appointment appointment;
    if (!read_appointment(loaded, text, &appointment, error))
        return false;
    named[appointment.side] |= appointment.wing == NO_WING;
    g_autofree char *player = g_ascii_strdown(appointment.player, -1);
    g_autofree char *others = g_strjoinv(", ", (char **)PLAYER_NAMES);
    return appoint(&staffs[appointment.side], appointment.wing, player) ||
           refuse_at(error, NOWHERE, _("There is no player '%s'. It must be one of: human, %s."), appointment.player,
                     others);
}

/* With miniatures, the side that goes unlisted is the solo player's own. */
static bool plays_unrecorded(const Scenario *scenario, int32_t side)
{
    return uses_miniatures(scenario->ruleset) && is_unlisted(scenario, side);
}

bool computer_may_play(const Scenario *scenario, GError **error)
{
    return !scenario->free_play ||
           refuse_at(error, NOWHERE, _("In free play a computer has no turn to take, so people give every order."));
}

static bool can_be_played(const Scenario *scenario, const Staff *staff, int32_t side, GError **error)
{
    return staff->people || is_unlisted(scenario, side) || computer_may_play(scenario, error);
}

/* If nobody is named as human, it is a game between people, but for what is given to other players. */
json_t *choose_players(const LoadedScenario *loaded, const char *const *appointments, GError **error)
{
    Staff staffs[SIDES] = {loaded->staffs[0], loaded->staffs[1]};
    bool named[SIDES] = {0};
    for (; appointments && *appointments; appointments++)
        if (!name_player(loaded, *appointments, staffs, named, error))
            return NULL;
    bool anyone = (staffs[0].people || staffs[1].people) && !loaded->scenario.free_play;
    g_autoptr(Json) setup = json_pack("{s[]s[]}", "players", "wing_players");
    for (int32_t side = 0; side < SIDES; side++) {
        Staff *staff = &staffs[side];
        if (!has_a_command(loaded, staff, side, NO_WING) && !plays_unrecorded(&loaded->scenario, side))
            appoint(staff, NO_WING, PLAYER_NAMES[PLAYER_USUAL]);
        else if (!anyone && !named[side] && !plays_unrecorded(&loaded->scenario, !side))
            appoint(staff, NO_WING, HUMAN);
        if (!can_be_played(&loaded->scenario, staff, side, error))
            return NULL;
        json_t *wings = wing_players_json(&loaded->scenario.sides[side], staff);
        json_array_append_new(json_object_get(setup, "players"), json_string(player_name(staff, NO_WING)));
        json_array_append_new(json_object_get(setup, "wing_players"), wings ? wings : json_object());
    }
    return g_steal_pointer(&setup);
}

static bool load_staff(Game *game, int32_t side, GError **error)
{
    Staff *staff = &game->loaded->staffs[side];
    *staff = (Staff){0};
    const char *own = json_string_value(json_array_get(json_object_get(game->setup, "players"), side));
    if (!own || !appoint(staff, NO_WING, own) || !can_be_played(&game->loaded->scenario, staff, side, NULL))
        return refuse_saved(error, "players");
    const json_t *both = json_object_get(game->setup, "wing_players");
    const json_t *wings = json_array_get(both, side);
    if (both && !json_is_object(wings))
        return refuse_saved(error, "wing_players");
    for_each_json_key (name, wings) {
        WingId wing = wing_named(&game->loaded->scenario.sides[side], name);
        if (wing == NO_WING || !game->loaded->scenario.ruleset->field || !appoint(staff, wing, text_at(wings, name)))
            return refuse_saved(error, "wing_players");
    }
    return true;
}

static void queued_order_clear(void *queued)
{
    g_free(((QueuedOrder *)queued)->words);
}

void restart_player(const Game *game, Commander *commander)
{
    Seat seat = commander->seat;
    player_start(&commander->player, game->loaded->staffs[seat.side].kinds[seat.wing], players_seed(game->secret),
                 game->workspace);
    commander->player.wings = wings_under(&game->loaded->opening, seat.side, seat.wing);
}

/* Orders are given by name, so a name must not lead to another commander. */
static bool add_commander(Game *game, Seat seat, GError **error)
{
    const Scenario *scenario = &game->loaded->scenario;
    game->commanders = g_renew(Commander, game->commanders, game->commander_count + 1);
    Commander *commander = &game->commanders[game->commander_count++];
    *commander = (Commander){seat, commander_name(scenario, seat.side, seat.wing),
                             .human = game->loaded->staffs[seat.side].people & BIT(seat.wing),
                             .queue = {g_array_new(false, false, sizeof(QueuedOrder))}};
    g_array_set_clear_func(commander->queue.orders, queued_order_clear);
    restart_player(game, commander);
    Seat found;
    found.side = commander_named(scenario, commander->name, &found.wing, NULL);
    return same_seat(found, seat) ||
           refuse_at(error, NOWHERE, _("Two commanders would be called '%s'. Rename a side or a wing."),
                     commander->name);
}

bool seat_commanders(Game *game, GError **error)
{
    if (!load_staff(game, 0, error) || !load_staff(game, 1, error))
        return false;
    appoint_staffs(&game->loaded->opening, game->loaded->staffs);
    game->workspace = g_malloc(player_workspace_size(&game->loaded->opening));
    for (WingId wing = NO_WING; wing < (WingId)MAX_WINGS; wing++)
        for (int32_t side = 0; side < SIDES; side++)
            if (commander_of_wing(&game->loaded->opening, side, wing) == wing &&
                !add_commander(game, (Seat){side, wing}, error))
                return false;
    return true;
}

void free_commanders(Game *game)
{
    for (int32_t index = 0; index < game->commander_count; index++) {
        g_free(game->commanders[index].name);
        g_array_unref(game->commanders[index].queue.orders);
    }
    g_free(game->commanders);
    g_free(game->workspace);
}

/* Finding them. */

/* On one side, or with NO_SIDE on either. */
static const Commander *only_person(const Game *game, int32_t side)
{
    const Commander *found = NULL;
    for_each_commander (commander, game) {
        if (!commander->human || (side != NO_SIDE && commander->seat.side != side))
            continue;
        if (found)
            return NULL;
        found = commander;
    }
    return found;
}

const Commander *sole_person(const Game *game)
{
    return only_person(game, NO_SIDE);
}

bool is_solo_player(const Game *game, Seat seat)
{
    const Commander *person = sole_person(game);
    return person && same_seat(person->seat, seat);
}

bool seat_named(const Game *game, const char *name, Seat *seat, GError **error)
{
    seat->side = commander_named(game->battle.scenario, name, &seat->wing, error);
    if (seat->side == NO_SIDE)
        return false;
    const Commander *person = seat->wing == NO_WING ? only_person(game, seat->side) : NULL;
    *seat = person ? person->seat : *seat;
    return commander_at(game, *seat) ||
           refuse_at(error, NOWHERE, _("'%s' has no commander of its own. It takes the orders of %s."), name,
                     side_name(game, seat->side));
}

bool is_a_person(const Game *game, Seat seat, GError **error)
{
    const Commander *commander = commander_at(game, seat);
    if (commander->human)
        return true;
    for_each_commander (ally, game)
        if (seat.wing == NO_WING && ally->human && ally->seat.side == seat.side)
            return refuse_at(error, NOWHERE, _("People command only wings of %s. Name one, such as '%s'."),
                             commander->name, ally->name);
    return refuse_at(error, NOWHERE, _("No person commands %s."), commander->name);
}

/* Whom the game waits for. */

const Prompt *seat_prompt(const Game *game, Seat seat)
{
    const Prompt *prompt = view_prompt(seat_view(game, seat));
    return prompt && (prompt_is_phase(prompt->kind) || seat_commands(game, seat, prompt->unit)) ? prompt : NULL;
}

/* A computer's dice are thrown by its allies, or by anyone if it has none. */
static bool may_roll(const Game *game, Seat seat)
{
    UnitId roller = game->battle.state->roller;
    if (roller == NO_UNIT)
        return true;
    Seat owner = seat_of_unit(game, roller);
    if (commander_at(game, owner)->human)
        return same_seat(owner, seat);
    return owner.side == seat.side || !side_has_people(game, owner.side);
}

bool is_awaited(const Game *game, const Commander *commander)
{
    if (!commander->human)
        return false;
    if (game->battle.state->waiting == WAITING_FOR_ROLL)
        return may_roll(game, commander->seat);
    const Prompt *prompt = seat_prompt(game, commander->seat);
    return prompt && (!prompt_is_phase(prompt->kind) || at_table(game) || holds_up_the_phase(game, commander));
}

const Commander *first_awaited(const Game *game)
{
    for_each_commander (commander, game)
        if (is_awaited(game, commander))
            return commander;
    return NULL;
}

bool has_the_move(const Game *game, const Commander *commander)
{
    return is_awaited(game, commander) ||
           (commander->human && seat_prompt(game, commander->seat) && has_troops(game, commander) &&
            !commander->queue.closes && !commander->queue.delegated);
}

Seat acting_seat(const Game *game, Seat seat)
{
    const Commander *awaited = seat.side == NO_SIDE ? first_awaited(game) : NULL;
    return awaited ? awaited->seat : seat;
}

/* Showing them. */

char *commander_title(const Game *game, Seat seat)
{
    if (seat.wing == NO_WING)
        return g_strdup(side_name(game, seat.side));
    return g_strdup_printf("%s (%s)", side_name(game, seat.side),
                           wing_title(game->battle.scenario, seat.side, seat.wing));
}

bool knows_allies(const Game *game, int32_t side, int32_t of_side)
{
    return of_side != NO_SIDE && game->loaded->staffs[of_side].wings != 0 &&
           (side == of_side || side == NO_SIDE || game_is_over(game));
}

char *awaited_titles(const Game *game, int32_t side)
{
    int32_t awaited = game_awaited_side(game);
    GString *titles = g_string_new(NULL);
    for_each_commander (commander, game) {
        if (commander->seat.side != awaited || !knows_allies(game, side, awaited) || !is_awaited(game, commander))
            continue;
        g_autofree char *title = commander_title(game, commander->seat);
        g_string_append_printf(titles, titles->len > 0 ? ", %s" : "%s", title);
    }
    if (titles->len == 0 && awaited != NO_SIDE)
        g_string_append(titles, side_name(game, awaited));
    return g_string_free(titles, false);
}

json_t *commanders_json(const Game *game, int32_t side)
{
    const Scenario *scenario = game->battle.scenario;
    g_autoptr(Json) list = json_array();
    for_each_commander (commander, game) {
        Seat seat = commander->seat;
        if (knows_allies(game, side, seat.side))
            json_array_append_new(
                list, json_pack("{sssosiss*sssb}", "name", commander->name, "label",
                                json_of_text(commander_title(game, seat)), "side", seat.side, "wing",
                                seat.wing == NO_WING ? NULL : scenario->sides[seat.side].wings[seat.wing].name,
                                "player", player_name(&game->loaded->staffs[seat.side], seat.wing), "awaited",
                                is_awaited(game, commander) && seat.side == game_awaited_side(game)));
    }
    return json_array_size(list) > 0 ? g_steal_pointer(&list) : NULL;
}
