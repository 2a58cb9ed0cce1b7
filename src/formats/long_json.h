/* A JSON object whose lists may be of any length, as an export's are. Their items are parsed, or written, one at a
 * time, so the memory needed is about that of the text. */
#pragma once

#include "formats/json.h"

typedef struct LongJson {
    json_t *json; /* with its long lists empty, if it was read from a file */
    char *path;
    GString *text;
    GHashTable *starts; /* by a long list's name, where in the text its first item is */
} LongJson;

/* `names` ends with NULL. The rest of the object, and each item, is held to MAX_SAVED_VALUES. Lists that are far denser
 * than any that Hetman writes are refused too. `syntax` is a message with a %s for what the parser says. */
bool long_json_read(LongJson *file, const char *path, const char *const *names, const char *syntax, GError **error);
void long_json_clear(LongJson *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LongJson, long_json_clear)

typedef bool ItemVisitor(void *context, json_t *item, GError **error);
/* Stops at the first failure. */
bool long_json_each(const LongJson *file, const char *name, ItemVisitor *visit, void *context, GError **error);

/* Text that is being written: the members of an object, and then its long lists. */
typedef struct LongText {
    GString *text;
    bool readable; /* indented, with a line for each item; or else all one line */
    bool in_list, has_items;
} LongText;

/* Takes the object, which must have a member. */
LongText long_text_start(json_t *object, bool readable);
void long_text_list(LongText *writer, const char *name);
/* Takes the item. */
void long_text_item(LongText *writer, json_t *item);
/* Ends with a newline. The caller frees it. */
char *long_text_finish(LongText *writer);
