/* What can be asked, and with which facts. */
#pragma once

#include "engine/questions/question.h"
#include "formats/json.h"

char *questions_text(void);
json_t *questions_json(void);
char *question_help_text(const Question *question);
json_t *question_help_json(const Question *question);

/* The keys of a unit that only say how it begins. In a game its piece tells of these, as they are now. */
extern const char *const KEYS_OF_THE_PIECE[];

/* The keys and names from which the browser builds every form. web/src/referee/catalogue.ts has their shape. */
json_t *catalogue_json(void);
