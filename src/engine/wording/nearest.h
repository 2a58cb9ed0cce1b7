/* Finds the valid name that a user most likely meant. */
#pragma once

#include "engine/base/basics.h"

#include <stdio.h>

typedef struct Nearest {
    const char *given, *best;
    int32_t edits;
} Nearest;

static inline Nearest nearest_to(const char *given)
{
    return (Nearest){.given = given, .edits = INT32_MAX};
}

void nearest_offer(Nearest *nearest, const char *name);
/* Writes " Did you mean ...?" for a likely slip, or else names the nearest; nothing if none was offered. */
void nearest_suggest(FILE *out, const Nearest *nearest);
