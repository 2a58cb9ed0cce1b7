#include <hetman/examples.h>

#include "api/handles.h"
#include "engine/wording/translate.h"
#include "formats/file.h"
#include "formats/json.h"

char *hm_example_text(const char *name, hm_error **error)
{
    g_auto(GStrv) names = builtin_list("examples");
    if (!g_strv_contains((const char *const *)names, name)) {
        g_autofree char *list = g_strjoinv(", ", names);
        refuse_at(as_gerror(error), NOWHERE, _("There is no such example. It must be one of: %s."), list);
        return NULL;
    }
    g_autoptr(GBytes) bytes = example_read(name);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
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
    g_autofree char *text = hm_example_text(name, NULL);
    g_auto(ScenarioSource) source = {0};
    if (!scenario_source_parse(&source, text, name, NULL))
        return NULL;
    const char *title = translate_in("example", node_entry(source.root, "name")->value.text);
    return json_pack("{ssssssso}", "name", name, "title", title, "rules", node_entry(source.root, "rules")->value.text,
                     "about", about(text));
}

char *hm_examples(void)
{
    g_auto(GStrv) names = builtin_list("examples");
    json_t *examples = json_array();
    for (char **name = names; *name; name++)
        json_array_append_new(examples, example_json(*name));
    return json_finish(examples);
}
