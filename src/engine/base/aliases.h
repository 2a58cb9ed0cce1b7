/* What players may write in other languages, from data/words/. */
#pragma once

typedef struct Aliases {
    const char *english;
    const char *others; /* parted by ", " */
} Aliases;

/* The trait that a folded name is an alias of, or else the name itself. */
const char *trait_in_english(const char *folded);
