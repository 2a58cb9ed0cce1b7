#include "formats/import/words.h"

#include "formats/import/importer.h"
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

NameIndex *name_index_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

bool name_index_add(NameIndex *name_index, const char *section, const char *name, const Node *meaning)
{
    g_autofree char *plain = plain_name(name);
    return !*plain || g_hash_table_insert(name_index, key_of(section, plain), (Node *)meaning);
}

void name_index_add_once(NameIndex *name_index, const char *section, const Node *names, const Node *meaning)
{
    for_each_child (name, names)
        if (!name_index_add(name_index, section, name->value.text, meaning))
            g_error("%s:%d: '%s' is listed twice", name->value.place.file, name->value.place.line, name->value.text);
}

static const Node *find_plain(NameIndex *name_index, const char *section, const char *plain, bool or_singular)
{
    g_autofree char *key = key_of(section, plain);
    const Node *meaning = g_hash_table_lookup(name_index, key);
    if (meaning || !or_singular || !g_str_has_suffix(plain, "s"))
        return meaning;
    key[strlen(key) - 1] = '\0';
    return g_hash_table_lookup(name_index, key);
}

const Node *name_index_find(NameIndex *name_index, const char *section, const char *text)
{
    g_autofree char *plain = plain_name(text);
    return find_plain(name_index, section, plain, strcmp(section, "names") == 0);
}

const Node *name_index_find_within(NameIndex *name_index, const char *section, const char *text)
{
    g_autofree char *plain = plain_name(text);
    g_auto(GStrv) words = g_strsplit(plain, "_", -1);
    const Node *meaning = NULL;
    for (int32_t end = (int32_t)g_strv_length(words); !meaning && end > 0; end--) {
        for (int32_t start = greater(end - LONGEST_PHRASE, 0); !meaning && start < end; start++) {
            g_autofree char *phrase = g_strjoinv("_", words + start);
            meaning = find_plain(name_index, section, phrase, true);
        }
        g_clear_pointer(&words[end - 1], g_free);
    }
    return meaning;
}

enum { ENGLISH_ONLY = 1, SHORTEST_WORD = 4 };

typedef struct KnownWords {
    Document *document;
    const Node *languages;
    NameIndex *columns, *values;
} KnownWords;

static const KnownWords *known_words(void)
{
    static KnownWords *kept;
    if (!g_once_init_enter(&kept))
        return kept;
    KnownWords *made = g_new(KnownWords, 1);
    *made = (KnownWords){document_new(), NULL, name_index_new(), name_index_new()};
    made->languages = yaml_read_builtin(made->document, "data/import/columns.yaml");
    for_each_child (language, made->languages)
        for_each_child (column, language)
            name_index_add_once(made->columns, "column", column, column);
    for_each_child (key, yaml_read_builtin(made->document, "data/import/values.yaml"))
        for_each_child (value, key)
            name_index_add_once(made->values, key->key.text, value, value);
    g_once_init_leave(&kept, made);
    return kept;
}

/* The sign for a number has no letters to be known by. */
static const char *spelt_out(const char *text)
{
    return (*text && !text[strspn(text, "#")]) || strcmp(text, "№") == 0 ? "number" : text;
}

static const Node *find_column(const char *heading)
{
    /* Brackets mostly hold a remark, but not in "Points (each)". */
    g_autofree char *opened = g_strdelimit(g_strdup(heading), "()[]", ' ');
    const Node *column = strpbrk(heading, "([") ? name_index_find(known_words()->columns, "column", opened) : NULL;
    return column ? column : name_index_find(known_words()->columns, "column", spelt_out(heading));
}

static int32_t language_of(const Node *column)
{
    int32_t index = 0;
    for (const Node *language = known_words()->languages->first; language != column->parent; language = language->next)
        index++;
    return index;
}

/* One whole word, or a letter that English lacks, settles it. Abbreviations such as US and CP mean something in English
 * too, so they must outnumber its own. Single letters are shared by all. */
Languages header_languages(const Node *headings)
{
    Languages languages = ENGLISH_ONLY;
    int32_t votes[sizeof(Languages) * 8] = {0};
    for_each_child (heading, headings) {
        const Node *column = find_column(heading->value.text);
        g_autofree char *plain = plain_name(heading->value.text);
        if (column && (strlen(plain) >= SHORTEST_WORD || !g_str_is_ascii(plain)))
            languages |= BIT(language_of(column));
        if (column && strlen(plain) > 1)
            votes[language_of(column)]++;
    }
    for (int index = 0; index < COUNT_OF(votes); index++)
        languages |= votes[index] > votes[0] ? BIT(index) : 0;
    return languages;
}

Column our_column(const char *heading, Languages languages)
{
    const Node *column = find_column(heading);
    if (!column || !(languages & BIT(language_of(column))))
        return (Column){0};
    g_autofree char *plain = plain_name(heading);
    return (Column){column->key.text, strcmp(plain, column->key.text) == 0 ? BY_OWN_NAME
                                      : language_of(column) == 0           ? BY_ALIAS
                                                                           : BY_FOREIGN_ALIAS};
}

const char *our_key(const char *heading)
{
    return our_column(heading, ~(Languages)0).key;
}

const char *our_value(const char *key, const char *text)
{
    const Node *value = name_index_find(known_words()->values, key, spelt_out(text));
    return value ? value->key.text : NULL;
}

const char *our_value_within(const char *key, const char *text)
{
    const Node *value = name_index_find_within(known_words()->values, key, text);
    return value ? value->key.text : NULL;
}

bool means_none(const char *text)
{
    return is_dash(text) || our_value("nothing", text);
}

char *commas_for_joints(const char *text)
{
    static const char JOINT[] = " (?:and|with|w/|&|\\+|и|i|oraz) (?![^(]*\\))";
    return strnlen(text, NAME_SIZE) < NAME_SIZE ? replace_matches(JOINT, text, ", ") : g_strdup(text);
}

GStrv list_items(const char *text)
{
    g_autofree char *marked = g_strdup(text);
    int32_t brackets = 0;
    for (char *at = marked; *at; at++) {
        brackets += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
        if (brackets <= 0 && strchr(",;/|", *at))
            *at = '\n';
    }
    GStrv items = g_strsplit(marked, "\n", -1);
    for (char **item = items; *item; item++)
        g_strstrip(*item);
    return items;
}
