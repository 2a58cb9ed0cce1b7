#include "game/half.h"

#include "rules/fantasy/play/play.h"

int32_t take_half(Span *span)
{
    if (take_word(span, "the rider of|rider of"))
        return HALF_RIDER;
    return take_word(span, "the mount of|mount of") ? HALF_MOUNT : HALF_WEAKER;
}
