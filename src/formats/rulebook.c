#include "formats/rulebook.h"

#include "engine/wording/translate.h"
#include "formats/yaml.h"

const Rulebook *rulebook_named(const char *name, Place place, GError **error)
{
    Nearest nearest = nearest_to(name);
    for (int index = 0; rulebook_at(index); index++) {
        if (g_ascii_strcasecmp(rulebook_at(index)->name, name) == 0)
            return rulebook_at(index);
        nearest_offer(&nearest, rulebook_at(index)->name);
    }
    refuse_unknown(error, place, _("There is no rulebook '%s'."), &nearest);
    return NULL;
}

static RulebookFile *load(const Rulebook *rulebook)
{
    Document *document = document_new();
    g_autofree char *path = g_strdup_printf("%s/rulebook.yaml", rulebook->name);
    g_autofree char *library_path = g_strdup_printf("%s/traits.yaml", rulebook->name);
    const Node *root = yaml_read_builtin(document, path);
    RulebookFile *file = g_new(RulebookFile, 1);
    *file = (RulebookFile){
        .rulebook = rulebook,
        .document = document,
        .title = entry_text(root, "title"),
        .credit = entry_text(root, "credit"),
        .centimetres = g_str_equal(entry_text(root, "measure"), "centimetres"),
        .settings = node_entry(root, "settings"),
        .library = yaml_read_builtin(document, library_path),
        .rules = node_entry(root, "rules"),
    };
    Fault fault;
    GError *error = NULL;
    file->defaults = settings_read(rulebook, file->settings, file->library, &fault);
    if (!file->defaults && !refuse_fault(&error, &fault))
        g_error("%s", error->message);
    return file;
}

const RulebookFile *rulebook_file(const Rulebook *rulebook)
{
    static RulebookFile *loaded[RULEBOOK_COUNT];
    int index = 0;
    while (rulebook_at(index) != rulebook)
        index++;
    if (g_once_init_enter(&loaded[index]))
        g_once_init_leave(&loaded[index], load(rulebook));
    return loaded[index];
}

Book rulebook_book(const Rulebook *rulebook)
{
    const RulebookFile *file = rulebook_file(rulebook);
    return (Book){file->defaults, file->centimetres};
}

void *rulebook_defaults(const Rulebook *rulebook)
{
    return settings_copy(rulebook, rulebook_file(rulebook)->defaults);
}

json_t *house_rules_json(const Scenario *scenario)
{
    json_t *rules = json_object();
    for (int index = 0; index < MAX_RULEBOOKS && scenario->ruleset->rulebooks[index]; index++)
        json_add_record(rules, scenario->ruleset->rulebooks[index]->keys, scenario->rules[index]);
    return rules;
}

void drop_usual_rules(json_t *saved, const Ruleset *ruleset)
{
    json_t *usual = json_object();
    for (int index = 0; index < MAX_RULEBOOKS && ruleset->rulebooks[index]; index++)
        json_add_record(usual, ruleset->rulebooks[index]->keys, rulebook_file(ruleset->rulebooks[index])->defaults);
    json_changes(usual, json_object_get(saved, "house_rules"));
}
