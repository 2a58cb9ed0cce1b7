/* Rolling and enumerating go by different roads, and must agree. */
#include "support/testing.h"

#include "render/answer.h"

#include <math.h>

enum { THROWS = 4000 };

static void assert_throws_match_odds(const Question *question, const char *assignments)
{
    g_autoptr(Document) document = document_new();
    g_auto(GStrv) words = NULL;
    assert_true(g_shell_parse_argv(assignments, NULL, &words, NULL));
    Node *facts = document_node(document, NODE_MAP, NOWHERE);
    for (char **word = words; *word; word++)
        assert_true(document_assign(document, facts, *word, NULL));
    Query query = {.question = question, .facts = facts};
    g_autoptr(Answer) answer = answer_query(&query, false, NULL);
    assert_non_null(answer);

    int counts[MAX_OUTCOMES] = {0};
    Asking asking = {question, answer->rules, answer->facts};
    for (uint64_t seed = 0; seed < THROWS; seed++) {
        Throw thrown;
        ask_rolling(&asking, (Seed){.value = seed}, &thrown);
        counts[thrown.outcome]++;
    }
    double total = 0;
    for (int outcome = 0; question->outcomes[outcome]; outcome++) {
        double chance = answer->odds.chances[outcome];
        double allowed = 4.5 * sqrt(fabs(THROWS * chance * (1 - chance))) + (chance > 0);
        if (fabs(counts[outcome] - THROWS * chance) > allowed)
            fail_msg("%s %s: %d of %d, at a chance of %g", question->name, question->outcomes[outcome], counts[outcome],
                     THROWS, chance);
        total += chance;
    }
    assert_near(total, 1, 1e-9);
}

TEST(every_example_rolls_as_its_odds_say)
{
    for (int index = 0; question_at(index); index++)
        assert_throws_match_odds(question_at(index), question_at(index)->example);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_rolls_as_its_odds_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
