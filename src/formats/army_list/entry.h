/* What the files of this folder share. */
#pragma once

#include "formats/army_list.h"

/* Reads the next of a list's entries. */
bool read_entry(ArmyList *list, const Node *node, GError **error);

/* In the reader's language, if the list is one of ours. */
const char *list_words(const ArmyList *list, const char *text);

/* The key under which a unit of the list gives its size. */
const char *models_key(const ArmyList *list);

/* The ruleset's record of a unit, which the caller frees; or NULL on error. `more`, which may be NULL, takes keys that
 * are no unit's, and has the first claim on any. */
void *read_sheet(const ArmyList *list, const Node *unit, const Binding *more, GError **error);

static inline bool options_agree(const ArmyEntry *entry, uint32_t options)
{
    for (int32_t option = 0; option < entry->option_count; option++)
        if (options & BIT(option) && options & entry->options[option].excludes)
            return false;
    return true;
}
