#include "formats/rulebook.h"

#include "engine/wording/translate.h"
#include "formats/file.h"
#include "formats/yaml.h"

#include <string.h>

typedef struct Loaded {
    RulebookFile file;
    Document *document;
} Loaded;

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

/* A rulebook need not have one. */
static const Node *load_library(const Rulebook *rulebook, Document *document, GError **error)
{
    g_autofree char *path = g_strdup_printf("%s/traits.yaml", rulebook->name);
    g_autoptr(GBytes) bytes = builtin_read(path);
    return bytes ? yaml_read(document, bytes, path, error) : NULL;
}

static Loaded *load(const Rulebook *rulebook)
{
    g_autofree char *path = g_strdup_printf("%s/rulebook.yaml", rulebook->name);
    g_autoptr(GBytes) bytes = builtin_read(path);
    Loaded *loaded = g_new0(Loaded, 1);
    loaded->document = document_new();

    /* These files are part of the program, so a fault in one is a bug, which the tests would meet first. */
    GError *error = NULL;
    const Node *library = load_library(rulebook, loaded->document, &error);
    const Node *root = error ? NULL : yaml_read(loaded->document, bytes, path, &error);
    if (error)
        g_error("%s", error->message);
    Fault fault;
    const void *defaults = settings_read(rulebook, node_entry(root, "settings"), library, &fault);
    if (!defaults && !refuse_fault(&error, &fault))
        g_error("%s", error->message);

    const Node *measure = node_entry(root, "measure");
    loaded->file = (RulebookFile){
        .rulebook = rulebook,
        .title = node_entry(root, "title")->value.text,
        .credit = node_entry(root, "credit")->value.text,
        .centimetres = measure && strcmp(measure->value.text, "centimetres") == 0,
        .settings = node_entry(root, "settings"),
        .library = library,
        .rules = node_entry(root, "rules"),
        .defaults = defaults,
    };
    return loaded;
}

const RulebookFile *rulebook_file(const Rulebook *rulebook)
{
    static Loaded *loaded[RULEBOOK_COUNT];
    int index = 0;
    while (rulebook_at(index) != rulebook)
        index++;
    if (g_once_init_enter(&loaded[index]))
        g_once_init_leave(&loaded[index], load(rulebook));
    return &loaded[index]->file;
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
