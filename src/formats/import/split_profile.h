/* The 9th Age gives a model a global, a defensive and an offensive profile, and another offensive one for its mount. */
#pragma once

#include "formats/import/selection.h"

/* Turns each such set, in a selection or under it, into profiles of type "model". The parts stay, as "joined". */
void join_split_profiles(Document *document, Node *selection);
