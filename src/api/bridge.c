#include "api/bridge.h"

#include "engine/wording/translate.h"

bool require_argument(bool sound, const char *name, hm_error **error)
{
    return sound || refuse_at(as_gerror(error), NOWHERE,
                              _("'%s' is missing, or has a value that this Hetman does not know."), name);
}

bool require_seed(uint64_t seed, hm_error **error)
{
    return seed < HM_SEED_LIMIT || refuse_at(as_gerror(error), NOWHERE, _("'seed' must be a whole number below 2^53."));
}

bool require_zeros(const void *reserved, size_t size, hm_error **error)
{
    uint8_t bits = 0;
    for (size_t index = 0; index < size; index++)
        bits |= ((const uint8_t *)reserved)[index];
    return require_argument(bits == 0, "reserved", error);
}
