/* Other people's words for our keys and their values (data/import/), found however they are spelt. */
#pragma once

#include "formats/document.h"

/* Folded words joined by underscores, without punctuation or what stands in brackets. The caller frees it. */
char *plain_name(const char *text);
/* The same with each word in the singular, so that "Dire Wolves" meets "Dire Wolf". */
char *stem_name(const char *text);

typedef GHashTable NameIndex;

NameIndex *name_index_new(void);
/* Gives a name a meaning within a section. False if it had one already, which it loses. */
bool name_index_add(NameIndex *name_index, const char *section, const char *name, const Node *meaning);
/* The same for each of a list that is part of the program, in which a repeat is a bug. */
void name_index_add_once(NameIndex *name_index, const char *section, const Node *names, const Node *meaning);
/* The meaning of a whole text, or NULL. Only in the section "names" is a final s taken for a plural: Ws is not W. */
const Node *name_index_find(NameIndex *name_index, const char *section, const char *text);
/* That of up to three words within it. The last goes first, since it is usually the noun. */
const Node *name_index_find_within(NameIndex *name_index, const char *section, const char *text);

/* A bit for each section of columns.yaml. */
typedef uint32_t Languages;

/* What a heading means, and how good its claim is against another with the same meaning. */
typedef struct Column {
    const char *key; /* such as "melee" for "WS" or "weapon.range" for "Range"; or NULL */
    enum { BY_FOREIGN_ALIAS, BY_ALIAS, BY_OWN_NAME } claim;
} Column;

/* The languages of a header, given as a list of scalars. English is always among them. */
Languages header_languages(const Node *headings);
Column our_column(const char *heading, Languages languages);
/* The key for a word that stands alone, in any language. */
const char *our_key(const char *heading);

/* Our word for a value of a key, such as "cavalry" for "Jazda" under "kind"; or NULL. */
const char *our_value(const char *key, const char *text);
/* The same for a word or phrase within a text. */
const char *our_value_within(const char *key, const char *text);
/* A dash, or a word for "none". */
bool means_none(const char *text);

/* With a comma for each "and", "with" or "+". The caller frees it. */
char *commas_for_joints(const char *text);
/* The items of a list, which may be empty. Commas in brackets do not part them. */
GStrv list_items(const char *text);
