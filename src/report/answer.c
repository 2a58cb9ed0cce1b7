#include "report/answer.h"

#include "formats/rulebook.h"
#include "wording/say_question.h"
#include "wording/translate.h"

const Question *question_named(const char *name, GError **error)
{
    for (int index = 0; question_at(index); index++)
        if (g_ascii_strcasecmp(question_at(index)->name, name) == 0)
            return question_at(index);
    Nearest nearest = nearest_to(name);
    for (int index = 0; question_at(index); index++)
        nearest_offer(&nearest, question_at(index)->name);
    refuse_unknown(error, NOWHERE, _("There is no question '%s'."), &nearest);
    return NULL;
}

static const char *name_in_question(const void *context, Named what, int32_t index)
{
    const Answer *answer = context;
    return question_name(answer->query->question, answer->facts, what, index);
}

static Voice voice_of(const Answer *answer)
{
    return (Voice){name_in_question, answer, rulebook_file(answer->query->question->rulebook)->centimetres};
}

static void keep_item(void *reasons, NoteId cited, const char *text)
{
    g_array_append_vals(reasons, &(Reason){cited, g_strdup(text)}, 1);
}

static void keep_whole(const Answer *answer, GArray *reasons, const Account *account)
{
    Voice voice = voice_of(answer);
    g_array_append_vals(reasons, &(Reason){account->note.id, account_text(&voice, account)}, 1);
}

static void hear_reason(void *listener, const Account *account)
{
    Answer *answer = listener;
    Voice voice = voice_of(answer);
    if (answer->itemised)
        itemise_account(&voice, account, keep_item, answer->why);
    else
        keep_whole(answer, answer->why, account);
}

static void hear_story(void *listener, const Account *account)
{
    Answer *answer = listener;
    keep_whole(answer, answer->story, account);
}

static char *note_text(const Answer *answer, Note note)
{
    Voice voice = voice_of(answer);
    return account_text(&voice, &(Account){.note = note});
}

static bool read_query(Answer *answer, GError **error)
{
    static const Node NOTHING = {.kind = NODE_EMPTY};
    const Query *query = answer->query;
    const Question *question = query->question;
    if (!read_record(query->rules ? query->rules : &NOTHING, question->rulebook->keys, answer->rules, error))
        return false;
    Fault fault;
    if (!question_bind(question, query->facts, answer->facts, &fault))
        return refuse_fault(error, &fault);
    Note refusal = question->prepare ? question->prepare(answer->rules, answer->facts) : NOTHING_TO_NOTE;
    if (refusal.id == NO_NOTE)
        return true;
    g_autofree char *text = note_text(answer, refusal);
    return refuse_at(error, NOWHERE, "%s", text);
}

static bool throw_table_dice(Answer *answer, const Asking *asking, GError **error)
{
    TableDice dice = {.faces = answer->query->faces, .count = answer->query->face_count};
    if (ask_with_dice(asking, &dice, &answer->thrown) && dice.used == dice.count)
        return true;
    Voice voice = voice_of(answer);
    Text text;
    say_dice_fault(text_open(&text), &voice, &dice, &answer->thrown);
    g_autofree char *message = text_close(&text);
    return refuse_at(error, NOWHERE, "%s", message);
}

static void clear_reason(void *reason)
{
    g_free(((Reason *)reason)->text);
}

static GArray *reasons_new(void)
{
    GArray *reasons = g_array_new(false, false, sizeof(Reason));
    g_array_set_clear_func(reasons, clear_reason);
    return reasons;
}

static bool work_out(Answer *answer, GError **error)
{
    const Query *query = answer->query;
    Asking asking = {query->question, answer->rules, answer->facts, hear_reason, answer};
    answer->workspace = g_malloc0(asking_workspace(&asking));
    ask_odds(&asking, answer->workspace, &answer->odds);
    asking.hear = hear_story;
    asking.workspace = answer->workspace;
    if (query->dice == ROLLED)
        ask_rolling(&asking, (Seed){.value = query->seed}, &answer->thrown);
    return query->dice != TABLE_DICE || throw_table_dice(answer, &asking, error);
}

Answer *answer_query(const Query *query, bool itemised, GError **error)
{
    Answer *answer = g_new(Answer, 1);
    *answer = (Answer){.query = query,
                       .itemised = itemised,
                       .why = reasons_new(),
                       .story = reasons_new(),
                       .rules = rulebook_defaults(query->question->rulebook),
                       .facts = g_malloc0(query->question->facts_size)};
    if (read_query(answer, error) && work_out(answer, error))
        return answer;
    answer_free(answer);
    return NULL;
}

void answer_free(Answer *answer)
{
    g_array_unref(answer->why);
    g_array_unref(answer->story);
    g_free(answer->rules);
    g_free(answer->facts);
    g_free(answer->workspace);
    g_free(answer);
}
