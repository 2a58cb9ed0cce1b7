/* The words of other people's lists, from the tables in data/import/. Any case, spacing, accents or punctuation will
 * do. */
#pragma once

#include "formats/document.h"

/* Folded words joined by underscores, without punctuation or what stands in brackets. The caller frees it. */
char *plain_name(const char *text);

/* With a comma for each "and", "with" or "+". The caller frees it. */
char *commas_for_joints(const char *text);

/* Our key for a column or characteristic, such as "melee" for "WS" or "weapon.range" for "Range"; or NULL. */
const char *lexicon_column(const char *heading);
/* Our word for a value of a key, such as "cavalry" for "Jazda" under "kind"; or NULL. */
const char *lexicon_value(const char *key, const char *text);
/* A dash, or a word for "none". */
bool means_none(const char *text);
/* The entry of rules.yaml with this name, or NULL. */
const Node *lexicon_rule(const char *name);
/* The entry that has one of its `words` in this name, or NULL. */
const Node *lexicon_rule_like(const char *name);
