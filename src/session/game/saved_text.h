/* Saved text is worded in every language as it happens, so that each reader has his own with no replay.
 * The English is under the key itself, and the others under "KEY.ru" and so on. */
#pragma once

#include "engine/wording/translate.h"
#include "formats/json.h"

/* Runs a statement once in each language, English first, and then goes back to the thread's own. */
#define in_each_language(own) for (Language own = speak(ENGLISH); (own) != NO_LANGUAGE; (own) = speak_next(own))
Language speak_next(Language own);

/* These keep what is worded in the thread's language, and take it over. */
void set_worded(json_t *object, const char *key, json_t *value);
void set_wording(json_t *object, const char *key, char *text);

/* `text` is an expression that allocates a string. It is evaluated for each language. */
#define WORD_IN_EACH_LANGUAGE(object, key, text) \
    do { \
        json_t *worded_object = (object); \
        in_each_language (own_language) \
            set_wording(worded_object, key, text); \
    } while (0)

/* In the thread's language, or else in English. */
json_t *worded_at(const json_t *object, const char *key);
const char *wording_at(const json_t *object, const char *key);
