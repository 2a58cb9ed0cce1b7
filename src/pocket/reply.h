/* Writes a reply as JSON. A `name` is NULL inside a list. */
#pragma once

#include "base/bind.h"
#include "wording/say.h"

typedef struct Reply {
    Text text;
    bool follows; /* the next item needs a comma */
} Reply;

void reply_start(Reply *reply);
/* The text, which lasts until pocket_release(). */
const char *reply_finish(Reply *reply);

/* `bracket` is one of { [ and then one of } ]. */
void reply_open(Reply *reply, const char *name, char bracket);
void reply_close(Reply *reply, char bracket);
void reply_text(Reply *reply, const char *name, const char *text);
void reply_number(Reply *reply, const char *name, double value);
void reply_flag(Reply *reply, const char *name, bool value);
/* An item of a list: {"rule", "text"}. */
void reply_account(Reply *reply, const Voice *voice, const Account *account);

/* Closes a text, and keeps it until pocket_release(). */
const char *borrowed_text(Text *text);

/* Whole replies. */
const char *refusal(const char *message);
const char *refusal_of_note(const Voice *voice, Note note);
const char *refusal_of_fault(const Fault *fault);
