#include "session/game/half.h"

#include "systems/fantasy/play/play.h"

int32_t take_half(Span *span)
{
    if (take_word(span, "the rider of|rider of"))
        return HALF_RIDER;
    return take_word(span, "the mount of|mount of") ? HALF_MOUNT : HALF_WEAKER;
}

const char *const HALF_WORDS[] = {[HALF_WEAKER] = "", [HALF_RIDER] = "the rider of ", [HALF_MOUNT] = "the mount of "};

bool is_fantasy(const Battle *battle)
{
    return battle->ruleset->rulebooks[0] == &fantasy_rulebook;
}

bool has_halves(const Battle *battle, UnitId id)
{
    return has_monstrous_mount(&sheet_of(battle, id)->profile);
}
