/* The keys and names from which the browser builds every form. web/src/referee/catalogue.ts has their shape. */
#pragma once

#include "formats/json.h"

json_t *catalogue_json(void);
