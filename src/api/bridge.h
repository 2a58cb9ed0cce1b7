/* Between the public API and the library's own types. */
#pragma once

#include "formats/document.h"

#include <hetman/common.h>

/* An hm_error is a GError that callers cannot look inside. */
static inline GError **as_gerror(hm_error **error)
{
    return (GError **)error;
}

/* Each of these refuses an argument that only a mistaken program, or one written for a later release, would give. */
bool require_argument(bool sound, const char *name, hm_error **error);
bool require_seed(uint64_t seed, hm_error **error);
bool require_zeros(const void *reserved, size_t size, hm_error **error);
#define require_unreserved(given, error) require_zeros((given)->reserved, sizeof(given)->reserved, error)
