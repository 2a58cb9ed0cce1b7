/* One step towards a unit's order: its list, the line reached, and the next question or the order itself. */
#include "engine/wording/say_poll.h"
#include "engine/wording/translate.h"
#include "referee/call.h"
#include "referee/piece.h"
#include "referee/writer.h"

typedef struct OrderRequest {
    Piece piece;
    bool answers[MAX_ANSWERS];
    int32_t answer_count;
    const Node *rules;
} OrderRequest;

static const Key ANSWER_KEY = {.name = "answer", KEY_FLAG};

static const Key REQUEST_KEYS[] = {
    {"unit", KEY_RECORD, offsetof(OrderRequest, piece), .keys = PIECE_IN_PLAY_KEYS, .required = true},
    {"answers", KEY_LIST, offsetof(OrderRequest, answers), .max = MAX_ANSWERS, .keys = &ANSWER_KEY,
     .size = sizeof(bool), .count_at = offsetof(OrderRequest, answer_count)},
    {TREE_KEY(OrderRequest, rules)},
    {0},
};

static const char *own_name(const void *piece, Named what, int32_t id)
{
    (void)what;
    (void)id;
    return ((const Piece *)piece)->name;
}

static void add_lines(Writer *writer, const Voice *voice, const Personality *personality)
{
    writer_open(writer, "lines", '[');
    for (const Line *line = personality->lines; line->number; line++) {
        Text text;
        say_note(text_open(&text), voice, NOTE(line->words, 0, NO_UNIT));
        writer_open(writer, NULL, '{');
        writer_number(writer, "number", line->number);
        writer_take_text(writer, "text", &text);
        writer_close(writer, '}');
    }
    writer_close(writer, ']');
}

char *call_order(Call *call)
{
    const OrderRequest *request = call_read(call, REQUEST_KEYS, sizeof *request);
    const CardRules *rules = request ? call_rules(call, &cards_rulebook, request->rules) : NULL;
    if (!rules)
        return NULL;
    const Piece *piece = &request->piece;
    if (piece->card == NO_CARD || card_is_joker(piece->card)) {
        object_with(&call->objection, _("This unit has no card of its own yet. Deal it one."));
        return NULL;
    }

    const Personality *personality = personality_of(piece->card, piece->manner, piece->ward != NO_UNIT);
    InterviewProgress progress =
        interview_unit(rules, personality, piece->shoots, request->answers, request->answer_count);
    Voice voice = {own_name, piece};
    Text text;
    if (progress.is_pending)
        say_card_poll(text_open(&text), rules, progress.pending, ONE);
    else
        say_cited(text_open(&text), &voice, line_note(personality, progress.line, 0, piece->card));

    Writer writer;
    writer_start(&writer);
    add_lines(&writer, &voice, personality);
    writer_number(&writer, "reached", (double)(progress.line - personality->lines));
    writer_take_text(&writer, progress.is_pending ? "question" : "order", &text);
    return writer_finish(&writer);
}
