/* A word that names one unit beyond doubt. It is a hash of the unit's side and name, so it tells nothing of others. */
#pragma once

#include "engine/battle/view.h"

enum { PIECE_ID_DIGITS = 12 };

typedef struct PieceId {
    char text[PIECE_ID_DIGITS + 2];
} PieceId;

PieceId piece_id(const Battle *battle, UnitId id);
/* NO_UNIT unless the side knows a unit with that id. */
UnitId piece_with_id(View view, const char *word);
/* The text with a name for each id that the side knows. The caller frees it. */
char *with_names_for_ids(View view, const char *text);
