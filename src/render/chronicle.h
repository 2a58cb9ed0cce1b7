/* A battle's log: its events, worded as they happen. */
#pragma once

#include "engine/battle/view.h"
#include "engine/wording/say.h"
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
void chronicle_clear(Chronicle *chronicle);

bool is_heading(NoteId note);
/* 0 for a heading, 1 for an event, 2 for a check. */
int account_depth(const Account *account);
/* For each term of its check: {text}, with `amount` and `rule` where it has them. */
json_t *modifiers_json(const Voice *voice, const Account *account);

/* Each of these gives what `side` may know, or with NO_SIDE everything. */
void write_chronicle(FILE *out, const Chronicle *chronicle, int32_t side);
json_t *chronicle_json(const Chronicle *chronicle, int32_t side);
