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

static void emit(yaml_emitter_t *emitter, yaml_event_t *event)
{
    if (!yaml_emitter_emit(emitter, event))
        g_error("%s", emitter->problem);
}

static void emit_scalar(yaml_emitter_t *emitter, const char *text, bool quoted)
{
    yaml_event_t event;
    yaml_scalar_event_initialize(&event, NULL, NULL, (yaml_char_t *)text, -1, true, true,
                                 quoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE);
    emit(emitter, &event);
}

/* libyaml quotes for syntax only, so a unit named No or 1st would not stay text in every reader. */
static void emit_string(yaml_emitter_t *emitter, const char *text)
{
    static const char *const KEYWORDS[] = {"null", "true", "false", "yes", "no", "on", "off", "y", "n", NULL};
    g_autofree char *lower = g_ascii_strdown(text, -1);
    emit_scalar(emitter, text, strchr("0123456789+-.~<=", *text) || choice_index(KEYWORDS, lower) >= 0);
}

/* A value is written on lines of its own while `block_depth` lasts, or if its path is among `blocks`. */
static void emit_value(yaml_emitter_t *emitter, const json_t *json, int block_depth, const char *path,
                       const char *const *blocks)
{
    bool block = block_depth > 0 || choice_index(blocks, path) >= 0;
    yaml_event_t event;
    const char *key = NULL;
    json_t *value = NULL;
    size_t index = 0;
    if (json_is_object(json)) {
        yaml_mapping_start_event_initialize(&event, NULL, NULL, true,
                                            block ? YAML_BLOCK_MAPPING_STYLE : YAML_FLOW_MAPPING_STYLE);
        emit(emitter, &event);
        json_object_foreach ((json_t *)json, key, value) {
            g_autofree char *inner = g_strconcat(path, "/", key, NULL);
            emit_string(emitter, key);
            emit_value(emitter, value, block_depth - 1, inner, blocks);
        }
        yaml_mapping_end_event_initialize(&event);
        emit(emitter, &event);
    } else if (json_is_array(json)) {
        yaml_sequence_start_event_initialize(&event, NULL, NULL, true,
                                             block ? YAML_BLOCK_SEQUENCE_STYLE : YAML_FLOW_SEQUENCE_STYLE);
        emit(emitter, &event);
        g_autofree char *inner = g_strconcat(path, "/-", NULL);
        json_array_foreach (json, index, value)
            emit_value(emitter, value, block_depth - 1, inner, blocks);
        yaml_sequence_end_event_initialize(&event);
        emit(emitter, &event);
    } else if (json_is_string(json)) {
        emit_string(emitter, json_string_value(json));
    } else {
        g_autofree char *text = json_dumps(json, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
        emit_scalar(emitter, text, false);
    }
}

char *yaml_write_blocks(const json_t *json, int block_depth, const char *const *blocks)
{
    GString *text = g_string_new(NULL);
    yaml_emitter_t emitter;
    yaml_event_t event;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, append, text);
    yaml_emitter_set_unicode(&emitter, true);
    yaml_emitter_set_width(&emitter, -1);
    yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING);
    emit(&emitter, &event);
    yaml_document_start_event_initialize(&event, NULL, NULL, NULL, true);
    emit(&emitter, &event);
    emit_value(&emitter, json, block_depth, "", blocks);
    yaml_document_end_event_initialize(&event, true);
    emit(&emitter, &event);
    yaml_stream_end_event_initialize(&event);
    emit(&emitter, &event);
    yaml_emitter_delete(&emitter);
    return g_string_free(text, false);
}

char *yaml_write(const json_t *json, int block_depth)
{
    return yaml_write_blocks(json, block_depth, (const char *const[]){NULL});
}
