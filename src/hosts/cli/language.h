#pragma once

#include <stdbool.h>

/* Speaks the language of --lang, which it takes out of the arguments, or else of the environment. False after a usage
 * error. */
bool choose_language(char **arguments);
/* The caller frees these. */
char *language_codes(const char *separator);
/* GLib words parts of an option's help and errors itself, always in English here. Frees `text`. */
char *with_glib_words_translated(char *text);
