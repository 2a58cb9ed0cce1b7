/* What a side is shown of a game as text and JSON: its log, how it stands and its luck. */
#include "session/game/report.h"

#include "engine/battle/presence.h"
#include "engine/battle/wings.h"
#include "engine/wording/battle_voice.h"
#include "engine/wording/translate.h"
#include "formats/staffs.h"
#include "render/briefing.h"
#include "render/plan.h"
#include "session/game/commanders.h"
#include "session/game/dice.h"
#include "session/game/log.h"
#include "session/miniatures/table.h"

#include <math.h>

void brief_reader(Page *page, const Game *game, int32_t reader)
{
    g_autoptr(Json) briefings = briefings_json(game->battle.scenario, reader);
    for_each_json (briefing, briefings) {
        page_heading(page, "%s", text_at(briefing, "title"));
        g_auto(GStrv) paragraphs = g_strsplit(text_at(briefing, "text"), "\n", -1);
        for (char **paragraph = paragraphs; *paragraph; paragraph++)
            page_item(page, 1, "%s", *paragraph);
        page->in_list = false;
    }
}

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

char *waiting_text(const Game *game, Seat seat)
{
    static const char *const PHASES[] = {
        N_("Waiting for %s to deploy."), N_("Waiting for the orders of %s: charges, moves and shooting."),
        N_("Waiting for the orders of %s: moves and shooting."), N_("Waiting for the orders of %s: shooting."),
        N_("Waiting for the orders of %s.")};
    const Prompt *prompt = seat_prompt(game, seat);
    g_autofree char *awaited = awaited_titles(game, seat.side);
    if (game_is_over(game))
        return g_strdup(_("The game is over."));
    if (game->battle.state->waiting == WAITING_FOR_ROLL) {
        g_autofree char *roll = pending_roll_text(game, seat.side);
        Dice dice = dice_wanted(game);
        if (knows_allies(game, seat.side, game_awaited_side(game)))
            return g_strdup_printf(_("Waiting for %dD%d from %s. %s"), dice.count, dice.sides, awaited, roll);
        return g_strdup_printf(_("Waiting for %dD%d. %s"), dice.count, dice.sides, roll);
    }
    if (at_table(game))
        return table_waiting_text(game);
    if (game->battle.scenario->free_play)
        return g_strdup(_("Any unit may act."));
    if (prompt && !prompt_is_phase(prompt->kind))
        return decision_text(game, prompt);
    return g_strdup_printf(translate(PHASES[prompt ? prompt->kind : PROMPT_PAIRINGS]), awaited);
}

json_t *waiting_json(const Game *game, Seat seat)
{
    const Prompt *prompt = seat_prompt(game, seat);
    bool rolling = game->battle.state->waiting == WAITING_FOR_ROLL;
    int32_t awaited = game_awaited_side(game);
    json_t *json =
        json_pack("{ssss?soss*ss*}", "for",
                  game_is_over(game) ? "nothing"
                  : rolling          ? "dice"
                                     : "orders",
                  "side", awaited == NO_SIDE ? NULL : side_name(game, awaited), "text",
                  json_of_text(waiting_text(game, seat)), "prompt", prompt ? PROMPT_NAMES[prompt->kind] : NULL, "unit",
                  prompt && !prompt_is_phase(prompt->kind) ? game->battle.units[prompt->unit].name : NULL);
    g_autoptr(Json) commanders = knows_allies(game, seat.side, awaited) ? json_array() : NULL;
    for_each_commander (commander, game)
        if (commanders && commander->seat.side == awaited && is_awaited(game, commander))
            json_array_append_new(commanders, json_string(commander->name));
    json_object_set(json, "commanders", commanders);
    if (rolling)
        json_object_set_new(json, "dice",
                            json_pack("{sisi}", "count", dice_wanted(game).count, "sides", dice_wanted(game).sides));
    return json;
}

/* The report. */

static void append_place(GString *line, const char *format, Point place)
{
    g_string_append_printf(line, format, decimal_numeral(to_a_tenth(place.x)).text,
                           decimal_numeral(to_a_tenth(place.y)).text);
}

static void append_standing_orders(GString *line, const StandingOrders *standing)
{
    static const char *const WORDS[][4] = {
        /* TRANSLATORS: items in a unit's line: "Pikes: 20/20, steady, at 30,8 facing 0°; never pursues". */
        [PROMPT_CHARGED] = {NULL, N_("retreats when charged"), NULL, N_("asks when charged")},
        [PROMPT_PURSUIT] = {NULL, NULL, N_("never pursues"), N_("asks before pursuing")},
        [PROMPT_BREAKTHROUGH] = {NULL, N_("always breaks through"), N_("never breaks through"),
                                 N_("asks before breaking through")},
    };
    for (PromptKind kind = PROMPT_CHARGED; kind <= PROMPT_BREAKTHROUGH; kind++)
        if (WORDS[kind][standing->replies[kind]])
            g_string_append_printf(line, "; %s", translate(WORDS[kind][standing->replies[kind]]));
    if (standing->ambush == FAR_AWAY)
        g_string_append(line, _("; ambushes when it can"));
    else if (standing->ambush > 0)
        g_string_append_printf(line, _("; ambushes within %s"), decimal_numeral(standing->ambush).text);
}

static char *known_plan_text(View view, UnitId id)
{
    Plan plan = view_role(view, id).plan;
    return is_in_play(view.battle->units[id].status) ? plan_text(view.battle, &plan) : NULL;
}

/* A unit stands under its wing, if it has one, and does not repeat the wing's plan. */
static void write_unit(Page *page, const Game *game, View view, UnitId id, const char *wing_plan)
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
    g_autofree char *plan = wing_plan ? NULL : known_plan_text(view, id);
    if (plan)
        g_string_append_printf(line, _("; plan: %s"), plan);
    if (view_owns(view, id))
        append_standing_orders(line, &game->standing[id]);
    page_item(page, view_role(view, id).wing == NO_WING ? 1 : 2, "%s", line->str);
}

static bool is_known_in_wing(View view, UnitId id, WingId wing)
{
    return view_knows(view, id) && view_role(view, id).wing == wing;
}

/* The plan of all of a wing's units that are still in play, or NULL if they differ. */
static char *shared_plan_text(View view, int32_t side, WingId wing)
{
    g_autofree char *shared = NULL;
    for_each_of_side (id, view.battle, side) {
        if (!is_known_in_wing(view, id, wing) || !is_in_play(view.battle->units[id].status))
            continue;
        g_autofree char *plan = known_plan_text(view, id);
        if (!plan || (shared && !g_str_equal(plan, shared)))
            return NULL;
        if (!shared)
            shared = g_steal_pointer(&plan);
    }
    return g_steal_pointer(&shared);
}

static void write_wing(Page *page, const Game *game, View view, int32_t side, WingId wing)
{
    g_autofree char *plan = shared_plan_text(view, side, wing);
    bool headed = false;
    for_each_of_side (id, view.battle, side) {
        if (!is_known_in_wing(view, id, wing))
            continue;
        if (!headed)
            page_item(page, 1, "%s%s%s", wing_title(view.battle->scenario, side, wing), plan ? ": " : "",
                      plan ? plan : "");
        headed = true;
        write_unit(page, game, view, id, plan);
    }
}

static void write_army(Page *page, const Game *game, View view, int32_t side)
{
    page_heading(page, "%s", side_name(game, side));
    size_t length = page->text->len;
    for (WingId wing = WING_LEFT; wing < (WingId)MAX_WINGS; wing++)
        write_wing(page, game, view, side, wing);
    for_each_unit (id, view.battle) {
        Point place;
        if (view.battle->units[id].side != side)
            continue;
        if (is_known_in_wing(view, id, NO_WING)) {
            write_unit(page, game, view, id, NULL);
        } else if (view_last_seen(view, id, &place)) {
            g_autoptr(GString) line = g_string_new(view.battle->units[id].name);
            append_place(line, _(": last seen at %s,%s"), place);
            page_item(page, 1, "%s", line->str);
        }
    }
    if (page->text->len == length)
        page_item(page, 1, "%s", _("Nothing is in sight."));
}

size_t report_start(const Game *game, Seat seat)
{
    if (seat.side != NO_SIDE)
        return (size_t)commander_at(game, seat)->queue.log_from;
    int32_t earliest = INT32_MAX;
    for_each_commander (commander, game)
        if (commander->human)
            earliest = lesser(earliest, commander->queue.log_from);
    return (size_t)(earliest < INT32_MAX ? earliest : game->commanders->queue.log_from);
}

static void write_commanders(Page *page, const Game *game, Seat seat)
{
    g_autoptr(Json) commanders = commanders_json(game, seat.side);
    if (commanders)
        page_heading(page, "%s", _("Commanders"));
    for_each_json (commander, commanders) {
        const Commander *own = commander_at(game, seat);
        bool is_his = own && own->human && g_str_equal(own->name, text_at(commander, "name"));
        page_item(page, 1, "%s: %s", text_at(commander, "name"),
                  is_his ? _("you") : translate_name(text_at(commander, "player")));
    }
}

void write_report(Page *page, const Game *game, Seat seat)
{
    int32_t side = seat.side;
    View view = seat_view(game, seat);
    g_autofree char *verdict = battle_verdict(view.battle);
    g_autofree char *waiting = waiting_text(game, seat);
    if (side == NO_SIDE)
        page_heading(page, _("%s, as the umpire sees it"), view.battle->scenario->name);
    else
        page_heading(page, _("%s, as seen by %s"), view.battle->scenario->name, side_name(game, side));
    if (report_start(game, seat) == 0)
        brief_reader(page, game, side);
    write_log(page, game, side, report_start(game, seat));
    if (has_field(game))
        write_text_map(page, view);
    for (int32_t army = 0; army < SIDES; army++)
        if (!is_unlisted(view.battle->scenario, army))
            write_army(page, game, view, army);
    write_commanders(page, game, seat);
    write_options(page, game, seat);
    page_paragraph(page, "%s. %s", verdict, waiting);
    if (game_is_over(game))
        page_paragraph(page, _("The dice's secret was %s."), game->secret);
}

json_t *report_json(const Game *game, Seat seat)
{
    int32_t side = seat.side;
    const Staff *staffs = game->loaded->staffs;
    g_autoptr(GArray) none = g_array_new(false, false, sizeof(Entry));
    json_t *json = battle_json((View){&game->battle, side}, &(Chronicle){none}, (Seed){0});
    json_object_del(json, "seed");
    json_object_del(json, "battle");
    json_object_del(json, "events");
    if (at_table(game))
        table_amend_sides(game, json_object_get(json, "sides"));
    json_object_update_new(
        json, json_pack("{ss?sbs[ss]so*sosososs*}", "side", side == NO_SIDE ? NULL : side_name(game, side), "over",
                        game_is_over(game), "players", side_player_name(&staffs[0]), side_player_name(&staffs[1]),
                        "commanders", commanders_json(game, side), "waiting", waiting_json(game, seat), "options",
                        options_json(game, seat), "secret_hash", json_of_text(secret_hash(game->secret)), "secret",
                        game_is_over(game) ? game->secret : NULL));
    return json;
}

/* Each side's rolls against what could be expected of them. */

typedef enum RollKind { ROLL_TESTS, ROLL_HANDFULS, ROLL_TOTALS, ROLL_KINDS } RollKind;
static const char *const ROLL_KIND_NAMES[] = {"tests", "successes", "pips"};

typedef struct LuckCount {
    int32_t rolls;
    double got, expected, variance;
} LuckCount;

static void count_roll(LuckCount counts[ROLL_KINDS], const LoggedRoll *roll)
{
    const Check *check = &roll->check;
    double dice = check->dice.count;
    double sides = check->dice.sides;
    RollKind kind = check->form == CHECK_TOTAL      ? ROLL_TOTALS
                    : check->form == CHECK_AT_LEAST ? ROLL_HANDFULS
                                                    : ROLL_TESTS;
    LuckCount *count = &counts[kind];
    count->rolls++;
    if (kind == ROLL_TOTALS) {
        count->got += roll->result - check->modifier;
        count->expected += dice * (sides + 1) / 2;
        count->variance += dice * (sides * sides - 1) / 12;
        return;
    }
    double tries = kind == ROLL_HANDFULS ? dice : 1;
    double twice = check->top_counts_twice && !check->tops_apart ? 1 / sides : 0;
    double mean = check_chance(check) + twice;
    count->got += check_successes(check, roll->result);
    count->expected += tries * mean;
    count->variance += tries * (mean + 2 * twice - mean * mean);
}

static json_t *side_luck(const Game *game, int32_t side, int32_t reader)
{
    LuckCount counts[ROLL_KINDS] = {0};
    for_each_logged (entry, game, 0) {
        const json_t *json = json_object_get(entry, "roll");
        LoggedRoll roll;
        if (json && entry_is_for(entry, reader) && logged_roll_read(json, &roll, NULL) && roll.side == side &&
            roll.source != DICE_UMPIRE)
            count_roll(counts, &roll);
    }
    json_t *json = json_pack("{ss}", "name", side_name(game, side));
    for (const LuckCount *count = counts; count < counts + ROLL_KINDS; count++)
        json_object_set_new(
            json, ROLL_KIND_NAMES[count - counts],
            json_pack("{sisosfsf}", "rolls", count->rolls, "got", json_of_number(count->got), "expected",
                      count->expected, "deviations",
                      count->variance > 0 ? (count->got - count->expected) / sqrt(count->variance) : 0));
    return json;
}

json_t *luck_json(const Game *game, int32_t side)
{
    return json_pack("{s[oo]}", "sides", side_luck(game, 0, side), side_luck(game, 1, side));
}

void write_luck(Page *page, const Game *game, int32_t side)
{
    static const char *const LINES[] = {
        N_("Tests passed: %.0f, against %s expected (%s standard deviations)."),
        N_("Hits, wounds, saves and other successes: %.0f, against %s expected (%s standard deviations)."),
        N_("Pips on other rolls: %.0f, against %s expected (%s standard deviations)."),
    };
    g_autoptr(Json) luck = luck_json(game, side);
    for_each_json (army, json_object_get(luck, "sides")) {
        page_heading(page, "%s", text_at(army, "name"));
        for (int kind = 0; kind < ROLL_KINDS; kind++) {
            const json_t *count = json_object_get(army, ROLL_KIND_NAMES[kind]);
            page_item(page, 1, translate(LINES[kind]), real_at(count, "got"),
                      numeral("%.1f", real_at(count, "expected")).text,
                      numeral("%+.1f", real_at(count, "deviations")).text);
        }
    }
    page_paragraph(page, "%s", _("Fair dice stay within two standard deviations 19 times in 20."));
}
