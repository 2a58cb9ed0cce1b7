#include "formats/import/lexicon.h"

#include "formats/import/intake.h"

#include <string.h>

enum { ENGLISH_ONLY = 1, SHORTEST_WORD = 4 };

typedef struct Lexicon {
    Document *document;
    const Node *languages;
    Vocabulary *columns, *values;
} Lexicon;

static const Lexicon *lexicon(void)
{
    static Lexicon *kept;
    if (!g_once_init_enter(&kept))
        return kept;
    Lexicon *made = g_new(Lexicon, 1);
    *made = (Lexicon){document_new(), NULL, vocabulary_new(), vocabulary_new()};
    made->languages = builtin_table(made->document, "data/import/columns.yaml");
    for_each_child (language, made->languages)
        for_each_child (column, language)
            vocabulary_add_once(made->columns, "column", column, column);
    for_each_child (key, builtin_table(made->document, "data/import/values.yaml"))
        for_each_child (value, key)
            vocabulary_add_once(made->values, key->key.text, value, value);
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
    const Node *column = strpbrk(heading, "([") ? vocabulary_find(lexicon()->columns, "column", opened) : NULL;
    return column ? column : vocabulary_find(lexicon()->columns, "column", spelt_out(heading));
}

static int32_t language_of(const Node *column)
{
    int32_t index = 0;
    for (const Node *language = lexicon()->languages->first; language != column->parent; language = language->next)
        index++;
    return index;
}

/* One whole word, or a letter that English lacks, settles it. Abbreviations such as US and CP mean something in English
 * too, so they must outnumber its own. Single letters are shared by all. */
Languages lexicon_languages(const Node *headings)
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

Column lexicon_heading(const char *heading, Languages languages)
{
    const Node *column = find_column(heading);
    if (!column || !(languages & BIT(language_of(column))))
        return (Column){0};
    g_autofree char *plain = plain_name(heading);
    return (Column){column->key.text, strcmp(plain, column->key.text) == 0 ? BY_OWN_NAME
                                      : language_of(column) == 0           ? BY_ALIAS
                                                                           : BY_FOREIGN_ALIAS};
}

const char *lexicon_column(const char *heading)
{
    return lexicon_heading(heading, ~(Languages)0).key;
}

const char *lexicon_value(const char *key, const char *text)
{
    const Node *value = vocabulary_find(lexicon()->values, key, spelt_out(text));
    return value ? value->key.text : NULL;
}

const char *lexicon_value_within(const char *key, const char *text)
{
    const Node *value = vocabulary_find_within(lexicon()->values, key, text);
    return value ? value->key.text : NULL;
}

bool means_none(const char *text)
{
    return is_dash(text) || lexicon_value("nothing", text);
}

char *commas_for_joints(const char *text)
{
    static GRegex *joints;
    const GRegex *pattern = kept_pattern(&joints, " (?:and|with|w/|&|\\+|и|i|oraz) (?![^(]*\\))");
    return strnlen(text, NAME_SIZE) < NAME_SIZE ? g_regex_replace_literal(pattern, text, -1, 0, ", ", 0, NULL)
                                                : g_strdup(text);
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
