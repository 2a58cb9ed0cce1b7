#include "session/game/piece_id.h"

#include <glib.h>
#include <string.h>

enum { PREFIX = 'u', LENGTH = PIECE_ID_DIGITS + 1 };

static const char DIGITS[] = "0123456789abcdef";

PieceId piece_id(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    Digest digest = digest_add(DIGEST_START, unit->side);
    for (const char *at = unit->name; *at; at++)
        digest = digest_add(digest, (unsigned char)*at);
    digest = digest_add(digest, 0);
    PieceId piece = {{PREFIX}};
    for (int index = 1; index < LENGTH; index++, digest >>= 4)
        piece.text[index] = DIGITS[digest & 15];
    return piece;
}

static UnitId piece_at(View view, const char *text)
{
    if (text[0] != PREFIX || strspn(text + 1, DIGITS) != PIECE_ID_DIGITS)
        return NO_UNIT;
    for_each_unit (id, view.battle)
        if (view_knows(view, id) && strncmp(piece_id(view.battle, id).text, text, LENGTH) == 0)
            return id;
    return NO_UNIT;
}

UnitId piece_with_id(View view, const char *word)
{
    return strlen(word) == LENGTH ? piece_at(view, word) : NO_UNIT;
}

char *with_names_for_ids(View view, const char *text)
{
    GString *named = g_string_new(NULL);
    while (*text) {
        UnitId id = piece_at(view, text);
        if (id == NO_UNIT)
            g_string_append_c(named, *text);
        else
            g_string_append(named, view.battle->units[id].name);
        text += id == NO_UNIT ? 1 : LENGTH;
    }
    return g_string_free(named, false);
}
