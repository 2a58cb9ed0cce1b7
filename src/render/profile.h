/* A unit's keys as people read them, on a screen or on paper. */
#pragma once

#include "formats/scenario.h"

/* "bow, range 24, strength 3", in the reader's language. The caller frees it. */
char *value_in_words(const Key *key, const void *record);

/* A clone in which the other side's sheets hold only what `side` could tell by looking. */
Battle without_secrets(const Battle *battle, int32_t side);
