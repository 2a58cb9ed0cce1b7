/* A running hash of numbers, the same on every machine. It detects a change; it is no defence against forgery. */
#pragma once

#include "engine/base/basics.h"

typedef uint64_t Digest;
#define DIGEST_START UINT64_C(0x4865746d616e)

static inline Digest digest_add(Digest digest, int64_t value)
{
    digest = (digest ^ (uint64_t)value) * UINT64_C(0x9e3779b97f4a7c15);
    return digest ^ (digest >> 29);
}
