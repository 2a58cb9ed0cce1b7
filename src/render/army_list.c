#include "render/army_list.h"

#include "engine/wording/translate.h"
#include "formats/yaml.h"
#include "render/columns.h"
#include "render/key_help.h"
#include "render/scenario.h"

enum { INDENT = 4 };

GPtrArray *army_problems(const ArmyInHand *army)
{
    GPtrArray *problems = picks_problems(army->list, army->picks, army->points_limit);
    for (guint index = 0; index < army->misfits->len; index++)
        g_ptr_array_insert(problems, (gint)index, g_strdup(army->misfits->pdata[index]));
    return problems;
}

/* The army file. */

static json_t *named_army(const ArmyInHand *army)
{
    json_t *file = army_of_picks(army->list, army->picks, army->points_limit);
    json_object_set_new(file, "name", json_string(army->name));
    return file;
}

json_t *army_file_json(const ArmyInHand *army)
{
    json_t *file = named_army(army);
    json_object_set_new(file, "points", json_integer(picks_price(army->list, army->picks)));
    if (army->is_filled)
        json_object_set_new(file, "seed", json_integer((json_int_t)army->seed));
    return file;
}

char *army_file_text(const ArmyInHand *army)
{
    json_t *file = named_army(army);
    g_autofree char *yaml = army_write(file);
    json_decref(file);
    Text text;
    FILE *out = text_open(&text);
    fputs("# ", out);
    fprintf(out, _("Points: %d of %d."), picks_price(army->list, army->picks), army->points_limit);
    if (army->is_filled) {
        fputc(' ', out);
        fprintf(out, _("Filled with seed %ju."), (uintmax_t)army->seed);
    }
    fprintf(out, "\n%s", yaml);
    return text_close(&text);
}

/* The review. */

/* In place of any that it excludes. */
static int32_t option_price(ArmyList *list, Pick pick, int32_t option)
{
    pick.options &= ~(BIT(option) | list->entries[pick.entry].options[option].excludes);
    int32_t without = pick_price(list, &pick);
    pick.options |= BIT(option);
    return pick_price(list, &pick) - without;
}

static json_t *option_ids(const ArmyEntry *entry, uint32_t options)
{
    json_t *ids = json_array();
    for (int32_t option = 0; option < entry->option_count; option++)
        if (options & BIT(option))
            json_array_append_new(ids, json_string(entry->options[option].id));
    return ids;
}

static json_t *entry_json(const ArmyInHand *army, int32_t index)
{
    ArmyList *list = army->list;
    const ArmyEntry *entry = &list->entries[index];
    Pick smallest = {index, entry->fewest_models};
    json_t *options = json_array();
    for (int32_t option = 0; option < entry->option_count; option++)
        json_array_append_new(options, json_pack("{ss ss so si}", "id", entry->options[option].id, "name",
                                                 entry->options[option].name, "excludes",
                                                 option_ids(entry, entry->options[option].excludes), "points",
                                                 option_price(list, smallest, option)));
    Quota quota = entry_quota(entry, army->points_limit);
    return json_pack("{ss ss sb s[ii] s[ii] si so* si sb so so}", "id", entry->id, "name", entry->name, "general",
                     entry->is_general, "models", entry->fewest_models, entry->most_models, "points",
                     pick_price(list, &smallest), pick_price(list, &(Pick){index, entry->most_models}), "least",
                     quota.least, "most", quota.most == NO_MOST ? NULL : json_integer(quota.most), "taken",
                     picks_of_entry(army->picks, index), "can_add",
                     may_add_pick(list, army->picks, index, army->points_limit), "options", options, "unit",
                     pick_unit(list, &smallest));
}

static json_t *pick_json(ArmyList *list, const Pick *pick)
{
    const ArmyEntry *entry = &list->entries[pick->entry];
    json_t *prices = json_object();
    for (int32_t option = 0; option < entry->option_count; option++)
        json_object_set_new(prices, entry->options[option].id, json_integer(option_price(list, *pick, option)));
    return json_pack("{ss si so ss* si so}", "entry", entry->id, "models", pick->models, "options",
                     option_ids(entry, pick->options), "name", *pick->name ? pick->name : NULL, "points",
                     pick_price(list, pick), "option_points", prices);
}

static json_t *sentences_json(const GPtrArray *sentences)
{
    json_t *json = json_array();
    for (guint index = 0; index < sentences->len; index++)
        json_array_append_new(json, json_string(sentences->pdata[index]));
    return json;
}

json_t *army_review_json(const ArmyInHand *army)
{
    ArmyList *list = army->list;
    json_t *entries = json_array();
    for (int32_t entry = 0; entry < list->entry_count; entry++)
        json_array_append_new(entries, entry_json(army, entry));
    json_t *picks = json_array();
    for_each_pick(pick, army->picks) json_array_append_new(picks, pick_json(list, pick));
    g_autoptr(GPtrArray) problems = army_problems(army);
    return json_pack("{ss* ss ss ss so so si si so so so so so*}", "id", list->id, "name", list->name, "rules",
                     ruleset_name(list->ruleset), "about", list->about, "entries", entries, "picks", picks, "points",
                     picks_price(list, army->picks), "points_limit", army->points_limit, "problems",
                     sentences_json(problems), "warnings", sentences_json(list->warnings), "army", named_army(army),
                     "text", json_of_text(army_file_text(army)), "seed",
                     army->is_filled ? json_integer((json_int_t)army->seed) : NULL);
}

/* The list, for people. */

static void range_cell(TextColumns *columns, int32_t low, int32_t high)
{
    if (low == high)
        columns_figure(columns, "%d", low);
    else if (high == NO_MOST)
        columns_figure(columns, "%d+", low);
    else
        columns_figure(columns, "%d–%d", low, high);
}

static void write_entries(FILE *out, ArmyList *list, int32_t points)
{
    g_autoptr(TextColumns) columns = columns_new();
    columns_words(columns, "%s", _("Entry"));
    columns_figure(columns, "%s", _("Units"));
    columns_figure(columns, "%s", _("Models"));
    columns_figure(columns, "%s", _("Points"));
    columns_words(columns, "%s", "");
    columns_end_row(columns);
    for (int32_t index = 0; index < list->entry_count; index++) {
        const ArmyEntry *entry = &list->entries[index];
        Quota quota = entry_quota(entry, points);
        columns_words(columns, "%s", entry->name);
        range_cell(columns, quota.least, quota.most);
        range_cell(columns, entry->fewest_models, entry->most_models);
        range_cell(columns, pick_price(list, &(Pick){index, entry->fewest_models}),
                   pick_price(list, &(Pick){index, entry->most_models}));
        if (points < entry->from_points)
            columns_words(columns, _("from %d points"), entry->from_points);
        else
            columns_words(columns, "%s", entry->is_general ? translate_name("general") : "");
        columns_end_row(columns);
    }
    write_columns(out, columns);
}

static void write_profile(FILE *out, ArmyList *list, int32_t index)
{
    const ArmyEntry *entry = &list->entries[index];
    const Key *keys = list->ruleset->unit_keys;
    g_autofree void *plain = pick_sheet(list, &(Pick){index});
    g_autofree void *defaults = default_record(keys, list->ruleset->sheet_size);
    g_autofree char *profile = details_text(keys, plain, defaults, true);
    fprintf(out, "\n%s\n", entry->name);
    if (*profile)
        write_wrapped(out, profile, INDENT);
    for (int32_t option = 0; option < entry->option_count; option++) {
        g_autofree void *with = pick_sheet(list, &(Pick){index, .options = BIT(option)});
        g_autofree char *changes = details_text(keys, with, plain, false);
        g_autofree char *line =
            g_strdup_printf("+ %s (%+d): %s", entry->options[option].name,
                            option_price(list, (Pick){index, entry->fewest_models}, option), changes);
        write_wrapped(out, line, INDENT);
    }
}

static void write_about(FILE *out, const char *about, int indent)
{
    Text text;
    write_defused(text_open(&text), about);
    g_autofree char *safe = text_close(&text);
    if (*safe)
        write_wrapped(out, safe, indent);
}

char *army_list_text(const ArmyInHand *army)
{
    ArmyList *list = army->list;
    Text text;
    FILE *out = text_open(&text);
    fprintf(out, _("%s (%s), for an army of %d points\n"), list->name, ruleset_name(list->ruleset), army->points_limit);
    write_about(out, list->about, 0);
    fputc('\n', out);
    write_entries(out, list, army->points_limit);
    fputs(_("\nAn army has one general. An option is marked +, with what it costs for the smallest unit.\n"), out);
    for (int32_t entry = 0; entry < list->entry_count; entry++)
        write_profile(out, list, entry);
    if (list->traits) {
        json_t *traits = json_pack("{so}", "traits", json_of_node_as_written(list->traits));
        g_autofree char *yaml = yaml_write(traits, 2);
        json_decref(traits);
        fprintf(out, "\n%s", yaml);
    }
    return text_close(&text);
}

char *army_verdict_text(const ArmyInHand *army)
{
    g_autoptr(GPtrArray) problems = army_problems(army);
    Text text;
    FILE *out = text_open(&text);
    fprintf(out,
            problems->len == 0 ? _("%s: the army is legal by the list '%s'.")
                               : _("%s: the army is not legal by the list '%s'."),
            army->name, army->list->name);
    fputc(' ', out);
    fprintf(out, _("Points: %d of %d."), picks_price(army->list, army->picks), army->points_limit);
    fputc('\n', out);
    for (guint index = 0; index < problems->len; index++)
        fprintf(out, "  %s\n", (const char *)problems->pdata[index]);
    return text_close(&text);
}

char *army_catalogue_text(const json_t *catalogue)
{
    Text text;
    FILE *out = text_open(&text);
    size_t index = 0;
    json_t *list = NULL;
    json_array_foreach (json_object_get(catalogue, "lists"), index, list) {
        fprintf(out, "%s: %s (%s)\n", json_string_value(json_object_get(list, "id")),
                json_string_value(json_object_get(list, "name")), json_string_value(json_object_get(list, "rules")));
        write_about(out, json_string_value(json_object_get(list, "about")), INDENT);
    }
    fputs(_("\n'hetman lists show LIST' gives a list's troops, and 'hetman lists fill LIST' makes an army of them.\n"),
          out);
    return text_close(&text);
}
