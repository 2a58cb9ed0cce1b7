#include "engine/wording/translate.h"
#include "session/game/aliases.h"

#include <glib.h>
#include <hetman/language.h>
#include <string.h>

enum { MOST_WISHES = 32 };

static Language language_wished(const char *wish)
{
    g_autofree char *code = g_ascii_strdown(wish, (gssize)strcspn(wish, "-_.@; "));
    return language_coded(code);
}

static double weight_of(const char *wish)
{
    const char *weight = strstr(wish, "q=");
    return weight ? g_ascii_strtod(weight + strlen("q="), NULL) : 1;
}

bool hm_set_language(const char *wishes)
{
    g_auto(GStrv) list = g_strsplit_set(wishes ? wishes : "", ",:", MOST_WISHES);
    Language best = ENGLISH;
    double best_weight = 0;
    for (char **wish = list; *wish; wish++) {
        Language language = language_wished(g_strstrip(*wish));
        if (language != NO_LANGUAGE && weight_of(*wish) > best_weight) {
            best = language;
            best_weight = weight_of(*wish);
        }
    }
    speak(best);
    return best_weight > 0;
}

const char *hm_language(void)
{
    return language_code(language_spoken());
}

const char *hm_language_at(int index)
{
    return language_code(index);
}

const char *hm_translate(const char *text)
{
    return translate(text);
}

const char *hm_translate_count(const char *one, const char *many, int32_t count)
{
    return translate_count(one, many, count);
}

bool hm_is_alias(const char *typed, const char *english)
{
    return is_alias(typed, english);
}
