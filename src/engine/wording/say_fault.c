#include "engine/wording/say_key.h"

#include "engine/base/decimal.h"
#include "engine/wording/nearest.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"

#include <stdlib.h>
#include <string.h>

static bool is_about_the_key(const Fault *fault)
{
    return fault->kind == FAULT_UNKNOWN_KEY || fault->kind == FAULT_REPEATED_KEY;
}

Place fault_place(const Fault *fault)
{
    return is_about_the_key(fault) ? fault->node->key.place : fault->node->value.place;
}

/* With no line to point at, the whole dotted path says where. Returns whether it wrote anything. */
static bool write_path(FILE *out, const Node *node)
{
    bool named = node->key.text != NULL;
    bool begun = node->parent && (!named || node->value.place.line == 0) && write_path(out, node->parent);
    if (named)
        fprintf(out, "%s%.*s", begun ? "." : "", NAME_SIZE, node->key.text);
    return named || begun;
}

static void offer_keys(Nearest *nearest, const Key *keys)
{
    for_each_key (key, keys) {
        if (key->type == KEY_GROUP)
            offer_keys(nearest, key->keys);
        else
            nearest_offer(nearest, key->name);
    }
}

static void say_valid_choices(FILE *out, const char *const *choices)
{
    if (!choices[0])
        return;
    Text text;
    FILE *list = text_open(&text);
    for (int index = 0; choices[index]; index++)
        fprintf(list, "%s%s", index > 0 ? ", " : "", choices[index]);
    char *listed = text_close(&text);
    fputc(' ', out);
    fprintf(out, _("The choices are: %s."), listed);
    free(listed);
}

static void say_unknown_key(FILE *out, const Fault *fault, const char *path)
{
    /* A key such as enemy.kind may have come as a map, and then the slip is in the whole name. */
    const Node *outer = fault->node->parent;
    bool dotted = fault->key && outer->key.folded && outer->parent && outer->parent->key.folded &&
                  strcmp(outer->parent->key.folded, fault->key->name) == 0;
    char given[2 * NAME_SIZE];
    snprintf(given, sizeof given, "%.*s%s%.*s", WORD_SIZE, dotted ? outer->key.folded : "", dotted ? "." : "",
             NAME_SIZE, fault->node->key.folded);
    Nearest nearest = nearest_to(given);
    for (int index = 0; index < MAX_BINDINGS && fault->tables[index]; index++)
        offer_keys(&nearest, fault->tables[index]);
    fprintf(out, _("Unknown key '%s'."), path);
    nearest_suggest(out, &nearest);
    const char *names[COUNT_OF(fault->choices)] = {0};
    for (int index = 0; fault->key && fault->key->keys[index].name && index + 1 < COUNT_OF(names); index++)
        names[index] = fault->key->keys[index].name;
    say_valid_choices(out, names);
}

static void say_bad_value(FILE *out, const Fault *fault, const char *path)
{
    if ((fault->key->type == KEY_INTEGER || fault->key->type == KEY_DECIMAL) &&
        decimal_may_be_thousands(fault->given)) {
        fprintf(out, "'%s': ", path);
        fprintf(out, _("'%s' could be thousands or a fraction. Write it with no separator, or with a point."),
                fault->given);
        return;
    }
    Text text;
    say_key_expects(text_open(&text), fault->key);
    char *expected = text_close(&text);
    if (fault->given[0])
        fprintf(out, _("'%s' cannot be '%s'. It must be %s."), path, fault->given, expected);
    else
        fprintf(out, _("'%s' must be %s."), path, expected);
    free(expected);

    Nearest nearest = nearest_to(fault->given);
    for (int index = 0; fault->given[0] && fault->key->choices && fault->key->choices[index]; index++)
        nearest_offer(&nearest, fault->key->choices[index]);
    nearest_suggest(out, &nearest);
}

void say_fault(FILE *out, const Fault *fault)
{
    Text text;
    bool named = write_path(text_open(&text), fault->node);
    char *path = text_close(&text);
    switch (fault->kind) {
    case FAULT_UNKNOWN_KEY:
        say_unknown_key(out, fault, path);
        break;
    case FAULT_REPEATED_KEY:
        fprintf(out, _("'%s' is given twice."), path);
        break;
    case FAULT_MISSING_KEY:
        if (named)
            fprintf(out, _("'%s' needs the key '%s'."), path, fault->key->name);
        else
            fprintf(out, _("The key '%s' is missing."), fault->key->name);
        break;
    case FAULT_NOT_A_MAP:
        if (named)
            fprintf(out, _("'%s' needs keys and values here, such as {key: value}."), path);
        else
            fputs(_("Keys and values are needed here, such as 'name: value'."), out);
        break;
    case FAULT_BAD_VALUE:
        say_bad_value(out, fault, path);
        break;
    case FAULT_TOO_MANY:
        fprintf(out,
                translate_count("'%s' has more than %d item, which is the limit.",
                                "'%s' has more than %d items, which is the limit.", fault->key->max),
                path, fault->key->max);
        break;
    case FAULT_TOO_LONG:
        fprintf(out,
                translate_count("'%s' is longer than %d byte, which is the limit.",
                                "'%s' is longer than %d bytes, which is the limit.", (int32_t)fault->key->size - 1),
                path, (int)fault->key->size - 1);
        break;
    case FAULT_REFUSED:
        fprintf(out, "'%s': %s", path, translate(fault->reason));
        say_valid_choices(out, fault->choices);
        break;
    case FAULT_CONTROL_CHARACTER:
        fprintf(out, _("'%s' holds a line break, tab or other control character."), path);
        break;
    }
    free(path);
}
