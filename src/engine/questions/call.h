/* What a system adds to hm_referee_call() and to the catalogue, for a page that keeps a game of its own. */
#pragma once

#include "engine/base/keys.h"
#include "engine/dice/roll.h"

typedef enum NotePart { NOTE_WORDS, NOTE_WORDS_AND_RULE, NOTE_RULE } NotePart;

/* Takes a reply item by item, and words its notes. Inside a list an item's `name` is NULL. */
typedef struct Reply Reply;
struct Reply {
    void (*open)(Reply *reply, const char *name, char bracket); /* { or [ */
    void (*close)(Reply *reply, char bracket);
    void (*flag)(Reply *reply, const char *name, bool value);
    void (*number)(Reply *reply, const char *name, double value);
    void (*text)(Reply *reply, const char *name, const char *text);
    void (*note)(Reply *reply, const char *name, Note note, NotePart part);
};

typedef struct CallInput {
    void *request;     /* by the call's keys; the call may change it */
    const void *rules; /* the settings of its rulebook */
    Seed seed;
} CallInput;

typedef struct Call {
    const char *name;
    const Key *keys;
    size_t size;
    /* Writes the reply, or returns why the request is refused. */
    Note (*answer)(CallInput input, Reply *reply);
    const char *(*unit_name)(const void *request, UnitId unit); /* needed only if its notes name units */
    const Rulebook *rulebook;                                   /* if the request may have house `rules` for one */
    bool needs_seed;                                            /* the request must have a `seed` */
} Call;

/* An entry of the catalogue: the keys of a form with their defaults, or else a list of names. */
typedef struct CatalogueEntry {
    const char *name;
    const Key *keys;
    size_t size;
    const char *const *names;
} CatalogueEntry;
