/* The attacker or the defender of a clash, as the user states it. */
#pragma once

#include "engine/battle/posting.h"
#include "systems/pool/profile.h"

typedef struct ClashParty {
    Identity identity;
    Detachment detachment;
    int32_t successes;
} ClashParty;
