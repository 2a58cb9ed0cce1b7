/* What the offline page of 0.2.0 kept or exported, and the ordinary games that its own become. */
#pragma once

#include "engine/miniatures/heir.h"
#include "session/game/game.h"

enum { OLD_KEY_LENGTH = 16 };

typedef struct OldGame {
    const System *system; /* NULL if this build has none that takes it */
    const Node *node;
    const char *name;
    char key[OLD_KEY_LENGTH + 1]; /* a hash of what it holds */
} OldGame;

typedef struct Pocket {
    Document *document;
    const Node *house_rules; /* by rulebook, or NULL */
    GArray *games;           /* of OldGame */
} Pocket;

/* pocket.c. `file` is for messages, and may be NULL. A game that makes no sense is refused only when it is made, so
 * that it holds up no other. */
Pocket *pocket_read(GBytes *bytes, const char *file, GError **error);
void pocket_free(Pocket *pocket);
/* Of any version. */
bool is_pocket_export(const json_t *json);
bool is_pocket_file(const char *path);

/* scribe.c */
/* On one line, and cut to fit. */
const char *mended_name(Document *document, const char *name);
/* Never overwrites. */
Game *old_game_make(const Pocket *pocket, const OldGame *old, const char *path, GError **error);
