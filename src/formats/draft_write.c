/* A draft as a scenario file. */
#include "formats/draft.h"

#include "formats/yaml_write.h"

#include <string.h>

/* YAML ends a line at more characters than a newline, and none of them may let the text out of its comment. */
static void write_comment(GString *yaml, const char *about)
{
    g_auto(GStrv) lines = g_regex_split_simple("\\R", about, 0, 0);
    for (char **line = lines; *line; line++) {
        g_string_append(yaml, **line ? "# " : "#");
        for (const char *at = *line; *at; at = g_utf8_next_char(at))
            g_string_append_unichar(yaml, g_unichar_isprint(g_utf8_get_char(at)) ? g_utf8_get_char(at) : ' ');
        g_string_append_c(yaml, '\n');
    }
}

char *scenario_draft_write(const json_t *draft)
{
    static const char *const BLOCKS[] = {"/house_rules",
                                         "/house_rules/traits",
                                         "/house_rules/terrain",
                                         "/terrain",
                                         "/objectives",
                                         "/victory",
                                         "/clashes",
                                         "/sides",
                                         "/sides/-",
                                         "/sides/-/units",
                                         NULL};
    GString *yaml = g_string_new(NULL);
    json_t *scenario = json_copy((json_t *)draft);
    const char *about = json_string_value(json_object_get(draft, "about"));
    if (about) {
        write_comment(yaml, about);
        json_object_del(scenario, "about");
    }
    g_autofree char *body = yaml_write_blocks(scenario, BLOCKS);
    json_decref(scenario);
    return g_string_free(g_string_append(yaml, body), false);
}

static size_t count_hashes(const char *text, size_t size)
{
    size_t count = 0;
    for (size_t at = 0; at < size; at++)
        count += text[at] == '#';
    return count;
}

/* libyaml reports no comments. But a '#' in a name or in the opening comment is written again, and any other is not. */
bool draft_drops_comments(const char *file, size_t size, const char *written)
{
    return count_hashes(file, size) > count_hashes(written, strlen(written));
}
