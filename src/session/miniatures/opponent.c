/* The solo opponent at a real table: its deal, and a unit's order from the player's answers. */
#include "session/miniatures/table.h"

#include "engine/battle/wings.h"
#include "engine/wording/battle_voice.h"
#include "engine/wording/translate.h"
#include "session/game/commanders.h"
#include "session/game/log.h"
#include "session/game/seat.h"
#include "session/game/umpire_roles.h"

static bool has_dealer(const Game *game, GError **error)
{
    return table_is_ready(game, error) &&
           ((at_table(game) && game->battle.ruleset->dealer) ||
            refuse_at(error, NOWHERE,
                      _("These rules use no cards. A side that no person commands plays by itself in its turn.")));
}

/* Deals to any unit that lacks a card, finds new wards for those that are gone, and sees that each wing has its plan.
 */
static void deal(Game *game, Commander *commander)
{
    int32_t side = commander->seat.side;
    Battle *battle = &game->battle;
    int32_t awaited = battle->state->prompt.side;
    battle->state->prompt.side = side;
    for (Order order; battle->ruleset->dealer->next_order(&commander->player, (View){battle, side}, &order);) {
        if (input_order(game, &order).id != NO_NOTE)
            break;
        game->standing[order.unit].ordered_in = 0;
    }
    battle->state->prompt.side = awaited;
}

#define for_each_in_hand(id, game, commander) \
    for_each_of_side (id, &(game)->battle, (commander)->seat.side) \
        if (seat_commands(game, (commander)->seat, id) && holds_ground(&(game)->battle.units[id]))

/* Returns whether any was face down. */
static bool turn_face_up(Game *game, const Commander *commander)
{
    bool turned = false;
    for_each_in_hand (id, game, commander) {
        turned |= !game->battle.roles[id].shown;
        game->battle.roles[id].shown = true;
    }
    return turned;
}

/* A new card falls face up unless some other is still face down. */
void table_keep_dealt(Game *game)
{
    if (!at_table(game) || !game->battle.ruleset->dealer)
        return;
    for_each_commander (commander, game) {
        bool any_shown = false;
        bool any_hidden = false;
        for_each_of_side (id, &game->battle, commander->seat.side)
            any_shown |= game->battle.roles[id].shown && seat_commands(game, commander->seat, id);
        for_each_in_hand (id, game, commander)
            any_hidden |= !game->battle.roles[id].shown && game->battle.roles[id].card != NO_CARD;
        if (commander->human || !any_shown)
            continue;
        deal(game, commander);
        if (!any_hidden && sole_person(game))
            turn_face_up(game, commander);
    }
}

/* Keeps the change if it logged anything, so that a mere question is no step of undo. */
static bool finish(Game *game, bool done, TableReply *reply, GError **error)
{
    reply->changed = done && log_length(game) > game->news_from;
    return game_end(game, reply->changed, error) || (done && !reply->changed);
}

static json_t *role_json(const Game *game, UnitId id)
{
    const Battle *battle = &game->battle;
    const Role *role = &battle->roles[id];
    char type[NOTE_TYPE_SIZE];
    char rule[RULE_NUMBER_SIZE];
    NoteId name = role->card == NO_CARD ? NO_NOTE : battle->ruleset->dealer->personality(role);
    g_autofree char *plan = note_text(game, battle->ruleset->dealer->describe_plan(battle, id));
    return json_pack("{ssso*so*ss*ss*ss*ssss}", "unit", battle->units[id].name, "card", card_json(role->card), "manner",
                     card_json(role->manner), "personality", name ? note_type(name, type) : NULL, "rule",
                     name ? note_rule(name, rule) : NULL, "ward",
                     role->ward == NO_UNIT ? NULL : battle->units[role->ward].name, "wing",
                     wing_title(battle->scenario, battle->units[id].side, role->wing), "plan", plan);
}

static void write_role(GString *text, const json_t *role)
{
    g_autofree char *personality = name_in_words(text_at(role, "personality"));
    g_string_append_printf(text, "    %s: %s", text_at(role, "unit"), text_at(role, "card"));
    if (*text_at(role, "manner"))
        g_string_append_printf(text, _(" and %s"), text_at(role, "manner"));
    g_string_append_printf(text, ", %s (%s)", personality, text_at(role, "rule"));
    if (*text_at(role, "ward"))
        g_string_append_printf(text, _(", with %s as its ward"), text_at(role, "ward"));
    g_string_append_c(text, '\n');
}

/* Wing by wing, each under its plan. A unit with a plan of its own has a heading of its own. */
static void list_roles(const Game *game, const Commander *commander, GString *text, json_t *roles)
{
    const Battle *battle = &game->battle;
    for (WingId wing = WING_LEFT; wing < (WingId)MAX_WINGS; wing++) {
        const char *plan = "";
        for_each_of_wing (id, battle, commander->seat.side, wing) {
            if (!seat_commands(game, commander->seat, id) || !holds_ground(&battle->units[id]))
                continue;
            json_t *role = role_json(game, id);
            if (!g_str_equal(plan, text_at(role, "plan")))
                g_string_append_printf(text, "  %s. %s\n", text_at(role, "wing"), text_at(role, "plan"));
            plan = text_at(role, "plan");
            write_role(text, role);
            json_array_append_new(roles, role);
        }
    }
}

/* With NO_SIDE, every computer's units. If a side is named, all of its own unless it has a computer among people. */
static bool is_dealt_to(const Game *game, const Commander *commander, int32_t side)
{
    if (side == NO_SIDE || commander->seat.side != side)
        return side == NO_SIDE && !commander->human;
    for_each_commander (ally, game)
        if (ally->seat.side == side && !ally->human)
            return !commander->human;
    return true;
}

static bool deal_and_list(Game *game, int32_t side, TableReply *reply, GError **error)
{
    if (!has_dealer(game, error))
        return false;
    bool any = false;
    for_each_commander (commander, game)
        any |= is_dealt_to(game, commander, side);
    if (!any)
        return refuse_at(error, NOWHERE, _("People command both sides. Name a unit, or a side with --side."));
    GString *text = g_string_new(NULL);
    g_autoptr(Json) roles = json_array();
    for_each_commander (commander, game) {
        if (!is_dealt_to(game, commander, side))
            continue;
        deal(game, commander);
        /* A solo player is about to read them all. */
        if (sole_person(game) && turn_face_up(game, commander))
            log_say(game, BOTH_SIDES, "roles_shown", _("The cards of %s were turned face up."), commander->name);
        g_string_append_printf(text, "%s\n", commander->name);
        list_roles(game, commander, text, roles);
    }
    reply->text = g_string_free(text, false);
    if (reply->json)
        json_object_set(reply->json, "roles", roles);
    return true;
}

bool table_deal(Game *game, int32_t side, TableReply *reply, GError **error)
{
    bool dealt =
        game_begin(game, UMPIRE_SEAT, error) && finish(game, deal_and_list(game, side, reply, error), reply, error);
    reply->changed = false; /* the list says all that the events do */
    return dealt;
}

/* Why its card does not come into it, or NULL. */
static const char *why_unasked(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    if (unit->host != NO_UNIT)
        return _("%s stays with his regiment.");
    if (unit->status == STATUS_FLEEING)
        return _("%s is fleeing, and takes no order.");
    if (is_engaged(unit))
        return _("%s is in melee, and fights on.");
    if (miniatures_of(battle)->takes_no_order && miniatures_of(battle)->takes_no_order(battle, id))
        return _("%s is in no state to take an order.");
    return NULL;
}

static char *advice_text(const Game *game, UnitId id, Advice advice)
{
    const Unit *units = game->battle.units;
    UnitId ward = game->battle.roles[id].ward;
    g_autofree char *words = note_text(game, advice.note);
    if (advice.kind != ADVICE_QUESTION)
        return g_steal_pointer(&words);
    g_autofree char *who = ward == NO_UNIT
                               ? g_strdup_printf("%s: ", units[id].name)
                               : g_strdup_printf(_("%s, whose ward is %s: "), units[id].name, units[ward].name);
    return g_strconcat(who, words, NULL);
}

/* As the umpire's `set` takes them. A plan that the computer chose is not among them. */
static json_t *role_keys_json(const Battle *battle, UnitId id)
{
    const Role *role = &battle->roles[id];
    Recast recast = recast_as_it_stands(role);
    g_strlcpy(recast.wing, battle->scenario->sides[battle->units[id].side].wings[role->wing].name, sizeof recast.wing);
    json_t *keys = json_object();
    json_add_record(keys, RECAST_KEYS, &recast);
    return keys;
}

void table_add_roles(const Game *game, int32_t seat, json_t *board)
{
    const Battle *battle = &game->battle;
    json_t *roles = json_object();
    for_each_unit (id, battle) {
        if (commander_at(game, seat_of_unit(game, id))->human && !battle->roles[id].shown)
            continue;
        bool is_known = battle->roles[id].card != NO_CARD && view_role((View){battle, seat}, id).card != NO_CARD;
        json_t *role = is_known ? role_json(game, id) : json_object();
        bool ordered = game->standing[id].ordered_in == battle->state->turn;
        bool due = !ordered && is_on_field(&battle->units[id]) && !why_unasked(battle, id);
        json_object_update_new(role, json_pack("{sbsbso*}", "ordered", ordered, "due", due, "keys",
                                               is_known ? role_keys_json(battle, id) : NULL));
        json_object_set_new(roles, piece_id(battle, id).text, role);
    }
    json_object_set_new(board, "roles", roles);
}

static void add_list(const Game *game, UnitId id, const Advice *advice, json_t *json)
{
    json_t *lines = json_array();
    for (int32_t index = 0; index < advice->line_count; index++)
        json_array_append_new(lines, json_of_text(note_text(game, NOTE(advice->lines[index], id, NO_UNIT))));
    json_object_update_new(json, json_pack("{sosi}", "lines", lines, "reached", advice->reached));
}

static bool find_order(Game *game, const char *name, const bool *answers, size_t count, TableReply *reply,
                       GError **error)
{
    Battle *battle = &game->battle;
    UnitId id = NO_UNIT;
    if (!has_dealer(game, error) || !find_table_unit(game, name, &id, error))
        return false;
    if (!is_on_field(&battle->units[id]))
        return refuse_at(error, NOWHERE, _("%s is not on the table."), battle->units[id].name);
    deal(game, commander_at(game, seat_of_unit(game, id)));
    if (reply->json)
        json_object_update_new(reply->json, role_json(game, id));
    const char *unasked = why_unasked(battle, id);
    Advice advice =
        unasked ? (Advice){ADVICE_WHATEVER_ITS_ROLE} : battle->ruleset->dealer->advise(battle, id, answers, count);
    size_t used = advice.answers_used;
    if (used < count)
        return refuse_at(error, NOWHERE, _("Too many answers: the order of %s needs %zu of the %zu given."),
                         battle->units[id].name, used, count);
    if (!unasked && advice.kind != ADVICE_QUESTION) {
        battle->roles[id].shown = true;
        game->standing[id].ordered_in = battle->state->turn;
        tell(battle, advice.note);
    }
    g_autofree char *sentence =
        unasked ? g_strdup_printf(unasked, battle->units[id].name) : advice_text(game, id, advice);
    reply->text = g_strconcat(sentence, "\n", NULL);
    if (reply->json) {
        json_object_set_new(reply->json, advice.kind == ADVICE_QUESTION ? "question" : "order", json_string(sentence));
        add_list(game, id, &advice, reply->json);
    }
    return true;
}

bool table_order(Game *game, const char *unit, const bool *answers, size_t count, TableReply *reply, GError **error)
{
    bool found = game_begin(game, UMPIRE_SEAT, error) &&
                 finish(game, find_order(game, unit, answers, count, reply, error), reply, error);
    reply->changed = false; /* the other units' roles stay secret */
    return found;
}
