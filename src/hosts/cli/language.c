#include "hosts/cli/command.h"

#include <string.h>

static const char *locale_named(void)
{
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t index = 0; index < G_N_ELEMENTS(VARIABLES); index++) {
        const char *value = g_getenv(VARIABLES[index]);
        if (value && *value)
            return value;
    }
    return NULL;
}

char *language_codes(const char *separator)
{
    GString *codes = g_string_new(hm_language_at(0));
    for (int index = 1; hm_language_at(index); index++)
        g_string_append_printf(codes, "%s%s", separator, hm_language_at(index));
    return g_string_free(codes, false);
}

/* The last one's value, or NULL. */
static const char *take_option(char **arguments)
{
    const char *value = NULL;
    bool options = true;
    char **kept = arguments;
    for (char **word = arguments; *word; word++) {
        options &= !g_str_equal(*word, "--");
        if (options && g_str_has_prefix(*word, "--lang="))
            value = *word + strlen("--lang=");
        else if (options && g_str_equal(*word, "--lang"))
            value = word[1] ? *++word : "";
        else
            *kept++ = *word;
    }
    *kept = NULL;
    return value;
}

static void follow_environment(void)
{
    if (!hm_set_language(g_getenv("LANGUAGE")))
        hm_set_language(locale_named());
}

bool choose_language(char **arguments)
{
    const char *asked = take_option(arguments);
    if (asked && hm_set_language(asked))
        return true;
    follow_environment();
    g_autofree char *codes = language_codes(", ");
    if (asked)
        usage_error(_("--lang cannot be '%s'. The choices are: %s."), asked, codes);
    return !asked;
}

char *with_glib_words_translated(char *text)
{
    static const char *const WORDS[] = {
        N_("Usage:"),
        N_("[OPTION…]"),
        N_("Application Options:"),
        N_("Options:"),
        /* TRANSLATORS: the option follows. */
        N_("Unknown option"),
        /* TRANSLATORS: the option follows. */
        N_("Missing argument for"),
    };
    GString *translated = g_string_new(text);
    for (size_t index = 0; index < G_N_ELEMENTS(WORDS); index++)
        g_string_replace(translated, WORDS[index], _(WORDS[index]), 1);
    g_free(text);
    return g_string_free(translated, false);
}
