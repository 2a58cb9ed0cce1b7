/* A question is bound, worked out and thrown. */
#include "studies/answer.h"

#include "engine/wording/translate.h"
#include "formats/rulebook.h"

#include <string.h>

static Calling calling_in_question(const void *context, UnitId unit)
{
    const Answer *answer = context;
    const Question *question = answer->query->question;
    const char *noun = noun_word(question->unit_noun ? question->unit_noun(answer->facts, unit) : NOUN_UNIT);
    if (question->unit_name && question->unit_name(answer->facts, unit))
        return (Calling){noun};
    if (question->unnamed[0])
        noun = question->unnamed[unit == THE_ENEMY];
    else if (unit == THE_ENEMY)
        noun = NC_("stand-in name", "Enemy");
    return (Calling){noun, .nameless = true};
}

static const char *name_in_question(const void *context, Named what, int32_t index)
{
    const Answer *answer = context;
    const Question *question = answer->query->question;
    const char *name = what == NAMED_UNIT && question->unit_name ? question->unit_name(answer->facts, index) : NULL;
    return name ? name : calling_in_question(answer, index == THE_ENEMY).noun;
}

static const char *label_in_question(const void *context, UnitId unit, Label label)
{
    const Answer *answer = context;
    return answer->query->question->label_of(answer->facts, unit, label);
}

static Voice voice_of(const Answer *answer)
{
    return (Voice){name_in_question, answer, answer->centimetres, label_in_question, calling_in_question};
}

static void keep(Reasons *reasons, Reason reason)
{
    if (reasons->count == reasons->room) {
        reasons->room = greater(2 * reasons->room, 8);
        reasons->items = g_renew(Reason, reasons->items, reasons->room);
    }
    reasons->items[reasons->count++] = reason;
}

static void forget(Reasons *reasons)
{
    for (int32_t index = 0; index < reasons->count; index++)
        g_free(reasons->items[index].text);
    g_free(reasons->items);
}

static void keep_item(void *reasons, NoteId cited, const char *text)
{
    keep(reasons, (Reason){cited, g_strdup(text)});
}

void answer_add_reason(Answer *answer, const Voice *voice, const Account *account)
{
    if (answer->itemised)
        itemise_account(voice, account, keep_item, &answer->why);
    else
        keep(&answer->why, (Reason){account->note.id, account_text(voice, account)});
}

static void hear_reason(void *answer, const Account *account)
{
    Voice voice = voice_of(answer);
    answer_add_reason(answer, &voice, account);
}

static void hear_story(void *listener, const Account *account)
{
    Answer *answer = listener;
    Voice voice = voice_of(answer);
    keep(&answer->story, (Reason){account->note.id, account_text(&voice, account)});
}

bool answer_allows(const Answer *answer, Note refusal, Objection *objection)
{
    Voice voice = voice_of(answer);
    if (refusal.id != NO_NOTE)
        objection->sentence = account_text(&voice, &(Account){.note = refusal});
    return refusal.id == NO_NOTE;
}

bool question_bind(const Question *question, const Node *stated, void *facts, Fault *fault)
{
    const Node *unit = question->adopt_unit ? node_entry(stated, "unit") : NULL;
    if (unit) {
        if (!bind_value(unit, key_named(question->facts, "unit"), facts, fault))
            return false;
        question->adopt_unit(facts);
    }
    return bind_record(stated, question->facts, facts, fault);
}

static bool read_query(Answer *answer, Objection *objection)
{
    static const Node NOTHING = {.kind = NODE_EMPTY};
    const Query *query = answer->query;
    const Question *question = query->question;
    if (query->known)
        memcpy(answer->facts, query->known, question->facts_size);
    else
        keys_initialise(question->facts, answer->facts);
    return bind_record(query->rules ? query->rules : &NOTHING, question->rulebook->keys, answer->house_rules,
                       &objection->fault) &&
           question_bind(question, query->facts ? query->facts : &NOTHING, answer->facts, &objection->fault) &&
           (!question->prepare || answer_allows(answer, question->prepare(answer->rules, answer->facts), objection));
}

void answer_find_odds(Answer *answer)
{
    Asking asking = {answer->query->question, answer->rules, answer->facts, hear_reason, answer};
    answer->workspace = g_malloc0(asking_workspace(&asking) + 1); /* g_malloc0 gives NULL for 0 */
    ask_odds(&asking, answer->workspace, &answer->odds);
}

/* Why a table's dice would not do: too few, too many, or an impossible face. */
static void say_dice_fault(FILE *out, const Voice *voice, const TableDice *dice, const Throw *thrown)
{
    if (thrown->stopped_at.id == NO_NOTE) {
        fprintf(out, _("Too many dice: the rules use %d of the %d given."), dice->used, dice->count);
        return;
    }
    char *subject = account_text(voice, &(Account){.note = thrown->stopped_at});
    if (dice->bad_sides)
        fprintf(out, _("A D%d cannot show %d. It was for: %s."), dice->bad_sides, dice->bad_face, subject);
    else
        fprintf(out, _("Too few dice. Roll %dD%d more and add them, for: %s."), dice->missing.count,
                dice->missing.sides, subject);
    g_free(subject);
}

static bool throw_table_dice(Answer *answer, const Asking *asking, Objection *objection)
{
    TableDice dice = {.faces = answer->query->faces, .count = answer->query->face_count};
    if (ask_with_dice(asking, &dice, &answer->thrown) && dice.used == dice.count)
        return true;
    Voice voice = voice_of(answer);
    Text text;
    say_dice_fault(text_open(&text), &voice, &dice, &answer->thrown);
    objection->sentence = text_close(&text);
    if (answer->thrown.stopped_at.id != NO_NOTE && !dice.bad_sides) {
        say_cited(text_open(&text), &voice, answer->thrown.stopped_at);
        objection->needs.count = dice.missing.count;
        objection->needs.sides = dice.missing.sides;
        objection->needs.purpose = text_close(&text);
    }
    return false;
}

static bool work_out(Answer *answer, Objection *objection)
{
    const Query *query = answer->query;
    answer_find_odds(answer);
    Asking asking = {query->question, answer->rules, answer->facts, hear_story, answer, answer->workspace};
    if (query->dice == ROLLED)
        ask_rolling(&asking, (Seed){.value = query->seed}, &answer->thrown);
    return query->dice != TABLE_DICE || throw_table_dice(answer, &asking, objection);
}

Answer *answer_new(const Query *query, bool itemised, Objection *objection)
{
    const Question *question = query->question;
    Answer *answer = g_new(Answer, 1);
    *answer = (Answer){.query = query,
                       .itemised = itemised,
                       .centimetres = rulebook_file(question->rulebook)->centimetres,
                       .house_rules = rulebook_defaults(question->rulebook),
                       .facts = g_malloc0(question->facts_size)};
    answer->rules = answer->house_rules;
    if (question->consults)
        *(const void **)((char *)answer->facts + question->consulted_at) = rulebook_file(question->consults)->defaults;
    if (read_query(answer, objection) && work_out(answer, objection))
        return answer;
    answer_free(answer);
    return NULL;
}

Answer *answer_query(const Query *query, bool itemised, GError **error)
{
    Objection objection = {0};
    Answer *answer = answer_new(query, itemised, &objection);
    if (!answer)
        refuse_objection(error, &objection);
    return answer;
}

void answer_clear(Answer *answer)
{
    forget(&answer->why);
    forget(&answer->story);
    g_free(answer->house_rules);
    g_free(answer->facts);
    g_free(answer->workspace);
}

void answer_free(Answer *answer)
{
    answer_clear(answer);
    g_free(answer);
}

CountRange spread_bulk(const Spread *spread, double tail)
{
    CountRange range = {0, spread->count - 1};
    for (double cut = 0; range.first < range.last && cut + spread->chances[range.first] <= tail; range.first++)
        cut += spread->chances[range.first];
    for (double cut = 0; range.last > range.first && cut + spread->chances[range.last] <= tail; range.last--)
        cut += spread->chances[range.last];
    return range;
}
