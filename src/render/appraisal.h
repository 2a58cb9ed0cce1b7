/* What `hetman price` shows. */
#pragma once

#include "studies/prices/appraisal.h"

char *appraisal_text(const Appraisal *appraisal);
json_t *appraisal_json(const Appraisal *appraisal);
