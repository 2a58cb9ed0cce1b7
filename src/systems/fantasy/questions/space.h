/* Hands out a question's workspace, or with no memory only adds up its size. */
#pragma once

#include "engine/base/basics.h"

typedef struct Scratch {
    char *memory;
    size_t used;
} Scratch;

/* Room for so many doubles, or anything smaller. */
static inline void *take(Scratch *space, size_t count)
{
    space->used += count * sizeof(double);
    return space->memory ? space->memory + space->used - count * sizeof(double) : NULL;
}
