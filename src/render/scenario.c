#include "render/scenario.h"

#include "engine/battle/price.h"
#include "engine/battle/wings.h"
#include "engine/miniatures/table.h"
#include "engine/wording/battle_voice.h"
#include "engine/wording/say_key.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "formats/rulebook.h"
#include "formats/staffs.h"
#include "render/battle.h"
#include "render/briefing.h"
#include "render/key_help.h"
#include "render/plan.h"

int64_t army_points(const Battle *battle, int32_t side)
{
    int64_t points = 0;
    for_each_unit (id, battle)
        points += battle->units[id].side == side ? battle->units[id].points : 0;
    return points;
}

static char *value_text(const Key *key, const void *record)
{
    Text text;
    FILE *out = text_open(&text);
    if (key_has_value(key, record))
        say_key_translated(out, key, record);
    return text_close(&text);
}

bool key_is_notable(const Key *key, const void *record, const void *defaults, bool profile)
{
    g_autofree char *value = value_text(key, record);
    g_autofree char *usual = value_text(key, defaults);
    return *value && ((profile && key->initial > 0) || !g_str_equal(value, usual));
}

static void write_details(FILE *out, const Key *keys, const void *record, const void *defaults, bool profile)
{
    for_each_key (key, keys) {
        if (key->type == KEY_GROUP) {
            if (key->keys != IDENTITY_KEYS)
                write_details(out, key->keys, (const char *)record + key->offset, (const char *)defaults + key->offset,
                              profile);
            continue;
        }
        g_autofree char *value = value_text(key, record);
        /* Each wing has a line of its own. */
        if (key_is_notable(key, record, defaults, profile) && !g_str_equal(key->name, "wings"))
            fprintf(out, "%s%s %s", ftell(out) > 0 ? ", " : "", translate_name(key->name), value);
    }
}

char *details_text(const Key *keys, const void *record, const void *defaults, bool profile)
{
    Text text;
    write_details(text_open(&text), keys, record, defaults, profile);
    return text_close(&text);
}

static void write_settings(FILE *out, const Key *keys, const void *record, size_t size, int indent)
{
    if (!keys)
        return;
    g_autofree void *defaults = default_record(keys, size);
    g_autofree char *line = details_text(keys, record, defaults, false);
    if (*line)
        write_wrapped(out, line, indent);
}

static void write_summary(FILE *out, const Battle *opening)
{
    Note notes[MAX_SUMMARY_NOTES];
    int32_t count = opening->ruleset->board->summarise(opening->scenario->setting, notes);
    BattleVoice voice;
    battle_voice_start(&voice, opening, false);
    for (int32_t index = 0; index < count; index++) {
        say_note(out, &voice.voice, notes[index]);
        fputc('\n', out);
    }
}

static bool takes_its_price(const Battle *opening, UnitId id)
{
    return !opening->scenario->listings[id].posting.identity.has_points && has_prices(opening->ruleset) &&
           opening->units[id].points == unit_price(opening, id);
}

static void write_unit(FILE *out, const LoadedScenario *loaded, UnitId id)
{
    const Ruleset *ruleset = loaded->scenario.ruleset;
    const Unit *unit = &loaded->opening.units[id];
    g_autofree void *defaults = default_record(ruleset->unit_keys, ruleset->sheet_size);
    Text text;
    FILE *details = text_open(&text);
    write_details(details, ruleset->unit_keys, unit_sheet(&loaded->opening, id), defaults, true);
    write_details(details, POSTING_KEYS, &loaded->scenario.listings[id].posting, &(Posting){0}, true);
    g_autofree char *line = text_close(&text);

    if (takes_its_price(&loaded->opening, id))
        fprintf(out, _("  %s, priced at %s points\n"), unit->name, decimal_numeral(unit->points).text);
    else if (unit->points > 0)
        fprintf(out, _("  %s, %s points\n"), unit->name, decimal_numeral(unit->points).text);
    else
        fprintf(out, "  %s\n", unit->name);
    if (*line)
        write_wrapped(out, line, 6);
}

/* "Van (right): Riders, Guard; plan: attack", unless nothing is written of it. */
static void write_wing(FILE *out, const Battle *opening, int32_t side, WingId wing)
{
    const Wing *written = &opening->scenario->sides[side].wings[wing];
    g_autoptr(GString) line = g_string_new(wing_title(opening->scenario, side, wing));
    if (wing >= FIRST_NAMED_WING && written->place != NO_WING)
        g_string_append_printf(line, " (%s)", wing_title(opening->scenario, side, written->place));
    int32_t members = 0;
    for_each_of_wing (id, opening, side, wing)
        g_string_append_printf(line, "%s%s", members++ == 0 ? ": " : ", ", opening->units[id].name);
    g_autofree char *plan = plan_text(opening, &written->plan);
    if (plan)
        g_string_append_printf(line, _("; plan: %s"), plan);
    if (plan || members > 0)
        write_wrapped(out, line->str, 4);
}

/* Once for each wall or gate, since its holder may have been left to a default. */
static void write_holders(FILE *out, const Scenario *scenario)
{
    for_each_barrier (barrier, &scenario->field) {
        bool goes_on = barrier->part > 1 && barrier[-1].holder == barrier->holder;
        char title[AREA_TITLE_SIZE];
        if (!goes_on)
            fprintf(out, _("%s: held by %s.\n"), area_title(barrier, title, sizeof title),
                    scenario->sides[barrier->holder].name);
    }
}

char *scenario_text(const LoadedScenario *loaded)
{
    const Scenario *scenario = &loaded->scenario;
    Text text;
    FILE *out = text_open(&text);
    const Ruleset *ruleset = scenario->ruleset;
    const char *rules = translate_name(ruleset_name(ruleset));
    if (has_turn_limit(scenario))
        fprintf(out, ruleset->turns_are_cycles ? _("%s\nRules: %s. Cycles: %d.\n") : _("%s\nRules: %s. Turns: %d.\n"),
                scenario->name, rules, scenario->turns);
    else
        fprintf(out, _("%s\nRules: %s.\n"), scenario->name, rules);
    if (uses_miniatures(ruleset))
        fputs(_("Field: none. It is played with miniatures, from 'hetman game new'.\n"), out);
    else if (ruleset->field)
        fprintf(out, _("Field: %s by %s. Areas of terrain: %d. Objectives: %d.\n"),
                decimal_numeral(scenario->field.width).text, decimal_numeral(scenario->field.depth).text,
                loaded->terrain_count, scenario->objective_count);
    write_holders(out, scenario);
    for (const SideSetup *side = scenario->sides; side < scenario->sides + SIDES; side++)
        if (side->head_start > 0)
            fprintf(out, _("Head start for %s: %s.\n"), side->name, decimal_numeral(side->head_start).text);
    if (ruleset->board && ruleset->board->summarise)
        write_summary(out, &loaded->opening);
    else
        write_settings(out, ruleset->setting_keys, scenario->setting, ruleset->setting_size, 0);
    write_briefings(out, scenario, NO_SIDE);
    for (int32_t side = 0; side < SIDES; side++) {
        Staff staff = uses_miniatures(ruleset) ? loaded->staffs[side] : without_people(loaded->staffs[side]);
        g_autofree char *players = staff_text(scenario, side, &staff);
        if (is_tracker(ruleset))
            fprintf(out, "\n%s\n", scenario->sides[side].name);
        else
            fprintf(out, _("\n%s: %s points, played by %s\n"), scenario->sides[side].name,
                    decimal_numeral(army_points(&loaded->opening, side)).text, players);
        write_settings(out, ruleset->side_keys, scenario->sides[side].setting, ruleset->side_size, 4);
        for (WingId wing = WING_LEFT; ruleset->field && side_has_wing(scenario, side, (int32_t)wing); wing++)
            write_wing(out, &loaded->opening, side, wing);
        for_each_unit (id, &loaded->opening)
            if (loaded->opening.units[id].side == side)
                write_unit(out, loaded, id);
    }
    return text_close(&text);
}

/* NULL if there are none. */
static json_t *records_json(RecordKeys keys, const void *records, int32_t count)
{
    json_t *list = count > 0 ? json_array() : NULL;
    for (int32_t index = 0; index < count; index++) {
        json_t *record = json_object();
        json_add_record(record, keys.keys, (const char *)records + (size_t)index * keys.size);
        json_array_append_new(list, record);
    }
    return list;
}

static json_t *terrain_json(const LoadedScenario *loaded)
{
    json_t *list = records_json(AREA_RECORD, loaded->terrain, loaded->terrain_count);
    for (int32_t index = 0; index < loaded->terrain_count; index++) {
        const Area *area = &loaded->terrain[index];
        if (*area->own_kind)
            json_object_set_new(json_array_get(list, (size_t)index), "kind", json_string(area->own_kind));
        if (area->line_count > 0)
            json_object_del(json_array_get(list, (size_t)index), "area");
    }
    return list;
}

static void add_dispositions(json_t *side, const Dispositions *written)
{
    json_add_record(side, DISPOSITIONS_KEYS, written);
    if (written->wing_count == 0)
        json_object_del(side, "wings");
    for (int32_t index = 0; index < written->wing_count; index++) {
        json_t *wing = json_array_get(json_object_get(side, "wings"), (size_t)index);
        const Node *player = written->wings[index].player;
        if (player && player->kind == NODE_SCALAR)
            json_object_set_new(wing, "player", json_string(player->value.folded));
    }
}

json_t *scenario_json(const LoadedScenario *loaded)
{
    const Scenario *scenario = &loaded->scenario;
    json_t *sides = json_array();
    for (int32_t side = 0; side < SIDES; side++) {
        json_t *units = json_array();
        for_each_unit (id, &loaded->opening) {
            if (loaded->opening.units[id].side != side)
                continue;
            json_t *unit = json_object();
            json_add_record(unit, POSTING_KEYS, &scenario->listings[id].posting);
            json_add_record(unit, scenario->ruleset->unit_keys, unit_sheet(&loaded->opening, id));
            if (has_prices(scenario->ruleset))
                json_object_set_new(unit, "points", json_of_decimal(loaded->opening.units[id].points));
            json_array_append_new(units, unit);
        }
        json_t *army = json_pack("{ssssso}", "name", scenario->sides[side].name, "player",
                                 PLAYER_NAMES[loaded->staffs[side].kinds[NO_WING]], "points",
                                 json_of_decimal(army_points(&loaded->opening, side)));
        if (scenario->sides[side].head_start > 0)
            json_object_set_new(army, "head_start", json_of_decimal(scenario->sides[side].head_start));
        json_object_set_new(army, "briefing", json_string(scenario->sides[side].briefing));
        if (scenario->ruleset->field)
            add_dispositions(army, dispositions_of(scenario->ruleset, &scenario->sides[side]));
        json_object_set_new(army, "units", units);
        json_array_append_new(sides, army);
    }
    json_t *json = json_pack(
        "{ss ss si ss* so so* so* so* so}", "name", scenario->name, "rules", ruleset_name(scenario->ruleset), "turns",
        scenario->turns, "field", uses_miniatures(scenario->ruleset) ? "none" : NULL, "house_rules",
        house_rules_json(scenario), "terrain_kinds",
        records_json(OWN_KIND_RECORD, loaded->own_kinds, loaded->own_kind_count), "terrain", terrain_json(loaded),
        "objectives", records_json(OBJECTIVE_RECORD, scenario->objectives, scenario->objective_count), "sides", sides);
    json_object_set_new(json, "briefing", json_string(scenario->briefing));
    drop_usual_rules(json, scenario->ruleset);
    return json;
}
