/* Scenarios, the bundled examples and the rulebooks. */
#include "render/scenario.h"
#include "api/bridge.h"
#include "engine/wording/translate.h"
#include "formats/builtin.h"
#include "formats/staffs.h"
#include "render/rulebook.h"

#include <hetman/examples.h>
#include <hetman/rules.h>

static hm_scenario *read_source(ScenarioSource *source, const char *const *house_rules, hm_error **error)
{
    source->house_rules = g_strdupv((char **)house_rules);
    return (hm_scenario *)scenario_read(source, as_gerror(error));
}

hm_scenario *hm_scenario_load(const char *path, const char *const *house_rules, hm_error **error)
{
    g_auto(ScenarioSource) source = {0};
    return scenario_source_open(&source, path, as_gerror(error)) ? read_source(&source, house_rules, error) : NULL;
}

hm_scenario *hm_scenario_parse(const char *text, const char *name, const char *const *house_rules, hm_error **error)
{
    g_auto(ScenarioSource) source = {0};
    return scenario_source_parse(&source, text, name, as_gerror(error)) ? read_source(&source, house_rules, error)
                                                                        : NULL;
}

void hm_scenario_free(hm_scenario *scenario)
{
    scenario_free(as_loaded(scenario));
}

const char *hm_scenario_warning(const hm_scenario *scenario, size_t index)
{
    return warning_at(as_loaded(scenario)->warnings, index);
}

bool hm_scenario_set_player(hm_scenario *scenario, const char *assignment, hm_error **error)
{
    return assign_player(as_loaded(scenario), assignment, as_gerror(error));
}

char *hm_scenario_describe(const hm_scenario *scenario, hm_format format)
{
    return format == HM_JSON ? json_finish(scenario_json(as_loaded(scenario))) : scenario_text(as_loaded(scenario));
}

/* The names that an example has in double quotes are given in the reader's language. */
static char *example_text(const char *name)
{
    g_autoptr(GBytes) bytes = example_read(name);
    g_autofree char *written = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_auto(GStrv) parts = g_strsplit(written, "\"", -1);
    GString *text = g_string_new(parts[0]);
    for (int index = 1; parts[index]; index++)
        g_string_append_printf(text, "\"%s", index % 2 ? translate_in("example", parts[index]) : parts[index]);
    return g_string_free(text, false);
}

char *hm_example_text(const char *name, hm_error **error)
{
    g_auto(GStrv) names = example_names();
    if (!g_strv_contains((const char *const *)names, name)) {
        g_autofree char *list = g_strjoinv(", ", names);
        refuse_at(as_gerror(error), NOWHERE, _("There is no such example. It must be one of: %s."), list);
        return NULL;
    }
    return example_text(name);
}

/* The comment that it opens with, on one line. */
static json_t *about(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GString) comment = g_string_new(NULL);
    for (char **line = lines; *line && **line == '#'; line++)
        g_string_append(comment, *line + 1);
    return json_string(translate(g_strstrip(comment->str)));
}

static json_t *example_json(const char *name)
{
    g_autofree char *text = example_text(name);
    g_auto(ScenarioSource) source = {0};
    if (!scenario_source_parse(&source, text, name, NULL))
        return NULL;
    const char *title = translate_in("example", node_entry(source.root, "name")->value.text);
    return json_pack("{ssssssso}", "name", name, "title", title, "rules", node_entry(source.root, "rules")->value.text,
                     "about", about(text));
}

char *hm_examples(void)
{
    g_auto(GStrv) names = example_names();
    json_t *examples = json_array();
    for (char **name = names; *name; name++)
        json_array_append_new(examples, example_json(*name));
    return json_finish(examples);
}

/* Finds a rulebook by its name, or by the number of one of its rules. */
static const RulebookFile *find_topic(const char *topic, const Node **rule, GError **error)
{
    Nearest nearest = nearest_to(topic);
    for (int index = 0; rulebook_at(index); index++) {
        const RulebookFile *book = rulebook_file(rulebook_at(index));
        if (g_ascii_strcasecmp(topic, book->rulebook->name) == 0)
            return book;
        nearest_offer(&nearest, book->rulebook->name);
        for_each_child (entry, book->rules) {
            if (g_ascii_strcasecmp(topic, entry->key.text) == 0) {
                *rule = entry;
                return book;
            }
            nearest_offer(&nearest, entry->key.text);
        }
    }
    refuse_unknown(error, NOWHERE, _("There is no rulebook or rule '%s'."), &nearest);
    return NULL;
}

char *hm_rules_describe(const char *topic, const char *const *house_rules, hm_format format, hm_error **error)
{
    if (!topic && house_rules && *house_rules) {
        refuse_at(as_gerror(error), NOWHERE, _("Name the rulebook that the house rules are for."));
        return NULL;
    }
    if (!topic)
        return format == HM_JSON ? json_finish(rulebooks_json()) : rulebooks_text();

    const Node *rule = NULL;
    const RulebookFile *book = find_topic(topic, &rule, as_gerror(error));
    if (!book)
        return NULL;
    g_autoptr(Document) document = document_new();
    g_autofree void *settings = rulebook_defaults(book->rulebook);
    const Node *changes = assignments_read(document, house_rules, as_gerror(error));
    if (!changes || !read_record(changes, book->rulebook->keys, settings, as_gerror(error)))
        return NULL;
    if (format == HM_JSON)
        return json_finish(rule ? rule_json(rule) : rulebook_json(book, settings));
    return rule ? rule_text(book, rule, settings) : rulebook_text(book, settings);
}

char *hm_rules_manual(const char *rulebook, hm_error **error)
{
    const Rulebook *book = rulebook_named(rulebook, NOWHERE, as_gerror(error));
    return book ? rulebook_markdown(rulebook_file(book)) : NULL;
}
