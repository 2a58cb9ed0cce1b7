/* What a scenario tells its players before the battle: one text for all, and one for each side alone. */
#pragma once

#include "formats/document.h"

enum { MAX_BRIEFING_CHARACTERS = 2000 };

/* From a text or a list of paragraphs, which may be NULL. Its lines are trimmed, and end with '\n' but for the last.
 * It is NULL if there is nothing to say, and otherwise lasts as long as the document. */
bool read_briefing(Document *document, const Node *node, const char **briefing, GError **error);

/* What begins the paragraph in which a generated briefing sums up how the battle is won. */
const char *victory_summary_lead(void);
/* Whether a paragraph begins so, in any language. */
bool is_victory_summary(const char *paragraph);
