/* A roster's selection in one regular form, whatever program and catalogue wrote it.
 *
 * A selection is a map of `name`, `label` (the player's own name for it, if any), `stem`, `type`, `number`, `points`
 * (its own), and the lists `categories`, `rules`, `profiles` and `selections`. A profile has a `name`, `stem`, `type`
 * (a word of values.yaml, or "model"), perhaps `magic`, and its `figures`. What the roster has switched off is gone. */
#pragma once

#include "formats/import/statline.h"

enum { MAX_UNIT_ITEMS = 1000, MAX_UNIT_MODELS = 50 };

/* `currency` is the name of the cost that counts, or NULL for points. Returns NULL on error. */
Node *selection_read(Intake *intake, const Node *written, const char *currency);
/* What a roster, or a selection as written, says that it costs, in thousandths. False if it does not say. */
bool written_cost(const Node *written, const char *currency, int64_t *cost);
bool is_points(const char *cost);
/* A roster keeps the rules and profiles that its options have switched off, and marks them. */
bool is_hidden(const Node *written);

bool is_of_type(const Node *node, const char *type);
/* Of type "unit" or "model". */
bool is_troop(const Node *selection);
/* Neither troops, mount nor crew: an upgrade, whatever it is called. */
bool is_option(const Node *selection);
/* Whether two selections or profiles have one name, singular or plural. */
bool are_namesakes(const Node *one, const Node *other);
/* How many of a selection there are in the whole unit. */
int32_t number_of(const Node *selection);
/* With all that is under it, in thousandths. */
int64_t points_of(const Node *selection);
/* Our word, from a section of values.yaml, for the primary category or else the first that has one; or NULL. */
const char *category_meaning(const Node *selection, const char *section);
/* As the roster words it, or "". */
const char *troop_type(const Node *selection);
bool is_character(const Node *selection);

/* The text that a profile gives one of our keys, or "". Each of its `figures` has the roster's heading for its key's
 * text, and our key, or "", for the folded form. */
const char *figure_of(const Node *profile, const char *key);
/* False if the profile is of something else, such as a weapon. */
bool statline_read(const Node *profile, const Node *owner, Statline *line);
/* The first that stands on the selection itself; false if it has none. */
bool first_statline(const Node *selection, Statline *line);
/* Whether one stands on it or under it; with `hull`, one of a machine or chariot. */
bool holds_statline(const Node *selection, bool hull);

/* These build the regular form. */
Node *named_node(Document *document, const char *name, Place place);
void add_figure(Document *document, Node *profile, const char *heading, const char *key, const char *text);
/* A rule for each name in a list such as "Fear, Fly (8)". */
void add_rules(Document *document, Node *selection, const char *names);
