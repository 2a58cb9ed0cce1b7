#include "session/game/saved_text.h"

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

void set_worded(json_t *object, const char *key, json_t *value)
{
    g_autofree char *own_key = key_in_spoken_language(key);
    json_object_set_new(object, own_key, value);
}

void set_wording(json_t *object, const char *key, char *text)
{
    set_worded(object, key, json_of_text(text));
}

json_t *worded_at(const json_t *object, const char *key)
{
    g_autofree char *own_key = key_in_spoken_language(key);
    json_t *value = json_object_get(object, own_key);
    return value ? value : json_object_get(object, key);
}

const char *wording_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(worded_at(object, key));
    return text ? text : "";
}
