#include "report/answer.h"

#include "wording/phrase.h"

static json_t *reasons_json(const GArray *reasons)
{
    json_t *list = json_array();
    for (guint index = 0; index < reasons->len; index++) {
        const Reason *reason = &g_array_index(reasons, Reason, index);
        char rule[RULE_NUMBER_SIZE];
        json_array_append_new(list, json_pack("{ssss}", "rule", note_rule(reason->cited, rule), "text", reason->text));
    }
    return list;
}

static json_t *values_json(const Values *values)
{
    json_t *object = json_object();
    for (int32_t index = 0; index < values->count; index++)
        json_object_set_new(object, values->items[index].name, json_of_number(values->items[index].value));
    return object;
}

static json_t *spreads_json(const Odds *odds)
{
    json_t *object = json_object();
    for (int32_t index = 0; index < odds->spread_count; index++)
        json_object_set_new(object, odds->spreads[index].name, spread_json(&odds->spreads[index]));
    return object;
}

json_t *answer_json(const Answer *answer)
{
    const Query *query = answer->query;
    const char *const *names = query->question->outcomes;
    json_t *outcomes = json_object();
    for (int index = 0; names[index]; index++)
        if (answer->odds.chances[index] > 0)
            json_object_set_new(outcomes, names[index], json_of_number(answer->odds.chances[index]));

    json_t *json = json_pack("{sssososo}", "question", query->question->name, "outcomes", outcomes, "values",
                             values_json(&answer->odds.values), "why", reasons_json(answer->why));
    if (answer->odds.spread_count > 0)
        json_object_set_new(json, "spreads", spreads_json(&answer->odds));
    if (query->dice == ROLLED)
        json_object_set_new(json, "seed", json_integer((json_int_t)query->seed));
    if (query->dice != ODDS_ONLY) {
        json_object_set_new(json, "result", json_string(names[answer->thrown.outcome]));
        json_object_set_new(json, "result_values", values_json(&answer->thrown.measures));
        json_object_set_new(json, "story", reasons_json(answer->story));
    }
    return json;
}
