/* A battle's log: its events, worded as they happen. */
#pragma once

#include "battle/view.h"
#include "formats/json.h"

typedef struct Entry {
    NoteId note;
    int32_t turn;
    uint32_t seen_by;
    bool is_check;
    char *text;
} Entry;

typedef struct Chronicle {
    GArray *entries;
    bool centimetres;
} Chronicle;

/* Starts an empty chronicle, and makes it the battle's listener. */
void chronicle_attach(Chronicle *chronicle, Battle *battle, bool centimetres);
bool is_heading(const Entry *entry);
void chronicle_clear(Chronicle *chronicle);

/* Each of these gives what `side` may know, or with NO_SIDE everything. */
void write_chronicle(FILE *out, const Chronicle *chronicle, int32_t side);
json_t *chronicle_json(const Chronicle *chronicle, int32_t side);
