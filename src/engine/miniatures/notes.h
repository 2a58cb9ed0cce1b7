/* What a game with real miniatures says of its own. */
#pragma once

#include "engine/base/note.h"

/* They share the umpire's subject. */
enum {
    TABLE_ARRIVAL = UMPIRE_NOTES + NOTES_PER_SUBJECT / 2,
    TABLE_RALLY_DUE,
    TABLE_STUPIDITY_DUE,
    TABLE_MONSTER_DUE,
    TABLE_PANIC_DUE,
    TABLE_COMPOSURE_DUE,
    TABLE_FRIENDS_MAY_PANIC,
    TABLE_MAY_PURSUE,
    TABLE_MAY_BREAK_THROUGH,
    TABLE_PARTED,
    TABLE_NO_ORDERS,
    TABLE_TOO_MANY_ENEMIES,
};
