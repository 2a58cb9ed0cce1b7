/* Other people's words for our keys and their values, from columns.yaml and values.yaml in data/import/. */
#pragma once

#include "formats/import/vocabulary.h"

/* A bit for each section of columns.yaml. */
typedef uint32_t Languages;

/* What a heading means, and how good its claim is against another with the same meaning. */
typedef struct Column {
    const char *key; /* such as "melee" for "WS" or "weapon.range" for "Range"; or NULL */
    enum { BY_FOREIGN_ALIAS, BY_ALIAS, BY_OWN_NAME } claim;
} Column;

/* The languages of a header, given as a list of scalars. English is always among them. */
Languages lexicon_languages(const Node *headings);
Column lexicon_heading(const char *heading, Languages languages);
/* The key for a word that stands alone, in any language. */
const char *lexicon_column(const char *heading);

/* Our word for a value of a key, such as "cavalry" for "Jazda" under "kind"; or NULL. */
const char *lexicon_value(const char *key, const char *text);
/* The same for a word or phrase within a text. */
const char *lexicon_value_within(const char *key, const char *text);
/* A dash, or a word for "none". */
bool means_none(const char *text);

/* With a comma for each "and", "with" or "+". The caller frees it. */
char *commas_for_joints(const char *text);
/* The items of a list, which may be empty. Commas in brackets do not part them. */
GStrv list_items(const char *text);
