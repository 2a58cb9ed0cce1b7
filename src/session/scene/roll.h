/* A roll, for a screen to lay out die by die. */
#pragma once

#include "engine/wording/say.h"
#include "formats/json.h"

/* A test, or a single die that needs a number. Any other roll comes to a count or a total. */
bool is_passed_or_failed(const Check *check);
json_t *seeded_throw_json(const Voice *voice, const Account *account);
/* Of an entry in a game's log; NULL if it has no roll. */
json_t *logged_throw_json(const json_t *entry);
