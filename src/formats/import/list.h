/* An army written out in text or Markdown: an export of Old World Builder's, or a list pasted from a forum. */
#pragma once

#include "formats/import/intake.h"

enum { MAX_LIST_KIB = 256, MAX_LINE_BYTES = 2048 };

/* Refuses a text that is past those limits. */
bool list_fits(Intake *intake, const char *text);
/* As the roster that roster_read() takes. NULL, with no error and no warning, if the text is no such list. */
Node *list_to_roster(Intake *intake, const char *text);
