/* A round of fantasy melee in a game: fought by the battle's own steps, or by hand with only its end left to settle. */
#pragma once

#include "session/miniatures/case.h"
#include "systems/fantasy/play/tabletop.h"

bool melee_is_staged(const Case *asked, bool thrown);
json_t *melee_facts(void);
json_t *break_facts(void);
bool stage_melee(Battle *battle, const Case *asked, GError **error);

bool break_is_staged(const Case *asked, bool thrown);
bool stage_break(Battle *battle, const Case *asked, GError **error);
bool precede_break(Battle *battle, const Case *asked, GError **error);
void apply_break(Battle *battle, const Case *asked, const Answer *answer);
