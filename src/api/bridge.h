/* Between the public API and the library's own types. */
#pragma once

#include "formats/document.h"

#include <hetman/common.h>

/* An hm_error is a GError that callers cannot look inside. */
static inline GError **as_gerror(hm_error **error)
{
    return (GError **)error;
}
