/* The numbers and switches of its rulebook.yaml. */
#pragma once

#include "engine/base/keys.h"
#include "systems/pool/notes.h"

typedef enum Tens { TENS_SINGLE, TENS_DOUBLE } Tens;
typedef enum BrokenFate { BROKEN_STAYS, BROKEN_OUT } BrokenFate;

typedef struct PoolRules {
    Tens tens;
    BrokenFate broken;
    int32_t span, celestial_span, blocks_per_penalty, loss_divisor, quick_divisor;
} PoolRules;

extern const Rulebook pool_rulebook;
