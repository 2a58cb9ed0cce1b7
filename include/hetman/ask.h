/* Questions: one rule, applied to facts from a real table. */
#ifndef HETMAN_ASK_H
#define HETMAN_ASK_H

#include <hetman/study.h>

HM_BEGIN_DECLS

/* Every question, in a line each. */
char *hm_questions_describe(hm_format format);
/* One question's facts, with their types, ranges and defaults, and its outcomes. */
char *hm_question_describe(const char *question, hm_format format, hm_error **error);

/* A question being put together. */
typedef struct hm_query hm_query;

hm_query *hm_query_new(const char *question, hm_error **error);
void hm_query_free(hm_query *query);

/* Takes the facts from a YAML or JSON file, in place of any set so far. */
bool hm_query_load_facts(hm_query *query, const char *path, hm_error **error);
/* Lets a fact such as "unit=Spearmen" name a unit of a scenario, an army file or a bundled example. The scenario's
 * house rules apply too, beneath any that are set here. */
bool hm_query_load_units(hm_query *query, const char *path, hm_error **error);
/* What could not be read from that file. NULL past the last. */
const char *hm_query_warning(const hm_query *query, size_t index);
/* "unit.morale=8", "unit.traits=fear,stubborn", or a bare name for true. */
bool hm_query_set_fact(hm_query *query, const char *assignment, hm_error **error);
/* A house rule, such as "break_trigger=result". */
bool hm_query_set_rule(hm_query *query, const char *assignment, hm_error **error);

/* Has the answer also say what happened, with dice from a seed or from the table, in the order thrown. */
void hm_query_roll(hm_query *query, uint64_t seed);
void hm_query_use_dice(hm_query *query, const int32_t *faces, size_t count);

/* Has a text answer chart each spread, such as that of the losses. JSON always holds them. */
void hm_query_draw_spreads(hm_query *query);

char *hm_query_answer(const hm_query *query, hm_format format, hm_error **error);
/* The same answer, with its whole distributions as CSV and as a chart. */
hm_study *hm_query_study(const hm_query *query, hm_error **error);
/* The odds for every value of one or two facts, each like "unit.models=10..30:5" or "house_rules.tens=single,double".
 * `shown` is what the text and chart hold: a value's name, outcomes to add up with commas between, or NULL. */
hm_study *hm_query_vary(const hm_query *query, const char *const *facts, const char *shown, hm_error **error);

/* Answers {"ask", "facts", "rules"}, with an optional "seed" or "dice", in one line of JSON. If the request is
 * refused the line is {"error"}. `refused`, unless NULL, is set to whether it was. */
char *hm_ask_json(const char *request, size_t length, bool *refused);

HM_END_DECLS

#endif
