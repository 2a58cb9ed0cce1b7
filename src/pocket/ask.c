/* A question, answered in the shape of `hetman ask --json`, with each check as one sentence. */
#include "pocket/books.h"
#include "pocket/pocket.h"
#include "pocket/reply.h"
#include "pocket/request.h"
#include "wording/nearest.h"
#include "wording/say_question.h"
#include "wording/translate.h"

#include <string.h>

enum { MAX_FACES = 10000 };

typedef struct Request {
    char ask[NAME_SIZE];
    const Node *facts, *rules, *seed;
    bool has_dice;
    int32_t faces[MAX_FACES], face_count;
} Request;

static const Key FACE_KEY = {"die", KEY_INTEGER, .max = 1000};

static const Key REQUEST_KEYS[] = {
    {"ask", KEY_TEXT, offsetof(Request, ask), .size = NAME_SIZE, .required = true},
    {TREE_KEY(Request, facts)},
    {TREE_KEY(Request, rules)},
    {TREE_KEY(Request, seed)},
    {"dice", KEY_LIST, offsetof(Request, faces), .max = MAX_FACES, .keys = &FACE_KEY, .size = sizeof(int32_t),
     .count_at = offsetof(Request, face_count), .given_at = GIVEN_AT(Request, has_dice)},
    {0},
};

typedef struct Hearing {
    Asking asking;
    Voice voice;
    Reply reply;
} Hearing;

static const char *name_in_question(const void *context, Named what, int32_t index)
{
    const Asking *asking = context;
    return question_name(asking->question, asking->facts, what, index);
}

static void hear(void *listener, const Account *account)
{
    Hearing *hearing = listener;
    reply_account(&hearing->reply, &hearing->voice, account);
}

static void add_values(Reply *reply, const char *name, const Values *values)
{
    reply_open(reply, name, '{');
    for (int32_t index = 0; index < values->count; index++)
        reply_number(reply, values->items[index].name, values->items[index].value);
    reply_close(reply, '}');
}

/* Without its negligible ends. */
static void add_spread(Reply *reply, const Spread *spread)
{
    const double negligible = 1e-12;
    int32_t first = 0;
    int32_t last = spread->count - 1;
    while (first < last && spread->chances[first] < negligible)
        first++;
    while (last > first && spread->chances[last] < negligible)
        last--;
    reply_open(reply, spread->name, '{');
    reply_number(reply, "first", first);
    reply_open(reply, "chances", '[');
    for (int32_t count = first; count <= last; count++)
        reply_number(reply, NULL, spread->chances[count]);
    reply_close(reply, ']');
    reply_close(reply, '}');
}

static void add_odds(Hearing *hearing)
{
    Asking *asking = &hearing->asking;
    Reply *reply = &hearing->reply;
    void *workspace = pocket_borrow(asking_workspace(asking));
    Odds odds;
    reply_open(reply, "why", '[');
    ask_odds(asking, workspace, &odds);
    reply_close(reply, ']');
    asking->workspace = workspace;

    reply_open(reply, "outcomes", '{');
    for (int index = 0; asking->question->outcomes[index]; index++)
        if (odds.chances[index] > 0)
            reply_number(reply, asking->question->outcomes[index], odds.chances[index]);
    reply_close(reply, '}');
    add_values(reply, "values", &odds.values);
    reply_open(reply, "spreads", '{');
    for (int32_t index = 0; index < odds.spread_count; index++)
        add_spread(reply, &odds.spreads[index]);
    reply_close(reply, '}');
}

/* `needs` lets a page offer the faces of the next die. */
static const char *refusal_of_dice(const Voice *voice, const TableDice *dice, const Throw *thrown)
{
    Text text;
    say_dice_fault(text_open(&text), voice, dice, thrown);
    Reply reply;
    reply_start(&reply);
    reply_text(&reply, "error", borrowed_text(&text));
    if (thrown->stopped_at.id != NO_NOTE && !dice->bad_sides) {
        reply_open(&reply, "needs", '{');
        reply_number(&reply, "count", dice->missing.count);
        reply_number(&reply, "sides", dice->missing.sides);
        say_cited(text_open(&text), voice, thrown->stopped_at);
        reply_text(&reply, "purpose", borrowed_text(&text));
        reply_close(&reply, '}');
    }
    return reply_finish(&reply);
}

static const char *answer(Hearing *hearing, const Request *request, Seed seed)
{
    Reply *reply = &hearing->reply;
    reply_start(reply);
    reply_text(reply, "question", hearing->asking.question->name);
    add_odds(hearing);
    if (!request->seed && !request->has_dice)
        return reply_finish(reply);

    TableDice dice = {.faces = request->faces, .count = request->face_count};
    Throw thrown;
    reply_open(reply, "story", '[');
    if (request->seed) {
        ask_rolling(&hearing->asking, seed, &thrown);
    } else if (!ask_with_dice(&hearing->asking, &dice, &thrown) || dice.used < dice.count) {
        reply_finish(reply);
        return refusal_of_dice(&hearing->voice, &dice, &thrown);
    }
    reply_close(reply, ']');
    if (request->seed)
        fprintf(reply->text.out, ",\"seed\":%llu", (unsigned long long)seed.value);
    reply_text(reply, "result", hearing->asking.question->outcomes[thrown.outcome]);
    add_values(reply, "result_values", &thrown.measures);
    return reply_finish(reply);
}

static const Question *find_question(const char *name)
{
    int index = 0;
    while (question_at(index) && strcmp(question_at(index)->name, name) != 0)
        index++;
    return question_at(index);
}

static const char *refusal_of_name(const char *name)
{
    Nearest nearest = nearest_to(name);
    for (int index = 0; question_at(index); index++)
        nearest_offer(&nearest, question_at(index)->name);
    Text text;
    fprintf(text_open(&text), _("There is no question '%s'."), name);
    nearest_suggest(text.out, &nearest);
    return refusal(borrowed_text(&text));
}

const char *pocket_ask(const Node *tree)
{
    Request *request = pocket_borrow(sizeof *request);
    Seed seed = {0};
    Fault fault;
    if (!bind_record(tree, REQUEST_KEYS, request, &fault) ||
        (request->seed && !read_seed(request->seed, &seed, &fault)))
        return refusal_of_fault(&fault);
    if (request->seed && request->has_dice)
        return refusal(_("Give 'seed' or 'dice', not both."));
    const Question *question = find_question(request->ask);
    if (!question)
        return refusal_of_name(request->ask);

    const void *rules = book_rules(question->rulebook, request->rules, &fault);
    void *facts = pocket_borrow(question->facts_size);
    if (!rules || !question_bind(question, as_root(request->facts), facts, &fault))
        return refusal_of_fault(&fault);
    Hearing hearing = {{question, rules, facts, hear, &hearing},
                       {name_in_question, &hearing.asking, book_of(question->rulebook)->centimetres}};
    Note refused = question->prepare ? question->prepare(rules, facts) : NOTHING_TO_NOTE;
    return refused.id == NO_NOTE ? answer(&hearing, request, seed) : refusal_of_note(&hearing.voice, refused);
}
