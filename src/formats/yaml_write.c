/* JSON as YAML for people to read and edit. */
#include "formats/yaml.h"

#include "engine/base/keys.h"

#include <string.h>
#include <yaml.h>

static int append(void *text, unsigned char *data, size_t size)
{
    g_string_append_len(text, (const char *)data, (gssize)size);
    return 1;
}

/* Text of several lines is written as such, unless libyaml finds that it must quote it there. */
static int add_scalar(yaml_document_t *yaml, const char *text, bool quoted)
{
    return yaml_document_add_scalar(yaml, NULL, (yaml_char_t *)text, -1,
                                    strchr(text, '\n') ? YAML_LITERAL_SCALAR_STYLE
                                    : quoted           ? YAML_DOUBLE_QUOTED_SCALAR_STYLE
                                                       : YAML_ANY_SCALAR_STYLE);
}

/* libyaml quotes for syntax only, so a unit named No or 1st would not stay text in every reader. */
static int add_string(yaml_document_t *yaml, const char *text)
{
    static const char *const KEYWORDS[] = {"null", "true", "false", "yes", "no", "on", "off", "y", "n", NULL};
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return add_scalar(yaml, text, strchr("0123456789+-.~<=", *text) || choice_index(KEYWORDS, lower) >= 0);
}

/* A value is written on lines of its own while `block_depth` lasts, or if its path is among `blocks`. */
static int add_value(yaml_document_t *yaml, const json_t *json, int block_depth, const char *path,
                     const char *const *blocks)
{
    bool block = block_depth > 0 || choice_index(blocks, path) >= 0;
    const char *key = NULL;
    json_t *value = NULL;
    size_t index = 0;
    if (json_is_object(json)) {
        int map = yaml_document_add_mapping(yaml, NULL, block ? YAML_BLOCK_MAPPING_STYLE : YAML_FLOW_MAPPING_STYLE);
        json_object_foreach ((json_t *)json, key, value) {
            g_autofree char *inner = g_strconcat(path, "/", key, NULL);
            yaml_document_append_mapping_pair(yaml, map, add_string(yaml, key),
                                              add_value(yaml, value, block_depth - 1, inner, blocks));
        }
        return map;
    }
    if (json_is_array(json)) {
        int list = yaml_document_add_sequence(yaml, NULL, block ? YAML_BLOCK_SEQUENCE_STYLE : YAML_FLOW_SEQUENCE_STYLE);
        g_autofree char *inner = g_strconcat(path, "/-", NULL);
        json_array_foreach (json, index, value)
            yaml_document_append_sequence_item(yaml, list, add_value(yaml, value, block_depth - 1, inner, blocks));
        return list;
    }
    if (json_is_string(json))
        return add_string(yaml, json_string_value(json));
    g_autofree char *text = json_dumps(json, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    return add_scalar(yaml, text, false);
}

char *yaml_write_blocks(const json_t *json, int block_depth, const char *const *blocks)
{
    yaml_document_t yaml;
    yaml_document_initialize(&yaml, NULL, NULL, NULL, true, true);
    add_value(&yaml, json, block_depth, "", blocks);
    GString *text = g_string_new(NULL);
    yaml_emitter_t emitter;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, append, text);
    yaml_emitter_set_unicode(&emitter, true);
    yaml_emitter_set_width(&emitter, -1);
    /* Dumping frees the document. */
    if (!yaml_emitter_dump(&emitter, &yaml) || !yaml_emitter_close(&emitter))
        g_error("%s", emitter.problem);
    yaml_emitter_delete(&emitter);
    return g_string_free(text, false);
}

char *yaml_write(const json_t *json, int block_depth)
{
    return yaml_write_blocks(json, block_depth, (const char *const[]){NULL});
}
