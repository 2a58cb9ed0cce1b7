#include "game/polyglot.h"

#include "store/record.h"

Language speak_next(Language own)
{
    Language next = language_spoken() + 1;
    speak(language_code(next) ? next : own);
    return language_code(next) ? own : NO_LANGUAGE;
}

static char *key_in_spoken_language(const char *key)
{
    return language_spoken() == ENGLISH ? g_strdup(key) : g_strjoin(".", key, language_code(language_spoken()), NULL);
}

void set_wording(json_t *object, const char *key, char *text)
{
    g_autofree char *own_key = key_in_spoken_language(key);
    json_object_set_new(object, own_key, json_of_text(text));
}

const char *wording_at(const json_t *object, const char *key)
{
    g_autofree char *own_key = key_in_spoken_language(key);
    return text_at(object, json_object_get(object, own_key) ? own_key : key);
}
