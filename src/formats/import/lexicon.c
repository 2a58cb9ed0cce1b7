#include "formats/import/lexicon.h"

#include "formats/file.h"
#include "formats/import/intake.h"
#include "formats/yaml.h"

#include <string.h>

typedef struct Lexicon {
    Document *document;
    GHashTable *index; /* "section/plain_name" to the node that lists that name */
} Lexicon;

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

char *commas_for_joints(const char *text)
{
    static GRegex *joints;
    if (g_once_init_enter(&joints))
        g_once_init_leave(&joints, g_regex_new(" (?:and|with|&|\\+|и|i|oraz) (?![^(]*\\))", G_REGEX_CASELESS, 0, NULL));
    return strnlen(text, NAME_SIZE) < NAME_SIZE ? g_regex_replace_literal(joints, text, -1, 0, ", ", 0, NULL)
                                                : g_strdup(text);
}

/* People type "е" for "ё", and leave the marks off Polish letters. The caller frees it. */
static char *index_key(const char *section, const char *plain)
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

/* These files are part of the program, so a fault in one is a bug, which the tests would meet first. */
static const Node *read_table(Lexicon *lexicon, const char *path)
{
    g_autoptr(GBytes) bytes = builtin_read(path);
    GError *error = NULL;
    const Node *table = yaml_read(lexicon->document, bytes, path, &error);
    if (!table)
        g_error("%s", error->message);
    return table;
}

static void index_names(Lexicon *lexicon, const char *section, const Node *names, const Node *meaning)
{
    for (const Node *name = names; name; name = name->next) {
        g_autofree char *plain = plain_name(name->value.text);
        if (!g_hash_table_insert(lexicon->index, index_key(section, plain), (Node *)meaning))
            g_error("%s:%d: '%s' is listed twice", name->value.place.file, name->value.place.line, plain);
    }
}

static Lexicon *load(void)
{
    Lexicon *lexicon = g_new(Lexicon, 1);
    *lexicon = (Lexicon){document_new(), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    for_each_child (column, read_table(lexicon, "data/import/columns.yaml"))
        index_names(lexicon, "column", column->first, column);
    for_each_child (key, read_table(lexicon, "data/import/values.yaml"))
        for_each_child (value, key)
            index_names(lexicon, key->key.text, value->first, value);
    for_each_child (rule, read_table(lexicon, "data/import/rules.yaml")) {
        index_names(lexicon, "rule", entry_list(rule, "names")->first, rule);
        index_names(lexicon, "word", entry_list(rule, "words")->first, rule);
    }
    return lexicon;
}

static const Node *find(const char *section, const char *plain)
{
    static Lexicon *lexicon;
    if (g_once_init_enter(&lexicon))
        g_once_init_leave(&lexicon, load());
    g_autofree char *key = index_key(section, plain);
    return g_hash_table_lookup(lexicon->index, key);
}

static const char *meaning_of(const char *section, const char *text)
{
    g_autofree char *plain = plain_name(text);
    const Node *meaning = find(section, plain);
    return meaning ? meaning->key.text : NULL;
}

const char *lexicon_column(const char *heading)
{
    /* Brackets mostly hold a remark, but not in "Points (each)". */
    g_autofree char *opened = g_strdelimit(g_strdup(heading), "()[]", ' ');
    const char *key = strpbrk(heading, "([") ? meaning_of("column", opened) : NULL;
    return key ? key : meaning_of("column", heading);
}

const char *lexicon_value(const char *key, const char *text)
{
    return meaning_of(key, text);
}

bool means_none(const char *text)
{
    return is_dash(text) || lexicon_value("nothing", text);
}

/* May cut the "s" off `plain`. */
static const Node *find_singular(const char *section, char *plain)
{
    const Node *rule = find(section, plain);
    if (rule || !g_str_has_suffix(plain, "s"))
        return rule;
    plain[strlen(plain) - 1] = '\0';
    return find(section, plain);
}

const Node *lexicon_rule(const char *name)
{
    g_autofree char *plain = plain_name(name);
    return find_singular("rule", plain);
}

/* The last word goes first, since it is usually the noun. "No shields" is like nothing. */
const Node *lexicon_rule_like(const char *name)
{
    g_autofree char *plain = plain_name(name);
    g_auto(GStrv) words = g_strsplit(plain, "_", -1);
    if (!words[0] || find("nothing", words[0]))
        return NULL;
    const Node *rule = NULL;
    for (guint index = g_strv_length(words); !rule && index > 0; index--) {
        g_autofree char *pair = index > 1 ? g_strjoin("_", words[index - 2], words[index - 1], NULL) : NULL;
        rule = pair ? find_singular("word", pair) : NULL;
        rule = rule ? rule : find_singular("word", words[index - 1]);
    }
    return rule;
}
