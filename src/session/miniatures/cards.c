/* The cards at a real table: the deal, the wards, and a unit's order from the player's answers (K1 to K3). */
#include "session/miniatures/table.h"

#include "engine/players/cards/situation.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "session/game/log.h"
#include "systems/cards/interview.h"

static bool has_cards(const Game *game, GError **error)
{
    return table_is_ready(game, error) &&
           (at_table(game) ||
            refuse_at(error, NOWHERE,
                      _("These rules use no cards. A side that no person commands plays by itself in its turn.")));
}

/* Deals to any unit that lacks a card, and finds new wards for those that are gone. */
static void deal(Game *game, int32_t side)
{
    Battle *battle = &game->battle;
    int32_t awaited = battle->state->prompt.side;
    battle->state->prompt.side = side;
    for (Order order; deal_next(&game->players[side], (View){battle, side}, &order);)
        if (input_order(game, &order).id != NO_NOTE)
            break;
    battle->state->prompt.side = awaited;
}

/* Keeps the change if it logged anything, so that a mere question is no step of undo. */
static bool finish(Game *game, bool done, TableReply *reply, GError **error)
{
    reply->changed = done && log_length(game) > game->news_from;
    return game_end(game, reply->changed, error) || (done && !reply->changed);
}

static const Personality *personality_in(const Role *role)
{
    return personality_of(role->card, role->manner, role->ward != NO_UNIT);
}

static json_t *role_json(const Battle *battle, UnitId id)
{
    const Role *role = &battle->roles[id];
    char type[NOTE_TYPE_SIZE];
    char rule[RULE_NUMBER_SIZE];
    NoteId name = role->card == NO_CARD ? NO_NOTE : personality_in(role)->name;
    return json_pack("{ssso*so*ss*ss*ss*}", "unit", battle->units[id].name, "card", card_json(role->card), "manner",
                     card_json(role->manner), "personality", name ? note_type(name, type) : NULL, "rule",
                     name ? note_rule(name, rule) : NULL, "ward",
                     role->ward == NO_UNIT ? NULL : battle->units[role->ward].name);
}

static void write_role(GString *text, const json_t *role)
{
    g_autofree char *personality = name_in_words(text_at(role, "personality"));
    g_string_append_printf(text, "  %s: %s", text_at(role, "unit"), text_at(role, "card"));
    if (*text_at(role, "manner"))
        g_string_append_printf(text, _(" and %s"), text_at(role, "manner"));
    g_string_append_printf(text, ", %s (%s)", personality, text_at(role, "rule"));
    if (*text_at(role, "ward"))
        g_string_append_printf(text, _(", with %s as its ward"), text_at(role, "ward"));
    g_string_append_c(text, '\n');
}

static bool deal_and_list(Game *game, int32_t side, TableReply *reply, GError **error)
{
    const Battle *battle = &game->battle;
    if (!has_cards(game, error))
        return false;
    if (side == NO_SIDE && game->human[0] && game->human[1])
        return refuse_at(error, NOWHERE, _("People command both sides. Name a unit, or a side with --side."));
    GString *text = g_string_new(NULL);
    g_autoptr(Json) roles = json_array();
    for (int32_t each = 0; each < SIDES; each++) {
        if (side == NO_SIDE ? game->human[each] : each != side)
            continue;
        deal(game, each);
        g_string_append_printf(text, "%s\n", side_name(game, each));
        for_each_of_side (id, battle, each) {
            if (!holds_ground(&battle->units[id]))
                continue;
            json_t *role = role_json(battle, id);
            write_role(text, role);
            json_array_append_new(roles, role);
        }
    }
    reply->text = g_string_free(text, false);
    if (reply->json)
        json_object_set(reply->json, "roles", roles);
    return true;
}

bool table_deal(Game *game, int32_t side, TableReply *reply, GError **error)
{
    bool dealt =
        game_begin(game, NO_SIDE, error) && finish(game, deal_and_list(game, side, reply, error), reply, error);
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
    if (unit->build.figure == FIGURE_MACHINE)
        return _("%s keeps its place, and shoots at the worthiest target (K2).");
    return unit->build.baggage ? _("%s keeps its place (K2).") : NULL;
}

/* The game itself answers that a ward is in melee, if it knows so. Returns how many of the player's it used. */
static size_t follow_list(const Battle *battle, UnitId id, const bool *given, size_t count, InterviewProgress *progress)
{
    const Role *role = &battle->roles[id];
    bool answers[MAX_ANSWERS];
    size_t used = 0;
    for (int32_t known = 0;; known++) {
        *progress = interview_unit(battle->scenario->card_rules, personality_in(role),
                                   battle->units[id].build.range > 0, answers, known);
        bool is_known = progress->pending.fact == FACT_WARD_ATTACKED && role->ward != NO_UNIT &&
                        is_engaged(&battle->units[role->ward]);
        if (!progress->is_pending || known == MAX_ANSWERS || (!is_known && used == count))
            return used;
        answers[known] = is_known || given[used++];
    }
}

static void show_line(TableReply *reply, const char *key, char *sentence)
{
    reply->text = g_strconcat(sentence, "\n", NULL);
    if (reply->json)
        json_object_set_new(reply->json, key, json_string(sentence));
    g_free(sentence);
}

static char *poll_text(const Game *game, UnitId id, Poll poll)
{
    const Battle *battle = &game->battle;
    const Role *role = &battle->roles[id];
    Text text;
    FILE *out = text_open(&text);
    if (role->ward == NO_UNIT)
        fprintf(out, "%s: ", battle->units[id].name);
    else
        fprintf(out, _("%s, whose ward is %s: "), battle->units[id].name, battle->units[role->ward].name);
    g_autofree char *question =
        note_text(game, poll_note(battle->scenario->card_rules, poll, battle->ruleset->field->inch));
    fputs(question, out);
    return text_close(&text);
}

static bool find_order(Game *game, const char *name, const bool *answers, size_t count, TableReply *reply,
                       GError **error)
{
    Battle *battle = &game->battle;
    UnitId id = NO_UNIT;
    if (!has_cards(game, error) || !find_table_unit(game, name, &id, error))
        return false;
    if (!is_on_field(&battle->units[id]))
        return refuse_at(error, NOWHERE, _("%s is not on the table."), battle->units[id].name);
    deal(game, battle->units[id].side);
    if (reply->json)
        json_object_update_new(reply->json, role_json(battle, id));
    const char *unasked = why_unasked(battle, id);
    InterviewProgress progress = {0};
    size_t used = unasked ? 0 : follow_list(battle, id, answers, count, &progress);
    if (used < count)
        return refuse_at(error, NOWHERE, _("Too many answers: the order of %s needs %zu of the %zu given."),
                         battle->units[id].name, used, count);
    if (unasked || progress.is_pending) {
        show_line(reply, unasked ? "order" : "question",
                  unasked ? g_strdup_printf(unasked, battle->units[id].name) : poll_text(game, id, progress.pending));
        return true;
    }
    Role *role = &battle->roles[id];
    Note order = line_note(personality_in(role), progress.line, id, role->card);
    role->shown = true;
    tell(battle, order);
    show_line(reply, "order", note_text(game, order));
    return true;
}

bool table_order(Game *game, const char *unit, const bool *answers, size_t count, TableReply *reply, GError **error)
{
    bool found = game_begin(game, NO_SIDE, error) &&
                 finish(game, find_order(game, unit, answers, count, reply, error), reply, error);
    reply->changed = false; /* the other units' cards stay face down */
    return found;
}
