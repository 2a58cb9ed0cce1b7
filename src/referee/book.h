/* A rulebook's settings, from the trees of its built-in files. */
#pragma once

#include "engine/base/bind.h"

typedef struct Book {
    const void *defaults; /* the rulebook's struct */
    bool centimetres;
} Book;

/* The library reads the trees from YAML, and the WebAssembly module has them compiled in. */
typedef Book BookFinder(const Rulebook *rulebook);

/* The defaults, to be kept for good, or NULL. `library` is src/systems/NAME/traits.yaml, which a rulebook need not
 * have. */
const void *settings_read(const Rulebook *rulebook, const Node *settings, const Node *library, Fault *fault);
/* For house rules to change. The caller frees it. The unused places of its list of traits are not initialised. */
void *settings_copy(const Rulebook *rulebook, const void *defaults);
