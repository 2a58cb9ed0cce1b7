/* Why a request is refused. */
#pragma once

#include "engine/base/bind.h"
#include "engine/wording/say.h"

/* It starts zeroed. */
typedef struct Objection {
    Fault fault; /* unless there is a sentence */
    char *sentence;
    /* The next throw, when a table's dice ran out. */
    struct {
        int32_t count, sides;
        char *purpose;
    } needs;
} Objection;

/* These return false. */
bool object_with(Objection *objection, const char *sentence);
bool object_by_note(Objection *objection, const Voice *voice, Note note);

/* {"error"}, with the path of the fault in "at" or the next throw in "needs". The caller frees it. */
char *objection_json(const Objection *objection);
void objection_clear(Objection *objection);
