/* Every message is a whole sentence, looked up here in the catalogues of po/. Each thread has its own language. */
#pragma once

#include "engine/base/basics.h"

/* English, and then one for each file in po/. */
typedef int32_t Language;
enum { NO_LANGUAGE = -1, ENGLISH };

/* "ru", or NULL past the last language. */
const char *language_code(Language language);
Language language_coded(const char *code);
Language language_spoken(void);
/* Returns the language that the thread spoke until now. */
Language speak(Language language);

#define for_each_language(language) for (Language language = ENGLISH; language_code(language); (language)++)

const char *translate(const char *text) __attribute__((format_arg(1)));
const char *translate_count(const char *one, const char *many, int32_t count) __attribute__((format_arg(1)))
__attribute__((format_arg(2)));
/* Which of the language's forms goes with a number, from 0. */
uint32_t plural_form(int32_t count);
/* For a short text whose meaning depends on where it stands. */
const char *translate_in(const char *context, const char *text) __attribute__((format_arg(2)));
/* An identifier, such as a status or an outcome, where people read it as words. In English it stays as it is. */
const char *translate_name(const char *name);
/* The same for an answer's outcome or value, which may be a verb where the key of that name is a noun. */
const char *translate_outcome(const char *name);

#define _(text) translate(text) // NOLINT(bugprone-reserved-identifier): gettext's own convention
