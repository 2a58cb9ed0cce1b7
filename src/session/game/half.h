/* X4: "the rider of" and "the mount of". The rulesets' headers cannot all be included in one file. */
#pragma once

#include "session/game/words.h"

/* The `choice` of a charge or a shot. */
int32_t take_half(Span *span);

enum { HALF_CHOICES = 3 };

/* "the rider of " and so on, as take_half() reads them. */
extern const char *const HALF_WORDS[HALF_CHOICES];

bool is_fantasy(const Battle *battle);
/* In a battle of `fantasy`: whether the unit has a monstrous mount. */
bool has_halves(const Battle *battle, UnitId id);
