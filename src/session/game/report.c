/* What a side is shown of a game as text and JSON: its log, and how it stands. */
#include "session/game/report.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "render/battle.h"
#include "session/game/dice.h"
#include "session/game/log.h"
#include "session/miniatures/table.h"

void write_log(Page *page, const Game *game, int32_t side, size_t from)
{
    int previous = 0;
    for_each_logged (entry, game, from) {
        if (!entry_is_for(entry, side))
            continue;
        int depth = int_at(entry, "depth");
        /* Markdown has no second level without a first. */
        previous = page->markup == MARKUP_MARKDOWN && previous == 0 ? lesser(depth, 1) : depth;
        if (depth == 0)
            page_heading(page, "%s", entry_wording(entry, side));
        else
            page_item(page, previous, "%s", entry_wording(entry, side));
    }
}

/* Rolls are not numbered here: a gap would tell a side of a roll that it did not see. */
static json_t *event_json(const json_t *entry, int32_t side)
{
    return json_pack("{sissssss*sO*}", "turn", int_at(entry, "turn"), "type", text_at(entry, "type"), "text",
                     entry_wording(entry, side), "rule", json_string_value(json_object_get(entry, "rule")), "faces",
                     json_object_get(json_object_get(entry, "roll"), "faces"));
}

json_t *log_json(const Game *game, int32_t side, size_t from)
{
    json_t *events = json_array();
    for_each_logged (entry, game, from)
        if (entry_is_for(entry, side))
            json_array_append_new(events, event_json(entry, side));
    return events;
}

void write_events(LongText *writer, const Game *game, int32_t side, size_t from)
{
    long_text_list(writer, "events");
    for_each_logged (entry, game, from)
        if (entry_is_for(entry, side))
            long_text_item(writer, event_json(entry, side));
}

static char *decision_text(const Game *game, const Prompt *prompt)
{
    const char *unit = game->battle.units[prompt->unit].name;
    if (prompt->kind == PROMPT_CHARGED)
        return g_strdup_printf(_("%s is charged: hold or retreat?"), unit);
    if (prompt->kind == PROMPT_PURSUIT)
        return g_strdup_printf(_("The enemy flees from %s: pursue or hold?"), unit);
    return g_strdup_printf(_("%s may break through: charge, move or hold?"), unit);
}

char *waiting_text(const Game *game, int32_t side)
{
    static const char *const PHASES[] = {
        N_("Waiting for %s to deploy."), N_("Waiting for the orders of %s: charges, moves and shooting."),
        N_("Waiting for the orders of %s: moves and shooting."), N_("Waiting for the orders of %s: shooting."),
        N_("Waiting for the orders of %s.")};
    const Prompt *prompt = view_prompt((View){&game->battle, side});
    if (game_is_over(game))
        return g_strdup(_("The game is over."));
    if (game->battle.state->waiting == WAITING_FOR_ROLL) {
        g_autofree char *roll = pending_roll_text(game, side);
        Dice dice = dice_wanted(game);
        return g_strdup_printf(_("Waiting for %dD%d. %s"), dice.count, dice.sides, roll);
    }
    if (at_table(game))
        return table_waiting_text(game);
    if (prompt && !prompt_is_phase(prompt->kind))
        return decision_text(game, prompt);
    return g_strdup_printf(translate(PHASES[prompt ? prompt->kind : PROMPT_PAIRINGS]),
                           side_name(game, game_awaited_side(game)));
}

json_t *waiting_json(const Game *game, int32_t side)
{
    const Prompt *prompt = view_prompt((View){&game->battle, side});
    bool rolling = game->battle.state->waiting == WAITING_FOR_ROLL;
    int32_t awaited = game_awaited_side(game);
    json_t *json =
        json_pack("{ssss?soss*ss*}", "for",
                  game_is_over(game) ? "nothing"
                  : rolling          ? "dice"
                                     : "orders",
                  "side", awaited == NO_SIDE ? NULL : side_name(game, awaited), "text",
                  json_of_text(waiting_text(game, side)), "prompt", prompt ? PROMPT_NAMES[prompt->kind] : NULL, "unit",
                  prompt && !prompt_is_phase(prompt->kind) ? game->battle.units[prompt->unit].name : NULL);
    if (rolling)
        json_object_set_new(json, "dice",
                            json_pack("{sisi}", "count", dice_wanted(game).count, "sides", dice_wanted(game).sides));
    return json;
}

static void append_place(GString *line, const char *format, Point place)
{
    g_string_append_printf(line, format, decimal_numeral(to_a_tenth(place.x)).text,
                           decimal_numeral(to_a_tenth(place.y)).text);
}

static void append_standing_orders(GString *line, const StandingOrders *standing)
{
    static const char *const WORDS[][4] = {
        /* TRANSLATORS: items in a unit's line: "Pikes: 20/20, steady, at 30,8 facing 0°; never pursues". */
        {NULL, N_("retreats when charged"), NULL, N_("asks when charged")},
        {NULL, NULL, N_("never pursues"), N_("asks before pursuing")},
        {NULL, N_("always breaks through"), N_("never breaks through"), N_("asks before breaking through")},
    };
    const StandingReply replies[] = {standing->retreats, standing->pursues, standing->breaks_through};
    for (int index = 0; index < COUNT_OF(replies); index++)
        if (WORDS[index][replies[index]])
            g_string_append_printf(line, "; %s", translate(WORDS[index][replies[index]]));
    if (standing->ambush == FAR_AWAY)
        g_string_append(line, _("; ambushes when it can"));
    else if (standing->ambush > 0)
        g_string_append_printf(line, _("; ambushes within %s"), decimal_numeral(standing->ambush).text);
}

static void write_unit(Page *page, const Game *game, View view, UnitId id)
{
    const Battle *battle = view.battle;
    const Unit *unit = &battle->units[id];
    bool placed = has_field(game) && holds_ground(unit);
    g_autofree char *state = status_text(battle, id);
    g_autoptr(GString) line = g_string_new(NULL);
    if (placed)
        g_string_append_printf(line, "(%c) ", unit_letter(view, id));
    g_string_append_printf(line, "%s: %d/%d, %s", unit->name, unit->models, unit->mustered, state);
    g_autoptr(Json) states = table_states(game, id);
    for_each_json (words, states)
        g_string_append_printf(line, ", %s", json_string_value(words));
    if (placed) {
        append_place(line, _(", at %s,%s"), unit->box.centre);
        g_string_append_printf(line, _(" facing %d°"), unit->box.facing);
    }
    if (unit->host != NO_UNIT && view_knows(view, unit->host))
        g_string_append_printf(line, _(", with %s"), battle->units[unit->host].name);
    if (unit->hidden)
        g_string_append(line, _(", hidden"));
    for_each_contact (contact, unit)
        if (view_knows(view, contact->enemy))
            g_string_append_printf(line, _(", fighting %s"), battle->units[contact->enemy].name);
    char card[WORD_SIZE];
    if (view_role(view, id).card != NO_CARD) {
        card_write_symbols(view_role(view, id).card, card);
        g_string_append_printf(line, ", %s", card);
    }
    if (at_table(game) && view_role(view, id).ward != NO_UNIT)
        g_string_append_printf(line, _(", guarding %s"), battle->units[view_role(view, id).ward].name);
    if (view_owns(view, id))
        append_standing_orders(line, &game->standing[id]);
    page_item(page, 1, "%s", line->str);
}

static void write_army(Page *page, const Game *game, View view, int32_t side)
{
    page_heading(page, "%s", side_name(game, side));
    size_t length = page->text->len;
    for_each_unit (id, view.battle) {
        Point place;
        if (view.battle->units[id].side != side)
            continue;
        if (view_knows(view, id)) {
            write_unit(page, game, view, id);
        } else if (view_last_seen(view, id, &place)) {
            g_autoptr(GString) line = g_string_new(view.battle->units[id].name);
            append_place(line, _(": last seen at %s,%s"), place);
            page_item(page, 1, "%s", line->str);
        }
    }
    if (page->text->len == length)
        page_item(page, 1, "%s", _("Nothing is in sight."));
}

size_t report_start(const Game *game, int32_t side)
{
    if (side == NO_SIDE && game->human[0] == game->human[1])
        return (size_t)lesser(game->queued[0].log_from, game->queued[1].log_from);
    return (size_t)game->queued[side == NO_SIDE ? game->human[1] : side].log_from;
}

void write_report(Page *page, const Game *game, int32_t side)
{
    View view = {&game->battle, side};
    g_autofree char *verdict = battle_verdict(view.battle);
    g_autofree char *waiting = waiting_text(game, side);
    if (side == NO_SIDE)
        page_heading(page, _("%s, as the umpire sees it"), view.battle->scenario->name);
    else
        page_heading(page, _("%s, as seen by %s"), view.battle->scenario->name, side_name(game, side));
    write_log(page, game, side, report_start(game, side));
    if (has_field(game))
        write_text_map(page, view);
    for (int32_t army = 0; army < SIDES; army++)
        write_army(page, game, view, army);
    write_options(page, game, side);
    page_paragraph(page, "%s. %s", verdict, waiting);
    if (game_is_over(game))
        page_paragraph(page, _("The dice's secret was %s."), game->secret);
}

json_t *report_json(const Game *game, int32_t side)
{
    g_autoptr(GArray) none = g_array_new(false, false, sizeof(Entry));
    json_t *json = battle_json((View){&game->battle, side}, &(Chronicle){none}, (Seed){0});
    json_object_del(json, "seed");
    json_object_del(json, "battle");
    json_object_del(json, "events");
    if (at_table(game))
        table_amend_sides(game, json_object_get(json, "sides"));
    json_object_update_new(
        json, json_pack("{ss?sbsOsosososs*}", "side", side == NO_SIDE ? NULL : side_name(game, side), "over",
                        game_is_over(game), "players", json_object_get(game->setup, "players"), "waiting",
                        waiting_json(game, side), "options", options_json(game, side), "secret_hash",
                        json_of_text(secret_hash(game->secret)), "secret", game_is_over(game) ? game->secret : NULL));
    return json;
}
