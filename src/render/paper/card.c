/* A unit's card: its profile by its ruleset's keys, its traits, and boxes for its losses. It lies on the table, so it
 * says nothing of where the unit starts or what it is to do. */
#include "engine/battle/score.h"
#include "render/catalogue.h"
#include "render/key_help.h"
#include "render/paper/handout.h"
#include "render/profile.h"
#include "render/scenario.h"

char *points_text(int64_t points)
{
    /* A fraction takes the form that two does. */
    int32_t count = points % ONE ? 2 : (int32_t)(points / ONE % 1000000);
    return g_strdup_printf(translate_count("%s point", "%s points", count), decimal_numeral(points).text);
}

/* What to do with each key of a record that is worth telling of. */
typedef struct Telling {
    KeyFilter *is_wanted;
    bool is_profile; /* a stat is then told at its default too */
    void (*tell)(void *listener, const Key *key, const void *record);
    void *listener;
} Telling;

static void tell_keys(Telling telling, const Key *keys, const char *record, const char *defaults)
{
    for_each_key (key, keys) {
        if (key->type == KEY_GROUP)
            tell_keys(telling, key->keys, record + key->offset, defaults + key->offset);
        else if (telling.is_wanted(key) && key_is_notable(key, record, defaults, telling.is_profile))
            telling.tell(telling.listener, key, record);
    }
}

static void tell_record(Telling telling, const Key *keys, const void *record, size_t size)
{
    g_autofree void *defaults = default_record(keys, size);
    tell_keys(telling, keys, record, defaults);
}

static void list_setting(void *list, const Key *key, const void *record)
{
    g_autofree char *name = name_in_words(key->name);
    g_autofree char *value = value_in_words(key, record);
    list_in(list, "; ",
            key->type == KEY_FLAG && key_number(key, record) ? g_strdup(name) : g_strdup_printf("%s: %s", name, value));
}

char *settings_text(const Key *keys, const void *record, size_t size, KeyFilter *is_wanted)
{
    GString *list = g_string_new(NULL);
    if (keys)
        tell_record((Telling){is_wanted, false, list_setting, list}, keys, record, size);
    return g_string_free(list, false);
}

static bool is_on_card(const Key *key)
{
    return key->scope < SCOPE_PLACING && !key->is_size && choice_index(KEYS_OF_THE_PIECE, key->name) < 0 &&
           !g_str_equal(key->name, "traits");
}

static bool is_stat(const Key *key)
{
    return is_on_card(key) &&
           (key->type == KEY_INTEGER || key->type == KEY_DECIMAL || key->type == KEY_ROLL || key->type == KEY_CHOICE);
}

static bool is_equipment(const Key *key)
{
    return is_on_card(key) && !is_stat(key) && key->type != KEY_FLAG;
}

static bool is_flag(const Key *key)
{
    return is_on_card(key) && key->type == KEY_FLAG;
}

static void note_stat(void *listener, const Key *key, const void *record)
{
    Typist *typist = listener;
    if (json_object_get(typist->kinds, key->name) || json_object_get(typist->figures, key->name))
        return;
    if (key->type != KEY_CHOICE) {
        json_object_set_new(typist->figures, key->name, json_of_text(value_in_words(key, record)));
        return;
    }
    g_autoptr(GString) setting = g_string_new(NULL);
    list_setting(setting, key, record);
    json_object_set_new(typist->kinds, key->name, json_string(setting->str));
}

/* What it is goes on one line, so that the figures stand in the same places on every card. */
static void type_profile(Typist *typist, UnitId id)
{
    const Ruleset *ruleset = typist->battle->ruleset;
    g_autoptr(Json) kinds = json_object();
    g_autoptr(Json) figures = json_object();
    typist->kinds = kinds;
    typist->figures = figures;
    if (ruleset->paper && ruleset->paper->stats)
        ruleset->paper->stats(typist->battle, id, &typist->printer);
    tell_record((Telling){is_stat, true, note_stat, typist}, ruleset->unit_keys, unit_sheet(typist->battle, id),
                ruleset->sheet_size);
    GString *line = g_string_new(NULL);
    for_each_json_key (name, kinds)
        list_in(line, " · ", g_strdup(text_at(kinds, name)));
    const Build *build = &typist->battle->units[id].build;
    if (ruleset->field && !is_tracker(ruleset))
        list_in(line, " · ",
                words_text(typist, WORDS(N_("covers {0:length} × {1:length}"), build->width, build->depth)));
    type_text(typist, NULL, with_capital(g_string_free(line, false)));
    g_autoptr(Json) stats = json_array();
    for_each_json_key (name, figures)
        json_array_append_new(stats, json_pack("[os]", json_of_text(name_in_words(name)), text_at(figures, name)));
    if (json_array_size(stats) > 0)
        json_array_append_new(typist->items, json_pack("{sssO}", "kind", "stats", "stats", stats));
}

static char *lead_of(const char *name)
{
    g_autofree char *words = name_in_words(name);
    return with_capital(g_strconcat(words, ":", NULL));
}

static void type_equipment(void *typist, const Key *key, const void *record)
{
    type_text(typist, lead_of(key->name), value_in_words(key, record));
}

/* Its own, and then those of its mount and those that its powers give. `found` is an object, to keep each once. */
static void find_traits(const json_t *keys, json_t *found)
{
    for_each_json (trait, json_object_get(keys, "traits"))
        json_object_set_new(found, json_string_value(trait), json_true());
    if (*text_at(keys, "trait"))
        json_object_set_new(found, text_at(keys, "trait"), json_true());
    for_each_json_key (name, keys)
        find_traits(json_object_get(keys, name), found);
    for_each_json (item, keys)
        find_traits(item, found);
}

static void type_traits(Typist *typist, UnitId id)
{
    g_autoptr(Json) keys = json_object();
    g_autoptr(Json) traits = json_object();
    json_add_record(keys, typist->battle->ruleset->unit_keys, unit_sheet(typist->battle, id));
    find_traits(keys, traits);
    for_each_json_key (name, traits)
        type_text(typist, lead_of(name), trait_text(typist, name));
}

static char *others_text(const Battle *battle, UnitId id)
{
    const Ruleset *ruleset = battle->ruleset;
    GString *list = g_string_new(NULL);
    list_in(list, "; ", settings_text(ruleset->unit_keys, unit_sheet(battle, id), ruleset->sheet_size, is_flag));
    list_in(list, "; ", battle->units[id].build.ladders ? name_in_words("ladders") : NULL);
    list_in(list, "; ", battle->units[id].build.ram ? name_in_words("ram") : NULL);
    return g_string_free(list, false);
}

/* H7: the most models with which it yields some of its points. */
static Threshold yielding_threshold(const Battle *battle, UnitId id)
{
    Unit unit = battle->units[id];
    unit.status = STATUS_STEADY;
    unit.points = ONE;
    unit.models = battle->ruleset->field ? unit.mustered : 0;
    while (unit.models > 0 && points_yielded(&unit) == 0)
        unit.models--;
    return (Threshold){unit.models, WORDS(N_("the enemy scores half its points."))};
}

static void type_losses(Typist *typist, UnitId id)
{
    const Battle *battle = typist->battle;
    const PaperHooks *hooks = battle->ruleset->paper;
    LossTrack models = {NAMED("models"), battle->units[id].models, .shaded = yielding_threshold(battle, id)};
    if (hooks && hooks->losses)
        hooks->losses(battle, id, models, &typist->printer);
    else if (!is_tracker(battle->ruleset))
        typist->printer.track(&typist->printer, models);
}

void type_card(Typist *typist, UnitId id, int32_t number)
{
    const Battle *battle = typist->battle;
    const Ruleset *ruleset = battle->ruleset;
    const Unit *unit = &battle->units[id];
    const void *sheet = unit_sheet(battle, id);
    g_autofree char *title = g_strdup_printf("%d. %s", number, unit->name);
    g_autofree char *worth = is_tracker(ruleset) ? NULL : points_text(unit->points);
    begin_group(typist);
    type_heading(typist, title, worth);
    type_profile(typist, id);
    tell_record((Telling){is_equipment, true, type_equipment, typist}, ruleset->unit_keys, sheet, ruleset->sheet_size);
    type_text(typist, g_strdup(_("Also:")), others_text(battle, id));
    type_traits(typist, id);
    type_losses(typist, id);
}
