/* Names that can be looked up in any case, spacing, accents or punctuation. */
#pragma once

#include "formats/document.h"

/* Folded words joined by underscores, without punctuation or what stands in brackets. The caller frees it. */
char *plain_name(const char *text);
/* The same with each word in the singular, so that "Dire Wolves" meets "Dire Wolf". */
char *stem_name(const char *text);

typedef GHashTable Vocabulary;

Vocabulary *vocabulary_new(void);
/* Gives each of a list's names a meaning within a section. Returns the first that already had one, or NULL. */
const Node *vocabulary_add(Vocabulary *vocabulary, const char *section, const Node *names, const Node *meaning);
/* The same for a table that is part of the program, in which a repeat is a bug. */
void vocabulary_add_once(Vocabulary *vocabulary, const char *section, const Node *names, const Node *meaning);
/* The meaning of a whole text, or NULL. Only in the section "names" is a final s taken for a plural: Ws is not W. */
const Node *vocabulary_find(Vocabulary *vocabulary, const char *section, const char *text);
/* That of up to three words within it. The last goes first, since it is usually the noun. */
const Node *vocabulary_find_within(Vocabulary *vocabulary, const char *section, const char *text);

/* A YAML file that is part of the program. It lasts as long as the document. */
const Node *builtin_table(Document *document, const char *path);
