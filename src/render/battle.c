#include "render/battle.h"

#include "engine/battle/presence.h"
#include "engine/battle/ruleset.h"
#include "engine/battle/score.h"
#include "engine/wording/battle_voice.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "render/briefing.h"

#include <inttypes.h>

char *digest_text(Digest digest)
{
    return g_strdup_printf("%016" PRIx64, digest);
}

/* The real game has its own scoring; a tracker knows only whether a side has lost. */
static char *tracker_verdict(const Battle *battle)
{
    const State *state = battle->state;
    if (state->winner == NO_SIDE)
        return g_strdup_printf(translate(battle->ruleset->board->no_winner), state->turn);
    return g_strdup_printf(_("Victory for %s in turn %d"), battle->scenario->sides[state->winner].name, state->turn);
}

bool has_turn_limit(const Scenario *scenario)
{
    return has_ground(scenario->ruleset) || scenario->turns < MAX_TURNS;
}

char *battle_verdict(const Battle *battle)
{
    const State *state = battle->state;
    bool cycles = battle->ruleset->turns_are_cycles;
    if (state->waiting != BATTLE_OVER && state->turn > 0 && !has_turn_limit(battle->scenario))
        return g_strdup_printf(cycles ? _("Cycle %d") : _("Turn %d"), state->turn);
    if (state->waiting != BATTLE_OVER && state->turn == 0)
        return g_strdup(cycles ? _("Before the first cycle") : _("Before the first turn"));
    if (state->waiting != BATTLE_OVER)
        return g_strdup_printf(cycles ? _("Cycle %d of %d") : _("Turn %d of %d"), state->turn, battle->scenario->turns);
    if (is_tracker(battle->ruleset))
        return tracker_verdict(battle);
    int32_t first = state->winner == 1;
    Numeral score = decimal_numeral(state->sides[first].score);
    Numeral other = decimal_numeral(state->sides[!first].score);
    if (state->winner == NO_SIDE)
        return g_strdup_printf(cycles ? _("A draw after cycle %d, %s points to %s")
                                      : _("A draw after turn %d, %s points to %s"),
                               state->turn, score.text, other.text);
    return g_strdup_printf(cycles ? _("Victory for %s after cycle %d, %s points to %s")
                                  : _("Victory for %s after turn %d, %s points to %s"),
                           battle->scenario->sides[first].name, state->turn, score.text, other.text);
}

Condition condition_of(const Battle *battle, UnitId id)
{
    const Ruleset *ruleset = battle->ruleset;
    const Unit *unit = &battle->units[id];
    bool has_note = ruleset->condition && (is_on_field(unit) || !ruleset->field);
    return (Condition){unit->status, unit->status == STATUS_RESERVE ? unit->arrives.turn : 0,
                       has_note ? ruleset->condition(battle, id) : NO_NOTE};
}

Condition outward_condition(Condition condition)
{
    if (condition.note != NO_NOTE && phrase_of(condition.note)->is_secret)
        condition.note = NO_NOTE;
    return condition;
}

char *condition_text(const Battle *battle, UnitId id, Condition condition)
{
    if (condition.arrives > 0)
        return g_strdup_printf(battle->ruleset->turns_are_cycles ? _("arrives in cycle %d") : _("arrives on turn %d"),
                               condition.arrives);
    if (condition.note == NO_NOTE)
        return condition.status == STATUS_REAR ? g_strdup(status_words(STATUS_REAR)) : NULL;
    BattleVoice voice;
    battle_voice_start(&voice, battle, false);
    Text text;
    say_note(text_open(&text), &voice.voice, NOTE(condition.note, id, NO_UNIT));
    return text_close(&text);
}

/* With no field, a ruleset has words of its own for how a unit stands. */
char *status_text(const Battle *battle, UnitId id)
{
    Condition condition = condition_of(battle, id);
    return battle->ruleset->field || condition.note == NO_NOTE ? g_strdup(status_words(condition.status))
                                                               : condition_text(battle, id, condition);
}

static void write_army(FILE *out, View view, int32_t side)
{
    fprintf(out, "\n%s\n", view.battle->scenario->sides[side].name);
    for_each_unit (id, view.battle) {
        const Unit *unit = &view.battle->units[id];
        if (unit->side != side || !view_knows(view, id))
            continue;
        g_autofree char *standing = status_text(view.battle, id);
        if (is_tracker(view.battle->ruleset))
            fprintf(out, "  %s, %s\n", unit->name, standing);
        else
            fprintf(out, "  %4d/%-4d %s, %s\n", unit->models, unit->mustered, unit->name, standing);
    }
}

char *battle_text(View view, const Chronicle *chronicle, Seed seed)
{
    const Scenario *scenario = view.battle->scenario;
    g_autofree char *verdict = battle_verdict(view.battle);
    Text text;
    FILE *out = text_open(&text);
    fprintf(out, _("%s: %s against %s\n"), scenario->name, scenario->sides[0].name, scenario->sides[1].name);
    fprintf(out, _("Seed %ju, battle %u\n"), (uintmax_t)seed.value, seed.battle);
    write_briefings(out, scenario, view.side);
    if (chronicle->entries->len == 0 || !is_heading(g_array_index(chronicle->entries, Entry, 0).note))
        fputc('\n', out);
    write_chronicle(out, chronicle, view.side);
    for (int32_t side = 0; side < SIDES; side++)
        write_army(out, view, side);
    fprintf(out, "\n%s.\n", verdict);
    return text_close(&text);
}

json_t *card_json(Card card)
{
    char symbols[WORD_SIZE];
    if (card == NO_CARD)
        return NULL;
    card_write_symbols(card, symbols);
    return json_string(symbols);
}

const Key *gauges_of(const Ruleset *ruleset)
{
    static const Key NONE[] = {{0}};
    return ruleset->board && ruleset->board->gauges ? ruleset->board->gauges : NONE;
}

static json_t *unit_json(View view, UnitId id)
{
    const Unit *unit = view_unit(view, id);
    json_t *json = json_pack("{sssisiss}", "name", unit->name, "mustered", unit->mustered, "models", unit->models,
                             "status", STATUS_NAMES[unit->status]);
    if (view.battle->scenario->field_rules && is_on_field(unit)) {
        json_object_set_new(json, "at", json_of_point(unit->box.centre));
        json_object_set_new(json, "facing", json_integer(unit->box.facing));
        json_object_set_new(json, "width", json_of_decimal(unit->build.width));
        json_object_set_new(json, "depth", json_of_decimal(unit->build.depth));
    }
    json_add_record(json, gauges_of(view.battle->ruleset), unit_sheet(view.battle, id));
    if (unit->host != NO_UNIT)
        json_object_set_new(json, "with", json_string(view.battle->units[unit->host].name));
    Role role = view_role(view, id);
    if (role.wing != NO_WING)
        json_object_set_new(json, "wing", json_string(view.battle->scenario->sides[unit->side].wings[role.wing].name));
    if (is_in_play(unit->status) && !plan_is_blank(&role.plan))
        json_add_record(json, PLAN_KEYS, &role.plan);
    if (role.card != NO_CARD) {
        char written[WORD_SIZE];
        CARD_CODEC.write(role.card, written);
        json_object_set_new(json, "card", json_string(written));
    }
    return json;
}

json_t *battle_json(View view, const Chronicle *chronicle, Seed seed)
{
    const Battle *battle = view.battle;
    const State *state = battle->state;
    json_t *sides = json_array();
    for (int32_t side = 0; side < SIDES; side++) {
        json_t *units = json_array();
        for_each_unit (id, battle)
            if (view_knows(view, id) && battle->units[id].side == side)
                json_array_append_new(units, unit_json(view, id));
        json_array_append_new(sides, json_pack("{sssoso}", "name", battle->scenario->sides[side].name, "score",
                                               json_of_decimal(state->sides[side].score), "units", units));
    }
    /* The digest covers what a side cannot see. */
    json_t *digest = view.side == NO_SIDE ? json_of_text(digest_text(battle_digest(battle))) : json_null();
    return json_pack("{sssIsiss?sisoso*soso}", "name", battle->scenario->name, "seed", (json_int_t)seed.value, "battle",
                     (int)seed.battle, "winner",
                     state->winner == NO_SIDE ? NULL : battle->scenario->sides[state->winner].name, "turns",
                     state->turn, "digest", digest, "briefings", briefings_json(battle->scenario, view.side), "sides",
                     sides, "events", chronicle_json(chronicle, view.side));
}

static Token token_of(const Unit *unit, const char *state)
{
    return (Token){.name = unit->name,
                   .side = unit->side,
                   .status = unit->status,
                   .box = unit->box,
                   .figure = unit->build.figure,
                   .models = unit->models,
                   .mustered = unit->mustered,
                   .shoots = unit->build.range > 0,
                   .commands = unit->build.general,
                   .hidden = unit->hidden,
                   .engaged = is_engaged(unit),
                   .joined = unit->host != NO_UNIT,
                   .state = state};
}

GBytes *battle_map(View view, bool centimetres, ImageFormat format, GError **error)
{
    const Battle *battle = view.battle;
    const Scenario *scenario = battle->scenario;
    if (!battle->ruleset->field) {
        refuse_at(error, NOWHERE, _("A game of '%s' has no field to draw."), ruleset_name(battle->ruleset));
        return NULL;
    }
    g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
    g_autofree Token *tokens = g_new(Token, battle->state->unit_count);
    g_autofree Marker *markers = g_new(Marker, scenario->objective_count + 1);
    g_autofree char *verdict = battle_verdict(battle);
    Picture picture = {.title = scenario->name,
                       .subtitle = verdict,
                       .field = battle->field,
                       .night = battle->state->dark,
                       .centimetres = centimetres,
                       .objectives = markers,
                       .objective_count = scenario->objective_count,
                       .tokens = tokens};
    for (int32_t side = 0; side < SIDES; side++) {
        char *score = g_strdup_printf(_("%s points"), decimal_numeral(battle->state->sides[side].score).text);
        g_ptr_array_add(strings, score);
        picture.side_names[side] = scenario->sides[side].name;
        picture.side_captions[side] = battle->state->waiting == BATTLE_OVER ? score : NULL;
    }
    for (int32_t index = 0; index < scenario->objective_count; index++) {
        const Objective *objective = &scenario->objectives[index];
        markers[index] = (Marker){objective->name, objective->at, objective_range(battle), objective->points,
                                  objective_holder(view, objective)};
    }
    for_each_unit (id, battle) {
        if (!view_knows(view, id))
            continue;
        Condition condition = condition_of(battle, id);
        char *state = condition_text(battle, id, view_owns(view, id) ? condition : outward_condition(condition));
        g_ptr_array_add(strings, state);
        tokens[picture.token_count++] = token_of(&battle->units[id], state);
    }
    return picture_draw(&picture, format, error);
}
