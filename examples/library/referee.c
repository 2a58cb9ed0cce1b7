/* cc referee.c $(pkg-config --cflags --libs hetman) -o referee && ./referee river-crossing */
#include <hetman/ask.h>
#include <hetman/battle.h>
#include <stdio.h>
#include <stdlib.h>

static void require(bool done, hm_error *const *error)
{
    if (done)
        return;
    fprintf(stderr, "%s\n", hm_error_message(*error));
    hm_error_free(*error);
    exit(EXIT_FAILURE);
}

int main(int count, char **arguments)
{
    hm_error *error = NULL;
    hm_scenario *scenario = hm_scenario_load(count > 1 ? arguments[1] : "river-crossing", NULL, &error);
    require(scenario, &error);

    hm_query *query = hm_query_new("fantasy.break", &error);
    require(query && hm_query_set_fact(query, "unit.morale=8", &error) && hm_query_set_fact(query, "lost=5", &error) &&
                hm_query_set_fact(query, "dealt=2", &error),
            &error);
    char *answer = hm_query_answer(query, HM_TEXT, &error);
    require(answer, &error);
    fputs(answer, stdout);

    hm_battle *battle = hm_battle_new(scenario, 1, 0);
    require(hm_battle_play(battle, &error), &error);
    printf("Winner: %s\n", hm_battle_winner(battle) ? hm_battle_winner(battle) : "nobody");

    hm_battle_free(battle);
    hm_free(answer);
    hm_query_free(query);
    hm_scenario_free(scenario);
    return EXIT_SUCCESS;
}
