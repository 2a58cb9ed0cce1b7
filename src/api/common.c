/* What all of the API shares: errors, languages, and checks on arguments. */
#include "api/bridge.h"
#include "engine/wording/translate.h"
#include "formats/builtin.h"
#include "session/game/words.h"

#include <hetman/language.h>
#include <string.h>

const char *hm_error_message(const hm_error *error)
{
    return ((const GError *)error)->message;
}

bool hm_error_is_bad_input(const hm_error *error)
{
    return g_error_matches((const GError *)error, PROBLEM, PROBLEM_INPUT);
}

void hm_error_free(hm_error *error)
{
    if (error)
        g_error_free((GError *)error);
}

void hm_free(void *memory)
{
    g_free(memory);
}

const char *hm_version(void)
{
    return HETMAN_VERSION;
}

/* Nine digits at most: short enough to read out across a table. */
uint64_t hm_draw_seed(void)
{
    return (uint64_t)g_random_int_range(0, 1000000000);
}

bool hm_check_json_size(const char *text, size_t size, hm_error **error)
{
    return json_fits(text, size, MAX_JSON_VALUES, NOWHERE, as_gerror(error));
}

const char *hm_page(const char *name, size_t *size)
{
    g_autofree char *path = g_strconcat("web/", name, NULL);
    g_autoptr(GBytes) bytes = builtin_read(path);
    return bytes ? g_bytes_get_data(bytes, size) : NULL;
}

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

bool require_argument(bool sound, const char *name, hm_error **error)
{
    return sound || refuse_at(as_gerror(error), NOWHERE,
                              _("'%s' is missing, or has a value that this Hetman does not know."), name);
}

bool require_seed(uint64_t seed, hm_error **error)
{
    return seed < HM_SEED_LIMIT || refuse_at(as_gerror(error), NOWHERE, _("'seed' must be a whole number below 2^53."));
}

bool require_zeros(const void *reserved, size_t size, hm_error **error)
{
    uint8_t bits = 0;
    for (size_t index = 0; index < size; index++)
        bits |= ((const uint8_t *)reserved)[index];
    return require_argument(bits == 0, "reserved", error);
}

const char *warning_at(const GPtrArray *warnings, size_t index)
{
    return index < warnings->len ? warnings->pdata[index] : NULL;
}

char *in_format(json_t *json, hm_format format, char *(*in_words)(const json_t *json))
{
    g_autoptr(Json) owned = json;
    return !json ? NULL : format == HM_JSON ? json_finish(g_steal_pointer(&owned)) : in_words(json);
}
