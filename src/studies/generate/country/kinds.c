/* The kinds of country, as data/countries.yaml describes them, and what people call them. */
#include "engine/wording/translate.h"
#include "formats/yaml.h"
#include "studies/generate/country/survey.h"

static const char *const LIE_NAMES[] = {"anywhere", "flank", "edge", "waterside", "bend", NULL};

static const Key PATCHES_KEYS[] = {
    {"kind", KEY_CHOICE, offsetof(Patches, kind), .choices = TERRAIN_NAMES, .required = true},
    {"heart", KEY_CHOICE, offsetof(Patches, heart), .choices = TERRAIN_NAMES, .given_at = GIVEN_AT(Patches, has_heart)},
    {"count", KEY_DECIMAL, offsetof(Patches, count), .max = WHOLE(5), .required = true},
    {"size", KEY_POINT, offsetof(Patches, size), .min = WHOLE(4), .max = WHOLE(48), .required = true},
    {"lies", KEY_CHOICE, offsetof(Patches, lies), .choices = LIE_NAMES},
    {0},
};

static const Key PATCHES_KEY = {"patch", KEY_RECORD, .keys = PATCHES_KEYS};

static const Key COUNTRY_KEYS[] = {
    {"name", KEY_WORD, offsetof(CountryKind, name), .size = WORD_SIZE, .required = true},
    {"title", KEY_NODE, offsetof(CountryKind, title), .required = true},
    {"summary", KEY_NODE, offsetof(CountryKind, summary), .required = true},
    {"words", KEY_NODE, offsetof(CountryKind, words), .required = true},
    {"brook", KEY_INTEGER, offsetof(CountryKind, brook), .max = 100},
    {"river", KEY_INTEGER, offsetof(CountryKind, river), .max = 100},
    {"side_road", KEY_INTEGER, offsetof(CountryKind, side_road), .max = 100},
    {"village", KEY_INTEGER, offsetof(CountryKind, village), .max = 100},
    {"houses", KEY_DECIMAL, offsetof(CountryKind, houses), .max = WHOLE(6)},
    {"fields", KEY_DECIMAL, offsetof(CountryKind, fields), .max = WHOLE(4)},
    {"patches", KEY_LIST, offsetof(CountryKind, patches), .max = MAX_PATCHES, .keys = &PATCHES_KEY,
     .size = sizeof(Patches), .count_at = offsetof(CountryKind, patches_count)},
    {0},
};

typedef struct Atlas {
    Document *document;
    CountryKind *kinds;
    int32_t count;
} Atlas;

/* A fault in a built-in file is the program's own. */
static Atlas *read_atlas(void)
{
    Atlas *atlas = g_new0(Atlas, 1);
    atlas->document = document_new();
    const Node *root = yaml_read_builtin(atlas->document, "data/countries.yaml");
    atlas->kinds = document_alloc(atlas->document, sizeof(CountryKind) * (size_t)node_count(root));
    GError *error = NULL;
    for_each_child (node, root)
        if (!read_record(node, COUNTRY_KEYS, &atlas->kinds[atlas->count++], &error))
            g_error("%s", error->message);
    return atlas;
}

static const Atlas *the_atlas(void)
{
    static Atlas *atlas;
    if (g_once_init_enter(&atlas))
        g_once_init_leave(&atlas, read_atlas());
    return atlas;
}

int32_t country_count(void)
{
    return the_atlas()->count;
}

const CountryKind *country_kind(Country country)
{
    return &the_atlas()->kinds[country];
}

const char *country_name(Country country)
{
    return country_kind(country)->name;
}

const char *country_title(Country country)
{
    return translate_in("country", country_kind(country)->title->value.text);
}

const char *country_summary(Country country)
{
    return translate_in("country", country_kind(country)->summary->value.text);
}

static bool answers_to(const CountryKind *kind, const char *word, Nearest *nearest)
{
    bool answers = g_str_equal(kind->name, word);
    nearest_offer(nearest, kind->name);
    for_each_child (other, kind->words) {
        answers |= g_str_equal(other->value.folded, word);
        nearest_offer(nearest, other->value.text);
    }
    return answers;
}

/* The names of those whose BIT is in the set. The caller frees the text. */
static char *names_of(uint32_t countries)
{
    GString *names = g_string_new(NULL);
    for (Country country = 0; country < country_count(); country++)
        if (countries & BIT(country))
            g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", country_name(country));
    return g_string_free(names, false);
}

static bool refuse_country(const Nearest *nearest, GError **error)
{
    g_autoptr(GError) unknown = NULL;
    g_autofree char *names = names_of(UINT32_MAX);
    refuse_unknown(&unknown, NOWHERE, _("There is no kind of country '%s'."), nearest);
    g_autofree char *choice = g_strdup_printf(_("The kinds are: %s."), names);
    return refuse_at(error, NOWHERE, "%s %s", unknown->message, choice);
}

/* Of several words, as in "dense forest" or "river valley", those that name a kind must agree. */
bool country_named(const char *typed, Country *country, GError **error)
{
    enum { MOST_WORDS = 8 };
    g_autofree char *valid = g_utf8_make_valid(typed, -1);
    g_autofree char *folded = fold_name(valid);
    g_auto(GStrv) words = g_strsplit_set(folded, "_,.", MOST_WORDS);
    Nearest nearest = nearest_to(valid);
    uint32_t named = 0;
    for (Country each = 0; each < country_count(); each++) {
        for (char **word = words; *word; word++) {
            if (!answers_to(country_kind(each), *word, &nearest))
                continue;
            named |= BIT(each);
            *country = each;
        }
    }
    if (named == 0)
        return refuse_country(&nearest, error);
    g_autofree char *names = names_of(named);
    return named == BIT(*country) ||
           refuse_at(error, NOWHERE, _("'%s' could be more than one kind of country. Choose one of: %s."), valid,
                     names);
}
