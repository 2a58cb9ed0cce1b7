/* The few definitions that every layer shares. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define BIT(index) (UINT32_C(1) << (index))

/* Marks text for translation; the wording layer looks it up. */
#define N_(text) (text)
/* The same, for a text whose meaning depends on where it stands. */
#define NC_(context, text) (text)

/* Room for a name, or for a tag, in bytes of UTF-8 with the terminator. */
enum { NAME_SIZE = 128, WORD_SIZE = 48 };

/* A decimal number in thousandths, so that what a user types is held exactly. */
typedef int32_t Decimal;
enum { ONE = 1000 };
#define WHOLE(count) ((Decimal)((count)*ONE))

/* A distance in the ruleset's own measure: inches or centimetres. */
typedef Decimal Length;
enum { FAR_AWAY = 1000000 * ONE };

typedef struct Point {
    Length x, y;
} Point;

static inline int32_t lesser(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t greater(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t clamped(int32_t value, int32_t low, int32_t high)
{
    return lesser(greater(value, low), high);
}

static inline int32_t magnitude(int32_t value)
{
    return value < 0 ? -value : value;
}

/* For a count that is not negative. */
static inline int32_t divide_up(int32_t count, int32_t by)
{
    return (count + by - 1) / by;
}

/* Rounded up, so that anything may follow it in a block. */
static inline size_t aligned_size(size_t size)
{
    return (size + _Alignof(max_align_t) - 1) / _Alignof(max_align_t) * _Alignof(max_align_t);
}

/* A running hash of numbers, the same on every machine. It detects a change; it is no defence against forgery. */
typedef uint64_t Digest;
#define DIGEST_START UINT64_C(0x4865746d616e)

static inline Digest digest_add(Digest digest, int64_t value)
{
    digest = (digest ^ (uint64_t)value) * UINT64_C(0x9e3779b97f4a7c15);
    return digest ^ (digest >> 29);
}
