/* What the referee sends back: a reply in JSON, or an objection. */
#pragma once

#include "engine/base/bind.h"
#include "engine/questions/call.h"
#include "engine/wording/say.h"

/* Writes one JSON object straight out. A batch writes thousands of answers, and building a tree to dump cost more than
 * all the rest of a question. An item's `name` is the program's own and needs no escaping. */
typedef struct JsonReply {
    Reply reply;
    const Voice *voice; /* needed only for notes */
    Text text;
    bool follows; /* the next item needs a comma */
} JsonReply;

Reply *reply_start(JsonReply *json, const Voice *voice);
/* Begins an item, for the caller to write its value. */
FILE *reply_item(Reply *reply, const char *name);
/* One line with its newline, which the caller frees. */
char *reply_finish(JsonReply *json);

/* Why a request is refused. It starts zeroed. */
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
