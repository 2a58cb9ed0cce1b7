#include "render/question_help.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "render/answer_source.h"
#include "render/key_help.h"

char *questions_text(void)
{
    Text text;
    FILE *out = text_open(&text);
    for (int index = 0; question_at(index); index++)
        fprintf(out, "%-24s %s\n", question_at(index)->name, translate(question_at(index)->help));
    fputs(_("\n'hetman ask QUESTION --help' lists a question's facts.\n"), out);
    return text_close(&text);
}

json_t *questions_json(void)
{
    json_t *list = json_array();
    for (int index = 0; question_at(index); index++)
        json_array_append_new(
            list, json_pack("{ssss}", "name", question_at(index)->name, "help", translate(question_at(index)->help)));
    return json_pack("{so}", "questions", list);
}

static void *default_facts(const Question *question)
{
    void *facts = g_malloc0(question->facts_size);
    keys_initialise(question->facts, facts);
    return facts;
}

char *question_help_text(const Question *question)
{
    g_autofree void *facts = default_facts(question);
    g_autofree char *outcomes = g_strjoinv(", ", (char **)question->outcomes);
    Text text;
    FILE *out = text_open(&text);
    fprintf(out, _("%s: %s\n\nFacts, with their defaults:\n"), question->name, translate(question->help));
    write_key_help(out, question->facts, facts, "");
    for_each_key (key, question->facts) {
        if (is_unit_fact(question, key->name)) {
            fprintf(out, _("\nWith --from FILE, %s=NAME takes a unit from a scenario or army file.\n"), key->name);
            break;
        }
    }
    fputs(_("\nOutcomes:\n"), out);
    write_wrapped(out, outcomes, 2);
    fprintf(out, _("\nExample:\n  hetman ask %s %s\n"), question->name, question->example);
    return text_close(&text);
}

json_t *question_help_json(const Question *question)
{
    g_autofree void *facts = default_facts(question);
    return json_pack("{sssssssoso}", "name", question->name, "help", translate(question->help), "example",
                     question->example, "facts", key_help_json(question->facts, facts), "outcomes",
                     json_of_names(question->outcomes));
}
