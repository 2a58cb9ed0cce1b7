/* A row of a sheet that is no unit of its own, but the mount, an officer or an extra of the unit above it. */
#pragma once

#include "formats/import/header.h"
#include "formats/import/statline.h"

typedef struct Follower {
    enum { OWN_UNIT, FOLLOWS_AS_MOUNT, FOLLOWS_AS_OFFICER, FOLLOWS_AS_EXTRA } role;
    const char *officer; /* a value of "command" in the lexicon */
} Follower;

/* A row's ratings. Its name is the model's, or else the unit's, or "". */
Statline row_statline(const Header *header, const Node *row);
Follower row_follows(const Header *header, const Node *units_row, const Node *row);
