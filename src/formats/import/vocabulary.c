#include "formats/import/vocabulary.h"

#include "formats/file.h"
#include "formats/yaml.h"

#include <string.h>

enum { LONGEST_PHRASE = 3 };

char *plain_name(const char *text)
{
    /* No name that we know is longer, and this bounds the work. */
    if (strnlen(text, NAME_SIZE) == NAME_SIZE)
        return g_strdup("");
    g_autofree char *folded = fold_name(text);
    GString *plain = g_string_new(NULL);
    int32_t brackets = 0;
    bool gap = false;
    for (const char *at = folded; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        brackets = greater(0, brackets + (*at == '(' || *at == '[') - (*at == ')' || *at == ']'));
        bool kept = brackets == 0 && g_unichar_isalnum(character);
        if (kept && gap && plain->len > 0)
            g_string_append_c(plain, '_');
        if (kept)
            g_string_append_unichar(plain, character);
        gap = !kept;
    }
    return g_string_free(plain, false);
}

char *stem_name(const char *text)
{
    /* No singular is longer than its plural. Words need only meet, so a final e goes from both. */
    static const char *const ENDINGS[][2] = {{"ves", "f"}, {"men", "man"}, {"ies", "y"}, {"ie", "y"}, {"ss", "ss"},
                                             {"es", ""},   {"s", ""},      {"z", ""},    {"e", ""}};
    g_autofree char *plain = plain_name(text);
    g_auto(GStrv) words = g_strsplit(plain, "_", -1);
    for (char **word = words; *word; word++) {
        int index = 0;
        while (index < COUNT_OF(ENDINGS) && !g_str_has_suffix(*word, ENDINGS[index][0]))
            index++;
        if (index < COUNT_OF(ENDINGS) && strlen(*word) > 2)
            g_stpcpy(*word + strlen(*word) - strlen(ENDINGS[index][0]), ENDINGS[index][1]);
    }
    return g_strjoinv("_", words);
}

/* People type "е" for "ё", and leave the marks off Polish letters. The caller frees it. */
static char *key_of(const char *section, const char *plain)
{
    GString *key = g_string_append_c(g_string_new(section), '/');
    for (; *plain; plain = g_utf8_next_char(plain)) {
        gunichar letter = g_utf8_get_char(plain);
        if (letter != U'й')
            g_unichar_fully_decompose(letter == U'ł' ? 'l' : letter, false, &letter, 1);
        g_string_append_unichar(key, letter);
    }
    return g_string_free(key, false);
}

Vocabulary *vocabulary_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

const Node *vocabulary_add(Vocabulary *vocabulary, const char *section, const Node *names, const Node *meaning)
{
    const Node *repeat = NULL;
    for_each_child (name, names) {
        g_autofree char *plain = plain_name(name->value.text);
        if (*plain && !g_hash_table_insert(vocabulary, key_of(section, plain), (Node *)meaning) && !repeat)
            repeat = name;
    }
    return repeat;
}

void vocabulary_add_once(Vocabulary *vocabulary, const char *section, const Node *names, const Node *meaning)
{
    const Node *repeat = vocabulary_add(vocabulary, section, names, meaning);
    if (repeat)
        g_error("%s:%d: '%s' is listed twice", repeat->value.place.file, repeat->value.place.line, repeat->value.text);
}

static const Node *find_plain(Vocabulary *vocabulary, const char *section, const char *plain, bool or_singular)
{
    g_autofree char *key = key_of(section, plain);
    const Node *meaning = g_hash_table_lookup(vocabulary, key);
    if (meaning || !or_singular || !g_str_has_suffix(plain, "s"))
        return meaning;
    key[strlen(key) - 1] = '\0';
    return g_hash_table_lookup(vocabulary, key);
}

const Node *vocabulary_find(Vocabulary *vocabulary, const char *section, const char *text)
{
    g_autofree char *plain = plain_name(text);
    return find_plain(vocabulary, section, plain, strcmp(section, "names") == 0);
}

const Node *vocabulary_find_within(Vocabulary *vocabulary, const char *section, const char *text)
{
    g_autofree char *plain = plain_name(text);
    g_auto(GStrv) words = g_strsplit(plain, "_", -1);
    const Node *meaning = NULL;
    for (int32_t end = (int32_t)g_strv_length(words); !meaning && end > 0; end--) {
        for (int32_t start = greater(end - LONGEST_PHRASE, 0); !meaning && start < end; start++) {
            g_autofree char *phrase = g_strjoinv("_", words + start);
            meaning = find_plain(vocabulary, section, phrase, true);
        }
        g_clear_pointer(&words[end - 1], g_free);
    }
    return meaning;
}

/* A fault in one of these is a bug, which the tests would meet first. */
const Node *builtin_table(Document *document, const char *path)
{
    g_autoptr(GBytes) bytes = builtin_read(path);
    GError *error = NULL;
    const Node *table = yaml_read(document, bytes, path, &error);
    if (!table)
        g_error("%s", error->message);
    return table;
}
