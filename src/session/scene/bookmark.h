/* Where a seat's story stood at the end of an earlier telling. A game keeps the last few, so that a screen that asks
 * only for what is new is answered without the whole log. */
#pragma once

#include "session/scene/story.h"

/* Takes a story that has just been started as far as it can go without passing its `from`. Gives the number of the
 * log's entries that this covers. */
size_t bookmark_resume(Story *story, const Game *game);
void bookmark_leave(const Story *story, const Game *game, size_t told);
