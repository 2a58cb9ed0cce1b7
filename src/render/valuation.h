/* What `hetman price` shows. */
#pragma once

#include "studies/prices/valuation.h"

char *valuation_text(const Valuation *valuation);
json_t *valuation_json(const Valuation *valuation);
