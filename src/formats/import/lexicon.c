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
        if (!g_hash_table_insert(lexicon->index, g_strjoin("/", section, plain, NULL), (Node *)meaning))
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
    g_autofree char *key = g_strjoin("/", section, plain, NULL);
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
    return meaning_of("column", heading);
}

const char *lexicon_value(const char *key, const char *text)
{
    return meaning_of(key, text);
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

/* The last word goes first, since it is usually the noun. */
const Node *lexicon_rule_like(const char *name)
{
    g_autofree char *plain = plain_name(name);
    g_auto(GStrv) words = g_strsplit(plain, "_", -1);
    const Node *rule = NULL;
    for (guint index = g_strv_length(words); !rule && index > 0; index--)
        rule = find_singular("word", words[index - 1]);
    return rule;
}
