/* Orders in plain text: "charge spear ogres", "Spearmen: run to 30,20 face north; never pursue". */
#pragma once

#include "session/game/words.h"

typedef enum DirectiveKind {
    DO_ORDER,
    DO_END_TURN,
    DO_NAME_TURN, /* `value` is the turn that the orders are meant for */
    /* Standing orders. */
    STAND_REPLY,  /* `value` is the StandingReply to `prompt` */
    STAND_AMBUSH, /* `value` is a Length */
} DirectiveKind;

enum { EVERY_UNIT = -2 };

typedef struct Directive {
    DirectiveKind kind;
    Order order; /* its unit is also a standing order's, and may be EVERY_UNIT */
    int32_t value;
    int32_t line; /* from 0 */
    PromptKind prompt;
} Directive;

/* Appends what the line says, or leaves the reader a complaint. */
bool parse_line(Reader *reader, const char *text, int32_t line, GArray *directives);

/* For verbs.c. A verb reads what follows its unit. */
typedef struct OrderVerb {
    const char *words;
    bool (*read)(Reader *reader, Span rest, Directive *directive);
    OrderKind kind;
    int32_t detail;         /* a Pace or a StandingReply */
    bool is_a_way;          /* such as "back": `read` is given the word itself too */
    const Ruleset *ruleset; /* in place of `read`: the one whose board has this verb */
} OrderVerb;

#define FACE "and face|facing|face"

bool take_verb(const Ruleset *ruleset, Span *span, OrderVerb *verb);
bool read_after_verb(Reader *reader, const OrderVerb *verb, Span rest, Directive *directive);
/* The usual word for each verb, in English and in the reader's language. */
GPtrArray *usual_verbs(const Ruleset *ruleset);
bool nothing_follows(Reader *reader, Span rest);
/* How many words at the front are numbers, or a semicolon after one. */
int count_numbers(Span span);
bool take_point(Reader *reader, Span *rest, Point *point);
