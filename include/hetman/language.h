/* The language of everything that Hetman words for people. JSON keys and identifiers are the same in all of them. */
#ifndef HETMAN_LANGUAGE_H
#define HETMAN_LANGUAGE_H

#include <hetman/common.h>

HM_BEGIN_DECLS

/* Chooses the language of the calling thread, which starts in English. `wishes` is a code ("ru"), a locale
 * ("pl_PL.UTF-8"), a list of those as in $LANGUAGE, or the value of an Accept-Language header. If it is NULL or names
 * no language that Hetman speaks, the thread speaks English and the result is false. */
bool hm_set_language(const char *wishes);
/* The calling thread's language, such as "en". */
const char *hm_language(void);
/* The code of each language that Hetman speaks, from 0, and then NULL. */
const char *hm_language_at(int index);

/* One of Hetman's own English messages in the calling thread's language. Any other text comes back as it is. */
const char *hm_translate(const char *text) __attribute__((format_arg(1)));
const char *hm_translate_count(const char *one, const char *many, int32_t count) __attribute__((format_arg(1)))
__attribute__((format_arg(2)));

/* Whether what a player typed stands, in any other language, for one of these English words: "yes|y". */
bool hm_is_alias(const char *typed, const char *english);

HM_END_DECLS

#endif
