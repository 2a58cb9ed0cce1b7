/* X4: "the rider of" and "the mount of". The rulesets' headers cannot all be included in one file. */
#pragma once

#include "game/words.h"

/* The `choice` of a charge or a shot. */
int32_t take_half(Span *span);
