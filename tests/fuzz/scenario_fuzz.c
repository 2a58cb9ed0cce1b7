#include "fuzz.h"

#include <hetman/battle.h>

/* A scenario is refused as bad input, or else it can be described and its first turns played and reported. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    hm_error *error = NULL;
    hm_scenario *scenario = hm_scenario_parse(text, "any.yaml", NULL, &error);
    free(text);
    if (scenario ? error != NULL : !error || !hm_error_is_bad_input(error))
        abort();
    hm_error_free(error);
    if (!scenario)
        return 0;

    hm_battle *battle = hm_battle_new(scenario, 1, 0);
    if (!hm_battle_play_through(battle, 3, NULL))
        abort();
    for (hm_format format = HM_TEXT; format <= HM_JSON; format++) {
        hm_free(hm_scenario_describe(scenario, format));
        hm_free(hm_battle_report(battle, NULL, format, NULL));
    }
    hm_battle_free(battle);
    hm_scenario_free(scenario);
    return 0;
}
