/* What a designer needs in order to write traits: each ruleset's keys, checks, stats, facts and library. */
#pragma once

#include "formats/json.h"

#include <stdio.h>

void write_trait_help(FILE *out);
/* An object with an entry for each rulebook that has traits as data. */
json_t *trait_help_json(void);
