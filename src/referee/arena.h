/* Memory that is given back all at once. */
#pragma once

#include <stddef.h>

typedef struct Arena {
    struct Loan *latest;
} Arena;

/* Zeroed. */
void *arena_borrow(Arena *arena, size_t size);
void arena_release(Arena *arena);

/* Takes what an allocation returned, and aborts if it failed, as GLib does. */
void *allocated(void *memory) __attribute__((returns_nonnull));
