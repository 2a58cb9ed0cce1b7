#include "pocket/reply.h"

#include "pocket/pocket.h"
#include "wording/say_key.h"

#include <stdlib.h>
#include <string.h>

const char *borrowed_text(Text *text)
{
    char *own = text_close(text);
    const char *kept = memcpy(pocket_borrow(text->size + 1), own, text->size + 1);
    free(own);
    return kept;
}

static void begin_item(Reply *reply, const char *name)
{
    if (reply->follows)
        fputc(',', reply->text.out);
    if (name)
        fprintf(reply->text.out, "\"%s\":", name);
    reply->follows = true;
}

void reply_open(Reply *reply, const char *name, char bracket)
{
    begin_item(reply, name);
    fputc(bracket, reply->text.out);
    reply->follows = false;
}

void reply_close(Reply *reply, char bracket)
{
    fputc(bracket, reply->text.out);
    reply->follows = true;
}

void reply_start(Reply *reply)
{
    text_open(&reply->text);
    reply->follows = false;
    reply_open(reply, NULL, '{');
}

const char *reply_finish(Reply *reply)
{
    reply_close(reply, '}');
    return borrowed_text(&reply->text);
}

void reply_text(Reply *reply, const char *name, const char *text)
{
    FILE *out = reply->text.out;
    begin_item(reply, name);
    fputc('"', out);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at == '"' || *at == '\\' || *at < ' ')
            fprintf(out, "\\u%04x", *at);
        else
            fputc(*at, out);
    }
    fputc('"', out);
}

void reply_number(Reply *reply, const char *name, double value)
{
    begin_item(reply, name);
    fprintf(reply->text.out, "%.15g", value);
}

void reply_flag(Reply *reply, const char *name, bool value)
{
    begin_item(reply, name);
    fputs(value ? "true" : "false", reply->text.out);
}

void reply_account(Reply *reply, const Voice *voice, const Account *account)
{
    char rule[RULE_NUMBER_SIZE];
    char *text = account_text(voice, account);
    reply_open(reply, NULL, '{');
    reply_text(reply, "rule", note_rule(account->note.id, rule));
    reply_text(reply, "text", text);
    reply_close(reply, '}');
    free(text);
}

const char *refusal(const char *message)
{
    Reply reply;
    reply_start(&reply);
    reply_text(&reply, "error", message);
    return reply_finish(&reply);
}

const char *refusal_of_note(const Voice *voice, Note note)
{
    Text text;
    say_account(text_open(&text), voice, &(Account){.note = note});
    return refusal(borrowed_text(&text));
}

static void add_path(Reply *reply, const Node *node)
{
    if (node->parent)
        add_path(reply, node->parent);
    if (node->key.text)
        reply_text(reply, NULL, node->key.text);
}

/* `at` lets a form point to the field. */
const char *refusal_of_fault(const Fault *fault)
{
    Text text;
    say_fault(text_open(&text), fault);
    Reply reply;
    reply_start(&reply);
    reply_text(&reply, "error", borrowed_text(&text));
    reply_open(&reply, "at", '[');
    add_path(&reply, fault->node);
    reply_close(&reply, ']');
    return reply_finish(&reply);
}
