/* The attacker or the defender of a clash, as the user states it. */
#pragma once

#include "battle/posting.h"
#include "rules/pool/profile.h"

typedef struct ClashParty {
    Identity identity;
    Detachment detachment;
    int32_t successes;
} ClashParty;
