#include "engine/base/scalar.h"

#include "engine/base/aliases.h"
#include "engine/base/decimal.h"

#include <string.h>

static const char *const YES_WORDS[] = {"true", "yes", "on", "1", NULL};
static const char *const NO_WORDS[] = {"false", "no", "off", "0", NULL};
/* A lone hyphen folds to an underscore. */
static const char *const NONE_WORDS[] = {"none", "_", "–", "—", "", NULL};

bool says_none(const Node *node)
{
    return node->kind == NODE_EMPTY || (node->kind == NODE_SCALAR && choice_index(NONE_WORDS, node->value.folded) >= 0);
}

bool scalar_number(const char *text, const Key *key, int32_t *number)
{
    static const char *const INCH_MARKS[] = {"\"", "”", "″", NULL};
    int64_t value = 0;
    const char *rest = decimal_read(text, &value);
    if (!rest)
        return false;
    bool whole = key->type == KEY_INTEGER || key->type == KEY_ROLL;
    bool usual_mark = key->type == KEY_ROLL ? strcmp(rest, "+") == 0 : !whole && choice_index(INCH_MARKS, rest) >= 0;
    if ((*rest && !usual_mark) || (whole && value % ONE != 0))
        return false;
    if (whole)
        value /= ONE;
    *number = (int32_t)value;
    return value >= key->min && value <= key->max;
}

const char *scalar_separator(const char *text, const Key *key)
{
    return key->type == KEY_POINT && strchr(text, ';') ? ";" : ",";
}

bool scalar_read(const Spelling *spelling, const Key *key, int32_t *value)
{
    switch (key->type) {
    case KEY_FLAG:
        *value = choice_index(YES_WORDS, spelling->folded) >= 0;
        return *value || choice_index(NO_WORDS, spelling->folded) >= 0;
    case KEY_CHOICE:
        *value = choice_index(key->choices, spelling->folded);
        return *value >= 0;
    case KEY_SET:
        *value = choice_index(key->choices, trait_in_english(spelling->folded));
        return *value >= 0;
    case KEY_CODED:
        return key->codec->read(spelling->folded, value);
    default:
        return scalar_number(spelling->text, key, value);
    }
}

bool scalar_amount(const Spelling *spelling, const Key *key, Amount *amount)
{
    if (scalar_read(spelling, key, &amount->fixed))
        return true;
    return key->dice_at && amount_read_dice(spelling->text, amount) && amount->fixed <= key->max;
}
