#include "engine/wording/say_key.h"

#include "engine/base/decimal.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"

#include <stdlib.h>
#include <string.h>

/* How an identifier is shown. */
typedef const char *Naming(const char *name);

static const char *as_typed(const char *name)
{
    return name;
}

static void say_value(FILE *out, const Key *key, const void *record, Naming *named);

static void say_choices(FILE *out, const char *const *choices, uint32_t chosen, Naming *named)
{
    const char *separator = "";
    for (int index = 0; choices[index]; index++) {
        if (chosen & BIT(index)) {
            fprintf(out, "%s%s", separator, named(choices[index]));
            separator = ", ";
        }
    }
}

void say_key_expects(FILE *out, const Key *key)
{
    Numeral low = decimal_numeral(key->min);
    Numeral high = decimal_numeral(key->max);
    switch (key->type) {
    case KEY_INTEGER:
        if (key->dice_at)
            /* TRANSLATORS: this and the others in this file complete "It must be %s.", and also stand alone in help. */
            fprintf(out, _("a whole number from %d to %d, or dice such as D6 or 2D3+1 (at most %dD%d)"), key->min,
                    key->max, MAX_AMOUNT_DICE, MAX_AMOUNT_SIDES);
        else
            fprintf(out, _("a whole number from %d to %d"), key->min, key->max);
        break;
    case KEY_DECIMAL:
        fprintf(out, _("a number from %s to %s"), low.text, high.text);
        break;
    case KEY_ROLL:
        fprintf(out, _("a roll from %d to %d, or none"), key->min, key->max);
        break;
    case KEY_FLAG:
        fputs(_("true or false"), out);
        break;
    case KEY_CHOICE:
    case KEY_SET:
        fputs(key->type == KEY_SET ? _("any of: ") : _("one of: "), out);
        say_choices(out, key->choices, UINT32_MAX, as_typed);
        if (key->others)
            fprintf(out, ", %s", translate(key->others->help));
        break;
    case KEY_TEXT:
    case KEY_WORD:
        fputs(_("a name"), out);
        break;
    case KEY_POINT:
        fprintf(out, _("a point [x, y], each from %s to %s"), low.text, high.text);
        break;
    case KEY_CODED:
        fputs(translate(key->codec->expects), out);
        break;
    case KEY_LIST:
    case KEY_MAP:
        fprintf(out,
                /* TRANSLATORS: what each item must be follows, such as "a name". */
                key->type == KEY_LIST ? _("a list of %d to %d items, each ") : _("a map of %d to %d names, each with "),
                key->min, key->max);
        say_key_expects(out, &key->keys[key->type == KEY_MAP]);
        break;
    default:
        fputs(_("a map of keys and values"), out);
    }
}

/* What the user wrote for a key that is resolved later, such as a unit's name. It may be empty. */
static const char *text_as_written(const Key *key, const void *record)
{
    const Node *node = key->type == KEY_NODE ? *(const Node *const *)((const char *)record + key->offset) : NULL;
    return node && node->kind == NODE_SCALAR ? node->value.text : "";
}

static void say_entries(FILE *out, const Key *keys, const void *record, const char **separator, Naming *named)
{
    for_each_key (key, keys) {
        if (key->type == KEY_GROUP) {
            say_entries(out, key->keys, (const char *)record + key->offset, separator, named);
        } else if (key_has_value(key, record) || *text_as_written(key, record)) {
            fprintf(out, "%s%s: ", *separator, named(key->name));
            say_value(out, key, record, named);
            *separator = ", ";
        }
    }
}

static void say_items(FILE *out, const Key *key, const void *record, Naming *named)
{
    for (int32_t index = 0; index < key_item_count(key, record); index++) {
        const char *item = key_item(key, record, index);
        fputs(index > 0 ? ", " : "", out);
        say_value(out, &key->keys[0], item, named);
        if (key->type == KEY_MAP) {
            fputs(": ", out);
            say_value(out, &key->keys[1], item, named);
        }
    }
}

static void say_compound(FILE *out, const Key *key, const void *record, Naming *named)
{
    const void *field = (const char *)record + key->offset;
    bool is_map = key->type == KEY_RECORD || key->type == KEY_MAP;
    const char *separator = "";
    char text[DECIMAL_TEXT_SIZE];
    fputc(is_map ? '{' : '[', out);
    if (key->type == KEY_SET) {
        say_choices(out, key->choices, (uint32_t)key_number(key, record), named);
        if (key->others) {
            fputs(key_number(key, record) && key_item_count(key->others, record) ? ", " : "", out);
            say_items(out, key->others, record, named);
        }
    } else if (key->type == KEY_POINT && named != as_typed) {
        const Point *point = field;
        fprintf(out, translate_in("point", "%s, %s"), decimal_numeral(point->x).text, decimal_numeral(point->y).text);
    } else if (key->type == KEY_POINT) {
        fputs(decimal_write(((const Point *)field)->x, text), out);
        fprintf(out, ", %s", decimal_write(((const Point *)field)->y, text));
    } else if (key->type == KEY_RECORD) {
        say_entries(out, key->keys, field, &separator, named);
    } else {
        say_items(out, key, record, named);
    }
    fputc(is_map ? '}' : ']', out);
}

static void say_value(FILE *out, const Key *key, const void *record, Naming *named)
{
    char text[WORD_SIZE];
    switch (key->type) {
    case KEY_INTEGER:
        fputs(amount_write(key_amount(key, record), text), out);
        break;
    case KEY_ROLL:
        fprintf(out, "%d+", key_number(key, record));
        break;
    case KEY_DECIMAL:
        fputs(named == as_typed ? decimal_write(key_number(key, record), text)
                                : decimal_numeral(key_number(key, record)).text,
              out);
        break;
    case KEY_FLAG:
        fputs(named(key_number(key, record) ? "true" : "false"), out);
        break;
    case KEY_CHOICE:
        fputs(named(key->choices[key_number(key, record)]), out);
        break;
    case KEY_TEXT:
        fputs((const char *)record + key->offset, out);
        break;
    case KEY_WORD:
        fputs(named((const char *)record + key->offset), out);
        break;
    case KEY_NODE:
        fputs(text_as_written(key, record), out);
        break;
    case KEY_CODED:
        key->codec->write(key_number(key, record), text);
        fputs(text, out);
        break;
    default:
        say_compound(out, key, record, named);
    }
}

void say_key_value(FILE *out, const Key *key, const void *record)
{
    say_value(out, key, record, as_typed);
}

void say_key_translated(FILE *out, const Key *key, const void *record)
{
    say_value(out, key, record, translate_name);
}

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
    say_choices(text_open(&text), choices, UINT32_MAX, as_typed);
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
    for (int index = 0; index < MAX_BINDINGS && fault->key_lists[index]; index++)
        offer_keys(&nearest, fault->key_lists[index]);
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
