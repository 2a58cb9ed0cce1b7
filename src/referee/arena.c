#include "referee/arena.h"

#include <stdlib.h>

typedef struct Loan {
    struct Loan *earlier;
    max_align_t memory[];
} Loan;

void *allocated(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

void *arena_borrow(Arena *arena, size_t size)
{
    Loan *loan = allocated(calloc(1, sizeof *loan + size));
    loan->earlier = arena->latest;
    arena->latest = loan;
    return loan->memory;
}

void arena_release(Arena *arena)
{
    while (arena->latest) {
        Loan *earlier = arena->latest->earlier;
        free(arena->latest);
        arena->latest = earlier;
    }
}
