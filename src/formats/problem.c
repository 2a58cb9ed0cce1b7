#include "formats/problem.h"

#include "engine/wording/say_key.h"
#include "engine/wording/translate.h"
#include "formats/import/words.h"

GQuark problem_quark(void)
{
    return g_quark_from_static_string("hetman-problem");
}

char *placed_message(Place place, const char *message)
{
    Text text;
    FILE *out = text_open(&text);
    if (place.file) {
        write_defused(out, place.file);
        if (place.line > 0)
            fprintf(out, ":%d", place.line);
        if (place.column > 0)
            fprintf(out, ":%d", place.column);
        fputs(": ", out);
    }
    write_defused(out, message);
    g_autofree char *raw = text_close(&text);
    return g_utf8_make_valid(raw, -1);
}

void warn_at(GPtrArray *warnings, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(warnings, placed_message(place, message));
}

bool refuse_at(GError **error, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *placed = placed_message(place, message);
    g_set_error_literal(error, PROBLEM, PROBLEM_INPUT, placed);
    return false;
}

bool fail_with(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(PROBLEM, PROBLEM_SYSTEM, format, arguments));
    va_end(arguments);
    return false;
}

static bool refuse_with(GError **error, Place place, Text *text)
{
    g_autofree char *message = text_close(text);
    return refuse_at(error, place, "%s", message);
}

bool refuse_unknown(GError **error, Place place, const char *message, const Nearest *nearest)
{
    Text text;
    FILE *out = text_open(&text);
    g_autofree char *given = g_strndup(nearest->given, NAME_SIZE);
    fprintf(out, message, given);
    nearest_suggest(out, nearest);
    return refuse_with(error, place, &text);
}

/* The key that was meant by a spreadsheet's word for it, such as "WS" or "сила"; or NULL. */
static const char *key_meant(const Fault *fault)
{
    const char *name = fault->kind == FAULT_UNKNOWN_KEY ? our_key(fault->node->key.text) : NULL;
    for (int index = 0; name && index < MAX_BINDINGS && fault->key_lists[index]; index++)
        if (key_named(fault->key_lists[index], name) && !node_entry(fault->node->parent, name))
            return name;
    return NULL;
}

bool refuse_fault(GError **error, const Fault *fault)
{
    const char *meant = key_meant(fault);
    if (meant)
        return refuse_unknown(error, fault_place(fault), _("Unknown key '%s'."),
                              &(Nearest){.given = fault->node->key.text, .best = meant});
    Text text;
    say_fault(text_open(&text), fault);
    return refuse_with(error, fault_place(fault), &text);
}

bool read_map(const Node *map, const Binding *bindings, int binding_count, GError **error)
{
    Fault fault;
    return bind_map(map, bindings, binding_count, &fault) || refuse_fault(error, &fault);
}

bool read_record(const Node *map, const Key *keys, void *record, GError **error)
{
    return read_map(map, &(Binding){keys, record}, 1, error);
}

bool read_key(const Node *node, const Key *key, void *record, GError **error)
{
    Fault fault;
    return bind_value(node, key, record, &fault) || refuse_fault(error, &fault);
}
