/* Times the exact odds of one question in process, with no parsing or wording. Prints the seconds that one takes. */
#include "render/answer.h"

#include <math.h>

static double seconds_each(const Asking *asking)
{
    enum { ROUNDS = 7, ROUND_MICROSECONDS = 100000, REPEATS = 20 };
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        gint64 start = g_get_monotonic_time();
        int count = 0;
        for (; count % REPEATS != 0 || g_get_monotonic_time() - start < ROUND_MICROSECONDS; count++) {
            void *workspace = g_malloc0(asking_workspace(asking));
            ask_odds(asking, workspace, &(Odds){0});
            g_free(workspace);
        }
        best = fmin(best, (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC / count);
    }
    return best;
}

int main(int count, char **arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Document) document = document_new();
    Node *facts = document_node(document, NODE_MAP, NOWHERE);
    Query query = {question_named(count > 1 ? arguments[1] : "", &error), facts};
    for (int index = 2; index < count && !error; index++)
        document_assign(document, facts, arguments[index], &error);
    g_autoptr(Answer) answer = error ? NULL : answer_query(&query, false, &error);
    if (!answer) {
        fprintf(stderr, "%s\nUsage: bench_exact QUESTION FACT=VALUE...\n", error ? error->message : "");
        return 2;
    }
    printf("%g\n", seconds_each(&(Asking){query.question, answer->rules, answer->facts}));
    return 0;
}
